//! The records of games, a JSON file each.

mod claim;
mod copies;
mod entry;
mod folder;
pub(super) mod format;
mod history;
mod listing;
mod recent;
mod record;
mod sitting;

pub use claim::Claim;
pub use entry::Entry;
pub use format::read_record;
pub use history::{History, Unfinished};
pub use record::{Origin, Record};
pub use sitting::Sitting;
