//! The setup of a game: a champion, or a difficulty and a class, with the odds of each.

mod champion;
mod joust;
mod ladder;
mod matchup;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::text::Lang;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker};
use crate::tui::{Binding, Clicks};

pub use champion::ChampionSetup;
pub use joust::JoustSetup;
pub use ladder::LadderSetup;
pub use matchup::MatchupSetup;

fn keys<T: Copy + PartialEq>(
    pickers: &[Picker<T>],
    row: usize,
    lang: Lang,
) -> Vec<Binding<Command<T>>> {
    [picker::keys(pickers, row, lang), vec![Binding::confirm(lang.to_begin(), Command::Confirm)]]
        .concat()
}

fn draw_start<T: Copy>(frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command<T>> {
    let button = Button::new(KeyCode::Enter, lang.fight(), Command::Confirm);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(
        Buttons::single(&button, true, lang),
        page::centre(area, 28),
        &mut clicks,
    );
    clicks
}
