//! Extra tab completions for the fish shell.
//!
//! The script that clap_complete generates suggests no values for positional arguments. Nor does it
//! suggest values for an option that is typed before the subcommand. This module adds both.

use clap::{Arg, Command};

use super::{suggested_words, takes_files};

/// Defines a fish function that tells whether the user is about to type the Nth positional argument.
/// The function counts the words typed, apart from `joute` and the flags. The subcommand is one of
/// those words, so a count of N means that N - 1 arguments have been typed.
///
/// `complete -c joute -f` stops fish from suggesting files by default.
const HEADER: &str = "
# Takes the number of a value and the command's flags, and tells whether that value comes next.
function __fish_joute_expects_value
    set -l place $argv[1]
    argparse $argv[2..-1] -- (commandline -opc)[2..-1] 2>/dev/null
    and test (count $argv) -eq $place
end

complete -c joute -f
";

/// The lines to add after clap_complete's script.
pub fn extra_completions(root_command: &Command) -> String {
    let mut script = HEADER.to_owned();
    // In fish's `complete`, `-a` lists suggestions, `-F` suggests files, and `-x` marks
    // an option whose value isn't a file.
    for option in root_command.get_opts() {
        let long_name = option.get_long().unwrap_or_default();
        script +=
            &format!("complete -c joute -l {long_name} -x -a '{}'\n", suggested_words(option));
    }
    for subcommand in root_command.get_subcommands() {
        script += &positional_completions(subcommand);
    }
    script
}

fn positional_completions(subcommand: &Command) -> String {
    let name = subcommand.get_name();
    let flag_specs: Vec<_> = subcommand.get_arguments().filter_map(argparse_spec).collect();
    let flags = flag_specs.join(" ");

    let mut lines = String::new();
    for (index, positional) in subcommand.get_positionals().enumerate() {
        let argument_number = index + 1;
        let suggestions = if takes_files(positional) {
            "-F".into()
        } else {
            format!("-a '{}'", suggested_words(positional))
        };
        lines += &format!(
            "complete -c joute -n '__fish_joute_using_subcommand {name}; \
             and __fish_joute_expects_value {argument_number} {flags}' {suggestions}\n"
        );
    }
    lines
}

/// Describes a flag to fish's `argparse`, where a final `=` means that the flag takes a value.
fn argparse_spec(argument: &Arg) -> Option<String> {
    let long_name = argument.get_long()?;
    let suffix = if argument.get_action().takes_values() { "=" } else { "" };
    Some(format!("{long_name}{suffix}"))
}
