//! The Joust, on scripted dice.

use super::{Scripted, play};
use crate::rules::Action::{Attack, Guard, Lay};
use crate::rules::fight::Move::{self, *};
use crate::rules::joust::{JoustSetup, Pairing, Rival, Seats};
use crate::rules::{
    BySide, Class, Element, Event, Game, IllegalAction, Matchup, Phase, SeededGame, Setup, Side,
};

/// The hero's total is 8 and the dragon's 15.
const THROW: [u16; 6] = [1, 2, 5, 4, 5, 6];

fn joust(dragon: Element, seats: Seats) -> Setup {
    Setup::Joust(JoustSetup { pairing: Pairing { class: Class::Knight, dragon }, seats })
}

fn start(dragon: Element) -> Game {
    Game::start(joust(dragon, Seats::Both), &mut Scripted::new(THROW), &mut Vec::new())
}

fn held(game: &Game) -> Vec<Move> {
    game.fight().unwrap().moves_in_hand().collect()
}

#[test]
fn each_dragon_has_its_hand_and_its_hp_against_each_class() {
    let hp: Vec<_> = Pairing::all().map(|it| it.start().health.hp()).collect();
    assert_eq!(
        Vec::from_iter(hp.iter().map(|it| it.foe)),
        [112, 105, 114, 79, 75, 82, 128, 130, 133]
    );
    assert_eq!([hp[0].hero, hp[1].hero, hp[2].hero], [110, 100, 100]);
    assert_eq!(held(&start(Element::Fire)), [Strike, Thorns, Hex, Smash]);
    assert_eq!(held(&start(Element::Water)), [Strike, Drain, Shell, Smash]);
    assert_eq!(held(&start(Element::Air)), [Pierce, Mimic, Lunge, Smash]);
}

#[test]
fn the_dragon_lays_a_move_on_the_dice_and_then_the_hero_answers_it() {
    let mut game = start(Element::Air);
    assert_eq!((game.phase(), game.check(Attack)), (Phase::Lay, Err(IllegalAction::NotOffered)));
    assert_eq!(game.check(Lay(Drain)), Err(IllegalAction::NotOffered));
    let blows: Vec<_> = game.legal_actions().map(|it| game.blow(it).unwrap().total).collect();
    assert_eq!(blows, [15, 8, 15, 30]);

    let events = play(&mut game, Lay(Lunge), &[]);
    assert!(
        matches!(&events[..], [Event::Lay { turn: 1, hand, .. }] if hand == &[Pierce, Mimic, Smash])
    );
    assert_eq!(
        (game.phase(), game.check(Lay(Smash))),
        (Phase::Choose, Err(IllegalAction::NotOffered))
    );

    play(&mut game, Attack, &THROW);
    assert_eq!(game.health().unwrap().hp(), BySide { hero: 95, foe: 112 });
    assert_eq!((game.phase(), game.check(Lay(Lunge))), (Phase::Lay, Err(IllegalAction::Spent)));
}

#[test]
fn the_last_move_is_laid_without_asking_and_then_the_hand_is_whole_again() {
    let (mut game, mut events) = (start(Element::Fire), Vec::new());
    for made in [Smash, Strike, Hex] {
        play(&mut game, Lay(made), &[]);
        events = play(&mut game, Guard, &THROW);
    }
    assert!(
        matches!(events.last(), Some(Event::Lay { turn: 4, blow, .. }) if blow.foe_move == Thorns)
    );
    assert_eq!((game.phase(), held(&game)), (Phase::Choose, Vec::new()));

    play(&mut game, Guard, &THROW);
    assert_eq!((game.phase(), held(&game).len()), (Phase::Lay, 4));
}

#[test]
fn a_wounded_dragon_is_enraged_whatever_it_lays() {
    let mut game = start(Element::Water);
    let Game::Joust(joust) = &mut game else { unreachable!() };
    joust.fight.position.health.foe = joust.fight.position.health.foe.with_hp(23);
    let blows: Vec<_> = game.legal_actions().map(|it| game.blow(it).unwrap().total).collect();
    assert_eq!(blows, [20, 20, 12, 35]);
}

#[test]
fn a_seed_gives_the_dice_of_tactics() {
    let rolls = |setup| {
        let seeded_game = super::attacked_to_the_end(setup, 7);
        let rolls = seeded_game
            .all_events()
            .filter_map(|it| if let Event::Dice { rolls, .. } = it { Some(rolls) } else { None });
        rolls.take(6).collect::<Vec<_>>()
    };
    assert_eq!(rolls(joust(Element::Air, Seats::Both)), rolls(Setup::Tactics(Matchup::default())));
}

#[test]
fn a_victory_is_the_persons_and_between_two_people_the_heros() {
    let rival = Rival::Novice;
    for (seats, won, rival_lays) in [
        (Seats::Hero(rival), false, true),
        (Seats::Dragon(rival), true, false),
        (Seats::Both, false, false),
    ] {
        let mut seeded_game = SeededGame::new(joust(Element::Fire, seats), 1);
        assert_eq!(seeded_game.game().rival_to_play().is_some(), rival_lays);
        seeded_game.play_with(|game| {
            if game.side_to_play() == Side::Hero {
                Some(Guard)
            } else {
                game.legal_actions().next()
            }
        });
        let ending = seeded_game.ending().unwrap();
        assert_eq!(
            (ending.winner(), ending.won, seeded_game.game().rival_to_play()),
            (Side::Foe, won, None)
        );
    }
}
