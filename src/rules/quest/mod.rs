//! The Quest: five stages of doors, monsters and relics, and then a dragon in its lair.

pub mod bestiary;
mod difficulty;
mod map;
mod progress;
mod rank;

pub use difficulty::{QuestDifficulty, QuestSetup};
pub use map::{DOOR_STAGE_COUNT, LAIR_STAGE, Map, Room};
pub use progress::{HpAndPotions, QuestProgress};
pub use rank::{DragonHp, Rank, WELL_PLAYED_UNDER, is_well_played};

use super::dice::Dice;
use super::fight::{self, Encounter, Fight, Omen, Position, Supplies};
use super::{Action, Class, Difficulty, Element, Event, Health, IllegalAction, Matchup, Side};

/// The actions that open the two doors of a stage.
pub const DOOR_ACTIONS: [Action; 2] = [Action::First, Action::Second];

/// A quest in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quest {
    pub map: Map,
    pub progress: QuestProgress,
    /// The door taken at each stage so far: 0 or 1.
    pub doors_taken: Vec<usize>,
    pub phase: QuestPhase,
}

/// Whether the hero stands before the doors of a stage, or fights in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuestPhase {
    Doors { hp_and_potions: HpAndPotions, turns_played: u32 },
    Fight(Fight),
}

impl Quest {
    /// `map` comes from [`QuestDifficulty::roll_map`].
    pub fn start(quest_setup: impl Into<QuestSetup>, map: Map) -> Self {
        let mut progress = QuestProgress::start(quest_setup);
        progress.hero_stats.omen = map.omen();
        if let Some(heirloom) = map.heirloom() {
            progress.hero_stats.relics = progress.hero_stats.relics.with(heirloom);
        }
        let potions = if map.omen() == Some(Omen::Drought) { 0 } else { Supplies::FULL.potions };
        let hp_and_potions =
            HpAndPotions { health: Health::full(progress.hero_stats.max_hp), potions };
        let phase = QuestPhase::Doors { hp_and_potions, turns_played: 0 };
        Self { map, progress, doors_taken: Vec::new(), phase }
    }

    pub fn fight(&self) -> Option<&Fight> {
        match &self.phase {
            QuestPhase::Doors { .. } => None,
            QuestPhase::Fight(fight) => Some(fight),
        }
    }

    pub fn hp_and_potions(&self) -> HpAndPotions {
        match &self.phase {
            QuestPhase::Doors { hp_and_potions, .. } => *hp_and_potions,
            QuestPhase::Fight(Fight { position, .. }) => {
                HpAndPotions { health: position.health.hero, potions: position.supplies.potions }
            }
        }
    }

    pub fn turns_played(&self) -> u32 {
        match self.phase {
            QuestPhase::Doors { turns_played, .. }
            | QuestPhase::Fight(Fight { turns_played, .. }) => turns_played,
        }
    }

    /// The door taken at this stage. Returns `None` before it is picked, and in the lair.
    pub fn current_door(&self) -> Option<usize> {
        self.doors_taken.get(usize::from(self.progress.stage) - 1).copied()
    }

    /// Returns the index of the door that `action` opens, and what is behind that door.
    pub fn room_behind(&self, action: Action) -> Result<(usize, Room), IllegalAction> {
        if self.fight().is_none()
            && let Some(door) = DOOR_ACTIONS.iter().position(|&door_action| door_action == action)
            && let Some(room) = self.map.room(self.progress.stage, door)
        {
            return Ok((door, room));
        }
        Err(IllegalAction::NotOffered)
    }

    /// Returns the position in which a fight starts, for a hero with these `hp_and_potions`.
    pub fn starting_position(encounter: Encounter, hp_and_potions: HpAndPotions) -> Position {
        let mut position = Position::start(encounter);
        position.health.hero = hp_and_potions.health;
        position.supplies.potions = hp_and_potions.potions;
        position
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        dice: &mut impl Dice,
        events: &mut Vec<Event>,
    ) -> Result<(), IllegalAction> {
        if let QuestPhase::Fight(fight) = &mut self.phase {
            fight.play(action, dice, events)?;
            if fight.position.health.winner() == Some(Side::Hero) {
                self.finish_stage(dice, events);
            }
            return Ok(());
        }
        let (door, room) = self.room_behind(action)?;
        self.doors_taken.push(door);
        events.push(Event::Door { stage: self.progress.stage, door: action, room });
        match self.progress.encounter(&self.map, door) {
            Some(encounter) => self.start_fight(encounter, dice, events),
            None => self.finish_stage(dice, events),
        }
        Ok(())
    }

    fn start_fight(&mut self, encounter: Encounter, dice: &mut impl Dice, events: &mut Vec<Event>) {
        dice.enter_stage(self.progress.stage);
        let omen = Position::omen_at_start(encounter);
        events.push(Event::Foe { stage: self.progress.stage, foe: encounter.foe, omen });
        let position = Self::starting_position(encounter, self.hp_and_potions());
        self.phase =
            QuestPhase::Fight(Fight::start_turn(position, self.turns_played(), dice, events));
    }

    /// Collects the stage's rewards, rests, and goes on to the next stage. It does nothing in the
    /// lair, where the quest ends.
    fn finish_stage(&mut self, dice: &mut impl Dice, events: &mut Vec<Event>) {
        let Some(door) = self.current_door() else { return };
        let Some(room) = self.map.room(self.progress.stage, door) else { return };
        let next_progress = self.progress.after_door(&self.map, door);
        let before_rest = self.hp_and_potions();
        let after_rest = next_progress.hp_and_potions_after_rest(room, before_rest);

        let mut potions_brewed = 0;
        if let Room::Monster(_, relic) = room
            && let Some(element) = next_progress.hero_stats.element
        {
            events.push(Event::StageWon { stage: self.progress.stage, element });
            events.push(Event::Relic { relic, stolen: false });
            if let Some(stolen_relic) = self.progress.relic_stolen(&self.map, door) {
                events.push(Event::Relic { relic: stolen_relic, stolen: true });
            }
            potions_brewed = after_rest.potions - before_rest.potions;
        } else {
            events.push(Event::Camp { potions: after_rest.potions });
        }
        events.push(Event::Rest {
            amount: next_progress.rest_hp(),
            regained: after_rest.health.hp() - before_rest.health.hp(),
            hero_hp: after_rest.health.hp(),
            potions_brewed,
            potions: after_rest.potions,
        });

        self.progress = next_progress;
        self.phase =
            QuestPhase::Doors { hp_and_potions: after_rest, turns_played: self.turns_played() };
        if self.progress.stage == LAIR_STAGE {
            self.start_fight(self.progress.dragon_encounter(self.map.dragon_element), dice, events);
        }
    }
}
