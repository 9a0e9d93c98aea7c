//! The manual page, in roff. It is made from the same definitions as `--help`.

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::definition::{self, EXAMPLES, placeholder};
use crate::text::Lang;

/// The section of the system's manual that holds games.
const GAMES_SECTION: &str = "6";

// The names of roff's control lines.
const TITLE: &str = "TH";
const SECTION_HEADING: &str = "SH";
const PARAGRAPH: &str = "PP";
const TAGGED_PARAGRAPH: &str = "TP";
const START_INDENT: &str = "RS";
const END_INDENT: &str = "RE";
const NO_HYPHENATION: &str = "nh";
const ALIGN: &str = "ad";
const START_KEEPING_LINE_BREAKS: &str = "nf";
const STOP_KEEPING_LINE_BREAKS: &str = "fi";

const FLUSH_LEFT: &str = "l";

pub fn page(lang: Lang) -> String {
    let root_command = definition::command(lang);
    let mut page = Roff::new();
    add_title(&mut page, &root_command);
    add_introduction(&mut page, &root_command, lang);
    add_subcommands(&mut page, &root_command, lang);
    add_heading(&mut page, &lang.options_heading());
    add_arguments(&mut page, &root_command);
    add_examples(&mut page, lang);
    add_environment_files_and_exit_statuses(&mut page, lang);

    let source = keep_punctuation_with_its_word(&page.render());
    source.trim_end().chars().map(escape_non_ascii).collect()
}

/// French puts a space before `:` and `;`. A backslash stops roff from breaking the line there.
fn keep_punctuation_with_its_word(source: &str) -> String {
    source.replace(" :", r"\ :").replace(" ;", r"\ ;")
}

fn add_title(page: &mut Roff, root_command: &Command) {
    let version = root_command.get_version().unwrap_or_default();
    let date = release_date(include_str!("../../CHANGELOG.md"), version).unwrap_or_default();
    let quoted_date = format!("\"{date}\"");
    page.control(TITLE, ["JOUTE", GAMES_SECTION, &quoted_date, &format!("joute {version}")]);
    page.control(NO_HYPHENATION, []);
    page.control(ALIGN, [FLUSH_LEFT]);
}

/// Reads the date from a heading such as `## 0.3.0 (2026-12-30)`. An unreleased version has no
/// such heading.
fn release_date<'a>(changelog: &'a str, version: &str) -> Option<&'a str> {
    let heading_start = format!("## {version} (");
    changelog.lines().find_map(|line| line.strip_prefix(&heading_start)?.strip_suffix(')'))
}

fn add_introduction(page: &mut Roff, root_command: &Command, lang: Lang) {
    add_heading(page, &lang.name_heading());
    page.text([roman(format!("joute - {}", lang.manual_summary()))]);

    add_heading(page, &lang.synopsis_heading());
    let subcommand = placeholder(&lang.command_placeholder());
    page.text([bold("joute"), roman(" ["), italic(subcommand), roman("]")]);

    add_heading(page, &lang.description_heading());
    page.text([roman(description_of(root_command))]);
    page.control(PARAGRAPH, []);
    page.text([roman(lang.manual_description())]);
}

fn add_subcommands(page: &mut Roff, root_command: &Command, lang: Lang) {
    add_heading(page, &lang.commands_heading());
    for command in root_command.get_subcommands() {
        let mut usage = vec![bold(format!("joute {}", command.get_name()))];
        for positional in command.get_positionals() {
            usage.push(roman(" "));
            usage.extend(argument_usage(positional));
        }
        add_definition(page, usage, description_of(command));
        let has_arguments = command.get_arguments().next().is_some();
        if has_arguments {
            page.control(START_INDENT, []);
            add_arguments(page, command);
            page.control(END_INDENT, []);
        }
    }
}

fn add_arguments(page: &mut Roff, command: &Command) {
    for argument in command.get_arguments() {
        let help = argument.get_help().cloned().unwrap_or_default();
        add_definition(page, argument_usage(argument), help.to_string());
    }
}

fn add_examples(page: &mut Roff, lang: Lang) {
    add_heading(page, &lang.examples_heading());
    page.control(START_KEEPING_LINE_BREAKS, []);
    page.extend(EXAMPLES);
    page.control(STOP_KEEPING_LINE_BREAKS, []);
}

fn add_environment_files_and_exit_statuses(page: &mut Roff, lang: Lang) {
    let variables = [
        ("JOUTE_HOME", lang.manual_joute_home_variable()),
        ("LC_ALL, LANG", lang.manual_locale_variables()),
        ("NO_COLOR", lang.manual_no_color_variable()),
    ];
    let files = [
        ("~/.local/share/joute", lang.manual_games_folder()),
        ("~/.config/joute/settings.toml", lang.manual_settings_file()),
        ("~/Library/Application Support/joute", lang.manual_macos_folder()),
    ];
    let statuses = [
        ("0", lang.manual_exit_success()),
        ("1", lang.manual_exit_failure()),
        ("2", lang.manual_exit_wrong_usage()),
        ("128 + n", lang.manual_exit_signal()),
    ];
    add_section_of_definitions(page, &lang.environment_heading(), variables);
    add_section_of_definitions(page, &lang.files_heading(), files);
    add_section_of_definitions(page, &lang.exit_status_heading(), statuses);
}

fn add_section_of_definitions<'a>(
    page: &mut Roff,
    heading: &str,
    definitions: impl IntoIterator<Item = (&'a str, String)>,
) {
    add_heading(page, heading);
    for (term, meaning) in definitions {
        add_definition(page, vec![bold(term)], meaning);
    }
}

fn add_heading(page: &mut Roff, heading: &str) {
    // Some headings are shared with `--help`, where they end in a colon.
    let title = heading.trim_end_matches([' ', ':']).to_uppercase();
    page.control(SECTION_HEADING, [title.as_str()]);
}

fn add_definition(page: &mut Roff, term: Vec<Inline>, meaning: String) {
    page.control(TAGGED_PARAGRAPH, []).text(term).text([roman(meaning)]);
}

fn description_of(command: &Command) -> String {
    command.get_about().cloned().unwrap_or_default().to_string()
}

/// Formats an argument as it is typed, such as `--seed N`.
fn argument_usage(argument: &Arg) -> Vec<Inline> {
    let value_names = argument.get_value_names().unwrap_or_default();
    let value = value_names.first().map(|name| italic(name.as_str()));
    let flag = match (argument.get_short(), argument.get_long()) {
        (Some(short), Some(long)) => Some(bold(format!("-{short}, --{long}"))),
        (None, Some(long)) => Some(bold(format!("--{long}"))),
        (_, None) => None,
    };
    match (flag, value) {
        (Some(flag), Some(value)) => vec![flag, roman(" "), value],
        (Some(flag), None) => vec![flag],
        (None, Some(value)) if argument.is_required_set() => vec![value],
        (None, Some(value)) => vec![roman("["), value, roman("]")],
        (None, None) => Vec::new(),
    }
}

/// Keeps the page in ASCII, so that it displays the same with every `man` and in every locale.
fn escape_non_ascii(character: char) -> String {
    if character.is_ascii() {
        character.into()
    } else {
        format!("\\[u{:04X}]", u32::from(character))
    }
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
