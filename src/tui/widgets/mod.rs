//! The widgets that several screens draw.

pub mod actions;
pub mod backdrop;
pub mod big_text;
pub mod buttons;
pub mod callout;
mod character;
pub mod chart;
pub mod choices;
mod door_card;
pub mod door_choice;
mod door_rewards;
pub mod fights;
pub mod footer;
pub mod gauge;
pub mod omen_overlay;
pub mod page;
pub mod panel;
pub mod picker;
pub mod picture_row;
mod portrait;
mod pose;
pub mod rank_bar;
pub mod road;
pub mod sprite;
pub mod supplies;
pub mod text;
pub mod wheel;
