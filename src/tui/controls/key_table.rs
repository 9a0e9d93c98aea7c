//! All the keys that work on a screen: its own, and then help, back and quit.

use crossterm::event::KeyCode;

use crate::text::{Answer, HelpTopic};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::navigation::{AnyCommand, AnyScreen};

/// What a key does.
#[derive(Clone)]
pub enum KeyAction {
    /// One of the screen's own commands.
    Command(AnyCommand),
    Help(HelpTopic),
    Back,
    Quit,
}

/// Where Esc leads from the current screen.
#[derive(Clone, Copy)]
pub enum BackTarget {
    Nowhere,
    Menu,
    OtherScreen,
}

/// Lists the screen's own bindings, and then help, back and quit. The first binding of a key wins,
/// so a screen can override any key.
pub fn all_bindings(
    screen: &dyn AnyScreen,
    back_target: BackTarget,
    context: &Context,
) -> Vec<Binding<KeyAction>> {
    let lang = context.lang();
    let mut bindings = Vec::new();
    for binding in screen.bindings(context) {
        bindings.push(binding.map(KeyAction::Command));
    }
    if let Some(topic) = screen.help_topic() {
        let open_help = KeyAction::Help(topic);
        // Help opens with the key that shows the rules in plain mode.
        let help_key = Answer::Rules.hotkey(lang);
        let binding = Binding::letter(lang.help_key_label(), help_key, open_help.clone());
        bindings.push(binding.with_unlisted_key(KeyCode::F(1), open_help));
    }
    let back_label = match back_target {
        BackTarget::Nowhere => None,
        BackTarget::Menu => Some(lang.menu_label()),
        BackTarget::OtherScreen => Some(lang.back_key_label()),
    };
    let screen_uses_esc = action_for_key(KeyCode::Esc, &bindings).is_some();
    if let Some(label) = back_label
        && !screen_uses_esc
    {
        bindings.push(Binding::key(label.to_lowercase(), KeyCode::Esc, KeyAction::Back));
    }
    // In a text field, Q is a letter like any other.
    if !screen.has_text_field() {
        bindings.push(Binding::for_answer(Answer::Quit, KeyAction::Quit, lang));
    }
    bindings
}

pub fn action_for_key(key: KeyCode, bindings: &[Binding<KeyAction>]) -> Option<KeyAction> {
    bindings.iter().find_map(|binding| binding.command_for(key))
}
