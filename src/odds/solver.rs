//! One interface to the solvers of all the games.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::fight::FightOdds;
use super::quest::QuestOdds;
use super::{Chance, DragonOdds, FightsWonOdds, MonstersOdds, Scenario};
use crate::rules::fight::{ACTIONS, Fight, Position};
use crate::rules::joust::Joust;
use crate::rules::monsters::Monsters;
use crate::rules::{Action, Game, Side, tactics};

const WRONG_GAME: &str = "a solver is only asked about its own game";

/// A quest's map is too hard if best play wins it with less than this probability.
const TOO_HARD_BELOW: f64 = 0.6;

/// The odds of one scenario. Asking it about a game of another scenario is a bug, and panics.
pub enum Solver {
    Monsters {
        odds: MonstersOdds,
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
                let start = Position::start(tactics::encounter(matchup));
                Self::Fight(FightOdds::solve_last_fight(start))
            }
            Scenario::Joust(pairing) => {
                Self::Fight(FightOdds::solve_last_fight(pairing.starting_position()))
            }
            Scenario::Quest(quest_setup, map) => {
                Self::Quest(Box::new(QuestOdds::solve(quest_setup, map)))
            }
        }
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

    /// Whether a quest's map is so hard that the player is offered another in its place.
    pub fn is_map_too_hard(&self) -> bool {
        self.starting_chance().probability() < TOO_HARD_BELOW
    }

    /// Whether questions about `game` are answered without more solving. Only a quest may need
    /// more: its solver keeps few fights, and solves any other fight on demand.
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
                odds.chance_with_dice(fight).for_side(game.player_side())
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.chance(quest),
            (Self::Monsters { .. } | Self::Dragon(_) | Self::Fight(_) | Self::Quest(_), _) => {
                unreachable!("{WRONG_GAME}")
            }
        }
    }

    /// The action that best play takes. A tie goes to the action that wins more fights, and then to
    /// the action that ends the game sooner. So best play never goes on for ever.
    pub fn best_action(&self, game: &Game) -> Option<Action> {
        match game {
            // Knight vs Dragon has no choices, so there is one legal action at most.
            Game::Dragon(_) => game.legal_actions().next(),
            // Attack is the first legal action, so it wins a tie. The champion then only heals to
            // gain HP, and can't heal for ever.
            Game::Draft(_) | Game::Monsters(_) => game.legal_actions().min_by_key(|&action| {
                let odds = self.fights_won_after(game, action).unwrap_or_default();
                Reverse(odds.ranking())
            }),
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => {
                self.best_action_as_perceived(game, |chance| chance)
            }
        }
    }

    /// The action that looks best once `perceive` has distorted each action's chance. A tie goes
    /// to the action that deals the most damage, and then to the first legal action.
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

    /// The chance of the side that chooses a legal `action`, before any more dice fall.
    pub fn chance_after(&self, game: &Game, action: Action) -> Chance {
        match (self, game) {
            (Self::Monsters { .. }, _) => {
                self.fights_won_after(game, action).expect(WRONG_GAME).chance_of_winning_all()
            }
            // In Knight vs Dragon, an action only rolls the dice.
            (Self::Dragon(_), _) => self.chance(game),
            (Self::Fight(odds), Game::Tactics(fight) | Game::Joust(Joust { fight, .. })) => {
                chance_in_fight_after(odds, fight, action).unwrap_or(Chance::Impossible)
            }
            (Self::Quest(odds), Game::Quest(quest)) => odds.chance_after(quest, action),
            (Self::Fight(_) | Self::Quest(_), _) => unreachable!("{WRONG_GAME}"),
        }
    }

    /// How many fights best play wins once `action` is chosen. Returns `None` for any game but
    /// Elemental Monsters.
    fn fights_won_after(&self, game: &Game, action: Action) -> Option<FightsWonOdds> {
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
/// `Action::DragonMove` is a move of the dragon's in a joust, and every other action is the hero's.
fn chance_in_fight_after(odds: &FightOdds, fight: &Fight, action: Action) -> Option<Chance> {
    if let Action::DragonMove(dragon_move) = action {
        let heros_turn = fight.with_dragon_move(dragon_move).ok()?;
        return Some(odds.chance_with_dice(&heros_turn).for_side(Side::Foe));
    }
    let (_, next) = fight.outcome(action).ok()?;
    Some(odds.chance_at(next))
}

/// The opponent's HP at the end of the turn, if the side to play chooses `action`. After a move of
/// the dragon's, the hero is assumed to keep as much HP as possible. Returns `None` for a door.
fn opponent_hp_after(game: &Game, action: Action) -> Option<u16> {
    if let Action::DragonMove(dragon_move) = action {
        let heros_turn = game.fight()?.with_dragon_move(dragon_move).ok()?;
        return Some(heros_turn.position.most_hp_left(heros_turn.dice_totals()));
    }
    Some(game.preview(action)?.health_after.foe.hp())
}
