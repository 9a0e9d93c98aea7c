//! Compares the player's game with a friend's game on the same dice, in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::{ComparedPlayer, Comparison};
use crate::rules::Setup;
use crate::session::TwoGames;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Prints the game's title and then the comparison. This is for a friend's code whose dice the
    /// player has already played, so that no new game starts.
    pub fn print_comparison_without_playing(&mut self, games: &TwoGames) -> io::Result<()> {
        self.narrator.print_title(&self.lang.say(games.own_record.seeded_game.setup()))?;
        self.narrator.print_line(&self.lang.dice_already_played())?;
        self.print_comparison(games)
    }

    pub(super) fn print_comparison(&mut self, games: &TwoGames) -> io::Result<()> {
        let lang = self.lang;
        let your_review = games.review(ComparedPlayer::You, self.services);
        let their_review = games.review(ComparedPlayer::Them, self.services);
        let comparison = Comparison { you: &your_review, them: &their_review };

        let headline = lang.labelled(lang.comparison(), lang.who_chose_better(comparison));
        let accuracy_sentence = lang.accuracy_comparison(comparison);
        self.narrator.print_paragraph(&format!("{headline}. {accuracy_sentence}"))?;
        for player in ComparedPlayer::BOTH {
            let help_received = games.help_received(player);
            let game_summary = lang.compared_game_summary(comparison, player, help_received);
            self.narrator.print_line(&game_summary)?;
        }
        self.print_first_difference(comparison, games.own_record.seeded_game.setup())?;
        if let Ok(your_code) = games.own_record.challenge_code() {
            let command_for_friend = your_code.accept_command();
            self.narrator.print_paragraph(&lang.reply_code_line(command_for_friend))?;
        }
        Ok(())
    }

    /// Prints the first choice that the two players made differently, and the coach's view of it.
    fn print_first_difference(&mut self, comparison: Comparison, setup: Setup) -> io::Result<()> {
        let lang = self.lang;
        let Some(difference) = comparison.first_difference() else { return Ok(()) };
        self.narrator
            .print_paragraph(&format!("{}.", lang.describe_first_difference(difference)))?;
        for player in ComparedPlayer::BOTH {
            let choice = difference.step(player);
            let line = lang.labelled(lang.say(player), lang.choice_with_verdict(choice, setup));
            self.narrator.print_line(&format!("{line}."))?;
        }
        if let Some(advice) = difference.advice {
            self.narrator.print_line(&lang.say(advice.reason))?;
        }
        Ok(())
    }
}
