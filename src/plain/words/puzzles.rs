//! Puzzles in plain mode.

use std::io::{self, Read, Write};

use super::Words;
use crate::rules::Event;
use crate::session::{Puzzles, Question, Syllabus, fresh_seed};
use crate::text::Answer;

impl<R: Read, W: Write> Words<'_, R, W> {
    pub fn puzzles(&mut self, syllabus: Syllabus) -> io::Result<()> {
        let (puzzles, lang) = (Puzzles::new(self.library, syllabus), self.lang);
        loop {
            let mut question = puzzles.next(fresh_seed());
            self.pose(&question)?;
            let (duel, asked) = (&question.puzzle.duel, lang.question(&question));
            let Some(Answer::Act(action)) = self.ask_for_action(duel, Vec::new(), asked)? else {
                return Ok(());
            };
            let attempt = puzzles.answer(&mut question, action).expect("the action is legal");
            self.narrator.say(&lang.marking(&question, &attempt))?;
            self.narrator.advice(&attempt.advice, question.puzzle.duel.setup())?;
            let Some(tally) = question.tally.and_then(|it| lang.tally(it)) else { return Ok(()) };
            self.narrator.say(&(tally + "\n"))?;
        }
    }

    fn pose(&mut self, question: &Question) -> io::Result<()> {
        let (lang, duel) = (self.lang, &question.puzzle.duel);
        self.narrator.begin(&lang.labelled(lang.puzzle(), lang.say(duel.setup())))?;
        if let Some(quest) = duel.game().quest().filter(|quest| quest.fight().is_none()) {
            self.narrator.say(&lang.map_in_words(quest.map, quest.place.terms))?;
        }
        if let [.., dice @ Event::Dice { .. }] = duel.latest() {
            self.narrator.events(std::slice::from_ref(dice), duel.setup())?;
        }
        self.narrator.position(duel.game())
    }
}
