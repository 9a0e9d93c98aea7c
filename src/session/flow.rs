//! What comes next in a game. Every front end follows this one flow, and only presents and answers.

use super::{Session, TwoGames};
use crate::rules::{Action, Event, Game, Phase};

/// What a game in play needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A person must answer, with [`Session::play`].
    Question,
    /// The computer's side of a joust is to choose.
    RivalsMove,
    /// The player asked for the last order to be repeated.
    RepeatedOrder,
    /// The player asked to skip to the end.
    SkippedTurn,
    End,
}

/// A standing order, under which turns are played without a question.
#[derive(Clone, Copy)]
pub(super) enum Autoplay {
    ToTheEnd,
    Repeat,
}

/// Why the last order of Elemental Monsters can't be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRepeat {
    NoOrderYet,
    FatalBlow,
    /// The opponent takes back all that healing gives.
    NothingGained,
}

impl Session {
    pub fn next(&self) -> NextStep {
        if self.seeded_game().ending().is_some() {
            return NextStep::End;
        }
        if self.seeded_game().game().rival_to_play().is_some() {
            return NextStep::RivalsMove;
        }
        match self.autoplay {
            Some(Autoplay::ToTheEnd) => NextStep::SkippedTurn,
            Some(Autoplay::Repeat) => NextStep::RepeatedOrder,
            None => NextStep::Question,
        }
    }

    /// Plays a rival's move, a repeated order or a skipped turn. A rival may wait for its solver.
    pub fn play_unasked(&mut self) {
        let seeded_game = self.seeded_game();
        let action = match self.next() {
            NextStep::RivalsMove => self
                .services
                .solvers()
                .of(seeded_game)
                .rivals_action(seeded_game.game(), seeded_game.seed()),
            NextStep::RepeatedOrder => seeded_game.actions().last().copied(),
            NextStep::SkippedTurn => seeded_game.game().legal_actions().next(),
            NextStep::Question | NextStep::End => return,
        };
        let action = action.expect("a game that isn't over has an action");
        self.play(action).expect("the action is legal");
        if self.seeded_game().latest_events().iter().any(Event::ends_a_fight)
            || self.order_to_repeat().is_err()
        {
            self.stop_repeating();
        }
    }

    /// Whether the dice alone decide the rest, so that nothing is lost by skipping it.
    pub fn can_be_skipped(&self) -> bool {
        self.seeded_game().game().phase() == Phase::Watch
    }

    pub fn skip_to_the_end(&mut self) {
        self.autoplay = Some(Autoplay::ToTheEnd);
    }

    /// The order that [`Session::repeat_order`] would give again. It goes by what the buttons show,
    /// so it isn't help.
    pub fn order_to_repeat(&self) -> Result<Action, NoRepeat> {
        let Game::Monsters(game) = self.seeded_game().game() else {
            return Err(NoRepeat::NoOrderYet);
        };
        let &order = self.seeded_game().actions().last().ok_or(NoRepeat::NoOrderYet)?;
        // The pick of a champion is no order, and has no preview.
        let preview = game.preview(order).map_err(|_| NoRepeat::NoOrderYet)?;
        if preview.fatal {
            return Err(NoRepeat::FatalBlow);
        }
        if order == Action::Heal && preview.regained <= preview.taken {
            return Err(NoRepeat::NothingGained);
        }
        Ok(order)
    }

    /// Repeats the last order until the opponent falls, or it can be repeated no more.
    pub fn repeat_order(&mut self) {
        if self.order_to_repeat().is_ok() {
            self.autoplay = Some(Autoplay::Repeat);
        }
    }

    pub fn stop_repeating(&mut self) {
        if let Some(Autoplay::Repeat) = self.autoplay {
            self.autoplay = None;
        }
    }

    /// The two games to compare, once a friend's challenge is over. It reads the history.
    pub fn comparison(&self) -> Option<TwoGames> {
        Some(self.services.with_first_game(TwoGames::of(&self.record)?))
    }
}
