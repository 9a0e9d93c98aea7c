//! The games as pure values: actions and dice go in, events come out.
//!
//! | for | read |
//! |---|---|
//! | the two games of the briefs, each with its own damage rule | [`monsters`], [`dragon`] |
//! | the three games whose dice lie face up | [`tactics`], [`quest`], [`joust`] |
//! | the turn that those three share | [`fight`], with what a hit deals in `fight/turn_context.rs` |
//! | any game in progress, and one with its seed | [`Game`], [`SeededGame`] |

mod action;
pub mod daily;
pub mod dice;
pub mod dragon;
mod element;
mod event;
pub mod fight;
mod game;
mod health;
pub mod joust;
pub mod monsters;
pub mod quest;
pub mod rule_of_thumb;
mod seeded_game;
mod setup;
mod side;
pub mod tactics;

pub use action::{Action, IllegalAction, Preview};
pub use element::{Affinity, Element};
pub use event::{DamageSource, Ending, Event};
pub use game::{Game, Phase, PickKind};
pub use health::Health;
pub use seeded_game::SeededGame;
pub use setup::{Class, Difficulty, GameKind, Matchup, OptionalClass, Setup};
pub use side::{BySide, Side};

#[cfg(test)]
pub mod tests;
