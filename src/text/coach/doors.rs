//! Why one door of a quest is better than the other.
//!
//! Behind a door is either a camp, or a monster that gives the hero a relic and an element. Each door
//! shows stars, which are a rough score. A sentence first says whether the stars point to the better
//! door, and then what that door does: "The stars are wrong here: door 2 avoids…".
//!
//! Names that start with `other` are about the worse door.

use super::grammar::{ATechnique, TheAction, TheElement, TheFoe, TheMove, TheRelic, YourRelic};
use crate::coach::reason::{BestAndOther, DoorReason, NextFoe, RelicReason, StarsVerdict};
use crate::rules::Class;
use crate::rules::fight::{Creature, Species};
use crate::rules::rule_of_thumb::Reward;
use crate::text::{Count, DragonName, Lang, Say};

names!(StarsVerdict {
    StarsVerdict::Right => { En "The stars are right" Fr "Les étoiles disent vrai" }
    StarsVerdict::Tied => { En "The stars are tied" Fr "Les étoiles ne tranchent pas" }
    StarsVerdict::Wrong => { En "The stars are wrong here" Fr "Ici, les étoiles se trompent" }
});

sentences! {
    door_reason_sentence(verdict: StarsVerdict, door: TheAction, clause: String) {
        En "{verdict}: {door} {clause}."
        Fr "{verdict} : {door} {clause}."
    }

    // Each `door_…` phrase below fills the `{clause}` above. The other phrases are parts of a clause.
    door_has_more_stars(stars: Count, reward: String, other_stars: u8, other_reward: String) {
        En "gets {stars} for {reward}, against {other_stars} for {other_reward}"
        Fr "vaut {stars} pour {reward}, contre {other_stars} pour {other_reward}"
    }
    camp_with_nothing_to_refill() { En "a camp with no potion to refill" Fr "un camp sans potion à rendre" }
    camp_that_refills(potions: Count) { En "a camp that refills {potions}" Fr "un camp qui rend {potions}" }
    camp_before_the_dragon() { En "a camp just before the dragon" Fr "un camp juste avant le dragon" }

    door_gives_strong_element(element: TheElement, foe: NextFoe) {
        En "leaves you with {element}, which beats {foe}"
        Fr "vous laisse {element}, qui bat {foe}"
    }
    door_gives_strong_element_not_weak(element: TheElement, foe: NextFoe, other: TheElement) {
        En "leaves you with {element}, which beats {foe}, while {other} loses to it"
        Fr "vous laisse {element}, qui bat {foe}, là où {other} perdrait"
    }
    door_avoids_weak_element(element: TheElement, foe: NextFoe) {
        En "spares you {element}, which loses to {foe}"
        Fr "vous évite {element}, qui perd contre {foe}"
    }
    monster_ahead(foe: TheFoe) { En "{foe} ahead" Fr "{foe} à venir" }
    foe_if_you_camp_next(foe: String) { En "{foe} if you camp next" Fr "{foe} si vous campez ensuite" }
    dragon_ahead(dragon: String) { En "the {dragon}" Fr "le {dragon}" }

    door_avoids_death(foe: TheFoe, hp: u16, risk: String) {
        En "avoids {foe}, which at your {hp} HP fells you about {risk} of the time"
        Fr "évite {foe}, qui viendrait à bout de vos {hp} PV dans environ {risk} des cas"
    }
    door_avoids_costly_fight(foe: TheFoe, extra_hp: u16) {
        En "avoids {foe}, which would cost you about {extra_hp} HP more"
        Fr "évite {foe}, qui vous coûterait environ {extra_hp} PV de plus"
    }
    door_avoids_foe_of_stronger_element(foe: TheFoe, extra_hp: u16) {
        En "avoids {foe}, which beats your element and would cost about {extra_hp} HP more"
        Fr "évite {foe}, qui bat votre élément et coûterait environ {extra_hp} PV de plus"
    }

    door_has_better_chance(best_chance: String, other_chance: String) {
        En "leaves you a chance of {best_chance} instead of {other_chance}, with no single reason"
        Fr "vous laisse {best_chance} de chances au lieu de {other_chance}, sans raison simple"
    }

    door_gives_relic(relic: TheRelic, reason: String) { En "gives {relic}, {reason}" Fr "offre {relic}, {reason}" }
    // Each phrase below fills the `{reason}` above.
    element_wont_last() {
        En "and the best road fights again, which changes your element anyway"
        Fr "et votre élément changera de toute façon au combat suivant"
    }
    // The hero rests between stages, and some relics act only then.
    few_rests_for(other: TheRelic) {
        En "and too few rests are left for {other}"
        Fr "et il reste trop peu de repos pour {other}"
    }
    no_potion_for(other: TheRelic) {
        En "and for now you have no potion for {other}"
        Fr "et pour l'heure, vous n'avez pas de potion pour {other}"
    }
    no_bonus_for(other: TheRelic) {
        En "and no element bonus will help {other} against this dragon"
        Fr "et face à ce dragon, aucun bonus d'élément n'aidera {other}"
    }
    pairs_with_your_relic(partner: YourRelic) { En "to pair with {partner}" Fr "à combiner avec {partner}" }
    pairs_with_relic_ahead(partner: TheRelic, stage: u8) {
        En "to pair with {partner} of stage {stage}"
        Fr "à combiner avec {partner} de l'étape {stage}"
    }
    pairs_with_element_bonus() {
        En "to pair with an element bonus against this dragon"
        Fr "à combiner avec un bonus d'élément face à ce dragon"
    }
    helps_against_dragon_move(bare_move_name: String, move_with_article: TheMove) {
        En "for extra effect on this dragon's {bare_move_name}"
        Fr "dont l'effet compte plus sur {move_with_article} de ce dragon"
    }
    helps_at_rests(rests: u8) { En "with {rests} rests still to come" Fr "et il reste {rests} repos pour en profiter" }
    helps_with_potions(potions: Count) {
        En "and you still have {potions} to use it on"
        Fr "et il vous reste {potions} pour en profiter"
    }
    helps_technique(technique: ATechnique, fights: Count) {
        En "to get more from {technique}, with {fights} to come"
        Fr "pour mieux profiter d'{technique} pendant {fights}"
    }
    worth_the_fight(hp: u16, hp_cost: u16) {
        En "and with {hp} HP you can afford a fight that costs about {hp_cost}"
        Fr "et vos {hp} PV suffisent pour un combat qui en coûte environ {hp_cost}"
    }
}

/// Names a dragon by its element, and a monster by its species.
impl Say for NextFoe {
    fn say(self, lang: Lang) -> String {
        let foe = match self.creature {
            Creature::Dragon => {
                lang.dragon_ahead(lang.say(DragonName(self.element)).to_lowercase())
            }
            monster => lang.monster_ahead(TheFoe(monster)),
        };
        if self.after_camp { lang.foe_if_you_camp_next(foe) } else { foe }
    }
}

impl Lang {
    pub(super) fn door_reason(
        self,
        better_door: TheAction,
        stars_verdict: StarsVerdict,
        reason: DoorReason,
        class: Class,
    ) -> String {
        let clause = match reason {
            DoorReason::Reward(BestAndOther { best, other }) => self.door_has_more_stars(
                Count::Stars(best.stars().into()),
                self.reward_name(best),
                other.stars(),
                self.reward_name(other),
            ),
            DoorReason::StrongElement(element, foe) => {
                self.door_gives_strong_element(TheElement(element), foe)
            }
            DoorReason::WeakElement(element, foe) => {
                self.door_avoids_weak_element(TheElement(element), foe)
            }
            DoorReason::OppositeElements(BestAndOther { best, other }, foe) => {
                self.door_gives_strong_element_not_weak(TheElement(best), foe, TheElement(other))
            }
            DoorReason::DeadlyFight { foe, hp, percent: risk_percent } => {
                let risk = self.with_percent_sign(self.say(risk_percent));
                self.door_avoids_death(the_monster(foe), hp, risk)
            }
            DoorReason::CostlyFight { foe, extra_hp, has_stronger_element: true } => {
                self.door_avoids_foe_of_stronger_element(the_monster(foe), extra_hp)
            }
            DoorReason::CostlyFight { foe, extra_hp, has_stronger_element: false } => {
                self.door_avoids_costly_fight(the_monster(foe), extra_hp)
            }
            DoorReason::Relic(relic, relic_reason) => {
                self.door_gives_relic(TheRelic(relic), self.relic_reason(relic_reason, class))
            }
            DoorReason::Chances(BestAndOther { best, other }) => self.door_has_better_chance(
                self.format_chance_to_compare(best),
                self.format_chance_to_compare(other),
            ),
        };
        self.door_reason_sentence(stars_verdict, better_door, clause)
    }

    fn reward_name(self, reward: Reward) -> String {
        match reward {
            Reward::Relic(relic) => self.say(TheRelic(relic)),
            Reward::Camp { is_last: true, .. } => self.camp_before_the_dragon(),
            Reward::Camp { missing_potions: 0, .. } => self.camp_with_nothing_to_refill(),
            Reward::Camp { missing_potions, .. } => {
                self.camp_that_refills(Count::Potions(missing_potions))
            }
        }
    }

    fn relic_reason(self, reason: RelicReason, class: Class) -> String {
        match reason {
            RelicReason::ElementWontLast => self.element_wont_last(),
            RelicReason::FewRestsFor(other) => self.few_rests_for(TheRelic(other)),
            RelicReason::NoPotionFor(other) => self.no_potion_for(TheRelic(other)),
            RelicReason::NoBonusFor(other) => self.no_bonus_for(TheRelic(other)),
            RelicReason::Partner { relic: owned_relic, stage: None } => {
                self.pairs_with_your_relic(YourRelic(owned_relic))
            }
            RelicReason::Partner { relic: relic_ahead, stage: Some(stage) } => {
                self.pairs_with_relic_ahead(TheRelic(relic_ahead), stage)
            }
            RelicReason::ElementBonus => self.pairs_with_element_bonus(),
            RelicReason::DragonMove(foe_move) => {
                let name = self.move_name(Creature::Dragon, foe_move).to_lowercase();
                self.helps_against_dragon_move(name, TheMove(Creature::Dragon, foe_move))
            }
            RelicReason::Rests(rests) => self.helps_at_rests(rests),
            RelicReason::Potions(potions) => self.helps_with_potions(Count::Potions(potions)),
            RelicReason::Technique { fights } => {
                self.helps_technique(ATechnique(class), Count::Fights(fights))
            }
            RelicReason::WorthTheFight { hp, door_cost: hp_cost } => {
                self.worth_the_fight(hp, hp_cost)
            }
        }
    }
}

fn the_monster(species: Species) -> TheFoe {
    TheFoe(Creature::Monster(species))
}
