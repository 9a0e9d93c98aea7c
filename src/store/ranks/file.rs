//! `ranks.json`, which holds the [`Ladder`].

use serde::{Deserialize, Serialize};

use super::class_ranks::{ClassRanks, RankResult};
use crate::rules::Class;
use crate::rules::quest::Rank;
use crate::store::FileFault;
use crate::store::json::{Object, check_format, parse, pretty, read};
use crate::store::mergeable::Mergeable;

const VERSION: u64 = 1;

/// A climb is read as an [`Object`] first, so that a fault names the field inside it.
#[derive(Serialize, Deserialize)]
struct Stored<C> {
    format: u64,
    climbs: Vec<C>,
}

#[derive(Serialize, Deserialize)]
struct StoredClimb {
    class: Class,
    from: Rank,
    to: Rank,
    /// The seed is a string, as in a record.
    seed: String,
}

impl Mergeable for ClassRanks {
    const NAME: &str = "ranks";

    fn decode(text: &str) -> Result<Self, FileFault> {
        let (json, mut ladder) = (parse(text)?, Self::default());
        check_format(&json, VERSION)?;
        for climb in read::<Stored<Object>>(&json)?.climbs {
            let StoredClimb { class, from, to, seed } = read(&climb)?;
            ladder.add(RankResult {
                class,
                from,
                to,
                seed: seed.parse().map_err(|_| FileFault::field("seed"))?,
            });
        }
        Ok(ladder)
    }

    fn encode(&self) -> String {
        let stored = |&RankResult { class, from, to, seed }| StoredClimb {
            class,
            from,
            to,
            seed: u64::to_string(&seed),
        };
        pretty(&Stored { format: VERSION, climbs: self.climbs().iter().map(stored).collect() })
    }

    fn absorb(&mut self, copy: Self) {
        self.merge(&copy);
    }
}
