//! The English and French text of the games: names, rules, and descriptions of what happens.
//!
//! The *journal* is Knight vs Dragon's log. An *omen* is a special rule that holds for a whole quest.
//! *Stars* are a rough score of a quest's doors. `quest_plain` describes a quest for `--plain`.

mod calculation;
mod cards;
mod consequences;
mod events;
mod fight;
mod glossary;
pub mod help;
mod hits;
mod how_it_counts_notices;
mod introductions;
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
