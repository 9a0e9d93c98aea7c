//! The coach: the best action in a position, and why it beats another.

mod ahead;
mod cause;
mod doors;
mod fight;
mod monsters;
mod trade;

use std::cmp::Reverse;

use super::reason::{Pair, Stakes, Why};
use super::{Chance, Reason, Solver};
use crate::rules::{Action, Game};

/// The share of the best chance within which Tactics counts another as equal. It is looser than
/// [`Chance::ties`], and must stay: what a simulation's seed counts depends on it.
const TACTICS_TIE: f64 = 1e-6;
/// The last digit shown of a chance.
const SHOWN: f64 = 0.001;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Every legal action.
    pub chances: Vec<(Action, Chance)>,
    pub best: Action,
    pub reason: Reason,
}

impl Advice {
    /// Nothing for an action that isn't legal.
    pub fn chance(&self, action: Action) -> Option<Chance> {
        self.chances.iter().find(|it| it.0 == action).map(|it| it.1)
    }
}

impl Solver {
    /// The action that the coach plays. Among equals it prefers more fights won, then the quicker
    /// game, so following it always ends.
    pub fn best(&self, game: &Game) -> Option<Action> {
        match game {
            Game::Dragon(_) => game.legal().next(),
            // The first of equals is the attack. A heal that gains no HP is never strictly better.
            Game::Draft(_) | Game::Monsters(_) => game
                .legal()
                .min_by_key(|&action| Reverse(self.outlook(game, action).map(|it| it.merit()))),
            Game::Tactics(_) | Game::Quest(_) => {
                let best = self.chance(game);
                let equals =
                    game.legal().filter(|&action| match (game, self.after(game, action), best) {
                        (Game::Tactics(_), Chance::Open(own), Chance::Open(best)) => {
                            own >= best * (1.0 - TACTICS_TIE)
                        }
                        (_, own, best) => own.ties(best),
                    });
                equals.min_by_key(|&action| game.preview(action).map(|it| it.after.foe.hp()))
            }
        }
    }

    /// Nothing when there is no choice to make.
    pub fn advise(&self, game: &Game) -> Option<Advice> {
        self.advise_against(game, self.best(game)?)
    }

    /// With the reason that [`Solver::explain`] gives against `tempting`.
    pub fn advise_against(&self, game: &Game, tempting: Action) -> Option<Advice> {
        let reason = self.explain(game, tempting)?;
        let chances = game.legal().map(|action| (action, self.after(game, action))).collect();
        Some(Advice { chances, best: reason.actions.best, reason })
    }

    /// Why the best action beats a legal `tempting` one or, if that is the best, the most tempting
    /// of the others. Nothing when there is no choice to make.
    pub fn explain(&self, game: &Game, tempting: Action) -> Option<Reason> {
        game.check(tempting).ok()?;
        let best = self.best(game)?;
        let other = if tempting == best { self.most_tempting(game, best)? } else { tempting };
        let actions = Pair { best, other };
        let chances = actions.map(|action| self.after(game, action));
        let why = match (self, game) {
            (_, Game::Draft(draft)) => monsters::pick(draft, actions, chances),
            (_, Game::Monsters(game)) => monsters::turn(game, actions),
            (Self::Tactics(odds), Game::Tactics(game)) => fight::why(odds, game, actions),
            (Self::Quest(odds), Game::Quest(quest)) => match quest.fight().zip(odds.fight(quest)) {
                Some((game, odds)) => fight::why(&odds, game, actions),
                None => doors::why(odds, quest, actions),
            },
            (_, Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_)) => None,
        };
        let why = why.unwrap_or(match chances.best.value() - chances.other.value() < SHOWN {
            true => Why::Level,
            false => Why::Odds(chances),
        });
        Some(Reason { actions, class: game.class(), stakes: Stakes::of(chances), why })
    }

    /// The other action that looks best on its button, or failing that has the best chance. A
    /// potion's HP count for half, since it is worth twice the roll and there are only two.
    fn most_tempting(&self, game: &Game, best: Action) -> Option<Action> {
        let lure = |action| {
            let looks = game.preview(action).map(|it| {
                (it.kills, !it.fatal, i32::from(it.dealt + it.regained / 2) - i32::from(it.taken))
            });
            (looks, self.after(game, action))
        };
        let others = game.legal().filter(|&action| action != best);
        others.reduce(|most, action| if lure(action) > lure(most) { action } else { most })
    }
}

/// The fewest HP, out of `hp`, whose loss brings the chance to where it `is_low` enough.
fn hp_to_lose(hp: u16, chance: impl Fn(u16) -> Chance, is_low: impl Fn(Chance) -> bool) -> u16 {
    (0..hp).find(|lost| is_low(chance(hp - lost))).unwrap_or(hp)
}
