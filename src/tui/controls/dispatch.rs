//! Turns one input into a command for the current screen, or into help, back or quit.
//!
//! Most terminals don't say whether a key is pressed again or held down, so the *repeat filter*
//! guesses from the timing. When in doubt, the filter *defers* a key until the next input.
//!
//! A *notice* is a short message that is shown over the screen.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::Controls;
use super::key_table::{KeyAction, action_for_key, all_bindings};
use crate::tui::context::Context;
use crate::tui::keys::is_arrow;
use crate::tui::navigation::{AnyScreen, Transition};
use crate::tui::screens::overlays::HelpScreen;
use crate::tui::terminal::input::{Input, Press};

impl Controls {
    pub(super) fn dispatch_input(
        &mut self,
        input: Input,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        let takes_text = self.screen_fits && screen.has_text_field();
        // A French keyboard needs Shift for digits. Outside text fields, the player may leave it out.
        let input = if takes_text { input } else { input.with_french_keys_as_digits() };
        if let Some(deferred_key) =
            context.repeat_filter.take_deferred_key(&input, self.latest_input_time)
        {
            // The deferred key was a new press. It came before `input`, so `input` waits its turn.
            self.pending_input = Some(input);
            return self.dispatch_press(deferred_key, Press::New, screen, context);
        }
        match input {
            Input::Key(KeyCode::Char(character), _)
            | Input::Repeat(KeyCode::Char(character), _)
                if takes_text =>
            {
                self.type_text(&character.to_string(), screen);
                None
            }
            Input::Paste(text) if takes_text => {
                self.type_text(&text, screen);
                None
            }
            Input::EditingShortcut(key) if takes_text => self.dispatch_key(key, screen, context),
            Input::Key(key, arrived_at) => {
                let press = context.repeat_filter.filter_key(key, arrived_at)?;
                self.dispatch_press(key, press, screen, context)
            }
            Input::Repeat(key, arrived_at) => {
                let press = context.repeat_filter.filter_repeat(key, arrived_at)?;
                self.dispatch_press(key, press, screen, context)
            }
            Input::Release(key) => {
                context.repeat_filter.record_release(key);
                None
            }
            Input::Wheel(arrow) => self.dispatch_key(arrow, screen, context),
            Input::Click(position, arrived_at) => {
                self.dispatch_click(position, arrived_at, screen, context)
            }
            Input::SaveFailed(error) => {
                context.notify(context.lang().describe_save_error(&error));
                None
            }
            Input::Paste(_) | Input::EditingShortcut(_) | Input::Tick | Input::Refresh => None,
        }
    }

    /// Does what `key` is bound to.
    pub(super) fn dispatch_key(
        &mut self,
        key: KeyCode,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        let bindings = all_bindings(screen, self.back_target, context);
        let action = action_for_key(key, &bindings);
        let is_quit = matches!(action, Some(KeyAction::Quit));
        if !self.screen_fits && !is_quit {
            return None;
        }
        if self.is_loading_next_screen() && !is_quit {
            self.typed_ahead.push_back(key);
            return None;
        }
        match action? {
            KeyAction::Command(command) => screen.handle(&command, context),
            KeyAction::Help(topic) => {
                let bindings_without_actions =
                    bindings.into_iter().map(|binding| binding.map(|_action| ())).collect();
                Some(Transition::open_overlay(HelpScreen::new(topic, bindings_without_actions)))
            }
            KeyAction::Back => Some(Transition::Back),
            KeyAction::Quit => Some(Transition::Quit),
        }
    }

    /// Dispatches a keystroke, unless it is an unwanted repeat or only closes a notice.
    fn dispatch_press(
        &mut self,
        key: KeyCode,
        press: Press,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        let bindings = all_bindings(screen, self.back_target, context);
        let binding = bindings.iter().find(|binding| binding.command_for(key).is_some());
        let ignores_repeats = binding.is_some_and(|binding| binding.ignores_repeats);
        if press == Press::Repeat {
            if ignores_repeats || self.is_loading_next_screen() {
                return None;
            }
            return self.dispatch_key(key, screen, context);
        }
        // A key that closes a notice does nothing else. Arrows and the quit key are exceptions.
        let closed_a_notice = self.close_notices_already_read();
        let is_quit = matches!(action_for_key(key, &bindings), Some(KeyAction::Quit));
        if closed_a_notice && !is_arrow(key) && !is_quit {
            context.repeat_filter.ignore_held_key();
            return None;
        }
        // Arrows and unbound keys always skip the animation. For other keys, the screen decides.
        if is_arrow(key) || binding.is_none() {
            screen.skip_animation();
        }
        if ignores_repeats {
            context.repeat_filter.ignore_held_key();
        }
        self.dispatch_key(key, screen, context)
    }

    fn dispatch_click(
        &mut self,
        position: Position,
        arrived_at: Instant,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        if !context.repeat_filter.accept_click(position, arrived_at) {
            return None;
        }
        let closed_a_notice = self.close_notices_already_read();
        if closed_a_notice || !self.screen_fits {
            return None;
        }
        // This click may change the screen, which would leave the clickable areas out of date. So
        // the areas are removed, and further clicks are ignored until the next frame is drawn.
        let areas = self.clickable_areas.take()?;
        // Clicking on a key's hint in the footer is like pressing that key.
        let clicked_hint = areas.footer.iter().find(|(area, _)| area.contains(position));
        if let Some(&(_, key)) = clicked_hint {
            return self.dispatch_key(key, screen, context);
        }
        if self.is_loading_next_screen() {
            return None;
        }
        // Where the screen's areas overlap, the last area wins.
        let (_, command) = areas.screen.iter().rfind(|(area, _)| area.contains(position))?;
        screen.handle(command, context)
    }

    fn is_loading_next_screen(&self) -> bool {
        self.pending_load.is_some()
    }

    fn type_text(&mut self, text: &str, screen: &mut dyn AnyScreen) {
        self.close_notices_already_read();
        screen.insert_text(text);
    }

    /// Closes the notices that the player has had time to read, and returns whether any closed.
    fn close_notices_already_read(&mut self) -> bool {
        if !self.screen_fits {
            return false;
        }
        self.notices.close_if_read(self.latest_input_time)
    }
}
