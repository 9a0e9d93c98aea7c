//! Ranked quests and their omens, on scripted dice.

use serde_json::json;
use strum::VariantArray;

use super::{Scripted, play};
use crate::rules::Action::{self, Attack, First, Guard, Heal, Second};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{
    Blow, Fight, Move, Omen, OperationCause, Position, Relics, Species, Supplies,
};
use crate::rules::quest::{
    DragonHp, LAIR, Map, Quest, QuestDifficulty, QuestProgress, QuestSetup, Rank, Room,
};
use crate::rules::{BySide, Class, DamageSource, Event, Game, Health};

pub fn rank(number: u64) -> Rank {
    Rank::try_from(number).unwrap()
}

pub fn quest_setup(class: Class, number: u64, dragon_hp: u64) -> QuestSetup {
    let dragon_hp = DragonHp::try_from(dragon_hp).unwrap();
    QuestSetup { difficulty: QuestDifficulty::Ranked { rank: rank(number), dragon_hp }, class }
}

/// The faces that give the water dragon, the monsters in their table's order, and the relics from
/// the last back.
fn doors() -> impl Iterator<Item = u16> {
    [2].into_iter().chain((7..=14).rev().flat_map(|last| [1, last]))
}

/// The map of [`doors`], with the mail as its spare relic.
fn map(omen: Omen) -> Map {
    Map::roll_ranked(rank(3), &mut Scripted::new(doors().chain([omen as u16 + 1, 5])))
}

fn start(omen: Omen) -> Quest {
    Quest::start(quest_setup(Class::Knight, 3, 200), map(omen))
}

/// The first fight of a quest, with the omen that its foe enters under.
fn first_fight(omen: Omen) -> (Game, Option<Omen>) {
    let mut game = Game::Quest(start(omen));
    match play(&mut game, First, &[1; 6])[1] {
        Event::Foe { omen, .. } => (game, omen),
        ref other => panic!("{other:?}"),
    }
}

/// The hero has 50 HP and the foe 29, both of 100. The foe is a fire monster with a might of 2.
fn position(omen: Omen, moves: &'static [Move], relics: &[Relic]) -> Position {
    let mut encounter = start(omen).progress.against_monster(Species::Blaze);
    encounter.foe.moves = moves;
    encounter.loadout.relics = relics.iter().copied().fold(Relics::NONE, Relics::with);
    let health = BySide { hero: 50, foe: 29 }.map(|hp| Health::full(100).with_hp(hp));
    Position { health, ..Position::start(encounter) }
}

/// A turn on which the dice make 13 and 9.
struct Played {
    next: Position,
    /// The blow as it was shown with the dice, and as it fell.
    blows: [Blow; 2],
    /// The rules that changed the blow on its way to the hero.
    factors: Vec<OperationCause>,
}

fn turn(position: Position, action: Action) -> Played {
    let fight = Fight::open(position, 0, &mut Scripted::new([4, 4, 5, 2, 3, 4]), &mut Vec::new());
    let (shown, mut game) = (fight.blow(), Game::Tactics(fight));
    let events = play(&mut game, action, &[1; 6]);
    let answer = events.into_iter().find_map(|event| match event {
        Event::Hit { cause: DamageSource::Blow { blow, operations, .. }, .. } => {
            Some((blow, operations))
        }
        _ => None,
    });
    let (blow, later) = answer.unwrap();
    let factors = blow.working.operations.iter().chain(&later).map(|it| it.by).collect();
    Played { next: game.fight().unwrap().position, blows: [shown, blow], factors }
}

impl Played {
    fn hp(&self) -> (u16, u16) {
        (self.next.health.hero.hp(), self.next.health.foe.hp())
    }

    fn omens(&self) -> [Option<Omen>; 2] {
        self.blows.each_ref().map(|blow| blow.omen)
    }
}

#[test]
fn each_rank_has_the_wins_and_the_might_of_its_column() {
    let wins = [95, 85, 70, 55, 40, 30, 20, 15, 10, 5];
    assert_eq!(Vec::from_iter(Rank::all().map(Rank::apprentice_wins_in_100)), wins);
    assert_eq!(Vec::from_iter(Rank::all().map(Rank::power)), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    assert_eq!(Rank::BY_WEEKDAY.map(Rank::number), [3, 4, 5, 6, 7, 8, 9]);

    let first = QuestProgress::start(quest_setup(Class::Mage, 7, 222));
    let monster = QuestProgress { stage: 5, ..first }.against_monster(Species::Crab).foe;
    let dragon = QuestProgress { stage: LAIR, ..first }.against_dragon(Water).foe;
    assert_eq!((first.power(), first.rest_hp()), (4, 10));
    assert_eq!([(monster.hp, monster.power), (dragon.hp, dragon.power)], [(55, 4), (222, 4)]);
}

#[test]
fn a_rank_or_a_dragon_out_of_range_is_refused() {
    let is_rank = |number: u64| serde_json::from_value::<Rank>(json!(number)).is_ok();
    assert_eq!([0, 1, 10, 11, 257].map(is_rank), [false, true, true, false, false]);
    let is_hp = |hp: u64| serde_json::from_value::<DragonHp>(json!(hp)).is_ok();
    assert_eq!([29, 30, 400, 401, 65_636].map(is_hp), [false, true, true, false, false]);
    let written = json!(quest_setup(Class::Thief, 2, 204));
    assert_eq!(written, json!({"rank": 2, "dragon_hp": 204, "class": "thief"}));
}

#[test]
fn winning_and_playing_well_each_raise_the_rank_as_far_as_the_last() {
    let results = [(true, true), (true, false), (false, true), (false, false)];
    let after = |from| results.map(|(won, well)| rank(from).after(won, well).number());
    assert_eq!([1, 9, 10].map(after), [[3, 2, 2, 1], [10, 10, 10, 9], [10; 4]]);
}

#[test]
fn the_first_two_ranks_roll_no_omen() {
    let plain = Map::roll(&mut Scripted::new(doors()));
    assert_eq!(Map::roll_ranked(rank(2), &mut Scripted::new(doors())), plain);
    assert_eq!(Map { map_omen: None, ..map(Omen::Moon) }, plain);
    assert_eq!(json!(map(Omen::Moon))["omen"], "moon");
}

#[test]
fn the_omen_is_drawn_after_the_seeds_of_the_stages_and_leaves_their_dice_alone() {
    for seed in 0..20 {
        let [mut plain, mut ranked] = [seed; 2].map(SeededDice::new);
        Map::roll(&mut plain);
        let omen = Map::roll_ranked(Rank::LAST, &mut ranked).omen();
        let mut later = plain.clone();
        for stage in 1..=LAIR {
            later.next_seed();
            plain.enter_stage(stage);
            ranked.enter_stage(stage);
            assert_eq!(plain, ranked);
        }
        assert_eq!(omen, Some(Omen::VARIANTS[usize::from(later.die(8)) - 1]));
    }
}

#[test]
fn under_the_moon_a_monster_rages_but_has_no_breath() {
    let wounded = position(Omen::Moon, &[Move::Smash], &[]);
    let played = turn(wounded, Attack);
    assert_eq!((played.hp(), played.omens()), ((25, 16), [Some(Omen::Moon); 2]));
    assert!(played.factors.contains(&OperationCause::Rage));
    assert!(played.blows.iter().all(|blow| blow.enraged && !blow.breath));

    let health = BySide { foe: wounded.health.foe.with_hp(30), ..wounded.health };
    let played = turn(Position { health, ..wounded }, Attack);
    assert_eq!((played.hp(), played.omens()), ((30, 17), [None; 2]));
}

#[test]
fn a_storm_doubles_every_edge() {
    let cases: [(_, &[Relic], _, _); 4] = [
        (Water, &[], (39, 12), Some(Omen::Storm)),
        (Water, &[Prism], (39, 8), Some(Omen::Storm)),
        (Air, &[Prism], (35, 16), Some(Omen::Storm)),
        (Fire, &[Prism], (39, 16), None),
    ];
    for (element, relics, hp, omen) in cases {
        let mut position = position(Omen::Storm, &[Move::Strike], relics);
        position.encounter.loadout.element = Some(element);
        let played = turn(position, Attack);
        assert_eq!((played.hp(), played.omens()), (hp, [omen; 2]), "{element:?} {relics:?}");
    }
}

#[test]
fn an_ambush_opens_with_the_last_move_and_goes_on_from_the_first() {
    let (mut game, omen) = first_fight(Omen::Ambush);
    assert_eq!(
        (game.fight().unwrap().position.foe_move(), omen),
        (Move::Smash, Some(Omen::Ambush))
    );
    play(&mut game, Guard, &[1; 6]);
    assert_eq!(game.fight().unwrap().position.foe_move(), Move::Strike);
}

#[test]
fn fatigue_takes_the_focus_and_drought_the_potions() {
    let cases =
        [(Omen::Fatigue, 2, 0, true), (Omen::Drought, 0, 2, false), (Omen::Moon, 2, 2, false)];
    for (omen, potions, focus, changes_each_fight) in cases {
        let (game, told) = first_fight(omen);
        assert_eq!(game.fight().unwrap().position.supplies, Supplies { potions, focus });
        assert_eq!(told, changes_each_fight.then_some(omen));
    }
}

#[test]
fn a_camp_ends_a_drought() {
    let mut quest = start(Omen::Drought);
    (quest.progress.stage, quest.road) = (3, vec![0; 2]);
    let mut game = Game::Quest(quest);
    play(&mut game, Second, &[]);
    assert_eq!(game.quest().unwrap().reserves().potions, 2);
}

#[test]
fn in_a_sanctuary_a_heal_parries_as_a_riposte_does() {
    let under = |moves, action| turn(position(Omen::Sanctuary, moves, &[Pavise]), action);
    let hexed = under(&[Move::Hex], Heal);
    assert_eq!((hexed.hp(), hexed.next.supplies.focus), ((71, 29), 2));
    assert_eq!(hexed.omens(), [None, Some(Omen::Sanctuary)]);
    assert_eq!(hexed.factors, [OperationCause::Might, OperationCause::Parry]);

    let [pierced, guarded] = [under(&[Move::Pierce], Heal), under(&[Move::Strike], Guard)];
    assert_eq!((pierced.hp(), pierced.omens()), ((65, 29), [None; 2]));
    assert_eq!((guarded.hp(), guarded.omens()), ((47, 29), [None; 2]));
}

#[test]
fn the_spare_relic_is_an_heirloom_or_the_prize_of_a_march() {
    for &omen in Omen::VARIANTS {
        let quest = start(omen);
        let (carried, last_door) = match omen {
            Omen::Heirloom => (Relics::NONE.with(Mail), Room::Camp),
            Omen::March => (Relics::NONE, Room::Monster(Species::Mirage, Mail)),
            _ => (Relics::NONE, Room::Camp),
        };
        assert_eq!(
            (quest.progress.loadout.relics, quest.map.room(5, 1)),
            (carried, Some(last_door))
        );
        assert_eq!(quest.map.room(3, 1), Some(Room::Camp));
    }
}
