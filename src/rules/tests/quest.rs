//! The Quest, on scripted dice.

use super::{
    ANY_TURN, HERO_13_FOE_9, ScriptedDice, health_out_of_100, map_faces, play, play_turn, relic_set,
};
use crate::rules::Action::{self, Attack, First, Guard, Heal, Second, Technique};
use crate::rules::Class::{Knight, Mage, Thief};
use crate::rules::Difficulty::{Easy, Hard, Normal};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{Creature, Fight, Move, Position, Species, Supplies};
use crate::rules::quest::{LAIR_STAGE, Map, Quest, QuestPhase, QuestProgress, Room};
use crate::rules::{BySide, Class, Game, Matchup, SeededGame, Setup};

/// Both sides have 50 of 100 HP. The foe is a fire monster with a power of 1, and these `moves`.
fn position(class: Class, moves: &'static [Move], relics: &[Relic]) -> Position {
    let progress = QuestProgress::start(Matchup { class, difficulty: Normal });
    let mut encounter = progress.monster_encounter(Species::Blaze);
    encounter.foe.moves = moves;
    encounter.hero_stats.relics = relic_set(relics);
    Position { health: health_out_of_100(50, 50), ..Position::start(encounter) }
}

#[derive(Debug, PartialEq)]
struct TurnResult {
    hero_hp: u16,
    foe_hp: u16,
    focus: u8,
}

/// Plays a turn on which the hero rolls 13 and the foe 9.
fn result_of(position: Position, action: Action) -> TurnResult {
    let mut dice = ScriptedDice::new(HERO_13_FOE_9);
    let mut game = Game::Tactics(Fight::start_turn(position, 0, &mut dice, &mut Vec::new()));
    play_turn(&mut game, action);
    let Position { health, supplies, .. } = game.fight().unwrap().position;
    TurnResult { hero_hp: health.hero.hp(), foe_hp: health.foe.hp(), focus: supplies.focus }
}

#[test]
fn each_move_changes_hp_and_focus_as_the_rules_say() {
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
    for (moves, class, action, (hero_hp, foe_hp, focus)) in cases {
        assert_eq!(
            result_of(position(class, moves, &[]), action),
            TurnResult { hero_hp, foe_hp, focus },
            "{moves:?} {class:?} {action:?}"
        );
    }
}

#[test]
fn each_relic_of_a_fight_changes_hp_and_focus_as_the_rules_say() {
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
    for (relic, class, action, (hero_hp, foe_hp, focus)) in cases {
        assert_eq!(
            result_of(position(class, &[Move::Strike], &[relic]), action),
            TurnResult { hero_hp, foe_hp, focus },
            "{relic:?} {action:?}"
        );
    }

    let mut without_focus = position(Knight, &[Move::Strike], &[Rosary]);
    without_focus.supplies.focus = 0;
    assert_eq!(result_of(without_focus, Attack).focus, 1);
}

#[test]
fn the_horn_comes_after_other_relics_and_before_the_shell_and_needs_a_hit() {
    let mut wounded = position(Knight, &[Move::Shell], &[Horn, Firewater]);
    wounded.health.hero = wounded.health.hero.with_hp(29);
    assert_eq!(result_of(wounded, Heal).foe_hp, 44);
    assert_eq!(result_of(wounded, Guard).foe_hp, 50);
}

#[test]
fn the_hero_always_takes_at_least_one_and_only_dragons_rage() {
    assert_eq!(result_of(position(Knight, &[Move::Gather], &[Mail, Crest]), Guard).hero_hp, 49);
    let mut wounded = position(Knight, &[Move::Strike], &[]);
    wounded.health.foe = wounded.health.foe.with_hp(29);
    assert_eq!(result_of(wounded, Attack).hero_hp, 40);
    wounded.encounter.foe.creature = Creature::Dragon;
    assert_eq!(result_of(wounded, Attack).hero_hp, 35);
}

#[test]
fn the_bonus_goes_to_the_element_that_beats_the_other() {
    let cases: [(_, &[Relic], _); 5] = [
        (Water, &[], (40, 35)),
        (Water, &[Prism], (40, 33)),
        (Air, &[Prism], (38, 37)),
        (Fire, &[Prism], (40, 37)),
        (Water, &[Lance], (40, 25)),
    ];
    for (element, relics, (hero_hp, foe_hp)) in cases {
        let mut position = position(Knight, &[Move::Strike], relics);
        position.encounter.hero_stats.element = Some(element);
        assert_eq!(
            result_of(position, Attack),
            TurnResult { hero_hp, foe_hp, focus: 2 },
            "{element:?} {relics:?}"
        );
    }
}

#[test]
fn power_hp_and_rests_follow_the_stage_and_the_difficulty() {
    for (difficulty, power, rest_hp) in [(Easy, 2, 30), (Normal, 5, 20), (Hard, 7, 20)] {
        let first_stage = QuestProgress::start(Matchup { difficulty, class: Mage });
        let fifth_stage = QuestProgress { stage: 5, ..first_stage };
        let monster = fifth_stage.monster_encounter(Species::Crab).foe;
        assert_eq!((monster.hp, monster.power), (55, power));
        assert_eq!(fifth_stage.rest_hp(), rest_hp);
        assert_eq!(fifth_stage.hero_stats.max_hp, 95);

        let lair = QuestProgress { stage: LAIR_STAGE, ..first_stage };
        assert_eq!(lair.dragon_encounter(Water).foe.hp, 90);
    }
}

fn map() -> Map {
    Map::roll(&mut ScriptedDice::new(map_faces()))
}

#[test]
fn a_map_draws_each_monster_and_relic_among_those_left() {
    assert_eq!(map().dragon_element, Water);
    assert_eq!(
        map().stages[0],
        [Room::Monster(Species::Blaze, Alembic), Room::Monster(Species::Salamander, Salve)]
    );
    assert_eq!(map().stages[2], [Room::Monster(Species::Serpent, Rosary), Room::Camp]);
    assert_eq!(map().stages[4], [Room::Monster(Species::Harpy, Firewater), Room::Camp]);
}

#[test]
fn winning_gives_the_relic_the_element_and_a_rest_to_which_the_new_relic_applies() {
    for (class, relics, hp) in [(Knight, vec![Alembic], 30), (Thief, vec![Salve, Alembic], 45)] {
        let mut game = Game::Quest(Quest::start(Matchup { class, difficulty: Normal }, map()));
        play(&mut game, First, &ANY_TURN);
        let Game::Quest(Quest { phase: QuestPhase::Fight(fight), .. }) = &mut game else {
            unreachable!()
        };
        let position = &mut fight.position;
        position.health.hero = position.health.hero.with_hp(10);
        position.health.foe = position.health.foe.with_hp(3);
        position.supplies.potions = 0;
        play(&mut game, Attack, &[]);
        let quest = game.quest().unwrap();
        assert_eq!(quest.progress.stage, 2);
        assert_eq!(quest.progress.hero_stats.element, Some(Fire));
        assert_eq!(game.legal_and_illegal_actions(), [First, Second]);
        assert_eq!(quest.progress.hero_stats.relics.iter().collect::<Vec<_>>(), relics);
        assert_eq!((quest.hp_and_potions().health.hp(), quest.hp_and_potions().potions), (hp, 1));
    }
}

#[test]
fn the_last_camp_refills_the_potions_and_leads_straight_to_the_lair() {
    let mut quest = Quest::start(Matchup::default(), map());
    let mut hp_and_potions = quest.hp_and_potions();
    hp_and_potions.health = hp_and_potions.health.with_hp(5);
    hp_and_potions.potions = 0;
    quest.progress.stage = 5;
    quest.doors_taken = vec![0; 4];
    quest.phase = QuestPhase::Doors { hp_and_potions, turns_played: 9 };
    let mut game = Game::Quest(quest);
    play(&mut game, Second, &ANY_TURN);
    let lair = game.fight().unwrap().position;
    assert_eq!(lair.health.hp(), BySide { hero: 25, foe: 90 });
    assert_eq!(lair.supplies, Supplies::FULL);
    assert_eq!(lair.encounter.foe.power, 6);
    assert_eq!(game.current_turn(), Some(10));
}

#[test]
fn each_stage_has_its_own_dice_whichever_door_is_taken() {
    let seed = 7;
    let mut map_dice = SeededDice::new(seed);
    Map::roll(&mut map_dice);
    let stage_seeds = [map_dice.next_seed(), map_dice.next_seed()];

    let setup = Setup::Quest(Matchup { difficulty: Easy, class: Knight }.into());
    for door in [First, Second] {
        let mut seeded_game = SeededGame::new(setup, seed);
        for stage_seed in stage_seeds {
            seeded_game.play(door).unwrap();
            let rolls = &seeded_game.game().fight().unwrap().rolls;
            let faces = [&rolls.hero.faces[..], &rolls.foe.faces[..]].concat();

            let mut stage_dice = SeededDice::new(stage_seed);
            let expected_faces: [u16; 6] = std::array::from_fn(|_| stage_dice.roll_die(6));
            assert_eq!(faces, expected_faces);

            seeded_game.play_with(|game| if game.fight().is_some() { Some(Attack) } else { None });
        }
    }
}
