//! Copying a daily challenge's result to the clipboard, so that the player can share it.

use crate::session::{DailyShare, Task};
use crate::text::{Count, Lang};
use crate::tui::context::Context;
use crate::tui::terminal::palette::Palette;
use crate::tui::theme;
use crate::tui::widgets::text::Label;

/// The state of the Share button. The result to share is worked out in the background.
pub struct Sharing {
    /// The task's output is `None` if this game doesn't count as the player's daily challenge.
    daily_result_task: Task<Option<DailyShare>>,
    /// The player may ask for a copy before the result is ready.
    is_copy_requested: bool,
    has_been_copied: bool,
}

impl Sharing {
    pub fn new(daily_result_task: Task<Option<DailyShare>>) -> Self {
        Self { daily_result_task, is_copy_requested: false, has_been_copied: false }
    }

    fn daily_result(&self) -> Option<&DailyShare> {
        self.daily_result_task.get_if_some()
    }

    pub fn request_copy(&mut self) {
        self.is_copy_requested = true;
    }

    /// Does nothing until the result is ready.
    pub fn copy_if_requested(&mut self, context: &mut Context) {
        if self.is_copy_requested
            && let Some(daily_result) = self.daily_result()
        {
            let has_colour = context.palette != Palette::None;
            context.copy_to_clipboard(context.locale.text_to_share(daily_result, has_colour));
            self.is_copy_requested = false;
            self.has_been_copied = true;
        }
    }

    /// The label says how many days in a row the player has played. After a copy, it confirms the
    /// copy instead. There is no label until the result is ready.
    pub fn label(&self, lang: Lang) -> Option<Label<'static>> {
        let streak = Count::Days(self.daily_result()?.streak);
        if self.has_been_copied {
            Some(Label::styled(lang.clipboard_notice(), theme::GOOD))
        } else {
            Some(Label::styled(lang.daily_streak(streak), theme::PROGRESS))
        }
    }
}
