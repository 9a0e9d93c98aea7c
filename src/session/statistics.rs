//! Wins, streaks and the trends of mistakes and habits, counted over the history.

use strum::VariantArray;

use crate::coach::Habit;
use crate::odds::Points;
use crate::rules::joust::{Rival, Seats};
use crate::rules::monsters::FIGHTS;
use crate::rules::quest::LAIR;
use crate::rules::{Difficulty, Ending, Kind, Setup};
use crate::store::{Entry, History, Origin};

/// A trend compares at most this many games with as many before them.
const TREND_GAMES: usize = 10;

/// A number of wins out of a number of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub games: u32,
}

/// Which of a game's setups are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    All,
    Ranked,
    At(Difficulty),
    Against(Rival),
}

impl Group {
    fn all(kind: Kind) -> Vec<Self> {
        let difficulties = Difficulty::VARIANTS.iter().copied().map(Self::At);
        match kind {
            Kind::Monsters => vec![Self::All],
            Kind::Dragon | Kind::Tactics => difficulties.collect(),
            Kind::Quest => [Self::Ranked].into_iter().chain(difficulties).collect(),
            Kind::Joust => Rival::VARIANTS.iter().copied().map(Self::Against).collect(),
        }
    }

    fn of(setup: Setup) -> Self {
        let rival = setup.seats().and_then(Seats::rival).map(Self::Against);
        let ranked = setup.rank().map(|_| Self::Ranked);
        rival.or(ranked).or(setup.difficulty().map(Self::At)).unwrap_or(Self::All)
    }
}

/// The player's results in one group of a game. Daily challenges have their calendar instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub kind: Kind,
    pub group: Group,
    /// Games that are neither coached nor practice. Only they lengthen a streak.
    pub counted: Score,
    pub streak: u32,
    pub best_streak: u32,
    /// Games begun on fresh dice and left unfinished. They don't break a streak, so they show beside it.
    pub unfinished: u32,
    pub coached: Score,
    pub practice: Score,
}

/// The mean of the points lost in the latest `games`, and their mean in as many before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub games: usize,
    pub recent: Points,
    pub before: Option<Points>,
}

impl Trend {
    fn of(losses: &[Points]) -> Option<Self> {
        let games = (losses.len() / 2).clamp(1, TREND_GAMES);
        let mean =
            |it: &[Points]| (it.iter().copied().map(f64::from).sum::<f64>() / games as f64).into();
        let mut means = losses.rchunks_exact(games).map(mean);
        Some(Self { games, recent: means.next()?, before: means.next() })
    }
}

/// How far a game of several fights went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    FightsWon(u8),
    FellAt { stage: u8 },
    QuestWon,
}

impl Reach {
    fn all(kind: Kind) -> Vec<Self> {
        match kind {
            Kind::Monsters => (0..=FIGHTS).map(Self::FightsWon).collect(),
            Kind::Quest => {
                (1..=LAIR).map(|stage| Self::FellAt { stage }).chain([Self::QuestWon]).collect()
            }
            Kind::Dragon | Kind::Tactics | Kind::Joust => Vec::new(),
        }
    }

    fn of(ending: Ending) -> Option<Self> {
        let quest = |stage| if ending.won { Self::QuestWon } else { Self::FellAt { stage } };
        ending.fights_won.map(Self::FightsWon).or(ending.stage.map(quest))
    }
}

/// What the games of a history add up to.
pub struct Statistics<'a> {
    /// The games, newest first.
    entries: &'a [Entry],
}

impl<'a> Statistics<'a> {
    pub fn of(history: &'a History) -> Self {
        Self { entries: &history.entries }
    }
    pub fn standings(&self) -> Vec<Standing> {
        let rows =
            |&kind: &Kind| Group::all(kind).into_iter().map(move |it| self.standing(kind, it));
        Kind::VARIANTS.iter().flat_map(rows).collect()
    }

    pub fn standing(&self, kind: Kind, group: Group) -> Standing {
        let [mut counted, mut coached, mut practice] = [Score::default(); 3];
        let (mut streak, mut best_streak, mut unfinished) = (0, 0, 0);
        let is_ours = |it: &&Entry| it.origin.daily().is_none() && Group::of(it.setup) == group;
        for entry in self.oldest_first(kind).filter(is_ours) {
            let Some(ending) = entry.ending else {
                unfinished += u32::from(entry.origin == Origin::Fresh && !entry.is_unplayed());
                continue;
            };
            // Asking the coach must not take a coming defeat out of the streak.
            if !ending.won && entry.origin == Origin::Fresh {
                streak = 0;
            }
            let score = if counts(entry) {
                streak += u32::from(ending.won);
                best_streak = streak.max(best_streak);
                &mut counted
            } else if entry.coached {
                &mut coached
            } else {
                &mut practice
            };
            score.games += 1;
            score.wins += u32::from(ending.won);
        }
        Standing { kind, group, counted, streak, best_streak, unfinished, coached, practice }
    }

    /// Returns the points that each counted game lost to mistakes, oldest first.
    pub fn mistakes(&self, kind: Kind) -> Vec<Points> {
        self.counted(kind).filter_map(Entry::own_mistakes).collect()
    }

    pub fn mistakes_trend(&self, kind: Kind) -> Option<Trend> {
        Trend::of(&self.mistakes(kind))
    }

    /// Returns the habit that has cost most lately. Practice shows habits as well as any game, but
    /// retries and coached games don't.
    pub fn costliest_habit(&self, kind: Kind) -> Option<(Habit, Trend)> {
        let has_habits = |it: &&Entry| it.mistakes == Some(Points::ZERO) || !it.habits.is_empty();
        let games =
            self.oldest_first(kind).filter(|it| !it.coached && !it.retry).filter(has_habits);
        let games: Vec<_> = games.collect();
        let trend = |&habit: &Habit| {
            let lost = games.iter().map(|it| it.habits.get(&habit).copied().unwrap_or_default());
            Some((habit, Trend::of(&lost.collect::<Vec<_>>())?))
        };
        let trends = Habit::VARIANTS.iter().filter_map(trend);
        trends
            .filter(|(_, trend)| trend.recent > Points::ZERO)
            .max_by_key(|(_, trend)| trend.recent)
    }

    /// Returns, for each point that a game can end at, how many counted games ended there.
    pub fn reaches(&self, kind: Kind) -> Vec<(Reach, usize)> {
        let reached = || self.counted(kind).filter_map(|it| Reach::of(it.ending?));
        let count = |reach| reached().filter(|&it| it == reach).count();
        Reach::all(kind).into_iter().map(|reach| (reach, count(reach))).collect()
    }

    /// Returns the games that every chart and trend is drawn from, dailies included.
    fn counted(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.oldest_first(kind).filter(|entry| counts(entry))
    }

    /// A joust between two people is left out, since either may have been the player.
    fn oldest_first(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .rev()
            .filter(move |it| it.setup.kind() == kind && !it.setup.is_between_two_people())
    }
}

fn counts(entry: &Entry) -> bool {
    !entry.coached && entry.origin != Origin::Practice
}
