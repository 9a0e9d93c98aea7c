//! Puzzles in plain mode.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::rules::Event;
use crate::session::{PuzzleFilter, PuzzleSession, Question, fresh_seed};
use crate::text::Answer;

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub fn puzzles(&mut self, puzzle_filter: PuzzleFilter) -> io::Result<()> {
        let (puzzles, lang) = (PuzzleSession::new(self.services, puzzle_filter), self.lang);
        loop {
            let mut question = puzzles.next(fresh_seed());
            self.pose(&question)?;
            let (seeded_game, asked) = (&question.puzzle.seeded_game, lang.question(&question));
            let Some(Answer::Act(action)) = self.ask_for_action(seeded_game, Vec::new(), asked)?
            else {
                return Ok(());
            };
            let attempt = puzzles.answer(&mut question, action).expect("the action is legal");
            self.narrator.say(&lang.marking(&question, &attempt))?;
            self.narrator.advice(&attempt.advice, question.puzzle.seeded_game.setup())?;
            let Some(tally) = question.tally.and_then(|it| lang.tally(it)) else { return Ok(()) };
            self.narrator.say(&(tally + "\n"))?;
        }
    }

    fn pose(&mut self, question: &Question) -> io::Result<()> {
        let (lang, seeded_game) = (self.lang, &question.puzzle.seeded_game);
        self.narrator.begin(&lang.labelled(lang.puzzle(), lang.say(seeded_game.setup())))?;
        if let Some(quest) = seeded_game.game().quest().filter(|quest| quest.fight().is_none()) {
            self.narrator.say(&lang.map_in_words(quest.map, quest.progress.difficulty))?;
        }
        if let [.., dice @ Event::Dice { .. }] = seeded_game.latest_events() {
            self.narrator.events(std::slice::from_ref(dice), seeded_game.setup())?;
        }
        self.narrator.position(seeded_game.game())
    }
}
