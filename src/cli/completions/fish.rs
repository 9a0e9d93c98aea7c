//! What clap_complete leaves out of its script for fish: the values that have no flag, and those of
//! a flag before the command.

use clap::{Arg, Command};

use super::{takes_files, words};

const HEADER: &str = "
# Takes the number of a value and the command's flags, and tells whether that value comes next.
function __fish_joute_expects_value
    set -l place $argv[1]
    argparse $argv[2..-1] -- (commandline -opc)[2..-1] 2>/dev/null
    and test (count $argv) -eq $place
end

complete -c joute -f
";

pub fn supplement(joute: &Command) -> String {
    let mut script = HEADER.to_owned();
    for option in joute.get_opts() {
        let long = option.get_long().unwrap_or_default();
        script += &format!("complete -c joute -l {long} -x -a '{}'\n", words(option));
    }
    for command in joute.get_subcommands() {
        let name = command.get_name();
        let flags = command.get_arguments().filter_map(specification).collect::<Vec<_>>().join(" ");
        for (place, positional) in (1..).zip(command.get_positionals()) {
            let offer = match takes_files(positional) {
                true => "-F".into(),
                false => format!("-a '{}'", words(positional)),
            };
            script += &format!(
                "complete -c joute -n '__fish_joute_using_subcommand {name}; \
                 and __fish_joute_expects_value {place} {flags}' {offer}\n"
            );
        }
    }
    script
}

/// A flag as fish's `argparse` takes it.
fn specification(argument: &Arg) -> Option<String> {
    let value = if argument.get_action().takes_values() { "=" } else { "" };
    argument.get_long().map(|long| format!("{long}{value}"))
}
