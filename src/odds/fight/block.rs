//! Gives each block of a fight an index.
//!
//! A *block* is a set of positions that differ only in the two sides' HP, so any one position can
//! stand for its whole block. The positions of a block have three things in common:
//!
//! - The hero's potions.
//! - The hero's *focus*, the points that pay for special actions.
//! - The foe's *move state*. For most foes, this is their place in a repeating cycle of moves. For
//!   the dragon of a joust, it is the *hand* of unplayed moves that the dragon picks from.

use crate::rules::fight::{Hand, Position, Supplies};

/// How many values the hero's focus can have, 0 included.
const FOCUS_VALUES: usize = Supplies::FULL.focus as usize + 1;

/// Returns one position for each block, in the order of [`index`]. Each has the HP of `start`.
pub fn all(start: Position) -> Vec<Position> {
    let is_joust = start.hand.is_some();
    let mut blocks = Vec::new();
    for potions in 0..=Supplies::FULL.potions {
        for focus in 0..=Supplies::FULL.focus {
            let with_supplies = Position { supplies: Supplies { potions, focus }, ..start };
            if is_joust {
                for hand in Hand::all() {
                    blocks.push(with_supplies.with_hand(hand));
                }
            } else {
                let move_count = start.encounter.foe.moves.len();
                for move_index in 0..move_count {
                    blocks.push(Position { move_index, ..with_supplies });
                }
            }
        }
    }
    blocks
}

/// The index of the position's block. Blocks are ordered by potions, then focus, then move state.
pub fn index(position: Position) -> usize {
    let potions = usize::from(position.supplies.potions);
    potions * count_with_same_potions(position) + index_among_same_potions(position)
}

/// The index of the position's block among the blocks with the same count of potions.
pub fn index_among_same_potions(position: Position) -> usize {
    usize::from(position.supplies.focus) * move_state_count(position) + move_state_index(position)
}

/// How many blocks there are for each count of potions, in the fight that `position` belongs to.
pub fn count_with_same_potions(position: Position) -> usize {
    FOCUS_VALUES * move_state_count(position)
}

fn move_state_index(position: Position) -> usize {
    match position.hand {
        Some(hand) => hand.index(),
        None => position.move_index,
    }
}

fn move_state_count(position: Position) -> usize {
    match position.hand {
        Some(_) => Hand::all().len(),
        None => position.encounter.foe.moves.len(),
    }
}
