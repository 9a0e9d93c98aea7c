//! Decides which character is drawn for a fighter or a room.

use crate::rules::fight::{Creature, Foe, Species};
use crate::rules::monsters::{Monsters, PICKS};
use crate::rules::quest::Room;
use crate::rules::{Class, Element, Game, SeededGame, Side};

/// Whom, or what, a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Hero(Class),
    /// The hero of Knight vs Dragon who has no class.
    Squire,
    Monster(Species),
    /// The dragon with no element is the green one of Knight vs Dragon and Tactics.
    Dragon(Option<Element>),
    Camp,
}

impl Character {
    /// Returns who stands on `side` in `game`, which is a current or past state of `seeded_game`.
    pub fn on_side(seeded_game: &SeededGame, game: &Game, side: Side) -> Self {
        if side == Side::Hero
            && let Some(class) = game.class()
        {
            return Self::Hero(class);
        }
        match game {
            Game::Draft(draft) => Self::elemental_monster(draft.candidates[0].element, 0),
            Game::Monsters(monsters) => {
                let look_index = look_index(seeded_game, monsters, side);
                Self::elemental_monster(monsters.fighters[side].element, look_index)
            }
            Game::Dragon(_) if side == Side::Hero => Self::Squire,
            Game::Dragon(_) => Self::Dragon(None),
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => match game.fight() {
                Some(fight) => Self::of_foe(fight.position.encounter.foe),
                None => Self::Camp,
            },
        }
    }

    pub fn of_foe(foe: Foe) -> Self {
        match foe.creature {
            Creature::Dragon => Self::Dragon(foe.element),
            Creature::Monster(species) => Self::Monster(species),
        }
    }

    pub fn in_room(room: Room) -> Self {
        match room {
            Room::Monster(species, _) => Self::Monster(species),
            Room::Camp => Self::Camp,
        }
    }

    /// Returns a monster for Elemental Monsters, which borrows the Quest's three species of each
    /// element so that two monsters of one element can look different. `look_index` wraps around.
    pub fn elemental_monster(element: Element, look_index: usize) -> Self {
        let looks = match element {
            Element::Fire => [Species::Blaze, Species::Salamander, Species::Golem],
            Element::Water => [Species::Wave, Species::Serpent, Species::Crab],
            Element::Air => [Species::Gale, Species::Harpy, Species::Mirage],
        };
        Self::Monster(looks[look_index % looks.len()])
    }
}

/// Returns which of its element's three looks a fighter of Elemental Monsters has.
fn look_index(seeded_game: &SeededGame, monsters: &Monsters, side: Side) -> usize {
    // The champion keeps the look that it had in the draft, which depends on its place there.
    let first_action = seeded_game.actions().first();
    let champion_look = PICKS.iter().position(|pick| first_action == Some(pick)).unwrap_or(0);
    match side {
        Side::Hero => champion_look,
        // Opponents take the two other looks in turn, so each also differs from the one before.
        Side::Foe => champion_look + 1 + usize::from(monsters.fight_number % 2),
    }
}
