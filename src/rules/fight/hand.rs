//! The moves that a foe still holds, when it chooses its move instead of following a cycle.

/// A set of places among the foe's moves. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand(u8);

impl Hand {
    /// How many moves a full hand has.
    pub const SIZE: usize = 4;
    pub const FULL: Self = Self((1 << Self::SIZE) - 1);

    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// Its place in [`Hand::all`].
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn has(self, place: usize) -> bool {
        self.0 & 1 << place != 0
    }

    pub(super) fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The hand once a move is made. After its last, the foe takes them all back.
    pub(super) fn after(self, place: usize) -> Self {
        match self.0 & !(1 << place) {
            0 => Self::FULL,
            left => Self(left),
        }
    }
}
