//! A number worked out one operation at a time, so that a player can see where it comes from.

use serde::Serialize;

use super::{Move, Relic};

/// A number that operations are applied to. The rules use a [`Calculation`] to show each operation,
/// and the solvers use a bare `u16` to be quick.
pub trait RunningTotal {
    fn starting_at(base: u16) -> Self;
    fn total(&self) -> u16;
    fn apply(&mut self, cause: OperationCause, change: Change);
}

/// A number with the operations that made it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Calculation {
    pub base: u16,
    #[serde(rename = "steps")]
    pub operations: Vec<Operation>,
}

/// One line of a [`Calculation`]: a change, the rule that makes it, and the number after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Operation {
    #[serde(rename = "by")]
    pub cause: OperationCause,
    #[serde(flatten)]
    pub change: Change,
    pub result: u16,
}

/// The rule behind an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum OperationCause {
    Fireball,
    /// The foe adds its power.
    #[serde(rename = "might")]
    Power,
    Rage,
    Parry,
    /// The hero always takes at least 1.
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
    /// A subtraction, whose result is never below 0.
    Minus(u16),
    Times(u16),
    /// A division, whose result is rounded down.
    #[serde(rename = "over")]
    DividedBy(u16),
}

impl Change {
    fn applied_to(self, number: u16) -> u16 {
        match self {
            Self::Plus(amount) => number + amount,
            Self::Minus(amount) => number.saturating_sub(amount),
            Self::Times(factor) => number * factor,
            Self::DividedBy(divisor) => number / divisor,
        }
    }
}

impl RunningTotal for u16 {
    fn starting_at(base: u16) -> Self {
        base
    }

    fn total(&self) -> u16 {
        *self
    }

    fn apply(&mut self, _cause: OperationCause, change: Change) {
        *self = change.applied_to(*self);
    }
}

impl RunningTotal for Calculation {
    fn starting_at(base: u16) -> Self {
        Self { base, operations: Vec::new() }
    }

    fn total(&self) -> u16 {
        match self.operations.last() {
            Some(operation) => operation.result,
            None => self.base,
        }
    }

    fn apply(&mut self, cause: OperationCause, change: Change) {
        let result = change.applied_to(self.total());
        self.operations.push(Operation { cause, change, result });
    }
}
