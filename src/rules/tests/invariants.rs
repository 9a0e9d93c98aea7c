//! What holds in every game, however it is played.

use proptest::prelude::*;
use strum::VariantArray;

use super::{any_duel, attacked_to_the_end, every_action, every_setup, seeded_cases};
use crate::rules::{Event, GameKind, SeededGame, Setup, Side};

/// What the dice gave at each stage, whatever the player did with it. Only a quest has several.
fn rolled(seeded_game: &SeededGame) -> Vec<Vec<String>> {
    let rolled = |event: &Event| match event {
        Event::Opponent { .. } | Event::Initiative { .. } | Event::Map(_) => {
            Some(format!("{event:?}"))
        }
        Event::Dice { rolls, .. } => Some(format!("{rolls:?}")),
        _ => None,
    };
    let story = seeded_game.all_events().collect::<Vec<_>>();
    let stages = story.split(|event| matches!(event, Event::Rest { .. }));
    stages.map(|stage| stage.iter().filter_map(rolled).collect()).collect()
}

fn same_start(a: &[String], b: &[String]) -> bool {
    a.iter().zip(b).all(|(a, b)| a == b)
}

#[test]
fn every_game_is_put_to_these_tests() {
    assert!(
        GameKind::VARIANTS.iter().all(|&kind| every_setup().iter().any(|it| it.kind() == kind))
    );
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn attacking_ends_any_game_and_hp_stays_in_bounds(seeded_game in any_duel()) {
        prop_assert!(seeded_game.ending().is_some());
        seeded_game.each_step(|step| {
            let Some(health) = step.game().health() else { return };
            assert!(Side::BOTH.iter().all(|&side| health[side].hp() <= health[side].start()));
            assert!(!(health.hero.is_knocked_out() && health.foe.is_knocked_out()));
        });
    }

    #[test]
    fn a_seed_repeats(seeded_game in any_duel()) {
        prop_assert_eq!(seeded_game.rewound(seeded_game.actions().len()), seeded_game);
    }

    #[test]
    fn what_is_rolled_never_depends_on_the_actions(seeded_game in any_duel()) {
        let other = attacked_to_the_end(seeded_game.setup(), seeded_game.seed());
        prop_assert!(rolled(&seeded_game).iter().zip(rolled(&other)).all(|(a, b)| same_start(a, &b)));
    }

    #[test]
    fn a_draft_keeps_the_seeds_champion_and_opponents(seed: u64) {
        let story = |draft| attacked_to_the_end(Setup::Monsters { draft }, seed).all_events().collect::<Vec<_>>();
        prop_assert_eq!(&story(true)[1..], &story(false)[..]);
    }

    #[test]
    fn previews_equal_what_happens_and_refusals_change_nothing(seeded_game in any_duel()) {
        seeded_game.each_step(|step| {
            for action in every_action() {
                let mut next = step.clone();
                if next.play(action).is_err() {
                    assert_eq!(&next, step);
                }
                let Some(preview) = step.game().preview(action) else { continue };
                let (mut dealt, mut regained, mut taken, mut drained) = (0, 0, 0, 0);
                for event in next.latest_events() {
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
                let after = next.latest_events().iter().rev().find_map(Event::hp).unwrap();
                assert_eq!(after.hero, (before.hero + regained).saturating_sub(taken));
                assert_eq!(after.foe, before.foe.saturating_sub(dealt) + drained);
                assert_eq!((preview.fatal, preview.kills), (after.hero == 0, after.foe == 0));
            }
        });
    }
}
