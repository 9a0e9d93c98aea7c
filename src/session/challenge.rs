//! Gives codes to friends and accepts theirs.
//!
//! Two friends must see the same pair of games. So on any dice, one game stands for the player: the
//! first finished that is still stored. Its code is the one sent, and it is the one compared.

use std::iter;

use jiff::civil::Date;
use strum::VariantArray;

use super::{Services, Session};
use crate::challenge::{BadCode, Code, FoundCodes, Help, NoCode};
use crate::coach::{ComparedPlayer, Review};
use crate::rules::SeededGame;
use crate::rules::daily::DailyGame;
use crate::store::{GameId, History, HistoryEntry, Record, SeedOrigin, StoreError};

/// A code is checked against the dailies of so many days to come, which make a century.
const DAYS_AHEAD: usize = 36_525;

/// Where a code leads.
pub enum AcceptedCode {
    Play(Session),
    Compare(TwoGames),
}

/// Why a good code is not played now.
#[derive(Debug)]
pub enum DeclineReason {
    Store(StoreError),
    /// The only good code is the player's own, and the friend's is damaged.
    FriendsCode(BadCode),
    /// It has the dice of the daily of this date, which is still to come.
    DailyToCome(Date),
    /// It has the dice of a daily that can still count, and can't be played as that daily.
    DailyFirst(DailyGame, Date),
}

impl From<StoreError> for DeclineReason {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// The code that challenges a friend on a game's dice.
#[derive(Clone, Debug)]
pub struct CodeToSend {
    pub code: Code,
    /// An earlier game on the same dice, if the code is that game's.
    pub first_game: Option<GameId>,
}

/// The player's finished game, and a friend's on the same dice.
#[derive(Clone, Debug)]
pub struct TwoGames {
    pub yours: Record,
    pub theirs: Box<Code>,
}

impl TwoGames {
    /// Returns `None` unless the game answers a challenge and is over.
    pub fn of(record: &Record) -> Option<Self> {
        record.seeded_game.ending()?;
        Some(Self { theirs: record.friend_code.clone()?, yours: record.clone() })
    }

    pub fn seeded_game(&self, player: ComparedPlayer) -> &SeededGame {
        match player {
            ComparedPlayer::You => &self.yours.seeded_game,
            ComparedPlayer::Them => self.theirs.seeded_game(),
        }
    }

    pub fn record(&self, player: ComparedPlayer) -> Record {
        match player {
            ComparedPlayer::You => self.yours.clone(),
            ComparedPlayer::Them => {
                Record::new(self.theirs.seeded_game().clone(), SeedOrigin::Practice)
            }
        }
    }

    pub fn help(&self, player: ComparedPlayer) -> Help {
        match player {
            ComparedPlayer::You => self.yours.help(),
            ComparedPlayer::Them => self.theirs.help(),
        }
    }

    /// Reviews one of the games in brief, and waits for the solver.
    pub fn review(&self, player: ComparedPlayer, services: &Services) -> Review {
        Review::in_brief(self.seeded_game(player), services.solvers()).expect("both games are over")
    }
}

impl Services {
    /// The code to send for a game that was played here. It reads the history.
    pub fn code_to_send(&self, record: &Record) -> Result<CodeToSend, NoCode> {
        code_to_send(record, &self.stored_games())
    }

    /// Like [`Library::code_to_send`], but a game from elsewhere gives its own code.
    pub fn code_of_stored_or_foreign(&self, record: &Record) -> Result<CodeToSend, NoCode> {
        let history = self.stored_games();
        if history.entry_of(record).is_none() {
            return Ok(CodeToSend { code: record.code()?, first_game: None });
        }
        code_to_send(record, &history)
    }

    /// Puts the player's first game on the dice in place of a later one. It reads the history.
    pub fn with_first_game(&self, games: TwoGames) -> TwoGames {
        match earlier_game(&games.yours, &self.stored_games()) {
            Some((_, first)) => TwoGames { yours: first, ..games },
            None => games,
        }
    }

    /// Whether each of these is the code of a game stored here. It reads the history.
    pub fn are_all_own(&self, codes: &FoundCodes) -> bool {
        let history = self.stored_games();
        codes.all().iter().all(|code| is_own(code, &history))
    }

    /// Takes up a friend's challenge, so that its dice are played only once. It reads the history,
    /// and for today's daily quest it may fit the dragon.
    pub fn accept(&self, codes: &FoundCodes) -> Result<AcceptedCode, DeclineReason> {
        let history = self.stored_games();
        // A reply often quotes the player's own code.
        let friends = codes.all().iter().find(|code| !is_own(code, &history));
        let code = match (friends, codes.damage) {
            (Some(code), _) => code.clone(),
            (None, Some(damage)) => return Err(DeclineReason::FriendsCode(damage)),
            // A friend who made the same choices has the same code.
            (None, None) => codes.first().clone(),
        };
        if let Some(first) = first_finished(code.seeded_game(), &history) {
            return Ok(AcceptedCode::Compare(TwoGames {
                yours: first.read()?,
                theirs: code.into(),
            }));
        }

        let setup = code.seeded_game().setup();
        let seed = code.seeded_game().seed();
        let mut games = history.entries;
        games.retain(|game| game.seed == seed && !game.retry);
        let mut session = match self.daily_at_stake(seed, &games) {
            Some((_, date)) if date > self.today() => return Err(DeclineReason::DailyToCome(date)),
            Some((daily, date)) => {
                if date < self.today() || self.daily_duel(daily, date).setup() != setup {
                    return Err(DeclineReason::DailyFirst(daily, date));
                }
                self.daily_game(daily, date)?
            }
            None => match games.iter().rfind(|game| game.setup == setup && game.answers_a_friend) {
                Some(begun) => self.open(begun.id.clone())?,
                None => {
                    self.create(Record::new(code.seeded_game().rewound(0), SeedOrigin::Practice))
                }
            },
        };
        session.record.friend_code = Some(code.into());
        session.prepare_remark();
        session.save();
        Ok(AcceptedCode::Play(session))
    }

    /// Finds a daily with this seed that can still count: today's, one to come, or one that was
    /// begun in time. `games` are those that were played on the seed.
    fn daily_at_stake(&self, seed: u64, games: &[HistoryEntry]) -> Option<(DailyGame, Date)> {
        let dailies = || games.iter().filter_map(|game| Some((game.origin.daily()?, game.ending)));
        if dailies().any(|(_, ending)| ending.is_some()) {
            return None;
        }
        let begun = dailies().map(|(date, _)| date).filter(|&date| !self.clock.is_late_for(date));
        let coming = iter::successors(Some(self.today()), |date| date.tomorrow().ok());
        begun.chain(coming.take(DAYS_AHEAD)).find_map(|date| {
            let has_the_seed = |daily: &&DailyGame| {
                let (_, drawn) = daily.draw(date.year(), date.month(), date.day());
                drawn == seed
            };
            Some((*DailyGame::VARIANTS.iter().find(has_the_seed)?, date))
        })
    }
}

fn code_to_send(record: &Record, history: &History) -> Result<CodeToSend, NoCode> {
    if record.seeded_game.ending().is_some()
        && let Some((id, first)) = earlier_game(record, history)
    {
        return Ok(CodeToSend { code: first.code()?, first_game: Some(id) });
    }
    Ok(CodeToSend { code: record.code()?, first_game: None })
}

/// The first game finished on the dice of `record`, unless that is `record` itself.
fn earlier_game(record: &Record, history: &History) -> Option<(GameId, Record)> {
    let first = first_finished(&record.seeded_game, history)?;
    if first.is_of(record) {
        return None;
    }
    Some((first.id.clone(), first.read().ok()?))
}

fn first_finished<'a>(seeded_game: &SeededGame, history: &'a History) -> Option<&'a HistoryEntry> {
    history.entries.iter().rfind(|game| game.is_finished_on_the_dice_of(seeded_game))
}

fn is_own(code: &Code, history: &History) -> bool {
    for game in &history.entries {
        if game.is_finished_on_the_dice_of(code.seeded_game())
            && game.read().is_ok_and(|record| record.seeded_game == *code.seeded_game())
        {
            return true;
        }
    }
    false
}
