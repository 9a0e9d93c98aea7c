//! The buttons and hotkeys of the actions that a game offers.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::buttons::Button;
use crate::coach::Advice;
use crate::rules::{Action, Game, GameKind, SeededGame, Setup};
use crate::text::{Answer, Lang, wrap};
use crate::tui::keys::Binding;
use crate::tui::theme;

/// The columns inside the narrowest button.
const COLUMNS: usize = 15;

/// The actions that a game offers, as a fight or a puzzle shows them.
pub struct Actions<'a> {
    pub game: &'a Game,
    pub setup: Setup,
    pub advice: Option<&'a Advice>,
    /// Whether the numbers are those of a turn that is already playing out.
    pub is_faint: bool,
}

impl Actions<'_> {
    /// One for each action on offer, with what it will do and the coach's figure.
    pub fn buttons<C: Copy>(&self, act: fn(Action) -> C, lang: Lang) -> Vec<Button<C>> {
        let Self { game, setup, advice, is_faint } = *self;
        let button = |&action: &Action| {
            let enabled = game.check(action).is_ok();
            let ink = |style| if enabled && !is_faint { style } else { theme::FAINT };
            let lines: Vec<_> = consequences(game, action, lang)
                .map(|(words, style)| Line::styled(words, ink(style)))
                .collect();
            let note = advice.and_then(|advice| {
                let chance = lang.comparable(advice.chance(action)?);
                Some(match Some(action) == advice.clear_best_action() {
                    true => Span::styled(format!(" ★ {chance} "), theme::COACH).into(),
                    false => Span::styled(format!(" {chance} "), theme::PLAIN.not_bold()).into(),
                })
            });
            let lines = match game.check(action) {
                Ok(()) => lines,

                Err(why) => wrap(&lang.say(why), COLUMNS as u16)
                    .into_iter()
                    .map(|it| Line::styled(it, theme::FAINT))
                    .collect(),
            };
            let label = lang.action(action, setup);
            let button = Button::lettered(lang.letter(action), label, act(action));
            Button { lines, note, enabled, ..button }
        };
        game.offered_actions().iter().map(button).collect()
    }
}

/// What `action` will do, with what decides the fight marked.
pub fn consequences(
    game: &Game,
    action: Action,
    lang: Lang,
) -> impl Iterator<Item = (String, Style)> {
    let chooser = game.side_to_play();
    lang.consequences(game, action).into_iter().map(move |consequence| {
        let style = match consequence.winner {
            Some(winner) if winner == chooser => theme::GOOD,
            Some(_) => theme::DANGER,
            None => theme::PLAIN,
        };
        (consequence.words, style)
    })
}

/// The key that asks for the solver's advice, under the name that the game gives it.
pub fn advice_key<C: Copy>(kind: GameKind, ask: C, lang: Lang) -> Binding<C> {
    Binding::letter(lang.name_of_the_help(kind).to_lowercase(), Answer::Coach.letter(lang), ask)
}

/// Each legal action's hotkey.
pub fn hotkeys<C: Copy>(
    seeded_game: &SeededGame,
    act: fn(Action) -> C,
    lang: Lang,
) -> Vec<Binding<C>> {
    seeded_game
        .game()
        .legal_actions()
        .map(|action| hotkey(action, seeded_game.setup(), act(action), lang))
        .collect()
}

/// An action's letter, in every language.
pub fn hotkey<C: Copy>(action: Action, setup: Setup, command: C, lang: Lang) -> Binding<C> {
    let label = lang.action(action, setup).to_lowercase();
    let hotkey = Binding::letter(label, lang.letter(action), command).help_only();
    let letters =
        Lang::VARIANTS.iter().map(|it| KeyCode::Char(it.letter(action).to_ascii_lowercase()));
    letters.fold(hotkey, |hotkey, letter| hotkey.or(letter, command))
}
