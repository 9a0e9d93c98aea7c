//! The ten ranks on one row, lit as far as a class has climbed.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::Label;
use crate::rules::quest::Rank;
use crate::text::Lang;
use crate::tui::theme;

/// The rank reached shows its title.
pub struct RankBar {
    pub reached: Rank,
    pub lang: Lang,
}

impl Widget for RankBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rung = |rank: Rank| {
            let (number, order) = (rank.number(), rank.cmp(&self.reached));
            let way = match order {
                _ if rank == Rank::FIRST => Span::raw(""),
                Ordering::Greater => Span::styled("──", theme::FAINT),
                Ordering::Less | Ordering::Equal => Span::styled("━━", theme::PROGRESS),
            };
            let rung = match order {
                Ordering::Less => Span::styled(format!(" {number} "), theme::PROGRESS),
                Ordering::Equal => Span::styled(
                    format!(" {number} {} ", self.lang.title(rank)),
                    theme::PROGRESS.reversed(),
                ),
                Ordering::Greater => Span::styled(format!(" {number} "), theme::FAINT),
            };
            [way, rung]
        };
        let heading = Span::styled(self.lang.rank_heading() + " ", theme::FAINT);
        let rank_bar = [heading].into_iter().chain(Rank::all().flat_map(rung));
        Label::new(Vec::from_iter(rank_bar)).centered().render(area, buffer);
    }
}
