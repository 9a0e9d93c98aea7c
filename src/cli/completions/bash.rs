//! The completion script for bash: `assets/completion.bash`, with the arms of a `case` filled in.
//! Each arm matches a command and a place in its arguments, and sets a bash variable: `words` to
//! list suggestions, or `files` to ask for file names.
//!
//! The script that clap_complete generates is not used. That script completes neither `--class=m`
//! nor file names, and it suggests flags where a value is expected.

use clap::{Arg, Command};

use super::{suggested_words, takes_files};

const TEMPLATE: &str = include_str!("../../../assets/completion.bash");
const ARMS_PLACEHOLDER: &str = "        # TABLE\n";

/// The place of the word under the cursor.
#[derive(Clone, Copy)]
enum Place<'a> {
    Flag,
    ValueOfFlag(&'a str),
    /// The first positional argument is number 1.
    Positional(usize),
}

pub fn script(root_command: &Command) -> String {
    let subcommand_names: Vec<_> = root_command.get_subcommands().map(Command::get_name).collect();
    let suggest_subcommands = code_to_suggest_words(&subcommand_names.join(" "));
    let mut arms = case_arm("joute", Place::Positional(1), &suggest_subcommands);
    arms += &case_arms_for(root_command);
    for subcommand in root_command.get_subcommands() {
        arms += &case_arms_for(subcommand);
    }
    TEMPLATE.replace(ARMS_PLACEHOLDER, &arms)
}

fn case_arms_for(command: &Command) -> String {
    let name = command.get_name();
    let flags: Vec<_> = command.get_arguments().flat_map(flag_spellings).collect();
    let suggest_flags = code_to_suggest_words(&flags.join(" "));
    let mut arms = case_arm(name, Place::Flag, &suggest_flags);
    for option in command.get_opts() {
        let suggest_values = code_to_suggest_values(option);
        for flag in flag_spellings(option) {
            arms += &case_arm(name, Place::ValueOfFlag(&flag), &suggest_values);
        }
    }
    for (index, positional) in command.get_positionals().enumerate() {
        let suggest_values = code_to_suggest_values(positional);
        arms += &case_arm(name, Place::Positional(index + 1), &suggest_values);
    }
    arms
}

/// An arm that runs the bash `code`, as in `'play --class') words='knight thief mage' ;;`.
fn case_arm(command_name: &str, place: Place, code: &str) -> String {
    let place_pattern = match place {
        Place::Flag => "-".to_owned(),
        Place::ValueOfFlag(flag) => flag.to_owned(),
        Place::Positional(number) => number.to_string(),
    };
    format!("        '{command_name} {place_pattern}') {code} ;;\n")
}

fn code_to_suggest_values(argument: &Arg) -> String {
    if takes_files(argument) {
        "files=yes".into()
    } else {
        code_to_suggest_words(&suggested_words(argument))
    }
}

fn code_to_suggest_words(words: &str) -> String {
    format!("words='{words}'")
}

fn flag_spellings(argument: &Arg) -> Vec<String> {
    let mut spellings = Vec::new();
    if let Some(short) = argument.get_short() {
        spellings.push(format!("-{short}"));
    }
    if let Some(long) = argument.get_long() {
        spellings.push(format!("--{long}"));
    }
    spellings
}
