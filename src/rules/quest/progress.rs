//! Where a hero stands in a quest, whom it meets there, and how it moves on.

use super::fight::{Encounter, Foe, Loadout, Relic, Relics, Species, Supplies};
use super::{Class, Element, Health, Map, QuestDifficulty, QuestSetup, Room, bestiary};

/// What a monster gains for each stage after the first.
const HP_PER_STAGE: u16 = 5;

/// All that the doors taken so far have settled. HP and potions are a hero's [`Reserves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuestProgress {
    pub difficulty: QuestDifficulty,
    /// The stage's number, from 1 to the lair's.
    pub stage: u8,
    pub loadout: Loadout,
}

/// What a hero carries from one fight to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reserves {
    pub health: Health,
    pub potions: u8,
}

impl QuestProgress {
    /// The first stage, before any omen.
    pub fn start(quest_setup: impl Into<QuestSetup>) -> Self {
        let QuestSetup { difficulty: terms, class } = quest_setup.into();
        let hp = match class {
            Class::Knight => 110,
            Class::Thief => 100,
            Class::Mage => 95,
        };
        Self { difficulty: terms, stage: 1, loadout: Loadout::bare(class, hp) }
    }

    pub fn power(self) -> u16 {
        self.difficulty.power(self.stage)
    }

    pub fn against_monster(self, species: Species) -> Encounter {
        let foe = bestiary::monster(species);
        self.against(Foe { hp: foe.hp + HP_PER_STAGE * u16::from(self.stage - 1), ..foe })
    }

    pub fn against_dragon(self, element: Element) -> Encounter {
        self.against(Foe { hp: self.difficulty.dragon_hp(element), ..bestiary::dragon(element) })
    }

    /// The fight behind `door` or, in the lair, the dragon's. A camp has none.
    pub fn encounter(self, map: &Map, door: usize) -> Option<Encounter> {
        match map.room(self.stage, door) {
            Some(Room::Monster(species, _)) => Some(self.against_monster(species)),
            Some(Room::Camp) => None,
            None => Some(self.against_dragon(map.dragon)),
        }
    }

    fn against(self, foe: Foe) -> Encounter {
        Encounter { foe: Foe { power: self.power(), ..foe }, loadout: self.loadout }
    }

    /// The relic that a thief takes from the door that it didn't, on winning the first stage.
    pub fn relic_stolen(self, map: &Map, door: usize) -> Option<Relic> {
        match map.room(self.stage, 1 - door)? {
            Room::Monster(_, relic) if (self.stage, self.loadout.class) == (1, Class::Thief) => {
                Some(relic)
            }
            Room::Monster(..) | Room::Camp => None,
        }
    }

    /// The next stage, once the fight or the camp behind `door` (0 or 1) is over.
    pub fn after_door(self, map: &Map, door: usize) -> Self {
        let mut loadout = self.loadout;
        if let Some(Room::Monster(species, relic)) = map.room(self.stage, door) {
            loadout.relics = self
                .relic_stolen(map, door)
                .into_iter()
                .fold(loadout.relics.with(relic), Relics::with);
            loadout.element = bestiary::monster(species).element;
        }
        Self { stage: self.stage + 1, loadout, ..self }
    }

    /// The HP that a rest on the way here gives, if there is room for it.
    pub fn rest_hp(self) -> u16 {
        self.difficulty.rest_hp() + self.loadout.relics.bonus(Relic::Salve)
    }

    /// What a hero arrives here with, having left `room` with `reserves` and rested.
    pub fn rested(self, room: Room, reserves: Reserves) -> Reserves {
        let potions = match room {
            Room::Camp => Supplies::FULL.potions,
            Room::Monster(..) => reserves.potions + self.loadout.relics.bonus(Relic::Alembic) as u8,
        };
        Reserves {
            health: reserves.health.healed(self.rest_hp()),
            potions: potions.min(Supplies::FULL.potions),
        }
    }
}
