//! Every sentence that a player sees, in English and French, as methods of [`Lang`].
//!
//! French says *vous*, and has a plain space before `: ; ! ? %`, which [`wrap`] never breaks at.

/// Declares methods of `Lang` that return a sentence. Each argument is put into words first, and
/// the `match` is exhaustive, so a missing translation fails the build.
macro_rules! sentences {
    ($($name:ident($($argument:ident: $type:ty),*) { $($lang:ident $text:literal)+ })*) => {
        impl $crate::text::Lang {
            $(pub fn $name(self, $($argument: $type),*) -> String {
                $(let $argument = self.say($argument);)*
                match self { $(Self::$lang => format!($text),)+ }
            })*
        }
    };
}

/// Gives each value of an enum its words in each language. They may hold the figures that its
/// pattern binds.
macro_rules! names {
    ($type:ty { $($value:pat => { $($lang:ident $text:literal)+ })+ }) => {
        impl $crate::text::Say for $type {
            fn say(self, lang: $crate::text::Lang) -> String {
                match (self, lang) { $($(($value, $crate::text::Lang::$lang) => format!($text),)+)+ }
            }
        }
    };
}

mod coach;
mod command_line;
mod daily;
mod errors;
mod events;
mod fight;
mod history;
mod keys;
mod locale;
mod manual;
mod menu;
mod moves;
mod names;
mod numbers;
mod prompts;
mod puzzles;
mod quest;
mod relics;
mod replay;
mod review;
mod rulebook;
mod settings;
mod setup;
mod typography;
mod verdicts;
mod words;
mod working;

pub use daily::{grid, plain_mark};
pub use keys::Key;
pub use locale::Locale;
pub use menu::About;
pub use names::Short;
pub use numbers::{Count, Precise};
pub use prompts::Answer;
pub use relics::Brief;
pub use rulebook::Topic;
pub use typography::{Glyphs, Untrusted, ascii, wrap};
pub use words::{Word, parse};

pub use crate::store::Lang;

/// A value that can stand in a sentence.
pub trait Say {
    fn say(self, lang: Lang) -> String;
}

impl Lang {
    pub fn say(self, value: impl Say) -> String {
        value.say(self)
    }
}

impl Say for &str {
    fn say(self, _: Lang) -> String {
        self.to_owned()
    }
}

impl Say for String {
    fn say(self, _: Lang) -> String {
        self
    }
}

#[cfg(test)]
mod tests;
