//! A game's actions as bits. Each is its place among those on offer, in as few bits as they need.
//!
//! No count is kept, since the rules tell when a game is over.

use super::BadCode;
use crate::rules::dice::SeededDice;
use crate::rules::{Game, SeededGame};

/// How many bits the next action takes.
fn width(game: &Game) -> u32 {
    game.offered_actions().len().next_power_of_two().ilog2()
}

/// The high bit comes first, and zeros fill the last byte.
pub fn pack(seeded_game: &SeededGame) -> Vec<u8> {
    let (mut bits, mut actions) = (Vec::new(), seeded_game.actions().iter());
    seeded_game.each_step(|then| {
        let (game, played) = (then.game(), actions.next());
        if let Some(place) = game.offered_actions().iter().position(|action| Some(action) == played)
        {
            bits.extend((0..width(game)).rev().map(|bit| u8::from(place >> bit & 1 == 1)));
        }
    });
    let byte =
        |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, shift)| bit << shift).sum::<u8>();
    bits.chunks(8).map(byte).collect()
}

/// Plays the actions in `bytes` to the end of the game. Only zeros may follow them.
pub fn play(mut seeded_game: SeededGame, bytes: &[u8]) -> Result<SeededGame, BadCode> {
    let mut bits = bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let illegal =
        |seeded_game: &SeededGame| BadCode::IllegalAction(seeded_game.actions().len() + 1);
    while seeded_game.ending().is_none() {
        let place = (0..width(seeded_game.game()))
            .try_fold(0, |place, _| Some(place << 1 | usize::from(bits.next()?)))
            .ok_or(BadCode::Unfinished)?;
        let action =
            *seeded_game.game().offered_actions().get(place).ok_or(illegal(&seeded_game))?;
        seeded_game.play(action).map_err(|_| illegal(&seeded_game))?;
    }
    if bits.all(|bit| bit == 0) { Ok(seeded_game) } else { Err(illegal(&seeded_game)) }
}

/// Hides the actions and their padding from the eye. Masking them again brings them back.
pub fn masked(bytes: &[u8], seed: u64) -> Vec<u8> {
    let mut draws = SeededDice::new(seed);
    bytes.iter().map(|byte| byte ^ draws.next_seed() as u8).collect()
}
