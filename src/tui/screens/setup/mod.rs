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
use crate::tui::keys::Clicks;
use crate::tui::navigation::AnyScreen;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use joust::JoustSetupScreen;
use matchup::MatchupSetupScreen;
use monsters::MonstersSetupScreen;
use quest::QuestSetupScreen;

const BUTTON_HEIGHT: u16 = 3;
const START_BUTTON_WIDTH: u16 = 28;

/// The setup screen of each game.
pub enum SetupScreen {
    Monsters(MonstersSetupScreen),
    /// Knight vs Dragon and Dragon Tactics ask only for a matchup: a class and a difficulty.
    Matchup(MatchupSetupScreen),
    Quest(QuestSetupScreen),
    Joust(JoustSetupScreen),
}

impl SetupScreen {
    pub fn new(kind: GameKind, context: &Context) -> Self {
        match kind {
            GameKind::Monsters => Self::Monsters(MonstersSetupScreen::new(context)),
            GameKind::Dragon | GameKind::Tactics => Self::Matchup(MatchupSetupScreen::new(kind)),
            GameKind::Quest => Self::Quest(QuestSetupScreen::new(context)),
            GameKind::Joust => Self::Joust(JoustSetupScreen::default()),
        }
    }

    pub fn screen(&mut self) -> &mut dyn AnyScreen {
        match self {
            Self::Monsters(screen) => screen,
            Self::Matchup(screen) => screen,
            Self::Quest(screen) => screen,
            Self::Joust(screen) => screen,
        }
    }
}

/// Draws the button that starts the game. Enter always presses this button, so it is drawn selected.
fn draw_start_button<C: Copy>(
    frame: &mut Frame,
    area: Rect,
    label: String,
    command: C,
    lang: Lang,
) -> Clicks<C> {
    let button = Button::new(KeyCode::Enter, label, command);
    let button_area = page::center_horizontally(area, START_BUTTON_WIDTH);
    let mut clicks = Clicks::new();
    frame.render_stateful_widget(Buttons::single(&button, lang), button_area, &mut clicks);
    clicks
}
