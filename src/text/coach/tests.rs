//! The coach's sentences, over thousands of seeded mistakes.

use std::collections::HashSet;
use std::mem::discriminant;

use strum::VariantArray;

use crate::coach::reason::{Stakes, Why};
use crate::coach::tests::mistakes::{self, Mistake, QUEST, TACTICS};
use crate::coach::{Advice, Reason};
use crate::odds::Scenario;
use crate::odds::tests::solved;
use crate::rules::{Duel, Matchup, Setup};
use crate::text::{Lang, wrap};

#[test]
fn a_reason_names_both_actions_and_fits_two_rows_whatever_the_stakes() {
    for (mistake, &lang) in
        mistakes::all().flat_map(|it| Lang::VARIANTS.iter().map(move |lang| (it, lang)))
    {
        let reason = mistake.reason;
        let (words, names) =
            (lang.say(reason), reason.actions.map(|it| lang.action_of(it, mistake.game.class())));
        assert!(words.starts_with(&names.best) && words.contains(&names.other), "{words}");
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
            mistakes.len() > 3000 && 10 * generic <= mistakes.len(),
            "{generic} of {}",
            mistakes.len()
        );
    }
}

#[test]
fn one_reason_of_each_kind_reads_well() {
    let (mut kinds, mut told) = (HashSet::new(), String::new());
    for &Mistake { reason, .. } in mistakes::all() {
        let detail = match reason.why {
            Why::Because { circumstance, measure, .. } => {
                Some((discriminant(&circumstance), measure as u8))
            }
            _ => None,
        };
        let has_aim = matches!(reason.why, Why::Trade { aim: Some(_), .. });
        if kinds.insert((discriminant(&reason.why), detail, has_aim)) {
            told += &format!("{}\n{}\n\n", Lang::En.say(reason), Lang::Fr.say(reason));
        }
    }
    insta::assert_snapshot!(told);
}

#[test]
fn advice_weighs_the_best_action_against_the_most_tempting() {
    let duel = Duel::new(Setup::Tactics(Matchup::default()), 3);
    let advice = Advice::of(&solved(Scenario::of(&duel)), duel.game()).unwrap();
    insta::assert_snapshot!(Lang::En.advice(&advice));
}
