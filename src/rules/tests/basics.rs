//! What all games share: dice, health and gauges.

use super::ScriptedDice;
use crate::rules::Health;
use crate::rules::dice::{Dice, DicePool, SeededDice};

#[test]
fn a_roll_sums_any_number_of_any_dice() {
    let roll = DicePool::new(2, 7).roll(&mut ScriptedDice::new([7, 3]));
    assert_eq!((roll.faces.as_slice(), roll.total), (&[7, 3][..], 10));
    assert_eq!(DicePool::new(12, 8).roll(&mut ScriptedDice::new([8; 12])).total, 96);
    assert_eq!(DicePool::new(0, 6).roll(&mut ScriptedDice::new([])).total, 0);
}

#[test]
fn ways_count_every_throw() {
    assert_eq!(DicePool::new(2, 3).ways_by_total(), [(2, 1), (3, 2), (4, 3), (5, 2), (6, 1)]);
    let throw_count: u64 = DicePool::new(10, 10).ways_by_total().iter().map(|(_, ways)| ways).sum();
    assert_eq!(throw_count, 10_u64.pow(10));
}

#[test]
fn seeded_dice_are_fair() {
    for sides in [1, 3, 6, 7, 8, 10, 21] {
        let mut dice = SeededDice::new(5);
        let mut count_by_face = vec![0_u32; usize::from(sides)];
        for _ in 0..u32::from(sides) * 10_000 {
            count_by_face[usize::from(dice.roll_die(sides) - 1)] += 1;
        }
        assert!(
            count_by_face.iter().all(|count| count.abs_diff(10_000) < 400),
            "D{sides}: {count_by_face:?}"
        );
    }
}

#[test]
fn wounded_means_strictly_under_thirty_percent() {
    assert!(!Health::full(40).with_hp(12).is_wounded());
    assert!(Health::full(40).with_hp(11).is_wounded());
    for start_hp in 1..=200 {
        for hp in 0..=start_hp {
            assert_eq!(Health::full(start_hp).with_hp(hp).is_wounded(), hp * 10 < start_hp * 3);
        }
    }
}

#[test]
fn hp_stops_at_zero_and_at_the_start() {
    assert_eq!(Health::full(40).hurt(41).hp(), 0);
    assert_eq!(Health::full(40).hurt(3).healed(4).hp(), 40);
}

#[test]
fn a_gauge_is_empty_only_at_zero_and_full_only_at_the_start() {
    let filled_cells = |hp| Health::full(200).with_hp(hp).filled_cells(38);
    assert_eq!([0, 1, 100, 199, 200].map(filled_cells), [0, 1, 19, 37, 38]);
}
