//! Describes a game in short sentences: its events, its position, its choices and its review.

mod choices;
mod position;
mod review;

use std::io::{self, Write};

use crate::rules::{Event, Setup};
use crate::text::Locale;

/// Prints the sentences of plain mode, with a heading before the first sentence of each turn.
pub struct Narrator<W> {
    output: W,
    locale: Locale,
    /// The turn whose heading was printed last. This is 0 if no heading has been printed yet.
    last_announced_turn: u32,
}

impl<W: Write> Narrator<W> {
    pub fn new(output: W, locale: Locale) -> Self {
        Self { output, locale, last_announced_turn: 0 }
    }

    pub(super) fn print_line(&mut self, text: &str) -> io::Result<()> {
        self.locale.write_line(&mut self.output, text)?;
        self.output.flush()
    }

    /// Prints `text` after an empty line.
    pub(super) fn print_paragraph(&mut self, text: &str) -> io::Result<()> {
        self.print_line(&format!("\n{text}"))
    }

    /// Prints the title of a new game or puzzle, and forgets which turn was announced last.
    pub fn print_title(&mut self, title: &str) -> io::Result<()> {
        self.last_announced_turn = 0;
        self.print_line(&format!("{title}."))
    }

    pub(super) fn print_events(&mut self, events: &[Event], setup: Setup) -> io::Result<()> {
        for event in events {
            if let Some(turn) = event.turn() {
                self.announce_turn(turn)?;
            }
            self.print_line(&self.locale.lang.describe_event(event, setup))?;
        }
        Ok(())
    }

    /// Prints the heading of `turn`, unless that was the last heading printed.
    fn announce_turn(&mut self, turn: u32) -> io::Result<()> {
        if turn == self.last_announced_turn {
            return Ok(());
        }
        self.last_announced_turn = turn;
        self.print_paragraph(&format!("{}.", self.locale.lang.turn_number(turn)))
    }
}
