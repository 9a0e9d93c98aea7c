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

mod cli;
mod coach;
mod game;
mod locale;
mod screens;

pub use cli::prompts::Answer;
pub use game::help::{Part, Section, Topic};
pub use game::joust::RivalName;
pub use game::names::ShortGameName;
pub use game::quest::DragonOf;
pub use game::relics::ShortRelicName;
pub use game::stars::Stars;
pub use locale::Locale;
pub use locale::numbers::{Count, PreciseChance};
pub use locale::typography::{Glyphs, Untrusted, ascii, wrap};
pub use locale::words::{Word, parse, parse_rank};
pub use screens::daily::plain_mark;
pub use screens::keys::Key;
pub use screens::menu::GameDescription;

pub use crate::lang::Lang;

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
