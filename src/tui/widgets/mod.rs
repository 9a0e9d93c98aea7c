//! Pieces that several screens draw.

pub mod actions;
pub mod backdrop;
pub mod buttons;
pub mod chart;
pub mod choices;
pub mod crossroads;
pub mod footer;
pub mod gauge;
pub mod page;
pub mod picker;
pub mod road;
pub mod rungs;
pub mod sky;
pub mod sprite;
pub mod stamp;
pub mod supplies;
pub mod words;
