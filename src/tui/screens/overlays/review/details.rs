//! The selected step on the whole page: the position as it was, every action's chance and the reason,
//! over the sums of the whole game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::OpenReview;
use crate::rules::quest::{DOORS, Quest};
use crate::text::{Lang, ShortRelicName};
use crate::tui::arena::position_view::PositionView;
use crate::tui::arena::stage::DoorPictures;
use crate::tui::theme;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::choices::ChoiceTable;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::road::{self, Road, RoomPosition};
use crate::tui::widgets::text::{Label, Paragraphs};
use crate::tui::widgets::{page, sprite};

/// The rows of a fight's gauges, dice and relics.
const FIGURES: u16 = 5;

impl OpenReview {
    pub fn draw_details(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let step = self.step;
        let game = self.position.game();
        let setup = self.position.setup();
        let advice = self.review.advice(step.index);
        let reason = match advice {
            Some(advice) => Some(lang.say(advice.reason)),
            None => lang.rivals_choice(step, setup),
        };
        let callout = reason.map(|reason| {
            Callout::new(
                lang.name_of_the_help(setup.kind()),
                Paragraphs::new(reason, theme::STRONG),
            )
        });
        let (choice_rows, reason_rows) = match &callout {
            Some(callout) => (
                1 + game.offered_actions().len() as u16 + panel::EXTRA_ROWS,
                callout.height(area.width),
            ),
            None => (0, 0),
        };
        let sums = Paragraphs::new(lang.account(&self.review), theme::FAINT).centered();
        let luck = lang.luck(&self.review, step);
        let heights = [
            1.into(),
            Constraint::Fill(1),
            u16::from(luck.is_some()).into(),
            choice_rows.into(),
            reason_rows.into(),
            sums.height(area.width).into(),
        ];
        let [heading_row, position, luck_row, choices, reason, sums_row] =
            area.layout(&Layout::vertical(heights).spacing(u16::from(page::is_tall(area))));

        frame.render_widget(Label::new(self.heading(lang)), heading_row);
        // The position has a blank row above it, if it can spare one.
        let position =
            page::below(position, (position.height > FIGURES && !page::is_tall(area)).into());
        match game.quest() {
            Some(quest) if quest.fight().is_none() => self.draw_doors(frame, position, quest, lang),
            _ => self.draw_fight(frame, position, lang),
        }
        if let Some(luck) = luck {
            let style = if self.is_about_luck() { theme::STRONG } else { theme::FAINT };
            frame.render_widget(Label::styled(luck, style).centered(), luck_row);
        }
        if let Some(callout) = callout {
            frame.render_widget(Panel::new(lang.choices_heading()), choices);
            let judged = advice.map(|advice| (step, advice));
            let table = ChoiceTable { game, setup, played: step.played, judged, lang };
            frame.render_widget(table, panel::inside(choices));
            frame.render_widget(callout, reason);
        }
        frame.render_widget(sums, sums_row);
    }

    fn draw_fight(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let still = PositionView { seeded_game: &self.position, lang };
        let [.., rest] = still.rows(area);
        frame.render_widget(still, area);
        // With no room left, the relics are drawn beside the hero.
        if let Some(quest) = self.position.game().quest().filter(|_| !rest.is_empty()) {
            let relics = Vec::from_iter(
                quest.progress.loadout.relics.iter().map(|it| lang.say(ShortRelicName(it))),
            );
            frame.render_widget(Label::styled(relics.join(" · "), theme::RELIC), rest);
        }
    }

    /// The road that was taken to its end, with the best one beside it.
    fn draw_doors(&self, frame: &mut Frame, area: Rect, quest: &Quest, lang: Lang) {
        let hero_words = Paragraphs::new(lang.hero_at_the_doors(quest), theme::PLAIN).centered();
        let heights = [road::HEIGHT + panel::EXTRA_ROWS, hero_words.height(area.width)];
        let pictures = page::below(area, heights.iter().sum());
        let [map, hero] = area.layout(&Layout::vertical(heights));
        if pictures.height >= sprite::HEIGHT {
            frame.render_widget(DoorPictures { quest }, pictures);
        }
        let door = DOORS.iter().position(|&door| door == self.step.played);
        let taken = door.map(|door| RoomPosition { stage: quest.progress.stage, door });
        let whole = &Quest { road: self.road.clone(), ..quest.clone() };
        frame.render_widget(
            Road { quest: whole, marked: taken, best: &self.review.best_road, lang },
            map.inner(Margin::new(1, 1)),
        );
        let signs = vec![
            Span::styled("━┻━", theme::PROGRESS),
            Span::styled(format!(" {}   ", lang.your_road()), theme::FAINT),
            Span::styled(road::BEST, theme::GOOD),
            Span::styled(format!(" {}", lang.best_road()), theme::FAINT),
        ];
        frame.render_widget(Panel::new(lang.road_heading()).with_aside(signs), map);
        frame.render_widget(hero_words, hero);
    }
}
