//! Where a hero stands in a quest, which foes it meets there, and what it takes to the next stage.

use super::fight::{Encounter, Foe, HeroStats, Relic, Species, Supplies};
use super::{Class, Element, Health, Map, QuestDifficulty, QuestSetup, Room, bestiary};

/// The HP that a monster gains for each stage after the first.
const HP_PER_STAGE: u16 = 5;

/// The part of a quest that depends only on the doors taken so far. The hero's HP and potions
/// depend on the fights too, and are in [`HpAndPotions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QuestProgress {
    pub difficulty: QuestDifficulty,
    /// The stage's number, from 1 to the lair's.
    pub stage: u8,
    pub hero_stats: HeroStats,
}

/// What a hero carries from one fight to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HpAndPotions {
    pub health: Health,
    pub potions: u8,
}

impl QuestProgress {
    /// The first stage, before any omen.
    pub fn start(quest_setup: impl Into<QuestSetup>) -> Self {
        let QuestSetup { difficulty, class } = quest_setup.into();
        let hp = match class {
            Class::Knight => 110,
            Class::Thief => 100,
            Class::Mage => 95,
        };
        Self { difficulty, stage: 1, hero_stats: HeroStats::bare(class, hp) }
    }

    /// What the foes of this stage add to their blows.
    pub fn foe_power(self) -> u16 {
        self.difficulty.foe_power(self.stage)
    }

    pub fn monster_encounter(self, species: Species) -> Encounter {
        let foe = bestiary::monster(species);
        let extra_hp = HP_PER_STAGE * u16::from(self.stage - 1);
        self.encounter_with(Foe { hp: foe.hp + extra_hp, ..foe })
    }

    pub fn dragon_encounter(self, element: Element) -> Encounter {
        let hp = self.difficulty.dragon_hp(element);
        self.encounter_with(Foe { hp, ..bestiary::dragon(element) })
    }

    /// Returns the fight behind `door`, or `None` for a camp. In the lair, it returns the fight
    /// with the dragon, whatever the `door`.
    pub fn encounter(self, map: &Map, door: usize) -> Option<Encounter> {
        match map.room(self.stage, door) {
            Some(Room::Monster(species, _)) => Some(self.monster_encounter(species)),
            Some(Room::Camp) => None,
            None => Some(self.dragon_encounter(map.dragon_element)),
        }
    }

    fn encounter_with(self, foe: Foe) -> Encounter {
        Encounter { foe: Foe { power: self.foe_power(), ..foe }, hero_stats: self.hero_stats }
    }

    /// A thief who wins the first stage also takes the relic behind the other door.
    pub fn relic_stolen(self, map: &Map, door: usize) -> Option<Relic> {
        let can_steal = self.stage == 1 && self.hero_stats.class == Class::Thief;
        let other_door = 1 - door;
        match map.room(self.stage, other_door)? {
            Room::Monster(_, relic) if can_steal => Some(relic),
            Room::Monster(..) | Room::Camp => None,
        }
    }

    /// The next stage, once the fight or the camp behind `door` (0 or 1) is over.
    pub fn after_door(self, map: &Map, door: usize) -> Self {
        let mut hero_stats = self.hero_stats;
        if let Some(Room::Monster(species, relic)) = map.room(self.stage, door) {
            hero_stats.relics = hero_stats.relics.with(relic);
            if let Some(stolen_relic) = self.relic_stolen(map, door) {
                hero_stats.relics = hero_stats.relics.with(stolen_relic);
            }
            hero_stats.element = bestiary::monster(species).element;
        }
        Self { stage: self.stage + 1, hero_stats, ..self }
    }

    /// The most HP that the hero regains by resting before this stage.
    pub fn rest_hp(self) -> u16 {
        self.difficulty.rest_hp() + self.hero_stats.relics.amount_if_carried(Relic::Salve)
    }

    /// Returns what the hero has at this stage, after leaving the previous stage's `room` with
    /// `hp_and_potions` and resting.
    pub fn hp_and_potions_after_rest(
        self,
        room: Room,
        hp_and_potions: HpAndPotions,
    ) -> HpAndPotions {
        let potions = match room {
            Room::Camp => Supplies::FULL.potions,
            Room::Monster(..) => {
                hp_and_potions.potions
                    + self.hero_stats.relics.amount_if_carried(Relic::Alembic) as u8
            }
        };
        HpAndPotions {
            health: hp_and_potions.health.healed(self.rest_hp()),
            potions: potions.min(Supplies::FULL.potions),
        }
    }
}
