//! Plain mode: prompts and typed answers, for screen readers and pipes.

mod comparison;
mod joust;
mod menu;
mod puzzles;

use std::io::{self, Read, Write};

pub use menu::MenuChoice;

use super::Input;
use super::input::Line;
use super::narrator::Narrator;
use crate::coach::{Advice, Review};
use crate::odds::Unwinnable;
use crate::rules::joust::Bout;
use crate::rules::{Duel, Event, Setup};
use crate::session::{Library, Remark, Session, TwoGames, fresh_seed};
use crate::store::Record;
use crate::text::{Answer, Count, Lang, Locale, Precise, Risk, Topic};

/// The front end of plain mode.
pub struct Words<'a, R, W> {
    input: Input<R>,
    narrator: Narrator<W>,
    library: &'a Library,
    lang: Lang,
    shows_chance: bool,
}

impl<'a, R: Read, W: Write> Words<'a, R, W> {
    pub fn new(
        input: Input<R>,
        output: W,
        library: &'a Library,
        locale: Locale,
        shows_chance: bool,
    ) -> Self {
        let narrator = Narrator::new(output, locale);
        Self { input, narrator, library, lang: locale.lang, shows_chance }
    }

    /// Asks until `understand` makes something of a line. Returns `None` if the input ends first.
    fn ask<T>(
        &mut self,
        prompt: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        loop {
            self.input.settle(self.library);
            self.narrator.say(prompt)?;
            let complaint = match self.input.line()? {
                Line::End => return Ok(None),
                Line::TooLong => self.lang.line_too_long(),
                Line::Text(typed) => match understand(&typed) {
                    Some(answer) => return Ok(Some(answer)),
                    None => self.lang.not_a_choice(),
                },
            };
            self.narrator.say(&complaint)?;
        }
    }

    pub fn play(&mut self, session: Session) -> io::Result<()> {
        match session.duel().setup().is_between_two_people() {
            true => self.sit(session),
            false => self.play_one(session).map(drop),
        }
    }

    /// Returns the finished game, or `None` if the player leaves before the end.
    fn play_one(&mut self, mut session: Session) -> io::Result<Option<Record>> {
        let (lang, setup) = (self.lang, session.duel().setup());
        self.narrator.begin(&lang.say(setup))?;
        if let Some(rank) = setup.rank() {
            self.narrator.say(&format!(
                "{}. {}.",
                lang.title(rank),
                lang.best_play_loses(Risk::of_rank(rank))
            ))?;
        }
        if let Setup::Joust(Bout { pairing, seats }) = setup {
            let rival =
                seats.rival().map(|it| lang.labelled(lang.rival(), lang.rival_portrayed(it)));
            self.narrator.say(
                &rival.unwrap_or_else(|| lang.seating(session.record().sitting, pairing.class)),
            )?;
        }
        if !session.duel().actions().is_empty() && session.duel().ending().is_none() {
            self.narrator
                .say(&lang.resuming(Count::Turns(session.duel().game().turns_played())))?;
        }
        let mut remark = session.remark();
        if let Some(remark) = remark {
            self.narrator.say(&lang.say(remark))?;
        }
        // A joust that was left once the dragon had chosen has its dice to tell again.
        if let [Event::Lay { .. }] = session.duel().latest() {
            let dice = session.duel().story().filter(|it| matches!(it, Event::Dice { .. })).last();
            self.narrator.events(dice.as_slice(), setup)?;
        }
        let (mut skipping, mut finishing) = (false, false);
        loop {
            if remark != session.remark() && session.remark() == Some(Remark::LapsedDaily) {
                remark = session.remark();
                self.narrator.say(&lang.say(Remark::LapsedDaily))?;
            }
            self.narrator.events(session.duel().latest(), setup)?;
            if session.duel().ending().is_some() {
                break;
            }
            if session.duel().game().rival_to_play().is_some() {
                session.let_rival_play(&self.library.solvers().of(session.duel()));
                continue;
            }
            finishing &= !session.duel().latest().iter().any(Event::ends_a_fight);
            if !skipping && !finishing {
                self.position(&session)?;
                match self.choose(&mut session)? {
                    Some(Answer::Act(_) | Answer::NewMap) => continue,
                    Some(Answer::Skip) => skipping = true,
                    Some(Answer::Finish) => {
                        session.mark_coached();
                        finishing = true;
                    }
                    None if !setup.kind().has_choices() => skipping = true,
                    _ => return self.leave(&session).map(|()| None),
                }
            }
            match finishing {
                true => session.play_best(&self.library.solvers().of(session.duel())),
                false => session.play_first_offer(),
            };
        }
        let review =
            Review::solve(session.duel(), self.library.solvers()).expect("the game is over");
        self.conclude(session.record(), &review)?;
        let promotion = self.library.promotion(session.record(), &review);
        if let Some(words) = promotion.and_then(|it| lang.promotion_in_words(it)) {
            self.narrator.say(&format!("\n{words}"))?;
        }
        self.library.finish();
        if let Some(&step) = review.costliest().first().filter(|_| session.is_saved()) {
            self.narrator.say(&format!("\n{}", lang.retry_hint(lang.say(session.id()), step)))?;
        }
        let games = TwoGames::of(session.record());
        if games.is_none()
            && let Ok(sent) = self.library.code_to_send(session.record())
        {
            self.narrator.say(&format!("\n{}", lang.to_challenge_send(sent.code.command())))?;
            if sent.first_game.is_some() {
                self.narrator.say(&lang.code_of_the_first_game())?;
            }
        }
        self.narrator.lesson(&review)?;
        if let Some(games) = games {
            let games = self.library.with_first_game(games);
            if games.yours != *session.record() {
                self.narrator.say(&format!("\n{}", lang.already_played()))?;
            }
            self.comparison(&games)?;
        }
        Ok(Some(session.record().clone()))
    }

    fn position(&mut self, session: &Session) -> io::Result<()> {
        let (lang, duel) = (self.lang, session.duel());
        self.narrator.position(duel.game())?;
        let solver = || self.library.solvers().of(duel);
        if self.shows_chance && !session.record().is_blind() {
            let chance = Precise(solver().chance(duel.game()));
            let words = match duel.setup().hero_of_two() {
                Some(class) => lang.perfect_duel(class, chance),
                None => lang.best_chance(duel.setup().kind(), chance),
            };
            self.narrator.say(&(words + "."))?;
        }
        if duel.setup().kind().can_be_unwinnable()
            && !session.record().is_blind()
            && let Some(unwinnable) = solver().unwinnable(duel.game())
        {
            self.narrator.say(&lang.say(unwinnable))?;
            if unwinnable != Unwinnable::AfterChoices {
                self.narrator.say(&lang.new_champion_hint())?;
            }
        }
        Ok(())
    }

    /// Asks until an action is played, or the player skips, quits or has no more to say.
    fn choose(&mut self, session: &mut Session) -> io::Result<Option<Answer>> {
        let (lang, setup, game) =
            (self.lang, session.duel().setup(), session.duel().game().clone());
        let whose = lang
            .whose_turn(&game, session.record().sitting)
            .filter(|_| setup.is_between_two_people());
        let question = whose.map(|it| it + ". ").unwrap_or_default() + &lang.your_move();
        let coach = session.has_coach().then_some(Answer::Coach);
        let finish = session.can_be_finished().then_some(Answer::Finish);
        let skip = (!setup.kind().has_choices()).then_some(Answer::Skip);
        let solver = || self.library.solvers().of(session.duel());
        let new_map = (session.can_change_map() && solver().is_harsh()).then_some(Answer::NewMap);
        if new_map.is_some() {
            self.narrator.say(&lang.harsh_map())?;
        }
        let others: Vec<_> = coach.into_iter().chain(finish).chain(skip).chain(new_map).collect();
        loop {
            match self.ask_for_action(session.duel(), others.clone(), question.clone())? {
                Some(Answer::Coach) => {
                    if session.mark_coached() {
                        self.narrator.say(&lang.coached_remark())?;
                    }
                    if let Some(advice) =
                        Advice::of(&self.library.solvers().of(session.duel()), &game)
                    {
                        self.narrator.advice(&advice, setup)?;
                    }
                }
                Some(Answer::Act(action)) => {
                    session.play(action).expect("the action is legal");
                    return Ok(Some(Answer::Act(action)));
                }
                Some(Answer::NewMap) => {
                    session.change_map(fresh_seed());
                    return Ok(new_map);
                }
                other => return Ok(other),
            }
        }
    }

    /// Asks until the answer is a legal action, one of the `others`, or to quit.
    fn ask_for_action(
        &mut self,
        duel: &Duel,
        mut others: Vec<Answer>,
        question: String,
    ) -> io::Result<Option<Answer>> {
        let (lang, setup, game) = (self.lang, duel.setup(), duel.game());
        others.extend(game.quest().map(|_| Answer::Map));
        others.extend([Answer::Rules, Answer::Quit]);
        let labels: Vec<_> =
            others.iter().map(|&it| self.narrator.label(it, Some(setup))).collect();
        let options =
            game.offered().iter().map(|&action| self.narrator.option(game, action, setup));
        let prompt: Vec<_> = options.chain([labels.join(", ") + ".", question]).collect();

        let offered = game.offered().iter().copied().map(Answer::Act).chain(others);
        let named = |typed: &str| offered.clone().find(|it| it.is_named(typed, Some(setup)));
        loop {
            let reply = match self.ask(&prompt.join("\n"), named)? {
                Some(Answer::Map) if let Some(quest) = game.quest() => {
                    lang.map_in_words(quest.map, quest.place.terms)
                }
                Some(Answer::Rules) => lang.topic(Topic::of(duel)).1,
                Some(Answer::Act(action)) if let Err(why) = game.check(action) => {
                    lang.labelled(lang.action(action, setup), lang.say(why)) + "."
                }
                answer => return Ok(answer),
            };
            self.narrator.say(&reply)?;
        }
    }

    fn leave(&mut self, session: &Session) -> io::Result<()> {
        self.library.flush();
        let saved = match session.record().retry {
            true => self.lang.retry_saved(self.lang.say(session.id())),
            false => self.lang.saved_for_later(),
        };
        if session.is_saved() { self.narrator.say(&saved) } else { Ok(()) }
    }

    pub fn replay(&mut self, record: &Record) -> io::Result<()> {
        self.narrator.say(&format!("{}.", self.lang.say(record.duel.setup())))?;
        let (review, mut shown) =
            (Review::solve(&record.duel, self.library.solvers()), record.duel.rewound(0));
        self.narrator.events(shown.latest(), shown.setup())?;
        for &played in record.duel.actions() {
            self.narrator.choice(&shown, played, review.as_ref())?;
            if shown.play(played).is_ok() {
                self.narrator.events(shown.latest(), shown.setup())?;
            }
        }
        match review {
            Some(review) => {
                self.conclude(record, &review).and_then(|()| self.narrator.lesson(&review))
            }
            None => self.narrator.say(&self.lang.record_stops_here()),
        }
    }

    fn conclude(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        self.narrator.review(record, review)?;
        self.library.share(record, review).iter().try_for_each(|share| self.narrator.share(share))
    }
}
