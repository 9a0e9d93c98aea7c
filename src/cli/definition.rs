//! The subcommands and flags, with their help in the player's language.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::odds::SimulationPolicy;
use crate::rules::daily::DailyGame;
use crate::rules::dragon::MAX_HP;
use crate::rules::joust::{Rival, Role};
use crate::rules::monsters::ATTRIBUTE;
use crate::rules::quest::{LAIR, Rank};
use crate::rules::{Difficulty, Element, GameKind, OptionalClass};
use crate::store::Speed;
use crate::text::{Lang, Word};

pub const DEFAULT_GAMES: u64 = 10_000;
pub const HP: RangeInclusive<u16> = 1..=MAX_HP;

pub const EXAMPLES: [&str; 19] = [
    "joute play quest --rank next --class thief",
    "joute play tactics --difficulty hard --class mage",
    "joute play monsters --draft --seed 42",
    "joute play joust --side dragon --dragon air --rival master",
    "joute daily quest --plain",
    "joute puzzle --seed 7",
    "joute puzzle --doors",
    "joute history --json",
    "joute replay game.json",
    "joute review game.json --json",
    "joute retry game.json --turn 4",
    "joute challenge game.json",
    "joute accept AEAAEASBV25ZVQM9KK8BEJ2WQJ8HPCNAFAZZ77ZF",
    "joute odds dragon --class none",
    "joute odds dragon --hero-hp 120 --dragon-hp 90",
    "joute odds monsters --strength 4 --intelligence 7",
    "joute odds quest --rank 7 --seed 1",
    "joute simulate tactics --games 100000 --policy attack",
    "joute completions bash",
];

pub fn command(lang: Lang) -> Command {
    let game =
        || positional("game", lang.game(), lang.help_game()).words(identifiers::<GameKind>());
    let record = || {
        positional("record", lang.id_or_file(), lang.help_record()).value_hint(ValueHint::FilePath)
    };
    let seed = || number("seed", lang.help_seed());
    let ranged = |name, help: String, range: RangeInclusive<u16>| {
        number(name, format!("{help} [{}-{}]", range.start(), range.end()))
    };
    let setup = || {
        [
            game(),
            option("difficulty", lang.level(), lang.help_difficulty())
                .words(identifiers::<Difficulty>()),
            option("class", lang.class(), lang.help_class()).words(identifiers::<OptionalClass>()),
            option("rank", lang.rank_heading(), lang.help_rank()).words(
                Rank::all().map(|it| it.number().to_string()).chain(["next".into()]).collect(),
            ),
            flag("draft", lang.help_draft()),
            option("dragon", lang.dragon(), lang.help_dragon()).words(identifiers::<Element>()),
        ]
    };
    let seats = || {
        [
            option("side", lang.side(), lang.help_side()).words(identifiers::<Role>()),
            option("rival", lang.rival(), lang.help_rival()).words(identifiers::<Rival>()),
        ]
    };
    let subcommands = [
        Command::new("play").about(lang.help_play()).args(setup()).args(seats()).arg(seed()),
        Command::new("resume")
            .about(lang.help_resume())
            .arg(positional("id", "ID".into(), lang.help_id()).required(false)),
        Command::new("daily").about(lang.help_daily()).args([
            positional("game", lang.game(), lang.help_challenge())
                .required(false)
                .words(identifiers::<DailyGame>()),
            option("date", lang.date(), lang.help_date()),
        ]),
        Command::new("puzzle")
            .about(lang.help_puzzle())
            .args([number("seed", lang.help_puzzle_seed()), flag("doors", lang.help_doors())]),
        Command::new("history").about(lang.help_history()),
        Command::new("ranks").about(lang.help_ranks()),
        Command::new("replay").about(lang.help_replay()).arg(record()),
        Command::new("review").about(lang.help_review()).arg(record()),
        Command::new("retry").about(lang.help_retry()).args([
            record(),
            number("turn", lang.help_turn()),
            ranged("stage", lang.help_stage(), 1..=LAIR.into()),
        ]),
        Command::new("challenge").about(lang.help_challenge_a_friend()).arg(record()),
        Command::new("accept")
            .about(lang.help_accept())
            .arg(positional("code", lang.code(), lang.help_code()).num_args(1..)),
        Command::new("odds").about(lang.help_odds()).args(setup()).args([
            ranged("hero-hp", lang.help_hero_hp(), HP),
            ranged("dragon-hp", lang.help_dragon_hp(), HP),
            ranged("strength", lang.help_strength(), ATTRIBUTE),
            ranged("intelligence", lang.help_intelligence(), ATTRIBUTE),
            number("seed", lang.help_map_seed()),
        ]),
        Command::new("simulate").about(lang.help_simulate()).args(setup()).args(seats()).args([
            number("games", lang.help_games(DEFAULT_GAMES)),
            option("policy", lang.policy(), lang.help_policy())
                .words(identifiers::<SimulationPolicy>()),
            seed(),
        ]),
        Command::new("completions")
            .about(lang.help_completions())
            .arg(positional("shell", lang.shell(), lang.help_shell()).words(shells())),
        Command::new("manual").about(lang.help_manual()),
    ];
    // clap's own `help` describes itself in English only.
    let names = subcommands.iter().map(|it| it.get_name().to_owned()).collect();
    let topic = positional("command", lang.command(), lang.help_command()).required(false);
    let help = Command::new("help").about(lang.help_help()).arg(topic.words(names));
    let anywhere = [
        option("lang", lang.language(), lang.help_lang()).words(identifiers::<Lang>()),
        option("speed", lang.speed(), lang.help_speed()).words(identifiers::<Speed>()),
        flag("ascii", lang.help_ascii()),
        flag("plain", lang.help_plain()),
        flag("json", lang.help_json()),
        flag("help", lang.help_help()).short('h').action(ArgAction::Help),
    ];
    let joute = Command::new("joute")
        .about(lang.about_joute())
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_value_name(placeholder(&lang.command()))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .args_override_self(true)
        .next_display_order(100)
        .args(anywhere.map(|argument| argument.global(true)))
        .arg(flag("version", lang.help_version()).short('V').action(ArgAction::Version))
        .next_display_order(0)
        .subcommands(subcommands.into_iter().chain([help]).map(|it| with_help(it, lang)));
    with_help(joute, lang)
}

/// Gives a command our own help template, because clap's headings are in English only.
fn with_help(command: Command, lang: Lang) -> Command {
    let is_ours = |line: &&str| {
        command.has_subcommands() || line.split(' ').nth(1) == Some(command.get_name())
    };
    let examples: Vec<_> =
        EXAMPLES.into_iter().filter(is_ours).map(|line| format!("  {line}")).collect();
    let sections = [
        Some("{about}".to_owned()),
        Some(format!("{} {{usage}}", lang.usage_heading())),
        command.has_subcommands().then(|| lang.commands_heading() + "\n{subcommands}"),
        command.get_positionals().next().map(|_| lang.arguments_heading() + "\n{positionals}"),
        Some(lang.options_heading() + "\n{options}"),
        (!examples.is_empty())
            .then(|| format!("{}\n{}", lang.examples_heading(), examples.join("\n"))),
    ];
    command.help_template(sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

pub fn identifiers<T: Word>() -> Vec<String> {
    T::VARIANTS.iter().map(|&value| value.into().to_owned()).collect()
}

pub fn shells() -> Vec<String> {
    Shell::value_variants().iter().map(Shell::to_string).collect()
}

fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

fn number(name: &'static str, help: String) -> Arg {
    option(name, "N".into(), help)
}

fn option(name: &'static str, value: String, help: String) -> Arg {
    positional(name, value, help).required(false).long(name).allow_negative_numbers(true)
}

fn positional(name: &'static str, value: String, help: String) -> Arg {
    let argument = Arg::new(name).value_name(placeholder(&value)).help(help);
    argument.required(true).value_parser(clap::value_parser!(OsString))
}

/// Returns the name that stands for a value in help and in complaints, such as `GAME`.
pub fn placeholder(value: &str) -> String {
    value.to_uppercase()
}

trait WithWords {
    /// Lists the usual values in help and completions.
    fn words(self, words: Vec<String>) -> Self;
}

impl WithWords for Arg {
    fn words(self, words: Vec<String>) -> Self {
        let help =
            format!("{} [{}]", self.get_help().cloned().unwrap_or_default(), words.join(", "));
        self.help(help).hide_possible_values(true).value_parser(Suggested(words))
    }
}

/// A value parser that suggests some words but accepts any: `request` knows more spellings than are
/// worth listing.
#[derive(Clone)]
struct Suggested(Vec<String>);

impl TypedValueParser for Suggested {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
