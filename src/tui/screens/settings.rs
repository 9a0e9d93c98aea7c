//! The settings. A change applies at once and is saved.

use ratatui::layout::{Alignment, Rect};

use super::{Go, Screen};
use crate::tui::area::{below, middle};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Picker};

#[derive(Default)]
pub struct SettingsScreen {
    row: usize,
}

fn pickers(context: &Context) -> [Picker; 4] {
    let lang = context.lang();
    context.settings.all().map(|setting| {
        let (label, about) = lang.setting(setting);
        let values =
            setting.choices().into_iter().map(|it| (lang.say(it), Command::Set(it))).collect();
        Picker { label, values, current: Command::Set(setting), about }
    })
}

impl Screen for SettingsScreen {
    fn keys(&self, context: &Context) -> Vec<Binding> {
        let (lang, pickers) = (context.lang(), pickers(context));
        let [_, next] = picker::steps(&pickers[self.row]);
        let mut keys = picker::keys(&pickers, self.row, lang);
        keys.push(Binding::confirm(lang.to_change(), next).help_only());
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Set(setting) => context.change(setting),
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let lang = context.lang();
        let body = page::title(canvas, page, &lang.settings(), "");
        let body = page::column(middle(below(body, 1), 21));
        let rest = picker::draw(canvas, body, &pickers(context), self.row);
        if let Ok(path) = context.library.store().settings_path() {
            canvas.text(rest, &lang.kept_in(&path), theme::FAINT, Alignment::Left);
        }
    }
}
