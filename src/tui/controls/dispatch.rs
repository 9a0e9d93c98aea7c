//! Turns one input into a command of the screen on top, or into help, back or quit.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::Controls;
use super::key_table::{KeyAction, action_of, all_keys};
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
        let takes_text = self.has_room && screen.takes_text();
        let input = if takes_text { input } else { input.with_digits() };
        if let Some(key) = context.repeats.take_deferred(&input, self.now) {
            // That key came first, so this input waits for its turn.
            self.input = Some(input);
            return self.press(key, Press::New, screen, context);
        }
        match input {
            Input::Key(KeyCode::Char(typed), _) | Input::Repeat(KeyCode::Char(typed), _)
                if takes_text =>
            {
                self.write(&typed.to_string(), screen);
            }
            Input::Paste(text) if takes_text => self.write(&text, screen),
            Input::Editing(key) if takes_text => return self.dispatch_key(key, screen, context),
            Input::Key(key, arrived) => {
                let press = context.repeats.key(key, arrived)?;
                return self.press(key, press, screen, context);
            }
            Input::Repeat(key, arrived) => {
                let press = context.repeats.repeat(key, arrived)?;
                return self.press(key, press, screen, context);
            }
            Input::Release(key) => context.repeats.release(key),
            Input::Wheel(arrow) => return self.dispatch_key(arrow, screen, context),
            Input::Click(position, arrived) => {
                return self.click(position, arrived, screen, context);
            }
            Input::NotSaved(error) => context.notify(context.lang().alarm(&error)),
            Input::Paste(_) | Input::Editing(_) | Input::Tick | Input::Refresh => {}
        }
        None
    }

    /// Does what `key` is bound to.
    pub(super) fn dispatch_key(
        &mut self,
        key: KeyCode,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        let keys = all_keys(screen, self.way_back, context);
        match action_of(key, &keys) {
            Some(KeyAction::Quit) => Some(Transition::Quit),
            // Nothing is played on a screen too small to show it.
            _ if !self.has_room => None,
            _ if self.loading.is_some() => {
                self.typed_ahead.push_back(key);
                None
            }
            Some(KeyAction::Command(command)) => screen.handle(&command, context),
            Some(KeyAction::Help(topic)) => {
                let keys = keys.into_iter().map(|binding| binding.map(drop)).collect();
                Some(Transition::open(HelpScreen::new(topic, keys)))
            }
            Some(KeyAction::Back) => Some(Transition::Back),
            None => None,
        }
    }

    /// Weighs a key of the keyboard, which may be held down, or be meant to close a notice.
    fn press(
        &mut self,
        key: KeyCode,
        press: Press,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        let keys = all_keys(screen, self.way_back, context);
        let binding = keys.iter().find(|binding| binding.command(key).is_some());
        let is_deliberate = binding.is_some_and(|binding| binding.deliberate);
        if press == Press::Repeat {
            if is_deliberate || self.loading.is_some() {
                return None;
            }
            return self.dispatch_key(key, screen, context);
        }
        // Quitting and moving the selection spend nothing, so they need not wait for a second key.
        let is_harmless = is_arrow(key) || matches!(action_of(key, &keys), Some(KeyAction::Quit));
        if self.close_notices() && !is_harmless {
            context.repeats.stop_held_key();
            return None;
        }
        // Any key skips ahead. Those that act see to it themselves.
        if is_arrow(key) || binding.is_none() {
            screen.skip_animation();
        }
        if is_deliberate {
            context.repeats.stop_held_key();
        }
        self.dispatch_key(key, screen, context)
    }

    fn click(
        &mut self,
        position: Position,
        arrived: Instant,
        screen: &mut dyn AnyScreen,
        context: &mut Context,
    ) -> Option<Transition> {
        if !context.repeats.click(position, arrived) || self.close_notices() || !self.has_room {
            return None;
        }
        let clickable = self.clickable.take()?;
        if let Some(&(_, key)) = clickable.footer.iter().find(|(area, _)| area.contains(position)) {
            return self.dispatch_key(key, screen, context);
        }
        if self.loading.is_some() {
            return None;
        }
        let (_, command) = clickable.screen.iter().rfind(|(area, _)| area.contains(position))?;
        screen.handle(command, context)
    }

    fn write(&mut self, text: &str, screen: &mut dyn AnyScreen) {
        self.close_notices();
        screen.write(text);
    }

    /// Returns whether any was closed.
    fn close_notices(&mut self) -> bool {
        self.has_room && self.notices.close(self.now)
    }
}
