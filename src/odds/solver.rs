//! One face for the three solvers, and a cache that solves each setup when it is first wanted.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::fight::FightOdds;
use super::{Chance, DragonOdds, MonstersOdds, Outlook, Review};
use crate::rules::monsters::Monsters;
use crate::rules::{Action, Duel, Game, Setup, tactics};

const WRONG_GAME: &str = "a solver is only asked about its own game";

/// The odds of one setup. Asking it about a game of another is a bug, and panics.
pub enum Solver {
    Monsters { odds: MonstersOdds, draft: bool },
    Dragon(DragonOdds),
    Tactics(FightOdds),
}

impl Solver {
    pub fn new(setup: Setup) -> Self {
        match setup {
            Setup::Monsters { draft } => Self::Monsters { odds: MonstersOdds::solve(), draft },
            Setup::Dragon(matchup) => Self::Dragon(DragonOdds::solve(matchup)),
            Setup::Tactics(matchup) => Self::Tactics(FightOdds::solve(tactics::encounter(matchup))),
        }
    }

    /// The chance with best play before anything is rolled.
    pub fn start(&self) -> Chance {
        match self {
            Self::Monsters { odds, draft } => odds.start(*draft).win(),
            Self::Dragon(odds) => odds.start(),
            Self::Tactics(odds) => odds.start(),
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
            (Self::Monsters { .. } | Self::Dragon(_) | Self::Tactics(_), _) => {
                unreachable!("{WRONG_GAME}")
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
            (Self::Tactics(_), _) => unreachable!("{WRONG_GAME}"),
        }
    }

    /// In Elemental Monsters, how many fights best play wins once `action` is chosen.
    pub(super) fn outlook(&self, game: &Game, action: Action) -> Option<Outlook> {
        let Self::Monsters { odds, .. } = self else { return None };
        match game {
            Game::Draft(draft) => {
                let champion = draft.candidate(action).ok()?;
                Some(odds.champion(champion.strength, champion.intelligence))
            }
            Game::Monsters(game) => {
                Some(odds.at(&Monsters { health: game.preview(action).ok()?.after, ..*game }))
            }
            Game::Dragon(_) | Game::Tactics(_) => None,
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

type Slot = Arc<OnceLock<Arc<Solver>>>;

/// How many solvers are kept. Those wanted longest ago are let go.
const KEPT: usize = 4;

/// Clones share what is solved.
#[derive(Clone, Default)]
pub struct Solvers(Arc<Mutex<VecDeque<(Setup, Slot)>>>);

impl Solvers {
    /// Solves `setup`, or waits for the thread that already is.
    pub fn solve(&self, setup: Setup) -> Arc<Solver> {
        Arc::clone(self.slot(setup).get_or_init(|| Arc::new(Solver::new(setup))))
    }

    /// Waits for the duel's solver. Nothing, at once, for a game that isn't over.
    pub fn review(&self, duel: &Duel) -> Option<Review> {
        duel.ending().and_then(|_| Review::of(duel, &self.solve(duel.setup())))
    }

    /// Never waits.
    pub fn solved(&self, setup: Setup) -> Option<Arc<Solver>> {
        self.slot(setup).get().cloned()
    }

    fn slot(&self, setup: Setup) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = slots.iter().position(|it| it.0 == setup).and_then(|index| slots.remove(index));
        let slot = kept.map(|it| it.1).unwrap_or_default();
        slots.truncate(KEPT - 1);
        slots.push_front((setup, Arc::clone(&slot)));
        slot
    }
}
