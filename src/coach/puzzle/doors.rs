//! Fresh door puzzles, picked from quests that are played for the purpose through the real rules.

use super::fresh::{pick, travel};
use super::{Puzzle, WINNABLE};
use crate::coach::Verdict;
use crate::odds::{Chance, QuestOdds, Solver};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::quest::{DOORS, STAGES};
use crate::rules::{Matchup, SeededGame};

/// The stages that a puzzle may stand at. An earlier one has too many roads ahead to solve at once.
const LATE_STAGES: [u8; 2] = [STAGES - 1, STAGES];
/// A sketch is rough, so doors that fall short in it by less than this are still solved exactly.
const SKETCH_SLACK: f64 = 0.04;

impl Puzzle {
    /// The doors of a late stage, of which one is clearly the better.
    pub fn fresh_doors(seed: u64) -> Self {
        let dice = &mut SeededDice::new(seed);
        // The answer is drawn first, or the door that may hide a camp would be a good guess.
        let answer = usize::from(dice.die(DOORS.len() as u16)) - 1;
        let stage = pick(LATE_STAGES.into_iter(), dice).expect("there are late stages");
        loop {
            let seeded_game = reach_the_doors(stage, dice);
            let quest = seeded_game.game().quest().expect("it is a quest");
            // Most doors are turned down, and a sketch does that at a fraction of the cost.
            if !is_telling(QuestOdds::sketch_doors(quest), answer, SKETCH_SLACK) {
                continue;
            }
            let odds = QuestOdds::solve_onward(quest);
            if is_telling(DOORS.map(|door| odds.after(quest, door)), answer, 0.0) {
                let game = seeded_game.game().clone();
                return Self::new(
                    seeded_game,
                    &game,
                    &Solver::Quest(odds.into()),
                    DOORS[1 - answer],
                );
            }
        }
    }
}

/// Whether the door of the `answer` leaves a fair chance and the other is a mistake, give or take
/// some `slack`.
fn is_telling(chances: [Chance; 2], answer: usize, slack: f64) -> bool {
    let better = chances[answer].value() + slack;
    let worse = chances[1 - answer].value();
    better >= WINNABLE && 100.0 * (better - worse) >= Verdict::Mistake.threshold().into()
}

/// Plays quests by any doors and the best trades, until a hero stands at the doors of `stage`.
fn reach_the_doors(stage: u8, dice: &mut SeededDice) -> SeededGame {
    loop {
        let matchup = pick(Matchup::all(), dice).expect("there are matchups");
        let seeded_game = travel(matchup, stage, dice);
        if seeded_game.ending().is_none() {
            return seeded_game;
        }
    }
}
