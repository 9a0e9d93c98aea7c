//! The puzzle screen. It asks for one choice, at a turn of a fight or at a pair of doors, and then
//! shows the chances and the coach's reason. This file moves from one puzzle to the next.

mod shown_puzzle;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::Action;
use crate::session::{PuzzleFilter, PuzzleSession, Question, Task};
use crate::text::{HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::road::RoomPosition;
use crate::tui::widgets::text::{Label, Title};
use crate::tui::widgets::{actions, page};
use shown_puzzle::ShownPuzzle;

/// Shows one puzzle after another.
pub struct PuzzleScreen {
    session: PuzzleSession,
    /// `None` while the player waits for a puzzle.
    puzzle: Option<ShownPuzzle>,
    /// Finds the next puzzle in the background, while the player reads the current solution.
    search_task: Option<Task<Question>>,
}

/// What the player can do in a puzzle.
#[derive(Clone, Copy)]
pub enum Command {
    SelectButton(usize),
    /// Moves the selection to a room on the quest's map.
    LookAtRoom(RoomPosition),
    /// Gives this action as the answer. Later choices only show what the coach says of each action.
    Choose(Action),
    NextPuzzle,
}

impl PuzzleScreen {
    pub fn new(puzzle_filter: PuzzleFilter, context: &Context) -> Self {
        let session = PuzzleSession::new(&context.services, puzzle_filter);
        Self { session, puzzle: None, search_task: None }
    }

    fn needs_another_puzzle(&self) -> bool {
        match &self.puzzle {
            Some(puzzle) => puzzle.answer.is_some() && !self.session.has_only_one_puzzle(),
            None => true,
        }
    }

    /// Enter submits the selected answer. Once the puzzle is answered, Enter goes to the next puzzle.
    fn confirm_binding(&self, puzzle: &ShownPuzzle, lang: Lang) -> Option<Binding<Command>> {
        if puzzle.answer.is_none() {
            let command = puzzle.selected_command(lang)?;
            Some(Binding::confirm(lang.answer_key_label(), command))
        } else if self.session.has_only_one_puzzle() {
            None
        } else {
            Some(Binding::confirm(lang.next_puzzle_key_label(), Command::NextPuzzle))
        }
    }
}

impl Screen for PuzzleScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let lang = context.lang();
        let mut bindings = puzzle.arrow_bindings(lang);
        if let Some(confirm) = self.confirm_binding(puzzle, lang) {
            bindings.push(confirm.ignoring_repeats());
        }
        for hotkey in actions::hotkeys(puzzle.seeded_game(), Command::Choose, lang) {
            bindings.push(hotkey.ignoring_repeats());
        }
        bindings
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        if let Some(puzzle) = &self.puzzle {
            return puzzle.draw(frame, page_area, lang);
        }
        let no_corner_note = "";
        frame.render_widget(Title::new(lang.puzzle_label(), no_corner_note), page_area);
        let waiting_message = Label::styled(lang.looking_for_a_puzzle(), theme::FAINT).centered();
        frame.render_widget(waiting_message, page::center_vertically(page::body(page_area), 1));
        Clicks::new()
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        let puzzle = self.puzzle.as_mut()?;
        match command {
            Command::SelectButton(index) => puzzle.selected_button = index,
            Command::LookAtRoom(room) => puzzle.look_at_room(room),
            Command::Choose(action) => {
                puzzle.select_action(action);
                if puzzle.answer.is_none() {
                    // An illegal action leaves the puzzle unanswered.
                    puzzle.answer = self.session.answer(&mut puzzle.question, action).ok();
                }
            }
            // `tick` then shows the next puzzle, as soon as the search has found it.
            Command::NextPuzzle => self.puzzle = None,
        }
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if self.search_task.is_none() && self.needs_another_puzzle() {
            let session = self.session.clone();
            let seed = (context.generate_seed)();
            self.search_task = Some(context.services.spawn(move |_| session.next_question(seed)));
        }
        if self.puzzle.is_none()
            && let Some(task) = &mut self.search_task
            && let Some(question) = task.take_if_ready()
        {
            self.puzzle = Some(ShownPuzzle::new(question));
            self.search_task = None;
            // If Enter is still held down, it must not answer the new puzzle.
            context.repeat_filter.ignore_held_key();
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        match &self.puzzle {
            Some(puzzle) => Some(HelpTopic::Puzzle(puzzle.seeded_game().setup().kind())),
            None => Some(HelpTopic::Joute),
        }
    }
}
