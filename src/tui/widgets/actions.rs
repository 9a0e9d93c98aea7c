//! The buttons and hotkeys of the actions that a game offers.

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::buttons::Button;
use super::text::wrapped_lines;
use crate::coach::Advice;
use crate::rules::{Action, Game, GameKind, SeededGame, Setup};
use crate::text::{Answer, Lang};
use crate::tui::keys::Binding;
use crate::tui::theme;

const NARROWEST_BUTTON_TEXT_WIDTH: u16 = 15;

/// Makes the buttons for the actions that a game offers, in a fight, a puzzle or a replay.
pub struct ActionButtons<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    /// The coach's advice, if the player has asked for it.
    pub advice: Option<&'a Advice>,
    /// Makes the descriptions faint, to show that the player can't choose at the moment.
    pub is_dimmed: bool,
}

impl ActionButtons<'_> {
    /// Returns a button for each action on offer. The button of an illegal action is disabled.
    pub fn buttons<C: Copy>(&self, command_for: fn(Action) -> C, lang: Lang) -> Vec<Button<C>> {
        let mut buttons = Vec::new();
        for &action in self.game.legal_and_illegal_actions() {
            let label = lang.action_name(action, self.setup);
            buttons.push(Button {
                description: self.description(action, lang),
                note: self.chance_note(action, lang),
                enabled: self.game.check_legal(action).is_ok(),
                ..Button::with_char_key(lang.action_hotkey(action), label, command_for(action))
            });
        }
        buttons
    }

    /// Says what `action` will do, or why it is not allowed.
    fn description(&self, action: Action, lang: Lang) -> Vec<Line<'static>> {
        if let Err(reason) = self.game.check_legal(action) {
            return wrapped_lines(&lang.say(reason), theme::FAINT, NARROWEST_BUTTON_TEXT_WIDTH);
        }
        let mut lines = Vec::new();
        for consequence in styled_consequences(self.game, action, lang) {
            let style = if self.is_dimmed { theme::FAINT } else { consequence.style };
            lines.push(Line::styled(consequence.content, style));
        }
        lines
    }

    /// Writes the chance of winning after `action`, if the player has asked for advice. The best
    /// action gets a star, unless all the actions are equally good.
    fn chance_note(&self, action: Action, lang: Lang) -> Option<Line<'static>> {
        let advice = self.advice?;
        let chance = lang.format_chance_to_compare(advice.chance_after(action)?);
        let note = if advice.best_action_if_it_matters() == Some(action) {
            Span::styled(format!(" ★ {chance} "), theme::COACH)
        } else {
            Span::styled(format!(" {chance} "), theme::REGULAR.not_bold())
        };
        Some(note.into())
    }
}

/// Lists what `action` will do. A consequence that wins or loses the fight is coloured.
pub fn styled_consequences(game: &Game, action: Action, lang: Lang) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for consequence in lang.action_consequences(game, action) {
        let style = match consequence.winner {
            Some(winner) if winner == game.side_to_play() => theme::GOOD,
            Some(_) => theme::DANGER,
            None => theme::REGULAR,
        };
        spans.push(Span::styled(consequence.text, style));
    }
    spans
}

/// Returns the key that asks for advice. Its label is "coach" or "advice", depending on the game.
pub fn advice_key<C: Copy>(kind: GameKind, command: C, lang: Lang) -> Binding<C> {
    let label = lang.coach_name(kind).to_lowercase();
    Binding::letter(label, Answer::Coach.hotkey(lang), command)
}

/// Returns the hotkey of each legal action.
pub fn hotkeys<C: Copy>(
    seeded_game: &SeededGame,
    command_for: fn(Action) -> C,
    lang: Lang,
) -> Vec<Binding<C>> {
    let setup = seeded_game.setup();
    let legal_actions = seeded_game.game().legal_actions();
    legal_actions.map(|action| hotkey(action, setup, command_for(action), lang)).collect()
}

/// Returns the hotkey of `action`. Each language has its own letter for an action. All of those
/// letters work, but only the letter of `lang` is shown.
pub fn hotkey<C: Copy>(action: Action, setup: Setup, command: C, lang: Lang) -> Binding<C> {
    let label = lang.action_name(action, setup).to_lowercase();
    let mut binding =
        Binding::letter(label, lang.action_hotkey(action), command).hidden_from_footer();
    for any_lang in Lang::VARIANTS {
        let letter = any_lang.action_hotkey(action).to_ascii_lowercase();
        binding = binding.with_unlisted_key(KeyCode::Char(letter), command);
    }
    binding
}
