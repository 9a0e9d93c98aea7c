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
    /// The HP that the hero lost, plus the dragon's remaining HP. More is better for the dragon.
    fn hp_score(&self) -> u16 {
        self.result.taken + self.result.hp_left().foe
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
            DragonMoveReason::KillNextTurn(probabilities) => {
                check_probabilities(probabilities, hero_must_fall, &next_turns);
            }
            DragonMoveReason::FallNextTurn(probabilities) => {
                check_probabilities(probabilities, hero_can_kill, &next_turns);
            }
            DragonMoveReason::HeroLacksFocus { taken } => {
                let refusal = best.heros_turn.check_legal(Action::Technique);
                assert!(matches!(refusal, Err(IllegalAction::NoFocus { .. })));
                assert_eq!(taken, best.result.taken);
                self.check_other_is_as_good_with_focus(Supplies::FULL.focus);
            }
            DragonMoveReason::OtherMeetsTechnique => {
                assert_eq!(other.reply, Action::Technique);
                self.check_other_is_as_good_with_focus(0);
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
                assert_eq!(best.hp_score(), other.hp_score() + hp_gained);
            }
            DragonMoveReason::OtherIsWorthKeeping => {
                assert!(best.hp_score() <= other.hp_score());
                self.check_best_is_only_better_for_its_hand(&next_turns);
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

    fn check_other_is_as_good_with_focus(&self, heros_focus: u8) {
        let game =
            with_edited_fight(&self.game, |fight| fight.position.supplies.focus = heros_focus);
        let chances = self.reason.actions.map(|action| self.solver.chance_after(&game, action));
        assert!(chances.other.probability() >= chances.best.probability() - CHANCE_TOLERANCE);
    }

    /// The dragon's hand holds the moves that it has yet to play. This gives the dragon the same hand
    /// after both moves, and checks that the best move then has no advantage.
    fn check_best_is_only_better_for_its_hand(&self, next_turns: &BestAndOther<Game>) {
        let BestAndOther { best, other } = next_turns;
        if best.ending().is_some() || other.ending().is_some() {
            return;
        }
        let others_hand = position_of(other).hand.unwrap();
        let best_with_others_hand =
            with_edited_fight(best, |fight| fight.position = fight.position.with_hand(others_hand));
        // The hero's chance, averaged over all the dice that the next turn may bring.
        let heros_chance = |game| {
            mean_over_throws(game, |with_throw| self.solver.chance(with_throw).probability())
        };
        assert!(heros_chance(&best_with_others_hand) >= heros_chance(other) - CHANCE_TOLERANCE);
    }

    /// The dragon's basic move is the strike. The lead of `action` over a strike must be greater on
    /// `favourable` dice than on ordinary dice.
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
        let suited_dice = match favourable {
            FavourableDice::DragonRollsHigh => BySide { hero: 10, foe: 16 },
            FavourableDice::HeroRollsHigher => BySide { hero: 14, foe: 6 },
            FavourableDice::HeroRollsLow => BySide { hero: 4, foe: 10 },
        };
        let ordinary_dice = BySide { hero: 10, foe: 10 };
        assert!(gain_over_strike(suited_dice) > gain_over_strike(ordinary_dice));
    }

    /// The dragon's net gain in HP from a move. This adds up two cases: the hero attacks, or guards.
    fn dragons_gain(&self, foe_move: Move, dice: BySide<u16>) -> i32 {
        let turn_context = TurnContext { foe_move, ..position_of(&self.game).turn_context() };
        let mut gain = 0;
        for reply in [Action::Attack, Action::Guard] {
            let effect = turn_context.effect::<u16>(reply, dice);
            let heros_loss = i32::from(effect.taken);
            let dragons_loss = i32::from(effect.dealt) - i32::from(effect.drained);
            gain += heros_loss - dragons_loss;
        }
        gain
    }
}
