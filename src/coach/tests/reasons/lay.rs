//! Claims about the dragon's moves in a joust.

use super::{Mistake, Played, SLACK, after, edited, laid, mean, position, value};
use crate::coach::reason::{InTen, Pair, Ploy, Suit};
use crate::rules::fight::{Move, Stance, Supplies};
use crate::rules::{Action, BySide, Game, Illegal, Side};

/// What each side has left once the hero takes `action`.
fn left(game: &Game, action: Action) -> BySide<u16> {
    after(game, action).1.hp.unwrap()
}

impl Mistake {
    pub(super) fn check_ploy(&self, ploy: Ploy) {
        let (lays, games) = (self.reason.actions, self.next());
        let games = Pair { best: &games.best, other: &games.other };
        let answers = games.map(|it| self.solver.best(it).unwrap());
        let (best, played) = after(games.best, answers.best);
        let (other, instead) = after(games.other, answers.other);
        let (hp, focus) = (position(&self.game).health.hp(), position(&self.game).supplies.focus);
        let check_often = |said: Pair<InTen>, happens: &dyn Fn(&Game) -> bool| {
            let shares =
                Pair { best: &best, other: &other }.map(|it| mean(it, |it| happens(it).into()));
            assert_eq!(said, shares.map(InTen::of));
        };
        let check_with_focus = |focus| {
            let game = edited(&self.game, |it| it.position.supplies.focus = focus);
            let chances = lays.map(|lay| self.solver.after(&game, lay).value());
            assert!(chances.other >= chances.best - SLACK);
        };
        let lost =
            |played: &Played| (played.taken, i32::from(hp.foe) - i32::from(played.hp.unwrap().foe));
        match ploy {
            Ploy::Fells { left: said } => {
                let most =
                    games.map(|game| game.legal().map(|it| left(game, it).hero).max().unwrap());
                assert!(most == Pair { best: 0, other: said } && said > 0);
                // A hero who lives by slaying the dragon first calls for another reason.
                assert!(games.other.legal().all(|it| left(games.other, it).foe > 0));
            }
            Ploy::Lives { answer, left: said } => {
                assert_eq!((left(games.other, answer).foe, played.hp.unwrap().foe), (0, said));
                assert!(said > 0);
            }
            Ploy::Threat(often) => check_often(often, &|game| {
                laid(game).iter().any(|game| game.legal().all(|it| left(game, it).hero == 0))
            }),
            Ploy::Peril(often) => check_often(often, &|game| {
                laid(game).iter().all(|game| game.legal().any(|it| left(game, it).foe == 0))
            }),
            Ploy::Unarmed { taken } => {
                assert!(matches!(
                    games.best.check(Action::Technique),
                    Err(Illegal::NoFocus { .. })
                ));
                assert_eq!(taken, played.taken);
                check_with_focus(Supplies::FULL.focus);
            }
            Ploy::Countered { dealt, taken } => {
                assert_eq!(
                    (answers.other, dealt, taken),
                    (Action::Technique, instead.dealt, instead.taken)
                );
                check_with_focus(0);
            }
            Ploy::Timely { suit, dice } => self.check_suit(lays.best, suit, dice, true),
            Ploy::Untimely { suit, dice } => self.check_suit(lays.other, suit, dice, false),
            Ploy::Hexes { focus: said } => {
                assert!(lays.best == Action::Lay(Move::Hex) && said == focus && focus > 0)
            }
            Ploy::NothingToHex => assert_eq!((lays.other, focus), (Action::Lay(Move::Hex), 0)),
            Ploy::Keeps { more } => {
                let [own, others] =
                    [&played, &instead].map(lost).map(|(hero, foe)| i32::from(hero) - foe);
                assert_eq!(others - own, i32::from(more));
                if best.ending().is_none() && other.ending().is_none() {
                    let swapped = edited(&best, |it| {
                        it.position = it.position.holding(position(&other).hand.unwrap())
                    });
                    assert!(value(&self.solver, &swapped) >= value(&self.solver, &other) - SLACK);
                }
            }

            Ploy::Exchange(said) => {
                for (said, (hero, foe)) in
                    [(said.best, lost(&played)), (said.other, lost(&instead))]
                {
                    assert_eq!((said.hero, i32::from(said.foe)), (hero, foe.max(0)));
                }
            }
        }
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
