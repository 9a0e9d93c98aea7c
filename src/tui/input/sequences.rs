//! What a whole character or escape sequence stands for. Whatever isn't known here is nothing.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// The kitty protocol's codes for the keypad start here, in the order of [`KITTY_KEYPAD`].
const KITTY_KEYPAD_ZERO: u32 = 57399;
/// `\r` is Enter, and the letters are those that end the same key's `ESC [` sequence.
const KITTY_KEYPAD: &[u8] = b"0123456789./*-+\r=,DCAB";
const KITTY_KEYPAD_PAGES: [KeyCode; 4] =
    [KeyCode::PageUp, KeyCode::PageDown, KeyCode::Home, KeyCode::End];

pub enum Sequence {
    Event(Event),
    KittyKey(Event),
    /// The start of one.
    Paste,
    /// The answer to `ESC [ c`.
    Identification,
}

/// The numbers of a sequence: fields between `;`, each of parts between `:`.
struct Numbers<'a>(&'a str);

impl<'a> Numbers<'a> {
    /// None if there is anything else among them, as in most replies.
    fn new(body: &'a [u8]) -> Option<Self> {
        let is_plain = body.iter().all(|byte| matches!(byte, b'0'..=b';'));
        str::from_utf8(body).ok().filter(|_| is_plain).map(Self)
    }

    fn get(&self, field: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }

    fn count(&self) -> usize {
        self.0.split(';').count()
    }

    /// Caps Lock and Num Lock, the two highest bits, modify nothing.
    fn modifiers(&self) -> KeyModifiers {
        let bits = self.get(1, 0).unwrap_or(1).saturating_sub(1);
        modifiers(bits & 1 != 0, bits & 4 != 0, bits & !0b1100_0101 != 0)
    }

    fn key(&self, code: KeyCode) -> Event {
        let kind = match self.get(1, 1) {
            Some(2) => KeyEventKind::Repeat,
            Some(3) => KeyEventKind::Release,
            _ => KeyEventKind::Press,
        };
        Event::Key(KeyEvent::new_with_kind(code, self.modifiers(), kind))
    }
}

pub fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

pub fn character(character: char) -> Option<Event> {
    named(character.into()).map(key).or_else(|| {
        let with_control = u8::try_from(character).ok().filter(|&byte| byte < 0x20)? + 0x40;
        let code = KeyCode::Char(with_control.to_ascii_lowercase().into());
        Some(Event::Key(KeyEvent::new(code, KeyModifiers::CONTROL)))
    })
}

/// `ESC [`, `body`, `last`.
pub fn control(body: &[u8], last: u8) -> Option<Sequence> {
    let event = match (body, last) {
        (b"200", b'~') => return Some(Sequence::Paste),
        ([b'?', ..], b'c') => return Some(Sequence::Identification),
        (_, b'u') => return kitty_key(&Numbers::new(body)?).map(Sequence::KittyKey),
        (b"", b'I') => Event::FocusGained,
        (b"", b'O') => Event::FocusLost,
        (b"", b'Z') => key(KeyCode::BackTab),
        ([b'<', numbers @ ..], b'M') => {
            let numbers = Numbers::new(numbers).filter(|it| it.count() == 3)?;
            mouse(numbers.get(0, 0)?, numbers.get(1, 0)?, numbers.get(2, 0)?)?
        }
        (_, b'~') => numbered_key(&Numbers::new(body)?)?,
        _ => {
            let is_a_key = |it: &Numbers| it.count() <= 2 && it.get(0, 0).is_none_or(|it| it == 1);
            Numbers::new(body).filter(is_a_key)?.key(lettered(last)?)
        }
    };
    Some(Sequence::Event(event))
}

/// `ESC O`, `body`, `last`. A body is a modifier.
pub fn keypad(body: &[u8], last: u8) -> Option<Event> {
    match last {
        _ if !body.is_empty() => None,
        b'M' | b'j'..=b'y' => character((last - 0x40).into()),
        _ => lettered(last).map(key),
    }
}

/// A report in the X10 encoding, from a terminal that lacks the one we ask for.
pub fn old_mouse(bytes: [u8; 3]) -> Option<Event> {
    let [button, x, y] = bytes.map(|byte| u32::from(byte).checked_sub(32));
    mouse(button?, x?, y?)
}

fn mouse(button: u32, x: u32, y: u32) -> Option<Event> {
    let kind = match button & !0b11100 {
        0 => MouseEventKind::Down(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let [column, row] = [x, y].map(|it| u16::try_from(it.checked_sub(1)?).ok());
    let modifiers = modifiers(button & 4 != 0, button & 16 != 0, button & 8 != 0);
    Some(Event::Mouse(MouseEvent { kind, column: column?, row: row?, modifiers }))
}

/// Alt stands for every modifier that the game has no use for.
fn modifiers(shift: bool, control: bool, other: bool) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, shift);
    modifiers.set(KeyModifiers::CONTROL, control);
    modifiers.set(KeyModifiers::ALT, other);
    modifiers
}

/// `key:shifted:base ; modifiers:kind ; text`, where `base` is the same key on a US keyboard.
fn kitty_key(numbers: &Numbers) -> Option<Event> {
    let (key, modifiers) = (numbers.get(0, 0)?, numbers.modifiers());
    let code = if modifiers.contains(KeyModifiers::CONTROL) {
        numbers.get(0, 2).filter(|_| key > 0x7f)
    } else {
        let shifted = numbers.get(0, 1).filter(|_| modifiers.contains(KeyModifiers::SHIFT));
        numbers.get(2, 0).or(shifted)
    };
    Some(numbers.key(kitty_keypad(key).or_else(|| named(code.unwrap_or(key)))?))
}

fn kitty_keypad(code: u32) -> Option<KeyCode> {
    let index = code.checked_sub(KITTY_KEYPAD_ZERO)? as usize;
    match KITTY_KEYPAD.get(index) {
        Some(&byte) => lettered(byte).or(named(byte.into())),
        None => KITTY_KEYPAD_PAGES.get(index - KITTY_KEYPAD.len()).copied(),
    }
}

fn numbered_key(numbers: &Numbers) -> Option<Event> {
    let code = match (numbers.get(0, 0)?, numbers.count()) {
        (1 | 7, ..=2) => KeyCode::Home,
        (3, ..=2) => KeyCode::Delete,
        (4 | 8, ..=2) => KeyCode::End,
        (5, ..=2) => KeyCode::PageUp,
        (6, ..=2) => KeyCode::PageDown,
        (11, ..=2) => KeyCode::F(1),
        // xterm's modifyOtherKeys, which another program may have left on.
        (27, 3) => named(numbers.get(2, 0)?)?,
        _ => return None,
    };
    Some(numbers.key(code))
}

fn lettered(last: u8) -> Option<KeyCode> {
    Some(match last {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P' => KeyCode::F(1),
        _ => return None,
    })
}

/// The key that a code point stands for. Kitty's private ones are modifiers and media keys.
fn named(code: u32) -> Option<KeyCode> {
    match char::from_u32(code)? {
        '\r' | '\n' => Some(KeyCode::Enter),
        '\t' => Some(KeyCode::Tab),
        '\x1b' => Some(KeyCode::Esc),
        '\x08' | '\x7f' => Some(KeyCode::Backspace),
        '\u{e000}'..='\u{f8ff}' => None,
        other => (!other.is_control()).then_some(KeyCode::Char(other)),
    }
}
