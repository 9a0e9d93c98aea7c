//! One game in plain mode: its opening, its questions and its ending.

use std::io::{self, Read, Write};

use super::Words;
use crate::coach::{Advice, Review};
use crate::rules::joust::Bout;
use crate::rules::{Event, Game, Setup};
use crate::session::{Aid, Next, Session, fresh_seed};
use crate::store::Record;
use crate::text::{Answer, Count, Precise};

/// What came of asking the player.
#[derive(PartialEq, Eq)]
enum Reply {
    /// The game has changed, and there are events to tell.
    Played,
    /// The next turns are to be played without a question.
    Delegated,
    Left,
}

impl<R: Read, W: Write> Words<'_, R, W> {
    /// Returns the finished game, or `None` if the player leaves before the end.
    pub(super) fn play_one(&mut self, mut session: Session) -> io::Result<Option<Record>> {
        self.introduce(&session)?;
        self.tell_latest(&mut session)?;
        loop {
            match session.next() {
                Next::RivalsMove | Next::RepeatedOrder | Next::SkippedTurn => {
                    session.play_unasked()
                }
                Next::Question => match self.ask_the_player(&mut session)? {
                    Reply::Played => {}
                    Reply::Delegated => continue,
                    Reply::Left => {
                        self.leave(&session)?;
                        return Ok(None);
                    }
                },
                Next::End => break,
            }
            self.tell_latest(&mut session)?;
        }
        self.tell_the_ending(&session)?;
        Ok(Some(session.record().clone()))
    }

    fn introduce(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let duel = session.duel();
        self.narrator.begin(&lang.say(duel.setup()))?;
        if let Some(rank) = duel.setup().rank() {
            self.narrator.say(&format!("{}. {}.", lang.title(rank), lang.rank_odds(rank)))?;
        }
        if let Setup::Monsters { .. } = duel.setup()
            && duel.actions().is_empty()
        {
            self.narrator.say(&lang.monsters_story())?;
        }
        if let Setup::Joust(Bout { pairing, seats }) = duel.setup() {
            self.narrator.say(&match seats.rival() {
                Some(rival) => lang.labelled(lang.rival(), lang.rival_portrayed(rival)),
                None => lang.seating(session.record().sitting, pairing.class),
            })?;
        }
        if !duel.actions().is_empty() && duel.ending().is_none() {
            self.narrator.say(&lang.resuming(Count::Turns(duel.game().turns_played())))?;
        }
        // A joust that was left once the dragon had chosen has its dice to tell again.
        if let [Event::Lay { .. }] = duel.latest() {
            let dice = duel.story().filter(|event| matches!(event, Event::Dice { .. })).last();
            self.narrator.events(dice.as_slice(), duel.setup())?;
        }
        Ok(())
    }

    fn tell_remark(&mut self, session: &mut Session) -> io::Result<()> {
        match session.take_remark() {
            Some(remark) => self.narrator.say(&self.lang.say(remark)),
            None => Ok(()),
        }
    }

    fn tell_latest(&mut self, session: &mut Session) -> io::Result<()> {
        self.tell_remark(session)?;
        self.narrator.events(session.duel().latest(), session.duel().setup())
    }

    fn tell_the_position(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let duel = session.duel();
        self.narrator.position(duel.game())?;
        if session.aid(self.settings) == Aid::ChanceShown {
            let chance = Precise(self.library.solvers().of(duel).chance(duel.game()));
            let words = match duel.setup().hero_of_two() {
                Some(class) => lang.perfect_duel(class, chance),
                None => lang.best_chance(duel.setup().kind(), chance),
            };
            self.narrator.say(&(words + "."))?;
        }
        Ok(())
    }

    /// What the player may answer, beside an action.
    fn other_answers(&self, session: &Session) -> Vec<Answer> {
        let mut answers = Vec::new();
        if session.has_coach() {
            answers.push(Answer::Coach);
        }
        if session.order_to_repeat().is_ok() {
            answers.push(Answer::Repeat);
        }
        if session.can_be_skipped() {
            answers.push(Answer::Skip);
        }
        if session.can_change_map() && self.library.solvers().of(session.duel()).is_harsh() {
            answers.push(Answer::NewMap);
        }
        answers
    }

    fn ask_the_player(&mut self, session: &mut Session) -> io::Result<Reply> {
        let lang = self.lang;
        self.tell_the_position(session)?;
        let others = self.other_answers(session);
        if others.contains(&Answer::NewMap) {
            self.narrator.say(&lang.harsh_map())?;
        }
        let mut question = match session.duel().game() {
            Game::Monsters(_) => lang.your_order(),
            _ => lang.your_move(),
        };
        if session.duel().setup().is_between_two_people()
            && let Some(whose) = lang.whose_turn(session.duel().game(), session.record().sitting)
        {
            question = format!("{whose}. {question}");
        }
        loop {
            match self.ask_for_action(session.duel(), others.clone(), question.clone())? {
                Some(Answer::Coach) => self.advise(session)?,
                Some(Answer::Act(action)) => {
                    session.play(action).expect("the action is legal");
                    return Ok(Reply::Played);
                }
                Some(Answer::NewMap) => {
                    session.change_map(fresh_seed());
                    return Ok(Reply::Played);
                }
                Some(Answer::Repeat) => {
                    session.repeat_order();
                    return Ok(Reply::Delegated);
                }
                // A game without choices needs no input to reach its end.
                Some(Answer::Skip) | None if session.can_be_skipped() => {
                    session.skip_to_the_end();
                    return Ok(Reply::Delegated);
                }
                _ => return Ok(Reply::Left),
            }
        }
    }

    fn advise(&mut self, session: &mut Session) -> io::Result<()> {
        session.mark_coached();
        self.tell_remark(session)?;
        let duel = session.duel();
        match Advice::of(&self.library.solvers().of(duel), duel.game()) {
            Some(advice) => self.narrator.advice(&advice, duel.setup()),
            None => Ok(()),
        }
    }

    fn leave(&mut self, session: &Session) -> io::Result<()> {
        self.library.flush();
        if !session.is_saved() {
            return Ok(());
        }
        if session.record().retry {
            return self.narrator.say(&self.lang.retry_saved(self.lang.say(session.id())));
        }
        self.narrator.say(&self.lang.saved_for_later())
    }

    fn tell_the_ending(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let record = session.record();
        let review =
            Review::in_brief(&record.duel, self.library.solvers()).expect("the game is over");
        self.conclude(record, &review)?;
        if let Some(promotion) = self.library.promotion(record, &review)
            && let Some(words) = lang.promotion_in_words(promotion)
        {
            self.narrator.say(&format!("\n{words}"))?;
        }
        self.library.finish();
        if session.is_saved()
            && !review.ending.is_a_clean_sweep()
            && let Some(&step) = review.costliest().first()
        {
            self.narrator.say(&format!("\n{}", lang.retry_hint(lang.say(session.id()), step)))?;
        }

        let Some(games) = session.comparison() else {
            self.tell_the_code(record)?;
            return self.narrator.lesson(&review);
        };
        self.narrator.lesson(&review)?;
        if games.yours != *record {
            self.narrator.say(&format!("\n{}", lang.already_played()))?;
        }
        self.comparison(&games)
    }

    fn tell_the_code(&mut self, record: &Record) -> io::Result<()> {
        let Ok(sent) = self.library.code_to_send(record) else { return Ok(()) };
        self.narrator.say(&format!("\n{}", self.lang.to_challenge_send(sent.code.command())))?;
        if sent.first_game.is_some() {
            self.narrator.say(&self.lang.code_of_the_first_game())?;
        }
        Ok(())
    }
}
