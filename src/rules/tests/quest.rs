//! The Quest, on scripted dice.

use super::{Scripted, play};
use crate::rules::Action::{self, Attack, First, Guard, Heal, Second, Technique};
use crate::rules::Class::{Knight, Mage, Thief};
use crate::rules::Difficulty::{Easy, Hard, Normal};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{Fight, Move, Position, Relics, Species, Supplies};
use crate::rules::quest::{LAIR, Map, Quest, QuestPhase, QuestProgress, Room};
use crate::rules::{BySide, Class, Game, Health, Matchup, SeededGame, Setup};

/// Both at 50 of 100 HP, against a monster with a might of 1 that only makes one move.
fn position(class: Class, moves: &'static [Move], relics: &[Relic]) -> Position {
    let mut encounter =
        QuestProgress::start(Matchup { class, difficulty: Normal }).against_monster(Species::Blaze);
    encounter.foe.moves = moves;
    encounter.loadout.relics = relics.iter().copied().fold(Relics::NONE, Relics::with);
    Position {
        health: BySide::from_fn(|_| Health::full(100).with_hp(50)),
        ..Position::start(encounter)
    }
}

/// Both sides' HP and the focus after a turn on which the dice make 13 and 9.
fn after(position: Position, action: Action) -> (u16, u16, u8) {
    let dice = &mut Scripted::new([4, 4, 5, 2, 3, 4]);
    let mut game = Game::Tactics(Fight::open(position, 0, dice, &mut Vec::new()));
    let is_last = game.preview(action).is_some_and(|it| it.kills || it.fatal);
    play(&mut game, action, if is_last { &[] } else { &[1; 6] });
    let next = game.fight().unwrap().position;
    (next.health.hero.hp(), next.health.foe.hp(), next.supplies.focus)
}

#[test]
fn each_move_does_what_its_row_says() {
    let cases: [(&[Move], Class, Action, _); 17] = [
        (&[Move::Strike], Knight, Attack, (40, 37, 2)),
        (&[Move::Gather], Knight, Attack, (45, 37, 2)),
        (&[Move::Smash], Knight, Attack, (31, 37, 2)),
        (&[Move::Smash], Thief, Technique, (23, 41, 1)),
        (&[Move::Shell], Knight, Attack, (45, 44, 2)),
        (&[Move::Lunge], Mage, Technique, (50, 0, 0)),
        (&[Move::Lunge], Knight, Attack, (40, 24, 2)),
        (&[Move::Pierce], Knight, Guard, (40, 50, 2)),
        (&[Move::Pierce], Knight, Technique, (40, 41, 0)),
        (&[Move::Drain], Knight, Attack, (40, 47, 2)),
        (&[Move::Drain], Knight, Guard, (45, 55, 2)),
        (&[Move::Thorns], Knight, Attack, (39, 37, 2)),
        (&[Move::Mimic], Knight, Attack, (36, 37, 2)),
        (&[Move::Mimic], Thief, Technique, (40, 41, 1)),
        (&[Move::Hex], Knight, Attack, (40, 37, 1)),
        (&[Move::Hex], Knight, Guard, (45, 50, 2)),
        (&[Move::Hex], Thief, Technique, (36, 41, 0)),
    ];
    for (moves, class, action, expected) in cases {
        assert_eq!(
            after(position(class, moves, &[]), action),
            expected,
            "{moves:?} {class:?} {action:?}"
        );
    }
}

#[test]
fn each_relic_of_a_fight_does_what_its_row_says() {
    let cases = [
        (Whetstone, Knight, Attack, (40, 33, 2)),
        (Lance, Knight, Attack, (40, 27, 2)),
        (Spikes, Knight, Guard, (45, 46, 2)),
        (Pavise, Knight, Guard, (47, 50, 2)),
        (Pavise, Knight, Technique, (45, 41, 0)),
        (Mail, Knight, Attack, (42, 37, 2)),
        (Crest, Knight, Attack, (43, 37, 2)),
        (Crest, Thief, Technique, (39, 41, 1)),
        (Firewater, Knight, Heal, (66, 43, 2)),
        (Chalice, Knight, Heal, (79, 50, 2)),
        (Sigil, Mage, Technique, (40, 20, 0)),
        (Horn, Knight, Attack, (40, 37, 2)),
    ];
    for (relic, class, action, expected) in cases {
        assert_eq!(
            after(position(class, &[Move::Strike], &[relic]), action),
            expected,
            "{relic:?} {action:?}"
        );
    }
    let spent = Supplies { potions: 2, focus: 0 };
    assert_eq!(
        after(Position { supplies: spent, ..position(Knight, &[Move::Strike], &[Rosary]) }, Attack)
            .2,
        1
    );
}

#[test]
fn the_horn_comes_after_other_relics_and_before_the_shell_and_needs_a_hit() {
    let mut wounded = position(Knight, &[Move::Shell], &[Horn, Firewater]);
    wounded.health.hero = wounded.health.hero.with_hp(29);
    assert_eq!([Heal, Guard].map(|action| after(wounded, action).1), [44, 50]);
}

#[test]
fn the_hero_always_takes_at_least_one_and_only_dragons_rage() {
    assert_eq!(after(position(Knight, &[Move::Gather], &[Mail, Crest]), Guard).0, 49);
    let mut wounded = position(Knight, &[Move::Strike], &[]);
    wounded.health.foe = wounded.health.foe.with_hp(29);
    assert_eq!(after(wounded, Attack).0, 40);
    wounded.encounter.foe.creature = crate::rules::fight::Creature::Dragon;
    assert_eq!(after(wounded, Attack).0, 35);
}

#[test]
fn the_edge_goes_to_the_element_that_beats_the_other() {
    let cases: [(_, &[Relic], _); 5] = [
        (Water, &[], (40, 35)),
        (Water, &[Prism], (40, 33)),
        (Air, &[Prism], (38, 37)),
        (Fire, &[Prism], (40, 37)),
        (Water, &[Lance], (40, 25)),
    ];
    for (element, relics, (hero, foe)) in cases {
        let mut position = position(Knight, &[Move::Strike], relics);
        position.encounter.loadout.element = Some(element);
        assert_eq!(after(position, Attack), (hero, foe, 2), "{element:?} {relics:?}");
    }
}

#[test]
fn might_hp_and_rests_follow_the_stage_and_the_difficulty() {
    for (difficulty, power, rest) in [(Easy, 2, 30), (Normal, 5, 20), (Hard, 7, 20)] {
        let place =
            QuestProgress { stage: 5, ..QuestProgress::start(Matchup { difficulty, class: Mage }) };
        let foe = place.against_monster(Species::Crab).foe;
        assert_eq!((foe.hp, foe.power, place.rest_hp(), place.loadout.hp), (55, power, rest, 95));
        assert_eq!(QuestProgress { stage: LAIR, ..place }.against_dragon(Water).foe.hp, 90);
    }
}

/// The monsters in their table's order, with the relics from the last back.
fn map() -> Map {
    Map::roll(&mut Scripted::new([2].into_iter().chain((7..=14).rev().flat_map(|last| [1, last]))))
}

#[test]
fn a_map_draws_each_monster_and_relic_among_those_left() {
    assert_eq!(map().dragon, Water);
    assert_eq!(
        map().stages[0],
        [Room::Monster(Species::Blaze, Alembic), Room::Monster(Species::Salamander, Salve)]
    );
    assert_eq!(map().stages[2], [Room::Monster(Species::Serpent, Rosary), Room::Camp]);
    assert_eq!(map().stages[4], [Room::Monster(Species::Harpy, Firewater), Room::Camp]);
}

#[test]
fn winning_gives_the_relic_the_element_and_a_rest_that_the_relic_counts_in() {
    for (class, relics, hp) in [(Knight, vec![Alembic], 30), (Thief, vec![Salve, Alembic], 45)] {
        let mut game = Game::Quest(Quest::start(Matchup { class, difficulty: Normal }, map()));
        play(&mut game, First, &[1; 6]);
        let Game::Quest(Quest { doing: QuestPhase::Fight(Fight { position, .. }), .. }) = &mut game
        else {
            unreachable!()
        };
        position.health =
            BySide { hero: position.health.hero.with_hp(10), foe: position.health.foe.with_hp(3) };
        position.supplies.potions = 0;
        play(&mut game, Attack, &[]);
        let quest = game.quest().unwrap();
        assert_eq!(
            (quest.progress.stage, quest.progress.loadout.element, game.offered_actions()),
            (2, Some(Fire), &[First, Second][..])
        );
        assert_eq!(quest.progress.loadout.relics.iter().collect::<Vec<_>>(), relics);
        assert_eq!((quest.reserves().health.hp(), quest.reserves().potions), (hp, 1));
    }
}

#[test]
fn the_last_camp_refills_the_potions_and_leads_straight_to_the_lair() {
    let mut quest = Quest::start(Matchup::default(), map());
    let mut reserves = quest.reserves();
    (reserves.health, reserves.potions) = (reserves.health.with_hp(5), 0);
    (quest.progress.stage, quest.road, quest.doing) =
        (5, vec![0; 4], QuestPhase::Doors { reserves, turns_played: 9 });
    let mut game = Game::Quest(quest);
    play(&mut game, Second, &[1; 6]);
    let lair = game.fight().unwrap().position;
    assert_eq!((lair.health.hp(), lair.supplies), (BySide { hero: 25, foe: 90 }, Supplies::FULL));
    assert_eq!((game.turn(), lair.encounter.foe.power), (Some(10), 6));
}

#[test]
fn each_stage_has_its_own_dice_whichever_door_is_taken() {
    let mut dice = SeededDice::new(7);
    Map::roll(&mut dice);
    let seeds = [dice.next_seed(), dice.next_seed()];
    for door in [First, Second] {
        let mut seeded_game =
            SeededGame::new(Setup::Quest(Matchup { difficulty: Easy, class: Knight }.into()), 7);
        for mut dice in seeds.map(SeededDice::new) {
            seeded_game.play(door).unwrap();
            let rolls = &seeded_game.game().fight().unwrap().rolls;
            assert_eq!(
                [&rolls.hero.faces[..], &rolls.foe.faces[..]].concat(),
                [6; 6].map(|it| dice.die(it))
            );
            seeded_game.play_with(|game| game.fight().map(|_| Attack));
        }
    }
}
