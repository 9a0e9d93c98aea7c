//! The ten ranks of the Quest on one row, highlighted up to the rank that the player has reached.

use std::cmp::Ordering;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::text::Label;
use crate::rules::quest::Rank;
use crate::text::Lang;
use crate::tui::theme;

/// The numbers of the ranks, joined by a line. The `reached` rank also shows its title.
pub struct RankBar {
    pub reached: Rank,
    pub lang: Lang,
}

impl Widget for RankBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut spans = vec![Span::styled(self.lang.rank_heading() + " ", theme::FAINT)];
        for rank in Rank::all() {
            if rank != Rank::FIRST {
                spans.push(self.line_leading_to(rank));
            }
            spans.push(self.rank_label(rank));
        }
        Label::new(spans).centered().render(area, buffer);
    }
}

impl RankBar {
    fn line_leading_to(&self, rank: Rank) -> Span<'static> {
        if rank <= self.reached {
            Span::styled("━━", theme::PROGRESS)
        } else {
            Span::styled("──", theme::FAINT)
        }
    }

    fn rank_label(&self, rank: Rank) -> Span<'static> {
        let number = rank.number();
        match rank.cmp(&self.reached) {
            Ordering::Less => Span::styled(format!(" {number} "), theme::PROGRESS),
            Ordering::Equal => {
                let title = self.lang.rank_title(rank);
                Span::styled(format!(" {number} {title} "), theme::PROGRESS.reversed())
            }
            Ordering::Greater => Span::styled(format!(" {number} "), theme::FAINT),
        }
    }
}
