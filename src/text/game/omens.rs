//! The names and the effects of the omens. An omen is a special rule that holds for a whole quest.

use crate::rules::fight::{Encounter, Omen, RAGE_BONUS, STORM_FACTOR};
use crate::rules::quest::{DOOR_STAGE_COUNT, Map};
use crate::text::Lang;

names!(Omen {
    Omen::Moon => { En "Full moon" Fr "Pleine lune" }
    Omen::Storm => { En "Storm" Fr "Tempête" }
    Omen::Ambush => { En "Ambush" Fr "Embuscade" }
    Omen::Fatigue => { En "Fatigue" Fr "Fatigue" }
    Omen::Drought => { En "Drought" Fr "Sécheresse" }
    Omen::Sanctuary => { En "Sanctuary" Fr "Sanctuaire" }
    Omen::Heirloom => { En "Heirloom" Fr "Héritage" }
    Omen::March => { En "Forced march" Fr "Marche forcée" }
});

/// What an omen does.
#[derive(Clone, Copy)]
pub(super) struct OmenEffect(pub Omen);

names!(OmenEffect {
    OmenEffect(Omen::Moon) => {
        En "wounded monsters rage too, and deal {RAGE_BONUS} more."
        Fr "blessés, les monstres enragent aussi (+{RAGE_BONUS})."
    }
    OmenEffect(Omen::Storm) => {
        En "the element bonus is doubled, for you and for the foe."
        Fr "le bonus d'élément est doublé, pour vous comme pour l'ennemi."
    }
    OmenEffect(Omen::Ambush) => {
        En "every foe begins with its last move."
        Fr "chaque ennemi commence par son dernier coup."
    }
    OmenEffect(Omen::Fatigue) => {
        En "you start every fight with no focus."
        Fr "vous abordez chaque combat sans élan."
    }
    OmenEffect(Omen::Drought) => { En "you set out with no potion." Fr "vous partez sans potion." }
    OmenEffect(Omen::Sanctuary) => {
        En "healing also halves the foe's blow."
        Fr "se soigner divise aussi les dégâts par deux."
    }
    OmenEffect(Omen::Heirloom) => { En "you set out with a relic." Fr "vous partez avec une relique." }
    OmenEffect(Omen::March) => {
        En "a monster has taken the camp of stage {DOOR_STAGE_COUNT}."
        Fr "un monstre occupe le camp de l'étape {DOOR_STAGE_COUNT}."
    }
});

sentences! {
    omen_alert(explanation: String) { En "An omen! {explanation}" Fr "Un présage ! {explanation}" }
    storm_doubles_bonus(usual_bonus: u16, bonus: u16) {
        En "Bonus {usual_bonus}, storm ×{STORM_FACTOR} → {bonus}"
        Fr "Bonus {usual_bonus}, tempête ×{STORM_FACTOR} → {bonus}"
    }
    storm_bonus_note(bonus: u16, total: u16) {
        En "element in a storm +{bonus} → {total}"
        Fr "élément sous la tempête +{bonus} → {total}"
    }
}

impl Lang {
    pub fn explain_omen(self, omen: Omen) -> String {
        self.labelled(self.say(omen), self.say(OmenEffect(omen)))
    }

    /// Announces the omen of a quest's map, if there is one.
    pub fn omen_announcement(self, map: Map) -> Option<String> {
        let omen = map.omen()?;
        let announcement = self.omen_alert(self.explain_omen(omen));
        let starting_relic = map.heirloom();
        match starting_relic {
            Some(relic) => Some(format!("{announcement}\n{}", self.explain_relic(relic))),
            None => Some(announcement),
        }
    }

    /// Shows how a storm doubles the element bonus, which the side with the stronger element adds to
    /// its roll. Returns `None` if there is no storm or no bonus.
    pub(in crate::text) fn storm_calculation(self, encounter: Encounter) -> Option<String> {
        let bonuses = encounter.element_bonus();
        // At most one side has a bonus.
        let bonus_in_storm = bonuses.hero.max(bonuses.foe);
        if !encounter.has_omen(Omen::Storm) || bonus_in_storm == 0 {
            return None;
        }
        let usual_bonus = bonus_in_storm / STORM_FACTOR;
        Some(self.storm_doubles_bonus(usual_bonus, bonus_in_storm))
    }
}
