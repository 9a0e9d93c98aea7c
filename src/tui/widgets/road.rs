//! A quest's whole road: each stage's two rooms, the doors taken, and the dragon at its end.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::rules::Element;
use crate::rules::quest::{LAIR, Quest, Room, bestiary};
use crate::text::{Brief, Lang};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::theme;

/// The line of the road, and two rows for each door.
pub const HEIGHT: u16 = 5;

/// A room of the map. The lair is door 0 of its stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub stage: u8,
    pub door: usize,
}

/// An element's sign, which tells it without colour.
pub fn sign(element: Element) -> char {
    match element {
        Element::Fire => '^',
        Element::Water => '~',
        Element::Air => '@',
    }
}

/// A click on a room gives its spot.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    quest: &Quest,
    marked: Option<Spot>,
    lang: Lang,
) -> Clicks<Spot> {
    let widths = (1..=LAIR).map(|stage| if stage == LAIR { 9.into() } else { Constraint::Fill(1) });
    let columns = Layout::horizontal(widths).split(area);
    let mut clicks = Clicks::new();
    for (stage, column) in (1..).zip(columns.iter()) {
        let [line, first, second] = column.layout(&Layout::vertical([1, 2, 2]));
        canvas.render(line, milestone(quest, stage, line.width, lang));
        let rooms = match quest.map.rooms(stage) {
            Some(rooms) => rooms.map(|room| words(room, lang)).to_vec(),
            None => vec![(
                Some(quest.map.dragon),
                lang.dragon(),
                lang.say(quest.map.dragon).to_lowercase(),
            )],
        };
        let taken = quest.road.get(usize::from(stage) - 1);
        for (door, ((element, name, under), area)) in
            rooms.into_iter().zip([first, second]).enumerate()
        {
            let (style, under_style) = match taken {
                Some(&taken) if taken != door => (theme::FAINT, theme::FAINT),
                _ => (element.map_or(theme::GOOD, theme::element), theme::PLAIN),
            };
            let marker = match marked == Some(Spot { stage, door }) {
                true => Span::styled("→", theme::ACCENT),
                false => Span::styled(if taken == Some(&door) { "●" } else { " " }, theme::ACCENT),
            };
            let name = format!("{} {name}", element.map_or('+', sign));
            canvas.line(area, 0, vec![marker, Span::styled(name, style)]);
            canvas.line(area, 1, Span::styled(format!("   {under}"), under_style));
            clicks.push((area, Spot { stage, door }));
        }
    }
    clicks
}

fn words(room: Room, lang: Lang) -> (Option<Element>, String, String) {
    match room {
        Room::Monster(species, relic) => {
            (bestiary::monster(species).element, lang.say(species), lang.say(Brief(relic)))
        }
        Room::Camp => (None, lang.camp(), lang.potions().to_lowercase()),
    }
}

/// A stage's name and the road on from it, heavy where the hero has walked it.
fn milestone(quest: &Quest, stage: u8, width: u16, lang: Lang) -> Line<'static> {
    let name = if stage == LAIR { lang.lair() } else { lang.stage_number(stage) };
    let length =
        if stage == LAIR { 0 } else { usize::from(width).saturating_sub(name.chars().count() + 2) };
    let (style, road) = match stage.cmp(&quest.place.stage) {
        std::cmp::Ordering::Less => {
            (theme::ACCENT.not_bold(), Span::styled("━".repeat(length), theme::ACCENT))
        }
        std::cmp::Ordering::Equal => {
            (theme::ACCENT.reversed(), Span::styled("─".repeat(length), theme::FAINT))
        }
        std::cmp::Ordering::Greater => {
            (theme::FAINT, Span::styled("─".repeat(length), theme::FAINT))
        }
    };
    Line::from(vec![Span::styled(format!(" {name} "), style), road])
}
