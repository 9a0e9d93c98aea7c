//! What the screens of a game in play share: its session, the arena, the odds and the coach.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::spoils::Spoils;
use crate::odds::{Advice, Solver};
use crate::rules::daily::Challenge;
use crate::rules::{Action, Event, Game, Kind, Phase};
use crate::session::Session;
use crate::store::Origin;
use crate::text::{Answer, Lang, wrap};
use crate::tui::arena::{Arena, Rows, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::{Go, Screen};
use crate::tui::theme;
use crate::tui::widgets::actions::{self, Actions};
use crate::tui::widgets::buttons::Button;

pub struct Live {
    pub session: Session,
    pub arena: Arena,
    pub solver: Option<Arc<Solver>>,
    /// A button or, one past the last, the coach in the footer.
    pub selected: usize,
    /// The phase that the screen was opened for.
    phase: Phase,
    /// Whether the last action took a quest on to its next stage.
    has_rested: bool,
    /// Whether the coach was asked about this turn.
    coaching: bool,
    /// Something to know about how this game counts, shown until the next action.
    remark: Option<String>,
}

impl Live {
    pub fn new(session: Session, context: &Context) -> Self {
        let (duel, lang) = (session.duel(), context.lang());
        let (arena, phase) = (Arena::entering(duel, context.settings.speed), duel.game().phase());
        let is_return = session.record().retry || duel.game().turns_played() > 0;
        let remark = match session.record().origin {
            Origin::Daily(_) if session.is_untouched() => Some(lang.daily_remark()),
            Origin::Practice if is_return && session.is_untouched() => Some(lang.practice_remark()),
            _ => None,
        };
        Self {
            session,
            arena,
            solver: None,
            selected: 0,
            phase,
            has_rested: false,
            coaching: false,
            remark,
        }
    }

    pub fn kind(&self) -> Kind {
        self.session.duel().setup().kind()
    }

    pub fn known(&self) -> &Game {
        self.arena.known(self.session.duel())
    }

    /// Not `is_blind`, which is over before the last blow of a daily has been shown.
    pub fn shows_chance(&self, context: &Context) -> bool {
        context.settings.win_chance && self.session.record().origin.daily().is_none()
    }

    pub fn advice(&self) -> Option<Advice> {
        self.solver.as_ref().filter(|_| self.coaching)?.advise(self.known())
    }

    /// Returns whether the action was legal.
    pub fn play(&mut self, action: Action, context: &mut Context) -> bool {
        self.show(|session| session.play(action).is_ok(), context)
    }

    /// Lets the coach play to the end of this fight, and shows its last turn.
    pub fn finish_the_fight(&mut self, context: &mut Context) {
        self.session.mark_coached();
        while self.show(Session::play_best, context)
            && !self.session.duel().latest().iter().any(Event::ends_a_fight)
        {}
    }

    fn show(&mut self, play: impl FnOnce(&mut Session) -> bool, context: &mut Context) -> bool {
        self.arena.hurry();
        let before = self.session.duel().game().clone();
        let is_legal = play(&mut self.session);
        if is_legal {
            (self.coaching, self.remark) = (false, None);
            self.has_rested =
                self.session.duel().latest().iter().any(|it| matches!(it, Event::Rest { .. }));
            context.keep_to_share(self.session.record());
            self.arena.show(before, self.session.duel(), context.settings.speed);
        }
        is_legal
    }

    pub fn ask_coach(&mut self, lang: Lang) {
        if self.session.duel().ending().is_none() {
            self.arena.hurry();
            self.remark = self.session.mark_coached().then(|| lang.coached_remark());
            self.coaching = true;
            self.arena.scroll_to_latest();
        }
    }

    /// Leaves for the next phase once the last of this one has been shown.
    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        // A daily hides its odds, but its review should be ready when it ends.
        if self.session.record().is_blind()
            || self.shows_chance(context)
            || self.coaching
            || self.kind().can_be_unwinnable()
            || self.session.can_change_map()
        {
            self.solver = context.follow(self.session.duel());
        }
        if self.arena.advance(elapsed) {
            self.play(Action::Roll, context);
        }
        let is_over = self.has_rested || self.session.duel().game().phase() != self.phase;
        (is_over && !self.arena.is_moving()).then_some(Go::NextPhase)
    }

    pub fn into_next(self, context: &mut Context) -> Box<dyn Screen> {
        match self.has_rested {
            true => Box::new(Spoils::new(self.session, context)),
            false => super::play(self.session, context),
        }
    }

    pub fn buttons<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Button<C>> {
        let (game, advice) = (self.known(), self.advice());
        let (setup, is_faint) = (self.session.duel().setup(), self.arena.is_moving());
        Actions { game, setup, advice: advice.as_ref(), is_faint }.buttons(act, lang)
    }

    /// They follow the game as it will be once the animation is over.
    pub fn hotkeys<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Binding<C>> {
        let duel = self.session.duel();
        if self.has_rested {
            Vec::new()
        } else {
            actions::hotkeys(duel.game(), duel.setup(), act, lang)
        }
    }

    /// The coach's entry in the footer, which the arrows reach after the last of `buttons`.
    pub fn coach_key<C: Copy>(&self, ask: C, buttons: usize, lang: Lang) -> Option<Binding<C>> {
        let key = Binding::letter(lang.coach().to_lowercase(), Answer::Coach.letter(lang), ask);
        // Not `has_coach` alone, which holds again before the last blow of a daily has been shown.
        (self.session.has_coach() && self.session.duel().ending().is_none())
            .then(|| key.selected_if(self.selected == buttons))
    }

    /// What is said under the buttons, as far as `area` has room: the coach's advice, or else
    /// `hints`. Returns the room left.
    pub fn say(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        hints: Vec<(String, Style)>,
        lang: Lang,
    ) -> Rect {
        let words = || self.advice().map_or_else(|| lang.one_moment(), |it| lang.advice(&it));
        let advice = self.coaching.then(|| (words(), theme::COACH));
        let remark = self.remark.clone().map(|remark| (remark, theme::STRONG));
        let hints = if advice.is_some() { Vec::new() } else { hints };
        for (words, style) in advice.into_iter().chain(remark).chain(hints) {
            if wrap(&words, area.width).len() <= area.height.into() {
                area = canvas.text(area, &words, style, Alignment::Left);
            }
        }
        area
    }

    pub fn name(&self, lang: Lang) -> String {
        let challenge = self.session.record().origin.daily().and(Challenge::of(self.kind()));
        challenge.map_or_else(|| lang.say(self.kind()), |it| lang.say(it))
    }

    /// Draws all but the buttons.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        page: Rect,
        mut rows: Rows,
        hints: Vec<(String, Style)>,
        context: &Context,
    ) {
        let (lang, duel) = (context.lang(), self.session.duel());
        if !self.arena.is_scrolled() || rows.log_area() != rows.log {
            rows.log = self.say(canvas, rows.log, hints, lang);
        }
        let name = self.name(lang);
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        self.arena.draw(canvas, page, &rows, &Scene { name, duel, solver }, context);
    }
}
