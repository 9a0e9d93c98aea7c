//! Describes a choice: the answers on offer, the coach's advice, and what was played.

use std::io::{self, Write};

use super::Narrator;
use crate::coach::{Advice, Review};
use crate::rules::{Action, Game, SeededGame, Setup};
use crate::text::{Answer, Lang};

impl<W: Write> Narrator<W> {
    /// Returns an answer's letter and name, as in `[Q] Quit`.
    pub fn answer_label(&self, answer: Answer, setup: Option<Setup>) -> String {
        let lang = self.locale.lang;
        format!("[{}] {}", answer.letter(lang), answer.name(lang, setup))
    }

    /// Returns an action's letter and name, followed by what it will do.
    pub fn describe_action(&self, game: &Game, action: Action, setup: Setup) -> String {
        let lang = self.locale.lang;
        let label = self.answer_label(Answer::Act(action), Some(setup));
        if let Some(quest) = game.quest()
            && let Ok((door, _)) = quest.room_behind(action)
        {
            return lang.labelled(label, lang.door_in_words(quest, door));
        }

        let effects = list_effects(lang, game, action);
        if effects.is_empty() {
            return label;
        }
        let description = lang.labelled(label, effects.join(", "));
        if let Some(fight) = game.fight()
            && let Some(dragon_move) = action.dragon_move()
            && let Some(hero_replies) = lang.answers(fight, dragon_move)
        {
            return format!("{description}. {hero_replies}");
        }
        format!("{description}.")
    }

    pub fn print_advice(&mut self, advice: &Advice, setup: Setup) -> io::Result<()> {
        let lang = self.locale.lang;
        for &(action, chance) in &advice.chances {
            let line = lang.labelled(lang.action(action, setup), lang.comparable(chance));
            if advice.clear_best_action() == Some(action) {
                self.print_line(&format!("{line}, {}.", lang.best()))?;
            } else {
                self.print_line(&format!("{line}."))?;
            }
        }
        self.print_line(&lang.advice(advice, setup.kind()))
    }

    /// Prints what was on offer when `played` was chosen. With a `review`, it adds what the coach
    /// thinks of that choice.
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
        if let Some(turn) = game_before.game().turn() {
            self.announce_turn(turn)?;
        }

        let step_index = game_before.actions().len();
        let advice = review.and_then(|review| review.advice(step_index));
        self.print_line(&lang.on_offer(game_before.game(), setup, played, advice))?;

        let Some(review) = review else { return Ok(()) };
        let step = review.steps[step_index];
        if let Some(rivals_choice) = lang.rivals_choice(step, setup) {
            self.print_line(&rivals_choice)?;
        } else if let Some(advice) = advice {
            let judgement = lang.judgement(step, setup);
            self.print_line(&format!("{judgement}. {}", lang.say(advice.reason)))?;
        }
        Ok(())
    }
}

fn list_effects(lang: Lang, game: &Game, action: Action) -> Vec<String> {
    let mut effects = Vec::new();
    if let Some(champion) = game.candidate(action) {
        effects.push(lang.say(champion.element));
    }
    for consequence in lang.consequences(game, action) {
        effects.push(consequence.words);
    }
    effects
}
