//! The Quest's solver: what it keeps of a map, and what it solves again.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use strum::VariantArray;

use crate::odds::Chance;
use crate::odds::quest::QuestOdds;
use crate::rules::dice::SeededDice;
use crate::rules::fight::{ACTIONS, Fight, Omen, Relic, Species};
use crate::rules::quest::{DOORS, Map, Quest, QuestPhase, Room, STAGES};
use crate::rules::tests::ranks::{quest_setup, rank};
use crate::rules::{Class, Difficulty, Element, Matchup};

const THIEF: Matchup = Matchup { difficulty: Difficulty::Normal, class: Class::Thief };

/// Its relics and elements make many fights alike, and others only nearly so.
const MAP: Map = {
    use {Relic::*, Room::*, Species::*};
    let stages = [
        [Monster(Blaze, Mail), Monster(Wave, Horn)],
        [Monster(Gale, Salve), Monster(Serpent, Alembic)],
        [Monster(Golem, Prism), Camp],
        [Monster(Harpy, Lance), Monster(Crab, Spikes)],
        [Monster(Mirage, Sigil), Camp],
    ];
    Map { dragon: Element::Water, stages, map_omen: None }
};

static ODDS: LazyLock<QuestOdds> = LazyLock::new(|| QuestOdds::solve_on(3, THIEF, MAP));

/// Every door on every road, and then every lair, met by a hero who is hurt.
fn every_passage() -> Vec<(Quest, Option<usize>)> {
    let mut start = Quest::start(THIEF, MAP);
    let mut reserves = start.reserves();
    (reserves.health, reserves.potions) = (reserves.health.with_hp(60), 1);
    start.doing = QuestPhase::Doors { reserves, turns_played: 0 };
    let (mut open, mut passages) = (vec![start], Vec::new());
    while let Some(quest) = open.pop() {
        if MAP.rooms(quest.progress.stage).is_none() {
            passages.push((quest, None));
            continue;
        }
        for door in 0..DOORS.len() {
            let road = [&quest.road[..], &[door]].concat();
            open.push(Quest {
                progress: quest.progress.after_door(&MAP, door),
                road,
                ..quest.clone()
            });
            passages.push((quest.clone(), Some(door)));
        }
    }
    passages
}

/// The first turn of the fight in a passage. A camp has none.
fn entered((quest, door): &(Quest, Option<usize>)) -> Option<Quest> {
    let encounter = quest.progress.encounter(&MAP, door.unwrap_or_default())?;
    let position = Quest::opening(encounter, quest.reserves());
    let fight = Fight::open(position, 0, &mut SeededDice::new(1), &mut Vec::new());
    let road = quest.road.iter().chain(door).copied().collect();
    Some(Quest { road, doing: QuestPhase::Fight(fight), ..quest.clone() })
}

fn worth(odds: &QuestOdds, (quest, door): &(Quest, Option<usize>)) -> Chance {
    door.map_or_else(|| odds.at(quest), |door| odds.after(quest, DOORS[door]))
}

#[test]
fn it_matches_figures_computed_independently() {
    for (difficulty, seed, figure) in
        [(Difficulty::Normal, 2, 0.325_566), (Difficulty::Hard, 9, 0.495_62)]
    {
        let map = Map::roll(&mut SeededDice::new(seed));
        let chance = QuestOdds::solve(Matchup { difficulty, ..THIEF }, map).start();
        assert!((chance.value() - figure).abs() < 1e-5, "{chance:?} on seed {seed}");
    }
}

#[test]
fn it_matches_figures_computed_independently_under_every_omen() {
    let references: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/ranks.json")).unwrap();
    let mut omens = HashSet::new();
    for (arguments, reference) in references {
        let words: Vec<_> = arguments.split(' ').collect();
        let ["quest", "--rank", number, "--class", class, "--seed", seed] = words[..] else {
            panic!("{arguments}")
        };
        let number = number.parse().unwrap();
        let class = serde_json::from_value(json!(class)).unwrap();
        let map = Map::roll_ranked(rank(number), &mut SeededDice::new(seed.parse().unwrap()));
        assert_eq!(json!(map.omen()), reference["omen"]);
        omens.extend(map.omen());

        // The dragon has the reference's HP, and not the one that a fit would give it.
        let quest_setup = quest_setup(class, number, reference["dragon_hp"].as_u64().unwrap());
        let chance = QuestOdds::solve(quest_setup, map).start();
        let error = chance.value() - reference["win"].as_f64().unwrap();
        assert!(error.abs() < 1e-5, "{chance:?} for {arguments}");
    }
    assert_eq!(omens.len(), Omen::VARIANTS.len());
}

#[test]
fn any_number_of_cores_gives_the_same_bits() {
    let alone = QuestOdds::solve_on(1, THIEF, MAP);
    for passage in every_passage() {
        assert_eq!(worth(&alone, &passage), worth(&ODDS, &passage));
    }
}

#[test]
fn a_fight_solved_again_on_its_own_is_worth_what_its_door_was() {
    for passage in
        every_passage().iter().filter(|it| it.0.road.iter().take(2).all(|&door| door == 0))
    {
        let Some(quest) = entered(passage) else { continue };
        let (table, fight) = (ODDS.fight(&quest).unwrap(), quest.fight().unwrap());
        assert!(table.at(fight.position).ties(worth(&ODDS, passage)), "{quest:?}");
        let best = Chance::best(ACTIONS.map(|action| ODDS.after(&quest, action)));
        assert_eq!(ODDS.at(&quest), best);
    }
}

#[test]
fn a_sketch_of_the_last_doors_gives_their_gap_within_four_points() {
    let mut sketched = 0;
    for (quest, door) in every_passage() {
        if quest.progress.stage == STAGES && door == Some(0) {
            let [first, second] = DOORS.map(|door| ODDS.after(&quest, door).value());
            let [rough_first, rough_second] = QuestOdds::sketch_doors(&quest).map(Chance::value);
            let error = (rough_first - rough_second) - (first - second);
            assert!(error.abs() < 0.04, "{error} after {:?}", quest.road);
            sketched += 1;
        }
    }
    assert_eq!(sketched, 16);
}

#[test]
fn it_keeps_the_last_few_fights_unless_asked_to_keep_all() {
    let odds = QuestOdds::solve(THIEF, MAP);
    let passages = every_passage();
    assert!(passages.iter().all(|(at_a_door, _)| odds.is_ready(at_a_door)));
    let fights: Vec<_> = passages.iter().filter_map(entered).take(12).collect();
    let ready = || fights.iter().map(|quest| odds.is_ready(quest)).collect::<Vec<_>>();
    assert_eq!(ready(), [false; 12]);

    let tables: Vec<_> = fights.iter().map(|it| Arc::downgrade(&odds.fight(it).unwrap())).collect();
    assert_eq!(ready()[..2], [false; 2]);
    assert_eq!(ready()[2..], [true; 10]);
    assert!(tables[0].upgrade().is_none());

    odds.keep_every_fight();
    assert!(fights.iter().all(|quest| odds.fight(quest).is_some()));
    assert_eq!(ready(), [true; 12]);
}
