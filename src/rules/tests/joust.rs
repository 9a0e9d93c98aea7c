//! The Joust, on scripted dice.

use super::{HERO_8_FOE_15, ScriptedDice, attacked_to_the_end, play};
use crate::rules::Action::{Attack, DragonMove, Guard};
use crate::rules::dice::Roll;
use crate::rules::fight::Move::{self, *};
use crate::rules::joust::{JoustSetup, Pairing, Rival, Seats};
use crate::rules::{
    BySide, Class, Element, Event, Game, IllegalAction, Matchup, Phase, SeededGame, Setup, Side,
};

fn joust_setup(dragon: Element, seats: Seats) -> Setup {
    Setup::Joust(JoustSetup { pairing: Pairing { class: Class::Knight, dragon }, seats })
}

fn start_joust(dragon: Element) -> Game {
    Game::start(
        joust_setup(dragon, Seats::Both),
        &mut ScriptedDice::new(HERO_8_FOE_15),
        &mut Vec::new(),
    )
}

fn hand(game: &Game) -> Vec<Move> {
    game.fight().unwrap().moves_in_hand().collect()
}

/// Returns the blow of each move that the dragon can choose.
fn possible_blows(game: &Game) -> Vec<u16> {
    game.legal_actions().map(|action| game.blow_for(action).unwrap().total).collect()
}

fn first_six_rolls(setup: Setup) -> Vec<BySide<Roll>> {
    let mut all_rolls = Vec::new();
    for event in attacked_to_the_end(setup, 7).all_events() {
        if let Event::Dice { rolls, .. } = event {
            all_rolls.push(rolls);
        }
    }
    all_rolls.truncate(6);
    all_rolls
}

#[test]
fn each_dragon_has_its_hand_and_its_hp_against_each_class() {
    let hp: Vec<_> =
        Pairing::all().map(|pairing| pairing.starting_position().health.hp()).collect();
    let dragon_hp: Vec<_> = hp.iter().map(|both_sides| both_sides.foe).collect();
    assert_eq!(dragon_hp, [112, 105, 114, 79, 75, 82, 128, 130, 133]);
    assert_eq!([hp[0].hero, hp[1].hero, hp[2].hero], [110, 100, 100]);
    assert_eq!(hand(&start_joust(Element::Fire)), [Strike, Thorns, Hex, Smash]);
    assert_eq!(hand(&start_joust(Element::Water)), [Strike, Drain, Shell, Smash]);
    assert_eq!(hand(&start_joust(Element::Air)), [Pierce, Mimic, Lunge, Smash]);
}

#[test]
fn the_dragon_lays_a_move_on_the_dice_and_then_the_hero_answers_it() {
    let mut game = start_joust(Element::Air);
    assert_eq!(game.phase(), Phase::DragonMove);
    assert_eq!(game.check_legal(Attack), Err(IllegalAction::NotOffered));
    assert_eq!(game.check_legal(DragonMove(Drain)), Err(IllegalAction::NotOffered));
    assert_eq!(possible_blows(&game), [15, 8, 15, 30]);

    let events = play(&mut game, DragonMove(Lunge), &[]);
    assert!(
        matches!(&events[..], [Event::DragonMoveChosen { turn: 1, hand, .. }] if hand == &[Pierce, Mimic, Smash])
    );
    assert_eq!(game.phase(), Phase::HeroAction);
    assert_eq!(game.check_legal(DragonMove(Smash)), Err(IllegalAction::NotOffered));

    play(&mut game, Attack, &HERO_8_FOE_15);
    assert_eq!(game.health().unwrap().hp(), BySide { hero: 95, foe: 112 });
    assert_eq!(game.phase(), Phase::DragonMove);
    assert_eq!(game.check_legal(DragonMove(Lunge)), Err(IllegalAction::MoveAlreadyUsed));
}

#[test]
fn the_last_move_is_laid_without_asking_and_then_the_hand_is_whole_again() {
    let mut game = start_joust(Element::Fire);
    let mut events = Vec::new();
    for dragon_move in [Smash, Strike, Hex] {
        play(&mut game, DragonMove(dragon_move), &[]);
        events = play(&mut game, Guard, &HERO_8_FOE_15);
    }
    assert!(
        matches!(events.last(), Some(Event::DragonMoveChosen { turn: 4, blow, .. }) if blow.foe_move == Thorns)
    );
    assert_eq!(game.phase(), Phase::HeroAction);
    assert_eq!(hand(&game), Vec::new());

    play(&mut game, Guard, &HERO_8_FOE_15);
    assert_eq!(game.phase(), Phase::DragonMove);
    assert_eq!(hand(&game).len(), 4);
}

#[test]
fn a_wounded_dragon_is_enraged_whatever_it_lays() {
    let mut game = start_joust(Element::Water);
    let Game::Joust(joust) = &mut game else { unreachable!() };
    joust.fight.position.health.foe = joust.fight.position.health.foe.with_hp(23);
    assert_eq!(possible_blows(&game), [20, 20, 12, 35]);
}

#[test]
fn a_seed_gives_the_dice_of_tactics() {
    let joust_rolls = first_six_rolls(joust_setup(Element::Air, Seats::Both));
    assert_eq!(joust_rolls, first_six_rolls(Setup::Tactics(Matchup::default())));
}

#[test]
fn a_joust_is_won_when_the_players_side_wins_and_for_two_people_that_is_the_hero() {
    let rival = Rival::Novice;
    for (seats, won, rival_plays_first) in [
        (Seats::Hero(rival), false, true),
        (Seats::Dragon(rival), true, false),
        (Seats::Both, false, false),
    ] {
        let mut seeded_game = SeededGame::new(joust_setup(Element::Fire, seats), 1);
        assert_eq!(seeded_game.game().rival_to_play().is_some(), rival_plays_first);
        seeded_game.play_with(|game| {
            if game.side_to_play() == Side::Hero {
                Some(Guard)
            } else {
                game.legal_actions().next()
            }
        });
        let ending = seeded_game.ending().unwrap();
        assert_eq!(ending.winner(), Side::Foe);
        assert_eq!(ending.won, won);
        assert_eq!(seeded_game.game().rival_to_play(), None);
    }
}
