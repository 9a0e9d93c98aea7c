//! Any game in progress: what is legal now, and the one checked way to play it.

use super::dice::Dice;
use super::dragon::Dragon;
use super::fight::{self, Blow, Fight, Omen, Position};
use super::joust::{Joust, Rival, Seats};
use super::monsters::{self, Draft, Monster, Monsters};
use super::quest::{DOOR_ACTIONS, Quest};
use super::{
    Action, BySide, Class, Element, Ending, Event, Health, IllegalAction, Preview, Setup, Side,
    tactics,
};

/// Any game in progress. It holds what a player can see and no more, so a solver cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Draft(Draft),
    Monsters(Monsters),
    Dragon(Dragon),
    Tactics(Fight),
    Quest(Quest),
    Joust(Joust),
}

/// What a game wants of its player now. Front ends ask this, rather than which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player picks a champion or a door, outside any fight.
    Pick(PickKind),
    /// The dragon of a joust chooses its move.
    DragonMove,
    /// The hero chooses an action in a fight.
    HeroAction,
    /// The player only watches, since the dice decide.
    Watch,
    Over(Ending),
}

/// What the player picks from, outside a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickKind {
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
                Self::Tactics(Fight::start_turn(position, 0, dice, events))
            }
            Setup::Quest(quest_setup) => {
                let map = quest_setup.difficulty.roll_map(dice);
                events.push(Event::Map(map));
                Self::Quest(Quest::start(quest_setup, map))
            }
            Setup::Joust(joust_setup) => Self::Joust(Joust {
                setup: joust_setup,
                fight: Fight::start_turn(joust_setup.pairing.starting_position(), 0, dice, events),
            }),
        }
    }

    /// The actions of this game, whether or not they can be played now.
    pub fn legal_and_illegal_actions(&self) -> &'static [Action] {
        match self {
            Self::Draft(_) => &monsters::PICKS,
            Self::Monsters(_) => &monsters::ACTIONS,
            Self::Dragon(_) => &[Action::Roll],
            Self::Quest(quest) if quest.fight().is_none() => &DOOR_ACTIONS,
            Self::Joust(joust) if self.side_to_play() == Side::Foe => {
                joust.setup.pairing.dragon_actions()
            }
            Self::Tactics(_) | Self::Quest(_) | Self::Joust(_) => &fight::ACTIONS,
        }
    }

    /// Returns why `action` can't be played now, if it can't.
    pub fn check_legal(&self, action: Action) -> Result<(), IllegalAction> {
        if self.ending().is_some() {
            return Err(IllegalAction::GameOver);
        }
        if !self.legal_and_illegal_actions().contains(&action) {
            return Err(IllegalAction::NotOffered);
        }
        if let Some(fight) = self.fight() {
            fight.check(action)?;
        }
        Ok(())
    }

    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        self.legal_and_illegal_actions()
            .iter()
            .copied()
            .filter(|&action| self.check_legal(action).is_ok())
    }

    /// Returns what a legal action will do, if that is known before any more dice are rolled.
    pub fn preview(&self, action: Action) -> Option<Preview> {
        self.check_legal(action).ok()?;
        match self {
            Self::Monsters(game) => game.preview(action).ok(),
            Self::Tactics(_) | Self::Quest(_) | Self::Joust(_) => {
                let (preview, _) = self.fight()?.outcome(action).ok()?;
                Some(preview)
            }
            Self::Draft(_) | Self::Dragon(_) => None,
        }
    }

    /// The blow that a move of the dragon's would make on these dice, if it can be chosen.
    pub fn blow_for(&self, action: Action) -> Option<Blow> {
        self.check_legal(action).ok()?;
        let dragon_move = action.dragon_move()?;
        let fight = self.fight()?.with_dragon_move(dragon_move).ok()?;
        Some(fight.foe_blow())
    }

    /// Plays `action` and adds what happened to `events`. A refusal changes nothing.
    pub fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        self.check_legal(action)?;
        match self {
            Self::Draft(draft) => {
                *self = Self::Monsters(Monsters::start(draft.candidate(action)?, dice, events));
            }
            Self::Monsters(game) => game.play(action, dice, events)?,
            Self::Dragon(game) => game.play_turn(dice, events),
            Self::Tactics(fight) | Self::Joust(Joust { fight, .. }) => {
                fight.play(action, dice, events)?;
            }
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
            Self::Tactics(fight) | Self::Joust(Joust { fight, .. }) => Some(fight),
            Self::Quest(quest) => quest.fight(),
            Self::Draft(_) | Self::Monsters(_) | Self::Dragon(_) => None,
        }
    }

    pub fn quest(&self) -> Option<&Quest> {
        if let Self::Quest(quest) = self { Some(quest) } else { None }
    }

    /// Returns `None` for anything but a joust.
    pub fn seats(&self) -> Option<Seats> {
        if let Self::Joust(joust) = self { Some(joust.setup.seats) } else { None }
    }

    /// The side whose win is a victory, and whose chance is shown.
    pub fn player_side(&self) -> Side {
        match self.seats() {
            Some(seats) => seats.player_side(),
            None => Side::Hero,
        }
    }

    /// The side whose choice it is.
    pub fn side_to_play(&self) -> Side {
        match self.fight() {
            Some(fight) => fight.side_to_play,
            None => Side::Hero,
        }
    }

    /// The rival whose choice it is. Returns `None` if it is a person's, or the game is over.
    pub fn rival_to_play(&self) -> Option<Rival> {
        let rival = self.seats()?.rival_on(self.side_to_play());
        if self.ending().is_none() { rival } else { None }
    }

    pub fn omen(&self) -> Option<Omen> {
        self.quest()?.map.omen()
    }

    /// The champion that `action` would pick.
    pub fn candidate(&self, action: Action) -> Option<Monster> {
        if let Self::Draft(draft) = self { draft.candidate(action).ok() } else { None }
    }

    /// Returns `None` outside a fight, or for a fighter whose element plays no part.
    pub fn element(&self, side: Side) -> Option<Element> {
        match self {
            Self::Draft(_) | Self::Dragon(_) | Self::Joust(_) => None,
            Self::Monsters(game) => Some(game.fighters[side].element),
            Self::Tactics(_) | Self::Quest(_) => {
                let encounter = self.fight()?.position.encounter;
                match side {
                    Side::Hero => encounter.hero_stats.element,
                    Side::Foe => encounter.foe.element,
                }
            }
        }
    }

    /// Returns `None` in Elemental Monsters, and for a hero who has no class.
    pub fn class(&self) -> Option<Class> {
        match self {
            Self::Draft(_) | Self::Monsters(_) => None,
            Self::Dragon(game) => game.matchup.class.to_class(),
            Self::Tactics(fight) => Some(fight.position.encounter.hero_stats.class),
            Self::Quest(quest) => Some(quest.progress.hero_stats.class),
            Self::Joust(joust) => Some(joust.setup.pairing.class),
        }
    }

    /// Returns `None` outside a fight.
    pub fn health(&self) -> Option<BySide<Health>> {
        match self {
            Self::Draft(_) => None,
            Self::Monsters(game) => Some(game.health),
            Self::Dragon(game) => Some(game.health),
            Self::Tactics(_) | Self::Quest(_) | Self::Joust(_) => {
                Some(self.fight()?.position.health)
            }
        }
    }

    pub fn turns_played(&self) -> u32 {
        match self {
            Self::Draft(_) => 0,
            Self::Monsters(game) => game.turns_played,
            Self::Dragon(game) => game.turns_played,
            Self::Tactics(fight) | Self::Joust(Joust { fight, .. }) => fight.turns_played,
            Self::Quest(game) => game.turns_played(),
        }
    }

    /// The number of the turn about to be played. Returns `None` outside a fight.
    pub fn current_turn(&self) -> Option<u32> {
        let is_in_a_fight = self.health().is_some();
        if is_in_a_fight { Some(self.turns_played() + 1) } else { None }
    }

    pub fn phase(&self) -> Phase {
        if let Some(ending) = self.ending() {
            return Phase::Over(ending);
        }
        match self {
            Self::Draft(_) => Phase::Pick(PickKind::Champions),
            Self::Quest(quest) if quest.fight().is_none() => Phase::Pick(PickKind::Doors),
            _ if self.side_to_play() == Side::Foe => Phase::DragonMove,
            Self::Monsters(_) | Self::Tactics(_) | Self::Quest(_) | Self::Joust(_) => {
                Phase::HeroAction
            }
            Self::Dragon(_) => Phase::Watch,
        }
    }

    /// Returns `None` until the game is over.
    pub fn ending(&self) -> Option<Ending> {
        let health = self.health()?;
        let won = health.winner()? == self.player_side();
        let fights_won = match self {
            Self::Monsters(game) => Some(game.fights_won()),
            Self::Draft(_)
            | Self::Dragon(_)
            | Self::Tactics(_)
            | Self::Quest(_)
            | Self::Joust(_) => None,
        };
        let stage = self.quest().map(|quest| quest.progress.stage);
        Some(Ending { won, turns: self.turns_played(), hp: health.hp(), fights_won, stage })
    }
}
