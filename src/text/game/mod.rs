//! The English and French text of the games: names, rules, and descriptions of what happens.
//!
//! - `journal` is the log of Knight vs Dragon.
//! - `omens` are special rules that hold for a whole quest.
//! - `stars` explains the rule of thumb, which values actions in HP and rates doors in stars.

mod calculation;
mod cards;
mod consequences;
mod events;
mod fight;
mod first_game_hints;
mod glossary;
pub mod help;
mod hits;
mod how_it_counts_notices;
mod journal;
pub mod joust;
mod joust_events;
mod monsters;
mod moves;
pub mod names;
mod omens;
pub mod quest;
mod quest_plain;
pub mod relics;
mod rulebook;
pub mod stars;
