//! Finds the most HP at which a risk is allowed, in few tries, by interpolating.

use crate::rules::quest::DragonHp;

/// How much the [`danger`] rises with one HP of a typical dragon's.
const USUAL_SLOPE: f64 = 0.03;
/// No slope is taken to be flatter than this, so that one try can't fling the next far away.
const LEAST_SLOPE: f64 = 0.005;

/// A search, which can be run again on a better measure of the risk, from where it ended.
pub struct Search {
    /// The highest risk that passes.
    allowed: f64,
    /// The HP to try first, and after a run its result.
    pub hp: DragonHp,
    /// The risk that the last run found at its result.
    pub risk: f64,
    slope: f64,
}

impl Search {
    pub fn new(allowed: f64, guess: DragonHp) -> Self {
        Self { allowed, hp: guess, risk: 1.0, slope: USUAL_SLOPE }
    }

    /// Ends on the most HP whose risk is allowed, or on the least if there is none, and has then
    /// tried both it and the next. Only comparisons of risks decide that: the interpolation just
    /// picks what to try. It gives up if `risk_at` returns `None`.
    pub fn run(&mut self, mut risk_at: impl FnMut(DragonHp) -> Option<f64>) -> Option<()> {
        let (mut passes, mut fails) = (DragonHp::LEAST.get() - 1, DragonHp::MOST.get() + 1);
        let (mut hp, mut last) = (self.hp.get(), None);
        loop {
            let risk = risk_at(DragonHp::nearest(hp))?;
            *if risk <= self.allowed { &mut passes } else { &mut fails } = hp;
            if DragonHp::nearest(passes).get() == hp {
                (self.hp, self.risk) = (DragonHp::nearest(hp), risk);
            }
            if passes + 1 == fails {
                return Some(());
            }
            let (at, gap) = (f64::from(hp), danger(self.allowed) - danger(risk));
            if let Some((last_at, last_gap)) = last.replace((at, gap)) {
                self.slope = LEAST_SLOPE.max((last_gap - gap) / (at - last_at));
            }
            hp = ((at + gap / self.slope) as u16).clamp(passes + 1, fails - 1);
        }
    }
}

/// A risk on a scale where it rises about evenly with the dragon's HP, like a normal deviate.
pub fn danger(risk: f64) -> f64 {
    let rarity = |chance: f64| (1.0 - log2(chance.max(f64::EPSILON))).sqrt();
    rarity(1.0 - risk) - rarity(risk)
}

/// The logarithm of a positive number, within 0.01. Unlike the platform's, it has the same bits
/// everywhere.
fn log2(number: f64) -> f64 {
    let (bits, one) = (number.to_bits(), 1 << (f64::MANTISSA_DIGITS - 1));
    let (exponent, fraction) = ((bits / one) as f64 - 1023.0, (bits % one) as f64 / one as f64);
    exponent + fraction + 0.346 * fraction * (1.0 - fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_last_hp_allowed_from_any_guess_even_with_nothing_to_interpolate() {
        for last_allowed in [0, 30, 31, 217, 399, 400, 500] {
            for guess in [30, 200, 400] {
                let (mut search, mut tries) = (Search::new(0.1, DragonHp::nearest(guess)), 0);
                search.run(|hp| {
                    tries += 1;
                    Some(if hp.get() <= last_allowed { 0.0 } else { 1.0 })
                });
                assert_eq!(search.hp, DragonHp::nearest(last_allowed));
                assert!(tries < 30, "{tries} tries for {last_allowed} from {guess}");
            }
        }
    }
}
