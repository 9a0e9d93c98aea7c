//! A screen for each of the four states, and the overlays, such as the help, that open over a screen.

mod fight;
mod menu;
pub mod overlays;
mod results;
mod setup;

pub use fight::Fight;
pub use menu::Menu;
pub use results::Results;
pub use setup::Setup;
