//! Turns the bytes from a Unix terminal into keys, clicks and pastes. Most of those arrive as escape
//! sequences, and a slow connection may split a sequence anywhere.
//!
//! The decoder makes two promises. No byte inside a sequence ever comes out as a key. And a sequence
//! that is never finished doesn't go on swallowing what the player types.
//!
//! A *read* is the bytes that arrive together. A *reply* is a sequence with which the terminal
//! answers some other program's query. The game ignores replies.
//!
//! The parsers of the `crossterm` and `termina` crates fail the tests in `tests/bytes.rs`.
//! `crossterm` turns a split arrow key into letters, and waits for ever on an unfinished sequence.
//! `termina` turns several kinds of reply into keys, and drops the keypad's Enter.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::sequences::{self, Sequence};

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
/// The end of a reply.
const STRING_TERMINATOR: &[u8] = b"\x1b\\";
/// A pair such as `ESC [` has an *eight-bit form*: a single byte, whose value is `[` plus this offset.
const EIGHT_BIT_OFFSET: u8 = 0x40;
const EIGHT_BIT_STRING_TERMINATOR: u8 = 0x9c;
/// When an eight-bit form is sent as UTF-8, this byte comes in front of it.
const EIGHT_BIT_UTF8_PREFIX: u8 = 0xc2;

/// The longest gap that is expected between two bytes of a sequence. If nothing follows an ESC for
/// this long, that ESC is the Esc key.
const MAX_SEQUENCE_GAP: Duration = Duration::from_millis(60);
/// Alt-x is sent as ESC and then `x`. The gap between the two is shorter than this.
const MAX_ALT_GAP: Duration = Duration::from_millis(25);
/// An unfinished sequence that makes no progress for this long is abandoned at the next key.
const STALL_TIMEOUT: Duration = Duration::from_millis(800);
/// No keyboard repeats faster than this.
const MIN_KEY_REPEAT_GAP: Duration = Duration::from_millis(15);

/// No key or click takes more bytes than this, so a longer sequence is discarded.
const MAX_SEQUENCE_BYTES: usize = 48;
/// A longer paste is cut to this length, which is far more than any text field holds.
const MAX_PASTE_BYTES: usize = 1 << 16;
/// A read that is longer than this wasn't typed.
const MAX_TYPED_BYTES: usize = 16;

/// Where the decoder is in the stream of bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Outside any character or sequence.
    Idle,
    /// Inside a UTF-8 character of several bytes.
    Character,
    /// After an ESC, which is either the Esc key or the start of a sequence.
    Escape,
    /// After an ESC that was reported as the Esc key. The rest of a sequence may still turn up.
    EscapeTimedOut,
    /// After `ESC [`, which starts a control sequence, such as an arrow key or a click.
    ControlSequence,
    /// After `ESC O`, which starts a key such as the keypad's Enter.
    Keypad,
    /// After `ESC [ [`, which starts a function key on the Linux console.
    FunctionKey,
    /// After `ESC [ M`, which starts a mouse report of three raw bytes.
    X10Mouse,
    /// Inside a reply, which starts with ESC and one of `]`, `P`, `X`, `^` and `_`.
    Reply,
    /// After an ESC inside a reply.
    EscapeInReply,
    /// Inside a paste, having matched this many bytes of [`PASTE_END`].
    Paste { matched: usize },
}

/// A state machine that takes bytes with the time at which they came, and gives events.
pub struct Decoder {
    state: State,
    /// The bytes of the unfinished character, sequence or paste. The opening bytes of a sequence,
    /// such as `ESC [`, are left out.
    body: Vec<u8>,
    /// Whether the unfinished key or sequence must give no event. That is so if Alt was held, if the
    /// sequence is too long, or if its ESC has already been reported as the Esc key.
    is_discarding: bool,
    last_byte: u8,
    last_byte_at: Instant,
    current_read_at: Instant,
    /// When the unfinished sequence started, or last got bytes that didn't look like typing.
    last_progress_at: Instant,
    /// The events that the current read has given so far.
    events: Vec<Event>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            state: State::Idle,
            body: Vec::new(),
            is_discarding: false,
            last_byte: 0,
            last_byte_at: now,
            current_read_at: now,
            last_progress_at: now,
            events: Vec::new(),
        }
    }

    /// Takes the bytes of one read, and returns the events that they complete.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        self.current_read_at = now;
        // First decide whether these bytes continue what the last read left unfinished.
        match self.state {
            State::Idle => {}
            State::Escape => self.resolve_escape(bytes, now),
            State::EscapeTimedOut => self.resolve_timed_out_escape(bytes, now),
            _ => self.resolve_unfinished_sequence(bytes, now),
        }
        for &byte in bytes {
            if self.state == State::Idle {
                self.is_discarding = false;
                self.last_progress_at = now;
            }
            self.state = self.handle_byte(byte);
            self.last_byte = byte;
            self.last_byte_at = now;
        }
        mem::take(&mut self.events)
    }

    /// If an ESC is waiting, the time at which it will count as the Esc key.
    pub fn escape_deadline(&self) -> Option<Instant> {
        if self.state == State::Escape { Some(self.last_byte_at + MAX_SEQUENCE_GAP) } else { None }
    }

    /// Returns the Esc key if an ESC has waited until its deadline.
    pub fn take_timed_out_escape(&mut self, now: Instant) -> Option<Event> {
        let deadline = self.escape_deadline()?;
        if now < deadline {
            return None;
        }
        self.state = State::EscapeTimedOut;
        self.last_progress_at = now;
        Some(sequences::key_event(KeyCode::Esc))
    }

    /// The last read ended with an ESC. Reports the Esc key, unless `bytes` continue from that ESC.
    fn resolve_escape(&mut self, bytes: &[u8], now: Instant) {
        if is_sequence_after_escape(bytes) {
            self.last_progress_at = now;
            return;
        }
        let gap = now.saturating_duration_since(self.last_byte_at);
        // A lone `P`, `X` or `_` starts a reply only if it comes quickly. Otherwise it was typed.
        let may_start_reply = gap < MAX_SEQUENCE_GAP && matches!(bytes, [b'P' | b'X' | b'_']);
        let is_key_with_alt = gap < MAX_ALT_GAP && !bytes.starts_with(&[ESC]);
        let belongs_with_escape = may_start_reply || is_key_with_alt;
        if !belongs_with_escape {
            self.events.push(sequences::key_event(KeyCode::Esc));
            self.state = State::Idle;
        }
    }

    /// The last ESC was reported as the Esc key. If `bytes` show that the ESC began a sequence after
    /// all, the rest of that sequence is discarded.
    fn resolve_timed_out_escape(&mut self, bytes: &[u8], now: Instant) {
        if is_sequence_after_escape(bytes) && !self.has_stalled(now) {
            self.state = State::Escape;
            self.is_discarding = true;
            self.last_progress_at = now;
        } else {
            self.state = State::Idle;
        }
    }

    /// The last read ended inside a sequence. Abandons the sequence if the player typed `bytes`.
    fn resolve_unfinished_sequence(&mut self, bytes: &[u8], now: Instant) {
        let gap = now.saturating_duration_since(self.last_byte_at);
        let is_common_key = matches!(bytes, [b'a'..=b'z' | b' ' | b'\r' | ESC]);
        let is_key_after_false_start =
            self.may_be_false_start() && gap >= MAX_SEQUENCE_GAP && is_common_key;
        let is_typed_ctrl_c = bytes == [CTRL_C] && gap >= MIN_KEY_REPEAT_GAP;
        let is_typed_after_stall = self.has_stalled(now) && !is_rest_of_sequence(bytes);
        if is_key_after_false_start || is_typed_ctrl_c || is_typed_after_stall {
            self.state = State::Idle;
            return;
        }
        // Bytes that look typed aren't progress, or steady typing would keep the sequence open for ever.
        if !self.looks_typed(bytes, gap) {
            self.last_progress_at = now;
        }
    }

    /// Whether `bytes` are few enough, and came after a long enough `gap`, to be a key press.
    fn looks_typed(&self, bytes: &[u8], gap: Duration) -> bool {
        let may_be_held_key = bytes.last() == Some(&self.last_byte);
        let min_typing_gap = if may_be_held_key { MIN_KEY_REPEAT_GAP } else { MAX_SEQUENCE_GAP };
        gap >= min_typing_gap && may_be_one_key(bytes)
    }

    /// Whether the bytes so far may be a complete key that only looks like the start of a sequence.
    /// Examples are Alt-`[`, Alt-`]`, Alt-`O`, and Ctrl-Delete in the terminal called `st`.
    fn may_be_false_start(&self) -> bool {
        let has_opening_like_a_key = matches!(
            self.state,
            State::ControlSequence | State::Keypad | State::Reply | State::X10Mouse
        );
        has_opening_like_a_key && self.body.is_empty()
    }

    fn has_stalled(&self, now: Instant) -> bool {
        now.saturating_duration_since(self.last_progress_at) >= STALL_TIMEOUT
    }

    /// Returns the next state, as do the other `handle_` methods.
    fn handle_byte(&mut self, byte: u8) -> State {
        match (self.state, byte) {
            (State::Idle | State::EscapeTimedOut, _) => self.handle_first_byte(byte),

            // These are UTF-8's continuation bytes.
            (State::Character, 0x80..=0xbf) => self.handle_character_byte(byte),

            (State::Escape | State::EscapeInReply, _) => self.handle_byte_after_escape(byte),

            (State::ControlSequence, b'[') if self.body.is_empty() => State::FunctionKey,
            (State::ControlSequence, b'M') if self.body.is_empty() => State::X10Mouse,
            // The rxvt terminal ends a shifted key with `$`, which is a parameter byte elsewhere.
            (State::ControlSequence, b'$') if self.body.iter().all(u8::is_ascii_digit) => {
                State::Idle
            }
            // A byte from 0x20 to 0x3f is a parameter, and a byte from 0x40 to 0x7e ends the sequence.
            (State::ControlSequence | State::Keypad, 0x20..=0x3f) => self.add_to_body(byte),
            (State::ControlSequence, 0x40..=0x7e) => self.finish_control_sequence(byte),
            (State::Keypad, 0x40..=0x7e) => self.finish(sequences::parse_keypad(&self.body, byte)),

            // `A` is F1. The game doesn't use the other function keys.
            (State::FunctionKey, b'A') => self.finish(Some(sequences::key_event(KeyCode::F(1)))),
            (State::FunctionKey, 0x40..=0x7e) => State::Idle,

            // The three bytes are the button, x and y. Each is normally 0x20 or more, but some
            // terminals send 0 for a coordinate that is too large to encode.
            (State::X10Mouse, 0 | 0x20..) => match self.body[..] {
                [button, x] => self.finish(sequences::parse_x10_mouse([button, x, byte])),
                _ => self.add_to_body(byte),
            },

            (State::Reply, ESC) => State::EscapeInReply,
            (State::Reply, BEL) => State::Idle,
            (State::Reply, EIGHT_BIT_STRING_TERMINATOR) if !self.may_be_mid_character() => {
                State::Idle
            }
            (State::Reply, _) => self.add_to_body(byte),

            (State::Paste { matched }, _) => self.handle_paste_byte(matched, byte),

            // The byte can't belong to the unfinished sequence, so the sequence is abandoned.
            _ => {
                self.is_discarding = false;
                self.handle_first_byte(byte)
            }
        }
    }

    /// Whether the next byte may be the rest of a UTF-8 character. The second byte of `Ü`, for
    /// example, equals [`EIGHT_BIT_STRING_TERMINATOR`], but must not end a reply.
    fn may_be_mid_character(&self) -> bool {
        !self.last_byte.is_ascii() && self.last_byte != EIGHT_BIT_UTF8_PREFIX
    }

    fn handle_first_byte(&mut self, byte: u8) -> State {
        self.body.clear();
        let follows_return_in_same_read =
            self.last_byte == b'\r' && self.last_byte_at == self.current_read_at;
        match byte {
            ESC => State::Escape,
            // Some terminals send Enter as two bytes. The second is skipped.
            b'\n' | 0 if follows_return_in_same_read => State::Idle,
            0..=0x7f => self.finish(sequences::parse_character(byte.into())),
            // These are the eight-bit forms of `ESC O`, of `ESC [` and of each start of a reply.
            0x8f | 0x90 | 0x98 | 0x9b | 0x9d..=0x9f => {
                self.handle_byte_after_escape(byte - EIGHT_BIT_OFFSET)
            }
            // These start a UTF-8 character of several bytes.
            0xc2..=0xf4 => {
                self.body.push(byte);
                State::Character
            }
            _ => State::Idle,
        }
    }

    fn handle_byte_after_escape(&mut self, byte: u8) -> State {
        self.body.clear();
        match byte {
            b'[' => State::ControlSequence,
            b'O' => State::Keypad,
            b']' | b'P' | b'X' | b'^' | b'_' => State::Reply,
            _ => {
                // This is Alt with a key, which the game ignores. But Ctrl-C must always work.
                self.is_discarding = byte != CTRL_C;
                self.handle_first_byte(byte)
            }
        }
    }

    fn handle_character_byte(&mut self, byte: u8) -> State {
        self.body.push(byte);
        let character = match str::from_utf8(&self.body) {
            Ok(text) => text.chars().next(),
            Err(error) => {
                let needs_more_bytes = error.error_len().is_none();
                return if needs_more_bytes { State::Character } else { State::Idle };
            }
        };
        match character {
            // This is an eight-bit form that was sent as UTF-8. `byte` is the form itself.
            Some('\u{80}'..='\u{9f}') => self.handle_first_byte(byte),
            _ => self.finish(character.and_then(sequences::parse_character)),
        }
    }

    fn handle_paste_byte(&mut self, matched: usize, byte: u8) -> State {
        if self.body.len() < MAX_PASTE_BYTES {
            self.body.push(byte);
        }
        if byte != PASTE_END[matched] {
            // Matching starts again. `PASTE_END` begins with ESC, so an ESC already matches one byte.
            let matched = if byte == ESC { 1 } else { 0 };
            return State::Paste { matched };
        }
        if matched + 1 < PASTE_END.len() {
            return State::Paste { matched: matched + 1 };
        }
        let pasted_bytes = self.body.strip_suffix(PASTE_END).unwrap_or(&self.body);
        let text = String::from_utf8_lossy(pasted_bytes).into_owned();
        self.finish(Some(Event::Paste(text)))
    }

    fn add_to_body(&mut self, byte: u8) -> State {
        if self.body.len() < MAX_SEQUENCE_BYTES {
            self.body.push(byte);
        } else {
            self.is_discarding = true;
        }
        self.state
    }

    fn finish_control_sequence(&mut self, final_byte: u8) -> State {
        match sequences::parse_control(&self.body, final_byte) {
            Some(Sequence::PasteStart) => {
                self.body.clear();
                State::Paste { matched: 0 }
            }
            Some(Sequence::Event(event)) => self.finish(Some(event)),
            None => State::Idle,
        }
    }

    /// Ends a character or a sequence, and reports its event if it has one.
    fn finish(&mut self, event: Option<Event>) -> State {
        if let Some(event) = event
            && !self.is_discarding
        {
            self.events.push(event);
        }
        State::Idle
    }
}

/// Whether `bytes`, coming after an ESC, look like the rest of a sequence rather than a new key. The
/// player may well type `P`, `X` or `_`, so each of those needs more bytes after it to qualify.
fn is_sequence_after_escape(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[' | b']' | b'O' | b'^', ..] | [b'P' | b'X' | b'_', _, ..])
}

fn may_be_one_key(bytes: &[u8]) -> bool {
    let may_be_character = bytes.len() <= 2;
    let may_be_escape_sequence = bytes.starts_with(&[ESC]) && bytes.len() <= MAX_SEQUENCE_BYTES;
    may_be_character || may_be_escape_sequence
}

/// Whether `bytes` are clearly the rest of a sequence or of a paste, even if they come very late.
fn is_rest_of_sequence(bytes: &[u8]) -> bool {
    if may_be_one_key(bytes) {
        return false;
    }
    let contains = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
    let has_parameter_separator = contains(b";");
    bytes.len() > MAX_TYPED_BYTES
        || has_parameter_separator
        || contains(&[BEL])
        || contains(STRING_TERMINATOR)
        || contains(PASTE_END)
}
