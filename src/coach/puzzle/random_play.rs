//! Plays games through the real rules to reach positions for new puzzles. So a puzzle's hero,
//! relics and HP are always ones that a player could have.

use std::cmp::Reverse;

use crate::rules::dice::{Dice, SeededDice};
use crate::rules::{Action, Game, Matchup, Preview, SeededGame, Setup};

/// Picks one of the `options`, each as likely as any other. A die is rolled even if there are no
/// options. Skipping that roll would change the puzzle that a seed gives.
pub fn pick_random<T>(options: impl IntoIterator<Item = T>, dice: &mut SeededDice) -> Option<T> {
    let options: Vec<T> = options.into_iter().collect();
    let face = dice.roll_die(options.len().max(1) as u16);
    options.into_iter().nth(usize::from(face) - 1)
}

pub fn random_matchup(dice: &mut SeededDice) -> Matchup {
    pick_random(Matchup::all(), dice).expect("there are matchups")
}

/// The action that tempts a player who looks no further than this turn, like the example bot in
/// `docs/scripting.md`. A tie goes to the first action.
pub fn greedy_action(game: &Game) -> Option<Action> {
    let score_of = |action| game.preview(action).map(GreedyScore::of);
    game.legal_actions().min_by_key(|&action| Reverse(score_of(action)))
}

/// How good an action looks for this turn alone. Scores are compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GreedyScore {
    kills: bool,
    survives: bool,
    /// What the turn gains in HP. Damage weighs twice as much as healing.
    hp_score: i32,
}

impl GreedyScore {
    fn of(preview: Preview) -> Self {
        let net_damage = i32::from(preview.dealt) - i32::from(preview.taken);
        let hp_score = 2 * net_damage + i32::from(preview.regained);
        Self { kills: preview.kills_foe, survives: !preview.kills_hero, hp_score }
    }
}

/// Plays a new quest with random doors and greedy actions, until the hero falls or reaches `stage`.
pub fn play_quest_until(stage: u8, matchup: Matchup, dice: &mut SeededDice) -> SeededGame {
    let mut seeded_game = SeededGame::new(Setup::Quest(matchup.into()), dice.next_seed());
    seeded_game.play_with(|game| {
        let quest = game.quest()?;
        if quest.progress.stage >= stage {
            None
        } else if quest.fight().is_some() {
            greedy_action(game)
        } else {
            pick_random(game.legal_actions(), dice)
        }
    });
    seeded_game
}
