//! The words of the games: what is in them, what happens, and their rules.

mod cards;
mod events;
mod fight;
pub mod help;
mod introductions;
mod journal;
pub mod joust;
mod monsters;
mod moves;
pub mod names;
mod omens;
pub mod quest;
pub mod relics;
mod remarks;
mod rulebook;
pub mod stars;
mod working;
