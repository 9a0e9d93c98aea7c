//! Test data: thousands of mistakes, sampled from seeded games. Here a mistake is any action but
//! the best. Each mistake comes with the coach's reason why the best action is better.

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

/// In a sampled game, one action in this many is a random mistake. The other actions are the best.
const MISTAKE_ONE_IN: u16 = 6;

/// A position, and the coach's reason against one action that isn't the best there.
pub struct SampledMistake {
    pub solver: Arc<Solver>,
    pub game: Game,
    pub reason: Reason,
}

impl SampledMistake {
    /// A label for the kind of reason, such as "Fight Rage". A snapshot test stores these labels.
    /// "Lay" stands for the dragon's choice of a move in a joust.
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

    /// Whether the mistaken action lowers the chance of winning by 2 percentage points or more.
    pub fn is_costly(&self) -> bool {
        self.points_lost() >= 2.0
    }

    /// The points that the mistaken action loses, without rounding.
    pub fn points_lost(&self) -> f64 {
        let chances = self.chances();
        100.0 * (chances.best - chances.other)
    }

    /// The chance of winning after the best action, and after the mistaken action.
    pub(super) fn chances(&self) -> BestAndOther<f64> {
        self.reason.actions.map(|action| self.solver.chance_after(&self.game, action).probability())
    }
}

fn variant_name(value: impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub static TACTICS: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let game_count = 8;
    Matchup::all()
        .flat_map(|matchup| sample_mistakes(Scenario::Tactics(matchup), game_count))
        .collect()
});

pub static QUEST: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let knight = Matchup::default();
    let thief = Matchup { class: Class::Thief, ..Matchup::default() };
    let mage = Matchup { class: Class::Mage, difficulty: Difficulty::Hard };
    let mut mistakes = Vec::new();
    for (matchup, map_seed) in [(knight, 1), (thief, 2), (mage, 3)] {
        let scenario = Scenario::new(Setup::Quest(matchup.into()), map_seed);
        let game_count = 12;
        mistakes.extend(sample_mistakes(scenario, game_count));
    }
    mistakes
});

/// Ranked quests, on maps with an omen (a special rule). The three omens here change the coach's
/// reasons most. Every dragon has 100 HP, because tuning the HP to the map would be slow.
pub static RANKED: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let difficulty =
        QuestDifficulty::Ranked { rank: Rank::LAST, dragon_hp: DragonHp::nearest(100) };
    let cases =
        [(Omen::Storm, Class::Mage), (Omen::March, Class::Knight), (Omen::Moon, Class::Thief)];
    let mut mistakes = Vec::new();
    for (omen, class) in cases {
        let mut maps = (0..).map(|seed| difficulty.roll_map(&mut SeededDice::new(seed)));
        let map = maps.find(|map| map.omen() == Some(omen)).unwrap();
        let scenario = Scenario::Quest(QuestSetup { difficulty, class }, map);
        let game_count = 5;
        mistakes.extend(sample_mistakes(scenario, game_count));
    }
    mistakes
});

pub static MONSTERS: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let game_count = 150;
    let player_picks_champion = true;
    sample_mistakes(Scenario::Monsters { draft: player_picks_champion }, game_count)
});

pub static JOUST: LazyLock<Vec<SampledMistake>> = LazyLock::new(|| {
    let game_count = 10;
    sample_pairings()
        .flat_map(|pairing| sample_mistakes(Scenario::Joust(pairing), game_count))
        .collect()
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
    let mut ignored_events = Vec::new();
    Game::start(setup, dice, &mut ignored_events)
}

/// Plays `game_count` games, and collects every possible mistake in every position that comes up.
fn sample_mistakes(scenario: Scenario, game_count: u64) -> Vec<SampledMistake> {
    let solver = shared_solver(scenario);
    let mut mistakes = Vec::new();
    for seed in 0..game_count {
        let mut dice = SeededDice::new(seed);
        // Flipping the seed's bits gives separate dice, which decide the random mistakes.
        let mut choice_dice = SeededDice::new(!seed);
        let mut ignored_events = Vec::new();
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
            let random_mistake = random_action(&others, &mut choice_dice);
            let makes_mistake = choice_dice.roll_die(MISTAKE_ONE_IN) == 1;
            let action = if makes_mistake { random_mistake } else { best };
            game.play(action, &mut dice, &mut ignored_events).unwrap();
        }
    }
    mistakes
}
