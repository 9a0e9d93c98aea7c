//! The comparison of two games on the same dice: who chose better, how each player's chance moved,
//! and the first choice on which the players differed. `You` is the player, and `Them` is a friend.

mod drawing;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::summary::SummaryScreen;
use crate::coach::{ComparedPlayer, Comparison};
use crate::session::{Task, TwoGames};
use crate::text::HelpTopic;
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::screens::overlays::{ReviewScreen, SendCodeScreen};
use crate::tui::widgets::page;
use crate::tui::widgets::text::Title;

/// The screen that sets the player's game against a friend's.
pub struct ComparisonScreen {
    games: TwoGames,
    /// Only the player's first attempt on these dice is compared, so this task searches the history
    /// for an earlier attempt. The field is `None` once the search is done.
    earlier_game_search: Option<Task<TwoGames>>,
    /// Whether the search has replaced the game just finished with an earlier attempt.
    shows_earlier_game: bool,
    your_review: ReviewTask,
    their_review: ReviewTask,
    selected_player: ComparedPlayer,
}

/// What the player can ask of the comparison.
#[derive(Clone, Copy)]
pub enum Command {
    SelectPlayer(ComparedPlayer),
    OpenReview(ComparedPlayer),
    /// Shows a code for the player's own game, which the player can send to the friend.
    SendCodeBack,
    OpenSummary,
}

impl Screen for ComparisonScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let select_other = Command::SelectPlayer(self.selected_player.other());
        vec![
            Binding::vertical(lang.pick_player_key_label(), select_other, select_other),
            Binding::confirm(
                lang.review_game_key_label(),
                Command::OpenReview(self.selected_player),
            ),
            Binding::letter(lang.reply_key_label(), 'c', Command::SendCodeBack),
            Binding::letter(lang.results_key_label(), 'r', Command::OpenSummary),
        ]
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let setup = self.games.own_record.seeded_game.setup();
        frame.render_widget(Title::new(lang.comparison(), lang.say(setup)), page_area);
        let Some(comparison) = self.comparison_if_ready() else {
            self.draw_while_waiting(frame, page::body(page_area), lang);
            return Clicks::new();
        };
        self.draw_comparison(frame, page_area, comparison, lang)
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectPlayer(player) => {
                self.selected_player = player;
                None
            }
            Command::OpenReview(player) => {
                self.selected_player = player;
                let record = self.games.record(player);
                Some(Transition::open_overlay(ReviewScreen::new(record, player, context)))
            }
            Command::SendCodeBack => {
                let own_record = self.games.own_record.clone();
                Some(Transition::open_overlay(SendCodeScreen::new(own_record, context)))
            }
            Command::OpenSummary => {
                let own_record = self.games.own_record.clone();
                Some(Transition::open_overlay(SummaryScreen::new(own_record, context)))
            }
        }
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(search) = &mut self.earlier_game_search
            && let Some(games) = search.take_if_ready()
        {
            self.shows_earlier_game = games.own_record != self.games.own_record;
            self.your_review = context.request_review(games.seeded_game(ComparedPlayer::You));
            self.their_review = context.request_review(games.seeded_game(ComparedPlayer::Them));
            self.games = games;
            self.earlier_game_search = None;
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Review)
    }
}

impl ComparisonScreen {
    pub fn new(games: TwoGames, context: &mut Context) -> Self {
        let your_review = context.request_review(games.seeded_game(ComparedPlayer::You));
        let their_review = context.request_review(games.seeded_game(ComparedPlayer::Them));
        let games_for_search = games.clone();
        let search = context
            .services
            .spawn(|services| services.with_first_game_on_same_dice(games_for_search));
        Self {
            games,
            earlier_game_search: Some(search),
            shows_earlier_game: false,
            your_review,
            their_review,
            selected_player: ComparedPlayer::You,
        }
    }

    /// Returns `None` until the search and both reviews are done.
    fn comparison_if_ready(&self) -> Option<Comparison<'_>> {
        if self.earlier_game_search.is_some() {
            return None;
        }
        Some(Comparison {
            you: self.your_review.get_if_some()?,
            them: self.their_review.get_if_some()?,
        })
    }
}
