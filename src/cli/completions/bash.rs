//! The script for bash: `assets/completion.bash`, with a table of what each place on a line expects.
//! clap_complete's own script misses `--class=m` and files, and mixes flags with values.

use clap::{Arg, Command};

use super::{takes_files, words};

pub fn script(joute: &Command) -> String {
    let names: Vec<_> = joute.get_subcommands().map(Command::get_name).collect();
    let mut table = vec![row("joute", "1", &format!("words='{}'", names.join(" ")))];
    table.extend(rows("joute", joute));
    for command in joute.get_subcommands() {
        table.extend(rows(command.get_name(), command));
    }
    include_str!("../../../assets/completion.bash").replace("        # TABLE\n", &table.concat())
}

fn rows(name: &str, command: &Command) -> Vec<String> {
    let flags: Vec<_> = command.get_arguments().flat_map(spellings).collect();
    let mut rows = vec![row(name, "-", &format!("words='{}'", flags.join(" ")))];
    for option in command.get_opts() {
        rows.extend(spellings(option).map(|flag| row(name, &flag, &expected(option))));
    }
    for (place, positional) in (1..).zip(command.get_positionals()) {
        rows.push(row(name, &format!("{place}"), &expected(positional)));
    }
    rows
}

fn row(command: &str, place: &str, expected: &str) -> String {
    format!("        '{command} {place}') {expected} ;;\n")
}

fn expected(argument: &Arg) -> String {
    if takes_files(argument) { "files=yes".into() } else { format!("words='{}'", words(argument)) }
}

fn spellings(argument: &Arg) -> impl Iterator<Item = String> {
    let short = argument.get_short().map(|short| format!("-{short}"));
    short.into_iter().chain(argument.get_long().map(|long| format!("--{long}")))
}
