//! Explains the choice between two doors.
//!
//! A door has three parts: its room, its relic, and the element that it leaves the hero with. If
//! the doors' stars are right, the reason is the part that earned most of them. Otherwise the
//! solver measures what each part adds to the chance, and the reason is the part that adds most.

use std::cmp::Ordering;

use super::door_cost::DoorCost;
use super::road::LikelyRoad;
use super::{are_practically_equal, relic};
use crate::coach::reason::{
    BestAndOther, DoorReason, NextFoe, ReasonKind, RelicReason, StarsVerdict,
};
use crate::odds::{MixedDoor, QuestOdds};
use crate::rules::fight::Creature;
use crate::rules::quest::{Quest, Room};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, Affinity};

/// A part can only be the reason if it adds at least this share of what the greatest part adds.
const MIN_SHARE_OF_GREATEST: f64 = 1.0 / 3.0;
/// How many points higher the other door's risk of falling must be, for that to be the reason.
const MIN_RISK_GAP_PERCENT: u16 = 15;
/// How many more HP the other door must cost, for that to be the reason.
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

pub fn explain(
    odds: &QuestOdds,
    quest: &Quest,
    actions: BestAndOther<Action>,
) -> Option<ReasonKind> {
    let doors_and_rooms = actions.try_map(|action| quest.room_behind(action).ok())?;
    let doors = doors_and_rooms.map(|(door, _)| door);
    let rooms = doors_and_rooms.map(|(_, room)| room);
    let stars_by_door = DoorStars::of_doors(&quest.map, quest.progress, quest.reserves().potions)?;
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
    /// The part that gives the best door most of its lead in stars. Returns `None` if that part
    /// can't be what really counts, so that the stars are only right by chance.
    fn reason_from_stars(&self) -> Option<DoorReason> {
        let Quest { progress, map, .. } = self.quest;
        let BestAndOther { best, other } = self.stars;
        let lead_from_element = best.element_stars() - other.element_stars();
        let lead_from_reward = best.total() - other.total() - lead_from_element;
        if lead_from_reward > lead_from_element {
            // A thief who steals the other door's relic gets both relics, whichever door it takes.
            if progress.relic_stolen(map, self.doors.best).is_some() {
                return None;
            }
            return Some(DoorReason::Reward(self.stars.map(|stars| stars.reward)));
        }
        // The element only reaches the lair if that comes next, or if the hero can camp until then.
        let after_camp = match map.rooms(progress.stage + 1) {
            None => false,
            Some(next_rooms) if next_rooms.contains(&Room::Camp) => true,
            Some(_) => return None,
        };
        self.element_reason(NextFoe { creature: Creature::Dragon, element: map.dragon, after_camp })
    }

    /// The part that adds most to the chance, among those that the coach has something to say about.
    fn reason_from_solver(&self) -> Option<DoorReason> {
        let roads = self.doors.map(|door| LikelyRoad::after_door(self.odds, self.quest, door));
        let mut contributions = DoorPart::ALL.map(|part| (part, self.contribution(part)));
        contributions.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        let (_, greatest) = contributions[0];
        for (part, contribution) in contributions {
            if contribution < MIN_SHARE_OF_GREATEST * greatest {
                break;
            }
            let reason = match part {
                DoorPart::Room => self.room_reason(),
                DoorPart::Relic => self.relic_reason(&roads),
                DoorPart::Element => self
                    .element_reason(roads.best.next_foe()?)
                    .or_else(|| self.element_reason(roads.other.next_foe()?)),
            };
            if reason.is_some() {
                return reason;
            }
        }
        None
    }

    /// What `part` adds to the chance: its Shapley value. The other door can be turned into the
    /// best by swapping its three parts in any of six orders, and this is the mean of what the swap
    /// of `part` adds. So the three contributions sum to the best door's lead.
    fn contribution(&self, part: DoorPart) -> f64 {
        let added_after = |swapped: &[DoorPart]| {
            let with_part = [swapped, &[part]].concat();
            self.chance_with_swapped(&with_part) - self.chance_with_swapped(swapped)
        };
        let [first_other, second_other] = part.other_two();
        // The part comes first in two of the orders, and last in two.
        let sum_over_orders = 2.0 * added_after(&[])
            + added_after(&[first_other])
            + added_after(&[second_other])
            + 2.0 * added_after(&[first_other, second_other]);
        sum_over_orders / 6.0
    }

    /// The chance behind the other door, if it had these parts of the best door.
    fn chance_with_swapped(&self, swapped: &[DoorPart]) -> f64 {
        let source =
            |part| if swapped.contains(&part) { self.doors.best } else { self.doors.other };
        let door = MixedDoor {
            room_from: source(DoorPart::Room),
            relics_from: source(DoorPart::Relic),
            element_from: source(DoorPart::Element),
        };
        self.odds.chance_behind_mixed_door(self.quest, door).probability()
    }

    /// The reason if the best door's element does better against `foe` than the other door's.
    fn element_reason(&self, foe: NextFoe) -> Option<DoorReason> {
        let Quest { progress, map, .. } = self.quest;
        let elements = self.doors.try_map(|door| progress.after_door(map, door).loadout.element)?;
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

    /// The reason if the other door's monster is clearly more dangerous or more costly.
    fn room_reason(&self) -> Option<DoorReason> {
        let Room::Monster(foe, _) = self.rooms.other else { return None };
        let BestAndOther { best, other } =
            self.doors.map(|door| DoorCost::estimate(self.odds, self.quest, door));
        if other.fall_percent >= best.fall_percent + MIN_RISK_GAP_PERCENT {
            let hp = self.quest.reserves().health.hp();
            Some(DoorReason::DeadlyFight { foe, hp, percent: other.fall_percent })
        } else if other.hp_lost >= best.hp_lost + MIN_COST_GAP_HP {
            let beats_hero = self.quest.progress.monster_encounter(foe).element_bonus().foe > 0;
            Some(DoorReason::CostlyFight {
                foe,
                extra_hp: other.hp_lost - best.hp_lost,
                beats_hero,
            })
        } else {
            None
        }
    }

    fn relic_reason(&self, roads: &BestAndOther<LikelyRoad>) -> Option<DoorReason> {
        let Room::Monster(_, best_relic) = self.rooms.best else { return None };
        let meets_a_monster_next = !roads.best.next_foe()?.creature.is_dragon();
        let other_has_better_element =
            self.stars.other.element_stars() > self.stars.best.element_stars();
        if other_has_better_element && meets_a_monster_next {
            return Some(DoorReason::Relic(best_relic, RelicReason::ElementWontLast));
        }
        let best_relics_strength = || relic::strength(best_relic, self.quest, &roads.best);
        let reason = match self.rooms.other {
            Room::Monster(_, other_relic) => {
                relic::weakness(other_relic, self.quest, &roads.other).or_else(best_relics_strength)
            }
            Room::Camp => best_relics_strength().or_else(|| self.affordable_fight_reason()),
        };
        Some(DoorReason::Relic(best_relic, reason?))
    }

    /// The reason if the hero has more HP than the best door's fight takes on average.
    fn affordable_fight_reason(&self) -> Option<RelicReason> {
        let hp = self.quest.reserves().health.hp();
        let door_cost = DoorCost::estimate(self.odds, self.quest, self.doors.best).hp_lost;
        if door_cost < hp { Some(RelicReason::WorthTheFight { hp, door_cost }) } else { None }
    }
}
