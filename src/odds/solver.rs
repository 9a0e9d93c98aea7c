//! One face for the solvers of all the games.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::fight::FightOdds;
use super::quest::QuestOdds;
use super::{Chance, DragonOdds, MonstersOdds, Outlook, Scenario};
use crate::rules::fight::{ACTIONS, Position};
use crate::rules::joust::Joust;
use crate::rules::monsters::Monsters;
use crate::rules::{Action, Game, Side, tactics};

const WRONG_GAME: &str = "a solver is only asked about its own game";

/// The odds of one scenario. Asking it about a game of another is a bug, and panics.
pub enum Solver {
    Monsters {
        odds: MonstersOdds,
        draft: bool,
    },
    Dragon(DragonOdds),
    /// A game of one face-up fight: Tactics, or a joust.
    Fight(FightOdds),
    Quest(Box<QuestOdds>),
}

impl Solver {
    pub fn new(scenario: Scenario) -> Self {
        match scenario {
            Scenario::Monsters { draft } => Self::Monsters { odds: MonstersOdds::solve(), draft },
            Scenario::Dragon(matchup) => Self::Dragon(DragonOdds::solve(matchup)),
            Scenario::Tactics(matchup) => {
                Self::Fight(FightOdds::last(Position::start(tactics::encounter(matchup))))
            }
            Scenario::Joust(pairing) => Self::Fight(FightOdds::last(pairing.start())),
            Scenario::Quest(quest_setup, map) => {
                Self::Quest(QuestOdds::solve(quest_setup, map).into())
            }
        }
    }

    /// The hero's chance with best play before anything is rolled.
    pub fn starting_chance(&self) -> Chance {
        match self {
            Self::Monsters { odds, draft } => odds.start(*draft).win(),
            Self::Dragon(odds) => odds.start(),
            Self::Fight(odds) => odds.start(),
            Self::Quest(odds) => odds.start(),
        }
    }

    /// Whether a quest's map is poor enough for another to be offered in its place.
    pub fn is_harsh(&self) -> bool {
        self.starting_chance().value() < 0.6
    }

    /// Whether questions about `game` are answered at once. A quest's fights are solved in turn.
    pub fn is_ready(&self, game: &Game) -> bool {
        match self {
            Self::Quest(odds) => game.quest().is_none_or(|quest| odds.is_ready(quest)),
            Self::Monsters { .. } | Self::Dragon(_) | Self::Fight(_) => true,
        }
    }

    /// The [player's](Game::player) chance with best play from here.
    pub fn chance(&self, game: &Game) -> Chance {
        if let Some(ending) = game.ending() {
            return Chance::settled(ending.won);
        }
        match (self, game) {
            (Self::Monsters { .. }, Game::Draft(_)) => self
                .best_action(game)
                .map_or(Chance::Impossible, |best| self.chance_after(game, best)),
            (Self::Monsters { odds, .. }, Game::Monsters(game)) => odds.at(game).win(),
            (Self::Dragon(odds), Game::Dragon(game)) => odds.at(game.health.hp()),
            (Self::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                odds.facing(fight).for_side(game.player_side())
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.at(quest),
            (Self::Monsters { .. } | Self::Dragon(_) | Self::Fight(_) | Self::Quest(_), _) => {
                unreachable!("{WRONG_GAME}")
            }
        }
    }

    /// The action that best play takes. Among equals it prefers more fights won, then the quicker
    /// game, so following it always ends.
    pub fn best_action(&self, game: &Game) -> Option<Action> {
        match game {
            Game::Dragon(_) => game.legal_actions().next(),
            // The first of equals is the attack. A heal that gains no HP is never strictly better.
            Game::Draft(_) | Game::Monsters(_) => game
                .legal_actions()
                .min_by_key(|&action| Reverse(self.outlook(game, action).map(|it| it.merit()))),
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => {
                self.best_by(game, |chance| chance)
            }
        }
    }

    /// The best action in the eyes of someone who takes each chance for what `judge` makes of it.
    pub(super) fn best_by(
        &self,
        game: &Game,
        mut judge: impl FnMut(Chance) -> Chance,
    ) -> Option<Action> {
        let judged: SmallVec<[_; ACTIONS.len()]> =
            game.legal_actions().map(|it| (it, judge(self.chance_after(game, it)))).collect();
        let best = Chance::best(judged.iter().map(|&(_, chance)| chance));
        let equals = judged.into_iter().filter(|(_, chance)| chance.ties(best));
        equals.map(|(action, _)| action).min_by_key(|&action| opponent_left(game, action))
    }

    /// The chance of the side that chooses, once a legal `action` is chosen, before any more dice fall.
    pub fn chance_after(&self, game: &Game, action: Action) -> Chance {
        match (self, game) {
            (Self::Monsters { .. }, _) => self.outlook(game, action).expect(WRONG_GAME).win(),
            (Self::Dragon(_), _) => self.chance(game),
            (Self::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                let chance = match action {
                    Action::Lay(made) => {
                        fight.with_dragon_move(made).map(|it| odds.facing(&it).for_side(Side::Foe))
                    }
                    _ => fight.outcome(action).map(|(_, next)| odds.at(next)),
                };
                chance.unwrap_or(Chance::Impossible)
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.after(quest, action),
            (Self::Fight(_) | Self::Quest(_), _) => unreachable!("{WRONG_GAME}"),
        }
    }

    /// In Elemental Monsters, how many fights best play wins once `action` is chosen.
    fn outlook(&self, game: &Game, action: Action) -> Option<Outlook> {
        let Self::Monsters { odds, .. } = self else { return None };
        match game {
            Game::Draft(draft) => {
                let champion = draft.candidate(action).ok()?;
                Some(odds.champion(champion.strength, champion.intelligence))
            }
            Game::Monsters(game) => {
                Some(odds.at(&Monsters { health: game.preview(action).ok()?.after, ..*game }))
            }
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => None,
        }
    }
}

/// The most HP that the chooser's opponent can have once this turn is played with `action`.
fn opponent_left(game: &Game, action: Action) -> Option<u16> {
    let Action::Lay(made) = action else { return Some(game.preview(action)?.after.foe.hp()) };
    let laid = game.fight()?.with_dragon_move(made).ok()?;
    Some(laid.position.most_hp_left(laid.dice()))
}
