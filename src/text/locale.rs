//! Which language and which characters to use, from the settings and the locale.

use std::io::{self, Write};

use super::{Lang, ascii};
use crate::store::Settings;

#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub lang: Lang,
    pub ascii: bool,
}

impl Locale {
    pub fn new(settings: Settings) -> Self {
        Self {
            lang: settings.language.or_else(locale_language).unwrap_or(Lang::En),
            ascii: settings.ascii || !locale_is_utf8(),
        }
    }

    pub fn write_line(self, output: &mut impl Write, text: &str) -> io::Result<()> {
        let text = if self.ascii { &text.chars().map(ascii).collect::<String>() } else { text };
        writeln!(output, "{text}")
    }

    /// Says something on standard error, which may be closed.
    pub fn warn(self, text: &str) {
        let _ = self.write_line(&mut io::stderr(), &format!("joute: {text}"));
    }
}

fn locale_language() -> Option<Lang> {
    sys_locale::get_locale()?.split('-').next()?.parse().ok()
}

fn locale_is_utf8() -> bool {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    // Windows has no such variables, and its console takes Unicode.
    locale.map_or(cfg!(windows), |it| it.to_lowercase().replace('-', "").contains("utf8"))
}
