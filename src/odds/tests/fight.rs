//! Compares the optimised fight solver with a simple solver that calls the rules directly.

use std::collections::HashSet;
use std::mem::discriminant;

use fearless_simd::Level;
use strum::VariantArray;

use super::rivals::sample_pairings;
use super::simple_fight_solver::{self, Probabilities};
use crate::odds::Chance;
use crate::odds::fight::{
    self, ChanceByHpAndPotions, FightOdds, GridBuffer, ThrowSet, are_equivalent,
};
use crate::rules::Class::{self, Knight, Mage, Thief};
use crate::rules::Element::{self, Air, Fire, Water};
use crate::rules::Health;
use crate::rules::fight::Move::{self, *};
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{
    Creature, Encounter, Foe, Hand, HeroStats, Omen, Position, Relics, Species, Supplies,
};
use crate::rules::quest::HpAndPotions;

/// The monster's `power` is added to each of its hits.
fn monster(hp: u16, power: u16, moves: &'static [Move]) -> Foe {
    Foe { creature: Creature::Monster(Species::Blaze), element: Some(Fire), hp, power, moves }
}

fn dragon(hp: u16, power: u16, moves: &'static [Move]) -> Foe {
    Foe { creature: Creature::Dragon, ..monster(hp, power, moves) }
}

fn hero(class: Class, max_hp: u16, element: Element, relics: &[Relic]) -> HeroStats {
    let mut owned = Relics::NONE;
    for &relic in relics {
        owned = owned.with(relic);
    }
    HeroStats { class, max_hp, element: Some(element), relics: owned, omen: None }
}

/// Small fights. Every move and every relic appears in at least one of them.
fn small_encounters() -> [Encounter; 10] {
    [
        (hero(Knight, 12, Fire, &[]), dragon(26, 0, &[Strike, Strike, Strike, Smash])),
        (hero(Thief, 30, Fire, &[]), dragon(20, 0, &[Gather, Strike])),
        (hero(Mage, 10, Fire, &[]), dragon(99, 0, &[Shell, Strike])),
        (hero(Knight, 13, Air, &[Spikes, Firewater]), dragon(37, 1, &[Drain, Shell])),
        (hero(Mage, 10, Water, &[Horn, Prism, Sigil]), dragon(60, 2, &[Lunge, Mimic])),
        (hero(Thief, 12, Air, &[Firewater, Horn, Crest]), monster(36, 0, &[Gather, Drain])),
        (hero(Knight, 14, Water, &[Pavise, Lance, Salve]), monster(30, 3, &[Thorns, Pierce])),
        (hero(Mage, 12, Fire, &[Rosary, Mail, Chalice]), monster(35, 0, &[Hex, Shell])),
        (
            hero(Thief, 15, Water, &[Whetstone, Sigil, Alembic]),
            monster(25, 1, &[Mimic, Thorns, Hex]),
        ),
        (hero(Knight, 16, Air, &[Crest, Spikes, Mail]), monster(20, 0, &[Mimic, Hex, Lunge])),
    ]
    .map(|(hero_stats, foe)| Encounter { foe, hero_stats })
}

/// Invents the hero's chance of winning the whole game once this fight is won. Beating a dragon
/// wins the game. After a monster, the chance depends on the HP and potions left.
fn exit_chances(Encounter { foe, hero_stats }: Encounter) -> ChanceByHpAndPotions {
    ChanceByHpAndPotions::from_fn(hero_stats.max_hp, |HpAndPotions { health, potions }| {
        let reserves = health.hp() + 3 * u16::from(potions);
        if foe.creature == Creature::Dragon || reserves > hero_stats.max_hp {
            Chance::Certain
        } else if reserves < 3 {
            Chance::Impossible
        } else {
            // The chances are scrambled, so that more HP isn't always better.
            let fourteenths = reserves * 5 % 13 + 1;
            Chance::Uncertain(f64::from(fourteenths) / 14.0)
        }
    })
}

/// Runs [`compare_solvers_from`] at the start of a fight, and returns its result. Also checks the
/// chance at the start against [`fight::entry_chances`], which keeps only opening positions.
fn check_encounter(encounter: Encounter) -> Vec<(Position, Chance)> {
    let start = Position::start(encounter);
    let checked = compare_solvers_from(start);

    let mut buffer = GridBuffer::default();
    let entry_chances =
        fight::entry_chances(encounter, &exit_chances(encounter), ThrowSet::All, &mut buffer);
    let full_hp_and_potions = HpAndPotions {
        health: Health::full(encounter.hero_stats.max_hp),
        potions: Supplies::FULL.potions,
    };
    let chance_at_start = entry_chances.get(full_hp_and_potions);
    assert_eq!(checked.last(), Some(&(start, chance_at_start)));
    checked
}

/// Compares the solvers on every position that play can reach. Returns each position with its
/// chance, and `start` comes last.
fn compare_solvers_from(start: Position) -> Vec<(Position, Chance)> {
    let exit_chances = exit_chances(start.encounter);
    let solve = |simd_level, core_count| {
        FightOdds::solve_with(simd_level, core_count, start, exit_chances.clone())
    };
    let best_simd_level = Level::new();
    let fastest = solve(best_simd_level, 4);
    let baseline = solve(Level::baseline(), 1);
    let mut checked = Vec::new();
    for (position, expected) in simple_fight_solver::solve(start, &exit_chances) {
        let chance = fastest.chance_at(position);
        assert_eq!(chance, baseline.chance_at(position), "{position:?}");
        assert_close(chance, expected, position);
        checked.push((position, chance));
    }
    checked
}

/// A certainty must be exact, and the probability of the less likely result must be right to one
/// part in 100,000.
fn assert_close(chance: Chance, expected: Probabilities, position: Position) {
    let Probabilities { winning, losing } = expected;
    assert_eq!(chance == Chance::Certain, losing == 0.0, "{position:?}");
    assert_eq!(chance == Chance::Impossible, winning == 0.0, "{position:?}");
    // The last term of each tolerance allows for probabilities too close to 0 or 1 to store exactly.
    let is_close = if winning < losing {
        (chance.probability() - winning).abs() <= 1e-5 * winning + 1e-29
    } else {
        (1.0 - chance.probability() - losing).abs() <= 1e-5 * losing + f64::EPSILON
    };
    assert!(is_close, "{chance:?} for {winning} at {position:?}");
}

#[test]
fn it_matches_the_simple_solver_for_every_move_and_relic_and_for_extreme_chances() {
    let mut moves = HashSet::new();
    let mut relics = HashSet::new();
    let mut chances = Vec::new();
    for encounter in small_encounters() {
        relics.extend(encounter.hero_stats.relics.iter());
        for (position, chance) in check_encounter(encounter) {
            moves.insert(position.foe_move());
            chances.push(chance);
        }
    }
    assert_eq!(moves.len(), Move::VARIANTS.len());
    assert_eq!(relics.len(), Relic::VARIANTS.len());

    let chance_variants: HashSet<_> = chances.iter().map(discriminant).collect();
    assert_eq!(chance_variants.len(), 3, "impossible, uncertain and certain must all occur");
    let has_chance_between = |low, high| {
        chances.iter().any(|chance| low < chance.probability() && chance.probability() < high)
    };
    assert!(has_chance_between(0.0, 1e-12));
    assert!(has_chance_between(1.0 - 1e-7, 1.0));
}

#[test]
fn it_matches_the_simple_solver_for_heroes_of_real_size_wounded_or_not() {
    let encounters = [
        (hero(Knight, 110, Air, &[Horn, Spikes]), dragon(34, 14, &[Smash])),
        (hero(Thief, 100, Water, &[Horn, Chalice]), monster(26, 9, &[Thorns])),
        (hero(Mage, 95, Fire, &[Firewater]), monster(24, 8, &[Drain])),
    ];
    for (hero_stats, foe) in encounters {
        let checked = check_encounter(Encounter { foe, hero_stats });
        let lowest_unwounded_hp = Health::full(hero_stats.max_hp).wounded_threshold();
        for hp in [1, lowest_unwounded_hp - 1, lowest_unwounded_hp, hero_stats.max_hp] {
            assert!(checked.iter().any(|(position, _)| position.health.hero.hp() == hp));
        }
    }
}

#[test]
fn it_matches_the_simple_solver_when_the_dragon_chooses_its_moves() {
    // A pairing is a joust's hero and dragon. Their HP are cut to what the simple solver can manage.
    for (pairing, foe_hp) in sample_pairings().zip([20, 14, 36]) {
        let Encounter { foe, hero_stats } = pairing.starting_position().encounter;
        let encounter = Encounter {
            foe: Foe { hp: foe_hp, ..foe },
            hero_stats: HeroStats { max_hp: 9, ..hero_stats },
        };
        // The dragon's hand is the set of moves that it has yet to play.
        let checked = compare_solvers_from(Position::start(encounter).with_hand(Hand::FULL));
        let hands: HashSet<_> = checked.iter().map(|(position, _)| position.hand).collect();
        assert_eq!(hands.len(), Hand::all().len());
    }
}

/// An omen is a special rule that holds for a whole quest.
#[test]
fn it_matches_the_simple_solver_under_every_omen() {
    let hero_stats = hero(Knight, 14, Water, &[Prism, Pavise]);
    let foe = monster(30, 1, &[Hex, Smash]);
    let without_omen = Encounter { foe, hero_stats };
    for &omen in Omen::VARIANTS {
        let with_omen = Encounter { foe, hero_stats: HeroStats { omen: Some(omen), ..hero_stats } };
        let has_no_effect_in_a_fight = matches!(omen, Omen::Drought | Omen::Heirloom | Omen::March);
        assert_eq!(are_equivalent(without_omen, with_omen), has_no_effect_in_a_fight, "{omen:?}");
        check_encounter(with_omen);
    }
}

#[test]
fn fights_are_equivalent_only_if_every_action_has_the_same_effect() {
    let foe = dragon(40, 1, &[Strike, Hex]);
    let fight_with =
        |element, relics: &[Relic]| Encounter { foe, hero_stats: hero(Thief, 20, element, relics) };
    let relics_without_effect = |element| {
        let mut relics = Relic::VARIANTS.to_vec();
        relics.retain(|&relic| {
            are_equivalent(fight_with(element, &[]), fight_with(element, &[relic]))
        });
        relics
    };
    // The salve and the alembic act between fights. The prism helps only a hero whose element has
    // the advantage, as water has over this dragon's fire.
    assert_eq!(relics_without_effect(Fire), [Prism, Salve, Alembic]);
    assert_eq!(relics_without_effect(Water), [Salve, Alembic]);

    let original = fight_with(Fire, &[]);
    assert!(!are_equivalent(original, fight_with(Air, &[])));
    for other_foe in [monster(40, 1, foe.moves), dragon(41, 1, foe.moves), dragon(40, 1, &[Strike])]
    {
        let changed = Encounter { foe: other_foe, ..original };
        assert!(!are_equivalent(original, changed), "{other_foe:?}");
    }
}

#[test]
fn chances_tie_within_a_millionth_of_the_rarer_result() {
    let ties = |first, second| Chance::Uncertain(first).ties_with(Chance::Uncertain(second));
    assert!(ties(0.5, 0.500_000_1));
    assert!(!ties(0.5, 0.500_002));
    assert!(ties(1e-20, 1.000_000_1e-20));
    assert!(!ties(1e-20, 2e-20));
    assert!(ties(1.0 - 1e-7, 1.0 - 1.000_000_1e-7));
    assert!(!ties(1.0 - 1e-9, 1.0 - 2e-9));
    assert!(Chance::Certain.ties_with(Chance::Certain));
    assert!(!Chance::Certain.ties_with(Chance::from_losing_probability(1e-30)));
}
