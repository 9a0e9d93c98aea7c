//! The review of a finished game: how much of its result was luck, and how much was choices.

use std::cmp::Reverse;

use super::{Accuracy, Advice, Chance, Points, Solver, Verdict};
use crate::rules::{Action, BySide, Duel, Ending, Event, Side};

/// One action of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// How many actions came before it.
    pub index: usize,
    /// 0 for a pick: a champion or a door.
    pub turn: u32,
    pub stage: Option<u8>,
    pub played: Action,
    pub best: Action,
    /// The chance while choosing, once chosen, and once the next dice have fallen.
    pub before: Chance,
    pub chosen: Chance,
    pub after: Chance,
    /// Both sides' HP while choosing. Nobody has any in a draft.
    pub hp: Option<BySide<u16>>,
    /// Who struck first, and for how much.
    pub hit: Option<(Side, u16)>,
}

#[allow(dead_code)]
impl Step {
    pub fn lost(&self) -> Points {
        Points::of_probability(self.before.value() - self.chosen.value())
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.lost())
    }
}

/// `start + luck − mistakes = result`, exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    pub start: Points,
    pub luck: Points,
    pub mistakes: Points,
    pub result: Points,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub ending: Ending,
    /// Never empty.
    pub steps: Vec<Step>,
    pub account: Account,
    /// How the coach ends on the same seed, in a game with choices.
    pub coach: Option<Ending>,
    /// What the worst choice at every step would have lost.
    at_stake: Points,
    /// Each with the first step that it is for. A very long game repeats itself, so few are kept.
    advice: Vec<(usize, Advice)>,
}

#[allow(dead_code)]
impl Review {
    /// Nothing until the game is over, since a review gives away the dice.
    pub fn of(duel: &Duel, solver: &Solver) -> Option<Self> {
        let ending = duel.ending()?;
        let mut steps: Vec<Step> = Vec::new();
        let (mut advice, mut at_stake) = (Vec::<(usize, Advice)>::new(), Points::ZERO);
        duel.each_step(|then| {
            let (game, index) = (then.game(), steps.len());
            let before = solver.chance(game);
            if let Some(previous) = steps.last_mut() {
                previous.after = before;
                previous.hit = then.latest().iter().find_map(|event| match *event {
                    Event::Hit { attacker, damage, .. } => Some((attacker, damage)),
                    _ => None,
                });
            }
            if let (Some(&played), Some(best)) = (duel.actions().get(index), solver.best(game)) {
                let hp = game.health().map(BySide::hp);
                let turn = game.turn().unwrap_or_default();
                let chosen = solver.after(game, played);
                steps.push(Step {
                    index,
                    turn,
                    stage: game.quest().map(|quest| quest.place.stage),
                    played,
                    best,
                    before,
                    chosen,
                    after: chosen,
                    hp,
                    hit: None,
                });
                let Some(now) = solver.advise(game) else { return };
                let worst = now.chances.iter().map(|it| it.1.value()).fold(1.0, f64::min);
                at_stake.tenths += Points::of_probability(before.value() - worst).tenths;
                if advice.last().is_none_or(|(_, last)| *last != now) {
                    advice.push((index, now));
                }
            }
        });

        let start = Points::of_probability(solver.start().value());
        let result = Points::of_probability(Chance::settled(ending.won).value());
        let mistakes = Points { tenths: steps.iter().map(|step| step.lost().tenths).sum() };
        // Luck is every other change of the chance. Taking it as the remainder gives it the rounding.
        let luck = Points { tenths: result.tenths - start.tenths + mistakes.tenths };

        let coach = duel.setup().kind().has_choices().then(|| coach_on(duel, solver)).flatten();
        let account = Account { start, luck, mistakes, result };
        Some(Self { ending, steps, account, coach, at_stake, advice })
    }

    /// Nothing if no choice mattered.
    pub fn accuracy(&self) -> Option<Accuracy> {
        Accuracy::of(self.account.mistakes, self.at_stake)
    }

    /// Every action's chance at a step, and why the best one beats the one played. Nothing in a game
    /// without choices.
    pub fn advice(&self, step: usize) -> Option<&Advice> {
        let begun = self.advice.partition_point(|&(first, _)| first <= step);
        self.advice[..begun].last().map(|(_, advice)| advice)
    }

    /// The few choices that lost most, costliest first, or a game of luck's turning point.
    pub fn highlights(&self) -> Vec<Step> {
        if self.coach.is_none() {
            return vec![self.turning_point()];
        }
        let mistakes = self.steps.iter().filter(|step| step.lost() > Points::ZERO);
        let mut mistakes: Vec<_> = mistakes.copied().collect();
        mistakes.sort_by_key(|step| Reverse(step.lost()));
        mistakes.truncate(3);
        mistakes
    }

    /// The turn after which the winner was the favourite for good or, if it always was, the turn
    /// that helped it most before the last blow.
    pub fn turning_point(&self) -> Step {
        let winners =
            |chance: Chance| if self.ending.won { chance.value() } else { 1.0 - chance.value() };
        let gain = |step: &Step| winners(step.after) - winners(step.before);
        let overtook = self.steps.iter().rfind(|step| winners(step.before) < 0.5);
        let (last, earlier) = self.steps.split_last().expect("a finished game has a step");
        let helped_most = || earlier.iter().max_by(|a, b| gain(a).total_cmp(&gain(b)));
        *overtook.or_else(helped_most).unwrap_or(last)
    }
}

/// How the coach ends on the duel's seed.
fn coach_on(duel: &Duel, solver: &Solver) -> Option<Ending> {
    let mut coached = duel.rewound(0);
    coached.play_on(|game| solver.best(game));
    coached.ending()
}
