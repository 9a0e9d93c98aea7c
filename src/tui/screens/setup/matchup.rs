//! The setup of a game with a hero: the difficulty, and the classes side by side.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::{Command, draw_start, keys};
use crate::odds::Chance;
use crate::rules::{Class, Difficulty, Duel, Kind, Matchup, Setup, Side};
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
/// How many heroes fit side by side. With more classes, only the chosen one shows, facing the dragon.
const HEROES_ABREAST: usize = 3;

pub struct MatchupSetup {
    setup: Setup,
    row: usize,
    chances: HashMap<Setup, Chance>,
}

impl MatchupSetup {
    pub fn new(kind: Kind, class: Class) -> Self {
        Self {
            setup: Setup::new(kind, Matchup { class, ..Matchup::default() }, false),
            row: 0,
            chances: HashMap::new(),
        }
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
        let [label, heroes, about] = area.layout(&Layout::vertical([1, sprite::HEIGHT + 1, 2]));
        let (marker, style) = page::list_marker(self.row == CLASS_ROW);
        frame.render_widget(
            Label::styled(format!("{marker} {}", picker.label), style.bold()),
            label,
        );
        if !self.chances.is_empty() {
            let caption = if self.setup.kind().has_choices() {
                lang.with_best_play()
            } else {
                lang.by_the_dice()
            };
            frame.render_widget(Label::styled(caption, theme::FAINT).right_aligned(), label);
        }
        let mut clicks = vec![(label, Command::Row(CLASS_ROW))];
        let character = |setup: Setup| setup.class().map_or(Character::Squire, Character::Hero);
        let picture = |area: Rect| Rect { height: sprite::HEIGHT, ..area };
        let has_room_for_all = picker.values.len() <= HEROES_ABREAST;
        if !has_room_for_all {
            let [hero, foe] = picture(heroes).layout(&Layout::horizontal([Constraint::Fill(1); 2]));
            frame
                .render_widget(Sprite::new(character(self.setup), Pose::Healthy, Side::Hero), hero);
            frame
                .render_widget(Sprite::new(Character::Dragon(None), Pose::Healthy, Side::Foe), foe);
        }
        let columns =
            Layout::horizontal(picker.values.iter().map(|_| Constraint::Fill(1))).split(heroes);
        for ((name, setup), &column) in picker.values.iter().zip(columns.iter()) {
            let is_chosen = *setup == self.setup;
            if has_room_for_all {
                let mut sprite = Sprite::new(character(*setup), Pose::Healthy, Side::Hero);
                sprite.tint = (!is_chosen).then_some(theme::FAINT);
                frame.render_widget(sprite, picture(column));
            }
            let chance = self.chances.get(setup).map(|&it| format!(" · {}", lang.say(Precise(it))));
            let (mark, style) =
                if is_chosen { ('●', style.bold()) } else { ('○', theme::PLAIN) };
            let name = format!("{mark} {name}{}", chance.unwrap_or_default());
            frame.render_widget(
                Label::styled(name, style).centered(),
                page::row(column, sprite::HEIGHT),
            );
            clicks.push((column, Command::Pick(*setup)));
        }
        frame.render_widget(Prose::new(&picker.about, theme::FAINT).centered(), about);
        clicks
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
        let body = page::column(page::middle(page::body(page), 22));
        // A second line about the difficulty takes the blank row above it, not the one below.
        let above = u16::from(!difficulty.about.contains('\n'));
        let [_, top, classes, start] =
            body.layout(&Layout::vertical([above, picker::HEIGHT - above, sprite::HEIGHT + 4, 3]));
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Pickers { pickers: &[difficulty], selected: self.row },
            top,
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
            let duel = Duel::new(setup, 0);
            // A quest's odds are those of its map, which is drawn only when it starts.
            let is_known = context.settings.win_chance && !self.setup.kind().has_a_map();
            if is_known && !self.chances.contains_key(&setup) {
                self.chances.insert(setup, context.solver(&duel)?.start());
            }
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.setup.kind()))
    }
}
