//! What decides between two doors: the room behind each, its relic or the element that it leaves.

use super::forecast::Forecast;
use super::road::Road;
use super::{SHOWN, prize};
use crate::coach::reason::{Asset, Clash, InTen, Pair, Why};
use crate::odds::{Blend, QuestOdds};
use crate::rules::fight::{Encounter, Kit, Relic, Species};
use crate::rules::quest::{Quest, Room};
use crate::rules::{Action, BySide, Side};

/// A second part is named if it counts for this much of the first.
const NOTABLE: f64 = 1.0 / 3.0;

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
    kits: Pair<Kit>,
    roads: Pair<Road>,
}

/// What the fight behind a door costs, with best play.
#[derive(Clone, Copy)]
struct Cost {
    /// The damage that the hero takes, on average.
    toll: u16,
    falls: InTen,
}

pub fn why(odds: &QuestOdds, quest: &Quest, actions: Pair<Action>) -> Option<Why> {
    let behind = actions.try_map(|action| quest.behind(action).ok())?;
    let chances = actions.map(|action| odds.after(quest, action).value());
    if chances.best - chances.other < SHOWN {
        return None;
    }
    let (doors, rooms) = (behind.map(|it| it.0), behind.map(|it| it.1));
    let kits = doors.map(|door| quest.place.beyond(&quest.map, door).kit);
    let roads = doors.map(|door| Road::after(odds, quest, door));
    let choice = Choice { odds, quest, doors, rooms, kits, roads };

    let mut leads = PARTS.map(|part| (choice.lead(part), part));
    leads.sort_by(|a, b| b.0.total_cmp(&a.0));
    let notable = leads.into_iter().filter(|it| it.0 >= NOTABLE * leads[0].0);
    let mut assets = notable.filter_map(|(_, part)| choice.asset(part));
    Some(Why::Door { first: assets.next()?, second: assets.next() })
}

impl Choice<'_> {
    /// The chance behind the other door, were it given these `parts` of the best.
    fn with(&self, parts: &[Part]) -> f64 {
        let lender = |part| if parts.contains(&part) { self.doors.best } else { self.doors.other };
        let [room, relics, element] = PARTS.map(lender);
        self.odds.blended(self.quest, Blend { room, relics, element }).value()
    }

    /// What a `part` adds to the chance, on average over the six orders in which the other door can
    /// be turned into the best. So the three leads add up to the best door's.
    fn lead(&self, part: Part) -> f64 {
        let rest: Vec<_> = PARTS.into_iter().filter(|&it| it != part).collect();
        let adds = |given: &[Part]| self.with(&[given, &[part]].concat()) - self.with(given);
        (2.0 * adds(&[]) + adds(&rest[..1]) + adds(&rest[1..]) + 2.0 * adds(&rest)) / 6.0
    }

    fn asset(&self, part: Part) -> Option<Asset> {
        match part {
            Part::Room => self.room(),
            Part::Relic => {
                prize::of(self.kits, self.quest.place.stage, &self.roads).map(Asset::Relic)
            }
            Part::Element => (self.clash(&self.roads.best))
                .or_else(|| self.clash(&self.roads.other))
                .map(Asset::Element),
        }
    }

    /// Only if the best door's element fares better against the first foe of the `road`.
    fn clash(&self, road: &Road) -> Option<Clash> {
        let foe = road.next_fight().foe;
        let edges = self.kits.map(|kit| Encounter { foe, kit }.edge());
        let net = edges.map(|BySide { hero, foe }| i32::from(hero.min(1)) - i32::from(foe.min(1)));
        (net.best > net.other).then_some(Clash {
            elements: self.kits.try_map(|it| it.element)?,
            foe: foe.creature,
            foes_element: foe.element?,
            edges,
            has_prism: edges.best.hero > 0 && self.kits.best.relics.has(Relic::Prism),
            is_kept: self.rooms.best == Room::Camp,
            camp: road.next_camp(),
        })
    }

    fn room(&self) -> Option<Asset> {
        let monsters = self.rooms.map(|room| match room {
            Room::Monster(species, _) => Some(species),
            Room::Camp => None,
        });
        let (foe, before) = (monsters.other?, self.quest.reserves());
        let costs = self.doors.map(|door| self.cost(door));
        let (tolls, falls) = (costs.map(|it| it.toll), costs.map(|it| it.falls));
        match monsters.best {
            _ if falls.other.is_well_above(falls.best) => {
                Some(Asset::Safety { foe, hp: before.health.hp(), falls })
            }
            None => Some(Asset::Camp {
                potions: self.quest.place.rested(Room::Camp, before).potions - before.potions,
                next: self.roads.best.next_fight().foe.creature,
                foe,
                toll: tolls.other,
            }),
            Some(best) => (tolls.best < tolls.other).then(|| {
                let foes = Pair { best, other: foe };
                Asset::Toll { foes, tolls, edge: self.edge_that_bears(foes) }
            }),
        }
    }

    fn edge_that_bears(&self, foes: Pair<Species>) -> Option<Side> {
        let edges = foes.map(|it| self.quest.place.against_monster(it).edge());
        let bears = BySide {
            hero: edges.best.hero > edges.other.hero,
            foe: edges.other.foe > edges.best.foe,
        };
        Side::BOTH.into_iter().find(|&side| bears[side])
    }

    fn cost(&self, door: usize) -> Cost {
        let Quest { place, map, .. } = self.quest;
        let fight = place.encounter(map, door).zip(self.odds.fight_behind(*place, door));
        let Some((encounter, odds)) = fight else { return Cost { toll: 0, falls: InTen(0) } };
        let forecast = Forecast::of(&odds, Quest::opening(encounter, self.quest.reserves()));
        let toll = forecast.mean(|it| Some(it.turns.iter().map(|turn| turn.preview.taken).sum()));
        let falls = forecast.how_often(|it| it.falls(Side::Hero));
        Cost { toll: toll.unwrap_or_default().round() as u16, falls }
    }
}
