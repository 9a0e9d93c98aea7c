//! One game in plain mode: its opening, its questions and its ending.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::{Advice, Review};
use crate::rules::joust::JoustSetup;
use crate::rules::{Event, Game, Setup};
use crate::session::{HelpLevel, NextStep, Session, fresh_seed};
use crate::store::Record;
use crate::text::{Answer, Count, PreciseChance};

/// What came of asking the player.
#[derive(PartialEq, Eq)]
enum Reply {
    /// The game has changed, and there are events to tell.
    Played,
    /// The next turns are to be played without a question.
    Delegated,
    Left,
}

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Returns the finished game, or `None` if the player leaves before the end.
    pub(super) fn play_one(&mut self, mut session: Session) -> io::Result<Option<Record>> {
        self.introduce(&session)?;
        self.tell_latest(&mut session)?;
        loop {
            match session.next() {
                NextStep::RivalsMove | NextStep::RepeatedOrder | NextStep::SkippedTurn => {
                    session.play_unasked()
                }
                NextStep::Question => match self.ask_the_player(&mut session)? {
                    Reply::Played => {}
                    Reply::Delegated => continue,
                    Reply::Left => {
                        self.leave(&session)?;
                        return Ok(None);
                    }
                },
                NextStep::End => break,
            }
            self.tell_latest(&mut session)?;
        }
        self.tell_the_ending(&session)?;
        Ok(Some(session.record().clone()))
    }

    fn introduce(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let seeded_game = session.seeded_game();
        self.narrator.begin(&lang.say(seeded_game.setup()))?;
        if let Some(rank) = seeded_game.setup().rank() {
            self.narrator.say(&format!("{}. {}.", lang.title(rank), lang.rank_odds(rank)))?;
        }
        if let Setup::Monsters { .. } = seeded_game.setup()
            && seeded_game.actions().is_empty()
        {
            self.narrator.say(&lang.monsters_story())?;
        }
        if let Setup::Joust(JoustSetup { pairing, seats }) = seeded_game.setup() {
            self.narrator.say(&match seats.rival() {
                Some(rival) => lang.labelled(lang.rival(), lang.rival_portrayed(rival)),
                None => lang.seating(session.record().match_score, pairing.class),
            })?;
        }
        if !seeded_game.actions().is_empty() && seeded_game.ending().is_none() {
            self.narrator.say(&lang.resuming(Count::Turns(seeded_game.game().turns_played())))?;
        }
        // A joust that was left once the dragon had chosen has its dice to tell again.
        if let [Event::Lay { .. }] = seeded_game.latest_events() {
            let dice =
                seeded_game.all_events().filter(|event| matches!(event, Event::Dice { .. })).last();
            self.narrator.events(dice.as_slice(), seeded_game.setup())?;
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
        self.narrator.events(session.seeded_game().latest_events(), session.seeded_game().setup())
    }

    fn tell_the_position(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let seeded_game = session.seeded_game();
        self.narrator.position(seeded_game.game())?;
        if session.help_level(self.settings) == HelpLevel::ChanceShown {
            let chance =
                PreciseChance(self.services.solvers().of(seeded_game).chance(seeded_game.game()));
            let words = match seeded_game.setup().hero_in_two_player_joust() {
                Some(class) => lang.perfect_duel(class, chance),
                None => lang.best_chance(seeded_game.setup().kind(), chance),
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
        if session.can_change_map() && self.services.solvers().of(session.seeded_game()).is_harsh()
        {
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
        let mut question = match session.seeded_game().game() {
            Game::Monsters(_) => lang.your_order(),
            _ => lang.your_move(),
        };
        if session.seeded_game().setup().is_between_two_people()
            && let Some(whose) =
                lang.whose_turn(session.seeded_game().game(), session.record().match_score)
        {
            question = format!("{whose}. {question}");
        }
        loop {
            match self.ask_for_action(session.seeded_game(), others.clone(), question.clone())? {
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
        let seeded_game = session.seeded_game();
        match Advice::of(&self.services.solvers().of(seeded_game), seeded_game.game()) {
            Some(advice) => self.narrator.advice(&advice, seeded_game.setup()),
            None => Ok(()),
        }
    }

    fn leave(&mut self, session: &Session) -> io::Result<()> {
        self.services.flush();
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
        let review = Review::in_brief(&record.seeded_game, self.services.solvers())
            .expect("the game is over");
        self.conclude(record, &review)?;
        if let Some(promotion) = self.services.promotion(record, &review)
            && let Some(words) = lang.promotion_in_words(promotion)
        {
            self.narrator.say(&format!("\n{words}"))?;
        }
        self.services.finish();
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
        let Ok(sent) = self.services.code_to_send(record) else { return Ok(()) };
        self.narrator.say(&format!("\n{}", self.lang.to_challenge_send(sent.code.command())))?;
        if sent.first_game.is_some() {
            self.narrator.say(&self.lang.code_of_the_first_game())?;
        }
        Ok(())
    }
}
