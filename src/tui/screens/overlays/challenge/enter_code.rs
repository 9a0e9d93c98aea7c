//! The field that takes a friend's code, pasted or typed.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};
use tui_input::{Input, InputRequest};

use crate::challenge::{BadCode, FoundCodes, LONGEST_TEXT};
use crate::rules::Class;
use crate::session::{AcceptedCode, DeclineReason, Task};
use crate::text::{Lang, Topic, Untrusted};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, with_control};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

/// The field takes one character more than is searched, so that a longer text is refused.
const CAPACITY: usize = LONGEST_TEXT + 1;

/// The editing keys that the footer doesn't name. Those with Ctrl are a shell's.
const EDITING_KEYS: [(KeyCode, InputRequest); 12] = [
    (KeyCode::Backspace, InputRequest::DeletePrevChar),
    (KeyCode::Delete, InputRequest::DeleteNextChar),
    (KeyCode::Home, InputRequest::GoToStart),
    (KeyCode::End, InputRequest::GoToEnd),
    (with_control('a'), InputRequest::GoToStart),
    (with_control('e'), InputRequest::GoToEnd),
    (with_control('b'), InputRequest::GoToPrevChar),
    (with_control('f'), InputRequest::GoToNextChar),
    (with_control('d'), InputRequest::DeleteNextChar),
    (with_control('h'), InputRequest::DeletePrevChar),
    (with_control('w'), InputRequest::DeletePrevWord),
    (with_control('k'), InputRequest::DeleteTillEnd),
];

pub struct AcceptScreen {
    field: Input,
    /// What the field's text comes to.
    read: Result<FoundCodes, BadCode>,
    status: Status,
}

enum Status {
    /// A code is wrong until its last character, so no fault is shown while it is typed.
    Typing,
    /// The text was pasted or entered, so it should be whole.
    Whole,
    Accepting(Task<Result<AcceptedCode, DeclineReason>>),
    Declined(DeclineReason),
}

#[derive(Clone, Copy)]
pub enum Command {
    Accept,
    Edit(InputRequest),
}

impl AcceptScreen {
    pub fn new() -> Self {
        Self { field: Input::default(), read: Err(BadCode::Missing), status: Status::Typing }
    }

    fn edit(&mut self, request: InputRequest) {
        if self.field.handle(request).is_some_and(|changed| changed.value) {
            self.read = self.field.value().parse();
            self.status = Status::Typing;
        }
    }

    /// Draws the part of the text that is around the cursor.
    fn draw_field(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let [marker, area] = area.layout(&Layout::horizontal([2.into(), Constraint::Fill(1)]));
        frame.render_widget(Span::styled(theme::MARKER, theme::ACCENT), marker);

        let text = lang.say(Untrusted(self.field.value())).to_ascii_uppercase();
        let mut characters = text.chars();
        let before: String = characters.by_ref().take(self.field.cursor()).collect();
        let cursor = match characters.next() {
            Some(character) => Span::styled(character.to_string(), theme::ACCENT.reversed()),
            None => Span::styled("_", theme::ACCENT),
        };
        let before = Span::styled(before, theme::STRONG);
        let scroll = (before.width() + cursor.width()).saturating_sub(area.width.into());
        let line =
            Line::from(vec![before, cursor, Span::styled(characters.as_str(), theme::STRONG)]);
        frame.render_widget(Paragraph::new(line).scroll((0, scroll as u16)), area);
    }

    /// What is said under the field. A good code shows its setup, and nothing of how it went.
    fn remark(&self, lang: Lang) -> (String, Style) {
        match (&self.status, &self.read) {
            (Status::Accepting(_), _) => (lang.one_moment(), theme::PLAIN),
            (Status::Declined(why), _) => (lang.say(why), theme::DANGER),
            (_, Ok(codes)) => {
                // Which of several codes is the friend's is only known once the history is read.
                let found = match codes.all() {
                    [code] => lang.say(code.seeded_game().setup()),
                    _ => lang.several_codes(),
                };
                (lang.ready_to_accept(found), theme::GOOD)
            }
            (Status::Whole, &Err(why)) => (lang.say(why), theme::DANGER),
            (Status::Typing, Err(_)) => (lang.where_codes_come_from(), theme::FAINT),
        }
    }
}

impl Screen for AcceptScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut editing = Binding::horizontal(
            lang.to_edit(),
            Command::Edit(InputRequest::GoToPrevChar),
            Command::Edit(InputRequest::GoToNextChar),
        );
        for (key, request) in EDITING_KEYS {
            editing = editing.or(key, Command::Edit(request));
        }
        vec![
            Binding::key(lang.to_accept(), KeyCode::Enter, Command::Accept),
            editing,
            Binding::key(
                lang.to_clear(),
                with_control('u'),
                Command::Edit(InputRequest::DeleteLine),
            ),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match (command, self.read.clone()) {
            // The code stays as it is while its game is being opened.
            _ if matches!(self.status, Status::Accepting(_)) => {}
            (Command::Accept, Ok(codes)) => {
                let accepting = context.services.spawn(move |services| services.accept(&codes));
                self.status = Status::Accepting(accepting);
            }
            (Command::Accept, Err(_)) => self.status = Status::Whole,
            (Command::Edit(request), _) => self.edit(request),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.friends_challenge(), ""), page);
        let heights = [1, sprite::HEIGHT + 1, 3, 1, 3, 3];
        let [_, picture, about, prompt, field, remark] =
            page::column(page::middle(page::body(page), heights.iter().sum()))
                .layout(&Layout::vertical(heights));

        let class =
            self.read.as_ref().ok().and_then(|codes| codes.first().seeded_game().setup().class());
        let classes = class.map_or([Class::Knight, Class::Thief], |class| [class; 2]);
        let friends = classes.map(|class| (Character::Hero(class), Pose::Healthy));
        super::draw_friends(frame, Rect { height: sprite::HEIGHT, ..picture }, friends);
        frame.render_widget(
            Paragraphs::new(lang.about_challenges(), theme::PLAIN).centered(),
            about,
        );
        frame.render_widget(Label::styled(lang.paste_the_code(), theme::STRONG).centered(), prompt);
        let border = Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT);
        let inside = border.inner(field);
        frame.render_widget(border, field);
        self.draw_field(frame, inside, lang);
        frame.render_widget(Paragraphs::fitting([self.remark(lang)], remark).centered(), remark);
        Clicks::new()
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        let Status::Accepting(task) = &mut self.status else { return None };
        match task.take()? {
            Ok(AcceptedCode::Play(session)) => Some(Transition::Start(session)),
            Ok(AcceptedCode::Compare(games)) => Some(Transition::Compare(games)),
            Err(why) => {
                self.status = Status::Declined(why);
                None
            }
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn write(&mut self, text: &str) {
        if matches!(self.status, Status::Accepting(_)) {
            return;
        }
        // A whole code takes the place of whatever was there.
        if text.parse::<FoundCodes>().is_ok() {
            self.field.reset();
        }
        let mut characters: Vec<char> = self.field.value().chars().collect();
        let cursor = self.field.cursor();
        let room = CAPACITY.saturating_sub(characters.len());
        let added: Vec<char> = text.replace(char::is_whitespace, " ").chars().take(room).collect();
        characters.splice(cursor..cursor, added.iter().copied());
        self.field = Input::new(String::from_iter(characters)).with_cursor(cursor + added.len());

        self.read = self.field.value().parse();
        let is_pasted = text.chars().count() > 1;
        self.status = if is_pasted { Status::Whole } else { Status::Typing };
    }

    fn help(&self) -> Option<Topic> {
        None
    }
}
