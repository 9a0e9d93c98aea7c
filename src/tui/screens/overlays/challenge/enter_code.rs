//! The screen on which a friend's code is pasted or typed.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};
use tui_input::{Input, InputRequest, StateChanged};

use super::TwoHeroes;
use crate::challenge::{BadCode, FoundCodes, MAX_PASTED_CHARS};
use crate::rules::Class;
use crate::session::{AcceptedCode, DeclineReason, Task};
use crate::text::{HelpTopic, Lang, Untrusted};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, ctrl_key};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

/// The field holds one character more than the parser accepts. An overlong text is then refused by
/// the parser, instead of being silently cut short by the field.
const FIELD_CAPACITY: usize = MAX_PASTED_CHARS + 1;

const TOP_MARGIN: u16 = 1;
const PICTURE_HEIGHT: u16 = sprite::HEIGHT + 1;
const INTRODUCTION_HEIGHT: u16 = 3;
const PROMPT_HEIGHT: u16 = 1;
const FIELD_HEIGHT: u16 = 3;
const MESSAGE_HEIGHT: u16 = 3;
const SELECTION_MARKER_WIDTH: u16 = 2;

/// The footer doesn't name these keys. The Ctrl keys are the same as in a shell.
const EXTRA_EDITING_KEYS: [(KeyCode, InputRequest); 12] = [
    (KeyCode::Backspace, InputRequest::DeletePrevChar),
    (KeyCode::Delete, InputRequest::DeleteNextChar),
    (KeyCode::Home, InputRequest::GoToStart),
    (KeyCode::End, InputRequest::GoToEnd),
    (ctrl_key('a'), InputRequest::GoToStart),
    (ctrl_key('e'), InputRequest::GoToEnd),
    (ctrl_key('b'), InputRequest::GoToPrevChar),
    (ctrl_key('f'), InputRequest::GoToNextChar),
    (ctrl_key('d'), InputRequest::DeleteNextChar),
    (ctrl_key('h'), InputRequest::DeletePrevChar),
    (ctrl_key('w'), InputRequest::DeletePrevWord),
    (ctrl_key('k'), InputRequest::DeleteTillEnd),
];

/// A screen with a text field for a friend's code. Enter opens the game that the code describes.
pub struct EnterCodeScreen {
    field: Input,
    /// The codes found in the field. A pasted message may hold several.
    codes: Result<FoundCodes, BadCode>,
    status: Status,
}

enum Status {
    /// The player is typing. No error is shown, since a half-typed code is always invalid.
    Typing,
    /// The text was pasted, or Enter was pressed. If the text is invalid, the error is now shown.
    DoneTyping,
    OpeningGame(Task<Result<AcceptedCode, DeclineReason>>),
    /// The code is valid, but its game can't be opened.
    Declined(DeclineReason),
}

/// What the player can ask of this screen.
#[derive(Clone, Copy)]
pub enum Command {
    Submit,
    Edit(InputRequest),
}

impl Screen for EnterCodeScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let left = Command::Edit(InputRequest::GoToPrevChar);
        let right = Command::Edit(InputRequest::GoToNextChar);
        let clear = Command::Edit(InputRequest::DeleteLine);
        let mut editing_binding = Binding::horizontal(lang.edit_key_label(), left, right);
        for (key, request) in EXTRA_EDITING_KEYS {
            editing_binding = editing_binding.with_unlisted_key(key, Command::Edit(request));
        }
        vec![
            Binding::key(lang.accept_key_label(), KeyCode::Enter, Command::Submit),
            editing_binding,
            Binding::key(lang.clear_key_label(), ctrl_key('u'), clear),
        ]
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let heights = [
            TOP_MARGIN,
            PICTURE_HEIGHT,
            INTRODUCTION_HEIGHT,
            PROMPT_HEIGHT,
            FIELD_HEIGHT,
            MESSAGE_HEIGHT,
        ];
        let content_area = page::center_vertically(page::body(page_area), heights.iter().sum());
        let column = page::text_column(content_area);
        let [_margin, picture_area, introduction_area, prompt_area, field_area, message_area] =
            column.layout(&Layout::vertical(heights));

        let introduction = Paragraphs::new(lang.challenges_description(), theme::REGULAR);
        let prompt = Label::styled(lang.paste_code_prompt(), theme::STRONG);
        let message = Paragraphs::those_that_fit([self.message_under_field(lang)], message_area);
        frame.render_widget(Title::new(lang.friends_challenge_label(), ""), page_area);
        self.picture().draw(frame, picture_area);
        frame.render_widget(introduction.centered(), introduction_area);
        frame.render_widget(prompt.centered(), prompt_area);
        self.draw_field(frame, field_area, lang);
        frame.render_widget(message.centered(), message_area);
        Clicks::new()
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        if self.is_opening_game() {
            return None;
        }
        match command {
            Command::Submit => self.submit(context),
            Command::Edit(request) => self.edit(request),
        }
        None
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        let Status::OpeningGame(task) = &mut self.status else { return None };
        match task.take_if_ready()? {
            Ok(AcceptedCode::Play(session)) => Some(Transition::Start(session)),
            Ok(AcceptedCode::Compare(games)) => Some(Transition::Compare(games)),
            Err(reason) => {
                self.status = Status::Declined(reason);
                None
            }
        }
    }

    fn has_text_field(&self) -> bool {
        true
    }

    fn insert_text(&mut self, text: &str) {
        if self.is_opening_game() {
            return;
        }
        // A whole code replaces whatever the field held.
        let new_text_has_a_whole_code = text.parse::<FoundCodes>().is_ok();
        if new_text_has_a_whole_code {
            self.field.reset();
        }
        self.insert_at_cursor(&text.replace(char::is_whitespace, " "));
        self.codes = self.field.value().parse();
        // Typed text arrives one character at a time.
        let is_pasted = text.chars().count() > 1;
        self.status = if is_pasted { Status::DoneTyping } else { Status::Typing };
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        None
    }
}

impl EnterCodeScreen {
    pub fn new() -> Self {
        Self { field: Input::default(), codes: Err(BadCode::Missing), status: Status::Typing }
    }

    /// The field can't be edited while this is true.
    fn is_opening_game(&self) -> bool {
        matches!(self.status, Status::OpeningGame(_))
    }

    fn submit(&mut self, context: &Context) {
        self.status = match self.codes.clone() {
            Ok(codes) => Status::OpeningGame(
                context.services.spawn(move |services| services.accept_challenge(&codes)),
            ),
            Err(_) => Status::DoneTyping,
        };
    }

    fn edit(&mut self, request: InputRequest) {
        if let Some(StateChanged { value: has_text_changed, .. }) = self.field.handle(request)
            && has_text_changed
        {
            self.codes = self.field.value().parse();
            self.status = Status::Typing;
        }
    }

    /// Inserts as much of `text` as the field has room for.
    fn insert_at_cursor(&mut self, text: &str) {
        let mut characters: Vec<char> = self.field.value().chars().collect();
        let room_left = FIELD_CAPACITY.saturating_sub(characters.len());
        let inserted: Vec<char> = text.chars().take(room_left).collect();
        let cursor = self.field.cursor();
        let new_cursor = cursor + inserted.len();
        characters.splice(cursor..cursor, inserted);
        self.field = Input::new(String::from_iter(characters)).with_cursor(new_cursor);
    }

    /// Pictures the player and the friend. Both take the class of the code's game, if it has one.
    fn picture(&self) -> TwoHeroes {
        let class_in_code = match &self.codes {
            Ok(codes) => codes.first().seeded_game().setup().class(),
            Err(_) => None,
        };
        TwoHeroes {
            players_class: class_in_code.unwrap_or(Class::Knight),
            players_pose: Pose::Healthy,
            friends_class: class_in_code.unwrap_or(Class::Thief),
        }
    }

    fn draw_field(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let border = Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT);
        let columns = Layout::horizontal([Length(SELECTION_MARKER_WIDTH), Fill(1)]);
        let [marker_area, text_area] = border.inner(area).layout(&columns);
        frame.render_widget(border, area);
        frame.render_widget(Span::styled(theme::SELECTION_MARKER, theme::ACCENT), marker_area);
        self.draw_text(frame, text_area, lang);
    }

    /// Draws the field's text, scrolled sideways so that the cursor is in sight.
    fn draw_text(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let printable_text = lang.say(Untrusted(self.field.value()));
        let text = printable_text.to_ascii_uppercase();
        let mut characters = text.chars();
        let text_before: String = characters.by_ref().take(self.field.cursor()).collect();
        let before_cursor = Span::styled(text_before, theme::STRONG);
        let cursor = match characters.next() {
            Some(character) => Span::styled(character.to_string(), theme::ACCENT.reversed()),
            None => Span::styled("_", theme::ACCENT),
        };
        let after_cursor = Span::styled(characters.as_str(), theme::STRONG);

        let width_through_cursor = before_cursor.width() + cursor.width();
        let columns_scrolled = width_through_cursor.saturating_sub(usize::from(area.width));
        let line = Line::from(vec![before_cursor, cursor, after_cursor]);
        frame.render_widget(Paragraph::new(line).scroll((0, columns_scrolled as u16)), area);
    }

    fn message_under_field(&self, lang: Lang) -> (String, Style) {
        match (&self.status, &self.codes) {
            (Status::OpeningGame(_), _) => (lang.one_moment(), theme::REGULAR),
            (Status::Declined(reason), _) => (lang.say(reason), theme::DANGER),
            (_, Ok(codes)) => (lang.ready_to_accept(describe_codes(codes, lang)), theme::GOOD),
            (Status::DoneTyping, Err(error)) => (lang.say(*error), theme::DANGER),
            (Status::Typing, Err(_)) => (lang.where_codes_come_from(), theme::FAINT),
        }
    }
}

/// Names the game and its options, without giving away how the friend fared.
fn describe_codes(codes: &FoundCodes, lang: Lang) -> String {
    match codes.all() {
        [code] => lang.say(code.seeded_game().setup()),
        // A pasted message may quote the player's own code too. Only the history on disk can tell
        // which code is the friend's, and the history isn't read until Enter is pressed.
        _ => lang.text_has_several_codes(),
    }
}
