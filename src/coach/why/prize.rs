//! What a relic is good for on the road ahead.

use super::road::Road;
use crate::coach::reason::{InTen, OtherRelic, Pair, Partner, Prize, Scope};
use crate::rules::BySide;
use crate::rules::fight::Relic::{self, *};
use crate::rules::fight::{DICE, Encounter, Kit, LANCE_FROM, Move};
use crate::rules::quest::{Room, STAGES};

/// The relic that only the best of two `kits` has, once the doors of `stage` are passed. Returns
/// `None` if there is none, or if it has no use on the best door's road.
pub fn of(kits: Pair<Kit>, stage: u8, roads: &Pair<Road>) -> Option<Prize> {
    let only_in_first =
        |Pair { best, other }: Pair<Kit>| best.relics.iter().find(|&it| !other.relics.has(it));
    let (relic, road) = (only_in_first(kits)?, &roads.best);
    let other = only_in_first(kits.flipped())
        .map(|relic| OtherRelic { relic, scope: scope(relic, stage, &roads.other) });
    let found_at = |relic| {
        let gives = |room| matches!(room, Room::Monster(_, it) if it == relic);
        road.stops.iter().find(|&&(_, room)| gives(room)).map(|(place, _)| place.stage)
    };
    let carried = partners(relic).iter().filter(|&&it| road.lair.kit.relics.has(it));
    let partner = carried.map(|&relic| Partner { relic, stage: found_at(relic) });
    let partner = partner.min_by_key(|it| it.stage);
    Some(Prize { relic, other, scope: scope(relic, stage, road)?, partner })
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

fn scope(relic: Relic, stage: u8, road: &Road) -> Option<Scope> {
    let (lair, fights) = (road.lair, road.fights().count() as u8);
    let against = |made| lair.foe.moves.contains(&made).then_some(Scope::Move(made));
    match relic {
        Lance => Some(throws(lair, |totals| totals.hero >= LANCE_FROM)),
        Crest => Some(throws(lair, |totals| totals.hero > totals.foe)),
        Sigil | Rosary => Some(Scope::Technique(lair.kit.class)),
        Salve | Alembic => Some(Scope::Rests(STAGES + 1 - stage)),
        Prism => {
            let last = road.fights().filter(|it| it.edge().hero > 0).last()?;
            Some(Scope::Edge(last.foe.creature, last.edge().hero))
        }
        Pavise => against(Move::Smash),
        Whetstone => against(Move::Lunge).or(Some(Scope::Fights(fights))),
        Spikes | Mail | Firewater | Chalice | Horn => Some(Scope::Fights(fights)),
    }
}

/// How often the totals of a turn in the `lair`, edges included, are such that a relic `acts`.
fn throws(lair: Encounter, acts: impl Fn(BySide<u16>) -> bool) -> Scope {
    let (totals, mut acting, mut all) = (DICE.ways(), 0, 0);
    for &(hero, hero_ways) in &totals {
        for &(foe, foe_ways) in &totals {
            acting += hero_ways * foe_ways * u64::from(acts(lair.totals(BySide { hero, foe })));
            all += hero_ways * foe_ways;
        }
    }
    Scope::Throws(InTen::of(acting as f64 / all as f64))
}
