//! The words of the screens around the games.

mod challenge;
mod daily;
mod history;
pub mod keys;
pub mod menu;
mod ranks;
mod replay;
mod settings;
mod setup;
pub mod share;
mod statistics;
