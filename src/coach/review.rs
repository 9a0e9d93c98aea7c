//! The review of a finished game: how much of its result came from luck, and how much from choices.
//!
//! The *coach* always knows the best action. A *step* is one action of the game, judged against the
//! best action. *Points* are percentage points of the chance of winning.

use std::cmp::Reverse;
use std::sync::Arc;

use super::best_road::best_road;
use super::{Accuracy, Advice, Chooser, Lesson, Performance, PointsLostByHabit, Step, Verdict};
use crate::odds::{Chance, Points, Solver, SolverCache};
use crate::rules::{Ending, Event, Game, SeededGame, Setup, Side};

/// How many of the costliest choices a review singles out.
const COSTLIEST_STEP_COUNT: usize = 3;

/// The player's chance before and after a roll of the dice, or a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChanceSwing {
    pub from: Chance,
    pub to: Chance,
}

impl ChanceSwing {
    /// The change of the chance, which is negative for bad luck.
    pub fn change(self) -> Points {
        Points::from_probability(self.to.probability() - self.from.probability())
    }
}

/// Where a game's result came from. This sum is exact:
///
/// ```text
/// starting chance + luck − the player's points lost + the opponent's points lost = result
/// ```
///
/// A player can lose points, regain them by luck, and lose them again. So a total can exceed 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LuckAndMistakes {
    pub luck: Points,
    /// The points that the player's choices lost, compared with the best choices.
    pub points_lost: Points,
    /// The points that the opponent's choices lost, in a joust. The player gains them.
    pub opponent_points_lost: Points,
    /// This is 100 points for a win, and 0 for a defeat.
    pub result: Points,
}

impl LuckAndMistakes {
    fn new(starting_chance: Chance, steps: &[Step], ending: Ending) -> Self {
        let points_lost =
            Step::total_points_lost(steps.iter().filter(|step| step.chooser == Chooser::Player));
        let opponent_points_lost =
            Step::total_points_lost(steps.iter().filter(|step| step.chooser != Chooser::Player));
        let start = Points::from_probability(starting_chance.probability());
        let result = Points::from_probability(Chance::from_result(ending.won).probability());
        // Luck is whatever the choices don't account for, so rounding can't break the sum.
        let luck = Points {
            tenths: result.tenths - start.tenths + points_lost.tenths - opponent_points_lost.tenths,
        };
        Self { luck, points_lost, opponent_points_lost, result }
    }
}

/// A finished game, judged step by step.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub setup: Setup,
    pub ending: Ending,
    /// A finished game has at least one step.
    pub steps: Vec<Step>,
    pub luck_and_mistakes: LuckAndMistakes,
    /// How the game would end on the same dice, if the coach chose in place of every human player.
    /// This is `None` for a game without choices.
    pub coach_ending: Option<Ending>,
    /// The player's chance before anything is rolled or dealt at random.
    pub starting_chance: Chance,
    /// How well the player chose. This is `None` if none of the player's choices could lose points.
    pub accuracy: Option<Accuracy>,
    /// The habit that cost the most points. A habit is a kind of mistake.
    pub lesson: Option<Lesson>,
    /// The index of the best door of each stage, if the game is a quest.
    pub best_door_indices: Vec<usize>,
    /// Consecutive steps with the same advice share a span, which saves memory in a very long game.
    pub(super) advice_spans: Vec<AdviceSpan>,
}

/// The advice for every step from `first_step_index` until the next span begins.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct AdviceSpan {
    first_step_index: usize,
    advice: Option<Advice>,
}

impl Review {
    /// Reviews a game, with the coach's advice at every step. Returns `None` until the game is
    /// over, since a review gives away the dice.
    pub fn of(seeded_game: &SeededGame, solver: &Solver) -> Option<Self> {
        Self::with_advice_where(seeded_game, solver, |_| true)
    }

    /// Like [`Review::of`], but gets the solver from a cache, and may have to wait for the solver.
    pub fn solve(seeded_game: &SeededGame, solvers: &SolverCache) -> Option<Self> {
        let solver = solver_if_finished(seeded_game, solvers)?;
        Self::of(seeded_game, &solver)
    }

    /// Like [`Review::solve`], but gives no advice where the player took the best door. That saves
    /// time, because explaining a door can mean solving a dozen fights.
    pub fn solve_without_best_door_advice(
        seeded_game: &SeededGame,
        solvers: &SolverCache,
    ) -> Option<Self> {
        let solver = solver_if_finished(seeded_game, solvers)?;
        Self::with_advice_where(seeded_game, &solver, |step| !step.is_the_best_door())
    }

    /// Like [`Review::of`], but much faster, because it leaves out the advice.
    pub fn without_advice(seeded_game: &SeededGame, solver: &Solver) -> Option<Self> {
        let ending = seeded_game.ending()?;
        let steps = judge_steps(seeded_game, solver, |_, _| {});
        Some(Self::from_steps(seeded_game, ending, steps, solver))
    }

    /// Gives advice at a step if a person made the choice, and `wants_advice` returns true.
    fn with_advice_where(
        seeded_game: &SeededGame,
        solver: &Solver,
        wants_advice: fn(&Step) -> bool,
    ) -> Option<Self> {
        let ending = seeded_game.ending()?;
        let mut advice_spans = Vec::<AdviceSpan>::new();
        let steps = judge_steps(seeded_game, solver, |game, step| {
            let advice = if step.chooser.is_person() && wants_advice(step) {
                Advice::compared_with(solver, game, step.played)
            } else {
                None
            };
            let repeats_last_advice = advice_spans.last().is_some_and(|span| span.advice == advice);
            if !repeats_last_advice {
                advice_spans.push(AdviceSpan { first_step_index: step.index, advice });
            }
        });
        Some(Self { advice_spans, ..Self::from_steps(seeded_game, ending, steps, solver) })
    }

    /// A review with no advice, from steps that are already judged.
    fn from_steps(
        seeded_game: &SeededGame,
        ending: Ending,
        steps: Vec<Step>,
        solver: &Solver,
    ) -> Self {
        let setup = seeded_game.setup();
        let starting_chance = solver.starting_chance().for_side(setup.player_side());
        let mut review = Self {
            setup,
            ending,
            luck_and_mistakes: LuckAndMistakes::new(starting_chance, &steps, ending),
            coach_ending: ending_if_coach_plays(seeded_game, solver),
            starting_chance,
            accuracy: accuracy_of(steps.iter().filter(|step| step.chooser == Chooser::Player)),
            steps,
            lesson: None,
            best_door_indices: best_road(seeded_game, solver),
            advice_spans: Vec::new(),
        };
        review.lesson = Lesson::of(&review, seeded_game);
        review
    }

    /// Whether the game had any choices. Knight vs Dragon has none.
    pub fn has_choices(&self) -> bool {
        self.coach_ending.is_some()
    }

    /// The lesson to show. A player who won all three fights of Elemental Monsters gets none.
    pub fn lesson_to_show(&self) -> Option<&Lesson> {
        if self.ending.won_every_fight() { None } else { self.lesson.as_ref() }
    }

    /// How the person on `side` played.
    pub fn performance(&self, side: Side) -> Performance {
        Performance {
            won: self.ending.winner() == side,
            accuracy: accuracy_of(self.steps_of(side)).unwrap_or(Accuracy::PERFECT),
            points_lost: Step::total_points_lost(self.steps_of(side)),
        }
    }

    /// How many choices got `verdict`.
    pub fn verdict_count(&self, verdict: Verdict) -> usize {
        self.steps.iter().filter(|step| step.verdict() == Some(verdict)).count()
    }

    /// What each of the player's habits cost.
    pub fn habits(&self) -> PointsLostByHabit {
        self.habits_of(self.setup.player_side())
    }

    pub(super) fn habits_of(&self, side: Side) -> PointsLostByHabit {
        let mut habits = PointsLostByHabit::new();
        for step in self.steps_of(side) {
            if let Some(habit) = step.habit {
                habits.entry(habit).or_default().tenths += step.points_lost().tenths;
            }
        }
        habits
    }

    pub(super) fn steps_of(&self, side: Side) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(move |step| step.side() == side)
    }

    /// The steps of each stage of a quest. Any other game has a single stage.
    pub fn steps_by_stage(&self) -> impl Iterator<Item = &[Step]> {
        self.steps.chunk_by(|step, next| step.stage == next.stage)
    }

    /// Every action's chance at a step, and why the best action beats the one played. Returns
    /// `None` where there was no choice.
    pub fn advice_at(&self, step_index: usize) -> Option<&Advice> {
        let spans = &self.advice_spans;
        let next_span_index = spans.partition_point(|span| span.first_step_index <= step_index);
        let current_span = spans[..next_span_index].last()?;
        current_span.advice.as_ref()
    }

    /// What the dice of a step did to the player's chance.
    pub fn luck_at(&self, step: Step) -> ChanceSwing {
        if !self.has_choices() {
            // In a game without choices, the step's action is to roll the dice.
            return ChanceSwing { from: step.chance_before, to: step.chance_after_dice };
        }
        // The dice were rolled between the previous choice and this step's choice.
        let from = if step.index == 0 {
            self.starting_chance
        } else {
            self.steps[step.index - 1].chance_after_choice
        };
        ChanceSwing { from, to: step.chance_before }
    }

    /// The few choices that lost the most points, costliest first.
    pub fn costliest_steps(&self) -> Vec<Step> {
        let mut flawed: Vec<Step> = self.steps.iter().copied().filter(Step::is_flawed).collect();
        flawed.sort_by_key(|step| Reverse(step.points_lost()));
        flawed.truncate(COSTLIEST_STEP_COUNT);
        flawed
    }
}

/// Getting a solver can be slow, so this skips it for an unfinished game, which has no review.
fn solver_if_finished(seeded_game: &SeededGame, solvers: &SolverCache) -> Option<Arc<Solver>> {
    let is_finished = seeded_game.ending().is_some();
    if is_finished { Some(solvers.get_or_solve_for_game(seeded_game)) } else { None }
}

/// Replays a finished game and judges each action.
///
/// Calls `on_step` with each step, and with the game just before that step. A quest's solver keeps
/// only a few fights in memory, so asking it about a step is cheaper in `on_step` than afterwards.
fn judge_steps(
    seeded_game: &SeededGame,
    solver: &Solver,
    mut on_step: impl FnMut(&Game, &Step),
) -> Vec<Step> {
    let mut steps = Vec::<Step>::with_capacity(seeded_game.actions().len());
    seeded_game.for_each_position(|game_so_far| {
        // This is the game between two actions, so it also shows how the previous step ended.
        if let Some(previous) = steps.last_mut() {
            previous.chance_after_dice = solver.chance(game_so_far.game());
            previous.first_hit = first_hit(game_so_far.latest_events());
        }
        let index = steps.len();
        if let Some(&played) = seeded_game.actions().get(index) {
            let step = Step::new(index, game_so_far.game(), played, solver);
            on_step(game_so_far.game(), &step);
            steps.push(step);
        }
    });
    steps
}

/// The attacker and the damage of the first hit among `events`.
fn first_hit(events: &[Event]) -> Option<(Side, u16)> {
    for event in events {
        if let Event::Hit { attacker, damage, .. } = *event {
            return Some((attacker, damage));
        }
    }
    None
}

/// Leaves out the steps where every action was equally good, since they would inflate the accuracy.
fn accuracy_of<'a>(steps: impl Iterator<Item = &'a Step>) -> Option<Accuracy> {
    let losses: Vec<Points> =
        steps.filter(|step| step.has_something_at_stake).map(Step::points_lost).collect();
    Accuracy::of(&losses)
}

/// How the game ends if the coach plays the same seed. The dice don't depend on the choices, so
/// this shows whether better choices would have won. In a joust, the computer still plays its side.
fn ending_if_coach_plays(seeded_game: &SeededGame, solver: &Solver) -> Option<Ending> {
    if !seeded_game.setup().kind().has_choices() {
        return None;
    }
    let mut coachs_game = seeded_game.rewound_to(0);
    coachs_game.play_with(|game| match solver.rivals_action(game, seeded_game.seed()) {
        Some(computers_action) => Some(computers_action),
        None => solver.best_action(game),
    });
    coachs_game.ending()
}
