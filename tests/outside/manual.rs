//! The manual page, which must keep up with `--help`.

use crate::home::Home;

/// The first words of the lines in one section of a help.
fn listed<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    let lines = help.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    let entries = lines.take_while(|line| !line.is_empty()).filter(|it| !it.starts_with("   "));
    entries.filter_map(|line| line.split_whitespace().next()).collect()
}

#[test]
fn the_manual_has_every_command_with_its_options() {
    let home = Home::new();
    let page = home.run("manual", "").out.replace("\\-", "-");
    let (_, common) = page.split_once(".SH OPTIONS").unwrap();
    let help = home.run("--help", "").out;
    let commands = listed(&help, "Commands:");
    assert!(commands.contains(&"play") && commands.contains(&"manual"), "{commands:?}");
    for command in commands {
        let (_, rest) = page.split_once(&format!("\\fBjoute {command}\\fR")).unwrap();
        let entry = rest.split("\\fBjoute ").next().unwrap();
        let help = home.run(&format!("{command} --help"), "").out;
        for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
            let term = format!("{option}\\fR");
            assert!(entry.contains(&term) || common.contains(&term), "{command} {option}");
        }
    }
    assert!(page.contains("\\fB--class\\fR \\fICLASS\\fR") && page.contains("knight, thief, mage"));
}

#[test]
fn the_french_manual_keeps_its_accents_in_any_locale() {
    let page = Home::new().run("LC_ALL=C manual --lang fr", "").out;
    assert!(page.contains(".SH EXEMPLES") && page.contains("d\\[u00E9]faut"), "{page}");
}
