//! Dice: the source of random faces, and rolls of several dice that keep each face.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use smallvec::SmallVec;

/// A source of die faces. Games use [`SeededDice`], and tests can script each face.
pub trait Dice {
    /// Rolls one die, and returns its face, from 1 to `sides`.
    fn roll_die(&mut self, sides: u16) -> u16;

    /// Picks one of `count` things by rolling a die with a face for each, and returns its index.
    fn pick_index(&mut self, count: usize) -> usize {
        usize::from(self.roll_die(count as u16)) - 1
    }

    /// Switches to the dice of a quest's `stage`, counted from 1. Each stage has dice of its own, so
    /// that they don't depend on how the earlier stages were played.
    fn enter_stage(&mut self, _stage: u8) {}

    /// Skips the draws that will seed the stages, so that more dice can be rolled for the map
    /// without changing the dice of any stage.
    fn reserve_stages(&mut self, _stage_count: u8) {}
}

/// The dice of a seed. `StdRng` and `random_range` may change between releases of rand, so this
/// uses a named generator and its own way from bits to a face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice {
    generator: Xoshiro256PlusPlus,
    /// The generator as it was once the map's doors were drawn. Its next draws seed the stages.
    stage_seeds: Option<Xoshiro256PlusPlus>,
}

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), stage_seeds: None }
    }

    /// Draws the seed of another game.
    pub fn next_seed(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// Identifies the dice still to come, without rolling any.
    pub fn fingerprint(&self) -> u32 {
        self.generator.clone().next_u64() as u32
    }
}

impl Dice for SeededDice {
    fn roll_die(&mut self, sides: u16) -> u16 {
        let sides = u64::from(sides);
        loop {
            // In Lemire's method, the high half of this product gives the face. The low half
            // identifies the few draws that would favour some faces, which are drawn again.
            let product = u128::from(self.generator.next_u64()) * u128::from(sides);
            let high_half = (product >> u64::BITS) as u16;
            let low_half = product as u64;
            // The first test spares a division on almost every die.
            let is_unbiased = low_half >= sides || low_half >= sides.wrapping_neg() % sides;
            if is_unbiased {
                return high_half + 1;
            }
        }
    }

    fn enter_stage(&mut self, stage: u8) {
        let mut seeds = self.stage_seeds.get_or_insert_with(|| self.generator.clone()).clone();
        let mut stage_seed = 0;
        for _ in 0..stage {
            stage_seed = seeds.next_u64();
        }
        self.generator = Xoshiro256PlusPlus::seed_from_u64(stage_seed);
    }

    fn reserve_stages(&mut self, stage_count: u8) {
        self.stage_seeds = Some(self.generator.clone());
        for _ in 0..stage_count {
            self.next_seed();
        }
    }
}

/// Dice that are rolled together, such as 3D6: `count` dice with `sides` faces each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DicePool {
    pub count: u16,
    pub sides: u16,
}

impl DicePool {
    pub const fn new(count: u16, sides: u16) -> Self {
        Self { count, sides }
    }

    // Most pools are constants, and inlining makes a simulation a third faster.
    #[inline]
    pub fn roll(self, dice: &mut impl Dice) -> Roll {
        let mut faces = SmallVec::new();
        let mut total = 0;
        for _ in 0..self.count {
            let face = dice.roll_die(self.sides);
            faces.push(face);
            total += face;
        }
        Roll { sides: self.sides, faces, total }
    }

    /// Each possible total, with the number of ways to roll it.
    pub fn ways_by_total(self) -> Vec<(u16, u64)> {
        let sides = usize::from(self.sides);
        // The index is how far a total is above the lowest total of the dice counted so far.
        let mut ways_by_total = vec![1];
        for _ in 0..self.count {
            let mut with_one_more_die = vec![0; ways_by_total.len() + sides - 1];
            for (index, ways) in ways_by_total.iter().enumerate() {
                for face_index in 0..sides {
                    with_one_more_die[index + face_index] += ways;
                }
            }
            ways_by_total = with_one_more_die;
        }
        let lowest_total = self.count;
        (lowest_total..).zip(ways_by_total).collect()
    }
}

/// The faces that a [`DicePool`] gave, and their total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    pub sides: u16,
    pub faces: SmallVec<[u16; 10]>,
    pub total: u16,
}
