//! What makes a relic better or worse on one map than its stars say.

use super::road::Road;
use crate::coach::reason::RelicReason;
use crate::rules::fight::Move;
use crate::rules::fight::Relic::{self, *};
use crate::rules::quest::{LAIR, Quest};

/// A relic that serves at rests needs this many of them.
const ENOUGH_RESTS: u8 = 3;

/// What a `relic` of this stage lacks on the `road` that follows it.
pub fn weakness(relic: Relic, quest: &Quest, road: &Road) -> Option<RelicReason> {
    match relic {
        Salve | Alembic if rests_left(quest) < ENOUGH_RESTS => {
            Some(RelicReason::FewRestsFor(relic))
        }
        Chalice | Firewater if quest.reserves().potions == 0 => {
            Some(RelicReason::NoPotionFor(relic))
        }
        Prism | Lance | Crest if road.lair.element_bonus().hero == 0 => {
            Some(RelicReason::NoBonusFor(relic))
        }
        _ => None,
    }
}

/// What a `relic` of this stage gains from the `road` that follows it.
pub fn strength(relic: Relic, quest: &Quest, road: &Road) -> Option<RelicReason> {
    let has_bonus = road.lair.element_bonus().hero > 0;
    if has_bonus && matches!(relic, Prism | Lance | Crest) {
        return Some(RelicReason::ElementBonus);
    }
    for &partner in partners(relic) {
        if road.lair.loadout.relics.has(partner) {
            return Some(RelicReason::Partner { relic: partner, stage: road.stage_of(partner) });
        }
    }
    let dragon_has = |foe_move| road.lair.foe.moves.contains(&foe_move);
    let potions = quest.reserves().potions;
    match relic {
        Whetstone | Lance | Sigil | Horn | Spikes if dragon_has(Move::Lunge) => {
            Some(RelicReason::DragonMove(Move::Lunge))
        }
        Mail | Crest | Pavise if dragon_has(Move::Drain) => {
            Some(RelicReason::DragonMove(Move::Drain))
        }
        Pavise => Some(RelicReason::DragonMove(Move::Smash)),
        Salve | Alembic if rests_left(quest) >= ENOUGH_RESTS => {
            Some(RelicReason::Rests(rests_left(quest)))
        }
        Chalice | Firewater if potions > 0 => Some(RelicReason::Potions(potions)),
        Sigil | Rosary => Some(RelicReason::Technique { fights: road.foes().len() as u8 }),
        _ => None,
    }
}

/// This stage's rest is one of them.
fn rests_left(quest: &Quest) -> u8 {
    LAIR - quest.progress.stage
}

/// The relics that make `relic` act more often, or that add to the same action.
fn partners(relic: Relic) -> &'static [Relic] {
    match relic {
        Whetstone => &[Rosary],
        Spikes => &[Pavise, Horn],
        Pavise => &[Spikes],
        Firewater => &[Alembic, Chalice, Horn],
        Chalice => &[Alembic, Firewater],
        Alembic => &[Chalice, Firewater],
        Sigil => &[Rosary],
        Rosary => &[Sigil, Whetstone, Lance],
        Horn => &[Spikes, Firewater],
        Prism => &[Lance, Crest],
        Lance | Crest | Mail | Salve => &[],
    }
}
