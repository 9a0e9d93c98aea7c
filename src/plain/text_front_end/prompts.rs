//! Asks a question in plain mode, and asks it again until the answer is valid.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::plain::input::Line;
use crate::rules::{SeededGame, Setup};
use crate::text::{Answer, HelpTopic};

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Asks until `parse_answer` accepts a line. Returns `None` if the input ends first.
    pub(super) fn ask<T>(
        &mut self,
        prompt: &str,
        mut parse_answer: impl FnMut(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        loop {
            self.input.flush_saves_before_waiting(self.services);
            self.narrator.print_line(prompt)?;
            let error_message = match self.input.read_line()? {
                Line::EndOfInput => return Ok(None),
                Line::TooLong => self.lang.line_too_long(),
                Line::Text(typed) => match parse_answer(&typed) {
                    Some(answer) => return Ok(Some(answer)),
                    None => self.lang.not_a_choice(),
                },
            };
            self.narrator.print_line(&error_message)?;
        }
    }

    /// Asks for any line of text. Returns `None` if the input ends first.
    pub(super) fn ask_for_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.ask(prompt, |typed| Some(typed.to_owned()))
    }

    /// Asks until the answer is a legal action, one of the `extra_commands`, or Quit. Returns
    /// `None` if the input ends first. The player may also ask for the map or the rules, which are
    /// printed before the question is repeated.
    pub(super) fn ask_for_action(
        &mut self,
        seeded_game: &SeededGame,
        extra_commands: &[Answer],
        question: &str,
    ) -> io::Result<Option<Answer>> {
        let lang = self.lang;
        let setup = seeded_game.setup();
        let game = seeded_game.game();

        let mut commands = extra_commands.to_vec();
        if game.quest().is_some() {
            commands.push(Answer::Map);
        }
        commands.extend([Answer::Rules, Answer::Quit]);
        let prompt = self.action_prompt(seeded_game, &commands, question);

        // Illegal actions are recognised too, so that a refusal can give its reason.
        let actions = game.legal_and_illegal_actions();
        let mut recognised: Vec<Answer> = actions.iter().copied().map(Answer::Act).collect();
        recognised.extend(commands);
        loop {
            let answer = self.ask(&prompt, |typed| find_answer(&recognised, typed, Some(setup)))?;
            let text_before_asking_again = match answer {
                Some(Answer::Map) if let Some(quest) = game.quest() => {
                    lang.describe_map(quest.map, quest.progress.difficulty)
                }
                Some(Answer::Rules) => lang.help_as_plain_text(HelpTopic::for_game(seeded_game)),
                Some(Answer::Act(action)) if let Err(refusal) = game.check_legal(action) => {
                    let action_name = lang.action_name(action, setup);
                    lang.labelled(action_name, lang.say(refusal)) + "."
                }
                final_answer => return Ok(final_answer),
            };
            self.narrator.print_line(&text_before_asking_again)?;
        }
    }

    /// Returns a line for each action, one line for all the `commands`, and the `question`.
    fn action_prompt(
        &self,
        seeded_game: &SeededGame,
        commands: &[Answer],
        question: &str,
    ) -> String {
        let setup = seeded_game.setup();
        let game = seeded_game.game();
        let mut lines = Vec::new();
        for &action in game.legal_and_illegal_actions() {
            lines.push(self.narrator.describe_action(game, action, setup));
        }
        lines.push(self.answer_labels(commands, Some(setup)).join(", ") + ".");
        lines.push(question.to_owned());
        lines.join("\n")
    }

    pub(super) fn answer_labels(&self, answers: &[Answer], setup: Option<Setup>) -> Vec<String> {
        answers.iter().map(|&answer| self.narrator.answer_label(answer, setup)).collect()
    }
}

/// `setup` is `None` outside a game.
pub(super) fn find_answer(answers: &[Answer], typed: &str, setup: Option<Setup>) -> Option<Answer> {
    answers.iter().copied().find(|answer| answer.matches_typed(typed, setup))
}
