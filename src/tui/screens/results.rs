//! The results of a game: the result, the lesson, and what to play next.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::sharing::Sharing;
use crate::coach::Whose;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Duel, Ending};
use crate::session::{Outset, Promotion, Ruling};
use crate::store::{Origin, Record, Speed};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::rungs::Rungs;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::widgets::{page, sprite};
use crate::tui::{
    Binding, Clicks, Component, Context, Go, Promoting, Reviewing, Route, Screen, theme,
};

/// How long a promotion takes to climb one rung, and two.
const RUNG: Duration = Duration::from_millis(500);
const CLIMB: Duration = RUNG.saturating_mul(2);

/// The rows of the banner with the summary under it, and those of the buttons.
const HEADLINE: u16 = 3;
const BUTTONS: u16 = 3;

/// The screen that every game ends on.
pub struct Results {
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
    /// Whether the player has asked for the next quest, whose rank isn't known yet.
    is_leaving: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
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

impl Results {
    pub fn new(record: Record, ending: Ending, context: &mut Context) -> Self {
        let (reviewing, sharing) =
            (context.review(&record.duel), context.keep_to_share(&record).map(Sharing::new));
        let promoting = context.promotion(&record);
        let elapsed = if context.settings.speed == Speed::Instant { CLIMB } else { Duration::ZERO };
        Self {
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

impl Component for Results {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut keys = buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang);
        keys.push(Binding::letter(lang.replay().to_lowercase(), 'p', Command::Replay));
        keys.push(Binding::letter(lang.log().to_lowercase(), 'l', Command::Log));
        keys.push(Binding::letter(lang.menu().to_lowercase(), 'm', Command::Menu).help_only());
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let duel = &self.record.duel;
        self.is_leaving = false;
        match command {
            Command::Select(index) => self.selected = index,
            Command::Copy => self.sharing.as_mut()?.ask_for_a_copy(),
            Command::Review => {
                return Some(Go::Push(Route::Review(self.record.clone(), Whose::You)));
            }
            Command::Replay => return Some(Go::Push(Route::Replay(self.record.clone()))),
            Command::Challenge => return Some(Go::Push(Route::Code(self.record.clone()))),
            Command::Log => return Some(Go::Push(Route::Log(duel.clone()))),
            Command::NewGame if self.promoting.is_some() => self.is_leaving = true,
            Command::NewGame => {
                return Some(Go::play(
                    Duel::new(duel.setup(), (context.seeds)()),
                    Origin::Fresh,
                    &context.library,
                ));
            }
            Command::ReturnMatch => {
                let next = context.library.return_match(&self.record, (context.seeds)());
                return Some(Go::Restart(Route::Game(next)));
            }
            Command::SameSeed => {
                return Some(Go::play(duel.rewound(0), Origin::Practice, &context.library));
            }
            Command::Menu => return Some(Go::Menu),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, duel, ending) = (context.lang(), &self.record.duel, self.ending);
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
}

impl Screen for Results {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if let Some(sharing) = &mut self.sharing {
            sharing.advance(context);
        }
        // The wait for the promotion is no part of its animation.
        self.elapsed += if self.is_shown { elapsed } else { Duration::ZERO };
        self.is_shown = self.promotion().is_some();
        let next = self.next_quest(context)?;
        context.prepare(next);
        std::mem::take(&mut self.is_leaving).then(|| Go::set_out(next, &context.library))
    }

    fn wake_in(&self) -> Option<Duration> {
        let Ruling::Up(to) = self.promotion()?.ruling else { return None };
        (self.reached()? < to).then_some(RUNG / 5)
    }

    fn hurry(&mut self) {
        self.elapsed = CLIMB;
    }

    fn stops_presses(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.record.duel.setup().kind()))
    }
}
