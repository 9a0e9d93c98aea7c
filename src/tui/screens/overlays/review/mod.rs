//! The review of a finished game, which separates luck from choices. The player can look at any
//! step of the game, and retry from there. A step is one action and the dice that follow.

mod details;
mod key_hint;
mod overview;
mod step_summary;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::coach::{ComparedPlayer, Review, Step};
use crate::rules::SeededGame;
use crate::store::{MatchScore, Record};
use crate::text::{HelpTopic, Lang};
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Title};

/// The key that opens and closes a step's details.
const DETAILS_KEY: char = 'd';
/// The key that zooms the chart of win chances out, from one stage of a quest to all of them.
const ALL_STAGES_KEY: char = '0';
/// The fewest rows that fit a fight's position, that is, its HP gauges, dice and relics.
const MIN_POSITION_HEIGHT: u16 = 5;

/// Waits for a game's review to be worked out, and then shows it.
pub struct ReviewScreen {
    seeded_game: SeededGame,
    /// The running score of jousts between two people. A retry starts with this score.
    match_score: MatchScore,
    reviewed_player: ComparedPlayer,
    review_task: ReviewTask,
    /// This is `None` until the task is done.
    loaded: Option<LoadedReview>,
}

/// A review that has been worked out, and the part of it that the player is looking at.
struct LoadedReview {
    review: Review,
    /// Whether the game is the player's own or a friend's.
    reviewed_player: ComparedPlayer,
    /// The step that did the most to decide the game.
    turning_point: Option<Step>,
    /// The turning point, and the steps that lost the most chance, in the order of play.
    notable_step_indices: Vec<usize>,
    /// The door that was taken at each stage, if the game is a quest.
    doors_taken: Vec<usize>,
    selected_step: Step,
    /// The game just before the selected step, or just after it in a game without choices.
    game_at_step: SeededGame,
    /// Whether the chart shows only the stage of the selected step.
    is_zoomed: bool,
    view: View,
}

/// The two pages of a review.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// The whole game, with a summary of the selected step.
    Overview,
    /// The selected step alone.
    Details,
}

/// What the player can do in a review.
#[derive(Clone, Copy)]
pub enum Command {
    SelectStep(usize),
    /// Selects a step, and charts only its stage.
    ZoomToStep(usize),
    ZoomOut,
    Show(View),
    Retry,
}

impl ReviewScreen {
    pub fn new(record: Record, reviewed_player: ComparedPlayer, context: &mut Context) -> Self {
        let review_task = context.request_review(&record.seeded_game);
        Self {
            match_score: record.match_score_with_this_game(),
            seeded_game: record.seeded_game,
            reviewed_player,
            review_task,
            loaded: None,
        }
    }

    fn title(&self, lang: Lang) -> Title<'static> {
        let setup = self.seeded_game.setup();
        let name =
            format!("{} · {}", lang.review_heading_for(self.reviewed_player), lang.say(setup));
        let outcome = match self.seeded_game.ending() {
            Some(ending) => lang.result_name(ending, setup),
            None => String::new(),
        };
        Title::new(name, outcome)
    }
}

impl LoadedReview {
    /// Opens on the turning point, or else on the first step.
    fn new(review: Review, seeded_game: &SeededGame, reviewed_player: ComparedPlayer) -> Self {
        let turning_point = review.turning_point();
        let selected_step = turning_point.unwrap_or(review.steps[0]);
        let doors_taken = match seeded_game.game().quest() {
            Some(quest) => quest.doors_taken.clone(),
            None => Vec::new(),
        };
        Self {
            reviewed_player,
            turning_point,
            notable_step_indices: review.notable_step_indices(),
            doors_taken,
            selected_step,
            game_at_step: rewind_to_step(selected_step.index, seeded_game, &review),
            is_zoomed: false,
            view: View::Overview,
            review,
        }
    }

    fn select_step(&mut self, index: usize, seeded_game: &SeededGame) {
        self.selected_step = self.review.steps[index];
        self.game_at_step = rewind_to_step(index, seeded_game, &self.review);
    }

    /// Only a quest has stages.
    fn is_quest(&self) -> bool {
        self.selected_step.stage.is_some()
    }

    /// The keys that change which step is selected.
    fn selection_bindings(&self, lang: Lang) -> Vec<Binding<Command>> {
        let step_count = self.review.steps.len();
        let neighbour_indices = previous_and_next(self.selected_step.index, step_count);
        let [previous, next] = neighbour_indices.map(Command::SelectStep);
        let mut bindings = vec![Binding::horizontal(lang.turn_key_label(), previous, next)];
        if let Some(binding) = self.notable_step_binding(lang) {
            bindings.push(binding);
        }
        let home_and_end = [
            (KeyCode::Home, Command::SelectStep(0)),
            (KeyCode::End, Command::SelectStep(step_count - 1)),
        ];
        bindings
            .push(Binding::new(lang.first_or_last_key_label(), home_and_end).hidden_from_footer());
        if self.is_quest() {
            bindings.push(self.zoom_binding(lang));
        }
        bindings
    }

    /// ↑ and ↓ go to the previous notable step and the next, and wrap around at the ends.
    fn notable_step_binding(&self, lang: Lang) -> Option<Binding<Command>> {
        let notable = &self.notable_step_indices;
        let first = notable.first()?;
        let last = notable.last()?;
        let selected = self.selected_step.index;
        let previous = notable.iter().rfind(|&&index| index < selected).unwrap_or(last);
        let next = notable.iter().find(|&&index| index > selected).unwrap_or(first);
        let up = Command::SelectStep(*previous);
        let down = Command::SelectStep(*next);
        Some(Binding::vertical(lang.notable_moments_key_label(), up, down))
    }

    /// A digit key zooms in on the stage with that number, and selects the stage's costliest step.
    fn zoom_binding(&self, lang: Lang) -> Binding<Command> {
        let mut keys = vec![(KeyCode::Char(ALL_STAGES_KEY), Command::ZoomOut)];
        for (digit, steps) in ('1'..).zip(self.review.steps_by_stage()) {
            keys.push((KeyCode::Char(digit), Command::ZoomToStep(Step::costliest(steps).index)));
        }
        Binding::new(lang.stages_label().to_lowercase(), keys).hidden_from_footer()
    }
}

/// Stops just before the step, when its choice was still to be made. A game that is all dice has no
/// choice to show, so it stops just after the step.
fn rewind_to_step(step_index: usize, seeded_game: &SeededGame, review: &Review) -> SeededGame {
    let action_count = if review.has_choices() { step_index } else { step_index + 1 };
    seeded_game.rewound_to(action_count)
}

impl Screen for ReviewScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let Some(loaded) = &self.loaded else { return Vec::new() };
        let lang = context.lang();
        let mut bindings = loaded.selection_bindings(lang);

        let switch_view = match loaded.view {
            View::Overview => Command::Show(View::Details),
            View::Details => Command::Show(View::Overview),
        };
        let details_label = lang.details_label().to_lowercase();
        let details_binding = Binding::letter(details_label, DETAILS_KEY, switch_view);
        bindings.push(details_binding.hidden_from_footer());
        // A game without choices can't be retried, since the same dice would end the same way.
        if loaded.review.has_choices() {
            bindings.push(Binding::confirm(lang.retry_key_label(), Command::Retry));
        }
        if loaded.view == View::Details {
            bindings.push(Binding::key(lang.back_key_label(), KeyCode::Esc, switch_view));
        }
        bindings
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let loaded = self.loaded.as_mut()?;
        match command {
            Command::SelectStep(index) => loaded.select_step(index, &self.seeded_game),
            Command::ZoomToStep(index) => {
                loaded.select_step(index, &self.seeded_game);
                loaded.is_zoomed = true;
            }
            Command::ZoomOut => loaded.is_zoomed = false,
            Command::Show(view) => loaded.view = view,
            Command::Retry => {
                let session =
                    context.services.start_retry(loaded.game_at_step.clone(), self.match_score);
                return Some(Transition::Retry(session));
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(self.title(lang), page_area);
        let Some(loaded) = &self.loaded else {
            let middle_row = page::center_vertically(page::body(page_area), 1);
            frame.render_widget(Label::new(lang.one_moment()).centered(), middle_row);
            return Clicks::new();
        };
        match loaded.view {
            View::Overview => loaded.draw_overview(frame, page_area, lang),
            View::Details => {
                loaded.draw_details(frame, page_area, lang);
                Clicks::new()
            }
        }
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        if self.loaded.is_none()
            && let Some(review) = self.review_task.get_if_some()
        {
            let loaded = LoadedReview::new(review.clone(), &self.seeded_game, self.reviewed_player);
            self.loaded = Some(loaded);
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Review)
    }
}
