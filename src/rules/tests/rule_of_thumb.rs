//! The rule of thumb and the apprentice, on scripted dice.

use strum::VariantArray;

use super::ranks::ranked_quest_setup;
use super::{
    HERO_8_FOE_15, ScriptedDice, attacked_to_the_end, every_setup, health_out_of_100, relic_set,
};
use crate::rules::Action::{self, Attack, First, Guard, Heal, Second, Technique};
use crate::rules::Element::{Air, Fire, Water};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{ACTIONS, Fight, Move, Omen, Position, Relics, Species, Supplies};
use crate::rules::quest::{LAIR_STAGE, Map, Quest, QuestProgress, Room};
use crate::rules::rule_of_thumb::{
    ActionScore, Benefit, DoorStars, RelicAverage, Reward, apprentice_choice, best_action,
    best_door, relic_stars,
};
use crate::rules::{
    Affinity, BySide, Class, Element, Game, GameKind, Matchup, SeededGame, tactics,
};

/// A knight with full supplies, against a foe about to make this move. Both started with 100 HP.
fn position(moves: &'static [Move], hero_hp: u16, foe_hp: u16) -> Position {
    let mut encounter = tactics::encounter(Matchup::default());
    encounter.foe.moves = moves;
    Position { health: health_out_of_100(hero_hp, foe_hp), ..Position::start(encounter) }
}

/// Returns the scores of attack, guard, heal and technique. An action that isn't legal has none.
fn scores(position: Position, hero_roll: u16, foe_roll: u16) -> [Option<i32>; 4] {
    let dice = BySide { hero: hero_roll, foe: foe_roll };
    ACTIONS.map(|action| ActionScore::of(position, dice, action).map(ActionScore::total))
}

fn choice(position: Position, hero_roll: u16, foe_roll: u16) -> Action {
    best_action(position, BySide { hero: hero_roll, foe: foe_roll })
}

#[test]
fn a_score_adds_up_the_figures_on_the_button() {
    let full_supplies = position(&[Move::Strike], 50, 50);
    assert_eq!(scores(full_supplies, 8, 15), [8 - 15, -7, 16 - 15 - 10, 15 - 7 - 8].map(Some));
    assert_eq!(choice(full_supplies, 8, 15), Technique);

    let heal = ActionScore::of(full_supplies, BySide { hero: 8, foe: 15 }, Heal).unwrap();
    assert_eq!([heal.dealt, heal.regained, heal.taken], [0, 16, 15]);
    assert_eq!([heal.focus_score(), heal.potion_score()], [0, -10]);

    let no_supplies = Position { supplies: Supplies::NONE, ..full_supplies };
    assert_eq!(scores(no_supplies, 8, 15), [Some(8 - 15), Some(4 - 7), None, None]);
    assert_eq!(choice(no_supplies, 8, 15), Guard);
}

#[test]
fn hp_and_focus_above_the_maximum_score_nothing_and_focus_lost_to_a_hex_counts() {
    let mut hexed = position(&[Move::Hex], 97, 50);
    assert_eq!(scores(hexed, 8, 10), [8 - 10 - 4, -5, 3 - 10 - 4 - 10, 10 - 5 - 8].map(Some));

    hexed.encounter.hero_stats.relics = Relics::NONE.with(Rosary);
    assert_eq!(scores(hexed, 8, 10)[0], Some(8 - 10 - 4));
    hexed.supplies.focus = 1;
    assert_eq!(scores(hexed, 8, 10)[0], Some(8 - 10));
}

#[test]
fn a_kill_comes_before_a_higher_score() {
    let mut nearly_won = position(&[Move::Gather], 20, 3);
    nearly_won.encounter.hero_stats.relics = Relics::NONE.with(Chalice);
    let [attack, _, heal, _] = scores(nearly_won, 18, 4);
    assert!(heal > attack);
    assert_eq!(choice(nearly_won, 18, 4), Attack);
}

#[test]
fn staying_alive_comes_before_a_higher_score_unless_nothing_helps() {
    let with_hp = |hp| Position { supplies: Supplies::NONE, ..position(&[Move::Strike], hp, 50) };
    assert_eq!([11, 10, 5].map(|hp| choice(with_hp(hp), 18, 10)), [Attack, Guard, Attack]);
}

#[test]
fn a_tie_goes_to_the_first_action() {
    let no_supplies = Position { supplies: Supplies::NONE, ..position(&[Move::Strike], 50, 50) };
    assert_eq!(scores(no_supplies, 9, 10)[..2], [Some(-1); 2]);
    assert_eq!([choice(no_supplies, 9, 10), choice(no_supplies, 8, 10)], [Attack, Guard]);
}

#[test]
fn each_relic_has_the_stars_that_the_guide_gives() {
    let with_stars = |stars| -> Vec<_> {
        Relic::VARIANTS.iter().copied().filter(|&relic| relic_stars(relic) == stars).collect()
    };
    assert_eq!(with_stars(3), [Lance, Mail, Chalice]);
    assert_eq!(with_stars(2), [Whetstone, Spikes, Pavise, Crest, Horn, Salve]);
    assert_eq!(with_stars(1), [Firewater, Sigil, Rosary, Prism, Alembic]);
}

/// Its dragon is of fire, so water beats it and air is beaten by it.
const MAP: Map = Map {
    dragon_element: Fire,
    stages: [
        [Room::Monster(Species::Wave, Sigil), Room::Monster(Species::Gale, Lance)],
        [Room::Monster(Species::Blaze, Horn), Room::Monster(Species::Crab, Salve)],
        [Room::Monster(Species::Golem, Crest), Room::Camp],
        [Room::Monster(Species::Harpy, Prism), Room::Monster(Species::Serpent, Rosary)],
        [Room::Monster(Species::Salamander, Mail), Room::Camp],
    ],
    map_omen: None,
};

fn progress_at(stage: u8, element: Option<Element>) -> QuestProgress {
    let mut progress = QuestProgress::start(ranked_quest_setup(Class::Knight, 1, 100));
    progress.stage = stage;
    progress.hero_stats.element = element;
    progress
}

#[test]
fn a_door_adds_up_its_reward_and_late_in_the_quest_its_element() {
    for (stage, element, potions, star_totals, expected_door) in [
        (1, None, 2, [1, 3], 1),
        (2, Some(Air), 2, [2, 2], 0),
        (3, Some(Water), 2, [2, 0], 0),
        (3, Some(Water), 0, [2, 4], 1),
        (4, Some(Water), 2, [-1, 3], 1),
        (5, Some(Fire), 2, [3, 3], 0),
        (5, Some(Water), 1, [3, 7], 1),
        (5, Some(Air), 2, [3, 1], 0),
    ] {
        let stars = DoorStars::of_doors(&MAP, progress_at(stage, element), potions).unwrap();
        assert_eq!(stars.map(DoorStars::total), star_totals, "stage {stage}");
        assert_eq!(best_door(stars), expected_door, "stage {stage}");
    }
    let [_, camp] = DoorStars::of_doors(&MAP, progress_at(5, Some(Air)), 1).unwrap();
    assert_eq!(camp.reward, Reward::Camp { missing_potions: 1, is_last: true });
    assert_eq!(camp.against_dragon, Some(Affinity::Weak));
    assert_eq!(DoorStars::of_doors(&MAP, progress_at(LAIR_STAGE, Some(Air)), 1), None);
}

#[test]
fn at_a_door_a_coin_says_whether_the_apprentice_goes_by_the_stars() {
    let game = Game::Quest(Quest::start(ranked_quest_setup(Class::Knight, 1, 100), MAP));
    let door_for = |coins: &[u16]| apprentice_choice(&game, &mut ScriptedDice::new(coins.to_vec()));
    // The second door has more stars.
    assert_eq!(door_for(&[1]), Some(Second));
    assert_eq!(door_for(&[2, 1]), Some(First));
    assert_eq!(door_for(&[2, 2]), Some(Second));
}

#[test]
fn in_a_fight_the_apprentice_tosses_no_coin() {
    let mut dice = ScriptedDice::new(HERO_8_FOE_15);
    let fight = Fight::start_turn(position(&[Move::Strike], 50, 50), 0, &mut dice, &mut Vec::new());
    assert_eq!(
        apprentice_choice(&Game::Tactics(fight), &mut ScriptedDice::new([])),
        Some(Technique)
    );
}

#[test]
fn the_apprentice_has_no_choice_in_another_game_or_after_the_end() {
    for setup in every_setup() {
        let seeded_game = match setup.kind() {
            GameKind::Tactics | GameKind::Quest => attacked_to_the_end(setup, 1),
            GameKind::Monsters | GameKind::Dragon | GameKind::Joust => SeededGame::new(setup, 1),
        };
        assert_eq!(apprentice_choice(seeded_game.game(), &mut ScriptedDice::new([])), None);
    }
}

/// Returns a relic's average in tenths of an HP, first without an element bonus and then with one.
fn average_tenths(relic: Relic, carried: &[Relic], omen: Option<Omen>) -> [u16; 2] {
    let mut progress = progress_at(2, Some(Air));
    progress.hero_stats.relics = relic_set(carried);
    progress.hero_stats.omen = omen;
    let average = RelicAverage::of(relic, progress).unwrap();
    [average.hp_tenths, average.hp_tenths_with_bonus]
}

/// A roll of 3D6 averages 10.5, and is 13 or more 56 times in 216. It beats another such roll 45.4%
/// of the time, or 63.7% with a bonus of 2.
#[test]
fn a_relics_average_is_what_its_rule_gives() {
    for (relic, benefit, tenths) in [
        (Whetstone, Benefit::Deals(Attack), [40, 40]),
        (Lance, Benefit::Deals(Attack), [26, 50]),
        (Spikes, Benefit::Deals(Guard), [40, 40]),
        (Pavise, Benefit::SavesOnAGuard, [20, 20]),
        (Mail, Benefit::SavesOnAStrike, [20, 20]),
        (Crest, Benefit::SavesOnAStrike, [14, 19]),
        (Firewater, Benefit::Deals(Heal), [70, 70]),
        (Chalice, Benefit::RegainsOnAHeal, [105, 125]),
        (Sigil, Benefit::Deals(Technique), [40, 40]),
        (Horn, Benefit::DealsWhileWounded, [60, 60]),
        (Prism, Benefit::Deals(Attack), [0, 20]),
        (Salve, Benefit::RegainsOnARest, [150, 150]),
    ] {
        assert_eq!(RelicAverage::of(relic, progress_at(1, None)).unwrap().benefit, benefit);
        assert_eq!(average_tenths(relic, &[], None), tenths, "{relic:?}");
    }
    assert_eq!(
        [Rosary, Alembic].map(|relic| RelicAverage::of(relic, progress_at(1, None))),
        [None; 2]
    );
}

/// With a bonus of 4, a roll of 3D6 is 13 or more 160 times in 216.
#[test]
fn a_relics_average_allows_for_the_heros_other_relics_and_its_omen() {
    assert_eq!(average_tenths(Lance, &[Lance, Whetstone], None), [26, 50]);
    assert_eq!(average_tenths(Lance, &[Prism], None), [26, 74]);
    assert_eq!(average_tenths(Lance, &[], Some(Omen::Storm)), [26, 74]);
    assert_eq!(average_tenths(Prism, &[Lance], None), [0, 44]);
}
