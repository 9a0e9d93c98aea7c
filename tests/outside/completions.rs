//! Checks that real shells complete everything that `--help` lists, at every place on the line.

use std::collections::BTreeSet;
use std::process::Command;

use crate::ansi::ENTER;
use crate::home::Home;
use crate::pty::{Pty, SHELL_PROMPT};

const BARE_BASH: &str = "bash --norc --noprofile";

/// This makes a recent bash act like version 3, which macOS ships and which has no `compopt`.
const DISABLE_COMPOPT: &str = "enable -n compopt 2>/dev/null";

/// Alt-* puts all the completions on the line.
const INSERT_COMPLETIONS: &str = "\x1b*";

/// The only files in the folder where the shells run.
const FILE_NAMES: [&str; 2] = ["game.json", "my game.json"];

/// A line up to the cursor, and all the completions of its last word.
struct Case {
    line: String,
    expected: BTreeSet<String>,
}

impl Case {
    fn new(line: String, expected: &[&str]) -> Self {
        Self { line, expected: expected.iter().map(|&word| word.to_owned()).collect() }
    }

    /// How many whole arguments come between `joute` and the word being completed.
    fn finished_argument_count(&self) -> usize {
        let without_escaped_spaces = self.line.replace("\\ ", "");
        let finished_word_count = without_escaped_spaces.matches(' ').count();
        // The first word is `joute`.
        finished_word_count - 1
    }

    #[track_caller]
    fn assert_completions<'a>(&self, completions: impl Iterator<Item = &'a str>) {
        let mut offered = BTreeSet::new();
        for completion in completions {
            // A shell may give `--class=` for the flag, and `--class=mage` for its value.
            let word = completion.trim_end_matches('=').rsplit('=').next().unwrap();
            let was_already_typed = self.line.ends_with(&format!("{word}="));
            if !was_already_typed {
                offered.insert(word.to_owned());
            }
        }
        assert_eq!(offered, self.expected, "after `{}`", self.line);
    }
}

/// An entry of `--help`, such as `--class <CLASS>  The class [knight, thief]`. The term is the part
/// before the two spaces.
struct HelpEntry {
    term: String,
    description: String,
}

impl HelpEntry {
    fn all_under(heading: &str, help: &str) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        let after_heading = help.lines().skip_while(|line| *line != heading).skip(1);
        for line in after_heading.take_while(|line| !line.is_empty()) {
            let text = line.trim();
            let continues_a_description = line.starts_with("       ");
            if continues_a_description && let Some(entry) = entries.last_mut() {
                entry.description += &format!(" {text}");
            } else {
                let (term, description) = text.split_once("  ").unwrap_or((text, ""));
                entries.push(Self { term: term.into(), description: description.into() });
            }
        }
        entries
    }

    fn long_flag(&self) -> &str {
        self.term.split(' ').find(|word| word.starts_with("--")).unwrap()
    }

    fn takes_a_value(&self) -> bool {
        self.term.contains('<')
    }

    /// The words that a shell should offer for the value. A range such as `[1-200]` has none.
    fn values(&self) -> Vec<&str> {
        if self.term.contains("FILE") {
            return FILE_NAMES.into();
        }
        if let Some(without_bracket) = self.description.strip_suffix(']')
            && let Some(list) = without_bracket.rsplit('[').next()
            && list.contains(", ")
        {
            return list.split(", ").collect();
        }
        Vec::new()
    }
}

/// The cases for the options in a command's `help`. `first_argument_values` are what the shell
/// should offer for the command's first positional argument, even after an option.
fn option_cases(command: &str, help: &str, first_argument_values: &[&str]) -> Vec<Case> {
    let options = HelpEntry::all_under("Options:", help);
    let flags: Vec<_> = options.iter().map(HelpEntry::long_flag).collect();
    let mut cases = vec![
        Case::new(format!("{command} "), first_argument_values),
        Case::new(format!("{command} --ascii "), first_argument_values),
        Case::new(format!("{command} --"), &flags),
    ];
    for option in options.iter().filter(|option| option.takes_a_value()) {
        let values = option.values();
        let sample_value = values.last().unwrap_or(&"1");
        for separator in [" ", "="] {
            let line = format!("{command} {}{separator}", option.long_flag());
            cases.push(Case::new(format!("{line}{sample_value} "), first_argument_values));
            cases.push(Case::new(line, &values));
        }
    }
    cases
}

fn subcommand_cases(home: &Home, name: &str) -> Vec<Case> {
    let help = home.run(&format!("{name} --help"), "").stdout;
    let positionals = HelpEntry::all_under("Arguments:", &help);
    let first_argument_values = positionals.first().map(HelpEntry::values).unwrap_or_default();
    let command = format!("joute {name}");
    let mut cases = option_cases(&command, &help, &first_argument_values);

    let with_every_positional = command + &" word".repeat(positionals.len());
    cases.push(Case::new(format!("{with_every_positional} "), &[]));
    cases.push(Case::new(format!("{with_every_positional} --jso"), &["--json"]));
    cases
}

fn all_cases(home: &Home) -> Vec<Case> {
    let help = home.run("--help", "").stdout;
    let subcommands = HelpEntry::all_under("Commands:", &help);
    let names: Vec<_> = subcommands.iter().map(|entry| entry.term.as_str()).collect();
    let mut cases = option_cases("joute", &help, &names);
    for name in names {
        cases.extend(subcommand_cases(home, name));
    }
    for (half_typed_line, completion) in [
        ("joute play --class m", "mage"),
        ("joute play --class=m", "mage"),
        ("joute --lang fr play --seed=4 ta", "tactics"),
        ("joute replay ga", "game.json"),
        ("joute review my", "my game.json"),
        ("joute retry --turn 4 my\\ g", "my game.json"),
    ] {
        cases.push(Case::new(half_typed_line.into(), &[completion]));
    }
    cases
}

/// A home with the shell's completion script in a file named `script`. The files of [`FILE_NAMES`]
/// are in a subfolder named `folder`.
fn home_with_completions(shell_name: &str) -> Home {
    let home = Home::new();
    home.write("script", home.run(&format!("completions {shell_name}"), "").stdout);
    for name in FILE_NAMES {
        home.write(&format!("folder/{name}"), "");
    }
    home
}

/// A shell with the completions loaded, in which `joute` only writes its arguments to a file.
struct Shell<'a> {
    home: &'a Home,
    pty: Pty,
    lines_entered: usize,
}

impl<'a> Shell<'a> {
    fn start(home: &'a Home, command: &str, setup: &str) -> Self {
        let fake_joute = r#"joute() { printf '%s\n' "$@" >../words; echo "ran $((++runs))."; }"#;
        // The prompt is set again here, because an `sh` that is really bash doesn't pass `PS1` on.
        let prompt = format!("PS1='{SHELL_PROMPT} '");
        home.write("setup", format!("{prompt}\n{setup}\n. ./script\n{fake_joute}\ncd folder\n"));
        let pty = Pty::script(home, &format!("HOME=$PWD exec {command}"));
        let mut shell = Self { home, pty, lines_entered: 0 };
        shell.enter_line(". ./setup; joute");
        shell
    }

    /// Types `keys` and Enter, and returns the arguments that `joute` got, one a line.
    fn enter_line(&mut self, keys: &str) -> String {
        self.lines_entered += 1;
        // The fake `joute` prints this once it has written its arguments.
        let marker = format!("ran {}.", self.lines_entered);
        self.pty.send(keys).send(ENTER).wait_until(|pty| {
            let screen = pty.screen();
            screen.split_once(&marker).is_some_and(|(_, after)| after.contains(SHELL_PROMPT))
        });
        self.home.read("words")
    }
}

fn type_every_case(shell_name: &str, command: &str, setup: &str) {
    let home = home_with_completions(shell_name);
    let mut shell = Shell::start(&home, command, setup);
    for case in all_cases(&home) {
        let arguments = shell.enter_line(&format!("{}{INSERT_COMPLETIONS}", case.line));
        let inserted = arguments.lines().skip(case.finished_argument_count());
        case.assert_completions(inserted.filter(|word| !word.is_empty()));
    }
}

#[test]
fn bash_offers_all_that_help_lists() {
    type_every_case("bash", BARE_BASH, "");
}

#[test]
fn bash_offers_the_same_when_an_equals_sign_does_not_split_words() {
    type_every_case("bash", BARE_BASH, "COMP_WORDBREAKS=${COMP_WORDBREAKS/=}");
}

#[test]
fn bash_offers_the_same_without_compopt() {
    type_every_case("bash", BARE_BASH, DISABLE_COMPOPT);
}

#[test]
fn bash_completes_a_folder_with_a_slash_and_goes_on_inside_it() {
    for setup in ["", DISABLE_COMPOPT] {
        let home = home_with_completions("bash");
        home.write("folder/saved/old games/won.json", "");
        let mut shell = Shell::start(&home, BARE_BASH, setup);
        // Each Tab completes one part of the path.
        let arguments = shell.enter_line("joute replay sa\to\tw\t--plain");
        assert_eq!(arguments, "replay\nsaved/old games/won.json\n--plain\n", "{setup}");
    }
}

#[test]
#[ignore = "needs zsh"]
fn zsh_offers_all_that_help_lists() {
    // This turns completion on, and makes Alt-* do what it does in bash.
    let setup = r"
        autoload compinit; compinit -uD
        zle -C all complete-word _generic; bindkey -e '\e*' all
        zstyle ':completion:all:*' completer _all_matches _complete
        zstyle ':completion:all:*' insert true";
    type_every_case("zsh", "zsh --no-rcs", setup);
}

#[test]
#[ignore = "needs fish"]
fn fish_offers_all_that_help_lists() {
    let home = home_with_completions("fish");
    let cases = all_cases(&home);
    let script = "source ../script; for line in $argv; complete --do-complete $line; echo END; end";
    let output = Command::new("fish")
        .args(["--no-config", "--command", script])
        .args(cases.iter().map(|case| &case.line))
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", home.path())
        .current_dir(home.path().join("folder"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");

    let text = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = text.split_terminator("END\n").collect();
    assert_eq!(answers.len(), cases.len());
    for (case, answer) in cases.iter().zip(answers) {
        // Each line is a completion, and then maybe a tab and a description.
        case.assert_completions(answer.lines().filter_map(|line| line.split('\t').next()));
    }
}
