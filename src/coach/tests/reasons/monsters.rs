//! Claims about Elemental Monsters.

use super::{Mistake, after};
use crate::coach::reason::{MonstersReason, Pair};
use crate::odds::Chance;
use crate::rules::{Action, BySide, Game};

impl Mistake {
    pub(super) fn check_monsters(&self, reason: MonstersReason) {
        let Pair { best, other } = self.played();
        let before = || self.game.health().unwrap().hp();
        let order = self.reason.actions.best;
        match reason {
            MonstersReason::Champion { champions, chances } => {
                let picked = self.next().map(|game| match game {
                    Game::Monsters(game) => game.fighters.hero,
                    _ => panic!("no champion"),
                });
                assert_eq!((champions, chances.map(Chance::value)), (picked, self.chances()));
            }
            MonstersReason::Kills { taken } => {
                assert_eq!((best.hp.unwrap().foe, other.taken), (0, taken));
            }
            MonstersReason::BothFatal { hp } => {
                assert_eq!(hp, before().hero);
                assert_eq!((best.hp.unwrap().hero, other.hp.unwrap().hero), (0, 0));
            }
            MonstersReason::Survives { left } => {
                assert_eq!((best.hp.unwrap().hero, other.hp.unwrap().hero), (left, 0));
                assert!(left > 0 && order == Action::Heal);
            }
            MonstersReason::Outmatched { attacks, turns } => {
                let mut game = self.game.clone();
                for _ in 0..turns {
                    game = after(&game, Action::Attack).0;
                }
                assert!(!game.ending().unwrap().won && other.regained <= other.taken);
                assert_eq!(before().foe.div_ceil(best.dealt), attacks);
            }
            MonstersReason::HealsFirst { gain, hp } => {
                assert_eq!(other.hp.unwrap(), BySide { hero: hp, foe: 0 });
                assert!(gain > 0 && best.hp.unwrap().hero == hp + gain);
            }
            MonstersReason::HealingFallsBehind { regained, taken } => {
                assert_eq!((order, regained, taken), (Action::Attack, other.regained, other.taken));
                assert!(regained <= taken);
            }
            MonstersReason::HealingCanWait { hp, taken } => {
                assert_eq!((order, hp, taken), (Action::Attack, before().hero, best.taken));
                assert!(hp > taken && self.points() == 0.0);
            }
        }
    }
}
