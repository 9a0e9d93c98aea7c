//! The setup of a game: its choices with their effects, the hero's picture, and the odds.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::new_game;
use crate::odds::{Chance, Solver};
use crate::rules::monsters::{CHAMPION_HP, Monster};
use crate::rules::{Class, Difficulty, Duel, Element, Game, Kind, Matchup, Setup, Side};
use crate::store::Origin;
use crate::text::{Lang, Precise, Topic};
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen, View};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Picker};
use crate::tui::widgets::sprite::{self, Figure, Pose, Sprite};

pub struct SetupScreen {
    /// Already rolled, so that the champion shown is the one that fights.
    duel: Duel,
    row: usize,
    solver: Option<Arc<Solver>>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Change(picker::Command<Setup>),
    Start,
}

impl SetupScreen {
    pub fn new(kind: Kind, context: &Context) -> Self {
        Self {
            duel: Duel::new(Setup::new(kind, Matchup::default(), false), (context.seeds)()),
            row: 0,
            solver: None,
        }
    }

    fn pickers(&self, lang: Lang) -> Vec<Picker<Setup>> {
        let (setup, kind) = (self.duel.setup(), self.duel.setup().kind());
        let picker = |label, values, about| Picker { label, values, current: setup, about };
        let Some(matchup) = setup.matchup() else {
            let setups = [false, true].map(|draft| Setup::Monsters { draft });
            let about = if setup == setups[0] { lang.about_random() } else { lang.about_draft() };
            return vec![picker(
                lang.champion(),
                setups.map(|it| (lang.choices(it), it)).into(),
                about,
            )];
        };
        let choose = |matchup| Setup::new(kind, matchup, false);
        let difficulties = Difficulty::VARIANTS
            .iter()
            .map(|&difficulty| (lang.say(difficulty), choose(Matchup { difficulty, ..matchup })));
        let classes = Class::VARIANTS
            .iter()
            .map(|&class| (lang.say(class), choose(Matchup { class, ..matchup })));
        vec![
            picker(
                lang.difficulty(),
                difficulties.collect(),
                lang.difficulty_effect(kind, matchup),
            ),
            picker(lang.class(), classes.collect(), lang.class_effect(kind, matchup)),
        ]
    }

    fn champion(&self) -> Option<Monster> {
        match self.duel.game() {
            Game::Draft(draft) => Some(draft.candidates[0]),
            Game::Monsters(game) => Some(game.fighters.hero),
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) => None,
        }
    }

    /// A quest's odds are those of its map, which is drawn only when it starts.
    fn has_odds(&self, context: &Context) -> bool {
        context.settings.win_chance && self.duel.game().quest().is_none()
    }

    /// From what this screen shows: the champion, but neither its opponent nor any dice.
    fn chance(&self) -> Option<Chance> {
        Some(match (self.solver.as_deref()?, self.champion()) {
            (Solver::Monsters { odds, draft: false }, Some(it)) => {
                odds.champion(it.strength, it.intelligence).win()
            }
            (Solver::Monsters { odds, draft: true }, Some(it)) => {
                odds.draft_with(it.strength, it.intelligence).win()
            }
            (solver, _) => solver.start(),
        })
    }
}

fn start_button(lang: Lang) -> Button<Command> {
    Button::new(KeyCode::Enter, lang.fight(), Command::Start)
}

fn draw_wheel(canvas: &mut Canvas, area: Rect, lang: Lang) {
    let mut wheel = vec![Span::styled("╭→ ", theme::FAINT)];
    let elements = std::iter::successors(Some(Element::Fire), |it| {
        Some(it.beats()).filter(|&it| it != Element::Fire)
    });
    for element in elements {
        wheel.extend([
            Span::styled(lang.say(element), theme::element(element)),
            Span::styled(" ─→ ", theme::FAINT),
        ]);
    }
    wheel.pop();
    wheel.push(Span::styled(" ─╮", theme::FAINT));
    let wheel = Line::from(wheel);
    canvas.line(area, 0, Span::styled(lang.elements(), theme::STRONG));
    canvas.line(
        area,
        2,
        Span::styled(format!("╰{}╯", "─".repeat(wheel.width() - 2)), theme::FAINT),
    );
    canvas.line(area, 1, wheel);
    let [_, about] = area.layout(&Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]));
    canvas.text(about, &lang.about_wheel(), theme::FAINT, Alignment::Left);
}

impl View for SetupScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let keys = picker::keys(&self.pickers(lang), self.row, lang).into_iter();
        let mut keys: Vec<_> = keys.map(|key| key.map(Command::Change)).collect();
        keys.push(Binding::confirm(lang.to_begin(), Command::Start));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Change(picker::Command::Row(row)) => self.row = row,
            Command::Change(picker::Command::Pick(setup)) => {
                self.duel = Duel::new(setup, self.duel.seed())
            }
            Command::Start => {
                return Some(new_game(self.duel.clone(), Origin::Fresh, context));
            }
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, kind) = (context.lang(), self.duel.setup().kind());
        let body = page::column(page::middle(page::title(canvas, page, &lang.say(kind), ""), 20));
        let [about, main, odds, start] =
            body.layout(&Layout::vertical([3, 13, 1, 3].map(Constraint::Length)));
        let [choices, portrait] =
            main.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(28)]));
        canvas.text(about, &lang.about(kind), theme::PLAIN, Alignment::Left);

        let pickers = self.pickers(lang);
        let heights =
            [1.into(), (picker::HEIGHT * pickers.len() as u16).into(), Constraint::Fill(1)];
        let [_, choices, rest] = choices.layout(&Layout::vertical(heights));
        let clicks = picker::draw(canvas, choices, &pickers, self.row).into_iter();
        let picture = Rect { height: sprite::HEIGHT, ..portrait };
        Sprite::new(Figure::of(self.duel.game(), Side::Hero), Pose::Healthy, Side::Hero)
            .draw(canvas, picture, picture);
        if let Some(champion) = self.champion() {
            draw_wheel(canvas, rest.inner(Margin::new(2, 0)), lang);
            let name = vec![
                Span::styled(lang.say(champion.element), theme::element(champion.element)),
                Span::raw(format!(" · {}", lang.hp(CHAMPION_HP))),
            ];
            canvas.line(portrait, sprite::HEIGHT, Line::from(name).centered());
            canvas.line(
                portrait,
                sprite::HEIGHT + 1,
                Line::from(lang.attributes(champion.strength, champion.intelligence)).centered(),
            );
        }
        if let Some(chance) = self.chance() {
            canvas.line(
                odds,
                0,
                Line::styled(lang.best_chance(kind, Precise(chance)), theme::STRONG).centered(),
            );
        }
        let start = buttons::draw(canvas, page::centre(start, 28), &[start_button(lang)], 0, lang);
        clicks.map(|(area, it)| (area, Command::Change(it))).chain(start).collect()
    }
}

impl Screen for SetupScreen {
    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Go> {
        self.solver = self.has_odds(context).then(|| context.solver(&self.duel)).flatten();
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.duel.setup().kind()))
    }
}
