//! The history: every stored game, to continue, replay, review or delete. An *item* of the list is
//! a game or an unreadable file.

mod drawing;
mod listing;
mod preview;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use super::challenge::SendCodeScreen;
use super::replay::ReplayScreen;
use super::review::ReviewScreen;
use super::statistics::StatisticsScreen;
use crate::coach::ComparedPlayer;
use crate::session::{Services, Task};
use crate::store::{ClassRanks, GameId, History, HistoryEntry, Record};
use crate::text::{HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{PendingLoad, Screen, Transition};
use crate::tui::widgets::buttons::{self, Button};
use listing::{Item, Listing};

/// How far Page Up and Page Down move the selection.
const ITEMS_PER_PAGE: u16 = 10;
/// "Keep" is the second of the two buttons that confirm or cancel a deletion.
const KEEP_BUTTON_INDEX: usize = 1;

/// The list of stored games, with a preview of the selected one.
pub struct HistoryScreen {
    history_task: Task<LoadedHistory>,
    /// `None` until the history has first been read.
    listing: Option<Listing>,
    /// The quest rank of each class of hero, for the statistics screen.
    class_ranks: ClassRanks,
    selected_item: usize,
    selected_button: usize,
    is_confirming_delete: bool,
    previewed_game: Option<PreviewedGame>,
}

/// What is read from the disk in the background.
struct LoadedHistory {
    listing: Listing,
    class_ranks: ClassRanks,
}

/// The selected game, whose whole record is read for the preview.
struct PreviewedGame {
    id: GameId,
    record_task: Task<Option<Record>>,
}

/// What the player can ask of the history.
#[derive(Clone, Copy)]
pub enum Command {
    SelectItem(usize),
    MoveSelection(isize),
    SelectButton(usize),
    /// Continues an unfinished game, or compares a finished challenge with the friend's game.
    ContinueOrCompare,
    OpenReplay,
    OpenReview,
    OpenStatistics,
    ChallengeAFriend,
    AskToDelete,
    ConfirmDelete,
    CancelDelete,
}

impl Screen for HistoryScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut bindings = Vec::new();
        if self.item_count() == 0 {
            return bindings;
        }
        if !self.is_confirming_delete {
            let home_and_end = [
                (KeyCode::Home, Command::SelectItem(0)),
                (KeyCode::End, Command::SelectItem(self.last_item_index())),
            ];
            let label = lang.games_key_label();
            bindings.push(Binding::scrolling(label, ITEMS_PER_PAGE, Command::MoveSelection));
            let first_or_last = Binding::new(lang.first_or_last_key_label(), home_and_end);
            bindings.push(first_or_last.hidden_from_footer());
        }
        let buttons = self.buttons(lang);
        bindings.extend(buttons::keys(&buttons, self.selected_button, Command::SelectButton, lang));
        bindings
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(self.title(lang), page_area);
        match &self.listing {
            None => drawing::draw_loading_notice(frame, page_area, lang),
            Some(listing) if listing.item_count() == 0 => {
                drawing::draw_empty_history(frame, page_area, lang);
            }
            Some(listing) => return self.draw_listing(frame, page_area, listing, context),
        }
        Clicks::new()
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectItem(index) => {
                if !self.is_confirming_delete {
                    self.selected_item = index;
                }
            }
            Command::MoveSelection(offset) => {
                self.select_nearest_item(self.selected_item.saturating_add_signed(offset));
            }
            Command::SelectButton(index) => self.selected_button = index,
            Command::ContinueOrCompare => return self.continue_or_compare(context),
            Command::OpenReplay => return self.open_record_with(ReplayScreen::new, context),
            Command::OpenReview => return self.open_record_with(review_screen, context),
            Command::OpenStatistics => return self.open_statistics(context),
            Command::ChallengeAFriend => return self.open_record_with(send_code_screen, context),
            Command::AskToDelete => self.ask_to_delete(context),
            Command::ConfirmDelete => {
                if self.is_confirming_delete {
                    self.close_confirmation();
                    self.delete_selected_game(context);
                }
            }
            Command::CancelDelete => self.close_confirmation(),
        }
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(loaded) = self.history_task.take_if_ready() {
            self.show_loaded_history(loaded);
        }
        self.load_preview(context);
        None
    }

    fn on_return(&mut self, context: &Context) {
        // The player may have retried a game from its review, which adds a game to the history.
        self.reload(context);
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::History)
    }
}

impl HistoryScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            history_task: context.services.spawn(load_history),
            listing: None,
            class_ranks: ClassRanks::default(),
            selected_item: 0,
            selected_button: 0,
            is_confirming_delete: false,
            previewed_game: None,
        }
    }

    fn reload(&mut self, context: &Context) {
        self.history_task = context.services.spawn(load_history);
        self.previewed_game = None;
    }

    /// Replaces the listing. The selected game stays selected, even if its index has changed.
    fn show_loaded_history(&mut self, loaded: LoadedHistory) {
        let new_index = self.selected_game().and_then(|entry| loaded.listing.item_index_of(entry));
        self.listing = Some(loaded.listing);
        self.class_ranks = loaded.class_ranks;
        self.select_nearest_item(new_index.unwrap_or(self.selected_item));
    }

    /// Starts to read the selected game, unless the preview already has that game.
    fn load_preview(&mut self, context: &Context) {
        let Some(entry) = self.selected_game() else { return };
        if self.previewed_game.as_ref().is_some_and(|previewed| previewed.id == entry.id) {
            return;
        }
        let entry = entry.clone();
        self.previewed_game = Some(PreviewedGame {
            id: entry.id.clone(),
            record_task: context.services.spawn(move |_| entry.read_record().ok()),
        });
    }

    fn item_count(&self) -> usize {
        match &self.listing {
            Some(listing) => listing.item_count(),
            None => 0,
        }
    }

    fn last_item_index(&self) -> usize {
        self.item_count().saturating_sub(1)
    }

    fn select_nearest_item(&mut self, index: usize) {
        self.selected_item = index.min(self.last_item_index());
    }

    fn selected_game(&self) -> Option<&HistoryEntry> {
        match self.listing.as_ref()?.item(self.selected_item)? {
            Item::Game(entry) => Some(entry),
            Item::UnreadableFile(_) => None,
        }
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        if self.is_confirming_delete {
            // "Keep" appears where "Delete" just was, so a double click deletes nothing.
            return vec![
                Button::with_char_key(
                    lang.yes_hotkey(),
                    lang.delete_label(),
                    Command::ConfirmDelete,
                ),
                Button::new(KeyCode::Esc, lang.keep_button(), Command::CancelDelete),
            ];
        }
        let game = self.selected_game();
        let is_game_selected = game.is_some();
        let can_challenge = game.is_some_and(|entry| {
            entry.ending.is_some() && entry.setup.is_single_player_with_choices()
        });
        let challenge =
            Button::with_char_key('f', lang.challenge_button(), Command::ChallengeAFriend);
        vec![
            continue_compare_or_review_button(game, lang).enabled_if(is_game_selected),
            Button::with_char_key('p', lang.replay_label(), Command::OpenReplay)
                .enabled_if(is_game_selected),
            challenge.enabled_if(can_challenge),
            Button::with_char_key('d', lang.delete_label(), Command::AskToDelete)
                .enabled_if(is_game_selected),
            Button::with_char_key('s', lang.statistics_label(), Command::OpenStatistics),
        ]
    }

    fn continue_or_compare(&self, context: &Context) -> Option<Transition> {
        let id = self.selected_game()?.id.clone();
        Some(Transition::start_after_loading(context, |services| services.open_game(id)))
    }

    /// Reads the selected game's record, and opens the screen that `make_overlay` makes of it.
    fn open_record_with<S: Screen + 'static>(
        &self,
        make_overlay: fn(Record, &mut Context) -> S,
        context: &Context,
    ) -> Option<Transition> {
        let id = self.selected_game()?.id.clone();
        let load = PendingLoad::new(
            context,
            move |services| services.load_record(&id),
            move |record, context| Some(Transition::open_overlay(make_overlay(record, context))),
        );
        Some(Transition::WaitForDisk(load))
    }

    fn open_statistics(&self, context: &Context) -> Option<Transition> {
        let entries = self.listing.as_ref()?.history.entries.clone();
        let history = History { entries, errors: Vec::new() };
        let screen = StatisticsScreen::new(history, self.class_ranks.clone(), context);
        Some(Transition::open_overlay(screen))
    }

    fn ask_to_delete(&mut self, context: &mut Context) {
        let Some(entry) = self.selected_game() else { return };
        if let Err(error) = entry.check_deletable(context.services.today()) {
            context.notify(context.lang().say(&error));
            return;
        }
        self.is_confirming_delete = true;
        self.selected_button = KEEP_BUTTON_INDEX;
    }

    fn close_confirmation(&mut self) {
        self.is_confirming_delete = false;
        self.selected_button = 0;
    }

    fn delete_selected_game(&mut self, context: &mut Context) {
        let Some(entry) = self.selected_game() else { return };
        if let Err(error) = context.services.delete_game(entry, context.services.today()) {
            context.notify(context.lang().say(&error));
            return;
        }
        if let Some(listing) = self.listing.take() {
            self.listing = Some(listing.without_game(self.selected_item));
        }
        self.select_nearest_item(self.selected_item);
        // The file is removed in the background. If that fails, the reload brings the game back.
        self.reload(context);
    }
}

fn continue_compare_or_review_button(game: Option<&HistoryEntry>, lang: Lang) -> Button<Command> {
    match game {
        Some(entry) if entry.ending.is_none() => {
            Button::with_char_key('c', lang.continue_label(), Command::ContinueOrCompare)
        }
        Some(entry) if entry.is_from_friends_code => {
            Button::with_char_key('v', lang.compare_button(), Command::ContinueOrCompare)
        }
        _ => Button::review(Command::OpenReview, lang),
    }
}

fn review_screen(record: Record, context: &mut Context) -> ReviewScreen {
    ReviewScreen::new(record, ComparedPlayer::You, context)
}

fn send_code_screen(record: Record, context: &mut Context) -> SendCodeScreen {
    SendCodeScreen::new(record, context)
}

fn load_history(services: &Services) -> LoadedHistory {
    let history = services.history();
    // This call also saves the ranks, so that deleting a quest won't undo its promotion.
    let class_ranks = services.class_ranks_from(&history);
    LoadedHistory { listing: Listing::new(history), class_ranks }
}
