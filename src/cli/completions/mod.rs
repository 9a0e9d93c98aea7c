//! Completion scripts for shells. They are made from the same definitions as `--help`.

mod bash;
mod fish;

use clap::builder::PossibleValue;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::definition;
use crate::text::Lang;

pub fn script(shell: Shell, lang: Lang) -> String {
    let mut root_command = definition::command(lang)
        .mut_subcommands(|subcommand| subcommand.mut_args(without_default_file_suggestions));
    if shell == Shell::Zsh {
        root_command = root_command.mut_subcommands(with_blank_last_argument);
    }
    // Building the command copies the global flags into each subcommand.
    root_command.build();
    match shell {
        Shell::Bash => bash::script(&root_command),
        Shell::Fish => {
            clap_script(shell, &mut root_command) + &fish::extra_completions(&root_command)
        }
        _ => clap_script(shell, &mut root_command),
    }
}

fn clap_script(shell: Shell, root_command: &mut Command) -> String {
    // The script is written to memory, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, root_command, "joute", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// When an argument has no suggestions, shells suggest file names, even for a number. This function
/// turns those file names off, unless the argument really takes files.
fn without_default_file_suggestions(argument: Arg) -> Arg {
    let shells_would_suggest_files =
        argument.get_action().takes_values() && suggested_words(&argument).is_empty();
    if shells_would_suggest_files && !takes_files(&argument) {
        suggest_nothing(argument)
    } else {
        argument
    }
}

/// Once a command has all its values, zsh suggests flags even before a `-` is typed. An extra
/// argument with a blank name keeps zsh waiting for one more value, so no flags are suggested.
fn with_blank_last_argument(command: Command) -> Command {
    command.arg(suggest_nothing(Arg::new(" ")))
}

/// Gives the argument one suggestion, which is empty and hidden.
///
/// The usual way is `ValueHint::Other`, but zsh would then stop completing flags at this argument.
/// zsh also stops at an argument that takes several values, so this one is limited to one value.
fn suggest_nothing(argument: Arg) -> Arg {
    argument.num_args(1).value_parser([PossibleValue::new("").hide(true)])
}

fn takes_files(argument: &Arg) -> bool {
    argument.get_value_hint() == ValueHint::FilePath
}

/// The values to suggest for an argument, with spaces between them.
fn suggested_words(argument: &Arg) -> String {
    let values = argument.get_possible_values();
    let words: Vec<_> = values.iter().map(PossibleValue::get_name).collect();
    words.join(" ")
}
