//! What decides a turn of a face-up fight: the first thing that does, from the plainest on.

use super::ahead::Ends;
use super::circumstance;
use super::forecast::Forecast;
use super::sequel::Sequels;
use super::trade::{self, with_hp};
use crate::coach::reason::{Aim, Gains, Pair, Rage, Why};
use crate::odds::{Chance, FightOdds};
use crate::rules::fight::{Fight, Position, RAGE, Relic};
use crate::rules::{Action, Preview};

/// Two actions on the same dice.
struct Comparison<'a> {
    odds: &'a FightOdds,
    game: &'a Fight,
    actions: Pair<Action>,
    previews: Pair<Preview>,
    next: Pair<Position>,
    chances: Pair<Chance>,
}

pub fn why(odds: &FightOdds, game: &Fight, actions: Pair<Action>) -> Option<Why> {
    let outcomes = actions.try_map(|action| game.outcome(action).ok())?;
    let (previews, next) = (outcomes.map(|it| it.0), outcomes.map(|it| it.1));
    let chances = next.map(|it| odds.at(it));
    let comparison = Comparison { odds, game, actions, previews, next, chances };
    if let Some(why) = comparison.ending() {
        return Some(why);
    }
    if chances.best <= chances.other || chances.best.ties(chances.other) {
        let foe_hp = game.position.health.foe.hp();
        return (previews.best.kills && previews.other.kills).then_some(Why::BothKill { foe_hp });
    }
    let gains = trade::gains(game.position, outcomes);
    let trade = |sequel| Why::Trade { gains, sequel };
    let bare_trade = || gains.best.iter().next().map(|_| trade(None));
    if previews.other.kills {
        return comparison.lingering().or_else(bare_trade);
    }
    let sequels = Sequels::new(odds, actions, previews, next);
    (comparison.next_turn())
        .or_else(|| sequels.undrunk().map(Some).map(trade))
        .or_else(|| comparison.early_rage())
        .or_else(|| comparison.spill())
        .or_else(|| sequels.turning_point().map(Some).map(trade))
        .or_else(|| circumstance::why(odds, game, actions))
        .or_else(|| sequels.of_gains().map(Some).map(trade))
        .or_else(|| comparison.horn(gains.best))
        .or_else(bare_trade)
}

pub fn rage(game: &Fight, actions: Pair<Action>) -> Option<Rage> {
    let next = actions.try_map(|action| game.outcome(action).ok())?.map(|(_, next)| next);
    let enrages = next
        .map(|it| it.is_enraged() && it.health.winner().is_none() && !game.position.is_enraged());
    enrages.other.then_some(if enrages.best { Rage::Both } else { Rage::OtherOnly })
}

impl Comparison<'_> {
    fn hp(&self) -> u16 {
        self.game.position.health.hero.hp()
    }

    /// Whether the other action would make up half of its lag by leading to `mended`.
    fn is_mended_by(&self, mended: Position) -> bool {
        self.odds.at(mended).value()
            >= self.chances.best.value().midpoint(self.chances.other.value())
    }

    fn other_with_more_hp(&self, more: u16) -> Position {
        with_hp(self.next.other, self.next.other.health.hero.hp() + more)
    }

    fn ending(&self) -> Option<Why> {
        let (Pair { best, other }, hp) = (self.previews, self.hp());
        match (best.fatal, other.fatal) {
            (true, true) => Some(Why::Cornered { hp }),
            (false, true) if !best.kills => {
                let (left, hp) = (best.after.hero.hp(), hp + other.regained);
                Some(Why::Survives { left, hp, taken: other.taken })
            }
            _ if best.kills && !other.kills => {
                Some(Why::Kills { foe_left: other.after.foe.hp(), taken: other.taken })
            }
            _ => None,
        }
    }

    fn lingering(&self) -> Option<Why> {
        let later =
            Forecast::of(self.odds, self.next.best).mean(|it| Some(it.end.health.hero.hp()));
        let leaves = Pair { best: later?.round() as u16, other: self.next.other.health.hero.hp() };
        (!self.previews.best.kills && leaves.best > leaves.other).then_some(Why::Lingers { leaves })
    }

    fn next_turn(&self) -> Option<Why> {
        let (ends, chances) = (self.next.map(Ends::at), self.chances.map(Chance::value));
        let (falls, finishes) = (ends.map(|it| it.fall), ends.map(|it| it.finish));
        let (fall, finish) = (falls.map(Chance::value), finishes.map(Chance::value));
        let lead = chances.best - chances.other;
        // What the best action would lose by running the other's risk.
        let spared = chances.best * (fall.other - fall.best) / (1.0 - fall.best);
        let is_safer = fall.other - fall.best >= 0.1 && spared >= lead / 2.0;
        let is_quicker = finish.best - finish.other >= 0.3;
        match (is_safer, is_quicker) {
            (true, _) => {
                let foe = self.next.best.encounter.foe.creature;
                let aim =
                    self.next.best.coming().next().map(|foe_move| Aim { foe, foe_move, turns: 1 });
                Some(Why::Danger { aim, falls })
            }
            (_, true) => Some(Why::Finish(finishes)),
            _ => None,
        }
    }

    /// Only when the rage decides: the other action would do better by stopping just short of it, or
    /// would make up half of its lag without the rage's part in two blows.
    fn early_rage(&self) -> Option<Why> {
        let (other, foe) = (self.next.other, self.next.other.health.foe);
        let mut calm = other;
        calm.health.foe = foe.at(foe.wounded_under());
        let decides = self.odds.at(calm) > self.chances.other
            || self.is_mended_by(self.other_with_more_hp(2 * RAGE));
        (rage(self.game, self.actions) == Some(Rage::OtherOnly) && decides)
            .then_some(Why::Rage { foe: other.encounter.foe.creature, foe_left: foe.hp() })
    }

    fn spill(&self) -> Option<Why> {
        let effect = self.game.position.effect::<u16>(self.actions.other, self.game.dice()).ok()?;
        let (regained, healing) = (self.previews.other.regained, effect.healing);
        // The table stops at full HP, so the spilt HP are taken from the best action instead.
        let poorer = self.next.best.health.hero.hp().saturating_sub(healing - regained);
        let matters = self.odds.at(with_hp(self.next.best, poorer)) <= self.chances.other;
        (regained < healing && (matters || 2 * regained <= healing))
            .then_some(Why::Spills { regained, healing })
    }

    /// Only when the best action has nothing else to show.
    fn horn(&self, gains: Gains) -> Option<Why> {
        let Pair { best, other } = self.next.map(|it| it.health.hero);
        let has_horn = self.game.position.encounter.kit.relics.has(Relic::Horn);
        (has_horn && best.is_wounded() && !other.is_wounded() && gains.iter().next().is_none())
            .then_some(Why::Horn { left: best.hp() })
    }
}
