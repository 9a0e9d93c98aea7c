//! The ending of the climb: a class's first win at the last rank.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::rules::quest::Rank;
use crate::rules::{BySide, SeededGame, Side};
use crate::text::Lang;
use crate::tui::arena::stage::{CharacterPair, TABLEAU};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::rank_bar::RankBar;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

/// The rows of all but the picture.
const WORDS: u16 = 11;

pub fn draw(frame: &mut Frame, page: Rect, seeded_game: &SeededGame, lang: Lang) {
    frame.render_widget(Title::new(lang.say(seeded_game.setup()), ""), page);
    let body = page::middle(page::body(page), TABLEAU + WORDS);
    let [headline, picture, rank_bar, words] =
        body.layout(&Layout::vertical([3, body.height - WORDS, 3, 5]));

    let banner = format!("  ★  {}  ★  ", lang.you_are_a_legend());
    let banner = Label::styled(banner, theme::CAUTION.reversed());
    frame.render_widget(banner.centered(), page::row(headline, 1));
    let hero = (Character::of(seeded_game, seeded_game.game(), Side::Hero), Pose::Victory);
    let cast = BySide { hero, foe: (Character::Camp, Pose::Healthy) };
    frame.render_widget(CharacterPair { cast, omen: None }, picture);
    frame.render_widget(RankBar { reached: Rank::LAST, lang }, page::row(rank_bar, 1));
    let told = [(lang.legend_told() + "\n", theme::STRONG), (lang.no_higher_rank(), theme::FAINT)];
    frame.render_widget(Paragraphs::from_iter(told).centered(), words);
}
