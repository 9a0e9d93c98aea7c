//! Tells a game in short sentences: its events, where it stands, the coach's view and the review.

use std::io::{self, Write};

use crate::odds::{Advice, Review};
use crate::rules::fight::{Fight, Supplies};
use crate::rules::{Action, Event, Game, Setup, Side};
use crate::session::Share;
use crate::store::Record;
use crate::text::{Answer, Count, Locale};

pub struct Narrator<W> {
    output: W,
    locale: Locale,
    /// The last turn announced.
    turn: u32,
}

impl<W: Write> Narrator<W> {
    pub fn new(output: W, locale: Locale) -> Self {
        Self { output, locale, turn: 0 }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.locale.write_line(&mut self.output, text)?;
        self.output.flush()
    }

    /// Names a position that follows from nothing told so far.
    pub fn begin(&mut self, name: &str) -> io::Result<()> {
        self.turn = 0;
        self.say(&format!("{name}."))
    }

    pub fn events(&mut self, events: &[Event], setup: Setup) -> io::Result<()> {
        for event in events {
            if let Some(turn) = event.turn() {
                self.announce(turn)?;
            }
            self.say(&self.locale.lang.event(event, setup))?;
        }
        Ok(())
    }

    fn announce(&mut self, turn: u32) -> io::Result<()> {
        if std::mem::replace(&mut self.turn, turn) == turn {
            return Ok(());
        }
        self.say(&format!("\n{}.", self.locale.lang.turn(turn)))
    }

    /// What a fight screen shows besides the log.
    pub fn position(&mut self, game: &Game) -> io::Result<()> {
        let lang = self.locale.lang;
        let Some(health) = game.health() else {
            return game.quest().map_or(Ok(()), |quest| self.say(&lang.at_the_doors(quest)));
        };
        self.announce(game.turns_played() + 1)?;
        for side in Side::BOTH {
            let name = match game {
                Game::Monsters(it) => {
                    format!("{} ({})", lang.fighter(game, side), lang.say(it.fighters[side]))
                }
                Game::Draft(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) => {
                    lang.fighter(game, side)
                }
            };
            let condition = lang.condition(health[side]).map(|it| format!(", {it}"));
            self.say(&format!(
                "{}{}.",
                lang.fighter_has(name, health[side]),
                condition.unwrap_or_default()
            ))?;
        }
        let carried = |Supplies { potions, focus }| {
            lang.you_carry(Count::Potions(potions), Count::Focus(focus))
        };
        self.say(&match game {
            Game::Draft(_) | Game::Dragon(_) => return Ok(()),
            Game::Monsters(game) => {
                let edge = game.fighters.hero.edge_on(game.fighters.foe);
                format!("{}. {}.", lang.fight_of_three(game.fight), lang.say(edge))
            }
            &Game::Tactics(Fight { position, .. }) => {
                format!(
                    "{} {}. {}.",
                    carried(position.supplies),
                    lang.breath(position),
                    lang.rage(position)
                )
            }
            Game::Quest(quest) => {
                let Some(&Fight { position, .. }) = quest.fight() else { return Ok(()) };
                format!("{} {}", carried(position.supplies), lang.fight_in_words(position))
            }
        })
    }

    pub fn share(&mut self, share: &Share) -> io::Result<()> {
        self.say(&format!("\n{}", self.locale.share(share)))
    }

    pub fn label(&self, answer: Answer, setup: Option<Setup>) -> String {
        format!("[{}] {}", answer.letter(self.locale.lang), answer.name(self.locale.lang, setup))
    }

    /// An action's letter and name, and what it will do.
    pub fn option(&self, game: &Game, action: Action, setup: Setup) -> String {
        let (lang, label) = (self.locale.lang, self.label(Answer::Act(action), Some(setup)));
        let mut effects: Vec<_> = (lang.consequences(game, action).into_iter())
            .map(|it| {
                it.decisive.map_or(it.words.clone(), |(_, mark)| format!("{} ({mark})", it.words))
            })
            .collect();
        if let Game::Draft(draft) = game {
            effects.splice(..0, draft.candidate(action).map(|it| lang.say(it.element)));
        }
        if let Some(quest) = game.quest()
            && let Ok((door, _)) = quest.behind(action)
        {
            return lang.labelled(label, lang.door_in_words(quest, door));
        }
        if effects.is_empty() { label } else { lang.labelled(label, effects.join(", ")) + "." }
    }

    pub fn advice(&mut self, advice: &Advice, setup: Setup) -> io::Result<()> {
        let lang = self.locale.lang;
        for &(action, chance) in &advice.chances {
            let best =
                if action == advice.best { format!(", {}", lang.best()) } else { String::new() };
            self.say(&format!(
                "{}{best}.",
                lang.labelled(lang.action(action, setup), lang.comparable(chance))
            ))?;
        }
        self.say(&lang.advice(advice, setup))
    }

    pub fn review(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        let (lang, duel) = (self.locale.lang, &record.duel);
        self.say(&format!("{} {}.", lang.summary(review.ending), lang.seed(duel.seed())))?;
        self.say(&format!("\n{}. {}", lang.review(), lang.verdict(review)))?;
        self.say(&lang.account(review))?;
        let (heading, steps) = (lang.highlights_heading(review), review.highlights());
        if !steps.is_empty() {
            self.say(&format!("{heading}."))?;
        }
        steps.into_iter().try_for_each(|step| self.say(&lang.highlight(step, duel.setup())))?;
        let coach = review.coach.map(|ending| lang.coach_fares(ending));
        coach.into_iter().try_for_each(|line| self.say(&line))
    }
}
