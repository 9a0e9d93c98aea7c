//! The settings. A change applies at once and is saved.

use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::store::Setting;
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Screen, View, theme};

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

impl View for SettingsScreen {
    type Command = Command<Setting>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<Setting>>> {
        let (lang, pickers) = (context.lang(), pickers(context));
        let mut keys = picker::keys(&pickers, self.row, lang);
        keys.push(Binding::confirm(lang.to_change(), Command::Confirm).help_only());
        keys
    }

    fn handle(&mut self, command: Command<Setting>, context: &mut Context) -> Option<Go> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(setting) => context.change(setting),
            Command::Confirm => return self.handle(pickers(context)[self.row].steps()[1], context),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command<Setting>> {
        let lang = context.lang();
        let body = page::title(canvas, page, &lang.settings(), "");
        let body = page::column(page::middle(body, 22));
        let [_, body, rest] = body.layout(&Layout::vertical([1, 4 * picker::HEIGHT, 1]));
        if let Ok(path) = context.library.store().settings_path() {
            canvas.render(rest, Span::styled(lang.kept_in(&path), theme::FAINT));
        }
        picker::draw(canvas, body, &pickers(context), self.row)
    }
}

impl Screen for SettingsScreen {}
