//! What the phases of a fight share: the session, its animation, its odds and the coach.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Command;
use crate::coach::Advice;
use crate::odds::Solver;
use crate::rules::daily::DailyGame;
use crate::rules::{Action, Event, Game, GameKind, SeededGame};
use crate::session::{CountingNote, HelpLevel, NextStep, Services, Session, Task};
use crate::store::{RememberedNumber, Speed};
use crate::text::Lang;
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage, Curve};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::theme;
use crate::tui::widgets::actions::{self, Actions};
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

/// Some words to show under the buttons.
pub type Hint = (String, Style);

/// A game in play, as the player sees it.
pub struct GameView {
    pub session: Session,
    pub arena: Arena,
    /// The index of a button or, one past the last, the coach in the footer.
    pub selected: Option<usize>,
    /// It is `None` until it is ready, and in a game that is played without help.
    pub solver: Option<Arc<Solver>>,
    curve: Curve,
    /// What the coach makes of this turn, once it has been asked.
    coaching: Option<Task<Option<Advice>>>,
    /// Something to know about how this game counts, shown until a person's next action.
    remark: Option<CountingNote>,
    /// The daily challenge that the game is, whether it counts or not.
    day: Option<(DailyGame, Date)>,
    /// Whether this is the player's first game of its kind, whose first turns explain it.
    is_introduction: bool,
    actions_before_this_phase: usize,
}

impl GameView {
    pub fn new(mut session: Session, context: &Context) -> Self {
        let introduced = RememberedNumber::introduced(session.seeded_game().setup().kind());
        Self {
            is_introduction: context.services.note(introduced).is_none(),
            arena: Arena::entering(session.seeded_game(), context.settings.speed),
            selected: first_selection(session.seeded_game()),
            solver: None,
            curve: Curve::default(),
            coaching: None,
            remark: session.take_remark(),
            day: session.record().daily_game(context.services.today()),
            actions_before_this_phase: session.seeded_game().actions().len(),
            session,
        }
    }

    pub fn start_phase(&mut self, context: &Context) {
        self.arena = Arena::entering(self.seeded_game(), context.settings.speed);
        self.selected = first_selection(self.seeded_game());
        self.solver = None;
        self.coaching = None;
        self.actions_before_this_phase = self.seeded_game().actions().len();
    }

    pub fn seeded_game(&self) -> &SeededGame {
        self.session.seeded_game()
    }

    pub fn kind(&self) -> GameKind {
        self.seeded_game().setup().kind()
    }

    /// The game as the player knows it, which the animation under way has yet to change.
    pub fn known(&self) -> &Game {
        self.arena.known(self.seeded_game())
    }

    /// Whether an action of this phase took a quest on to its next stage.
    pub fn has_finished_a_stage(&self) -> bool {
        self.seeded_game().actions().len() > self.actions_before_this_phase
            && self
                .seeded_game()
                .latest_events()
                .iter()
                .any(|event| matches!(event, Event::Rest { .. }))
    }

    /// Whether `action` can be played in this phase, once the animation is over.
    pub fn can_play(&self, action: Action) -> bool {
        !self.has_finished_a_stage() && self.seeded_game().game().check(action).is_ok()
    }

    /// Plays a person's action, and returns whether it could be played.
    pub fn play(&mut self, action: Action, context: &mut Context) -> bool {
        self.arena.skip_animation();
        let before = self.seeded_game().game().clone();
        // A click may come from a button of the fight that has just been won.
        if !self.can_play(action) || self.session.play(action).is_err() {
            return false;
        }
        self.remark = self.session.take_remark();
        self.show_action(before, context.settings.speed, context);
        true
    }

    /// Plays on until a person must choose, or the solver that is needed isn't ready.
    pub fn play_unasked(&mut self, context: &mut Context) {
        while self.play_one_unasked(context) {}
    }

    fn play_one_unasked(&mut self, context: &mut Context) -> bool {
        let is_ready = match self.session.next() {
            NextStep::RivalsMove => context.solver(self.seeded_game()).is_some(),
            NextStep::RepeatedOrder | NextStep::SkippedTurn => true,
            NextStep::Question | NextStep::End => false,
        };
        if is_ready {
            // There may be twenty repeated orders in a row.
            let speed = match (self.session.next(), context.settings.speed) {
                (NextStep::RepeatedOrder, Speed::Normal) => Speed::Fast,
                (_, speed) => speed,
            };
            let before = self.seeded_game().game().clone();
            self.session.play_unasked();
            self.show_action(before, speed, context);
        }
        is_ready
    }

    fn show_action(&mut self, before: Game, speed: Speed, context: &mut Context) {
        self.coaching = None;
        self.arena.show(before, self.session.seeded_game(), speed);
        let turns_played = self.seeded_game().game().turns_played() as usize;
        if self.is_introduction && turns_played == context.lang().introduction(self.kind()).len() {
            context.services.set_note(RememberedNumber::introduced(self.kind()), Some(1));
        }
        context.keep_to_share(self.session.record());
        if self.seeded_game().latest_events().iter().any(Event::ends_a_fight) {
            // A held key must not carry on into the next fight.
            context.repeats.stop_held_key();
        }
    }

    /// Lets time pass: the animation, the turns that nobody is asked for, and the solver's work.
    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        if self.arena.advance(elapsed) {
            self.play(Action::Roll, context);
        }
        while !self.arena.is_moving() && self.play_one_unasked(context) {}

        // A game without help is solved all the same, so that its review is ready when it ends.
        let solver = context.solver(self.seeded_game());
        let aid = self.session.help_level(context.settings);
        self.solver = if aid == HelpLevel::None { None } else { solver };
        if let Some(solver) = &self.solver
            && aid == HelpLevel::ChanceShown
            && page::is_large(context.page)
        {
            self.curve.follow(self.session.seeded_game(), solver, &context.services);
        }
    }

    /// The solver, if the win chance is to be shown.
    pub fn shown_odds(&self, context: &Context) -> Option<&Solver> {
        match self.session.help_level(context.settings) {
            HelpLevel::ChanceShown => self.solver.as_deref(),
            HelpLevel::OnRequest | HelpLevel::None => None,
        }
    }

    pub fn ask_coach(&mut self, context: &mut Context) {
        self.play_unasked(context);
        if !self.session.has_coach() || self.session.next() != NextStep::Question {
            return;
        }
        self.session.mark_coached();
        self.remark = self.session.take_remark();
        self.arena.skip_animation();
        self.arena.scroll_to_latest();
        if self.coaching.is_none() {
            let seeded_game = self.seeded_game().clone();
            let advise = move |services: &Services| {
                Advice::of(&services.solvers().of(&seeded_game), seeded_game.game())
            };
            self.coaching = Some(context.services.spawn(advise));
        }
    }

    fn advice(&self) -> Option<&Advice> {
        self.coaching.as_ref()?.get()?.as_ref()
    }

    /// The coach's entry in the footer, which the arrows reach after the last of `buttons`.
    pub fn coach_key(&self, buttons: usize, lang: Lang) -> Option<Binding<Command>> {
        if !self.session.has_coach() {
            return None;
        }
        let key = actions::advice_key(self.kind(), Command::AskCoach, lang);
        Some(key.selected_if(self.selected == Some(buttons)))
    }

    pub fn action_buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let game = self.known();
        let is_faint = self.arena.is_moving() || game.rival_to_play().is_some();
        let actions =
            Actions { game, setup: self.seeded_game().setup(), advice: self.advice(), is_faint };
        actions.buttons(Command::Act, lang)
    }

    /// What the coach says, once it has been asked.
    pub fn coach_callout(&self, lang: Lang) -> Option<Callout> {
        self.coaching.as_ref()?;
        let words = match self.advice() {
            Some(advice) => lang.say(advice.reason),
            None => lang.one_moment(),
        };
        let mut heading = lang.name_of_the_help(self.kind());
        if let Some(best) = self.advice().and_then(|advice| advice.clear_best_action()) {
            heading = lang.labelled(heading, lang.action(best, self.seeded_game().setup()));
        }
        let callout = Callout::new(heading, Paragraphs::new(words, theme::STRONG));
        let aside = self.remark.map(|remark| lang.say(remark)).unwrap_or_default();
        Some(Callout { aside, ..callout })
    }

    /// Any remark and then the `hints`, as far as `area` has room.
    pub fn words(&self, area: Rect, mut hints: Vec<Hint>, lang: Lang) -> Paragraphs {
        if let Some(remark) = self.remark {
            hints.insert(0, (lang.say(remark), theme::STRONG));
        }
        Paragraphs::fitting(hints, area)
    }

    /// The line that explains this turn, in the player's first game of its kind.
    pub fn introduction(&self, lang: Lang) -> Option<Hint> {
        if !self.is_introduction {
            return None;
        }
        let turns_played = self.known().turns_played() as usize;
        let words = lang.introduction(self.kind()).into_iter().nth(turns_played)?;
        Some((words, theme::STRONG))
    }

    /// The game's name. A past daily that is played as practice goes by its date.
    pub fn name(&self, lang: Lang) -> String {
        match (self.day, self.session.record().origin.daily()) {
            (Some((game, _)), Some(_)) => lang.say(game),
            (Some((_, date)), None) => lang.daily_of(date),
            (None, _) => lang.say(self.kind()),
        }
    }

    /// Draws all but the buttons.
    pub fn draw_arena(
        &self,
        frame: &mut Frame,
        page: Rect,
        mut rows: ArenaLayout,
        hints: Vec<Hint>,
        context: &Context,
    ) {
        let lang = context.lang();
        let log_shares_the_rows = rows.log_area() == rows.log;
        let last_turn = self.arena.last_turn(self.seeded_game().setup(), lang);
        if log_shares_the_rows && self.arena.is_scrolled() {
            // The log has all the rows while the player reads back.
        } else if let Some(callout) = self.coach_callout(lang) {
            frame.render_widget(callout, mem::take(&mut rows.log));
        } else if log_shares_the_rows {
            // Hints leave a row for the last turn.
            let height = rows.log.height.saturating_sub(last_turn.is_some().into());
            let words = self.words(Rect { height, ..rows.log }, hints, lang);
            frame.render_widget(&words, rows.log);
            rows.log = words.rest(rows.log);
        } else {
            let words = self.words(rows.log, hints, lang).centered();
            let height = words.height(rows.log.width);
            if height > 0 {
                frame.render_widget(words, page::middle(rows.log, height));
            } else if let Some(last_turn) = last_turn
                && !self.arena.is_moving()
            {
                frame.render_widget(Label::new(last_turn).centered(), page::middle(rows.log, 1));
            }
        }
        let scene = ArenaPage {
            tally: None,
            arena: &self.arena,
            rows,
            name: self.name(lang),
            seeded_game: self.seeded_game(),
            match_score: self.session.record().match_score,
            odds: self.shown_odds(context).map(|solver| (solver, &self.curve)),
            lang,
        };
        frame.render_widget(scene, page);
    }
}

/// Between two people nothing is selected, so that an extra Enter can't make the other's choice.
pub fn first_selection(seeded_game: &SeededGame) -> Option<usize> {
    if seeded_game.setup().is_between_two_people() { None } else { Some(0) }
}
