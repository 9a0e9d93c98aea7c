//! A finished game's code, shown and copied for a friend.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::challenge::NoCode;
use crate::rules::{Class, Setup};
use crate::store::Record;
use crate::text::Topic;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Screen, theme};

/// The most rows that a code takes on screen. A longer one is only copied and printed.
const CODE_ROWS: u16 = 3;

pub struct CodeScreen {
    setup: Setup,
    /// The line to send.
    line: Result<String, NoCode>,
}

#[derive(Clone, Copy)]
pub struct CopyAgain;

impl CodeScreen {
    /// Copies the line at once, since that is what the player came for.
    pub fn new(record: &Record, context: &mut Context) -> Self {
        let line = record.code().map(|code| code.command());
        line.iter().for_each(|line| context.give_code(line));
        Self { setup: record.duel.setup(), line }
    }
}

impl Component for CodeScreen {
    type Command = CopyAgain;

    fn keys(&self, context: &Context) -> Vec<Binding<CopyAgain>> {
        let copy = |_| Binding::letter(context.lang().to_copy(), 'c', CopyAgain);
        self.line.iter().map(copy).collect()
    }

    fn handle(&mut self, _: CopyAgain, context: &mut Context) -> Option<Go> {
        context.give_code(self.line.as_ref().ok()?);
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<CopyAgain> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.challenge_a_friend(), lang.say(self.setup)), page);
        let heights = [2, sprite::HEIGHT + 2, 2, CODE_ROWS + 3];
        let [_, picture, prompt, rest] =
            page::column(page::middle(page::body(page), heights.iter().sum()))
                .layout(&Layout::vertical(heights));
        let hero = Character::Hero(self.setup.class().unwrap_or(Class::Knight));
        let friends = [(hero, Pose::Victory), (hero, Pose::Healthy)];
        super::draw_friends(frame, Rect { height: sprite::HEIGHT, ..picture }, friends);

        let line = match &self.line {
            Ok(line) => line,
            Err(why) => {
                frame.render_widget(Prose::new(lang.say(*why), theme::STRONG).centered(), prompt);
                return Clicks::new();
            }
        };
        frame.render_widget(Label::styled(lang.send_this_line(), theme::STRONG).centered(), prompt);
        // Nothing stands beside the code, so that a terminal's own selection takes it alone.
        let shown = [(line.clone(), theme::ACCENT)];
        let code = Prose::fitting(shown, Rect { height: CODE_ROWS, ..rest }).centered();
        frame.render_widget(&code, rest);
        let notes = Prose::from_iter([
            (lang.what_a_code_does(), theme::PLAIN),
            (lang.code_copied(), theme::FAINT),
        ]);
        frame.render_widget(notes.centered(), page::below(code.rest(rest), 1));
        Clicks::new()
    }
}

impl Screen for CodeScreen {
    fn help(&self) -> Option<Topic> {
        None
    }
}
