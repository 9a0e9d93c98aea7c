//! The setup of a game: what the player chooses before it starts.

mod joust;
mod matchup;
mod monsters;
mod quest;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rules::GameKind;
use crate::text::Lang;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::AnyScreen;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::picker::{self, Command, Picker};

use joust::JoustSetupScreen;
use matchup::MatchupSetupScreen;
use monsters::MonstersSetupScreen;
use quest::QuestSetupScreen;

/// The setup screen of each game.
pub enum Setup {
    Champion(MonstersSetupScreen),
    Matchup(MatchupSetupScreen),
    Ladder(QuestSetupScreen),
    Joust(JoustSetupScreen),
}

impl Setup {
    pub fn new(kind: GameKind, context: &Context) -> Self {
        match kind {
            GameKind::Monsters => Self::Champion(MonstersSetupScreen::new(context)),
            GameKind::Dragon | GameKind::Tactics => Self::Matchup(MatchupSetupScreen::new(kind)),
            GameKind::Quest => Self::Ladder(QuestSetupScreen::new(context)),
            GameKind::Joust => Self::Joust(JoustSetupScreen::default()),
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
