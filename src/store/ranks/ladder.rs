//! Each class's rank, and the quests that earned it.

use crate::rules::Class;
use crate::rules::quest::Rank;

/// Where every class stands. It only ever grows, so two of them merge without loss, and a quest that
/// is counted again changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder {
    pub(super) climbs: Vec<Climb>,
}

/// A quest that promoted its class, or was won at the last rank. It is whole without the quest's
/// record, which may be deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub class: Class,
    pub from: Rank,
    pub to: Rank,
    pub seed: u64,
}

impl Ladder {
    pub fn rank(&self, class: Class) -> Rank {
        self.of(class).map(|climb| climb.to).max().unwrap_or(Rank::FIRST)
    }

    /// How many quests `class` has won at the last rank.
    pub fn wins_at_the_top(&self, class: Class) -> u64 {
        self.of(class).filter(|climb| climb.from == Rank::LAST).count() as u64
    }

    /// The rank that a quest earned, if it is one of those that counted.
    pub fn earned_by(&self, class: Class, from: Rank, seed: u64) -> Option<Rank> {
        self.of(class).find(|climb| (climb.from, climb.seed) == (from, seed)).map(|climb| climb.to)
    }

    pub fn add(&mut self, climb: Climb) {
        if self.earned_by(climb.class, climb.from, climb.seed).is_none() {
            self.climbs.push(climb);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.climbs.iter().for_each(|&climb| self.add(climb));
    }

    fn of(&self, class: Class) -> impl Iterator<Item = &Climb> {
        self.climbs.iter().filter(move |climb| climb.class == class)
    }
}
