//! The comparison of two games on the same dice, in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::{ComparedPlayer, Comparison};
use crate::session::TwoGames;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Names the game and compares, for a game that was finished before its challenge came.
    pub fn compare(&mut self, games: &TwoGames) -> io::Result<()> {
        self.narrator.begin(&self.lang.say(games.yours.seeded_game.setup()))?;
        self.narrator.say(&self.lang.already_played())?;
        self.comparison(games)
    }

    pub(super) fn comparison(&mut self, games: &TwoGames) -> io::Result<()> {
        let (lang, setup) = (self.lang, games.yours.seeded_game.setup());
        let [you, them] = &ComparedPlayer::BOTH.map(|player| games.review(player, self.services));
        let comparison = Comparison { you, them };
        let verdict = lang.labelled(lang.comparison(), lang.who_chose_better(comparison));
        self.narrator.say(&format!("\n{verdict}. {}", lang.how_they_compare(comparison)))?;
        for player in ComparedPlayer::BOTH {
            self.narrator.say(&lang.game_in_a_line(comparison, player, games.help(player)))?;
        }
        if let Some(first_difference) = comparison.first_difference() {
            self.narrator.say(&format!("\n{}.", lang.first_difference_at(first_difference)))?;
            for player in ComparedPlayer::BOTH {
                let choice = lang.choice_in_brief(first_difference.step(player), setup);
                self.narrator.say(&(lang.labelled(lang.say(player), choice) + "."))?;
            }
            first_difference
                .advice
                .iter()
                .try_for_each(|it| self.narrator.say(&lang.say(it.reason)))?;
        }
        let reply = games.yours.code().map(|code| lang.to_reply_send(code.command()));
        reply.iter().try_for_each(|reply| self.narrator.say(&format!("\n{reply}")))
    }
}
