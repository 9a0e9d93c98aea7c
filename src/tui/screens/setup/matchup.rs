//! The setup of a game with a hero: the difficulty, and the classes side by side.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use strum::VariantArray;

use super::{Command, draw_start, keys};
use crate::odds::Chance;
use crate::rules::{Difficulty, Duel, Kind, Matchup, Setup, Side};
use crate::store::Origin;
use crate::text::{Lang, Precise, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Picker, Pickers};
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Prose, Title};

const CLASS_ROW: usize = 1;
/// The columns that a hero's picture takes.
const HERO_WIDTH: u16 = 26;

pub struct MatchupSetup {
    setup: Setup,
    row: usize,
    chances: HashMap<Setup, Chance>,
}

impl MatchupSetup {
    pub fn new(kind: Kind) -> Self {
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
        let [label, heroes, under] = area.layout(&Layout::vertical([1, sprite::HEIGHT + 1, 2]));
        let (marker, style) = page::list_marker(self.row == CLASS_ROW);
        let heading = if self.chances.is_empty() {
            lang.class()
        } else if self.setup.kind().has_choices() {
            lang.class_with_best_play()
        } else {
            lang.class_by_the_dice()
        };
        let label = page::column(label);
        frame.render_widget(Label::styled(format!("{marker} {heading}"), style.bold()), label);
        let mut clicks = vec![(label, Command::Row(CLASS_ROW))];

        // On a narrow page, the hero without a class goes under the others, with no picture.
        let abreast = picker.values.len().min((heroes.width / HERO_WIDTH).into());
        let heroes = page::centre(heroes, abreast as u16 * HERO_WIDTH);
        let columns = Layout::horizontal(vec![Constraint::Fill(1); abreast]).split(heroes);
        let mut about = under;
        for (index, &(_, setup)) in picker.values.iter().enumerate() {
            let name = self.name_and_chance(setup, style, lang);
            let Some(&column) = columns.get(index) else {
                frame.render_widget(name, under);
                clicks.push((page::row(under, 0), Command::Pick(setup)));
                about = page::below(under, 1);
                continue;
            };
            let character = setup.class().map_or(Character::Squire, Character::Hero);
            let mut sprite = Sprite::new(character, Pose::Healthy, Side::Hero);
            if setup != self.setup {
                sprite.tint = Some(theme::FAINT);
            }
            frame.render_widget(sprite, Rect { height: sprite::HEIGHT, ..column });
            frame.render_widget(name, page::row(column, sprite::HEIGHT));
            clicks.push((column, Command::Pick(setup)));
        }
        frame.render_widget(Prose::new(&picker.about, theme::FAINT).centered(), about);
        clicks
    }

    fn name_and_chance(&self, setup: Setup, chosen_style: Style, lang: Lang) -> Label<'static> {
        let mut words =
            setup.class().map_or_else(|| lang.without_a_class(), |class| lang.say(class));
        if let Some(&chance) = self.chances.get(&setup) {
            words += &format!(" · {}", lang.say(Precise(chance)));
        }
        if setup == self.setup {
            return Label::styled(format!("● {words}"), chosen_style.bold()).centered();
        }
        Label::styled(format!("○ {words}"), theme::PLAIN).centered()
    }
}

impl Screen for MatchupSetup {
    type Command = Command<Setup>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<Setup>>> {
        keys(&self.pickers(context.lang()), self.row, context.lang())
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command<Setup>> {
        let (lang, [difficulty, class]) = (context.lang(), self.pickers(context.lang()));
        frame.render_widget(Title::new(lang.say(self.setup.kind()), ""), page);
        let body = page::middle(page::body(page), 22);
        // A second line about the difficulty takes the blank row above it, not the one below.
        let above = u16::from(!difficulty.about.contains('\n'));
        let [_, top, classes, start] =
            body.layout(&Layout::vertical([above, picker::HEIGHT - above, sprite::HEIGHT + 4, 3]));
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Pickers { pickers: &[difficulty], selected: self.row },
            page::column(top),
            &mut clicks,
        );
        clicks.extend(self.draw_classes(frame, classes, &class, lang));
        [clicks, draw_start(frame, start, lang)].concat()
    }

    fn handle(&mut self, command: Command<Setup>, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(setup) => self.setup = setup,
            Command::Confirm => {
                let duel = Duel::new(self.setup, (context.seeds)());
                return Some(Transition::start(duel, Origin::Fresh, context));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        for (_, setup) in self.setup.with_each_class() {
            if context.settings.win_chance && !self.chances.contains_key(&setup) {
                // The chance is the one before any die falls, so any seed will do.
                self.chances.insert(setup, context.solver(&Duel::new(setup, 0))?.start());
            }
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.setup.kind()))
    }
}
