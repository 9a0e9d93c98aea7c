//! The statistics, on one page: each game's wins and accuracy, the ranks, and the habits to work on.
//! A habit is a kind of mistake that the player keeps making.
//!
//! Accuracy and habits come only from *graded* games, whose choices have been judged by the coach.

mod game_figures;

use std::cmp::Reverse;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind};
use crate::session::{HabitFrequency, Task};
use crate::store::{ClassRanks, History};
use crate::text::{Count, HelpTopic, Lang, ShortGameName};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::{Lines, Paragraphs, Title};
use game_figures::GameFigures;

/// The row of column headings, above the games.
const HEADINGS_HEIGHT: u16 = 1;
/// A class has a row for its name and its rank's title, and one for its gauge.
const RANK_HEIGHT: u16 = 2;
/// A habit has a row for its name, and one for how often it came up.
const HABIT_HEIGHT: u16 = 2;

/// One page of figures on all the games that the player has played.
pub struct StatisticsScreen {
    class_ranks: ClassRanks,
    figures_by_kind: Vec<GameFigures>,
    /// The number of finished games that aren't graded yet.
    ungraded_count: usize,
    /// Grades the latest games, and returns the updated history.
    grading_task: Task<History>,
}

impl StatisticsScreen {
    pub fn new(mut history: History, class_ranks: ClassRanks, context: &Context) -> Self {
        let figures_by_kind = GameFigures::for_each_kind(&history);
        let ungraded_count = history.ungraded_count();
        let grading_task = context.services.spawn(|services| {
            services.grade_latest_games(&mut history);
            history
        });
        Self { class_ranks, figures_by_kind, ungraded_count, grading_task }
    }

    /// Draws the figures of each kind of game. `gap` blank rows separate the kinds.
    fn draw_games(&self, frame: &mut Frame, area: Rect, gap: u16, lang: Lang) {
        let ungraded_note = lang.unreviewed_games_note(self.ungraded_count).unwrap_or_default();
        frame.render_widget(Panel::new(lang.games_heading()).with_corner_note(ungraded_note), area);
        let inside = panel::inside(area);
        game_figures::draw_headings(frame, inside, lang);
        let mut rows_above = HEADINGS_HEIGHT;
        for figures in &self.figures_by_kind {
            figures.draw(frame, page::without_top_rows(inside, rows_above), lang);
            rows_above += game_figures::HEIGHT + gap;
        }
    }

    fn games_panel_height(&self, gap: u16) -> u16 {
        let kind_count = self.figures_by_kind.len() as u16;
        let games_height = kind_count * game_figures::HEIGHT + (kind_count - 1) * gap;
        HEADINGS_HEIGHT + games_height + panel::EXTRA_ROWS
    }

    fn draw_ranks(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        frame.render_widget(Panel::new(lang.ranks_label()), area);
        let widths = [Constraint::Fill(1); Class::VARIANTS.len()];
        let columns = Layout::horizontal(widths).split(panel::inside(area));
        for (&class, &column) in Class::VARIANTS.iter().zip(columns.iter()) {
            frame.render_widget(self.rank_lines(class, lang), column);
        }
    }

    /// The first line names the class and its rank. The second is a gauge with one cell for each rank.
    fn rank_lines(&self, class: Class, lang: Lang) -> Lines<'static> {
        let rank = self.class_ranks.rank(class);
        let name = Line::from(vec![
            Span::styled(lang.say(class), theme::STRONG),
            Span::raw(format!(" · {}", lang.rank_title(rank))),
        ]);

        // Once a class has won at the last rank, the caption shows those wins instead of the rank.
        let last_rank_wins = self.class_ranks.wins_at_last_rank(class);
        let caption =
            if last_rank_wins > 0 { lang.say(Count::Wins(last_rank_wins)) } else { lang.say(rank) };
        let filled_width = usize::from(rank.number());
        let empty_width = usize::from(Rank::LAST.number()) - filled_width;
        let gauge = Line::from(vec![
            Span::styled("█".repeat(filled_width), theme::PROGRESS),
            Span::styled("░".repeat(empty_width), theme::FAINT),
            Span::styled(format!(" {}", caption.to_lowercase()), theme::FAINT),
        ]);
        Lines(vec![name, gauge])
    }

    /// Draws as many habits as there is room for.
    fn draw_habits(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let heading = Span::styled(lang.habit_to_work_on_heading(), theme::COACH);
        frame.render_widget(Panel::new(heading).with_border_style(theme::COACH.not_bold()), area);

        let inside = panel::inside(area);
        let max_shown = usize::from(inside.height / HABIT_HEIGHT);
        let mut paragraphs = Vec::new();
        for (kind, frequency) in self.costliest_habits().into_iter().take(max_shown) {
            let name = lang.labelled(lang.say(ShortGameName(kind)), lang.say(frequency.habit));
            paragraphs.push((format!("{name}."), theme::STRONG));
            paragraphs.push((lang.describe_habit_frequency(frequency), theme::FAINT));
        }
        if paragraphs.is_empty() {
            paragraphs.push((lang.no_habit_yet(), theme::STRONG));
            paragraphs.push((lang.habit_will_show_later(), theme::FAINT));
        }
        let text = Paragraphs::those_that_fit(paragraphs, inside);
        frame.render_widget(&text, page::center_vertically(inside, text.height(inside.width)));
    }

    /// Returns the costliest habit of each kind of game, the most frequent first.
    fn costliest_habits(&self) -> Vec<(GameKind, HabitFrequency)> {
        let mut habits = Vec::new();
        for figures in &self.figures_by_kind {
            if let Some(frequency) = figures.costliest_habit {
                habits.push((figures.kind(), frequency));
            }
        }
        habits.sort_by_key(|(_, frequency)| Reverse(frequency.recent_count));
        habits
    }
}

impl Screen for StatisticsScreen {
    type Command = ();

    fn bindings(&self, _: &Context) -> Vec<Binding<()>> {
        Vec::new()
    }

    fn handle(&mut self, _: (), _: &mut Context) -> Option<Transition> {
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<()> {
        let lang = context.lang();
        let no_corner_note = "";
        frame.render_widget(Title::new(lang.statistics_label(), no_corner_note), page_area);

        let gap_between_games = page::gap_height(page_area);
        let gap_between_panels = if page::is_tall(page_area) { 1 } else { 0 };
        let rows = Layout::vertical([
            Constraint::Length(self.games_panel_height(gap_between_games)),
            Constraint::Length(RANK_HEIGHT + panel::EXTRA_ROWS),
            Constraint::Fill(1),
        ]);
        let [games_area, ranks_area, habits_area] =
            page::padded_body(page_area).layout(&rows.spacing(gap_between_panels));
        self.draw_games(frame, games_area, gap_between_games, lang);
        self.draw_ranks(frame, ranks_area, lang);
        self.draw_habits(frame, habits_area, lang);
        Clicks::new()
    }

    fn tick(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        if let Some(history) = self.grading_task.take_if_ready() {
            self.figures_by_kind = GameFigures::for_each_kind(&history);
            self.ungraded_count = history.ungraded_count();
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::History)
    }
}
