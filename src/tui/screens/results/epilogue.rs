//! The ending of a quest that is won: the fallen dragon, the road taken and the relics carried.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::rules::quest::{Quest, Room, bestiary};
use crate::rules::{Ending, SeededGame};
use crate::text::Lang;
use crate::tui::arena::stage::{CharacterPair, TABLEAU};
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, sprite};

pub fn draw(frame: &mut Frame, page: Rect, seeded_game: &SeededGame, ending: Ending, lang: Lang) {
    let Some(quest) = seeded_game.game().quest() else { return };
    frame.render_widget(Title::new(lang.say(seeded_game.setup()), ""), page);
    let body = page::body(page);
    let (relics, relic_rows) = relics_in_words(quest, page, lang);
    let headline_rows = 4 + page::gap(page);
    let word_rows = headline_rows + 3 + relic_rows;
    let picture_rows = body.height.saturating_sub(word_rows + 1).clamp(sprite::HEIGHT, TABLEAU);
    let heights = [headline_rows, picture_rows, 3, relic_rows];
    let [headline, picture, road, carried] =
        page::middle(body, word_rows + picture_rows).layout(&Layout::vertical(heights));

    frame.render_widget(CharacterPair::ending(seeded_game, ending), picture);
    let banner = format!("    {}    ", lang.dragon_has_fallen(quest.map.dragon));
    let banner = Label::styled(banner, theme::GOOD.reversed());
    frame.render_widget(banner.centered(), page::row(headline, 1));
    let summary = Label::new(lang.summary(seeded_game.setup(), ending));
    frame.render_widget(summary.centered(), page::row(headline, 2));
    frame.render_widget(Label::new(road_taken(quest, lang)).centered(), page::row(road, 1));
    frame.render_widget(Paragraphs::new(relics, theme::RELIC).centered(), carried);
}

/// The rooms that the hero went through, each in its element's colour, and then the dragon.
fn road_taken(quest: &Quest, lang: Lang) -> Line<'static> {
    let mut line = Line::default();
    for (rooms, &door) in quest.map.stages.iter().zip(&quest.road) {
        let element = match rooms[door] {
            Room::Monster(species, _) => bestiary::monster(species).element,
            Room::Camp => None,
        };
        let style = element.map_or(theme::GOOD, theme::element);
        line.push_span(Span::styled(lang.room_name(rooms[door]), style));
        line.push_span(Span::styled(" ━━ ", theme::FAINT));
    }
    line.push_span(Span::styled(format!("★ {}", lang.dragon()), theme::element(quest.map.dragon)));
    line
}

/// The relics in words, and the rows that they take. A large page also says what each one does.
fn relics_in_words(quest: &Quest, page: Rect, lang: Lang) -> (String, u16) {
    let relics = quest.progress.loadout.relics.iter();
    if page::is_large(page) && page::is_tall(page) {
        let rows: Vec<_> = relics
            .map(|relic| format!("{}  {}", lang.relic_with_stars(relic), lang.relic_effect(relic)))
            .collect();
        return (rows.join("\n"), rows.len() as u16);
    }
    let names: Vec<_> = relics.map(|relic| lang.say(relic).to_lowercase()).collect();
    (lang.you_bring_home(names.join(", ")), 2)
}
