//! The results of a game: the winner, a summary, and what to play next.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::sharing::{self, Sharing};
use crate::rules::quest::Rank;
use crate::rules::{Duel, Ending};
use crate::session::{Outset, Promotion, Ruling};
use crate::store::{Origin, Record, Speed};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::rungs::Rungs;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{
    Binding, Clicks, Component, Context, Go, Promoting, Reviewing, Route, Screen, theme,
};

/// How long a promotion takes to climb one rung, and two.
const RUNG: Duration = Duration::from_millis(500);
const CLIMB: Duration = RUNG.saturating_mul(2);

pub struct Results {
    record: Record,
    ending: Ending,
    reviewing: Reviewing,
    sharing: Option<Sharing>,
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
    SameSeed,
    Menu,
    Copy,
}

impl Results {
    pub fn new(record: Record, ending: Ending, context: &mut Context) -> Self {
        let (reviewing, sharing) =
            (context.review(&record.duel), context.keep_to_share(&record).map(Sharing::new));
        let promoting = context.promotion(&record);
        let elapsed = if context.settings.speed == Speed::Instant { CLIMB } else { Duration::ZERO };
        Self {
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

    /// The next quest is at the class's own rank, unless this one was practice at another.
    fn next_quest(&self, context: &mut Context) -> Option<Outset> {
        let Promotion { class, played_at, rank, ruling, .. } = self.promotion()?;
        Some(Outset::fresh(
            class,
            if ruling == Ruling::Practice { played_at } else { rank },
            rank,
            context.next_map(),
        ))
    }

    fn banner(&self, lang: Lang) -> Span<'static> {
        let is_up = |it: Promotion| {
            matches!(it.ruling, Ruling::Up(_)) && self.reached() > Some(it.played_at)
        };
        let promoted = self.reached().filter(|_| self.promotion().is_some_and(is_up));
        let (more, style) = match promoted {
            Some(rank) => (format!("  ★ {} ★", lang.promoted_to(lang.title(rank))), theme::CAUTION),
            None => (String::new(), if self.ending.won { theme::GOOD } else { theme::DANGER }),
        };
        Span::styled(format!("    {}{more}    ", lang.say(self.ending)), style.reversed())
    }
}

fn buttons(lang: Lang) -> [Button<Command>; 5] {
    [
        Button::review(Command::Review, lang),
        Button::lettered('p', lang.replay(), Command::Replay),
        Button::lettered('l', lang.log(), Command::Log),
        Button::lettered('n', lang.new_game(), Command::NewGame),
        Button::lettered('r', lang.same_seed(), Command::SameSeed),
    ]
}

impl Component for Results {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut keys = buttons::keys(&buttons(lang), self.selected, Command::Select, lang);
        keys.push(Binding::letter(lang.menu().to_lowercase(), 'm', Command::Menu).help_only());
        keys.extend(self.sharing.as_ref().and_then(|it| it.key(Command::Copy, lang)));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let duel = &self.record.duel;
        self.is_leaving = false;
        match command {
            Command::Select(index) => self.selected = index,
            Command::Copy => self.sharing.as_mut()?.copy(context),
            Command::Review => return Some(Go::Push(Route::Review(duel.clone()))),
            Command::Replay => return Some(Go::Push(Route::Replay(self.record.clone()))),
            Command::Log => return Some(Go::Push(Route::Log(duel.clone()))),
            Command::NewGame if self.promoting.is_some() => self.is_leaving = true,
            Command::NewGame => {
                return Some(Go::play(
                    Duel::new(duel.setup(), (context.seeds)()),
                    Origin::Fresh,
                    &context.library,
                ));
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
        let marks = lang.marks(self.record.origin, self.record.coached);
        let aside =
            vec![Span::styled(marks + "  ", theme::FAINT), Span::raw(lang.seed(duel.seed()))];
        frame.render_widget(Title::new(lang.say(duel.setup()), aside), page);
        let body = page::column(page::body(page));
        let others = [3, 1 + sharing::HEIGHT + u16::from(self.promoting.is_some()), 3];
        let picture = (body.height - others.iter().sum::<u16>()).min(TABLEAU);
        let heights = [others[0], picture, others[1], others[2]];
        let [headline, picture, words, choices] =
            page::middle(body, heights.iter().sum()).layout(&Layout::vertical(heights));

        let banner = self.banner(lang);
        frame.render_widget(Label::new(banner).centered(), page::row(headline, 1));
        frame.render_widget(Tableau::ending(duel.game(), ending), picture);

        let review = self.reviewing.get().and_then(Option::as_ref);
        let conclusion = review.map(|it| (lang.conclusion(it), theme::STRONG));
        let ruling = self.promotion().and_then(|it| lang.promotion(it));
        // A promotion takes the place of the lesson, and the text to share that of the summary too.
        let [summary, lesson] = [
            Some(lang.summary(duel.setup().kind(), ending)),
            review
                .filter(|_| self.promoting.is_none())
                .and_then(|it| lang.lesson_of(it).or_else(|| lang.verdict_counts(it))),
        ]
        .map(|words| Some((words.filter(|_| self.sharing.is_none())?, theme::PLAIN)));
        let prose =
            Prose::from_iter([summary, conclusion, lesson].into_iter().flatten()).centered();
        frame.render_widget(&prose, words);
        if let Some((reached, ruling)) = self.reached().zip(ruling) {
            frame.render_widget(Rungs { reached, lang }, prose.rest(words));
            frame.render_widget(
                Prose::new(ruling, theme::STRONG).centered(),
                page::below(prose.rest(words), 1),
            );
        } else if let Some(sharing) = &self.sharing {
            frame.render_widget(sharing.lines(words.width, lang), prose.rest(words));
        }
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&buttons(lang), self.selected, lang),
            choices,
            &mut clicks,
        );
        clicks
    }
}

impl Screen for Results {
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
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
