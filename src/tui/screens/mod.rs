//! The screens of the four states: menu, setup, fight and results. An overlay, such as the help,
//! opens on top of a screen.

mod fight;
mod menu;
pub mod overlays;
mod results;
mod setup;

pub use fight::Fight;
pub use menu::Menu;
pub use results::Results;
pub use setup::Setup;
