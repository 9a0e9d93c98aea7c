//! A page that shows a finished game's log: the list of everything that happened in the game.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::rules::{Ending, SeededGame};
use crate::text::{HelpTopic, Lang};
use crate::tui::arena::Arena;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::{self, CharacterScene};
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Facing, Pose};
use crate::tui::widgets::text::{Paragraphs, Title};

/// The width of the panel that shows how the game ended. A small terminal has no such panel.
const ENDING_PANEL_WIDTH: u16 = 42;
/// The most rows that one event takes in the log.
const MAX_EVENT_HEIGHT: u16 = 2;

/// Shows every event of a finished game.
pub struct LogScreen {
    seeded_game: SeededGame,
    /// An arena normally draws a whole fight. Here it only draws the log and keeps the scroll position.
    arena: Arena,
}

/// The screen's only command, which scrolls by this many events. A negative count scrolls back.
#[derive(Clone, Copy)]
pub struct ScrollBy(isize);

impl LogScreen {
    pub fn new(seeded_game: &SeededGame) -> Self {
        Self { seeded_game: seeded_game.clone(), arena: Arena::new(seeded_game) }
    }

    /// Draws a panel with the winner's picture and a summary of the game.
    fn draw_ending(&self, frame: &mut Frame, area: Rect, ending: Ending, lang: Lang) {
        let setup = self.seeded_game.setup();
        frame.render_widget(Panel::new(lang.result_name(ending, setup)), area);

        let inside = panel::inside(area);
        let summary = Paragraphs::new(lang.game_summary(setup, ending), theme::REGULAR).centered();
        let heights = [
            Constraint::Max(backdrop::MAX_HEIGHT),
            Constraint::Length(summary.height(inside.width)),
        ];
        let rows = Layout::vertical(heights).spacing(1).flex(Flex::Center);
        let [picture_area, summary_area] = inside.layout(&rows);

        let winner = ending.winner();
        let final_position = self.seeded_game.game();
        let character = Character::on_side(&self.seeded_game, final_position, winner);
        let picture =
            CharacterScene { character, pose: Pose::Healthy, facing: Facing::in_a_fight(winner) };
        frame.render_widget(picture, picture_area);
        frame.render_widget(summary, summary_area);
    }
}

/// Where the parts of the page go.
struct Areas {
    log_panel: Rect,
    log_lines: Rect,
    /// This has no width in a small terminal.
    ending_panel: Rect,
}

impl Areas {
    fn new(page_area: Rect) -> Self {
        let ending_width = if page::is_large(page_area) { ENDING_PANEL_WIDTH } else { 0 };
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(ending_width)]);
        let [log_panel, ending_panel] = page::padded_body(page_area).layout(&columns);
        let inside = panel::inside(log_panel);
        // The log gets one extra column, so that its scroll arrows land in the panel's right margin.
        let log_lines = Rect { width: inside.width + 1, ..inside };
        Self { log_panel, log_lines, ending_panel }
    }
}

impl Screen for LogScreen {
    type Command = ScrollBy;

    fn bindings(&self, context: &Context) -> Vec<Binding<ScrollBy>> {
        let lang = context.lang();
        // This many events always fit on a page, so Page Down never skips an event.
        let events_per_page = Areas::new(context.page_area).log_lines.height / MAX_EVENT_HEIGHT;
        let scroll_to_start = ScrollBy(-isize::MAX);
        let scroll_to_end = ScrollBy(isize::MAX);
        let home_and_end = [(KeyCode::Home, scroll_to_start), (KeyCode::End, scroll_to_end)];
        vec![
            Binding::scrolling(lang.scroll_key_label(), events_per_page, ScrollBy),
            Binding::new(lang.first_or_last_key_label(), home_and_end),
        ]
    }

    fn handle(&mut self, command: ScrollBy, context: &mut Context) -> Option<Transition> {
        let ScrollBy(event_count) = command;
        let log_area = Areas::new(context.page_area).log_lines;
        self.arena.scroll(event_count, self.seeded_game.setup(), log_area, context.lang());
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<ScrollBy> {
        let lang = context.lang();
        let setup = self.seeded_game.setup();
        let areas = Areas::new(page_area);
        let no_corner_note = "";
        frame.render_widget(Title::new(lang.say(setup), no_corner_note), page_area);
        frame.render_widget(Panel::new(lang.log_name(setup.kind())), areas.log_panel);
        frame.render_widget(self.arena.log_widget(areas.log_lines, setup, lang), areas.log_lines);
        if let Some(ending) = self.seeded_game.ending()
            && !areas.ending_panel.is_empty()
        {
            self.draw_ending(frame, areas.ending_panel, ending, lang);
        }
        Clicks::new()
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Game(self.seeded_game.setup().kind()))
    }
}
