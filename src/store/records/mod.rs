//! The records of games, a JSON file each.

mod copies;
mod entry;
mod folder;
pub(super) mod format;
mod history;
mod listing;
mod match_score;
mod recent;
mod record;
mod record_lock;

pub use entry::HistoryEntry;
pub use format::read_record;
pub use history::{History, Unfinished};
pub use match_score::MatchScore;
pub use record::{Record, SeedOrigin};
pub use record_lock::RecordLock;
