//! The setup of a joust. It has a *picker*, or row of radio buttons, for each of these:
//!
//! - the player's *role*: the hero, the dragon, or both when two people play
//! - the hero's class
//! - the dragon's element
//! - the *rival*, which is the computer at one of several levels
//!
//! In a `JoustSetup`, `seats` holds the role and the rival. `pairing` holds the class and the element.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use strum::VariantArray;

use super::{BUTTON_HEIGHT, draw_start_button};
use crate::odds::Chance;
use crate::rules::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use crate::rules::{BySide, Class, Element, GameKind, SeededGame, Setup};
use crate::store::SeedOrigin;
use crate::text::{HelpTopic, Lang, PreciseChance};
use crate::tui::arena::scene::{MAX_PAIR_HEIGHT, TwoCharactersPicture};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::picker::{self, Picker};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Paragraphs, Title};

const MAX_PICKERS: u16 = 4;
const GAP_ABOVE_DESCRIPTION: u16 = 1;
/// The description is of the selected picker's value.
const DESCRIPTION_HEIGHT: u16 = 1;
/// Each picker takes one row.
const PICKERS_PANEL_HEIGHT: u16 =
    MAX_PICKERS + GAP_ABOVE_DESCRIPTION + DESCRIPTION_HEIGHT + panel::EXTRA_ROWS;

/// A picker's values are whole setups: each is the current setup with one thing changed.
type Command = picker::Command<JoustSetup>;

/// The screen on which a joust is set up.
#[derive(Default)]
pub struct JoustSetupScreen {
    setup: JoustSetup,
    selected_row: usize,
    /// `None` until the solver is ready, or if the settings hide the chance.
    heros_chance: Option<Chance>,
}

impl Screen for JoustSetupScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut keys = picker::keys(&self.pickers(lang), self.selected_row, lang);
        keys.push(Binding::confirm(lang.start_key_label(), Command::Confirm));
        keys
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let gap = page::gap_height(page_area);
        let picture_height = MAX_PAIR_HEIGHT;
        let body_height = picture_height + PICKERS_PANEL_HEIGHT + BUTTON_HEIGHT + 2 * gap;
        let body = page::center_vertically(page::body(page_area), body_height);
        let rows = Layout::vertical([Fill(1), Length(PICKERS_PANEL_HEIGHT), Length(BUTTON_HEIGHT)]);
        let [picture_area, pickers_area, button_area] = body.layout(&rows.spacing(gap));

        self.draw_title(frame, page_area, lang);
        self.draw_fighters(frame, picture_area);
        let mut clicks =
            draw_start_button(frame, button_area, lang.fight_button(), Command::Confirm, lang);
        clicks.extend(self.draw_pickers(frame, page::text_column(pickers_area), lang));
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectPicker(row) => self.selected_row = row,
            Command::Pick(setup) => {
                self.setup = setup;
                // A joust between two people has one picker fewer, so the selected row may be gone.
                let last_row = self.pickers(context.lang()).len() - 1;
                self.selected_row = self.selected_row.min(last_row);
            }
            Command::Confirm => {
                let seed = (context.generate_seed)();
                let seeded_game = SeededGame::new(Setup::Joust(self.setup), seed);
                return Some(Transition::start_new_game(seeded_game, SeedOrigin::Random, context));
            }
        }
        None
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        // A joust's odds don't depend on the seed, so any seed will do.
        let sample_game = SeededGame::new(Setup::Joust(self.setup), 0);
        // Request the solver even if the chance is hidden: the rival will need a solver to play.
        let solver = context.request_solver(&sample_game);
        let is_chance_shown = context.settings.win_chance;
        self.heros_chance = match solver {
            Some(solver) if is_chance_shown => Some(solver.starting_chance()),
            _ => None,
        };
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Game(GameKind::Joust))
    }
}

impl JoustSetupScreen {
    fn pickers(&self, lang: Lang) -> Vec<Picker<JoustSetup>> {
        let mut pickers =
            vec![self.role_picker(lang), self.class_picker(lang), self.dragon_picker(lang)];
        // Two people who play each other have no rival.
        if let Some(rival) = self.setup.seats.rival() {
            pickers.push(self.rival_picker(rival, lang));
        }
        pickers
    }

    fn role_picker(&self, lang: Lang) -> Picker<JoustSetup> {
        let current = self.setup;
        let rival = current.seats.rival().unwrap_or_default();
        let mut values = Vec::new();
        for &role in Role::VARIANTS {
            let seats = Seats::new(role, rival);
            values.push((lang.say(role), JoustSetup { seats, ..current }));
        }
        let description = lang.describe_role(Role::from(current.seats));
        Picker { label: lang.you_play_label(), values, current, description }
    }

    fn class_picker(&self, lang: Lang) -> Picker<JoustSetup> {
        let current = self.setup;
        let mut values = Vec::new();
        for &class in Class::VARIANTS {
            let pairing = Pairing { class, ..current.pairing };
            values.push((lang.say(class), JoustSetup { pairing, ..current }));
        }
        let description = lang.class_effect(Setup::Joust(current));
        Picker { label: lang.say(Role::Hero), values, current, description }
    }

    fn dragon_picker(&self, lang: Lang) -> Picker<JoustSetup> {
        let current = self.setup;
        let mut values = Vec::new();
        for &element in Element::VARIANTS {
            let pairing = Pairing { dragon: element, ..current.pairing };
            values.push((lang.say(element), JoustSetup { pairing, ..current }));
        }
        let description = lang.describe_joust_dragon(current.pairing);
        Picker { label: lang.dragon_label(), values, current, description }
    }

    fn rival_picker(&self, current_rival: Rival, lang: Lang) -> Picker<JoustSetup> {
        let current = self.setup;
        let role = Role::from(current.seats);
        let mut values = Vec::new();
        for &rival in Rival::VARIANTS {
            let seats = Seats::new(role, rival);
            values.push((lang.say(rival), JoustSetup { seats, ..current }));
        }
        let description = lang.describe_rival(current_rival);
        Picker { label: lang.rival_label(), values, current, description }
    }

    fn draw_title(&self, frame: &mut Frame, page_area: Rect, lang: Lang) {
        let chance_text = match self.heros_chance {
            Some(chance) => {
                lang.class_chance_with_best_play(self.setup.pairing.class, PreciseChance(chance))
            }
            None => String::new(),
        };
        frame.render_widget(Title::new(lang.say(GameKind::Joust), chance_text), page_area);
    }

    fn draw_fighters(&self, frame: &mut Frame, area: Rect) {
        let Pairing { class, dragon: dragon_element } = self.setup.pairing;
        let characters = BySide {
            hero: (Character::Hero(class), Pose::Healthy),
            foe: (Character::Dragon(Some(dragon_element)), Pose::Healthy),
        };
        frame.render_widget(TwoCharactersPicture { characters, omen: None }, area);
    }

    fn draw_pickers(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let rows = Layout::vertical([MAX_PICKERS, GAP_ABOVE_DESCRIPTION, DESCRIPTION_HEIGHT]);
        let [pickers_area, _, description_area] = panel::inside(area).layout(&rows);
        frame.render_widget(Panel::new(""), area);

        let pickers = self.pickers(lang);
        let mut clicks = Clicks::new();
        for (row, (picker, row_area)) in pickers.iter().zip(pickers_area.rows()).enumerate() {
            clicks.push((row_area, Command::SelectPicker(row)));
            let is_selected = row == self.selected_row;
            clicks.extend(picker.render_row(row_area, frame.buffer_mut(), is_selected));
        }
        let description = Paragraphs::new(&pickers[self.selected_row].description, theme::FAINT);
        frame.render_widget(description.centered(), description_area);
        clicks
    }
}
