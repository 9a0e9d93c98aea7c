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
    /// Says why the best action beats `alternative`. If `alternative` is itself the best, the most
    /// tempting other action takes its place. Returns `None` if `alternative` is illegal, or if
    /// there is no choice.
    ///
    /// This is slower for a choice of doors in a quest, where a few fights may have to be solved.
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

/// Looks for a more telling reason than "the best action gives a higher chance".
fn specific_reason(
    solver: &Solver,
    game: &Game,
    actions: BestAndOther<Action>,
    chances: BestAndOther<Chance>,
) -> Option<ReasonKind> {
    match (solver, game) {
        (_, Game::Draft(champion_pick)) => {
            monsters::explain_pick(champion_pick, actions, chances).map(ReasonKind::Monsters)
        }
        (_, Game::Monsters(game)) => {
            monsters::explain_attack_or_heal(game, actions).map(ReasonKind::Monsters)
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
        // Knight vs Dragon has no choices.
        (_, Game::Dragon(_)) => None,
        (_solver_of_another_game, Game::Tactics(_) | Game::Quest(_) | Game::Joust(_)) => None,
    }
}

/// Whether the gap between the two chances is so small that a review shows it as zero.
fn are_practically_equal(chances: BestAndOther<Chance>) -> bool {
    points_lost(chances.best, chances.other) == Points::ZERO
}

/// The action that a player would find most appealing, apart from `best`. In a tie, the
/// earlier action wins.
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

/// How good an action looks. Fields are compared in order, so the first matters most. Actions that
/// are offered together have the same fields present, so a `Some` is never compared with a `None`.
#[derive(PartialEq, PartialOrd)]
struct Appeal {
    /// Present when the action is a hero's or a champion's, in a fight.
    button: Option<ButtonAppeal>,
    /// Present when the action is a dragon's move, in a joust.
    dragons_damage: Option<u16>,
    chance: Chance,
}

/// How good an action looks from the preview on its button. The first field matters most.
#[derive(PartialEq, PartialOrd)]
struct ButtonAppeal {
    kills_foe: bool,
    hero_survives: bool,
    /// The damage dealt, plus half the HP regained, minus the damage taken.
    hp_score: i32,
}

impl Appeal {
    fn of(solver: &Solver, game: &Game, action: Action) -> Self {
        Self {
            button: game.preview(action).map(ButtonAppeal::of),
            dragons_damage: game.blow_for(action).map(|blow| blow.total),
            chance: solver.chance_after(game, action),
        }
    }
}

impl ButtonAppeal {
    fn of(preview: Preview) -> Self {
        // Regained HP count for half, because potions are scarce.
        let gain = preview.dealt + preview.regained / 2;
        let hp_score = i32::from(gain) - i32::from(preview.taken);
        Self { kills_foe: preview.kills_foe, hero_survives: !preview.kills_hero, hp_score }
    }
}
