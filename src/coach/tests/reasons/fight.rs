//! Claims about the hero's actions in a face-up fight.

use super::{Mistake, SLACK, after, can_kill, check_shares, edited, mean, must_fall, position};
use crate::coach::Gain;
use crate::coach::reason::{ComingMove, Exception, FightReason, Pair};
use crate::odds::Chance;
use crate::rules::dice::SeededDice;
use crate::rules::fight::{Move, Position, Supplies, technique_cost};
use crate::rules::rule_of_thumb::ActionScore;
use crate::rules::{Action, Game};

impl Mistake {
    pub(super) fn check_fight(&self, buttons: Pair<ActionScore>, reason: FightReason) {
        self.check_gains(buttons);
        let Pair { best, other } = self.played().map(|played| played.hp.unwrap());
        let is_rule_right = buttons.best.beats(buttons.other);
        match reason {
            FightReason::BothFatal => assert_eq!((best.hero, other.hero), (0, 0)),
            FightReason::BothKill => {
                assert!(best.foe == 0 && other.foe == 0 && self.points() < 100.0 * SLACK)
            }
            FightReason::Kills => assert!(best.foe == 0 && other.foe > 0),
            FightReason::Survives { left } => {
                assert!(left > 0 && best.hero == left && other.hero == 0)
            }
            FightReason::RuleIsRight { other_enrages } => {
                assert!(is_rule_right);
                if other_enrages {
                    self.check_only_the_other_enrages();
                }
            }
            FightReason::SameChance => assert!(!is_rule_right && self.points() < 0.1),
            FightReason::Exception(exception) => {
                assert!(!is_rule_right);
                self.check_exception(exception);
            }
            FightReason::RuleFails(chances) => {
                assert!(!is_rule_right && chances.map(Chance::value) == self.chances())
            }
        }
    }

    /// Granting each action the other's gains leads to the same figures and the same supplies.
    fn check_gains(&self, buttons: Pair<ActionScore>) {
        let played = self.played();
        // Once a foe has fallen, there are no supplies left to compare.
        if played.best.hp.unwrap().foe == 0 || played.other.hp.unwrap().foe == 0 {
            return;
        }
        let granted = |action, gains: Vec<Gain>| {
            let (next, mut played) = after(&self.game, action);
            let Supplies { mut potions, mut focus } = position(&next).supplies;
            for gain in gains {
                match gain {
                    Gain::Deals(dealt) => played.dealt = dealt,
                    Gain::DealsMore(more) => played.dealt += more,
                    Gain::Regains(hp) => played.regained = hp,
                    Gain::TakesLess(less) => played.taken -= less,
                    Gain::KeepsFocus(more) | Gain::GainsFocus(more) | Gain::MoreFocus(more) => {
                        focus += more
                    }
                    Gain::KeepsPotion => potions += 1,
                }
            }
            (played.dealt, played.regained, played.taken, focus, potions)
        };
        assert_eq!(
            granted(self.reason.actions.best, Gain::list(buttons.other, buttons.best)),
            granted(self.reason.actions.other, Gain::list(buttons.best, buttons.other))
        );
    }

    fn check_only_the_other_enrages(&self) {
        let next = self.next();
        let games = [&self.game, &next.best, &next.other];
        assert_eq!(games.map(|game| game.fight().unwrap().blow().enraged), [false, false, true]);
    }

    fn check_exception(&self, exception: Exception) {
        let actions = self.reason.actions;
        let next = self.next();
        let played = self.played();
        let heros_hp = self.played().map(|played| played.hp.unwrap().hero);
        let foes_hp = self.played().map(|played| played.hp.unwrap().foe);
        let now = position(&self.game);
        let foe = now.encounter.foe.creature;
        match exception {
            Exception::Rage(said) => {
                assert_eq!(said, foe);
                self.check_only_the_other_enrages();
            }
            Exception::Drain(said) => {
                assert_eq!((said, now.foe_move()), (foe, Move::Drain));
                assert!(played.best.taken < played.other.taken);
                assert!(foes_hp.other + played.other.dealt > foes_hp.best + played.best.dealt);
            }
            Exception::KillNextTurn(said) => {
                assert!(said.best > said.other);
                check_shares(said, &next, can_kill);
            }
            Exception::FoeIsLow { left } => assert!(left == foes_hp.best && left < foes_hp.other),
            Exception::FoeHitsHard { blow } => {
                assert!(foes_hp.best < foes_hp.other);
                assert!((average_blow(&next.best) - f64::from(blow)).abs() <= 0.5);
            }
            Exception::FallNextTurn(said) => {
                assert!(said.best < said.other);
                check_shares(said, &next, must_fall);
            }
            Exception::HpForSmash(smash) => {
                assert!(heros_hp.best > heros_hp.other && smash.foe_move == Move::Smash);
                check_coming(smash, &next.best);
            }
            Exception::HeroIsLow { left } => {
                assert!(left == heros_hp.other && left < heros_hp.best)
            }
            Exception::HpCarryOver => assert!(heros_hp.best > heros_hp.other && !foe.is_dragon()),
            Exception::FocusForMove(target) => {
                let cost = technique_cost(now.encounter.loadout.class);
                assert!(position(&next.best).supplies.focus >= cost);
                assert!(position(&next.other).supplies.focus < cost);
                check_coming(target, &next.best);
            }
            Exception::FocusForBetterDice => {
                let focus = next.map(|game| position(&game).supplies.focus);
                assert!(focus.best > focus.other);
                assert!(focus.best >= technique_cost(now.encounter.loadout.class));
            }
            Exception::DrinkBeforeKill => {
                assert!(foes_hp.other == 0 && now.supplies.potions > 0 && !foe.is_dragon());
            }
            Exception::DrinkOnHighRoll { roll } => {
                assert_eq!(roll, self.game.fight().unwrap().rolls.hero.total);
                assert!(actions.best == Action::Heal && roll > 11);
            }
            Exception::NoFightLeft => assert!(actions.best == Action::Heal && foe.is_dragon()),
            Exception::PotionWaitsForRoll { left, roll } => {
                assert!(roll == self.game.fight().unwrap().rolls.hero.total && roll < 11);
                self.check_exception(Exception::PotionCanWait { left });
            }
            Exception::SmashComesFirst(said) => {
                assert_eq!((said, now.foe_move()), (foe, Move::Smash));
                assert!(played.best.taken < played.other.taken);
                self.check_exception(Exception::PotionCanWait { left: heros_hp.best });
            }
            Exception::PotionCanWait { left } => {
                assert_eq!((actions.other, left), (Action::Heal, heros_hp.best));
                assert!(mean(&next.best, |game| must_fall(game).into()) < 0.05);
            }
        }
    }
}

/// The foe makes that move in so many turns, if both sides live that long.
fn check_coming(coming: ComingMove, next: &Game) {
    let mut game = next.clone();
    for _ in 1..coming.turns {
        game =
            edited(&game, |fight| fight.position.health = fight.position.encounter.full_health());
        game.play(Action::Guard, &mut SeededDice::new(0), &mut Vec::new()).unwrap();
    }
    let then = position(&game);
    assert_eq!((coming.foe, coming.foe_move), (then.encounter.foe.creature, then.foe_move()));
}

/// What an attack takes, over every throw and each of the foe's moves.
fn average_blow(game: &Game) -> f64 {
    let moves = position(game).encounter.foe.moves.len();
    let mut sum = 0.0;
    for cycle in 0..moves {
        sum += mean(game, |game| {
            let fight = game.fight().unwrap();
            let position = Position { cycle, ..fight.position };
            position.effect::<u16>(Action::Attack, fight.dice()).unwrap().taken.into()
        });
    }
    sum / moves as f64
}
