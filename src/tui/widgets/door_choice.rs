//! A quest at its doors: the hero, the whole road, and a card for each door.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::buttons::Button;
use super::door::{self, DoorCard};
use super::road::{self, Road, RoomPosition};
use super::text::Label;
use super::{page, supplies, wheel};
use crate::rules::quest::{LAIR, Quest};
use crate::text::{Lang, ShortRelicName};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;

/// The rows that are kept for words under the doors.
const WORDS: u16 = 3;

/// Fills a page, apart from its title and what is [`under`] the doors.
pub struct DoorChoice<'a, C> {
    pub quest: &'a Quest,
    /// What the last stage gave.
    pub spoils: Option<String>,
    /// The room being looked at. The cards are those of its stage.
    pub spot: Option<RoomPosition>,
    /// The buttons that open the doors of the hero's own stage.
    pub buttons: Vec<Button<C>>,
    /// The command for a click on a room that can't be entered from here.
    pub look: fn(RoomPosition) -> C,
    pub lang: Lang,
}

/// The rows of the hero, the spoils, the road, the doors, and the words under them.
fn rows(page: Rect) -> [Rect; 5] {
    let body = page::body(page);
    let tallest = if page::is_large(page) { door::WITH_A_SCENE + 7 } else { door::WITH_A_PORTRAIT };
    let room_for_cards = body.height.saturating_sub(2 + road::HEIGHT + 1 + WORDS);
    let least = door::height_within(room_for_cards.min(tallest));
    let spare = room_for_cards.saturating_sub(least);
    // Spare rows go around the spoils, then above the words, and the rest to the cards.
    let [over_the_road, over_the_spoils, over_the_words] =
        [1, 2, 3].map(|needed| u16::from(spare >= needed));
    let cards = tallest.min(least + spare.saturating_sub(3));
    let heights = [1 + over_the_spoils, 1 + over_the_road, road::HEIGHT + 1, cards, over_the_words];
    let heights = heights.map(Constraint::Length).into_iter().chain([Constraint::Fill(1)]);
    let [hero, spoils, road, doors, _, words] = body.layout(&Layout::vertical(heights));
    [hero, spoils, road, doors, words]
}

/// The room that is left for words under the doors.
pub fn under(page: Rect) -> Rect {
    let [.., words] = rows(page);
    words
}

/// The keys that `look` from a `door` of a stage, or from between its two. ← and → go from card to
/// card along the whole road, and ↑ and ↓ to the branches of this fork.
pub fn arrows<C: Copy>(
    stage: u8,
    door: Option<usize>,
    look: fn(RoomPosition) -> C,
    lang: Lang,
) -> [Binding<C>; 2] {
    let look =
        |stage, door| look(RoomPosition { stage, door: if stage == LAIR { 0 } else { door } });
    let [left, right] = match door {
        _ if stage == LAIR => [look(stage - 1, 1), look(stage, 0)],
        Some(0) if stage > 1 => [look(stage - 1, 1), look(stage, 1)],
        Some(1) => [look(stage, 0), look(stage + 1, 0)],
        _ => [look(stage, 0), look(stage, 1)],
    };
    let along = Binding::horizontal(lang.to_pick_a_door(), left, right);
    let branches = [(KeyCode::Up, 'k', 0), (KeyCode::Down, 'j', 1)];
    let along = branches.into_iter().fold(along, |keys, (arrow, letter, door)| {
        keys.or(arrow, look(stage, door)).or(KeyCode::Char(letter), look(stage, door))
    });
    [along, Binding::key(lang.to_see_the_lair(), KeyCode::End, look(LAIR, 0)).help_only()]
}

impl<C: Copy> StatefulWidget for DoorChoice<'_, C> {
    type State = Clicks<C>;

    fn render(self, page: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let Self { quest, spoils, spot: marked, buttons, look, lang } = self;
        let [hero, news, road, cards, _] = rows(page);
        if let Some(spoils) = spoils {
            Label::styled(format!(" {spoils} "), theme::CAUTION.reversed())
                .centered()
                .render(news, buffer);
        }
        let mut spots = Clicks::new();
        let wheel = wheel::line(lang);
        let room = usize::from(hero.width).saturating_sub(wheel.width() + 2);
        Label::new(traveller(quest, room, lang)).render(hero, buffer);
        Label::new(wheel).right_aligned().render(hero, buffer);
        StatefulWidget::render(Road { quest, marked, best: &[], lang }, road, buffer, &mut spots);
        clicks.extend(spots.into_iter().map(|(area, spot)| (area, look(spot))));

        let stage = marked.map_or(quest.progress.stage, |spot| spot.stage);
        let doors = if stage == LAIR { 1 } else { buttons.len() };
        let slots = Layout::horizontal(vec![Constraint::Fill(1); doors]).split(cards);
        for (door, (mut button, &slot)) in buttons.into_iter().zip(slots.iter()).enumerate() {
            let spot = RoomPosition { stage, door };
            // A door can be opened only at the hero's own stage.
            if stage != quest.progress.stage {
                (button.key, button.note, button.command) = (KeyCode::Null, None, look(spot));
            }
            let is_selected = marked == Some(spot);
            DoorCard { quest, spot, button, is_selected, lang }.render(slot, buffer, clicks);
        }
    }
}

/// The hero after the mark that stands for it on the road, with its relics if they fit in `room`.
fn traveller(quest: &Quest, room: usize, lang: Lang) -> Vec<Span<'static>> {
    let (loadout, reserves) = (quest.progress.loadout, quest.reserves());
    let mut spans = vec![
        Span::styled(road::HERO, theme::PROGRESS),
        Span::styled(format!(" {}", lang.say(loadout.class)), theme::STRONG),
    ];
    spans.extend(loadout.element.iter().flat_map(|&it| [" · ".into(), theme::named(it, lang)]));
    let hp = Span::styled(lang.hp_of(reserves.health), theme::health(reserves.health));
    spans.extend(["   ".into(), hp, "   ".into()]);
    spans.extend(supplies::potions(reserves.potions, lang));
    let names = Vec::from_iter(loadout.relics.iter().map(|it| lang.say(ShortRelicName(it))));
    let label = Span::styled(format!("   {} ", lang.relics()), theme::FAINT);
    let relics = [label, Span::styled(names.join(", "), theme::RELIC)];
    if !names.is_empty() && spans.iter().chain(&relics).map(Span::width).sum::<usize>() <= room {
        spans.extend(relics);
    }
    spans
}
