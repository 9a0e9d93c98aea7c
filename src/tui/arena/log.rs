//! The log of a fight. Only the events in sight are put into words, however long the game.

use std::cmp;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::journal::Journal;
use crate::rules::{Action, BySide, DamageSource, Event, Setup, Side};
use crate::text::{Lang, wrap};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::Label;

/// In a narrower log, a turn goes by its bare number and its rolls are left out.
const ROOMY: u16 = 60;

/// The latest events that fit, less the last `scroll`.
pub struct Log<'a> {
    events: &'a [Event],
    scroll: usize,
    /// Whether the turns before the latest are faint.
    fades: bool,
    setup: Setup,
    lang: Lang,
}

impl<'a> Log<'a> {
    pub fn new(events: &'a [Event], setup: Setup, lang: Lang) -> Self {
        // Dice that still lie on the table, and candidates still on stage, aren't told twice.
        let events = match events {
            [past @ .., Event::Dice { .. }, Event::Lay { .. }]
            | [past @ .., Event::Dice { .. } | Event::Draft { .. }] => past,
            _ => events,
        };
        // Nor is a quest's map, which is drawn.
        let events = if let [Event::Map(_), rest @ ..] = events { rest } else { events };
        Self { events, scroll: 0, fades: false, setup, lang }
    }

    /// A game without choices has a journal in place of a log.
    fn journal(&self) -> Option<Journal> {
        match self.setup {
            Setup::Dragon(_) => Some(Journal::new(self.events, self.scroll, self.lang)),
            Setup::Monsters { .. } | Setup::Tactics(_) | Setup::Quest(_) | Setup::Joust(_) => None,
        }
    }

    pub fn scrolled(self, scroll: usize) -> Self {
        Self { scroll, ..self }
    }

    /// Makes the latest turn stand out, unless the log is scrolled.
    pub fn fading(self) -> Self {
        Self { fades: self.scroll == 0, ..self }
    }
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(journal) = self.journal() {
            return journal.render(area, buffer);
        }
        let scroll = self.scroll;
        if area.is_empty() {
            return;
        }
        if let Some(recap) = self.recap().filter(|_| scroll == 0 && self.is_cramped(area)) {
            return Label::new(recap).render(area, buffer);
        }
        let (height, shown) = (usize::from(area.height), self.events.len().saturating_sub(scroll));
        let mut entries = self.events[..shown].iter().rev().peekable();
        let mut lines = Vec::new();
        // An event that doesn't fit whole is left out, unless it is the only one.
        while let Some(event) = entries
            .next_if(|it| lines.is_empty() || lines.len() + self.words(it, area).len() <= height)
        {
            lines.splice(..0, self.words(event, area).into_iter().map(|words| (event, words)));
        }

        let latest = self
            .events
            .iter()
            .rev()
            .find(|it| matches!(it, Event::Hit { .. }))
            .and_then(Event::turn);
        let mut labelled = None;
        for (row, (event, words)) in (0..area.height).zip(lines) {
            let turn = event.turn().filter(|&turn| labelled.replace(turn) != Some(turn));
            let turn = turn.map(|turn| self.label(turn, area)).unwrap_or_default();
            let gutter = usize::from(self.gutter(event, area));
            let is_old = self.fades && event.turn().is_some_and(|turn| Some(turn) < latest);
            let style = if is_old { theme::FAINT } else { style(event, self.setup) };
            let mut words = words.as_str();
            let hp_left = self.hp_left(event, area);
            if let Some(hp_left) = &hp_left
                && let Some(rest) = words.strip_suffix(hp_left)
            {
                words = rest;
                let line = Rect { width: area.width - 1, ..page::row(area, row) };
                Label::styled(hp_left, theme::FAINT).right_aligned().render(line, buffer);
            }
            let turn = Span::styled(format!("{turn:gutter$}"), theme::FAINT);
            Label::new(vec![turn, Span::styled(words.trim_end(), style)])
                .render(page::row(area, row), buffer);
        }
        let more =
            [(entries.peek().is_some(), 0, "↑"), (scroll > 0, area.height.saturating_sub(1), "↓")];
        for (_, row, arrow) in more.into_iter().filter(|&(is_more, ..)| is_more) {
            Label::styled(arrow, theme::FAINT).right_aligned().render(page::row(area, row), buffer);
        }
    }
}

/// Rolls are faint and the opponent's hits red, so that the eye can follow a fight down the page.
fn style(event: &Event, setup: Setup) -> Style {
    match event {
        Event::Dice { .. } => theme::FAINT,
        Event::Hit { attacker, .. } if *attacker != setup.player() => theme::HURT,
        Event::End(ending) if !ending.won && !setup.is_between_two_people() => theme::DANGER,
        Event::End(_) | Event::FightWon { .. } | Event::StageWon { .. } => theme::GOOD,
        Event::Relic { .. } => theme::RELIC,
        Event::Door { .. } | Event::Opponent { .. } => theme::STRONG,
        _ => theme::PLAIN,
    }
}

impl Log<'_> {
    /// Whether `area` is a row or two, too few for what both sides did in the last turn.
    fn is_cramped(&self, area: Rect) -> bool {
        let turn = self.events.last().and_then(Event::turn);
        let deeds = self.events.iter().rev().take_while(|it| it.turn() == turn);
        let deeds = deeds.filter(|it| !matches!(it, Event::Dice { .. }));
        let rows = deeds.map(|it| self.words(it, area).len());
        area.height <= 2 && rows.sum::<usize>() > area.height.into()
    }

    /// The last turn in one row, if both sides have had their go.
    pub fn recap(&self) -> Option<Line<'static>> {
        let turn = self.events.last()?.turn()?;
        let hits = self.events.iter().rev().take_while(|event| event.turn() == Some(turn));
        let hit_by = |side| {
            hits.clone().find_map(|event| match *event {
                Event::Hit { attacker, damage, .. } if attacker == side => Some(damage),
                _ => None,
            })
        };
        let dealt = BySide { hero: hit_by(Side::Hero).unwrap_or(0), foe: hit_by(Side::Foe)? };
        let action = hits.clone().find_map(|event| match event {
            Event::Guard { .. } => Some(Action::Guard),
            Event::Heal { .. } => Some(Action::Heal),
            Event::Hit { cause: DamageSource::Technique { .. }, .. } => Some(Action::Technique),
            _ => None,
        });
        let words = self.lang.turn_in_brief(action.unwrap_or(Action::Attack), dealt, self.setup);
        Some(vec![Span::styled(self.lang.turn(turn) + "  ", theme::FAINT), words.into()].into())
    }

    /// The scroll that shows the first event at the top of `area`.
    pub fn most_scroll(&self, area: Rect) -> usize {
        if let Some(journal) = self.journal() {
            return journal.most_scroll(area);
        }
        let mut lines = 0;
        let fitting = self.events.iter().take_while(|event| {
            lines += self.words(event, area).len();
            lines <= area.height.into()
        });
        self.events.len().saturating_sub(fitting.count().max(1))
    }

    /// The sentence on the HP that a hit leaves, which a wide log sets apart in a column.
    fn hp_left(&self, event: &Event, area: Rect) -> Option<String> {
        if area.width < ROOMY || !matches!(event, Event::Hit { .. }) {
            return None;
        }
        let sentences = self.lang.event(event, self.setup);
        let (_, last) = sentences.rsplit_once(". ")?;
        Some(last.to_owned())
    }

    fn label(&self, turn: u32, area: Rect) -> String {
        if area.width < ROOMY { turn.to_string() } else { self.lang.turn(turn) }
    }

    /// The width of the column of turn numbers. An event outside any turn starts at the edge.
    fn gutter(&self, event: &Event, area: Rect) -> u16 {
        let last = event.turn().and_then(|_| self.events.iter().rev().find_map(Event::turn));
        last.map_or(0, |last| self.label(last.max(10), area).chars().count() as u16 + 1)
    }

    fn words(&self, event: &Event, area: Rect) -> Vec<String> {
        let (words, width) = (
            self.lang.event(event, self.setup),
            area.width.saturating_sub(self.gutter(event, area) + 1),
        );
        if let Event::Dice { .. } = event {
            // A rule sets each turn off from the one before.
            let rolls = if area.width < ROOMY { String::new() } else { words + " " };
            return vec![format!("{rolls:─<0$}", usize::from(width.saturating_sub(1)))];
        }
        // Breaks between sentences where that takes no more lines, to keep the two HP together.
        cmp::min_by_key(wrap(&words.replace(". ", ".\n"), width), wrap(&words, width), Vec::len)
    }
}
