//! The ways in which a command can fail, with the message and the exit status of each.

use std::io;
use std::process::ExitCode;

use color_eyre::eyre;

use crate::store::StoreError;
use crate::text::Locale;

const FAILURE_STATUS: u8 = 1;
const WRONG_USAGE_STATUS: u8 = 2;

/// Why a command ends without doing what was asked.
pub enum Failure {
    /// The arguments are wrong.
    Usage(String),
    /// The arguments are valid but can't be obeyed, as when there is no game to resume.
    Refused(String),
    /// One of Joute's files could not be read or written.
    Store(StoreError),
    /// Standard input could not be read, or standard output could not be written.
    Stream(io::Error),
    /// An error that a player could not fix. It is printed as it is, untranslated.
    Unexpected(eyre::Report),
}

impl Failure {
    /// Explains the failure on standard error, and returns the exit status.
    pub fn report(self, locale: Locale) -> ExitCode {
        let lang = locale.lang;
        let (message, status) = match self {
            // A program such as `head` has stopped reading the output. That counts as a success.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Stream(error) => (lang.input_or_output_failed(&error), FAILURE_STATUS),
            Self::Store(error) => (lang.say(&error), FAILURE_STATUS),
            Self::Unexpected(report) => (format!("{report:?}"), FAILURE_STATUS),
            Self::Refused(message) => (message, FAILURE_STATUS),
            Self::Usage(message) => {
                (format!("{message}\n{}", lang.where_to_get_help()), WRONG_USAGE_STATUS)
            }
        };
        locale.warn(&message);
        ExitCode::from(status)
    }
}

impl From<eyre::Report> for Failure {
    fn from(report: eyre::Report) -> Self {
        Self::Unexpected(report)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}
