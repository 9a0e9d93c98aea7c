//! Finds the reason why one action beats another.

mod ahead;
mod door_cost;
mod doors;
mod dragon_move;
mod exception;
mod fight;
mod monsters;
mod relic;
mod road;

use super::reason::{Pair, Reason, ReasonKind};
use super::verdict::loss;
use crate::odds::{Chance, Points, Solver};
use crate::rules::joust::Joust;
use crate::rules::{Action, Game, Side};

impl Reason {
    /// Says why the best action beats a legal `tempting` one or, if that is the best, the most
    /// tempting of the others. Returns `None` when there is no choice to make. At a door where the
    /// stars aren't right, it solves a few fights.
    pub fn of(solver: &Solver, game: &Game, tempting: Action) -> Option<Self> {
        game.check(tempting).ok()?;
        let best = solver.best_action(game)?;
        let other = if tempting == best { most_tempting(solver, game, best)? } else { tempting };
        let actions = Pair { best, other };
        let chances = actions.map(|action| solver.chance_after(game, action));
        let found = match (solver, game) {
            (_, Game::Draft(draft)) => {
                monsters::pick(draft, actions, chances).map(ReasonKind::Monsters)
            }
            (_, Game::Monsters(game)) => monsters::order(game, actions).map(ReasonKind::Monsters),
            (Solver::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                match fight.chooser {
                    Side::Hero => fight::why(odds, fight, actions),
                    Side::Foe => dragon_move::why(odds, fight, actions).map(ReasonKind::Lay),
                }
            }
            (Solver::Quest(odds), Game::Quest(quest)) => match quest.fight() {
                Some(fight) => fight::why(&*odds.fight(quest)?, fight, actions),
                None => doors::why(odds, quest, actions),
            },
            (_, Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_)) => None,
        };
        let why = match found {
            Some(why) => why,
            None if are_level(chances) => ReasonKind::SameChance,
            None => ReasonKind::Chances(chances),
        };
        Some(Self { actions, class: game.class(), why })
    }
}

/// Whether the other action loses nothing that a review would show.
fn are_level(chances: Pair<Chance>) -> bool {
    loss(chances.best, chances.other) == Points::ZERO
}

/// The other action that looks best on its button, or failing that has the best chance. A potion's
/// HP count for half, since it is worth twice the roll and there are only two. A move of the
/// dragon's looks as good as its blow.
fn most_tempting(solver: &Solver, game: &Game, best: Action) -> Option<Action> {
    let lure = |action| {
        let looks = game.preview(action).map(|preview| {
            let trade = i32::from(preview.dealt + preview.regained / 2) - i32::from(preview.taken);
            (preview.kills, !preview.fatal, trade)
        });
        (looks, game.blow(action).map(|blow| blow.total), solver.chance_after(game, action))
    };
    let others = game.legal_actions().filter(|&action| action != best);
    others.reduce(|most, action| if lure(action) > lure(most) { action } else { most })
}
