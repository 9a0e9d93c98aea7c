//! The review of a finished game: how much of its result was luck, and how much was choices.

use std::cmp::Reverse;

use super::road::best_road;
use super::{Accuracy, Advice, Habits, Lesson, Step, Verdict};
use crate::odds::{Chance, Points, Solver, Solvers};
use crate::rules::{Duel, Ending, Event, Game};

/// How many of the costliest choices are singled out.
const COSTLIEST: usize = 3;

/// What some dice did to the chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    pub from: Chance,
    pub to: Chance,
}

impl Swing {
    pub fn gain(self) -> Points {
        Points::of_probability(self.to.value() - self.from.value())
    }
}

/// The chance before any roll + luck − mistakes = result, exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Account {
    pub luck: Points,
    pub mistakes: Points,
    pub result: Points,
}

/// A finished game, judged step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub ending: Ending,
    /// There is at least one.
    pub steps: Vec<Step>,
    pub account: Account,
    /// How the coach ends on the same seed, in a game with choices.
    pub coach: Option<Ending>,
    /// The chance before any roll.
    pub start: Chance,
    /// A game in which no choice mattered has no accuracy.
    pub accuracy: Option<Accuracy>,
    pub lesson: Option<Lesson>,
    /// The best door of each stage of a quest.
    pub best_road: Vec<usize>,
    /// Each piece of advice comes with the first step that it is for, so that a very long game, which
    /// repeats itself, keeps few.
    pub(super) advice: Vec<(usize, Option<Advice>)>,
}

impl Review {
    /// Reviews a game, with the coach's advice at every step. Returns `None` until the game is over,
    /// since a review gives away the dice.
    pub fn of(duel: &Duel, solver: &Solver) -> Option<Self> {
        let mut advice = Vec::<(usize, Option<Advice>)>::new();
        let review = Self::walk(duel, solver, |game, step| {
            let now = Advice::against(solver, game, step.played);
            if advice.last().is_none_or(|(_, last)| *last != now) {
                advice.push((step.index, now));
            }
        })?;
        Some(Self { advice, ..review })
    }

    /// Like [`Review::of`], but without the advice, whose reasons take most of the time.
    pub fn without_advice(duel: &Duel, solver: &Solver) -> Option<Self> {
        Self::walk(duel, solver, |_, _| {})
    }

    /// Like [`Review::of`], and waits for the duel's solver unless the game isn't over.
    pub fn solve(duel: &Duel, solvers: &Solvers) -> Option<Self> {
        duel.ending().and_then(|_| Self::of(duel, &solvers.of(duel)))
    }

    /// Judges each step, and shows it to `watch` while its fight is still solved.
    fn walk(duel: &Duel, solver: &Solver, mut watch: impl FnMut(&Game, &Step)) -> Option<Self> {
        let ending = duel.ending()?;
        let mut steps = Vec::<Step>::with_capacity(duel.actions().len());
        duel.each_step(|then| {
            if let Some(previous) = steps.last_mut() {
                previous.after = solver.chance(then.game());
                previous.hit = then.latest().iter().find_map(|event| match *event {
                    Event::Hit { attacker, damage, .. } => Some((attacker, damage)),
                    _ => None,
                });
            }
            if let Some(&played) = duel.actions().get(steps.len()) {
                let step = Step::new(steps.len(), then.game(), played, solver);
                watch(then.game(), &step);
                steps.push(step);
            }
        });

        let start = Points::of_probability(solver.start().value());
        let result = Points::of_probability(Chance::settled(ending.won).value());
        let mistakes = Step::lost_in(&steps);
        // Luck is every other change of the chance. Taking it as the remainder gives it the rounding.
        let luck = Points { tenths: result.tenths - start.tenths + mistakes.tenths };
        // A choice that can't go wrong would only pad the accuracy.
        let losses: Vec<_> = steps.iter().filter(|step| step.matters).map(Step::lost).collect();
        let review = Self {
            ending,
            steps,
            account: Account { luck, mistakes, result },
            coach: duel.setup().kind().has_choices().then(|| coach_on(duel, solver)).flatten(),
            start: solver.start(),
            accuracy: Accuracy::of(&losses),
            lesson: None,
            best_road: best_road(duel, solver),
            advice: Vec::new(),
        };
        Some(Self { lesson: Lesson::of(&review, duel), ..review })
    }

    pub fn has_choices(&self) -> bool {
        self.coach.is_some()
    }

    /// How many choices got `verdict`.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.steps.iter().filter(|step| step.verdict() == Some(verdict)).count()
    }

    pub fn habits(&self) -> Habits {
        let mut habits = Habits::new();
        for (habit, step) in self.steps.iter().filter_map(|step| Some((step.habit?, step))) {
            habits.entry(habit).or_default().tenths += step.lost().tenths;
        }
        habits
    }

    /// The steps of each stage of a quest. Any other game has a single stage.
    pub fn stages(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|step, next| step.stage == next.stage)
    }

    /// Every action's chance at a step, and why the best one beats the one played. Returns
    /// `None` where there was no choice.
    pub fn advice(&self, step: usize) -> Option<&Advice> {
        let begun = self.advice.partition_point(|&(first, _)| first <= step);
        self.advice[..begun].last()?.1.as_ref()
    }

    /// What the dice of a step did: those that its choice faced or, without choices, its own.
    pub fn luck(&self, step: Step) -> Swing {
        match step.index.checked_sub(1) {
            _ if !self.has_choices() => Swing { from: step.before, to: step.after },
            Some(previous) => Swing { from: self.steps[previous].chosen, to: step.before },
            None => Swing { from: self.start, to: step.before },
        }
    }

    /// The few choices that lost most, costliest first.
    pub fn costliest(&self) -> Vec<Step> {
        let flawed = self.steps.iter().filter(|step| step.lost() > Points::ZERO);
        let mut flawed: Vec<_> = flawed.copied().collect();
        flawed.sort_by_key(|step| Reverse(step.lost()));
        flawed.truncate(COSTLIEST);
        flawed
    }

    /// The step that decided the game. It is the costliest mistake or, if there are only slips, the
    /// largest change of the chance toward the result. Returns `None` if no step moved the chance.
    pub fn turning_point(&self) -> Option<Step> {
        if !self.has_choices() {
            return Some(self.lead_taken());
        }
        let costliest = Step::costliest(&self.steps);
        if costliest.verdict() >= Some(Verdict::Mistake) {
            return Some(costliest);
        }
        let luck = |step: &Step| match self.luck(*step).gain().tenths {
            gain if self.ending.won => gain,
            gain => -gain,
        };
        let weight = |step: &Step| step.lost().tenths.max(luck(step));
        self.steps.iter().copied().filter(|it| weight(it) > 0).min_by_key(|it| Reverse(weight(it)))
    }

    /// The turning point, the costliest choices and any other that is worse than a slip, in order.
    pub fn key_moments(&self) -> Vec<usize> {
        let grave = self.steps.iter().copied().filter(|step| step.verdict() > Some(Verdict::Slip));
        let all = grave.chain(self.costliest()).chain(self.turning_point());
        let mut moments: Vec<_> = all.map(|step| step.index).collect();
        moments.sort_unstable();
        moments.dedup();
        moments
    }

    /// The turn after which the winner was the favourite for good or, if it always was, the turn
    /// that helped it most before the last blow.
    fn lead_taken(&self) -> Step {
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
