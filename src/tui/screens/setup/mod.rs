//! The setup of a game: a champion, or a difficulty and a class, with the odds of each.

mod champion;
mod matchup;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::rules::{Kind, Matchup, Setup};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, Clicks};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::Go;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Picker};

#[derive(Clone, Copy)]
pub enum Command<T> {
    Change(picker::Command<T>),
    Start,
}

pub fn open(kind: Kind, context: &Context) -> Go {
    match Setup::new(kind, Matchup::default(), false).matchup() {
        Some(matchup) => Go::open(matchup::MatchupSetup::new(kind, matchup)),
        None => Go::open(champion::ChampionSetup::new(context)),
    }
}

fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    row: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    let changes = picker::keys(pickers, row, lang).into_iter().map(|key| key.map(Command::Change));
    changes.chain([Binding::confirm(lang.to_begin(), Command::Start)]).collect()
}

/// Draws the button that starts the game, and adds its click to those of the `pickers`.
fn draw_start<T: Copy>(
    canvas: &mut Canvas,
    area: Rect,
    pickers: Clicks<picker::Command<T>>,
    lang: Lang,
) -> Clicks<Command<T>> {
    let button = Button::new(KeyCode::Enter, lang.fight(), Command::Start);
    let start = buttons::draw(canvas, page::centre(area, 28), &[button], 0, lang);
    pickers.into_iter().map(|(area, it)| (area, Command::Change(it))).chain(start).collect()
}
