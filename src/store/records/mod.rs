//! Saved games. Each game has a record, which is stored in its own JSON file.

mod copies;
mod entry;
pub(super) mod file;
mod history;
mod listing;
mod match_score;
mod paths;
mod recent;
mod record;
mod record_lock;

pub use entry::HistoryEntry;
pub use file::read_record;
pub use history::{History, UnfinishedGames};
pub use match_score::MatchScore;
pub use record::{Record, SeedOrigin};
pub use record_lock::RecordLock;
