//! Commands, and the key tables that drive dispatch, the footer and help alike.

use crossterm::event::KeyCode;

use crate::rules::{Action, Setup};
use crate::store::Setting;
use crate::text::{Key, Lang};

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    // On every screen.
    Help,
    Back,
    Menu,
    Quit,
    // Moving about a screen.
    Row(usize),
    Button(usize),
    Scroll(isize),
    Open(usize),
    // Choosing.
    Choose(Setup),
    Set(Setting),
    // In the arena.
    Act(Action),
    Hurry,
    Coach,
    PlayOrPause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    // Starting a game.
    NewGame,
    NewDraft,
    SameSeed,
    Retry,
    // On a stored game.
    Continue,
    Replay,
    Review,
    AskToDelete,
    Delete,
    Keep,
    Statistics,
}

/// One line of a key table: some keys, and what they are for.
#[derive(Clone, Debug)]
pub struct Binding {
    pub label: String,
    shown: Vec<(KeyCode, Command)>,
    /// Keys that work without being advertised.
    aliases: Vec<(KeyCode, Command)>,
    pub in_footer: bool,
    /// Whether the arrows have moved the selection onto its footer entry.
    pub selected: bool,
    /// Whether it ignores a held key, and one typed ahead of the screen.
    pub deliberate: bool,
}

impl Binding {
    pub fn new(label: String, keys: impl IntoIterator<Item = (KeyCode, Command)>) -> Self {
        let shown = keys.into_iter().collect();
        Self {
            label,
            shown,
            aliases: Vec::new(),
            in_footer: true,
            selected: false,
            deliberate: false,
        }
    }

    pub fn key(label: String, key: KeyCode, command: Command) -> Self {
        Self::new(label, [(key, command)])
    }

    pub fn letter(label: String, letter: char, command: Command) -> Self {
        Self::key(label, KeyCode::Char(letter.to_ascii_lowercase()), command)
    }

    /// ↑ and ↓, with k and j.
    pub fn vertical(label: String, up: Command, down: Command) -> Self {
        Self::new(label, [(KeyCode::Up, up), (KeyCode::Down, down)])
            .or(KeyCode::Char('k'), up)
            .or(KeyCode::Char('j'), down)
    }

    pub fn horizontal(label: String, left: Command, right: Command) -> Self {
        Self::new(label, [(KeyCode::Left, left), (KeyCode::Right, right)])
    }

    /// Enter, with Space.
    pub fn confirm(label: String, command: Command) -> Self {
        Self::key(label, KeyCode::Enter, command).or(KeyCode::Char(' '), command)
    }

    /// The arrows by a line, and the page keys by `page` lines.
    pub fn scrolling(label: String, page: u16) -> Self {
        Self::vertical(label, Command::Scroll(-1), Command::Scroll(1))
            .or(KeyCode::PageUp, Command::Scroll(-(page as isize)))
            .or(KeyCode::PageDown, Command::Scroll(page as isize))
    }

    pub fn or(mut self, key: KeyCode, command: Command) -> Self {
        self.aliases.push((key, command));
        self
    }

    /// For keys that the screen itself shows.
    pub fn help_only(self) -> Self {
        Self { in_footer: false, ..self }
    }

    pub fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn command(&self, key: KeyCode) -> Option<Command> {
        self.shown.iter().chain(&self.aliases).find(|it| it.0 == key).map(|it| it.1)
    }

    /// What a click on its footer entry does.
    pub fn only_command(&self) -> Option<Command> {
        if let [(_, command)] = self.shown[..] { Some(command) } else { None }
    }

    pub fn key_names(&self, lang: Lang) -> String {
        let names: Vec<_> = self.shown.iter().map(|&(key, _)| key_name(key, lang)).collect();
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }
}

pub fn key_name(key: KeyCode, lang: Lang) -> String {
    lang.say(match key {
        KeyCode::Enter => Key::Enter,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Esc => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Left => return "←".into(),
        KeyCode::Right => return "→".into(),
        KeyCode::Up => return "↑".into(),
        KeyCode::Down => return "↓".into(),
        other => return other.to_string().to_uppercase(),
    })
}

/// The indices before and after `index` in a list of `count` that wraps around.
pub fn neighbours(index: usize, count: usize) -> [usize; 2] {
    [(index + count - 1) % count, (index + 1) % count]
}
