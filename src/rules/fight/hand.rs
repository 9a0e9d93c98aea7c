//! The moves that a foe still holds, when it chooses its move instead of following a cycle.

/// A set of indices into the foe's moves, with one bit for each. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    bits: u8,
}

impl Hand {
    /// How many moves a full hand has.
    pub const SIZE: usize = 4;
    pub const FULL: Self = Self { bits: (1 << Self::SIZE) - 1 };

    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (1..=Self::FULL.bits).map(|bits| Self { bits })
    }

    /// Returns the index of this hand in [`Hand::all`].
    pub fn index(self) -> usize {
        usize::from(self.bits) - 1
    }

    pub fn has(self, move_index: usize) -> bool {
        self.bits & (1 << move_index) != 0
    }

    pub(super) fn first_move_index(self) -> usize {
        self.bits.trailing_zeros() as usize
    }

    /// Returns the hand without this move. After its last move, the foe takes all of them back.
    pub(super) fn after_playing(self, move_index: usize) -> Self {
        let bits = self.bits & !(1 << move_index);
        if bits == 0 { Self::FULL } else { Self { bits } }
    }
}
