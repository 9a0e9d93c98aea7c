//! Which language and which characters to use, from the settings and the environment.

use std::io::{self, Write};

pub mod numbers;
pub mod typography;
pub mod words;

use crate::store::Settings;
use crate::text::{Glyphs, Lang};

/// The languages whose locales are older than UTF-8 in glibc, and so must name it to have it.
const OLDER_LANGUAGES: &str = "aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr \
    ga gd gl gv he hr hsb hu id is it ka kk kl ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt \
    ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu";
/// The locales of those languages that came later, in UTF-8 only.
const NEWER_LOCALES: &str =
    "aa_ER aa_ET ar_IN ar_SS en_AG en_IL en_IN en_NG en_ZM es_CU nl_AW om_ET so_ET sq_MK";

/// The language to speak, and the characters that the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub lang: Lang,
    pub glyphs: Glyphs,
}

impl Locale {
    pub fn new(settings: Settings) -> Self {
        let glyphs = if settings.ascii || !is_utf8() {
            Glyphs::Ascii
        } else if variable("TERM").is_some_and(|term| term.starts_with("linux"))
            || is_old_windows_console()
        {
            Glyphs::Console
        } else {
            Glyphs::All
        };
        Self { lang: settings.language.or_else(language).unwrap_or(Lang::En), glyphs }
    }

    pub fn write_line(self, output: &mut impl Write, text: &str) -> io::Result<()> {
        writeln!(output, "{}", text.chars().map(|it| self.glyphs.nearest(it)).collect::<String>())
    }

    /// Says something on standard error, which may be closed.
    pub fn warn(self, text: &str) {
        let _ = self.write_line(&mut io::stderr(), &format!("joute: {text}"));
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(windows)]
fn is_old_windows_console() -> bool {
    use std::io::IsTerminal;
    let build = windows_version::OsVersion::current().build;
    io::stdout().is_terminal() && opens_the_old_console(build, |name| variable(name).is_some())
}

#[cfg(not(windows))]
fn is_old_windows_console() -> bool {
    false
}

/// Whether this `build` of Windows shows the game in its old console, which has only the glyphs of
/// one font. Other terminals set a variable, but Windows Terminal doesn't when it opens by default.
#[cfg(any(windows, test))]
fn opens_the_old_console(build: u32, is_set: impl Fn(&str) -> bool) -> bool {
    /// Windows Terminal is the default from Windows 11 22H2 on.
    const FIRST_WITH_WINDOWS_TERMINAL: u32 = 22621;
    let is_another_terminal = ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().any(is_set);
    build < FIRST_WITH_WINDOWS_TERMINAL && !is_another_terminal
}

fn locale_for(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

fn is_neutral(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX")
}

fn language_code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

/// Picks the language by gettext's rules, on every platform.
/// The system is asked only when no variable answers.
fn language() -> Option<Lang> {
    let wanted: Vec<String> = match (locale_for("LC_MESSAGES"), variable("LANGUAGE")) {
        (Some(locale), _) if is_neutral(&locale) => return None,
        (_, Some(list)) => list.split(':').map(str::to_owned).collect(),
        (Some(locale), None) => vec![locale],
        (None, None) => sys_locale::get_locales().collect(),
    };
    wanted.iter().take_while(|it| !is_neutral(it)).find_map(|it| language_code(it).parse().ok())
}

fn is_utf8() -> bool {
    // A Windows console takes Unicode, and seldom has a locale set.
    let Some(locale) = locale_for("LC_CTYPE") else { return cfg!(windows) };
    let name = locale.split('@').next().unwrap_or_default();
    let is_in = |list: &str, word| list.split(' ').any(|it| it == word);
    if name.to_lowercase().replace('-', "").contains("utf8") {
        true
    } else if name.contains('.') || !name.contains('_') {
        false
    } else {
        cfg!(any(windows, target_vendor = "apple"))
            || is_in(NEWER_LOCALES, name)
            || !is_in(OLDER_LANGUAGES, language_code(name))
    }
}

#[cfg(test)]
mod tests {
    use super::opens_the_old_console;

    #[test]
    fn windows_10_has_the_old_console_unless_a_terminal_names_itself() {
        let windows_10 = 19045;
        let windows_11 = 26100;
        assert!(opens_the_old_console(windows_10, |_| false));
        assert!(!opens_the_old_console(windows_11, |_| false));
        for variable in ["WT_SESSION", "TERM_PROGRAM", "TERM"] {
            assert!(!opens_the_old_console(windows_10, |name| name == variable), "{variable}");
        }
    }
}
