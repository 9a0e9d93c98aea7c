//! The selected step of a review: the position as it was, every action's chance, and the reason.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::OpenReview;
use crate::rules::quest::{DOORS, Quest};
use crate::rules::{Game, Offer, Phase};
use crate::text::{Brief, Lang};
use crate::tui::arena::stage::Doorways;
use crate::tui::arena::still::Still;
use crate::tui::theme;
use crate::tui::widgets::choices::{self, Choices};
use crate::tui::widgets::road::{self, Road, Spot};
use crate::tui::widgets::sprite;
use crate::tui::widgets::words::{Label, Prose};

/// The heading, the position and what the dice did.
const POSITION: u16 = 7;
const REASON: u16 = 2;

/// The rows that a step takes. They are the same for every step of the game that ended as `last`,
/// so that the chart keeps still.
pub fn height(last: &Game) -> u16 {
    match last.offered().len() as u16 {
        1 => POSITION,
        actions => POSITION + actions + REASON,
    }
}

impl OpenReview {
    pub fn draw_step(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let (step, game, setup) = (self.step, self.position.game(), self.position.setup());
        let advice = self.review.advice(step.index);
        let (actions, reason) = advice.map_or((0, 0), |_| (game.offered().len() as u16, REASON));
        let heights = [1.into(), Constraint::Fill(1), 1.into(), actions.into(), reason.into()];
        let [heading, position, luck, actions, reason] = area.layout(&Layout::vertical(heights));

        self.draw_heading(frame, heading, lang);
        match game.phase() {
            Phase::Pick(Offer::Doors) => self.draw_doors(frame, position, lang),
            // The list of actions says all there is to say of a draft.
            Phase::Pick(Offer::Champions) if position.height < sprite::HEIGHT => {}
            Phase::Pick(Offer::Champions) | Phase::Choose | Phase::Watch | Phase::Over(_) => {
                let still = Still { duel: &self.position, lang };
                let [.., rest] = still.rows(position);
                frame.render_widget(still, position);
                let relics = game.quest().into_iter().flat_map(|it| it.place.kit.relics.iter());
                let relics = relics.map(|it| lang.say(Brief(it))).collect::<Vec<_>>().join(" · ");
                // With no room left, they are drawn beside the hero.
                if !rest.is_empty() {
                    frame.render_widget(Label::styled(relics, theme::RELIC), rest);
                }
            }
        }
        if let Some(words) = lang.luck(&self.review, step, setup.kind()) {
            let style = if self.turning_point == Some(step) { theme::STRONG } else { theme::FAINT };
            frame.render_widget(Label::styled(words, style), luck);
        } else if game.phase() == Phase::Pick(Offer::Doors) {
            let legend = vec![
                Span::styled("●", theme::ACCENT),
                Span::styled(format!(" {}   ", lang.your_road()), theme::FAINT),
                Span::styled("★", theme::GOOD),
                Span::styled(format!(" {}", lang.best_road()), theme::FAINT),
            ];
            frame.render_widget(Label::new(legend).right_aligned(), luck);
        }
        if let Some(advice) = advice {
            let (played, judged) = (Some(step.played), Some((step, advice)));
            frame.render_widget(Choices { game, setup, played, judged, lang }, actions);
            frame.render_widget(
                Prose::new(lang.say(advice.reason), theme::COACH.not_bold()),
                reason,
            );
        }
    }

    fn draw_heading(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let mut heading = Line::from(Span::styled(lang.moment(self.step) + " ", theme::ACCENT));
        if self.review.has_choices() {
            let (words, style) = choices::judgement(self.step, self.position.setup(), lang);
            heading.push_span(Span::styled(format!(" {words} "), style));
        }
        let turning_point = Line::styled(format!(" {}", lang.turning_point()), theme::ACCENT);
        let has_room = heading.width() + turning_point.width() <= area.width.into();
        frame.render_widget(Span::styled("─".repeat(area.width.into()), theme::FAINT), area);
        frame.render_widget(Label::new(heading), area);
        if self.turning_point == Some(self.step) && has_room {
            frame.render_widget(Label::new(turning_point).right_aligned(), area);
        }
    }

    fn draw_doors(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let Some(quest) = self.position.game().quest() else { return };
        let heights = [Constraint::Fill(1), road::HEIGHT.into(), 2.into()];
        let [picture, map, hero] = area.layout(&Layout::vertical(heights));
        if picture.height >= sprite::HEIGHT {
            frame.render_widget(Doorways { quest }, picture);
        }
        let door = DOORS.iter().position(|&door| door == self.step.played);
        let taken = door.map(|door| Spot { stage: quest.place.stage, door });
        let whole = &Quest { road: self.road.clone(), ..quest.clone() };
        frame.render_widget(
            Road { quest: whole, marked: taken, best: &self.review.best_road, lang },
            map,
        );
        frame.render_widget(Prose::new(lang.hero_at_the_doors(quest), theme::PLAIN), hero);
    }
}
