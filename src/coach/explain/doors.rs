//! What decides between two doors: their stars or, where those aren't right, something on the map.

use std::cmp::Ordering;

use super::door_cost::DoorCost;
use super::road::Road;
use super::{are_level, relic};
use crate::coach::reason::{DoorReason, NextFoe, Pair, ReasonKind, RelicReason, StarsVerdict};
use crate::odds::{Blend, QuestOdds};
use crate::rules::fight::{Creature, Loadout};
use crate::rules::quest::{Quest, Room};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, Affinity};

/// A part of a door can be the reason if it counts for this much of the greatest.
const NOTABLE: f64 = 1.0 / 3.0;
/// By how many points a fight must be deadlier than the other door, for that to be the reason.
const DEADLIER: u16 = 15;
/// The same in HP taken.
const COSTLIER: u16 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Room,
    Relic,
    Element,
}

const PARTS: [Part; 3] = [Part::Room, Part::Relic, Part::Element];

struct Choice<'a> {
    odds: &'a QuestOdds,
    quest: &'a Quest,
    doors: Pair<usize>,
    rooms: Pair<Room>,
    /// What the hero has once each door is passed.
    kits: Pair<Loadout>,
}

pub fn why(odds: &QuestOdds, quest: &Quest, actions: Pair<Action>) -> Option<ReasonKind> {
    let behind = actions.try_map(|action| quest.room_behind(action).ok())?;
    let doors = behind.map(|(door, _)| door);
    let rooms = behind.map(|(_, room)| room);
    let kits = doors.map(|door| quest.progress.after_door(&quest.map, door).loadout);
    let choice = Choice { odds, quest, doors, rooms, kits };

    let of_doors = DoorStars::of_doors(&quest.map, quest.progress, quest.reserves().potions)?;
    let stars = doors.map(|door| of_doors[door]);
    let verdict = match stars.best.total().cmp(&stars.other.total()) {
        Ordering::Greater => StarsVerdict::Right,
        Ordering::Equal => StarsVerdict::Tied,
        Ordering::Less => StarsVerdict::Wrong,
    };
    if verdict == StarsVerdict::Right
        && let Some(reason) = choice.starred_part(stars)
    {
        return Some(ReasonKind::Door(verdict, reason));
    }
    let chances = actions.map(|action| odds.after(quest, action));
    if are_level(chances) {
        return None;
    }
    Some(ReasonKind::Door(
        verdict,
        choice.special_part(stars).unwrap_or(DoorReason::Chances(chances)),
    ))
}

impl Choice<'_> {
    /// The part that gives the best door most of its lead in stars, unless it can't be what counts.
    fn starred_part(&self, stars: Pair<DoorStars>) -> Option<DoorReason> {
        let Quest { progress: place, map, .. } = self.quest;
        let by_element = stars.best.element_stars() - stars.other.element_stars();
        let by_reward = stars.best.total() - stars.other.total() - by_element;
        if by_reward > by_element {
            // A thief who pockets the other door's relic has both, whatever their stars.
            if place.relic_stolen(map, self.doors.best).is_some() {
                return None;
            }
            return Some(DoorReason::Reward(stars.map(|stars| stars.reward)));
        }
        let next_rooms = map.rooms(place.stage + 1);
        if next_rooms.is_some_and(|rooms| !rooms.contains(&Room::Camp)) {
            return None;
        }
        let after_camp = next_rooms.is_some();
        self.element_against(NextFoe {
            creature: Creature::Dragon,
            element: map.dragon,
            after_camp,
        })
    }

    /// The part that adds most to the chance, among those of which there is something to say.
    fn special_part(&self, stars: Pair<DoorStars>) -> Option<DoorReason> {
        let roads = self.doors.map(|door| Road::after(self.odds, self.quest, door));
        let mut leads = PARTS.map(|part| (part, self.lead(part)));
        leads.sort_by(|(_, first), (_, second)| second.total_cmp(first));
        let (_, greatest) = leads[0];
        for (part, lead) in leads {
            if lead < NOTABLE * greatest {
                break;
            }
            let reason = match part {
                Part::Room => self.room(),
                Part::Relic => self.relic(&roads, stars),
                Part::Element => self
                    .element_against(roads.best.next_foe()?)
                    .or_else(|| self.element_against(roads.other.next_foe()?)),
            };
            if reason.is_some() {
                return reason;
            }
        }
        None
    }

    /// The chance behind the other door, were it given these `parts` of the best.
    fn with(&self, parts: &[Part]) -> f64 {
        let lender = |part| if parts.contains(&part) { self.doors.best } else { self.doors.other };
        let [room, relics, element] = PARTS.map(lender);
        self.odds.blended(self.quest, Blend { room, relics, element }).value()
    }

    /// What a `part` adds to the chance, on average over the six orders in which the other door can
    /// be turned into the best. So the three leads add up to the best door's.
    fn lead(&self, part: Part) -> f64 {
        let rest: Vec<_> = PARTS.into_iter().filter(|&another| another != part).collect();
        let adds = |given: &[Part]| self.with(&[given, &[part]].concat()) - self.with(given);
        (2.0 * adds(&[]) + adds(&rest[..1]) + adds(&rest[1..]) + 2.0 * adds(&rest)) / 6.0
    }

    /// Only if the best door's element fares better against `foe` than the other's.
    fn element_against(&self, foe: NextFoe) -> Option<DoorReason> {
        let elements = self.kits.try_map(|loadout| loadout.element)?;
        let affinities = elements.map(|element| element.against(foe.element));
        match (affinities.best, affinities.other) {
            (Affinity::Strong, Affinity::Weak) => Some(DoorReason::OppositeElements(elements, foe)),
            (Affinity::Strong, Affinity::Even) => {
                Some(DoorReason::StrongElement(elements.best, foe))
            }
            (Affinity::Even, Affinity::Weak) => Some(DoorReason::WeakElement(elements.other, foe)),
            _ => None,
        }
    }

    fn room(&self) -> Option<DoorReason> {
        let Room::Monster(foe, _) = self.rooms.other else { return None };
        let Pair { best, other } = self.doors.map(|door| DoorCost::of(self.odds, self.quest, door));
        if other.falls_percent >= best.falls_percent + DEADLIER {
            let hp = self.quest.reserves().health.hp();
            Some(DoorReason::DeadlyFight { foe, hp, percent: other.falls_percent })
        } else if other.hp >= best.hp + COSTLIER {
            let beats_hero = self.quest.progress.against_monster(foe).element_bonus().foe > 0;
            Some(DoorReason::CostlyFight { foe, more: other.hp - best.hp, beats_hero })
        } else {
            None
        }
    }

    fn relic(&self, roads: &Pair<Road>, stars: Pair<DoorStars>) -> Option<DoorReason> {
        let Room::Monster(_, relic) = self.rooms.best else { return None };
        let meets_a_monster_next = !roads.best.next_foe()?.creature.is_dragon();
        if stars.other.element_stars() > stars.best.element_stars() && meets_a_monster_next {
            return Some(DoorReason::Relic(relic, RelicReason::ElementWontLast));
        }
        let found = match self.rooms.other {
            Room::Monster(_, other) => relic::weakness(other, self.quest, &roads.other)
                .or_else(|| relic::strength(relic, self.quest, &roads.best)),
            Room::Camp => {
                relic::strength(relic, self.quest, &roads.best).or_else(|| self.worth_the_fight())
            }
        };
        Some(DoorReason::Relic(relic, found?))
    }

    fn worth_the_fight(&self) -> Option<RelicReason> {
        let hp = self.quest.reserves().health.hp();
        let door_cost = DoorCost::of(self.odds, self.quest, self.doors.best).hp;
        if door_cost < hp { Some(RelicReason::WorthTheFight { hp, door_cost }) } else { None }
    }
}
