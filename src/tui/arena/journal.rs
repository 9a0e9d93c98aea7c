//! The journal, which lists the turns of Knight vs Dragon. Each line gives the attacker, the damage
//! and both sides' HP.
//!
//! Each turn starts with a roll for *initiative*, whose winner attacks. A tie is rolled again.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scroll_arrows;
use crate::rules::{BySide, Event, Side};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::text::Lines;

/// A narrower journal shows a table instead.
const MIN_WIDTH_FOR_SENTENCES: u16 = 72;
const SENTENCE_TURN_WIDTH: usize = 9;
const SENTENCE_ATTACK_WIDTH: usize = 24;
/// A table keeps one row for its headings, and one for its footnote on ties.
const TABLE_EXTRA_ROWS: u16 = 2;
/// In the table, this marks a turn whose initiative was tied and rolled again.
const TIE_MARK: &str = "*";

/// Shows as many of the latest turns as fit. Newer turns are lower down.
pub struct Journal {
    entries: Vec<Entry>,
    /// How many of the latest entries are scrolled out of sight.
    scroll: usize,
    lang: Lang,
}

/// One line of the journal.
struct Entry {
    /// This is `None` in the journal's first line, which only gives the starting HP.
    turn: Option<Turn>,
    hp_left: BySide<u16>,
}

#[derive(Clone, Copy)]
struct Turn {
    number: u32,
    attacker: Side,
    damage: u16,
    had_tied_initiative: bool,
}

impl Journal {
    pub fn new(events: &[Event], scroll: usize, lang: Lang) -> Self {
        let mut entries = Vec::new();
        let mut hero_starting_hp = 0;
        let mut last_tied_turn = None;
        for event in events {
            match *event {
                // The hero's event always comes before the foe's.
                Event::StartingHp { side: Side::Hero, hp, .. } => hero_starting_hp = hp,
                Event::StartingHp { side: Side::Foe, hp: foe_starting_hp, .. } => {
                    let starting_hp = BySide { hero: hero_starting_hp, foe: foe_starting_hp };
                    entries.push(Entry { turn: None, hp_left: starting_hp });
                }
                Event::Initiative { turn, winner: None, .. } => last_tied_turn = Some(turn),
                Event::Hit { turn: number, attacker, damage, hp: hp_after_hit, .. } => {
                    let had_tied_initiative = last_tied_turn == Some(number);
                    let turn = Turn { number, attacker, damage, had_tied_initiative };
                    entries.push(Entry { turn: Some(turn), hp_left: hp_after_hit });
                }
                _ => {}
            }
        }
        Self { entries, scroll, lang }
    }

    /// Returns the scroll that shows the first entry at the top of `area`.
    pub fn max_scroll(&self, area: Rect) -> usize {
        self.entries.len().saturating_sub(max_visible_entries(area))
    }

    fn sentence(&self, entry: &Entry) -> Line<'static> {
        let lang = self.lang;
        let BySide { hero: hero_hp, foe: foe_hp } = entry.hp_left;
        let hp = lang.journal_hero_and_dragon_hp(format!("{hero_hp:3}"), format!("{foe_hp:3}"));
        let Some(turn) = entry.turn else {
            let label = lang.journal_start_label();
            let label_width = SENTENCE_TURN_WIDTH + SENTENCE_ATTACK_WIDTH;
            return Line::styled(format!("{label:label_width$}{hp}"), theme::FAINT);
        };
        let (attack, style) = match turn.attacker {
            Side::Hero => (lang.journal_hero_hits(turn.damage), theme::REGULAR),
            Side::Foe => (lang.journal_dragon_hits(turn.damage), theme::DAMAGE_TAKEN),
        };
        let turn_label = lang.turn_number(turn.number);
        let mut line = Line::from(vec![
            Span::styled(format!("{turn_label:SENTENCE_TURN_WIDTH$}"), theme::FAINT),
            Span::styled(format!("{attack:SENTENCE_ATTACK_WIDTH$}"), style),
            Span::raw(hp),
        ]);
        if turn.had_tied_initiative {
            line.push_span(Span::styled(format!("   {}", lang.after_a_tie()), theme::FAINT));
        }
        line
    }

    fn table(&self, entries: &[Entry]) -> Vec<Line<'static>> {
        let lang = self.lang;
        let headings = [
            lang.turn_column_heading(),
            lang.attacker_column_heading(),
            lang.damage_label(),
            lang.journal_you_label(),
            lang.dragon_label(),
        ];
        let mut lines = vec![Line::styled(align_cells(headings), theme::FAINT)];
        lines.extend(entries.iter().map(|entry| self.table_row(entry)));
        let mut turns = entries.iter().filter_map(|entry| entry.turn);
        if turns.any(|turn| turn.had_tied_initiative) {
            lines.push(Line::styled(format!("{TIE_MARK} {}", lang.after_a_tie()), theme::FAINT));
        }
        lines
    }

    fn table_row(&self, entry: &Entry) -> Line<'static> {
        let lang = self.lang;
        let hero_hp = entry.hp_left.hero.to_string();
        let foe_hp = entry.hp_left.foe.to_string();
        let Some(turn) = entry.turn else {
            let cells = [String::new(), lang.journal_start_label(), String::new(), hero_hp, foe_hp];
            return Line::styled(align_cells(cells), theme::FAINT);
        };
        let (mut attacker, style) = match turn.attacker {
            Side::Hero => (lang.journal_you_label(), theme::REGULAR),
            Side::Foe => (lang.dragon_label(), theme::DAMAGE_TAKEN),
        };
        if turn.had_tied_initiative {
            attacker += TIE_MARK;
        }
        let cells = [turn.number.to_string(), attacker, turn.damage.to_string(), hero_hp, foe_hp];
        Line::styled(align_cells(cells), style)
    }
}

impl Widget for Journal {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if max_visible_entries(area) == 0 {
            return;
        }
        let scroll = self.scroll.min(self.max_scroll(area));
        let end = self.entries.len() - scroll;
        let start = end.saturating_sub(max_visible_entries(area));
        let visible_entries = &self.entries[start..end];
        let lines = if is_too_narrow_for_sentences(area) {
            self.table(visible_entries)
        } else {
            visible_entries.iter().map(|entry| self.sentence(entry)).collect()
        };
        Lines(lines).render(area, buffer);
        if start > 0 {
            scroll_arrows::draw_up(area, buffer);
        }
        if scroll > 0 {
            scroll_arrows::draw_down(area, buffer);
        }
    }
}

fn is_too_narrow_for_sentences(area: Rect) -> bool {
    area.width < MIN_WIDTH_FOR_SENTENCES
}

fn max_visible_entries(area: Rect) -> usize {
    let extra_rows = if is_too_narrow_for_sentences(area) { TABLE_EXTRA_ROWS } else { 0 };
    area.height.saturating_sub(extra_rows).into()
}

fn align_cells([turn, attacker, damage, hero_hp, foe_hp]: [String; 5]) -> String {
    format!("{turn:>4} {attacker:8} {damage:>6} {hero_hp:>4} {foe_hp:>6}")
}
