//! What comes next in a game. Every front end follows this one flow, and only presents and answers.

use super::{Session, TwoGames};
use crate::rules::{Event, Phase};

/// What a game in play needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A person must answer, with [`Session::play`].
    Question,
    /// The computer's side of a joust is to choose. [`Session::play_unasked`] plays this and the next two.
    RivalsMove,
    /// The coach was asked to finish this fight.
    CoachsMove,
    /// The player asked to skip to the end.
    SkippedTurn,
    End,
}

/// A standing order, under which turns are played without a question.
#[derive(Clone, Copy)]
pub(super) enum Autoplay {
    ToTheEnd,
    CoachFinishesTheFight,
}

impl Session {
    pub fn next(&self) -> Next {
        if self.duel().ending().is_some() {
            return Next::End;
        }
        if self.duel().game().rival_to_play().is_some() {
            return Next::RivalsMove;
        }
        match self.autoplay {
            Some(Autoplay::ToTheEnd) => Next::SkippedTurn,
            Some(Autoplay::CoachFinishesTheFight) => Next::CoachsMove,
            None => Next::Question,
        }
    }

    /// Plays the next action, if no person is to be asked for it. It may wait for a solver.
    pub fn play_unasked(&mut self) {
        let duel = self.duel();
        let solver = || self.library.solvers().of(duel);
        let action = match self.next() {
            Next::RivalsMove => solver().rivals_action(duel.game(), duel.seed()),
            Next::CoachsMove => solver().best(duel.game()),
            Next::SkippedTurn => duel.game().legal().next(),
            Next::Question | Next::End => return,
        };
        let action = action.expect("a game that isn't over has an action");
        self.play(action).expect("the action is legal");
        if matches!(self.autoplay, Some(Autoplay::CoachFinishesTheFight))
            && self.duel().latest().iter().any(Event::ends_a_fight)
        {
            self.autoplay = None;
        }
    }

    /// Whether the dice alone decide the rest, so that nothing is lost by skipping it.
    pub fn can_be_skipped(&self) -> bool {
        self.duel().game().phase() == Phase::Watch
    }

    pub fn skip_to_the_end(&mut self) {
        self.autoplay = Some(Autoplay::ToTheEnd);
    }

    /// Whether the coach may play out the fight: one in which no die falls can be a long grind.
    pub fn can_be_finished(&self) -> bool {
        let game = self.duel().game();
        self.has_coach() && game.phase() == Phase::Choose && game.fight().is_none()
    }

    pub fn let_coach_finish_the_fight(&mut self) {
        self.record.coached = true;
        self.autoplay = Some(Autoplay::CoachFinishesTheFight);
    }

    /// The two games to compare, once a friend's challenge is over. It reads the history.
    pub fn comparison(&self) -> Option<TwoGames> {
        Some(self.library.with_first_game(TwoGames::of(&self.record)?))
    }
}
