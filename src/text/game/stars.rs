//! The sentences about the rule of thumb, which is a simple way to play well without the odds.
//!
//! In a fight, the rule values each action in HP. A potion is worth a fixed number of HP, and so is a
//! point of *focus*, the resource that pays for special actions.
//!
//! In a quest, the rule rates each door in stars. A door earns stars for its *reward*, a relic or a
//! rest at a camp. It may also earn stars for the element that the hero will have afterwards.

use crate::rules::fight::Relic;
use crate::rules::rule_of_thumb::{DoorStars, FOCUS_WORTH, POTION_WORTH, Reward};
use crate::text::{Count, Lang, Say};

sentences! {
    short_rule_of_thumb() {
        En "Rule of thumb: take the best HP trade. A focus is worth {FOCUS_WORTH}, a potion \
            {POTION_WORTH}."
        Fr "Règle simple : visez le meilleur bilan en PV (élan = {FOCUS_WORTH}, potion = {POTION_WORTH})."
    }
    full_rule_of_thumb() {
        En "The rule of thumb: kill if you can, and don't die if you can help it. Otherwise, pick the \
            button with the highest deal + regain − take. Add {FOCUS_WORTH} for each focus gained, \
            and take off {FOCUS_WORTH} for each one spent and {POTION_WORTH} for a potion."
        Fr "La règle simple : achevez l'ennemi si possible, et évitez le coup fatal. Sinon, visez le meilleur total dégâts + soins − PV perdus. Ajoutez {FOCUS_WORTH} par point d'élan gagné, et ôtez \
            {FOCUS_WORTH} par point dépensé et {POTION_WORTH} par potion."
    }
    potions_to_refill(potions: Count) { En "{potions} to refill" Fr "{potions} à remplir" }
    no_potion_to_refill() { En "No potion to refill" Fr "Aucune fiole à remplir" }
    each_potion_to_refill() { En "Each potion to refill" Fr "Chaque fiole à remplir" }
    last_camp_before_lair() { En "Last rest before the lair" Fr "Dernier repos avant l'antre" }
    stars_for_relic(stars: Count) { En "{stars} for the relic" Fr "{stars} pour la relique" }
    stars_for_camp(stars: Count) { En "{stars} for the camp" Fr "{stars} pour le camp" }
    reward_plus_element_stars(reward_phrase: String, element_stars: Count, total: Count) {
        En "{reward_phrase} and {element_stars} for the element make {total}."
        Fr "{reward_phrase} et {element_stars} pour l'élément font {total}."
    }
}

/// A number of stars, drawn as "★★★". A negative number gets a minus sign.
#[derive(Clone, Copy)]
pub struct Stars(pub i32);

impl Stars {
    pub fn of_relic(relic: Relic) -> Self {
        Self(Reward::Relic(relic).stars().into())
    }
}

impl Say for Stars {
    fn say(self, _: Lang) -> String {
        let Self(count) = self;
        let sign = if count < 0 { "−" } else { "" };
        format!("{sign}{}", "★".repeat(count.unsigned_abs() as usize))
    }
}

impl Lang {
    /// Writes a sentence that says where a door's stars come from.
    pub fn explain_door_stars(self, stars: DoorStars) -> String {
        let reward_stars = Count::Stars(stars.reward.stars().into());
        let reward_phrase = match stars.reward {
            Reward::Relic(_) => self.stars_for_relic(reward_stars),
            Reward::Camp { .. } => self.stars_for_camp(reward_stars),
        };
        if stars.element_stars() == 0 {
            return format!("{reward_phrase}.");
        }
        let element_stars = Count::Stars(stars.element_stars());
        self.reward_plus_element_stars(reward_phrase, element_stars, Count::Stars(stars.total()))
    }
}
