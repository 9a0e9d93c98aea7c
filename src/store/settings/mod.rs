//! The player's settings, and the TOML file that holds them.

mod file;
mod statements;
mod values;

pub use file::SettingFault;
pub use values::{Setting, Settings, Speed};
