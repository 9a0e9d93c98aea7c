//! Plain mode: prompts and typed answers, for screen readers and pipes.

mod comparison;
mod ending;
mod game;
mod joust;
mod menu;
mod pasted_code;
mod prompts;
mod puzzles;
mod replay;
mod typed_setup;

use std::io::{self, Read, Write};

pub use menu::MenuChoice;

use super::{Input, Narrator};
use crate::session::{Services, Session};
use crate::store::Settings;
use crate::text::{Lang, Locale};

/// Runs plain mode. It reads answers from `input`, and prints sentences through the `narrator`.
pub struct TextFrontEnd<'a, R, W> {
    input: Input<R>,
    narrator: Narrator<W>,
    services: &'a Services,
    lang: Lang,
    settings: Settings,
}

impl<'a, R: Read, W: Write> TextFrontEnd<'a, R, W> {
    pub fn new(
        input: Input<R>,
        output: W,
        services: &'a Services,
        locale: Locale,
        settings: Settings,
    ) -> Self {
        let narrator = Narrator::new(output, locale);
        Self { input, narrator, services, lang: locale.lang, settings }
    }

    /// Plays the game of `session`. Two people who share the keyboard may go on to rematches.
    pub fn play(&mut self, session: Session) -> io::Result<()> {
        if session.seeded_game().setup().is_between_two_people() {
            self.play_two_player_jousts(session)?;
        } else {
            self.play_game(session)?;
        }
        Ok(())
    }
}
