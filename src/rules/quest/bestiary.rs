//! The foes of the Quest, as they are before any stage or difficulty adds to them.

use super::Element::{self, Air, Fire, Water};
use super::fight::Move::{
    self, Drain, Gather, Hex, Lunge, Mimic, Pierce, Shell, Smash, Strike, Thorns,
};
use super::fight::{Creature, Foe, Species};

pub fn monster(species: Species) -> Foe {
    let (element, hp, moves): (_, _, &[Move]) = match species {
        Species::Blaze => (Fire, 40, &[Strike, Gather, Smash]),
        Species::Salamander => (Fire, 40, &[Thorns, Strike, Thorns, Smash]),
        Species::Golem => (Fire, 40, &[Shell, Smash, Lunge]),
        Species::Wave => (Water, 40, &[Gather, Smash]),
        Species::Serpent => (Water, 40, &[Gather, Drain, Strike]),
        Species::Crab => (Water, 35, &[Shell, Strike, Shell, Smash]),
        Species::Gale => (Air, 45, &[Pierce, Gather, Strike]),
        Species::Harpy => (Air, 40, &[Hex, Gather, Smash]),
        Species::Mirage => (Air, 55, &[Mimic, Mimic, Lunge]),
    };
    Foe { creature: Creature::Monster(species), element: Some(element), hp, power: 0, moves }
}

pub fn dragon(element: Element) -> Foe {
    let (hp, moves): (_, &[Move]) = match element {
        Fire => (125, &[Strike, Strike, Strike, Smash]),
        Water => (90, &[Strike, Drain, Shell, Smash]),
        Air => (160, &[Pierce, Mimic, Smash, Lunge]),
    };
    Foe { creature: Creature::Dragon, element: Some(element), hp, power: 0, moves }
}
