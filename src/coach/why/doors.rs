//! What decides between two doors: what their fights cost, or what winning them is worth.

use super::{SHOWN, hp_to_lose};
use crate::coach::reason::{Amount, Matched, Pair, Spoils, Why};
use crate::odds::{Chance, Points, QuestOdds};
use crate::rules::fight::{Foe, Species};
use crate::rules::quest::{DOORS, Doing, Place, Quest, Reserves, Room, bestiary};
use crate::rules::{Action, Element, Side};

#[derive(Clone, Copy)]
struct Door<'a> {
    odds: &'a QuestOdds,
    quest: &'a Quest,
    room: Room,
    beyond: Place,
    chance: Chance,
}

pub fn why(odds: &QuestOdds, quest: &Quest, actions: Pair<Action>) -> Option<Why> {
    let doors = actions.try_map(|action| {
        let (door, room) = quest.behind(action).ok()?;
        let beyond = quest.place.beyond(&quest.map, door);
        Some(Door { odds, quest, room, beyond, chance: odds.after(quest, action) })
    })?;
    let Pair { best, other } = doors;
    if best.chance.value() - other.chance.value() < SHOWN {
        return None;
    }

    // A door's lead is what its spoils are worth more, and what its fight costs less.
    let (hp, tolls) = (quest.reserves().health.hp(), doors.map(Door::toll));
    let slack = best.hp_to_lose(other.chance);
    // HP are no measure if the hero has too few to pay with, or so many that a fight costs nothing.
    let is_free = |it: Door| {
        it.monster().is_some() && it.left_with(hp).value() < it.chance.value() * (1.0 + SHOWN)
    };
    let is_in_hp = slack.max(tolls.other) < hp && !is_free(best) && !is_free(other);
    let dearer = if is_in_hp { tolls.best.saturating_sub(tolls.other) } else { 0 };
    let (tolls, lead, by_spoils) = if is_in_hp {
        let (lead, saved) =
            (slack.saturating_sub(tolls.other), tolls.other.saturating_sub(tolls.best));
        (tolls.map(Amount::Hp), Amount::Hp(lead.max(1)), lead >= saved)
    } else {
        let (unhurt, chances) =
            (doors.map(|it| it.left_with(hp).value()), doors.map(|it| it.chance.value()));
        let tolls = Pair { best: unhurt.best - chances.best, other: unhurt.other - chances.other };
        let points = |it: f64| Amount::Points(Points::of_probability(it.max(0.0)));
        let lead = unhurt.best - unhurt.other;
        (tolls.map(points), points(lead), lead >= tolls.other - tolls.best)
    };

    match (best.monster(), other.monster()) {
        (None, Some(foe)) => {
            let potions = best.rested(hp).potions - quest.reserves().potions;
            Some(Why::Camp { potions, foe, toll: tolls.other })
        }
        (Some(best), Some(other)) if !by_spoils => {
            let foes = Pair { best, other };
            let edges = foes.map(|it| quest.place.against_monster(it).edge());
            let edge = [
                (Side::Hero, edges.best.hero > edges.other.hero),
                (Side::Foe, edges.other.foe > edges.best.foe),
            ];
            Some(Why::Toll { foes, tolls, edge: edge.iter().find(|it| it.1).map(|it| it.0) })
        }
        _ => {
            let kits = doors.map(|it| it.beyond.kit);
            let spoils = Spoils {
                relic: kits.best.relics.iter().find(|&it| !kits.other.relics.has(it)),
                element: kits.best.element.filter(|_| kits.best.element != kits.other.element),
            };
            let edge = spoils.element.and_then(|_| matched(doors));
            (spoils.relic.is_some() || spoils.element.is_some()).then_some(Why::Spoils {
                spoils,
                lead,
                dearer,
                edge,
            })
        }
    }
}

fn matched(doors: Pair<Door>) -> Option<Matched> {
    let edge = |door: Door, winner| {
        let (foe, element) = (door.next_foe(), door.beyond.kit.element?);
        let beats = |own: Element, other| own.beats() == other;
        let wins = match winner {
            Side::Hero => beats(element, foe.element?),
            Side::Foe => beats(foe.element?, element),
        };
        wins.then_some(Matched { foe: foe.creature, element, winner })
    };
    edge(doors.best, Side::Hero).or_else(|| edge(doors.other, Side::Foe))
}

impl Door<'_> {
    fn monster(self) -> Option<Species> {
        if let Room::Monster(species, _) = self.room { Some(species) } else { None }
    }

    /// What the hero reaches the next stage with, having left with `hp` and drunk nothing.
    fn rested(self, hp: u16) -> Reserves {
        let reserves = self.quest.reserves();
        self.beyond.rested(self.room, Reserves { health: reserves.health.at(hp), ..reserves })
    }

    fn left_with(self, hp: u16) -> Chance {
        self.odds.worth(self.beyond, self.rested(hp))
    }

    fn hp_to_lose(self, chance: Chance) -> u16 {
        hp_to_lose(self.quest.reserves().health.hp(), |hp| self.left_with(hp), |it| it <= chance)
    }

    /// The HP that the hero could as well pay as fight.
    fn toll(self) -> u16 {
        self.hp_to_lose(self.chance)
    }

    /// Whom best play meets next, having paid the toll.
    fn next_foe(self) -> Foe {
        let (map, hp) = (self.quest.map, self.quest.reserves().health.hp());
        let (mut place, mut reserves) = (self.beyond, self.rested((hp - self.toll()).max(1)));
        while let Some(rooms) = map.rooms(place.stage) {
            let doing = Doing::Doors { reserves, turns_played: 0 };
            let there = Quest { map, place, road: Vec::new(), doing };
            let [first, second] = DOORS.map(|door| self.odds.after(&there, door));
            let door = usize::from(second > first);
            if let Room::Monster(species, _) = rooms[door] {
                return bestiary::monster(species);
            }
            place = place.beyond(&map, door);
            reserves = place.rested(rooms[door], reserves);
        }
        bestiary::dragon(map.dragon)
    }
}
