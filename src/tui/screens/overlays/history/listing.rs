//! The order in which the history is listed. Played games come first, grouped by day. Then come the
//! games that were left before their first turn, and last the unreadable files.

use jiff::civil::Date;

use crate::store::{History, HistoryEntry, StoreError};

/// The history as a list of selectable items. An *item index* counts through the games in the order
/// that they are listed in, and then through the unreadable files.
pub struct Listing {
    pub history: History,
    /// Indices into `history.entries`, in the order that the games are listed in.
    game_order: Vec<usize>,
    /// What is drawn: the items, with headings and blank rows between them.
    pub rows: Vec<Row>,
}

/// Something in the list that can be selected.
pub enum Item<'a> {
    Game(&'a HistoryEntry),
    UnreadableFile(&'a StoreError),
}

/// One line of the list of games.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Heading(Heading),
    Blank,
    /// The item with this index.
    Item(usize),
}

/// What a group of games is listed under.
#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Day(Date),
    NeverPlayed,
}

impl Listing {
    pub fn new(history: History) -> Self {
        let mut game_order: Vec<usize> = (0..history.entries.len()).collect();
        // `true` sorts last, so the unplayed games move to the end. The sort is stable, so each group
        // stays newest first.
        game_order
            .sort_by_key(|&entry_index| history.entries[entry_index].was_left_before_first_turn());
        let rows = build_rows(&history, &game_order);
        Self { history, game_order, rows }
    }

    pub fn item_count(&self) -> usize {
        let unreadable_file_count = self.history.errors.len();
        self.game_order.len() + unreadable_file_count
    }

    pub fn item(&self, item_index: usize) -> Option<Item<'_>> {
        if let Some(&entry_index) = self.game_order.get(item_index) {
            return Some(Item::Game(&self.history.entries[entry_index]));
        }
        let unreadable_files = &self.history.errors;
        let file_index = item_index - self.game_order.len();
        unreadable_files.get(file_index).map(Item::UnreadableFile)
    }

    pub fn item_index_of(&self, entry: &HistoryEntry) -> Option<usize> {
        let entries = &self.history.entries;
        self.game_order.iter().position(|&entry_index| entries[entry_index].id == entry.id)
    }

    /// The item at `item_index` must be a game, not an unreadable file.
    pub fn without_game(mut self, item_index: usize) -> Self {
        let entry_index = self.game_order[item_index];
        self.history.entries.remove(entry_index);
        Self::new(self.history)
    }
}

fn build_rows(history: &History, game_order: &[usize]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut current_heading = None;
    for (item_index, &entry_index) in game_order.iter().enumerate() {
        let heading = heading_of(&history.entries[entry_index]);
        if current_heading != Some(heading) {
            if !rows.is_empty() {
                rows.push(Row::Blank);
            }
            rows.push(Row::Heading(heading));
            current_heading = Some(heading);
        }
        rows.push(Row::Item(item_index));
    }

    // The unreadable files come last, with no heading.
    let unreadable_files = &history.errors;
    if !rows.is_empty() && !unreadable_files.is_empty() {
        rows.push(Row::Blank);
    }
    for file_index in 0..unreadable_files.len() {
        rows.push(Row::Item(game_order.len() + file_index));
    }
    rows
}

fn heading_of(entry: &HistoryEntry) -> Heading {
    if entry.was_left_before_first_turn() {
        Heading::NeverPlayed
    } else {
        Heading::Day(entry.local_time().date())
    }
}
