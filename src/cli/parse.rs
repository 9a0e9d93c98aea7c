//! Turns the arguments into a [`Request`], and checks that they make sense together.

use std::ffi::OsString;

use clap::{ArgMatches, ValueEnum};
use clap_complete::Shell;
use strum::VariantArray;

use super::arguments::{Arguments, UsageResult};
use super::definition::{DEFAULT_GAME_COUNT, HP_RANGE, shell_names};
use super::request::{
    InteractiveRequest, OddsRequest, OutputFormat, ReportRequest, Request, RetryPoint,
    SimulationRequest, StartingPoint,
};
use crate::odds::SimulationPolicy;
use crate::rules::joust::{Role, Seats};
use crate::rules::monsters::ATTRIBUTE_RANGE;
use crate::rules::quest::{LAIR_STAGE, Rank};
use crate::rules::{BySide, GameKind, Matchup, Setup};
use crate::session::{GameRequest, PuzzleFilter, PuzzleKinds};
use crate::store::{GameId, Settings};
use crate::text::{self, Lang, parse_rank};

/// Reads `--lang` and `--ascii` before clap runs, because both flags change clap's help and errors.
pub fn apply_locale_flags(arguments: &[OsString], settings: &mut Settings) {
    // `--lang=fr` is split into two words, like `--lang fr`.
    let mut words = Vec::new();
    for argument in arguments.iter().filter_map(|argument| argument.to_str()) {
        words.extend(argument.splitn(2, '='));
    }
    let last_lang_option = words.windows(2).rfind(|pair| pair[0] == "--lang");
    if let Some([_, language_word]) = last_lang_option
        && let Some(language) = text::parse_word(language_word)
    {
        settings.language = Some(language);
    }
    if words.contains(&"--ascii") {
        settings.ascii = true;
    }
}

/// Returns what is asked for and in which format. `--speed` is applied to `settings`.
pub fn parse_request(
    matches: &ArgMatches,
    lang: Lang,
    settings: &mut Settings,
) -> UsageResult<(Request, OutputFormat)> {
    let no_subcommand = ("", matches);
    let (subcommand, subcommand_matches) = matches.subcommand().unwrap_or(no_subcommand);
    let arguments = Arguments { matches: subcommand_matches, lang };
    reject_unknown_language(&arguments)?;
    if let Some(speed) = arguments.parse_enum("speed")? {
        settings.speed = speed;
    }
    Ok((subcommand_request(subcommand, &arguments)?, output_format(&arguments)))
}

/// A known language has already been applied, by [`apply_locale_flags`].
fn reject_unknown_language(arguments: &Arguments) -> UsageResult<()> {
    arguments.parse_enum::<Lang>("lang")?;
    Ok(())
}

fn output_format(arguments: &Arguments) -> OutputFormat {
    if arguments.was_typed("json") {
        OutputFormat::Json
    } else if arguments.was_typed("plain") {
        OutputFormat::Plain
    } else {
        OutputFormat::Auto
    }
}

fn subcommand_request(subcommand: &str, arguments: &Arguments) -> UsageResult<Request> {
    use Request::{Interactive, Report};

    // This names a saved game. clap requires it for each subcommand that uses it.
    let id_or_file = arguments.raw("record").unwrap_or_default();
    Ok(match subcommand {
        "play" => Interactive(InteractiveRequest::Play {
            game_request: game_request(arguments)?,
            seed: parse_seed(arguments)?,
        }),
        "resume" => {
            Interactive(InteractiveRequest::Resume(arguments.raw("id").map(GameId::from_name)))
        }
        "daily" => Interactive(daily_request(arguments)?),
        "puzzle" => Interactive(InteractiveRequest::Puzzles(puzzle_filter(arguments)?)),
        "replay" => Interactive(InteractiveRequest::Replay { id_or_file }),
        "retry" => {
            Interactive(InteractiveRequest::Retry { id_or_file, from: retry_point(arguments)? })
        }
        "accept" => Interactive(InteractiveRequest::Accept(arguments.joined_words("code"))),
        "challenge" => Report(ReportRequest::Challenge { id_or_file }),
        "ranks" => Report(ReportRequest::Ranks),
        "review" => Report(ReportRequest::Review { id_or_file }),
        "history" => Report(ReportRequest::History),
        "odds" => Report(ReportRequest::Odds(odds_request(arguments)?)),
        "simulate" => Report(ReportRequest::Simulate(simulation_request(arguments)?)),
        "completions" => Report(ReportRequest::Completions(parse_shell(arguments)?)),
        "manual" => Report(ReportRequest::Manual),
        _no_subcommand => Interactive(InteractiveRequest::Menu),
    })
}

fn daily_request(arguments: &Arguments) -> UsageResult<InteractiveRequest> {
    let date =
        arguments.parse_with("date", |word| word.parse().ok(), arguments.lang.expected_date())?;
    let game = arguments.parse_enum("game")?.unwrap_or_default();
    Ok(InteractiveRequest::Daily { game, date })
}

/// Fights and doors are mixed by default. `--json` and `--seed` ask for one kind only, so that a
/// script knows what it will get.
fn puzzle_filter(arguments: &Arguments) -> UsageResult<PuzzleFilter> {
    let kinds = if arguments.was_typed("doors") {
        PuzzleKinds::Doors
    } else if arguments.was_typed("json") || arguments.was_typed("seed") {
        PuzzleKinds::Fights
    } else {
        PuzzleKinds::Both
    };
    Ok(PuzzleFilter { kinds, seed: parse_seed(arguments)? })
}

/// A retry starts at turn 1 by default. `--turn 0` goes further back, to the pick of a champion or
/// of a quest's first door.
fn retry_point(arguments: &Arguments) -> UsageResult<RetryPoint> {
    let turn = arguments.number("turn", 0..=u32::MAX)?;
    let stage = arguments.number("stage", 1..=LAIR_STAGE)?;
    match (turn, stage) {
        (Some(_), Some(_)) => Err(arguments.lang.options_conflict("--turn", "--stage")),
        (Some(turn), None) => Ok(RetryPoint::Turn(turn)),
        (None, Some(stage)) => Ok(RetryPoint::Stage(stage)),
        (None, None) => Ok(RetryPoint::Turn(1)),
    }
}

fn odds_request(arguments: &Arguments) -> UsageResult<OddsRequest> {
    let game_request = game_request(arguments)?;
    let kind = game_request.kind();
    let map_seed = parse_seed(arguments)?;
    require_seed_for_a_map(map_seed, kind, arguments.lang)?;
    if map_seed.is_some() && !kind.has_a_map() {
        return Err(arguments.lang.option_is_not_for_this_game("seed", kind));
    }
    Ok(OddsRequest { game_request, map_seed, starting_point: starting_point(arguments)? })
}

/// Reads where the odds start from: either both sides' HP, or a champion's attributes.
fn starting_point(arguments: &Arguments) -> UsageResult<Option<StartingPoint>> {
    let hp = arguments.number_pair("hero-hp", "dragon-hp", HP_RANGE)?;
    let attributes = arguments.number_pair("strength", "intelligence", ATTRIBUTE_RANGE)?;
    if attributes.is_some() && arguments.was_typed("draft") {
        return Err(arguments.lang.options_conflict("--draft", "--strength"));
    }
    if let Some((hero_hp, dragon_hp)) = hp {
        return Ok(Some(StartingPoint::Hp(BySide { hero: hero_hp, foe: dragon_hp })));
    }
    if let Some((strength, intelligence)) = attributes {
        return Ok(Some(StartingPoint::Champion { strength, intelligence }));
    }
    Ok(None)
}

fn simulation_request(arguments: &Arguments) -> UsageResult<SimulationRequest> {
    let setup = parse_setup(arguments)?;
    if setup.is_between_two_people() {
        return Err(arguments.lang.simulation_needs_a_side());
    }
    let game_request = game_request(arguments)?;
    let game_count = arguments.number("games", 1..=u64::MAX)?.unwrap_or(DEFAULT_GAME_COUNT);
    let policy: SimulationPolicy = arguments.parse_enum("policy")?.unwrap_or_default();
    if !policy.can_play(setup.kind()) {
        // Only one policy, the apprentice, can't play every game.
        return Err(arguments.lang.apprentice_needs_tactics_or_quest());
    }
    let seed = parse_seed(arguments)?;
    require_seed_for_a_map(seed, setup.kind(), arguments.lang)?;
    Ok(SimulationRequest { game_request, game_count, policy, seed })
}

fn parse_shell(arguments: &Arguments) -> UsageResult<Shell> {
    let ignore_case = true;
    let shell_named = |word: &str| <Shell as ValueEnum>::from_str(word, ignore_case).ok();
    let expected = arguments.lang.one_of(shell_names().join(", "));
    let shell = arguments.parse_with("shell", shell_named, expected)?;
    shell.ok_or_else(|| arguments.lang.wrong_usage())
}

fn parse_seed(arguments: &Arguments) -> UsageResult<Option<u64>> {
    arguments.number("seed", 0..=u64::MAX)
}

/// The odds depend on the map, which comes from the seed. Only a quest has a map.
fn require_seed_for_a_map(seed: Option<u64>, kind: GameKind, lang: Lang) -> UsageResult<()> {
    if seed.is_none() && kind.has_a_map() {
        return Err(lang.quest_needs_a_seed());
    }
    Ok(())
}

fn game_request(arguments: &Arguments) -> UsageResult<GameRequest> {
    let setup = parse_setup(arguments)?;
    let expected = arguments.lang.expected_rank(Rank::LAST.number());
    let rank = arguments.parse_with("rank", parse_rank, expected)?;
    // `parse_setup` has rejected `--rank` for any game but a quest, which always has a class.
    let (Some(rank), Some(class)) = (rank, setup.class()) else {
        return Ok(GameRequest::Setup(setup));
    };
    if arguments.was_typed("difficulty") {
        return Err(arguments.lang.options_conflict("--rank", "--difficulty"));
    }
    Ok(GameRequest::Ranked(class, rank))
}

fn parse_setup(arguments: &Arguments) -> UsageResult<Setup> {
    let kind = arguments.parse_enum("game")?.ok_or_else(|| arguments.lang.wrong_usage())?;
    reject_options_of_other_games(arguments, kind)?;

    let difficulty = arguments.parse_enum("difficulty")?.unwrap_or_default();
    let matchup = Matchup { difficulty, ..Matchup::default() };
    let mut setup = Setup::new(kind, matchup);
    if let Setup::Monsters { draft } = &mut setup {
        *draft = arguments.was_typed("draft");
    }
    if let Setup::Joust(joust_setup) = &mut setup {
        joust_setup.pairing.dragon = arguments.parse_enum("dragon")?.unwrap_or_default();
        joust_setup.seats = parse_seats(arguments)?;
    }
    with_requested_class(arguments, setup)
}

fn reject_options_of_other_games(arguments: &Arguments, kind: GameKind) -> UsageResult<()> {
    let allowed_options = game_specific_options(kind);
    for option in GameKind::VARIANTS.iter().copied().flat_map(game_specific_options) {
        if arguments.was_typed(option) && !allowed_options.contains(option) {
            return Err(arguments.lang.option_is_not_for_this_game(option, kind));
        }
    }
    Ok(())
}

fn game_specific_options(kind: GameKind) -> &'static [&'static str] {
    match kind {
        GameKind::Monsters => &["draft", "strength", "intelligence"],
        GameKind::Dragon => &["difficulty", "class", "hero-hp", "dragon-hp"],
        GameKind::Tactics => &["difficulty", "class"],
        GameKind::Quest => &["difficulty", "class", "rank"],
        GameKind::Joust => &["class", "dragon", "side", "rival"],
    }
}

/// Reads who plays each side of a joust. The rival is the computer opponent.
fn parse_seats(arguments: &Arguments) -> UsageResult<Seats> {
    let role = arguments.parse_enum("side")?.unwrap_or(Role::Hero);
    let rival = arguments.parse_enum("rival")?;
    if role == Role::Both && rival.is_some() {
        return Err(arguments.lang.options_conflict("--side both", "--rival"));
    }
    Ok(Seats::new(role, rival.unwrap_or_default()))
}

fn with_requested_class(arguments: &Arguments, setup: Setup) -> UsageResult<Setup> {
    let offered_classes = setup.with_each_class().map(|(class, _setup)| class);
    let class_words: Vec<&str> = offered_classes.map(Into::into).collect();
    let expected = arguments.lang.one_of(class_words.join(", "));
    let Some(class) = arguments.parse_with("class", text::parse_word, expected.clone())? else {
        return Ok(setup);
    };
    // `--class none` is a valid word, but only Knight vs Dragon can be played without a class.
    setup.with_class(class).ok_or_else(|| arguments.lang.game_needs_a_class(setup.kind(), expected))
}
