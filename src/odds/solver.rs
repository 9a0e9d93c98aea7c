//! One interface to the solvers of all the games.
//!
//! A solver is made for one *scenario*: a kind of game with everything that its odds depend on, such
//! as the class, the difficulty or a quest's map.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::fight::FightOdds;
use super::quest::QuestOdds;
use super::{Chance, DragonOdds, FightsWonOdds, MonstersOdds, Scenario};
use crate::rules::fight::{ACTIONS, Fight, Position};
use crate::rules::joust::Joust;
use crate::rules::monsters::Monsters;
use crate::rules::{Action, Game, Side, tactics};

const WRONG_GAME_MESSAGE: &str = "a solver is only asked about its own game";

/// The odds of one scenario. Asking it about a game of another scenario is a bug, and panics.
pub enum Solver {
    Monsters {
        odds: MonstersOdds,
        /// Whether the game starts with a draft, in which the player picks the champion.
        draft: bool,
    },
    Dragon(DragonOdds),
    /// A game that is a single fight with the dice face up: Tactics, or a joust.
    Fight(FightOdds),
    Quest(Box<QuestOdds>),
}

impl Solver {
    /// Solves the scenario, which can take a while.
    pub fn new(scenario: Scenario) -> Self {
        match scenario {
            Scenario::Monsters { draft } => Self::Monsters { odds: MonstersOdds::solve(), draft },
            Scenario::Dragon(matchup) => Self::Dragon(DragonOdds::solve(matchup)),
            Scenario::Tactics(matchup) => {
                Self::for_single_fight(Position::start(tactics::encounter(matchup)))
            }
            Scenario::Joust(pairing) => Self::for_single_fight(pairing.starting_position()),
            Scenario::Quest(quest_setup, map) => {
                Self::Quest(Box::new(QuestOdds::solve(quest_setup, map)))
            }
        }
    }

    fn for_single_fight(start: Position) -> Self {
        // A game's only fight is also its last.
        Self::Fight(FightOdds::solve_last_fight(start))
    }

    /// The hero's chance with best play before anything is rolled.
    pub fn starting_chance(&self) -> Chance {
        match self {
            Self::Monsters { odds, draft } => odds.at_start(*draft).chance_of_winning_all(),
            Self::Dragon(odds) => odds.starting_chance(),
            Self::Fight(odds) => odds.starting_chance(),
            Self::Quest(odds) => odds.starting_chance(),
        }
    }

    /// Whether a quest's map is so hard that the player is offered another map.
    pub fn is_map_too_hard(&self) -> bool {
        const LOWEST_FAIR_CHANCE: f64 = 0.6;
        self.starting_chance().probability() < LOWEST_FAIR_CHANCE
    }

    /// Whether the odds of `game` are ready. They always are, except in a quest. A quest's solver
    /// keeps only a few fights in memory, and solves the others on demand.
    pub fn is_solved_for(&self, game: &Game) -> bool {
        match (self, game) {
            (Self::Quest(odds), Game::Quest(quest)) => odds.is_solved_for(quest),
            _ => true,
        }
    }

    /// The [player's](Game::player_side) chance with best play from here.
    pub fn chance(&self, game: &Game) -> Chance {
        if let Some(ending) = game.ending() {
            return Chance::from_result(ending.won);
        }
        match (self, game) {
            (Self::Monsters { .. }, Game::Draft(_)) => match self.best_action(game) {
                Some(best_pick) => self.chance_after(game, best_pick),
                None => Chance::Impossible,
            },
            (Self::Monsters { odds, .. }, Game::Monsters(monsters)) => {
                odds.in_game(monsters).chance_of_winning_all()
            }
            (Self::Dragon(odds), Game::Dragon(dragon)) => odds.chance_at(dragon.health.hp()),
            (Self::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                let heros_chance = odds.chance_with_dice(fight);
                heros_chance.for_side(game.player_side())
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.chance(quest),
            (Self::Monsters { .. } | Self::Dragon(_) | Self::Fight(_) | Self::Quest(_), _) => {
                unreachable!("{WRONG_GAME_MESSAGE}")
            }
        }
    }

    /// The action with the best chance. Ties are broken so that the game can't go on for ever.
    pub fn best_action(&self, game: &Game) -> Option<Action> {
        match game {
            // Knight vs Dragon has no choices, so there is one legal action at most.
            Game::Dragon(_) => game.legal_actions().next(),
            Game::Draft(_) | Game::Monsters(_) => self.best_action_in_monsters(game),
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => {
                self.best_action_as_perceived(game, |true_chance| true_chance)
            }
        }
    }

    /// Ranks the actions by their chance, and then by the mean number of fights won.
    fn best_action_in_monsters(&self, game: &Game) -> Option<Action> {
        // A tie must go to the attack, which is listed first, or the champion could heal for ever.
        // Of equal keys, `min_by_key` keeps the first, whereas `max_by_key` keeps the last.
        game.legal_actions().min_by_key(|&action| {
            let odds = self.fights_won_odds_after(game, action).unwrap_or_default();
            Reverse(odds.ranking())
        })
    }

    /// The action that looks best to a player who may misjudge. `perceive` turns a true chance into
    /// the chance that this player sees. A tie goes to the action that leaves the opponent the
    /// fewest HP, and then to the one listed first.
    pub(super) fn best_action_as_perceived(
        &self,
        game: &Game,
        mut perceive: impl FnMut(Chance) -> Chance,
    ) -> Option<Action> {
        let mut chances = SmallVec::<[(Action, Chance); ACTIONS.len()]>::new();
        for action in game.legal_actions() {
            chances.push((action, perceive(self.chance_after(game, action))));
        }
        let best_chance = Chance::best(chances.iter().map(|&(_, chance)| chance));
        chances
            .into_iter()
            .filter(|(_, chance)| chance.ties_with(best_chance))
            .map(|(action, _)| action)
            .min_by_key(|&action| opponent_hp_after(game, action).unwrap_or(0))
    }

    /// The chance of the side to play, once that side has chosen `action` and before any more dice
    /// are rolled. The action must be legal.
    pub fn chance_after(&self, game: &Game, action: Action) -> Chance {
        match (self, game) {
            (Self::Monsters { .. }, _) => {
                let odds = self.fights_won_odds_after(game, action).expect(WRONG_GAME_MESSAGE);
                odds.chance_of_winning_all()
            }
            // In Knight vs Dragon, an action only rolls the dice.
            (Self::Dragon(_), _) => self.chance(game),
            (Self::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                chance_in_fight_after(odds, fight, action).unwrap_or(Chance::Impossible)
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.chance_after(quest, action),
            (Self::Fight(_) | Self::Quest(_), _) => unreachable!("{WRONG_GAME_MESSAGE}"),
        }
    }

    /// The odds of winning each number of fights, with best play after `action`. Returns `None` for
    /// any game but Elemental Monsters.
    fn fights_won_odds_after(&self, game: &Game, action: Action) -> Option<FightsWonOdds> {
        let Self::Monsters { odds, .. } = self else { return None };
        match game {
            Game::Draft(draft) => {
                let champion = draft.candidate(action).ok()?;
                Some(odds.for_champion(champion.strength, champion.intelligence))
            }
            Game::Monsters(monsters) => {
                let health = monsters.preview(action).ok()?.health_after;
                Some(odds.in_game(&Monsters { health, ..*monsters }))
            }
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => None,
        }
    }
}

/// The chance of the side that chooses `action` in a fight. Returns `None` for an illegal action.
/// A `DragonMove` is chosen by a joust's dragon, before the hero acts. Any other action is the hero's.
fn chance_in_fight_after(odds: &FightOdds, fight: &Fight, action: Action) -> Option<Chance> {
    if let Action::DragonMove(dragon_move) = action {
        let heros_turn = fight.with_dragon_move(dragon_move).ok()?;
        let heros_chance = odds.chance_with_dice(&heros_turn);
        return Some(heros_chance.for_side(Side::Foe));
    }
    let (_, next_position) = fight.outcome(action).ok()?;
    Some(odds.chance_at(next_position))
}

/// The opponent's HP at the end of the turn, if the side to play chooses `action`. Returns `None`
/// if the action opens a quest's door.
fn opponent_hp_after(game: &Game, action: Action) -> Option<u16> {
    if let Action::DragonMove(dragon_move) = action {
        let heros_turn = game.fight()?.with_dragon_move(dragon_move).ok()?;
        // The hero has yet to reply, and is assumed to keep as many HP as possible.
        return Some(heros_turn.position.most_hp_left(heros_turn.dice_totals()));
    }
    Some(game.preview(action)?.health_after.foe.hp())
}
