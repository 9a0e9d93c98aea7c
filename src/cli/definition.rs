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
use crate::rules::monsters::ATTRIBUTE_RANGE;
use crate::rules::quest::{LAIR_STAGE, Rank};
use crate::rules::{Difficulty, Element, GameKind, OptionalClass};
use crate::store::Speed;
use crate::text::{Lang, Word};

/// How many games `joute simulate` plays without `--games`.
pub const DEFAULT_GAME_COUNT: u64 = 10_000;
pub const HP_RANGE: RangeInclusive<u16> = 1..=MAX_HP;

/// Clap sorts the help by this number. A high number puts the global options after all the others.
const GLOBAL_OPTIONS_DISPLAY_ORDER: usize = 100;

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

/// The whole `joute` command. The help, the completions and the manual are all made from it.
pub fn command(lang: Lang) -> Command {
    let mut subcommands = subcommands(lang);
    subcommands.push(help_subcommand(&subcommands, lang));
    let joute = Command::new("joute")
        .about(lang.program_description())
        .version(env!("CARGO_PKG_VERSION"))
        .subcommand_value_name(placeholder(&lang.command_placeholder()))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        // If an option is given twice, the last value counts.
        .args_override_self(true)
        .next_display_order(GLOBAL_OPTIONS_DISPLAY_ORDER)
        .args(global_options(lang))
        .arg(flag("version", lang.help_version()).short('V').action(ArgAction::Version))
        // The subcommands are listed separately, so their display order starts again from 0.
        .next_display_order(0)
        .subcommands(subcommands.into_iter().map(|command| with_translated_help(command, lang)));
    with_translated_help(joute, lang)
}

fn global_options(lang: Lang) -> [Arg; 6] {
    let options = [
        option("lang", lang.language_label(), lang.help_lang()).suggest(typed_words_of::<Lang>()),
        option("speed", lang.speed_placeholder(), lang.help_speed())
            .suggest(typed_words_of::<Speed>()),
        flag("ascii", lang.help_ascii()),
        flag("plain", lang.help_plain()),
        flag("json", lang.help_json()),
        flag("help", lang.help_help()).short('h').action(ArgAction::Help),
    ];
    options.map(|option| option.global(true))
}

fn subcommands(lang: Lang) -> Vec<Command> {
    vec![
        play_subcommand(lang),
        Command::new("resume")
            .about(lang.help_resume())
            .arg(positional("id", "ID".into(), lang.help_id()).required(false)),
        daily_subcommand(lang),
        Command::new("puzzle")
            .about(lang.help_puzzle())
            .arg(number_option("seed", lang.help_puzzle_seed()))
            .arg(flag("doors", lang.help_doors())),
        Command::new("history").about(lang.help_history()),
        Command::new("ranks").about(lang.help_ranks_command()),
        Command::new("replay").about(lang.help_replay()).arg(stored_game_argument(lang)),
        Command::new("review").about(lang.help_review()).arg(stored_game_argument(lang)),
        Command::new("retry")
            .about(lang.help_retry())
            .arg(stored_game_argument(lang))
            .arg(number_option("turn", lang.help_turn()))
            .arg(range_option("stage", lang.help_stage(), 1..=LAIR_STAGE.into())),
        Command::new("challenge")
            .about(lang.help_challenge_a_friend())
            .arg(stored_game_argument(lang)),
        Command::new("accept")
            .about(lang.help_accept())
            .arg(positional("code", lang.code_placeholder(), lang.help_code()).num_args(1..)),
        odds_subcommand(lang),
        simulate_subcommand(lang),
        Command::new("completions").about(lang.help_completions()).arg(
            positional("shell", lang.shell_placeholder(), lang.help_shell()).suggest(shell_names()),
        ),
        Command::new("manual").about(lang.help_manual()),
    ]
}

fn play_subcommand(lang: Lang) -> Command {
    Command::new("play")
        .about(lang.help_play())
        .args(setup_arguments(lang))
        .args(joust_player_options(lang))
        .arg(number_option("seed", lang.help_seed()))
}

fn daily_subcommand(lang: Lang) -> Command {
    let game = positional("game", lang.game_label(), lang.help_daily_game())
        .required(false)
        .suggest(typed_words_of::<DailyGame>());
    let date = option("date", lang.date_label(), lang.help_date());
    Command::new("daily").about(lang.help_daily()).arg(game).arg(date)
}

fn odds_subcommand(lang: Lang) -> Command {
    Command::new("odds")
        .about(lang.help_odds())
        .args(setup_arguments(lang))
        .arg(range_option("hero-hp", lang.help_hero_hp(), HP_RANGE))
        .arg(range_option("dragon-hp", lang.help_dragon_hp(), HP_RANGE))
        .arg(range_option("strength", lang.help_strength(), ATTRIBUTE_RANGE))
        .arg(range_option("intelligence", lang.help_intelligence(), ATTRIBUTE_RANGE))
        .arg(number_option("seed", lang.help_map_seed()))
}

fn simulate_subcommand(lang: Lang) -> Command {
    let policies = typed_words_of::<SimulationPolicy>();
    Command::new("simulate")
        .about(lang.help_simulate())
        .args(setup_arguments(lang))
        .args(joust_player_options(lang))
        .arg(number_option("games", lang.help_game_count(DEFAULT_GAME_COUNT)))
        .arg(option("policy", lang.policy_placeholder(), lang.help_policy()).suggest(policies))
        .arg(number_option("seed", lang.help_seed()))
}

/// This replaces clap's own `help` subcommand, whose description is in English only.
fn help_subcommand(other_subcommands: &[Command], lang: Lang) -> Command {
    let names = other_subcommands.iter().map(|command| command.get_name().to_owned()).collect();
    let topic = positional("command", lang.command_placeholder(), lang.help_command())
        .required(false)
        .suggest(names);
    Command::new("help").about(lang.help_help()).arg(topic)
}

/// The arguments that choose a game and its setup, for `play`, `odds` and `simulate`.
fn setup_arguments(lang: Lang) -> [Arg; 6] {
    let mut ranks: Vec<_> = Rank::all().map(|rank| rank.number().to_string()).collect();
    // `--rank next` stands for the chosen class's current rank, which is the next one to beat.
    ranks.push("next".into());
    [
        positional("game", lang.game_label(), lang.help_game())
            .suggest(typed_words_of::<GameKind>()),
        option("difficulty", lang.level_placeholder(), lang.help_difficulty())
            .suggest(typed_words_of::<Difficulty>()),
        option("class", lang.class_label(), lang.help_class())
            .suggest(typed_words_of::<OptionalClass>()),
        option("rank", lang.rank_heading(), lang.help_rank_option()).suggest(ranks),
        flag("draft", lang.help_draft()),
        option("dragon", lang.dragon_label(), lang.help_dragon())
            .suggest(typed_words_of::<Element>()),
    ]
}

fn joust_player_options(lang: Lang) -> [Arg; 2] {
    [
        option("side", lang.side_label(), lang.help_side()).suggest(typed_words_of::<Role>()),
        option("rival", lang.rival_label(), lang.help_rival()).suggest(typed_words_of::<Rival>()),
    ]
}

/// The user gives either the game's id or the path of its file.
fn stored_game_argument(lang: Lang) -> Arg {
    positional("record", lang.id_or_file_placeholder(), lang.help_id_or_file())
        .value_hint(ValueHint::FilePath)
}

/// Gives a command our own help template, because clap's headings are in English only.
fn with_translated_help(command: Command, lang: Lang) -> Command {
    let mut sections = vec!["{about}".to_owned(), lang.usage_heading() + " {usage}"];
    if command.has_subcommands() {
        sections.push(lang.commands_heading() + "\n{subcommands}");
    }
    let has_positionals = command.get_positionals().next().is_some();
    if has_positionals {
        sections.push(lang.arguments_heading() + "\n{positionals}");
    }
    sections.push(lang.options_heading() + "\n{options}");
    let examples = indented_examples(&command);
    if !examples.is_empty() {
        sections.push(format!("{}\n{}", lang.examples_heading(), examples.join("\n")));
    }
    command.help_template(sections.join("\n\n"))
}

/// `joute` itself gets all the examples, and a subcommand gets only its own.
fn indented_examples(command: &Command) -> Vec<String> {
    let is_top_level = command.has_subcommands();
    let mut lines = Vec::new();
    for example in EXAMPLES {
        let word_after_joute = example.split(' ').nth(1);
        if is_top_level || word_after_joute == Some(command.get_name()) {
            lines.push(format!("  {example}"));
        }
    }
    lines
}

/// The English word that a user types for each variant of `T`, such as `knight`.
pub fn typed_words_of<T: Word>() -> Vec<String> {
    let mut words = Vec::new();
    for &variant in T::VARIANTS {
        let word: &str = variant.into();
        words.push(word.to_owned());
    }
    words
}

pub fn shell_names() -> Vec<String> {
    Shell::value_variants().iter().map(Shell::to_string).collect()
}

/// Returns the name that stands for a value in help and in error messages, such as `GAME`.
pub fn placeholder(value_name: &str) -> String {
    value_name.to_uppercase()
}

fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// An option that takes a number. The range is only shown in the help, and isn't checked here.
fn range_option(name: &'static str, help: String, range: RangeInclusive<u16>) -> Arg {
    number_option(name, format!("{help} [{}-{}]", range.start(), range.end()))
}

fn number_option(name: &'static str, help: String) -> Arg {
    option(name, "N".into(), help)
}

fn option(name: &'static str, value_name: String, help: String) -> Arg {
    // `-1` is let through, so that it is reported as a wrong value and not as an unknown flag.
    argument_with_value(name, value_name, help).long(name).allow_negative_numbers(true)
}

fn positional(name: &'static str, value_name: String, help: String) -> Arg {
    argument_with_value(name, value_name, help).required(true)
}

fn argument_with_value(name: &'static str, value_name: String, help: String) -> Arg {
    Arg::new(name)
        .value_name(placeholder(&value_name))
        .help(help)
        .value_parser(clap::value_parser!(OsString))
}

trait Suggest {
    /// Lists an argument's usual values in the help and in completions.
    fn suggest(self, words: Vec<String>) -> Self;
}

impl Suggest for Arg {
    fn suggest(self, words: Vec<String>) -> Self {
        let description = self.get_help().cloned().unwrap_or_default();
        self.help(format!("{description} [{}]", words.join(", ")))
            .hide_possible_values(true)
            .value_parser(SuggestedWords(words))
    }
}

/// A value parser that suggests some words but accepts any text, since other spellings are valid too.
/// `parse.rs` checks the text later.
#[derive(Clone)]
struct SuggestedWords(Vec<String>);

impl TypedValueParser for SuggestedWords {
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
