//! The words of the games: what is in them, what happens, and their rules.

mod events;
mod fight;
pub mod help;
mod moves;
pub mod names;
mod omens;
pub mod quest;
pub mod relics;
mod rulebook;
mod working;
