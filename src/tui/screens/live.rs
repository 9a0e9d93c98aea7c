//! What the screens of a game in play share: its session, the arena, the odds and the coach.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::odds::{Advice, Solver};
use crate::rules::{Action, Game, Kind, Phase, Side};
use crate::session::Session;
use crate::store::Origin;
use crate::text::{Answer, Lang};
use crate::tui::arena::{Arena, Rows, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screen::Go;
use crate::tui::theme;
use crate::tui::widgets::buttons::Button;

pub struct Live {
    pub session: Session,
    pub arena: Arena,
    pub solver: Option<Arc<Solver>>,
    /// A button or, one past the last, the coach in the footer.
    pub selected: usize,
    /// The phase that the screen was opened for.
    phase: Phase,
    /// Whether the coach was asked about this turn.
    coaching: bool,
    /// Something to know about how this game counts, shown until the next action.
    remark: Option<String>,
}

impl Live {
    pub fn new(session: Session, context: &Context) -> Self {
        let (duel, lang) = (session.duel(), context.lang());
        let (arena, phase) = (Arena::entering(duel, context.settings.speed), duel.game().phase());
        let remark = match session.record().origin {
            Origin::Daily(_) => Some(lang.daily_remark()),
            Origin::Practice if duel.game().turns_played() > 0 => Some(lang.practice_remark()),
            Origin::Practice | Origin::Fresh => None,
        };
        Self { session, arena, solver: None, selected: 0, phase, coaching: false, remark }
    }

    pub fn kind(&self) -> Kind {
        self.session.duel().setup().kind()
    }

    pub fn known(&self) -> &Game {
        self.arena.known(self.session.duel())
    }

    /// Not `is_blind`, which is over before the last blow of a daily has been shown.
    fn shows_chance(&self, context: &Context) -> bool {
        context.settings.win_chance && self.session.record().origin.daily().is_none()
    }

    fn advice(&self) -> Option<Advice> {
        self.solver.as_ref().filter(|_| self.coaching)?.advise(self.known())
    }

    /// Returns whether the action was legal.
    pub fn play(&mut self, action: Action, context: &mut Context) -> bool {
        self.arena.hurry();
        let before = self.session.duel().game().clone();
        let is_legal = self.session.play(action).is_ok();
        if is_legal {
            (self.coaching, self.remark) = (false, None);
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
        if self.shows_chance(context) || self.coaching || self.kind().can_be_unwinnable() {
            self.solver = context.solver(self.session.duel().setup());
        }
        if self.arena.advance(elapsed) {
            self.play(Action::Roll, context);
        }
        (self.known().phase() != self.phase).then_some(Go::NextPhase)
    }

    /// One for each action on offer, with what it will do and the coach's figure.
    pub fn buttons<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Button<C>> {
        let (game, advice) = (self.known(), self.advice());
        let button = |&action: &Action| {
            let enabled = game.check(action).is_ok();
            let ink = |style| if enabled && !self.arena.is_moving() { style } else { theme::FAINT };
            let lines = lang.consequences(game, action).into_iter().map(|it| match it.decisive {
                Some((winner, mark)) => {
                    let style = if winner == Side::Hero { theme::GOOD } else { theme::DANGER };
                    Line::styled(format!("{} {mark}", it.words), ink(style))
                }
                None => Line::styled(it.words, ink(theme::PLAIN)),
            });
            let note = advice.as_ref().and_then(|advice| {
                let chance = lang.comparable(advice.chances.iter().find(|it| it.0 == action)?.1);
                Some(match action == advice.best {
                    true => Span::styled(format!(" ★ {chance} "), theme::COACH).into(),
                    false => Span::styled(format!(" {chance} "), theme::PLAIN.not_bold()).into(),
                })
            });
            let label = lang.action(action, self.session.duel().setup());
            let button = Button::lettered(lang.letter(action), label, act(action));
            Button { lines: lines.collect(), note, enabled, ..button }
        };
        game.offered().iter().map(button).collect()
    }

    /// They follow the game as it will be once the animation is over.
    pub fn hotkeys<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Binding<C>> {
        let (duel, all) = (self.session.duel(), Lang::VARIANTS.iter());
        let hotkey = |action| {
            let label = lang.action(action, duel.setup()).to_lowercase();
            let hotkey = Binding::letter(label, lang.letter(action), act(action)).help_only();
            let letters =
                all.clone().map(|it| KeyCode::Char(it.letter(action).to_ascii_lowercase()));
            letters.fold(hotkey, |hotkey, letter| hotkey.or(letter, act(action)))
        };
        duel.game().legal().map(hotkey).collect()
    }

    /// The coach's entry in the footer, which the arrows reach after the last of `buttons`.
    pub fn coach_key<C: Copy>(&self, ask: C, buttons: usize, lang: Lang) -> Option<Binding<C>> {
        let key = Binding::letter(lang.coach().to_lowercase(), Answer::Coach.letter(lang), ask);
        self.session.has_coach().then(|| key.selected_if(self.selected == buttons))
    }

    /// Draws all but the buttons. `hint` is said above the log, unless the coach speaks.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        page: Rect,
        mut rows: Rows,
        hint: Option<String>,
        context: &Context,
    ) {
        let (lang, duel) = (context.lang(), self.session.duel());
        let advice = self.advice().map(|advice| lang.advice(&advice, duel.setup()));
        let said = self.remark.clone().or(hint.filter(|_| advice.is_none()));
        for (banner, style) in [(advice, theme::COACH), (said, theme::STRONG)] {
            if let Some(banner) = banner.filter(|_| !self.arena.is_scrolled()) {
                rows.log = canvas.text(rows.log, &banner, style, Alignment::Left);
            }
        }
        let is_daily = self.session.record().origin.daily().is_some();
        let name = if is_daily { lang.daily_challenge() } else { lang.say(self.kind()) };
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        self.arena.draw(canvas, page, &rows, &Scene { name, duel, solver }, context);
    }
}
