//! Helpers for the tests that check the coach's explanations. The helpers play turns through the
//! real rules, so a check shares no arithmetic with the coach.

use crate::coach::reason::BestAndOther;
use crate::odds::Chance;
use crate::rules::dice::SeededDice;
use crate::rules::fight::{DICE, Fight, Position};
use crate::rules::joust::Joust;
use crate::rules::quest::{Quest, QuestPhase};
use crate::rules::{Action, BySide, Event, Game, Side};

/// The number of ways in which one side's three dice can fall.
const WAYS_PER_SIDE: f64 = 216.0;

/// What an action did, as its events report it.
#[derive(Clone, Copy, Default)]
pub struct TurnResult {
    /// The damage that the hero dealt.
    pub dealt: u16,
    /// The HP that the hero regained.
    pub regained: u16,
    /// The damage that the hero took.
    pub taken: u16,
    /// Both sides' HP, from the last event that reports them.
    last_reported_hp: Option<BySide<u16>>,
}

impl TurnResult {
    /// Both sides' HP at the end of the turn. Panics if the action led to no hit.
    pub fn hp_left(self) -> BySide<u16> {
        self.last_reported_hp.unwrap()
    }
}

pub fn play(game: &mut Game, action: Action, dice: &mut SeededDice) -> TurnResult {
    let mut events = Vec::new();
    game.play(action, dice, &mut events).unwrap();
    let mut result = TurnResult::default();
    for event in events {
        match event {
            Event::Hit { attacker, damage, hp: hp_after, .. } => {
                match attacker {
                    Side::Hero => result.dealt = damage,
                    Side::Foe => result.taken = damage,
                }
                result.last_reported_hp = Some(hp_after);
            }
            Event::Heal { regained, .. } => result.regained = regained,
            Event::Drain { hp: hp_after, .. } => result.last_reported_hp = Some(hp_after),
            _ => {}
        }
    }
    result
}

/// The game after `action`. The current turn's dice are already face up, so the seed decides only
/// the next turn's dice.
pub fn game_after(game: &Game, action: Action) -> Game {
    let mut next = game.clone();
    play(&mut next, action, &mut SeededDice::new(0));
    next
}

pub fn result_of(game: &Game, action: Action) -> TurnResult {
    play(&mut game.clone(), action, &mut SeededDice::new(0))
}

pub fn position_of(game: &Game) -> Position {
    game.fight().unwrap().position
}

/// A copy of the game, with `edit` applied to its fight.
pub fn with_edited_fight(game: &Game, edit: impl FnOnce(&mut Fight)) -> Game {
    let mut edited = game.clone();
    match &mut edited {
        Game::Tactics(fight)
        | Game::Joust(Joust { fight, .. })
        | Game::Quest(Quest { phase: QuestPhase::Fight(fight), .. }) => edit(fight),
        _ => panic!("no fight"),
    }
    edited
}

/// The mean of `measure` over every way in which the current turn's dice could have fallen.
pub fn mean_over_throws(game: &Game, measure: impl Fn(&Game) -> f64) -> f64 {
    let ways_by_total = DICE.ways_by_total();
    let mut sum = 0.0;
    for &(hero_total, hero_ways) in &ways_by_total {
        for &(foe_total, foe_ways) in &ways_by_total {
            let with_throw = with_edited_fight(game, |fight| {
                fight.rolls.hero.total = hero_total;
                fight.rolls.foe.total = foe_total;
            });
            sum += (hero_ways * foe_ways) as f64 * measure(&with_throw);
        }
    }
    sum / WAYS_PER_SIDE / WAYS_PER_SIDE
}

/// The probability that `condition` holds, if the dice of the current turn are thrown again.
pub fn probability_of(condition: fn(&Game) -> bool, game: &Game) -> f64 {
    mean_over_throws(game, |with_throw| if condition(with_throw) { 1.0 } else { 0.0 })
}

/// Asserts that `condition` has the `claimed` probability in each of two `games`: the game after the
/// best action, and the game after the other action.
pub fn check_probabilities(
    claimed: BestAndOther<Chance>,
    condition: fn(&Game) -> bool,
    games: &BestAndOther<Game>,
) {
    assert!((probability_of(condition, &games.best) - claimed.best.probability()).abs() < 1e-9);
    assert!((probability_of(condition, &games.other) - claimed.other.probability()).abs() < 1e-9);
}

/// Whether the foe has a move that kills the hero, whatever the hero does.
pub fn hero_must_fall(game: &Game) -> bool {
    with_each_foe_move(game).iter().any(|facing_move| {
        facing_move.legal_actions().all(|action| result_of(facing_move, action).hp_left().hero == 0)
    })
}

/// Whether the hero can kill the foe, whichever move the foe makes.
pub fn hero_can_kill(game: &Game) -> bool {
    with_each_foe_move(game).iter().all(|facing_move| {
        facing_move.legal_actions().any(|action| result_of(facing_move, action).hp_left().foe == 0)
    })
}

/// In a joust, the dragon chooses a move before the hero does, so this gives the game after each
/// possible move. If it is already the hero's turn, this gives just `game`.
fn with_each_foe_move(game: &Game) -> Vec<Game> {
    match game.side_to_play() {
        Side::Hero => vec![game.clone()],
        Side::Foe => game.legal_actions().map(|action| game_after(game, action)).collect(),
    }
}
