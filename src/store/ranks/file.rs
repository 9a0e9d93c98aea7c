//! Reads and writes `ranks.json`, which holds each class's rank in the Quest. The file is a list of
//! *results*: the quests that earned those ranks.

use serde::{Deserialize, Serialize};

use super::class_ranks::{ClassRanks, RankResult};
use crate::rules::Class;
use crate::rules::quest::Rank;
use crate::store::FileFault;
use crate::store::json::{self, Object, read_fields};
use crate::store::mergeable::Mergeable;

const FORMAT_VERSION: u64 = 1;

/// The whole file. `T` is [`StoredResult`] when writing, and a raw JSON [`Object`] when reading.
/// Each object is then decoded separately, so that an error can name the faulty field.
#[derive(Serialize, Deserialize)]
struct StoredRanks<T> {
    format: u64,
    #[serde(rename = "climbs")]
    results: Vec<T>,
}

/// A quest that promoted a class. A win at the last rank is stored too, with `from` equal to `to`.
#[derive(Serialize, Deserialize)]
struct StoredResult {
    class: Class,
    from: Rank,
    to: Rank,
    /// The seed is a string, because JavaScript rounds large numbers.
    seed: String,
}

impl Mergeable for ClassRanks {
    const FILE_STEM: &str = "ranks";

    fn decode(text: &str) -> Result<Self, FileFault> {
        let file_object = json::lowercase_and_parse(text)?;
        json::check_format_version(&file_object, FORMAT_VERSION)?;
        let stored: StoredRanks<Object> = read_fields(&file_object)?;
        let mut ranks = Self::default();
        for result_object in stored.results {
            let StoredResult { class, from, to, seed } = read_fields(&result_object)?;
            let seed = seed.parse().map_err(|_| FileFault::bad_field("seed"))?;
            ranks.add(RankResult { class, from, to, seed });
        }
        Ok(ranks)
    }

    fn encode(&self) -> String {
        let mut results = Vec::new();
        for &RankResult { class, from, to, seed } in self.results() {
            results.push(StoredResult { class, from, to, seed: seed.to_string() });
        }
        json::to_indented_text(&StoredRanks { format: FORMAT_VERSION, results })
    }

    /// Adds the results from a duplicate of the file, such as a sync tool may leave.
    fn merge_copy(&mut self, copy: Self) {
        self.merge(&copy);
    }
}
