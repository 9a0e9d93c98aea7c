//! Dragon Tactics, on scripted dice.

use super::{Scripted, play};
use crate::rules::Action::{Attack, Guard, Heal, Technique};
use crate::rules::Class::{Knight, Mage, Thief};
use crate::rules::fight::{Fight, Position, Supplies};
use crate::rules::{Action, BySide, Class, Game, Health, IllegalAction, Matchup, tactics};

fn position(class: Class, turn: usize, hero: u16, foe: u16) -> Position {
    let health = BySide { hero, foe }.map(|hp| Health::full(100).with_hp(hp));
    let encounter = tactics::encounter(Matchup { class, ..Matchup::default() });
    Position { health, cycle: (turn - 1) % 4, ..Position::start(encounter) }
}

/// The turn on which R is 8 and S is 15.
fn open(position: Position) -> Game {
    Game::Tactics(Fight::open(position, 0, &mut Scripted::new([1, 2, 5, 4, 5, 6]), &mut Vec::new()))
}

fn after(position: Position, action: Action) -> Position {
    let mut game = open(position);
    let preview = game.preview(action).unwrap();
    play(&mut game, action, if preview.kills || preview.fatal { &[] } else { &[1; 6] });
    let Game::Tactics(game) = game else { unreachable!() };
    game.position
}

#[test]
fn starting_hp_follows_class_and_difficulty() {
    let hp: Vec<_> =
        Matchup::all().map(|matchup| tactics::encounter(matchup).full_health().hp()).collect();
    assert_eq!([hp[0].hero, hp[1].hero, hp[2].hero], [110, 100, 100]);
    assert_eq!([hp[0].foe, hp[3].foe, hp[6].foe], [100, 115, 125]);
}

#[test]
fn each_action_does_what_its_row_says() {
    let cases = [
        (Knight, Attack, (35, 42), (2, 2)),
        (Knight, Guard, (43, 50), (2, 2)),
        (Knight, Heal, (51, 50), (1, 2)),
        (Knight, Technique, (43, 35), (2, 0)),
        (Thief, Technique, (42, 35), (2, 1)),
        (Mage, Technique, (35, 34), (2, 0)),
    ];
    for (class, action, (hero, foe), (potions, focus)) in cases {
        let next = after(position(class, 1, 50, 50), action);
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
    for (turn, foe, action, taken) in cases {
        let next = after(position(Thief, turn, 100, foe), action);
        assert_eq!(100 - next.health.hero.hp(), taken, "turn {turn}, dragon at {foe}");
    }
}

#[test]
fn healing_comes_before_the_blow_and_stops_at_full() {
    assert_eq!(after(position(Mage, 1, 1, 50), Heal).health.hero.hp(), 2);
    assert_eq!(after(position(Mage, 1, 100, 50), Heal).health.hero.hp(), 85);
}

#[test]
fn a_slain_dragon_does_not_strike() {
    assert_eq!(after(position(Mage, 1, 1, 8), Attack).health.hp(), BySide { hero: 1, foe: 0 });
    assert_eq!(after(position(Mage, 1, 1, 9), Attack).health.hp(), BySide { hero: 0, foe: 1 });
}

#[test]
fn actions_need_their_supplies_and_guard_restores_focus() {
    let supplies = Supplies { potions: 0, focus: 1 };
    let short = |class| Position { supplies, ..position(class, 1, 50, 50) };
    assert_eq!(open(short(Knight)).check(Heal), Err(IllegalAction::NoPotion));
    assert_eq!(open(short(Knight)).check(Technique), Err(IllegalAction::NoFocus { needed: 2 }));
    assert_eq!(open(short(Thief)).legal_actions().collect::<Vec<_>>(), [Attack, Guard, Technique]);
    assert_eq!(after(short(Knight), Guard).supplies.focus, 2);
}
