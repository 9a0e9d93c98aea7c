//! A finished game's code, shown and copied for a friend.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::challenge::NoCode;
use crate::rules::{Class, Setup};
use crate::session::{CodeToSend, Task};
use crate::store::Record;
use crate::text::Topic;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

/// The most rows that a code takes on screen. A longer one is only copied and printed.
const CODE_ROWS: u16 = 3;

pub struct CodeScreen {
    setup: Setup,
    code: Task<Result<CodeToSend, NoCode>>,
    /// The line is copied as soon as it is known, since that is what the player came for.
    is_copied: bool,
}

#[derive(Clone, Copy)]
pub struct CopyAgain;

impl CodeScreen {
    pub fn new(record: Record, context: &Context) -> Self {
        let setup = record.seeded_game.setup();
        let code = context.services.spawn(move |services| services.code_to_send(&record));
        Self { setup, code, is_copied: false }
    }
}

impl Screen for CodeScreen {
    type Command = CopyAgain;

    fn keys(&self, context: &Context) -> Vec<Binding<CopyAgain>> {
        match self.code.get() {
            Some(Ok(_)) => vec![Binding::letter(context.lang().to_copy(), 'c', CopyAgain)],
            Some(Err(_)) | None => Vec::new(),
        }
    }

    fn handle(&mut self, _: CopyAgain, _: &mut Context) -> Option<Transition> {
        self.is_copied = false;
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<CopyAgain> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.challenge_a_friend(), lang.say(self.setup)), page);
        let heights = [2, sprite::HEIGHT + 2, 2, CODE_ROWS + 4];
        let [_, picture, prompt, rest] =
            page::column(page::middle(page::body(page), heights.iter().sum()))
                .layout(&Layout::vertical(heights));
        let hero = Character::Hero(self.setup.class().unwrap_or(Class::Knight));
        let friends = [(hero, Pose::Victory), (hero, Pose::Healthy)];
        super::draw_friends(frame, Rect { height: sprite::HEIGHT, ..picture }, friends);

        let sent = match self.code.get() {
            None => return Clicks::new(),
            Some(Ok(sent)) => sent,
            Some(Err(why)) => {
                frame.render_widget(
                    Paragraphs::new(lang.say(*why), theme::STRONG).centered(),
                    prompt,
                );
                return Clicks::new();
            }
        };
        frame.render_widget(Label::styled(lang.send_this_line(), theme::STRONG).centered(), prompt);
        // Nothing stands beside the code, so that a terminal's own selection takes it alone.
        let shown = [(sent.code.command(), theme::PROGRESS)];
        let code = Paragraphs::fitting(shown, Rect { height: CODE_ROWS, ..rest }).centered();
        frame.render_widget(&code, rest);
        let about = match sent.first_game {
            Some(_) => (lang.code_of_the_first_game(), theme::CAUTION),
            None => (lang.what_a_code_does(), theme::PLAIN),
        };
        let notes = Paragraphs::from_iter([about, (lang.code_copied(), theme::FAINT)]);
        frame.render_widget(notes.centered(), page::below(code.rest(rest), 1));
        Clicks::new()
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if !self.is_copied
            && let Some(Ok(sent)) = self.code.get()
        {
            context.give_code(&sent.code.command());
            self.is_copied = true;
        }
        None
    }
    fn help(&self) -> Option<Topic> {
        None
    }
}
