//! Draws the main page of a finished game's summary: a headline and a picture of the outcome, a few
//! sentences, and the buttons.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::outcome::{self, Outcome};
use super::promotion::PromotionView;
use super::{Command, SummaryScreen};
use crate::coach::Review;
use crate::text::{Lang, Locale};
use crate::tui::arena::scene::MAX_PAIR_HEIGHT;
use crate::tui::keys::Clicks;
use crate::tui::theme;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::rank_bar::RankBar;
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{fights, page, sprite};

/// The rows under the picture. They hold the sentences, and often a progress row with a rank or a score.
const TEXT_HEIGHT: u16 = 5;
/// A game without choices has a single sentence.
const TEXT_HEIGHT_WITHOUT_CHOICES: u16 = 2;
const BUTTONS_HEIGHT: u16 = 3;
const MAX_BUTTONS_WIDTH: u16 = 96;

impl SummaryScreen {
    pub(super) fn draw_main_page(
        &self,
        frame: &mut Frame,
        page_area: Rect,
        locale: Locale,
    ) -> Clicks<Command> {
        let lang = locale.lang;
        let body = page::body(page_area);
        let (text_height, gap) = if self.has_choices() {
            (TEXT_HEIGHT, page::gap_height(page_area))
        } else {
            // With so little text, even a small page has room for gaps of one row.
            (TEXT_HEIGHT_WITHOUT_CHOICES, 1)
        };
        // A gap follows the headline, the picture and the text.
        let height_without_picture =
            outcome::HEADLINE_HEIGHT + text_height + BUTTONS_HEIGHT + 3 * gap;
        let picture_height =
            (body.height - height_without_picture).clamp(sprite::HEIGHT, MAX_PAIR_HEIGHT);
        let outcome_height = outcome::HEADLINE_HEIGHT + gap + picture_height;
        let rows = Layout::vertical([outcome_height, gap, text_height + gap, BUTTONS_HEIGHT]);
        let content_area = page::center_vertically(body, height_without_picture + picture_height);
        let [outcome_area, _, text_area, buttons_area] = content_area.layout(&rows);

        frame.render_widget(self.title(lang), page_area);
        self.outcome().draw(frame, outcome_area, gap, locale);
        let mut sentences_area = text_area;
        if self.has_progress_row() {
            self.draw_progress_row(frame, page::row(text_area, 0), lang);
            sentences_area = page::without_top_rows(text_area, 1);
        }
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

    /// The right end of the title: why the game doesn't count in the statistics (such as "practice"),
    /// any promotion, and the outcome.
    fn title_aside(&self, lang: Lang) -> Line<'static> {
        let why_not_counted = lang.uncounted_reasons_of_record(&self.record);
        let mut aside = Line::from(Span::styled(why_not_counted, theme::FAINT));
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
        aside.push_span(Span::styled(outcome.victory_or_defeat_label(lang), outcome.style()));
        aside
    }

    fn has_progress_row(&self) -> bool {
        let is_ranked_quest = self.promotion.is_some();
        let is_daily = self.daily_sharing.is_some();
        let is_elemental_monsters = self.ending.fights_won.is_some();
        is_ranked_quest || is_daily || is_elemental_monsters || self.setup().is_between_two_people()
    }

    /// Draws one of these: a quest's rank, a daily's streak, the fights won in Elemental Monsters,
    /// or the score of a joust. The row stays blank while a rank or a streak is being worked out.
    fn draw_progress_row(&self, frame: &mut Frame, row: Rect, lang: Lang) {
        if let Some(rank) = self.promotion.as_ref().and_then(PromotionView::shown_rank) {
            frame.render_widget(RankBar { reached: rank, lang }, row);
        } else if let Some(sharing) = &self.daily_sharing {
            if let Some(streak_label) = sharing.label(lang) {
                frame.render_widget(streak_label.centered(), row);
            }
        } else if let Some(fights_won) = self.ending.fights_won {
            frame.render_widget(fights_label(fights_won, lang).centered(), row);
        } else if self.setup().is_between_two_people() {
            let score =
                Label::styled(lang.say(self.record.match_score_with_this_game()), theme::PROGRESS);
            frame.render_widget(score.centered(), row);
        }
    }

    fn draw_sentences(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let sentences = self.sentences(lang).centered();
        let has_spare_row = sentences.area_below(area).height > 0;
        let top_margin = if has_spare_row { 1 } else { 0 };
        frame.render_widget(sentences, page::without_top_rows(area, top_margin));
    }

    /// Says how the game ended. Once the review is ready, adds the coach's lesson and a conclusion.
    fn sentences(&self, lang: Lang) -> Paragraphs {
        let mut sentences = vec![(lang.game_summary(self.setup(), self.ending), theme::REGULAR)];
        if self.has_choices()
            && let Some(review) = self.review_if_ready()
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

    fn review_if_ready(&self) -> Option<&Review> {
        self.review_task.get_if_some()
    }

    /// Says what decided the game. After a quest that can change the rank, says instead whether the
    /// rank did change. Returns `None` while the rank is being worked out.
    fn conclusion(&self, review: &Review, lang: Lang) -> Option<String> {
        let is_daily = self.daily_sharing.is_some();
        if !is_daily && let Some(promotion) = &self.promotion {
            return lang.explain_promotion(promotion.result()?);
        }
        Some(lang.review_conclusion(review))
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
    let mut spans = fights::won_and_lost_marks(fights_won);
    spans.push(Span::styled(format!("   {}", lang.fights_won_count(fights_won)), theme::STRONG));
    Label::new(spans)
}
