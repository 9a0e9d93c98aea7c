//! The settings. A change applies at once and is saved.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::store::Setting;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker, Pickers};
use crate::tui::widgets::words::Title;

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
}

fn pickers(context: &Context) -> [Picker<Setting>; 4] {
    let lang = context.lang();
    context.settings.all().map(|setting| {
        let (label, about) = lang.setting(setting);
        let values = setting.choices().into_iter().map(|it| (lang.say(it), it)).collect();
        Picker { label, values, current: setting, about }
    })
}

impl Screen for SettingsScreen {
    type Command = Command<Setting>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<Setting>>> {
        let (lang, pickers) = (context.lang(), pickers(context));
        let mut keys = picker::keys(&pickers, self.row, lang);
        keys.push(Binding::confirm(lang.to_change(), Command::Confirm).help_only());
        keys
    }

    fn handle(&mut self, command: Command<Setting>, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(setting) => context.change(setting),
            Command::Confirm => {
                return self.handle(pickers(context)[self.row].neighbours()[1], context);
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command<Setting>> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.settings(), ""), page);
        let body = page::body(page);
        let body = page::column(page::middle(body, 22));
        let [_, body, rest] = body.layout(&Layout::vertical([1, 4 * picker::HEIGHT, 1]));
        if let Ok(path) = context.library.store().settings_path() {
            frame.render_widget(Span::styled(lang.kept_in(&path), theme::FAINT), rest);
        }
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Pickers { pickers: &pickers(context), selected: self.row },
            body,
            &mut clicks,
        );
        clicks
    }
}
