//! Plays games to check that a review's conclusions are true.
//!
//! - A *step* is one action of a reviewed game. *Points* are percentage points of the win chance.
//! - A *habit* is a kind of error. The *lesson* is the habit that cost the most points in a game.
//! - The *turning point* is the step that mattered most.
//! - A quest offers doors at each *stage*. The *best road* is the list of the best doors.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::games::{finished_by_coach, played_by_letters, quest, solver_of, tactics};
use crate::coach::{Habit, Reason, Review, Step, Verdict};
use crate::odds::Points;
use crate::odds::tests::random_action;
use crate::odds::tests::rivals::setups_against;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::{Move, Position, Supplies};
use crate::rules::joust::Rival;
use crate::rules::quest::{DOOR_ACTIONS, DOOR_STAGE_COUNT, Room};
use crate::rules::{Action, Affinity, Class, Game, Matchup, Preview, SeededGame, Setup, Side};
use crate::text::Lang;

fn review_of(seeded_game: &SeededGame) -> Review {
    Review::without_advice(seeded_game, &solver_of(seeded_game)).unwrap()
}

/// Plays one action for each of the `letters`, lets the coach finish, and reviews the game.
/// `a` attacks, `g` guards, `h` heals, `t` uses the class's technique, and a digit picks a door.
fn review_after(setup: Setup, seed: u64, letters: &str) -> Review {
    review_of(&finished_by_coach(played_by_letters(setup, seed, letters)))
}

/// A game by a player who picks doors and champions at random. In a fight, one action in four is
/// random, and the rest are the best.
fn careless_game(setup: Setup, seed: u64, choice_seed: u64) -> SeededGame {
    let mut seeded_game = SeededGame::new(setup, seed);
    // The bits are flipped so that these dice differ from the game's, even if the seeds are equal.
    let mut choice_dice = SeededDice::new(!choice_seed);
    let solver = solver_of(&seeded_game);
    seeded_game.play_with(|game| {
        let best = solver.best_action(game)?;
        let legal: Vec<_> = game.legal_actions().collect();
        let random = random_action(&legal, &mut choice_dice);
        let is_outside_a_fight = game.current_turn().is_none();
        Some(if is_outside_a_fight || choice_dice.roll_die(4) == 1 { random } else { best })
    });
    seeded_game
}

/// Careless games of every kind that has choices.
fn careless_games() -> Vec<SeededGame> {
    let mut games = Vec::new();
    for matchup in Matchup::all() {
        games.extend((0..25).map(|seed| careless_game(Setup::Tactics(matchup), seed, seed)));
    }
    games.extend((0..60).map(|seed| careless_game(Setup::Monsters { draft: true }, seed, seed)));
    // Each seed's quest map is slow to solve, so two maps are played with five sets of choices each.
    for (class, seed) in [(Class::Mage, 14), (Class::Knight, 1)] {
        games.extend((0..5).map(|choice_seed| careless_game(quest(class), seed, choice_seed)));
    }
    for setup in setups_against(Rival::Master) {
        games.extend((0..10).map(|seed| careless_game(setup, seed, seed)));
    }
    games
}

/// A step that the review blames on a habit, and the game just before that step.
struct FlawedChoice {
    before: SeededGame,
    step: Step,
}

impl FlawedChoice {
    /// Whether this choice really shows `habit`, judging by what the best and the played actions do.
    fn shows(&self, habit: Habit) -> bool {
        let Step { best, played, .. } = self.step;
        let is_dragons_choice = self.step.side() == Side::Foe;
        let attacked_instead_of_guarding = best == Action::Guard && played == Action::Attack;
        let dragons_breath = Action::DragonMove(Move::Smash);
        let focus_after = |action| self.position_after(action).supplies.focus;
        match habit {
            Habit::WeakElement => {
                self.gives_element(played, Affinity::Weak)
                    && !self.gives_element(best, Affinity::Weak)
            }
            Habit::MissedElement => {
                self.gives_element(best, Affinity::Strong)
                    && !self.gives_element(played, Affinity::Strong)
            }
            Habit::SkippedCamp => self.is_camp(best),
            Habit::NeedlessCamp => self.is_camp(played),
            Habit::PoorerSpoils | Habit::CostlierFight => {
                self.leads_to_a_fight(best) && self.leads_to_a_fight(played)
            }
            Habit::MissedKill if is_dragons_choice => {
                self.heros_best_reply_to(best).kills_hero
                    && !self.heros_best_reply_to(played).kills_hero
            }
            Habit::FatalAction if is_dragons_choice => {
                self.heros_best_reply_to(played).kills_foe
                    && !self.heros_best_reply_to(best).kills_foe
            }
            Habit::WastedBreath => played == dragons_breath,
            Habit::HeldBreath => best == dragons_breath,
            Habit::MistimedMove => played.dragon_move().is_some() && best != played,
            Habit::MissedKill => self.kills(best) && !self.kills(played),
            Habit::HastyKill => self.kills(played) && !self.kills(best),
            Habit::LatePotion | Habit::NoHealing => best == Action::Heal,
            Habit::EarlyPotion | Habit::NeedlessHealing => played == Action::Heal,
            Habit::FatalAction => self.loses_the_game(played) && !self.loses_the_game(best),
            Habit::EarlyRage => {
                self.position_after(played).is_enraged() && !self.position_after(best).is_enraged()
            }
            Habit::HeldTechnique => best == Action::Technique,
            Habit::WastedFocus => played == Action::Technique,
            Habit::NoFocus => {
                attacked_instead_of_guarding && focus_after(best) > focus_after(played)
            }
            Habit::NoGuard => attacked_instead_of_guarding,
            Habit::NeedlessGuard => best == Action::Attack && played == Action::Guard,
            Habit::WeakChampion => self.picks_a_champion(best),
        }
    }

    fn game_after(&self, action: Action) -> Game {
        let mut seeded_game = self.before.clone();
        seeded_game.play(action).unwrap();
        seeded_game.game().clone()
    }

    fn leads_to_a_fight(&self, door: Action) -> bool {
        self.game_after(door).fight().is_some()
    }

    fn picks_a_champion(&self, action: Action) -> bool {
        self.before.game().candidate(action).is_some()
    }

    fn position_after(&self, action: Action) -> Position {
        self.game_after(action).fight().unwrap().position
    }

    fn kills(&self, action: Action) -> bool {
        self.before.game().preview(action).unwrap().kills_foe
    }

    fn loses_the_game(&self, action: Action) -> bool {
        self.game_after(action).ending().is_some_and(|ending| !ending.won)
    }

    fn heros_best_reply_to(&self, dragons_action: Action) -> Preview {
        let game = self.game_after(dragons_action);
        let reply = solver_of(&self.before).best_action(&game).unwrap();
        game.preview(reply).unwrap()
    }

    fn is_camp(&self, door: Action) -> bool {
        let (_, room) = self.before.game().quest().unwrap().room_behind(door).unwrap();
        room == Room::Camp
    }

    /// Whether, after this door, the hero's element has this `affinity` against the dragon's element.
    fn gives_element(&self, door: Action, affinity: Affinity) -> bool {
        let quest = self.before.game().quest().unwrap();
        let (door_index, _) = quest.room_behind(door).unwrap();
        let hero_stats = quest.progress.after_door(&quest.map, door_index).hero_stats;
        let dragons_element = quest.map.dragon_element;
        let Some(heros_element) = hero_stats.element else { return false };
        heros_element.affinity_against(dragons_element) == affinity
    }

    fn english_reason(&self) -> String {
        let reason = Reason::of(&solver_of(&self.before), self.before.game(), self.step.played);
        Lang::En.say(reason.unwrap())
    }
}

/// Whether `reason`, the coach's explanation in English, is about the same thing as the habit.
fn is_about(habit: Habit, reason: &str) -> bool {
    let phrases: &[&str] = match habit {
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
        // The other habits are too general to call for any particular phrase.
        _ => return true,
    };
    phrases.iter().any(|phrase| reason.contains(phrase))
}

fn check_habits(review: &Review, seeded_game: &SeededGame) {
    let mut tenths_lost_by_steps = 0;
    for &step in &review.steps {
        let is_human_error = step.points_lost() > Points::ZERO && step.chooser.is_person();
        assert_eq!(step.habit.is_some(), is_human_error);
        let Some(habit) = step.habit else { continue };

        let choice = FlawedChoice { before: seeded_game.rewound_to(step.index), step };
        assert!(choice.shows(habit), "{habit:?} in {:?} {}", review.setup, seeded_game.seed());
        let reason = choice.english_reason();
        assert!(is_about(habit, &reason), "{habit:?}: {reason}");
        tenths_lost_by_steps += step.points_lost().tenths;
    }
    let tenths_lost_by_habits: i32 = review.habits().values().map(|points| points.tenths).sum();
    assert_eq!(tenths_lost_by_habits, tenths_lost_by_steps);
}

fn check_lesson(review: &Review, seeded_game: &SeededGame) {
    let lost_a_point_or_more = review.luck_and_mistakes.points_lost >= Points::from(1.0);
    assert_eq!(review.lesson.is_some(), lost_a_point_or_more);
    let Some(lesson) = &review.lesson else { return };
    let points_lost_by_habit = review.habits();
    assert_eq!(&lesson.points_lost, points_lost_by_habit.values().max().unwrap());
    assert!(lesson.example_steps.iter().all(|step| step.habit == Some(lesson.habit)));
    if lesson.fell_with_potions {
        assert!(!review.ending.won);
        let supplies = seeded_game.game().fight().unwrap().position.supplies;
        assert_eq!(supplies.potions, Supplies::FULL.potions);
    }
}

#[test]
fn every_flawed_choice_shows_its_habit_and_the_costliest_habit_is_the_lesson() {
    let mut habits_seen = BTreeSet::new();
    for seeded_game in careless_games() {
        let review = review_of(&seeded_game);
        check_habits(&review, &seeded_game);
        check_lesson(&review, &seeded_game);
        habits_seen.extend(review.steps.iter().filter_map(|step| step.habit));
    }
    assert!(habits_seen.len() >= 18, "{habits_seen:?}");
}

#[test]
fn a_door_to_the_wrong_element_is_the_lesson_the_turning_point_and_off_the_best_road() {
    let review = review_after(quest(Class::Mage), 14, "1ta1tgat22gtaat2tahhatg");
    let door_step = review.turning_point().unwrap();
    assert_eq!(door_step.points_lost(), Points::from(94.5));

    let lesson = review.lesson.as_ref().unwrap();
    assert_eq!(lesson.example_steps, [door_step]);
    assert_eq!(lesson.habit, Habit::WeakElement);

    let stage_index = usize::from(door_step.stage.unwrap()) - 1;
    let best_door_index = review.best_door_indices[stage_index];
    assert_eq!(DOOR_ACTIONS[best_door_index], door_step.best);
    assert_eq!(review.best_door_indices.len(), usize::from(DOOR_STAGE_COUNT));
}

#[test]
fn the_coachs_own_road_is_the_best() {
    let seeded_game = finished_by_coach(SeededGame::new(quest(Class::Knight), 1));
    assert_eq!(
        review_of(&seeded_game).best_door_indices,
        seeded_game.game().quest().unwrap().doors_taken
    );
}

#[test]
fn the_turning_point_of_a_won_game_is_its_costliest_mistake() {
    let review = review_after(tactics(Class::Knight), 6, "atagaaaaaaa");
    assert!(review.ending.won);
    let step = review.turning_point().unwrap();
    assert_eq!(step.turn, 9);
    assert_eq!(step.points_lost(), Points::from(43.8));
    assert_eq!(step.habit, Some(Habit::EarlyRage));
}

#[test]
fn a_choice_with_nothing_at_stake_has_no_verdict() {
    let review = review_after(quest(Class::Thief), 1, "1aata1a");
    let step = review.steps.iter().find(|step| step.turn == 5).unwrap();
    assert_eq!(step.verdict(), None);
    assert!(!step.was_already_lost());
    assert!(review.verdict_count(Verdict::Best) < review.steps.len());
}

#[test]
fn the_conclusion_of_a_defeat_blames_either_the_dice_or_a_mistake() {
    let lost_to_dice = review_after(tactics(Class::Mage), 8, "taagaaagthhg");
    let ending_with_best_play = lost_to_dice.coach_ending.unwrap();
    assert!(!ending_with_best_play.won);
    assert!(Lang::En.review_conclusion(&lost_to_dice).ends_with("Even best play would have lost."));

    let lost_at_door =
        review_after(quest(Class::Mage), 32, "1tggt1taaa1tagt2ggthga1tagtatgggtghat");
    assert!(Lang::En.review_conclusion(&lost_at_door).starts_with("The door of stage"));
    // Turns are numbered only in fights. The pick of a door has the turn number 0.
    assert_eq!(lost_at_door.turning_point().unwrap().turn, 0);
}

#[test]
fn every_lesson_fits_on_one_row_with_three_example_turns() {
    const MAX_ROW_CHARS: usize = 78;
    for &habit in Habit::VARIANTS {
        for &lang in Lang::VARIANTS {
            let turns = lang.lesson_turns("10, 20, 30".into());
            let row = lang.labelled(lang.lesson_label(), format!("{} ({turns}).", lang.say(habit)));
            assert!(row.chars().count() <= MAX_ROW_CHARS, "{row}");
        }
    }
}
