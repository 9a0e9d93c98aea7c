//! Completion scripts for shells, from the definitions that give `--help`.

use clap::Command;
use clap_complete::Shell;

use super::definition;
use crate::text::Lang;

pub fn script(shell: Shell, lang: Lang) -> String {
    let mut joute = definition::command(lang);
    // Write to memory first, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut joute, "joute", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Fish {
        script.extend(joute.get_subcommands().filter_map(positionals_for_fish));
    }
    script
}

/// Completes a command's positional values. clap_complete leaves them out for fish, which would then
/// offer files in place of the games.
fn positionals_for_fish(command: &Command) -> Option<String> {
    let values = command.get_positionals().flat_map(|it| it.get_possible_values());
    let words = values.map(|it| it.get_name().to_owned()).collect::<Vec<_>>().join(" ");
    let condition = format!("__fish_joute_using_subcommand {}", command.get_name());
    (!words.is_empty()).then(|| format!("complete -c joute -n '{condition}' -f -a '{words}'\n"))
}
