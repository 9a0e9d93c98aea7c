//! The log of a fight. Only the visible events are put into words, so a long game costs no more to draw.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::journal::Journal;
use super::scroll_arrows;
use super::turn_summary::{events_of_last_turn, summarize_last_turn};
use crate::rules::{Event, Setup};
use crate::text::{Lang, wrap};
use crate::tui::theme;
use crate::tui::widgets::text::Label;

/// Below this width, a turn is labelled "3" instead of "Turn 3", and the dice rolls are left out.
const MIN_DETAILED_WIDTH: u16 = 60;
/// A log of this height or less sums up the last turn on one row, if the turn's events don't fit.
const MAX_HEIGHT_FOR_SUMMARY: u16 = 2;
/// The last columns of a row are kept for a space and a scroll arrow.
const SCROLL_ARROW_MARGIN: u16 = 2;
/// The column of turn labels starts with room for two digits, so that the column seldom has to widen.
const FIRST_TWO_DIGIT_TURN: u32 = 10;

/// A widget that shows as many of the latest events as fit, with the oldest at the top.
pub struct Log<'a> {
    events: &'a [Event],
    /// How many of the latest events are scrolled out of sight.
    scroll: usize,
    dims_old_turns: bool,
    setup: Setup,
    lang: Lang,
}

/// One row of the log. An event may take several.
struct Row<'a> {
    event: &'a Event,
    text: String,
}

/// The rows that fit in the log's area.
struct VisibleRows<'a> {
    rows: Vec<Row<'a>>,
    has_earlier_events: bool,
}

impl<'a> Log<'a> {
    pub fn new(events: &'a [Event], setup: Setup, lang: Lang) -> Self {
        Self { events: events_to_report(events), scroll: 0, dims_old_turns: false, setup, lang }
    }

    pub fn scrolled(self, scroll: usize) -> Self {
        Self { scroll, ..self }
    }

    /// Makes the latest turn stand out, unless the log is scrolled.
    pub fn with_old_turns_dimmed(self) -> Self {
        Self { dims_old_turns: true, ..self }
    }

    pub fn last_turn_summary(&self) -> Option<Line<'static>> {
        summarize_last_turn(self.events, self.setup, self.lang)
    }

    /// Returns the scroll that shows the first event at the top of `area`.
    pub fn max_scroll(&self, area: Rect) -> usize {
        if let Some(journal) = self.journal() {
            return journal.max_scroll(area);
        }
        let mut row_count = 0;
        let mut fitting_event_count = 0;
        for event in self.events {
            row_count += self.wrap_event(event, area.width).len();
            if row_count > area.height.into() {
                break;
            }
            fitting_event_count += 1;
        }
        // The first event is shown even if it doesn't fit.
        let shown_event_count = fitting_event_count.max(1);
        self.events.len().saturating_sub(shown_event_count)
    }

    /// Knight vs Dragon has its own form of log, the `Journal`, which replaces this widget.
    fn journal(&self) -> Option<Journal> {
        match self.setup {
            Setup::Dragon(_) => Some(Journal::new(self.events, self.scroll, self.lang)),
            Setup::Monsters { .. } | Setup::Tactics(_) | Setup::Quest(_) | Setup::Joust(_) => None,
        }
    }

    fn needs_a_summary(&self, area: Rect) -> bool {
        let mut rows_of_last_turn = 0;
        for event in events_of_last_turn(self.events) {
            if !matches!(event, Event::Dice { .. }) {
                rows_of_last_turn += self.wrap_event(event, area.width).len();
            }
        }
        area.height <= MAX_HEIGHT_FOR_SUMMARY && rows_of_last_turn > area.height.into()
    }

    /// Goes back from the latest event in sight until `area` is full. An event that doesn't fit whole
    /// is left out, unless the log would then be empty.
    fn visible_rows(&self, area: Rect) -> VisibleRows<'a> {
        let visible_end = self.events.len().saturating_sub(self.scroll);
        let mut rows = Vec::new();
        for event in self.events[..visible_end].iter().rev() {
            let row_texts = self.wrap_event(event, area.width);
            let event_fits = rows.len() + row_texts.len() <= area.height.into();
            if !event_fits && !rows.is_empty() {
                return VisibleRows { rows, has_earlier_events: true };
            }
            // This event is older than the rows so far, so its rows go in front.
            for text in row_texts.into_iter().rev() {
                rows.insert(0, Row { event, text });
            }
        }
        VisibleRows { rows, has_earlier_events: false }
    }

    fn draw_rows(&self, rows: &[Row], area: Rect, buffer: &mut Buffer) {
        let latest_hit = self.events.iter().rfind(|event| matches!(event, Event::Hit { .. }));
        let turn_of_latest_hit = latest_hit.and_then(Event::turn);
        let is_dimming = self.dims_old_turns && self.scroll == 0;
        let mut last_labelled_turn = None;
        for (row_area, row) in area.rows().zip(rows) {
            let mut label = String::new();
            let mut style = event_style(row.event, self.setup);
            if let Some(turn) = row.event.turn() {
                if last_labelled_turn != Some(turn) {
                    label = self.turn_label(turn, area.width);
                    last_labelled_turn = Some(turn);
                }
                let is_old_turn = turn_of_latest_hit.is_some_and(|hit_turn| turn < hit_turn);
                if is_dimming && is_old_turn {
                    style = theme::FAINT;
                }
            }
            self.draw_row(row, &label, style, row_area, buffer);
        }
    }

    fn draw_row(&self, row: &Row, label: &str, style: Style, area: Rect, buffer: &mut Buffer) {
        let mut text = row.text.as_str();
        if let Some(hp_sentence) = self.right_aligned_hp_sentence(row.event, area.width)
            && let Some(text_before_hp) = text.strip_suffix(&hp_sentence)
        {
            text = text_before_hp;
            let left_of_arrows = Rect { width: area.width - SCROLL_ARROW_MARGIN, ..area };
            Label::styled(hp_sentence, theme::FAINT).right_aligned().render(left_of_arrows, buffer);
        }
        let label_width = usize::from(self.turn_column_width(row.event, area.width));
        let label_span = Span::styled(format!("{label:label_width$}"), theme::FAINT);
        Label::new(vec![label_span, Span::styled(text.trim_end(), style)]).render(area, buffer);
    }

    /// A hit's description ends with a sentence that gives the HP left. Returns that sentence if the
    /// log is wide enough to align it on the right.
    fn right_aligned_hp_sentence(&self, event: &Event, log_width: u16) -> Option<String> {
        if log_width < MIN_DETAILED_WIDTH || !matches!(event, Event::Hit { .. }) {
            return None;
        }
        let sentences = self.lang.describe_event(event, self.setup);
        let (_, last_sentence) = sentences.rsplit_once(". ")?;
        Some(last_sentence.to_owned())
    }

    fn turn_label(&self, turn: u32, log_width: u16) -> String {
        if log_width < MIN_DETAILED_WIDTH { turn.to_string() } else { self.lang.turn_number(turn) }
    }

    /// Returns the width of the column of turn labels. An event outside any turn is not indented.
    fn turn_column_width(&self, event: &Event, log_width: u16) -> u16 {
        if event.turn().is_some()
            && let Some(last_turn) = self.events.iter().rev().find_map(Event::turn)
        {
            let widest_label = self.turn_label(last_turn.max(FIRST_TWO_DIGIT_TURN), log_width);
            let gap_width = 1;
            widest_label.chars().count() as u16 + gap_width
        } else {
            0
        }
    }

    /// Puts `event` into words, and returns the text of each of its rows.
    fn wrap_event(&self, event: &Event, log_width: u16) -> Vec<String> {
        let text = self.lang.describe_event(event, self.setup);
        let reserved_width = self.turn_column_width(event, log_width) + SCROLL_ARROW_MARGIN;
        let text_width = log_width.saturating_sub(reserved_width);
        if let Event::Dice { .. } = event {
            // The dice open a turn, so their row is filled out with `─` to separate the turns.
            let has_room_for_rolls = log_width >= MIN_DETAILED_WIDTH;
            let rolls = if has_room_for_rolls { format!("{text} ") } else { String::new() };
            let divider_width = usize::from(text_width);
            return vec![format!("{rolls:─<divider_width$}")];
        }
        // Rows break between sentences, unless that takes more rows than breaking between words.
        let one_sentence_per_line = text.replace(". ", ".\n");
        let rows_by_sentence = wrap(&one_sentence_per_line, text_width);
        let rows_by_word = wrap(&text, text_width);
        if rows_by_sentence.len() <= rows_by_word.len() { rows_by_sentence } else { rows_by_word }
    }
}

impl Widget for Log<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if let Some(journal) = self.journal() {
            journal.render(area, buffer);
            return;
        }
        if area.is_empty() {
            return;
        }
        if self.scroll == 0
            && let Some(summary) = self.last_turn_summary()
            && self.needs_a_summary(area)
        {
            Label::new(summary).render(area, buffer);
            return;
        }
        let VisibleRows { rows, has_earlier_events } = self.visible_rows(area);
        self.draw_rows(&rows, area, buffer);
        if has_earlier_events {
            scroll_arrows::draw_up(area, buffer);
        }
        if self.scroll > 0 {
            scroll_arrows::draw_down(area, buffer);
        }
    }
}

/// Leaves out what the page shows elsewhere: a quest's map, the champions on offer (`Draft`), the
/// current turn's dice and, in a joust, the dragon's current move.
fn events_to_report(events: &[Event]) -> &[Event] {
    let past_events = match events {
        [earlier @ .., Event::Dice { .. }, Event::DragonMoveChosen { .. }] => earlier,
        [earlier @ .., Event::Dice { .. } | Event::Draft { .. }] => earlier,
        _ => events,
    };
    match past_events {
        [Event::Map(_), later @ ..] => later,
        _ => past_events,
    }
}

/// Rolls are faint and the opponent's hits are red, so that a fight is easy to follow down the page.
fn event_style(event: &Event, setup: Setup) -> Style {
    match event {
        Event::Dice { .. } => theme::FAINT,
        Event::Hit { attacker, .. } if *attacker != setup.player_side() => theme::DAMAGE_TAKEN,
        Event::End(ending) if !ending.won && !setup.is_between_two_people() => theme::DANGER,
        Event::End(_) | Event::FightWon { .. } | Event::StageWon { .. } => theme::GOOD,
        Event::Relic { .. } => theme::RELIC,
        Event::Door { .. } | Event::Opponent { .. } => theme::STRONG,
        _ => theme::REGULAR,
    }
}
