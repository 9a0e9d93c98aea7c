//! Key bindings. Each screen gives one list of bindings. That list decides what the keys do, and also
//! what the footer and the help say about the keys.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::text::{Answer, KeyName, Lang};

/// In ASCII, a capital letter is its position in the alphabet with this bit set.
const CAPITAL_LETTER_BIT: u8 = 0b100_0000;
const ALPHABET_POSITION_MASK: u8 = 0b1_1111;

/// The areas that can be clicked, each with the command `C` that it gives. Where areas overlap,
/// the last area wins.
pub type Clicks<C> = Vec<(Rect, C)>;

/// One entry of a screen's footer and help: a label, some keys, and a command `C` for each key.
#[derive(Clone, Debug)]
pub struct Binding<C> {
    pub label: String,
    /// The keys that are named beside the label.
    shown_keys: Vec<(KeyCode, C)>,
    /// Keys that work too, without being named.
    unlisted_keys: Vec<(KeyCode, C)>,
    pub is_in_footer: bool,
    /// Whether the player has selected this entry of the footer with the arrow keys.
    pub is_selected: bool,
    /// Whether a key that is held down gives its command only once, instead of repeating.
    pub ignores_repeats: bool,
}

impl<C: Clone> Binding<C> {
    pub fn new(label: String, keys: impl IntoIterator<Item = (KeyCode, C)>) -> Self {
        Self {
            label,
            shown_keys: keys.into_iter().collect(),
            unlisted_keys: Vec::new(),
            is_in_footer: true,
            is_selected: false,
            ignores_repeats: false,
        }
    }

    pub fn key(label: String, key: KeyCode, command: C) -> Self {
        Self::new(label, [(key, command)])
    }

    pub fn letter(label: String, letter: char, command: C) -> Self {
        Self::key(label, KeyCode::Char(letter.to_ascii_lowercase()), command)
    }

    /// `answer` is an option at a `--plain` prompt. The binding takes its letter and its label, so
    /// that the full screen and `--plain` agree.
    pub fn for_answer(answer: Answer, command: C, lang: Lang) -> Self {
        let game_setup = None;
        let label = answer.name(lang, game_setup).to_lowercase();
        Self::letter(label, answer.hotkey(lang), command)
    }

    /// Binds ↑ and ↓, and K and J without listing them.
    pub fn vertical(label: String, up: C, down: C) -> Self {
        Self::new(label, [(KeyCode::Up, up.clone()), (KeyCode::Down, down.clone())])
            .with_unlisted_key(KeyCode::Char('k'), up)
            .with_unlisted_key(KeyCode::Char('j'), down)
    }

    /// Binds ← and →.
    pub fn horizontal(label: String, left: C, right: C) -> Self {
        Self::new(label, [(KeyCode::Left, left), (KeyCode::Right, right)])
    }

    /// Binds Enter, and Space without listing it.
    pub fn confirm(label: String, command: C) -> Self {
        Self::key(label, KeyCode::Enter, command.clone())
            .with_unlisted_key(KeyCode::Char(' '), command)
    }

    /// Binds ↑ and ↓ to scroll by a line, and the page keys to scroll by `page_height` lines.
    pub fn scrolling(label: String, page_height: u16, scroll_by: fn(isize) -> C) -> Self {
        let page_height = page_height as isize;
        Self::vertical(label, scroll_by(-1), scroll_by(1))
            .with_unlisted_key(KeyCode::PageUp, scroll_by(-page_height))
            .with_unlisted_key(KeyCode::PageDown, scroll_by(page_height))
    }

    /// Adds a key that works without being named in the footer or the help.
    pub fn with_unlisted_key(mut self, key: KeyCode, command: C) -> Self {
        self.unlisted_keys.push((key, command));
        self
    }

    /// Leaves the binding out of the footer, because the screen itself shows its keys.
    pub fn hidden_from_footer(self) -> Self {
        Self { is_in_footer: false, ..self }
    }

    pub fn selected_if(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn ignoring_repeats(self) -> Self {
        Self { ignores_repeats: true, ..self }
    }

    /// The same binding, with each command converted.
    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Binding<D> {
        let convert_all = |keys: Vec<(KeyCode, C)>| {
            keys.into_iter().map(|(key, command)| (key, convert(command))).collect()
        };
        Binding {
            label: self.label,
            shown_keys: convert_all(self.shown_keys),
            unlisted_keys: convert_all(self.unlisted_keys),
            is_in_footer: self.is_in_footer,
            is_selected: self.is_selected,
            ignores_repeats: self.ignores_repeats,
        }
    }

    /// The command that `key` gives, if it is one of this binding's keys.
    pub fn command_for(&self, key: KeyCode) -> Option<C> {
        for (bound_key, command) in self.shown_keys.iter().chain(&self.unlisted_keys) {
            if *bound_key == key {
                return Some(command.clone());
            }
        }
        None
    }

    /// The binding's key, if exactly one key is shown. A click on the footer entry presses this key.
    pub fn single_shown_key(&self) -> Option<KeyCode> {
        match self.shown_keys[..] {
            [(key, _)] => Some(key),
            _ => None,
        }
    }

    /// The keys as the footer and the help write them, such as `↑↓` or `Home End`.
    pub fn key_names(&self, lang: Lang) -> String {
        let names: Vec<_> = self.shown_keys.iter().map(|&(key, _)| key_name(key, lang)).collect();
        let are_single_characters = names.iter().all(|name| name.chars().count() == 1);
        let separator = if are_single_characters { "" } else { " " };
        names.join(separator)
    }
}

/// Ctrl with a letter. A terminal sends this as a control character: 1 for A, 2 for B and so on.
pub const fn ctrl_key(letter: char) -> KeyCode {
    KeyCode::Char((letter as u8 & ALPHABET_POSITION_MASK) as char)
}

pub fn is_arrow(key: KeyCode) -> bool {
    matches!(key, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right)
}

pub fn key_name(key: KeyCode, lang: Lang) -> String {
    match key {
        KeyCode::Enter => lang.say(KeyName::Enter),
        KeyCode::Char(' ') => lang.say(KeyName::Space),
        KeyCode::Esc => lang.say(KeyName::Escape),
        KeyCode::Home => lang.say(KeyName::Home),
        KeyCode::End => lang.say(KeyName::End),
        KeyCode::Delete => lang.say(KeyName::Delete),
        KeyCode::Char(character) if character.is_ascii_control() => {
            let letter = char::from(character as u8 | CAPITAL_LETTER_BIT);
            format!("Ctrl-{letter}")
        }
        // `Null` stands for "no key", on a button that has no shortcut.
        KeyCode::Null => String::new(),
        KeyCode::PageUp => "Pg↑".into(),
        KeyCode::PageDown => "Pg↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        other => other.to_string().to_uppercase(),
    }
}

/// The indices before and after `index`, in a list of `count` entries that wraps around.
pub fn previous_and_next(index: usize, count: usize) -> [usize; 2] {
    let previous = (index + count - 1) % count;
    let next = (index + 1) % count;
    [previous, next]
}
