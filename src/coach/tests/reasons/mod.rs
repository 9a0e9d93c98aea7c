//! The coach gives a *reason* why the best action beats a mistaken action. These tests take mistakes
//! from sample games, and check every claim in each reason by playing the real rules.

mod doors;
mod dragon_move;
mod fight;
mod monsters;
mod play;

use std::panic::{AssertUnwindSafe, catch_unwind};

use self::play::{TurnResult, game_after, result_of};
use super::mistakes::{self, SampledMistake};
use crate::coach::reason::{BestAndOther, ReasonKind};
use crate::odds::Chance;
use crate::rules::Game;

/// The rounding error allowed when two chances are compared. The solver stores chances as `f32`.
const CHANCE_TOLERANCE: f64 = 1e-5;

impl SampledMistake {
    /// The game after the best action, and the game after the mistaken action.
    fn games_after_each_action(&self) -> BestAndOther<Game> {
        self.reason.actions.map(|action| game_after(&self.game, action))
    }

    /// The turn that each of the two actions leads to.
    fn results(&self) -> BestAndOther<TurnResult> {
        self.reason.actions.map(|action| result_of(&self.game, action))
    }

    fn check(&self) {
        match self.reason.kind {
            ReasonKind::Fight(scores, claim) => self.check_fight(scores, claim),
            ReasonKind::Door(stars_verdict, claim) => self.check_door(stars_verdict, claim),
            ReasonKind::DragonMove(claim) => self.check_dragon_move(claim),
            ReasonKind::Monsters(claim) => self.check_monsters(claim),
            ReasonKind::SameChance => {
                let percentage_points_lost = self.points_lost();
                assert!(percentage_points_lost < 0.1);
            }
            ReasonKind::Chances(claimed) => self.check_chances(claimed),
        }
    }

    fn check_chances(&self, claimed: BestAndOther<Chance>) {
        let true_chances = self.chances();
        assert_eq!(claimed.map(Chance::probability), true_chances);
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
    check_all(&mistakes::TACTICS);
}

#[test]
fn every_claim_about_a_quest_is_true() {
    check_all(&mistakes::QUEST);
}

#[test]
fn every_claim_about_a_ranked_quest_is_true() {
    check_all(&mistakes::RANKED);
}

#[test]
fn every_claim_about_a_joust_is_true_for_either_side() {
    check_all(&mistakes::JOUST);
}

#[test]
fn every_claim_about_monsters_is_true() {
    check_all(&mistakes::MONSTERS);
}
