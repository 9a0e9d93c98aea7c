//! The setup of a game: a champion, or a difficulty and a class, with the odds of each.

mod champion;
mod matchup;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::rules::Kind;
use crate::text::Lang;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker};
use crate::tui::{Binding, Canvas, Clicks, Context, Go};

pub fn open(kind: Kind, context: &Context) -> Go {
    match kind {
        Kind::Monsters => Go::open(champion::ChampionSetup::new(context)),
        Kind::Dragon | Kind::Tactics | Kind::Quest => Go::open(matchup::MatchupSetup::new(kind)),
    }
}

fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    row: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    [picker::keys(pickers, row, lang), vec![Binding::confirm(lang.to_begin(), Command::Confirm)]]
        .concat()
}

fn draw_start<T: Copy>(canvas: &mut Canvas, area: Rect, lang: Lang) -> Clicks<Command<T>> {
    let button = Button::new(KeyCode::Enter, lang.fight(), Command::Confirm);
    buttons::draw(canvas, page::centre(area, 28), &[button], 0, lang)
}
