//! Completion scripts for shells, from the definitions that give `--help`.

mod bash;
mod fish;

use clap::builder::PossibleValue;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::definition;
use crate::text::Lang;

pub fn script(shell: Shell, lang: Lang) -> String {
    let mut joute = definition::command(lang)
        .mut_subcommands(|command| command.mut_args(files_only_where_meant));
    if shell == Shell::Zsh {
        joute = joute.mut_subcommands(without_unasked_flags);
    }
    // This gives each subcommand the global flags.
    joute.build();
    match shell {
        Shell::Bash => bash::script(&joute),
        Shell::Fish => generated(shell, &mut joute) + &fish::supplement(&joute),
        _ => generated(shell, &mut joute),
    }
}

fn generated(shell: Shell, joute: &mut Command) -> String {
    // Write to memory first, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, joute, "joute", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// Shells would offer files for a value that has no usual words.
fn files_only_where_meant(argument: Arg) -> Arg {
    let is_free = argument.get_action().takes_values() && words(&argument).is_empty();
    if is_free && !takes_files(&argument) { offering_nothing(argument) } else { argument }
}

/// zsh offers flags without a `-` once it expects no more values, so it is told of a blank one.
fn without_unasked_flags(command: Command) -> Command {
    command.arg(offering_nothing(Arg::new(" ")))
}

/// Makes it one word from an empty list. With `ValueHint::Other`, or with several words, zsh would
/// complete no flag in its place.
fn offering_nothing(argument: Arg) -> Arg {
    argument.num_args(1).value_parser([PossibleValue::new("").hide(true)])
}

fn takes_files(argument: &Arg) -> bool {
    argument.get_value_hint() == ValueHint::FilePath
}

/// The usual values of an argument, with spaces between them.
fn words(argument: &Arg) -> String {
    let values = argument.get_possible_values();
    values.iter().map(|it| it.get_name()).collect::<Vec<_>>().join(" ")
}
