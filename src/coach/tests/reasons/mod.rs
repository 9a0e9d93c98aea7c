//! Checks every claim in the coach's reasons by playing the real rules.

mod doors;
mod dragon_move;
mod fight;
mod monsters;
mod play;

use std::panic::{AssertUnwindSafe, catch_unwind};

use self::play::{TurnResult, game_after, result_of};
use super::mistakes::{JOUST, MONSTERS, QUEST, RANKED, SampledMistake, TACTICS};
use crate::coach::reason::{BestAndOther, ReasonKind};
use crate::odds::Chance;
use crate::rules::Game;

/// How far apart two chances that should be equal may be. The solver keeps them as `f32`.
const CHANCE_TOLERANCE: f64 = 1e-5;

impl SampledMistake {
    /// The game after the best action, and the game after the mistaken action.
    fn next_games(&self) -> BestAndOther<Game> {
        self.reason.actions.map(|action| game_after(&self.game, action))
    }

    /// What each of the two actions does.
    fn results(&self) -> BestAndOther<TurnResult> {
        self.reason.actions.map(|action| result_of(&self.game, action))
    }

    fn check(&self) {
        match self.reason.kind {
            ReasonKind::Fight(scores, reason) => self.check_fight(scores, reason),
            ReasonKind::Door(verdict, reason) => self.check_door(verdict, reason),
            ReasonKind::DragonMove(reason) => self.check_dragon_move(reason),
            ReasonKind::Monsters(reason) => self.check_monsters(reason),
            ReasonKind::SameChance => assert!(self.points_lost() < 0.1),
            ReasonKind::Chances(claimed) => self.check_chances(claimed),
        }
    }

    fn check_chances(&self, claimed: BestAndOther<Chance>) {
        assert_eq!(claimed.map(Chance::probability), self.chances());
    }
}

fn check_all(mistakes: &[SampledMistake]) {
    for mistake in mistakes {
        // A failed check is caught, so that the failure can show the reason and the position.
        let outcome = catch_unwind(AssertUnwindSafe(|| mistake.check()));
        assert!(outcome.is_ok(), "{:?}\n{:?}", mistake.reason, mistake.game);
    }
}

#[test]
fn every_claim_about_tactics_is_true() {
    check_all(&TACTICS);
}

#[test]
fn every_claim_about_a_quest_is_true() {
    check_all(&QUEST);
}

#[test]
fn every_claim_about_a_ranked_quest_is_true() {
    check_all(&RANKED);
}

#[test]
fn every_claim_about_a_joust_is_true_for_either_side() {
    check_all(&JOUST);
}

#[test]
fn every_claim_about_monsters_is_true() {
    check_all(&MONSTERS);
}
