//! What holds in every game, however it is played.

use proptest::prelude::*;
use strum::VariantArray;

use super::{any_finished_game, attacked_to_the_end, every_action, every_setup, repeatable_cases};
use crate::rules::{Event, GameKind, Preview, SeededGame, Setup, Side};

/// Returns what the dice gave at each stage, as text. Any game but a quest has one stage.
fn rolls_by_stage(seeded_game: &SeededGame) -> Vec<Vec<String>> {
    let events: Vec<_> = seeded_game.all_events().collect();
    let stages = events.split(|event| matches!(event, Event::Rest { .. }));
    stages.map(|stage_events| stage_events.iter().filter_map(describe_roll).collect()).collect()
}

fn describe_roll(event: &Event) -> Option<String> {
    match event {
        Event::Opponent { .. } | Event::Initiative { .. } | Event::Map(_) => {
            Some(format!("{event:?}"))
        }
        Event::Dice { rolls, .. } => Some(format!("{rolls:?}")),
        _ => None,
    }
}

fn monsters_events(setup: Setup, seed: u64) -> Vec<Event> {
    attacked_to_the_end(setup, seed).all_events().collect()
}

fn assert_preview_came_true(preview: Preview, before: &SeededGame, after: &SeededGame) {
    let mut dealt = 0;
    let mut regained = 0;
    let mut taken = 0;
    let mut drained = 0;
    for event in after.latest_events() {
        match *event {
            Event::Hit { attacker: Side::Hero, damage, .. } => dealt += damage,
            Event::Hit { attacker: Side::Foe, damage, .. } => taken += damage,
            Event::Heal { regained: hp, .. } => regained += hp,
            Event::Drain { regained: hp, .. } => drained += hp,
            _ => {}
        }
    }
    assert_eq!(preview.dealt, dealt);
    assert_eq!(preview.regained, regained);
    assert_eq!(preview.taken, taken);

    let hp_before = before.game().health().unwrap().hp();
    let hp_after = after.latest_events().iter().rev().find_map(Event::hp).unwrap();
    assert_eq!(hp_after.hero, (hp_before.hero + regained).saturating_sub(taken));
    assert_eq!(hp_after.foe, hp_before.foe.saturating_sub(dealt) + drained);
    assert_eq!(preview.kills_hero, hp_after.hero == 0);
    assert_eq!(preview.kills_foe, hp_after.foe == 0);
}

#[test]
fn every_game_is_put_to_these_tests() {
    for &kind in GameKind::VARIANTS {
        assert!(every_setup().iter().any(|setup| setup.kind() == kind), "{kind:?}");
    }
}

proptest! {
    #![proptest_config(repeatable_cases(300))]

    #[test]
    fn attacking_ends_any_game_and_hp_stays_in_bounds(seeded_game in any_finished_game()) {
        prop_assert!(seeded_game.ending().is_some());
        seeded_game.for_each_position(|game_so_far| {
            let Some(health) = game_so_far.game().health() else { return };
            for side in Side::BOTH {
                assert!(health[side].hp() <= health[side].start_hp());
            }
            assert!(!(health.hero.is_knocked_out() && health.foe.is_knocked_out()));
        });
    }

    #[test]
    fn the_same_seed_and_actions_give_the_same_game(seeded_game in any_finished_game()) {
        prop_assert_eq!(seeded_game.rewound_to(seeded_game.actions().len()), seeded_game);
    }

    #[test]
    fn what_is_rolled_never_depends_on_the_actions(seeded_game in any_finished_game()) {
        let other_game = attacked_to_the_end(seeded_game.setup(), seeded_game.seed());
        let stages = rolls_by_stage(&seeded_game);
        let other_stages = rolls_by_stage(&other_game);
        // One game may be longer than the other, so only what both have is compared.
        for (rolls, other_rolls) in stages.iter().zip(&other_stages) {
            for (roll, other_roll) in rolls.iter().zip(other_rolls) {
                prop_assert_eq!(roll, other_roll);
            }
        }
    }

    #[test]
    fn a_draft_keeps_the_seeds_champion_and_opponents(seed: u64) {
        let with_draft = monsters_events(Setup::Monsters { draft: true }, seed);
        let without_draft = monsters_events(Setup::Monsters { draft: false }, seed);
        // The first event is the draft itself.
        prop_assert_eq!(&with_draft[1..], &without_draft[..]);
    }

    #[test]
    fn previews_equal_what_happens_and_refusals_change_nothing(seeded_game in any_finished_game()) {
        seeded_game.for_each_position(|before| {
            for action in every_action() {
                let mut after = before.clone();
                if after.play(action).is_err() {
                    assert_eq!(&after, before);
                }
                if let Some(preview) = before.game().preview(action) {
                    assert_preview_came_true(preview, before, &after);
                }
            }
        });
    }
}
