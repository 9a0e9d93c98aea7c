//! Dragon Tactics: one face-up fight, against a dragon that breathes every fourth turn.

use super::fight::Move::{Smash, Strike};
use super::fight::{Creature, Encounter, Foe, HeroStats};
use super::{Class, Difficulty, Matchup};

pub fn encounter(Matchup { difficulty, class }: Matchup) -> Encounter {
    let hp = match difficulty {
        Difficulty::Easy => 100,
        Difficulty::Normal => 115,
        Difficulty::Hard => 125,
    };
    let moves = &[Strike, Strike, Strike, Smash];
    let foe = Foe { creature: Creature::Dragon, element: None, hp, power: 0, moves };
    Encounter { foe, hero_stats: hero_stats(class) }
}

pub(super) fn hero_stats(class: Class) -> HeroStats {
    let hp = match class {
        Class::Knight => 110,
        Class::Thief | Class::Mage => 100,
    };
    HeroStats::bare(class, hp)
}
