//! The overlays: screens that open on top of the menu, the setup, the fight or the results, and close
//! with Esc. `tui/navigation/mod.rs` says how to add an overlay.

mod challenge;
mod daily;
mod help;
mod history;
mod log;
mod puzzle;
mod replay;
mod review;
mod settings;
mod statistics;

pub use challenge::{EnterCodeScreen, SendCodeScreen};
pub use daily::DailyScreen;
pub use help::HelpScreen;
pub use history::HistoryScreen;
pub use log::LogScreen;
pub use puzzle::PuzzleScreen;
pub use replay::ReplayScreen;
pub use review::ReviewScreen;
pub use settings::SettingsScreen;
