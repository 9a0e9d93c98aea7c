//! Decides what comes next in a game: a question to the player, an automatic action, or the end.
//! A front end only shows the game, and passes on the player's answers.

use super::{Session, TwoGames};
use crate::rules::{Action, Event, Game, Phase};

/// What a game in play needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// A person must choose an action, and the front end passes it to [`Session::play`].
    AskPlayer,
    /// The computer opponent in a joust must choose an action.
    RivalsAction,
    /// The player asked for their last action to be repeated.
    RepeatedAction,
    /// The player asked to skip to the end.
    FastForwardedTurn,
    End,
}

/// How turns are played without asking the player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Autoplay {
    FastForward,
    RepeatLastAction,
}

/// Why the player's last action can't be repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotRepeat {
    /// The champion hasn't attacked or healed yet, or the game isn't Elemental Monsters.
    NoActionYet,
    /// The champion would die on that turn.
    ChampionWouldDie,
    /// The action is to heal, and the champion would lose at least as many HP as it regains.
    NothingGained,
}

impl Session {
    pub fn next_step(&self) -> NextStep {
        if self.seeded_game().ending().is_some() {
            return NextStep::End;
        }
        if self.seeded_game().game().rival_to_play().is_some() {
            return NextStep::RivalsAction;
        }
        match self.autoplay {
            Some(Autoplay::FastForward) => NextStep::FastForwardedTurn,
            Some(Autoplay::RepeatLastAction) => NextStep::RepeatedAction,
            None => NextStep::AskPlayer,
        }
    }

    /// Plays the next step if it needs no answer from a person. In a joust, this may wait for the
    /// solver that picks the rival's action.
    pub fn play_automatic_step(&mut self) {
        let seeded_game = self.seeded_game();
        let action = match self.next_step() {
            NextStep::RivalsAction => {
                let solver = self.services.solvers().get_or_solve_for_game(seeded_game);
                solver.rivals_action(seeded_game.game(), seeded_game.seed())
            }
            NextStep::RepeatedAction => seeded_game.actions().last().copied(),
            // Only a game without choices can be skipped, so there is one legal action.
            NextStep::FastForwardedTurn => seeded_game.game().legal_actions().next(),
            NextStep::AskPlayer | NextStep::End => return,
        };
        let action = action.expect("a game that isn't over has an action");
        self.play(action).expect("the action is legal");
        self.stop_repeating_if_fight_ended_or_repeat_refused();
    }

    fn stop_repeating_if_fight_ended_or_repeat_refused(&mut self) {
        let has_fight_ended = self.seeded_game().latest_events().iter().any(Event::ends_a_fight);
        let is_repeat_refused = self.action_to_repeat().is_err();
        if has_fight_ended || is_repeat_refused {
            self.stop_repeating();
        }
    }

    /// Whether the dice alone decide the rest of the game, so that the player may skip to the end.
    pub fn can_skip_to_end(&self) -> bool {
        self.seeded_game().game().phase() == Phase::Watch
    }

    pub fn start_fast_forward(&mut self) {
        self.autoplay = Some(Autoplay::FastForward);
    }

    /// Returns the player's last action, if it may be repeated. Only Elemental Monsters allows it.
    ///
    /// An error warns of a bad action, but the game isn't marked as coached: the player can already
    /// see what each action will do.
    pub fn action_to_repeat(&self) -> Result<Action, CannotRepeat> {
        let Game::Monsters(game) = self.seeded_game().game() else {
            return Err(CannotRepeat::NoActionYet);
        };
        let &action = self.seeded_game().actions().last().ok_or(CannotRepeat::NoActionYet)?;
        // This fails if the last action picked the champion, which can't be done again.
        let preview = game.preview(action).map_err(|_| CannotRepeat::NoActionYet)?;
        if preview.kills_hero {
            return Err(CannotRepeat::ChampionWouldDie);
        }
        let (hp_regained, hp_lost) = (preview.regained, preview.taken);
        if action == Action::Heal && hp_regained <= hp_lost {
            return Err(CannotRepeat::NothingGained);
        }
        Ok(action)
    }

    /// Makes the coming steps repeat the last action, until the fight ends or
    /// [`Self::action_to_repeat`] refuses.
    pub fn start_repeating(&mut self) {
        if self.action_to_repeat().is_ok() {
            self.autoplay = Some(Autoplay::RepeatLastAction);
        }
    }

    pub fn stop_repeating(&mut self) {
        if self.autoplay == Some(Autoplay::RepeatLastAction) {
            self.autoplay = None;
        }
    }

    /// Once a friend's challenge is over, returns the friend's game and the player's first attempt
    /// at the same dice. That attempt may be an earlier game than this one.
    pub fn games_to_compare(&self) -> Option<TwoGames> {
        let games = TwoGames::of(&self.record)?;
        Some(self.services.with_first_game_on_same_dice(games))
    }
}
