//! Tests of the Quest's solver. The solver keeps the chance at every door, but keeps the turn-by-turn
//! odds of only the ten fights that it solved last. It solves any other fight again when asked.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use strum::VariantArray;

use crate::odds::Chance;
use crate::odds::quest::QuestOdds;
use crate::rules::dice::SeededDice;
use crate::rules::fight::{ACTIONS, Fight, Omen, Relic, Species};
use crate::rules::quest::{
    DOOR_ACTIONS, DOOR_STAGE_COUNT, HpAndPotions, Map, Quest, QuestPhase, Room,
};
use crate::rules::tests::ranks::{rank, ranked_quest_setup};
use crate::rules::{Class, Difficulty, Element, Matchup};

/// Stages are numbered from 1.
const LAST_STAGE_WITH_DOORS: u8 = DOOR_STAGE_COUNT;
const THIEF: Matchup = Matchup { difficulty: Difficulty::Normal, class: Class::Thief };

/// The solver reuses one solution for fights that are equivalent. To test that, this map has many
/// equivalent fights, and others that differ only slightly. Each row is the two rooms of a stage.
const MAP: Map = {
    use {Relic::*, Room::*, Species::*};
    let stages = [
        [Monster(Blaze, Mail), Monster(Wave, Horn)],
        [Monster(Gale, Salve), Monster(Serpent, Alembic)],
        [Monster(Golem, Prism), Camp],
        [Monster(Harpy, Lance), Monster(Crab, Spikes)],
        [Monster(Mirage, Sigil), Camp],
    ];
    Map { dragon_element: Element::Water, stages, map_omen: None }
};

static ODDS: LazyLock<QuestOdds> = LazyLock::new(|| QuestOdds::solve_on_cores(3, THIEF, MAP));

/// A hero who is about to go through a door, or into the lair, where the dragon waits.
struct Entrance {
    quest: Quest,
    /// The index of the door, or `None` for the lair.
    door: Option<usize>,
}

impl Entrance {
    fn chance(&self, odds: &QuestOdds) -> Chance {
        match self.door {
            Some(door) => odds.chance_after(&self.quest, DOOR_ACTIONS[door]),
            None => odds.chance(&self.quest),
        }
    }

    /// The quest on the first turn of the fight behind this entrance. Returns `None` for a camp.
    fn first_turn(&self) -> Option<Quest> {
        let mut quest = self.quest.clone();
        // In the lair, `encounter` ignores the door.
        let encounter = quest.progress.encounter(&MAP, self.door.unwrap_or(0))?;
        let position = Quest::starting_position(encounter, quest.hp_and_potions());
        let turns_played = 0;
        let mut events = Vec::new();
        let fight = Fight::start_turn(position, turns_played, &mut SeededDice::new(1), &mut events);
        quest.phase = QuestPhase::Fight(fight);
        if let Some(door) = self.door {
            quest.doors_taken.push(door);
        }
        Some(quest)
    }
}

/// Every entrance that any sequence of doors leads to, for a hero who has 60 HP and one potion.
fn every_entrance() -> Vec<Entrance> {
    let mut start = Quest::start(THIEF, MAP);
    let hp_and_potions =
        HpAndPotions { health: start.hp_and_potions().health.with_hp(60), potions: 1 };
    start.phase = QuestPhase::Doors { hp_and_potions, turns_played: 0 };

    let mut entrances = Vec::new();
    let mut to_visit = vec![start];
    while let Some(quest) = to_visit.pop() {
        let is_at_the_lair = MAP.rooms(quest.progress.stage).is_none();
        if is_at_the_lair {
            entrances.push(Entrance { quest, door: None });
            continue;
        }
        for door in 0..DOOR_ACTIONS.len() {
            let mut next = quest.clone();
            next.progress = quest.progress.after_door(&MAP, door);
            next.doors_taken.push(door);
            to_visit.push(next);
            entrances.push(Entrance { quest: quest.clone(), door: Some(door) });
        }
    }
    entrances
}

#[test]
fn it_matches_figures_computed_independently() {
    let cases = [(Difficulty::Normal, 2, 0.325_566), (Difficulty::Hard, 9, 0.495_62)];
    for (difficulty, seed, expected) in cases {
        let map = Map::roll(&mut SeededDice::new(seed));
        let chance = QuestOdds::solve(Matchup { difficulty, ..THIEF }, map).starting_chance();
        assert!((chance.probability() - expected).abs() < 1e-5, "{chance:?} on seed {seed}");
    }
}

/// An omen is a special rule that holds for a whole quest.
#[test]
fn it_matches_figures_computed_independently_under_every_omen() {
    let references: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/ranks.json")).unwrap();
    let mut omens_seen = HashSet::new();
    for (command_line, reference) in references {
        let words: Vec<_> = command_line.split(' ').collect();
        let ["quest", "--rank", rank_number, "--class", class, "--seed", seed] = words[..] else {
            panic!("{command_line}")
        };
        let rank_number = rank_number.parse().unwrap();
        let class = serde_json::from_value(json!(class)).unwrap();
        let map = Map::roll_ranked(rank(rank_number), &mut SeededDice::new(seed.parse().unwrap()));
        assert_eq!(json!(map.omen()), reference["omen"]);
        if let Some(omen) = map.omen() {
            omens_seen.insert(omen);
        }

        let dragon_hp = reference["dragon_hp"].as_u64().unwrap();
        let quest_setup = ranked_quest_setup(class, rank_number, dragon_hp);
        let chance = QuestOdds::solve(quest_setup, map).starting_chance();
        let error = chance.probability() - reference["win"].as_f64().unwrap();
        assert!(error.abs() < 1e-5, "{chance:?} for {command_line}");
    }
    assert_eq!(omens_seen.len(), Omen::VARIANTS.len());
}

#[test]
fn any_number_of_cores_gives_exactly_the_same_chances() {
    let on_one_core = QuestOdds::solve_on_cores(1, THIEF, MAP);
    for entrance in every_entrance() {
        assert_eq!(entrance.chance(&on_one_core), entrance.chance(&ODDS));
    }
}

#[test]
fn a_fight_that_is_solved_again_has_the_chance_that_its_door_had() {
    for entrance in every_entrance() {
        // To save time, skip the heroes who took door 1 at either of the first two stages.
        if entrance.quest.doors_taken.iter().take(2).any(|&door| door == 1) {
            continue;
        }
        let Some(quest) = entrance.first_turn() else { continue };
        let fight_odds = ODDS.current_fight_odds(&quest).unwrap();
        let chance_before_dice = fight_odds.chance_at(quest.fight().unwrap().position);
        assert!(chance_before_dice.ties_with(entrance.chance(&ODDS)), "{quest:?}");
        let best_chance = Chance::best(ACTIONS.map(|action| ODDS.chance_after(&quest, action)));
        assert_eq!(ODDS.chance(&quest), best_chance);
    }
}

#[test]
fn the_estimated_gap_between_the_last_two_doors_is_right_within_four_percentage_points() {
    let gap = |[first, second]: [Chance; 2]| first.probability() - second.probability();
    let mut estimate_count = 0;
    for Entrance { quest, door } in every_entrance() {
        let is_at_the_last_doors = quest.progress.stage == LAST_STAGE_WITH_DOORS;
        // Both entrances of a pair have the same `quest`, so only the first is tested.
        if is_at_the_last_doors && door == Some(0) {
            let exact = DOOR_ACTIONS.map(|action| ODDS.chance_after(&quest, action));
            let estimated = QuestOdds::estimate_doors(&quest);
            let error = gap(estimated) - gap(exact);
            assert!(error.abs() < 0.04, "{error} after {:?}", quest.doors_taken);
            estimate_count += 1;
        }
    }
    // Four stages come before the last doors, with two doors each.
    assert_eq!(estimate_count, 2 * 2 * 2 * 2);
}

#[test]
fn it_keeps_the_last_few_fights_unless_asked_to_keep_all() {
    let odds = QuestOdds::solve(THIEF, MAP);
    let entrances = every_entrance();
    // At first, the solver has the odds of every entrance, but of no fight behind an entrance.
    assert!(entrances.iter().all(|entrance| odds.is_solved_for(&entrance.quest)));
    let fights: Vec<_> = entrances.iter().filter_map(Entrance::first_turn).take(12).collect();
    let which_are_kept =
        || fights.iter().map(|quest| odds.is_solved_for(quest)).collect::<Vec<_>>();
    assert_eq!(which_are_kept(), [false; 12]);

    // Solve all twelve fights. The weak pointers will show whether their odds are freed.
    let weak_pointers: Vec<_> = fights
        .iter()
        .map(|quest| Arc::downgrade(&odds.current_fight_odds(quest).unwrap()))
        .collect();
    // The solver keeps ten fights, so it has dropped the first two.
    assert_eq!(which_are_kept()[..2], [false; 2]);
    assert_eq!(which_are_kept()[2..], [true; 10]);
    assert!(weak_pointers[0].upgrade().is_none());

    odds.keep_every_fight();
    assert!(fights.iter().all(|quest| odds.current_fight_odds(quest).is_some()));
    assert_eq!(which_are_kept(), [true; 12]);
}
