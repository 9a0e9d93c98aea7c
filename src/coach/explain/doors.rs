//! Explains why one door of a quest is better than the other. The *best* door is the one that gives
//! the higher chance of winning.
//!
//! A door has three parts: a room (a monster or a camp), a relic, and the element that the hero has
//! afterwards. The player sees a rough rating of each door, in stars. A door earns stars for its
//! element and for its reward, which is the relic or the rest at the camp.
//!
//! If the best door has more stars, the reason comes from the stars where possible. Otherwise the
//! solver measures each part's *contribution* to the chance, and a large contribution gives the reason.

use std::cmp::Ordering;

use super::door_cost::DoorCost;
use super::road::LikelyRoad;
use super::{are_practically_equal, relic};
use crate::coach::reason::{
    BestAndOther, DoorReason, NextFoe, ReasonKind, RelicReason, StarsVerdict,
};
use crate::odds::{MixedDoor, QuestOdds};
use crate::rules::fight::Creature;
use crate::rules::quest::{LAIR_STAGE, Quest, Room};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, Affinity};

/// A part can't be the reason if its contribution is below this share of the greatest contribution.
const MIN_SHARE_OF_GREATEST: f64 = 1.0 / 3.0;
/// The risk of dying can be the reason if it is at least this much higher behind the other door.
const MIN_RISK_GAP_PERCENT: u16 = 15;
/// The cost of a fight can be the reason if the other door costs at least this many more HP.
const MIN_COST_GAP_HP: u16 = 5;

#[derive(Clone, Copy, PartialEq)]
enum DoorPart {
    Room,
    Relic,
    Element,
}

impl DoorPart {
    const ALL: [Self; 3] = [Self::Room, Self::Relic, Self::Element];

    fn other_two(self) -> [Self; 2] {
        match self {
            Self::Room => [Self::Relic, Self::Element],
            Self::Relic => [Self::Room, Self::Element],
            Self::Element => [Self::Room, Self::Relic],
        }
    }
}

/// Returns `None` if the doors are practically equal and the stars give no reason.
pub fn explain(
    odds: &QuestOdds,
    quest: &Quest,
    actions: BestAndOther<Action>,
) -> Option<ReasonKind> {
    let doors_and_rooms = actions.try_map(|action| quest.room_behind(action).ok())?;
    let doors = doors_and_rooms.map(|(door, _)| door);
    let rooms = doors_and_rooms.map(|(_, room)| room);
    let stars_by_door =
        DoorStars::of_doors(&quest.map, quest.progress, quest.hp_and_potions().potions)?;
    let stars = doors.map(|door| stars_by_door[door]);
    let comparison = DoorComparison { odds, quest, doors, rooms, stars };

    let verdict = match stars.best.total().cmp(&stars.other.total()) {
        Ordering::Greater => StarsVerdict::Right,
        Ordering::Equal => StarsVerdict::Tied,
        Ordering::Less => StarsVerdict::Wrong,
    };
    if verdict == StarsVerdict::Right
        && let Some(reason) = comparison.reason_from_stars()
    {
        return Some(ReasonKind::Door(verdict, reason));
    }
    let chances = actions.map(|action| odds.chance_after(quest, action));
    if are_practically_equal(chances) {
        return None;
    }
    let reason = comparison.reason_from_solver().unwrap_or(DoorReason::Chances(chances));
    Some(ReasonKind::Door(verdict, reason))
}

/// The two doors that the hero of `quest` stands at.
struct DoorComparison<'a> {
    odds: &'a QuestOdds,
    quest: &'a Quest,
    /// The index of each door, 0 or 1.
    doors: BestAndOther<usize>,
    rooms: BestAndOther<Room>,
    stars: BestAndOther<DoorStars>,
}

impl DoorComparison<'_> {
    /// Names what gives the best door most of its lead in stars: the reward or the element. Returns
    /// `None` if those stars promise a gain that the hero won't get.
    fn reason_from_stars(&self) -> Option<DoorReason> {
        let Quest { progress, map, .. } = self.quest;
        let BestAndOther { best, other } = self.stars;
        let lead_from_element = best.element_stars() - other.element_stars();
        let lead_from_reward = best.total() - other.total() - lead_from_element;
        if lead_from_reward > lead_from_element {
            // A thief may steal the other door's relic too, and so get both relics by either door.
            let gets_both_relics = progress.relic_stolen(map, self.doors.best).is_some();
            if gets_both_relics {
                return None;
            }
            return Some(DoorReason::Reward(self.stars.map(|stars| stars.reward)));
        }

        // The stars rate the door's element against the dragon. Beating another monster would replace
        // that element, so the rating holds only if the lair or a camp comes next.
        let next_stage = progress.stage + 1;
        let is_lair_next = next_stage == LAIR_STAGE;
        let can_camp_next = map.rooms(next_stage).is_some_and(|rooms| rooms.contains(&Room::Camp));
        if !is_lair_next && !can_camp_next {
            return None;
        }
        self.element_reason(NextFoe {
            creature: Creature::Dragon,
            element: map.dragon_element,
            after_camp: can_camp_next,
        })
    }

    /// Tries the parts from the greatest contribution down, and returns the first reason found.
    fn reason_from_solver(&self) -> Option<DoorReason> {
        // A road is the series of rooms that best play is likely to enter after a door.
        let roads = self.doors.map(|door| LikelyRoad::after_door(self.odds, self.quest, door));
        let mut contributions = DoorPart::ALL.map(|part| (part, self.contribution(part)));
        contributions.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        let (_, greatest_contribution) = contributions[0];
        for (part, contribution) in contributions {
            if contribution < MIN_SHARE_OF_GREATEST * greatest_contribution {
                break;
            }
            let reason = match part {
                DoorPart::Room => self.room_reason(),
                DoorPart::Relic => self.relic_reason(&roads),
                DoorPart::Element => self
                    .element_reason(roads.best.next_foe())
                    .or_else(|| self.element_reason(roads.other.next_foe())),
            };
            if reason.is_some() {
                return reason;
            }
        }
        None
    }

    /// Imagine turning the other door into the best door, by swapping one part at a time. There are
    /// six possible orders. Returns the chance gained by swapping `part`, averaged over those orders
    /// (the part's Shapley value).
    fn contribution(&self, part: DoorPart) -> f64 {
        let gain_if_swapped_after = |swapped_earlier: &[DoorPart]| {
            let with_part = [swapped_earlier, &[part]].concat();
            self.chance_with_swapped(&with_part) - self.chance_with_swapped(swapped_earlier)
        };
        let [part_a, part_b] = part.other_two();
        // `part` is swapped first in two of the orders, second in two, and last in two.
        let sum_over_orders = 2.0 * gain_if_swapped_after(&[])
            + gain_if_swapped_after(&[part_a])
            + gain_if_swapped_after(&[part_b])
            + 2.0 * gain_if_swapped_after(&[part_a, part_b]);
        sum_over_orders / 6.0
    }

    /// The chance of winning behind an imaginary door. Its `swapped` parts come from the best door,
    /// and the rest come from the other door.
    fn chance_with_swapped(&self, swapped: &[DoorPart]) -> f64 {
        let door_supplying =
            |part| if swapped.contains(&part) { self.doors.best } else { self.doors.other };
        let door = MixedDoor {
            room_from: door_supplying(DoorPart::Room),
            relics_from: door_supplying(DoorPart::Relic),
            element_from: door_supplying(DoorPart::Element),
        };
        self.odds.chance_behind_mixed_door(self.quest, door).probability()
    }

    /// Gives a reason if the best door's element does better against `foe` than the other door's.
    fn element_reason(&self, foe: NextFoe) -> Option<DoorReason> {
        let Quest { progress, map, .. } = self.quest;
        let elements =
            self.doors.try_map(|door| progress.after_door(map, door).hero_stats.element)?;
        let affinities = elements.map(|element| element.affinity_against(foe.element));
        match (affinities.best, affinities.other) {
            (Affinity::Strong, Affinity::Weak) => Some(DoorReason::OppositeElements(elements, foe)),
            (Affinity::Strong, Affinity::Even) => {
                Some(DoorReason::StrongElement(elements.best, foe))
            }
            (Affinity::Even, Affinity::Weak) => Some(DoorReason::WeakElement(elements.other, foe)),
            _ => None,
        }
    }

    /// Gives a reason if the other door's monster is clearly more dangerous or more costly.
    fn room_reason(&self) -> Option<DoorReason> {
        let Room::Monster(foe, _) = self.rooms.other else { return None };
        let costs = self.doors.map(|door| DoorCost::estimate(self.odds, self.quest, door));
        if costs.other.knockout_percent >= costs.best.knockout_percent + MIN_RISK_GAP_PERCENT {
            let hp = self.quest.hp_and_potions().health.hp();
            Some(DoorReason::DeadlyFight { foe, hp, percent: costs.other.knockout_percent })
        } else if costs.other.average_damage_taken
            >= costs.best.average_damage_taken + MIN_COST_GAP_HP
        {
            let encounter = self.quest.progress.monster_encounter(foe);
            let foe_has_stronger_element = encounter.element_bonus().foe > 0;
            Some(DoorReason::CostlyFight {
                foe,
                extra_hp: costs.other.average_damage_taken - costs.best.average_damage_taken,
                has_stronger_element: foe_has_stronger_element,
            })
        } else {
            None
        }
    }

    /// Gives a reason to want the best door's relic, if that door has a relic.
    fn relic_reason(&self, roads: &BestAndOther<LikelyRoad>) -> Option<DoorReason> {
        let Room::Monster(_, best_relic) = self.rooms.best else { return None };
        let other_has_better_element =
            self.stars.other.element_stars() > self.stars.best.element_stars();
        let monster_will_replace_element = !roads.best.next_foe().creature.is_dragon();
        if other_has_better_element && monster_will_replace_element {
            return Some(DoorReason::Relic(best_relic, RelicReason::ElementWontLast));
        }
        let reason_for_best = || relic::reason_for(best_relic, self.quest, &roads.best);
        let reason = match self.rooms.other {
            Room::Monster(_, other_relic) => {
                relic::reason_against(other_relic, self.quest, &roads.other)
                    .or_else(reason_for_best)
            }
            Room::Camp => reason_for_best().or_else(|| self.affordable_fight_reason()),
        };
        reason.map(|reason| DoorReason::Relic(best_relic, reason))
    }

    /// Gives a reason if the hero has more HP than the best door's fight takes on average.
    fn affordable_fight_reason(&self) -> Option<RelicReason> {
        let hp = self.quest.hp_and_potions().health.hp();
        let door_cost =
            DoorCost::estimate(self.odds, self.quest, self.doors.best).average_damage_taken;
        if door_cost < hp { Some(RelicReason::WorthTheFight { hp, door_cost }) } else { None }
    }
}
