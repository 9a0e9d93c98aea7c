//! All the keys that work on a screen: its own, and then help, back and quit.

use crossterm::event::KeyCode;

use crate::text::{Answer, Topic};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::navigation::{AnyCommand, AnyScreen};

/// What a key does.
#[derive(Clone)]
pub enum KeyAction {
    /// One of the screen's own commands.
    Command(AnyCommand),
    Help(Topic),
    Back,
    Quit,
}

/// Where Esc leads from the screen on top.
#[derive(Clone, Copy)]
pub enum WayBack {
    Nowhere,
    ToTheMenu,
    ToAnotherScreen,
}

/// The first binding of a key wins, so a screen can give any key a use of its own.
pub fn all_keys(
    screen: &dyn AnyScreen,
    way_back: WayBack,
    context: &Context,
) -> Vec<Binding<KeyAction>> {
    let lang = context.lang();
    let mut keys = Vec::new();
    for binding in screen.keys(context) {
        keys.push(binding.map(KeyAction::Command));
    }
    if let Some(topic) = screen.help() {
        let help = KeyAction::Help(topic);
        let binding = Binding::letter(lang.to_help(), Answer::Rules.letter(lang), help.clone());
        keys.push(binding.or(KeyCode::F(1), help));
    }
    let back_label = match way_back {
        WayBack::Nowhere => None,
        WayBack::ToTheMenu => Some(lang.menu()),
        WayBack::ToAnotherScreen => Some(lang.to_go_back()),
    };
    if let Some(label) = back_label
        && action_of(KeyCode::Esc, &keys).is_none()
    {
        keys.push(Binding::key(label.to_lowercase(), KeyCode::Esc, KeyAction::Back));
    }
    if !screen.takes_text() {
        keys.push(Binding::answer(Answer::Quit, KeyAction::Quit, lang));
    }
    keys
}

pub fn action_of(key: KeyCode, keys: &[Binding<KeyAction>]) -> Option<KeyAction> {
    keys.iter().find_map(|binding| binding.command(key))
}
