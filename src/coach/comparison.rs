//! Two players' games on the same dice: who chose better, and where they first parted.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Advice, Performance, Review, Step};

/// One of the two people whose games are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ComparedPlayer {
    You,
    Them,
}

impl ComparedPlayer {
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
pub struct FirstDifference<'a> {
    pub yours: Step,
    pub theirs: Step,
    /// Why the best action beats the worse of the two.
    pub advice: Option<&'a Advice>,
}

impl<'a> Comparison<'a> {
    pub fn review(self, player: ComparedPlayer) -> &'a Review {
        match player {
            ComparedPlayer::You => self.you,
            ComparedPlayer::Them => self.them,
        }
    }

    pub fn performance(self, player: ComparedPlayer) -> Performance {
        let review = self.review(player);
        review.performance(review.setup.player())
    }

    /// Who chose better. Returns `None` for a tie.
    pub fn better(self) -> Option<ComparedPlayer> {
        match self.performance(ComparedPlayer::You).compare(self.performance(ComparedPlayer::Them))
        {
            Ordering::Greater => Some(ComparedPlayer::You),
            Ordering::Equal => None,
            Ordering::Less => Some(ComparedPlayer::Them),
        }
    }

    /// Who won where the other lost, if one did.
    pub fn sole_winner(self) -> Option<ComparedPlayer> {
        let has_won = |player| self.review(player).ending.won;
        ComparedPlayer::BOTH.into_iter().find(|&player| has_won(player) && !has_won(player.other()))
    }

    /// Returns `None` if every choice was the same.
    pub fn first_difference(self) -> Option<FirstDifference<'a>> {
        let mut steps = self.you.steps.iter().zip(&self.them.steps);
        let (&yours, &theirs) = steps.find(|(yours, theirs)| yours.played != theirs.played)?;
        let is_yours_worse = theirs.played == theirs.best
            || (yours.played != yours.best && yours.chosen <= theirs.chosen);
        let worse = if is_yours_worse { self.you } else { self.them };
        Some(FirstDifference { yours, theirs, advice: worse.advice(yours.index) })
    }
}

impl FirstDifference<'_> {
    /// How many actions both played before it.
    pub fn index(self) -> usize {
        self.yours.index
    }

    pub fn step(self, player: ComparedPlayer) -> Step {
        match player {
            ComparedPlayer::You => self.yours,
            ComparedPlayer::Them => self.theirs,
        }
    }
}
