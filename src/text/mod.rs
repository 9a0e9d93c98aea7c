//! Every sentence that a player sees, in English and French, as methods of [`Lang`].
//!
//! Most methods are declared in a `sentences!` block, and are named after what they say. For example,
//! `file_empty` returns "the file is empty". Other methods choose or combine sentences, and are written
//! in an ordinary `impl Lang` block. Every method only returns text, and prints nothing.
//!
//! When a text is not a full sentence, a suffix or a prefix in the method's name tells its use:
//!
//! - `_label`: the name of a thing;
//! - `_heading`: the title of a panel or a column;
//! - `_button`: the text on a button;
//! - `_tag`: a word that is shown beside something else;
//! - `_alert`: an exclamation;
//! - `_figure`: a number with its name or its unit;
//! - `_key_label`: what a key does, for the footer;
//! - `help_`: a line of `--help`;
//! - `_placeholder`: the name of a value in `--help`.
//!
//! The French texts address the player as *vous*. Write an ordinary space before `: ; ! ? %`.
//! A non-breaking space isn't needed, because [`wrap`] never breaks a line before those marks.

/// Declares methods of `Lang` that return a sentence. Each is written like this:
///
/// ```text
/// greeting(name: String) { En "Hello, {name}" Fr "Bonjour, {name}" }
/// ```
///
/// Each argument is put into words with [`Say`]. A missing translation fails the build.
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

/// Gives each value of a type a name in each language, by implementing [`Say`]. The arms are as in
/// a `match`, so a name may use the variables that the arm's pattern binds:
///
/// ```text
/// names!(Prize { Prize::Coins(count) => { En "{count} coins" Fr "{count} pièces" } });
/// ```
macro_rules! names {
    ($type:ty { $($pattern:pat => { $($lang:ident $text:literal)+ })+ }) => {
        impl $crate::text::Say for $type {
            fn say(self, lang: $crate::text::Lang) -> String {
                match (self, lang) {
                    $($(
                        ($pattern, $crate::text::Lang::$lang) => format!($text),
                    )+)+
                }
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
pub use game::help::{HelpPart, HelpSection, HelpTopic};
pub use game::joust::RivalName;
pub use game::names::ShortGameName;
pub use game::quest::DragonName;
pub use game::relics::ShortRelicName;
pub use game::stars::Stars;
pub use locale::Locale;
pub use locale::counts::Count;
pub use locale::glyphs::{Glyphs, nearest_ascii};
pub use locale::numbers::PreciseChance;
pub use locale::typography::wrap;
pub use locale::untrusted::Untrusted;
pub use locale::words::{Word, parse_rank, parse_word};
pub use screens::keys::KeyName;
pub use screens::menu::GameDescription;
pub use screens::share::verdict_character;

pub use crate::lang::Lang;

/// A value that can be put into words.
pub trait Say {
    fn say(self, lang: Lang) -> String;
}

impl Lang {
    /// Puts `value` into words in this language.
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
