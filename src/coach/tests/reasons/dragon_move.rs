//! Checks what the coach claims about the dragon's moves in a joust. `best` is the best move, and
//! `other` is the worse move in the coach's comparison. The technique is the hero's special attack.
//! It costs focus, and the dragon's hex takes focus away.

use super::play::{
    TurnResult, check_probabilities, game_after, hero_can_kill, hero_must_fall, mean_over_throws,
    position_of, result_of, with_edited_fight,
};
use super::{CHANCE_TOLERANCE, SampledMistake};
use crate::coach::reason::{BestAndOther, DragonMoveReason, FavourableDice};
use crate::rules::fight::{Move, Supplies, TurnContext};
use crate::rules::{Action, BySide, Game, IllegalAction, Side};

/// How a turn goes once the dragon has chosen a move, if the hero replies with best play.
struct RepliedTurn {
    /// The game with the move chosen, before the hero replies.
    heros_turn: Game,
    reply: Action,
    result: TurnResult,
    next_turn: Game,
}

impl RepliedTurn {
    /// How well the turn went for the dragon, in HP.
    fn dragons_score(&self) -> u16 {
        let hp_lost_by_hero = self.result.taken;
        let dragons_hp_left = self.result.hp_left().foe;
        hp_lost_by_hero + dragons_hp_left
    }

    /// The most HP that the hero can keep, over all the legal replies.
    fn most_hero_hp_left(&self) -> u16 {
        let hp_left = |action| result_of(&self.heros_turn, action).hp_left().hero;
        self.heros_turn.legal_actions().map(hp_left).max().unwrap()
    }
}

impl SampledMistake {
    #[expect(clippy::too_many_lines, reason = "it is one match, with an arm for each claim")]
    pub(super) fn check_dragon_move(&self, claim: DragonMoveReason) {
        let actions = self.reason.actions;
        let turns = actions.map(|action| self.replied_turn(action));
        let next_turns = turns.as_ref().map(|turn| turn.next_turn.clone());
        let BestAndOther { best, other } = turns;
        let heros_focus = position_of(&self.game).supplies.focus;
        match claim {
            DragonMoveReason::KillsHero { hp_left } => {
                assert_eq!(best.most_hero_hp_left(), 0);
                assert!(other.most_hero_hp_left() == hp_left && hp_left > 0);
                // If `other` let the hero kill the dragon, the coach would claim `DragonSurvives`.
                assert!(!hero_can_kill(&other.heros_turn));
            }
            DragonMoveReason::DragonSurvives { answer: killing_reply, hp_left } => {
                assert_eq!(result_of(&other.heros_turn, killing_reply).hp_left().foe, 0);
                assert!(best.result.hp_left().foe == hp_left && hp_left > 0);
            }
            DragonMoveReason::KillNextTurn(odds_that_dragon_kills) => {
                check_probabilities(odds_that_dragon_kills, hero_must_fall, &next_turns);
            }
            DragonMoveReason::FallNextTurn(odds_that_dragon_falls) => {
                check_probabilities(odds_that_dragon_falls, hero_can_kill, &next_turns);
            }
            DragonMoveReason::HeroLacksFocus { damage_to_hero: taken } => {
                let refusal = best.heros_turn.check_legal(Action::Technique);
                assert!(matches!(refusal, Err(IllegalAction::NoFocus { .. })));
                assert_eq!(taken, best.result.taken);
                self.check_other_would_be_as_good_if_heros_focus_were(Supplies::FULL.focus);
            }
            DragonMoveReason::OtherMeetsTechnique => {
                assert_eq!(other.reply, Action::Technique);
                self.check_other_would_be_as_good_if_heros_focus_were(0);
            }
            DragonMoveReason::DiceSuitBest { favourable, dice } => {
                assert!(favourable.is_met_by(dice));
                self.check_dice_suit_move(actions.best, favourable, dice);
            }
            DragonMoveReason::DiceDontSuitOther { favourable, dice } => {
                assert!(!favourable.is_met_by(dice));
                self.check_dice_suit_move(actions.other, favourable, dice);
            }
            DragonMoveReason::Hexes { focus } => {
                assert_eq!(actions.best, Action::DragonMove(Move::Hex));
                assert!(focus == heros_focus && focus > 0);
            }
            DragonMoveReason::NothingToHex => {
                assert_eq!(actions.other, Action::DragonMove(Move::Hex));
                assert_eq!(heros_focus, 0);
            }
            DragonMoveReason::BetterTrade { hp_gained } => {
                assert_eq!(best.dragons_score(), other.dragons_score() + hp_gained);
            }
            DragonMoveReason::OtherIsWorthKeeping => {
                assert!(best.dragons_score() <= other.dragons_score());
                self.check_best_only_leaves_a_better_hand(&next_turns);
            }
        }
    }

    fn replied_turn(&self, dragons_action: Action) -> RepliedTurn {
        let heros_turn = game_after(&self.game, dragons_action);
        let reply = self.solver.best_action(&heros_turn).unwrap();
        let result = result_of(&heros_turn, reply);
        let next_turn = game_after(&heros_turn, reply);
        RepliedTurn { heros_turn, reply, result, next_turn }
    }

    fn check_other_would_be_as_good_if_heros_focus_were(&self, heros_focus: u8) {
        let game =
            with_edited_fight(&self.game, |fight| fight.position.supplies.focus = heros_focus);
        let dragons_chance = |action| self.solver.chance_after(&game, action).probability();
        let BestAndOther { best, other } = self.reason.actions;
        assert!(dragons_chance(other) >= dragons_chance(best) - CHANCE_TOLERANCE);
    }

    /// The dragon's hand is the moves that it has yet to play. If `best` left the same hand as
    /// `other`, then `best` would have no advantage.
    fn check_best_only_leaves_a_better_hand(&self, next_turns: &BestAndOther<Game>) {
        let BestAndOther { best, other } = next_turns;
        if best.ending().is_some() || other.ending().is_some() {
            return;
        }
        let others_hand = position_of(other).hand.unwrap();
        let best_with_others_hand =
            with_edited_fight(best, |fight| fight.position = fight.position.with_hand(others_hand));
        // The hero's chance, averaged over all the dice that the next turn may bring.
        let heros_chance = |game| {
            mean_over_throws(game, |rolled_game| self.solver.chance(rolled_game).probability())
        };
        assert!(heros_chance(&best_with_others_hand) >= heros_chance(other) - CHANCE_TOLERANCE);
    }

    /// Checks that `action` gains more on `favourable` dice than on ordinary dice. The gain is
    /// measured against a strike, which is the dragon's basic move.
    fn check_dice_suit_move(
        &self,
        action: Action,
        favourable: FavourableDice,
        claimed_dice: BySide<u16>,
    ) {
        assert_eq!(self.game.side_to_play(), Side::Foe);
        assert_eq!(claimed_dice, self.game.fight().unwrap().dice_totals());
        let dragon_move = action.dragon_move().unwrap();
        let gain_over_strike =
            |dice| self.dragons_gain(dragon_move, dice) - self.dragons_gain(Move::Strike, dice);
        let favourable_dice = match favourable {
            FavourableDice::DragonRollsHigh => BySide { hero: 10, foe: 16 },
            FavourableDice::HeroRollsHigher => BySide { hero: 14, foe: 6 },
            FavourableDice::HeroRollsLow => BySide { hero: 4, foe: 10 },
        };
        let ordinary_dice = BySide { hero: 10, foe: 10 };
        assert!(gain_over_strike(favourable_dice) > gain_over_strike(ordinary_dice));
    }

    /// The dragon's net gain in HP from a move, summed over two replies: an attack and a guard.
    fn dragons_gain(&self, foe_move: Move, dice: BySide<u16>) -> i32 {
        let turn_context = TurnContext { foe_move, ..position_of(&self.game).turn_context() };
        let mut gain = 0;
        for reply in [Action::Attack, Action::Guard] {
            let effect = turn_context.effect::<u16>(reply, dice);
            let heros_loss = i32::from(effect.taken);
            let regained_by_dragon = i32::from(effect.drained);
            let dragons_loss = i32::from(effect.dealt) - regained_by_dragon;
            gain += heros_loss - dragons_loss;
        }
        gain
    }
}
