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

/// The first choice that two players made differently, from the same position. A [`Step`] is one
/// action of a game, with the coach's judgement of that action.
#[derive(Clone, Copy, Debug)]
pub struct FirstDifference<'a> {
    pub yours: Step,
    pub theirs: Step,
    /// The coach's advice on whichever choice was worse.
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

    /// The player who did better, going by the result and the quality of the choices. Returns
    /// `None` for a tie.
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
        for (&yours, &theirs) in self.you.steps.iter().zip(&self.them.steps) {
            if yours.played != theirs.played {
                let index_in_both_games = yours.index;
                let worse_chooser = player_who_chose_worse(yours, theirs);
                let advice = self.review(worse_chooser).advice_at(index_in_both_games);
                return Some(FirstDifference { yours, theirs, advice });
            }
        }
        None
    }
}

/// If one player made the coach's choice, the other chose worse, even when their chances are equal.
fn player_who_chose_worse(yours: Step, theirs: Step) -> ComparedPlayer {
    if theirs.played == theirs.best {
        return ComparedPlayer::You;
    }
    if yours.played == yours.best {
        return ComparedPlayer::Them;
    }
    if yours.chance_after_choice <= theirs.chance_after_choice {
        ComparedPlayer::You
    } else {
        ComparedPlayer::Them
    }
}

impl FirstDifference<'_> {
    /// How many actions the players had in common before they differed.
    pub fn shared_action_count(self) -> usize {
        self.yours.index
    }

    pub fn step(self, player: ComparedPlayer) -> Step {
        match player {
            ComparedPlayer::You => self.yours,
            ComparedPlayer::Them => self.theirs,
        }
    }
}
