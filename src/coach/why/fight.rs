//! What decides a turn of a face-up fight: the first thing that does, from the plainest on.

use super::ahead::{self, Ends};
use super::circumstance;
use super::trade::{self, with_hp};
use crate::coach::reason::{Aim, Pair, Why};
use crate::odds::{Chance, FightOdds};
use crate::rules::fight::{Fight, Position, RAGE, Relic, Supplies, technique_cost};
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
    let gains = trade::weigh(odds, game.position, outcomes);
    let trade = |aim| gains.map(|gains| Why::Trade { gains, aim });
    if previews.other.kills {
        return if previews.best.kills { trade(None) } else { comparison.lingering() };
    }
    (comparison.next_turn())
        .or_else(|| comparison.rage())
        .or_else(|| comparison.spill())
        .or_else(|| comparison.aim().and_then(|aim| trade(Some(aim))))
        .or_else(|| circumstance::why(odds, game, actions))
        .or_else(|| trade(None))
        .or_else(|| comparison.horn())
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
        let (exit, hp) = (self.next.other, self.next.other.health.hero.hp());
        let is_as_good = |it: Chance| it >= self.chances.best || it.ties(self.chances.best);
        let worth = (hp..=exit.health.hero.start())
            .find(|&hp| is_as_good(self.odds.at(with_hp(exit, hp))))?;
        Some(Why::Lingers { gain: worth - hp })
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
            (true, _) => Some(Why::Danger(falls)),
            (_, true) => Some(Why::Finish(finishes)),
            _ => None,
        }
    }

    fn rage(&self) -> Option<Why> {
        let Pair { best, other } = self.next;
        let starts = other.is_enraged() && !best.is_enraged() && !self.game.position.is_enraged();
        (starts && self.is_mended_by(self.other_with_more_hp(RAGE))).then_some(Why::Rage {
            foe: other.encounter.foe.creature,
            foe_left: other.health.foe.hp(),
        })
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

    /// Only when the focus decides, and the other action leaves too little for the technique.
    fn aim(&self) -> Option<Aim> {
        let Pair { best, other } = self.next;
        let (focus, cost) = (other.supplies.focus, technique_cost(best.encounter.kit.class));
        let without = Position { supplies: Supplies { focus, ..best.supplies }, ..best };
        let decides =
            focus < cost.min(best.supplies.focus) && self.odds.at(without) <= self.chances.other;
        decides.then(|| ahead::aim(self.odds, best))?
    }

    fn horn(&self) -> Option<Why> {
        let Pair { best, other } = self.next.map(|it| it.health.hero);
        let has_horn = self.game.position.encounter.kit.relics.has(Relic::Horn);
        (has_horn && best.is_wounded() && !other.is_wounded())
            .then_some(Why::Horn { left: best.hp() })
    }
}
