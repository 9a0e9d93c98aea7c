//! What the environment variables and the system say about the language and the terminal.

use crate::text::{Glyphs, Lang};

/// In glibc, these languages default to an encoding older than UTF-8. For example, the locale `fr_FR`
/// doesn't use UTF-8, and only `fr_FR.UTF-8` does.
const PRE_UTF8_LANGUAGES: &str = "aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr \
    ga gd gl gv he hr hsb hu id is it ka kk kl ku kw lg lt lv mg mi mk ms mt nb nl nn oc om pl pt \
    ro ru sk sl so sq st sv tg th tl tr uk uz wa xh yi zh zu";
/// The exceptions to `PRE_UTF8_LANGUAGES`. These locales are newer, and always use UTF-8.
const UTF8_ONLY_LOCALES: &str =
    "aa_ER aa_ET ar_IN ar_SS en_AG en_IL en_IN en_NG en_ZM es_CU nl_AW om_ET so_ET sq_MK";

/// Returns the first of the user's languages that Joute speaks. As in gettext, the locale "C" asks
/// for no translation, so the search stops there.
pub(super) fn preferred_language() -> Option<Lang> {
    preferred_locales()
        .iter()
        .take_while(|locale| !is_c_locale(locale))
        .find_map(|locale| language_code(locale).parse().ok())
}

/// Lists the user's locales, favourite first. The list in `LANGUAGE` overrides any locale but "C".
/// The operating system is asked only if the environment variables give nothing.
fn preferred_locales() -> Vec<String> {
    match (locale_for("LC_MESSAGES"), env_var("LANGUAGE")) {
        (Some(locale), _) if is_c_locale(&locale) => Vec::new(),
        (_, Some(language_list)) => language_list.split(':').map(str::to_owned).collect(),
        (Some(locale), None) => vec![locale],
        (None, None) => sys_locale::get_locales().collect(),
    }
}

/// Returns the characters that the terminal can show.
pub(super) fn supported_glyphs() -> Glyphs {
    if !locale_uses_utf8() {
        Glyphs::Ascii
    } else if is_linux_console() || is_old_windows_console() {
        Glyphs::Console
    } else {
        Glyphs::All
    }
}

fn locale_uses_utf8() -> bool {
    let Some(locale) = locale_for("LC_CTYPE") else {
        // A Windows console takes Unicode, and seldom has a locale set.
        return cfg!(windows);
    };
    // A locale is written `language_TERRITORY.encoding@modifier`.
    let name = locale.split('@').next().unwrap_or_default();
    let specifies_utf8 = name.to_lowercase().replace('-', "").contains("utf8");
    if specifies_utf8 {
        return true;
    }
    let specifies_another_encoding = name.contains('.');
    // "C" and "POSIX" are the usual names without a territory.
    let has_territory = name.contains('_');
    if specifies_another_encoding || !has_territory {
        return false;
    }
    // The name, such as `fr_FR`, gives no encoding, so the system's default applies.
    let system_always_uses_utf8 = cfg!(any(windows, target_vendor = "apple"));
    system_always_uses_utf8
        || contains_word(UTF8_ONLY_LOCALES, name)
        || !contains_word(PRE_UTF8_LANGUAGES, language_code(name))
}

fn contains_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_linux_console() -> bool {
    env_var("TERM").is_some_and(|term| term.starts_with("linux"))
}

#[cfg(windows)]
fn is_old_windows_console() -> bool {
    use std::io::{self, IsTerminal};
    let build = windows_version::OsVersion::current().build;
    io::stdout().is_terminal() && runs_in_the_old_console(build, |name| env_var(name).is_some())
}

#[cfg(not(windows))]
fn is_old_windows_console() -> bool {
    false
}

/// Whether the game runs in the old Windows console, which has only the glyphs of one font.
///
/// Other terminals usually set an environment variable. But Windows Terminal sets no variable when
/// it opens as the default terminal, so the `build` number of Windows is checked too.
#[cfg(any(windows, test))]
fn runs_in_the_old_console(build: u32, is_variable_set: impl Fn(&str) -> bool) -> bool {
    /// Windows Terminal is the default from Windows 11 22H2 on.
    const FIRST_BUILD_WITH_WINDOWS_TERMINAL: u32 = 22621;
    let is_another_terminal =
        ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().any(is_variable_set);
    build < FIRST_BUILD_WITH_WINDOWS_TERMINAL && !is_another_terminal
}

/// Reads an environment variable. An empty one counts as unset.
fn env_var(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The locale for a `category` such as `LC_CTYPE`. The variables are tried in order of priority.
fn locale_for(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(env_var)
}

fn is_c_locale(locale: &str) -> bool {
    matches!(locale, "C" | "POSIX")
}

fn language_code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::runs_in_the_old_console;

    #[test]
    fn windows_10_has_the_old_console_unless_a_terminal_names_itself() {
        let windows_10 = 19045;
        let windows_11 = 26100;
        assert!(runs_in_the_old_console(windows_10, |_| false));
        assert!(!runs_in_the_old_console(windows_11, |_| false));
        for variable in ["WT_SESSION", "TERM_PROGRAM", "TERM"] {
            assert!(!runs_in_the_old_console(windows_10, |name| name == variable), "{variable}");
        }
    }
}
