//! The words of the games: what is in them, what happens, and their rules.

mod events;
mod fight;
mod moves;
pub mod names;
mod omens;
mod quest;
pub mod relics;
pub mod rulebook;
mod working;
