//! Tests of the coach's reasons, over thousands of seeded mistakes.
//!
//! A reason is the sentence that says why the best action beats another. "The rule" is a rule of
//! thumb, which scores each action in HP. A costly mistake loses 2 points of win chance or more.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::grammar::TheAction;
use crate::coach::reason::{DoorReason, FightReason, ReasonKind};
use crate::coach::tests::mistakes::{
    self, JOUST, MONSTERS, QUEST, RANKED, SampledMistake, TACTICS,
};
use crate::coach::{Advice, Reason};
use crate::odds::tests::shared_solver;
use crate::odds::{FightOdds, Scenario, Solver};
use crate::rules::dice::SeededDice;
use crate::rules::fight::{Fight, Position, Relic, Relics};
use crate::rules::quest::{LAIR_STAGE, QuestProgress};
use crate::rules::tests::every_action;
use crate::rules::{
    Action, BySide, Class, Difficulty, Element, Game, GameKind, Matchup, SeededGame, Setup, tactics,
};
use crate::text::{Lang, wrap};

/// The width of the coach's text on the smallest screen.
const REASON_WIDTH: u16 = 78;

/// Returns four lists of costly mistakes: from Tactics, unranked quests, ranked quests and jousts.
fn costly_mistakes_by_game() -> [Vec<&'static SampledMistake>; 4] {
    [&*TACTICS, &*QUEST, &*RANKED, &*JOUST].map(|mistakes| {
        let costly: Vec<_> = mistakes.iter().filter(|mistake| mistake.is_costly()).collect();
        assert!(costly.len() > 100);
        costly
    })
}

fn numbers_in(sentence: &str) -> Vec<u16> {
    sentence.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<u16>).collect()
}

#[test]
fn a_reason_is_one_sentence_that_fits_two_rows() {
    for mistake in mistakes::all() {
        for &lang in Lang::VARIANTS {
            // A reason may name the class's special action. The mage's has the longest name.
            let actual_class = mistake.reason.class;
            let mage_if_any_class = actual_class.map(|_| Class::Mage);
            for class in [actual_class, mage_if_any_class] {
                let sentence = lang.say(Reason { class, ..mistake.reason });
                assert!(sentence.ends_with('.') && !sentence.contains(". "), "{sentence}");
                // A label precedes the reason. Monsters has the longest: "Advice" rather than "Coach".
                let longest_label = lang.coach_name(GameKind::Monsters);
                let rows = wrap(&lang.labelled(longest_label, sentence.clone()), REASON_WIDTH);
                assert!(rows.len() <= 2, "{sentence}");
            }
        }
    }
}

#[test]
fn a_reason_names_the_best_action_whenever_the_mistake_loses_points() {
    for mistake in mistakes::all().filter(|mistake| mistake.points_lost() > 0.0) {
        for &lang in Lang::VARIANTS {
            let sentence = lang.say(mistake.reason).to_lowercase();
            let best = lang.say(TheAction(mistake.reason.actions.best, mistake.reason.class));
            assert!(sentence.contains(&best.to_lowercase()), "{sentence}");
        }
    }
}

#[test]
fn the_median_reason_has_80_characters_or_fewer() {
    for costly in costly_mistakes_by_game() {
        // French needs more characters than English, so its limit is higher.
        for (lang, max_length) in [(Lang::En, 80), (Lang::Fr, 90)] {
            let mut lengths: Vec<_> =
                costly.iter().map(|mistake| lang.say(mistake.reason).chars().count()).collect();
            lengths.sort_unstable();
            let median = lengths[lengths.len() / 2];
            assert!(median <= max_length, "{median} in {lang:?}");
        }
    }
}

#[test]
fn at_most_one_reason_in_five_estimates_a_figure_with_the_word_about() {
    for costly in costly_mistakes_by_game() {
        let sentences = costly.iter().map(|mistake| Lang::En.say(mistake.reason));
        let estimates = sentences.filter(|sentence| sentence.contains("about")).count();
        assert!(5 * estimates <= costly.len(), "{estimates} of {}", costly.len());
    }
}

#[test]
fn at_most_one_costly_mistake_in_twenty_is_left_unexplained() {
    for costly in costly_mistakes_by_game() {
        let mut unexplained = 0;
        for mistake in &costly {
            // These kinds of reason only state the chances of the two actions.
            if let ReasonKind::Fight(_, FightReason::RuleFails(_))
            | ReasonKind::Door(_, DoorReason::Chances(_))
            | ReasonKind::Chances(_) = mistake.reason.kind
            {
                unexplained += 1;
            }
        }
        assert!(20 * unexplained <= costly.len(), "{unexplained} of {}", costly.len());
    }
}

#[test]
fn a_reason_states_the_largest_gain_of_the_best_action_if_that_gain_is_5_hp_or_more() {
    let mut checked_count = 0;
    for SampledMistake { game, reason, .. } in mistakes::all() {
        if !matches!(reason.kind, ReasonKind::Fight(..)) {
            continue;
        }
        let best = game.preview(reason.actions.best).unwrap();
        let other = game.preview(reason.actions.other).unwrap();
        // When both actions end the fight in the same way, their figures don't matter.
        let both_fatal = best.kills_hero && other.kills_hero;
        let both_kill = best.kills_foe && other.kills_foe;
        if both_fatal || both_kill {
            continue;
        }
        let more_dealt = best.dealt.saturating_sub(other.dealt);
        let more_regained = best.regained.saturating_sub(other.regained);
        let less_taken = other.taken.saturating_sub(best.taken);
        let largest = more_dealt.max(more_regained).max(less_taken);
        if largest >= 5 {
            checked_count += 1;
            for lang in Lang::VARIANTS {
                let sentence = lang.say(*reason);
                assert!(numbers_in(&sentence).contains(&largest), "{largest}: {sentence}");
            }
        }
    }
    assert!(checked_count > 2000);
}

#[test]
fn a_reason_for_a_fight_has_three_figures_at_most_when_the_rule_is_right() {
    for mistake in mistakes::all() {
        if let ReasonKind::Fight(_, FightReason::RuleIsRight { .. }) = mistake.reason.kind {
            let sentence = Lang::En.say(mistake.reason);
            assert!(numbers_in(&sentence).len() <= 3, "{sentence}");
        }
    }
}

#[test]
fn a_reason_in_elemental_monsters_never_says_coach_or_you_take() {
    for mistake in MONSTERS.iter() {
        for lang in Lang::VARIANTS {
            let sentence = lang.say(mistake.reason).to_lowercase();
            assert!(!sentence.contains("coach") && !sentence.contains("you take"), "{sentence}");
        }
    }
}

#[test]
fn french_never_puts_a_buttons_label_in_the_middle_of_a_sentence() {
    for mistake in mistakes::all() {
        let sentence = Lang::Fr.say(mistake.reason);
        for action in mistake.game.legal_actions() {
            let label = Lang::Fr.action_name_for_class(action, mistake.game.class());
            assert!(!sentence.contains(&format!(" {label}")), "{sentence}");
        }
    }
}

#[test]
fn french_merges_its_articles() {
    for mistake in mistakes::all() {
        let sentence = Lang::Fr.say(mistake.reason);
        for unmerged in [" à le ", " à les ", " de le ", " de les "] {
            assert!(!sentence.contains(unmerged), "{sentence}");
        }
    }
}

/// Plays the actions whose English hotkeys are `keys`, but stops before the last action. Returns the
/// coach's reason against that last action.
fn reason_against_last_key(setup: Setup, seed: u64, keys: &str) -> String {
    let mut actions = Vec::new();
    for key in keys.chars() {
        let is_key = |action: &Action| Lang::En.action_hotkey(*action).eq_ignore_ascii_case(&key);
        actions.push(every_action().find(is_key).unwrap());
    }
    let last = actions.pop().unwrap();
    let mut seeded_game = SeededGame::new(setup, seed);
    for action in actions {
        seeded_game.play(action).unwrap();
    }
    let solver = shared_solver(Scenario::of(&seeded_game));
    Lang::En.say(Reason::of(&solver, seeded_game.game(), last).unwrap())
}

fn tactics_as(class: Class) -> Setup {
    Setup::Tactics(Matchup { class, ..Matchup::default() })
}

fn quest_as(class: Class) -> Setup {
    Setup::Quest(Matchup { class, ..Matchup::default() }.into())
}

#[test]
fn a_riposte_against_the_breath_is_explained_by_the_hp_that_it_saves() {
    assert_eq!(
        reason_against_last_key(tactics_as(Class::Knight), 42, "aaaa"),
        "Compared with Attack, Riposte takes 14 less and deals 6 more, for 2 focus."
    );
}

/// Returns what the coach says against `played`. Winning the fight at `position` must win the game.
fn reason_against(position: Position, dice: BySide<u16>, played: Action) -> String {
    let turns_played = 0;
    let mut fight =
        Fight::start_turn(position, turns_played, &mut SeededDice::new(0), &mut Vec::new());
    fight.rolls.hero.total = dice.hero;
    fight.rolls.foe.total = dice.foe;
    let solver = Solver::Fight(FightOdds::solve_last_fight(Position::start(position.encounter)));
    Lang::En.say(Reason::of(&solver, &Game::Tactics(fight), played).unwrap())
}

/// Returns the first turn of a knight's fight with the dragon, in a hard quest.
fn lair_position(dragon: Element, hero_element: Option<Element>, relics: Relics) -> Position {
    let mut progress =
        QuestProgress::start(Matchup { difficulty: Difficulty::Hard, class: Class::Knight });
    progress.stage = LAIR_STAGE;
    progress.hero_stats.element = hero_element;
    progress.hero_stats.relics = relics;
    Position::start(progress.dragon_encounter(dragon))
}

#[test]
fn the_reason_against_a_large_heal_is_the_dragons_drain_and_not_a_low_roll() {
    let relics = Relics::NONE.with(Relic::Chalice).with(Relic::Prism).with(Relic::Pavise);
    // Skip to the water dragon's second move, the drain. The dragon regains the HP that it drains.
    let mut position =
        lair_position(Element::Water, Some(Element::Air), relics).with_next_foe_move();
    position.health.hero = position.health.hero.with_hp(53);
    position.health.foe = position.health.foe.with_hp(55);
    let dice = BySide { hero: 14, foe: 12 };
    let (preview, _) = position.outcome(Action::Heal, dice).unwrap();
    assert_eq!(preview.regained, 54);
    assert_eq!(
        reason_against(position, dice, Action::Heal),
        "The rule of thumb misses the drain: Guard takes 14 less, and the dragon heals on what \
         you take."
    );
}

#[test]
fn the_reason_against_a_riposte_to_a_pierce_is_the_focus_that_it_costs() {
    let mut position = lair_position(Element::Air, None, Relics::NONE);
    position.health.foe = position.health.foe.with_hp(80);
    assert_eq!(
        reason_against(position, BySide { hero: 9, foe: 11 }, Action::Technique),
        "Attack keeps 2 focus (worth 8 HP), while Riposte deals only 2 more."
    );
}

#[test]
fn focus_kept_for_later_is_explained_without_an_estimate() {
    let position = Position::start(tactics::encounter(Matchup::default()));
    // The knight's technique, the riposte, gains 8 HP over an attack. It also costs 2 focus, which the
    // rule values at 8 HP. So the rule sees a tie.
    assert_eq!(
        reason_against(position, BySide { hero: 7, foe: 10 }, Action::Technique),
        "The rule of thumb calls it even: Attack keeps 2 focus, for a riposte on better dice."
    );
}

#[test]
fn a_potion_at_full_hp_is_said_to_do_nothing() {
    let position = Position::start(tactics::encounter(Matchup::default()));
    assert_eq!(
        reason_against(position, BySide { hero: 12, foe: 6 }, Action::Heal),
        "Attack deals 12 and keeps the potion, while Heal regains nothing at full HP."
    );
}

#[test]
fn a_door_that_wins_by_its_element_names_the_dragon() {
    for (class, seed, keys, expected) in [
        (Class::Mage, 14, "1ta1tgat22", "fire, which beats the air dragon"),
        (Class::Knight, 30, "2aat1taggtaa1taa2taaa1", "air, which beats the water dragon"),
        (Class::Knight, 27, "2atgaagta2ataa21", "water, which beats the fire dragon"),
    ] {
        let sentence = reason_against_last_key(quest_as(class), seed, keys);
        assert!(sentence.contains(expected), "{sentence}");
    }
}

#[test]
fn a_rage_that_matters_is_mentioned_even_where_the_rule_is_right() {
    assert_eq!(
        reason_against_last_key(tactics_as(Class::Knight), 6, "atagaaaaa"),
        "Guard takes 5 less and gains 1 focus, while Attack deals only 7 and enrages the foe."
    );
}

#[test]
fn one_reason_of_each_kind_reads_well() {
    let mut examples = BTreeMap::new();
    // Each kind of reason keeps its first example. Costly mistakes go first, as the best examples.
    let costly = mistakes::all().filter(|mistake| mistake.is_costly());
    for mistake in costly.chain(mistakes::all()) {
        examples.entry(mistake.reason_label()).or_insert(mistake.reason);
    }
    let mut snapshot = String::new();
    for (kind, reason) in examples {
        snapshot += &format!("{kind}\n{}\n{}\n\n", Lang::En.say(reason), Lang::Fr.say(reason));
    }
    insta::assert_snapshot!(snapshot);
}

#[test]
fn advice_weighs_the_best_action_against_the_most_tempting() {
    let seeded_game = SeededGame::new(Setup::Tactics(Matchup::default()), 3);
    let advice =
        Advice::of(&shared_solver(Scenario::of(&seeded_game)), seeded_game.game()).unwrap();
    insta::assert_snapshot!(Lang::En.describe_advice(&advice, seeded_game.setup().kind()));
}
