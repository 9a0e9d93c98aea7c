//! The top of a finished game's summary: "Victory" or "Defeat" in large letters, the winner's name,
//! and a picture of both fighters.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::rules::monsters::FIGHT_COUNT;
use crate::rules::{Ending, SeededGame};
use crate::text::{Lang, Locale};
use crate::tui::arena::scene::{self, TwoCharactersPicture};
use crate::tui::theme;
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::text::Label;

const WINNER_NAME_HEIGHT: u16 = 1;
pub const HEADLINE_HEIGHT: u16 = big_text::HEIGHT + WINNER_NAME_HEIGHT;

/// A finished game, seen as a victory or a defeat.
pub struct Outcome<'a> {
    pub seeded_game: &'a SeededGame,
    pub ending: Ending,
}

impl Outcome<'_> {
    /// A game between two people is always shown as a victory, since one of them has won.
    fn is_shown_as_victory(&self) -> bool {
        self.ending.won || self.seeded_game.setup().is_between_two_people()
    }

    pub fn victory_or_defeat_label(&self, lang: Lang) -> String {
        if self.is_shown_as_victory() { lang.victory_label() } else { lang.defeat_label() }
    }

    pub fn style(&self) -> Style {
        if self.is_shown_as_victory() { theme::GOOD } else { theme::DANGER }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, gap_under_letters: u16, locale: Locale) {
        let letters_height = big_text::HEIGHT + gap_under_letters;
        let picture_height = area.height - letters_height - WINNER_NAME_HEIGHT;
        let rows = Layout::vertical([letters_height, WINNER_NAME_HEIGHT, picture_height]);
        let [letters_area, winner_area, picture_area] = area.layout(&rows);
        frame.render_widget(self.large_letters(locale), letters_area);
        self.draw_winners_name(frame, winner_area, locale.lang);
        frame.render_widget(
            TwoCharactersPicture::ending(self.seeded_game, self.ending),
            picture_area,
        );
    }

    fn large_letters(&self, locale: Locale) -> BigText {
        let mut text = self.victory_or_defeat_label(locale.lang);
        // Only Elemental Monsters counts the fights won.
        if let Some(fights_won) = self.ending.fights_won {
            text += &format!(" {fights_won}/{FIGHT_COUNT}");
        }
        BigText { text, style: self.style(), glyphs: locale.glyphs }
    }

    fn draw_winners_name(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let winning_side = self.ending.winner();
        let name = lang.fighter_name(self.seeded_game.game(), winning_side);
        let text = lang.labelled(lang.winner_label(), name);
        // The picture below has a column for each fighter.
        let area_above_winner = scene::side_columns(area)[winning_side];
        frame.render_widget(Label::styled(text, theme::STRONG).centered(), area_above_winner);
    }
}
