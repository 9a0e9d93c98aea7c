//! The puzzle that is on screen: what the player has selected in it, and how it is drawn.
//!
//! A puzzle is either a turn of a fight, or a choice between the two doors of a quest's stage.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Command;
use crate::coach::GradedAnswer;
use crate::rules::quest::Quest;
use crate::rules::{Action, Game, SeededGame};
use crate::session::Question;
use crate::store::MatchScore;
use crate::text::Lang;
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions::ActionButtons;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::door_choice::{self, DoorChoice};
use crate::tui::widgets::road::RoomPosition;
use crate::tui::widgets::text::{Paragraphs, Title};

/// A puzzle, before or after the player answers it.
pub struct ShownPuzzle {
    pub question: Question,
    pub answer: Option<GradedAnswer>,
    /// An index into the row of buttons. In a choice of doors, it is also the door's index.
    pub selected_button: usize,
    /// The stage of the quest's map that the player is looking at, if it isn't the puzzle's own.
    browsed_stage: Option<u8>,
    arena: Arena,
}

impl ShownPuzzle {
    pub fn new(question: Question) -> Self {
        let arena = Arena::new(&question.puzzle.seeded_game);
        Self { question, answer: None, selected_button: 0, browsed_stage: None, arena }
    }

    pub fn seeded_game(&self) -> &SeededGame {
        &self.question.puzzle.seeded_game
    }

    pub fn select_action(&mut self, action: Action) {
        self.selected_button = self.button_index(action);
        self.browsed_stage = None;
    }

    pub fn look_at_room(&mut self, room: RoomPosition) {
        let Some(quest) = self.quest_at_doors() else { return };
        let is_puzzles_stage = room.stage == quest.progress.stage;
        self.selected_button = room.door;
        self.browsed_stage = if is_puzzles_stage { None } else { Some(room.stage) };
    }

    /// Returns `None` if the selected button is disabled, or the player is browsing another stage.
    pub fn selected_command(&self, lang: Lang) -> Option<Command> {
        let buttons = self.buttons(lang);
        let button = buttons.get(self.selected_button)?;
        if button.enabled && self.browsed_stage.is_none() { Some(button.command) } else { None }
    }

    /// The arrows move along the buttons in a fight, and over the map in a choice of doors.
    pub fn arrow_bindings(&self, lang: Lang) -> Vec<Binding<Command>> {
        if let Some(quest) = self.quest_at_doors() {
            let RoomPosition { stage, door } = self.selected_room(quest);
            let arrows = door_choice::selection_keys(stage, Some(door), Command::LookAtRoom, lang);
            return Vec::from(arrows);
        }
        let button_count = self.button_actions().len();
        let mut arrows =
            buttons::arrow_keys(self.selected_button, button_count, Command::SelectButton, lang);
        if self.answer.is_some() {
            // The coach now explains the selected action, so the arrows serve to compare actions.
            arrows.label = lang.compare_key_label();
        }
        vec![arrows]
    }

    pub fn draw(&self, frame: &mut Frame, page_area: Rect, lang: Lang) -> Clicks<Command> {
        match self.quest_at_doors() {
            Some(quest) => self.draw_doors(frame, page_area, quest, lang),
            None => self.draw_fight(frame, page_area, lang),
        }
    }

    fn draw_fight(&self, frame: &mut Frame, page_area: Rect, lang: Lang) -> Clicks<Command> {
        let buttons = self.buttons(lang);
        let buttons_height = buttons::required_height(&buttons, ArenaLayout::BUTTON_HEIGHT);
        let game_kind = self.seeded_game().setup().kind();
        let mut layout = ArenaLayout::with_full_text_area(page_area, game_kind, buttons_height);
        // The callout takes the place of the fight's log, so the arena is left no room for a log.
        let callout_area = layout.text_area;
        layout.text_area = Rect::ZERO;

        let arena_page = ArenaPage {
            arena: &self.arena,
            layout,
            title: lang.puzzle_label(),
            status_text: self.score_text(lang),
            seeded_game: self.seeded_game(),
            match_score: MatchScore::default(),
            odds: None,
            lang,
        };
        frame.render_widget(arena_page, page_area);
        frame.render_widget(self.callout(lang), callout_area);

        let mut clicks = Clicks::new();
        let button_row = Buttons::new(&buttons, self.selected_button, lang);
        frame.render_stateful_widget(button_row, layout.buttons, &mut clicks);
        clicks
    }

    fn draw_doors(
        &self,
        frame: &mut Frame,
        page_area: Rect,
        quest: &Quest,
        lang: Lang,
    ) -> Clicks<Command> {
        let title = format!("{} · {}", lang.puzzle_label(), lang.say(quest.progress.difficulty));
        let score_text = self.score_text(lang).unwrap_or_default();
        frame.render_widget(Title::new(title, score_text), page_area);

        let doors = DoorChoice {
            quest,
            last_reward: None,
            selected_room: Some(self.selected_room(quest)),
            buttons: self.buttons(lang),
            select_room: Command::LookAtRoom,
            lang,
        };
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(doors, page_area, &mut clicks);
        frame.render_widget(self.callout(lang), door_choice::text_area(page_area));
        clicks
    }

    /// Once the puzzle is answered, each button shows a chance of winning. A tag marks the button
    /// that the player chose.
    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let action_buttons = ActionButtons {
            game: self.game(),
            setup: self.seeded_game().setup(),
            advice: self.answer.as_ref().map(|answer| &answer.advice),
            is_dimmed: false,
        };
        let mut buttons = action_buttons.buttons(Command::Choose, lang);
        if let Some(answer) = &self.answer {
            let tag = Span::styled(lang.your_answer_tag(), answer_style(answer));
            buttons[self.button_index(answer.action)].prepend_to_note(tag);
        }
        buttons
    }

    /// The box of text that asks the question, and later judges the answer.
    fn callout(&self, lang: Lang) -> Callout {
        match &self.answer {
            Some(answer) => self.answer_callout(answer, lang),
            None => self.question_callout(lang),
        }
    }

    fn question_callout(&self, lang: Lang) -> Callout {
        let mut paragraphs = vec![(lang.puzzle_prompt(&self.question), theme::STRONG)];
        if let Some(hint) = self.quest_hint(lang) {
            paragraphs.push((hint, theme::REGULAR));
        }
        Callout::new(lang.your_turn(), Paragraphs::from_iter(paragraphs))
    }

    /// Says whether the player's `answer` was right, and explains the selected action.
    fn answer_callout(&self, answer: &GradedAnswer, lang: Lang) -> Callout {
        let selected_action = self.button_actions()[self.selected_button];
        // A disabled button's action can't be graded, so the player's answer is explained instead.
        let answer_to_explain = self.question.puzzle.grade(selected_action).unwrap_or(answer);
        let reason = Paragraphs::new(lang.say(answer_to_explain.advice.reason), theme::STRONG);
        let heading = lang.puzzle_feedback(&self.question, answer);
        Callout { style: answer_style(answer), ..Callout::new(heading, reason) }
    }

    /// Explains the foe's coming move in a quest's fight, or the map's special rule at the doors.
    fn quest_hint(&self, lang: Lang) -> Option<String> {
        let quest = self.game().quest()?;
        if quest.fight().is_some() {
            return lang.coming_move_hint(self.game());
        }
        let omen = quest.map.omen()?;
        Some(lang.explain_omen(omen))
    }

    /// Says how many puzzles the player has solved. Returns `None` if this puzzle isn't scored.
    fn score_text(&self, lang: Lang) -> Option<String> {
        self.question.score.map(|score| lang.say(score))
    }

    fn game(&self) -> &Game {
        self.seeded_game().game()
    }

    /// The quest, if the puzzle is a choice between its doors.
    fn quest_at_doors(&self) -> Option<&Quest> {
        self.game().quest().filter(|quest| quest.fight().is_none())
    }

    fn selected_room(&self, quest: &Quest) -> RoomPosition {
        let stage = self.browsed_stage.unwrap_or(quest.progress.stage);
        RoomPosition { stage, door: self.selected_button }
    }

    /// The action of each button. An illegal action has a disabled button.
    fn button_actions(&self) -> &'static [Action] {
        self.game().legal_and_illegal_actions()
    }

    fn button_index(&self, action: Action) -> usize {
        self.button_actions().iter().position(|&offered| offered == action).unwrap_or_default()
    }
}

fn answer_style(answer: &GradedAnswer) -> Style {
    if answer.is_correct() { theme::GOOD } else { theme::DANGER }
}
