//! A quest's whole road: one line to the lair, with a room above it and one below at each stage.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::rules::Element;
use crate::rules::fight::Encounter;
use crate::rules::quest::{LAIR, Quest, QuestProgress, Room, STAGES, bestiary};
use crate::text::{DragonOf, Lang, ShortRelicName, Stars};
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::text::{Label, Lines};

/// The rows of the road and, on each side of it, of a room and its relic.
pub const HEIGHT: u16 = 5;
/// Where the hero stands.
pub const HERO: &str = "◆";
/// Marks the best door of a stage, in a review.
pub const BEST: &str = "✓";

const LAIR_WIDTH: u16 = 10;
/// What shows of the dragon in its lair.
const WINGS: &str = r"/\oo/\";
/// A stage this wide has room for a monster's name as well as its element.
const ROOMY: u16 = 21;

/// A room of the map. The lair is door 0 of its stage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RoomPosition {
    pub stage: u8,
    pub door: usize,
}

impl RoomPosition {
    /// The hero as it stands in `quest`, had it come to this stage.
    pub fn place(self, quest: &Quest) -> QuestProgress {
        QuestProgress { stage: self.stage, ..quest.progress }
    }

    /// Whether the hero is at this room's door.
    pub fn is_here(self, quest: &Quest) -> bool {
        self.stage == quest.progress.stage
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
    /// The relic and its stars, or the name of what a camp gives.
    prize: String,
}

impl Signpost {
    fn new(room: Room, lang: Lang) -> Self {
        let name = lang.room_name(room);
        match room {
            Room::Monster(species, relic) => Self {
                name,
                element: bestiary::monster(species).element,
                prize: format!(
                    "{} {}",
                    lang.say(ShortRelicName(relic)),
                    lang.say(Stars::of_relic(relic))
                ),
            },
            Room::Camp => Self { name, element: None, prize: lang.potions().to_lowercase() },
        }
    }

    fn style(&self) -> Style {
        self.element.map_or(theme::GOOD, theme::element)
    }

    /// Where only one word fits, the element says more than the name.
    fn heading(&self, width: u16, lang: Lang) -> String {
        match self.element {
            Some(element) if width < ROOMY => lang.say(element),
            Some(element) => format!("{} · {}", self.name, lang.say(element).to_lowercase()),
            None => self.name.clone(),
        }
    }
}

/// The road from left to right. A click on a room gives its spot.
pub struct Road<'a> {
    pub quest: &'a Quest,
    pub marked: Option<RoomPosition>,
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
    type State = Clicks<RoomPosition>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<RoomPosition>) {
        let area = Rect { height: HEIGHT.min(area.height), ..area };
        let [stages, lair] =
            area.layout(&Layout::horizontal([Constraint::Fill(1), LAIR_WIDTH.into()]));
        let columns = Layout::horizontal([Constraint::Fill(1); STAGES as usize]).split(stages);
        for (stage, &column) in (1..).zip(columns.iter()) {
            self.draw_stretch(buffer, page::row(column, HEIGHT / 2), stage);
            let halves: [Rect; 2] = column.layout(&Layout::vertical([HEIGHT / 2; 2]).spacing(1));
            for (door, half) in halves.into_iter().enumerate() {
                self.draw_room(buffer, half, RoomPosition { stage, door });
                clicks.push((half, RoomPosition { stage, door }));
            }
        }
        self.draw_lair(buffer, lair);
        clicks.push((lair, RoomPosition { stage: LAIR, door: 0 }));
    }
}

impl Road<'_> {
    fn taken(&self, stage: u8) -> Option<usize> {
        self.quest.road.get(usize::from(stage) - 1).copied()
    }

    /// A stage's part of the road, which is thick where it has been walked. Its fork points to the
    /// room that was taken.
    fn draw_stretch(&self, buffer: &mut Buffer, row: Rect, stage: u8) {
        let here = self.quest.progress.stage;
        let stretch = |is_walked: bool, length: u16| {
            if is_walked {
                Span::styled("━".repeat(length.into()), theme::PROGRESS)
            } else {
                Span::styled("─".repeat(length.into()), theme::FAINT)
            }
        };
        let fork = match self.taken(stage) {
            Some(door) => Span::styled(["┻", "┳"][door], theme::PROGRESS),
            None if stage == here => Span::styled(HERO, theme::PROGRESS),
            None => Span::styled("┼", theme::FAINT),
        };
        let before = row.width.saturating_sub(1) / 2;
        let after = row.width.saturating_sub(before + 1);
        let is_reached = stage <= here || self.taken(stage).is_some();
        let is_passed = self.taken(stage).is_some();
        Label::new(vec![stretch(is_reached, before), fork, stretch(is_passed, after)])
            .render(row, buffer);
    }

    /// A room next to the road and, outwards from there, its relic.
    fn draw_room(&self, buffer: &mut Buffer, area: Rect, spot: RoomPosition) {
        let Some(room) = self.quest.map.room(spot.stage, spot.door) else { return };
        let room = Signpost::new(room, self.lang);
        let is_best = self.best.get(usize::from(spot.stage) - 1) == Some(&spot.door);
        let is_missed = self.taken(spot.stage).is_some_and(|taken| taken != spot.door);
        // Only the next choice is bold, so that it stands out.
        let (style, prize_style) = if is_missed && !is_best {
            (theme::FAINT, theme::FAINT)
        } else if is_best {
            (theme::GOOD, theme::FAINT)
        } else if spot.is_here(self.quest) {
            (room.style(), theme::RELIC.bold())
        } else {
            (room.style().not_bold(), theme::FAINT)
        };
        let heading = room.heading(area.width, self.lang);
        let is_open = spot.is_here(self.quest) && self.taken(spot.stage).is_none();
        let heading = if is_best {
            format!("{BEST} {heading}")
        } else if is_open {
            format!(" {} {heading} ", spot.door + 1)
        } else {
            format!(" {heading} ")
        };
        let mut lines = vec![
            Line::styled(room.prize, prize_style).centered(),
            Line::styled(heading, self.lit(spot, style)).centered(),
        ];
        if spot.door == 1 {
            lines.reverse();
        }
        Lines(lines).render(area, buffer);
    }

    fn draw_lair(&self, buffer: &mut Buffer, area: Rect) {
        let style = theme::element(self.quest.map.dragon);
        Panel::new(self.lang.lair()).with_border(style.not_bold()).render(area, buffer);
        let mut lines = vec![Line::styled(WINGS, style).centered()];
        let name_style = self.lit(RoomPosition { stage: LAIR, door: 0 }, style);
        for word in self.lang.say(DragonOf(self.quest.map.dragon)).splitn(2, ' ') {
            lines.push(Line::styled(word.to_owned(), name_style).centered());
        }
        Lines(lines).render(area.inner(Margin::new(1, 1)), buffer);
    }

    fn lit(&self, spot: RoomPosition, style: Style) -> Style {
        if self.marked == Some(spot) { theme::ACCENT.reversed() } else { style }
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
            let number = match stage == quest.progress.stage {
                true => Span::styled(format!("{HERO} {stage}  "), theme::PROGRESS),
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
