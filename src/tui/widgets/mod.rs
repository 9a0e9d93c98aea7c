//! Pieces that several screens draw.

pub mod actions;
pub mod backdrop;
pub mod big_text;
pub mod buttons;
pub mod callout;
pub mod chart;
pub mod choices;
pub mod crossroads;
mod door;
pub mod fights;
pub mod footer;
pub mod gauge;
pub mod page;
pub mod panel;
pub mod picker;
mod portrait;
mod prizes;
pub mod road;
pub mod rungs;
pub mod sky;
pub mod sprite;
pub mod stamp;
pub mod supplies;
pub mod wheel;
pub mod words;
