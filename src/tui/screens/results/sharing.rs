//! The part of a daily challenge's results that is there to share.

use crate::session::{DailyShare, Task};
use crate::text::{Count, Lang};
use crate::tui::context::Context;
use crate::tui::terminal::palette::Palette;
use crate::tui::theme;
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::text::Label;

/// A daily's text to share, once it has been worked out.
pub struct Sharing {
    loading: Task<Option<DailyShare>>,
    /// Whether the player has asked for the text, which isn't ready yet.
    is_wanted: bool,
    is_copied: bool,
}

impl Sharing {
    pub fn new(loading: Task<Option<DailyShare>>) -> Self {
        Self { loading, is_wanted: false, is_copied: false }
    }

    fn share(&self) -> Option<&DailyShare> {
        self.loading.get()?.as_ref()
    }

    pub fn button<C: Copy>(&self, copy: C, lang: Lang) -> Button<C> {
        Button::lettered('c', lang.to_share(), copy)
    }

    pub fn ask_for_a_copy(&mut self) {
        self.is_wanted = true;
    }

    /// Copies the text once it is both wanted and ready.
    pub fn advance(&mut self, context: &mut Context) {
        if let Some(share) = self.share().filter(|_| self.is_wanted) {
            context.copy(context.locale.share(share, context.palette != Palette::None));
            (self.is_wanted, self.is_copied) = (false, true);
        }
    }

    /// The streak or, once the text is copied, where that went.
    pub fn label(&self, lang: Lang) -> Option<Label<'static>> {
        let streak = lang.streak_is(Count::Days(self.share()?.streak));
        Some(match self.is_copied {
            true => Label::styled(lang.sent_to_the_clipboard(), theme::GOOD),
            false => Label::styled(streak, theme::PROGRESS),
        })
    }
}
