//! The summary under a review's chart: what was played at the selected step, what was best, and why.
//! A step is one action and the dice that follow. The turning point is the step that did the most to
//! decide the game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::key_hint::draw_key_hint;
use super::{Command, DETAILS_KEY, LoadedReview, MIN_POSITION_HEIGHT, View};
use crate::coach::{Advice, Verdict};
use crate::odds::Chance;
use crate::rules::{Action, Phase, PickKind};
use crate::text::Lang;
use crate::tui::arena::position_view::PositionView;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs};
use crate::tui::widgets::{choices, page};

/// Two choices are compared, each on a row.
const COMPARISON_HEIGHT: u16 = 2;
const LUCK_HEIGHT: u16 = 1;
const REASON_HEIGHT: u16 = 2;

// The columns of the comparison. A gauge takes the rest of the width.
const CAPTION_WIDTH: u16 = 13;
const ACTION_WIDTH: u16 = 22;
const MIN_CHANCE_WIDTH: u16 = 19;

/// One row of the comparison.
struct ComparedChoice {
    /// Who played the action, as in "You played". For an alternative, "Best choice" or "Or else".
    caption: String,
    action: Action,
    style: Style,
}

impl LoadedReview {
    /// The heights of the summary's parts. They are the same at every step, so that the chart above
    /// doesn't move.
    fn summary_part_heights(&self, page_area: Rect) -> [u16; 5] {
        let is_tall = page::is_tall(page_area);
        let has_choices = self.review.has_choices();
        let heading_height = if is_tall { 2 } else { 1 };
        let position_height = if is_tall { MIN_POSITION_HEIGHT } else { 0 };
        let comparison_height = if has_choices { COMPARISON_HEIGHT } else { 0 };
        let reason_height = if has_choices { REASON_HEIGHT } else { 0 };
        [heading_height, position_height, comparison_height, LUCK_HEIGHT, reason_height]
    }

    pub fn summary_height(&self, page_area: Rect) -> u16 {
        self.summary_part_heights(page_area).iter().sum()
    }

    pub fn draw_summary(
        &self,
        frame: &mut Frame,
        summary_area: Rect,
        page_area: Rect,
        lang: Lang,
    ) -> Clicks<Command> {
        let step = self.selected_step;
        let rows = Layout::vertical(self.summary_part_heights(page_area));
        let [heading_area, position_area, comparison_area, luck_area, reason_area] =
            summary_area.layout(&rows);

        if !position_area.is_empty() {
            self.draw_small_position(frame, position_area, lang);
        }
        if self.is_step_about_luck()
            && let Some(luck_text) = lang.describe_luck(&self.review, step)
        {
            frame.render_widget(Label::styled(luck_text, theme::STRONG), luck_area);
        }
        // The computer's choice in a joust gets no advice, so it is described in the advice's place.
        if let Some(rival_text) = lang.describe_rivals_choice(step, self.review.setup) {
            frame.render_widget(Paragraphs::new(rival_text, theme::REGULAR), comparison_area);
        }
        if let Some(advice) = self.review.advice_at(step.index) {
            self.draw_comparison(frame, comparison_area, advice, lang);
            let reason = Paragraphs::new(lang.say(advice.reason), theme::STRONG);
            frame.render_widget(reason, reason_area);
        }

        frame.render_widget(Label::new(self.step_heading(lang)), heading_area);
        let key_name = DETAILS_KEY.to_uppercase().to_string();
        let hint_area = draw_key_hint(frame, heading_area, &key_name, &lang.details_label());
        vec![(hint_area, Command::Show(View::Details))]
    }

    /// Whether the dice explain the selected step better than the player's choice does.
    pub fn is_step_about_luck(&self) -> bool {
        let step = self.selected_step;
        let was_chosen_by_person = self.review.has_choices() && step.chooser.is_person();
        if !was_chosen_by_person {
            return true;
        }
        let is_serious_mistake =
            matches!(step.verdict(), Some(Verdict::Mistake | Verdict::Blunder));
        // Without a serious mistake to explain it, the turning point is put down to the dice.
        self.turning_point == Some(step) && !is_serious_mistake
    }

    /// Says when the selected step was played, and gives the verdict on it.
    pub fn step_heading(&self, lang: Lang) -> Line<'static> {
        let step = self.selected_step;
        let mut heading = Line::from(Span::styled(lang.moment_name(step) + "  ", theme::STRONG));
        if self.review.has_choices() {
            let verdict = format!(" {} ", lang.verdict_name(step));
            heading.push_span(Span::styled(verdict, self.verdict_style().reversed()));
            heading.push_span("  ");
        }
        if self.turning_point == Some(step) {
            heading.push_span(Span::styled(lang.turning_point_heading(), theme::FAINT));
        }
        heading
    }

    fn verdict_style(&self) -> Style {
        let step = self.selected_step;
        let choosers_chance = step.choosers_chance_after();
        choices::verdict_mark(step, choosers_chance).style
    }

    /// In a fight, draws the HP bars and the dice. At a pair of doors, describes the hero. At the pick
    /// of a champion, draws nothing.
    fn draw_small_position(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let game = self.game_at_step.game();
        match (game.phase(), game.quest()) {
            (Phase::Pick(PickKind::Doors), Some(quest)) => {
                let hero_text = Paragraphs::new(lang.describe_hero_at_doors(quest), theme::REGULAR);
                frame.render_widget(hero_text, area);
            }
            (Phase::Pick(_), _) => {}
            _ => frame.render_widget(PositionView { seeded_game: &self.game_at_step, lang }, area),
        }
    }

    /// Draws one row for the played choice, and a second row for an alternative.
    fn draw_comparison(&self, frame: &mut Frame, area: Rect, advice: &Advice, lang: Lang) {
        let mut chance_width = MIN_CHANCE_WIDTH;
        for &(_, chance) in &advice.chances {
            chance_width = chance_width.max(chance_text(chance, lang).chars().count() as u16);
        }
        let columns = Layout::horizontal([
            Constraint::Length(CAPTION_WIDTH),
            Constraint::Length(ACTION_WIDTH),
            Constraint::Fill(1),
            Constraint::Length(chance_width),
        ]);
        let compared_choices = [self.played_choice(lang), self.alternative_choice(advice, lang)];
        for (row_index, choice) in (0..).zip(compared_choices) {
            let Some(chance) = advice.chance_after(choice.action) else { continue };
            let [caption_area, action_area, gauge_area, chance_area] =
                page::row(area, row_index).layout(&columns);
            let action_name = self.action_name(choice.action, lang);
            frame.render_widget(Label::styled(choice.caption, theme::FAINT), caption_area);
            frame.render_widget(Label::styled(action_name, theme::STRONG), action_area);
            frame.render_widget(chance_gauge(chance, choice.style), gauge_area);
            let chance_label = Label::styled(chance_text(chance, lang), choice.style);
            frame.render_widget(chance_label, chance_area);
        }
    }

    fn played_choice(&self, lang: Lang) -> ComparedChoice {
        ComparedChoice {
            caption: lang.caption_of_played_action(
                self.selected_step,
                self.review.setup,
                self.reviewed_player,
            ),
            action: self.selected_step.played,
            style: self.verdict_style(),
        }
    }

    /// The best action or, if that was played, the action that the coach compares it with.
    fn alternative_choice(&self, advice: &Advice, lang: Lang) -> ComparedChoice {
        let actions = advice.reason.actions;
        let played_the_best = self.selected_step.played == actions.best;
        let action = if played_the_best { actions.other } else { actions.best };
        let missed_a_better_action = !played_the_best && self.selected_step.has_something_at_stake;
        if missed_a_better_action {
            ComparedChoice { caption: lang.best_choice_label(), action, style: theme::GOOD }
        } else {
            ComparedChoice { caption: lang.other_choice_label(), action, style: theme::FAINT }
        }
    }

    /// Names an action. A door's name is followed by its room, and a champion's name by its element.
    fn action_name(&self, action: Action, lang: Lang) -> String {
        let name = lang.action_name(action, self.game_at_step.setup());
        let game = self.game_at_step.game();
        let detail = if let Some(quest) = game.quest()
            && let Ok((_door_index, room)) = quest.room_behind(action)
        {
            lang.room_name(room)
        } else if let Some(champion) = game.candidate(action) {
            lang.say(champion.element)
        } else {
            return name;
        };
        format!("{name} ({})", detail.to_lowercase())
    }
}

/// The text to the right of a gauge. It starts with a space, so as not to touch the gauge.
fn chance_text(chance: Chance, lang: Lang) -> String {
    format!(" {}", lang.format_chance_to_win(chance))
}

fn chance_gauge(chance: Chance, style: Style) -> LineGauge<'static> {
    LineGauge::default()
        .label("")
        .ratio(chance.probability().clamp(0.0, 1.0))
        .filled_symbol("━")
        .filled_style(style)
        .unfilled_symbol("─")
        .unfilled_style(theme::FAINT)
}
