//! The fit of a ranked quest's dragon.

use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};

use serde_json::{Value, json};
use strum::VariantArray;

use crate::odds::QuestOdds;
use crate::odds::fit::{Fit, fit, fit_from};
use crate::rules::dice::Seeded;
use crate::rules::fight::{Omen, Relic, Species};
use crate::rules::quest::{DOORS, DragonHp, Map, Quest, Rank, Room};
use crate::rules::tests::ranks::{rank, venture};
use crate::rules::{Class, Element};

/// One stage of monsters and then only camps, so that it is quick to solve.
fn two_roads() -> Map {
    let mut stages = [[Room::Camp; 2]; _];
    stages[0] =
        [Room::Monster(Species::Wave, Relic::Mail), Room::Monster(Species::Gale, Relic::Lance)];
    Map { dragon: Element::Fire, stages, portent: None }
}

#[test]
#[ignore = "nine fits take a minute without the release profile"]
fn it_matches_figures_computed_independently_under_every_omen() {
    let figures: BTreeMap<String, Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/ranks.json")).unwrap();
    let mut omens = HashSet::new();
    for (arguments, figures) in figures {
        let words: Vec<_> = arguments.split(' ').collect();
        let ["quest", "--rank", number, "--class", class, "--seed", seed] = words[..] else {
            panic!("{arguments}")
        };
        let (rank, class) = (rank(number.parse().unwrap()), serde_json::from_value(json!(class)));
        let map = Map::roll_ranked(rank, &mut Seeded::new(seed.parse().unwrap()));
        let Fit { venture, odds } = fit(class.unwrap(), rank, map, || true).unwrap();
        let dragon_hp = venture.terms.dragon_hp(map.dragon);
        assert_eq!(json!([map.omen(), dragon_hp]), json!([figures["omen"], figures["dragon_hp"]]));
        let error = odds.start().value() - figures["win"].as_f64().unwrap();
        assert!(error.abs() < 1e-5, "{:?} for {arguments}", odds.start());
        omens.extend(map.omen());
    }
    assert_eq!(omens.len(), Omen::VARIANTS.len());
}

#[test]
fn any_guess_and_any_cores_find_the_last_hp_that_plain_solves_allow() {
    let (class, map) = (Class::Knight, two_roads());
    for (number, guess, cores) in [(1, 30, 1), (1, 400, 3), (10, 100, 2)] {
        let guess = DragonHp::nearest(guess);
        let fitted = fit_from(guess, cores, class, rank(number), map, &|| true).unwrap();
        let hp = u64::from(fitted.venture.terms.dragon_hp(map.dragon));
        assert_eq!(fitted.venture, venture(class, number, hp));

        let [at, above] = [hp, hp + 1].map(|hp| QuestOdds::solve(venture(class, number, hp), map));
        let losses =
            |odds: &QuestOdds| (1.0 - odds.start().value()) * f64::from(rank(number).one_in());
        assert!(losses(&at) <= 1.0 && losses(&above) > 1.0, "{hp} HP at rank {number}");
        let start = Quest::start(fitted.venture, map);
        assert_eq!(
            DOORS.map(|it| fitted.odds.after(&start, it)),
            DOORS.map(|it| at.after(&start, it))
        );
    }
}

#[test]
fn the_dragon_has_the_least_hp_if_none_is_safe_enough() {
    let gauntlet =
        [Species::Harpy, Species::Salamander, Species::Golem, Species::Wave, Species::Crab];
    let stages = gauntlet.map(|species| [Room::Monster(species, Relic::Prism); 2]);
    let harsh = Map { dragon: Element::Water, stages, portent: None };
    let fitted = fit(Class::Mage, Rank::FIRST, harsh, || true).unwrap();
    assert_eq!(fitted.venture.terms.dragon_hp(harsh.dragon), DragonHp::LEAST.get());
    assert!(fitted.odds.start().value() < 0.9999);
}

#[test]
fn a_fit_stops_as_soon_as_it_is_not_wanted() {
    for solves in [0, 2] {
        let asked = Cell::new(0);
        let is_wanted = || asked.replace(asked.get() + 1) < solves;
        assert!(fit(Class::Mage, Rank::LAST, two_roads(), is_wanted).is_none());
        assert_eq!(asked.get(), solves + 1);
    }
}
