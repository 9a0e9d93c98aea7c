//! One face for the solvers of all four games.

use std::cmp::Reverse;

use super::fight::FightOdds;
use super::quest::QuestOdds;
use super::{Chance, DragonOdds, MonstersOdds, Outlook, Scenario};
use crate::rules::monsters::Monsters;
use crate::rules::{Action, Game, tactics};

const WRONG_GAME: &str = "a solver is only asked about its own game";

/// The odds of one scenario. Asking it about a game of another is a bug, and panics.
pub enum Solver {
    Monsters { odds: MonstersOdds, draft: bool },
    Dragon(DragonOdds),
    Tactics(FightOdds),
    Quest(Box<QuestOdds>),
}

impl Solver {
    pub fn new(scenario: Scenario) -> Self {
        match scenario {
            Scenario::Monsters { draft } => Self::Monsters { odds: MonstersOdds::solve(), draft },
            Scenario::Dragon(matchup) => Self::Dragon(DragonOdds::solve(matchup)),
            Scenario::Tactics(matchup) => {
                Self::Tactics(FightOdds::last(tactics::encounter(matchup)))
            }
            Scenario::Quest(venture, map) => Self::Quest(QuestOdds::solve(venture, map).into()),
        }
    }

    /// The chance with best play before anything is rolled.
    pub fn start(&self) -> Chance {
        match self {
            Self::Monsters { odds, draft } => odds.start(*draft).win(),
            Self::Dragon(odds) => odds.start(),
            Self::Tactics(odds) => odds.start(),
            Self::Quest(odds) => odds.start(),
        }
    }

    /// Whether a quest's map is poor enough for another to be offered in its place.
    pub fn is_harsh(&self) -> bool {
        self.start().value() < 0.6
    }

    /// Whether questions about `game` are answered at once. A quest's fights are solved in turn.
    pub fn is_ready(&self, game: &Game) -> bool {
        match self {
            Self::Quest(odds) => game.quest().is_none_or(|quest| odds.is_ready(quest)),
            Self::Monsters { .. } | Self::Dragon(_) | Self::Tactics(_) => true,
        }
    }

    /// The chance with best play from here.
    pub fn chance(&self, game: &Game) -> Chance {
        if let Some(ending) = game.ending() {
            return Chance::settled(ending.won);
        }
        match (self, game) {
            (Self::Monsters { .. }, Game::Draft(_)) => {
                self.best(game).map_or(Chance::Impossible, |best| self.after(game, best))
            }
            (Self::Monsters { odds, .. }, Game::Monsters(game)) => odds.at(game).win(),
            (Self::Dragon(odds), Game::Dragon(game)) => odds.at(game.health.hp()),
            (Self::Tactics(odds), Game::Tactics(game)) => odds.facing(game),
            (Self::Quest(odds), Game::Quest(quest)) => odds.at(quest),
            (Self::Monsters { .. } | Self::Dragon(_) | Self::Tactics(_) | Self::Quest(_), _) => {
                unreachable!("{WRONG_GAME}")
            }
        }
    }

    /// The action that best play takes. Among equals it prefers more fights won, then the quicker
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
                let equals = game.legal().filter(|&action| self.after(game, action).ties(best));
                equals.min_by_key(|&action| game.preview(action).map(|it| it.after.foe.hp()))
            }
        }
    }

    /// The chance once a legal `action` is chosen, before any more dice fall.
    pub fn after(&self, game: &Game, action: Action) -> Chance {
        match (self, game) {
            (Self::Monsters { .. }, _) => self.outlook(game, action).expect(WRONG_GAME).win(),
            (Self::Dragon(_), _) => self.chance(game),
            (Self::Tactics(odds), Game::Tactics(game)) => {
                game.outcome(action).map_or(Chance::Impossible, |(_, next)| odds.at(next))
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.after(quest, action),
            (Self::Tactics(_) | Self::Quest(_), _) => unreachable!("{WRONG_GAME}"),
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
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) => None,
        }
    }

    /// Whether the champion faces an opponent, still unhurt, that it can't beat.
    pub fn unwinnable(&self, game: &Game) -> Option<Unwinnable> {
        let (Self::Monsters { odds, draft }, Game::Monsters(game)) = (self, game) else {
            return None;
        };
        let is_unhurt = game.health.foe.hp() == game.health.foe.start();
        let is_lost = odds.at(game).chance_of(game.fight - 1) == Chance::Certain;
        (is_unhurt && is_lost && game.health.winner().is_none()).then(|| match game.turns_played {
            0 if !draft => Unwinnable::AtTheRoll { share: odds.start(false).chance_of(0) },
            _ => Unwinnable::AfterChoices,
        })
    }
}

/// A fight that is lost before the first attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unwinnable {
    /// The player has had no say. It befalls this share of random champions.
    AtTheRoll {
        share: Chance,
    },
    AfterChoices,
}
