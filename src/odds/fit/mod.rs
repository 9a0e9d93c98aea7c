//! Fits a ranked quest's dragon to its map: the most HP at which best play loses no more often than
//! the rank says.
//!
//! A map is slow to solve, so the search runs three times, each from where the last one ended:
//!
//! 1. on sketches, which are quick and rough, and show the few roads that best play takes;
//! 2. exactly, on those roads alone;
//! 3. exactly, on the whole map. Only this one decides, and it mostly takes a single solve.

mod search;
mod surveyor;

use self::search::{Search, danger};
use self::surveyor::Surveyor;
use super::roads::{Roads, Survey};
use super::{Chance, QuestOdds, cores};
use crate::rules::Class;
use crate::rules::fight::Supplies;
use crate::rules::quest::{DragonHp, Map, Place, Rank, Reserves, Venture, bestiary};

/// A door is promising if its [`danger`] is within this of the other's: about one HP of dragon.
const NEARLY_AS_GOOD: f64 = 0.04;
/// How much more [`danger`] a hero is in after some bad luck.
const SETBACK: f64 = 0.6;
/// Doors are judged again if the first guess was off by more than one part in this many.
const FAR: u16 = 6;

/// A ranked quest whose dragon is fitted to its map.
pub struct Fit {
    /// The class, and the rank with that dragon.
    pub venture: Venture,
    /// The odds of the venture on the map, to the bit as [`QuestOdds::solve`] gives them.
    pub odds: QuestOdds,
}

/// Fits the dragon of a map from [`Map::roll_ranked`]. It asks `is_wanted` before each solve, and
/// returns `None` as soon as the answer is no.
pub fn fit(class: Class, rank: Rank, map: Map, is_wanted: impl Fn() -> bool) -> Option<Fit> {
    let guess = DragonHp::nearest(bestiary::dragon(map.dragon).hp * 5 / 4);
    fit_from(guess, cores::count(), class, rank, map, &is_wanted)
}

/// Any `guess` and any number of `cores` give the same fit.
pub(super) fn fit_from(
    guess: DragonHp,
    cores: usize,
    class: Class,
    rank: Rank,
    map: Map,
    is_wanted: &dyn Fn() -> bool,
) -> Option<Fit> {
    let mut surveyor = Surveyor::new(cores, class, rank, map, is_wanted);
    let allowed = 1.0 / f64::from(rank.one_in());
    let (mut search, all) = (Search::new(allowed, guess), Roads::all(&surveyor.start(guess)));

    let mut roads = promising(&surveyor.sketch(guess, &all)?);
    search.run(|hp| Some(surveyor.sketch(hp, &roads)?.risk()))?;
    if search.hp.get().abs_diff(guess.get()) > guess.get() / FAR {
        roads = promising(&surveyor.sketch(search.hp, &all)?);
    }

    search.run(|hp| Some(surveyor.solve(hp, &roads, None)?.risk()))?;
    let (mut best_hp, mut best) = (search.hp, surveyor.solve(search.hp, &all, None)?);
    if danger(search.risk) - danger(best.risk()) > NEARLY_AS_GOOD / 4.0 {
        // The whole map is safer than the roads, so the sketch has missed one.
        roads = promising(&best);
        search.run(|hp| Some(surveyor.solve(hp, &roads, None)?.risk()))?;
    }

    search.run(|hp| {
        if hp == best_hp {
            return Some(best.risk());
        }
        // More HP never helps the hero. So if it loses too often even when the other roads keep
        // their worth against a smaller dragon, there is no need to solve them.
        if hp > best_hp {
            let at_least = surveyor.solve(hp, &roads, Some(&best))?.risk();
            if at_least > allowed {
                return Some(at_least);
            }
        }
        let survey = surveyor.solve(hp, &all, None)?;
        let risk = survey.risk();
        if risk <= allowed || hp == DragonHp::LEAST {
            (best_hp, best) = (hp, survey);
        }
        Some(risk)
    })?;
    Some(Fit { venture: surveyor.venture(best_hp), odds: QuestOdds::new(best) })
}

/// The roads on which every door is the best or nearly so, for some likely reserves. All the roads
/// of `survey` must be solved.
fn promising(survey: &Survey) -> Roads {
    let danger_of = |chance: Chance| danger(1.0 - chance.value());
    Roads::taking(&survey.start, |passage| {
        likely_reserves(survey, passage.place).into_iter().any(|reserves| {
            let own = danger_of(survey.entries[&passage].at(reserves));
            own - danger_of(survey.worth(passage.place, reserves)) <= NEARLY_AS_GOOD
        })
    })
}

/// The reserves that a hero may well reach `place` with. With best play the risk keeps its mean, so
/// they are those that leave about the risk of the start, and a few that leave more.
fn likely_reserves(survey: &Survey, place: Place) -> Vec<Reserves> {
    let start = survey.start.reserves();
    if place == survey.start.place {
        return vec![start];
    }
    let least_within = |setback: f64, potions| {
        let most = danger(survey.risk()) + setback;
        let by_hp = (1..=start.health.start()).map(|hp| start.health.at(hp));
        let mut reserves = by_hp.map(|health| Reserves { health, potions });
        reserves.find(|&it| danger(1.0 - survey.worth(place, it).value()) <= most)
    };
    let by_potions = |potions| [0.0, SETBACK].map(|setback| least_within(setback, potions));
    let likely = Vec::from_iter((0..=Supplies::FULL.potions).flat_map(by_potions).flatten());
    if likely.is_empty() { vec![start] } else { likely }
}
