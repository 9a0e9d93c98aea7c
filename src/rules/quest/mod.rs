//! The Quest: five stages of doors, monsters and relics, and then a dragon in its lair.

pub mod bestiary;
mod difficulty;
mod map;
mod progress;
mod rank;

pub use difficulty::{QuestDifficulty, QuestSetup};
pub use map::{LAIR, Map, Room, STAGES};
pub use progress::{QuestProgress, Reserves};
pub use rank::{DragonHp, Rank, WELL_PLAYED_UNDER};

use super::dice::Dice;
use super::fight::{self, Encounter, Fight, Omen, Position, Relics, Supplies};
use super::{
    Action, BySide, Class, Difficulty, Element, Event, Health, IllegalAction, Matchup, Side,
};

pub const DOORS: [Action; 2] = [Action::First, Action::Second];

/// A quest in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quest {
    pub map: Map,
    pub progress: QuestProgress,
    /// The door taken at each stage so far: 0 or 1.
    pub road: Vec<usize>,
    pub doing: QuestPhase,
}

/// Whether the hero stands before the doors of a stage, or fights in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuestPhase {
    Doors { reserves: Reserves, turns_played: u32 },
    Fight(Fight),
}

impl Quest {
    /// `map` comes from [`Terms::roll_map`].
    pub fn start(quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        let mut place = QuestProgress::start(quest_setup);
        place.loadout.omen = map.omen();
        place.loadout.relics = map.heirloom().into_iter().fold(place.loadout.relics, Relics::with);
        let potions = if map.omen() == Some(Omen::Drought) { 0 } else { Supplies::FULL.potions };
        let reserves = Reserves { health: Health::full(place.loadout.hp), potions };
        Self {
            map,
            progress: place,
            road: Vec::new(),
            doing: QuestPhase::Doors { reserves, turns_played: 0 },
        }
    }

    pub fn fight(&self) -> Option<&Fight> {
        match &self.doing {
            QuestPhase::Doors { .. } => None,
            QuestPhase::Fight(fight) => Some(fight),
        }
    }

    pub fn reserves(&self) -> Reserves {
        match &self.doing {
            QuestPhase::Doors { reserves, .. } => *reserves,
            QuestPhase::Fight(Fight { position, .. }) => {
                Reserves { health: position.health.hero, potions: position.supplies.potions }
            }
        }
    }

    pub fn turns_played(&self) -> u32 {
        match self.doing {
            QuestPhase::Doors { turns_played, .. }
            | QuestPhase::Fight(Fight { turns_played, .. }) => turns_played,
        }
    }

    /// The door that this stage's fight is behind. The lair has none.
    pub fn door(&self) -> Option<usize> {
        self.road.get(usize::from(self.progress.stage) - 1).copied()
    }

    /// The number of the door that `action` opens, and what is behind it.
    pub fn room_behind(&self, action: Action) -> Result<(usize, Room), IllegalAction> {
        let door = DOORS.iter().position(|&it| it == action).filter(|_| self.fight().is_none());
        let found = door.zip(self.map.rooms(self.progress.stage));
        found.map(|(door, rooms)| (door, rooms[door])).ok_or(IllegalAction::NotOffered)
    }

    /// Where a fight starts, for a hero with these `reserves`.
    pub fn opening(encounter: Encounter, Reserves { health, potions }: Reserves) -> Position {
        let start = Position::start(encounter);
        let supplies = Supplies { potions, ..start.supplies };
        Position { health: BySide { hero: health, ..start.health }, supplies, ..start }
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        if let QuestPhase::Fight(fight) = &mut self.doing {
            fight.play(action, dice, events)?;
            if fight.position.health.winner() == Some(Side::Hero) {
                self.move_on(dice, events);
            }
            return Ok(());
        }
        let (door, room) = self.room_behind(action)?;
        self.road.push(door);
        events.push(Event::Door { stage: self.progress.stage, door: action, room });
        match self.progress.encounter(&self.map, door) {
            Some(encounter) => self.meet(encounter, dice, events),
            None => self.move_on(dice, events),
        }
        Ok(())
    }

    fn meet(&mut self, encounter: Encounter, dice: &mut impl Dice, events: &mut Vec<Event>) {
        dice.enter_stage(self.progress.stage);
        let omen = Position::omen_at_start(encounter);
        events.push(Event::Foe { stage: self.progress.stage, foe: encounter.foe, omen });
        let position = Self::opening(encounter, self.reserves());
        self.doing = QuestPhase::Fight(Fight::open(position, self.turns_played(), dice, events));
    }

    /// Takes what the stage gives, rests, and goes on to the next. There is none after the lair.
    fn move_on(&mut self, dice: &mut impl Dice, events: &mut Vec<Event>) {
        let Some((door, rooms)) = self.door().zip(self.map.rooms(self.progress.stage)) else {
            return;
        };
        let (left, next) = (self.reserves(), self.progress.after_door(&self.map, door));
        let reserves @ Reserves { health, potions } = next.rested(rooms[door], left);
        let mut brewed = 0;
        match (rooms[door], next.loadout.element) {
            (Room::Monster(_, relic), Some(element)) => {
                events.push(Event::StageWon { stage: self.progress.stage, element });
                events.push(Event::Relic { relic, pocketed: false });
                let pocketed = self.progress.relic_stolen(&self.map, door);
                events.extend(pocketed.map(|relic| Event::Relic { relic, pocketed: true }));
                brewed = potions - left.potions;
            }
            _ => events.push(Event::Camp { potions }),
        }
        let (hero_hp, regained) = (health.hp(), health.hp() - left.health.hp());
        events.push(Event::Rest { amount: next.rest_hp(), regained, hero_hp, brewed, potions });

        (self.progress, self.doing) =
            (next, QuestPhase::Doors { reserves, turns_played: self.turns_played() });
        if next.stage == LAIR {
            self.meet(next.against_dragon(self.map.dragon), dice, events);
        }
    }
}
