//! The conditions of one measurement: a program, an interface, a seed and a temporary home.

use std::fs;
use std::path::Path;
use std::process::Command;

use joute::rules::{Class, Element, GameKind, SeededGame};
use tempfile::TempDir;

use crate::process::{Outcome, Process};
use crate::records;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const ENTER: &str = "\r";

const CLASSES: [Class; 3] = [Class::Knight, Class::Thief, Class::Mage];
const DRAGONS: [Element; 3] = [Element::Fire, Element::Water, Element::Air];

/// The search for an entry of the menu gives up after this many presses.
const MAX_MENU_ENTRIES: usize = 20;

/// One of the three front ends. Each has a column in the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interface {
    Screen,
    Plain,
    Json,
}

impl Interface {
    pub const ALL: &[Self] = &[Self::Screen, Self::Plain, Self::Json];
    pub const FULL_SCREEN: &[Self] = &[Self::Screen];
    pub const FULL_SCREEN_AND_PLAIN: &[Self] = &[Self::Screen, Self::Plain];
    pub const PLAIN_AND_JSON: &[Self] = &[Self::Plain, Self::Json];
}

/// One measurement of one program. A row of the table is measured in several rounds, and the
/// round's number decides the seed, the class and the dragon.
pub struct Trial<'a> {
    pub program: &'a Path,
    pub interface: Interface,
    pub seed: u64,
    pub class: Class,
    pub dragon: Element,
    home: TempDir,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Path, interface: Interface, first_seed: u64, round: usize) -> Self {
        // The dragons shift by one after each cycle of classes, so nine rounds cover every pair.
        let dragon_index = round + round / CLASSES.len();
        Self {
            program,
            interface,
            seed: first_seed + round as u64,
            class: CLASSES[round % CLASSES.len()],
            dragon: DRAGONS[dragon_index % DRAGONS.len()],
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// The arguments that choose a game with this round's class and dragon.
    pub fn game_arguments(&self, kind: GameKind) -> String {
        let class: &str = self.class.into();
        let dragon: &str = self.dragon.into();
        match kind {
            GameKind::Monsters => "monsters".to_owned(),
            GameKind::Dragon => format!("dragon --class {class}"),
            GameKind::Tactics => format!("tactics --class {class}"),
            GameKind::Quest => format!("quest --class {class}"),
            GameKind::Joust => format!("joust --class {class} --dragon {dragon}"),
        }
    }

    /// The arguments that start this round's game on this round's seed.
    pub fn play_arguments(&self, kind: GameKind) -> String {
        format!("play {} --seed {}", self.game_arguments(kind), self.seed)
    }

    /// This round's game, before its first action.
    pub fn seeded_game(&self, kind: GameKind) -> SeededGame {
        SeededGame::new(records::setup(kind, self.class, self.dragon), self.seed)
    }

    pub fn write_file(&self, name: &str, content: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Stores a game under the id `game`.
    pub fn store_game(&self, seeded_game: &SeededGame) {
        self.write_file("games/game.json", &records::graded_record(seeded_game, 0));
    }

    /// Links the home's folder of games to `folder`. Trials can then share one large history.
    pub fn link_games(&self, folder: &Path) {
        std::os::unix::fs::symlink(folder, self.home.path().join("games")).unwrap();
    }

    /// Prepares to run the program in the temporary home. `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env_clear().env("JOUTE_HOME", self.home.path());
        command.env("LANG", "C.UTF-8").env("TERM", "xterm-256color");
        command
    }

    /// Starts the program in this trial's interface. Animation is off, so that it isn't timed.
    pub fn launch(&self, arguments: &str) -> Process {
        let mut command = self.command(arguments);
        match self.interface {
            Interface::Screen => Process::in_a_terminal(command.args(["--speed", "instant"])),
            Interface::Plain => Process::on_pipes(command.arg("--plain")),
            Interface::Json => Process::on_pipes(command.arg("--json")),
        }
    }

    /// On the full screen, opens `menu_entry`. In plain mode and JSON, runs `subcommand`.
    pub fn open_entry_or_subcommand(&self, menu_entry: &str, subcommand: &str) -> Outcome<Process> {
        if self.interface != Interface::Screen {
            return Ok(self.launch(subcommand));
        }
        let mut process = self.select_in_menu(menu_entry)?;
        process.send(ENTER);
        Ok(process)
    }

    /// Starts the full screen, and goes up the menu as far as the entry with this `name`.
    pub fn select_in_menu(&self, name: &str) -> Outcome<Process> {
        let mut process = self.launch("");
        for _ in 0..MAX_MENU_ENTRIES {
            process.wait_until_idle()?;
            if process.selected_row().contains(name) {
                return Ok(process);
            }
            process.send(UP);
        }
        Err(format!("the menu has no {name}"))
    }
}
