//! What decides between two of the dragon's moves in a joust. Each move of a hand is laid sooner or
//! later, so what mostly decides is which of them these dice suit.

use super::ahead::Ends;
use crate::coach::reason::{InTen, Pair, Ploy, Suit};
use crate::odds::{FightOdds, Reply};
use crate::rules::fight::{
    Effect, Fight, Move, Position, Stance, Supplies, technique_cost, throws,
};
use crate::rules::{Action, BySide};

/// How much better, in HP, the dice must suit the best move than the other for that to be a reason.
const BETTER_SUITED: f64 = 1.5;

/// Two moves on the same dice.
struct Comparison<'a> {
    odds: &'a FightOdds,
    dice: BySide<u16>,
    laid: Pair<Position>,
    replies: Pair<Reply>,
}

pub fn why(odds: &FightOdds, fight: &Fight, lays: Pair<Action>) -> Option<Ploy> {
    let (laid, replies) = (laid(fight, lays)?, replies(odds, fight, lays)?);
    let comparison = Comparison { odds, dice: fight.dice(), laid, replies };
    if let Some(ploy) = comparison.ending() {
        return Some(ploy);
    }
    let heros = replies.map(|it| odds.at(it.next));
    if heros.best.ties(heros.other) {
        return None;
    }
    (comparison.next_turn())
        .or_else(|| comparison.focus())
        .or_else(|| comparison.timing())
        .or_else(|| comparison.hex())
        .or_else(|| comparison.exchange())
        .or_else(|| comparison.kept())
}

/// The hero's best answer to each of two `lays`.
pub fn replies(odds: &FightOdds, fight: &Fight, lays: Pair<Action>) -> Option<Pair<Reply>> {
    Some(laid(fight, lays)?.map(|it| odds.best_answer(it, fight.dice())))
}

fn laid(fight: &Fight, lays: Pair<Action>) -> Option<Pair<Position>> {
    lays.try_map(|lay| Some(fight.laying(lay.laid()?).ok()?.position))
}

impl Comparison<'_> {
    fn ending(&self) -> Option<Ploy> {
        // A hero who is lost anyway may answer with a fatal action, so its other actions count too.
        let left = self.laid.map(|it| it.most_hp_left(self.dice));
        let Pair { best, other } = self.replies;
        match (left.best, left.other) {
            _ if other.preview.kills && !best.preview.kills => {
                Some(Ploy::Lives { answer: other.action, left: best.next.health.foe.hp() })
            }
            (0, left @ 1..) => Some(Ploy::Fells { left }),
            _ => None,
        }
    }

    fn next_turn(&self) -> Option<Ploy> {
        let next =
            self.replies.try_map(|it| it.next.health.winner().is_none().then_some(it.next))?;
        let ends = next.map(Ends::at);
        let threats = ends.map(|it| InTen::of(it.fall.value()));
        let perils = ends.map(|it| InTen::of(it.finish.value()));
        match (threats.best.is_well_above(threats.other), perils.other.is_well_above(perils.best)) {
            (true, _) => Some(Ploy::Threat(threats)),
            (_, true) => Some(Ploy::Peril(perils)),
            _ => None,
        }
    }

    /// Only when the hero's focus decides, and changes how one of the moves is answered.
    fn focus(&self) -> Option<Ploy> {
        let Position { encounter, supplies, .. } = self.laid.best;
        let is_armed = supplies.focus >= technique_cost(encounter.kit.class);
        let focus = if is_armed { 0 } else { Supplies::FULL.focus };
        let imagined =
            self.laid.map(|it| Position { supplies: Supplies { focus, ..supplies }, ..it });
        let imagined = imagined.map(|it| self.odds.best_answer(it, self.dice));
        if self.odds.at(imagined.other.next) > self.odds.at(imagined.best.next) {
            return None;
        }
        let uses = |replies: Pair<Reply>| replies.map(|it| it.action == Action::Technique);
        let Pair { best, other } = self.replies.map(|it| it.preview);
        match (uses(self.replies), uses(imagined)) {
            (Pair { best: false, other: true }, _) => {
                Some(Ploy::Countered { dealt: other.dealt, taken: other.taken })
            }
            (_, Pair { best: true, .. }) if best.taken > other.taken => {
                Some(Ploy::Unarmed { taken: best.taken })
            }
            _ => None,
        }
    }

    fn timing(&self) -> Option<Ploy> {
        let (dice, surplus) = (self.dice, self.laid.map(|it| surplus(it, self.dice)));
        let suits = self.laid.map(|it| suit(it.foe_move()));
        let timely =
            suits.best.filter(|it| it.is_met_by(dice)).map(|suit| Ploy::Timely { suit, dice });
        let untimely =
            suits.other.filter(|it| !it.is_met_by(dice)).map(|suit| Ploy::Untimely { suit, dice });
        let ploy =
            if surplus.best > -surplus.other { timely.or(untimely) } else { untimely.or(timely) };
        // A move that no dice suit is the one to spend on ordinary dice.
        ploy.filter(|_| surplus.best - surplus.other >= BETTER_SUITED || suits.best.is_none())
    }

    fn hex(&self) -> Option<Ploy> {
        match (self.laid.map(Position::foe_move), self.laid.best.supplies.focus) {
            (Pair { best: Move::Hex, .. }, focus @ 1..) => Some(Ploy::Hexes { focus }),
            (Pair { other: Move::Hex, .. }, 0) => Some(Ploy::NothingToHex),
            _ => None,
        }
    }

    /// What the hero takes and deals against each move. A drain counts against what it deals.
    fn losses(&self) -> Pair<BySide<i32>> {
        let before = i32::from(self.laid.best.health.foe.hp());
        self.replies.map(|it| BySide {
            hero: it.preview.taken.into(),
            foe: before - i32::from(it.next.health.foe.hp()),
        })
    }

    /// By how many HP the best move's trade beats the other's.
    fn lead(&self) -> i32 {
        let Pair { best, other } = self.losses().map(|lost| lost.hero - lost.foe);
        best - other
    }

    fn exchange(&self) -> Option<Ploy> {
        let lost = self.losses().map(|it| it.map(|hp| hp.max(0) as u16));
        (self.lead() > 0).then_some(Ploy::Exchange(lost))
    }

    /// Only when the best move would be no better if it left the other's hand.
    fn kept(&self) -> Option<Ploy> {
        let Pair { best, other } = self.replies.map(|it| it.next);
        let decides = self.odds.at(best.holding(other.hand?)) >= self.odds.at(other);
        decides.then_some(Ploy::Keeps { more: self.lead().unsigned_abs() as u16 })
    }
}

fn suit(made: Move) -> Option<Suit> {
    match made {
        Move::Smash | Move::Drain | Move::Pierce => Some(Suit::DragonRollsHigh),
        Move::Shell | Move::Thorns | Move::Mimic => Some(Suit::HeroRollsHigher),
        Move::Lunge => Some(Suit::HeroRollsLow),
        Move::Strike | Move::Gather | Move::Hex => None,
    }
}

impl Suit {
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
            Stance { foe_move, ..laid.stance() }.effect(answer, dice);
        f64::from(taken + drained) - f64::from(dealt)
    };
    let extra = |dice| gain(laid.foe_move(), dice) - gain(Move::Strike, dice);
    let (total, ways) = throws().fold((0.0, 0.0), |(total, all), (dice, ways)| {
        (total + ways as f64 * extra(dice), all + ways as f64)
    });
    extra(dice) - total / ways
}
