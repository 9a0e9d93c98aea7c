//! Turns a request from the command line into the first screen, by starting or loading a game.
//! A retry is a finished game that is played again from an earlier turn.

use std::ffi::OsStr;
use std::path::Path;

use jiff::civil::Date;

use super::request::{InteractiveRequest, RetryPoint};
use super::{Environment, Failure};
use crate::challenge::{BadCode, FoundCodes};
use crate::rules::SeededGame;
use crate::rules::daily::DailyGame;
use crate::session::{AcceptedCode, FirstScreen, Services, Session};
use crate::store::{GameId, Record, StoreError, UnfinishedGames, read_record};
use crate::text::Lang;

/// Returns what the front end is to show first. Any warnings are added to `environment`.
pub fn open(
    request: InteractiveRequest,
    services: &Services,
    environment: &mut Environment,
) -> Result<FirstScreen, Failure> {
    let lang = environment.locale.lang;
    Ok(match request {
        InteractiveRequest::Menu => FirstScreen::Menu,
        InteractiveRequest::Play { game_request, seed } => {
            FirstScreen::Play(services.start_requested_game(game_request, seed))
        }
        InteractiveRequest::Resume(Some(id)) => FirstScreen::Play(services.open_game(id)?),
        InteractiveRequest::Resume(None) => {
            FirstScreen::Play(resume_latest(services, environment)?)
        }
        InteractiveRequest::Daily { game, date } => {
            FirstScreen::Play(open_daily(game, date, services, lang)?)
        }
        InteractiveRequest::Puzzles(filter) => FirstScreen::Puzzles(filter),
        InteractiveRequest::Replay { id_or_file } => {
            FirstScreen::Replay(load_record(&id_or_file, services)?)
        }
        InteractiveRequest::Retry { id_or_file, from } => {
            FirstScreen::Play(start_retry(&id_or_file, from, services, lang)?)
        }
        InteractiveRequest::Accept(text) => accept_challenge(&text, services, lang)?,
    })
}

/// Reads the stored game with this id or, failing that, the file with this name.
pub fn load_record(id_or_file: &OsStr, services: &Services) -> Result<Record, StoreError> {
    let path = Path::new(id_or_file);
    match services.load_record(&GameId::from_name(id_or_file)) {
        Err(StoreError::NoSuchGame(_)) if path.exists() => read_record(path),
        result => result,
    }
}

/// Resumes the latest unfinished game that isn't a retry. If there is none, a damaged game is
/// reported as an error. If no game is damaged either, the latest retry is resumed.
fn resume_latest(services: &Services, environment: &mut Environment) -> Result<Session, Failure> {
    let lang = environment.locale.lang;
    let UnfinishedGames { latest: latest_non_retry, latest_retry, mut damaged_file_errors } =
        services.unfinished_games();
    let entry = if let Some(entry) = latest_non_retry {
        entry
    } else if let Some(error) = damaged_file_errors.pop() {
        return Err(Failure::Store(error));
    } else if let Some(entry) = latest_retry {
        entry
    } else {
        return Err(Failure::Refused(lang.nothing_to_resume()));
    };
    for error in &damaged_file_errors {
        environment.warnings.push(lang.say(error));
    }
    Ok(services.open_game(entry.id)?)
}

fn open_daily(
    game: DailyGame,
    date: Option<Date>,
    services: &Services,
    lang: Lang,
) -> Result<Session, Failure> {
    let today = services.today();
    let date = date.unwrap_or(today);
    if date > today {
        return Err(Failure::Usage(lang.date_is_in_the_future(today)));
    }
    Ok(services.open_daily(game, date)?)
}

fn accept_challenge(text: &str, services: &Services, lang: Lang) -> Result<FirstScreen, Failure> {
    let refuse = |error: BadCode| Failure::Refused(lang.say(error));
    let challenge_codes: FoundCodes = text.parse().map_err(refuse)?;
    match services.accept_challenge(&challenge_codes) {
        Ok(AcceptedCode::Play(session)) => Ok(FirstScreen::Play(session)),
        // The player has already played these dice, so that game is compared with the friend's.
        Ok(AcceptedCode::Compare(games)) => Ok(FirstScreen::Compare(games)),
        Err(reason) => Err(Failure::Refused(lang.say(&reason))),
    }
}

fn start_retry(
    id_or_file: &OsStr,
    from: RetryPoint,
    services: &Services,
    lang: Lang,
) -> Result<Session, Failure> {
    let record = load_record(id_or_file, services)?;
    let rewound_game = rewind(&record.seeded_game, from, lang)?;
    // In a joust between two people, the retry keeps the score of the games won so far.
    let match_score = record.match_score_with_this_game();
    let session = services.start_retry(rewound_game, match_score);
    // The retry is saved before its first action, because `--json` prints the game's id at once.
    session.save();
    Ok(session)
}

fn rewind(seeded_game: &SeededGame, point: RetryPoint, lang: Lang) -> Result<SeededGame, Failure> {
    let Some(ending) = seeded_game.ending() else {
        return Err(Failure::Refused(lang.only_finished_games_can_be_retried()));
    };
    match point {
        RetryPoint::Turn(turn) => {
            let last_turn = ending.turns;
            if turn > last_turn {
                return Err(Failure::Usage(lang.no_such_turn(last_turn)));
            }
            Ok(seeded_game.at_turn(turn))
        }
        RetryPoint::Stage(stage) => {
            // Only a quest has stages.
            let Some(last_stage) = ending.stage else {
                let kind = seeded_game.setup().kind();
                return Err(Failure::Usage(lang.option_is_not_for_this_game("stage", kind)));
            };
            if stage > last_stage {
                return Err(Failure::Usage(lang.no_such_stage(last_stage)));
            }
            Ok(seeded_game.at_stage(stage))
        }
    }
}
