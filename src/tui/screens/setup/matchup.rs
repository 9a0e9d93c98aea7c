//! The setup of Knight vs Dragon and of Tactics: the difficulty, and the classes side by side.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::text::Span;
use strum::VariantArray;

use super::{BUTTON_HEIGHT, draw_start_button};
use crate::odds::Chance;
use crate::rules::{Difficulty, GameKind, Matchup, SeededGame, Setup};
use crate::store::SeedOrigin;
use crate::text::{HelpTopic, Lang, PreciseChance};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::{self, Picker};
use crate::tui::widgets::sprite::{self, Character, Facing, Pose, Sprite};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

/// A picker is a row of radio buttons.
const DIFFICULTY_PICKER_INDEX: usize = 0;
const CLASS_PICKER_INDEX: usize = 1;

const DIFFICULTY_AREA_HEIGHT: u16 = 5;
const HERO_PICTURE_WIDTH: u16 = 26;
/// The size of a hero's picture with a caption and a border.
const CARD_WIDTH: u16 = HERO_PICTURE_WIDTH + 2;
const CARD_HEIGHT: u16 = sprite::HEIGHT + 3;

/// Each radio button holds a whole `Setup`: the current setup with another difficulty or class.
type Command = picker::Command<Setup>;

/// The screen on which a difficulty and a class are chosen.
pub struct MatchupSetupScreen {
    setup: Setup,
    focused_picker_index: usize,
    /// The chance to win with each setup that has been solved so far.
    chances: HashMap<Setup, Chance>,
}

impl Screen for MatchupSetupScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let pickers = [self.difficulty_picker(lang), self.class_picker(lang)];
        let mut keys = picker::keys(&pickers, self.focused_picker_index, lang);
        keys.push(Binding::confirm(lang.start_key_label(), Command::Confirm));
        keys
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let rows =
            Layout::vertical([Length(DIFFICULTY_AREA_HEIGHT), Fill(1), Length(BUTTON_HEIGHT)]);
        let [difficulty_area, classes_area, button_area] = if page::is_tall(page_area) {
            page::padded_body(page_area).layout(&rows.spacing(1))
        } else {
            page::body(page_area).layout(&rows)
        };

        frame.render_widget(Title::new(lang.say(self.setup.kind()), ""), page_area);
        let mut clicks = self.draw_difficulty(frame, difficulty_area, lang);
        clicks.extend(self.draw_classes(frame, classes_area, lang));
        clicks.extend(draw_start_button(
            frame,
            button_area,
            lang.fight_button(),
            Command::Confirm,
            lang,
        ));
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectPicker(index) => self.focused_picker_index = index,
            Command::Pick(setup) => self.setup = setup,
            Command::Confirm => {
                let seeded_game = SeededGame::new(self.setup, (context.generate_seed)());
                return Some(Transition::start_new_game(seeded_game, SeedOrigin::Random, context));
            }
        }
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let should_show_chances = context.settings.win_chance;
        if should_show_chances {
            self.store_solved_chances(context);
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Game(self.setup.kind()))
    }
}

impl MatchupSetupScreen {
    pub fn new(kind: GameKind) -> Self {
        Self {
            setup: Setup::new(kind, Matchup::default()),
            focused_picker_index: DIFFICULTY_PICKER_INDEX,
            chances: HashMap::new(),
        }
    }

    /// Stops at the first class whose odds aren't ready, and has them solved in the background.
    fn store_solved_chances(&mut self, context: &mut Context) {
        for (_, setup) in self.setup.with_each_class() {
            if self.chances.contains_key(&setup) {
                continue;
            }
            // The starting chance doesn't depend on the dice, so any seed will do.
            let Some(solver) = context.request_solver(&SeededGame::new(setup, 0)) else { return };
            self.chances.insert(setup, solver.starting_chance());
        }
    }

    fn class_picker_has_focus(&self) -> bool {
        self.focused_picker_index == CLASS_PICKER_INDEX
    }

    fn difficulty_picker(&self, lang: Lang) -> Picker<Setup> {
        let current = self.setup;
        let mut values = Vec::new();
        for &difficulty in Difficulty::VARIANTS {
            if let Some(setup) = current.with_difficulty(difficulty) {
                values.push((lang.say(difficulty), setup));
            }
        }
        Picker {
            label: lang.difficulty_label(),
            values,
            current,
            description: lang.difficulty_effect(current),
        }
    }

    /// This picker only provides the keys. [`Self::draw_classes`] draws the classes.
    fn class_picker(&self, lang: Lang) -> Picker<Setup> {
        let current = self.setup;
        let values =
            current.with_each_class().map(|(class, setup)| (lang.say(class), setup)).collect();
        Picker {
            label: lang.class_label(),
            values,
            current,
            description: lang.class_effect(current),
        }
    }

    fn draw_difficulty(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let picker = self.difficulty_picker(lang);
        let picker_area = Rect { height: picker.height(), ..area };
        let has_focus = self.focused_picker_index == DIFFICULTY_PICKER_INDEX;
        let mut clicks = vec![(picker_area, Command::SelectPicker(DIFFICULTY_PICKER_INDEX))];
        clicks.extend(picker.render(picker_area, frame.buffer_mut(), has_focus));
        clicks
    }

    fn draw_classes(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let rows = Layout::vertical([Length(1), Fill(1), Length(2)]);
        let [heading_area, heroes_area, gap_and_description_area] = area.layout(&rows);

        frame.render_widget(self.classes_heading(lang), heading_area);
        let mut clicks = vec![(heading_area, Command::SelectPicker(CLASS_PICKER_INDEX))];
        clicks.extend(self.draw_heroes(frame, heroes_area, lang));
        let description = Paragraphs::new(lang.class_effect(self.setup), theme::REGULAR).centered();
        frame.render_widget(description, page::without_top_rows(gap_and_description_area, 1));
        clicks
    }

    /// Once the classes show their chances, the heading says what those numbers are.
    fn classes_heading(&self, lang: Lang) -> Title<'static> {
        let text = if self.chances.is_empty() {
            lang.class_label()
        } else if self.setup.kind().has_choices() {
            lang.class_odds_with_best_play_heading()
        } else {
            lang.class_odds_heading()
        };
        let text_with_marker = page::list_row(&text, self.class_picker_has_focus());
        Title::new(text_with_marker, "")
    }

    /// Draws a column for each class. A narrow page has room only for the chosen hero's picture.
    fn draw_heroes(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let setups: Vec<Setup> = self.setup.with_each_class().map(|(_, setup)| setup).collect();
        let all_pictures_fit = area.width >= setups.len() as u16 * HERO_PICTURE_WIDTH;
        let widths = setups.iter().map(|&setup| {
            if all_pictures_fit {
                Fill(1)
            } else {
                Length(self.caption(setup, lang).width() as u16)
            }
        });
        let columns = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(area);

        let mut clicks = Clicks::new();
        for (&setup, &column) in setups.iter().zip(columns.iter()) {
            let is_chosen = setup == self.setup;
            let mut content_area = column;
            let has_room_for_border = column.width >= CARD_WIDTH && column.height >= CARD_HEIGHT;
            if has_room_for_border {
                let has_focus = is_chosen && self.class_picker_has_focus();
                frame.render_widget(Panel::new("").selected_if(has_focus), column);
                content_area = column.inner(Margin::new(1, 1));
            }
            let [picture_area, caption_area] =
                content_area.layout(&Layout::vertical([Fill(1), Length(1)]));

            let character = hero_character(setup);
            if all_pictures_fit {
                let mut sprite = Sprite::new(character, Pose::Healthy, Facing::Right);
                if !is_chosen {
                    sprite.tint = Some(theme::FAINT);
                }
                frame.render_widget(sprite, page::center_vertically(picture_area, sprite::HEIGHT));
            } else if is_chosen {
                let scene =
                    CharacterScene { character, pose: Pose::Healthy, facing: Facing::Right };
                let full_width_area = Rect { height: picture_area.height, ..area };
                frame.render_widget(scene, full_width_area);
            }
            frame.render_widget(Label::new(self.caption(setup, lang)).centered(), caption_area);
            clicks.push((column, Command::Pick(setup)));
        }
        clicks
    }

    /// The class's name, followed by its chance to win once that has been solved.
    fn caption(&self, setup: Setup, lang: Lang) -> Span<'static> {
        let mut text = match setup.class() {
            Some(class) => lang.say(class),
            None => lang.no_class_label(),
        };
        if let Some(&chance) = self.chances.get(&setup) {
            text += &format!(" · {}", lang.say(PreciseChance(chance)));
        }
        if setup == self.setup {
            let (_marker, row_style) = page::list_marker(self.class_picker_has_focus());
            Span::styled(format!("● {text}"), row_style.bold())
        } else {
            Span::styled(format!("○ {text}"), theme::REGULAR)
        }
    }
}

fn hero_character(setup: Setup) -> Character {
    match setup.class() {
        Some(class) => Character::Hero(class),
        None => Character::Squire,
    }
}
