//! Describes a choice: the answers on offer, the coach's advice, and what was played.
//!
//! An answer is what the player can type at a prompt: an action of the game, or a command like Quit.

use std::io::{self, Write};

use super::Narrator;
use crate::coach::{Advice, Review};
use crate::rules::{Action, Game, SeededGame, Setup};
use crate::text::{Answer, Lang};

impl<W: Write> Narrator<W> {
    /// Returns an answer's letter and name, as in `[Q] Quit`.
    pub fn answer_label(&self, answer: Answer, setup: Option<Setup>) -> String {
        let lang = self.locale.lang;
        format!("[{}] {}", answer.hotkey(lang), answer.name(lang, setup))
    }

    /// Returns an action's letter and name, followed by the action's effects.
    pub fn describe_action(&self, game: &Game, action: Action, setup: Setup) -> String {
        let lang = self.locale.lang;
        let label = self.answer_label(Answer::Act(action), Some(setup));
        if let Some(quest) = game.quest()
            && let Ok((door_index, _room)) = quest.room_behind(action)
        {
            return lang.labelled(label, lang.describe_door(quest, door_index));
        }

        let effects = list_effects(lang, game, action);
        if effects.is_empty() {
            return label;
        }
        let description = lang.labelled(label, effects.join(", "));
        // A move of the dragon, in a joust, is followed by the hero's possible replies.
        if let Some(fight) = game.fight()
            && let Some(dragon_move) = action.dragon_move()
            && let Some(hero_replies) = lang.describe_heros_replies(fight, dragon_move)
        {
            return format!("{description}. {hero_replies}");
        }
        format!("{description}.")
    }

    pub fn print_advice(&mut self, advice: &Advice, setup: Setup) -> io::Result<()> {
        let lang = self.locale.lang;
        for &(action, chance) in &advice.chances {
            let action_name = lang.action_name(action, setup);
            let line = lang.labelled(action_name, lang.format_chance_to_compare(chance));
            // No action is tagged as the best if all are equally good.
            if advice.best_action_if_it_matters() == Some(action) {
                self.print_line(&format!("{line}, {}.", lang.best_choice_tag()))?;
            } else {
                self.print_line(&format!("{line}."))?;
            }
        }
        self.print_line(&lang.describe_advice(advice, setup.kind()))
    }

    /// Prints what was on offer when `played` was chosen. If there is a `review`, also prints the
    /// coach's verdict on `played`.
    pub fn print_past_choice(
        &mut self,
        game_before: &SeededGame,
        played: Action,
        review: Option<&Review>,
    ) -> io::Result<()> {
        let lang = self.locale.lang;
        let setup = game_before.setup();
        if !setup.kind().has_choices() {
            return Ok(());
        }
        if let Some(turn) = game_before.game().current_turn() {
            self.announce_turn(turn)?;
        }

        // A review has one step for each action of the game, so this is the step of `played`.
        let step_index = game_before.actions().len();
        let advice = review.and_then(|review| review.advice_at(step_index));
        self.print_line(&lang.legal_action_list(game_before.game(), setup, played, advice))?;

        let Some(review) = review else { return Ok(()) };
        let step = review.steps[step_index];
        if let Some(computers_choice) = lang.describe_rivals_choice(step, setup) {
            self.print_line(&computers_choice)?;
        } else if let Some(advice) = advice {
            let verdict = lang.describe_verdict(step, setup);
            self.print_line(&format!("{verdict}. {}", lang.say(advice.reason)))?;
        }
        Ok(())
    }
}

/// Says what `action` would do. The pick of a champion starts with that champion's element.
fn list_effects(lang: Lang, game: &Game, action: Action) -> Vec<String> {
    let mut effects = Vec::new();
    if let Some(offered_champion) = game.candidate(action) {
        effects.push(lang.say(offered_champion.element));
    }
    for consequence in lang.action_consequences(game, action) {
        effects.push(consequence.text);
    }
    effects
}
