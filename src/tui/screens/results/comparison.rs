//! Two games on the same dice: who chose better, both curves, and where they first parted.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::summary::SummaryScreen;
use crate::coach::{ComparedPlayer, Comparison, FirstDifference};
use crate::session::{Task, TwoGames};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::CharacterPair;
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::screens::overlays::{CodeScreen, ReviewScreen};
use crate::tui::theme;
use crate::tui::widgets::chart::{ChanceChart, Sign};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::{Label, Lines, Paragraphs, Title};
use crate::tui::widgets::{choices, page, sprite};

/// A taller chart would outweigh the verdict.
const TALLEST_CHART: u16 = 20;
/// The space between two columns of words.
const GUTTER: usize = 3;

pub struct ComparisonScreen {
    games: TwoGames,
    /// The search for an earlier game of the player's on these dice, until it is done.
    checking: Option<Task<TwoGames>>,
    /// Whether that search put an earlier game in place of the one just finished.
    is_an_earlier_game: bool,
    /// The player's review, and then the friend's.
    reviewing: [ReviewTask; 2],
    selected: ComparedPlayer,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(ComparedPlayer),
    Review(ComparedPlayer),
    Reply,
    Results,
}

impl ComparisonScreen {
    pub fn new(games: TwoGames, context: &mut Context) -> Self {
        let reviewing =
            ComparedPlayer::BOTH.map(|player| context.review(games.seeded_game(player)));
        let unchecked = games.clone();
        let checking = context.services.spawn(|services| services.with_first_game(unchecked));
        Self {
            games,
            checking: Some(checking),
            is_an_earlier_game: false,
            reviewing,
            selected: ComparedPlayer::You,
        }
    }

    fn comparison(&self) -> Option<Comparison<'_>> {
        if self.checking.is_some() {
            return None;
        }
        let [you, them] = self.reviewing.each_ref().map(|task| task.get()?.as_ref());
        Some(Comparison { you: you?, them: them? })
    }

    /// A quest's reviews take a while, so the player's own ending is shown meanwhile.
    fn draw_wait(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let seeded_game = &self.games.yours.seeded_game;
        let Some(ending) = seeded_game.ending() else { return };
        let heights = [sprite::HEIGHT, 1, 3];
        let [picture, _, words] = page::column(page::middle(area, heights.iter().sum()))
            .layout(&Layout::vertical(heights));
        frame.render_widget(CharacterPair::ending(seeded_game, ending), picture);
        let summary = (lang.summary(seeded_game.setup(), ending), theme::PLAIN);
        frame.render_widget(
            Paragraphs::from_iter([summary, (lang.comparing(), theme::STRONG)]).centered(),
            words,
        );
    }

    /// A row for each player, which is also the chart's legend, and a note of any help that they had.
    fn draw_players(&self, frame: &mut Frame, area: Rect, comparison: Comparison, lang: Lang) {
        let rows = ComparedPlayer::BOTH.map(|player| {
            let (marker, style) = page::list_marker(player == self.selected);
            let sign = if player == ComparedPlayer::You { Sign::Chance } else { Sign::Friend };
            let name = match player {
                ComparedPlayer::You if self.is_an_earlier_game => {
                    format!(" {}", lang.your_first_game())
                }
                _ => format!(" {}", lang.say(player)),
            };
            let result = lang.how_it_ended(comparison.review(player).ending);

            [
                Line::from_iter([
                    Span::styled(marker, style),
                    " ".into(),
                    sign.span(),
                    Span::styled(name, style),
                ]),
                Line::raw(result),
            ]
        });
        frame.render_widget(Lines(aligned(rows).map(Line::centered).into()), area);
        let helped =
            |player| Some(lang.labelled(lang.say(player), lang.helps(self.games.help(player))?));
        let notes: Vec<_> = ComparedPlayer::BOTH.into_iter().filter_map(helped).collect();
        let notes = Label::styled(notes.join(" · "), theme::COACH.not_bold());
        frame.render_widget(notes.centered(), page::below(area, 2));
    }

    /// What each player chose where they first parted.
    fn draw_parting(
        &self,
        frame: &mut Frame,
        area: Rect,
        first_difference: FirstDifference,
        lang: Lang,
    ) {
        let heading = vec![
            Span::styled("▲ ", theme::ACCENT),
            lang.first_difference_at(first_difference).into(),
        ];
        frame.render_widget(Panel::new(heading), area);
        let rows = ComparedPlayer::BOTH.map(|player| {
            let (setup, step) =
                (self.games.yours.seeded_game.setup(), first_difference.step(player));
            let mark = choices::mark_at(step, step.chosen);
            let choice = format!(" {}", lang.choice_in_brief(step, setup));
            [Line::raw(lang.say(player)), Line::from_iter([mark, choice.into()])]
        });
        let inside = panel::inside(area);
        frame.render_widget(Lines(aligned(rows).into()), inside);
        frame.render_widget(reason(first_difference, lang), page::below(inside, 2));
    }
}

/// Why one choice was the better, if one was.
fn reason(first_difference: FirstDifference, lang: Lang) -> Paragraphs {
    Paragraphs::from_iter(
        first_difference.advice.map(|advice| (lang.say(advice.reason), theme::COACH.not_bold())),
    )
}

/// Sets two rows of cells in columns.
fn aligned<const COLUMNS: usize>(rows: [[Line<'static>; COLUMNS]; 2]) -> [Line<'static>; 2] {
    let widths: [_; COLUMNS] =
        std::array::from_fn(|at| rows[0][at].width().max(rows[1][at].width()));
    rows.map(|cells| {
        let mut row = Line::default();
        for (column, (cell, width)) in cells.into_iter().zip(widths).enumerate() {
            let padding = width - cell.width() + if column + 1 < COLUMNS { GUTTER } else { 0 };
            row.extend(cell.spans.into_iter().map(|span| span.patch_style(cell.style)));
            row.push_span(" ".repeat(padding));
        }
        row
    })
}

fn banner(comparison: Comparison, lang: Lang) -> Label<'static> {
    let style = match comparison.better() {
        Some(ComparedPlayer::You) => theme::GOOD,
        Some(ComparedPlayer::Them) => theme::DANGER,
        None => theme::CAUTION,
    };
    Label::styled(format!("    {}    ", lang.who_chose_better(comparison)), style.reversed())
        .centered()
}

impl Screen for ComparisonScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, other) = (context.lang(), Command::Select(self.selected.other()));
        vec![
            Binding::vertical(lang.to_pick_a_player(), other, other),
            Binding::confirm(lang.to_see_the_game(), Command::Review(self.selected)),
            Binding::letter(lang.to_reply(), 'c', Command::Reply),
            Binding::letter(lang.to_results(), 'r', Command::Results),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let yours = self.games.yours.clone();
        match command {
            Command::Select(player) => {
                self.selected = player;
                None
            }
            Command::Review(player) => {
                self.selected = player;
                let record = self.games.record(player);
                Some(Transition::open(ReviewScreen::new(record, player, context)))
            }
            Command::Reply => Some(Transition::open(CodeScreen::new(yours, context))),
            Command::Results => Some(Transition::open(SummaryScreen::new(yours, context))),
        }
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, gap) = (context.lang(), page::gap(page));
        let setup = lang.say(self.games.yours.seeded_game.setup());
        frame.render_widget(Title::new(lang.comparison(), setup), page);
        let body = page::body(page);
        let Some(comparison) = self.comparison() else {
            self.draw_wait(frame, body, lang);
            return Clicks::new();
        };
        let first_difference = comparison.first_difference();
        let parting_rows = match first_difference {
            Some(first_difference) => {
                2 + reason(first_difference, lang).height(panel::inside(body).width)
                    + panel::EXTRA_ROWS
            }
            None => 0,
        };
        let mut heights = [gap, 1 + gap, 2, 3, 0, parting_rows];
        heights[4] = body.height.saturating_sub(heights.iter().sum()).min(TALLEST_CHART);
        let [_, verdict, costs, players, chart, choices] =
            page::middle(body, heights.iter().sum()).layout(&Layout::vertical(heights));

        frame.render_widget(banner(comparison, lang), verdict);
        frame.render_widget(
            Paragraphs::new(lang.how_they_compare(comparison), theme::STRONG).centered(),
            costs,
        );
        self.draw_players(frame, players, comparison, lang);
        let (review, cursor) =
            (comparison.you, first_difference.map_or(usize::MAX, FirstDifference::index));
        let curves =
            ChanceChart { review, steps: &review.steps, cursor, lang }.against(comparison.them);
        frame.render_widget(Panel::new(lang.chance_heading()), chart);
        frame.render_stateful_widget(curves, panel::inside(chart), &mut Clicks::new());
        if let Some(first_difference) = first_difference {
            self.draw_parting(frame, choices, first_difference, lang);
        }
        players.rows().zip(ComparedPlayer::BOTH.map(Command::Review)).collect()
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some(games) = self.checking.as_mut().and_then(Task::take) {
            self.is_an_earlier_game = games.yours != self.games.yours;
            self.reviewing =
                ComparedPlayer::BOTH.map(|player| context.review(games.seeded_game(player)));
            self.games = games;
            self.checking = None;
        }
        None
    }
    fn help(&self) -> Option<Topic> {
        Some(Topic::Review)
    }
}
