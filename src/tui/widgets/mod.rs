//! Pieces that several screens draw.

pub mod actions;
pub mod backdrop;
pub mod big_text;
pub mod buttons;
pub mod callout;
pub mod chart;
pub mod choices;
mod door;
pub mod door_choice;
mod door_rewards;
pub mod fights;
pub mod footer;
pub mod gauge;
pub mod page;
pub mod panel;
pub mod picker;
mod portrait;
pub mod rank_bar;
pub mod road;
pub mod sky;
pub mod sprite;
pub mod stamp;
pub mod supplies;
pub mod text;
pub mod wheel;
