//! The fight screen's state. It is shared by all the phases of a game, such as picking a door and
//! fighting.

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
use crate::rules::{Action, Event, Game, GameKind, SeededGame, Setup};
use crate::session::{GameStatusNotice, HelpLevel, NextStep, Services, Session, Task};
use crate::store::{RememberedNumber, Speed};
use crate::text::Lang;
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage, ChanceHistory};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::theme;
use crate::tui::widgets::actions::{self, ActionButtons};
use crate::tui::widgets::buttons::Button;
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Paragraphs};

/// A sentence to show under the buttons, with its style.
pub type Hint = (String, Style);

/// A game in play, as the player sees it.
pub struct GameView {
    /// Plays the game and saves it.
    pub session: Session,
    /// Animates the fighters, and keeps the log of what has happened.
    pub arena: Arena,
    /// The index of the selected button. The coach's key, in the footer, counts as one more button.
    pub selected_button: Option<usize>,
    /// Gives the game's odds. It is `None` while being built, and in a game that allows no help.
    pub solver: Option<Arc<Solver>>,
    /// How the chance to win has moved since the start.
    chance_history: ChanceHistory,
    /// Works out the advice for this turn, once the coach has been asked.
    advice_task: Option<Task<Option<Advice>>>,
    /// Tells the player that this game is a daily, practice or coached, until the next action.
    game_status_notice: Option<GameStatusNotice>,
    /// Which daily challenge this game is, if any, even if the daily is only played as practice.
    daily: Option<(DailyGame, Date)>,
    /// Whether the first turns explain the rules, as they do for a player new to this kind of game.
    shows_introduction: bool,
    action_count_at_phase_start: usize,
}

impl GameView {
    pub fn new(mut session: Session, context: &Context) -> Self {
        let kind = session.seeded_game().setup().kind();
        Self {
            shows_introduction: !has_seen_introduction(kind, &context.services),
            arena: Arena::with_opening_animation(session.seeded_game(), context.settings.speed),
            selected_button: default_selection(session.seeded_game().setup()),
            solver: None,
            chance_history: ChanceHistory::default(),
            advice_task: None,
            game_status_notice: session.take_game_status_notice(),
            daily: session.record().matching_daily(context.services.today()),
            action_count_at_phase_start: session.seeded_game().actions().len(),
            session,
        }
    }

    pub fn start_phase(&mut self, context: &Context) {
        self.arena = Arena::with_opening_animation(self.seeded_game(), context.settings.speed);
        self.selected_button = default_selection(self.setup());
        self.solver = None;
        self.advice_task = None;
        self.action_count_at_phase_start = self.seeded_game().actions().len();
    }

    pub fn seeded_game(&self) -> &SeededGame {
        self.session.seeded_game()
    }

    pub fn setup(&self) -> Setup {
        self.seeded_game().setup()
    }

    pub fn kind(&self) -> GameKind {
        self.setup().kind()
    }

    /// The game after its latest action, even if that action is still being animated.
    pub fn game(&self) -> &Game {
        self.seeded_game().game()
    }

    /// The game as it is on screen, which is one action behind during an animation.
    pub fn shown_game(&self) -> &Game {
        self.arena.game_known_to_player(self.seeded_game())
    }

    /// Whether the computer has to play before a person can.
    pub fn is_computers_turn(&self) -> bool {
        self.session.next_step() == NextStep::RivalsAction
    }

    /// Whether the same action is being played turn after turn.
    pub fn is_repeating(&self) -> bool {
        self.session.next_step() == NextStep::RepeatedAction
    }

    /// Whether a quest's hero has finished a stage, which is one room, since this phase began.
    pub fn has_finished_a_stage(&self) -> bool {
        let has_played = self.seeded_game().actions().len() > self.action_count_at_phase_start;
        let latest_events = self.seeded_game().latest_events();
        // The hero rests at the end of every stage.
        has_played && latest_events.iter().any(|event| matches!(event, Event::Rest { .. }))
    }

    /// Whether `action` can be played in this phase, once the animation is over.
    pub fn can_play(&self, action: Action) -> bool {
        !self.has_finished_a_stage() && self.game().check_legal(action).is_ok()
    }

    /// Plays a person's action, and returns whether it could be played.
    pub fn try_play(&mut self, action: Action, context: &mut Context) -> bool {
        self.arena.skip_animation();
        let game_before = self.game().clone();
        // A button may be pressed too late, because the buttons stay on screen briefly after a win.
        if !self.can_play(action) {
            return false;
        }
        if self.session.play(action).is_err() {
            return false;
        }
        self.game_status_notice = self.session.take_game_status_notice();
        self.show_latest_action(game_before, context.settings.speed, context);
        true
    }

    /// Plays the actions that nobody is asked for: the computer's turns, an action that is being
    /// repeated, and the turns that the player skips. Stops early if the computer's solver isn't ready.
    pub fn play_automatic_actions(&mut self, context: &mut Context) {
        while self.is_automatic_action_ready(context) {
            self.play_automatic_action(context);
        }
    }

    /// Whether the next action is automatic, and can be played at once.
    fn is_automatic_action_ready(&self, context: &mut Context) -> bool {
        match self.session.next_step() {
            // The rival is the computer, which needs the solver to choose.
            NextStep::RivalsAction => context.request_solver(self.seeded_game()).is_some(),
            NextStep::RepeatedAction | NextStep::FastForwardedTurn => true,
            NextStep::AskPlayer | NextStep::End => false,
        }
    }

    fn play_automatic_action(&mut self, context: &mut Context) {
        let mut speed = context.settings.speed;
        // A repeated action is animated faster, because the repeats can go on for twenty turns.
        if self.is_repeating() && speed == Speed::Normal {
            speed = Speed::Fast;
        }
        let game_before = self.game().clone();
        self.session.play_automatic_step();
        self.show_latest_action(game_before, speed, context);
    }

    fn show_latest_action(&mut self, game_before: Game, speed: Speed, context: &mut Context) {
        self.advice_task = None;
        self.arena.animate_latest_action(game_before, self.session.seeded_game(), speed);
        self.mark_introduction_seen_after_last_hint(context);
        context.remember_finished_daily(self.session.record());
        if self.seeded_game().latest_events().iter().any(Event::ends_a_fight) {
            // A held key must not carry on into the next fight.
            context.repeat_filter.ignore_held_key();
        }
    }

    /// The introduction shows one hint a turn, so it is over after as many turns as it has hints.
    fn mark_introduction_seen_after_last_hint(&self, context: &Context) {
        if !self.shows_introduction {
            return;
        }
        let turns_played = self.game().turns_played() as usize;
        let hint_count = context.lang().first_game_hints(self.kind()).len();
        if turns_played == hint_count {
            mark_introduction_seen(self.kind(), &context.services);
        }
    }

    /// Lets time pass for the animation, the automatic actions and the solver.
    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        // In Knight vs Dragon, the player can have the dice rolled on a timer.
        self.arena.advance(elapsed);
        if self.arena.is_next_turn_due() {
            self.try_play(Action::Roll, context);
        }
        while !self.arena.is_animating() && self.is_automatic_action_ready(context) {
            self.play_automatic_action(context);
        }
        self.update_odds(context);
    }

    fn update_odds(&mut self, context: &mut Context) {
        // The solver is requested even if the game allows no help, because the review will need it.
        let solver = context.request_solver(self.seeded_game());
        let help_level = self.session.help_level(context.settings);
        self.solver = if help_level == HelpLevel::Forbidden { None } else { solver };
        let is_chance_history_shown =
            help_level == HelpLevel::ChanceShown && page::is_large(context.page_area);
        if let Some(solver) = &self.solver
            && is_chance_history_shown
        {
            self.chance_history.catch_up_with(
                self.session.seeded_game(),
                solver,
                &context.services,
            );
        }
    }

    pub fn solver_if_chance_is_shown(&self, context: &Context) -> Option<&Solver> {
        match self.session.help_level(context.settings) {
            HelpLevel::ChanceShown => self.solver.as_deref(),
            HelpLevel::OnRequest | HelpLevel::Forbidden => None,
        }
    }

    pub fn ask_coach(&mut self, context: &mut Context) {
        self.play_automatic_actions(context);
        if !self.session.can_ask_coach() || self.session.next_step() != NextStep::AskPlayer {
            return;
        }
        self.session.mark_coached();
        self.game_status_notice = self.session.take_game_status_notice();
        self.arena.skip_animation();
        self.arena.scroll_to_latest();
        if self.advice_task.is_none() {
            let seeded_game = self.seeded_game().clone();
            let advise = move |services: &Services| {
                let solver = services.solvers().get_or_solve_for_game(&seeded_game);
                Advice::of(&solver, seeded_game.game())
            };
            self.advice_task = Some(context.services.spawn(advise));
        }
    }

    /// Returns `None` until the coach has been asked and has answered.
    fn advice(&self) -> Option<&Advice> {
        let task = self.advice_task.as_ref()?;
        task.get_if_some()
    }

    /// The footer's key for asking the coach. The arrows reach this key after the last button.
    pub fn ask_coach_binding(&self, button_count: usize, lang: Lang) -> Option<Binding<Command>> {
        if !self.session.can_ask_coach() {
            return None;
        }
        let key = actions::advice_key(self.kind(), Command::AskCoach, lang);
        let index_after_buttons = button_count;
        Some(key.selected_if(self.selected_button == Some(index_after_buttons)))
    }

    pub fn action_buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let game = self.shown_game();
        let is_computers_turn = game.rival_to_play().is_some();
        let is_dimmed = self.arena.is_animating() || is_computers_turn;
        let action_buttons =
            ActionButtons { game, setup: self.setup(), advice: self.advice(), is_dimmed };
        action_buttons.buttons(Command::Play, lang)
    }

    /// What the coach says, once it has been asked.
    pub fn coach_callout(&self, lang: Lang) -> Option<Callout> {
        let has_been_asked = self.advice_task.is_some();
        if !has_been_asked {
            return None;
        }
        let mut heading = lang.coach_name(self.kind());
        let mut text = lang.one_moment();
        if let Some(advice) = self.advice() {
            text = lang.say(advice.reason);
            if let Some(best_action) = advice.best_action_if_it_matters() {
                heading = lang.labelled(heading, lang.action_name(best_action, self.setup()));
            }
        }
        let mut callout = Callout::new(heading, Paragraphs::new(text, theme::STRONG));
        if let Some(notice) = self.game_status_notice {
            callout.corner_note = lang.say(notice);
        }
        Some(callout)
    }

    /// Returns as many `hints` as fit in `area`. Any `game_status_notice` goes before the hints.
    pub fn hints_that_fit(&self, area: Rect, mut hints: Vec<Hint>, lang: Lang) -> Paragraphs {
        if let Some(notice) = self.game_status_notice {
            hints.insert(0, (lang.say(notice), theme::STRONG));
        }
        Paragraphs::those_that_fit(hints, area)
    }

    /// The rule that the introduction explains on this turn, if any.
    pub fn introduction_hint(&self, lang: Lang) -> Option<Hint> {
        if !self.shows_introduction {
            return None;
        }
        let turns_played = self.shown_game().turns_played() as usize;
        let text = lang.first_game_hints(self.kind()).into_iter().nth(turns_played)?;
        Some((text, theme::STRONG))
    }

    pub fn game_name(&self, lang: Lang) -> String {
        let Some((daily_game, date)) = self.daily else { return lang.say(self.kind()) };
        let counts_as_daily = self.session.record().origin.daily_date().is_some();
        // A daily that is only practice may be from another day, so its name gives the date.
        if counts_as_daily { lang.say(daily_game) } else { lang.daily_with_date(date) }
    }

    /// Draws everything but the buttons.
    pub fn draw_arena(
        &self,
        frame: &mut Frame,
        page_area: Rect,
        mut layout: ArenaLayout,
        hints: Vec<Hint>,
        context: &Context,
    ) {
        let lang = context.lang();
        let area_left_for_log = self.draw_advice_or_hints(frame, layout, hints, lang);
        layout.text_area = area_left_for_log;
        let solver = self.solver_if_chance_is_shown(context);
        let arena_page = ArenaPage {
            status_text: None,
            arena: &self.arena,
            layout,
            title: self.game_name(lang),
            seeded_game: self.seeded_game(),
            match_score: self.session.record().match_score,
            odds: solver.map(|solver| (solver, &self.chance_history)),
            lang,
        };
        frame.render_widget(arena_page, page_area);
    }

    /// Draws in the text area under the buttons. A small page keeps its log there too, so this
    /// returns the area that is left for the log.
    fn draw_advice_or_hints(
        &self,
        frame: &mut Frame,
        layout: ArenaLayout,
        hints: Vec<Hint>,
        lang: Lang,
    ) -> Rect {
        let area = layout.text_area;
        // The log is under the buttons on a small page, and in a side panel on a large page.
        let is_log_under_buttons = layout.log_area() == area;
        if is_log_under_buttons && self.arena.is_scrolled() {
            // The log takes the whole area while the player scrolls through it.
            return area;
        }
        if let Some(callout) = self.coach_callout(lang) {
            frame.render_widget(callout, area);
            return Rect::ZERO;
        }
        if is_log_under_buttons {
            return self.draw_hints_above_log(frame, area, hints, lang);
        }
        self.draw_hints_or_last_turn(frame, area, hints, lang);
        area
    }

    /// Returns the area that is left for the log.
    fn draw_hints_above_log(
        &self,
        frame: &mut Frame,
        area: Rect,
        hints: Vec<Hint>,
        lang: Lang,
    ) -> Rect {
        let mut hints_area = area;
        if self.arena.last_turn_summary(self.setup(), lang).is_some() {
            // The hints must leave one row free, so that the log can sum up the last turn.
            hints_area.height = area.height.saturating_sub(1);
        }
        let paragraphs = self.hints_that_fit(hints_area, hints, lang);
        frame.render_widget(&paragraphs, area);
        paragraphs.area_below(area)
    }

    fn draw_hints_or_last_turn(&self, frame: &mut Frame, area: Rect, hints: Vec<Hint>, lang: Lang) {
        let paragraphs = self.hints_that_fit(area, hints, lang).centered();
        let height = paragraphs.height(area.width);
        let has_hints = height > 0;
        if has_hints {
            frame.render_widget(paragraphs, page::center_vertically(area, height));
        } else if !self.arena.is_animating()
            && let Some(last_turn) = self.arena.last_turn_summary(self.setup(), lang)
        {
            frame.render_widget(Label::new(last_turn).centered(), page::center_vertically(area, 1));
        }
    }
}

fn has_seen_introduction(kind: GameKind, services: &Services) -> bool {
    services.remembered_number(RememberedNumber::introduced_flag_for(kind)).is_some()
}

fn mark_introduction_seen(kind: GameKind, services: &Services) {
    // The flag is stored as a number, and any number means "seen".
    services.set_remembered_number(RememberedNumber::introduced_flag_for(kind), Some(1));
}

/// The first button is usually selected. When two people share the keyboard, no button is selected,
/// so that one person can't choose for the other by pressing Enter twice.
pub fn default_selection(setup: Setup) -> Option<usize> {
    if setup.is_between_two_people() { None } else { Some(0) }
}
