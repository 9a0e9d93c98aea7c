//! The words of the games: what is in them, what happens, and their rules.

mod calculation;
mod cards;
mod consequences;
mod events;
mod fight;
mod glossary;
pub mod help;
mod hits;
mod introductions;
mod journal;
pub mod joust;
mod joust_events;
mod monsters;
mod moves;
pub mod names;
mod not_counted_notices;
mod omens;
pub mod quest;
mod quest_plain;
pub mod relics;
mod rulebook;
pub mod stars;
