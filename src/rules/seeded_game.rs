//! A game played from a seed. Its setup, seed and actions are all it takes to play it again.

use super::dice::SeededDice;
use super::{Action, Ending, Event, Game, IllegalAction, Setup};

/// A game with its seed and the actions played so far, so that it can be rewound and replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededGame {
    setup: Setup,
    seed: u64,
    actions: Vec<Action>,
    dice: SeededDice,
    game: Game,
    latest_events: Vec<Event>,
}

impl SeededGame {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut dice = SeededDice::new(seed);
        let mut latest_events = Vec::new();
        let game = Game::start(setup, &mut dice, &mut latest_events);
        Self { setup, seed, actions: Vec::new(), dice, game, latest_events }
    }

    /// Plays `action`. A refused action changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.game.check_legal(action)?;
        self.latest_events.clear();
        self.game.play(action, &mut self.dice, &mut self.latest_events)?;
        self.actions.push(action);
        Ok(())
    }

    /// Plays the actions that `choose` returns, until it returns `None` or an action is refused, as
    /// any is once the game is over.
    pub fn play_with(&mut self, mut choose: impl FnMut(&Game) -> Option<Action>) {
        while let Some(action) = choose(&self.game) {
            if self.play(action).is_err() {
                break;
            }
        }
    }

    /// Replays the game, and calls `visit` at its start and after each action.
    pub fn for_each_position(&self, mut visit: impl FnMut(&Self)) {
        let mut replay = self.restarted();
        visit(&replay);
        for &action in &self.actions {
            replay.play_again(action);
            visit(&replay);
        }
    }

    /// Returns the game as it stood after its first `action_count` actions.
    pub fn rewound_to(&self, action_count: usize) -> Self {
        let mut replay = self.restarted();
        for &action in self.actions.iter().take(action_count) {
            replay.play_again(action);
        }
        replay
    }

    /// Returns the game as it first stood on `turn`. Turn 0 is its start, before any pick.
    pub fn at_turn(&self, turn: u32) -> Self {
        self.replayed_until(|game| game.current_turn().unwrap_or(game.turns_played()) >= turn)
    }

    /// Returns the game as it first stood on a quest's `stage`: at its doors, or in the lair.
    pub fn at_stage(&self, stage: u8) -> Self {
        self.replayed_until(|game| game.quest().is_none_or(|quest| quest.progress.stage >= stage))
    }

    fn replayed_until(&self, should_stop: impl Fn(&Game) -> bool) -> Self {
        let mut replay = self.restarted();
        for &action in &self.actions {
            if should_stop(&replay.game) {
                break;
            }
            replay.play_again(action);
        }
        replay
    }

    /// Returns every event so far. The game is replayed as the events are read, so a long game
    /// takes no more memory than a short one.
    pub fn all_events(&self) -> impl Iterator<Item = Event> {
        let mut replay = self.restarted();
        let opening_events = replay.latest_events.clone();
        let later_events = self.actions.iter().flat_map(move |&action| {
            replay.play_again(action);
            replay.latest_events.clone()
        });
        opening_events.into_iter().chain(later_events)
    }

    fn restarted(&self) -> Self {
        Self::new(self.setup, self.seed)
    }

    fn play_again(&mut self, action: Action) {
        self.play(action).expect("an action that was legal once is legal on the same dice");
    }

    /// The events of the last action, or of the start.
    pub fn latest_events(&self) -> &[Event] {
        &self.latest_events
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn dice(&self) -> &SeededDice {
        &self.dice
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending()
    }
}
