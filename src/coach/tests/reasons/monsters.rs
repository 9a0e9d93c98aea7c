//! Checks what the coach claims about Elemental Monsters, where the champion is the `hero`.

use super::SampledMistake;
use super::play::game_after;
use crate::coach::reason::{BestAndOther, MonstersReason};
use crate::rules::{Action, BySide, Game};

impl SampledMistake {
    pub(super) fn check_monsters(&self, claim: MonstersReason) {
        let BestAndOther { best: best_turn, other: mistaken_turn } = self.results();
        let best_action = self.reason.actions.best;
        // This is a closure because there are no HP to read while the champion is being picked.
        let hp_before = || self.game.health().unwrap().hp();
        match claim {
            MonstersReason::Champion { champions, chances } => {
                let picked = self.games_after_each_action().map(|game| match game {
                    Game::Monsters(monsters) => monsters.fighters.hero,
                    _ => panic!("no champion"),
                });
                assert_eq!(champions, picked);
                self.check_chances(chances);
            }
            MonstersReason::Kills { taken: damage_if_healing } => {
                assert_eq!(best_turn.hp_left().foe, 0);
                assert_eq!(mistaken_turn.taken, damage_if_healing);
            }
            MonstersReason::BothFatal { hp } => {
                assert_eq!(hp, hp_before().hero);
                assert!(best_turn.hp_left().hero == 0 && mistaken_turn.hp_left().hero == 0);
            }
            MonstersReason::Survives { hp_left } => {
                assert!(best_action == Action::Heal && hp_left > 0);
                assert!(best_turn.hp_left().hero == hp_left && mistaken_turn.hp_left().hero == 0);
            }
            MonstersReason::Outmatched { attacks: attacks_to_kill, turns: turns_to_live } => {
                self.check_attacking_loses_after(turns_to_live);
                // The mistake is to heal. The opponent takes back all the HP regained.
                assert!(mistaken_turn.regained <= mistaken_turn.taken);
                assert_eq!(hp_before().foe.div_ceil(best_turn.dealt), attacks_to_kill);
            }
            MonstersReason::HealsFirst { gain, hp } => {
                // The mistake is to kill the opponent at once, instead of healing first.
                assert_eq!(mistaken_turn.hp_left(), BySide { hero: hp, foe: 0 });
                assert!(gain > 0 && best_turn.hp_left().hero == hp + gain);
            }
            MonstersReason::HealingFallsBehind { regained, taken } => {
                assert!(best_action == Action::Attack && regained <= taken);
                assert!(regained == mistaken_turn.regained && taken == mistaken_turn.taken);
            }
            MonstersReason::HealingCanWait { hp, taken } => {
                assert!(best_action == Action::Attack && hp > taken);
                assert!(hp == hp_before().hero && taken == best_turn.taken);
                let percentage_points_lost = self.points_lost();
                assert_eq!(percentage_points_lost, 0.0);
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
