//! Counts the wins and the winning streaks in the player's past games.
//!
//! A game is "coached" if the player asked for advice, and "practice" if the player could have known
//! the dice. Any other game is "unaided". Each of the three sorts has its own total.

use strum::VariantArray;

use crate::rules::joust::{Rival, Seats};
use crate::rules::{Difficulty, Ending, GameKind, Setup};
use crate::store::{History, HistoryEntry, SeedOrigin};

/// A number of wins out of a number of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinRecord {
    pub wins: u32,
    pub games: u32,
}

impl WinRecord {
    fn add(&mut self, ending: Ending) {
        self.games += 1;
        if ending.won {
            self.wins += 1;
        }
    }
}

/// A group of setups whose results are added together, within one kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupGroup {
    All,
    /// The quests that are played at a rank, instead of at a difficulty.
    Ranked,
    AtDifficulty(Difficulty),
    /// The jousts against one of the computer's players.
    Against(Rival),
}

impl SetupGroup {
    /// The groups that a kind of game is divided into.
    fn groups_for(kind: GameKind) -> Vec<Self> {
        let difficulties = Difficulty::VARIANTS.iter().copied().map(Self::AtDifficulty);
        match kind {
            GameKind::Monsters => vec![Self::All],
            GameKind::Dragon | GameKind::Tactics => difficulties.collect(),
            GameKind::Quest => {
                let mut groups = vec![Self::Ranked];
                groups.extend(difficulties);
                groups
            }
            GameKind::Joust => Rival::VARIANTS.iter().copied().map(Self::Against).collect(),
        }
    }

    fn of(setup: Setup) -> Self {
        if let Some(rival) = setup.seats().and_then(Seats::rival) {
            Self::Against(rival)
        } else if setup.rank().is_some() {
            Self::Ranked
        } else if let Some(difficulty) = setup.difficulty() {
            Self::AtDifficulty(difficulty)
        } else {
            Self::All
        }
    }

    fn contains(self, setup: Setup) -> bool {
        self == Self::All || self == Self::of(setup)
    }
}

/// The player's results in one group of setups. Daily challenges are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GroupResults {
    pub kind: GameKind,
    pub group: SetupGroup,
    /// The total of the unaided games.
    pub unaided_total: WinRecord,
    /// The current number of wins in a row. Only an unaided win adds to it.
    pub streak: u32,
    pub best_streak: u32,
    /// How many games were left after at least one turn, not counting practice. This is shown beside
    /// the streak, because a player can protect a streak by leaving a game that is going badly.
    pub unfinished_count: u32,
    pub coached: WinRecord,
    pub practice: WinRecord,
}

impl GroupResults {
    fn empty(kind: GameKind, group: SetupGroup) -> Self {
        Self {
            kind,
            group,
            unaided_total: WinRecord::default(),
            streak: 0,
            best_streak: 0,
            unfinished_count: 0,
            coached: WinRecord::default(),
            practice: WinRecord::default(),
        }
    }

    /// Games must be added oldest first, for the sake of the streaks.
    fn add_game(&mut self, entry: &HistoryEntry) {
        let has_random_seed = entry.origin == SeedOrigin::Random;
        let Some(ending) = entry.ending else {
            if has_random_seed && !entry.was_left_before_first_turn() {
                self.unfinished_count += 1;
            }
            return;
        };
        if is_unaided(entry) {
            self.unaided_total.add(ending);
        } else if entry.coached {
            self.coached.add(ending);
        } else {
            self.practice.add(ending);
        }

        if ending.won && is_unaided(entry) {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        }
        // Even a coached defeat ends the streak. Otherwise a player who was about to lose could save
        // the streak by asking for advice.
        if !ending.won && has_random_seed {
            self.streak = 0;
        }
    }
}

/// Works out the player's figures from their history.
pub struct Statistics<'a> {
    /// The games, newest first.
    entries: &'a [HistoryEntry],
}

impl<'a> Statistics<'a> {
    pub fn of(history: &'a History) -> Self {
        Self { entries: &history.entries }
    }

    /// Returns the results in every group of every kind of game.
    pub fn results_of_all_groups(&self) -> Vec<GroupResults> {
        let mut all_results = Vec::new();
        for &kind in GameKind::VARIANTS {
            for group in SetupGroup::groups_for(kind) {
                all_results.push(self.results_of_group(kind, group));
            }
        }
        all_results
    }

    pub fn results_of_group(&self, kind: GameKind, group: SetupGroup) -> GroupResults {
        let mut results = GroupResults::empty(kind, group);
        for entry in self.games_oldest_first(kind) {
            if entry.origin.daily_date().is_none() && group.contains(entry.setup) {
                results.add_game(entry);
            }
        }
        results
    }

    /// Jousts between two people are left out, since nothing tells which side the player took.
    pub(super) fn games_oldest_first(&self, kind: GameKind) -> impl Iterator<Item = &HistoryEntry> {
        let oldest_first = self.entries.iter().rev();
        let games_of_kind = oldest_first.filter(move |entry| entry.setup.kind() == kind);
        games_of_kind.filter(|entry| !entry.setup.is_between_two_people())
    }
}

pub(super) fn is_unaided(entry: &HistoryEntry) -> bool {
    !entry.coached && entry.origin != SeedOrigin::Practice
}
