//! Turns a complete character or escape sequence into an event, or into `None` if it is unknown.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

// A key's modifiers are sent as one number, which is 1 more than the sum of these bits.
const KEY_SHIFT_BIT: u32 = 1;
const KEY_CTRL_BIT: u32 = 4;
const KEY_CAPS_LOCK_BIT: u32 = 64;
const KEY_NUM_LOCK_BIT: u32 = 128;

// A mouse report holds one of these codes, plus the bits of its modifiers.
const LEFT_BUTTON_DOWN: u32 = 0;
const ANY_BUTTON_UP: u32 = 3;
const WHEEL_UP: u32 = 64;
const WHEEL_DOWN: u32 = 65;
const MOUSE_SHIFT_BIT: u32 = 4;
const MOUSE_ALT_BIT: u32 = 8;
const MOUSE_CTRL_BIT: u32 = 16;

/// The X10 mouse encoding adds this to each number, to make it a printable byte.
const X10_OFFSET: u32 = 32;
/// Ctrl with a letter sends the code of the capital letter, minus this offset.
const CTRL_OFFSET: u8 = 0x40;
/// A key of the numeric keypad sends `ESC O`, and then the code of its character plus this offset.
const KEYPAD_OFFSET: u8 = 0x40;

/// In xterm's modifyOtherKeys mode, a key's sequence starts with this number.
const MODIFY_OTHER_KEYS: u32 = 27;

const PASTE_START_BODY: &[u8] = b"200";

/// The meaning of a control sequence, which is a sequence that starts with `ESC [`.
pub enum Sequence {
    Event(Event),
    PasteStart,
}

/// The press of a key with no modifiers.
pub fn key_event(code: KeyCode) -> Event {
    Event::Key(code.into())
}

/// Reads a character that is outside any sequence.
pub fn parse_character(character: char) -> Option<Event> {
    if let Some(code) = key_for_code_point(character.into()) {
        return Some(key_event(code));
    }
    // Only control characters are left.
    let is_typed_with_ctrl = character < ' ';
    if !is_typed_with_ctrl {
        return None;
    }
    let capital = char::from(character as u8 + CTRL_OFFSET);
    let code = KeyCode::Char(capital.to_ascii_lowercase());
    Some(Event::Key(KeyEvent::new(code, KeyModifiers::CONTROL)))
}

/// Reads the sequence made of `ESC [`, then `body`, then `final_byte`.
pub fn parse_control(body: &[u8], final_byte: u8) -> Option<Sequence> {
    let event = match (body, final_byte) {
        (PASTE_START_BODY, b'~') => return Some(Sequence::PasteStart),
        (b"", b'I') => Event::FocusGained,
        (b"", b'O') => Event::FocusLost,
        (b"", b'Z') => key_event(KeyCode::BackTab),
        // The terminal named "st" sends Delete as `ESC [ P`. F1 is different: it is `ESC O P`.
        (b"", b'P') => key_event(KeyCode::Delete),
        ([b'<', report @ ..], b'M' | b'm') => parse_sgr_mouse(report, final_byte)?,
        _ => parse_special_key(&parse_numbers(body)?, final_byte)?,
    };
    Some(Sequence::Event(event))
}

/// Reads the sequence made of `ESC O`, then `body`, then `final_byte`. The numeric keypad sends
/// these, and so may the arrows, Home, End and F1.
pub fn parse_keypad(body: &[u8], final_byte: u8) -> Option<Event> {
    // The body can only hold modifiers.
    let has_modifier = !body.is_empty();
    if has_modifier {
        return None;
    }
    match final_byte {
        // These are the keypad's Enter, and its signs and digits.
        b'M' | b'j'..=b'y' => parse_character(char::from(final_byte - KEYPAD_OFFSET)),
        _ => key_for_final_byte(final_byte).map(key_event),
    }
}

/// Reads a mouse report in the SGR encoding, which is `ESC [ < button ; x ; y`, then `final_byte`.
fn parse_sgr_mouse(report: &[u8], final_byte: u8) -> Option<Event> {
    let &[button, x, y] = parse_numbers(report)?.as_slice() else { return None };
    let is_release = final_byte == b'm';
    let button = if is_release { ANY_BUTTON_UP } else { button };
    mouse_event(button, x, y)
}

/// Reads a mouse report in the old X10 encoding, from a terminal that lacks the SGR encoding.
pub fn parse_x10_mouse(bytes: [u8; 3]) -> Option<Event> {
    let [button, x, y] = bytes.map(|byte| u32::from(byte).checked_sub(X10_OFFSET));
    mouse_event(button?, x?, y?)
}

/// Reads numbers separated by semicolons. An empty field means 1. Returns `None` if a field is not
/// a number, which keeps most of a terminal's replies to queries from being taken for keys.
fn parse_numbers(body: &[u8]) -> Option<Vec<u32>> {
    let text = str::from_utf8(body).ok()?;
    let mut numbers = Vec::new();
    for field in text.split(';') {
        let number = if field.is_empty() { 1 } else { field.parse().ok()? };
        numbers.push(number);
    }
    Some(numbers)
}

/// Reads the control sequence of a key such as an arrow, Home or Page Up.
fn parse_special_key(numbers: &[u32], final_byte: u8) -> Option<Event> {
    let event = match (numbers, final_byte) {
        (&[number], b'~') => key_event(key_for_number(number)?),
        (&[number, modifiers], b'~') => modified_key_event(key_for_number(number)?, modifiers),
        // Joute never turns modifyOtherKeys on, but another program may have left it on.
        (&[MODIFY_OTHER_KEYS, modifiers, code_point], b'~') => {
            modified_key_event(key_for_code_point(code_point)?, modifiers)
        }
        // Here the final byte names the key. The first number is 1, or is empty and so read as 1.
        (&[1], _) => key_event(key_for_final_byte(final_byte)?),
        (&[1, modifiers], _) => modified_key_event(key_for_final_byte(final_byte)?, modifiers),
        _ => return None,
    };
    Some(event)
}

fn modified_key_event(code: KeyCode, encoded_modifiers: u32) -> Event {
    let bits = encoded_modifiers.saturating_sub(1);
    // Caps Lock and Num Lock are ignored. Any other modifier, such as Super, is reported as Alt.
    let other_bits = bits & !(KEY_SHIFT_BIT | KEY_CTRL_BIT | KEY_CAPS_LOCK_BIT | KEY_NUM_LOCK_BIT);
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, bits & KEY_SHIFT_BIT != 0);
    modifiers.set(KeyModifiers::CONTROL, bits & KEY_CTRL_BIT != 0);
    modifiers.set(KeyModifiers::ALT, other_bits != 0);
    Event::Key(KeyEvent::new(code, modifiers))
}

fn mouse_event(button_and_modifiers: u32, x: u32, y: u32) -> Option<Event> {
    let button = button_and_modifiers & !(MOUSE_SHIFT_BIT | MOUSE_ALT_BIT | MOUSE_CTRL_BIT);
    let kind = match button {
        LEFT_BUTTON_DOWN => MouseEventKind::Down(MouseButton::Left),
        ANY_BUTTON_UP => MouseEventKind::Up(MouseButton::Left),
        WHEEL_UP => MouseEventKind::ScrollUp,
        WHEEL_DOWN => MouseEventKind::ScrollDown,
        _ => return None,
    };
    // The terminal counts from 1, and crossterm from 0.
    let column = u16::try_from(x.checked_sub(1)?).ok()?;
    let row = u16::try_from(y.checked_sub(1)?).ok()?;
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::SHIFT, button_and_modifiers & MOUSE_SHIFT_BIT != 0);
    modifiers.set(KeyModifiers::CONTROL, button_and_modifiers & MOUSE_CTRL_BIT != 0);
    modifiers.set(KeyModifiers::ALT, button_and_modifiers & MOUSE_ALT_BIT != 0);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers }))
}

/// The key that is sent as `ESC [ number ~`.
fn key_for_number(number: u32) -> Option<KeyCode> {
    match number {
        1 | 7 => Some(KeyCode::Home),
        3 => Some(KeyCode::Delete),
        4 | 8 => Some(KeyCode::End),
        5 => Some(KeyCode::PageUp),
        6 => Some(KeyCode::PageDown),
        11 => Some(KeyCode::F(1)),
        _ => None,
    }
}

fn key_for_final_byte(final_byte: u8) -> Option<KeyCode> {
    match final_byte {
        b'A' => Some(KeyCode::Up),
        b'B' => Some(KeyCode::Down),
        b'C' => Some(KeyCode::Right),
        b'D' => Some(KeyCode::Left),
        b'F' => Some(KeyCode::End),
        b'H' => Some(KeyCode::Home),
        b'P' => Some(KeyCode::F(1)),
        _ => None,
    }
}

fn key_for_code_point(code_point: u32) -> Option<KeyCode> {
    match char::from_u32(code_point)? {
        '\r' | '\n' => Some(KeyCode::Enter),
        '\t' => Some(KeyCode::Tab),
        '\x1b' => Some(KeyCode::Esc),
        '\x08' | '\x7f' => Some(KeyCode::Backspace),
        character if character.is_control() => None,
        character => Some(KeyCode::Char(character)),
    }
}
