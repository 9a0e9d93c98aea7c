//! The settings screen. A change applies at once and is saved.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::rules::Class;
use crate::store::Setting;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::picker::{self, Command, Picker};
use crate::tui::widgets::sprite::{Character, Facing, Pose};
use crate::tui::widgets::text::Title;

/// The height of the note, under the pickers, that gives the path of the settings file.
const PATH_NOTE_HEIGHT: u16 = 1;

/// Shows a picker for each setting. A picker lists the values that its setting can take.
#[derive(Default)]
pub struct SettingsScreen {
    selected_picker: usize,
}

impl Screen for SettingsScreen {
    type Command = Command<Setting>;

    fn bindings(&self, context: &Context) -> Vec<Binding<Self::Command>> {
        let lang = context.lang();
        let mut bindings = picker::keys(&all_pickers(context), self.selected_picker, lang);
        let enter_key = Binding::confirm(lang.change_key_label(), Command::Confirm);
        bindings.push(enter_key.hidden_from_footer());
        bindings
    }

    fn handle(&mut self, command: Self::Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectPicker(index) => self.selected_picker = index,
            Command::Pick(setting) => context.change_setting(setting),
            Command::Confirm => {
                // There is nothing to confirm here, so Enter picks the setting's next value.
                let picker = &all_pickers(context)[self.selected_picker];
                let [_, next_value_command] = picker.previous_and_next_commands();
                return self.handle(next_value_command, context);
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Self::Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.settings_label(), ""), page_area);

        let pickers = all_pickers(context);
        let gap = page::gap_height(page_area);
        let pickers_height: u16 = pickers.iter().map(|picker| picker.height() + gap).sum();
        let content_height = pickers_height + PATH_NOTE_HEIGHT;
        let mut remaining_area =
            page::center_vertically(page::padded_body(page_area), content_height);
        if page::is_large(page_area) {
            let columns = Layout::horizontal([
                Constraint::Length(page::TEXT_COLUMN_WIDTH),
                Constraint::Fill(1),
            ]);
            let [pickers_column, picture_column] = remaining_area.layout(&columns.spacing(2));
            let height_without_last_gap = pickers_height - gap;
            draw_picture(frame, Rect { height: height_without_last_gap, ..picture_column });
            remaining_area = pickers_column;
        }

        let mut clicks = Clicks::new();
        for (index, picker) in pickers.iter().enumerate() {
            let picker_area = Rect { height: picker.height(), ..remaining_area };
            let is_selected = index == self.selected_picker;
            clicks.push((picker_area, Command::SelectPicker(index)));
            let clicks_on_values = picker.render(picker_area, frame.buffer_mut(), is_selected);
            clicks.extend(clicks_on_values);
            remaining_area = page::without_top_rows(remaining_area, picker_area.height + gap);
        }
        if let Ok(path) = context.services.store().settings_path() {
            let path_note = format!("  {}", lang.settings_kept_in(&path));
            frame.render_widget(Span::styled(path_note, theme::FAINT), remaining_area);
        }
        clicks
    }
}

fn all_pickers(context: &Context) -> [Picker<Setting>; 4] {
    context.settings.all().map(|current| picker_for(current, context.lang()))
}

/// A [`Setting`] includes its value, so each choice in the picker is a whole `Setting` too.
fn picker_for(current: Setting, lang: Lang) -> Picker<Setting> {
    let (label, description) = lang.setting_name_and_description(current);
    let values = current.choices().into_iter().map(|choice| (lang.say(choice), choice)).collect();
    Picker { label, values, current, description }
}

fn draw_picture(frame: &mut Frame, area: Rect) {
    let mage = CharacterScene {
        character: Character::Hero(Class::Mage),
        pose: Pose::Victory,
        // A character on the foe's side faces left, toward the pickers.
        facing: Facing::Left,
    };
    frame.render_widget(Panel::new(""), area);
    frame.render_widget(mage, panel::inside(area));
}
