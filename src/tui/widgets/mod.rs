//! Pieces that several screens draw.

pub mod actions;
pub mod backdrop;
pub mod buttons;
pub mod chart;
pub mod choices;
pub mod gauge;
pub mod page;
pub mod picker;
pub mod road;
pub mod sprite;
pub mod supplies;
