//! Each piece of advice in `docs/guide.md`, checked against the solver.

use super::mistakes::start as start_game;
use crate::odds::Scenario;
use crate::odds::tests::rivals::sample_pairings;
use crate::odds::tests::{random_action, shared_solver};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Move;
use crate::rules::quest::DOOR_ACTIONS;
use crate::rules::rule_of_thumb::{DoorStars, best_action, best_door};
use crate::rules::{Action, Difficulty, Game, Matchup, Setup};

const GUIDE: &str = include_str!("../../../docs/guide.md");
/// An action counts as right if its chance is within this distance of the best action's chance.
const TOLERANCE: f64 = 0.01;

/// A piece of advice returns the actions that it allows, or `None` if it doesn't apply to the game.
type Advice = fn(&Game) -> Option<Vec<Action>>;

fn follow_the_rule_of_thumb(game: &Game) -> Option<Vec<Action>> {
    let fight = game.fight()?;
    // The guide's figure only covers the turns on which no action kills.
    for action in game.legal_actions() {
        if game.preview(action)?.kills_foe {
            return None;
        }
    }
    Some(vec![best_action(fight.position, fight.dice_totals())])
}

/// Stars are the rating that the map shows for each door.
fn take_the_door_with_more_stars(game: &Game) -> Option<Vec<Action>> {
    let quest = game.quest()?;
    if quest.fight().is_some() {
        return None;
    }
    let stars = DoorStars::of_doors(&quest.map, quest.progress, quest.hp_and_potions().potions)?;
    if stars[0].total() == stars[1].total() {
        return None;
    }
    Some(vec![DOOR_ACTIONS[best_door(stars)]])
}

fn save_the_breath_on_a_low_roll(game: &Game) -> Option<Vec<Action>> {
    // The game and the guide call a dragon's `Smash` its breath.
    let breath = Action::DragonMove(Move::Smash);
    let dragons_roll = game.fight()?.dice_totals().foe;
    if game.check_legal(breath).is_err() || dragons_roll > 8 {
        return None;
    }
    Some(game.legal_actions().filter(|&action| action != breath).collect())
}

/// How often a piece of advice was right, among the choices where some action was wrong.
#[derive(Default)]
struct Score {
    right_count: u32,
    choice_count: u32,
}

impl Score {
    /// Plays one game, and scores the advice at each choice. The best action is played, except that
    /// one action in six is random.
    fn add_game(&mut self, advice: Advice, scenario: Scenario, seed: u64) {
        let solver = shared_solver(scenario);
        let mut dice = SeededDice::new(seed);
        let unrelated_seed = !seed;
        let mut random_action_dice = SeededDice::new(unrelated_seed);
        let mut game = start_game(scenario, &mut dice);
        while let Some(best) = solver.best_action(&game) {
            let legal: Vec<Action> = game.legal_actions().collect();
            let lowest_right_chance = solver.chance_after(&game, best).probability() - TOLERANCE;
            let mut right_actions = legal.clone();
            right_actions.retain(|&action| {
                solver.chance_after(&game, action).probability() > lowest_right_chance
            });

            let can_go_wrong = right_actions != legal;
            if can_go_wrong && let Some(allowed) = advice(&game) {
                self.choice_count += 1;
                if allowed.iter().any(|action| right_actions.contains(action)) {
                    self.right_count += 1;
                }
            }

            let random = random_action(&legal, &mut random_action_dice);
            let action = if random_action_dice.roll_die(6) == 1 { random } else { best };
            game.play(action, &mut dice, &mut Vec::new()).unwrap();
        }
    }
}

fn percent_right(
    advice: Advice,
    scenarios: impl Iterator<Item = Scenario>,
    games_each: u64,
) -> u32 {
    let mut score = Score::default();
    for scenario in scenarios {
        for seed in 0..games_each {
            score.add_game(advice, scenario, seed);
        }
    }
    100 * score.right_count / score.choice_count
}

#[test]
fn the_advice_on_fights_is_right_as_often_as_the_guide_says() {
    assert!(
        GUIDE.contains("When no action kills, the rule is right more than four times in five.")
    );
    let matchups = Matchup::all().filter(|matchup| matchup.difficulty != Difficulty::Easy);
    let percent = percent_right(follow_the_rule_of_thumb, matchups.map(Scenario::Tactics), 100);
    assert!(percent > 80, "{percent}%");
}

#[test]
fn the_advice_on_doors_is_right_as_often_as_the_guide_says() {
    assert!(GUIDE.contains("The door with more stars is right about three times in four."));
    let matchups: Vec<Matchup> =
        Matchup::all().filter(|matchup| matchup.difficulty == Difficulty::Hard).collect();
    let mut quests = Vec::new();
    for (seed, &matchup) in (1..=18).zip(matchups.iter().cycle()) {
        quests.push(Scenario::new(Setup::Quest(matchup.into()), seed));
    }
    let percent = percent_right(take_the_door_with_more_stars, quests.into_iter(), 6);
    assert!((70..=82).contains(&percent), "{percent}%");
}

#[test]
fn the_advice_on_jousts_is_right_as_often_as_the_guide_says() {
    assert!(
        GUIDE.contains("On a roll of 8 or less, keeping your breath is right nine times in ten.")
    );
    let percent =
        percent_right(save_the_breath_on_a_low_roll, sample_pairings().map(Scenario::Joust), 100);
    assert!(percent >= 90, "{percent}%");
}
