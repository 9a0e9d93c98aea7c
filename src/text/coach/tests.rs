//! The coach's sentences, over thousands of seeded mistakes.

use std::collections::HashSet;

use strum::VariantArray;

use super::grammar::Deed;
use crate::coach::reason::{Stakes, Why};
use crate::coach::tests::mistakes::{self, QUEST, RANKED, TACTICS};
use crate::coach::{Advice, Reason};
use crate::odds::Scenario;
use crate::odds::tests::solved;
use crate::rules::tests::every_action;
use crate::rules::{Action, Class, Duel, Matchup, Setup};
use crate::text::{Lang, wrap};

#[test]
fn a_reason_names_both_actions_and_fits_two_rows_whatever_the_stakes() {
    for (mistake, &lang) in
        mistakes::all().flat_map(|it| Lang::VARIANTS.iter().map(move |lang| (it, lang)))
    {
        let reason = mistake.reason;
        let (words, deeds) = (lang.say(reason), reason.actions.map(|it| Deed(it, reason.class)));
        let has = |name: String| words.to_lowercase().contains(&name.to_lowercase());
        let named = deeds.map(|it| has(lang.say(it)) || has(lang.say(it.noun())));
        assert!(named.best && (named.other || matches!(reason.why, Why::Door { .. })), "{words}");
        for stakes in [reason.stakes, Stakes::AllButLost, Stakes::Lost] {
            let rows = wrap(&lang.coach_says(&lang.say(Reason { stakes, ..reason })), 78);
            assert!(rows.len() <= 2, "{rows:?}");
        }
    }
}

#[test]
fn at_most_one_reason_in_ten_would_fit_any_position() {
    for mistakes in [&*TACTICS, &*QUEST] {
        let is_generic = |reason: Reason| {
            let words = Lang::En.say(reason).replace("Door 1", "").replace("Door 2", "");
            matches!(reason.why, Why::Odds(_)) || !words.contains(|it: char| it.is_ascii_digit())
        };
        let generic = mistakes.iter().filter(|it| is_generic(it.reason)).count();
        assert!(
            mistakes.len() > 2000 && 10 * generic <= mistakes.len(),
            "{generic} of {}",
            mistakes.len()
        );
    }
}

#[test]
fn at_most_one_costly_door_in_ten_is_told_in_points_of_chance() {
    let doors = QUEST.iter().chain(RANKED.iter()).filter(|it| it.game.fight().is_none());
    let told: Vec<_> =
        doors.filter(|it| it.points() >= 5.0).map(|it| Lang::En.say(it.reason)).collect();
    let in_points = told.iter().filter(|it| it.contains('%') || it.contains("point")).count();
    assert!(told.len() > 50 && 10 * in_points <= told.len(), "{in_points} of {}", told.len());
}

#[test]
fn at_most_a_quarter_of_costly_actions_get_only_a_trade_or_the_chances() {
    for mistakes in [&*TACTICS, &*QUEST, &*RANKED] {
        let costly = mistakes.iter().filter(|it| it.game.fight().is_some() && it.points() >= 2.0);
        let (bare, told): (Vec<_>, Vec<_>) = costly.partition(|it| {
            matches!(it.reason.why, Why::Trade { sequel: None, .. } | Why::Odds(_))
                || Lang::En.say(it.reason).contains("worth")
        });
        assert!(
            told.len() > 100 && 3 * bare.len() <= told.len(),
            "{} for {}",
            bare.len(),
            told.len()
        );
    }
}

#[test]
fn an_action_that_enrages_the_foe_is_told_so() {
    let enraging: Vec<_> =
        mistakes::all().map(|it| it.reason).filter(|it| it.rage.is_some()).collect();
    assert!(enraging.len() > 100);
    for reason in enraging {
        let told = Lang::VARIANTS.iter().map(|lang| lang.say(reason));
        told.for_each(|words| assert!(words.contains("enrage"), "{words}"));
    }
}

#[test]
fn french_never_puts_a_buttons_label_in_the_middle_of_a_sentence() {
    for mistake in mistakes::all() {
        let words = Lang::Fr.say(mistake.reason);
        for action in mistake.game.legal() {
            let label = Lang::Fr.action_of(action, mistake.game.class());
            assert!(!words.contains(&format!(" {label}")), "{words}");
        }
    }
}

/// What the coach says against the last of the `keys`, which are typed as in plain mode.
fn said_against(setup: Setup, seed: u64, keys: &str) -> String {
    let action = |key: char| {
        let is_key = |it: &Action| Lang::En.letter(*it).eq_ignore_ascii_case(&key);
        every_action().find(is_key).unwrap()
    };
    let (mut duel, mut actions) =
        (Duel::new(setup, seed), Vec::from_iter(keys.chars().map(action)));
    let last = actions.pop().unwrap();
    actions.into_iter().for_each(|it| duel.play(it).unwrap());
    Lang::En.say(Reason::of(&solved(Scenario::of(&duel)), duel.game(), last).unwrap())
}

#[test]
fn a_door_that_wins_by_its_element_names_the_dragon() {
    for (class, seed, keys, needed) in [
        (
            Class::Mage,
            14,
            "1ta1tgat22",
            ["fire beats the air dragon (+4 with the prism)", "water would give it +2"],
        ),
        (
            Class::Knight,
            30,
            "2aat1taggtaa1taa2taaa1",
            ["camping keeps air", "beats the water dragon"],
        ),
        (
            Class::Knight,
            27,
            "2atgaagta2ataa21",
            ["water beats the fire dragon", "air would give it +2"],
        ),
    ] {
        let words =
            said_against(Setup::Quest(Matchup { class, ..Matchup::default() }.into()), seed, keys);
        assert!(needed.iter().all(|it| words.contains(it)), "{words}");
    }
}

#[test]
fn a_blunder_is_told_what_happens_next() {
    for (class, seed, keys, needed) in [
        (Class::Knight, 6, "atagaaaaa", "Attack would enrage it, with 29 HP still to go"),
        (Class::Mage, 8, "taagaaagt", "After Fireball, you fall with the potion undrunk"),
    ] {
        let words =
            said_against(Setup::Tactics(Matchup { class, ..Matchup::default() }), seed, keys);
        assert!(words.contains(needed) && !words.contains("worth"), "{words}");
    }
}

#[test]
fn one_reason_of_each_kind_reads_well() {
    let (mut kinds, mut told) = (HashSet::new(), String::new());
    for reason in mistakes::all().filter(|it| kinds.insert(it.kind())).map(|it| it.reason) {
        told += &format!("{}\n{}\n\n", Lang::En.say(reason), Lang::Fr.say(reason));
    }
    insta::assert_snapshot!(told);
}

#[test]
fn advice_weighs_the_best_action_against_the_most_tempting() {
    let duel = Duel::new(Setup::Tactics(Matchup::default()), 3);
    let advice = Advice::of(&solved(Scenario::of(&duel)), duel.game()).unwrap();
    insta::assert_snapshot!(Lang::En.advice(&advice, duel.setup().kind()));
}
