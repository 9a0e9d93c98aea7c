//! `ranks.json`, which holds the [`ClassRanks`].

use serde::{Deserialize, Serialize};

use super::class_ranks::{ClassRanks, RankResult};
use crate::rules::Class;
use crate::rules::quest::Rank;
use crate::store::FileFault;
use crate::store::json::{self, Object, read_fields};
use crate::store::mergeable::Mergeable;

const FORMAT_VERSION: u64 = 1;

/// `R` is [`StoredResult`] for writing. For reading it is a plain [`Object`]. Each result is then read
/// separately, so that an error can name the wrong field inside that result.
#[derive(Serialize, Deserialize)]
struct StoredRanks<R> {
    format: u64,
    #[serde(rename = "climbs")]
    results: Vec<R>,
}

/// A quest that took its class from one rank to another, or was won at the last rank.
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
        let object = json::parse_in_lower_case(text)?;
        json::check_format_version(&object, FORMAT_VERSION)?;
        let stored: StoredRanks<Object> = read_fields(&object)?;
        let mut ranks = Self::default();
        for result in stored.results {
            let StoredResult { class, from, to, seed } = read_fields(&result)?;
            let seed = seed.parse().map_err(|_| FileFault::field("seed"))?;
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

    fn merge_copy(&mut self, copy: Self) {
        self.merge(&copy);
    }
}
