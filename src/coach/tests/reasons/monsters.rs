//! Checks what the coach claims about Elemental Monsters. `best` is what the best action does, and
//! `other` is what the mistaken action does.

use super::SampledMistake;
use super::play::game_after;
use crate::coach::reason::{BestAndOther, MonstersReason};
use crate::rules::{Action, BySide, Game};

impl SampledMistake {
    pub(super) fn check_monsters(&self, reason: MonstersReason) {
        let BestAndOther { best, other } = self.results();
        let best_action = self.reason.actions.best;
        // This is a closure because there are no HP to read while the champion is being picked.
        let hp_before = || self.game.health().unwrap().hp();
        match reason {
            MonstersReason::Champion { champions, chances } => {
                let picked = self.next_games().map(|game| match game {
                    Game::Monsters(monsters) => monsters.fighters.hero,
                    _ => panic!("no champion"),
                });
                assert_eq!(champions, picked);
                self.check_chances(chances);
            }
            MonstersReason::Kills { taken } => {
                assert_eq!(best.hp_left().foe, 0);
                assert_eq!(other.taken, taken);
            }
            MonstersReason::BothFatal { hp } => {
                assert_eq!(hp, hp_before().hero);
                assert!(best.hp_left().hero == 0 && other.hp_left().hero == 0);
            }
            MonstersReason::Survives { hp_left } => {
                assert!(best_action == Action::Heal && hp_left > 0);
                assert!(best.hp_left().hero == hp_left && other.hp_left().hero == 0);
            }
            MonstersReason::Outmatched { attacks, turns } => {
                self.check_attacking_loses_after(turns);
                assert!(other.regained <= other.taken);
                assert_eq!(hp_before().foe.div_ceil(best.dealt), attacks);
            }
            MonstersReason::HealsFirst { gain, hp } => {
                assert_eq!(other.hp_left(), BySide { hero: hp, foe: 0 });
                assert!(gain > 0 && best.hp_left().hero == hp + gain);
            }
            MonstersReason::HealingFallsBehind { regained, taken } => {
                assert!(best_action == Action::Attack && regained <= taken);
                assert!(regained == other.regained && taken == other.taken);
            }
            MonstersReason::HealingCanWait { hp, taken } => {
                assert!(best_action == Action::Attack && hp > taken);
                assert!(hp == hp_before().hero && taken == best.taken);
                assert_eq!(self.points_lost(), 0.0);
            }
        }
    }

    fn check_attacking_loses_after(&self, turn_count: u16) {
        let mut game = self.game.clone();
        for _ in 0..turn_count {
            game = game_after(&game, Action::Attack);
        }
        assert!(!game.ending().unwrap().won);
    }
}
