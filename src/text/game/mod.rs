//! The English and French text of the games: names, rules, and descriptions of what happens.
//!
//! - `journal` is the log of Knight vs Dragon.
//! - `omens` are special rules that hold for a whole quest.
//! - `stars` explains the rule of thumb, which gives each action a score and each door some stars.

mod action_buttons;
mod calculation;
mod dragon_buttons;
mod events;
mod fight;
mod first_game_hints;
mod game_status_notices;
mod glossary;
pub mod help;
mod hits;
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
