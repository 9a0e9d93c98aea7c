//! Help: the keys of the screen underneath, and what it is about.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::text::{Lang, Topic, wrap};
use crate::tui::widgets::page::Scroller;
use crate::tui::widgets::words::Title;

use crate::tui::widgets::page;
use crate::tui::{Binding, Clicks, Component, Context, Go, Screen, theme};

const KEY_COLUMNS: usize = 3;

pub struct Help {
    topic: Topic,
    keys: Vec<Binding<()>>,
    scroll: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Scroll(isize),
    Close,
}

impl Help {
    pub fn new(topic: Topic, keys: Vec<Binding<()>>) -> Self {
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
        if self.topic.has_odds() {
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
    page::column(page::below(page, 2))
}

impl Component for Help {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let close = Binding::confirm(lang.to_go_back(), Command::Close)
            .or(crossterm::event::KeyCode::Char('?'), Command::Close);
        vec![
            Binding::scrolling(lang.to_scroll(), body(context.page).height, Command::Scroll),
            close.help_only(),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let Command::Scroll(by) = command else { return Some(Go::Back) };
        let most = self.most_scroll(context.page, context.lang());
        self.scroll = self.scroll.min(most).saturating_add_signed(by).min(most);
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, body, most) =
            (context.lang(), body(page), self.most_scroll(page, context.lang()));
        let name = format!("{} · {}", lang.help(), lang.topic(self.topic).0);
        let more = (self.scroll < most).then(|| lang.more_below());
        frame.render_widget(Title::new(&name, more.unwrap_or_default()), page);
        let (lines, first) = (self.lines(body.width, lang), self.scroll.min(most));
        frame.render_widget(Scroller { first, rows: lines.len() }, body);
        frame.render_widget(Paragraph::new(lines).scroll((first as u16, 0)), body);
        Clicks::new()
    }
}

impl Screen for Help {
    fn help(&self) -> Option<Topic> {
        None
    }
}
