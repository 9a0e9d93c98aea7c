//! Thousands of seeded positions, and the coach's reason against every action but the best.

use std::fmt::Debug;
use std::sync::{Arc, LazyLock};

use crate::coach::Reason;
use crate::coach::reason::{DoorReason, DragonMoveReason, FightReason, ReasonKind};
use crate::odds::tests::rivals::pairings;
use crate::odds::tests::solved;
use crate::odds::{Scenario, Solver};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Omen;
use crate::rules::joust::{JoustSetup, Seats};
use crate::rules::quest::{DragonHp, Quest, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{Class, Difficulty, Game, Matchup, Setup};

pub struct Mistake {
    pub solver: Arc<Solver>,
    pub game: Game,
    pub reason: Reason,
}

impl Mistake {
    /// Names the kind of reason.
    pub fn kind(&self) -> String {
        let name = |reason: &dyn Debug| -> String {
            format!("{reason:?}").chars().take_while(char::is_ascii_alphabetic).collect()
        };
        match self.reason.why {
            ReasonKind::Fight(_, FightReason::Exception(exception)) => {
                format!("Fight {}", name(&exception))
            }
            ReasonKind::Fight(_, reason) => format!("Fight {}", name(&reason)),
            ReasonKind::Door(_, DoorReason::Relic(_, reason)) => format!("Door {}", name(&reason)),
            ReasonKind::Door(_, reason) => format!("Door {}", name(&reason)),
            ReasonKind::Lay(DragonMoveReason::Timely { suit, .. }) => {
                format!("Lay Timely {suit:?}")
            }
            ReasonKind::Lay(DragonMoveReason::Untimely { suit, .. }) => {
                format!("Lay Untimely {suit:?}")
            }
            ReasonKind::Lay(reason) => format!("Lay {}", name(&reason)),
            ReasonKind::Monsters(reason) => format!("Monsters {}", name(&reason)),
            why => name(&why),
        }
    }

    /// Whether the other action loses 2 points or more.
    pub fn is_costly(&self) -> bool {
        self.points() >= 2.0
    }

    /// The points of chance that the other action gives up.
    pub fn points(&self) -> f64 {
        let chances =
            self.reason.actions.map(|it| self.solver.chance_after(&self.game, it).value());
        100.0 * (chances.best - chances.other)
    }
}

pub static TACTICS: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    Matchup::all().flat_map(|matchup| met_in(Scenario::Tactics(matchup), 8)).collect()
});

pub static QUEST: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    let thief = Matchup { class: Class::Thief, ..Matchup::default() };
    let mage = Matchup { class: Class::Mage, difficulty: Difficulty::Hard };
    let maps = [(Matchup::default(), 1), (thief, 2), (mage, 3)];
    maps.into_iter()
        .flat_map(|(it, seed)| met_in(Scenario::new(Setup::Quest(it.into()), seed), 12))
        .collect()
});

/// Under the omens that bear most on a reason. The dragons aren't fitted, which would be slow.
pub static RANKED: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    let terms = QuestDifficulty::Ranked { rank: Rank::LAST, dragon_hp: DragonHp::nearest(100) };
    let omens =
        [(Omen::Storm, Class::Mage), (Omen::March, Class::Knight), (Omen::Moon, Class::Thief)];
    let met_under = |(omen, class)| {
        let mut maps = (0..).map(|seed| terms.roll_map(&mut SeededDice::new(seed)));
        let map = maps.find(|it| it.omen() == Some(omen)).unwrap();
        met_in(Scenario::Quest(QuestSetup { difficulty: terms, class }, map), 5)
    };
    omens.into_iter().flat_map(met_under).collect()
});

pub static MONSTERS: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| met_in(Scenario::Monsters { draft: true }, 150));

pub static JOUST: LazyLock<Vec<Mistake>> =
    LazyLock::new(|| pairings().flat_map(|it| met_in(Scenario::Joust(it), 10)).collect());

pub fn all() -> impl Iterator<Item = &'static Mistake> {
    TACTICS
        .iter()
        .chain(QUEST.iter())
        .chain(RANKED.iter())
        .chain(MONSTERS.iter())
        .chain(JOUST.iter())
}

/// A game of that scenario, on any dice. Two people play a joust.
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

/// By a player who acts on a whim one time in six.
fn met_in(scenario: Scenario, games: u64) -> Vec<Mistake> {
    let (solver, mut mistakes) = (solved(scenario), Vec::new());
    for seed in 0..games {
        let (mut dice, mut whims) = (SeededDice::new(seed), SeededDice::new(!seed));
        let mut game = start(scenario, &mut dice);
        while let Some(best) = solver.best_action(&game) {
            let others: Vec<_> = game.legal_actions().filter(|&it| it != best).collect();
            mistakes.extend(others.iter().map(|&other| {
                let reason = Reason::of(&solver, &game, other).unwrap();
                assert_eq!((reason.actions.best, reason.actions.other), (best, other));
                Mistake { solver: solver.clone(), game: game.clone(), reason }
            }));
            let whim = others[usize::from(whims.die(others.len() as u16)) - 1];
            let action = if whims.die(6) == 1 { whim } else { best };
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
    }
    mistakes
}
