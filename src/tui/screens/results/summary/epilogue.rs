//! The page that follows a won quest: the fallen dragon, the rooms visited and the relics carried.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::rules::quest::{Quest, Room, bestiary};
use crate::rules::{Ending, SeededGame};
use crate::text::Lang;
use crate::tui::arena::scene::{MAX_PAIR_HEIGHT, TwoCharactersPicture};
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, sprite};

/// A blank row, the banner, a sentence that sums up the game, and another blank row.
const HEADLINE_HEIGHT: u16 = 4;
/// The road is a line that lists the rooms visited. It has a blank row above and below.
const ROAD_HEIGHT: u16 = 3;
const RELIC_NAMES_HEIGHT: u16 = 2;
const BOTTOM_MARGIN: u16 = 1;

/// The text about the relics, and the rows reserved for it.
struct RelicList {
    text: String,
    height: u16,
}

pub fn draw(
    frame: &mut Frame,
    page_area: Rect,
    seeded_game: &SeededGame,
    ending: Ending,
    lang: Lang,
) {
    let Some(quest) = seeded_game.game().quest() else { return };
    let has_room_for_relic_effects = page::is_large(page_area) && page::is_tall(page_area);
    let relics = if has_room_for_relic_effects {
        relics_with_effects(quest, lang)
    } else {
        relic_names(quest, lang)
    };

    let body = page::body(page_area);
    let headline_height = HEADLINE_HEIGHT + page::gap_height(page_area);
    let text_height = headline_height + ROAD_HEIGHT + relics.height;
    let height_left_for_picture = body.height.saturating_sub(text_height + BOTTOM_MARGIN);
    let picture_height = height_left_for_picture.clamp(sprite::HEIGHT, MAX_PAIR_HEIGHT);
    let rows = Layout::vertical([headline_height, picture_height, ROAD_HEIGHT, relics.height]);
    let [headline_area, picture_area, road_area, relics_area] =
        page::center_vertically(body, text_height + picture_height).layout(&rows);

    let summary = Label::new(lang.game_summary(seeded_game.setup(), ending));
    let game_name = lang.say(seeded_game.setup());
    let no_corner_note = "";
    frame.render_widget(Title::new(game_name, no_corner_note), page_area);
    frame.render_widget(TwoCharactersPicture::ending(seeded_game, ending), picture_area);
    frame.render_widget(victory_banner(quest, lang).centered(), page::row(headline_area, 1));
    frame.render_widget(summary.centered(), page::row(headline_area, 2));
    frame.render_widget(Label::new(road_taken(quest, lang)).centered(), page::row(road_area, 1));
    frame.render_widget(Paragraphs::new(relics.text, theme::RELIC).centered(), relics_area);
}

fn victory_banner(quest: &Quest, lang: Lang) -> Label<'static> {
    let dragon_element = quest.map.dragon_element;
    let text = format!("    {}    ", lang.dragon_has_fallen(dragon_element));
    Label::styled(text, theme::GOOD.reversed())
}

/// The rooms that the hero went through, and then the dragon.
fn road_taken(quest: &Quest, lang: Lang) -> Line<'static> {
    let mut line = Line::default();
    for (rooms_by_door, &door) in quest.map.stages.iter().zip(&quest.doors_taken) {
        let room = rooms_by_door[door];
        line.push_span(Span::styled(lang.room_name(room), room_style(room)));
        line.push_span(Span::styled(" ━━ ", theme::FAINT));
    }
    let dragon_element = quest.map.dragon_element;
    let dragon_style = theme::element_style(dragon_element);
    line.push_span(Span::styled(format!("★ {}", lang.dragon_label()), dragon_style));
    line
}

fn room_style(room: Room) -> Style {
    if let Room::Monster(species, _relic) = room
        && let Some(element) = bestiary::monster(species).element
    {
        return theme::element_style(element);
    }
    theme::GOOD
}

/// One row for each relic, with the relic's name, its rating in stars and its effect.
fn relics_with_effects(quest: &Quest, lang: Lang) -> RelicList {
    let mut rows = Vec::new();
    for relic in quest.progress.hero_stats.relics.iter() {
        rows.push(format!("{}  {}", lang.relic_with_stars(relic), lang.relic_effect(relic)));
    }
    RelicList { text: rows.join("\n"), height: rows.len() as u16 }
}

/// One sentence that names all the relics.
fn relic_names(quest: &Quest, lang: Lang) -> RelicList {
    let relics = quest.progress.hero_stats.relics.iter();
    let names: Vec<String> = relics.map(|relic| lang.say(relic).to_lowercase()).collect();
    RelicList { text: lang.relics_brought_home(names.join(", ")), height: RELIC_NAMES_HEIGHT }
}
