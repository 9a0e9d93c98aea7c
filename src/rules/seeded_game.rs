//! A game played from a seed. Its setup, seed and actions are all it takes to play it again.

use super::dice::SeededDice;
use super::{Action, Ending, Event, Game, IllegalAction, Setup};

const STILL_LEGAL: &str = "an action that was legal once is legal on the same dice";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededGame {
    setup: Setup,
    seed: u64,
    actions: Vec<Action>,
    dice: SeededDice,
    game: Game,
    latest: Vec<Event>,
}

impl SeededGame {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let (mut dice, mut latest) = (SeededDice::new(seed), Vec::new());
        let game = Game::start(setup, &mut dice, &mut latest);
        Self { setup, seed, actions: Vec::new(), dice, game, latest }
    }

    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.game.check(action)?;
        self.latest.clear();
        self.game.play(action, &mut self.dice, &mut self.latest)?;
        self.actions.push(action);
        Ok(())
    }

    /// Plays whatever `choose` says, until it has no legal action to offer or the game ends.
    pub fn play_with(&mut self, mut choose: impl FnMut(&Game) -> Option<Action>) {
        while choose(&self.game).is_some_and(|action| self.play(action).is_ok()) {}
    }

    /// Plays this duel again from its seed, showing `watch` the start and then each action's
    /// result, as far as the first `actions`.
    fn retrace(&self, actions: usize, mut watch: impl FnMut(&Self)) -> Self {
        let mut seeded_game = Self::new(self.setup, self.seed);
        watch(&seeded_game);
        for &action in self.actions.iter().take(actions) {
            seeded_game.play(action).expect(STILL_LEGAL);
            watch(&seeded_game);
        }
        seeded_game
    }

    /// Shows `watch` the duel at its start, and after each action.
    pub fn each_step(&self, watch: impl FnMut(&Self)) {
        self.retrace(self.actions.len(), watch);
    }

    /// The duel as it stood after its first `actions`.
    pub fn rewound(&self, actions: usize) -> Self {
        self.retrace(actions, |_| {})
    }

    /// The duel as it first stood on `turn`. Turn 0 is its start, before any pick.
    pub fn at_turn(&self, turn: u32) -> Self {
        self.rewound_to(|game| game.turn().unwrap_or(game.turns_played()) >= turn)
    }

    /// The duel as it first stood on a quest's `stage`: at its doors, or in the lair.
    pub fn at_stage(&self, stage: u8) -> Self {
        self.rewound_to(|game| game.quest().is_none_or(|it| it.progress.stage >= stage))
    }

    fn rewound_to(&self, is_there: impl Fn(&Game) -> bool) -> Self {
        let (mut seeded_game, mut actions) = (self.rewound(0), self.actions.iter().copied());
        seeded_game.play_with(|game| actions.next().filter(|_| !is_there(game)));
        seeded_game
    }

    /// Every event so far. They are played again as they are asked for, so a long game takes no
    /// more memory than a short one.
    pub fn all_events(&self) -> impl Iterator<Item = Event> {
        let mut seeded_game = Self::new(self.setup, self.seed);
        seeded_game.latest.clone().into_iter().chain(self.actions.iter().flat_map(move |&action| {
            seeded_game.play(action).expect(STILL_LEGAL);
            seeded_game.latest.clone()
        }))
    }

    /// The events of the last action, or of the start.
    pub fn latest_events(&self) -> &[Event] {
        &self.latest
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
