//! Any game in progress: what is legal now, and the one checked way to play it.

use super::dice::Dice;
use super::dragon::Dragon;
use super::fight::{self, Fight, Omen, Position};
use super::monsters::{self, Draft, Monster, Monsters};
use super::quest::{DOORS, Quest};
use super::{
    Action, BySide, Class, Element, Ending, Event, Health, Illegal, Preview, Setup, Side, tactics,
};

/// Holds what a player can see and no more, so whatever is given a `Game` cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Draft(Draft),
    Monsters(Monsters),
    Dragon(Dragon),
    Tactics(Fight),
    Quest(Quest),
}

/// What a game wants of its player now. Front ends ask this, rather than which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// One of a few things on offer, outside any fight.
    Pick(Offer),
    /// An action in a fight.
    Choose,
    /// The player only watches, since the dice decide.
    Watch,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Champions,
    Doors,
}

impl Game {
    pub fn start(setup: Setup, dice: &mut impl Dice, events: &mut Vec<Event>) -> Self {
        match setup {
            Setup::Monsters { draft: true } => {
                let draft = Draft::roll(dice);
                events.push(Event::Draft { candidates: draft.candidates });
                Self::Draft(draft)
            }
            Setup::Monsters { draft: false } => {
                let [champion, ..] = Draft::roll(dice).candidates;
                Self::Monsters(Monsters::start(champion, dice, events))
            }
            Setup::Dragon(matchup) => Self::Dragon(Dragon::start(matchup, dice, events)),
            Setup::Tactics(matchup) => {
                let position = Position::start(tactics::encounter(matchup));
                Self::Tactics(Fight::open(position, 0, dice, events))
            }
            Setup::Quest(venture) => {
                let map = venture.terms.roll_map(dice);
                events.push(Event::Map(map));
                Self::Quest(Quest::start(venture, map))
            }
        }
    }

    /// The actions of this game, whether or not the hero can afford them now.
    pub fn offered(&self) -> &'static [Action] {
        match self {
            Self::Draft(_) => &monsters::PICKS,
            Self::Monsters(_) => &monsters::ACTIONS,
            Self::Dragon(_) => &[Action::Roll],
            Self::Quest(quest) if quest.fight().is_none() => &DOORS,
            Self::Tactics(_) | Self::Quest(_) => &fight::ACTIONS,
        }
    }

    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        match self {
            _ if self.ending().is_some() => Err(Illegal::GameOver),
            _ if !self.offered().contains(&action) => Err(Illegal::NotOffered),
            Self::Draft(_) | Self::Monsters(_) | Self::Dragon(_) => Ok(()),
            Self::Tactics(_) | Self::Quest(_) => {
                self.fight().map_or(Ok(()), |it| it.outcome(action).map(drop))
            }
        }
    }

    pub fn legal(&self) -> impl Iterator<Item = Action> {
        self.offered().iter().copied().filter(|&action| self.check(action).is_ok())
    }

    /// What a legal action will do, when no die stands between it and its result.
    pub fn preview(&self, action: Action) -> Option<Preview> {
        self.check(action).ok()?;
        match self {
            Self::Monsters(game) => game.preview(action).ok(),
            Self::Tactics(_) | Self::Quest(_) => Some(self.fight()?.outcome(action).ok()?.0),
            Self::Draft(_) | Self::Dragon(_) => None,
        }
    }

    /// Plays `action` and adds what happened to `events`. A refusal changes nothing.
    pub fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), Illegal> {
        self.check(action)?;
        match self {
            Self::Draft(draft) => {
                *self = Self::Monsters(Monsters::start(draft.candidate(action)?, dice, events));
            }
            Self::Monsters(game) => game.play(action, dice, events)?,
            Self::Dragon(game) => game.play_turn(dice, events),
            Self::Tactics(game) => game.play(action, dice, events)?,
            Self::Quest(game) => game.play(action, dice, events)?,
        }
        if let Some(ending) = self.ending() {
            events.push(Event::End(ending));
        }
        Ok(())
    }

    /// The face-up fight under way, or just ended.
    pub fn fight(&self) -> Option<&Fight> {
        match self {
            Self::Tactics(fight) => Some(fight),
            Self::Quest(quest) => quest.fight(),
            Self::Draft(_) | Self::Monsters(_) | Self::Dragon(_) => None,
        }
    }

    pub fn quest(&self) -> Option<&Quest> {
        match self {
            Self::Quest(quest) => Some(quest),
            Self::Draft(_) | Self::Monsters(_) | Self::Dragon(_) | Self::Tactics(_) => None,
        }
    }

    pub fn omen(&self) -> Option<Omen> {
        self.quest()?.map.omen()
    }

    /// The champion that `action` would pick.
    pub fn candidate(&self, action: Action) -> Option<Monster> {
        match self {
            Self::Draft(draft) => draft.candidate(action).ok(),
            Self::Monsters(_) | Self::Dragon(_) | Self::Tactics(_) | Self::Quest(_) => None,
        }
    }

    /// Returns `None` outside a fight, or for a fighter that has none.
    pub fn element(&self, side: Side) -> Option<Element> {
        match self {
            Self::Draft(_) | Self::Dragon(_) => None,
            Self::Monsters(game) => Some(game.fighters[side].element),
            Self::Tactics(_) | Self::Quest(_) => {
                let encounter = self.fight()?.position.encounter;
                BySide { hero: encounter.kit.element, foe: encounter.foe.element }[side]
            }
        }
    }

    /// Returns `None` for a champion, and for the hero of the base game.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Draft(_) | Self::Monsters(_) => None,
            Self::Dragon(game) => game.matchup.class.get(),
            Self::Tactics(fight) => Some(fight.position.encounter.kit.class),
            Self::Quest(quest) => Some(quest.place.kit.class),
        }
    }

    /// Returns `None` outside a fight.
    pub fn health(&self) -> Option<BySide<Health>> {
        match self {
            Self::Draft(_) => None,
            Self::Monsters(game) => Some(game.health),
            Self::Dragon(game) => Some(game.health),
            Self::Tactics(_) | Self::Quest(_) => Some(self.fight()?.position.health),
        }
    }

    pub fn turns_played(&self) -> u32 {
        match self {
            Self::Draft(_) => 0,
            Self::Monsters(game) => game.turns_played,
            Self::Dragon(game) => game.turns_played,
            Self::Tactics(game) => game.turns_played,
            Self::Quest(game) => game.turns_played(),
        }
    }

    /// The turn about to be played. A pick belongs to none.
    pub fn turn(&self) -> Option<u32> {
        self.health().map(|_| self.turns_played() + 1)
    }

    pub fn phase(&self) -> Phase {
        match (self.ending(), self) {
            (Some(ending), _) => Phase::Over(ending),
            (None, Self::Draft(_)) => Phase::Pick(Offer::Champions),
            (None, Self::Quest(quest)) if quest.fight().is_none() => Phase::Pick(Offer::Doors),
            (None, Self::Monsters(_) | Self::Tactics(_) | Self::Quest(_)) => Phase::Choose,
            (None, Self::Dragon(_)) => Phase::Watch,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let health = self.health()?;
        let won = health.winner()? == Side::Hero;
        let fights_won = match self {
            Self::Monsters(game) => Some(game.fights_won()),
            Self::Draft(_) | Self::Dragon(_) | Self::Tactics(_) | Self::Quest(_) => None,
        };
        let stage = self.quest().map(|quest| quest.place.stage);
        Some(Ending { won, turns: self.turns_played(), hp: health.hp(), fights_won, stage })
    }
}
