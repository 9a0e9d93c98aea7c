//! The English and French text of the screens outside a fight, such as the menu and the settings.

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
