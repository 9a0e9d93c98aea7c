//! The top of the results: the result in large letters, and the winner's name over its picture.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use crate::rules::monsters::FIGHTS;
use crate::rules::{Ending, SeededGame};
use crate::text::Locale;
use crate::tui::arena::stage::{self, CharacterPair};
use crate::tui::theme;
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::text::Label;

/// The rows above the picture.
pub const HEADLINE: u16 = big_text::HEIGHT + 1;

/// Between two people, somebody has always won.
fn is_a_victory(seeded_game: &SeededGame, ending: Ending) -> bool {
    ending.won || seeded_game.setup().is_between_two_people()
}

pub fn style(seeded_game: &SeededGame, ending: Ending) -> Style {
    if is_a_victory(seeded_game, ending) { theme::GOOD } else { theme::DANGER }
}

pub fn in_a_word(seeded_game: &SeededGame, ending: Ending, locale: Locale) -> String {
    if is_a_victory(seeded_game, ending) { locale.lang.victory() } else { locale.lang.defeat() }
}

/// `gap` is the blank rows under the large letters.
pub fn draw(
    frame: &mut Frame,
    area: Rect,
    gap: u16,
    seeded_game: &SeededGame,
    ending: Ending,
    locale: Locale,
) {
    let lang = locale.lang;
    let picture_rows = area.height - HEADLINE - gap;
    let [letters, name, picture] =
        area.layout(&Layout::vertical([big_text::HEIGHT + gap, 1, picture_rows]));

    let mut words = in_a_word(seeded_game, ending, locale);
    if let Some(won) = ending.fights_won {
        words += &format!(" {won}/{FIGHTS}");
    }
    frame.render_widget(
        BigText { words, style: style(seeded_game, ending), glyphs: locale.glyphs },
        letters,
    );

    let winner = lang.labelled(lang.winner(), lang.fighter(seeded_game.game(), ending.winner()));
    let over_the_winner = stage::halves(name)[ending.winner()];
    frame.render_widget(Label::styled(winner, theme::STRONG).centered(), over_the_winner);
    frame.render_widget(CharacterPair::ending(seeded_game, ending), picture);
}
