//! The setup of a game with a hero: the difficulty, and the classes side by side.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use strum::VariantArray;

use super::{Command, draw_start, keys};
use crate::odds::Chance;
use crate::rules::{Difficulty, GameKind, Matchup, SeededGame, Setup, Side};
use crate::store::SeedOrigin;
use crate::text::{Lang, PreciseChance, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;

use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::text::{Label, Paragraphs, Title};

const CLASS_ROW: usize = 1;
/// The most rows that the difficulty's panel takes.
const DIFFICULTY_ROWS: u16 = 5;
/// The columns that a hero's picture takes.
const HERO_WIDTH: u16 = 26;

pub struct MatchupSetupScreen {
    setup: Setup,
    row: usize,
    chances: HashMap<Setup, Chance>,
}

impl MatchupSetupScreen {
    pub fn new(kind: GameKind) -> Self {
        Self { setup: Setup::new(kind, Matchup::default(), false), row: 0, chances: HashMap::new() }
    }

    fn pickers(&self, lang: Lang) -> [Picker<Setup>; 2] {
        let current = self.setup;
        let difficulties = (Difficulty::VARIANTS.iter())
            .filter_map(|&it| Some((lang.say(it), current.with_difficulty(it)?)));
        let classes = current.with_each_class().map(|(class, setup)| (lang.say(class), setup));
        [
            Picker {
                label: lang.difficulty(),
                values: difficulties.collect(),
                current,
                about: lang.difficulty_effect(current),
            },
            Picker {
                label: lang.class(),
                values: classes.collect(),
                current,
                about: lang.class_effect(current),
            },
        ]
    }

    /// The picker of the class, with each value under its picture and beside its chance.
    fn draw_classes(
        &self,
        frame: &mut Frame,
        area: Rect,
        picker: &Picker<Setup>,
        lang: Lang,
    ) -> Clicks<Command<Setup>> {
        let [label, heroes, under] =
            area.layout(&Layout::vertical([1.into(), Constraint::Fill(1), 2.into()]));
        let (marker, style) = page::list_marker(self.row == CLASS_ROW);
        let heading = if self.chances.is_empty() {
            lang.class()
        } else if self.setup.kind().has_choices() {
            lang.class_with_best_play()
        } else {
            lang.class_by_the_dice()
        };
        frame.render_widget(
            Title::new(Span::styled(format!("{marker} {heading}"), style), ""),
            label,
        );
        let mut clicks = vec![(label, Command::Row(CLASS_ROW))];

        // A narrow page has no room for every hero, so it pictures the chosen one alone.
        let pictures_all = heroes.width >= picker.values.len() as u16 * HERO_WIDTH;
        let mut widths = Vec::new();
        for &(_, setup) in &picker.values {
            widths.push(if pictures_all {
                Constraint::Fill(1)
            } else {
                Constraint::Length(self.name_and_chance(setup, style, lang).width() as u16)
            });
        }
        let columns = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(heroes);
        for (&(_, setup), &column) in picker.values.iter().zip(columns.iter()) {
            let name = self.name_and_chance(setup, style, lang);
            let character = setup.class().map_or(Character::Squire, Character::Hero);
            let is_chosen = setup == self.setup;
            // Each hero has a card, where there is room for its border.
            let mut inside = column;
            if column.width >= HERO_WIDTH + 2 && column.height >= sprite::HEIGHT + 3 {
                frame.render_widget(
                    Panel::new("").selected_if(is_chosen && self.row == CLASS_ROW),
                    column,
                );
                inside = column.inner(Margin::new(1, 1));
            }
            let [picture, caption] =
                inside.layout(&Layout::vertical([Constraint::Fill(1), 1.into()]));
            let mut sprite = Sprite::new(character, Pose::Healthy, Side::Hero);
            if !is_chosen {
                sprite.tint = Some(theme::FAINT);
            }
            if pictures_all {
                frame.render_widget(sprite, page::middle(picture, sprite::HEIGHT));
            } else if is_chosen {
                let scenery = CharacterScene { character, pose: Pose::Healthy, side: Side::Hero };
                frame.render_widget(scenery, Rect { height: picture.height, ..heroes });
            }
            frame.render_widget(Label::new(name).centered(), caption);
            clicks.push((column, Command::Pick(setup)));
        }
        frame.render_widget(
            Paragraphs::new(&picker.about, theme::PLAIN).centered(),
            page::below(under, 1),
        );
        clicks
    }

    fn name_and_chance(&self, setup: Setup, chosen_style: Style, lang: Lang) -> Span<'static> {
        let mut words =
            setup.class().map_or_else(|| lang.without_a_class(), |class| lang.say(class));
        if let Some(&chance) = self.chances.get(&setup) {
            words += &format!(" · {}", lang.say(PreciseChance(chance)));
        }
        if setup == self.setup {
            return Span::styled(format!("● {words}"), chosen_style.bold());
        }
        Span::styled(format!("○ {words}"), theme::PLAIN)
    }
}

impl Screen for MatchupSetupScreen {
    type Command = Command<Setup>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<Setup>>> {
        keys(&self.pickers(context.lang()), self.row, context.lang())
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command<Setup>> {
        let (lang, [difficulty, class]) = (context.lang(), self.pickers(context.lang()));
        frame.render_widget(Title::new(lang.say(self.setup.kind()), ""), page);
        let heights = [DIFFICULTY_ROWS.into(), Constraint::Fill(1), 3.into()];
        let spacing = page::is_tall(page).into();
        let body = if page::is_tall(page) { page::padded_body(page) } else { page::body(page) };
        let [top, classes, start] = body.layout(&Layout::vertical(heights).spacing::<u16>(spacing));
        let top = Rect { height: difficulty.height(), ..top };
        let mut clicks = vec![(top, Command::Row(0))];
        clicks.extend(difficulty.render(top, frame.buffer_mut(), self.row == 0));
        clicks.extend(self.draw_classes(frame, classes, &class, lang));
        [clicks, draw_start(frame, start, lang)].concat()
    }

    fn handle(&mut self, command: Command<Setup>, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(setup) => self.setup = setup,
            Command::Confirm => {
                let seeded_game = SeededGame::new(self.setup, (context.seeds)());
                return Some(Transition::start(seeded_game, SeedOrigin::Fresh, context));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        for (_, setup) in self.setup.with_each_class() {
            if context.settings.win_chance && !self.chances.contains_key(&setup) {
                // The chance is the one before any die falls, so any seed will do.
                self.chances
                    .insert(setup, context.solver(&SeededGame::new(setup, 0))?.starting_chance());
            }
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.setup.kind()))
    }
}
