//! What decides between two of the dragon's moves in a joust. Each move of a hand is laid sooner or
//! later, so what mostly decides is which of them these dice suit.

use super::ahead::EndChances;
use crate::coach::reason::{BestDice, DragonMoveReason, Pair};
use crate::odds::{FightOdds, Reply};
use crate::rules::fight::{
    Effect, Fight, Move, Position, Supplies, TurnContext, technique_cost, throws,
};
use crate::rules::{Action, BySide};

/// How much better, in HP, the dice must suit the best move than the other for that to be a reason.
const BETTER_SUITED: f64 = 1.5;
/// By how much the chance of an end next turn must differ, for that to be a reason.
const LIKELIER_END: f64 = 0.15;

/// Two moves on the same dice.
struct Comparison<'a> {
    odds: &'a FightOdds,
    dice: BySide<u16>,
    laid: Pair<Position>,
    /// The hero's best answer to each.
    replies: Pair<Reply>,
}

pub fn why(odds: &FightOdds, fight: &Fight, lays: Pair<Action>) -> Option<DragonMoveReason> {
    let dice = fight.dice();
    let laid =
        lays.try_map(|lay| Some(fight.with_dragon_move(lay.dragon_move()?).ok()?.position))?;
    let replies = laid.map(|position| odds.best_answer(position, dice));
    let comparison = Comparison { odds, dice, laid, replies };
    if let Some(reason) = comparison.ending() {
        return Some(reason);
    }
    if odds.at(replies.best.next).ties(odds.at(replies.other.next)) {
        return None;
    }
    comparison
        .next_turn()
        .or_else(|| comparison.focus())
        .or_else(|| comparison.timing())
        .or_else(|| comparison.hex())
        .or_else(|| comparison.trade())
}

impl Comparison<'_> {
    fn ending(&self) -> Option<DragonMoveReason> {
        // A hero who is lost anyway may answer with a fatal action, so its other actions count too.
        let left = self.laid.map(|position| position.most_hp_left(self.dice));
        let Pair { best, other } = self.replies;
        if other.preview.kills && !best.preview.kills {
            Some(DragonMoveReason::Lives { answer: other.action, left: best.next.health.foe.hp() })
        } else if left.best == 0 && left.other > 0 {
            Some(DragonMoveReason::Fells { left: left.other })
        } else {
            None
        }
    }

    fn next_turn(&self) -> Option<DragonMoveReason> {
        let next = self.replies.map(|reply| reply.next);
        if next.best.health.winner().is_some() || next.other.health.winner().is_some() {
            return None;
        }
        let ends = next.map(EndChances::at);
        if ends.best.fall.value() - ends.other.fall.value() >= LIKELIER_END {
            Some(DragonMoveReason::Threat(ends.map(|ends| ends.fall)))
        } else if ends.other.kill.value() - ends.best.kill.value() >= LIKELIER_END {
            Some(DragonMoveReason::Peril(ends.map(|ends| ends.kill)))
        } else {
            None
        }
    }

    /// Only when the hero's focus decides, and changes how one of the moves is answered.
    fn focus(&self) -> Option<DragonMoveReason> {
        let Position { encounter, supplies, .. } = self.laid.best;
        let is_armed = supplies.focus >= technique_cost(encounter.loadout.class);
        let focus = if is_armed { 0 } else { Supplies::FULL.focus };
        let imagined = self.laid.map(|laid| {
            let position = Position { supplies: Supplies { focus, ..supplies }, ..laid };
            self.odds.best_answer(position, self.dice)
        });
        if self.odds.at(imagined.other.next) > self.odds.at(imagined.best.next) {
            return None;
        }
        let Pair { best, other } = self.replies;
        let hurts_more = best.preview.taken > other.preview.taken;
        if other.action == Action::Technique && best.action != Action::Technique {
            Some(DragonMoveReason::Countered)
        } else if imagined.best.action == Action::Technique && hurts_more {
            Some(DragonMoveReason::Unarmed { taken: best.preview.taken })
        } else {
            None
        }
    }

    fn timing(&self) -> Option<DragonMoveReason> {
        let dice = self.dice;
        let surplus = self.laid.map(|position| surplus(position, dice));
        let suits = self.laid.map(|position| suit(position.foe_move()));
        // A move that no dice suit is the one to spend on ordinary dice.
        if suits.best.is_some() && surplus.best - surplus.other < BETTER_SUITED {
            return None;
        }
        let timely = match suits.best {
            Some(suit) if suit.is_met_by(dice) => Some(DragonMoveReason::Timely { suit, dice }),
            _ => None,
        };
        let untimely = match suits.other {
            Some(suit) if !suit.is_met_by(dice) => Some(DragonMoveReason::Untimely { suit, dice }),
            _ => None,
        };
        if surplus.best > -surplus.other { timely.or(untimely) } else { untimely.or(timely) }
    }

    fn hex(&self) -> Option<DragonMoveReason> {
        match (self.laid.map(Position::foe_move), self.laid.best.supplies.focus) {
            (Pair { best: Move::Hex, .. }, focus @ 1..) => Some(DragonMoveReason::Hexes { focus }),
            (Pair { other: Move::Hex, .. }, 0) => Some(DragonMoveReason::NothingToHex),
            _ => None,
        }
    }

    /// The better trade of blows or, failing that, the better hand.
    fn trade(&self) -> Option<DragonMoveReason> {
        // The dragon's HP left take a drain into account.
        let trades = self.replies.map(|reply| reply.preview.taken + reply.next.health.foe.hp());
        if trades.best > trades.other {
            return Some(DragonMoveReason::BetterTrade { lead: trades.best - trades.other });
        }
        let Pair { best, other } = self.replies.map(|reply| reply.next);
        let hand_decides = self.odds.at(best.holding(other.hand?)) >= self.odds.at(other);
        if hand_decides { Some(DragonMoveReason::KeepsThreat) } else { None }
    }
}

fn suit(made: Move) -> Option<BestDice> {
    match made {
        Move::Smash | Move::Drain | Move::Pierce => Some(BestDice::DragonRollsHigh),
        Move::Shell | Move::Thorns | Move::Mimic => Some(BestDice::HeroRollsHigher),
        Move::Lunge => Some(BestDice::HeroRollsLow),
        Move::Strike | Move::Gather | Move::Hex => None,
    }
}

impl BestDice {
    /// Three dice mostly give 10 or 11, which are neither high nor low.
    pub fn is_met_by(self, dice: BySide<u16>) -> bool {
        match self {
            Self::DragonRollsHigh => dice.foe > 11,
            Self::HeroRollsHigher => dice.hero > dice.foe + 1,
            Self::HeroRollsLow => dice.hero < 10,
        }
    }
}

/// How much more HP the move of `laid` gains over a strike on these `dice` than on average.
fn surplus(laid: Position, dice: BySide<u16>) -> f64 {
    // A pierce differs from a strike only against a parry.
    let answer = if laid.foe_move() == Move::Pierce { Action::Guard } else { Action::Attack };
    let gain = |foe_move, dice| {
        let Effect::<u16> { dealt, taken, drained, .. } =
            TurnContext { foe_move, ..laid.turn_context() }.effect(answer, dice);
        f64::from(taken + drained) - f64::from(dealt)
    };
    let extra = |dice| gain(laid.foe_move(), dice) - gain(Move::Strike, dice);
    let (total, ways) = throws().fold((0.0, 0.0), |(total, all), (dice, ways)| {
        (total + ways as f64 * extra(dice), all + ways as f64)
    });
    extra(dice) - total / ways
}
