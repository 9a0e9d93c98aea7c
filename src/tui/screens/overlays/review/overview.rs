//! What a review opens on: its lesson, the chart of the whole game, and the selected step in brief.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::{Command, OpenReview, hint};
use crate::coach::ComparedPlayer;
use crate::text::{Lang, PreciseChance};
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::chart::{ChanceChart, Sign};
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

impl OpenReview {
    pub fn draw_overview(&self, frame: &mut Frame, page: Rect, lang: Lang) -> Clicks<Command> {
        let (body, gap, is_tall) = (page::body(page), page::gap(page), page::is_tall(page));
        let lesson = self.lesson(is_tall, lang);
        let heights = [
            gap.into(),
            (lesson.height(body.width) + gap).into(),
            1.into(),
            1.into(),
            Constraint::Fill(1),
            self.brief_height(is_tall).into(),
            1.into(),
        ];
        let [_, top, legend, _, plot, step, _] = body.layout(&Layout::vertical(heights));
        frame.render_widget(lesson, Rect { height: top.height - gap, ..top });
        // The chart's pointer stands on this rule, and so ties the step under it to its bar.
        frame.render_widget(Block::new().borders(Borders::BOTTOM).border_style(theme::FAINT), plot);

        let review = &self.review;
        let stage = review.stages().find(|steps| steps[0].stage == self.step.stage);
        let steps = stage.filter(|_| self.is_zoomed).unwrap_or(&review.steps);
        let (chart, mut bars) =
            (ChanceChart { review, steps, cursor: self.step.index, lang }, Clicks::new());
        frame.render_stateful_widget(chart, plot, &mut bars);
        let bars = bars.into_iter().map(|(area, index)| (area, Command::Select(index)));
        let zoom = self.draw_legend(frame, legend, lang);
        bars.chain(zoom).chain(self.draw_brief(frame, step, is_tall, lang)).collect()
    }

    /// The lesson, and what decided the game. Where there is room, it adds how the game began and how the
    /// coach would have ended it.
    fn lesson(&self, is_tall: bool, lang: Lang) -> Callout {
        let review = &self.review;
        let (heading, lead, second) = match review.lesson_to_give() {
            Some(lesson) => {
                (lang.lesson_heading(review), lang.say(lesson), Some(lang.conclusion(review)))
            }
            None => (lang.in_short(), lang.conclusion(review), None),
        };
        let has_room = is_tall || second.is_none();
        let mut words = vec![(lead, theme::STRONG)];
        words.extend(second.map(|second| (second, theme::PLAIN)));
        if has_room && !review.setup.is_between_two_people() {
            words.push((lang.started_with(PreciseChance(review.start)), theme::FAINT));
        }
        if is_tall && let Some(coach) = lang.coach_fares(review) {
            words.push((coach, theme::FAINT));
        }
        // The coach says "you" to whoever played.
        let heading =
            if self.whose == ComparedPlayer::Them { lang.to_your_friend() } else { heading };
        Callout::new(heading, Paragraphs::from_iter(words))
    }

    /// Names the signs that the chart has and, in a quest, the keys that change what it shows.
    fn draw_legend(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Option<(Rect, Command)> {
        let signs = [
            Some((Sign::Chance, lang.charted_chance(self.review.setup, self.whose))),
            self.review.steps.iter().any(Sign::marks).then(|| (Sign::Mistake, lang.thrown_away())),
            self.step.stage.map(|_| (Sign::Door, lang.doors())),
        ];
        let entry = |(sign, words): (Sign, String)| {
            [sign.span(), Span::styled(format!(" {words}  "), theme::FAINT)]
        };
        frame.render_widget(
            Label::new(Line::from_iter(signs.into_iter().flatten().flat_map(entry))),
            area,
        );
        self.step.stage?;
        let stages = format!("1-{}", self.review.stages().count());
        Some(match self.is_zoomed {
            true => (hint(frame, area, "0", lang.whole_quest()), Command::ShowAll),
            false => (hint(frame, area, &stages, lang.one_stage()), Command::Zoom(self.step.index)),
        })
    }
}
