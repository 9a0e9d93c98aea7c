//! What the arguments ask for, checked and typed. An `Err` here is a usage message.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::parser::ValueSource;
use clap::{ArgMatches, ValueEnum};
use clap_complete::Shell;
use jiff::civil::Date;
use strum::VariantArray;

use super::definition::{DEFAULT_GAMES, HP, identifiers, placeholder, shells};
use crate::odds::SimulationPolicy;
use crate::rules::daily::DailyGame;
use crate::rules::joust::{Role, Seats};
use crate::rules::monsters::ATTRIBUTE;
use crate::rules::quest::{LAIR, Rank};
use crate::rules::{BySide, GameKind, Matchup, Setup};
use crate::session::{GameRequest, PuzzleFilter, PuzzleKinds};
use crate::store::{GameId, Settings};
use crate::text::{Lang, Untrusted, Word, parse, parse_rank};

/// What the command line asks for.
pub enum Request {
    Game(InteractiveRequest),
    Report(Report),
}

/// The requests that print and exit.
pub enum Report {
    History,
    Ranks,
    Review(OsString),
    Challenge(OsString),
    Odds(GameRequest, Option<u64>, Option<StartingPoint>),
    Simulate(Simulation),
    Completions(Shell),
    Manual,
}

/// The arguments of `joute simulate`.
pub struct Simulation {
    pub game_request: GameRequest,
    pub games: u64,
    pub policy: SimulationPolicy,
    pub seed: Option<u64>,
}

/// The position that `joute odds` starts from, in place of a random one.
#[derive(Clone, Copy)]
pub enum StartingPoint {
    Hp(BySide<u16>),
    Champion { strength: u16, intelligence: u16 },
}

/// The requests that open a front end.
pub enum InteractiveRequest {
    Menu,
    Play {
        game_request: GameRequest,
        seed: Option<u64>,
    },
    Resume(Option<GameId>),
    Daily(DailyGame, Option<Date>),
    Puzzles(PuzzleFilter),
    Replay(OsString),
    Retry {
        record: OsString,
        from: RetryPoint,
    },
    /// A text that should hold a friend's code.
    Accept(String),
}

/// Where a retry starts.
#[derive(Clone, Copy)]
pub enum RetryPoint {
    Turn(u32),
    Stage(u8),
}

/// Which front end, or which kind of output, was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OutputFormat {
    /// The full screen on a terminal that can show it, and plain mode otherwise.
    Auto,
    Plain,
    Json,
}

/// Reads `--lang` and `--ascii` ahead of clap, whose help and complaints depend on them.
pub fn apply_locale_flags(arguments: &[OsString], settings: &mut Settings) {
    let words: Vec<_> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let asked = words.windows(2).rfind(|pair| pair[0] == "--lang").and_then(|pair| parse(pair[1]));
    settings.language = asked.or(settings.language);
    settings.ascii |= words.contains(&"--ascii");
}

pub fn read(
    matches: &ArgMatches,
    lang: Lang,
    settings: &mut Settings,
) -> Result<(Request, OutputFormat), String> {
    let (name, matches) = matches.subcommand().unwrap_or(("", matches));
    let given = Given { matches, lang };
    given.word::<Lang>("lang")?;
    settings.speed = given.word("speed")?.unwrap_or(settings.speed);
    let format = match (given.has("json"), given.has("plain")) {
        (true, _) => OutputFormat::Json,
        (false, true) => OutputFormat::Plain,
        (false, false) => OutputFormat::Auto,
    };
    let record = || given.raw("record").unwrap_or_default();
    let seed = || given.number("seed", 0..=u64::MAX);

    let request = match name {
        "play" => Request::Game(InteractiveRequest::Play {
            game_request: given.game_request()?,
            seed: seed()?,
        }),
        "resume" => Request::Game(InteractiveRequest::Resume(given.raw("id").map(GameId::typed))),
        "daily" => {
            let date = given.value("date", |word| word.parse().ok(), lang.a_date())?;
            Request::Game(InteractiveRequest::Daily(given.word("game")?.unwrap_or_default(), date))
        }
        "puzzle" => {
            let mix = match given.has("doors") {
                true => PuzzleKinds::Doors,
                // A script, or a seed, gets a door only by asking for it.
                false if format == OutputFormat::Json || given.has("seed") => PuzzleKinds::Fights,
                false => PuzzleKinds::Both,
            };
            Request::Game(InteractiveRequest::Puzzles(PuzzleFilter { mix, seed: seed()? }))
        }
        "replay" => Request::Game(InteractiveRequest::Replay(record())),
        "retry" => {
            let from = match (given.number("turn", 0..=u32::MAX)?, given.number("stage", 1..=LAIR)?)
            {
                (Some(_), Some(_)) => return Err(lang.conflicts("--turn", "--stage")),
                (None, Some(stage)) => RetryPoint::Stage(stage),
                (turn, None) => RetryPoint::Turn(turn.unwrap_or(1)),
            };
            Request::Game(InteractiveRequest::Retry { record: record(), from })
        }
        "challenge" => Request::Report(Report::Challenge(record())),
        "accept" => {
            let words = matches.get_many::<OsString>("code").into_iter().flatten();
            let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
            Request::Game(InteractiveRequest::Accept(words.join(" ")))
        }
        "ranks" => Request::Report(Report::Ranks),
        "review" => Request::Report(Report::Review(record())),
        "history" => Request::Report(Report::History),
        "odds" => {
            let (game_request, seed) = (given.game_request()?, given.seed_of_odds()?);
            if seed.is_some() && !game_request.kind().has_a_map() {
                return Err(lang.not_for_this_game("seed", game_request.kind()));
            }
            Request::Report(Report::Odds(game_request, seed, given.position()?))
        }
        "simulate" if given.setup()?.is_between_two_people() => {
            return Err(lang.simulation_needs_a_side());
        }
        "simulate" => Request::Report(Report::Simulate(Simulation {
            game_request: given.game_request()?,
            games: given.number("games", 1..=u64::MAX)?.unwrap_or(DEFAULT_GAMES),
            policy: given.policy()?,
            seed: given.seed_of_odds()?,
        })),
        "completions" => {
            let shell = |word: &str| <Shell as ValueEnum>::from_str(word, true).ok();
            let shell = given.value("shell", shell, lang.one_of(shells().join(", ")))?;
            Request::Report(Report::Completions(shell.ok_or_else(|| lang.wrong_usage())?))
        }
        "manual" => Request::Report(Report::Manual),
        _ => Request::Game(InteractiveRequest::Menu),
    };
    Ok((request, format))
}

fn options_of(kind: GameKind) -> &'static [&'static str] {
    match kind {
        GameKind::Monsters => &["draft", "strength", "intelligence"],
        GameKind::Dragon => &["difficulty", "class", "hero-hp", "dragon-hp"],
        GameKind::Tactics => &["difficulty", "class"],
        GameKind::Quest => &["difficulty", "class", "rank"],
        GameKind::Joust => &["class", "dragon", "side", "rival"],
    }
}

/// The arguments that clap matched, to be read with complaints in the player's language.
struct Given<'a> {
    matches: &'a ArgMatches,
    lang: Lang,
}

impl Given<'_> {
    fn has(&self, name: &str) -> bool {
        self.matches.ids().any(|id| id == name)
            && self.matches.value_source(name) == Some(ValueSource::CommandLine)
    }

    fn raw(&self, name: &str) -> Option<OsString> {
        self.has(name).then(|| self.matches.get_one(name).cloned())?
    }

    fn value<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
        expected: String,
    ) -> Result<Option<T>, String> {
        let Some(raw) = self.raw(name) else { return Ok(None) };
        let written = raw.to_string_lossy();
        let argument = match name {
            "game" => placeholder(&self.lang.game()),
            "shell" => placeholder(&self.lang.shell()),
            option => format!("--{option}"),
        };
        let complaint = || self.lang.invalid_value(Untrusted(&written), &argument, expected);
        read(written.trim()).map(Some).ok_or_else(complaint)
    }

    fn word<T: Word>(&self, name: &str) -> Result<Option<T>, String> {
        self.value(name, parse, self.lang.one_of(identifiers::<T>().join(", ")))
    }

    fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: Copy + FromStr + PartialOrd + Into<u64>,
    {
        let expected = self.lang.number_between((*range.start()).into(), (*range.end()).into());
        self.value(name, |word| word.parse().ok().filter(|number| range.contains(number)), expected)
    }

    fn game_request(&self) -> Result<GameRequest, String> {
        let (setup, expected) = (self.setup()?, self.lang.a_rank(Rank::LAST.number()));
        match self.value("rank", parse_rank, expected)?.zip(setup.class()) {
            Some(_) if self.has("difficulty") => Err(self.lang.conflicts("--rank", "--difficulty")),
            Some((rank, class)) => Ok(GameRequest::Ranked(class, rank)),
            None => Ok(GameRequest::Setup(setup)),
        }
    }

    fn setup(&self) -> Result<Setup, String> {
        let kind = self.word("game")?.ok_or_else(|| self.lang.wrong_usage())?;
        let mut all = GameKind::VARIANTS.iter().flat_map(|&kind| options_of(kind));
        if let Some(stray) = all.find(|name| self.has(name) && !options_of(kind).contains(name)) {
            return Err(self.lang.not_for_this_game(stray, kind));
        }
        let difficulty = self.word("difficulty")?.unwrap_or_default();
        let mut setup =
            Setup::new(kind, Matchup { difficulty, ..Matchup::default() }, self.has("draft"));
        if let Setup::Joust(joust_setup) = &mut setup {
            (joust_setup.pairing.dragon, joust_setup.seats) =
                (self.word("dragon")?.unwrap_or_default(), self.seats()?);
        }
        let offered: Vec<&str> = setup.with_each_class().map(|(class, _)| class.into()).collect();
        let expected = self.lang.one_of(offered.join(", "));
        match self.value("class", parse, expected.clone())? {
            Some(class) => {
                setup.with_class(class).ok_or_else(|| self.lang.needs_a_class(kind, expected))
            }
            None => Ok(setup),
        }
    }

    fn seats(&self) -> Result<Seats, String> {
        match (self.word("side")?.unwrap_or(Role::Hero), self.word("rival")?) {
            (Role::Both, Some(_)) => Err(self.lang.conflicts("--side both", "--rival")),
            (role, rival) => Ok(Seats::new(role, rival.unwrap_or_default())),
        }
    }

    fn policy(&self) -> Result<SimulationPolicy, String> {
        let policy: SimulationPolicy = self.word("policy")?.unwrap_or_default();
        if policy.can_play(self.setup()?.kind()) {
            Ok(policy)
        } else {
            Err(self.lang.apprentice_plays_two_games())
        }
    }

    fn seed_of_odds(&self) -> Result<Option<u64>, String> {
        match self.number("seed", 0..=u64::MAX)? {
            None if self.setup()?.kind().has_a_map() => Err(self.lang.quest_needs_a_seed()),
            seed => Ok(seed),
        }
    }

    fn position(&self) -> Result<Option<StartingPoint>, String> {
        let hp = self.pair(["hero-hp", "dragon-hp"], HP)?;
        let champion = self.pair(["strength", "intelligence"], ATTRIBUTE)?;
        if champion.is_some() && self.has("draft") {
            return Err(self.lang.conflicts("--draft", "--strength"));
        }
        let hp = hp.map(|[hero, foe]| StartingPoint::Hp(BySide { hero, foe }));
        Ok(hp.or(champion
            .map(|[strength, intelligence]| StartingPoint::Champion { strength, intelligence })))
    }

    /// Reads two options that must be given together or not at all.
    fn pair(
        &self,
        [a, b]: [&str; 2],
        range: RangeInclusive<u16>,
    ) -> Result<Option<[u16; 2]>, String> {
        match (self.number(a, range.clone())?, self.number(b, range)?) {
            (Some(a), Some(b)) => Ok(Some([a, b])),
            (None, None) => Ok(None),
            _ => Err(self.lang.go_together(a, b)),
        }
    }
}
