//! Claims about doors.

use super::sequel::{check_about, check_often};
use super::{Mistake, SLACK, after, edited, mean, position};
use crate::coach::reason::{Asset, Clash, Partner, Prize, Scope};
use crate::odds::tests::solved;
use crate::odds::{Blend, Scenario, Solver};
use crate::rules::dice::Seeded;
use crate::rules::fight::{Creature, Factor, Relic, Working};
use crate::rules::quest::{DOORS, LAIR, Quest, Room, Venture};
use crate::rules::{Action, BySide, Game, Matchup, Setup, Side};

/// The game just beyond a door, had its foe fallen to the first attack.
fn beyond(game: &Game, door: Action) -> Game {
    let inside = after(game, door).0;
    if quest(&inside).place != quest(game).place {
        return inside;
    }
    let dying = edited(&inside, |it| it.position.health.foe = it.position.health.foe.at(1));
    after(&dying, Action::Attack).0
}

fn quest(game: &Game) -> &Quest {
    game.quest().unwrap()
}

/// Every road from here, as the first turn of each of its fights.
fn roads(game: &Game) -> Vec<Vec<Game>> {
    if game.fight().is_some() {
        return vec![vec![game.clone()]];
    }
    let through = |door| {
        let is_fight = quest(game).behind(door).unwrap().1 != Room::Camp;
        let fight = is_fight.then(|| after(game, door).0);
        let rests = roads(&beyond(game, door)).into_iter();
        rests.map(move |rest| fight.clone().into_iter().chain(rest).collect())
    };
    DOORS.into_iter().flat_map(through).collect()
}

fn creature(game: &Game) -> Creature {
    position(game).encounter.foe.creature
}

/// Whether `relic` serves as `scope` says, on this `road` from `stage`.
fn serves(relic: Relic, scope: Scope, stage: u8, road: &[Game]) -> bool {
    let lair = road.last().unwrap();
    match scope {
        Scope::Fights(fights) => road.len() == usize::from(fights),
        Scope::Rests(rests) => (stage..LAIR).len() == usize::from(rests),
        Scope::Technique(class) => lair.class() == Some(class),
        Scope::Move(made) => position(lair).encounter.foe.moves.contains(&made),
        Scope::Edge(foe, edge) => {
            road.iter().any(|it| creature(it) == foe && position(it).encounter.edge().hero == edge)
        }
        Scope::Throws(often) => {
            let acts = |game: &Game| {
                let fight = game.fight().unwrap();
                let effect =
                    fight.position.effect::<Working>(Action::Attack, fight.dice()).unwrap();
                let mut operations = effect.dealt.operations.iter().chain(&effect.blow.operations);
                operations.any(|it| it.by == Factor::Relic(relic)).into()
            };
            (10.0 * mean(lair, acts)).round() == f64::from(often.0)
        }
    }
}

impl Mistake {
    pub(super) fn check_asset(&self, asset: Asset, is_thorough: bool) {
        let (doors, reserves) = (self.reason.actions, quest(&self.game).reserves());
        let inside = doors.map(|door| after(&self.game, door).0);
        let check_toll = |door, toll| {
            let rests = is_thorough.then(|| self.rests(door));
            rests.into_iter().for_each(|rests| {
                check_about(
                    toll,
                    rests.iter().map(|it| it.0.iter().map(|it| it.played.taken).sum()),
                );
            });
        };
        match asset {
            Asset::Element(clash) => self.check_clash(clash),
            Asset::Relic(prize) => self.check_prize(prize),
            Asset::Toll { foes, tolls, edge } => {
                assert_eq!(foes.map(Creature::Monster), inside.clone().map(|it| creature(&it)));
                check_toll(doors.best, tolls.best);
                check_toll(doors.other, tolls.other);
                let fights = BySide { hero: &inside.best, foe: &inside.other };
                assert!(edge.is_none_or(|side| position(fights[side]).encounter.edge()[side] > 0));
            }
            Asset::Safety { foe, hp, falls } => {
                assert_eq!(
                    (Creature::Monster(foe), hp),
                    (creature(&inside.other), reserves.health.hp())
                );
                for (door, often) in [(doors.best, falls.best), (doors.other, falls.other)] {
                    match quest(&self.game).behind(door).unwrap().1 {
                        Room::Camp => assert_eq!(often.0, 0),
                        _ if is_thorough => {
                            check_often(often, &self.rests(door), |it| it.falls(Side::Hero))
                        }
                        Room::Monster(..) => {}
                    }
                }
            }
            Asset::Camp { potions, next, foe, toll } => {
                assert_eq!(quest(&self.game).behind(doors.best).unwrap().1, Room::Camp);
                assert_eq!(reserves.potions + potions, quest(&inside.best).reserves().potions);
                assert!(roads(&inside.best).iter().any(|road| creature(&road[0]) == next));
                assert_eq!(Creature::Monster(foe), creature(&inside.other));
                check_toll(doors.other, toll);
            }
        }
    }

    /// Behind either door, the hero can meet that foe next, with that element and that edge.
    fn check_clash(
        &self,
        Clash { elements, foe, foes_element, edges, has_prism, is_kept, camp }: Clash,
    ) {
        let (doors, here) = (self.reason.actions, quest(&self.game).place);
        let fights = doors.map(|door| {
            let mut firsts =
                roads(&beyond(&self.game, door)).into_iter().map(|mut it| it.remove(0));
            firsts.find(|it| creature(it) == foe).unwrap()
        });
        let stage = quest(&fights.best).place.stage;
        assert_eq!(camp, (stage > here.stage + 1).then_some(here.stage + 1));
        let met = fights.map(|it| position(&it).encounter);
        assert_eq!(
            (met.map(|it| it.kit.element.unwrap()), met.map(|it| it.edge())),
            (elements, edges)
        );
        assert_eq!(met.best.foe.element, Some(foes_element));
        assert!(
            edges.best.foe == 0 && edges.other.hero == 0 && edges.best.hero + edges.other.foe > 0
        );
        assert!(!has_prism || met.best.kit.relics.has(Relic::Prism));
        assert!(!is_kept || here.kit.element == Some(elements.best));
    }

    /// The door gives the relic, and one road from it bears out all that is said of it.
    fn check_prize(&self, Prize { relic, other, scope, partner }: Prize) {
        let (doors, here) = (self.reason.actions, quest(&self.game));
        let relics = doors.map(|door| match here.behind(door).unwrap().1 {
            Room::Monster(_, relic) => Some(relic),
            Room::Camp => None,
        });
        assert_eq!((relics.best, relics.other), (Some(relic), other.map(|it| it.relic)));
        let roads = doors.map(|door| roads(&beyond(&self.game, door)));
        let has_partner = |road: &[Game]| {
            partner.is_none_or(|Partner { relic, stage }| {
                let is_there = |it: Room| matches!(it, Room::Monster(_, found) if found == relic);
                let is_found = |stage| here.map.rooms(stage).unwrap().into_iter().any(is_there);
                quest(road.last().unwrap()).place.kit.relics.has(relic)
                    && stage.map_or(quest(&road[0]).place.kit.relics.has(relic), is_found)
            })
        };
        let stage = here.place.stage;
        assert!(roads.best.iter().any(|it| has_partner(it) && serves(relic, scope, stage, it)));
        if let Some((relic, scope)) = other.and_then(|it| Some((it.relic, it.scope?))) {
            assert!(roads.other.iter().any(|it| serves(relic, scope, stage, it)));
        }
    }
}

#[test]
fn a_door_with_the_others_relic_is_worth_what_it_is_on_a_map_that_has_them_swapped() {
    let (venture, stage) = (Venture::from(Matchup::default()), 4);
    let Scenario::Quest(_, map) = Scenario::new(Setup::Quest(venture), 1) else { panic!("no map") };
    let mut swapped = map;
    let [Room::Monster(_, first), Room::Monster(_, second)] = &mut swapped.stages[stage - 1] else {
        panic!("a camp")
    };
    std::mem::swap(first, second);

    let [(solver, game), (swapped_solver, swapped_game)] = [map, swapped].map(|map| {
        let scenario = Scenario::Quest(venture, map);
        let start = crate::coach::tests::mistakes::start(scenario, &mut Seeded::new(0));
        (solved(scenario), (1..stage).fold(start, |game, _| beyond(&game, Action::First)))
    });
    let Solver::Quest(odds) = &*solver else { panic!("no quest") };
    for (door, action) in DOORS.into_iter().enumerate() {
        let blended =
            odds.blended(quest(&game), Blend { room: door, relics: 1 - door, element: door });
        let real = swapped_solver.after(&swapped_game, action);
        assert!((blended.value() - real.value()).abs() < SLACK);
        assert_ne!(blended, solver.after(&game, action));
    }
}
