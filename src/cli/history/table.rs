//! The table of games that `joute history` prints. A game's *accuracy* is a percentage that says
//! how close the player's choices came to the best choices.

use super::PAGE_WIDTH;
use crate::store::HistoryEntry;
use crate::text::Lang;

const COLUMN_COUNT: usize = 4;
const COLUMN_GAP: &str = "  ";
const ACCURACY_WIDTH: usize = 5;

struct Row {
    /// The time, the game, the result and the accuracy.
    cells: [String; COLUMN_COUNT],
    /// Any notes, such as "practice", and then the game's id. This text is aligned to the right.
    notes_and_id: String,
}

/// Lays the games out in columns, grouped by day. The last line explains the accuracy column.
pub fn lines(entries: &[&HistoryEntry], lang: Lang) -> Vec<String> {
    let heading = Row::heading(lang);
    let rows: Vec<_> = entries.iter().map(|entry| Row::for_game(entry, lang)).collect();
    let widths = column_widths(&heading, &rows);

    let mut lines = vec![heading.to_aligned_text(widths)];
    let mut previous_day = None;
    for (entry, row) in entries.iter().zip(&rows) {
        let day = entry.local_time().date();
        if previous_day != Some(day) {
            lines.push(format!("\n{}", lang.format_date(day)));
            previous_day = Some(day);
        }
        lines.push(row.to_aligned_text(widths));
    }
    lines.push(format!("\n{}\n", lang.accuracy_explained()));
    lines
}

fn column_widths(heading: &Row, rows: &[Row]) -> [usize; COLUMN_COUNT] {
    let mut widths = heading.cells.each_ref().map(|cell| cell.chars().count());
    for row in rows {
        for (column, cell) in row.cells.iter().enumerate() {
            widths[column] = widths[column].max(cell.chars().count());
        }
    }
    widths
}

impl Row {
    fn heading(lang: Lang) -> Self {
        let cells = [
            lang.time_heading(),
            lang.game_label(),
            lang.result_heading(),
            lang.accuracy_heading(),
        ];
        Self { cells, notes_and_id: "ID".into() }
    }

    fn for_game(entry: &HistoryEntry, lang: Lang) -> Self {
        let mut result = lang.short_result(entry);
        if entry.is_a_victory() {
            result += " ★";
        }
        let accuracy = match entry.single_player_accuracy() {
            Some(accuracy) => format!("{:>ACCURACY_WIDTH$}", lang.say(accuracy)),
            None => String::new(),
        };
        // A game has notes only if it is left out of the statistics. The notes say why.
        let notes = lang.uncounted_reasons(entry);
        let notes_and_id = format!("{notes} {}", lang.say(&entry.id));
        Self {
            cells: [
                lang.time_last_played(entry),
                lang.short_stored_game_name(entry),
                result,
                accuracy,
            ],
            notes_and_id: notes_and_id.trim_start().into(),
        }
    }

    /// The notes and the id go on a second line if they don't fit beside the columns.
    fn to_aligned_text(&self, column_widths: [usize; COLUMN_COUNT]) -> String {
        let mut padded_cells = String::new();
        for (cell, width) in self.cells.iter().zip(column_widths) {
            padded_cells += &format!("{cell:width$}{COLUMN_GAP}");
        }
        let cells_text = padded_cells.trim_end();
        let notes_and_id = &self.notes_and_id;

        let page_width = usize::from(PAGE_WIDTH);
        let remaining_width = page_width.saturating_sub(cells_text.chars().count());
        if notes_and_id.chars().count() < remaining_width {
            format!("{cells_text}{notes_and_id:>remaining_width$}")
        } else {
            format!("{cells_text}\n{notes_and_id:>page_width$}")
        }
    }
}
