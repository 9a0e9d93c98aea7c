//! Decides which character is drawn for a fighter, or for the room behind a quest's door.

use crate::rules::fight::{Creature, Foe, Species};
use crate::rules::monsters::{Monsters, PICKS};
use crate::rules::quest::Room;
use crate::rules::{Class, Element, Game, SeededGame, Side};

/// Whom, or what, a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Hero(Class),
    /// The hero of Knight vs Dragon, when no class is chosen.
    Squire,
    Monster(Species),
    /// The dragon of Knight vs Dragon and of Dragon Tactics has no element.
    Dragon(Option<Element>),
    /// A quest's room with no foe in it.
    Camp,
}

impl Character {
    /// Returns the character on `side`. `game` is the state being drawn, and `seeded_game` is needed
    /// only to find out which champion was picked.
    pub fn on_side(seeded_game: &SeededGame, game: &Game, side: Side) -> Self {
        if side == Side::Hero
            && let Some(class) = game.class()
        {
            return Self::Hero(class);
        }
        match game {
            // No champion has been picked yet, so the first one on offer is shown.
            Game::Draft(draft) => {
                let look_index = 0;
                Self::elemental_monster(draft.candidates[0].element, look_index)
            }
            Game::Monsters(monsters) => {
                let look_index = choose_look_index(seeded_game, monsters, side);
                Self::elemental_monster(monsters.fighters[side].element, look_index)
            }
            Game::Dragon(_) if side == Side::Hero => Self::Squire,
            Game::Dragon(_) => Self::Dragon(None),
            // In these games the hero always has a class, so only the foe's side gets this far.
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => match game.fight() {
                Some(fight) => Self::of_foe(fight.position.encounter.foe),
                // A quest has no foe to show between its fights.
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

    /// Returns a monster for Elemental Monsters. Each element has three looks, which are borrowed
    /// from the Quest's species. `look_index` picks the look, and wraps around.
    pub fn elemental_monster(element: Element, look_index: usize) -> Self {
        let looks = match element {
            Element::Fire => [Species::Blaze, Species::Salamander, Species::Golem],
            Element::Water => [Species::Wave, Species::Serpent, Species::Crab],
            Element::Air => [Species::Gale, Species::Harpy, Species::Mirage],
        };
        Self::Monster(looks[look_index % looks.len()])
    }
}

/// Picks a look for a fighter of Elemental Monsters, so that two monsters of one element differ.
fn choose_look_index(seeded_game: &SeededGame, monsters: &Monsters, side: Side) -> usize {
    // `PICKS` are the actions that pick the first, second or third champion on offer, whose looks are
    // 0, 1 and 2. A champion that was assigned without a pick has look 0.
    let champion_look = match seeded_game.actions().first() {
        Some(first_action) => PICKS.iter().position(|pick| pick == first_action).unwrap_or(0),
        None => 0,
    };
    match side {
        Side::Hero => champion_look,
        // From fight to fight, the foe alternates between the two looks that the champion doesn't have.
        Side::Foe if monsters.fight_number.is_multiple_of(2) => champion_look + 1,
        Side::Foe => champion_look + 2,
    }
}
