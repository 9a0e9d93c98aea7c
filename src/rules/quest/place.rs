//! Where a hero stands in a quest, whom it meets there, and how it moves on.

use super::fight::{Encounter, Foe, Kit, Relic, Relics, Species, Supplies};
use super::{Class, Element, Health, Map, Room, Terms, Venture, bestiary};

/// What a monster gains for each stage after the first.
const HP_PER_STAGE: u16 = 5;

/// All that the doors taken so far have settled. HP and potions are a hero's [`Reserves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub terms: Terms,
    /// The stage's number, from 1 to the lair's.
    pub stage: u8,
    pub kit: Kit,
}

/// What a hero carries from one fight to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reserves {
    pub health: Health,
    pub potions: u8,
}

impl Place {
    /// The first stage, before any omen.
    pub fn start(venture: impl Into<Venture>) -> Self {
        let Venture { terms, class } = venture.into();
        let hp = match class {
            Class::Knight => 110,
            Class::Thief => 100,
            Class::Mage => 95,
        };
        Self { terms, stage: 1, kit: Kit::bare(class, hp) }
    }

    pub fn might(self) -> u16 {
        self.terms.might(self.stage)
    }

    pub fn against_monster(self, species: Species) -> Encounter {
        let foe = bestiary::monster(species);
        self.against(Foe { hp: foe.hp + HP_PER_STAGE * u16::from(self.stage - 1), ..foe })
    }

    pub fn against_dragon(self, element: Element) -> Encounter {
        self.against(Foe { hp: self.terms.dragon_hp(element), ..bestiary::dragon(element) })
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
        Encounter { foe: Foe { might: self.might(), ..foe }, kit: self.kit }
    }

    /// The relic that a thief takes from the door that it didn't, on winning the first stage.
    pub fn pocketed(self, map: &Map, door: usize) -> Option<Relic> {
        match map.room(self.stage, 1 - door)? {
            Room::Monster(_, relic) if (self.stage, self.kit.class) == (1, Class::Thief) => {
                Some(relic)
            }
            Room::Monster(..) | Room::Camp => None,
        }
    }

    /// The next stage, once the fight or the camp behind `door` (0 or 1) is over.
    pub fn beyond(self, map: &Map, door: usize) -> Self {
        let mut kit = self.kit;
        if let Some(Room::Monster(species, relic)) = map.room(self.stage, door) {
            kit.relics =
                self.pocketed(map, door).into_iter().fold(kit.relics.with(relic), Relics::with);
            kit.element = bestiary::monster(species).element;
        }
        Self { stage: self.stage + 1, kit, ..self }
    }

    /// The HP that a rest on the way here gives, if there is room for it.
    pub fn rest_hp(self) -> u16 {
        self.terms.rest_hp() + self.kit.relics.bonus(Relic::Salve)
    }

    /// What a hero arrives here with, having left `room` with `reserves` and rested.
    pub fn rested(self, room: Room, reserves: Reserves) -> Reserves {
        let potions = match room {
            Room::Camp => Supplies::FULL.potions,
            Room::Monster(..) => reserves.potions + self.kit.relics.bonus(Relic::Alembic) as u8,
        };
        Reserves {
            health: reserves.health.healed(self.rest_hp()),
            potions: potions.min(Supplies::FULL.potions),
        }
    }
}
