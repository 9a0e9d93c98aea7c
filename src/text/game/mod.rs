//! The words of the games: what is in them, what happens, and their rules.

mod calculation;
mod cards;
mod consequences;
mod counting_notes;
mod glossary;
mod hits;
mod joust_events;
mod quest_plain;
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
mod rulebook;
pub mod stars;
