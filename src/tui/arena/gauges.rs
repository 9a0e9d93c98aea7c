//! The rows above the fighters: their names, their condition and their HP.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::animation_frame::AnimationFrame;
use super::scene::side_columns;
use crate::rules::joust::Seats;
use crate::rules::{Game, Health, Side};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

/// One row for the names, and one for the gauges.
pub const HEIGHT: u16 = 2;

/// Each fighter's name and HP gauge. Outside a fight, the same rows introduce the choice of a
/// champion or a door.
pub struct Gauges<'a> {
    pub animation_frame: &'a AnimationFrame<'a>,
    pub lang: Lang,
}

impl Widget for Gauges<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(gauge_by_side) = self.animation_frame.gauges else {
            self.draw_prompt(area, buffer);
            return;
        };
        for side in Side::BOTH {
            self.draw_fighter(side, gauge_by_side[side], side_columns(area)[side], buffer);
        }
    }
}

impl Gauges<'_> {
    fn draw_prompt(&self, area: Rect, buffer: &mut Buffer) {
        match self.animation_frame.game {
            Game::Draft(_) => {
                let prompt = Label::styled(self.lang.champion_prompt(), theme::STRONG);
                let second_row = page::row(area, 1);
                prompt.centered().render(second_row, buffer);
            }
            Game::Quest(quest) => {
                let prompt =
                    Paragraphs::new(self.lang.describe_hero_at_doors(quest), theme::REGULAR);
                prompt.centered().render(area, buffer);
            }
            Game::Monsters(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Joust(_) => {}
        }
    }

    fn draw_fighter(&self, side: Side, gauge: HealthGauge, area: Rect, buffer: &mut Buffer) {
        // The first row has the name and the condition on the left, and the HP on the right.
        let mut spans = vec![self.name_span(side)];
        if let Some(element) = self.animation_frame.game.element(side) {
            spans.extend([Span::raw(" · "), theme::element_name(element, self.lang)]);
        }
        // The condition uses the same health as the sprite's pose, so that the two always agree.
        let health_after_animation = gauge.to;
        let health = self.animation_frame.health_for_pose(side).unwrap_or(health_after_animation);
        if let Some(condition) = self.condition_span(side, health) {
            spans.extend([Span::raw(" · "), condition]);
        }
        Label::new(spans).render(area, buffer);
        let hp = Label::styled(self.lang.say(gauge.shown_health()), theme::STRONG);
        hp.right_aligned().render(area, buffer);
        let second_row = page::row(area, 1);
        gauge.render(second_row, buffer);
    }

    /// Returns a fighter's name. When two people play, the side that must choose is highlighted.
    fn name_span(&self, side: Side) -> Span<'static> {
        let game = self.animation_frame.game;
        let two_people_play = game.seats() == Some(Seats::Both);
        let must_choose = game.side_to_play() == side && game.ending().is_none();
        let is_highlighted = two_people_play && must_choose;
        let style = if is_highlighted { theme::PROGRESS.reversed() } else { theme::STRONG };
        Span::styled(self.lang.fighter_name(game, side), style)
    }

    /// Says that a fighter is wounded, knocked out or enraged, or at what HP it will be enraged.
    fn condition_span(&self, side: Side, health: Health) -> Option<Span<'static>> {
        let lang = self.lang;
        if side == Side::Foe && self.shows_rage_beside_name() && !health.is_knocked_out() {
            // A foe that can rage is enraged whenever it is wounded.
            if health.is_wounded() {
                return Some(Span::styled(lang.enraged_tag(), theme::DANGER));
            }
            let highest_enraged_hp = health.wounded_threshold() - 1;
            return Some(Span::styled(lang.rage_at_hp(highest_enraged_hp), theme::FAINT));
        }
        let wounded_or_knocked_out = lang.wounded_status(health)?;
        Some(Span::styled(wounded_or_knocked_out, theme::DANGER))
    }

    fn shows_rage_beside_name(&self) -> bool {
        match self.animation_frame.game {
            // Tactics has room to show the rage under the dragon instead.
            Game::Tactics(_) => false,
            game => game.fight().is_some_and(|fight| fight.position.can_rage()),
        }
    }
}
