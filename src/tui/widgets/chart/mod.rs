//! The bar chart of the win chance through a game.
//!
//! A step is one action of the game. Each column of the chart stands for one step or for several.
//! A column holds the player's bar. In a comparison, it also holds a friend's bar.

mod axes;
mod bar_layout;
mod bars;
mod columns;
mod symbol;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::picture_row::PictureRow;
use crate::coach::{Review, Step};
use crate::text::Lang;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use axes::{ChartAreas, HorizontalAxis};
use bar_layout::BarLayout;
use columns::Column;
pub use symbol::ChartSymbol;

/// A bar for each step, as tall as the win chance before the step. If the step was a mistake, the
/// part of the bar that was lost is shaded. After the game's last step, one more bar shows the result.
///
/// When room is short, several steps share a bar, and a click selects the step that lost the most
/// chance. The choice of a quest's door keeps a bar to itself, if at all possible.
pub struct ChanceChart<'a> {
    pub review: &'a Review,
    /// The steps to draw, which may be only some of the review's steps.
    pub steps: &'a [Step],
    /// The selected step's index in the whole game. A pointer is drawn under its bar.
    pub selected_step_index: usize,
    pub lang: Lang,
}

/// A [`ChanceChart`] that, if there is a friend, has the friend's bar to the right of each of the
/// player's bars. The two games are lined up turn by turn, from the start of each fight.
pub struct ComparisonChart<'a> {
    chart: ChanceChart<'a>,
    friend: Option<&'a Review>,
}

impl<'a> ChanceChart<'a> {
    pub fn compared_with(self, friend: impl Into<Option<&'a Review>>) -> ComparisonChart<'a> {
        ComparisonChart { chart: self, friend: friend.into() }
    }
}

impl StatefulWidget for ChanceChart<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        ComparisonChart { chart: self, friend: None }.render(area, buffer, clicks);
    }
}

impl StatefulWidget for ComparisonChart<'_> {
    type State = Clicks<usize>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<usize>) {
        let ChanceChart { review, steps, lang, .. } = self.chart;
        let areas = ChartAreas::new(area);
        axes::draw_percent_axis(areas, buffer, lang);

        let columns = self.columns(areas.plot.width);
        // The result is shown only if the steps reach the end of the game.
        let has_result_bar = steps.last() == review.steps.last();
        let bar_count = if has_result_bar { columns.len() + 1 } else { columns.len() };
        let bar_layout = BarLayout::new(areas.plot, bar_count);
        for (index, column) in columns.iter().enumerate() {
            let column_area = area_of_column(&columns, index, bar_layout);
            self.draw_column(column, column_area, buffer);
            if self.is_selected(column) {
                draw_pointer(column_area, areas.labels, buffer);
            }
            // If the friend played for longer, some columns hold only the friend's steps.
            if !column.your_steps.is_empty() {
                clicks.push((column_area, Step::costliest(column.your_steps).index));
            }
        }
        if has_result_bar {
            self.draw_result_column(bar_layout.bar_area(columns.len()), buffer);
        }

        let first_steps: Vec<_> = columns.iter().map(Column::first_step).collect();
        let axis = HorizontalAxis { first_steps: &first_steps, has_result_bar, bar_layout, lang };
        axis.render(areas.labels, buffer);
    }
}

impl<'a> ComparisonChart<'a> {
    fn columns(&self, plot_width: u16) -> Vec<Column<'a>> {
        // With a friend, a column needs room for two bars and a gap.
        let min_column_width = if self.friend.is_some() { bar_layout::MIN_SPACED_WIDTH } else { 1 };
        let friend_steps = self.friend.map(|friend| friend.steps.as_slice()).unwrap_or_default();
        let unsplit_column = Column { your_steps: self.chart.steps, friend_steps };
        let columns_that_fit = usize::from(plot_width / min_column_width);
        // One column is kept for the result.
        unsplit_column.split_into_at_most(columns_that_fit - 1)
    }

    fn is_selected(&self, column: &Column) -> bool {
        column.your_steps.iter().any(|step| step.index == self.chart.selected_step_index)
    }

    fn draw_column(&self, column: &Column, area: Rect, buffer: &mut Buffer) {
        if self.friend.is_some() {
            // The friend's bars are shaded, so mistakes are left unshaded to avoid confusion.
            let [your_half, friend_half] = split_in_two(area);
            bars::draw_first_chance(column.your_steps, ChartSymbol::Chance, your_half, buffer);
            bars::draw_first_chance(column.friend_steps, ChartSymbol::Friend, friend_half, buffer);
        } else if !column.your_steps.is_empty() {
            let style =
                if self.is_selected(column) { theme::ACCENT } else { ChartSymbol::Chance.style() };
            bars::draw_chance_and_mistake(column.your_steps, style, area, buffer);
        }
    }

    fn draw_result_column(&self, area: Rect, buffer: &mut Buffer) {
        if let Some(friend) = self.friend {
            let [your_half, friend_half] = split_in_two(area);
            bars::draw_result(self.chart.review, ChartSymbol::Chance, your_half, buffer);
            bars::draw_result(friend, ChartSymbol::Friend, friend_half, buffer);
        } else {
            bars::draw_result(self.chart.review, ChartSymbol::Chance, area, buffer);
        }
    }
}

/// If the layout has no gaps between columns, the last column of a quest's stage is narrowed, to
/// leave a gap before the next stage.
fn area_of_column(columns: &[Column], index: usize, bar_layout: BarLayout) -> Rect {
    let mut area = bar_layout.bar_area(index);
    let stage = columns[index].first_step().stage;
    let ends_a_stage = columns.get(index + 1).is_some_and(|next| next.first_step().stage != stage);
    if ends_a_stage && !bar_layout.is_spaced() && area.width > 1 {
        area.width -= 1;
    }
    area
}

/// Returns two halves of the same width, side by side.
fn split_in_two(area: Rect) -> [Rect; 2] {
    let width = area.width / 2;
    [Rect { width, ..area }, Rect { x: area.x + width, width, ..area }]
}

/// Draws the pointer under the selected column, on the last row of `labels_area`.
fn draw_pointer(column_area: Rect, labels_area: Rect, buffer: &mut Buffer) {
    let pointer_width = 1;
    let x = i32::from(bar_layout::centered_x(column_area, pointer_width));
    let y = i32::from(labels_area.bottom()) - 1;
    PictureRow::new(x, y, "▲", theme::ACCENT).render(labels_area, buffer);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::tests::SHARED_SOLVERS;
    use crate::rules::tests::attacked_to_the_end;
    use crate::rules::{Matchup, Setup};

    #[test]
    fn a_friends_longer_game_is_drawn_to_its_end_beside_the_players() {
        let lost_game = attacked_to_the_end(Setup::Tactics(Matchup::default()), 3);
        let solver = SHARED_SOLVERS.get_or_solve_for_game(&lost_game);
        // The friend plays the same dice from the start, with best play.
        let mut won_game = lost_game.rewound_to(0);
        won_game.play_with(|game| solver.best_action(game));
        let review = Review::without_advice(&lost_game, &solver).unwrap();
        let friend = Review::without_advice(&won_game, &solver).unwrap();

        let chart = ChanceChart {
            review: &review,
            steps: &review.steps,
            selected_step_index: 7,
            lang: Lang::En,
        };
        let mut buffer = Buffer::empty(Rect::new(0, 0, 78, 10));
        chart.compared_with(&friend).render(buffer.area, &mut buffer, &mut Clicks::new());

        let mut rows = Vec::new();
        for cells in buffer.content.chunks(buffer.area.width.into()) {
            rows.push(cells.iter().map(|cell| cell.symbol()).collect::<String>());
        }
        let text = rows.join("\n");
        insta::assert_snapshot!(text);
    }
}
