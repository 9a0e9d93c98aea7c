//! Draws the comparison of the player's game with a friend's. From the top, it shows a banner that
//! says who chose better, a sentence on their accuracies, how each game ended, a chart of their
//! chances, and the first choice on which they differed.
//!
//! A *step* is one action of a game, as the review sees it.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Command, ComparisonScreen};
use crate::coach::{ComparedPlayer, Comparison, FirstDifference};
use crate::text::Lang;
use crate::tui::arena::scene::TwoCharactersPicture;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::chart::{ChanceChart, ChartSymbol};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::text::{Label, Lines, Paragraphs};
use crate::tui::widgets::{choices, page, sprite};

const BANNER_HEIGHT: u16 = 1;
const ACCURACIES_HEIGHT: u16 = 2;
/// The table of endings and the table of first differing choices each have one row per player.
const TABLE_HEIGHT: u16 = 2;
/// The table of endings, plus a row that says who asked the coach or retried the game.
const ENDINGS_HEIGHT: u16 = TABLE_HEIGHT + 1;
/// A taller chart would draw the eye away from the banner.
const MAX_CHART_HEIGHT: u16 = 20;
const WAITING_TEXT_HEIGHT: u16 = 3;
const BLANK_ROW_HEIGHT: u16 = 1;
/// No step has this index, so the chart draws no cursor.
const NO_STEP_INDEX: usize = usize::MAX;
const COLUMN_SPACING: usize = 3;

/// One player's row of a table with two columns.
struct TableRow {
    name: Line<'static>,
    detail: Line<'static>,
}

impl ComparisonScreen {
    /// Shows how the player's own game ended, until the reviews of both games are ready.
    pub(super) fn draw_while_waiting(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let seeded_game = &self.games.own_record.seeded_game;
        let Some(ending) = seeded_game.ending() else { return };
        let heights = [sprite::HEIGHT, BLANK_ROW_HEIGHT, WAITING_TEXT_HEIGHT];
        let column = page::text_column(page::center_vertically(area, heights.iter().sum()));
        let [picture_area, _, text_area] = column.layout(&Layout::vertical(heights));

        let text = Paragraphs::from_iter([
            (lang.game_summary(seeded_game.setup(), ending), theme::REGULAR),
            (lang.comparing_with_friend(), theme::STRONG),
        ]);
        frame.render_widget(TwoCharactersPicture::ending(seeded_game, ending), picture_area);
        frame.render_widget(text.centered(), text_area);
    }

    pub(super) fn draw_comparison(
        &self,
        frame: &mut Frame,
        page_area: Rect,
        comparison: Comparison,
        lang: Lang,
    ) -> Clicks<Command> {
        let body = page::body(page_area);
        let gap = page::gap_height(page_area);
        let first_difference = comparison.first_difference();
        let difference_height = match first_difference {
            Some(difference) => difference_panel_height(difference, body, lang),
            None => 0,
        };
        let banner_and_gap_height = BANNER_HEIGHT + gap;
        let fixed_height =
            gap + banner_and_gap_height + ACCURACIES_HEIGHT + ENDINGS_HEIGHT + difference_height;
        let chart_height = body.height.saturating_sub(fixed_height).min(MAX_CHART_HEIGHT);
        let rows = Layout::vertical([
            gap,
            banner_and_gap_height,
            ACCURACIES_HEIGHT,
            ENDINGS_HEIGHT,
            chart_height,
            difference_height,
        ]);
        let [_, banner_area, accuracies_area, endings_area, chart_area, difference_area] =
            page::center_vertically(body, fixed_height + chart_height).layout(&rows);

        let accuracies = Paragraphs::new(lang.accuracy_comparison(comparison), theme::STRONG);
        frame.render_widget(better_player_banner(comparison, lang).centered(), banner_area);
        frame.render_widget(accuracies.centered(), accuracies_area);
        let clicks = self.draw_endings(frame, endings_area, comparison, lang);
        draw_chart(frame, chart_area, comparison, first_difference, lang);
        if let Some(difference) = first_difference {
            self.draw_first_difference(frame, difference_area, difference, lang);
        }
        clicks
    }

    /// Draws how each player's game ended, beside the symbol that stands for them in the chart.
    /// Under this table, a note says which players had help.
    fn draw_endings(
        &self,
        frame: &mut Frame,
        area: Rect,
        comparison: Comparison,
        lang: Lang,
    ) -> Clicks<Command> {
        let rows = ComparedPlayer::BOTH.map(|player| self.ending_row(player, comparison, lang));
        let lines = align_columns(rows).map(Line::centered);
        frame.render_widget(Lines(lines.into()), area);
        let note_area = page::without_top_rows(area, TABLE_HEIGHT);
        frame.render_widget(self.help_received_label(lang).centered(), note_area);

        let command_of_each_row = ComparedPlayer::BOTH.map(Command::OpenReview);
        area.rows().zip(command_of_each_row).collect()
    }

    fn ending_row(&self, player: ComparedPlayer, comparison: Comparison, lang: Lang) -> TableRow {
        let (selection_marker, style) = page::list_marker(player == self.selected_player);
        let chart_symbol = match player {
            ComparedPlayer::You => ChartSymbol::Chance,
            ComparedPlayer::Them => ChartSymbol::Friend,
        };
        // If the player has played these dice before, their first game is the one that is compared.
        let is_earlier_game = player == ComparedPlayer::You && self.shows_earlier_game;
        let name = if is_earlier_game { lang.your_first_game_label() } else { lang.say(player) };
        TableRow {
            name: Line::from_iter([
                Span::styled(selection_marker, style),
                Span::raw(" "),
                chart_symbol.span(),
                Span::styled(format!(" {name}"), style),
            ]),
            detail: Line::raw(lang.short_ending(comparison.review(player).ending)),
        }
    }

    /// Says which players asked the coach or tried the dice more than once.
    fn help_received_label(&self, lang: Lang) -> Label<'static> {
        let mut notes = Vec::new();
        for player in ComparedPlayer::BOTH {
            if let Some(help) = lang.help_received_list(self.games.help_received(player)) {
                notes.push(lang.labelled(lang.say(player), help));
            }
        }
        Label::styled(notes.join(" · "), theme::COACH.not_bold())
    }

    /// Draws what each player chose on the first step where their choices differed.
    fn draw_first_difference(
        &self,
        frame: &mut Frame,
        area: Rect,
        difference: FirstDifference,
        lang: Lang,
    ) {
        let heading = vec![
            Span::styled("▲ ", theme::ACCENT),
            Span::raw(lang.describe_first_difference(difference)),
        ];
        let rows = ComparedPlayer::BOTH.map(|player| self.choice_row(player, difference, lang));
        let inside = panel::inside(area);
        frame.render_widget(Panel::new(heading), area);
        frame.render_widget(Lines(align_columns(rows).into()), inside);
        frame.render_widget(
            advice_paragraph(difference, lang),
            page::without_top_rows(inside, TABLE_HEIGHT),
        );
    }

    fn choice_row(
        &self,
        player: ComparedPlayer,
        difference: FirstDifference,
        lang: Lang,
    ) -> TableRow {
        let step = difference.step(player);
        let verdict_mark = choices::verdict_mark(step, step.chance_after_choice);
        let choice = lang.choice_with_verdict(step, self.games.own_record.seeded_game.setup());
        TableRow {
            name: Line::raw(lang.say(player)),
            detail: Line::from_iter([verdict_mark, Span::raw(format!(" {choice}"))]),
        }
    }
}

fn better_player_banner(comparison: Comparison, lang: Lang) -> Label<'static> {
    let style = match comparison.better_player() {
        Some(ComparedPlayer::You) => theme::GOOD,
        Some(ComparedPlayer::Them) => theme::DANGER,
        None => theme::CAUTION,
    };
    Label::styled(format!("    {}    ", lang.who_chose_better(comparison)), style.reversed())
}

/// Draws both players' chances to win, with a cursor on the first difference.
fn draw_chart(
    frame: &mut Frame,
    area: Rect,
    comparison: Comparison,
    first_difference: Option<FirstDifference>,
    lang: Lang,
) {
    let selected_step_index = match first_difference {
        Some(difference) => difference.step(ComparedPlayer::You).index,
        None => NO_STEP_INDEX,
    };
    let Comparison { you: own_review, them: friends_review } = comparison;
    let steps = &own_review.steps;
    let chart = ChanceChart { review: own_review, steps, selected_step_index, lang }
        .compared_with(friends_review);
    let mut ignored_clicks = Clicks::new();
    frame.render_widget(Panel::new(lang.chance_heading()), area);
    frame.render_stateful_widget(chart, panel::inside(area), &mut ignored_clicks);
}

fn difference_panel_height(difference: FirstDifference, body: Rect, lang: Lang) -> u16 {
    let reason_height = advice_paragraph(difference, lang).height(panel::inside(body).width);
    TABLE_HEIGHT + reason_height + panel::EXTRA_ROWS
}

/// The coach's reason for the best action, where the two players first differed. The text is empty
/// if the coach has no advice on that step.
fn advice_paragraph(difference: FirstDifference, lang: Lang) -> Paragraphs {
    match difference.advice {
        Some(advice) => Paragraphs::new(lang.say(advice.reason), theme::COACH.not_bold()),
        None => Paragraphs::from_iter([]),
    }
}

/// Pads both rows to the same widths, so that their columns line up even when they are centred.
fn align_columns(rows: [TableRow; 2]) -> [Line<'static>; 2] {
    let [first, second] = &rows;
    let name_width = first.name.width().max(second.name.width()) + COLUMN_SPACING;
    let detail_width = first.detail.width().max(second.detail.width());
    rows.map(|row| {
        let mut line = pad_to_width(row.name, name_width);
        line.extend(pad_to_width(row.detail, detail_width));
        line
    })
}

fn pad_to_width(mut line: Line<'static>, width: usize) -> Line<'static> {
    line.push_span(" ".repeat(width - line.width()));
    line
}
