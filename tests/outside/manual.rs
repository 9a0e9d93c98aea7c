//! The manual page, which must keep up with `--help`.

use crate::assertions::assert_contains;
use crate::home::Home;

fn subcommands_in(help: &str) -> Vec<&str> {
    let after_heading = help.lines().skip_while(|line| !line.starts_with("Commands:")).skip(1);
    let mut names = Vec::new();
    for line in after_heading.take_while(|line| !line.is_empty()) {
        let continues_a_description = line.starts_with("   ");
        if !continues_a_description && let Some(name) = line.split_whitespace().next() {
            names.push(name);
        }
    }
    names
}

/// The manual is written in roff, where `\fB` starts bold text, `\fI` starts italics,
/// and `\fR` ends either.
#[test]
fn the_manual_has_every_command_with_its_options() {
    let home = Home::new();
    let escaped_hyphen = "\\-";
    let page = home.run("manual", "").stdout.replace(escaped_hyphen, "-");
    let (_, global_options) = page.split_once(".SH OPTIONS").unwrap();
    let main_help = home.run("--help", "").stdout;
    let subcommands = subcommands_in(&main_help);
    assert!(subcommands.contains(&"play") && subcommands.contains(&"manual"), "{subcommands:?}");

    for subcommand in subcommands {
        let (_, after_title) = page.split_once(&format!("\\fBjoute {subcommand}\\fR")).unwrap();
        let section = after_title.split("\\fBjoute ").next().unwrap();
        let help = home.run(&format!("{subcommand} --help"), "").stdout;
        for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
            let term = format!("{option}\\fR");
            let is_documented = section.contains(&term) || global_options.contains(&term);
            assert!(is_documented, "{subcommand} {option}");
        }
    }
    assert_contains(&page, "\\fB--class\\fR \\fICLASS\\fR");
    assert_contains(&page, "knight, thief, mage");
}

#[test]
fn the_french_manual_keeps_its_accents_in_any_locale() {
    let page = Home::new().run("LC_ALL=C manual --lang fr", "").stdout;
    assert_contains(&page, ".SH EXEMPLES");
    assert_contains(&page, "d\\[u00E9]faut");
}
