//! The foes of the Quest, as they are before any stage or difficulty adds to them.

use super::Element::{self, Air, Fire, Water};
use super::fight::Move::{
    self, Drain, Gather, Hex, Lunge, Mimic, Pierce, Shell, Smash, Strike, Thorns,
};
use super::fight::{Creature, Foe, Species};

pub fn monster(species: Species) -> Foe {
    let creature = Creature::Monster(species);
    match species {
        Species::Blaze => foe(creature, Fire, 40, &[Strike, Gather, Smash]),
        Species::Salamander => foe(creature, Fire, 40, &[Thorns, Strike, Thorns, Smash]),
        Species::Golem => foe(creature, Fire, 40, &[Shell, Smash, Lunge]),
        Species::Wave => foe(creature, Water, 40, &[Gather, Smash]),
        Species::Serpent => foe(creature, Water, 40, &[Gather, Drain, Strike]),
        Species::Crab => foe(creature, Water, 35, &[Shell, Strike, Shell, Smash]),
        Species::Gale => foe(creature, Air, 45, &[Pierce, Gather, Strike]),
        Species::Harpy => foe(creature, Air, 40, &[Hex, Gather, Smash]),
        Species::Mirage => foe(creature, Air, 55, &[Mimic, Mimic, Lunge]),
    }
}

pub fn dragon(element: Element) -> Foe {
    match element {
        Fire => foe(Creature::Dragon, Fire, 125, &[Strike, Strike, Strike, Smash]),
        Water => foe(Creature::Dragon, Water, 90, &[Strike, Drain, Shell, Smash]),
        Air => foe(Creature::Dragon, Air, 160, &[Pierce, Mimic, Smash, Lunge]),
    }
}

fn foe(creature: Creature, element: Element, hp: u16, moves: &'static [Move]) -> Foe {
    Foe { creature, element: Some(element), hp, power: 0, moves }
}
