//! Claims about the dragon's moves in a joust.

use super::{
    Mistake, SLACK, after, can_kill, check_shares, edited, left, must_fall, position, value,
};
use crate::coach::reason::{BestDice, DragonMoveReason, Pair};
use crate::rules::fight::{Move, Supplies, TurnContext};
use crate::rules::{Action, BySide, IllegalAction, Side};

impl Mistake {
    pub(super) fn check_lay(&self, reason: DragonMoveReason) {
        let lays = self.reason.actions;
        let games = self.next();
        let games = Pair { best: &games.best, other: &games.other };
        let answers = games.map(|game| self.solver.best_action(game).unwrap());
        let (best, played) = after(games.best, answers.best);
        let (other, instead) = after(games.other, answers.other);
        let answered = Pair { best, other };
        let focus = position(&self.game).supplies.focus;
        let trades = Pair { best: &played, other: &instead }
            .map(|played| played.taken + played.hp.unwrap().foe);
        match reason {
            DragonMoveReason::Fells { left: said } => {
                let most = games.map(|game| {
                    game.legal_actions().map(|action| left(game, action).hero).max().unwrap()
                });
                assert!(most == Pair { best: 0, other: said } && said > 0);
                // A hero who lives by slaying the dragon first calls for another reason.
                assert!(!can_kill(games.other));
            }
            DragonMoveReason::Lives { answer, left: said } => {
                assert_eq!((left(games.other, answer).foe, played.hp.unwrap().foe), (0, said));
                assert!(said > 0);
            }
            DragonMoveReason::Threat(said) => check_shares(said, &answered, must_fall),
            DragonMoveReason::Peril(said) => check_shares(said, &answered, can_kill),
            DragonMoveReason::Unarmed { taken } => {
                let refusal = games.best.check(Action::Technique);
                assert!(matches!(refusal, Err(IllegalAction::NoFocus { .. })));
                assert_eq!(taken, played.taken);
                self.check_other_is_as_good_against(Supplies::FULL.focus);
            }
            DragonMoveReason::Countered => {
                assert_eq!(answers.other, Action::Technique);
                self.check_other_is_as_good_against(0);
            }
            DragonMoveReason::Timely { suit, dice } => self.check_suit(lays.best, suit, dice, true),
            DragonMoveReason::Untimely { suit, dice } => {
                self.check_suit(lays.other, suit, dice, false)
            }
            DragonMoveReason::Hexes { focus: said } => {
                assert!(lays.best == Action::Lay(Move::Hex) && said == focus && focus > 0)
            }
            DragonMoveReason::NothingToHex => {
                assert_eq!((lays.other, focus), (Action::Lay(Move::Hex), 0))
            }
            DragonMoveReason::BetterTrade { lead } => assert_eq!(trades.best, trades.other + lead),
            DragonMoveReason::KeepsThreat => {
                assert!(trades.best <= trades.other);
                let Pair { best, other } = &answered;
                if best.ending().is_none() && other.ending().is_none() {
                    let swapped = edited(best, |fight| {
                        fight.position = fight.position.holding(position(other).hand.unwrap())
                    });
                    assert!(value(&self.solver, &swapped) >= value(&self.solver, other) - SLACK);
                }
            }
        }
    }

    fn check_other_is_as_good_against(&self, focus: u8) {
        let game = edited(&self.game, |fight| fight.position.supplies.focus = focus);
        let chances = self.reason.actions.map(|lay| self.solver.chance_after(&game, lay).value());
        assert!(chances.other >= chances.best - SLACK);
    }

    /// The move does gain more over a strike on the dice that are said to suit it.
    fn check_suit(&self, lay: Action, suit: BestDice, dice: BySide<u16>, is_met: bool) {
        assert_eq!((dice, suit.is_met_by(dice)), (self.game.fight().unwrap().dice(), is_met));
        let gain = |made: Move, (hero, foe)| {
            let turn_context =
                TurnContext { foe_move: made, ..position(&self.game).turn_context() };
            let effects = [Action::Attack, Action::Guard]
                .map(|it| turn_context.effect::<u16>(it, BySide { hero, foe }));
            effects
                .iter()
                .map(|it| i32::from(it.taken + it.drained) - i32::from(it.dealt))
                .sum::<i32>()
        };
        let extra = |dice| gain(lay.dragon_move().unwrap(), dice) - gain(Move::Strike, dice);
        let suited = match suit {
            BestDice::DragonRollsHigh => (10, 16),
            BestDice::HeroRollsHigher => (14, 6),
            BestDice::HeroRollsLow => (4, 10),
        };
        assert!(self.game.side_to_play() == Side::Foe && extra(suited) > extra((10, 10)));
    }
}
