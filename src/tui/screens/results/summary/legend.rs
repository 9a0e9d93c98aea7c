//! The "You are a legend" page. It follows a hero class's first win at the Quest's last rank.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::rules::quest::Rank;
use crate::rules::{BySide, SeededGame, Side};
use crate::text::Lang;
use crate::tui::arena::scene::{MAX_PAIR_HEIGHT, TwoCharactersPicture};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::rank_bar::RankBar;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

// The banner and the rank bar are one row each, drawn in the middle of a three-row area.
const BANNER_HEIGHT: u16 = 3;
const RANK_BAR_HEIGHT: u16 = 3;
const MIDDLE_ROW: u16 = 1;

const STORY_HEIGHT: u16 = 5;
const HEIGHT_WITHOUT_PICTURE: u16 = BANNER_HEIGHT + RANK_BAR_HEIGHT + STORY_HEIGHT;

pub fn draw(frame: &mut Frame, page_area: Rect, seeded_game: &SeededGame, lang: Lang) {
    let max_height = MAX_PAIR_HEIGHT + HEIGHT_WITHOUT_PICTURE;
    let body = page::center_vertically(page::body(page_area), max_height);
    let picture_height = body.height - HEIGHT_WITHOUT_PICTURE;
    let rows = Layout::vertical([BANNER_HEIGHT, picture_height, RANK_BAR_HEIGHT, STORY_HEIGHT]);
    let [banner_area, picture_area, rank_bar_area, story_area] = body.layout(&rows);

    frame.render_widget(Title::new(lang.say(seeded_game.setup()), ""), page_area);
    frame.render_widget(banner(lang).centered(), page::row(banner_area, MIDDLE_ROW));
    frame.render_widget(hero_at_camp(seeded_game), picture_area);
    let rank_bar = RankBar { reached: Rank::LAST, lang };
    frame.render_widget(rank_bar, page::row(rank_bar_area, MIDDLE_ROW));
    frame.render_widget(story(lang).centered(), story_area);
}

fn banner(lang: Lang) -> Label<'static> {
    Label::styled(format!("  ★  {}  ★  ", lang.you_are_a_legend()), theme::CAUTION.reversed())
}

/// A picture of the hero beside a camp. The camp takes the place where a foe would stand.
fn hero_at_camp(seeded_game: &SeededGame) -> TwoCharactersPicture {
    let finished_game = seeded_game.game();
    let hero = Character::on_side(seeded_game, finished_game, Side::Hero);
    let characters = BySide { hero: (hero, Pose::Victory), foe: (Character::Camp, Pose::Healthy) };
    TwoCharactersPicture { characters, omen: None }
}

fn story(lang: Lang) -> Paragraphs {
    Paragraphs::from_iter([
        (lang.legend_story() + "\n", theme::STRONG),
        (lang.no_higher_rank(), theme::FAINT),
    ])
}
