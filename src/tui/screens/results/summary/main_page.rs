//! The drawing of the summary's main page: the outcome, a few sentences, and the buttons.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::outcome::{self, Outcome};
use super::promotion::PromotionView;
use super::{Command, SummaryScreen};
use crate::coach::Review;
use crate::text::{Lang, Locale};
use crate::tui::arena::stage::MAX_PAIR_HEIGHT;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::rank_bar::RankBar;
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{fights, page, sprite};

/// The progress row and the sentences, under the picture.
const TEXT_HEIGHT: u16 = 5;
/// A game without choices has a single sentence.
const TEXT_HEIGHT_WITHOUT_CHOICES: u16 = 2;
const BUTTONS_HEIGHT: u16 = 3;
const MAX_BUTTONS_WIDTH: u16 = 96;

impl SummaryScreen {
    pub(super) fn draw_main_page(
        &self,
        frame: &mut Frame,
        page: Rect,
        locale: Locale,
    ) -> Clicks<Command> {
        let lang = locale.lang;
        let body = page::body(page);
        let text_height =
            if self.has_choices() { TEXT_HEIGHT } else { TEXT_HEIGHT_WITHOUT_CHOICES };
        // The shorter text leaves room for blank rows on any page.
        let gap = if self.has_choices() { page::gap_height(page) } else { 1 };
        let fixed_height = outcome::HEADLINE_HEIGHT + text_height + BUTTONS_HEIGHT + 3 * gap;
        let picture_height = (body.height - fixed_height).clamp(sprite::HEIGHT, MAX_PAIR_HEIGHT);
        let outcome_height = outcome::HEADLINE_HEIGHT + gap + picture_height;
        let rows = Layout::vertical([outcome_height, gap, text_height + gap, BUTTONS_HEIGHT]);
        let [outcome_area, _, text_area, buttons_area] =
            page::center_vertically(body, fixed_height + picture_height).layout(&rows);

        frame.render_widget(self.title(lang), page);
        self.outcome().draw(frame, outcome_area, gap, locale);
        let sentences_area = self.draw_progress_row(frame, text_area, lang);
        self.draw_sentences(frame, sentences_area, lang);
        self.draw_buttons(frame, page::center_horizontally(buttons_area, MAX_BUTTONS_WIDTH), lang)
    }

    fn outcome(&self) -> Outcome<'_> {
        Outcome { seeded_game: &self.record.seeded_game, ending: self.ending }
    }

    fn title(&self, lang: Lang) -> Title<'static> {
        let name = match self.daily {
            Some((daily_game, date)) => lang.daily_title(daily_game, date),
            None => lang.say(self.setup()),
        };
        Title::new(name, self.title_aside(lang))
    }

    /// The right end of the title: how the game was played, any promotion, and the outcome.
    fn title_aside(&self, lang: Lang) -> Line<'static> {
        let tags = lang.uncounted_reasons(&self.record);
        let mut aside = Line::from(Span::styled(tags, theme::FAINT));
        if let Some(promotion) = &self.promotion
            && let Some(rank) = promotion.newly_reached_rank()
        {
            let banner = format!(" ★ {} ★ ", lang.promoted_to(lang.rank_title(rank)));
            aside.push_span(Span::styled(banner, theme::CAUTION.reversed()));
        }
        if aside.width() > 0 {
            aside.push_span("  ");
        }
        let outcome = self.outcome();
        aside.push_span(Span::styled(outcome.name(lang), outcome.style()));
        aside
    }

    /// Draws the game's rank, streak or score, if it has one, and returns what is left of `area`.
    fn draw_progress_row(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Rect {
        let row = page::row(area, 0);
        if let Some(rank) = self.promotion.as_ref().and_then(PromotionView::shown_rank) {
            frame.render_widget(RankBar { reached: rank, lang }, row);
        } else if let Some(sharing) = &self.sharing {
            if let Some(label) = sharing.label(lang) {
                frame.render_widget(label.centered(), row);
            }
        } else if let Some(fights_won) = self.ending.fights_won {
            frame.render_widget(fights_label(fights_won, lang).centered(), row);
        } else if self.setup().is_between_two_people() {
            let score =
                Label::styled(lang.say(self.record.match_score_with_this_game()), theme::PROGRESS);
            frame.render_widget(score.centered(), row);
        } else if self.promotion.is_some() {
            // The row stays blank until the rank is known.
        } else {
            return area;
        }
        page::below(area, 1)
    }

    fn draw_sentences(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let sentences = self.sentences(lang).centered();
        // A blank row comes first, unless the sentences need it.
        let spare_height = sentences.area_below(area).height;
        frame.render_widget(sentences, page::below(area, spare_height.min(1)));
    }

    /// How the game ended and, once it has been reviewed, its lesson and a conclusion.
    fn sentences(&self, lang: Lang) -> Paragraphs {
        let mut sentences = vec![(lang.game_summary(self.setup(), self.ending), theme::PLAIN)];
        if self.has_choices()
            && let Some(Some(review)) = self.review_task.get()
        {
            if let Some(lesson) = lang.lesson_line(review) {
                sentences.push((lesson, theme::COACH));
            }
            if let Some(conclusion) = self.conclusion(review, lang) {
                sentences.push((conclusion, theme::STRONG));
            }
        }
        Paragraphs::from_iter(sentences)
    }

    /// What a ranked quest did to the rank or, for a daily or any other game, what decided it.
    fn conclusion(&self, review: &Review, lang: Lang) -> Option<String> {
        let is_daily = self.sharing.is_some();
        match &self.promotion {
            Some(promotion) if !is_daily => lang.explain_promotion(promotion.result()?),
            _ => Some(lang.review_conclusion(review)),
        }
    }

    fn draw_buttons(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let buttons = self.buttons(lang);
        let button_row = Buttons::new(&buttons, self.selected_button, lang);
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(button_row, area, &mut clicks);
        clicks
    }
}

/// The three fights of Elemental Monsters, and how many of them were won.
fn fights_label(fights_won: u8, lang: Lang) -> Label<'static> {
    let mut spans = fights::after_the_game(fights_won);
    spans.push(Span::styled(format!("   {}", lang.fights_won_count(fights_won)), theme::STRONG));
    Label::new(spans)
}
