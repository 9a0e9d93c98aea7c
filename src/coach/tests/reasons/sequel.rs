//! Claims about what usually happens later in a fight, checked by playing it out on other dice.

use super::{Mistake, Played, after, play, position};
use crate::coach::reason::{Aim, InTen, Pair, Sequel, Tempo};
use crate::rules::dice::Seeded;
use crate::rules::{Action, BySide, Game, Side};

const GAMES: u64 = 200;

/// The turns of a fight after some choice, as the coach plays them.
pub struct Rest(pub Vec<Turn>);

pub struct Turn {
    before: Game,
    action: Action,
    pub played: Played,
}

impl Rest {
    fn left(&self) -> BySide<u16> {
        self.0.last().unwrap().played.hp.unwrap()
    }

    pub fn falls(&self, side: Side) -> bool {
        self.left()[side] == 0
    }

    fn first(&self, action: Action) -> Option<&Turn> {
        self.0.iter().find(|it| it.action == action)
    }
}

/// Both the claim and the check are samples, and the claim is rounded.
pub fn check_often(said: InTen, rests: &[Rest], happens: impl Fn(&Rest) -> bool) {
    let share = rests.iter().filter(|it| happens(it)).count() as f64 / rests.len() as f64;
    assert!((share - f64::from(said.0) / 10.0).abs() < 0.2, "{share}");
}

pub fn check_about(said: u16, amounts: impl Iterator<Item = u16>) {
    let mean = average(amounts);
    assert!((mean - f64::from(said)).abs() < 1.5 + mean / 8.0, "{mean}");
}

fn average(amounts: impl Iterator<Item = u16>) -> f64 {
    let amounts = Vec::from_iter(amounts.map(f64::from));
    amounts.iter().sum::<f64>() / amounts.len() as f64
}

impl Mistake {
    /// The `choice` must open a fight, or leave it open.
    pub(super) fn rests(&self, choice: Action) -> Vec<Rest> {
        let rest = |seed: u64| {
            let (mut game, mut dice, mut turns) =
                (self.game.clone(), Seeded::new(!seed), Vec::new());
            play(&mut game, choice, &mut dice);
            loop {
                if let Some(lay) = self.solver.best(&game).filter(|it| it.laid().is_some()) {
                    play(&mut game, lay, &mut dice);
                }
                let (before, action) = (game.clone(), self.solver.best(&game).unwrap());
                let played = play(&mut game, action, &mut dice);
                let left = played.hp.unwrap();
                turns.push(Turn { before, action, played });
                if left.hero == 0 || left.foe == 0 {
                    return Rest(turns);
                }
            }
        };
        (0..GAMES).map(rest).collect()
    }

    pub(super) fn check_aim(&self, Aim { foe, foe_move, turns }: Aim) {
        let now = position(&self.game);
        let moves = now.encounter.foe.moves;
        let made = match self.game.fight().unwrap().held().collect::<Vec<_>>()[..] {
            [last] if turns == 1 => last,
            [] if now.hand.is_none() => moves[(now.cycle + turns as usize) % moves.len()],
            _ => panic!("the dragon has yet to choose that move"),
        };
        assert_eq!((foe, foe_move), (now.encounter.foe.creature, made));
    }

    pub(super) fn check_lingering(&self, leaves: u16) {
        check_about(leaves, self.rests(self.reason.actions.best).iter().map(|it| it.left().hero));
    }

    pub(super) fn check_sequel(&self, sequel: Sequel) {
        let (actions, now) = (self.reason.actions, self.played());
        let Pair { best, other } = &actions.map(|it| self.rests(it));
        let hp = self.next().map(|it| position(&it).health.hp());
        let check_falls = |side, aim: Aim, said: Pair<InTen>| {
            self.check_aim(aim);
            let falls = |it: &Rest| it.falls(side) && it.0.len() <= aim.turns as usize;
            check_often(said.best, best, falls);
            check_often(said.other, other, falls);
        };
        let check_potion = |said, rests: &[Rest]| {
            check_about(
                said,
                rests.iter().filter_map(|it| Some(it.first(Action::Heal)?.played.regained)),
            );
        };
        let turns = || best.iter().flat_map(|it| &it.0);
        let blows = || turns().map(|it| it.played.taken).filter(|&it| it > 0);
        let drained = |it: &Turn| {
            let struck = position(&it.before).health.foe.hurt(it.played.dealt);
            it.played.hp.unwrap().foe - struck.hp()
        };
        let pace = average(turns().map(|it| it.played.dealt)) - average(turns().map(drained));
        let check_turns = |said: f64, hp: u16, rate: f64, rounding: f64| {
            let turns = f64::from(hp) / rate;
            assert!((turns - said).abs() < rounding + turns / 4.0, "{turns}");
        };
        let check_tempo = |Tempo { half_turns, taken }, lead| {
            check_about(taken, blows());
            check_turns(f64::from(half_turns) / 2.0, lead, pace, 0.3);
        };
        match sequel {
            Sequel::Outruns { aim, fells } => check_falls(Side::Foe, aim, fells),
            Sequel::Braces { aim, falls } => check_falls(Side::Hero, aim, falls),
            Sequel::Undrunk(often) => {
                assert_eq!(actions.best, Action::Heal);
                check_often(often, other, |it| {
                    it.falls(Side::Hero) && it.first(Action::Heal).is_none()
                });
            }
            Sequel::Race { needs, lasts } => {
                for (hp, needs, lasts) in
                    [(hp.best, needs.best, lasts.best), (hp.other, needs.other, lasts.other)]
                {
                    check_turns(f64::from(needs) - 0.5, hp.foe, pace, 0.5);
                    check_turns(f64::from(lasts) - 0.5, hp.hero, average(blows()), 0.5);
                }
            }
            Sequel::Hastens(tempo) => check_tempo(tempo, hp.other.foe - hp.best.foe),
            Sequel::Outlasts(tempo) => check_tempo(tempo, hp.best.foe - hp.other.foe),
            Sequel::Potion { now: said, later } => {
                assert_eq!(said, now.best.regained + now.other.regained);
                assert_eq!(said > later, actions.best == Action::Heal);
                check_potion(later, if said > later { other } else { best });
            }
            Sequel::PotionWaits { later } => check_potion(later, best),
            Sequel::Spare(often) => {
                check_often(often, best, |it| {
                    it.falls(Side::Foe) && it.first(Action::Heal).is_none()
                });
            }
            Sequel::Aims(aim) => {
                self.check_aim(aim);
                let then = best.iter().filter_map(|it| it.0.get(aim.turns as usize - 1));
                assert!(
                    then.filter(|it| it.action == Action::Technique).count() > best.len() * 2 / 5
                );
            }
            Sequel::Technique { dealt, saved } => {
                let uses = || best.iter().filter_map(|it| it.first(Action::Technique));
                let attack = |it: &Turn| after(&it.before, Action::Attack).1;
                check_about(dealt, uses().map(|it| it.played.dealt));
                check_about(
                    saved,
                    uses().map(|it| attack(it).taken.saturating_sub(it.played.taken)),
                );
            }
            Sequel::Unspent(often) => {
                check_often(often, other, |it| it.first(Action::Technique).is_none());
            }
        }
    }
}
