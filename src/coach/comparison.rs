//! Two players' games on the same dice: who chose better, and where they first parted.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Advice, Performance, Review, Step};

/// One of the two people whose games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    You,
    Them,
}

impl Whose {
    pub const BOTH: [Self; 2] = [Self::You, Self::Them];

    pub fn other(self) -> Self {
        match self {
            Self::You => Self::Them,
            Self::Them => Self::You,
        }
    }
}

/// The reviews of two games that have the same setup and seed.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    pub you: &'a Review,
    pub them: &'a Review,
}

/// The first choice that two players made differently, and so the last position that they shared.
#[derive(Clone, Copy, Debug)]
pub struct Parting<'a> {
    pub yours: Step,
    pub theirs: Step,
    /// Why the best action beats the worse of the two.
    pub advice: Option<&'a Advice>,
}

impl<'a> Comparison<'a> {
    pub fn review(self, player: Whose) -> &'a Review {
        match player {
            Whose::You => self.you,
            Whose::Them => self.them,
        }
    }

    pub fn performance(self, player: Whose) -> Performance {
        let review = self.review(player);
        review.performance(review.setup.player())
    }

    /// Who chose better. Returns `None` for a tie.
    pub fn better(self) -> Option<Whose> {
        match self.performance(Whose::You).compare(self.performance(Whose::Them)) {
            Ordering::Greater => Some(Whose::You),
            Ordering::Equal => None,
            Ordering::Less => Some(Whose::Them),
        }
    }

    /// Who won where the other lost, if one did.
    pub fn sole_winner(self) -> Option<Whose> {
        let has_won = |player| self.review(player).ending.won;
        Whose::BOTH.into_iter().find(|&player| has_won(player) && !has_won(player.other()))
    }

    /// Returns `None` if every choice was the same.
    pub fn parting(self) -> Option<Parting<'a>> {
        let mut steps = self.you.steps.iter().zip(&self.them.steps);
        let (&yours, &theirs) = steps.find(|(yours, theirs)| yours.played != theirs.played)?;
        let is_yours_worse = theirs.played == theirs.best
            || (yours.played != yours.best && yours.chosen <= theirs.chosen);
        let worse = if is_yours_worse { self.you } else { self.them };
        Some(Parting { yours, theirs, advice: worse.advice(yours.index) })
    }
}

impl Parting<'_> {
    /// How many actions both played before it.
    pub fn index(self) -> usize {
        self.yours.index
    }

    pub fn step(self, player: Whose) -> Step {
        match player {
            Whose::You => self.yours,
            Whose::Them => self.theirs,
        }
    }
}
