//! clap's complaints, put into the player's language.

use clap::error::{ContextKind, ErrorKind};

use super::definition::{command, identifiers, placeholder, shells};
use crate::rules::GameKind;
use crate::text::{Lang, Untrusted};

pub fn explain(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let (complaint, valid) = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let names =
                command(lang).get_subcommands().map(|it| it.get_name().to_owned()).collect();
            (lang.unexpected(Untrusted(&context(ContextKind::InvalidSubcommand))), names)
        }
        ErrorKind::UnknownArgument => {
            let meant =
                error.get(ContextKind::SuggestedArg).map(|it| lang.did_you_mean(it.to_string()));
            let said = [Some(lang.unexpected(Untrusted(&argument))), meant];
            (said.into_iter().flatten().collect::<Vec<_>>().join(" "), Vec::new())
        }
        ErrorKind::TooManyValues => {
            (lang.unexpected(Untrusted(&context(ContextKind::InvalidValue))), Vec::new())
        }
        ErrorKind::InvalidValue => {
            let valid = context(ContextKind::ValidValue);
            (
                lang.missing_value(Untrusted(&argument)),
                valid.split_terminator(", ").map(String::from).collect(),
            )
        }
        ErrorKind::MissingRequiredArgument => {
            let valid = match argument.trim_matches(['<', '>']) {
                name if name == placeholder(&lang.game()) => identifiers::<GameKind>(),
                name if name == placeholder(&lang.shell()) => shells(),
                _ => Vec::new(),
            };
            (lang.missing(Untrusted(&argument)), valid)
        }
        _ => (lang.wrong_usage(), Vec::new()),
    };
    if valid.is_empty() {
        return complaint;
    }
    format!("{complaint} {}", lang.expected(lang.one_of(valid.join(", "))))
}
