//! Draws the whole page of a fight, apart from its buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::animation_frame::AnimationFrame;
use super::fighter_details::FighterDetails;
use super::gauges::Gauges;
use super::log::Log;
use super::scene::Scene;
use super::side_panels::SidePanels;
use super::{Arena, ArenaLayout, ChanceHistory};
use crate::odds::Solver;
use crate::rules::{Game, SeededGame};
use crate::store::MatchScore;
use crate::text::{Lang, RivalName};
use crate::tui::theme;
use crate::tui::widgets::fights;
use crate::tui::widgets::text::Title;

/// The title row, the fighters with their HP and other figures, and the log of past turns.
pub struct ArenaPage<'a> {
    /// The fight's events so far, and the animation in progress.
    pub arena: &'a Arena,
    pub layout: ArenaLayout,
    /// The start of the title, such as the name of the game.
    pub title: String,
    /// The title row shows this text, such as a score, when there is no win chance.
    pub status_text: Option<String>,
    pub seeded_game: &'a SeededGame,
    /// The running score of jousts between two people.
    pub match_score: MatchScore,
    /// The solver gives the title row's win chance, and the history the side panel's chart.
    pub odds: Option<(&'a Solver, &'a ChanceHistory)>,
    pub lang: Lang,
}

impl Widget for ArenaPage<'_> {
    fn render(self, page_area: Rect, buffer: &mut Buffer) {
        let Self { arena, seeded_game, lang, .. } = self;
        let animation_frame =
            &AnimationFrame::new(arena.animation.as_ref(), &arena.events, seeded_game);
        let title = Title::new(
            self.full_title(animation_frame),
            self.right_end_of_title_row(animation_frame),
        );
        title.render(page_area, buffer);
        Gauges { animation_frame, lang }.render(self.layout.gauges, buffer);
        Scene { animation_frame, lang }.render(self.layout.scene, buffer);
        FighterDetails { animation_frame, lang }.render(self.layout.details, buffer);

        let mut log_area = self.layout.text_area;
        if let Some(areas) = self.layout.side_panels {
            let kind = seeded_game.setup().kind();
            let chances = self.win_percents_for_chart();
            let side_panels =
                SidePanels { areas, kind, quest: animation_frame.game.quest(), chances, lang };
            side_panels.draw(buffer);
            log_area = side_panels.log_area();
        }
        Log::new(animation_frame.finished_events, seeded_game.setup(), lang)
            .scrolled(arena.log_scroll)
            .with_old_turns_dimmed()
            .render(log_area, buffer);
    }
}

impl ArenaPage<'_> {
    fn full_title(&self, animation_frame: &AnimationFrame) -> String {
        match self.subtitle(animation_frame.game) {
            Some(subtitle) => format!("{} · {subtitle}", self.title),
            None => self.title.clone(),
        }
    }

    fn subtitle(&self, game: &Game) -> Option<String> {
        let lang = self.lang;
        match game {
            Game::Draft(_) => Some(lang.draft_label()),
            Game::Monsters(_) => None,
            Game::Quest(quest) => Some(lang.stage_or_lair_label(quest.progress.stage)),
            Game::Joust(joust) => match joust.setup.seats.rival() {
                Some(computer_rival) => Some(lang.against_rival(RivalName(computer_rival))),
                None => Some(lang.short_match_score(self.match_score)),
            },
            Game::Dragon(_) | Game::Tactics(_) => {
                self.seeded_game.setup().difficulty().map(|difficulty| lang.say(difficulty))
            }
        }
    }

    /// Shows who is to play, the fights won, the chance and the turn.
    fn right_end_of_title_row(&self, animation_frame: &AnimationFrame) -> Vec<Span<'static>> {
        let lang = self.lang;
        let chance_or_status =
            self.describe_win_chance_if_ready().or_else(|| self.status_text.clone());
        let mut parts = Vec::new();
        if let Some(whose_turn) = lang.whose_turn(animation_frame.game, self.match_score) {
            parts.push(vec![Span::styled(format!(" {whose_turn} "), theme::PROGRESS.reversed())]);
        }
        if let Game::Monsters(_) = animation_frame.game {
            let has_room_for_words = chance_or_status.is_none();
            let fight_label = |number: u8| {
                if has_room_for_words { lang.fight_number(number) } else { number.to_string() }
            };
            parts.push(fights::progress_marks(animation_frame.fights_won(), fight_label));
        }
        if let Some(text) = chance_or_status {
            parts.push(vec![Span::styled(text, theme::STRONG)]);
        }
        if let Some(turn) = animation_frame.turn() {
            parts.push(vec![Span::raw(lang.turn_number(turn))]);
        }
        parts.join(&Span::raw("  "))
    }

    fn describe_win_chance_if_ready(&self) -> Option<String> {
        let (solver, _history) = self.odds?;
        let game = self.arena.game_known_to_player(self.seeded_game);
        if !solver.is_solved_for(game) {
            return None;
        }
        Some(self.lang.describe_win_chance(game, solver.chance(game)))
    }

    /// While a turn is being animated, the chance after it is left out, so as not to give the
    /// result away.
    fn win_percents_for_chart(&self) -> Option<&[u8]> {
        let (_solver, history) = self.odds?;
        let known_percents = history.known_percents(self.seeded_game);
        let game_known_to_player = self.arena.game_known_to_player(self.seeded_game);
        let is_result_hidden = game_known_to_player != self.seeded_game.game();
        // There is one chance for the start of the game, and one after each action.
        let full_count = 1 + self.seeded_game.actions().len();
        let visible_count = if is_result_hidden { full_count - 1 } else { full_count };
        Some(&known_percents[..visible_count.min(known_percents.len())])
    }
}
