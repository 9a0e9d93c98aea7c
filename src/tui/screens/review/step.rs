//! The selected step of a review: the position as it was, every action's chance, and the reason.

use ratatui::layout::{Alignment, Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::OpenReview;
use crate::rules::quest::DOORS;
use crate::rules::{Game, Offer, Phase};
use crate::text::{Brief, Lang};
use crate::tui::arena::{stage, still};
use crate::tui::widgets::choices::{self, Choices};
use crate::tui::widgets::road::{self, Spot};
use crate::tui::widgets::sprite;
use crate::tui::{Canvas, theme};

/// The heading, the position and what the dice did.
const POSITION: u16 = 7;
const REASON: u16 = 2;

/// The same for every step of the game that ended as `last`, so that the chart keeps still.
pub fn height(last: &Game) -> u16 {
    match last.offered().len() as u16 {
        1 => POSITION,
        actions => POSITION + actions + REASON,
    }
}

impl OpenReview {
    pub fn draw_step(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let (step, game, setup) = (self.step, self.position.game(), self.position.setup());
        let advice = self.review.advice(step.index);
        let (actions, reason) = advice.map_or((0, 0), |_| (game.offered().len() as u16, REASON));
        let heights = [1.into(), Constraint::Fill(1), 1.into(), actions.into(), reason.into()];
        let [heading, position, luck, actions, reason] = area.layout(&Layout::vertical(heights));

        self.draw_heading(canvas, heading, lang);
        match game.phase() {
            Phase::Pick(Offer::Doors) => self.draw_doors(canvas, position, lang),
            // The list of actions says all there is to say of a draft.
            Phase::Pick(Offer::Champions) if position.height < sprite::HEIGHT => {}
            Phase::Pick(Offer::Champions) | Phase::Choose | Phase::Watch | Phase::Over(_) => {
                let rest = still::draw(canvas, position, &self.position, lang);
                let relics = game.quest().into_iter().flat_map(|it| it.place.kit.relics.iter());
                let relics = relics.map(|it| lang.say(Brief(it))).collect::<Vec<_>>().join(" · ");
                // With no room left, they are drawn beside the hero.
                if !rest.is_empty() {
                    canvas.line(rest, 0, Span::styled(relics, theme::RELIC));
                }
            }
        }
        if let Some(words) = lang.luck(&self.review, step, setup.kind()) {
            let style = if self.turning_point == Some(step) { theme::STRONG } else { theme::FAINT };
            canvas.line(luck, 0, Span::styled(words, style));
        }
        if let Some(advice) = advice {
            let (played, judged) = (Some(step.played), Some((step, advice)));
            Choices { game, setup, played, judged }.draw(canvas, actions, lang);
            canvas.text(reason, &lang.say(advice.reason), theme::COACH.not_bold(), Alignment::Left);
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let mut heading = Line::from(Span::styled(lang.moment(self.step) + " ", theme::ACCENT));
        if self.review.has_choices() {
            let (words, style) = choices::judgement(self.step, self.position.setup(), lang);
            heading.push_span(Span::styled(format!(" {words} "), style));
        }
        let turning_point = Line::styled(format!(" {}", lang.turning_point()), theme::ACCENT);
        let has_room = heading.width() + turning_point.width() <= area.width.into();
        canvas.render(area, Span::styled("─".repeat(area.width.into()), theme::FAINT));
        canvas.line(area, 0, heading);
        if self.turning_point == Some(self.step) && has_room {
            canvas.line(area, 0, turning_point.right_aligned());
        }
    }

    fn draw_doors(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let Some(quest) = self.position.game().quest() else { return };
        let heights = [Constraint::Fill(1), road::HEIGHT.into(), 2.into()];
        let [picture, map, hero] = area.layout(&Layout::vertical(heights));
        if picture.height >= sprite::HEIGHT {
            stage::doors(canvas, picture, quest);
        }
        let door = DOORS.iter().position(|&door| door == self.step.played);
        let taken = door.map(|door| Spot { stage: quest.place.stage, door });
        road::draw(canvas, map, quest, taken, lang);
        canvas.text(hero, &lang.hero_at_the_doors(quest), theme::PLAIN, Alignment::Left);
    }
}
