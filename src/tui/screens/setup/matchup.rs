//! The setup of a game with a hero: the difficulty, and the three classes side by side.

use std::collections::HashMap;
use std::time::Duration;

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::{Command, draw_start, keys};
use crate::odds::Chance;
use crate::rules::{Class, Difficulty, Duel, Kind, Matchup, Setup, Side};
use crate::text::{Lang, Precise, Topic};
use crate::tui::screens::fresh_game;
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Picker};
use crate::tui::widgets::sprite::{self, Figure, Pose, Sprite};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Screen, View, theme};

const CLASS_ROW: usize = 1;

pub struct MatchupSetup {
    kind: Kind,
    matchup: Matchup,
    row: usize,
    chances: HashMap<Matchup, Chance>,
}

impl MatchupSetup {
    pub fn new(kind: Kind) -> Self {
        Self { kind, matchup: Matchup::default(), row: 0, chances: HashMap::new() }
    }

    fn pickers(&self, lang: Lang) -> [Picker<Matchup>; 2] {
        let (kind, current) = (self.kind, self.matchup);
        let difficulties = Difficulty::VARIANTS
            .iter()
            .map(|&difficulty| (lang.say(difficulty), Matchup { difficulty, ..current }));
        let classes =
            Class::VARIANTS.iter().map(|&class| (lang.say(class), Matchup { class, ..current }));
        [
            Picker {
                label: lang.difficulty(),
                values: difficulties.collect(),
                current,
                about: lang.difficulty_effect(kind, current),
            },
            Picker {
                label: lang.class(),
                values: classes.collect(),
                current,
                about: lang.class_effect(kind, current),
            },
        ]
    }

    /// The picker of the class, with each value under its picture and beside its chance.
    fn draw_classes(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        picker: &Picker<Matchup>,
        lang: Lang,
    ) -> Clicks<Command<Matchup>> {
        let [label, heroes, about] = area.layout(&Layout::vertical([1, sprite::HEIGHT + 1, 2]));
        let (marker, style) = page::list_marker(self.row == CLASS_ROW);
        canvas.line(label, 0, Span::styled(format!("{marker} {}", picker.label), style.bold()));
        if !self.chances.is_empty() {
            let caption =
                if self.kind.has_choices() { lang.with_best_play() } else { lang.by_the_dice() };
            canvas.line(label, 0, Line::styled(caption, theme::FAINT).right_aligned());
        }
        let mut clicks = vec![(label, Command::Row(CLASS_ROW))];
        let columns: [Rect; 3] = heroes.layout(&Layout::horizontal([Constraint::Fill(1); 3]));
        for ((name, matchup), column) in picker.values.iter().zip(columns) {
            let is_chosen = *matchup == self.matchup;
            let picture = Rect { height: sprite::HEIGHT, ..column };
            let mut sprite = Sprite::new(Figure::Hero(matchup.class), Pose::Healthy, Side::Hero);
            sprite.tint = (!is_chosen).then_some(theme::FAINT);
            sprite.draw(canvas, picture, picture);
            let chance =
                self.chances.get(matchup).map(|&it| format!(" · {}", lang.say(Precise(it))));
            let (mark, style) =
                if is_chosen { ('●', style.bold()) } else { ('○', theme::PLAIN) };
            let name = format!("{mark} {name}{}", chance.unwrap_or_default());
            canvas.line(column, sprite::HEIGHT, Line::styled(name, style).centered());
            clicks.push((column, Command::Pick(*matchup)));
        }
        canvas.text(about, &picker.about, theme::FAINT, Alignment::Center);
        clicks
    }
}

impl View for MatchupSetup {
    type Command = Command<Matchup>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<Matchup>>> {
        keys(&self.pickers(context.lang()), self.row, context.lang())
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command<Matchup>> {
        let (lang, [difficulty, class]) = (context.lang(), self.pickers(context.lang()));
        let body =
            page::column(page::middle(page::title(canvas, page, &lang.say(self.kind), ""), 22));
        let [_, top, classes, start] =
            body.layout(&Layout::vertical([1, picker::HEIGHT - 1, sprite::HEIGHT + 4, 3]));
        let mut clicks = picker::draw(canvas, top, &[difficulty], self.row);
        clicks.extend(self.draw_classes(canvas, classes, &class, lang));
        [clicks, draw_start(canvas, start, lang)].concat()
    }

    fn handle(&mut self, command: Command<Matchup>, context: &mut Context) -> Option<Go> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(matchup) => self.matchup = matchup,
            Command::Confirm => {
                return Some(fresh_game(Setup::new(self.kind, self.matchup, false), context));
            }
        }
        None
    }
}

impl Screen for MatchupSetup {
    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Go> {
        for &class in Class::VARIANTS {
            let matchup = Matchup { class, ..self.matchup };
            let duel = Duel::new(Setup::new(self.kind, matchup, false), 0);
            // A quest's odds are those of its map, which is drawn only when it starts.
            let is_known = context.settings.win_chance && !self.kind.has_a_map();
            if is_known && !self.chances.contains_key(&matchup) {
                self.chances.insert(matchup, context.solver(&duel)?.start());
            }
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.kind))
    }
}
