//! Says why a relic is better or worse than usual in this quest. The "road" is the route that the hero
//! is likely to take, and `road.lair` is the fight against the dragon at the end.
//!
//! The solver knows how much a relic helps, but not why. So each reason is a guess, taken from fixed
//! lists of what suits each relic. `docs/rules.md` describes the relics.

use super::road::LikelyRoad;
use crate::coach::reason::RelicReason;
use crate::rules::fight::Move;
use crate::rules::fight::Relic::{self, *};
use crate::rules::quest::{LAIR_STAGE, Quest};

/// The hero rests after each stage. A relic that acts during rests is worth little with fewer rests
/// left than this.
const MIN_USEFUL_RESTS: u8 = 3;

/// Why `relic`, if taken now, would do little for the rest of the quest.
pub fn reason_against(relic: Relic, quest: &Quest, road: &LikelyRoad) -> Option<RelicReason> {
    if acts_during_rests(relic) && rests_left(quest) < MIN_USEFUL_RESTS {
        Some(RelicReason::FewRestsFor(relic))
    } else if improves_potions(relic) && quest.hp_and_potions().potions == 0 {
        Some(RelicReason::NoPotionFor(relic))
    } else if profits_from_element_bonus(relic) && !has_element_bonus_in_lair(road) {
        Some(RelicReason::NoBonusFor(relic))
    } else {
        None
    }
}

/// Why `relic`, if taken now, would do well for the rest of the quest.
pub fn reason_for(relic: Relic, quest: &Quest, road: &LikelyRoad) -> Option<RelicReason> {
    if has_element_bonus_in_lair(road) && profits_from_element_bonus(relic) {
        return Some(RelicReason::ElementBonus);
    }
    for &partner in partners(relic) {
        let hero_will_have_partner = road.lair.hero_stats.relics.has(partner);
        if hero_will_have_partner {
            let stage_if_still_to_find = road.stage_with_relic(partner);
            return Some(RelicReason::Partner { relic: partner, stage: stage_if_still_to_find });
        }
    }
    let dragon_has_move = |foe_move| road.lair.foe.moves.contains(&foe_move);
    let potions = quest.hp_and_potions().potions;
    match relic {
        // These relics add damage, and a dragon takes double damage when it lunges.
        Whetstone | Lance | Sigil | Horn | Spikes if dragon_has_move(Move::Lunge) => {
            Some(RelicReason::DragonMove(Move::Lunge))
        }
        // These relics reduce the damage taken, and a draining dragon regains what the hero loses.
        Mail | Crest | Pavise if dragon_has_move(Move::Drain) => {
            Some(RelicReason::DragonMove(Move::Drain))
        }
        // The pavise improves a guard, and every dragon has a smash to guard against.
        Pavise => Some(RelicReason::DragonMove(Move::Smash)),
        _ if acts_during_rests(relic) && rests_left(quest) >= MIN_USEFUL_RESTS => {
            Some(RelicReason::Rests(rests_left(quest)))
        }
        _ if improves_potions(relic) && potions > 0 => Some(RelicReason::Potions(potions)),
        // These relics make the hero's technique (special action) stronger or more frequent.
        Sigil | Rosary => {
            let fights_left = road.remaining_foes().len() as u8;
            Some(RelicReason::Technique { fights: fights_left })
        }
        _ => None,
    }
}

fn acts_during_rests(relic: Relic) -> bool {
    matches!(relic, Salve | Alembic)
}

fn improves_potions(relic: Relic) -> bool {
    matches!(relic, Chalice | Firewater)
}

fn profits_from_element_bonus(relic: Relic) -> bool {
    matches!(relic, Prism | Lance | Crest)
}

/// The hero gets a bonus to each roll if the hero's element is stronger than the foe's element.
fn has_element_bonus_in_lair(road: &LikelyRoad) -> bool {
    road.lair.element_bonus().hero > 0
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
