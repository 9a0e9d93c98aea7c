//! The key tables that drive dispatch, the footer and help alike.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::text::{Answer, Key, Lang};

/// The places where a click gives a command `C`. The last of those that overlap wins.
pub type Clicks<C> = Vec<(Rect, C)>;

/// One line of a key table: some keys, and the command `C` that each gives.
#[derive(Clone, Debug)]
pub struct Binding<C> {
    pub label: String,
    shown: Vec<(KeyCode, C)>,
    /// Keys that work without being advertised.
    aliases: Vec<(KeyCode, C)>,
    pub in_footer: bool,
    /// Whether the arrows have moved the selection onto its footer entry.
    pub selected: bool,
    /// Whether a held key gives its command only once.
    pub deliberate: bool,
}

impl<C: Clone> Binding<C> {
    pub fn new(label: String, keys: impl IntoIterator<Item = (KeyCode, C)>) -> Self {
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

    pub fn key(label: String, key: KeyCode, command: C) -> Self {
        Self::new(label, [(key, command)])
    }

    pub fn letter(label: String, letter: char, command: C) -> Self {
        Self::key(label, KeyCode::Char(letter.to_ascii_lowercase()), command)
    }

    /// With the letter and the name that plain mode gives `answer`.
    pub fn answer(answer: Answer, command: C, lang: Lang) -> Self {
        Self::letter(answer.name(lang, None).to_lowercase(), answer.letter(lang), command)
    }

    /// ↑ and ↓, with k and j.
    pub fn vertical(label: String, up: C, down: C) -> Self {
        Self::new(label, [(KeyCode::Up, up.clone()), (KeyCode::Down, down.clone())])
            .or(KeyCode::Char('k'), up)
            .or(KeyCode::Char('j'), down)
    }

    pub fn horizontal(label: String, left: C, right: C) -> Self {
        Self::new(label, [(KeyCode::Left, left), (KeyCode::Right, right)])
    }

    /// Enter, with Space.
    pub fn confirm(label: String, command: C) -> Self {
        Self::key(label, KeyCode::Enter, command.clone()).or(KeyCode::Char(' '), command)
    }

    /// The arrows by a line, and the page keys by `page` lines.
    pub fn scrolling(label: String, page: u16, by: fn(isize) -> C) -> Self {
        Self::vertical(label, by(-1), by(1))
            .or(KeyCode::PageUp, by(-(page as isize)))
            .or(KeyCode::PageDown, by(page as isize))
    }

    pub fn or(mut self, key: KeyCode, command: C) -> Self {
        self.aliases.push((key, command));
        self
    }

    /// Leaves it out of the footer, because the screen itself shows its keys.
    pub fn help_only(self) -> Self {
        Self { in_footer: false, ..self }
    }

    pub fn selected_if(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn deliberate_if(self, deliberate: bool) -> Self {
        Self { deliberate, ..self }
    }

    /// The same keys and words, with each command converted.
    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Binding<D> {
        let Self { label, shown, aliases, in_footer, selected, deliberate } = self;
        let convert_all = |keys: Vec<(KeyCode, C)>| {
            keys.into_iter().map(|(key, command)| (key, convert(command))).collect()
        };
        let shown = convert_all(shown);
        let aliases = convert_all(aliases);
        Binding { label, shown, aliases, in_footer, selected, deliberate }
    }

    pub fn command(&self, key: KeyCode) -> Option<C> {
        self.shown
            .iter()
            .chain(&self.aliases)
            .find(|(bound, _)| *bound == key)
            .map(|(_, command)| command.clone())
    }

    /// The key that a click on its footer entry stands for, unless it shows several.
    pub fn only_key(&self) -> Option<KeyCode> {
        if let [(key, _)] = self.shown[..] { Some(key) } else { None }
    }

    pub fn key_names(&self, lang: Lang) -> String {
        let names: Vec<_> = self.shown.iter().map(|&(key, _)| key_name(key, lang)).collect();
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { " " })
    }
}

/// Ctrl with a letter, as the control character that a terminal sends for it.
pub const fn with_control(letter: char) -> KeyCode {
    KeyCode::Char((letter as u8 & 0x1f) as char)
}

pub fn is_arrow(key: KeyCode) -> bool {
    matches!(key, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right)
}

pub fn key_name(key: KeyCode, lang: Lang) -> String {
    lang.say(match key {
        KeyCode::Enter => Key::Enter,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Esc => Key::Escape,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Delete => Key::Delete,
        KeyCode::Char(control) if control.is_ascii_control() => {
            return format!("Ctrl-{}", char::from(control as u8 | 0x40));
        }
        KeyCode::Null => return String::new(),
        KeyCode::PageUp => return "Pg↑".into(),
        KeyCode::PageDown => return "Pg↓".into(),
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
