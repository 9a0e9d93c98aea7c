//! A number worked out one operation at a time, so that a player can see where it comes from.

use serde::Serialize;

use super::{Move, Relic};

/// The rules work on any `Sum`: a [`Working`] to show the operations, or a bare `u16` to be quick.
pub trait Sum: Sized {
    fn of(base: u16) -> Self;
    fn total(&self) -> u16;
    fn then(self, by: OperationCause, change: Change) -> Self;

    fn when(self, applies: bool, by: OperationCause, change: Change) -> Self {
        if applies { self.then(by, change) } else { self }
    }
}

/// A number with the operations that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Calculation {
    pub base: u16,
    #[serde(rename = "steps")]
    pub operations: Vec<Operation>,
}

/// One line of a [`Working`]: a change, the rule that makes it, and the number after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Operation {
    pub by: OperationCause,
    #[serde(flatten)]
    pub change: Change,
    pub result: u16,
}

/// The rule behind an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OperationCause {
    Fireball,
    Might,
    Rage,
    Parry,
    Minimum,
    #[serde(untagged)]
    Move(Move),
    #[serde(untagged)]
    Relic(Relic),
}

/// What an operation does to the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "op", content = "value", rename_all = "lowercase")]
pub enum Change {
    Plus(u16),
    /// The result is never below 0.
    Minus(u16),
    Times(u16),
    /// The result is rounded down.
    Over(u16),
}

impl Sum for u16 {
    fn of(base: u16) -> Self {
        base
    }

    fn total(&self) -> u16 {
        *self
    }

    fn then(self, _: OperationCause, change: Change) -> Self {
        match change {
            Change::Plus(more) => self + more,
            Change::Minus(less) => self.saturating_sub(less),
            Change::Times(factor) => self * factor,
            Change::Over(divisor) => self / divisor,
        }
    }
}

impl Sum for Calculation {
    fn of(base: u16) -> Self {
        Self { base, operations: Vec::new() }
    }

    fn total(&self) -> u16 {
        self.operations.last().map_or(self.base, |last| last.result)
    }

    fn then(mut self, by: OperationCause, change: Change) -> Self {
        self.operations.push(Operation { by, change, result: self.total().then(by, change) });
        self
    }
}
