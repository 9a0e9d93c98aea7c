//! The screens of the four states, and the overlays that open on top of them.

mod fight;
mod menu;
pub mod overlays;
mod results;
mod setup;

pub use fight::Fight;
pub use menu::Menu;
pub use results::Results;
pub use setup::Setup;
