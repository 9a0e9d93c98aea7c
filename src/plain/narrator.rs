//! Tells a game in short sentences: its events, where it stands, the coach's view and the review.

use std::io::{self, Write};

use crate::coach::{Advice, Review, Step};
use crate::rules::fight::{Fight, Supplies};
use crate::rules::joust::Joust;
use crate::rules::{Action, Ending, Event, Game, SeededGame, Setup, Side};
use crate::session::DailyShare;
use crate::store::Record;
use crate::text::{Answer, Count, Locale};

/// Writes the sentences of plain mode, and announces each turn once.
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

    /// Introduces a game or a puzzle, which has no link to what was told before.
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

    /// Tells what a fight screen shows besides the log.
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
                Game::Draft(_)
                | Game::Dragon(_)
                | Game::Tactics(_)
                | Game::Quest(_)
                | Game::Joust(_) => {
                    let element =
                        game.element(side).map(|it| format!(" ({})", lang.say(it).to_lowercase()));
                    lang.fighter(game, side) + &element.unwrap_or_default()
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
                let edge = game.fighters.hero.affinity_on(game.fighters.foe);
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
            Game::Joust(Joust { joust_setup, fight }) => {
                let Supplies { potions, focus } = fight.position.supplies;
                let hero = lang.the_side(Side::Hero, joust_setup.pairing.class);
                let carried = lang.side_carries(hero, Count::Potions(potions), Count::Focus(focus));
                format!("{carried} {}. {}", lang.rage(fight.position), lang.hand(fight))
            }
            Game::Quest(quest) => {
                let Some(&Fight { position, .. }) = quest.fight() else { return Ok(()) };
                format!("{} {}", carried(position.supplies), lang.fight_in_words(position))
            }
        })
    }

    pub fn share(&mut self, share: &DailyShare) -> io::Result<()> {
        self.say(&format!("\n{}", self.locale.share(share, false)))
    }

    pub fn label(&self, answer: Answer, setup: Option<Setup>) -> String {
        format!("[{}] {}", answer.letter(self.locale.lang), answer.name(self.locale.lang, setup))
    }

    /// Returns an action's letter and name, and what it will do.
    pub fn option(&self, game: &Game, action: Action, setup: Setup) -> String {
        let (lang, label) = (self.locale.lang, self.label(Answer::Act(action), Some(setup)));
        let mut effects: Vec<_> = lang
            .consequences(game, action)
            .into_iter()
            .map(|consequence| consequence.words)
            .collect();
        effects.splice(..0, game.candidate(action).map(|it| lang.say(it.element)));
        if let Some(quest) = game.quest()
            && let Ok((door, _)) = quest.room_behind(action)
        {
            return lang.labelled(label, lang.door_in_words(quest, door));
        }
        let answers = game
            .fight()
            .zip(action.dragon_move())
            .and_then(|(fight, made)| lang.answers(fight, made));
        let answers = answers.map(|it| format!(" {it}")).unwrap_or_default();
        if effects.is_empty() {
            label
        } else {
            lang.labelled(label, effects.join(", ")) + "." + &answers
        }
    }

    pub fn advice(&mut self, advice: &Advice, setup: Setup) -> io::Result<()> {
        let lang = self.locale.lang;
        for &(action, chance) in &advice.chances {
            let best = if Some(action) == advice.clear_best_action() {
                format!(", {}", lang.best())
            } else {
                String::new()
            };
            self.say(&format!(
                "{}{best}.",
                lang.labelled(lang.action(action, setup), lang.comparable(chance))
            ))?;
        }
        self.say(&lang.advice(advice, setup.kind()))
    }

    pub fn summary(&mut self, seeded_game: &SeededGame, ending: Ending) -> io::Result<()> {
        let lang = self.locale.lang;
        self.say(&format!(
            "{} {}.",
            lang.summary(seeded_game.setup(), ending),
            lang.seed(seeded_game.seed())
        ))
    }

    pub fn review(&mut self, record: &Record, review: &Review) -> io::Result<()> {
        let (lang, seeded_game) = (self.locale.lang, &record.seeded_game);
        self.summary(seeded_game, review.ending)?;
        self.say(&format!("\n{}. {}", lang.review(), lang.conclusion(review)))?;
        let coach = lang.coach_fares(review);
        let stages = review.stages().filter_map(|steps| lang.stage_review(steps));
        let roads = seeded_game.game().quest().map(|quest| lang.roads(quest, &review.best_road));
        coach.into_iter().chain(stages).chain(roads).try_for_each(|line| self.say(&line))?;

        let turning_point = review.turning_point();
        if let Some(step) = turning_point {
            let heading = lang.labelled(lang.turning_point(), lang.moment(step).to_lowercase());
            self.look_back(&heading, seeded_game, review, step)?;
        }
        let mut others = review.costliest().into_iter().filter(|&step| Some(step) != turning_point);
        others
            .try_for_each(|step| self.look_back(&lang.moment(step), seeded_game, review, step))?;

        self.say(&format!("\n{}", lang.account(review)))?;
        match lang.verdict_counts(review).zip(review.accuracy) {
            Some((counts, accuracy)) => {
                self.say(&format!("{} ({counts}).", lang.accuracy_of(accuracy)))
            }
            None => Ok(()),
        }
    }

    pub fn lesson(&mut self, review: &Review) -> io::Result<()> {
        self.locale.lang.lesson_of(review).iter().try_for_each(|it| self.say(&format!("\n{it}")))
    }

    /// Tells one step of a review: the position as it was, what its dice did, and the choice.
    fn look_back(
        &mut self,
        heading: &str,
        seeded_game: &SeededGame,
        review: &Review,
        step: Step,
    ) -> io::Result<()> {
        let (lang, setup, then) =
            (self.locale.lang, seeded_game.setup(), seeded_game.rewound(step.index));
        self.say(&format!("\n{heading}."))?;
        self.turn = step.turn;
        match (then.game().quest(), then.latest_events().last()) {
            (Some(quest), _) if quest.fight().is_none() => {
                self.say(&lang.hero_at_the_doors(quest))?
            }
            (_, Some(Event::Lay { .. })) => {
                self.position(then.game())?;
                let shown = then.all_events().filter(|it| it.turn() == Some(step.turn));
                self.events(&Vec::from_iter(shown), setup)?;
            }
            (_, Some(shown @ (Event::Dice { .. } | Event::Draft { .. }))) => {
                self.position(then.game())?;
                self.say(&lang.event(shown, setup))?;
            }
            _ => self.position(then.game())?,
        }
        lang.luck(review, step).iter().try_for_each(|luck| self.say(luck))?;
        self.choice(&then, step.played, Some(review))
    }

    /// Tells what was on offer when `played` was chosen and, from a review, what the coach makes of it.
    pub fn choice(
        &mut self,
        then: &SeededGame,
        played: Action,
        review: Option<&Review>,
    ) -> io::Result<()> {
        let (lang, setup, index) = (self.locale.lang, then.setup(), then.actions().len());
        if !setup.kind().has_choices() {
            return Ok(());
        }
        then.game().turn().map_or(Ok(()), |turn| self.announce(turn))?;
        let advice = review.and_then(|review| review.advice(index));
        self.say(&lang.on_offer(then.game(), setup, played, advice))?;
        if let Some(words) = review.and_then(|it| lang.rivals_choice(it.steps[index], setup)) {
            return self.say(&words);
        }
        let Some((review, advice)) = review.zip(advice) else { return Ok(()) };
        let judgement = lang.judgement(review.steps[index], setup);
        self.say(&format!("{judgement}. {}", lang.say(advice.reason)))
    }
}
