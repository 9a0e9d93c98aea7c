//! A game in play. Each phase has its own keys and drawing, over the session, the arena, the odds
//! and the coach that they share.

mod choose;
mod joust;
mod map;
mod pick;
mod watch;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub use choose::Choose;
pub use map::Doors;
pub use pick::Pick;
pub use watch::Watch;

use crate::coach::Advice;
use crate::odds::Solver;
use crate::rules::daily::DailyGame;
use crate::rules::quest::LAIR;
use crate::rules::{Action, Duel, Event, Game, Kind, Phase};
use crate::session::{Library, Remark, Session, Task};
use crate::text::{Answer, Lang, Topic};
use crate::tui::arena::{Arena, Rows, Scene};
use crate::tui::widgets::actions::{self, Actions};
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::words::Prose;
use crate::tui::{Binding, Context, Go, Route, Screen, theme};

/// The screen of a game in play, in the phase `P`.
pub struct InPlay<P> {
    /// What only this phase's screen keeps.
    own: P,
    session: Session,
    arena: Arena,
    solver: Option<Arc<Solver>>,
    /// The index of a button or, one past the last, the coach in the footer.
    selected: usize,
    /// The phase that the screen was opened for.
    phase: Phase,
    /// What the coach makes of this turn, once it has been asked.
    coaching: Option<Task<Option<Advice>>>,
    /// The daily challenge that the game is, whether it counts or not.
    day: Option<(DailyGame, Date)>,
    /// Something to know about how this game counts, shown until a person's next action.
    remark: Option<String>,
    /// Whether the last action took a quest on to its next stage.
    has_rested: bool,
    /// Whether the coach is to play out this fight, as soon as its solver is ready.
    is_finishing: bool,
    /// The actions that a person has chosen while a rival had yet to play.
    pressed_early: VecDeque<Action>,
}

impl<P> InPlay<P> {
    pub fn new(own: P, session: Session, context: &Context) -> Self {
        let (duel, lang) = (session.duel(), context.lang());
        let (arena, phase) = (Arena::entering(duel, context.settings.speed), duel.game().phase());
        let remark = match session.remark() {
            Some(remark) if session.is_untouched() || remark == Remark::LapsedDaily => {
                Some(lang.say(remark))
            }
            _ => None,
        };
        let (solver, selected, coaching, has_rested) = (None, 0, None, false);
        Self {
            day: session.record().daily_game(context.library.today()),
            own,
            session,
            arena,
            solver,
            selected,
            phase,
            coaching,
            remark,
            has_rested,
            is_finishing: false,
            pressed_early: VecDeque::new(),
        }
    }

    fn duel(&self) -> &Duel {
        self.session.duel()
    }

    fn kind(&self) -> Kind {
        self.duel().setup().kind()
    }

    fn known(&self) -> &Game {
        self.arena.known(self.duel())
    }

    /// An unaided game hides its chance through its last animation, when it is no longer blind.
    fn shows_chance(&self, context: &Context) -> bool {
        context.settings.win_chance && !self.session.record().is_unaided()
    }

    fn advice(&self) -> Option<&Advice> {
        self.coaching.as_ref()?.get()?.as_ref()
    }

    /// Whether `action` can be played on this screen, once its animation is over.
    fn can_play(&self, action: Action) -> bool {
        !self.has_rested && self.duel().game().check(action).is_ok()
    }

    /// Returns whether the action was legal.
    fn play(&mut self, action: Action, context: &mut Context) -> bool {
        self.show(|session| session.play(action).is_ok(), context)
    }

    fn show(&mut self, play: impl FnOnce(&mut Session) -> bool, context: &mut Context) -> bool {
        self.arena.hurry();
        let before = self.duel().game().clone();
        // A click may come from a button of the fight that has just been won.
        let is_legal = !self.has_rested && play(&mut self.session);
        if is_legal {
            self.coaching = None;
            self.remark.take_if(|_| before.rival_to_play().is_none());
            self.has_rested =
                self.duel().latest().iter().any(|it| matches!(it, Event::Rest { .. }));
            context.keep_to_share(self.session.record());
            self.arena.show(before, self.session.duel(), context.settings.speed);
        }
        is_legal
    }

    /// Lets the coach play to the end of this fight, and shows its last turn.
    fn finish_the_fight(&mut self, solver: &Solver, context: &mut Context) {
        while self.show(|session| session.play_best(solver), context)
            && !self.duel().latest().iter().any(Event::ends_a_fight)
        {}
        (self.selected, self.is_finishing) = (0, false);
    }

    /// Returns false unless a rival was to play, and its solver is ready.
    fn let_rival_play(&mut self, context: &mut Context) -> bool {
        // The solver is asked for on a person's turn too, so that it is ready for the rival's.
        let solver = self.duel().setup().seats().and_then(|_| context.solver(self.duel()));
        let solver = solver.filter(|_| self.duel().game().rival_to_play().is_some());
        solver.is_some_and(|solver| self.show(|session| session.let_rival_play(&solver), context))
    }

    /// Lets a rival play once the last choice has been shown, or at once if a person has pressed on.
    fn play_in_turn(&mut self, context: &mut Context) {
        loop {
            if (!self.arena.is_moving() || !self.pressed_early.is_empty())
                && self.let_rival_play(context)
            {
                continue;
            }
            let is_persons = self.duel().game().rival_to_play().is_none();
            let Some(action) = self.pressed_early.pop_front_if(|_| is_persons) else { return };
            self.play(action, context);
        }
    }

    /// The arithmetic of the action at `place`, on one row if `width` has room for it.
    fn workings(
        &self,
        place: usize,
        width: u16,
        lang: Lang,
    ) -> impl Iterator<Item = (String, Style)> + use<P> {
        let selected = self.known().fight().zip(self.known().offered().get(place));
        let mut workings =
            selected.map_or(Vec::new(), |(fight, &action)| lang.workings(fight, action));
        let together = workings.join(" · ");
        if (1..=width.into()).contains(&together.chars().count()) {
            workings = vec![together];
        } else {
            // What the hero takes matters most, so it comes first where there may be one row.
            workings.reverse();
        }
        workings.into_iter().map(|it| (it, theme::CHART))
    }

    /// Hands the game on to the screen for where it has got to.
    fn next_screen(&mut self) -> Go {
        let route = if self.has_rested { Route::Spoils } else { Route::Game };
        Go::Replace(route(self.session.hand_over()))
    }

    /// A finished daily has a coach again, but not while its last blow is being shown.
    fn can_ask_coach(&self) -> bool {
        self.session.has_coach() && self.duel().ending().is_none()
    }

    fn ask_coach(&mut self, context: &Context) {
        if self.can_ask_coach() && self.duel().game().rival_to_play().is_none() {
            self.arena.hurry();
            self.remark = self.session.mark_coached().then(|| context.lang().coached_remark());
            let duel = self.duel().clone();
            let advise =
                move |library: &Library| Advice::of(&library.solvers().of(&duel), duel.game());
            self.coaching.get_or_insert_with(|| context.library.spawn(advise));
            self.arena.scroll_to_latest();
        }
    }

    fn action_buttons<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Button<C>> {
        let (game, advice) = (self.known(), self.advice());
        let (setup, is_faint) =
            (self.duel().setup(), self.arena.is_moving() || game.rival_to_play().is_some());
        Actions { game, setup, advice, is_faint }.buttons(act, lang)
    }

    /// The keys of the actions, which follow the game as it will be once the animation is over.
    fn hotkeys<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Binding<C>> {
        let hotkeys = actions::hotkeys(self.duel(), act, lang);
        if self.has_rested { Vec::new() } else { hotkeys }
    }

    /// The coach's entry in the footer, which the arrows reach after the last of `buttons`.
    fn coach_key<C: Copy>(&self, ask: C, buttons: usize, lang: Lang) -> Option<Binding<C>> {
        let key = Binding::answer(Answer::Coach, ask, lang);
        self.can_ask_coach().then(|| key.selected_if(self.selected == buttons))
    }

    /// What is said under the buttons, as far as `area` has room: the coach's advice, or else `hints`.
    fn words(&self, area: Rect, hints: Vec<(String, Style)>, lang: Lang) -> Prose {
        let is_waiting =
            self.coaching.as_ref().is_some_and(|it| it.get().is_none()) || self.is_finishing;
        let advice =
            self.advice().map(|it| lang.advice(it)).or(is_waiting.then(|| lang.one_moment()));
        let hints = if advice.is_some() { Vec::new() } else { hints };
        let remark = self.remark.clone().map(|remark| (remark, theme::STRONG));
        Prose::fitting(
            advice.map(|it| (it, theme::COACH)).into_iter().chain(remark).chain(hints),
            area,
        )
    }

    /// A past day that is played as practice goes by its date.
    fn name(&self, lang: Lang) -> String {
        match (self.day, self.session.record().origin.daily()) {
            (Some((game, _)), Some(_)) => lang.say(game),
            (Some((_, date)), None) => lang.daily_of(date),
            (None, _) => lang.say(self.kind()),
        }
    }

    /// Draws all but the buttons.
    fn draw_arena(
        &self,
        frame: &mut Frame,
        page: Rect,
        mut rows: Rows,
        hints: Vec<(String, Style)>,
        context: &Context,
    ) {
        let (lang, duel) = (context.lang(), self.duel());
        if !self.arena.is_scrolled() || rows.log_area() != rows.log {
            // Hints leave a row for the last turn. Only the coach, who was asked, may take it.
            let is_kept = rows.log_area() == rows.log
                && self.coaching.is_none()
                && self.arena.has_a_last_turn(duel.setup(), lang);
            let height = rows.log.height.saturating_sub(is_kept.into());
            let words = self.words(Rect { height, ..rows.log }, hints, lang);
            frame.render_widget(&words, rows.log);
            rows.log = words.rest(rows.log);
        }
        let name = self.name(lang);
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        let (arena, sitting) = (&self.arena, self.session.record().sitting);
        frame.render_widget(Scene { arena, rows, name, duel, sitting, solver, context }, page);
    }
}

impl<P> Screen for InPlay<P> {
    /// Leaves for the next phase once the last of this one has been shown.
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        // A daily hides its odds, but its review should be ready when it ends.
        if self.session.record().is_blind()
            || self.shows_chance(context)
            || self.is_finishing
            || self.kind().can_be_unwinnable()
            || self.session.can_change_map()
        {
            self.solver = context.follow(self.duel());
        }
        if let Some(solver) = self.solver.clone().filter(|_| self.is_finishing) {
            self.finish_the_fight(&solver, context);
            return Some(Go::MovedOn);
        }
        if self.arena.advance(elapsed) {
            self.play(Action::Roll, context);
        }
        self.play_in_turn(context);
        // Both phases of a joust have one screen.
        let is_in_a_fight = |phase| matches!(phase, Phase::Lay | Phase::Choose);
        let phases = [self.phase, self.duel().game().phase()];
        let is_over =
            self.has_rested || (phases[0] != phases[1] && !phases.into_iter().all(is_in_a_fight));
        (is_over && !self.arena.is_moving()).then(|| self.next_screen())
    }

    fn wake_in(&self) -> Option<Duration> {
        self.arena.wake_in()
    }

    fn hurry(&mut self) {
        self.arena.hurry();
    }

    /// No door stands between the last spoils and the lair.
    fn stops_presses(&self) -> bool {
        self.duel().game().quest().is_some_and(|quest| quest.place.stage == LAIR)
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(self.duel()))
    }
}
