//! The statistics, on one page: each game's wins and accuracy, the ranks, and the habits to work on.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Sparkline;
use strum::VariantArray;

use crate::coach::Accuracy;
use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind};
use crate::session::{GroupResults, HabitCount, SetupGroup, Statistics, Task, Trend, WinRecord};
use crate::store::{ClassRanks, History};
use crate::text::{Count, Lang, ShortGameName, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::{Label, Lines, Paragraphs, Title};

/// The widths of a game's name, its gauge of wins, their count, its streak and its accuracy.
const COLUMNS: [Constraint; 5] = [
    Constraint::Length(21),
    Constraint::Fill(1),
    Constraint::Length(11),
    Constraint::Length(14),
    Constraint::Fill(2),
];
/// The columns of an accuracy's figure, before its chart.
const FIGURE: u16 = 8;
/// The most columns that one game takes in that chart.
const WIDEST_BAR: usize = 3;
/// The rows of one game.
const GAME_HEIGHT: u16 = 2;

/// The screen. It only shows.
pub struct StatisticsScreen {
    ladder: ClassRanks,
    games: Vec<GameFigures>,
    /// How many games the trends don't count yet.
    ungraded: usize,
    /// The history once its latest games are graded, which then replaces these figures.
    grading: Task<History>,
}

/// The numbers of one game.
struct GameFigures {
    overall: GroupResults,
    /// The same by difficulty or by rival.
    groups: Vec<GroupResults>,
    accuracies: Vec<Accuracy>,
    trend: Option<Trend>,
    habit: Option<HabitCount>,
}

impl StatisticsScreen {
    pub fn new(mut history: History, ladder: ClassRanks, context: &Context) -> Self {
        Self {
            ladder,
            games: figures_of(&history),
            ungraded: history.ungraded(),
            grading: context.services.spawn(|services| {
                services.grade_latest(&mut history);
                history
            }),
        }
    }

    fn draw_games(&self, frame: &mut Frame, area: Rect, rows_each: u16, lang: Lang) {
        let note = lang.ungraded_games(self.ungraded).unwrap_or_default();
        frame.render_widget(Panel::new(lang.games_heading()).with_aside(note), area);
        let inside = panel::inside(area);
        let [_, wins, _, streak, accuracy] = columns(inside);
        let headings = [
            (lang.wins_heading(), wins),
            (lang.streak_heading(), streak),
            (lang.accuracy_heading(), accuracy),
        ];
        for (heading, column) in headings {
            frame.render_widget(
                Span::styled(heading, theme::FAINT),
                Rect { width: inside.right() - column.x, height: 1, ..column },
            );
        }
        for (index, game) in (0..).zip(&self.games) {
            game.draw(frame, page::below(inside, 1 + index * rows_each), lang);
        }
    }

    fn draw_ranks(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        frame.render_widget(Panel::new(lang.ranks()), area);
        let slots = Layout::horizontal([Constraint::Fill(1); 3]).split(panel::inside(area));
        for (&class, &slot) in Class::VARIANTS.iter().zip(slots.iter()) {
            let rank = self.ladder.rank(class);
            let wins = self.ladder.wins_at_the_top(class);
            let place = if wins > 0 { lang.say(Count::Wins(wins)) } else { lang.say(rank) };
            let name = Line::from(vec![
                Span::styled(lang.say(class), theme::STRONG),
                Span::raw(format!(" · {}", lang.title(rank))),
            ]);
            let climbed = usize::from(rank.number());
            let gauge = Line::from(vec![
                Span::styled("█".repeat(climbed), theme::PROGRESS),
                Span::styled("░".repeat(usize::from(Rank::LAST.number()) - climbed), theme::FAINT),
                Span::styled(format!(" {}", place.to_lowercase()), theme::FAINT),
            ]);
            frame.render_widget(Lines(vec![name, gauge]), slot);
        }
    }

    /// Draws as many habits as there is room for, the most frequent first.
    fn draw_habits(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let mut habits = Vec::new();
        for game in &self.games {
            habits.extend(game.habit.map(|habit| (game.overall.kind, habit)));
        }
        habits.sort_by_key(|(_, habit)| std::cmp::Reverse(habit.recent));
        // Each habit takes two rows.
        habits.truncate(usize::from(panel::inside(area).height / 2));
        let mut paragraphs = Vec::new();
        for (kind, recurrence) in habits {
            let habit = lang.labelled(lang.say(ShortGameName(kind)), lang.say(recurrence.habit));
            paragraphs.push((format!("{habit}."), theme::STRONG));
            paragraphs.push((lang.how_often(recurrence), theme::FAINT));
        }
        if paragraphs.is_empty() {
            paragraphs.push((lang.no_habit_yet(), theme::STRONG));
            paragraphs.push((lang.habit_to_come(), theme::FAINT));
        }
        let heading = Span::styled(lang.habit_to_work_on(), theme::COACH);
        frame.render_widget(Panel::new(heading).with_border(theme::COACH.not_bold()), area);
        let inside = panel::inside(area);
        let words = Paragraphs::fitting(paragraphs, inside);
        frame.render_widget(&words, page::middle(inside, words.height(inside.width)));
    }
}

fn columns(area: Rect) -> [Rect; 5] {
    area.layout(&Layout::horizontal(COLUMNS).spacing(1))
}

fn figures_of(history: &History) -> Vec<GameFigures> {
    let statistics = Statistics::of(history);
    let standings = statistics.standings();
    let mut games = Vec::new();
    for &kind in GameKind::VARIANTS {
        games.push(GameFigures {
            overall: statistics.standing(kind, SetupGroup::All),
            groups: standings.iter().copied().filter(|standing| standing.kind == kind).collect(),
            accuracies: statistics.accuracies(kind),
            trend: statistics.accuracy_trend(kind),
            habit: statistics.costliest_habit(kind),
        });
    }
    games
}

impl GameFigures {
    /// Draws a row of figures, over a faint one of details.
    fn draw(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let [name, gauge, wins, streak, accuracy] = columns(page::row(area, 0));
        frame.render_widget(Label::styled(lang.say(self.overall.kind), theme::STRONG), name);

        let [.., chart] = columns(Rect { height: GAME_HEIGHT, ..area });
        self.draw_accuracy(frame, chart, lang);
        self.draw_details(frame, page::row(area, 1), lang);

        let WinRecord { wins: won, games } = self.overall.counted;
        if games == 0 {
            frame.render_widget(
                Label::styled(lang.no_counted_game(), theme::FAINT),
                gauge.union(streak),
            );
            return;
        }
        let width = usize::from(gauge.width);
        let filled = (won as usize * width).div_ceil(games as usize);
        let bar = vec![
            Span::styled("━".repeat(filled), theme::GOOD),
            Span::styled("─".repeat(width - filled), theme::FAINT),
        ];
        frame.render_widget(Label::new(bar), gauge);
        frame.render_widget(Label::new(format!("{won} / {games}")), wins.union(streak));
        if self.overall.best_streak > 0 {
            let words = lang.streak_and_best(self.overall.streak, self.overall.best_streak);
            frame.render_widget(Label::new(words), streak.union(accuracy));
        }
    }

    /// Draws as many details as fit on a row, short of the accuracy's column.
    fn draw_details(&self, frame: &mut Frame, row: Rect, lang: Lang) {
        let [name, .., streak, _] = columns(row);
        let area = name.union(streak);
        let mut details = String::new();
        for detail in lang.standing_details(self.overall, &self.groups) {
            let longer =
                format!("{details}{}{detail}", if details.is_empty() { "" } else { " · " });
            if longer.chars().count() <= area.width.into() {
                details = longer;
            }
        }
        frame.render_widget(Label::styled(details, theme::FAINT), area);
    }

    /// Draws the recent accuracy, and a bar for each of the latest games.
    fn draw_accuracy(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let recent = match self.trend {
            Some(trend) => Some(trend.recent),
            None => Accuracy::mean(&self.accuracies),
        };
        let Some(recent) = recent else { return };
        let [figure, chart] =
            area.layout(&Layout::horizontal([FIGURE.into(), Constraint::Fill(1)]));
        frame.render_widget(Label::styled(lang.say(recent), theme::PROGRESS), figure);
        if let Some(trend) = self.trend {
            let change = Label::styled(lang.accuracy_change(trend), theme::FAINT);
            frame.render_widget(change, page::row(figure, 1));
        }
        let latest = &self.accuracies[self.accuracies.len().saturating_sub(chart.width.into())..];
        let bar_width = (usize::from(chart.width) / latest.len().max(1)).clamp(1, WIDEST_BAR);
        let mut percents = Vec::new();
        for accuracy in latest {
            percents.push(u64::from(accuracy.percent()));
            if bar_width > 1 {
                // A wide bar ends in a blank column, which sets it off from the next.
                percents.extend(vec![u64::from(accuracy.percent()); bar_width - 2]);
                percents.push(0);
            }
        }
        frame
            .render_widget(Sparkline::default().data(percents).max(100).style(theme::CHART), chart);
    }
}

impl Screen for StatisticsScreen {
    type Command = ();

    fn keys(&self, _: &Context) -> Vec<Binding<()>> {
        Vec::new()
    }

    fn handle(&mut self, (): (), _: &mut Context) -> Option<Transition> {
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<()> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.statistics(), ""), page);
        let gap = page::gap(page);
        let rows_each = GAME_HEIGHT + gap;
        let game_rows = 1 + self.games.len() as u16 * rows_each - gap + panel::EXTRA_ROWS;
        let heights = [game_rows.into(), (2 + panel::EXTRA_ROWS).into(), Constraint::Fill(1)];
        let spacing = u16::from(page::is_tall(page));
        let [games, ranks, habits] =
            page::padded_body(page).layout(&Layout::vertical(heights).spacing(spacing));
        self.draw_games(frame, games, rows_each, lang);
        self.draw_ranks(frame, ranks, lang);
        self.draw_habits(frame, habits, lang);
        Clicks::new()
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        if let Some(history) = self.grading.take() {
            self.games = figures_of(&history);
            self.ungraded = history.ungraded();
        }
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
