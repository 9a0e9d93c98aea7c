//! The first page of a review: the lesson, a chart of the whole game, and a summary of the selected
//! step. A step is one action of the game, and the lesson is what the player should do differently
//! next time.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::key_hint::draw_key_hint;
use super::{ALL_STAGES_KEY, Command, LoadedReview};
use crate::coach::{ComparedPlayer, Step};
use crate::text::{Lang, PreciseChance};
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::chart::{ChanceChart, ChartSymbol};
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

const LEGEND_ROW: Constraint = Constraint::Length(1);
const BLANK_ROW: Constraint = Constraint::Length(1);

impl LoadedReview {
    pub fn draw_overview(&self, frame: &mut Frame, page_area: Rect, lang: Lang) -> Clicks<Command> {
        let body = page::body(page_area);
        let gap_height = page::gap_height(page_area);
        let lesson_box = self.lesson_box(page_area, lang);
        let rows = Layout::vertical([
            Constraint::Length(gap_height),
            Constraint::Length(lesson_box.height(body.width) + gap_height),
            LEGEND_ROW,
            BLANK_ROW,
            Constraint::Fill(1),
            Constraint::Length(self.summary_height(page_area)),
            BLANK_ROW,
        ]);
        let [_, lesson_and_gap, legend_area, _, chart_area, summary_area, _] = body.layout(&rows);

        let lesson_area = Rect { height: lesson_and_gap.height - gap_height, ..lesson_and_gap };
        frame.render_widget(lesson_box, lesson_area);
        let mut clicks = self.draw_chart(frame, chart_area, lang);
        frame.render_widget(Label::new(self.legend(lang)), legend_area);
        if self.is_quest() {
            clicks.push(self.draw_zoom_hint(frame, legend_area, lang));
        }
        clicks.extend(self.draw_summary(frame, summary_area, page_area, lang));
        clicks
    }

    /// A box with the lesson, and a conclusion on what decided the game. If there is room, the box
    /// also gives the starting chance, and how best play would have ended with the same dice.
    fn lesson_box(&self, page_area: Rect, lang: Lang) -> Callout {
        let review = &self.review;
        let lesson = review.lesson_to_show();
        let mut paragraphs = match lesson {
            Some(lesson) => {
                vec![
                    (lang.say(lesson), theme::STRONG),
                    (lang.review_conclusion(review), theme::REGULAR),
                ]
            }
            None => vec![(lang.review_conclusion(review), theme::STRONG)],
        };
        let is_tall = page::is_tall(page_area);
        let has_room_for_starting_chance = is_tall || lesson.is_none();
        if has_room_for_starting_chance && !review.setup.is_between_two_people() {
            let starting_chance = PreciseChance(review.starting_chance);
            paragraphs.push((lang.starting_chance(starting_chance), theme::FAINT));
        }
        if is_tall && let Some(coach_result) = lang.coach_result_on_same_dice(review) {
            paragraphs.push((coach_result, theme::FAINT));
        }

        let is_friends_game = self.reviewed_player == ComparedPlayer::Them;
        let heading = if is_friends_game {
            // The text says "you" even in a friend's game, so the heading says who is meant.
            lang.for_your_friend_heading()
        } else if lesson.is_some() {
            lang.lesson_heading(review)
        } else {
            lang.in_short_heading()
        };
        Callout::new(heading, Paragraphs::from_iter(paragraphs))
    }

    fn draw_chart(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        // The chart draws its marker for the selected step over this line.
        let bottom_line = Block::new().borders(Borders::BOTTOM).border_style(theme::FAINT);
        frame.render_widget(bottom_line, area);

        let chart = ChanceChart {
            review: &self.review,
            steps: self.charted_steps(),
            selected_step_index: self.selected_step.index,
            lang,
        };
        let mut bar_clicks = Clicks::new();
        frame.render_stateful_widget(chart, area, &mut bar_clicks);
        bar_clicks.into_iter().map(|(bar, index)| (bar, Command::SelectStep(index))).collect()
    }

    /// All the steps, or only those of the selected stage if a quest's chart is zoomed in.
    fn charted_steps(&self) -> &[Step] {
        if self.is_zoomed {
            for stage_steps in self.review.steps_by_stage() {
                let stage = stage_steps[0].stage;
                if stage == self.selected_step.stage {
                    return stage_steps;
                }
            }
        }
        &self.review.steps
    }

    /// Explains the symbols that this game's chart uses.
    fn legend(&self, lang: Lang) -> Line<'static> {
        let chance_meaning = lang.chart_heading(self.review.setup, self.reviewed_player);
        let mut entries = vec![(ChartSymbol::Chance, chance_meaning)];
        if self.review.steps.iter().any(ChartSymbol::is_shaded_as_mistake) {
            entries.push((ChartSymbol::Mistake, lang.lost_by_mistake_label()));
        }
        if self.is_quest() {
            entries.push((ChartSymbol::Door, lang.doors_label()));
        }
        let mut legend = Line::default();
        for (symbol, meaning) in entries {
            legend.push_span(symbol.span());
            legend.push_span(Span::styled(format!(" {meaning}  "), theme::FAINT));
        }
        legend
    }

    /// Returns the hint's area, and the command for a click on it.
    fn draw_zoom_hint(&self, frame: &mut Frame, area: Rect, lang: Lang) -> (Rect, Command) {
        if self.is_zoomed {
            let key_name = ALL_STAGES_KEY.to_string();
            let hint_area = draw_key_hint(frame, area, &key_name, &lang.whole_quest_label());
            (hint_area, Command::ZoomOut)
        } else {
            let stage_count = self.review.steps_by_stage().count();
            let stage_number_keys = format!("1-{stage_count}");
            let hint_area =
                draw_key_hint(frame, area, &stage_number_keys, &lang.zoom_on_stage_label());
            (hint_area, Command::ZoomToStep(self.selected_step.index))
        }
    }
}
