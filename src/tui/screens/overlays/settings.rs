//! The settings. A change applies at once and is saved.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::rules::{Class, Side};
use crate::store::Setting;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::picker::{self, Command, Picker};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::Title;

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
        let mut body = page::padded_body(page);
        let pickers = pickers(context);
        let spacing = page::gap(page);
        let height: u16 = pickers.iter().map(|picker| picker.height() + spacing).sum();
        body = page::middle(body, height + 1);
        if page::is_large(page) {
            let [left, right] = body
                .layout(&Layout::horizontal([page::COLUMN.into(), Constraint::Fill(1)]).spacing(2));
            let picture = Rect { height: height - spacing, ..right };
            frame.render_widget(Panel::new(""), picture);
            let mage = CharacterScene {
                character: Character::Hero(Class::Mage),
                pose: Pose::Victory,
                side: Side::Foe,
            };
            frame.render_widget(mage, panel::inside(picture));
            body = left;
        }

        let mut clicks = Clicks::new();
        for (index, picker) in pickers.iter().enumerate() {
            let area = Rect { height: picker.height(), ..body };
            clicks.push((area, Command::Row(index)));
            clicks.extend(picker.render(area, frame.buffer_mut(), index == self.row));
            body = page::below(body, area.height + spacing);
        }
        if let Ok(path) = context.services.store().settings_path() {
            frame.render_widget(
                Span::styled(format!("  {}", lang.kept_in(&path)), theme::FAINT),
                body,
            );
        }
        clicks
    }
}
