//! The manual page, written in roff from the definitions that give `--help`.

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::definition::{self, EXAMPLES, placeholder};
use crate::text::Lang;

/// The manual's section for games.
const SECTION: &str = "6";

pub fn page(lang: Lang) -> String {
    let joute = definition::command(lang);
    let version = joute.get_version().unwrap_or_default();
    let date = release_date(include_str!("../../CHANGELOG.md"), version).unwrap_or_default();
    let mut page = Roff::new();
    page.control("TH", ["JOUTE", SECTION, &format!("\"{date}\""), &format!("joute {version}")]);
    page.control("nh", []).control("ad", ["l"]);

    section(&mut page, &lang.name_heading())
        .text([roman(format!("joute - {}", lang.manual_summary()))]);
    section(&mut page, &lang.synopsis_heading());
    page.text([bold("joute"), roman(" ["), italic(placeholder(&lang.command())), roman("]")]);
    section(&mut page, &lang.description_heading()).text([roman(about(&joute))]);
    page.control("PP", []).text([roman(lang.manual_description())]);

    section(&mut page, &lang.commands_heading());
    for command in joute.get_subcommands() {
        let mut usage = vec![bold(format!("joute {}", command.get_name()))];
        usage
            .extend(command.get_positionals().flat_map(|it| [vec![roman(" ")], term(it)].concat()));
        entry(&mut page, usage, about(command));
        if command.get_arguments().next().is_some() {
            arguments(page.control("RS", []), command).control("RE", []);
        }
    }
    arguments(section(&mut page, &lang.options_heading()), &joute);

    section(&mut page, &lang.examples_heading()).control("nf", []);
    page.extend(EXAMPLES);
    page.control("fi", []);

    let variables = [
        ("JOUTE_HOME", lang.manual_home()),
        ("LC_ALL, LANG", lang.manual_locale()),
        ("NO_COLOR", lang.manual_no_color()),
    ];
    let files = [
        ("~/.local/share/joute", lang.manual_games()),
        ("~/.config/joute/settings.toml", lang.manual_settings()),
        ("~/Library/Application Support/joute", lang.manual_macos_folder()),
    ];
    let statuses = [
        ("0", lang.manual_done()),
        ("1", lang.manual_failed()),
        ("2", lang.manual_wrong_usage()),
        ("128 + n", lang.manual_signal()),
    ];
    list(&mut page, &lang.environment_heading(), variables);
    list(&mut page, &lang.files_heading(), files);
    list(&mut page, &lang.exit_status_heading(), statuses);

    // French punctuation stays on the line of its word.
    let page = page.render().replace(" :", "\\ :").replace(" ;", "\\ ;");
    page.trim_end().chars().map(escaped).collect()
}

/// Reads a heading such as `## 0.3.0 (2026-12-30)`. A version has none until it is released.
fn release_date<'a>(changelog: &'a str, version: &str) -> Option<&'a str> {
    let heading = format!("## {version} (");
    changelog.lines().find_map(|line| line.strip_prefix(&heading)?.strip_suffix(')'))
}

fn section<'a>(page: &'a mut Roff, heading: &str) -> &'a mut Roff {
    page.control("SH", [heading.trim_end_matches([' ', ':']).to_uppercase().as_str()])
}

fn entry(page: &mut Roff, term: Vec<Inline>, meaning: String) -> &mut Roff {
    page.control("TP", []).text(term).text([roman(meaning)])
}

fn list<'a>(page: &mut Roff, heading: &str, entries: impl IntoIterator<Item = (&'a str, String)>) {
    section(page, heading);
    for (term, meaning) in entries {
        entry(page, vec![bold(term)], meaning);
    }
}

fn about(command: &Command) -> String {
    command.get_about().cloned().unwrap_or_default().to_string()
}

fn arguments<'a>(page: &'a mut Roff, command: &Command) -> &'a mut Roff {
    for argument in command.get_arguments() {
        entry(page, term(argument), argument.get_help().cloned().unwrap_or_default().to_string());
    }
    page
}

/// Formats an argument as it is typed, such as `--seed N`.
fn term(argument: &Arg) -> Vec<Inline> {
    let value = argument.get_value_names().and_then(<[_]>::first).map(|it| italic(it.as_str()));
    let short = argument.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let flag = argument.get_long().map(|long| bold(format!("{short}--{long}")));
    match (flag, value) {
        (Some(flag), Some(value)) => vec![flag, roman(" "), value],
        (None, Some(value)) if !argument.is_required_set() => vec![roman("["), value, roman("]")],
        (flag, value) => flag.or(value).into_iter().collect(),
    }
}

/// Keeps the page in ASCII, which every `man` reads the same in any locale.
fn escaped(letter: char) -> String {
    if letter.is_ascii() { letter.into() } else { format!("\\[u{:04X}]", u32::from(letter)) }
}

#[cfg(test)]
mod tests {
    use super::release_date;

    #[test]
    fn each_version_has_the_date_of_its_own_heading() {
        let changelog = "## Unreleased\n\n## 0.3.10 (2027-02-01)\n\n## 0.3.1 (2026-12-31)\n";
        assert_eq!(release_date(changelog, "0.3.1"), Some("2026-12-31"));
        assert_eq!(release_date(changelog, "0.4.0"), None);
    }
}
