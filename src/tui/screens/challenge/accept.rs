//! The field that takes a friend's code, pasted or typed.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::challenge::{BadCode, Code, LONGEST};
use crate::rules::Class;
use crate::session::{Accepted, Declined, Task};
use crate::text::{Lang, Topic, Untrusted};
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Route, Screen, theme};

/// The field holds the longest code, and as much again of what comes with it.
const CAPACITY: usize = 2 * LONGEST;

pub struct AcceptScreen {
    text: String,
    /// What the text comes to.
    read: Result<Code, BadCode>,
    status: Status,
}

enum Status {
    /// A code is wrong until its last character, so no fault is shown while it is typed.
    Typing,
    /// The text was pasted or entered, so it should be whole.
    Whole,
    Accepting(Task<Result<Accepted, Declined>>),
    Declined(Declined),
}

#[derive(Clone, Copy)]
pub enum Command {
    Accept,
    Erase,
    Clear,
}

impl AcceptScreen {
    pub fn new() -> Self {
        Self { text: String::new(), read: Err(BadCode::Empty), status: Status::Typing }
    }

    fn edit(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.text);
        self.text = self.text.trim_start().chars().take(CAPACITY).collect();
        (self.read, self.status) = (self.text.parse(), Status::Typing);
    }

    /// The end of the text, as far as `width` has room for it and the place of the next character.
    fn field(&self, width: u16, lang: Lang) -> Line<'static> {
        let shown = lang.say(Untrusted(&self.text)).to_ascii_uppercase();
        let room = usize::from(width).saturating_sub(3);
        let fits = |&(at, _): &(usize, char)| Span::raw(&shown[at..]).width() <= room;
        let start = shown.char_indices().rev().take(room).take_while(fits).last();
        Line::from(vec![
            Span::styled(format!("{} ", theme::MARKER), theme::ACCENT),
            Span::styled(start.map_or("", |(at, _)| &shown[at..]).to_owned(), theme::STRONG),
            Span::styled("_", theme::ACCENT),
        ])
    }

    /// What is said under the field. A good code shows its setup, and nothing of how it went.
    fn remark(&self, lang: Lang) -> (String, Style) {
        match (&self.status, &self.read) {
            (Status::Accepting(_), _) => (lang.one_moment(), theme::PLAIN),
            (Status::Declined(why), _) => (lang.say(why), theme::DANGER),
            (_, Ok(code)) => (lang.ready_to_accept(lang.say(code.duel().setup())), theme::GOOD),
            (Status::Whole, &Err(why)) => (lang.say(why), theme::DANGER),
            (Status::Typing, Err(_)) => (lang.where_codes_come_from(), theme::FAINT),
        }
    }
}

impl Component for AcceptScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        vec![
            Binding::key(lang.to_accept(), KeyCode::Enter, Command::Accept),
            Binding::key(lang.to_clear(), KeyCode::Delete, Command::Clear)
                .or(KeyCode::Backspace, Command::Erase),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match (command, self.read.clone()) {
            // The code stays as it is while its game is being opened.
            _ if matches!(self.status, Status::Accepting(_)) => {}
            (Command::Accept, Ok(code)) => {
                self.status = Status::Accepting(context.library.spawn(|it| it.accept(code)));
            }
            (Command::Accept, Err(_)) => self.status = Status::Whole,
            (Command::Erase, _) => self.edit(|text| _ = text.pop()),
            (Command::Clear, _) => self.edit(String::clear),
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

        let class = self.read.as_ref().ok().and_then(|code| code.duel().setup().class());
        let classes = class.map_or([Class::Knight, Class::Thief], |class| [class; 2]);
        let friends = classes.map(|class| (Character::Hero(class), Pose::Healthy));
        super::draw_friends(frame, Rect { height: sprite::HEIGHT, ..picture }, friends);
        frame.render_widget(Prose::new(lang.about_challenges(), theme::PLAIN).centered(), about);
        frame.render_widget(Label::styled(lang.paste_the_code(), theme::STRONG).centered(), prompt);
        let border = Block::bordered().border_type(BorderType::Thick).border_style(theme::ACCENT);
        let inside = border.inner(field);
        frame.render_widget(border, field);
        frame.render_widget(Label::new(self.field(inside.width, lang)), inside);
        frame.render_widget(Prose::fitting([self.remark(lang)], remark).centered(), remark);
        Clicks::new()
    }
}

impl Screen for AcceptScreen {
    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        let Status::Accepting(task) = &mut self.status else { return None };
        match task.take()? {
            Ok(Accepted::Play(session)) => Some(Go::Restart(Route::Game(session))),
            Ok(Accepted::Compare(games)) => Some(Go::Restart(Route::Comparison(games))),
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
        if text.parse::<Code>().is_ok() {
            self.text.clear();
        }
        self.edit(|all| all.push_str(&text.replace(char::is_whitespace, " ")));
        if text.chars().count() > 1 {
            self.status = Status::Whole;
        }
    }

    fn help(&self) -> Option<Topic> {
        None
    }
}
