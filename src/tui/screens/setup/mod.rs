//! The setup of a game: what the player chooses before it starts.

mod champion;
mod joust;
mod ladder;
mod matchup;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::Kind;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::AnyScreen;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker};

use champion::ChampionSetup;
use joust::JoustSetup;
use ladder::LadderSetup;
use matchup::MatchupSetup;

/// The setup screen of each game.
pub enum Setup {
    Champion(ChampionSetup),
    Matchup(MatchupSetup),
    Ladder(LadderSetup),
    Joust(JoustSetup),
}

impl Setup {
    pub fn new(kind: Kind, context: &Context) -> Self {
        match kind {
            Kind::Monsters => Self::Champion(ChampionSetup::new(context)),
            Kind::Dragon | Kind::Tactics => Self::Matchup(MatchupSetup::new(kind)),
            Kind::Quest => Self::Ladder(LadderSetup::new(context)),
            Kind::Joust => Self::Joust(JoustSetup::default()),
        }
    }

    pub fn screen(&mut self) -> &mut dyn AnyScreen {
        match self {
            Self::Champion(screen) => screen,
            Self::Matchup(screen) => screen,
            Self::Ladder(screen) => screen,
            Self::Joust(screen) => screen,
        }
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
