//! Lessons, headlines and the best road, held to the real rules.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::coach::{Habit, Reason, Review, Step, Verdict};
use crate::odds::tests::rivals::pairings;
use crate::odds::tests::solved;
use crate::odds::{Points, Scenario};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Move;
use crate::rules::joust::{JoustSetup, Rival, Seats};
use crate::rules::quest::{DOORS, Room, STAGES};
use crate::rules::{Action, Affinity, Class, Game, Matchup, SeededGame, Setup, Side};
use crate::text::Lang;

fn matchup(class: Class) -> Matchup {
    Matchup { class, ..Matchup::default() }
}

fn quest(class: Class) -> Setup {
    Setup::Quest(matchup(class).into())
}

/// Plays a game by the letters of plain mode, and has the coach finish it.
pub fn played(setup: Setup, seed: u64, keys: &str) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    for key in keys.chars() {
        let action = seeded_game
            .game()
            .legal_actions()
            .find(|&it| Lang::En.letter(it).eq_ignore_ascii_case(&key));
        seeded_game.play(action.unwrap()).unwrap();
    }
    let solver = solved(Scenario::of(&seeded_game));
    seeded_game.play_with(|game| solver.best_action(game));
    seeded_game
}

fn review(seeded_game: &SeededGame) -> Review {
    Review::without_advice(seeded_game, &solved(Scenario::of(seeded_game))).unwrap()
}

/// A game by a player who opens any door, and acts on a whim one time in four.
fn whimsical(setup: Setup, seed: u64, whims: u64) -> SeededGame {
    let (mut seeded_game, mut whims) = (SeededGame::new(setup, seed), SeededDice::new(whims));
    let solver = solved(Scenario::of(&seeded_game));
    seeded_game.play_with(|game| {
        let (best, legal) = (solver.best_action(game)?, game.legal_actions().collect::<Vec<_>>());
        let whim = legal[usize::from(whims.die(legal.len() as u16)) - 1];
        Some(if game.turn().is_none() || whims.die(4) == 1 { whim } else { best })
    });
    seeded_game
}

/// Whether what the habit says is so, when both actions are played for real.
fn is_true(habit: Habit, step: Step, then: &SeededGame) -> bool {
    let game = then.game();
    let [best, played] = [step.best, step.played].map(|action| {
        let mut next = then.clone();
        next.play(action).unwrap();
        next.game().clone()
    });
    let kills = |action| game.preview(action).unwrap().kills;
    let room = |action| game.quest().unwrap().room_behind(action).unwrap().1;
    let affinity = |action| {
        let quest = game.quest().unwrap();
        let element = quest
            .progress
            .after_door(&quest.map, quest.room_behind(action).unwrap().0)
            .loadout
            .element;
        element.map(|it| it.against(quest.map.dragon))
    };
    let is_enraged = |game: &Game| game.fight().unwrap().position.is_enraged();
    let focus = |game: &Game| game.fight().unwrap().position.supplies.focus;
    let answered =
        |game: &Game| game.preview(solved(Scenario::of(then)).best_action(game).unwrap()).unwrap();
    let actions = (step.best, step.played);
    match habit {
        Habit::WeakElement => {
            affinity(step.played) == Some(Affinity::Weak)
                && affinity(step.best) != Some(Affinity::Weak)
        }
        Habit::MissedElement => {
            affinity(step.best) == Some(Affinity::Strong)
                && affinity(step.played) != Some(Affinity::Strong)
        }
        Habit::SkippedCamp => room(step.best) == Room::Camp,
        Habit::NeedlessCamp => room(step.played) == Room::Camp,
        Habit::PoorerSpoils | Habit::CostlierFight => best.fight().and(played.fight()).is_some(),
        Habit::MissedKill if step.side() == Side::Foe => {
            answered(&best).fatal && !answered(&played).fatal
        }
        Habit::FatalAction if step.side() == Side::Foe => {
            answered(&played).kills && !answered(&best).kills
        }
        Habit::WastedBreath => step.played == Action::Lay(Move::Smash),
        Habit::HeldBreath => step.best == Action::Lay(Move::Smash),
        Habit::MistimedMove => step.played.dragon_move().is_some() && step.best != step.played,
        Habit::MissedKill => kills(step.best) && !kills(step.played),
        Habit::HastyKill => kills(step.played) && !kills(step.best),
        Habit::LatePotion | Habit::NoHealing => step.best == Action::Heal,
        Habit::EarlyPotion | Habit::NeedlessHealing => step.played == Action::Heal,
        Habit::FatalAction => {
            played.ending().is_some_and(|it| !it.won) && best.ending().is_none_or(|it| it.won)
        }
        Habit::EarlyRage => is_enraged(&played) && !is_enraged(&best),
        Habit::HeldTechnique => step.best == Action::Technique,
        Habit::WastedFocus => step.played == Action::Technique,
        Habit::NoFocus => {
            actions == (Action::Guard, Action::Attack) && focus(&best) > focus(&played)
        }
        Habit::NoGuard => actions == (Action::Guard, Action::Attack),
        Habit::NeedlessGuard => actions == (Action::Attack, Action::Guard),
        Habit::WeakChampion => game.candidate(step.best).is_some(),
    }
}

/// Whether the reason under a lesson speaks of what its habit does.
fn agrees(habit: Habit, reason: &str) -> bool {
    let topics: &[&str] = match habit {
        Habit::WeakElement => &["loses to"],
        Habit::MissedElement => &["which beats the"],
        Habit::CostlierFight => &["avoids"],
        Habit::PoorerSpoils => &[" for the ", "gives the", "leaves you", "spares you"],
        Habit::EarlyRage => &["enrages"],
        Habit::HastyKill => &["before the kill"],
        Habit::MissedKill => &["ends the fight", "fells"],
        Habit::FatalAction => &["fatal", "slays you"],
        Habit::NoFocus => &["focus"],
        Habit::LatePotion | Habit::NoHealing => &["Heal"],
        Habit::WastedBreath | Habit::HeldBreath => &["Breath", "next turn"],
        // The rest only say which action was the best, and which was played.
        _ => return true,
    };
    topics.iter().any(|topic| reason.contains(topic))
}

#[test]
fn every_flawed_choice_has_a_habit_that_is_true_and_the_costliest_is_the_lesson() {
    let tactics =
        Matchup::all().flat_map(|it| (0..25).map(move |seed| (Setup::Tactics(it), seed, seed)));
    let monsters = (0..60).map(|seed| (Setup::Monsters { draft: true }, seed, seed));
    let quests = [(Class::Mage, 14), (Class::Knight, 1)]
        .into_iter()
        .flat_map(|(class, seed)| (0..5).map(move |whims| (quest(class), seed, whims)));
    let sides = |pairing| {
        [Seats::Hero, Seats::Dragon].map(|it| JoustSetup { pairing, seats: it(Rival::Master) })
    };
    let jousts = pairings()
        .flat_map(sides)
        .flat_map(|it| (0..10).map(move |seed| (Setup::Joust(it), seed, seed)));
    let mut seen = BTreeSet::new();
    for (setup, seed, whims) in tactics.chain(monsters).chain(quests).chain(jousts) {
        let seeded_game = whimsical(setup, seed, !whims);
        let (review, mut flawed) = (review(&seeded_game), 0);
        for &step in &review.steps {
            assert_eq!(
                step.habit.is_some(),
                step.points_lost() > Points::ZERO && step.author.is_person()
            );
            let Some(habit) = step.habit else { continue };
            assert!(
                is_true(habit, step, &seeded_game.rewound(step.index)),
                "{habit:?} in {setup:?} {seed}"
            );
            let then = seeded_game.rewound(step.index);
            let reason = Reason::of(&solved(Scenario::of(&then)), then.game(), step.played);
            let reason = Lang::En.say(reason.unwrap());
            assert!(agrees(habit, &reason), "{habit:?}: {reason}");
            flawed += step.points_lost().tenths;
            seen.insert(habit);
        }
        let habits = review.habits();
        assert_eq!(habits.values().map(|it| it.tenths).sum::<i32>(), flawed);
        assert_eq!(review.lesson.is_some(), review.account.mistakes >= 1.0.into());
        let Some(lesson) = &review.lesson else { continue };
        assert_eq!(Some(&lesson.lost), habits.values().max());
        assert!(lesson.steps.iter().all(|step| step.habit == Some(lesson.habit)));
        if lesson.fell_with_potions {
            assert!(
                !review.ending.won
                    && seeded_game.game().fight().unwrap().position.supplies.potions == 2
            );
        }
    }
    assert!(seen.len() >= 18, "{seen:?}");
}

#[test]
fn a_door_to_the_wrong_element_is_the_lesson_the_opening_step_and_off_the_best_road() {
    let seeded_game = played(quest(Class::Mage), 14, "1ta1tgat22gtaat2tahhatg");
    let review = review(&seeded_game);
    let (door, lesson) = (review.turning_point().unwrap(), review.lesson.as_ref().unwrap());
    assert_eq!((door.points_lost(), &lesson.steps), (94.5.into(), &vec![door]));
    assert_eq!(lesson.habit, Habit::WeakElement);
    let stage = usize::from(door.stage.unwrap());
    assert_eq!(DOORS[review.best_road[stage - 1]], door.best);
    assert_eq!(review.best_road.len(), usize::from(STAGES));
}

#[test]
fn the_coachs_own_road_is_the_best() {
    let seeded_game = played(quest(Class::Knight), 1, "");
    assert_eq!(review(&seeded_game).best_road, seeded_game.game().quest().unwrap().road);
}

#[test]
fn a_won_game_opens_on_its_costliest_mistake() {
    let review = review(&played(Setup::Tactics(matchup(Class::Knight)), 6, "atagaaaaaaa"));
    let step = review.turning_point().unwrap();
    assert_eq!((review.ending.won, step.turn, step.points_lost()), (true, 9, 43.8.into()));
    assert_eq!(step.habit, Some(Habit::EarlyRage));
}

#[test]
fn a_choice_with_nothing_at_stake_has_no_verdict() {
    let review = review(&played(quest(Class::Thief), 1, "1aata1a"));
    let step = review.steps.iter().find(|step| step.turn == 5).unwrap();
    assert_eq!((step.verdict(), step.is_too_late()), (None, false));
    assert!(review.count(Verdict::Best) < review.steps.len());
}

#[test]
fn a_defeats_headline_names_its_mistakes_and_agrees_with_how_the_coach_fares() {
    let tactics = review(&played(Setup::Tactics(matchup(Class::Mage)), 8, "taagaaagthhg"));
    assert!(!tactics.coach.unwrap().won);
    assert!(Lang::En.conclusion(&tactics).ends_with("Even best play would have lost."));
    let quest = review(&played(quest(Class::Mage), 32, "1tggt1taaa1tagt2ggthga1tagtatgggtghat"));
    assert!(Lang::En.conclusion(&quest).starts_with("The door of stage"));
    assert_eq!(quest.turning_point().unwrap().turn, 0);
}

#[test]
fn every_lesson_fits_a_row_with_three_turns() {
    for (&habit, &lang) in
        Habit::VARIANTS.iter().flat_map(|it| Lang::VARIANTS.iter().map(move |lang| (it, lang)))
    {
        let turns = lang.on_turns("10, 20, 30".into());
        let row = lang.labelled(lang.lesson(), format!("{} ({turns}).", lang.say(habit)));
        assert!(row.chars().count() <= 78, "{row}");
    }
}
