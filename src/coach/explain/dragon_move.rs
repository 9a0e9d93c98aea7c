//! Explains why the dragon's best move in a joust is better than some other move.
//!
//! The dragon holds a hand of moves, and gets none back until the whole hand is played. So the usual
//! reason is one of timing: this turn's dice suit the best move more than the other move.
//!
//! The `foe` is the dragon. The hero's *technique* is a special action, paid for with points of *focus*.

use super::forecast::KillForecast;
use crate::coach::reason::{BestAndOther, DragonMoveReason, FavourableDice};
use crate::odds::{FightOdds, Reply};
use crate::rules::fight::{
    Effect, Fight, Move, Position, Supplies, TurnContext, all_throws, technique_cost,
};
use crate::rules::{Action, BySide};

/// The dice count as a reason only if they help the best move this many HP more than they help the
/// other move.
const MIN_GAP_IN_GAIN_FROM_DICE: f64 = 1.5;
/// A kill next turn counts as a reason only if the best move changes its probability by this much.
const MIN_KILL_PROBABILITY_GAP: f64 = 0.15;
// Three dice most often give 10 or 11, so those totals are neither high nor low.
const MIN_HIGH_ROLL: u16 = 12;
const MAX_LOW_ROLL: u16 = 9;

/// Returns `None` if no simple reason sets the two moves apart.
pub fn explain(
    odds: &FightOdds,
    fight: &Fight,
    actions: BestAndOther<Action>,
) -> Option<DragonMoveReason> {
    let dice = fight.dice_totals();
    let positions = actions.try_map(|action| position_with_move(fight, action))?;
    let replies = positions.map(|position| odds.best_reply(position, dice));
    let comparison = MoveComparison { odds, dice, positions, replies };
    if let Some(reason) = comparison.kill_this_turn_reason() {
        return Some(reason);
    }
    let heros_chances = replies.map(|reply| odds.chance_at(reply.next_position));
    if heros_chances.best.ties_with(heros_chances.other) {
        return None;
    }
    comparison
        .kill_next_turn_reason()
        .or_else(|| comparison.focus_reason())
        .or_else(|| comparison.dice_reason())
        .or_else(|| comparison.hex_reason())
        .or_else(|| comparison.hp_trade_reason())
        .or_else(|| comparison.hand_reason())
}

/// Returns `None` unless `action` is a move that the dragon can make now.
fn position_with_move(fight: &Fight, action: Action) -> Option<Position> {
    let dragon_move = action.dragon_move()?;
    let fight_with_move = fight.with_dragon_move(dragon_move).ok()?;
    Some(fight_with_move.position)
}

/// The dragon's best move and another, on the same dice. Each method returns one kind of reason,
/// or `None` if that kind doesn't apply.
struct MoveComparison<'a> {
    /// These odds are the hero's, so a lower chance is better for the dragon.
    odds: &'a FightOdds,
    dice: BySide<u16>,
    /// The position with each move chosen, before the hero acts.
    positions: BestAndOther<Position>,
    /// The hero's best reply to each move.
    replies: BestAndOther<Reply>,
}

impl MoveComparison<'_> {
    fn kill_this_turn_reason(&self) -> Option<DragonMoveReason> {
        // A hero who is sure to lose may pick a fatal reply, even though another reply survives the
        // turn. So this tries every action, instead of reading `self.replies`.
        let most_hero_hp_left = self.positions.map(|position| position.most_hp_left(self.dice));
        let BestAndOther { best: reply_to_best, other: reply_to_other } = self.replies;
        if reply_to_other.preview.kills_foe && !reply_to_best.preview.kills_foe {
            Some(DragonMoveReason::DragonSurvives {
                answer: reply_to_other.action,
                hp_left: reply_to_best.next_position.health.foe.hp(),
            })
        } else if most_hero_hp_left.best == 0 && most_hero_hp_left.other > 0 {
            Some(DragonMoveReason::KillsHero { hp_left: most_hero_hp_left.other })
        } else {
            None
        }
    }

    fn kill_next_turn_reason(&self) -> Option<DragonMoveReason> {
        let next_positions = self.replies.map(|reply| reply.next_position);
        let is_over = next_positions.map(|position| position.health.winner().is_some());
        if is_over.best || is_over.other {
            return None;
        }
        let forecasts = next_positions.map(KillForecast::at);
        let risk_to_hero = forecasts.map(|forecast| forecast.hero_falls);
        let risk_to_dragon = forecasts.map(|forecast| forecast.hero_can_force_kill);
        let added_risk_to_hero = risk_to_hero.best.probability() - risk_to_hero.other.probability();
        let avoided_risk_to_dragon =
            risk_to_dragon.other.probability() - risk_to_dragon.best.probability();
        if added_risk_to_hero >= MIN_KILL_PROBABILITY_GAP {
            Some(DragonMoveReason::KillNextTurn(risk_to_hero))
        } else if avoided_risk_to_dragon >= MIN_KILL_PROBABILITY_GAP {
            Some(DragonMoveReason::FallNextTurn(risk_to_dragon))
        } else {
            None
        }
    }

    /// Tests whether the best move is only better because the hero can, or can't, afford the
    /// technique. The test imagines the opposite case, and compares the two moves again.
    fn focus_reason(&self) -> Option<DragonMoveReason> {
        let imagined_replies = self
            .positions
            .map(|position| self.odds.best_reply(with_opposite_focus(position), self.dice));
        let heros_chances = imagined_replies.map(|reply| self.odds.chance_at(reply.next_position));
        let best_is_still_better = heros_chances.best < heros_chances.other;
        if best_is_still_better {
            return None;
        }
        let BestAndOther { best: reply_to_best, other: reply_to_other } = self.replies;
        let taken_by_hero = self.replies.map(|reply| reply.preview.taken);
        let best_hurts_more = taken_by_hero.best > taken_by_hero.other;
        let technique_answers_only_other =
            reply_to_other.action == Action::Technique && reply_to_best.action != Action::Technique;
        let technique_would_answer_best = imagined_replies.best.action == Action::Technique;
        if technique_answers_only_other {
            Some(DragonMoveReason::OtherMeetsTechnique)
        } else if technique_would_answer_best && best_hurts_more {
            Some(DragonMoveReason::HeroLacksFocus { damage_to_hero: taken_by_hero.best })
        } else {
            None
        }
    }

    fn dice_reason(&self) -> Option<DragonMoveReason> {
        let dice = self.dice;
        let gains_from_dice = self.positions.map(|position| gain_from_dice(position, dice));
        let favourable_dice =
            self.positions.map(|position| favourable_dice_for(position.foe_move()));
        let best_depends_on_dice = favourable_dice.best.is_some();
        let dice_clearly_favour_best =
            gains_from_dice.best - gains_from_dice.other >= MIN_GAP_IN_GAIN_FROM_DICE;
        // If the best move ignores the dice, it is enough that the dice don't suit the other move.
        if best_depends_on_dice && !dice_clearly_favour_best {
            return None;
        }
        let reason_for_best = match favourable_dice.best {
            Some(favourable) if favourable.is_met_by(dice) => {
                Some(DragonMoveReason::DiceSuitBest { favourable, dice })
            }
            _ => None,
        };
        let reason_against_other = match favourable_dice.other {
            Some(favourable) if !favourable.is_met_by(dice) => {
                Some(DragonMoveReason::DiceDontSuitOther { favourable, dice })
            }
            _ => None,
        };
        // If both reasons hold, the one with the larger effect is given.
        let help_to_best = gains_from_dice.best;
        let harm_to_other = -gains_from_dice.other;
        if help_to_best > harm_to_other {
            reason_for_best.or(reason_against_other)
        } else {
            reason_against_other.or(reason_for_best)
        }
    }

    /// A hex is a move that takes focus from the hero.
    fn hex_reason(&self) -> Option<DragonMoveReason> {
        let moves = self.positions.map(Position::foe_move);
        // The hero's focus is the same in both positions.
        let focus = self.positions.best.supplies.focus;
        if moves.best == Move::Hex && focus > 0 {
            Some(DragonMoveReason::Hexes { focus })
        } else if moves.other == Move::Hex && focus == 0 {
            Some(DragonMoveReason::NothingToHex)
        } else {
            None
        }
    }

    /// Tests whether the best move leaves the dragon better off after this turn, in both sides' HP.
    fn hp_trade_reason(&self) -> Option<DragonMoveReason> {
        let dragons_hp_scores = self.replies.map(|reply| {
            let hp_lost_by_hero = reply.preview.taken;
            let hp_kept_by_dragon = reply.next_position.health.foe.hp();
            hp_lost_by_hero + hp_kept_by_dragon
        });
        if dragons_hp_scores.best > dragons_hp_scores.other {
            let hp_gained = dragons_hp_scores.best - dragons_hp_scores.other;
            return Some(DragonMoveReason::BetterTrade { hp_gained });
        }
        None
    }

    /// Tests whether the best move is only better because it keeps the other move in hand. The test
    /// imagines that both moves leave the same hand, and compares them again.
    fn hand_reason(&self) -> Option<DragonMoveReason> {
        let BestAndOther { best: after_best, other: after_other } =
            self.replies.map(|reply| reply.next_position);
        let hand_after_other = after_other.hand?;
        let imagined_after_best = after_best.with_hand(hand_after_other);
        let heros_chance_after_best = self.odds.chance_at(imagined_after_best);
        let heros_chance_after_other = self.odds.chance_at(after_other);
        let best_is_no_longer_better = heros_chance_after_best >= heros_chance_after_other;
        if best_is_no_longer_better {
            return Some(DragonMoveReason::OtherIsWorthKeeping);
        }
        None
    }
}

/// Takes all focus from a hero who can afford the technique, and gives full focus to any other hero.
fn with_opposite_focus(mut position: Position) -> Position {
    let can_afford = position.supplies.focus >= technique_cost(position.encounter.hero_stats.class);
    position.supplies.focus = if can_afford { 0 } else { Supplies::FULL.focus };
    position
}

fn favourable_dice_for(dragon_move: Move) -> Option<FavourableDice> {
    match dragon_move {
        Move::Smash | Move::Drain | Move::Pierce => Some(FavourableDice::DragonRollsHigh),
        Move::Shell | Move::Thorns | Move::Mimic => Some(FavourableDice::HeroRollsHigher),
        Move::Lunge => Some(FavourableDice::HeroRollsLow),
        Move::Strike | Move::Gather | Move::Hex => None,
    }
}

impl FavourableDice {
    /// Whether `dice` are clearly of this kind. A lead of only 1 is not clearly higher.
    pub fn is_met_by(self, dice: BySide<u16>) -> bool {
        match self {
            Self::DragonRollsHigh => dice.foe >= MIN_HIGH_ROLL,
            Self::HeroRollsHigher => dice.hero > dice.foe + 1,
            Self::HeroRollsLow => dice.hero <= MAX_LOW_ROLL,
        }
    }
}

/// How much these `dice` help the dragon's chosen move, in HP, compared with average dice.
fn gain_from_dice(position: Position, dice: BySide<u16>) -> f64 {
    let mut weighted_gain = 0.0;
    let mut total_weight = 0.0;
    for (possible_dice, ways_to_roll) in all_throws() {
        let weight = ways_to_roll as f64;
        weighted_gain += weight * gain_over_strike(position, possible_dice);
        total_weight += weight;
    }
    let average_gain = weighted_gain / total_weight;
    gain_over_strike(position, dice) - average_gain
}

/// How many more HP the dragon gains with its chosen move than with a strike, its basic move.
fn gain_over_strike(position: Position, dice: BySide<u16>) -> f64 {
    // The hero is assumed to attack, except against a pierce. A pierce is a strike that ignores a
    // guard, so it gains nothing unless the hero guards.
    let reply = if position.foe_move() == Move::Pierce { Action::Guard } else { Action::Attack };
    let dragons_gain = |foe_move| {
        let turn_context = TurnContext { foe_move, ..position.turn_context() };
        let effect: Effect<u16> = turn_context.effect(reply, dice);
        let dealt_by_hero = effect.dealt;
        let taken_by_hero = effect.taken;
        let regained_by_dragon = effect.drained;
        f64::from(taken_by_hero + regained_by_dragon) - f64::from(dealt_by_hero)
    };
    dragons_gain(position.foe_move()) - dragons_gain(Move::Strike)
}
