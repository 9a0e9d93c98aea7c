//! The part of a daily challenge's results that is there to share.

use ratatui::text::Line;

use crate::coach::Step;
use crate::session::{Share, Task};
use crate::text::{Lang, grid};
use crate::tui::widgets::choices;
use crate::tui::widgets::words::Lines;
use crate::tui::{Binding, Context, Palette, clipboard, theme};

/// The heading, the grid, the grades, and how to copy them.
pub const HEIGHT: u16 = 4;

/// A daily's text to share, once it has been worked out.
pub struct Sharing {
    loading: Task<Option<Share>>,
    is_copied: bool,
}

impl Sharing {
    pub fn new(loading: Task<Option<Share>>) -> Self {
        Self { loading, is_copied: false }
    }

    fn share(&self) -> Option<&Share> {
        self.loading.get()?.as_ref()
    }

    pub fn key<C: Clone>(&self, copy: C, lang: Lang) -> Option<Binding<C>> {
        self.share().map(|_| Binding::letter(lang.to_copy(), 'c', copy))
    }

    pub fn copy(&mut self, context: &mut Context) {
        if let Some(share) = self.share() {
            let text = context.locale.share(share, context.palette != Palette::None);
            context.copied = Some(text.clone());
            context.copying = Some(context.library.spawn(move |_| clipboard::give_to_tmux(&text)));
            self.is_copied = true;
        }
    }

    /// The grid's rows run on in one line, as far as it goes.
    pub fn lines(&self, width: u16, lang: Lang) -> Lines<'static> {
        let Some(share) = self.share() else { return Lines(Vec::new()) };
        let rows = grid(&share.review.steps).into_iter();
        let mark = |&step: &Step| choices::mark_at(step, step.chosen);
        let marks = rows.flat_map(|row| row.iter().map(mark).chain([" ".into()]));
        let [heading, grades] = lang.share_frame(share).map(|it| Line::styled(it, theme::ACCENT));
        let hint = match self.is_copied {
            true => Line::styled(lang.sent_to_the_clipboard(), theme::GOOD),
            false => Line::styled(lang.how_to_share(), theme::FAINT),
        };
        let lines = [heading, marks.take(width.into()).collect(), grades, hint];
        Lines(lines.map(Line::centered).into())
    }
}
