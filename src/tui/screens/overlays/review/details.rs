//! The selected step on the whole page: the position as it was, every action's chance and the reason,
//! over the sums of the whole game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::{OpenReview, REASON, TALLEST};
use crate::rules::quest::{DOORS, Quest};
use crate::text::{Brief, Lang};
use crate::tui::arena::stage::Doorways;
use crate::tui::arena::still::Still;
use crate::tui::theme;
use crate::tui::widgets::choices::Choices;
use crate::tui::widgets::road::{self, Road, Spot};
use crate::tui::widgets::words::{Label, Prose};

/// The rows of the road, of its legend, and of what the hero has at a door.
const DOORWAY: [u16; 3] = [road::HEIGHT, 1, 2];
/// The rows of a fight's gauges, dice and relics, and a blank one.
const FIGURES: u16 = 6;

impl OpenReview {
    pub fn draw_details(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let (step, game, setup) = (self.step, self.position.game(), self.position.setup());
        let advice = self.review.advice(step.index);
        let (actions, reason) = if self.review.has_choices() {
            (1 + game.offered().len() as u16, REASON)
        } else {
            (0, 0)
        };
        let at_doors = game.quest().filter(|quest| quest.fight().is_none());
        // Only a large page has room for pictures.
        let position = match at_doors {
            _ if area.height == TALLEST => Constraint::Fill(1),
            Some(_) => DOORWAY.iter().sum::<u16>().into(),
            None => FIGURES.into(),
        };
        let luck = if at_doors.is_some() { 1 } else { 2 };
        let [heading, luck, actions, gap, reason] =
            [2, luck, actions, 1, reason].map(Constraint::Length);
        let sums = Prose::new(lang.account(&self.review), theme::FAINT);
        let sums_height = area.height - sums.rest(area).height;
        let [above, under] =
            area.layout(&Layout::vertical([Constraint::Fill(1), sums_height.into()]));
        let [heading, position, luck, actions, _, reason] =
            above.layout(&Layout::vertical([heading, position, luck, actions, gap, reason]));
        frame.render_widget(sums, under);

        frame.render_widget(Label::new(self.heading(lang)), heading);
        match at_doors {
            Some(quest) => self.draw_doors(frame, position, quest, lang),
            None => self.draw_fight(frame, position, lang),
        }
        let style = if self.is_about_luck() { theme::STRONG } else { theme::FAINT };
        let words = lang.luck(&self.review, step);
        frame.render_widget(words.map(|words| Label::styled(words, style)), luck);
        if let Some(why) = advice.map(|it| lang.say(it.reason)).or(lang.rivals_choice(step, setup))
        {
            let (played, judged) = (step.played, advice.map(|it| (step, it)));
            frame.render_widget(Choices { game, setup, played, judged, lang }, actions);
            frame.render_widget(Prose::new(why, theme::PLAIN), reason);
        }
    }

    fn draw_fight(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let still = Still { duel: &self.position, lang };
        let [.., rest] = still.rows(area);
        frame.render_widget(still, area);
        // With no room left, the relics are drawn beside the hero.
        if let Some(quest) = self.position.game().quest().filter(|_| !rest.is_empty()) {
            let relics =
                Vec::from_iter(quest.place.kit.relics.iter().map(|it| lang.say(Brief(it))));
            frame.render_widget(Label::styled(relics.join(" · "), theme::RELIC), rest);
        }
    }

    /// The road that was taken to its end, with the best one beside it.
    fn draw_doors(&self, frame: &mut Frame, area: Rect, quest: &Quest, lang: Lang) {
        let heights = [Constraint::Fill(1)].into_iter().chain(DOORWAY.map(Constraint::Length));
        let [picture, map, legend, hero] = area.layout(&Layout::vertical(heights));
        if !picture.is_empty() {
            frame.render_widget(Doorways { quest }, picture);
        }
        let door = DOORS.iter().position(|&door| door == self.step.played);
        let taken = door.map(|door| Spot { stage: quest.place.stage, door });
        let whole = &Quest { road: self.road.clone(), ..quest.clone() };
        frame.render_widget(
            Road { quest: whole, marked: taken, best: &self.review.best_road, lang },
            map,
        );
        let signs = vec![
            Span::styled("━━", theme::ACCENT),
            Span::styled(format!(" {}   ", lang.your_road()), theme::FAINT),
            Span::styled(road::BEST, theme::GOOD),
            Span::styled(format!(" {}", lang.best_road()), theme::FAINT),
        ];
        frame.render_widget(Label::new(signs).centered(), legend);
        frame.render_widget(Prose::new(lang.hero_at_the_doors(quest), theme::FAINT), hero);
    }
}
