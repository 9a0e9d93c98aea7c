//! Plain mode: prompts and typed answers, for screen readers and pipes.

mod comparison;
mod game;
mod joust;
mod menu;
mod puzzles;

use std::io::{self, Read, Write};

pub use menu::MenuChoice;

use super::Input;
use super::input::Line;
use super::narrator::Narrator;
use crate::coach::Review;
use crate::rules::SeededGame;
use crate::session::{Services, Session};
use crate::store::{Record, Settings};
use crate::text::{Answer, Lang, Locale, Topic};

/// The front end of plain mode.
pub struct TextFrontEnd<'a, R, W> {
    input: Input<R>,
    narrator: Narrator<W>,
    services: &'a Services,
    lang: Lang,
    settings: Settings,
}

impl<'a, R: Read, W: Write> TextFrontEnd<'a, R, W> {
    pub fn new(
        input: Input<R>,
        output: W,
        services: &'a Services,
        locale: Locale,
        settings: Settings,
    ) -> Self {
        let narrator = Narrator::new(output, locale);
        Self { input, narrator, services, lang: locale.lang, settings }
    }

    /// Asks until `understand` makes something of a line. Returns `None` if the input ends first.
    fn ask<T>(
        &mut self,
        prompt: &str,
        mut understand: impl FnMut(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        loop {
            self.input.settle(self.services);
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
        match session.seeded_game().setup().is_between_two_people() {
            true => self.sit(session),
            false => self.play_one(session).map(drop),
        }
    }

    /// Asks until the answer is a legal action, one of the `others`, or to quit.
    fn ask_for_action(
        &mut self,
        seeded_game: &SeededGame,
        mut others: Vec<Answer>,
        question: String,
    ) -> io::Result<Option<Answer>> {
        let (lang, setup, game) = (self.lang, seeded_game.setup(), seeded_game.game());
        others.extend(game.quest().map(|_| Answer::Map));
        others.extend([Answer::Rules, Answer::Quit]);
        let labels: Vec<_> =
            others.iter().map(|&it| self.narrator.label(it, Some(setup))).collect();
        let options =
            game.offered_actions().iter().map(|&action| self.narrator.option(game, action, setup));
        let prompt: Vec<_> = options.chain([labels.join(", ") + ".", question]).collect();

        let offered = game.offered_actions().iter().copied().map(Answer::Act).chain(others);
        let named = |typed: &str| offered.clone().find(|it| it.is_named(typed, Some(setup)));
        loop {
            let reply = match self.ask(&prompt.join("\n"), named)? {
                Some(Answer::Map) if let Some(quest) = game.quest() => {
                    lang.map_in_words(quest.map, quest.progress.difficulty)
                }
                Some(Answer::Rules) => lang.topic(Topic::of(seeded_game)).1,
                Some(Answer::Act(action)) if let Err(why) = game.check(action) => {
                    lang.labelled(lang.action(action, setup), lang.say(why)) + "."
                }
                answer => return Ok(answer),
            };
            self.narrator.say(&reply)?;
        }
    }

    pub fn replay(&mut self, record: &Record) -> io::Result<()> {
        self.narrator.say(&format!("{}.", self.lang.say(record.seeded_game.setup())))?;
        let (review, mut shown) = (
            Review::solve(&record.seeded_game, self.services.solvers()),
            record.seeded_game.rewound(0),
        );
        self.narrator.events(shown.latest_events(), shown.setup())?;
        for &played in record.seeded_game.actions() {
            self.narrator.choice(&shown, played, review.as_ref())?;
            if shown.play(played).is_ok() {
                self.narrator.events(shown.latest_events(), shown.setup())?;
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
        if !review.has_choices() {
            return self.narrator.summary(&record.seeded_game, review.ending);
        }
        if review.ending.is_a_clean_sweep() {
            self.narrator.summary(&record.seeded_game, review.ending)?;
            return self.narrator.say(&self.lang.conclusion(review));
        }
        self.narrator.review(record, review)?;
        self.services.share(record, review).iter().try_for_each(|share| self.narrator.share(share))
    }
}
