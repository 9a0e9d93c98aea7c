//! The screens of the four states: menu, setup, fight and results. An overlay, such as the help,
//! opens on top of a screen.

mod fight;
mod menu;
pub mod overlays;
mod results;
mod setup;

pub use fight::FightScreen;
pub use menu::MenuScreen;
pub use results::ResultsScreen;
pub use setup::SetupScreen;
