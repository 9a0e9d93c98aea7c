//! Help: the keys of the screen underneath, and what it is about.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Go, Screen};
use crate::text::{Lang, Topic, wrap};
use crate::tui::area::below;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::theme;
use crate::tui::widgets::page;

const KEY_COLUMNS: usize = 3;

pub struct Help {
    topic: Topic,
    keys: Vec<Binding>,
    scroll: usize,
}

impl Help {
    pub fn new(topic: Topic, keys: Vec<Binding>) -> Self {
        Self { topic, keys, scroll: 0 }
    }

    fn lines(&self, width: u16, lang: Lang) -> Vec<Line<'static>> {
        let (_, text) = lang.topic(self.topic);
        let mut lines: Vec<_> = wrap(&(text + "\n"), width).into_iter().map(Line::from).collect();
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
        if matches!(self.topic, Topic::Game(kind) if kind.has_choices()) {
            let odds = format!("\n{}", lang.odds_explained());
            lines.extend(wrap(&odds, width).into_iter().map(Line::from));
        }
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
        vec![Binding::scrolling(lang.to_scroll(), body(context.page).height), close.help_only()]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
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
        let name = format!("{} · {}", lang.help(), lang.topic(self.topic).0);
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

    fn help(&self) -> Option<Topic> {
        None
    }
}
