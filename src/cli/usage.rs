//! Translates clap's errors into the player's language. What the player typed is wrapped in
//! [`Untrusted`], which keeps control codes from reaching the terminal.

use clap::error::{ContextKind, ErrorKind};

use super::definition::{self, placeholder, shell_names, typed_words_of};
use crate::rules::GameKind;
use crate::text::{Lang, Untrusted};

/// Says what is wrong with the arguments and, where it is known, what would be right.
pub fn explain(error: &clap::Error, lang: Lang) -> String {
    let problem = describe_problem(error, lang);
    let valid_words = valid_words(error, lang);
    if valid_words.is_empty() {
        return problem;
    }
    let expected = lang.expected_values(lang.one_of(valid_words.join(", ")));
    format!("{problem} {expected}")
}

fn describe_problem(error: &clap::Error, lang: Lang) -> String {
    let argument = error_detail(error, ContextKind::InvalidArg);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let subcommand = error_detail(error, ContextKind::InvalidSubcommand);
            lang.unexpected_argument(Untrusted(&subcommand))
        }
        ErrorKind::UnknownArgument => {
            let problem = lang.unexpected_argument(Untrusted(&argument));
            match error.get(ContextKind::SuggestedArg) {
                Some(similar) => format!("{problem} {}", lang.did_you_mean(similar.to_string())),
                None => problem,
            }
        }
        ErrorKind::TooManyValues => {
            let extra_value = error_detail(error, ContextKind::InvalidValue);
            lang.unexpected_argument(Untrusted(&extra_value))
        }
        // clap is set to accept any value, so this error can only mean that a value is missing.
        ErrorKind::InvalidValue => lang.missing_value(Untrusted(&argument)),
        ErrorKind::MissingRequiredArgument => {
            // clap writes `<CODE>...` for an argument that takes several words.
            lang.missing_argument(Untrusted(argument.trim_end_matches("...")))
        }
        _ => lang.wrong_usage(),
    }
}

/// The words that could have been typed at the place of the error.
fn valid_words(error: &clap::Error, lang: Lang) -> Vec<String> {
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let root_command = definition::command(lang);
            root_command.get_subcommands().map(|command| command.get_name().to_owned()).collect()
        }
        ErrorKind::InvalidValue => {
            let valid_values = error_detail(error, ContextKind::ValidValue);
            valid_values.split_terminator(", ").map(String::from).collect()
        }
        ErrorKind::MissingRequiredArgument => {
            let argument = error_detail(error, ContextKind::InvalidArg);
            // clap names a missing argument by its placeholder in the help, as in `<GAME>`.
            let missing_placeholder = argument.trim_matches(['<', '>']);
            let game_placeholder = placeholder(&lang.game_label());
            let shell_placeholder = placeholder(&lang.shell_placeholder());
            if missing_placeholder == game_placeholder {
                typed_words_of::<GameKind>()
            } else if missing_placeholder == shell_placeholder {
                shell_names()
            } else {
                Vec::new()
            }
        }
        _ => Vec::new(),
    }
}

/// One of the details that clap attached to the error. A missing detail gives an empty string.
fn error_detail(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}
