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
pub enum BackTarget {
    Nowhere,
    Menu,
    OtherScreen,
}

/// Lists the screen's own bindings first. The first binding of a key wins, so a screen can give any
/// key a use of its own.
pub fn all_bindings(
    screen: &dyn AnyScreen,
    back_target: BackTarget,
    context: &Context,
) -> Vec<Binding<KeyAction>> {
    let lang = context.lang();
    let mut bindings = Vec::new();
    for binding in screen.keys(context) {
        bindings.push(binding.map(KeyAction::Command));
    }
    if let Some(topic) = screen.help() {
        let help = KeyAction::Help(topic);
        let binding = Binding::letter(lang.to_help(), Answer::Rules.letter(lang), help.clone());
        bindings.push(binding.or(KeyCode::F(1), help));
    }
    let back_label = match back_target {
        BackTarget::Nowhere => None,
        BackTarget::Menu => Some(lang.menu()),
        BackTarget::OtherScreen => Some(lang.to_go_back()),
    };
    if let Some(label) = back_label
        && action_for_key(KeyCode::Esc, &bindings).is_none()
    {
        bindings.push(Binding::key(label.to_lowercase(), KeyCode::Esc, KeyAction::Back));
    }
    // In a text field, Q is a letter like any other.
    if !screen.takes_text() {
        bindings.push(Binding::answer(Answer::Quit, KeyAction::Quit, lang));
    }
    bindings
}

pub fn action_for_key(key: KeyCode, bindings: &[Binding<KeyAction>]) -> Option<KeyAction> {
    bindings.iter().find_map(|binding| binding.command(key))
}
