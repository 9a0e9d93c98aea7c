//! Claims about doors.

use super::{Mistake, SLACK, after, edited, play, position};
use crate::coach::reason::{DoorReason, NextFoe, Pair, RelicReason, StarsVerdict};
use crate::odds::tests::solved;
use crate::odds::{Blend, Chance, Scenario, Solver};
use crate::rules::dice::SeededDice;
use crate::rules::fight::Relic;
use crate::rules::quest::{DOORS, LAIR, Quest, QuestSetup, Room};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, Element, Game, Matchup, Setup, Side};

/// How many real fights an estimate is checked against.
const FIGHTS: u64 = 200;
/// How far two means of that many fights may be apart, in HP and in points of risk.
const HP_SLACK: f64 = 6.0;
const RISK_SLACK: f64 = 17.0;

/// The game just beyond a door, had its foe fallen to the first attack.
fn beyond(game: &Game, door: Action) -> Game {
    let inside = after(game, door).0;
    if quest(&inside).progress != quest(game).progress {
        return inside;
    }
    let dying = edited(&inside, |it| it.position.health.foe = it.position.health.foe.with_hp(1));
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
        let is_fight = quest(game).room_behind(door).unwrap().1 != Room::Camp;
        let fight = is_fight.then(|| after(game, door).0);
        let rests = roads(&beyond(game, door)).into_iter();
        rests.map(move |rest| fight.clone().into_iter().chain(rest).collect())
    };
    DOORS.into_iter().flat_map(through).collect()
}

impl Mistake {
    pub(super) fn check_door(&self, stars: StarsVerdict, reason: DoorReason) {
        let here = quest(&self.game);
        let doors = self.reason.actions;
        let rooms = doors.map(|door| here.room_behind(door).unwrap().1);
        let on_cards =
            DoorStars::of_doors(&here.map, here.progress, here.reserves().potions).unwrap();
        let on_cards = doors.map(|door| on_cards[here.room_behind(door).unwrap().0]);
        let lead = on_cards.best.total() - on_cards.other.total();
        assert_eq!(
            (lead > 0, lead < 0),
            (stars == StarsVerdict::Right, stars == StarsVerdict::Wrong)
        );

        let is_other_foe = |foe| matches!(rooms.other, Room::Monster(found, _) if found == foe);
        match reason {
            DoorReason::Reward(rewards) => {
                assert_eq!(
                    (stars, rewards),
                    (StarsVerdict::Right, on_cards.map(|stars| stars.reward))
                );
                assert!(2 * i32::from(rewards.best.stars() - rewards.other.stars()) > lead);
            }
            DoorReason::StrongElement(element, foe) => {
                self.check_element(doors.best, element, foe, Side::Hero)
            }
            DoorReason::WeakElement(element, foe) => {
                self.check_element(doors.other, element, foe, Side::Foe)
            }
            DoorReason::OppositeElements(elements, foe) => {
                self.check_element(doors.best, elements.best, foe, Side::Hero);
                self.check_element(doors.other, elements.other, foe, Side::Foe);
            }
            DoorReason::DeadlyFight { foe, hp, percent } => {
                assert!(is_other_foe(foe) && hp == here.reserves().health.hp());
                assert!((self.cost(doors.other).1 - f64::from(percent)).abs() < RISK_SLACK);
            }
            DoorReason::CostlyFight { foe, more, beats_hero } => {
                let edge = position(&after(&self.game, doors.other).0).encounter.element_bonus();
                assert!(is_other_foe(foe) && beats_hero == (edge.foe > 0));
                let tolls = doors.map(|door| self.cost(door).0);
                assert!((tolls.other - tolls.best - f64::from(more)).abs() < HP_SLACK);
            }
            DoorReason::Relic(relic, why) => {
                assert!(matches!(rooms.best, Room::Monster(_, found) if found == relic));
                self.check_relic(why, rooms.other);
            }
            DoorReason::Chances(said) => assert_eq!(said.map(Chance::value), self.chances()),
        }
    }

    /// The mean HP taken behind a door, and how many times in a hundred the hero falls there.
    fn cost(&self, door: Action) -> (f64, f64) {
        let mut taken = 0.0;
        let mut falls = 0.0;
        for seed in 0..FIGHTS {
            let mut dice = SeededDice::new(!seed);
            let mut game = self.game.clone();
            play(&mut game, door, &mut dice);
            while quest(&game).progress == quest(&self.game).progress && game.ending().is_none() {
                let best = self.solver.best_action(&game).unwrap();
                taken += f64::from(play(&mut game, best, &mut dice).taken);
            }
            if game.ending().is_some() {
                falls += 100.0;
            }
        }
        (taken / FIGHTS as f64, falls / FIGHTS as f64)
    }

    /// The door leaves the hero that element, and `favoured` has the bonus if it meets `foe` next.
    fn check_element(&self, door: Action, element: Element, foe: NextFoe, favoured: Side) {
        let roads = roads(&beyond(&self.game, door));
        let mut next_fights = roads.iter().map(|road| &road[0]);
        let is_foe = |game: &&Game| position(game).encounter.foe.creature == foe.creature;
        let fight = next_fights.find(is_foe).unwrap();
        let met = position(fight).encounter;
        let stages_on = quest(fight).progress.stage - quest(&self.game).progress.stage;
        assert_eq!((met.foe.element, stages_on > 1), (Some(foe.element), foe.after_camp));
        assert!(met.loadout.element == Some(element) && met.element_bonus()[favoured] > 0);
    }

    /// Some road from the door bears out what is said.
    fn check_relic(&self, reason: RelicReason, other_room: Room) {
        let here = quest(&self.game);
        let roads = self.reason.actions.map(|door| roads(&beyond(&self.game, door)));
        let lairs = Pair { best: &roads.best, other: &roads.other }.map(|roads| {
            Vec::from_iter(roads.iter().map(|road| position(road.last().unwrap()).encounter))
        });
        let gives = |room, relic: Relic| matches!(room, Room::Monster(_, found) if found == relic);
        let rests = LAIR - here.progress.stage;
        let potions = here.reserves().potions;
        match reason {
            RelicReason::ElementWontLast => {
                let is_replaced = |road: &Vec<Game>| road.len() > 1;
                assert!(rests == 2 && roads.best.iter().any(is_replaced));
            }
            RelicReason::FewRestsFor(relic) => assert!(gives(other_room, relic) && rests <= 2),
            RelicReason::NoPotionFor(relic) => assert!(gives(other_room, relic) && potions == 0),
            RelicReason::NoBonusFor(relic) => {
                assert!(gives(other_room, relic));
                assert!(lairs.other.iter().any(|lair| lair.element_bonus().hero == 0));
            }
            RelicReason::Partner { relic, stage: None } => {
                assert!(here.progress.loadout.relics.has(relic))
            }
            RelicReason::Partner { relic, stage: Some(stage) } => {
                let rooms = here.map.rooms(stage).unwrap();
                assert!(
                    stage > here.progress.stage && rooms.iter().any(|&room| gives(room, relic))
                );
            }
            RelicReason::ElementBonus => {
                assert!(lairs.best.iter().any(|lair| lair.element_bonus().hero > 0))
            }
            RelicReason::DragonMove(made) => assert!(lairs.best[0].foe.moves.contains(&made)),
            RelicReason::Rests(said) => assert_eq!(said, rests),
            RelicReason::Potions(said) => assert!(said == potions && potions > 0),
            RelicReason::Technique { fights } => {
                assert!(roads.best.iter().any(|road| road.len() == usize::from(fights)))
            }
            RelicReason::WorthTheFight { hp, door_cost } => {
                assert_eq!((other_room, hp), (Room::Camp, here.reserves().health.hp()));
                assert!(
                    (self.cost(self.reason.actions.best).0 - f64::from(door_cost)).abs() < HP_SLACK
                );
            }
        }
    }
}

#[test]
fn a_door_with_the_others_relic_is_worth_what_it_is_on_a_map_that_has_them_swapped() {
    let (quest_setup, stage) = (QuestSetup::from(Matchup::default()), 4);
    let Scenario::Quest(_, map) = Scenario::new(Setup::Quest(quest_setup), 1) else {
        panic!("no map")
    };
    let mut swapped = map;
    let [Room::Monster(_, first), Room::Monster(_, second)] = &mut swapped.stages[stage - 1] else {
        panic!("a camp")
    };
    std::mem::swap(first, second);

    let [(solver, game), (swapped_solver, swapped_game)] = [map, swapped].map(|map| {
        let scenario = Scenario::Quest(quest_setup, map);
        let start = crate::coach::tests::mistakes::start(scenario, &mut SeededDice::new(0));
        (solved(scenario), (1..stage).fold(start, |game, _| beyond(&game, Action::First)))
    });
    let Solver::Quest(odds) = &*solver else { panic!("no quest") };
    for (door, action) in DOORS.into_iter().enumerate() {
        let blended =
            odds.blended(quest(&game), Blend { room: door, relics: 1 - door, element: door });
        let real = swapped_solver.chance_after(&swapped_game, action);
        assert!((blended.value() - real.value()).abs() < SLACK);
        assert_ne!(blended, solver.chance_after(&game, action));
    }
}
