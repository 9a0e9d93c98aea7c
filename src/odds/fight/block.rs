//! Numbers the blocks of a fight. A block is all the positions that differ only in HP: they have
//! the same potions, the same focus (which pays for techniques) and the same move state. Any
//! position of a block can stand for the whole block.
//!
//! The move state says which moves the foe has still to make. Most foes repeat a cycle of moves,
//! and their move state is a place in the cycle. The dragon of a joust picks from a *hand* of
//! moves, and its move state is the hand.

use crate::rules::fight::{Hand, Position, Supplies};

/// How many values the hero's focus can have, 0 included.
const FOCUS_VALUES: usize = Supplies::FULL.focus as usize + 1;

/// One position of each block, with the HP of `start`, in the order of [`index`].
pub fn all(start: Position) -> Vec<Position> {
    let mut blocks = Vec::new();
    for potions in 0..=Supplies::FULL.potions {
        for focus in 0..=Supplies::FULL.focus {
            let with_supplies = Position { supplies: Supplies { potions, focus }, ..start };
            if start.hand.is_some() {
                blocks.extend(Hand::all().map(|hand| with_supplies.with_hand(hand)));
            } else {
                let move_count = start.encounter.foe.moves.len();
                blocks.extend(
                    (0..move_count).map(|move_index| Position { move_index, ..with_supplies }),
                );
            }
        }
    }
    blocks
}

/// The index of the position's block among [`all`]: by potions, then by focus, then by move state.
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
