//! The results of a game: the result, the lesson, and what to play next.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::sharing::Sharing;
use super::{epilogue, legend, outcome};
use crate::coach::ComparedPlayer;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Ending, SeededGame};
use crate::session::{Promotion, PromotionDecision};
use crate::store::{Record, SeedOrigin, Speed};
use crate::text::{Lang, Locale, Topic};
use crate::tui::arena::stage::TABLEAU;
use crate::tui::context::{Context, PromotionTask, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::screens::overlays::{CodeScreen, LogScreen, ReplayScreen, ReviewScreen};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::rank_bar::RankBar;
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{fights, page, sprite};

/// How long a promotion takes to climb one rung, and two.
const RUNG: Duration = Duration::from_millis(500);
const CLIMB: Duration = RUNG.saturating_mul(2);

/// The rows of the standing and the sentences under the picture, and those of the buttons.
const WORDS: u16 = 5;
const BUTTONS: u16 = 3;
const BUTTONS_WIDTH: u16 = 96;

/// The pages of the results, in their order. Most games have only the last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    /// The ending of a quest that is won.
    Epilogue,
    /// The ending of the whole climb.
    Legend,
    Summary,
}

/// How one game ended.
pub struct SummaryScreen {
    page: Page,
    record: Record,
    /// The daily challenge that the game was, whether it counted or not.
    day: Option<(DailyGame, Date)>,
    ending: Ending,
    reviewing: ReviewTask,
    sharing: Option<Sharing>,
    /// Whether a friend can be challenged to the same game.
    has_a_code: bool,
    selected: usize,
    /// This and what follows are for a ranked quest.
    promoting: Option<PromotionTask>,
    /// Whether the promotion is on screen, and for how long it has been.
    is_shown: bool,
    elapsed: Duration,
    /// The page after the epilogue depends on the promotion, which may not be known yet.
    wants_next_page: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    NextPage,
    Select(usize),
    Review,
    Replay,
    Log,
    NewGame,
    ReturnMatch,
    SameSeed,
    Menu,
    Challenge,
    Copy,
}

impl SummaryScreen {
    /// Opens on the epilogue, if the game is a quest that is won.
    pub fn with_epilogue(record: Record, context: &mut Context) -> Self {
        let mut summary = Self::new(record, context);
        if summary.ending.won && summary.record.seeded_game.game().quest().is_some() {
            summary.page = Page::Epilogue;
        }
        summary
    }

    pub fn new(record: Record, context: &mut Context) -> Self {
        let ending = record.seeded_game.ending().expect("only a finished game has results");
        let (reviewing, sharing) =
            (context.review(&record.seeded_game), context.keep_to_share(&record).map(Sharing::new));
        let promoting = context.promotion(&record);
        let elapsed = if context.settings.speed == Speed::Instant { CLIMB } else { Duration::ZERO };
        Self {
            page: Page::Summary,
            day: record.daily_game(context.services.today()),
            has_a_code: record.code().is_ok(),
            record,
            ending,
            reviewing,
            sharing,
            selected: 0,
            promoting,
            is_shown: false,
            elapsed,
            wants_next_page: false,
        }
    }

    fn promotion(&self) -> Option<Promotion> {
        *self.promoting.as_ref()?.get()?
    }

    /// The page after this one. Returns `None` until it is known whether the climb has ended.
    fn next_page(&self) -> Option<Page> {
        if self.page == Page::Epilogue && self.record.seeded_game.setup().rank() == Some(Rank::LAST)
        {
            let promotion = self.promoting.as_ref()?.get()?;
            if promotion.is_some_and(|promotion| promotion.ruling == PromotionDecision::Summit(1)) {
                return Some(Page::Legend);
            }
        }
        Some(Page::Summary)
    }

    /// The rank that the class is shown at, as it climbs a rung at a time. Returns `None` if the quest
    /// had no bearing on it.
    fn reached(&self) -> Option<Rank> {
        let Promotion { played_at, rank, ruling, .. } = self.promotion()?;
        match ruling {
            PromotionDecision::Up(to) => Rank::all()
                .filter(|rank| (played_at..=to).contains(rank))
                .take(1 + self.elapsed.div_duration_f32(RUNG) as usize)
                .last(),
            PromotionDecision::Stays
            | PromotionDecision::Summit(_)
            | PromotionDecision::Overtaken
            | PromotionDecision::Coached
            | PromotionDecision::Practice => Some(rank),
            PromotionDecision::Daily => None,
        }
    }

    /// Starts another game like this one. A ranked quest is at the class's own rank, so that it counts.
    fn new_game(&self, context: &Context) -> Transition {
        let setup = self.record.seeded_game.setup();
        let seed = (context.seeds)();
        let (Some(promoting), Some(class)) = (self.promoting.clone(), setup.class()) else {
            return Transition::start(SeededGame::new(setup, seed), SeedOrigin::Fresh, context);
        };
        Transition::start_after_loading(context, move |services| {
            // This quest may be about to change the class's rank.
            promoting.wait();
            Ok(services.start_ranked_quest(class, None, seed))
        })
    }

    /// The game's name and, in ordinary text, its result.
    fn title(&self, locale: Locale) -> Title<'static> {
        let lang = locale.lang;
        let record = &self.record;
        let name = match self.day {
            Some((game, date)) => lang.dated(game, date),
            None => lang.say(record.seeded_game.setup()),
        };
        let kind = record.seeded_game.setup().kind();
        let marks = lang.marks(kind, record.origin, record.friend_code.is_some(), record.coached);
        let mut aside = Line::from(Span::styled(marks, theme::FAINT));
        if let Some(promotion) = self.promotion()
            && matches!(promotion.ruling, PromotionDecision::Up(_))
            && let Some(reached) = self.reached()
            && reached > promotion.played_at
        {
            let words = format!(" ★ {} ★ ", lang.promoted_to(lang.title(reached)));
            aside.push_span(Span::styled(words, theme::CAUTION.reversed()));
        }
        let result = outcome::in_a_word(&record.seeded_game, self.ending, locale);
        if aside.width() > 0 {
            aside.push_span("  ");
        }
        aside.push_span(Span::styled(result, outcome::style(&record.seeded_game, self.ending)));
        Title::new(name, aside)
    }

    /// Draws the row of a rank, a streak or a score, and returns whether the game has one.
    fn draw_standing(&self, frame: &mut Frame, row: Rect, lang: Lang) -> bool {
        if let Some(reached) = self.reached() {
            frame.render_widget(RankBar { reached, lang }, row);
        } else if let Some(sharing) = &self.sharing {
            frame.render_widget(sharing.label(lang).map(Label::centered), row);
        } else if let Some(won) = self.ending.fights_won {
            let mut spans = fights::row(won, true, None);
            spans.push(Span::styled(format!("   {}", lang.fights_won(won)), theme::STRONG));
            frame.render_widget(Label::new(spans).centered(), row);
        } else if self.record.seeded_game.setup().is_between_two_people() {
            let score = Label::styled(lang.say(self.record.score()), theme::PROGRESS);
            frame.render_widget(score.centered(), row);
        } else {
            return self.promoting.is_some();
        }
        true
    }

    fn draw_summary(&self, frame: &mut Frame, page: Rect, locale: Locale) -> Clicks<Command> {
        let lang = locale.lang;
        frame.render_widget(self.title(locale), page);
        let body = page::body(page);
        // A game without choices has one sentence, which leaves room for blank rows on any page.
        let (word_rows, gap) = if self.has_choices() { (WORDS, page::gap(page)) } else { (2, 1) };
        let other_rows = outcome::HEADLINE + word_rows + BUTTONS + 3 * gap;
        let picture_rows = (body.height - other_rows).clamp(sprite::HEIGHT, TABLEAU);
        let heights = [outcome::HEADLINE + gap + picture_rows, gap, word_rows + gap, BUTTONS];
        let [top, _, words, choices] =
            page::middle(body, other_rows + picture_rows).layout(&Layout::vertical(heights));
        outcome::draw(frame, top, gap, &self.record.seeded_game, self.ending, locale);

        let has_standing = self.draw_standing(frame, page::row(words, 0), lang);
        let words = page::below(words, has_standing.into());
        let sentences = self.sentences(lang);
        // A blank row comes first, unless the sentences need it.
        let blank_rows = sentences.rest(words).height.min(1);
        frame.render_widget(sentences, page::below(words, blank_rows));

        let mut clicks = Clicks::new();
        let buttons = self.buttons(lang);
        frame.render_stateful_widget(
            Buttons::new(&buttons, self.selected, lang),
            page::centre(choices, BUTTONS_WIDTH),
            &mut clicks,
        );
        clicks
    }

    fn has_choices(&self) -> bool {
        self.record.seeded_game.setup().kind().has_choices()
    }

    fn log_button(&self, lang: Lang) -> Button<Command> {
        Button::lettered('l', lang.log_of(self.record.seeded_game.setup().kind()), Command::Log)
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        // Without choices there is nothing to review, and the same dice could only end the same way.
        if !self.has_choices() {
            return vec![
                self.log_button(lang),
                Button::lettered('n', lang.new_game(), Command::NewGame),
            ];
        }
        let mut buttons = vec![Button::review(Command::Review, lang)];
        if self.record.seeded_game.setup().is_between_two_people() {
            buttons.push(Button::lettered('n', lang.return_match(), Command::ReturnMatch));
        } else {
            buttons.push(Button::lettered('n', lang.new_game(), Command::NewGame));
            buttons.push(Button::lettered('r', lang.same_seed(), Command::SameSeed));
        }
        let share = self.sharing.as_ref().map(|it| it.button(Command::Copy, lang));
        let challenge =
            self.has_a_code.then(|| Button::lettered('f', lang.to_challenge(), Command::Challenge));
        buttons.into_iter().chain(challenge).chain(share).collect()
    }

    /// How the game ended, its lesson, and what it did to a rank or else what decided it.
    fn sentences(&self, lang: Lang) -> Paragraphs {
        let mut paragraphs =
            vec![(lang.summary(self.record.seeded_game.setup(), self.ending), theme::PLAIN)];
        if self.has_choices()
            && let Some(Some(review)) = self.reviewing.get()
        {
            paragraphs.extend(lang.lesson_of(review).map(|lesson| (lesson, theme::COACH)));
            if self.promoting.is_none() || self.sharing.is_some() {
                paragraphs.push((lang.conclusion(review), theme::STRONG));
            } else if let Some(words) =
                self.promotion().and_then(|promotion| lang.promotion(promotion))
            {
                paragraphs.push((words, theme::STRONG));
            }
        }
        Paragraphs::from_iter(paragraphs).centered()
    }
}

impl Screen for SummaryScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        if self.page != Page::Summary {
            return vec![Binding::confirm(lang.to_results(), Command::NextPage)];
        }
        let mut keys = buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang);
        keys.push(Binding::letter(lang.replay().to_lowercase(), 'p', Command::Replay));
        if self.has_choices() {
            keys.push(self.log_button(lang).in_footer());
        }
        keys.push(Binding::letter(lang.menu().to_lowercase(), 'm', Command::Menu).help_only());
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let record = self.record.clone();
        match command {
            Command::Select(index) => self.selected = index,
            Command::Copy => self.sharing.as_mut()?.ask_for_a_copy(),
            Command::NextPage => self.wants_next_page = true,
            Command::NewGame => return Some(self.new_game(context)),
            Command::ReturnMatch => {
                let session = context.services.return_match(&record, (context.seeds)());
                return Some(Transition::Start(session));
            }
            Command::SameSeed => {
                return Some(Transition::start(
                    record.seeded_game.rewound(0),
                    SeedOrigin::Practice,
                    context,
                ));
            }
            Command::Review => {
                return Some(Transition::open(ReviewScreen::new(
                    record,
                    ComparedPlayer::You,
                    context,
                )));
            }
            Command::Replay => return Some(Transition::open(ReplayScreen::new(record, context))),
            Command::Challenge => return Some(Transition::open(CodeScreen::new(record, context))),
            Command::Log => return Some(Transition::open(LogScreen::new(&record.seeded_game))),
            Command::Menu => return Some(Transition::Leave),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let seeded_game = &self.record.seeded_game;
        match self.page {
            Page::Epilogue => epilogue::draw(frame, page, seeded_game, self.ending, context.lang()),
            Page::Legend => legend::draw(frame, page, seeded_game, context.lang()),
            Page::Summary => return self.draw_summary(frame, page, context.locale),
        }
        vec![(page::body(page), Command::NextPage)]
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        if self.page != Page::Summary {
            if !self.wants_next_page {
                return None;
            }
            self.page = self.next_page()?;
            self.wants_next_page = false;
            // The key that turned the page must not press a button on the next.
            context.repeats.stop_tapped_keys();
        }
        if let Some(sharing) = &mut self.sharing {
            sharing.advance(context);
        }
        // The wait for the promotion is no part of its animation.
        self.elapsed += if self.is_shown { elapsed } else { Duration::ZERO };
        self.is_shown = self.page == Page::Summary && self.promotion().is_some();
        None
    }

    fn wake_in(&self) -> Option<Duration> {
        let PromotionDecision::Up(to) = self.promotion()?.ruling else { return None };
        (self.is_shown && self.reached()? < to).then_some(RUNG / 5)
    }

    fn skip_animation(&mut self) {
        if self.page == Page::Summary {
            self.elapsed = CLIMB;
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(match self.page {
            Page::Epilogue => Topic::of(&self.record.seeded_game),
            Page::Legend => Topic::Ranks,
            Page::Summary => Topic::Game(self.record.seeded_game.setup().kind()),
        })
    }
}
