//! Dice: where faces come from, and nDx rolls that remember them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use smallvec::SmallVec;

pub trait Dice {
    /// One face, from 1 to `sides`.
    fn die(&mut self, sides: u16) -> u16;

    /// Changes to the dice of a quest's `stage`, from 1, so that they depend on no earlier one.
    fn enter_stage(&mut self, _stage: u8) {}

    /// Sets aside the draws that seed so many `stages`, so that the next die comes after them.
    fn reserve_stages(&mut self, _stages: u8) {}
}

/// The dice of a seed. `StdRng` and `random_range` may change between releases of rand, so this
/// uses a named generator and its own way from bits to a face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice {
    generator: Xoshiro256PlusPlus,
    /// The generator as the map's doors left it. Its next draws seed the stages.
    stages: Option<Xoshiro256PlusPlus>,
}

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), stages: None }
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
    fn die(&mut self, sides: u16) -> u16 {
        let sides = u64::from(sides);
        loop {
            // Lemire's method: the high word is the face, and the low word tells the few draws
            // that would favour some faces. Its first test spares a division on almost every die.
            let wide = u128::from(self.generator.next_u64()) * u128::from(sides);
            let low = wide as u64;
            if low >= sides || low >= sides.wrapping_neg() % sides {
                return (wide >> 64) as u16 + 1;
            }
        }
    }

    fn enter_stage(&mut self, stage: u8) {
        let mut seeds = self.stages.get_or_insert_with(|| self.generator.clone()).clone();
        let seed = (0..stage).fold(0, |_, _| seeds.next_u64());
        self.generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    fn reserve_stages(&mut self, stages: u8) {
        self.stages = Some(self.generator.clone());
        for _ in 0..stages {
            self.next_seed();
        }
    }
}

/// nDx: `count` dice with `sides` faces each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DicePool {
    pub count: u16,
    pub sides: u16,
}

impl DicePool {
    pub const fn new(count: u16, sides: u16) -> Self {
        Self { count, sides }
    }

    pub fn roll(self, dice: &mut impl Dice) -> Roll {
        let mut faces = SmallVec::from_elem(0, self.count.into());
        faces.fill_with(|| dice.die(self.sides));
        Roll { sides: self.sides, total: faces.iter().sum(), faces }
    }

    /// Each possible total, with the number of ways to roll it.
    pub fn ways(self) -> Vec<(u16, u64)> {
        let sides = usize::from(self.sides);
        let mut ways = vec![1];
        for _ in 0..self.count {
            let mut next = vec![0; ways.len() + sides - 1];
            for (lowest, count) in ways.iter().enumerate() {
                next[lowest..lowest + sides].iter_mut().for_each(|total| *total += count);
            }
            ways = next;
        }
        (self.count..).zip(ways).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    pub sides: u16,
    pub faces: SmallVec<[u16; 10]>,
    pub total: u16,
}
