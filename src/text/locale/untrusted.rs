//! Text that comes from outside the program, made safe to print.

use std::path::Path;

use crate::store::GameId;
use crate::text::{Lang, Say};

/// Text from a file, a file name or the command line. A character that could disturb the terminal is
/// shown as "?".
pub struct Untrusted<'a>(pub &'a str);

impl Say for Untrusted<'_> {
    fn say(self, _: Lang) -> String {
        let Self(text) = self;
        text.replace(|character: char| character.is_control() || changes_direction(character), "?")
    }
}

/// Whether `character` is an invisible Unicode mark that switches between left-to-right and
/// right-to-left text.
fn changes_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Say for &Path {
    fn say(self, lang: Lang) -> String {
        lang.say(Untrusted(&self.to_string_lossy()))
    }
}

impl Say for &GameId {
    fn say(self, lang: Lang) -> String {
        lang.say(Untrusted(&self.to_string()))
    }
}
