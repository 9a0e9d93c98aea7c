//! Says why a relic is better or worse than usual on the road ahead. The road is the doors that the
//! hero is likely to take on the way to the dragon's lair.
//!
//! The solver finds that a relic pays, but not why. So these reasons come from a fixed table of
//! what goes well with each relic, and aren't proved to be the cause.

use super::road::LikelyRoad;
use crate::coach::reason::RelicReason;
use crate::rules::fight::Move;
use crate::rules::fight::Relic::{self, *};
use crate::rules::quest::{LAIR_STAGE, Quest};

/// The hero rests after each stage. A relic that acts during rests needs this many to be worth much.
const MIN_USEFUL_RESTS: u8 = 3;

/// Why a `relic` that the hero takes at this stage would do little on the `road` after it.
pub fn reason_against(relic: Relic, quest: &Quest, road: &LikelyRoad) -> Option<RelicReason> {
    match relic {
        Salve | Alembic if rests_left(quest) < MIN_USEFUL_RESTS => {
            Some(RelicReason::FewRestsFor(relic))
        }
        Chalice | Firewater if quest.hp_and_potions().potions == 0 => {
            Some(RelicReason::NoPotionFor(relic))
        }
        Prism | Lance | Crest if road.lair.element_bonus().hero == 0 => {
            Some(RelicReason::NoBonusFor(relic))
        }
        _ => None,
    }
}

/// Why a `relic` that the hero takes at this stage would do well on the `road` after it.
pub fn reason_for(relic: Relic, quest: &Quest, road: &LikelyRoad) -> Option<RelicReason> {
    let has_element_bonus = road.lair.element_bonus().hero > 0;
    if has_element_bonus && matches!(relic, Prism | Lance | Crest) {
        return Some(RelicReason::ElementBonus);
    }
    for &partner in partners(relic) {
        let has_partner_by_the_lair = road.lair.hero_stats.relics.has(partner);
        if has_partner_by_the_lair {
            return Some(RelicReason::Partner {
                relic: partner,
                stage: road.stage_with_relic(partner),
            });
        }
    }
    let dragon_has_move = |foe_move| road.lair.foe.moves.contains(&foe_move);
    let potions = quest.hp_and_potions().potions;
    match relic {
        Whetstone | Lance | Sigil | Horn | Spikes if dragon_has_move(Move::Lunge) => {
            Some(RelicReason::DragonMove(Move::Lunge))
        }
        Mail | Crest | Pavise if dragon_has_move(Move::Drain) => {
            Some(RelicReason::DragonMove(Move::Drain))
        }
        Pavise => Some(RelicReason::DragonMove(Move::Smash)),
        Salve | Alembic if rests_left(quest) >= MIN_USEFUL_RESTS => {
            Some(RelicReason::Rests(rests_left(quest)))
        }
        Chalice | Firewater if potions > 0 => Some(RelicReason::Potions(potions)),
        Sigil | Rosary => {
            Some(RelicReason::Technique { fights: road.remaining_foes().len() as u8 })
        }
        _ => None,
    }
}

/// How many rests come before the lair, counting the one at the end of this stage.
fn rests_left(quest: &Quest) -> u8 {
    LAIR_STAGE - quest.progress.stage
}

/// The relics that go well with `relic`. A partner makes `relic` act more often, or improves the
/// same action as `relic`.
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
