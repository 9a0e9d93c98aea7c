//! Explains the dragon's choice of a move in a joust.
//!
//! The dragon holds a hand of moves, and must play them all before it gets any back. So the reason
//! is most often that this turn's dice suit one of the two moves better.

use super::forecast::KillForecast;
use crate::coach::reason::{BestAndOther, DragonMoveReason, FavourableDice};
use crate::odds::{FightOdds, Reply};
use crate::rules::fight::{
    Effect, Fight, Move, Position, Supplies, TurnContext, all_throws, technique_cost,
};
use crate::rules::{Action, BySide};

/// The dice are only the reason if they help the best move by this many more HP than the other move.
const MIN_DICE_BONUS_GAP: f64 = 1.5;
/// A kill next turn is only the reason if the two moves' probabilities of it differ by this much.
const MIN_KILL_PROBABILITY_GAP: f64 = 0.15;
// Three dice most often give 10 or 11, so those totals are neither high nor low.
const MIN_HIGH_ROLL: u16 = 12;
const MAX_LOW_ROLL: u16 = 9;

pub fn explain(
    odds: &FightOdds,
    fight: &Fight,
    actions: BestAndOther<Action>,
) -> Option<DragonMoveReason> {
    let dice = fight.dice_totals();
    let moves = actions.try_map(Action::dragon_move)?;
    let fights_after_move =
        moves.try_map(|dragon_move| fight.with_dragon_move(dragon_move).ok())?;
    let positions = fights_after_move.map(|fight| fight.position);
    let replies = positions.map(|position| odds.best_reply(position, dice));
    let comparison = MoveComparison { odds, dice, positions, replies };
    if let Some(reason) = comparison.kill_this_turn() {
        return Some(reason);
    }
    let chances = replies.map(|reply| odds.chance_at(reply.next));
    if chances.best.ties_with(chances.other) {
        return None;
    }
    comparison
        .kill_next_turn()
        .or_else(|| comparison.heros_focus())
        .or_else(|| comparison.suited_dice())
        .or_else(|| comparison.hex())
        .or_else(|| comparison.better_trade())
        .or_else(|| comparison.better_hand())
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
    fn kill_this_turn(&self) -> Option<DragonMoveReason> {
        // In a lost game even the best reply may be needlessly fatal, so every reply is tried.
        let hero_hp_left = self.positions.map(|position| position.most_hp_left(self.dice));
        let BestAndOther { best, other } = self.replies;
        if other.preview.kills_foe && !best.preview.kills_foe {
            Some(DragonMoveReason::DragonSurvives {
                answer: other.action,
                hp_left: best.next.health.foe.hp(),
            })
        } else if hero_hp_left.best == 0 && hero_hp_left.other > 0 {
            Some(DragonMoveReason::KillsHero { hp_left: hero_hp_left.other })
        } else {
            None
        }
    }

    fn kill_next_turn(&self) -> Option<DragonMoveReason> {
        let next = self.replies.map(|reply| reply.next);
        if next.best.health.winner().is_some() || next.other.health.winner().is_some() {
            return None;
        }
        let forecasts = next.map(KillForecast::at);
        let hero_falls = forecasts.map(|forecast| forecast.hero_falls);
        let hero_kills = forecasts.map(|forecast| forecast.hero_kills);
        let added_risk_to_hero = hero_falls.best.probability() - hero_falls.other.probability();
        let avoided_risk_to_dragon = hero_kills.other.probability() - hero_kills.best.probability();
        if added_risk_to_hero >= MIN_KILL_PROBABILITY_GAP {
            Some(DragonMoveReason::KillNextTurn(hero_falls))
        } else if avoided_risk_to_dragon >= MIN_KILL_PROBABILITY_GAP {
            Some(DragonMoveReason::FallNextTurn(hero_kills))
        } else {
            None
        }
    }

    /// The hero pays for the technique with focus. This imagines a hero who can afford the technique
    /// when the real hero can't, or the reverse. Focus is the reason if the best move then loses
    /// its lead.
    fn heros_focus(&self) -> Option<DragonMoveReason> {
        let imagined_replies = self
            .positions
            .map(|position| self.odds.best_reply(with_focus_reversed(position), self.dice));
        let heros_chances = imagined_replies.map(|reply| self.odds.chance_at(reply.next));
        let best_is_still_better = heros_chances.best < heros_chances.other;
        if best_is_still_better {
            return None;
        }
        let BestAndOther { best, other } = self.replies;
        let best_hurts_more = best.preview.taken > other.preview.taken;
        if other.action == Action::Technique && best.action != Action::Technique {
            Some(DragonMoveReason::OtherMeetsTechnique)
        } else if imagined_replies.best.action == Action::Technique && best_hurts_more {
            Some(DragonMoveReason::HeroLacksFocus { taken: best.preview.taken })
        } else {
            None
        }
    }

    fn suited_dice(&self) -> Option<DragonMoveReason> {
        let dice = self.dice;
        let bonuses = self.positions.map(|position| dice_bonus(position, dice));
        let wanted_dice = self.positions.map(|position| favourable_dice_for(position.foe_move()));
        // Some moves want no particular dice. Such a move can be the best without any bonus.
        if wanted_dice.best.is_some() && bonuses.best - bonuses.other < MIN_DICE_BONUS_GAP {
            return None;
        }
        let suits_best = match wanted_dice.best {
            Some(favourable) if favourable.is_met_by(dice) => {
                Some(DragonMoveReason::DiceSuitBest { favourable, dice })
            }
            _ => None,
        };
        let fails_other = match wanted_dice.other {
            Some(favourable) if !favourable.is_met_by(dice) => {
                Some(DragonMoveReason::DiceDontSuitOther { favourable, dice })
            }
            _ => None,
        };
        let helps_best_more_than_hurts_other = bonuses.best > -bonuses.other;
        if helps_best_more_than_hurts_other {
            suits_best.or(fails_other)
        } else {
            fails_other.or(suits_best)
        }
    }

    fn hex(&self) -> Option<DragonMoveReason> {
        let moves = self.positions.map(Position::foe_move);
        let focus = self.positions.best.supplies.focus;
        if moves.best == Move::Hex && focus > 0 {
            Some(DragonMoveReason::Hexes { focus })
        } else if moves.other == Move::Hex && focus == 0 {
            Some(DragonMoveReason::NothingToHex)
        } else {
            None
        }
    }

    fn better_trade(&self) -> Option<DragonMoveReason> {
        // A trade is the HP that the hero loses, plus the HP that the dragon ends the turn with.
        let trades = self.replies.map(|reply| reply.preview.taken + reply.next.health.foe.hp());
        if trades.best > trades.other {
            return Some(DragonMoveReason::BetterTrade { hp_gained: trades.best - trades.other });
        }
        None
    }

    /// Imagines that the best move left the dragon the same hand as the other move does. The hand
    /// is the reason if the best move then loses its lead.
    fn better_hand(&self) -> Option<DragonMoveReason> {
        let BestAndOther { best, other } = self.replies.map(|reply| reply.next);
        let best_with_others_hand = best.with_hand(other.hand?);
        let best_loses_its_lead =
            self.odds.chance_at(best_with_others_hand) >= self.odds.chance_at(other);
        if best_loses_its_lead {
            return Some(DragonMoveReason::OtherIsWorthKeeping);
        }
        None
    }
}

/// Takes all focus from a hero who can afford the technique, and gives full focus to any other hero.
fn with_focus_reversed(mut position: Position) -> Position {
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
    /// Whether `dice` are clearly of this kind. A hero who rolls only 1 higher doesn't count.
    pub fn is_met_by(self, dice: BySide<u16>) -> bool {
        match self {
            Self::DragonRollsHigh => dice.foe >= MIN_HIGH_ROLL,
            Self::HeroRollsHigher => dice.hero > dice.foe + 1,
            Self::HeroRollsLow => dice.hero <= MAX_LOW_ROLL,
        }
    }
}

/// How much these `dice` help the dragon's chosen move, in HP, compared with average dice.
fn dice_bonus(position: Position, dice: BySide<u16>) -> f64 {
    let mut total_gain = 0.0;
    let mut all_ways = 0.0;
    for (throw, ways) in all_throws() {
        total_gain += ways as f64 * gain_over_strike(position, throw);
        all_ways += ways as f64;
    }
    gain_over_strike(position, dice) - total_gain / all_ways
}

/// How many more HP the dragon gains with its chosen move than with a plain strike.
fn gain_over_strike(position: Position, dice: BySide<u16>) -> f64 {
    // A pierce differs from a strike only when the hero guards.
    let reply = if position.foe_move() == Move::Pierce { Action::Guard } else { Action::Attack };
    let dragons_gain = |foe_move| {
        let turn_context = TurnContext { foe_move, ..position.turn_context() };
        let Effect::<u16> { dealt: dealt_by_hero, taken: taken_by_hero, drained, .. } =
            turn_context.effect(reply, dice);
        f64::from(taken_by_hero + drained) - f64::from(dealt_by_hero)
    };
    dragons_gain(position.foe_move()) - dragons_gain(Move::Strike)
}
