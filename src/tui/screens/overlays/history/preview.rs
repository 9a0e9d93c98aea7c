//! The preview of the game that is selected in the history's table of games.
//!
//! The preview shows the result and both fighters' health. It goes under the table or beside the
//! table. Only a preview beside the table is tall enough for a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::table::outcome_style;
use crate::rules::{SeededGame, Side};
use crate::store::HistoryEntry;
use crate::text::Lang;
use crate::tui::arena::scene;
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{self, Character, Facing, Pose};
use crate::tui::widgets::text::{Label, Paragraphs};

pub const HEIGHT_UNDER_TABLE: u16 =
    NAME_AND_HEALTH_HEIGHT + TEXT_HEIGHT_UNDER_TABLE + panel::EXTRA_ROWS;
pub const WIDTH_BESIDE_TABLE: u16 = 38;
/// One row for a fighter's name and HP, and one for the health gauge.
const NAME_AND_HEALTH_HEIGHT: u16 = 2;
const TEXT_HEIGHT_UNDER_TABLE: u16 = 2;
const TEXT_HEIGHT_BESIDE_TABLE: u16 = 4;

/// A panel about one stored game.
pub struct GamePreview<'a> {
    pub entry: &'a HistoryEntry,
    /// `None` until the game has been read from its file.
    pub seeded_game: Option<&'a SeededGame>,
    pub lang: Lang,
}

impl Widget for GamePreview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let heading =
            Span::styled(self.lang.short_result(self.entry), outcome_style(self.entry).bold());
        Panel::new(heading).render(area, buffer);
        let inside = panel::inside(area);
        if inside.height >= sprite::HEIGHT {
            self.draw_with_picture(inside, buffer);
        } else {
            self.draw_without_picture(inside, buffer);
        }
    }
}

impl GamePreview<'_> {
    fn draw_with_picture(&self, area: Rect, buffer: &mut Buffer) {
        let heights =
            [Fill(1), Length(2 * NAME_AND_HEALTH_HEIGHT), Length(TEXT_HEIGHT_BESIDE_TABLE)];
        let rows = Layout::vertical(heights).spacing(1);
        let [picture_area, health_area, text_area] = area.layout(&rows);
        let foe_health_area = page::without_top_rows(health_area, NAME_AND_HEALTH_HEIGHT);
        self.draw_picture_of_player(picture_area, buffer);
        self.draw_name_and_health(Side::Hero, health_area, buffer);
        self.draw_name_and_health(Side::Foe, foe_health_area, buffer);
        self.description().render(text_area, buffer);
    }

    fn draw_without_picture(&self, area: Rect, buffer: &mut Buffer) {
        let columns = scene::side_columns(area);
        for side in Side::BOTH {
            self.draw_name_and_health(side, columns[side], buffer);
        }
        self.description().render(page::without_top_rows(area, NAME_AND_HEALTH_HEIGHT), buffer);
    }

    fn description(&self) -> Paragraphs {
        let summary = self.lang.history_entry_summary(self.entry);
        // Some games, such as practice games, are "uncounted": they add to no wins or streaks.
        let details = self.lang.seed_and_uncounted_reasons(self.entry);
        Paragraphs::from_iter([(summary, theme::REGULAR), (details, theme::FAINT)])
    }

    fn draw_name_and_health(&self, side: Side, area: Rect, buffer: &mut Buffer) {
        let Some(seeded_game) = self.seeded_game else { return };
        // There is no health to show between fights.
        let Some(health) = seeded_game.game().health() else { return };
        let name = self.lang.fighter_name(seeded_game.game(), side);
        Label::styled(name, theme::STRONG).render(area, buffer);
        Label::new(self.lang.say(health[side])).right_aligned().render(area, buffer);
        HealthGauge::at_rest(health[side]).render(page::row(area, 1), buffer);
    }

    /// The player's character faces left, toward the table.
    fn draw_picture_of_player(&self, area: Rect, buffer: &mut Buffer) {
        let Some(seeded_game) = self.seeded_game else { return };
        let players_side = seeded_game.setup().player_side();
        let character = Character::on_side(seeded_game, seeded_game.game(), players_side);
        let pose = latest_pose(seeded_game, players_side);
        CharacterScene { character, pose, facing: Facing::Left }.render(area, buffer);
    }
}

fn latest_pose(seeded_game: &SeededGame, side: Side) -> Pose {
    if seeded_game.ending().is_some_and(|ending| ending.winner() == side) {
        return Pose::Victory;
    }
    match seeded_game.game().health() {
        Some(health) => Pose::idle(health[side]),
        None => Pose::Healthy,
    }
}
