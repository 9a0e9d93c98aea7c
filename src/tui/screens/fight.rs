//! A fight being played: the arena, with the player's actions and the coach under it.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::results::Results;
use super::{Go, Screen};
use crate::odds::{Advice, Solver, Unwinnable};
use crate::rules::{Action, Event, Game, Kind, Setup, Side};
use crate::session::Session;
use crate::store::Origin;
use crate::text::{Answer, Lang, Topic};
use crate::tui::arena::{Arena, Rows, Scene};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command};
use crate::tui::theme;
use crate::tui::widgets::buttons::{self, Button};

pub struct Fight {
    session: Session,
    arena: Arena,
    solver: Option<Arc<Solver>>,
    /// A button or, one past the last, the coach in the footer.
    selected: usize,
    /// Whether the coach was asked about this turn.
    coaching: bool,
    /// Something to know about how this game counts, shown until the next action.
    remark: Option<String>,
}

impl Fight {
    pub fn new(session: Session, context: &Context) -> Self {
        let arena = Arena::entering(session.duel(), context.settings.speed);
        let remark = match session.record().origin {
            Origin::Daily(_) => Some(context.lang().daily_remark()),
            Origin::Practice if !session.duel().actions().is_empty() => {
                Some(context.lang().practice_remark())
            }
            _ => None,
        };
        Self { session, arena, solver: None, selected: 0, coaching: false, remark }
    }

    fn kind(&self) -> Kind {
        self.session.duel().setup().kind()
    }

    fn known(&self) -> &Game {
        self.arena.known(self.session.duel())
    }

    /// Not `is_blind`, which is over before the last blow of a daily has been shown.
    fn shows_chance(&self, context: &Context) -> bool {
        context.settings.win_chance && self.session.record().origin.daily().is_none()
    }

    fn advice(&self) -> Option<Advice> {
        self.solver.as_ref().filter(|_| self.coaching)?.advise(self.known())
    }

    /// Only once the animation has brought the opponent on.
    fn unwinnable(&self) -> Option<Unwinnable> {
        let game = self.session.duel().game();
        self.solver.as_ref().filter(|_| game == self.known())?.unwinnable(game)
    }

    fn rows(&self, page: Rect) -> Rows {
        let height = match self.kind() {
            Kind::Dragon => 3,
            Kind::Monsters => 4,
            Kind::Tactics => 5,
        };
        Rows::new(page, self.kind(), height)
    }

    fn buttons(&self, lang: Lang) -> Vec<Button> {
        if !self.kind().has_choices() {
            let auto = if self.arena.is_auto() { lang.pause() } else { lang.auto_play() };
            return vec![
                Button::lettered(' ', lang.say(Action::Roll), Command::Act(Action::Roll)),
                Button::lettered('p', auto, Command::PlayOrPause),
                Button::lettered(Answer::Skip.letter(lang), lang.skip_to_end(), Command::ToEnd),
            ];
        }
        let advice = self.advice();
        let offered = self.known().offered().iter();
        let mut buttons: Vec<_> =
            offered.map(|&action| self.action_button(action, advice.as_ref(), lang)).collect();
        if self.unwinnable().is_some() {
            let ways_out = [
                ('n', lang.new_champion(), lang.concede_and_roll(), Command::NewGame),
                ('d', lang.draft(), lang.concede_and_pick(), Command::NewDraft),
            ];
            buttons.extend(ways_out.map(|(letter, label, about, command)| Button {
                lines: about.lines().map(|line| Line::from(line.to_owned())).collect(),
                ..Button::lettered(letter, label, command)
            }));
        }
        buttons
    }

    fn action_button(&self, action: Action, advice: Option<&Advice>, lang: Lang) -> Button {
        let game = self.known();
        let enabled = game.check(action).is_ok();
        let ink = |style| if enabled && !self.arena.is_moving() { style } else { theme::FAINT };
        let lines = lang.consequences(game, action).into_iter().map(|it| match it.decisive {
            Some((winner, mark)) => {
                let style = if winner == Side::Hero { theme::GOOD } else { theme::DANGER };
                Line::styled(format!("{} {mark}", it.words), ink(style))
            }
            None => Line::styled(it.words, ink(theme::PLAIN)),
        });
        let note = advice.and_then(|advice| {
            let chance = lang.comparable(advice.chances.iter().find(|it| it.0 == action)?.1);
            Some(match action == advice.best {
                true => Span::styled(format!(" ★ {chance} "), theme::COACH).into(),
                false => Span::styled(format!(" {chance} "), theme::PLAIN.not_bold()).into(),
            })
        });
        let label = lang.action(action, self.session.duel().setup());
        Button {
            lines: lines.collect(),
            note,
            enabled,
            ..Button::lettered(lang.letter(action), label, Command::Act(action))
        }
    }

    /// What is said above the log.
    fn banners(&self, lang: Lang) -> impl Iterator<Item = (String, Style)> {
        let advice = self.advice().map(|advice| lang.advice(&advice, self.session.duel().setup()));
        let doomed = self.unwinnable().map(|unwinnable| lang.say(unwinnable));
        let hint = lang.hint(self.known());
        let said = self.remark.clone().or(doomed.or(hint).filter(|_| advice.is_none()));
        advice.map(|it| (it, theme::COACH)).into_iter().chain(said.map(|it| (it, theme::STRONG)))
    }

    /// The keys that can play a turn. `confirm` is what Enter does now.
    fn acting_keys(&self, confirm: Option<Command>, lang: Lang) -> Vec<Binding> {
        let mut acting = Vec::new();
        if !self.kind().has_choices() {
            let turn =
                if self.arena.is_moving() { Command::Hurry } else { Command::Act(Action::Roll) };
            acting.push(
                Binding::key(lang.say(Action::Roll).to_lowercase(), KeyCode::Char(' '), turn)
                    .or(KeyCode::End, Command::ToEnd)
                    .help_only(),
            );
        }
        acting.extend(confirm.map(|command| Binding::confirm(lang.to_act(), command)));
        // Hotkeys follow the game as it will be once the animation is over.
        for action in self.session.duel().game().legal() {
            let (label, command) =
                (lang.action(action, self.session.duel().setup()), Command::Act(action));
            let hotkey =
                Binding::letter(label.to_lowercase(), lang.letter(action), command).help_only();
            let letters = Lang::VARIANTS
                .iter()
                .map(|lang| KeyCode::Char(lang.letter(action).to_ascii_lowercase()));
            acting.push(letters.fold(hotkey, |hotkey, letter| hotkey.or(letter, command)));
        }
        acting.iter_mut().for_each(|binding| binding.deliberate = self.kind() == Kind::Tactics);
        acting
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let hid_the_dice = self.arena.is_moving() && self.kind() == Kind::Tactics;
        self.arena.hurry();
        let before = self.session.duel().game().clone();
        if hid_the_dice || self.session.play(action).is_err() {
            return None;
        }
        let duel = self.session.duel();
        let position = duel.game().offered().iter().position(|&offered| offered == action);
        self.selected =
            if self.arena.is_auto() { self.selected } else { position.unwrap_or_default() };
        (self.coaching, self.remark) = (false, None);
        context.keep_to_share(self.session.record());
        self.arena.show(before, duel, context.settings.speed);
        let has_moved_on =
            duel.latest().iter().any(|it| matches!(it, Event::Opponent { .. } | Event::End(_)));
        has_moved_on.then_some(Go::MovedOn)
    }

    fn play_out(&mut self) {
        while self.session.play_first_offer() {}
        self.arena.hurry();
    }
}

impl Screen for Fight {
    fn keys(&self, context: &Context) -> Vec<Binding> {
        let (lang, buttons, has_coach) =
            (context.lang(), self.buttons(context.lang()), self.session.has_coach());
        let on_coach = has_coach && self.selected == buttons.len();
        let chosen = buttons.get(self.selected).filter(|it| it.enabled).map(|it| it.command);
        let confirm = match chosen.or(on_coach.then_some(Command::Coach)) {
            Some(Command::Act(_)) | None if self.arena.is_moving() => Some(Command::Hurry),
            command => command,
        };

        let mut keys =
            vec![buttons::arrows(self.selected, buttons.len() + usize::from(has_coach), lang)];
        keys.extend(self.acting_keys(confirm, lang));
        keys.extend(
            buttons
                .iter()
                .filter(|it| !matches!(it.command, Command::Act(_)))
                .filter_map(Button::hotkey),
        );
        if !matches!(self.known(), Game::Draft(_)) {
            keys.push(Binding::scrolling(lang.to_log(), self.rows(context.page).log.height));
        }
        keys.extend(has_coach.then(|| {
            Binding::letter(lang.coach().to_lowercase(), Answer::Coach.letter(lang), Command::Coach)
                .selected_if(on_coach)
        }));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Button(index) => self.selected = index,
            Command::Act(action) => return self.act(action, context),
            Command::Hurry => self.arena.hurry(),
            Command::PlayOrPause => self.arena.set_auto(!self.arena.is_auto()),
            Command::ToEnd => self.play_out(),
            Command::Scroll(by) => self.arena.scroll(
                by,
                self.session.duel(),
                self.rows(context.page).log,
                context.lang(),
            ),
            Command::Coach if self.session.duel().ending().is_none() => {
                self.arena.hurry();
                self.remark = self.session.mark_coached().then(|| context.lang().coached_remark());
                self.coaching = true;
                self.arena.scroll_to_latest();
            }
            Command::NewGame | Command::NewDraft => {
                // The loss is certain, so it is recorded instead of left to be continued.
                self.play_out();
                let setup = Setup::Monsters { draft: command == Command::NewDraft };
                return Some(Go::fresh_game(setup, context));
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) {
        let (lang, mut rows) = (context.lang(), self.rows(page));
        for (banner, style) in self.banners(lang).filter(|_| !self.arena.is_scrolled()) {
            rows.log = canvas.text(rows.log, &banner, style, Alignment::Left);
        }
        let is_daily = self.session.record().origin.daily().is_some();
        let name = if is_daily { lang.daily_challenge() } else { lang.say(self.kind()) };
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        self.arena.draw(
            canvas,
            page,
            &rows,
            &Scene { name, duel: self.session.duel(), solver },
            context,
        );
        buttons::draw(canvas, rows.buttons, &self.buttons(lang), self.selected, lang);
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Go> {
        if self.solver.is_none()
            && (self.shows_chance(context) || self.coaching || self.kind() == Kind::Monsters)
        {
            self.solver = context.solver(self.session.duel().setup());
        }
        if self.arena.advance(elapsed) {
            self.act(Action::Roll, context);
        }
        let ending = self.session.duel().ending().filter(|_| !self.arena.is_moving())?;
        Some(Go::Start(Box::new(Results::new(self.session.record().clone(), ending, context))))
    }

    fn wake_in(&self) -> Option<Duration> {
        self.arena.wake_in()
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.kind()))
    }
}
