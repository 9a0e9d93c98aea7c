//! A quest at its doors: the whole road, a card for each door, and the hero.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::backdrop::{self, Backdrop};
use super::buttons::{Button, Buttons};
use super::road::{self, Road, Spot};
use super::sky::Sky;
use super::sprite::{self, Character, Pose, Sprite};
use super::words::{Label, Lines};
use super::{page, supplies};
use crate::rules::fight::Encounter;
use crate::rules::quest::{LAIR, Quest, Room};
use crate::rules::{Element, Side};
use crate::text::{Brief, Lang, wrap};
use crate::tui::{Binding, Clicks, theme};

/// A door's five lines and its border.
const CARD: u16 = 7;
/// On a large page, the columns of a door's words, beside its picture, and those of the hero.
const WORDS: u16 = 44;
const HERO: u16 = 28;

/// The columns of a card's top border that hold its name, and the element that it leaves.
const HEADING: u16 = 49;

/// Fills a page, apart from its title and what is [`under`] the doors.
pub struct Crossroads<'a, C> {
    pub quest: &'a Quest,
    /// The room being looked at. The cards are those of its stage.
    pub spot: Option<Spot>,
    /// The buttons that open the doors of the hero's own stage.
    pub buttons: Vec<Button<C>>,
    /// The command for a click on a room that can't be entered from here.
    pub look: fn(Spot) -> C,
    pub lang: Lang,
}

/// The rows of the road, of the doors, and of the words under them.
fn rows(page: Rect) -> [Rect; 3] {
    let (body, is_large) = (page::body(page), page::is_large(page));
    // A large card holds a character, or the taller backdrop and its ground.
    let card = match page.height {
        _ if !is_large => CARD,
        ..45 => sprite::HEIGHT + 2,
        _ => sprite::HEIGHT + 7,
    };
    let body = if is_large { body } else { page::wide_column(body) };
    let gap = page::gap(page).min(body.height.saturating_sub(road::HEIGHT + 2 * card + 3) / 2);
    let heights = [gap.into(), (road::HEIGHT + gap).into(), (2 * card).into(), Constraint::Fill(1)];
    let [_, road, doors, words] = body.layout(&Layout::vertical(heights));
    [road, doors, words]
}

/// The room that is left for words under the doors.
pub fn under(page: Rect) -> Rect {
    let [.., words] = rows(page);
    words
}

/// The arrows that `look` from a spot to the other door, and to the stages beside it.
pub fn arrows<C: Copy>(
    Spot { stage, door }: Spot,
    look: fn(Spot) -> C,
    lang: Lang,
) -> [Binding<C>; 2] {
    let look = |stage, door| look(Spot { stage, door: if stage == LAIR { 0 } else { door } });
    [
        Binding::vertical(lang.to_pick_a_door(), look(stage, 0), look(stage, 1)),
        Binding::horizontal(
            lang.to_look(),
            look((stage - 1).max(1), door),
            look((stage + 1).min(LAIR), door),
        ),
    ]
}

impl<C: Copy> StatefulWidget for Crossroads<'_, C> {
    type State = Clicks<C>;

    fn render(mut self, page: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let (quest, lang, is_large) = (self.quest, self.lang, page::is_large(page));
        let ([top, main, _], mut spots) = (rows(page), Clicks::new());
        StatefulWidget::render(
            Road { quest, marked: self.spot, best: &[], lang },
            top,
            buffer,
            &mut spots,
        );
        clicks.extend(spots.into_iter().map(|(area, spot)| (area, (self.look)(spot))));

        let cards = match is_large {
            true => self.draw_traveller(buffer, main, lang),
            false => self.draw_portrait(buffer, main, lang),
        };
        let slots: [Rect; 2] = cards.layout(&Layout::vertical([Constraint::Fill(1); 2]));
        let slots = match self.stage() {
            LAIR if is_large => {
                vec![Rect { height: cards.height.min(backdrop::TALLEST + 2), ..cards }]
            }
            LAIR => vec![slots[0]],
            _ => slots.to_vec(),
        };
        for (door, (button, slot)) in
            std::mem::take(&mut self.buttons).into_iter().zip(slots).enumerate()
        {
            let card = self.card(button, door, if is_large { WORDS } else { slot.width }, lang);
            Buttons::single(&card, Some(door) == self.door(), lang).render(slot, buffer, clicks);
            if is_large {
                self.draw_room(buffer, slot, door);
            }
            self.draw_element_beyond(buffer, slot, door);
        }
    }
}

impl<C: Copy> Crossroads<'_, C> {
    fn stage(&self) -> u8 {
        self.spot.map_or(self.quest.place.stage, |spot| spot.stage)
    }

    fn door(&self) -> Option<usize> {
        self.spot.map(|spot| spot.door)
    }

    fn is_here(&self) -> bool {
        self.stage() == self.quest.place.stage
    }

    fn encounter(&self, door: usize) -> Option<Encounter> {
        Spot { stage: self.stage(), door }.encounter(self.quest)
    }

    /// Says on a card's border which element it leaves, and how that fares against the dragon.
    fn draw_element_beyond(&self, buffer: &mut Buffer, card: Rect, door: usize) {
        let Some(words) = self.lang.element_beyond(self.quest, door).filter(|_| self.is_here())
        else {
            return;
        };
        let lair =
            self.quest.place.beyond(&self.quest.map, door).against_dragon(self.quest.map.dragon);
        let border = card.inner(Margin::new(1, 0));
        Label::styled(format!(" {words} "), edge_style(lair).not_bold())
            .right_aligned()
            .render(Rect { width: border.width.min(HEADING), ..border }, buffer);
    }

    /// A door's button. It can be opened only at the hero's own stage.
    fn card(&self, mut button: Button<C>, door: usize, width: u16, lang: Lang) -> Button<C> {
        let wrapped = |words: String, style| {
            wrap(&words, width - 4).into_iter().map(move |it| Line::styled(it, style))
        };
        if !self.is_here() {
            (button.key, button.note) = (KeyCode::Null, None);
            button.command = (self.look)(Spot { stage: self.stage(), door });
        }
        let Some(encounter @ Encounter { foe, .. }) = self.encounter(door) else {
            let lines = wrapped(lang.camp_effect(self.quest.place), theme::PLAIN).collect();
            return Button { label: lang.camp(), lines, ..button };
        };
        let numbers = Span::raw(format!(" · {}", lang.foe_figures(foe).join(" · ")));
        let mut lines = vec![Line::from(vec![element(foe.element, lang), numbers])];
        lines.extend(wrapped(
            lang.moves(foe.creature, foe.moves.iter().copied(), " → "),
            theme::PLAIN,
        ));
        if self.is_here() {
            lines.extend(wrapped(lang.edge(encounter), edge_style(encounter)));
        }
        let prize = match self.quest.map.room(self.stage(), door) {
            Some(Room::Monster(_, relic)) => lang.relic_explained(relic),
            _ => lang.lair_does(),
        };
        lines.extend(wrapped(prize, theme::RELIC));
        Button { label: lang.say(foe.creature), lines, ..button }
    }

    fn character(&self, door: usize) -> Character {
        self.encounter(door).map_or(Character::Camp, |it| Character::foe(it.foe))
    }

    /// The selected room, or else the hero, over the hero's HP and potions and the wheel of elements.
    /// Returns the room left for the doors.
    fn draw_portrait(&self, buffer: &mut Buffer, area: Rect, lang: Lang) -> Rect {
        let (class, health) = (self.quest.place.kit.class, self.quest.reserves().health);
        let sprite = match self.door() {
            Some(door) => Sprite::new(self.character(door), Pose::Healthy, Side::Foe),
            None => Sprite::new(Character::Hero(class), Pose::of(health), Side::Foe),
        };
        let widths = [Constraint::Fill(1), sprite.width().max(26).into()];
        let [cards, side] = area.layout(&Layout::horizontal(widths).spacing(1));
        let [picture, hero] = side.layout(&Layout::vertical([sprite::HEIGHT, 4]));
        sprite.render(picture, buffer);
        self.draw_hero(buffer, hero, lang);
        cards
    }

    /// The hero, facing the doors, and the relics won. Returns the room left for the doors.
    fn draw_traveller(&self, buffer: &mut Buffer, area: Rect, lang: Lang) -> Rect {
        let (kit, health) = (self.quest.place.kit, self.quest.reserves().health);
        let [side, cards] =
            area.layout(&Layout::horizontal([HERO.into(), Constraint::Fill(1)]).spacing(1));
        let heights = [sprite::HEIGHT, 5, u16::from(LAIR) + 1];
        let [picture, hero, relics] =
            page::middle(side, heights.iter().sum()).layout(&Layout::vertical(heights));
        let sprite = Sprite::new(Character::Hero(kit.class), Pose::of(health), Side::Hero);
        sprite.render(picture, buffer);
        self.draw_hero(buffer, hero, lang);
        let names =
            kit.relics.iter().map(|it| Line::styled(lang.say(Brief(it)), theme::RELIC).centered());
        Lines(names.collect()).render(relics, buffer);
        cards
    }

    /// What is behind `door`, in its place, beside the words of its `card`.
    fn draw_room(&self, buffer: &mut Buffer, card: Rect, door: usize) {
        let widths = [(WORDS - 2).into(), Constraint::Fill(1)];
        let [_, scene] = card.inner(Margin::new(2, 1)).layout(&Layout::horizontal(widths));
        let sprite = Sprite::new(self.character(door), Pose::Healthy, Side::Foe);
        let widths = [Constraint::Fill(1), (sprite.width() + 2).into()];
        let [view, place] = scene.layout(&Layout::horizontal(widths));
        let backdrop = Backdrop::of(self.character(door));
        let floor = backdrop.floor(scene);
        backdrop.around(view.x + view.width / 2).render(scene, buffer);
        self.quest.map.omen().map(Sky).render(Rect { width: view.width, ..scene }, buffer);
        sprite.on(floor).render(place.intersection(floor), buffer);
    }

    fn draw_hero(&self, buffer: &mut Buffer, area: Rect, lang: Lang) {
        let (kit, reserves) = (self.quest.place.kit, self.quest.reserves());
        let name = Span::styled(lang.say(kit.class) + " · ", theme::STRONG);
        let hp = Span::styled(lang.hp_of(reserves.health), theme::health(reserves.health));
        let heading = Line::styled(format!(" {} ", lang.you()), theme::STRONG).centered();
        Block::new()
            .borders(Borders::TOP)
            .border_style(theme::FAINT)
            .title(heading)
            .render(area, buffer);
        let reserves = [hp, "  ".into()]
            .into_iter()
            .chain(supplies::potions(reserves.potions, lang))
            .collect();
        let wheel = Element::wheel().map(|it| {
            [Span::styled(" > ", theme::FAINT), Span::styled(lang.say(it), theme::element(it))]
        });
        let lines = [
            vec![name, element(kit.element, lang)],
            reserves,
            wheel.into_iter().flatten().skip(1).collect(),
        ];
        Lines(lines.map(|it| Line::from(it).centered()).into())
            .render(page::below(area, 1), buffer);
    }
}

fn edge_style(encounter: Encounter) -> Style {
    match encounter.edge() {
        edge if edge.hero > 0 => theme::GOOD,
        edge if edge.foe > 0 => theme::DANGER,
        _ => theme::FAINT,
    }
}

fn element(element: Option<Element>, lang: Lang) -> Span<'static> {
    match element {
        Some(it) => {
            Span::styled(format!("{} {}", road::sign(it), lang.say(it)), theme::element(it))
        }
        None => Span::styled(lang.no_element(), theme::FAINT),
    }
}
