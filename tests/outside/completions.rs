//! What real shells offer at every place on the line that `--help` tells of.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::home::Home;
use crate::pty::{ENTER, Pty};

/// Takes from a later bash what version 3, which macOS ships, lacks.
const WITHOUT_COMPOPT: &str = "enable -n compopt 2>/dev/null";

/// The only files in the folder where the shells run.
const FILES: [&str; 2] = ["game.json", "my game.json"];

/// A line up to the cursor, and all that its last word may become.
type Case = (String, BTreeSet<String>);

fn case(line: String, offers: impl IntoIterator<Item = impl ToString>) -> Case {
    (line, offers.into_iter().map(|it| it.to_string()).collect())
}

/// An entry of a help, such as `--class <CLASS>  The class [knight, thief]`.
struct Entry {
    term: String,
    meaning: String,
}

impl Entry {
    fn all(help: &str, heading: &str) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        let section = help.lines().skip_while(|line| *line != heading).skip(1);
        for line in section.take_while(|line| !line.is_empty()) {
            match entries.last_mut() {
                Some(entry) if line.starts_with("       ") => {
                    entry.meaning += &format!(" {}", line.trim());
                }
                _ => {
                    let (term, meaning) = line.trim().split_once("  ").unwrap_or((line.trim(), ""));
                    entries.push(Self { term: term.into(), meaning: meaning.into() });
                }
            }
        }
        entries
    }

    fn flag(&self) -> &str {
        self.term.split(' ').find(|word| word.starts_with("--")).unwrap()
    }

    fn values(&self) -> Vec<&str> {
        if self.term.contains("FILE") {
            return FILES.into();
        }
        let list = self.meaning.strip_suffix(']').and_then(|it| it.rsplit('[').next());
        list.filter(|it| it.contains(", ")).map_or(Vec::new(), |it| it.split(", ").collect())
    }
}

/// The cases of one command. `next` is what its first value may be.
fn cases_after(start: &str, options: &[Entry], next: &[&str]) -> Vec<Case> {
    let mut cases = vec![
        case(format!("{start} "), next),
        case(format!("{start} --ascii "), next),
        case(format!("{start} --"), options.iter().map(Entry::flag)),
    ];
    for option in options.iter().filter(|it| it.term.contains('<')) {
        let values = option.values();
        let value = values.last().unwrap_or(&"1");
        for separator in [" ", "="] {
            let line = format!("{start} {}{separator}", option.flag());
            cases.push(case(format!("{line}{value} "), next));
            cases.push(case(line, &values));
        }
    }
    cases
}

fn cases(home: &Home) -> Vec<Case> {
    let help = home.run("--help", "").out;
    let commands = Entry::all(&help, "Commands:");
    let names: Vec<_> = commands.iter().map(|it| it.term.as_str()).collect();
    let mut cases = cases_after("joute", &Entry::all(&help, "Options:"), &names);
    for name in names {
        let help = home.run(&format!("{name} --help"), "").out;
        let arguments = Entry::all(&help, "Arguments:");
        let first = arguments.first().map(Entry::values).unwrap_or_default();
        let start = format!("joute {name}");
        cases.extend(cases_after(&start, &Entry::all(&help, "Options:"), &first));
        let whole = format!("{start}{}", " word".repeat(arguments.len()));
        cases.push(case(format!("{whole} "), [""; 0]));
        cases.push(case(format!("{whole} --jso"), ["--json"]));
    }
    let by_heart = [
        ("joute play --class m", "mage"),
        ("joute play --class=m", "mage"),
        ("joute --lang fr play --seed=4 ta", "tactics"),
        ("joute replay ga", "game.json"),
        ("joute review my", "my game.json"),
        ("joute retry --turn 4 my\\ g", "my game.json"),
    ];
    cases.extend(by_heart.map(|(line, offer)| case(line.into(), [offer])));
    cases
}

/// A home with the shell's `script` in it, and the [`FILES`] in `folder`.
fn home_for(shell: &str) -> Home {
    let home = Home::new();
    home.write("script", home.run(&format!("completions {shell}"), "").out);
    for file in FILES {
        home.write(&format!("folder/{file}"), "");
    }
    home
}

#[track_caller]
fn assert_offers<'a>((line, expected): &Case, words: impl Iterator<Item = &'a str>) {
    // A shell may put `--class=` for the flag, and `--class=mage` for its value.
    let bare = words.filter_map(|word| word.trim_end_matches('=').rsplit('=').next());
    let is_unchanged = |word: &&str| line.ends_with(&format!("{word}="));
    let offered: BTreeSet<_> = bare.filter(|it| !is_unchanged(it)).map(str::to_owned).collect();
    assert_eq!(&offered, expected, "after `{line}`");
}

/// Starts a shell that has the completions, and a stand-in for `joute` that notes its words.
fn start(home: &Home, shell: &str, flags: &str, setup: &str) -> Pty {
    let stand_in = r#"joute() { printf '%s\n' "$@" >../words; echo "ran $((++runs))."; }"#;
    // The prompt is set here, because where `sh` is bash it doesn't pass `PS1` on.
    home.write("setup", format!("PS1='ready> '\n{setup}\n. ./script\n{stand_in}\ncd folder\n"));
    let mut pty = Pty::shell(home, &["-c", &format!("HOME=$PWD exec {shell} {flags}")]);
    run(&mut pty, home, ". ./setup; joute", 1);
    pty
}

/// Types `keys` and Enter, and returns the words of the stand-in's run of this `number`.
fn run(pty: &mut Pty, home: &Home, keys: &str, number: usize) -> String {
    let ran = format!("ran {number}.");
    pty.send(keys).send(ENTER);
    pty.until(|pty| pty.screen().split(&ran).nth(1).is_some_and(has_prompt));
    fs::read_to_string(home.path().join("words")).unwrap()
}

/// Types each line and Alt-*, which puts in all that is offered.
fn check_by_typing(shell: &str, flags: &str, setup: &str) {
    let home = home_for(shell);
    let mut pty = start(&home, shell, flags, setup);
    for (number, case) in (2..).zip(cases(&home)) {
        let words = run(&mut pty, &home, &format!("{}\x1b*", case.0), number);
        let before_cursor = case.0.replace("\\ ", "").matches(' ').count() - 1;
        assert_offers(&case, words.lines().skip(before_cursor).filter(|it| !it.is_empty()));
    }
}

fn has_prompt(screen: &str) -> bool {
    screen.contains("ready>")
}

#[test]
fn bash_offers_all_that_help_lists() {
    check_by_typing("bash", "--norc --noprofile", "");
}

#[test]
fn bash_offers_the_same_when_equals_breaks_no_word() {
    check_by_typing("bash", "--norc --noprofile", "COMP_WORDBREAKS=${COMP_WORDBREAKS/=}");
}

#[test]
fn bash_offers_the_same_without_compopt() {
    check_by_typing("bash", "--norc --noprofile", WITHOUT_COMPOPT);
}

#[test]
fn bash_completes_a_folder_with_a_slash_and_goes_on_inside_it() {
    for setup in ["", WITHOUT_COMPOPT] {
        let home = home_for("bash");
        home.write("folder/saved/old games/won.json", "");
        let mut pty = start(&home, "bash", "--norc --noprofile", setup);
        let words = run(&mut pty, &home, "joute replay sa\to\tw\t--plain", 2);
        assert_eq!(words, "replay\nsaved/old games/won.json\n--plain\n", "{setup}");
    }
}

#[test]
#[ignore = "needs zsh"]
fn zsh_offers_all_that_help_lists() {
    let setup = r"
        autoload compinit; compinit -uD
        zle -C all complete-word _generic; bindkey -e '\e*' all
        zstyle ':completion:all:*' completer _all_matches _complete
        zstyle ':completion:all:*' insert true";
    check_by_typing("zsh", "--no-rcs", setup);
}

#[test]
#[ignore = "needs fish"]
fn fish_offers_all_that_help_lists() {
    let home = home_for("fish");
    let cases = cases(&home);
    let asking = "source ../script; for line in $argv; complete --do-complete $line; echo END; end";
    let output = Command::new("fish")
        .args(["--no-config", "--command", asking])
        .args(cases.iter().map(|(line, _)| line))
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", home.path())
        .current_dir(home.path().join("folder"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let output = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = output.split_terminator("END\n").collect();
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        assert_offers(case, answer.lines().filter_map(|line| line.split('\t').next()));
    }
}
