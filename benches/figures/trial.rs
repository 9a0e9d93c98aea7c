//! One sample of a row: a program, an interface, a seed, and a throwaway `JOUTE_HOME`.

use std::fs;
use std::path::Path;
use std::process::Command;

use joute::rules::{Class, Element, GameKind, SeededGame};
use tempfile::TempDir;

use crate::records;
use crate::run::{Outcome, Run};

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interface {
    Screen,
    Plain,
    Json,
}

impl Interface {
    pub const ALL: &[Self] = &[Self::Screen, Self::Plain, Self::Json];
    pub const SCREEN: &[Self] = &[Self::Screen];
    pub const FOR_PEOPLE: &[Self] = &[Self::Screen, Self::Plain];
    pub const IN_LINES: &[Self] = &[Self::Plain, Self::Json];
}

/// Each round has its own seed, class and dragon, which are the same in every row.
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
        Self {
            program,
            interface,
            seed: first_seed + round as u64,
            class: [Class::Knight, Class::Thief, Class::Mage][round % 3],
            dragon: [Element::Fire, Element::Water, Element::Air][(round + round / 3) % 3],
            home: tempfile::tempdir().unwrap(),
        }
    }

    /// The words of the command line that name a game of this round.
    pub fn game(&self, kind: GameKind) -> String {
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

    /// The same game, before its first action.
    pub fn seeded_game(&self, kind: GameKind) -> SeededGame {
        SeededGame::new(records::setup(kind, self.class, self.dragon), self.seed)
    }

    pub fn write(&self, name: &str, content: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Stores a game under the id `game`.
    pub fn store(&self, seeded_game: &SeededGame) {
        self.write("games/game.json", &records::graded(seeded_game, 0));
    }

    /// Takes a folder of games that other trials read too.
    pub fn borrow_games(&self, folder: &Path) {
        std::os::unix::fs::symlink(folder, self.home.path().join("games")).unwrap();
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(self.program);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env_clear().env("JOUTE_HOME", self.home.path());
        command.env("LANG", "C.UTF-8").env("TERM", "xterm-256color");
        command
    }

    /// Starts the program with no animation, which would be timed too.
    pub fn launch(&self, arguments: &str) -> Run {
        let mut command = self.command(arguments);
        match self.interface {
            Interface::Screen => Run::in_a_terminal(command.args(["--speed", "instant"])),
            Interface::Plain => Run::on_pipes(command.arg("--plain")),
            Interface::Json => Run::on_pipes(command.arg("--json")),
        }
    }

    /// Opens an entry of the menu on the full screen, and elsewhere runs a subcommand.
    pub fn open(&self, entry: &str, subcommand: &str) -> Outcome<Run> {
        if self.interface != Interface::Screen {
            return Ok(self.launch(subcommand));
        }
        let mut run = self.menu_at(entry)?;
        run.send("\r");
        Ok(run)
    }

    /// Starts the full screen, and goes up the menu as far as the entry with this `name`.
    pub fn menu_at(&self, name: &str) -> Outcome<Run> {
        /// No menu has more entries.
        const LONGEST_MENU: usize = 20;
        let mut run = self.launch("");
        for _ in 0..LONGEST_MENU {
            run.wait()?;
            if run.row_of_the_cursor().contains(name) {
                return Ok(run);
            }
            run.send("\x1b[A");
        }
        Err(format!("the menu has no {name}"))
    }
}
