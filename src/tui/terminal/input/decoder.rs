//! Cuts a terminal's bytes into keys and sequences, however a slow link has split them.
//!
//! Nothing inside a sequence ever comes out as a key, and no sequence left open keeps the keyboard.

use std::mem;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::sequences::{self, Sequence};

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";

/// An ESC that nothing follows for this long is the Esc key.
const LINK_DELAY: Duration = Duration::from_millis(60);
/// A character this long after an ESC is a key of its own, and not the rest of Alt with it.
const ALT_DELAY: Duration = Duration::from_millis(25);
/// An open sequence that has stalled for this long gives way to the next key.
const PATIENCE: Duration = Duration::from_millis(800);
/// No keyboard repeats this fast.
const STREAM: Duration = Duration::from_millis(15);
/// No key or click takes more bytes than this, and so no more are kept.
const LONGEST: usize = 48;
/// No more of a paste is kept. It is far more than any field holds.
const LONGEST_PASTE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Ground,
    /// Inside a character of several bytes.
    Character,
    Escape,
    /// An ESC was taken for the key, but the rest of a sequence may yet turn up.
    AfterEscape,
    /// After `ESC [`.
    Control,
    /// After `ESC O`.
    Keypad,
    /// After `ESC [ [`, the Linux console's function keys.
    Function,
    /// After `ESC [ M`, which three raw bytes follow.
    OldMouse,
    /// Inside an OSC, DCS, APC, PM or SOS string: a reply to some program's question.
    Reply,
    ReplyEscape,
    /// With how many bytes of its end have come.
    Paste(usize),
}

pub struct Decoder {
    state: State,
    /// The open sequence so far, less its introducer.
    body: Vec<u8>,
    /// Whether the open sequence is to give nothing: it came with Alt, late, or too long.
    muted: bool,
    /// The last byte, and when it came.
    last: (u8, Instant),
    /// When the open sequence last made headway.
    advanced: Instant,
    events: Vec<Event>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            state: State::Ground,
            body: Vec::new(),
            muted: false,
            last: (0, now),
            advanced: now,
            events: Vec::new(),
        }
    }

    /// Takes the bytes of one read.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        self.resume(bytes, now);
        for &byte in bytes {
            if self.state == State::Ground {
                (self.muted, self.advanced) = (false, now);
            }
            self.state = self.step(byte);
            self.last = (byte, now);
        }
        mem::take(&mut self.events)
    }

    /// When a waiting ESC will have proved to be the key. Nothing else needs a timer.
    pub fn escape_due(&self) -> Option<Instant> {
        (self.state == State::Escape).then(|| self.last.1 + LINK_DELAY)
    }

    /// The Esc key, if it is due.
    pub fn tick(&mut self, now: Instant) -> Option<Event> {
        self.escape_due().filter(|&due| now >= due)?;
        (self.state, self.advanced) = (State::AfterEscape, now);
        Some(sequences::key(KeyCode::Esc))
    }

    /// Decides whether `bytes` carry on what the last read left open, or are the player's.
    fn resume(&mut self, bytes: &[u8], now: Instant) {
        let gap = now.saturating_duration_since(self.last.1);
        let is_stale = now.saturating_duration_since(self.advanced) >= PATIENCE;
        // Only Alt with `[`, `]` or a few capitals, and st's Ctrl-Delete, open a sequence and stop there.
        let is_key_after_alt =
            matches!(self.state, State::Control | State::Keypad | State::Reply | State::OldMouse)
                && self.body.is_empty()
                && gap >= LINK_DELAY
                && matches!(bytes, [b'a'..=b'z' | b' ' | b'\r' | ESC]);
        match self.state {
            State::Ground => {}
            State::Escape if opens_sequence(bytes) => self.advanced = now,
            State::Escape if gap < LINK_DELAY && matches!(bytes, [b'P' | b'X' | b'_']) => {}
            State::Escape if gap >= ALT_DELAY || bytes.starts_with(&[ESC]) => {
                self.events.push(sequences::key(KeyCode::Esc));
                self.state = State::Ground;
            }
            State::Escape => {}
            State::AfterEscape if opens_sequence(bytes) && !is_stale => {
                (self.state, self.muted, self.advanced) = (State::Escape, true, now);
            }
            State::AfterEscape => self.state = State::Ground,
            _ if is_key_after_alt
                || (bytes == [CTRL_C] && gap >= STREAM)
                || (is_stale && !is_remainder(bytes)) =>
            {
                self.state = State::Ground;
            }
            _ => {
                // Keys, even held ones, must not keep it open.
                let pace = if bytes.last() == Some(&self.last.0) { STREAM } else { LINK_DELAY };
                if gap < pace || !may_be_one_key(bytes) {
                    self.advanced = now;
                }
            }
        }
    }

    fn step(&mut self, byte: u8) -> State {
        match (self.state, byte) {
            (State::Ground | State::AfterEscape, _) => self.start(byte),

            (State::Character, 0x80..=0xbf) => self.extend_character(byte),

            (State::Escape | State::ReplyEscape, _) => self.follow_escape(byte),

            (State::Control, b'[') if self.body.is_empty() => State::Function,
            (State::Control, b'M') if self.body.is_empty() => State::OldMouse,
            // rxvt ends a shifted key with what is elsewhere the middle of a sequence.
            (State::Control, b'$') if self.body.iter().all(u8::is_ascii_digit) => State::Ground,
            (State::Control | State::Keypad, 0x20..=0x3f) => self.keep(byte),
            (State::Control, 0x40..=0x7e) => self.end_control(byte),
            (State::Keypad, 0x40..=0x7e) => self.emit(sequences::keypad(&self.body, byte)),
            (State::Function, 0x40..=0x7e) => {
                self.emit((byte == b'A').then(|| sequences::key(KeyCode::F(1))))
            }

            (State::OldMouse, 0 | 0x20..) => match self.body[..] {
                [button, x] => self.emit(sequences::old_mouse([button, x, byte])),
                _ => self.keep(byte),
            },

            (State::Reply, ESC) => State::ReplyEscape,
            (State::Reply, BEL) => State::Ground,
            // The terminator in eight bits, unless it is part of a character.
            (State::Reply, 0x9c) if self.last.0.is_ascii() || self.last.0 == 0xc2 => State::Ground,
            (State::Reply, _) => self.keep(byte),

            (State::Paste(seen), _) => self.extend_paste(seen, byte),

            // What can't belong to the open sequence cuts it short.
            _ => {
                self.muted = false;
                self.start(byte)
            }
        }
    }

    fn start(&mut self, byte: u8) -> State {
        self.body.clear();
        match byte {
            ESC => State::Escape,
            // Some terminals send Enter as two bytes, which then come in one read.
            b'\n' | 0 if self.last.0 == b'\r' && self.last.1 == self.advanced => State::Ground,
            0..=0x7f => self.emit(sequences::character(byte.into())),
            // The introducers in eight bits.
            0x8f | 0x90 | 0x98 | 0x9b | 0x9d..=0x9f => self.follow_escape(byte - 0x40),
            0xc2..=0xf4 => {
                self.body.push(byte);
                State::Character
            }
            _ => State::Ground,
        }
    }

    fn follow_escape(&mut self, byte: u8) -> State {
        self.body.clear();
        match byte {
            b'[' => State::Control,
            b'O' => State::Keypad,
            b']' | b'P' | b'X' | b'^' | b'_' => State::Reply,
            _ => {
                // Alt with a key is none of ours, but nothing may cost the player a Ctrl-C.
                self.muted = byte != CTRL_C;
                self.start(byte)
            }
        }
    }

    fn extend_character(&mut self, byte: u8) -> State {
        self.body.push(byte);
        match str::from_utf8(&self.body).map(|text| text.chars().next()) {
            Ok(Some('\u{80}'..='\u{9f}')) => self.start(byte),
            Ok(character) => self.emit(character.and_then(sequences::character)),
            Err(error) if error.error_len().is_none() => State::Character,
            Err(_) => State::Ground,
        }
    }

    fn extend_paste(&mut self, seen: usize, byte: u8) -> State {
        if self.body.len() < LONGEST_PASTE {
            self.body.push(byte);
        }
        match seen + 1 {
            _ if byte != PASTE_END[seen] => State::Paste((byte == ESC).into()),
            seen if seen < PASTE_END.len() => State::Paste(seen),
            _ => {
                let text = self.body.strip_suffix(PASTE_END).unwrap_or(&self.body);
                self.emit(Some(Event::Paste(String::from_utf8_lossy(text).into())))
            }
        }
    }

    fn end_control(&mut self, last: u8) -> State {
        match sequences::control(&self.body, last) {
            Some(Sequence::PasteStart) => {
                self.body.clear();
                State::Paste(0)
            }
            Some(Sequence::Event(event)) => self.emit(Some(event)),
            None => State::Ground,
        }
    }

    fn keep(&mut self, byte: u8) -> State {
        if self.body.len() < LONGEST {
            self.body.push(byte);
        } else {
            self.muted = true;
        }
        self.state
    }

    fn emit(&mut self, event: Option<Event>) -> State {
        self.events.extend(event.filter(|_| !self.muted));
        State::Ground
    }
}

/// Whether `bytes` look like what follows the ESC of a sequence, and not like the next key.
fn opens_sequence(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[' | b']' | b'O' | b'^', ..] | [b'P' | b'X' | b'_', _, ..])
}

fn may_be_one_key(bytes: &[u8]) -> bool {
    bytes.len() <= 2 || (bytes[0] == ESC && bytes.len() <= LONGEST)
}

/// Whether `bytes`, however late, look like the rest of a sequence or a paste, and not like typing.
fn is_remainder(bytes: &[u8]) -> bool {
    let has = |part: &[u8]| bytes.windows(part.len()).any(|it| it == part);
    !may_be_one_key(bytes)
        && (bytes.len() > 16 || has(b";") || has(&[BEL]) || has(b"\x1b\\") || has(PASTE_END))
}
