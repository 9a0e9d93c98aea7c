//! The review of a finished game: how much of its result was luck, and how much was choices.

use std::cmp::Reverse;

use crate::coach::{Accuracy, Advice, Verdict};
use crate::odds::{Chance, Points, Solver, Solvers};
use crate::rules::{Action, Duel, Ending, Event, Side};

/// How many of the costliest choices are singled out.
const COSTLIEST: usize = 3;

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
    /// Who struck first, and for how much.
    pub hit: Option<(Side, u16)>,
}

impl Step {
    pub fn lost(&self) -> Points {
        self.cost_of(self.chosen)
    }

    /// What an action that leaves `chance` would have lost here. Throwing away the last chance is
    /// rounded up to a slip, however small that chance was.
    pub fn cost_of(&self, chance: Chance) -> Points {
        let is_fatal = chance == Chance::Impossible && !self.is_too_late();
        let least = if is_fatal { Verdict::Slip.threshold() } else { Points::ZERO };
        Points::of_probability(self.before.value() - chance.value()).max(least)
    }

    /// Whether all was lost before it, so that no choice was better than another.
    pub fn is_too_late(&self) -> bool {
        self.before == Chance::Impossible
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.lost())
    }

    /// The first of those that lost most, among one or more.
    pub fn costliest(steps: &[Self]) -> Self {
        *steps.iter().min_by_key(|step| Reverse(step.lost())).expect("there is a step")
    }

    pub fn lost_in(steps: &[Self]) -> Points {
        Points { tenths: steps.iter().map(|step| step.lost().tenths).sum() }
    }
}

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

impl Account {
    /// Whether the game was lost, and no less to its mistakes than to its dice.
    pub fn blames_choices(self) -> bool {
        self.result == Points::ZERO && self.mistakes.tenths >= (-self.luck.tenths).max(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub ending: Ending,
    /// Never empty.
    pub steps: Vec<Step>,
    pub account: Account,
    /// How the coach ends on the same seed, in a game with choices.
    pub coach: Option<Ending>,
    /// The chance before any roll.
    pub start: Chance,
    /// Nothing if no choice mattered.
    pub accuracy: Option<Accuracy>,
    /// Each with the first step that it is for. A very long game repeats itself, so few are kept.
    pub(super) advice: Vec<(usize, Option<Advice>)>,
}

impl Review {
    /// Nothing until the game is over, since a review gives away the dice.
    pub fn of(duel: &Duel, solver: &Solver) -> Option<Self> {
        let ending = duel.ending()?;
        let mut steps = Vec::<Step>::with_capacity(duel.actions().len());
        let (mut advice, mut losses) = (Vec::<(usize, Option<Advice>)>::new(), Vec::new());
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
            let Some(&played) = duel.actions().get(index) else { return };
            let (chosen, now) =
                (solver.after(game, played), Advice::against(&solver, game, played));
            let step = Step {
                index,
                turn: game.turn().unwrap_or_default(),
                stage: game.quest().map(|quest| quest.place.stage),
                played,
                best: now.as_ref().map_or(played, |it| it.best),
                before,
                chosen,
                after: chosen,
                hit: None,
            };
            steps.push(step);
            // A choice that can't go wrong would only pad the accuracy.
            let mut chances = now.iter().flat_map(|it| &it.chances);
            if chances.any(|&(_, chance)| step.cost_of(chance) > Points::ZERO) {
                losses.push(step.lost());
            }
            if advice.last().is_none_or(|(_, last)| *last != now) {
                advice.push((index, now));
            }
        });

        let start = Points::of_probability(solver.start().value());
        let result = Points::of_probability(Chance::settled(ending.won).value());
        let mistakes = Step::lost_in(&steps);
        // Luck is every other change of the chance. Taking it as the remainder gives it the rounding.
        let luck = Points { tenths: result.tenths - start.tenths + mistakes.tenths };

        let coach = duel.setup().kind().has_choices().then(|| coach_on(duel, solver)).flatten();
        let account = Account { luck, mistakes, result };
        let accuracy = Accuracy::of(&losses);
        Some(Self { ending, steps, account, coach, start: solver.start(), accuracy, advice })
    }

    /// Like [`Review::of`], and waits for the duel's solver unless the game isn't over.
    pub fn solve(duel: &Duel, solvers: &Solvers) -> Option<Self> {
        duel.ending().and_then(|_| Self::of(duel, &solvers.of(duel)))
    }

    pub fn has_choices(&self) -> bool {
        self.coach.is_some()
    }

    /// How many choices got `verdict`, of those made before all was lost.
    pub fn count(&self, verdict: Verdict) -> usize {
        let open = self.steps.iter().filter(|step| !step.is_too_late());
        open.filter(|step| step.verdict() == verdict).count()
    }

    /// The steps of each stage of a quest. Any other game has a single stage.
    pub fn stages(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|step, next| step.stage == next.stage)
    }

    /// Every action's chance at a step, and why the best one beats the one played. Nothing where
    /// there was no choice.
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
        let flawed = self.steps.iter().filter(|step| step.verdict() != Verdict::Best);
        let mut flawed: Vec<_> = flawed.copied().collect();
        flawed.sort_by_key(|step| Reverse(step.lost()));
        flawed.truncate(COSTLIEST);
        flawed
    }

    /// The step that decided the game: its costliest choice, or the dice that did most for the
    /// result if they did more, unless the choices are to blame. Nothing if no step moved the chance.
    pub fn turning_point(&self) -> Option<Step> {
        if !self.has_choices() {
            return Some(self.lead_taken());
        }
        let luck = |step: &Step| match self.luck(*step).gain().tenths {
            _ if self.account.blames_choices() => 0,
            gain if self.ending.won => gain,
            gain => -gain,
        };
        let weight = |step: &Step| step.lost().tenths.max(luck(step));
        self.steps.iter().copied().filter(|it| weight(it) > 0).min_by_key(|it| Reverse(weight(it)))
    }

    /// The turning point, the costliest choices and any other that is worse than a slip, in order.
    pub fn key_moments(&self) -> Vec<usize> {
        let grave = self.steps.iter().copied().filter(|step| step.verdict() > Verdict::Slip);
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
