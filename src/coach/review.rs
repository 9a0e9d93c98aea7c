//! The review of a finished game: how much of its result was luck, and how much was choices.

use std::cmp::Reverse;

use super::best_road::best_road;
use super::{Accuracy, Advice, Author, Habits, Lesson, Performance, Step, Verdict};
use crate::odds::{Chance, Points, Solver, Solvers};
use crate::rules::{Ending, Event, Game, SeededGame, Setup, Side};

/// How many of the costliest choices are singled out.
const COSTLIEST: usize = 3;

/// What some dice did to the chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LuckSwing {
    pub from: Chance,
    pub to: Chance,
}

impl LuckSwing {
    pub fn gain(self) -> Points {
        Points::of_probability(self.to.value() - self.from.value())
    }
}

/// The chance before any roll + luck − mistakes + gifts = result, exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LuckAndMistakes {
    pub luck: Points,
    pub mistakes: Points,
    /// What the other side's mistakes gave the player, in a joust.
    pub gifts: Points,
    pub result: Points,
}

/// A finished game, judged step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub setup: Setup,
    pub ending: Ending,
    /// There is at least one.
    pub steps: Vec<Step>,
    pub account: LuckAndMistakes,
    /// How the coach ends on the same seed, in a game with choices. In a joust it takes the place
    /// of each person.
    pub coach: Option<Ending>,
    /// The player's chance before any roll.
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
    pub fn of(seeded_game: &SeededGame, solver: &Solver) -> Option<Self> {
        Self::advised(seeded_game, solver, |_| true)
    }

    /// Like [`Review::solve`], for telling only where a game went wrong. It has no advice at a door
    /// that was well chosen, since a door's reason can take a dozen fights to solve.
    pub fn in_brief(seeded_game: &SeededGame, solvers: &Solvers) -> Option<Self> {
        seeded_game.ending()?;
        Self::advised(seeded_game, &solvers.of(seeded_game), |step| !step.is_the_best_door())
    }

    /// Like [`Review::of`], but without the advice, whose reasons take most of the time.
    pub fn without_advice(seeded_game: &SeededGame, solver: &Solver) -> Option<Self> {
        Self::walk(seeded_game, solver, |_, _| {})
    }

    /// Like [`Review::of`], and waits for the duel's solver unless the game isn't over.
    pub fn solve(seeded_game: &SeededGame, solvers: &Solvers) -> Option<Self> {
        seeded_game.ending().and_then(|_| Self::of(seeded_game, &solvers.of(seeded_game)))
    }

    /// A review with advice at each of a person's steps that `wants_advice`.
    fn advised(
        seeded_game: &SeededGame,
        solver: &Solver,
        wants_advice: fn(&Step) -> bool,
    ) -> Option<Self> {
        let mut advice = Vec::<(usize, Option<Advice>)>::new();
        let review = Self::walk(seeded_game, solver, |game, step| {
            let now = if step.author.is_person() && wants_advice(step) {
                Advice::against(solver, game, step.played)
            } else {
                None
            };
            if advice.last().is_none_or(|(_, last)| *last != now) {
                advice.push((step.index, now));
            }
        })?;
        Some(Self { advice, ..review })
    }

    /// Judges each step, and shows it to `watch` while its fight is still solved.
    fn walk(
        seeded_game: &SeededGame,
        solver: &Solver,
        mut watch: impl FnMut(&Game, &Step),
    ) -> Option<Self> {
        let ending = seeded_game.ending()?;
        let mut steps = Vec::<Step>::with_capacity(seeded_game.actions().len());
        seeded_game.each_step(|then| {
            if let Some(previous) = steps.last_mut() {
                previous.after = solver.chance(then.game());
                previous.hit = then.latest_events().iter().find_map(|event| match *event {
                    Event::Hit { attacker, damage, .. } => Some((attacker, damage)),
                    _ => None,
                });
            }
            if let Some(&played) = seeded_game.actions().get(steps.len()) {
                let step = Step::new(steps.len(), then.game(), played, solver);
                watch(then.game(), &step);
                steps.push(step);
            }
        });

        let start = solver.starting_chance().for_side(seeded_game.setup().player());
        let result = Points::of_probability(Chance::settled(ending.won).value());
        let (own, others): (Vec<&Step>, _) =
            steps.iter().partition(|it| it.author == Author::Player);
        let (mistakes, gifts) = (Step::lost_in(own.clone()), Step::lost_in(others));
        // Luck is every other change of the chance. Taking it as the remainder gives it the rounding.
        let change = result.tenths - Points::of_probability(start.value()).tenths;
        let luck = Points { tenths: change + mistakes.tenths - gifts.tenths };
        let accuracy = accuracy_of(&own);
        let review = Self {
            setup: seeded_game.setup(),
            ending,
            steps,
            account: LuckAndMistakes { luck, mistakes, gifts, result },
            coach: seeded_game
                .setup()
                .kind()
                .has_choices()
                .then(|| coach_on(seeded_game, solver))
                .flatten(),
            start,
            accuracy,
            lesson: None,
            best_road: best_road(seeded_game, solver),
            advice: Vec::new(),
        };
        Some(Self { lesson: Lesson::of(&review, seeded_game), ..review })
    }

    pub fn has_choices(&self) -> bool {
        self.coach.is_some()
    }

    /// The lesson to give a person. Nobody is scolded for three wins out of three.
    pub fn lesson_to_give(&self) -> Option<&Lesson> {
        if self.ending.is_a_clean_sweep() { None } else { self.lesson.as_ref() }
    }

    /// How the person on `side` played.
    pub fn performance(&self, side: Side) -> Performance {
        let steps: Vec<&Step> = self.steps.iter().filter(|step| step.side() == side).collect();
        Performance {
            won: self.ending.winner() == side,
            accuracy: accuracy_of(&steps).unwrap_or(Accuracy::PERFECT),
            mistakes: Step::lost_in(steps),
        }
    }

    /// How many choices got `verdict`.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.steps.iter().filter(|step| step.verdict() == Some(verdict)).count()
    }

    /// What each of the player's habits cost.
    pub fn habits(&self) -> Habits {
        self.habits_of(self.setup.player())
    }

    pub(super) fn habits_of(&self, side: Side) -> Habits {
        let (mut habits, own) =
            (Habits::new(), self.steps.iter().filter(|step| step.side() == side));
        for (habit, step) in own.filter_map(|step| Some((step.habit?, step))) {
            habits.entry(habit).or_default().tenths += step.points_lost().tenths;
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
    pub fn luck(&self, step: Step) -> LuckSwing {
        match step.index.checked_sub(1) {
            _ if !self.has_choices() => LuckSwing { from: step.before, to: step.after },
            Some(previous) => LuckSwing { from: self.steps[previous].chosen, to: step.before },
            None => LuckSwing { from: self.start, to: step.before },
        }
    }

    /// The few choices that lost most, costliest first.
    pub fn costliest(&self) -> Vec<Step> {
        let flawed = self.steps.iter().filter(|step| step.verdict() > Some(Verdict::Best));
        let mut flawed: Vec<_> = flawed.copied().collect();
        flawed.sort_by_key(|step| Reverse(step.points_lost()));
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
        let weight =
            |step: &Step| luck(step).max(if step.matters { step.points_lost().tenths } else { 0 });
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

fn accuracy_of(steps: &[&Step]) -> Option<Accuracy> {
    let mut losses = Vec::new();
    for step in steps {
        // A choice that can't go wrong would only pad the accuracy.
        if step.matters {
            losses.push(step.points_lost());
        }
    }
    Accuracy::of(&losses)
}

/// How the coach ends on the duel's seed.
fn coach_on(seeded_game: &SeededGame, solver: &Solver) -> Option<Ending> {
    let mut coached = seeded_game.rewound(0);
    coached.play_with(|game| {
        solver.rivals_action(game, seeded_game.seed()).or_else(|| solver.best_action(game))
    });
    coached.ending()
}
