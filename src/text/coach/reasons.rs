//! The coach's reasons, which say why the best action beats another.
//!
//! Each reason is one sentence, and fits two rows of the smallest screen. [`TheAction`] is an
//! action's name, which can depend on the hero's class.

use super::grammar::TheAction;
use crate::coach::Reason;
use crate::coach::reason::{BestAndOther, ReasonKind};
use crate::text::locale::typography::capitalised;
use crate::text::{Lang, Say};

sentences! {
    best_choice_tag() { En "best" Fr "le meilleur choix" }

    same_chance(best: TheAction, other: TheAction) {
        En "{best} and {other} leave you practically the same chance."
        Fr "{best} et {other} vous laissent pratiquement les mêmes chances."
    }
    better_chance_for_no_single_reason(best: TheAction, best_chance: String, other: TheAction, other_chance: String) {
        En "no single thing decides, but your chance is {best_chance} with {best} and {other_chance} with {other}."
        Fr "rien de décisif, mais vos chances sont de {best_chance} avec {best} et de {other_chance} avec {other}."
    }
}

impl Say for Reason {
    fn say(self, lang: Lang) -> String {
        let actions = self.actions.map(|action| TheAction(action, self.class));
        let BestAndOther { best, other } = actions;
        // Elemental Monsters has no class, but none of its sentences mentions one, so any will do.
        let class = self.class.unwrap_or_default();
        let sentence = match self.kind {
            ReasonKind::Fight(effects_this_turn, reason) => {
                lang.fight_reason(actions, effects_this_turn, reason, class)
            }
            ReasonKind::Door(what_door_ratings_suggest, reason) => {
                lang.door_reason(best, what_door_ratings_suggest, reason, class)
            }
            ReasonKind::DragonMove(reason) => lang.dragon_move_reason(actions, reason, class),
            ReasonKind::Monsters(reason) => lang.monsters_reason(actions, reason),
            ReasonKind::SameChance => lang.same_chance(best, other),
            ReasonKind::Chances(chances) => {
                let percentages = chances.map(|chance| lang.format_chance_to_compare(chance));
                lang.better_chance_for_no_single_reason(
                    best,
                    percentages.best,
                    other,
                    percentages.other,
                )
            }
        };
        capitalised(&sentence)
    }
}
