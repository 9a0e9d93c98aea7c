//! Finds the reason why one action beats another.

mod ahead;
mod circumstance;
mod doors;
mod fight;
mod forecast;
mod lay;
mod monsters;
mod prize;
mod road;
mod sequel;
mod trade;

pub(super) use lay::replies;

use super::reason::{Pair, Reason, Stakes, Why};
use crate::odds::Solver;
use crate::rules::joust::Joust;
use crate::rules::{Action, Game, Side};

/// A chance is shown to a tenth of a point, so a smaller difference can't be seen.
const SHOWN: f64 = 0.001;

impl Reason {
    /// Says why the best action beats a legal `tempting` one or, if that is the best, the most
    /// tempting of the others. Returns `None` when there is no choice to make. At a door it solves
    /// a few fights.
    pub fn of(solver: &Solver, game: &Game, tempting: Action) -> Option<Self> {
        game.check(tempting).ok()?;
        let best = solver.best(game)?;
        let other = if tempting == best { most_tempting(solver, game, best)? } else { tempting };
        let actions = Pair { best, other };
        let chances = actions.map(|action| solver.after(game, action));
        let why = match (solver, game) {
            (_, Game::Draft(draft)) => monsters::pick(draft, actions, chances),
            (_, Game::Monsters(game)) => monsters::turn(game, actions),
            (Solver::Fight(odds), Game::Tactics(game) | Game::Joust(Joust { fight: game, .. })) => {
                match game.chooser {
                    Side::Hero => fight::why(odds, game, actions),
                    Side::Foe => lay::why(odds, game, actions).map(Why::Lay),
                }
            }
            (Solver::Quest(odds), Game::Quest(quest)) => match quest.fight().zip(odds.fight(quest))
            {
                Some((game, odds)) => fight::why(&odds, game, actions),
                None => doors::why(odds, quest, actions),
            },
            (_, Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_)) => None,
        };
        let why = why.unwrap_or(match chances.best.value() - chances.other.value() < SHOWN {
            true => Why::Level,
            false => Why::Odds(chances),
        });
        let rage = game.fight().and_then(|game| fight::rage(game, actions));
        Some(Self { actions, class: game.class(), stakes: Stakes::of(chances), why, rage })
    }
}

/// The other action that looks best on its button, or failing that has the best chance. A potion's
/// HP count for half, since it is worth twice the roll and there are only two. A move of the
/// dragon's looks as good as its blow.
fn most_tempting(solver: &Solver, game: &Game, best: Action) -> Option<Action> {
    let lure = |action| {
        let looks = game.preview(action).map(|it| {
            (it.kills, !it.fatal, i32::from(it.dealt + it.regained / 2) - i32::from(it.taken))
        });
        (looks, game.blow(action).map(|it| it.total), solver.after(game, action))
    };
    let others = game.legal().filter(|&action| action != best);
    others.reduce(|most, action| if lure(action) > lure(most) { action } else { most })
}
