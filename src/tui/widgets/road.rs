//! A quest's whole road: a fork at each stage, the way taken, and the lair at its end.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

use crate::rules::Element;
use crate::rules::fight::{Encounter, Relic};
use crate::rules::quest::{LAIR, Place, Quest, Room, STAGES, bestiary};
use crate::text::{Brief, DragonOf, Lang, Stars};
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Lines};

/// The rows of the road: each branch has a room's name, its element and its relic.
pub const HEIGHT: u16 = 7;
/// Where the hero stands.
pub const HERO: &str = "◆";
/// Marks the best door of a stage, in a review.
pub const BEST: &str = "✓";

const LAIR_HEIGHT: u16 = 5;

/// What shows of the dragon in its lair.
const WINGS: &str = r"/\oo/\";
/// The rows of a fork: a branch, where it parts from the other, and that other.
const FORK: u16 = 3;
/// The columns of a fork's two corners, and of the spaces around a name.
const AROUND: u16 = 4;
/// The most columns from one fork to the next.
const LONGEST_LINK: u16 = 7;

/// A room of the map. The lair is door 0 of its stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub stage: u8,
    pub door: usize,
}

impl Spot {
    /// The hero as it stands in `quest`, had it come to this stage.
    pub fn place(self, quest: &Quest) -> Place {
        Place { stage: self.stage, ..quest.place }
    }

    /// Whether the hero is at this room's door.
    pub fn is_here(self, quest: &Quest) -> bool {
        self.stage == quest.place.stage
    }

    /// Who the hero would meet here. Nobody is in a camp.
    pub fn encounter(self, quest: &Quest) -> Option<Encounter> {
        self.place(quest).encounter(&quest.map, self.door)
    }
}

/// What the road says of a room.
struct Signpost {
    name: String,
    element: Option<Element>,
    relic: Option<Relic>,
    /// The relic and its stars, or the name of what a camp gives.
    prize: String,
}

impl Signpost {
    fn new(room: Room, lang: Lang) -> Self {
        let (element, relic) = match room {
            Room::Monster(species, relic) => (bestiary::monster(species).element, Some(relic)),
            Room::Camp => (None, None),
        };
        let prize = match relic {
            Some(relic) => {
                format!("{} {}", lang.say(Brief(relic)), lang.say(Stars::of_relic(relic)))
            }
            None => lang.potions().to_lowercase(),
        };
        Self { name: lang.room_name(room), element, relic, prize }
    }

    fn style(&self) -> Style {
        self.element.map_or(theme::GOOD, theme::element)
    }

    /// The columns that it needs of a fork. The prize lies outside the fork's corners.
    fn width(&self) -> u16 {
        (self.name.chars().count() as u16 + AROUND).max(self.prize.chars().count() as u16)
    }
}

/// The road from left to right. A click on a room gives its spot.
pub struct Road<'a> {
    pub quest: &'a Quest,
    pub marked: Option<Spot>,
    /// The best door of each stage. It is empty outside a review.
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
        let area = Rect { height: HEIGHT.min(area.height), ..area };
        let forks = self.quest.map.stages.map(|rooms| rooms.map(|it| Signpost::new(it, self.lang)));
        let columns = Layout::horizontal(self.widths(&forks, area.width)).split(area);
        for (stage, pair) in (1..).zip(columns.chunks(2)) {
            let (link, place) = (pair[0], pair[1]);
            self.draw_link(buffer, page::row(link, HEIGHT / 2), stage);
            match forks.get(usize::from(stage) - 1) {
                Some(rooms) => {
                    self.draw_fork(buffer, place, stage);
                    for (door, room) in rooms.iter().enumerate() {
                        self.draw_room(buffer, place, Spot { stage, door }, room);
                    }
                }
                None => self.draw_lair(buffer, place),
            }
            let doors = if stage == LAIR { 1 } else { 2 };
            let halves = Layout::vertical(vec![Constraint::Fill(1); doors]).split(place);
            clicks.extend((0..).zip(halves.iter()).map(|(door, &it)| (it, Spot { stage, door })));
        }
    }
}

impl Road<'_> {
    /// The widths of a link and of what it leads to, for each stage and then the lair.
    fn widths(&self, forks: &[[Signpost; 2]], width: u16) -> Vec<u16> {
        let stage = self.lang.stage_number(STAGES).chars().count() as u16;
        let mut forks = Vec::from_iter(
            forks
                .iter()
                .map(|[first, second]| first.width().max(second.width()).max(stage + AROUND)),
        );
        let (links, lair) = (u16::from(LAIR), self.lang.dragon().chars().count() as u16 + 2);
        let mut spare = width.saturating_sub(forks.iter().sum::<u16>() + links + lair);
        let margins = if spare >= 2 { 2 } else { 0 };
        spare -= margins;
        let link = (1 + spare / links).min(LONGEST_LINK);
        // The narrowest forks get what is left.
        for _ in 0..spare - (link - 1) * links {
            forks.iter_mut().min().into_iter().for_each(|fork| *fork += 1);
        }
        forks.into_iter().chain([lair + margins]).flat_map(|place| [link, place]).collect()
    }

    fn taken(&self, stage: u8) -> Option<usize> {
        self.quest.road.get(usize::from(stage) - 1).copied()
    }

    /// The stretch of road before `stage`, on which the hero stands until it picks a door.
    fn draw_link(&self, buffer: &mut Buffer, row: Rect, stage: u8) {
        let here = self.quest.place.stage;
        let (glyph, style) =
            if stage <= here { ("━", theme::ACCENT) } else { ("─", theme::FAINT) };
        Label::styled(glyph.repeat(row.width.into()), style).render(row, buffer);
        if stage == here && self.taken(stage).is_none() && stage != LAIR {
            Label::styled(HERO, theme::ACCENT).right_aligned().render(row, buffer);
        }
    }

    /// Two branches that part and join again. The one that the hero took is thick.
    fn draw_fork(&self, buffer: &mut Buffer, area: Rect, stage: u8) {
        let (taken, here) = (self.taken(stage), self.quest.place.stage);
        let across = |[left, fill, right]: [char; 3], is_walked: bool| {
            let inside = fill.to_string().repeat(area.width.saturating_sub(2).into());
            let style = if is_walked { theme::ACCENT } else { theme::FAINT };
            Line::styled(format!("{left}{inside}{right}"), style)
        };
        let branch = |door, thin, thick| match taken == Some(door) {
            true => across(thick, true),
            false => across(thin, false),
        };
        let parting = taken.map_or('┤', |door| ['┩', '┪'][door]);
        let joining = taken.filter(|_| stage < here).map_or('├', |door| ['┡', '┢'][door]);
        let rows = vec![
            branch(0, ['╭', '─', '╮'], ['┏', '━', '┓']),
            across([parting, ' ', joining], taken.is_some()),
            branch(1, ['╰', '─', '╯'], ['┗', '━', '┛']),
        ];
        Lines(rows).render(page::middle(area, FORK), buffer);
        // The other forks are left empty, so that they read as forks.
        if stage == here {
            let name = Label::styled(self.lang.stage_number(stage), theme::ACCENT);
            name.centered().render(page::middle(area, 1), buffer);
        }
    }

    /// A room's name on its branch and, outwards from there, its element and its relic.
    fn draw_room(&self, buffer: &mut Buffer, area: Rect, spot: Spot, room: &Signpost) {
        let (lang, taken) = (self.lang, self.taken(spot.stage));
        let is_best = self.best.get(usize::from(spot.stage) - 1) == Some(&spot.door);
        let is_missed = taken.is_some_and(|it| it != spot.door) && !is_best;
        let ink = |style| if is_missed { theme::FAINT.not_bold() } else { style };
        // A relic is lit while it is within reach, and once it is held.
        let is_held = room.relic.is_some_and(|it| self.quest.place.kit.relics.has(it));
        let is_lit = is_held || spot.stage == self.quest.place.stage || taken == Some(spot.door);
        let prize = if is_lit { theme::RELIC } else { theme::FAINT };
        let name = format!("{}{} ", if is_best { BEST } else { " " }, room.name);
        let element = room.element.map(|it| lang.say(it).to_lowercase());
        // The rooms to come keep only their element's colour, so that the next choice stands out.
        let is_ahead = self.best.is_empty()
            && spot.stage > self.quest.place.stage
            && self.marked != Some(spot);
        let style = if is_ahead { theme::FAINT.not_bold() } else { ink(room.style()) };
        let words = [(name, self.lit(spot, style))]
            .into_iter()
            .chain(element.map(|it| (it, ink(room.style().not_bold()))))
            .chain([(room.prize.clone(), prize)]);
        let middle = area.height / 2;
        for (away, (words, style)) in (1..=middle).zip(words) {
            let row = page::row(area, [middle - away, middle + away][spot.door]);
            Label::styled(words, style).centered().render(row, buffer);
        }
    }

    fn draw_lair(&self, buffer: &mut Buffer, area: Rect) {
        let (lang, element) = (self.lang, self.quest.map.dragon);
        let (style, is_reached) = (theme::element(element), self.quest.place.stage == LAIR);
        let area = page::middle(area, LAIR_HEIGHT);
        let walls = Block::bordered().border_type(BorderType::Double);
        walls
            .border_style(if is_reached { theme::ACCENT } else { style.not_bold() })
            .render(area, buffer);
        let (name, lit) =
            (lang.say(DragonOf(element)), self.lit(Spot { stage: LAIR, door: 0 }, style));
        let heading =
            [Line::styled(format!(" {} ", lang.lair()), theme::STRONG), Line::styled(WINGS, style)];
        let name = name.splitn(2, ' ').map(|it| Line::styled(it, lit));
        Lines(heading.into_iter().chain(name).map(Line::centered).collect()).render(area, buffer);
    }

    fn lit(&self, spot: Spot, style: Style) -> Style {
        if self.marked == Some(spot) { style.reversed() } else { style }
    }
}

/// The same road from top to bottom, a row for each stage: the room taken, or the two to come.
pub struct UprightRoad<'a> {
    pub quest: &'a Quest,
    pub lang: Lang,
}

impl Widget for UprightRoad<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { quest, lang } = self;
        let row = |stage: u8| -> Line {
            let number = match stage == quest.place.stage {
                true => Span::styled(format!("{HERO} {stage}  "), theme::ACCENT),
                false => Span::styled(format!("  {stage}  "), theme::FAINT),
            };
            let name = |room: &Signpost| Span::styled(room.name.clone(), room.style().not_bold());
            let rooms = quest.map.rooms(stage).map(|it| it.map(|room| Signpost::new(room, lang)));
            match (rooms, quest.road.get(usize::from(stage) - 1)) {
                (Some(rooms), Some(&door)) => {
                    let prize = Span::styled(rooms[door].prize.clone(), theme::RELIC);
                    vec![number, name(&rooms[door]), Span::styled(" · ", theme::FAINT), prize]
                }
                (Some([first, second]), None) => {
                    let or = Span::styled(format!(" {} ", lang.or()), theme::FAINT);
                    vec![number, name(&first), or, name(&second)]
                }
                (None, _) => {
                    let dragon = lang.say(DragonOf(quest.map.dragon));
                    vec![number, Span::styled(dragon, theme::element(quest.map.dragon))]
                }
            }
            .into()
        };
        Lines((1..=LAIR).map(row).collect()).render(area, buffer);
    }
}
