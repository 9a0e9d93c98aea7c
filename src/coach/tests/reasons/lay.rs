//! Claims about the dragon's moves in a joust.

use super::{
    Mistake, SLACK, after, can_kill, check_shares, edited, left, must_fall, position, value,
};
use crate::coach::reason::{LayReason, Pair, Suit};
use crate::rules::fight::{Move, Stance, Supplies};
use crate::rules::{Action, BySide, Illegal, Side};

impl Mistake {
    pub(super) fn check_lay(&self, reason: LayReason) {
        let lays = self.reason.actions;
        let games = self.next();
        let games = Pair { best: &games.best, other: &games.other };
        let answers = games.map(|game| self.solver.best(game).unwrap());
        let (best, played) = after(games.best, answers.best);
        let (other, instead) = after(games.other, answers.other);
        let answered = Pair { best, other };
        let focus = position(&self.game).supplies.focus;
        let trades = Pair { best: &played, other: &instead }
            .map(|played| played.taken + played.hp.unwrap().foe);
        match reason {
            LayReason::Fells { left: said } => {
                let most = games
                    .map(|game| game.legal().map(|action| left(game, action).hero).max().unwrap());
                assert!(most == Pair { best: 0, other: said } && said > 0);
                // A hero who lives by slaying the dragon first calls for another reason.
                assert!(!can_kill(games.other));
            }
            LayReason::Lives { answer, left: said } => {
                assert_eq!((left(games.other, answer).foe, played.hp.unwrap().foe), (0, said));
                assert!(said > 0);
            }
            LayReason::Threat(said) => check_shares(said, &answered, must_fall),
            LayReason::Peril(said) => check_shares(said, &answered, can_kill),
            LayReason::Unarmed { taken } => {
                let refusal = games.best.check(Action::Technique);
                assert!(matches!(refusal, Err(Illegal::NoFocus { .. })));
                assert_eq!(taken, played.taken);
                self.check_other_is_as_good_against(Supplies::FULL.focus);
            }
            LayReason::Countered => {
                assert_eq!(answers.other, Action::Technique);
                self.check_other_is_as_good_against(0);
            }
            LayReason::Timely { suit, dice } => self.check_suit(lays.best, suit, dice, true),
            LayReason::Untimely { suit, dice } => self.check_suit(lays.other, suit, dice, false),
            LayReason::Hexes { focus: said } => {
                assert!(lays.best == Action::Lay(Move::Hex) && said == focus && focus > 0)
            }
            LayReason::NothingToHex => assert_eq!((lays.other, focus), (Action::Lay(Move::Hex), 0)),
            LayReason::BetterTrade { lead } => assert_eq!(trades.best, trades.other + lead),
            LayReason::KeepsThreat => {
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
        let chances = self.reason.actions.map(|lay| self.solver.after(&game, lay).value());
        assert!(chances.other >= chances.best - SLACK);
    }

    /// The move does gain more over a strike on the dice that are said to suit it.
    fn check_suit(&self, lay: Action, suit: Suit, dice: BySide<u16>, is_met: bool) {
        assert_eq!((dice, suit.is_met_by(dice)), (self.game.fight().unwrap().dice(), is_met));
        let gain = |made: Move, (hero, foe)| {
            let stance = Stance { foe_move: made, ..position(&self.game).stance() };
            let effects = [Action::Attack, Action::Guard]
                .map(|it| stance.effect::<u16>(it, BySide { hero, foe }));
            effects
                .iter()
                .map(|it| i32::from(it.taken + it.drained) - i32::from(it.dealt))
                .sum::<i32>()
        };
        let extra = |dice| gain(lay.laid().unwrap(), dice) - gain(Move::Strike, dice);
        let suited = match suit {
            Suit::DragonRollsHigh => (10, 16),
            Suit::HeroRollsHigher => (14, 6),
            Suit::HeroRollsLow => (4, 10),
        };
        assert!(self.game.chooser() == Side::Foe && extra(suited) > extra((10, 10)));
    }
}
