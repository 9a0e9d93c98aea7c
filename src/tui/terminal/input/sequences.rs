//! What a whole character or escape sequence stands for. Whatever isn't known here is nothing.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// The code of a mouse button going up, whichever it is.
const RELEASE: u32 = 3;

/// What a control sequence stands for.
pub enum Sequence {
    Event(Event),
    PasteStart,
}

/// The numbers of a sequence, between semicolons. Returns `None` if there is anything else among
/// them, as in most replies. A number that is left out is 1.
fn numbers(body: &[u8]) -> Option<Vec<u32>> {
    let fields = str::from_utf8(body).ok()?.split(';');
    fields.map(|field| if field.is_empty() { Some(1) } else { field.parse().ok() }).collect()
}

/// A key with xterm's code for its modifiers. Caps Lock and Num Lock, the two highest bits, modify nothing.
fn modified(code: KeyCode, xterms: u32) -> Event {
    let bits = xterms.saturating_sub(1);
    Event::Key(KeyEvent::new(
        code,
        modifiers(bits & 1 != 0, bits & 4 != 0, bits & !0b1100_0101 != 0),
    ))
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
        (b"200", b'~') => return Some(Sequence::PasteStart),
        (b"", b'I') => Event::FocusGained,
        (b"", b'O') => Event::FocusLost,
        (b"", b'Z') => key(KeyCode::BackTab),
        // This is how st sends it. F1 is `ESC O P`.
        (b"", b'P') => key(KeyCode::Delete),
        ([b'<', report @ ..], b'M' | b'm') => {
            let [button, x, y] = numbers(report)?.try_into().ok()?;
            mouse(if last == b'm' { RELEASE } else { button }, x, y)?
        }
        _ => match (&numbers(body)?[..], last) {
            (&[number], b'~') => key(numbered(number)?),
            (&[number, modifiers], b'~') => modified(numbered(number)?, modifiers),
            // Another program may have left xterm's modifyOtherKeys on.
            (&[27, modifiers, code], b'~') => modified(named(code)?, modifiers),
            ([1], _) => key(lettered(last)?),
            (&[1, modifiers], _) => modified(lettered(last)?, modifiers),
            _ => return None,
        },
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
        RELEASE => MouseEventKind::Up(MouseButton::Left),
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

fn numbered(number: u32) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11 => KeyCode::F(1),
        _ => return None,
    })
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

/// The key that a code point stands for.
fn named(code: u32) -> Option<KeyCode> {
    match char::from_u32(code)? {
        '\r' | '\n' => Some(KeyCode::Enter),
        '\t' => Some(KeyCode::Tab),
        '\x1b' => Some(KeyCode::Esc),
        '\x08' | '\x7f' => Some(KeyCode::Backspace),

        other => (!other.is_control()).then_some(KeyCode::Char(other)),
    }
}
