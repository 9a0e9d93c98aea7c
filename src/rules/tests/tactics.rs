//! Dragon Tactics, on scripted dice.

use super::{HERO_8_FOE_15, ScriptedDice, health_out_of_100, play_turn};
use crate::rules::Action::{Attack, Guard, Heal, Technique};
use crate::rules::Class::{Knight, Mage, Thief};
use crate::rules::fight::{Fight, Position, Supplies};
use crate::rules::{Action, BySide, Class, Game, IllegalAction, Matchup, tactics};

fn position(class: Class, turn: usize, hero_hp: u16, foe_hp: u16) -> Position {
    let encounter = tactics::encounter(Matchup { class, ..Matchup::default() });
    let move_index = (turn - 1) % encounter.foe.moves.len();
    let health = health_out_of_100(hero_hp, foe_hp);
    Position { health, move_index, ..Position::start(encounter) }
}

/// Starts a turn on which the hero rolls 8 and the dragon 15.
fn game_at(position: Position) -> Game {
    Game::Tactics(Fight::start_turn(
        position,
        0,
        &mut ScriptedDice::new(HERO_8_FOE_15),
        &mut Vec::new(),
    ))
}

fn position_after(position: Position, action: Action) -> Position {
    let mut game = game_at(position);
    play_turn(&mut game, action);
    game.fight().unwrap().position
}

#[test]
fn starting_hp_follows_class_and_difficulty() {
    let hp: Vec<_> =
        Matchup::all().map(|matchup| tactics::encounter(matchup).full_health().hp()).collect();
    assert_eq!([hp[0].hero, hp[1].hero, hp[2].hero], [110, 100, 100]);
    assert_eq!([hp[0].foe, hp[3].foe, hp[6].foe], [100, 115, 125]);
}

#[test]
fn each_action_changes_hp_and_supplies_as_the_rules_say() {
    let cases = [
        (Knight, Attack, (35, 42), (2, 2)),
        (Knight, Guard, (43, 50), (2, 2)),
        (Knight, Heal, (51, 50), (1, 2)),
        (Knight, Technique, (43, 35), (2, 0)),
        (Thief, Technique, (42, 35), (2, 1)),
        (Mage, Technique, (35, 34), (2, 0)),
    ];
    for (class, action, (hero, foe), (potions, focus)) in cases {
        let next = position_after(position(class, 1, 50, 50), action);
        assert_eq!(next.health.hp(), BySide { hero, foe }, "{class:?} {action:?}");
        assert_eq!(next.supplies, Supplies { potions, focus }, "{class:?} {action:?}");
    }
}

#[test]
fn breath_doubles_before_rage_adds_and_guard_halves_last() {
    let cases = [
        (3, 30, Attack, 15),
        (4, 30, Attack, 30),
        (5, 29, Attack, 20),
        (8, 29, Attack, 35),
        (12, 29, Guard, 17),
        (4, 29, Technique, 21),
    ];
    for (turn, foe_hp, action, taken) in cases {
        let next = position_after(position(Thief, turn, 100, foe_hp), action);
        assert_eq!(100 - next.health.hero.hp(), taken, "turn {turn}, dragon at {foe_hp}");
    }
}

#[test]
fn healing_comes_before_the_blow_and_stops_at_full() {
    assert_eq!(position_after(position(Mage, 1, 1, 50), Heal).health.hero.hp(), 2);
    assert_eq!(position_after(position(Mage, 1, 100, 50), Heal).health.hero.hp(), 85);
}

#[test]
fn a_slain_dragon_does_not_strike() {
    assert_eq!(
        position_after(position(Mage, 1, 1, 8), Attack).health.hp(),
        BySide { hero: 1, foe: 0 }
    );
    assert_eq!(
        position_after(position(Mage, 1, 1, 9), Attack).health.hp(),
        BySide { hero: 0, foe: 1 }
    );
}

#[test]
fn actions_need_their_supplies_and_guard_restores_focus() {
    let supplies = Supplies { potions: 0, focus: 1 };
    let low_on_supplies = |class| Position { supplies, ..position(class, 1, 50, 50) };
    assert_eq!(game_at(low_on_supplies(Knight)).check_legal(Heal), Err(IllegalAction::NoPotion));
    assert_eq!(
        game_at(low_on_supplies(Knight)).check_legal(Technique),
        Err(IllegalAction::NoFocus { needed: 2 })
    );
    assert_eq!(
        game_at(low_on_supplies(Thief)).legal_actions().collect::<Vec<_>>(),
        [Attack, Guard, Technique]
    );
    assert_eq!(position_after(low_on_supplies(Knight), Guard).supplies.focus, 2);
}
