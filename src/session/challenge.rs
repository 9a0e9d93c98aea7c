//! Gives challenge codes to friends, and accepts theirs.
//!
//! Two games have "the same dice" if they have the same setup and seed. If the player has finished
//! several games on the same dice, only the first counts. That game is the one that is sent to the
//! friend, and the one that is compared with the friend's game.

use std::iter;

use jiff::civil::Date;
use strum::VariantArray;

use super::{Services, Session, TwoGames};
use crate::challenge::{BadCode, Code, FoundCodes, NoCodeReason};
use crate::rules::SeededGame;
use crate::rules::daily::DailyGame;
use crate::store::{GameId, History, HistoryEntry, Record, SeedOrigin, StoreError};

/// A code must not reveal the dice of a future daily challenge. A century of dailies is checked.
const FUTURE_DAYS_SEARCHED: usize = 36_525;

/// What accepting a friend's code leads to.
pub enum AcceptedCode {
    Play(Session),
    /// The player has already finished a game on the same dice.
    Compare(TwoGames),
}

/// Why a valid code is not played now.
#[derive(Debug)]
pub enum DeclineReason {
    StoreFailed(StoreError),
    /// The pasted message has a damaged code, and every valid code in it is the player's own.
    FriendsCodeDamaged(BadCode),
    /// The code would reveal the dice of the daily on this future date.
    RevealsFutureDaily(Date),
    /// The code would reveal the dice of this daily, which the player must finish first.
    RevealsUnfinishedDaily(DailyGame, Date),
}

impl From<StoreError> for DeclineReason {
    fn from(error: StoreError) -> Self {
        Self::StoreFailed(error)
    }
}

/// The code that challenges a friend to play a game's dice.
#[derive(Clone, Debug)]
pub struct CodeToSend {
    pub code: Code,
    /// Set if `code` comes from an earlier game on the same dice, instead of the game asked for.
    pub earlier_game_id: Option<GameId>,
}

impl Services {
    /// The code to send for one of the player's games. `NoCodeReason` says why the game has no code.
    pub fn code_to_send(&self, record: &Record) -> Result<CodeToSend, NoCodeReason> {
        code_of_first_game(record, &self.history_without_grading())
    }

    /// Like [`Self::code_to_send`], except that `record` may be somebody else's game. Such a game is
    /// never replaced by one of the player's earlier games.
    pub fn code_to_send_for_anyones_game(
        &self,
        record: &Record,
    ) -> Result<CodeToSend, NoCodeReason> {
        let history = self.history_without_grading();
        let is_players_game = history.entry_of(record).is_some();
        if !is_players_game {
            return Ok(CodeToSend { code: record.challenge_code()?, earlier_game_id: None });
        }
        code_of_first_game(record, &history)
    }

    /// Replaces `games.own_record` by the first game on the same dice.
    pub fn with_first_game_on_same_dice(&self, games: TwoGames) -> TwoGames {
        match earlier_game_on_same_dice(&games.own_record, &self.history_without_grading()) {
            Some((_id, earlier_record)) => TwoGames { own_record: earlier_record, ..games },
            None => games,
        }
    }

    /// Whether every code comes from one of the player's own games.
    pub fn are_all_own_codes(&self, codes: &FoundCodes) -> bool {
        let history = self.history_without_grading();
        codes.all().iter().all(|code| is_own_code(code, &history))
    }

    /// Accepts a friend's challenge, but never lets the player play the same dice twice. This is
    /// slow if the code is for today's daily quest, because that quest takes time to set up.
    pub fn accept_challenge(&self, codes: &FoundCodes) -> Result<AcceptedCode, DeclineReason> {
        let history = self.history_without_grading();
        let code = Box::new(pick_friends_code(codes, &history)?.clone());
        if let Some(finished_game) = first_finished_on_same_dice(code.seeded_game(), &history) {
            return Ok(AcceptedCode::Compare(TwoGames {
                own_record: finished_game.read_record()?,
                friend_code: code,
            }));
        }
        let mut session = self.session_for_challenge(code.seeded_game(), history)?;
        session.record.friend_code = Some(code);
        session.prepare_game_status_notice();
        session.save();
        Ok(AcceptedCode::Play(session))
    }

    /// Opens the player's game on the friend's dice. In order of preference, that is today's daily,
    /// a game already begun from a friend's code, or a new game.
    fn session_for_challenge(
        &self,
        friends_game: &SeededGame,
        history: History,
    ) -> Result<Session, DeclineReason> {
        let setup = friends_game.setup();
        let seed = friends_game.seed();
        let mut own_games_on_seed = history.entries;
        own_games_on_seed.retain(|game| game.seed == seed && !game.is_retry);

        if let Some((daily, date)) = self.unfinished_daily_with_seed(seed, &own_games_on_seed) {
            if date > self.today() {
                return Err(DeclineReason::RevealsFutureDaily(date));
            }
            let is_todays_daily =
                date == self.today() && self.new_daily_game(daily, date).setup() == setup;
            if is_todays_daily {
                return Ok(self.open_daily(daily, date)?);
            }
            // The daily is from an earlier day, or the friend used its seed with another setup.
            return Err(DeclineReason::RevealsUnfinishedDaily(daily, date));
        }
        let mut oldest_first = own_games_on_seed.iter().rev();
        let begun_game = oldest_first.find(|game| game.setup == setup && game.is_from_friends_code);
        if let Some(entry) = begun_game {
            return Ok(self.open_game(entry.id.clone())?);
        }
        let unplayed_game = friends_game.rewound_to(0);
        Ok(self.session_with_new_id(Record::new(unplayed_game, SeedOrigin::Practice)))
    }

    /// Finds a daily with this seed that the player can still finish in time. That may be today's
    /// daily, a future daily, or a recent daily that the player has begun.
    fn unfinished_daily_with_seed(
        &self,
        seed: u64,
        own_games_on_seed: &[HistoryEntry],
    ) -> Option<(DailyGame, Date)> {
        let mut begun_dates = Vec::new();
        for game in own_games_on_seed {
            let Some(date) = game.origin.daily_date() else { continue };
            if game.ending.is_some() {
                // The player has finished this daily, so its dice are no secret.
                return None;
            }
            if !self.clock.is_too_late_for_daily(date) {
                begun_dates.push(date);
            }
        }
        let dates_from_today = iter::successors(Some(self.today()), |date| date.tomorrow().ok());
        let dates_to_search =
            begun_dates.into_iter().chain(dates_from_today.take(FUTURE_DAYS_SEARCHED));
        for date in dates_to_search {
            for &daily in DailyGame::VARIANTS {
                let (_class, daily_seed) =
                    daily.class_and_seed(date.year(), date.month(), date.day());
                if daily_seed == seed {
                    return Some((daily, date));
                }
            }
        }
        None
    }
}

/// Picks the friend's code from a pasted message, which often quotes the player's own code too.
fn pick_friends_code<'a>(
    codes: &'a FoundCodes,
    history: &History,
) -> Result<&'a Code, DeclineReason> {
    if let Some(code) = codes.all().iter().find(|code| !is_own_code(code, history)) {
        return Ok(code);
    }
    if let Some(fault) = codes.fault_in_damaged_code {
        return Err(DeclineReason::FriendsCodeDamaged(fault));
    }
    // Every code looks like the player's own. But a friend who made the same choices gets the same
    // code, so the first code is taken to be the friend's.
    Ok(codes.first())
}

/// The code of the first game finished on the dice of `record`, which may be `record` itself.
fn code_of_first_game(record: &Record, history: &History) -> Result<CodeToSend, NoCodeReason> {
    let is_finished = record.seeded_game.ending().is_some();
    if is_finished && let Some((id, earlier_record)) = earlier_game_on_same_dice(record, history) {
        return Ok(CodeToSend {
            code: earlier_record.challenge_code()?,
            earlier_game_id: Some(id),
        });
    }
    Ok(CodeToSend { code: record.challenge_code()?, earlier_game_id: None })
}

/// The first game finished on the dice of `record`, unless that is `record` itself.
fn earlier_game_on_same_dice(record: &Record, history: &History) -> Option<(GameId, Record)> {
    let first = first_finished_on_same_dice(&record.seeded_game, history)?;
    if first.is_entry_of(record) {
        return None;
    }
    let first_record = first.read_record().ok()?;
    Some((first.id.clone(), first_record))
}

fn first_finished_on_same_dice<'a>(
    seeded_game: &SeededGame,
    history: &'a History,
) -> Option<&'a HistoryEntry> {
    let mut oldest_first = history.entries.iter().rev();
    oldest_first.find(|game| game.is_finished_with_same_dice_as(seeded_game))
}

fn is_own_code(code: &Code, history: &History) -> bool {
    for game in &history.entries {
        if game.is_finished_with_same_dice_as(code.seeded_game())
            && game.read_record().is_ok_and(|record| record.seeded_game == *code.seeded_game())
        {
            return true;
        }
    }
    false
}
