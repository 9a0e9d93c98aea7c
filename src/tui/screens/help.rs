//! Help: the keys of the screen underneath, and the rules of its game.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Go, Screen};
use crate::rules::Kind;
use crate::text::{Lang, wrap};
use crate::tui::canvas::{Canvas, below};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::theme;
use crate::tui::widgets::page;

const KEY_COLUMNS: usize = 3;

pub struct Help {
    game: Option<Kind>,
    keys: Vec<Binding>,
    scroll: usize,
}

impl Help {
    pub fn new(game: Option<Kind>, keys: Vec<Binding>) -> Self {
        Self { game, keys, scroll: 0 }
    }

    fn lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let paragraph = |text: String| wrap(&(text + "\n"), width).into_iter().map(Line::from);
        let mut lines: Vec<_> =
            self.game.into_iter().flat_map(|kind| paragraph(lang.rulebook(kind))).collect();
        lines.push(Line::styled(lang.keys(), theme::ACCENT));
        for row in self.keys.chunks(KEY_COLUMNS) {
            let entries = row.iter().flat_map(|binding| {
                let keys = binding.key_names(lang);
                let rest =
                    (usize::from(width) / KEY_COLUMNS).saturating_sub(keys.chars().count() + 1);
                [Span::styled(keys, theme::STRONG), Span::raw(format!(" {:rest$}", binding.label))]
            });
            lines.push(entries.collect());
        }
        lines.push(Line::default());
        lines.extend(paragraph(lang.odds_explained()));
        lines.pop();
        lines
    }

    fn most_scroll(&self, page: Rect, lang: Lang) -> usize {
        self.lines(body(page).width, lang).len().saturating_sub(body(page).height.into())
    }
}

fn body(page: Rect) -> Rect {
    page::column(below(page, 2))
}

impl Screen for Help {
    fn keys(&self, context: &Context) -> Vec<Binding> {
        let lang = context.lang();
        let close = Binding::confirm(lang.to_go_back(), Command::Back)
            .or(crossterm::event::KeyCode::Char('?'), Command::Back);
        let scrolls = self.most_scroll(context.page, lang) > 0;
        let scrolling =
            scrolls.then(|| Binding::scrolling(lang.to_scroll(), body(context.page).height));
        scrolling.into_iter().chain([close.help_only()]).collect()
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        if let Command::Scroll(by) = command {
            self.scroll = self
                .scroll
                .saturating_add_signed(by)
                .min(self.most_scroll(context.page, context.lang()));
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let (lang, body, most) =
            (context.lang(), body(page), self.most_scroll(page, context.lang()));
        let name =
            self.game.map_or(lang.help(), |kind| format!("{} · {}", lang.help(), lang.say(kind)));
        page::title(
            canvas,
            page,
            &name,
            if self.scroll < most { lang.more_below() } else { String::new() },
        );
        for (row, line) in (0..body.height)
            .zip(self.lines(body.width, lang).into_iter().skip(self.scroll.min(most)))
        {
            canvas.line(body, row, line);
        }
    }

    fn has_help(&self) -> bool {
        false
    }
}
