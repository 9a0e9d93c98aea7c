//! Plays a fight out many times with best play, to see what usually happens in it.

use crate::coach::reason::InTen;
use crate::odds::{FightOdds, Reply};
use crate::rules::dice::Seeded;
use crate::rules::fight::{DICE, Position};
use crate::rules::{Action, BySide, Preview, Side};

/// With this many, a share is right to about half a tenth.
const PLAYOUTS: u64 = 200;

/// The playouts from one position. Their dice are always the same, and never the game's.
pub struct Forecast(Vec<Playout>);

/// One way that the rest of a fight can go.
pub struct Playout {
    pub turns: Vec<Turn>,
    pub end: Position,
}

pub struct Turn {
    pub action: Action,
    pub preview: Preview,
    /// What the hero would have taken by attacking instead.
    pub attack_takes: u16,
}

impl Forecast {
    pub fn of(odds: &FightOdds, start: Position) -> Self {
        Self((0..PLAYOUTS).map(|seed| Playout::of(odds, start, &mut Seeded::new(seed))).collect())
    }

    pub fn how_often(&self, happens: impl Fn(&Playout) -> bool) -> InTen {
        InTen::of(self.0.iter().filter(|it| happens(it)).count() as f64 / PLAYOUTS as f64)
    }

    /// The mean over the playouts that have an `amount`, if any has.
    pub fn mean(&self, amount: impl Fn(&Playout) -> Option<u16>) -> Option<f64> {
        mean(self.0.iter().filter_map(amount))
    }

    /// The mean over all the turns in which the foe stands to strike back, if there are any.
    pub fn mean_of_turns(&self, amount: impl Fn(Preview) -> u16) -> Option<f64> {
        let previews = self.0.iter().flat_map(|it| &it.turns).map(|it| it.preview);
        mean(previews.filter(|it| !it.kills).map(amount))
    }

    /// The damage that the hero deals in a turn, less what the foe drains back.
    pub fn pace(&self, foe_hp: u16) -> Option<f64> {
        let progress = self.mean(|playout| {
            // The last hit counts in full, even beyond the HP that the foe had left.
            let last = playout.turns.last()?.preview;
            let before_last = playout.turns.iter().rev().nth(1).map(|it| it.preview.after.foe.hp());
            Some((foe_hp + last.dealt).saturating_sub(before_last.unwrap_or(foe_hp)))
        })?;
        let turns = self.mean(|it| Some(it.turns.len() as u16))?;
        (progress > 0.0).then_some(progress / turns)
    }
}

fn mean(amounts: impl Iterator<Item = u16>) -> Option<f64> {
    let (sum, count) =
        amounts.fold((0.0, 0.0), |(sum, count), it| (sum + f64::from(it), count + 1.0));
    (count > 0.0).then(|| sum / count)
}

impl Playout {
    fn of(odds: &FightOdds, mut position: Position, dice: &mut Seeded) -> Self {
        let mut turns = Vec::new();
        while position.health.winner().is_none() {
            let throw = BySide::from_fn(|_| DICE.roll(dice).total);
            let laid = odds.best_lay(position, throw);
            let Reply { action, preview, next } = odds.best_answer(laid, throw);
            let (attack, _) = laid.outcome(Action::Attack, throw).expect("one can always attack");
            turns.push(Turn { action, preview, attack_takes: attack.taken });
            position = next;
        }
        Self { turns, end: position }
    }

    /// Whether `side` has fallen once so many `turns` are played.
    pub fn falls_within(&self, side: Side, turns: u32) -> bool {
        self.falls(side) && self.turns.len() <= turns as usize
    }

    pub fn falls(&self, side: Side) -> bool {
        self.end.health[side].is_out()
    }

    /// The first turn on which the hero takes `action`.
    pub fn first(&self, action: Action) -> Option<&Turn> {
        self.turns.iter().find(|it| it.action == action)
    }
}
