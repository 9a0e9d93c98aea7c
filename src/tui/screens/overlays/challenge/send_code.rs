//! The screen that shows a finished game's challenge code, and copies the code to the clipboard.
//!
//! The code is given as a whole command, `joute accept CODE`, for a friend to run.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::TwoHeroes;
use crate::challenge::NoCodeReason;
use crate::rules::{Class, Setup};
use crate::session::{CodeToSend, Task};
use crate::store::Record;
use crate::text::{HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

const TOP_MARGIN: u16 = 2;
const PICTURE_HEIGHT: u16 = sprite::HEIGHT + 2;
const PROMPT_HEIGHT: u16 = 2;
/// A code that needs more rows isn't shown, but is still copied, and printed when Joute exits.
const MAX_CODE_HEIGHT: u16 = 3;
const NOTES_HEIGHT: u16 = 4;
const GAP_ABOVE_NOTES: u16 = 1;
const CODE_STYLE: Style = theme::PROGRESS;

/// The screen that gives the player a code to send.
pub struct SendCodeScreen {
    setup: Setup,
    /// Makes the code in the background.
    code_task: Task<Result<CodeToSend, NoCodeReason>>,
    /// Whether to copy the code once it is ready. It starts true, so the first copy is automatic.
    is_copy_pending: bool,
}

/// This screen's only command.
#[derive(Clone, Copy)]
pub struct CopyAgain;

impl SendCodeScreen {
    pub fn new(record: Record, context: &Context) -> Self {
        let setup = record.seeded_game.setup();
        let code_task = context.services.spawn(move |services| services.code_to_send(&record));
        Self { setup, code_task, is_copy_pending: true }
    }

    fn picture(&self) -> TwoHeroes {
        // A game without classes, such as Elemental Monsters, is pictured with knights.
        let class = self.setup.class().unwrap_or(Class::Knight);
        TwoHeroes { players_class: class, players_pose: Pose::Victory, friends_class: class }
    }
}

impl Screen for SendCodeScreen {
    type Command = CopyAgain;

    fn bindings(&self, context: &Context) -> Vec<Binding<CopyAgain>> {
        match self.code_task.get() {
            Some(Ok(_)) => vec![Binding::letter(context.lang().copy_key_label(), 'c', CopyAgain)],
            Some(Err(_)) | None => Vec::new(),
        }
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<CopyAgain> {
        let lang = context.lang();
        let heights = [TOP_MARGIN, PICTURE_HEIGHT, PROMPT_HEIGHT, MAX_CODE_HEIGHT + NOTES_HEIGHT];
        let content_area = page::center_vertically(page::body(page_area), heights.iter().sum());
        let column = page::text_column(content_area);
        let [_margin, picture_area, prompt_area, code_and_notes_area] =
            column.layout(&Layout::vertical(heights));

        let title = Title::new(lang.challenge_a_friend_heading(), lang.say(self.setup));
        frame.render_widget(title, page_area);
        self.picture().draw(frame, picture_area);
        match self.code_task.get() {
            Some(Ok(to_send)) => {
                let prompt = Label::styled(lang.how_to_send_a_code(), theme::STRONG);
                frame.render_widget(prompt.centered(), prompt_area);
                draw_code_and_notes(frame, code_and_notes_area, to_send, lang);
            }
            Some(Err(reason)) => {
                let explanation = Paragraphs::new(lang.say(*reason), theme::STRONG);
                frame.render_widget(explanation.centered(), prompt_area);
            }
            None => {}
        }
        Clicks::new()
    }

    fn handle(&mut self, _: CopyAgain, _: &mut Context) -> Option<Transition> {
        self.is_copy_pending = true;
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if self.is_copy_pending
            && let Some(Ok(to_send)) = self.code_task.get()
        {
            context.copy_challenge_command(&to_send.code.accept_command());
            self.is_copy_pending = false;
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        None
    }
}

fn draw_code_and_notes(frame: &mut Frame, area: Rect, to_send: &CodeToSend, lang: Lang) {
    let largest_code_area = Rect { height: MAX_CODE_HEIGHT, ..area };
    let styled_command = (to_send.code.accept_command(), CODE_STYLE);
    let code_paragraph = Paragraphs::those_that_fit([styled_command], largest_code_area);
    // Nothing else is drawn on the code's rows, so that the mouse can select the code alone.
    let area_below_code = code_paragraph.area_below(area);
    let notes_area = page::without_top_rows(area_below_code, GAP_ABOVE_NOTES);

    // If the player has played the same dice several times, the code is always the first game's.
    let is_code_of_earlier_game = to_send.earlier_game_id.is_some();
    let explanation = if is_code_of_earlier_game {
        (lang.code_is_of_your_first_game(), theme::CAUTION)
    } else {
        (lang.what_a_code_does(), theme::REGULAR)
    };
    let notes = Paragraphs::from_iter([explanation, (lang.code_copied_notice(), theme::FAINT)]);
    frame.render_widget(code_paragraph.centered(), area);
    frame.render_widget(notes.centered(), notes_area);
}
