//! The results of a game: the result, the lesson, and what to play next.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::sharing::Sharing;
use super::{epilogue, legend};
use crate::coach::Whose;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Duel, Ending};
use crate::session::{Outset, Promotion, Ruling};
use crate::store::{Origin, Record, Speed};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::context::{Context, Promoting, Reviewing};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::screens::overlays::{CodeScreen, LogScreen, Replay, ReviewScreen, set_out};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::rungs::Rungs;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::widgets::{page, sprite};

/// How long a promotion takes to climb one rung, and two.
const RUNG: Duration = Duration::from_millis(500);
const CLIMB: Duration = RUNG.saturating_mul(2);

/// The rows of the banner with the summary under it, and those of the buttons.
const HEADLINE: u16 = 3;
const BUTTONS: u16 = 3;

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
pub struct Summary {
    page: Page,
    record: Record,
    /// The daily challenge that the game was, whether it counted or not.
    day: Option<(DailyGame, Date)>,
    ending: Ending,
    reviewing: Reviewing,
    sharing: Option<Sharing>,
    /// Whether a friend can be challenged to the same game.
    has_a_code: bool,
    selected: usize,
    /// This and what follows are for a ranked quest.
    promoting: Option<Promoting>,
    /// Whether the promotion is on screen, and for how long it has been.
    is_shown: bool,
    elapsed: Duration,
    /// Whether the player has asked to go on, to a page or a quest that depends on the promotion.
    is_leaving: bool,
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

impl Summary {
    /// Opens on the epilogue, if the game is a quest that is won.
    pub fn with_epilogue(record: Record, context: &mut Context) -> Self {
        let mut summary = Self::new(record, context);
        if summary.ending.won && summary.record.duel.game().quest().is_some() {
            summary.page = Page::Epilogue;
        }
        summary
    }

    pub fn new(record: Record, context: &mut Context) -> Self {
        let ending = record.duel.ending().expect("only a finished game has results");
        let (reviewing, sharing) =
            (context.review(&record.duel), context.keep_to_share(&record).map(Sharing::new));
        let promoting = context.promotion(&record);
        let elapsed = if context.settings.speed == Speed::Instant { CLIMB } else { Duration::ZERO };
        Self {
            page: Page::Summary,
            day: record.daily_game(context.library.today()),
            has_a_code: record.code().is_ok(),
            record,
            ending,
            reviewing,
            sharing,
            selected: 0,
            promoting,
            is_shown: false,
            elapsed,
            is_leaving: false,
        }
    }

    fn promotion(&self) -> Option<Promotion> {
        *self.promoting.as_ref()?.get()?
    }

    /// The page after this one. Returns `None` until it is known whether the climb has ended.
    fn next_page(&self) -> Option<Page> {
        if self.page == Page::Epilogue && self.record.duel.setup().rank() == Some(Rank::LAST) {
            let promotion = self.promoting.as_ref()?.get()?;
            if promotion.is_some_and(|promotion| promotion.ruling == Ruling::Summit(1)) {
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
            Ruling::Up(to) => Rank::all()
                .filter(|rank| (played_at..=to).contains(rank))
                .take(1 + self.elapsed.div_duration_f32(RUNG) as usize)
                .last(),
            Ruling::Stays
            | Ruling::Summit(_)
            | Ruling::Overtaken
            | Ruling::Coached
            | Ruling::Practice => Some(rank),
            Ruling::Daily => None,
        }
    }

    /// The next quest is at the class's own rank, so that it counts.
    fn next_quest(&self, context: &mut Context) -> Option<Outset> {
        let Promotion { class, rank, .. } = self.promotion()?;
        Some(Outset::fresh(class, rank, rank, context.next_map()))
    }

    fn banner(&self, lang: Lang) -> Span<'static> {
        let setup = self.record.duel.setup();
        let is_up = |it: Promotion| {
            matches!(it.ruling, Ruling::Up(_)) && self.reached() > Some(it.played_at)
        };
        let promoted = self.reached().filter(|_| self.promotion().is_some_and(is_up));
        let (more, style) = match promoted {
            Some(rank) => (format!("  ★ {} ★", lang.promoted_to(lang.title(rank))), theme::CAUTION),
            None => (
                String::new(),
                if self.ending.won || setup.is_between_two_people() {
                    theme::GOOD
                } else {
                    theme::DANGER
                },
            ),
        };
        Span::styled(format!("    {}{more}    ", lang.end_of(self.ending, setup)), style.reversed())
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let mut buttons = vec![Button::review(Command::Review, lang)];
        if self.record.duel.setup().is_between_two_people() {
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

    /// The lesson, and under it what the game did to a rank or else what decided it. Without a lesson,
    /// that comes first.
    fn moral(&self, lang: Lang) -> Prose {
        let review = self.reviewing.get().and_then(Option::as_ref);
        let ruling = self.promotion().and_then(|it| lang.promotion(it));
        let conclusion = review.filter(|_| self.sharing.is_some() || self.promoting.is_none());
        let words = ruling.or_else(|| conclusion.map(|it| lang.conclusion(it)));
        let lesson = review.and_then(|it| lang.lesson_of(it));
        let style = if lesson.is_some() { theme::PLAIN } else { theme::STRONG };
        let paragraphs = [lesson.map(|it| (it, theme::COACH)), words.map(|it| (it, style))];
        Prose::from_iter(paragraphs.into_iter().flatten()).centered()
    }
}

impl Screen for Summary {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        if self.page != Page::Summary {
            return vec![Binding::confirm(lang.to_results(), Command::NextPage)];
        }
        let mut keys = buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang);
        keys.push(Binding::letter(lang.replay().to_lowercase(), 'p', Command::Replay));
        keys.push(Binding::letter(lang.log().to_lowercase(), 'l', Command::Log));
        keys.push(Binding::letter(lang.menu().to_lowercase(), 'm', Command::Menu).help_only());
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let record = self.record.clone();
        self.is_leaving = false;
        match command {
            Command::Select(index) => self.selected = index,
            Command::Copy => self.sharing.as_mut()?.ask_for_a_copy(),
            Command::NextPage => self.is_leaving = self.page != Page::Summary,
            Command::NewGame if self.promoting.is_some() => self.is_leaving = true,
            Command::NewGame => {
                let duel = Duel::new(record.duel.setup(), (context.seeds)());
                return Some(Transition::start(duel, Origin::Fresh, context));
            }
            Command::ReturnMatch => {
                let session = context.library.return_match(&record, (context.seeds)());
                return Some(Transition::Start(session));
            }
            Command::SameSeed => {
                return Some(Transition::start(record.duel.rewound(0), Origin::Practice, context));
            }
            Command::Review => {
                return Some(Transition::open(ReviewScreen::new(record, Whose::You, context)));
            }
            Command::Replay => return Some(Transition::open(Replay::new(record, context))),
            Command::Challenge => return Some(Transition::open(CodeScreen::new(record, context))),
            Command::Log => return Some(Transition::open(LogScreen::new(&record.duel))),
            Command::Menu => return Some(Transition::Leave),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, duel, ending) = (context.lang(), &self.record.duel, self.ending);
        match self.page {
            Page::Epilogue => epilogue::draw(frame, page, duel, ending, lang),
            Page::Legend => legend::draw(frame, page, duel, lang),
            Page::Summary => {}
        }
        if self.page != Page::Summary {
            return vec![(page::body(page), Command::NextPage)];
        }
        let name = self.day.map_or_else(|| lang.say(duel.setup()), |(it, day)| lang.dated(it, day));
        let marks = Span::styled(
            lang.marks(self.record.origin, self.record.friend_code.is_some(), self.record.coached),
            theme::FAINT,
        );
        frame.render_widget(Title::new(name, marks), page);

        // A rank, a streak or a score has a row to itself, and a ruling may take two.
        let (body, gap) = (page::column(page::body(page)), page::gap(page));
        let sitting = duel.setup().hero_of_two().map(|_| self.record.score());
        let standing = if self.promoting.is_some() || self.sharing.is_some() || sitting.is_some() {
            2 + gap
        } else {
            1
        };
        let words = 3 + gap;
        let others = HEADLINE + gap + standing + words + BUTTONS;
        let picture = (body.height - others).clamp(sprite::HEIGHT, TABLEAU);
        let heights = [HEADLINE + gap, picture, standing, words, BUTTONS];
        let [headline, picture, standing, words, choices] =
            page::middle(body, others + picture).layout(&Layout::vertical(heights));

        let summary = Label::styled(lang.summary(duel.setup(), ending), theme::FAINT);
        frame.render_widget(Label::new(self.banner(lang)).centered(), page::row(headline, 1));
        frame.render_widget(summary.centered(), page::row(headline, 2));
        frame.render_widget(Tableau::ending(duel.game(), ending), picture);
        let (standing, streak) = (page::row(standing, gap), self.sharing.as_ref());
        match self.reached() {
            Some(reached) => frame.render_widget(Rungs { reached, lang }, standing),
            None => frame
                .render_widget(streak.and_then(|it| it.label(lang)).map(Label::centered), standing),
        }
        frame.render_widget(
            sitting.map(|it| Label::styled(lang.say(it), theme::ACCENT).centered()),
            standing,
        );
        frame.render_widget(self.moral(lang), words);
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&self.buttons(lang), self.selected, lang),
            choices,
            &mut clicks,
        );
        clicks
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        if self.page != Page::Summary {
            if !self.is_leaving {
                return None;
            }
            self.page = self.next_page()?;
            self.is_leaving = false;
            // The key that turned the page must not press a button on the next.
            context.repeats.stop_tapped_keys();
        }
        if let Some(sharing) = &mut self.sharing {
            sharing.advance(context);
        }
        // The wait for the promotion is no part of its animation.
        self.elapsed += if self.is_shown { elapsed } else { Duration::ZERO };
        self.is_shown = self.page == Page::Summary && self.promotion().is_some();
        let next = self.next_quest(context)?;
        context.prepare(next);
        std::mem::take(&mut self.is_leaving).then(|| set_out(next, context))
    }

    fn wake_in(&self) -> Option<Duration> {
        let Ruling::Up(to) = self.promotion()?.ruling else { return None };
        (self.is_shown && self.reached()? < to).then_some(RUNG / 5)
    }

    fn skip_animation(&mut self) {
        if self.page == Page::Summary {
            self.elapsed = CLIMB;
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(match self.page {
            Page::Epilogue => Topic::of(&self.record.duel),
            Page::Legend => Topic::Ranks,
            Page::Summary => Topic::Game(self.record.duel.setup().kind()),
        })
    }
}
