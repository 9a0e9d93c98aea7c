//! The selected game of the history: how it ended, with its gauges and, given room, its picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::list::outcome_style;
use crate::rules::{SeededGame, Side};
use crate::store::HistoryEntry;
use crate::text::Lang;
use crate::tui::arena::stage;
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{self, Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs};

/// The size of the panel, under the list or beside it.
pub const HEIGHT: u16 = GAUGE + 2 + panel::EXTRA_ROWS;
pub const WIDTH: u16 = 38;
/// The rows of a fighter's name and gauge.
const GAUGE: u16 = 2;

/// A panel about one stored game.
pub struct Preview<'a> {
    pub entry: &'a HistoryEntry,
    /// It is `None` until the game has been read.
    pub seeded_game: Option<&'a SeededGame>,
    pub lang: Lang,
}

impl Widget for Preview<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { entry, lang, .. } = self;
        let heading = Span::styled(lang.outcome(entry), outcome_style(entry).bold());
        Panel::new(heading).render(area, buffer);
        let inside = panel::inside(area);
        let words = Paragraphs::from_iter([
            (lang.how_it_went(entry), theme::PLAIN),
            (lang.marks_and_seed(entry), theme::FAINT),
        ]);

        if inside.height < sprite::HEIGHT {
            for side in Side::BOTH {
                self.draw_gauge(side, stage::halves(inside)[side], buffer);
            }
            words.render(page::below(inside, GAUGE), buffer);
            return;
        }
        let heights = [Constraint::Fill(1), (2 * GAUGE).into(), 4.into()];
        let [picture, gauges, text] = inside.layout(&Layout::vertical(heights).spacing(1));
        self.draw_player(picture, buffer);
        self.draw_gauge(Side::Hero, gauges, buffer);
        self.draw_gauge(Side::Foe, page::below(gauges, GAUGE), buffer);
        words.render(text, buffer);
    }
}

impl Preview<'_> {
    fn draw_gauge(&self, side: Side, area: Rect, buffer: &mut Buffer) {
        let Some(seeded_game) = self.seeded_game else { return };
        let Some(health) = seeded_game.game().health() else { return };
        Label::styled(self.lang.fighter(seeded_game.game(), side), theme::STRONG)
            .render(area, buffer);
        Label::new(self.lang.say(health[side])).right_aligned().render(area, buffer);
        HealthGauge::at_rest(health[side]).render(page::row(area, 1), buffer);
    }

    /// Draws the player's own fighter, as the game left it.
    fn draw_player(&self, area: Rect, buffer: &mut Buffer) {
        let Some(seeded_game) = self.seeded_game else { return };
        let side = seeded_game.setup().player();
        let pose = match (seeded_game.ending(), seeded_game.game().health()) {
            (Some(ending), _) if ending.winner() == side => Pose::Victory,
            (_, Some(health)) => Pose::of(health[side]),
            (_, None) => Pose::Healthy,
        };
        let character = Character::of(seeded_game, seeded_game.game(), side);
        CharacterScene { character, pose, side: Side::Foe }.render(area, buffer);
    }
}
