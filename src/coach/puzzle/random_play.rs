//! Plays real games to reach positions for new puzzles, so that every puzzle could arise in play.

use std::cmp::Reverse;

use crate::rules::dice::{Dice, SeededDice};
use crate::rules::{Action, Game, Matchup, Preview, SeededGame, Setup};

/// Picks one of the `options`, each as likely as any other.
pub fn pick_random<T>(options: impl IntoIterator<Item = T>, dice: &mut SeededDice) -> Option<T> {
    let options: Vec<T> = options.into_iter().collect();
    // The die is rolled even with no options. Skipping it would change the puzzles of known seeds.
    let face_count = options.len().max(1) as u16;
    let face = dice.roll_die(face_count);
    options.into_iter().nth(usize::from(face) - 1)
}

/// Picks a class and a difficulty.
pub fn random_matchup(dice: &mut SeededDice) -> Matchup {
    pick_random(Matchup::all(), dice).expect("there are matchups")
}

/// The action that tempts a player who looks no further than this turn, like the example bot in
/// `docs/scripting.md`. A tie goes to the first action.
pub fn greedy_action(game: &Game) -> Option<Action> {
    let score_of = |action| game.preview(action).map(GreedyScore::of);
    // This finds the highest score. `max_by_key` would give a tie to the last action.
    game.legal_actions().min_by_key(|&action| Reverse(score_of(action)))
}

/// How good an action looks for this turn alone. A field counts only if those above it are tied.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GreedyScore {
    kills_foe: bool,
    survives: bool,
    /// HP regained counts half as much as damage dealt or taken.
    hp_score: i32,
}

impl GreedyScore {
    fn of(preview: Preview) -> Self {
        let net_damage = i32::from(preview.dealt) - i32::from(preview.taken);
        let hp_score = 2 * net_damage + i32::from(preview.regained);
        Self { kills_foe: preview.kills_foe, survives: !preview.kills_hero, hp_score }
    }
}

/// Plays a new quest with random doors and greedy actions, until the hero falls or reaches `stage`.
pub fn play_quest_until_stage(stage: u8, matchup: Matchup, dice: &mut SeededDice) -> SeededGame {
    let mut seeded_game = SeededGame::new(Setup::Quest(matchup.into()), dice.next_seed());
    seeded_game.play_with(|game| {
        let quest = game.quest()?;
        if quest.progress.stage >= stage {
            return None; // Stop playing.
        }
        let is_at_doors = quest.fight().is_none();
        if is_at_doors { pick_random(game.legal_actions(), dice) } else { greedy_action(game) }
    });
    seeded_game
}
