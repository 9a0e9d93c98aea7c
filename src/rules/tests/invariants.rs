//! What holds in every game, however it is played.

use proptest::prelude::*;
use strum::VariantArray;

use super::{any_duel, attacked_to_the_end, every_action, every_setup, seeded_cases};
use crate::rules::{Duel, Event, Kind, Setup, Side};

/// What the dice gave at each stage, whatever the player did with it. Only a quest has several.
fn rolled(duel: &Duel) -> Vec<Vec<String>> {
    let rolled = |event: &Event| match event {
        Event::Opponent { .. } | Event::Initiative { .. } | Event::Map(_) => {
            Some(format!("{event:?}"))
        }
        Event::Dice { rolls, .. } => Some(format!("{rolls:?}")),
        _ => None,
    };
    let story = duel.story().collect::<Vec<_>>();
    let stages = story.split(|event| matches!(event, Event::Rest { .. }));
    stages.map(|stage| stage.iter().filter_map(rolled).collect()).collect()
}

fn same_start(a: &[String], b: &[String]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

#[test]
fn every_game_is_put_to_these_tests() {
    assert!(Kind::VARIANTS.iter().all(|&kind| every_setup().iter().any(|it| it.kind() == kind)));
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn attacking_ends_any_game_and_hp_stays_in_bounds(duel in any_duel()) {
        prop_assert!(duel.ending().is_some());
        duel.each_step(|step| {
            let Some(health) = step.game().health() else { return };
            assert!(Side::BOTH.iter().all(|&side| health[side].hp() <= health[side].start()));
            assert!(!(health.hero.is_out() && health.foe.is_out()));
        });
    }

    #[test]
    fn a_seed_repeats(duel in any_duel()) {
        prop_assert_eq!(duel.rewound(duel.actions().len()), duel);
    }

    #[test]
    fn what_is_rolled_never_depends_on_the_actions(duel in any_duel()) {
        let other = attacked_to_the_end(duel.setup(), duel.seed());
        prop_assert!(rolled(&duel).iter().zip(rolled(&other)).all(|(a, b)| same_start(a, &b)));
    }

    #[test]
    fn a_draft_keeps_the_seeds_champion_and_opponents(seed: u64) {
        let story = |draft| attacked_to_the_end(Setup::Monsters { draft }, seed).story().collect::<Vec<_>>();
        prop_assert_eq!(&story(true)[1..], &story(false)[..]);
    }

    #[test]
    fn previews_equal_what_happens_and_refusals_change_nothing(duel in any_duel()) {
        duel.each_step(|step| {
            for action in every_action() {
                let mut next = step.clone();
                if next.play(action).is_err() {
                    assert_eq!(&next, step);
                }
                let Some(preview) = step.game().preview(action) else { continue };
                let (mut dealt, mut regained, mut taken, mut drained) = (0, 0, 0, 0);
                for event in next.latest() {
                    match *event {
                        Event::Hit { attacker: Side::Hero, damage, .. } => dealt += damage,
                        Event::Hit { attacker: Side::Foe, damage, .. } => taken += damage,
                        Event::Heal { regained: hp, .. } => regained += hp,
                        Event::Drain { regained: hp, .. } => drained += hp,
                        _ => {}
                    }
                }
                assert_eq!((preview.dealt, preview.regained, preview.taken), (dealt, regained, taken));
                let before = step.game().health().unwrap().hp();
                let after = next.latest().iter().rev().find_map(Event::hp).unwrap();
                assert_eq!(after.hero, (before.hero + regained).saturating_sub(taken));
                assert_eq!(after.foe, before.foe.saturating_sub(dealt) + drained);
                assert_eq!((preview.fatal, preview.kills), (after.hero == 0, after.foe == 0));
            }
        });
    }
}
