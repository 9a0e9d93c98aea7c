//! Finds the reason why one action beats another.

mod door_cost;
mod doors;
mod dragon_move;
mod exception;
mod fight;
mod forecast;
mod monsters;
mod relic;
mod road;

use super::reason::{BestAndOther, Reason, ReasonKind};
use super::verdict::points_lost;
use crate::odds::{Chance, Points, Solver};
use crate::rules::joust::Joust;
use crate::rules::{Action, Game, Preview, Side};

impl Reason {
    /// Says why the best action beats a legal `alternative`. If `alternative` is itself the best,
    /// the most tempting other action takes its place. Returns `None` when there is no choice.
    ///
    /// At a quest's doors this may have to solve a few fights, and so take longer.
    pub fn of(solver: &Solver, game: &Game, alternative: Action) -> Option<Self> {
        game.check_legal(alternative).ok()?;
        let best = solver.best_action(game)?;
        let other = if alternative == best {
            most_tempting_other(solver, game, best)?
        } else {
            alternative
        };
        let actions = BestAndOther { best, other };
        let chances = actions.map(|action| solver.chance_after(game, action));
        let kind = match specific_reason(solver, game, actions, chances) {
            Some(kind) => kind,
            None if are_practically_equal(chances) => ReasonKind::SameChance,
            None => ReasonKind::Chances(chances),
        };
        Some(Self { actions, class: game.class(), kind })
    }
}

/// A reason that says more than the two chances do, if there is one.
fn specific_reason(
    solver: &Solver,
    game: &Game,
    actions: BestAndOther<Action>,
    chances: BestAndOther<Chance>,
) -> Option<ReasonKind> {
    match (solver, game) {
        (_, Game::Draft(draft)) => {
            monsters::explain_pick(draft, actions, chances).map(ReasonKind::Monsters)
        }
        (_, Game::Monsters(game)) => {
            monsters::explain_order(game, actions).map(ReasonKind::Monsters)
        }
        (Solver::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
            match fight.side_to_play {
                Side::Hero => fight::explain(odds, fight, actions),
                Side::Foe => dragon_move::explain(odds, fight, actions).map(ReasonKind::DragonMove),
            }
        }
        (Solver::Quest(odds), Game::Quest(quest)) => match quest.fight() {
            Some(fight) => {
                let fight_odds = odds.current_fight_odds(quest)?;
                fight::explain(&fight_odds, fight, actions)
            }
            None => doors::explain(odds, quest, actions),
        },
        (_, Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_)) => None,
    }
}

/// Whether a review would show no points lost for the other action.
fn are_practically_equal(chances: BestAndOther<Chance>) -> bool {
    points_lost(chances.best, chances.other) == Points::ZERO
}

/// The action that a player would find most appealing, apart from `best`. A tie goes to the first.
fn most_tempting_other(solver: &Solver, game: &Game, best: Action) -> Option<Action> {
    let mut others = game.legal_actions().filter(|&action| action != best);
    let mut most_tempting = others.next()?;
    for action in others {
        if Appeal::of(solver, game, action) > Appeal::of(solver, game, most_tempting) {
            most_tempting = action;
        }
    }
    Some(most_tempting)
}

/// How good an action looks. Two appeals are compared field by field, from the first. In any one
/// choice, an optional field is present for every action or for none.
#[derive(PartialEq, PartialOrd)]
struct Appeal {
    /// What the action's button shows, when a hero or a champion is choosing.
    button: Option<ButtonAppeal>,
    /// How hard the move hits, when the dragon is choosing.
    blow: Option<u16>,
    chance: Chance,
}

/// How good an action's button looks. These are also compared field by field.
#[derive(PartialEq, PartialOrd)]
struct ButtonAppeal {
    kills: bool,
    survives: bool,
    net_hp: i32,
}

impl Appeal {
    fn of(solver: &Solver, game: &Game, action: Action) -> Self {
        Self {
            button: game.preview(action).map(ButtonAppeal::of),
            blow: game.blow_for(action).map(|blow| blow.total),
            chance: solver.chance_after(game, action),
        }
    }
}

impl ButtonAppeal {
    fn of(preview: Preview) -> Self {
        // Regained HP count for half, because potions are scarce.
        let net_hp = i32::from(preview.dealt + preview.regained / 2) - i32::from(preview.taken);
        Self { kills: preview.kills_foe, survives: !preview.kills_hero, net_hp }
    }
}
