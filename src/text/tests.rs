//! Tests of figures, plurals, line breaks and typed words.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::odds::Chance;
use crate::rules::fight::Relic;
use crate::rules::quest::QuestProgress;
use crate::rules::tests::{ScriptedDice, play};
use crate::rules::{Action, Class, Difficulty, Game, GameKind, Matchup, OptionalClass, Setup};
use crate::store::Speed;

#[test]
fn a_chance_reads_0_or_100_percent_only_when_the_result_is_certain() {
    let cases = [
        (Chance::Impossible, "0%"),
        (Chance::Uncertain(0.0), "<1%"),
        (Chance::Uncertain(0.009), "<1%"),
        (Chance::Uncertain(0.554), "55%"),
        (Chance::Uncertain(0.996), "99.6%"),
        (Chance::Uncertain(1.0), ">99.9%"),
        (Chance::Certain, "100%"),
    ];
    for (chance, words) in cases {
        assert_eq!(Lang::En.say(chance), words);
    }
    assert_eq!(Lang::Fr.say(PreciseChance(Chance::Uncertain(0.5543))), "55,4 %");

    let chances = [0.993, 0.9996, 0.0004].map(Chance::Uncertain);
    let precise = chances.map(|chance| Lang::En.say(PreciseChance(chance)));
    assert_eq!(precise, ["99.3%", ">99.9%", "<1%"]);

    // Chances that are shown side by side get a decimal, as a `PreciseChance` does.
    let chances = [0.993, 0.9996, 0.5543, 0.006].map(Chance::Uncertain);
    let compared = chances.map(|chance| Lang::En.format_chance_to_compare(chance));
    assert_eq!(compared, ["99.3%", ">99.9%", "55.4%", "<1%"]);
}

#[test]
fn each_language_has_its_own_plurals() {
    let counts = [Count::Turns(0), Count::Turns(1), Count::Turns(2), Count::Points(1.5.into())];
    let english = counts.map(|count| Lang::En.say(count));
    let french = counts.map(|count| Lang::Fr.say(count));
    assert_eq!(english, ["0 turns", "1 turn", "2 turns", "1.5 points"]);
    assert_eq!(french, ["0 tour", "1 tour", "2 tours", "1,5 point"]);
}

#[test]
fn french_punctuation_never_starts_a_line() {
    assert_eq!(wrap("Vos chances : 55 %", 12), ["Vos", "chances :", "55 %"]);
}

#[test]
fn a_paragraphs_last_word_is_not_left_alone_if_another_word_fits_beside_it() {
    assert_eq!(wrap("room enough to go wrong.\nYes", 20), ["room enough to", "go wrong.", "Yes"]);
    assert_eq!(wrap("two longwords", 10), ["two", "longwords"]);
}

#[test]
fn a_typed_french_word_is_understood_regardless_of_case_accents_or_spaces() {
    assert_eq!(parse_word("MONSTRES"), Some(GameKind::Monsters));
    assert_eq!(parse_word("monstres  elementaires"), Some(GameKind::Monsters));
    assert_eq!(parse_word(" Difficile\r"), Some(Difficulty::Hard));
    assert_eq!(
        ["instantané", "INSTANTANEE", "instantane\u{301}"].map(parse_word),
        [Some(Speed::Instant); 3]
    );
    assert_eq!(parse_word("francais"), Some(Lang::Fr));
    assert_eq!(parse_word::<OptionalClass>("paladin"), None);
}

/// A technique is a class's special action: Swap (Échange) for a thief, and Fireball for a mage.
#[test]
fn a_technique_is_typed_by_the_name_that_it_has_for_the_heros_class() {
    let setup = |class| Some(Setup::Tactics(Matchup { class, ..Matchup::default() }));
    let technique = Answer::Act(Action::Technique);
    assert!(technique.matches_typed("ECHANGE", setup(Class::Thief)));
    assert!(technique.matches_typed("boule de feu", setup(Class::Mage)));
    assert!(!technique.matches_typed("swap", setup(Class::Mage)));
}

#[test]
fn no_two_entries_of_the_plain_menu_share_a_letter() {
    let mut answers: Vec<_> = GameKind::VARIANTS.iter().copied().map(Answer::Game).collect();
    answers.extend([
        Answer::ResumeGame,
        Answer::Daily,
        Answer::Puzzles,
        Answer::AcceptChallenge,
        Answer::Quit,
    ]);
    for &lang in Lang::VARIANTS {
        let letters: HashSet<char> = answers.iter().map(|answer| answer.hotkey(lang)).collect();
        assert_eq!(letters.len(), answers.len());
    }
}

#[test]
fn a_hits_description_says_when_a_bonus_rounds_to_nothing() {
    let setup = Setup::Dragon(Matchup { difficulty: Difficulty::Easy, class: OptionalClass::Mage });
    // The dice are scripted: each roll takes the next of these faces.
    let starting_hp_faces = [1; 15];
    let mut game = Game::start(setup, &mut ScriptedDice::new(starting_hp_faces), &mut Vec::new());
    let (hero_initiative, dragon_initiative) = ([6; 10], [1; 10]);
    let initiative_faces = [hero_initiative, dragon_initiative].concat();
    let damage_faces = vec![6, 6, 5];
    // Each bonus is a percentage, which is rolled too.
    let easy_bonus_faces = vec![4, 5];
    let fireball_bonus_faces = vec![2];
    let faces = [initiative_faces, damage_faces, easy_bonus_faces, fireball_bonus_faces].concat();
    let events = play(&mut game, Action::Roll, &faces);
    let [_initiative, hit, ..] = events.as_slice() else { panic!("no hit in {events:?}") };
    assert_eq!(
        Lang::En.describe_event(hit, setup),
        "You hit for 19 (6+6+5 = 17, easy +9% → 19, fireball +2% rounds to nothing). \
         HP: you 110, dragon 86."
    );
}

#[test]
fn untrusted_text_loses_its_control_codes() {
    assert_eq!(Lang::En.say(Untrusted("a\x1b[2J\u{9b}\n\u{202e}é")), "a?[2J???é");
}

#[test]
fn a_relics_effect_fits_three_rows_of_the_smallest_card_whatever_relic_is_held() {
    let smallest_card_width = 35;
    for &class in Class::VARIANTS {
        for &held_relic in Relic::VARIANTS {
            let mut progress = QuestProgress::start(Matchup { class, ..Matchup::default() });
            progress.hero_stats.relics = progress.hero_stats.relics.with(held_relic);
            for &offered_relic in Relic::VARIANTS {
                for &lang in Lang::VARIANTS {
                    let average_gain =
                        lang.describe_average_gain(offered_relic, progress).unwrap_or_default();
                    let words = format!("{} {average_gain}", lang.relic_effect(offered_relic));
                    assert!(wrap(&words, smallest_card_width).len() <= 3, "{words}");
                }
            }
        }
    }
}
