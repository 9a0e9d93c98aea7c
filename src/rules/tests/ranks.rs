//! Ranked quests and their omens, on scripted dice.

use serde_json::json;
use strum::VariantArray;

use super::{ANY_TURN, HERO_13_FOE_9, ScriptedDice, health_out_of_100, map_faces, play, relic_set};
use crate::rules::Action::{self, Attack, First, Guard, Heal, Second};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{
    Blow, Fight, Move, Omen, OperationCause, Position, Relics, Species, Supplies,
};
use crate::rules::quest::{
    DragonHp, LAIR_STAGE, Map, Quest, QuestDifficulty, QuestProgress, QuestSetup, Rank, Room,
};
use crate::rules::{BySide, Class, DamageSource, Event, Game};

pub fn rank(number: u64) -> Rank {
    Rank::try_from(number).unwrap()
}

pub fn ranked_quest_setup(class: Class, rank_number: u64, dragon_hp: u64) -> QuestSetup {
    let dragon_hp = DragonHp::try_from(dragon_hp).unwrap();
    QuestSetup { difficulty: QuestDifficulty::Ranked { rank: rank(rank_number), dragon_hp }, class }
}

/// The map of [`map_faces`], with this omen and with the mail as its spare relic.
fn map_with(omen: Omen) -> Map {
    let omen_face = omen as u16 + 1;
    let mail_face = 5;
    let mut faces = map_faces();
    faces.extend([omen_face, mail_face]);
    Map::roll_ranked(rank(3), &mut ScriptedDice::new(faces))
}

fn quest_with(omen: Omen) -> Quest {
    Quest::start(ranked_quest_setup(Class::Knight, 3, 200), map_with(omen))
}

/// Returns a quest in its first fight, and the omen that is announced as the foe enters.
fn first_fight(omen: Omen) -> (Game, Option<Omen>) {
    let mut game = Game::Quest(quest_with(omen));
    let events = play(&mut game, First, &ANY_TURN);
    let Event::Foe { omen: announced_omen, .. } = events[1] else { panic!("{events:?}") };
    (game, announced_omen)
}

/// The hero has 50 HP and the foe 29, both of 100. The foe is a fire monster with a power of 2.
fn position(omen: Omen, moves: &'static [Move], relics: &[Relic]) -> Position {
    let mut encounter = quest_with(omen).progress.monster_encounter(Species::Blaze);
    encounter.foe.moves = moves;
    encounter.hero_stats.relics = relic_set(relics);
    Position { health: health_out_of_100(50, 29), ..Position::start(encounter) }
}

struct TurnResult {
    next_position: Position,
    /// The blow as it was shown before the hero acted, and as it was dealt.
    blows: [Blow; 2],
    /// The rules that changed the blow on its way to the hero.
    blow_causes: Vec<OperationCause>,
}

/// Plays a turn on which the hero rolls 13 and the foe 9.
fn result_of(position: Position, action: Action) -> TurnResult {
    let fight =
        Fight::start_turn(position, 0, &mut ScriptedDice::new(HERO_13_FOE_9), &mut Vec::new());
    let shown_blow = fight.foe_blow();
    let mut game = Game::Tactics(fight);
    for event in play(&mut game, action, &ANY_TURN) {
        if let Event::Hit { cause: DamageSource::Blow { blow, operations, .. }, .. } = event {
            let all_operations = blow.calculation.operations.iter().chain(&operations);
            return TurnResult {
                next_position: game.fight().unwrap().position,
                blow_causes: all_operations.map(|operation| operation.cause).collect(),
                blows: [shown_blow, blow],
            };
        }
    }
    panic!("the foe did not strike");
}

impl TurnResult {
    fn hero_and_foe_hp(&self) -> (u16, u16) {
        let hp = self.next_position.health.hp();
        (hp.hero, hp.foe)
    }

    fn omens_of_blows(&self) -> [Option<Omen>; 2] {
        self.blows.each_ref().map(|blow| blow.omen)
    }
}

#[test]
fn each_rank_has_the_win_rate_and_the_power_that_the_rules_give() {
    let wins = [95, 85, 70, 55, 40, 30, 20, 15, 10, 5];
    assert_eq!(Vec::from_iter(Rank::all().map(Rank::apprentice_wins_in_100)), wins);
    assert_eq!(Vec::from_iter(Rank::all().map(Rank::foe_power)), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    assert_eq!(Rank::BY_WEEKDAY.map(Rank::number), [3, 4, 5, 6, 7, 8, 9]);

    let first_stage = QuestProgress::start(ranked_quest_setup(Class::Mage, 7, 222));
    let monster = QuestProgress { stage: 5, ..first_stage }.monster_encounter(Species::Crab).foe;
    let dragon = QuestProgress { stage: LAIR_STAGE, ..first_stage }.dragon_encounter(Water).foe;
    assert_eq!((first_stage.foe_power(), first_stage.rest_hp()), (4, 10));
    assert_eq!([(monster.hp, monster.power), (dragon.hp, dragon.power)], [(55, 4), (222, 4)]);
}

#[test]
fn a_rank_or_a_dragon_out_of_range_is_refused() {
    let is_rank = |number: u64| serde_json::from_value::<Rank>(json!(number)).is_ok();
    assert_eq!([0, 1, 10, 11, 257].map(is_rank), [false, true, true, false, false]);
    let is_hp = |hp: u64| serde_json::from_value::<DragonHp>(json!(hp)).is_ok();
    assert_eq!([29, 30, 400, 401, 65_636].map(is_hp), [false, true, true, false, false]);
    let written = json!(ranked_quest_setup(Class::Thief, 2, 204));
    assert_eq!(written, json!({"rank": 2, "dragon_hp": 204, "class": "thief"}));
}

#[test]
fn winning_and_playing_well_each_raise_the_rank_as_far_as_the_last() {
    let results = [(true, 4.9), (true, 5.0), (false, 4.9), (false, 5.0)];
    let next_ranks = |number| {
        results.map(|(won, points_lost)| rank(number).after_quest(won, points_lost).number())
    };
    assert_eq!(next_ranks(1), [3, 2, 2, 1]);
    assert_eq!(next_ranks(9), [10, 10, 10, 9]);
    assert_eq!(next_ranks(10), [10; 4]);
}

#[test]
fn the_first_two_ranks_roll_no_omen() {
    let unranked_map = Map::roll(&mut ScriptedDice::new(map_faces()));
    assert_eq!(Map::roll_ranked(rank(2), &mut ScriptedDice::new(map_faces())), unranked_map);
    assert_eq!(Map { map_omen: None, ..map_with(Omen::Moon) }, unranked_map);
    assert_eq!(json!(map_with(Omen::Moon))["omen"], "moon");
}

#[test]
fn the_omen_is_drawn_after_the_seeds_of_the_stages_and_leaves_their_dice_alone() {
    for seed in 0..20 {
        let mut unranked_dice = SeededDice::new(seed);
        let mut ranked_dice = SeededDice::new(seed);
        Map::roll(&mut unranked_dice);
        let omen = Map::roll_ranked(Rank::LAST, &mut ranked_dice).omen();

        let mut omen_dice = unranked_dice.clone();
        for stage in 1..=LAIR_STAGE {
            omen_dice.next_seed();
            unranked_dice.enter_stage(stage);
            ranked_dice.enter_stage(stage);
            assert_eq!(unranked_dice, ranked_dice);
        }
        assert_eq!(omen, Some(Omen::VARIANTS[omen_dice.pick_index(8)]));
    }
}

#[test]
fn under_the_moon_a_monster_rages_but_has_no_breath() {
    let wounded = position(Omen::Moon, &[Move::Smash], &[]);
    let enraged = result_of(wounded, Attack);
    assert_eq!(
        (enraged.hero_and_foe_hp(), enraged.omens_of_blows()),
        ((25, 16), [Some(Omen::Moon); 2])
    );
    assert!(enraged.blow_causes.contains(&OperationCause::Rage));
    assert!(enraged.blows.iter().all(|blow| blow.enraged && !blow.breath));

    let health = BySide { foe: wounded.health.foe.with_hp(30), ..wounded.health };
    let calm = result_of(Position { health, ..wounded }, Attack);
    assert_eq!((calm.hero_and_foe_hp(), calm.omens_of_blows()), ((30, 17), [None; 2]));
}

#[test]
fn a_storm_doubles_every_element_bonus() {
    let cases: [(_, &[Relic], _, _); 4] = [
        (Water, &[], (39, 12), Some(Omen::Storm)),
        (Water, &[Prism], (39, 8), Some(Omen::Storm)),
        (Air, &[Prism], (35, 16), Some(Omen::Storm)),
        (Fire, &[Prism], (39, 16), None),
    ];
    for (element, relics, hp, omen) in cases {
        let mut position = position(Omen::Storm, &[Move::Strike], relics);
        position.encounter.hero_stats.element = Some(element);
        let result = result_of(position, Attack);
        assert_eq!(
            (result.hero_and_foe_hp(), result.omens_of_blows()),
            (hp, [omen; 2]),
            "{element:?} {relics:?}"
        );
    }
}

#[test]
fn an_ambush_opens_with_the_last_move_and_goes_on_from_the_first() {
    let (mut game, announced_omen) = first_fight(Omen::Ambush);
    assert_eq!(announced_omen, Some(Omen::Ambush));
    assert_eq!(game.fight().unwrap().position.foe_move(), Move::Smash);
    play(&mut game, Guard, &ANY_TURN);
    assert_eq!(game.fight().unwrap().position.foe_move(), Move::Strike);
}

#[test]
fn fatigue_takes_the_focus_and_drought_the_potions() {
    let cases = [
        (Omen::Fatigue, Supplies { potions: 2, focus: 0 }, Some(Omen::Fatigue)),
        (Omen::Drought, Supplies { potions: 0, focus: 2 }, None),
        (Omen::Moon, Supplies { potions: 2, focus: 2 }, None),
    ];
    for (omen, supplies, expected_announcement) in cases {
        let (game, announced_omen) = first_fight(omen);
        assert_eq!(game.fight().unwrap().position.supplies, supplies);
        assert_eq!(announced_omen, expected_announcement);
    }
}

#[test]
fn a_camp_ends_a_drought() {
    let mut quest = quest_with(Omen::Drought);
    quest.progress.stage = 3;
    quest.doors_taken = vec![0; 2];
    let mut game = Game::Quest(quest);
    play(&mut game, Second, &[]);
    assert_eq!(game.quest().unwrap().hp_and_potions().potions, 2);
}

#[test]
fn in_a_sanctuary_a_heal_parries_as_a_riposte_does() {
    let in_sanctuary =
        |moves, action| result_of(position(Omen::Sanctuary, moves, &[Pavise]), action);
    let hexed = in_sanctuary(&[Move::Hex], Heal);
    assert_eq!((hexed.hero_and_foe_hp(), hexed.next_position.supplies.focus), ((71, 29), 2));
    assert_eq!(hexed.omens_of_blows(), [None, Some(Omen::Sanctuary)]);
    assert_eq!(hexed.blow_causes, [OperationCause::Power, OperationCause::Parry]);

    let pierced = in_sanctuary(&[Move::Pierce], Heal);
    let guarded = in_sanctuary(&[Move::Strike], Guard);
    assert_eq!((pierced.hero_and_foe_hp(), pierced.omens_of_blows()), ((65, 29), [None; 2]));
    assert_eq!((guarded.hero_and_foe_hp(), guarded.omens_of_blows()), ((47, 29), [None; 2]));
}

#[test]
fn the_spare_relic_is_an_heirloom_or_the_prize_of_a_march() {
    for &omen in Omen::VARIANTS {
        let quest = quest_with(omen);
        let (carried, last_room) = match omen {
            Omen::Heirloom => (Relics::NONE.with(Mail), Room::Camp),
            Omen::March => (Relics::NONE, Room::Monster(Species::Mirage, Mail)),
            _ => (Relics::NONE, Room::Camp),
        };
        assert_eq!(quest.progress.hero_stats.relics, carried);
        assert_eq!(quest.map.room(5, 1), Some(last_room));
        assert_eq!(quest.map.room(3, 1), Some(Room::Camp));
    }
}
