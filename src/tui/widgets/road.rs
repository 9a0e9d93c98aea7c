//! A quest's whole road: each stage's two rooms, the doors taken, and the dragon at its end.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::rules::Element;
use crate::rules::fight::Encounter;
use crate::rules::quest::{LAIR, Place, Quest, Room, bestiary};
use crate::text::{Brief, Lang};
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Lines};
use crate::tui::{Clicks, theme};

/// The line of the road, and two rows for each door.
pub const HEIGHT: u16 = 5;

/// A room of the map. The lair is door 0 of its stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub stage: u8,
    pub door: usize,
}

impl Spot {
    /// Who the hero, as it stands in `quest`, would meet here. Nobody is in a camp.
    pub fn encounter(self, quest: &Quest) -> Option<Encounter> {
        Place { stage: self.stage, ..quest.place }.encounter(&quest.map, self.door)
    }
}

/// An element's sign, which tells it without colour.
pub fn sign(element: Element) -> char {
    match element {
        Element::Fire => '^',
        Element::Water => '~',
        Element::Air => '@',
    }
}

/// The road from left to right. A click on a room gives its spot.
pub struct Road<'a> {
    pub quest: &'a Quest,
    pub marked: Option<Spot>,
    /// The door to star at each stage. It is empty outside a review.
    pub best: &'a [usize],
    pub lang: Lang,
}

impl Widget for Road<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        StatefulWidget::render(self, area, buffer, &mut Clicks::new());
    }
}

impl StatefulWidget for Road<'_> {
    type State = Clicks<Spot>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<Spot>) {
        let Self { quest, marked, best, lang } = self;
        let widths =
            (1..=LAIR).map(|stage| if stage == LAIR { 9.into() } else { Constraint::Fill(1) });
        let columns = Layout::horizontal(widths).split(area);

        for (stage, column) in (1..).zip(columns.iter()) {
            let [line, first, second] = column.layout(&Layout::vertical([1, 2, 2]));
            milestone(quest, stage, line.width, lang).render(line, buffer);
            for (door, (room, area)) in
                rooms(quest, stage, marked, best, lang).zip([first, second]).enumerate()
            {
                Lines(room.into()).render(area, buffer);
                clicks.push((area, Spot { stage, door }));
            }
        }
    }
}

/// The same road from top to bottom, a row for each stage, without the relics.
pub struct UprightRoad<'a> {
    pub quest: &'a Quest,
    pub lang: Lang,
}

impl Widget for UprightRoad<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { quest, lang } = self;
        let widths = [4.into(), Constraint::Fill(1), Constraint::Fill(1)];
        let [numbers, first, second] = area.layout(&Layout::horizontal(widths));
        for (row, stage) in (0..).zip(1..=LAIR) {
            Label::styled(format!(" {stage} "), stage_style(quest, stage))
                .render(page::row(numbers, row), buffer);
            for ([name, _], column) in rooms(quest, stage, None, &[], lang).zip([first, second]) {
                Label::new(name).render(page::row(column, row), buffer);
            }
        }
    }
}

/// Each room of `stage`: its name, marked if its door was taken, and what it holds.
fn rooms(
    quest: &Quest,
    stage: u8,
    marked: Option<Spot>,
    best: &[usize],
    lang: Lang,
) -> impl Iterator<Item = [Line<'static>; 2]> {
    let dragon = quest.map.dragon;
    let rooms = match quest.map.rooms(stage) {
        Some(rooms) => rooms.map(|room| words(room, lang)).to_vec(),
        None => vec![(Some(dragon), lang.dragon(), lang.say(dragon).to_lowercase())],
    };
    let [taken, best] =
        [&quest.road[..], best].map(|road| road.get(usize::from(stage) - 1).copied());
    rooms.into_iter().enumerate().map(move |(door, (element, name, under))| {
        let (style, under_style) = match taken {
            Some(taken) if taken != door && best != Some(door) => (theme::FAINT, theme::FAINT),
            _ => (element.map_or(theme::GOOD, theme::element), theme::PLAIN),
        };
        let marker = match marked == Some(Spot { stage, door }) {
            true => "→",
            false if taken == Some(door) => "●",
            false => " ",
        };
        let name = Span::styled(format!("{} {name}", element.map_or('+', sign)), style);
        let star = Span::styled(if best == Some(door) { "★" } else { " " }, theme::GOOD);
        let under = Line::from(vec![star, Span::styled(format!("  {under}"), under_style)]);
        [vec![Span::styled(marker, theme::ACCENT), name].into(), under]
    })
}

fn words(room: Room, lang: Lang) -> (Option<Element>, String, String) {
    match room {
        Room::Monster(species, relic) => {
            (bestiary::monster(species).element, lang.room_name(room), lang.say(Brief(relic)))
        }
        Room::Camp => (None, lang.room_name(room), lang.potions().to_lowercase()),
    }
}

fn stage_style(quest: &Quest, stage: u8) -> Style {
    match stage.cmp(&quest.place.stage) {
        Ordering::Less => theme::ACCENT.not_bold(),
        Ordering::Equal => theme::ACCENT.reversed(),
        Ordering::Greater => theme::FAINT,
    }
}

/// A stage's name and the road on from it, heavy where the hero has walked it.
fn milestone(quest: &Quest, stage: u8, width: u16, lang: Lang) -> Line<'static> {
    let name = if stage == LAIR { lang.lair() } else { lang.stage_number(stage) };
    let length =
        if stage == LAIR { 0 } else { usize::from(width).saturating_sub(name.chars().count() + 2) };
    let road = match stage < quest.place.stage {
        true => Span::styled("━".repeat(length), theme::ACCENT),
        false => Span::styled("─".repeat(length), theme::FAINT),
    };
    Line::from(vec![Span::styled(format!(" {name} "), stage_style(quest, stage)), road])
}
