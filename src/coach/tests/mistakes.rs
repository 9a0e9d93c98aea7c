//! Test data: thousands of seeded positions, with the coach's reason against every action but the
//! best.

use std::fmt::Debug;
use std::sync::{Arc, LazyLock};

use crate::coach::Reason;
use crate::coach::reason::{BestAndOther, DoorReason, DragonMoveReason, FightReason, ReasonKind};
use crate::odds::tests::rivals::sample_pairings;
use crate::odds::tests::{random_action, shared_solver};
use crate::odds::{Scenario, Solver};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Omen;
use crate::rules::joust::{JoustSetup, Seats};
use crate::rules::quest::{DragonHp, Quest, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Class, Difficulty, Game, Matchup, Setup};

/// The sampled player follows the coach, but plays some other action one time in this many.
const RANDOM_ACTION_ONE_IN: u16 = 6;

/// A position, and the coach's reason against one action that isn't the best there.
pub struct SampledMistake {
    pub solver: Arc<Solver>,
    pub game: Game,
    pub reason: Reason,
}

impl SampledMistake {
    /// A label for the kind of reason, such as "Fight Rage". A snapshot holds these labels.
    pub fn reason_label(&self) -> String {
        match self.reason.kind {
            ReasonKind::Fight(_, FightReason::Exception(exception)) => {
                format!("Fight {}", variant_name(exception))
            }
            ReasonKind::Fight(_, reason) => format!("Fight {}", variant_name(reason)),
            ReasonKind::Door(_, DoorReason::Relic(_, reason)) => {
                format!("Door {}", variant_name(reason))
            }
            ReasonKind::Door(_, reason) => format!("Door {}", variant_name(reason)),
            ReasonKind::DragonMove(DragonMoveReason::DiceSuitBest { favourable, .. }) => {
                format!("Lay Timely {favourable:?}")
            }
            ReasonKind::DragonMove(DragonMoveReason::DiceDontSuitOther { favourable, .. }) => {
                format!("Lay Untimely {favourable:?}")
            }
            ReasonKind::DragonMove(reason) => format!("Lay {}", variant_name(reason)),
            ReasonKind::Monsters(reason) => format!("Monsters {}", variant_name(reason)),
            kind => variant_name(kind),
        }
    }

    /// Whether the mistaken action loses 2 points of chance or more.
    pub fn is_costly(&self) -> bool {
        self.points_lost() >= 2.0
    }

    /// The points that the mistaken action loses, without rounding.
    pub fn points_lost(&self) -> f64 {
        let chances = self.chances();
        100.0 * (chances.best - chances.other)
    }

    /// The chance that each of the two actions leaves.
    pub(super) fn chances(&self) -> BestAndOther<f64> {
        self.reason.actions.map(|action| self.solver.chance_after(&self.game, action).probability())
    }
}

fn variant_name(value: impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub static TACTICS: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    Matchup::all().flat_map(|matchup| sample_mistakes(Scenario::Tactics(matchup), 8)).collect()
});

pub static QUEST: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let knight = Matchup::default();
    let thief = Matchup { class: Class::Thief, ..Matchup::default() };
    let mage = Matchup { class: Class::Mage, difficulty: Difficulty::Hard };
    let mut mistakes = Vec::new();
    for (matchup, map_seed) in [(knight, 1), (thief, 2), (mage, 3)] {
        let scenario = Scenario::new(Setup::Quest(matchup.into()), map_seed);
        mistakes.extend(sample_mistakes(scenario, 12));
    }
    mistakes
});

/// Ranked quests, under the omens that affect reasons most. An omen is a special rule of one map.
/// Working out each dragon's proper HP would be slow, so every dragon has 100 HP.
pub static RANKED: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let difficulty =
        QuestDifficulty::Ranked { rank: Rank::LAST, dragon_hp: DragonHp::nearest(100) };
    let cases =
        [(Omen::Storm, Class::Mage), (Omen::March, Class::Knight), (Omen::Moon, Class::Thief)];
    let mut mistakes = Vec::new();
    for (omen, class) in cases {
        let mut maps = (0..).map(|seed| difficulty.roll_map(&mut SeededDice::new(seed)));
        let map = maps.find(|map| map.omen() == Some(omen)).unwrap();
        mistakes.extend(sample_mistakes(Scenario::Quest(QuestSetup { difficulty, class }, map), 5));
    }
    mistakes
});

pub static MONSTERS: LazyLock<Vec<SampledMistake>> =
    LazyLock::new(|| sample_mistakes(Scenario::Monsters { draft: true }, 150));

pub static JOUST: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    sample_pairings().flat_map(|pairing| sample_mistakes(Scenario::Joust(pairing), 10)).collect()
});

pub fn all() -> impl Iterator<Item = &'static SampledMistake> {
    [&*TACTICS, &*QUEST, &*RANKED, &*MONSTERS, &*JOUST].into_iter().flatten()
}

/// Starts a game of the scenario. A quest keeps the scenario's map, whatever the `dice`. In a
/// joust, people play both sides.
pub fn start(scenario: Scenario, dice: &mut SeededDice) -> Game {
    let setup = match scenario {
        Scenario::Monsters { draft } => Setup::Monsters { draft },
        Scenario::Dragon(matchup) => Setup::Dragon(matchup),
        Scenario::Tactics(matchup) => Setup::Tactics(matchup),
        Scenario::Joust(pairing) => Setup::Joust(JoustSetup { pairing, seats: Seats::Both }),
        Scenario::Quest(quest_setup, map) => return Game::Quest(Quest::start(quest_setup, map)),
    };
    Game::start(setup, dice, &mut Vec::new())
}

/// Plays `game_count` games, and collects every possible mistake in every position that comes up.
fn sample_mistakes(scenario: Scenario, game_count: u64) -> Vec<SampledMistake> {
    let solver = shared_solver(scenario);
    let mut mistakes = Vec::new();
    for seed in 0..game_count {
        let mut dice = SeededDice::new(seed);
        let mut choice_dice = SeededDice::new(!seed);
        let mut game = start(scenario, &mut dice);
        while let Some(best) = solver.best_action(&game) {
            let others: Vec<_> = game.legal_actions().filter(|&action| action != best).collect();
            for &other in &others {
                let reason = Reason::of(&solver, &game, other).unwrap();
                assert_eq!(reason.actions, BestAndOther { best, other });
                mistakes.push(SampledMistake {
                    solver: solver.clone(),
                    game: game.clone(),
                    reason,
                });
            }
            let random = random_action(&others, &mut choice_dice);
            let action =
                if choice_dice.roll_die(RANDOM_ACTION_ONE_IN) == 1 { random } else { best };
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
    }
    mistakes
}
