//! The journal of Knight vs Dragon: a line for each turn, with its attacker, its damage and both HP.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::rules::{BySide, Event, Side};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Lines};

/// In a narrower area the journal is a table, since a sentence would take two lines.
const WIDTH_FOR_SENTENCES: u16 = 72;
/// What marks a turn of the table whose initiative was rolled again.
const TIE_MARK: &str = "*";

/// The latest turns that fit, less the last `scroll`.
pub struct Journal {
    entries: Vec<Entry>,
    scroll: usize,
    lang: Lang,
}

/// One line of the journal.
struct Entry {
    /// The first line has no turn, and only gives the starting HP.
    turn: Option<Turn>,
    hp: BySide<u16>,
}

#[derive(Clone, Copy)]
struct Turn {
    number: u32,
    attacker: Side,
    damage: u16,
    followed_a_tie: bool,
}

impl Journal {
    pub fn new(events: &[Event], scroll: usize, lang: Lang) -> Self {
        let mut entries = Vec::new();
        let mut heros_starting_hp = 0;
        let mut latest_tie = None;
        for event in events {
            match *event {
                Event::StartingHp { side: Side::Hero, hp, .. } => heros_starting_hp = hp,
                Event::StartingHp { side: Side::Foe, hp, .. } => {
                    entries.push(Entry {
                        turn: None,
                        hp: BySide { hero: heros_starting_hp, foe: hp },
                    });
                }
                Event::Initiative { turn, winner: None, .. } => latest_tie = Some(turn),
                Event::Hit { turn: number, attacker, damage, hp, .. } => {
                    let followed_a_tie = latest_tie == Some(number);
                    let turn = Turn { number, attacker, damage, followed_a_tie };
                    entries.push(Entry { turn: Some(turn), hp });
                }
                _ => {}
            }
        }
        Self { entries, scroll, lang }
    }

    /// The scroll that shows the first line at the top of `area`.
    pub fn most_scroll(&self, area: Rect) -> usize {
        self.entries.len().saturating_sub(room_for_entries(area))
    }

    fn sentence(&self, entry: &Entry) -> Line<'static> {
        let lang = self.lang;
        let hp = lang.journal_hp(format!("{:3}", entry.hp.hero), format!("{:3}", entry.hp.foe));
        let Some(turn) = entry.turn else {
            return Line::styled(format!("{:33}{hp}", lang.journal_start()), theme::FAINT);
        };
        let (attack, style) = match turn.attacker {
            Side::Hero => (lang.journal_you_hit(turn.damage), theme::PLAIN),
            Side::Foe => (lang.journal_dragon_hits(turn.damage), theme::HURT),
        };
        let mut line = Line::from(vec![
            Span::styled(format!("{:9}", lang.turn(turn.number)), theme::FAINT),
            Span::styled(format!("{attack:24}"), style),
            Span::raw(hp),
        ]);
        if turn.followed_a_tie {
            line.push_span(Span::styled(format!("   {}", lang.after_a_tie()), theme::FAINT));
        }
        line
    }

    fn table_row(&self, entry: &Entry) -> Line<'static> {
        let lang = self.lang;
        let [hero_hp, foe_hp] = Side::BOTH.map(|side| entry.hp[side].to_string());
        let Some(turn) = entry.turn else {
            let cells = [String::new(), lang.journal_start(), String::new(), hero_hp, foe_hp];
            return Line::styled(columns(cells), theme::FAINT);
        };
        let (attacker, style) = match turn.attacker {
            Side::Hero => (lang.journal_you(), theme::PLAIN),
            Side::Foe => (lang.dragon(), theme::HURT),
        };
        let attacker = attacker + if turn.followed_a_tie { TIE_MARK } else { "" };
        let cells = [turn.number.to_string(), attacker, turn.damage.to_string(), hero_hp, foe_hp];
        Line::styled(columns(cells), style)
    }

    fn table(&self, entries: &[Entry]) -> Vec<Line<'static>> {
        let lang = self.lang;
        let headings = [
            lang.turn_column(),
            lang.attacker_column(),
            lang.damage(),
            lang.journal_you(),
            lang.dragon(),
        ];
        let mut lines = vec![Line::styled(columns(headings), theme::FAINT)];
        lines.extend(entries.iter().map(|entry| self.table_row(entry)));
        if entries.iter().any(|entry| entry.turn.is_some_and(|turn| turn.followed_a_tie)) {
            lines.push(Line::styled(format!("{TIE_MARK} {}", lang.after_a_tie()), theme::FAINT));
        }
        lines
    }
}

impl Widget for Journal {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if room_for_entries(area) == 0 {
            return;
        }
        let scroll = self.scroll.min(self.most_scroll(area));
        let end = self.entries.len() - scroll;
        let start = end.saturating_sub(room_for_entries(area));
        let in_sight = &self.entries[start..end];
        let lines = if area.width >= WIDTH_FOR_SENTENCES {
            in_sight.iter().map(|entry| self.sentence(entry)).collect()
        } else {
            self.table(in_sight)
        };
        Lines(lines).render(area, buffer);

        let arrow = |glyph| Label::styled(glyph, theme::FAINT).right_aligned();
        if start > 0 {
            arrow("↑").render(area, buffer);
        }
        if scroll > 0 {
            arrow("↓").render(page::row(area, area.height - 1), buffer);
        }
    }
}

/// A table keeps a row for its headings, and one for its note on ties.
fn room_for_entries(area: Rect) -> usize {
    let others = if area.width >= WIDTH_FOR_SENTENCES { 0 } else { 2 };
    area.height.saturating_sub(others).into()
}

fn columns([turn, attacker, damage, hero, foe]: [String; 5]) -> String {
    format!("{turn:>4} {attacker:8} {damage:>6} {hero:>4} {foe:>6}")
}
