//! A still picture of a game, without a title, a log or buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::animation_frame::AnimationFrame;
use super::fighter_details::FighterDetails;
use super::gauges::{self, Gauges};
use super::layout::compact_details_height;
use super::scene::Scene;
use crate::rules::SeededGame;
use crate::text::Lang;
use crate::tui::widgets::sprite;

/// A game's HP gauges and dice. The fighters are drawn too, if the area has room for them.
pub struct PositionView<'a> {
    pub seeded_game: &'a SeededGame,
    pub lang: Lang,
}

impl PositionView<'_> {
    /// Splits `area` from top to bottom into the HP gauges, the scene, the details and any unused rows.
    /// The scene shows the fighters. The details are the text under the fighters, such as their dice.
    pub fn areas(&self, area: Rect) -> [Rect; 4] {
        let details_height = compact_details_height(self.seeded_game.setup().kind());
        let spare_rows = area.height.saturating_sub(gauges::HEIGHT + details_height);
        let scene_height = if spare_rows >= sprite::HEIGHT { spare_rows } else { 0 };
        area.layout(&Layout::vertical([
            Constraint::Length(gauges::HEIGHT),
            Constraint::Length(scene_height),
            Constraint::Length(details_height),
            Constraint::Fill(1),
        ]))
    }
}

impl Widget for PositionView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { seeded_game, lang } = self;
        let [gauges_area, scene_area, details_area, _] = self.areas(area);
        let still_frame = AnimationFrame::at_rest(seeded_game.latest_events(), seeded_game);
        Gauges { animation_frame: &still_frame, lang }.render(gauges_area, buffer);
        if !scene_area.is_empty() {
            Scene { animation_frame: &still_frame, lang }.render(scene_area, buffer);
        }
        FighterDetails { animation_frame: &still_frame, lang }.render(details_area, buffer);
    }
}
