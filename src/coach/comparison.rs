//! Compares two players' games on the same dice: who chose better, and where they first differed.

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

/// The first choice that two players made differently. Both were still in the same position.
#[derive(Clone, Copy, Debug)]
pub struct FirstDifference<'a> {
    pub yours: Step,
    pub theirs: Step,
    /// The advice that says why the best action beats the worse of the two choices.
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
        review.performance(review.setup.player_side())
    }

    /// The player who chose better, or `None` for a tie.
    pub fn better_player(self) -> Option<ComparedPlayer> {
        let yours = self.performance(ComparedPlayer::You);
        let theirs = self.performance(ComparedPlayer::Them);
        match yours.compare(theirs) {
            Ordering::Greater => Some(ComparedPlayer::You),
            Ordering::Equal => None,
            Ordering::Less => Some(ComparedPlayer::Them),
        }
    }

    /// The player who won, if exactly one of the two did.
    pub fn sole_winner(self) -> Option<ComparedPlayer> {
        match (self.you.ending.won, self.them.ending.won) {
            (true, false) => Some(ComparedPlayer::You),
            (false, true) => Some(ComparedPlayer::Them),
            (true, true) | (false, false) => None,
        }
    }

    /// Returns `None` if every choice was the same.
    pub fn first_difference(self) -> Option<FirstDifference<'a>> {
        let mut step_pairs = self.you.steps.iter().zip(&self.them.steps);
        let (&yours, &theirs) = step_pairs.find(|(yours, theirs)| yours.played != theirs.played)?;
        let is_yours_worse = if theirs.played == theirs.best {
            true
        } else if yours.played == yours.best {
            false
        } else {
            yours.chance_after_choice <= theirs.chance_after_choice
        };
        let worse_review = if is_yours_worse { self.you } else { self.them };
        Some(FirstDifference { yours, theirs, advice: worse_review.advice_at(yours.index) })
    }
}

impl FirstDifference<'_> {
    /// How many actions the players had in common before they differed.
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
