//! Plays a stored game back with the coach's comments, and saves nothing. The game is drawn in the
//! *arena*, as a live fight is. The arena shows the fighters and the *log*, a list of past events.

mod timeline;

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::review::ReviewScreen;
use crate::coach::{Advice, ComparedPlayer, Step as JudgedAction};
use crate::odds::Solver;
use crate::rules::{Action, Game, SeededGame};
use crate::session::HelpLevel;
use crate::store::Record;
use crate::text::{HelpTopic, Lang, ShortGameName};
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage, ChanceHistory};
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::actions::{self, ActionButtons};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::text::Paragraphs;
use crate::tui::widgets::{choices, page};
use timeline::Timeline;

/// The height of the summary that takes the place of the buttons at the end of the game.
const SUMMARY_HEIGHT: u16 = 2;

/// Steps through a stored game. At step `n`, the first `n` actions have been played.
pub struct ReplayScreen {
    record: Record,
    /// The record's game, played up to the current step.
    replayed_game: SeededGame,
    arena: Arena,
    /// `None` until the solver is ready, or if the chance of winning must stay hidden.
    solver: Option<Arc<Solver>>,
    chance_history: ChanceHistory,
    /// Reviews the game in the background, for the coach's comments. An unfinished game gets no review.
    review_task: ReviewTask,
    is_coach_on: bool,
}

/// What the player can do in a replay.
#[derive(Clone, Copy)]
pub enum Command {
    JumpToStep(usize),
    StepBack,
    PlayOrPause,
    StepForward,
    /// Scrolls by this many events. A negative number goes back to earlier events.
    ScrollLog(isize),
    ToggleCoach,
    OpenReview,
}

/// Where the parts of the page go.
struct Areas {
    arena: ArenaLayout,
    timeline: Rect,
}

impl ReplayScreen {
    pub fn new(record: Record, context: &mut Context) -> Self {
        let review_task = context.request_review(&record.seeded_game);
        let replayed_game = record.seeded_game.rewound_to(0);
        Self {
            record,
            arena: Arena::new(&replayed_game),
            replayed_game,
            solver: None,
            chance_history: ChanceHistory::default(),
            review_task,
            // The coach starts on if the settings say to show the chance of winning.
            is_coach_on: context.settings.win_chance,
        }
    }

    fn current_step(&self) -> usize {
        self.replayed_game.actions().len()
    }

    fn last_step(&self) -> usize {
        self.record.seeded_game.actions().len()
    }

    fn is_at_end(&self) -> bool {
        self.current_step() == self.last_step()
    }

    fn jump_to_step(&mut self, step: usize) {
        self.replayed_game = self.record.seeded_game.rewound_to(step);
        self.arena = Arena::new(&self.replayed_game);
    }

    /// Plays the next action, and starts its animation.
    fn step_forward(&mut self, context: &Context) {
        let game_before = self.replayed_game.game().clone();
        if let Some(action) = self.action_at(self.current_step())
            && self.replayed_game.play(action).is_ok()
        {
            self.arena.animate_latest_action(
                game_before,
                &self.replayed_game,
                context.settings.speed,
            );
        }
        if self.is_at_end() {
            self.arena.stop_auto_play();
        }
    }

    /// The action that was played from the position at `step`.
    fn action_at(&self, step: usize) -> Option<Action> {
        self.record.seeded_game.actions().get(step).copied()
    }

    /// The step on the screen. During an animation, it is one behind [`Self::current_step`].
    fn visible_step(&self) -> usize {
        if self.arena.is_animating() {
            self.current_step().saturating_sub(1)
        } else {
            self.current_step()
        }
    }

    /// The position at [`Self::visible_step`].
    fn visible_game(&self) -> &Game {
        self.arena.game_known_to_player(&self.replayed_game)
    }

    /// What the coach says of the action played at the visible step. Returns `None` if the coach is
    /// off or has no advice.
    fn coach_comment(&self) -> Option<(JudgedAction, &Advice)> {
        if !self.is_coach_on {
            return None;
        }
        // The review may still be loading, and an unfinished game has none.
        let review = self.review_task.get_if_some()?;
        let judged = *review.steps.get(self.visible_step())?;
        let advice = review.advice_at(judged.index)?;
        Some((judged, advice))
    }

    /// A box with the coach's verdict and reason. The box would cover the log, so there is no box
    /// during an animation or while the log is scrolled.
    fn coach_callout(&self, lang: Lang) -> Option<Callout> {
        if self.arena.is_animating() || self.arena.is_scrolled() {
            return None;
        }
        let (judged, advice) = self.coach_comment()?;
        let reason = Paragraphs::new(lang.say(advice.reason), theme::STRONG);
        // In a joust, the action may be the opponent's. It is then judged from their side.
        let verdict_style = choices::verdict_mark(judged, judged.choosers_chance_after()).style;
        Some(Callout { style: verdict_style, ..Callout::new(lang.verdict_name(judged), reason) })
    }

    /// The buttons that the player had at the visible step. They can't be pressed here.
    fn buttons(&self, lang: Lang) -> Vec<Button<()>> {
        let game = self.visible_game();
        let advice = self.coach_comment().map(|(_, advice)| advice);
        let action_buttons =
            ActionButtons { game, setup: self.replayed_game.setup(), advice, is_dimmed: false };
        let played_action = self.action_at(self.visible_step());

        let no_command = |_action| ();
        let mut buttons = action_buttons.buttons(no_command, lang);
        // There is one button for each action, legal or not.
        for (button, &action) in buttons.iter_mut().zip(game.legal_and_illegal_actions()) {
            // The button can't be pressed, so it has no hotkey.
            button.key = KeyCode::Null;
            // The button of a door in a quest says what is behind the door.
            if let Some(quest) = game.quest()
                && let Ok((_, room)) = quest.room_behind(action)
            {
                button.description = vec![lang.room_contents(room).into()];
            }
            if played_action == Some(action) {
                button.prepend_to_note(Span::styled(lang.played_tag(), theme::STRONG));
            }
        }
        buttons
    }

    fn areas(&self, page_area: Rect, lang: Lang) -> Areas {
        let kind = self.replayed_game.setup().kind();
        let buttons_height = if kind.has_choices() {
            buttons::required_height(&self.buttons(lang), ArenaLayout::BUTTON_HEIGHT)
        } else {
            0
        };
        let mut arena_layout = ArenaLayout::new(page_area, kind, buttons_height);
        let timeline = arena_layout.take_row_under_buttons();
        Areas { arena: arena_layout, timeline }
    }

    /// Draws the buttons, with the played action selected. At the end, draws the game's summary
    /// instead.
    fn draw_buttons_or_summary(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let game = self.visible_game();
        if let Some(ending) = game.ending() {
            let summary_text = lang.game_summary(self.replayed_game.setup(), ending);
            let summary = Paragraphs::new(summary_text, theme::STRONG);
            frame.render_widget(summary.centered(), page::center_vertically(area, SUMMARY_HEIGHT));
            return;
        }
        let buttons = self.buttons(lang);
        let played_action = self.action_at(self.visible_step());
        let button_actions = game.legal_and_illegal_actions();
        let played_index = button_actions.iter().position(|&action| Some(action) == played_action);
        // An index past the last button selects none of them.
        let no_selection = buttons.len();
        let selected_index = played_index.unwrap_or(no_selection);
        let mut ignored_clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&buttons, selected_index, lang),
            area,
            &mut ignored_clicks,
        );
    }

    fn draw_timeline(&self, frame: &mut Frame, area: Rect) -> Clicks<Command> {
        let timeline = Timeline { current_step: self.current_step(), last_step: self.last_step() };
        let mut step_clicks = Clicks::new();
        frame.render_stateful_widget(timeline, area, &mut step_clicks);
        step_clicks.into_iter().map(|(cell, step)| (cell, Command::JumpToStep(step))).collect()
    }
}

impl Screen for ReplayScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let play_label = if self.arena.is_auto_playing() {
            lang.pause_label().to_lowercase()
        } else {
            lang.play_key_label()
        };
        let home_and_end = [
            (KeyCode::Home, Command::JumpToStep(0)),
            (KeyCode::End, Command::JumpToStep(self.last_step())),
        ];
        let arena_layout = self.areas(context.page_area, lang).arena;
        let mut bindings = vec![
            Binding::horizontal(lang.turn_key_label(), Command::StepBack, Command::StepForward),
            Binding::confirm(play_label, Command::PlayOrPause)
                .with_unlisted_key(KeyCode::Char('p'), Command::PlayOrPause),
            Binding::new(lang.first_or_last_key_label(), home_and_end).hidden_from_footer(),
            arena_layout.scroll_keys(Command::ScrollLog, lang).hidden_from_footer(),
        ];
        if self.record.seeded_game.ending().is_some() {
            let kind = self.replayed_game.setup().kind();
            if kind.has_choices() {
                bindings.push(actions::advice_key(kind, Command::ToggleCoach, lang));
            }
            bindings.push(Button::review(Command::OpenReview, lang).footer_binding());
        }
        bindings
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::JumpToStep(step) => self.jump_to_step(step),
            Command::StepBack => self.jump_to_step(self.current_step().saturating_sub(1)),
            Command::StepForward => {
                self.arena.stop_auto_play();
                self.step_forward(context);
            }
            Command::PlayOrPause => {
                if self.is_at_end() {
                    self.jump_to_step(0);
                }
                self.arena.toggle_auto_play();
            }
            Command::ScrollLog(event_count) => {
                let lang = context.lang();
                let log_area = self.areas(context.page_area, lang).arena.log_area();
                self.arena.scroll(event_count, self.replayed_game.setup(), log_area, lang);
            }
            Command::ToggleCoach => {
                self.is_coach_on = !self.is_coach_on;
                self.arena.scroll_to_latest();
            }
            Command::OpenReview => {
                let review = ReviewScreen::new(self.record.clone(), ComparedPlayer::You, context);
                return Some(Transition::open_overlay(review));
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let mut areas = self.areas(page_area, lang);
        if let Some(callout) = self.coach_callout(lang) {
            // The callout replaces the log. Emptying `text_area` stops the arena from drawing there.
            frame.render_widget(callout, areas.arena.text_area);
            areas.arena.text_area = Rect::ZERO;
        }
        let arena_page = ArenaPage {
            arena: &self.arena,
            layout: areas.arena,
            title: lang.replay_title(ShortGameName(self.replayed_game.setup().kind())),
            status_text: None,
            seeded_game: &self.replayed_game,
            match_score: self.record.match_score,
            odds: self.solver.as_deref().map(|solver| (solver, &self.chance_history)),
            lang,
        };
        frame.render_widget(arena_page, page_area);
        if !areas.arena.buttons.is_empty() {
            self.draw_buttons_or_summary(frame, areas.arena.buttons, lang);
        }
        self.draw_timeline(frame, areas.timeline)
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        if HelpLevel::in_a_replay(&self.record, context.settings) == HelpLevel::ChanceShown {
            self.solver = context.request_solver(&self.replayed_game);
        }
        let has_room_for_chart = page::is_large(context.page_area);
        if has_room_for_chart && let Some(solver) = &self.solver {
            self.chance_history.catch_up_with(&self.replayed_game, solver, &context.services);
        }
        self.arena.advance(elapsed);
        if self.arena.is_next_turn_due() {
            self.step_forward(context);
        }
        None
    }

    fn time_until_next_frame(&self) -> Option<Duration> {
        self.arena.time_until_update()
    }

    fn skip_animation(&mut self) {
        self.arena.skip_animation();
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::for_game(&self.replayed_game))
    }
}
