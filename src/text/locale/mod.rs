//! Which language and which characters to use, and how each language writes numbers and lines.

pub mod counts;
mod environment;
pub mod glyphs;
pub mod numbers;
pub mod typography;
pub mod untrusted;
pub mod words;

use std::io::{self, Write};

use crate::store::Settings;
use crate::text::{Glyphs, Lang};

/// The language to speak, and the characters that the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub lang: Lang,
    pub glyphs: Glyphs,
}

impl Locale {
    /// Follows the settings. The environment decides whatever the settings leave open.
    pub fn new(settings: Settings) -> Self {
        let glyphs = if settings.ascii { Glyphs::Ascii } else { environment::supported_glyphs() };
        let lang = settings.language.or_else(environment::preferred_language).unwrap_or(Lang::En);
        Self { lang, glyphs }
    }

    /// Writes `text` in the characters that the terminal can show.
    pub fn write_line(self, output: &mut impl Write, text: &str) -> io::Result<()> {
        writeln!(output, "{}", self.glyphs.replace_unsupported(text))
    }

    /// Writes a message on standard error. A failed write is ignored, since the stream may be closed.
    pub fn warn(self, text: &str) {
        let _ = self.write_line(&mut io::stderr(), &format!("joute: {text}"));
    }
}
