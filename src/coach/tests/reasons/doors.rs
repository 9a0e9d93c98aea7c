//! Checks the coach's reasons for preferring the `best` door of a quest's stage to the `other` door.
//!
//! Behind a door is a camp, or a monster that guards a relic. The camp or the relic is the door's
//! *reward*. The hero also takes the element of a beaten monster. Each door shows *stars*, a rough
//! rating of its reward and its element. The last stage is the dragon's *lair*.

use super::play::{game_after, play, position_of, with_edited_fight};
use super::{CHANCE_TOLERANCE, SampledMistake};
use crate::coach::reason::{BestAndOther, DoorReason, NextFoe, RelicReason, StarsVerdict};
use crate::coach::tests::mistakes::start;
use crate::odds::tests::shared_solver;
use crate::odds::{MixedDoor, Scenario, Solver};
use crate::rules::dice::SeededDice;
use crate::rules::fight::{Encounter, Relic, Species};
use crate::rules::quest::{DOOR_ACTIONS, LAIR_STAGE, Quest, QuestSetup, Room};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, Element, Game, Matchup, Setup, Side};

/// How many real fights an estimate is checked against.
const FIGHT_COUNT: u64 = 200;
/// How far the coach's estimate of the HP lost may be from the mean of the real fights.
const HP_TOLERANCE: f64 = 6.0;
/// How far the coach's estimate of the risk of a knockout may be from the real risk, in percent.
const RISK_TOLERANCE: f64 = 17.0;

/// One way through the rest of a quest: the game at the start of each fight, up to the lair.
type Road = Vec<Game>;

/// What a door cost, on average over real fights.
struct MeasuredCost {
    hp_lost: f64,
    knockout_percent: f64,
}

fn quest_of(game: &Game) -> &Quest {
    game.quest().unwrap()
}

fn room_behind(game: &Game, door: Action) -> Room {
    let (_, room) = quest_of(game).room_behind(door).unwrap();
    room
}

fn has_monster(room: Room, species: Species) -> bool {
    matches!(room, Room::Monster(monster, _) if monster == species)
}

fn has_relic(room: Room, relic: Relic) -> bool {
    matches!(room, Room::Monster(_, guarded_relic) if guarded_relic == relic)
}

/// The game at the next stage, as if any monster behind `door` had fallen to the first attack.
fn skip_to_next_stage(game: &Game, door: Action) -> Game {
    let entered = game_after(game, door);
    if room_behind(game, door) == Room::Camp {
        return entered;
    }
    let nearly_won = with_edited_fight(&entered, |fight| {
        fight.position.health.foe = fight.position.health.foe.with_hp(1);
    });
    game_after(&nearly_won, Action::Attack)
}

/// Every road that starts at the stage after `door`.
fn roads_after(game: &Game, door: Action) -> Vec<Road> {
    let next_stage = skip_to_next_stage(game, door);
    // The lair has no doors, so its fight starts at once.
    let is_lair = next_stage.fight().is_some();
    if is_lair {
        return vec![vec![next_stage]];
    }
    let mut roads = Vec::new();
    for next_door in DOOR_ACTIONS {
        for mut road in roads_after(&next_stage, next_door) {
            if room_behind(&next_stage, next_door) != Room::Camp {
                road.insert(0, game_after(&next_stage, next_door));
            }
            roads.push(road);
        }
    }
    roads
}

fn dragon_fight_of(road: &Road) -> Encounter {
    position_of(road.last().unwrap()).encounter
}

impl SampledMistake {
    /// Checks the coach's `claim` about two doors, and the coach's `verdict` on their stars.
    pub(super) fn check_door(&self, verdict: StarsVerdict, claim: DoorReason) {
        let doors = self.compared_doors();
        let rooms = doors.map(|door| room_behind(&self.game, door));
        let stars = doors.map(|door| self.stars_of(door));
        let best_door_lead = stars.best.total() - stars.other.total();
        assert_eq!(verdict == StarsVerdict::Right, best_door_lead > 0);
        assert_eq!(verdict == StarsVerdict::Wrong, best_door_lead < 0);

        match claim {
            DoorReason::Reward(rewards) => {
                assert_eq!(verdict, StarsVerdict::Right);
                assert_eq!(rewards, stars.map(|door_stars| door_stars.reward));
                // More than half of the best door's lead in stars must come from its reward.
                let lead_from_reward = i32::from(rewards.best.stars() - rewards.other.stars());
                assert!(2 * lead_from_reward > best_door_lead);
            }
            DoorReason::StrongElement(element, foe) => {
                self.check_element(doors.best, element, foe, Side::Hero);
            }
            DoorReason::WeakElement(element, foe) => {
                self.check_element(doors.other, element, foe, Side::Foe);
            }
            DoorReason::OppositeElements(elements, foe) => {
                self.check_element(doors.best, elements.best, foe, Side::Hero);
                self.check_element(doors.other, elements.other, foe, Side::Foe);
            }
            DoorReason::DeadlyFight { foe, hp: hero_hp, percent: claimed_percent } => {
                assert!(has_monster(rooms.other, foe));
                assert_eq!(hero_hp, quest_of(&self.game).hp_and_potions().health.hp());
                let measured_percent = self.measure_cost(doors.other).knockout_percent;
                assert!((measured_percent - f64::from(claimed_percent)).abs() < RISK_TOLERANCE);
            }
            DoorReason::CostlyFight { foe, extra_hp, has_stronger_element: foe_has_bonus } => {
                assert!(has_monster(rooms.other, foe));
                let encounter = position_of(&game_after(&self.game, doors.other)).encounter;
                assert_eq!(foe_has_bonus, encounter.element_bonus().foe > 0);
                let hp_lost = doors.map(|door| self.measure_cost(door).hp_lost);
                let measured_extra_hp = hp_lost.other - hp_lost.best;
                assert!((measured_extra_hp - f64::from(extra_hp)).abs() < HP_TOLERANCE);
            }
            DoorReason::Relic(relic, relic_claim) => {
                assert!(has_relic(rooms.best, relic));
                self.check_relic(relic_claim, rooms.other);
            }
            DoorReason::Chances(claimed) => self.check_chances(claimed),
        }
    }

    fn compared_doors(&self) -> BestAndOther<Action> {
        self.reason.actions
    }

    fn stars_of(&self, door: Action) -> DoorStars {
        let quest = quest_of(&self.game);
        let (door_index, _) = quest.room_behind(door).unwrap();
        let potions = quest.hp_and_potions().potions;
        DoorStars::of_doors(&quest.map, quest.progress, potions).unwrap()[door_index]
    }

    /// Plays the door's fight many times.
    fn measure_cost(&self, door: Action) -> MeasuredCost {
        let progress_before = quest_of(&self.game).progress;
        let is_at_same_stage = |game: &Game| quest_of(game).progress == progress_before;
        let mut total_hp_lost = 0.0;
        let mut knockout_count = 0.0;
        for seed in 0..FIGHT_COUNT {
            // The seed is inverted so that these dice differ from the dice of the coach's estimate.
            let mut dice = SeededDice::new(!seed);
            let mut game = self.game.clone();
            play(&mut game, door, &mut dice);
            while is_at_same_stage(&game) && game.ending().is_none() {
                let best_action = self.solver.best_action(&game).unwrap();
                let damage_taken = play(&mut game, best_action, &mut dice).taken;
                total_hp_lost += f64::from(damage_taken);
            }
            // A victory needs the lair's fight, so a game that ends here is a defeat.
            if game.ending().is_some() {
                knockout_count += 1.0;
            }
        }
        MeasuredCost {
            hp_lost: total_hp_lost / FIGHT_COUNT as f64,
            knockout_percent: 100.0 * knockout_count / FIGHT_COUNT as f64,
        }
    }

    /// Checks that `foe` can be the next foe after `door`. In that fight, the hero must have
    /// `element`, and the `favoured` side must have the stronger element.
    fn check_element(&self, door: Action, element: Element, foe: NextFoe, favoured: Side) {
        let roads = roads_after(&self.game, door);
        let next_fight = roads
            .iter()
            .map(|road| &road[0])
            .find(|game| position_of(game).encounter.foe.creature == foe.creature)
            .unwrap();
        let stages_ahead =
            quest_of(next_fight).progress.stage - quest_of(&self.game).progress.stage;
        let is_camp_in_between = stages_ahead > 1;
        assert_eq!(foe.after_camp, is_camp_in_between);

        let encounter = position_of(next_fight).encounter;
        assert_eq!(encounter.foe.element, Some(foe.element));
        assert_eq!(encounter.hero_stats.element, Some(element));
        assert!(encounter.element_bonus()[favoured] > 0);
    }

    /// Checks why the best door's relic is the better reward. A claim about later stages must be true
    /// of at least one road from the door.
    fn check_relic(&self, claim: RelicReason, other_room: Room) {
        let quest = quest_of(&self.game);
        let roads: BestAndOther<Vec<Road>> =
            self.compared_doors().map(|door| roads_after(&self.game, door));
        let has_bonus_in_lair = |road: &Road| dragon_fight_of(road).element_bonus().hero > 0;
        // The hero rests once after each stage before the lair.
        let rests_left = LAIR_STAGE - quest.progress.stage;
        let potions = quest.hp_and_potions().potions;
        match claim {
            // One stage lies between this door and the lair. A fight there changes the hero's element.
            RelicReason::ElementWontLast => {
                assert_eq!(rests_left, 2);
                let has_fight_before_lair = |road: &Road| road.len() > 1;
                assert!(roads.best.iter().any(has_fight_before_lair));
            }
            // These three claims say why the other door's relic is of little use.
            RelicReason::FewRestsFor(relic) => {
                assert!(has_relic(other_room, relic) && rests_left <= 2);
            }
            RelicReason::NoPotionFor(relic) => {
                assert!(has_relic(other_room, relic) && potions == 0);
            }
            RelicReason::NoBonusFor(relic) => {
                assert!(has_relic(other_room, relic));
                assert!(roads.other.iter().any(|road| !has_bonus_in_lair(road)));
            }
            // A partner is a second relic that works well with the best door's relic.
            RelicReason::Partner { relic: owned_relic, stage: None } => {
                assert!(quest.progress.hero_stats.relics.has(owned_relic));
            }
            RelicReason::Partner { relic: later_relic, stage: Some(later_stage) } => {
                assert!(later_stage > quest.progress.stage);
                let later_rooms = quest.map.rooms(later_stage).unwrap();
                assert!(later_rooms.iter().any(|&room| has_relic(room, later_relic)));
            }
            RelicReason::ElementBonus => assert!(roads.best.iter().any(has_bonus_in_lair)),
            RelicReason::DragonMove(dragon_move) => {
                assert!(dragon_fight_of(&roads.best[0]).foe.moves.contains(&dragon_move));
            }
            RelicReason::Rests(claimed) => assert_eq!(claimed, rests_left),
            RelicReason::Potions(claimed) => assert!(claimed == potions && potions > 0),
            RelicReason::Technique { fights: fights_left } => {
                assert!(roads.best.iter().any(|road| road.len() == usize::from(fights_left)));
            }
            RelicReason::WorthTheFight { hp: hero_hp, door_cost: claimed_hp_lost } => {
                assert_eq!(other_room, Room::Camp);
                assert_eq!(hero_hp, quest.hp_and_potions().health.hp());
                let hp_lost = self.measure_cost(self.compared_doors().best).hp_lost;
                assert!((hp_lost - f64::from(claimed_hp_lost)).abs() < HP_TOLERANCE);
            }
        }
    }
}

/// A quest at the doors of `stage`, reached through the first door of each earlier stage.
fn at_doors_of(stage: usize, scenario: Scenario) -> Game {
    let mut game = start(scenario, &mut SeededDice::new(0));
    for _ in 1..stage {
        game = skip_to_next_stage(&game, Action::First);
    }
    game
}

#[test]
fn imagining_swapped_relics_gives_the_same_chance_as_swapping_them_on_the_map() {
    const STAGE: usize = 4;
    let quest_setup = QuestSetup::from(Matchup::default());
    let original = Scenario::new(Setup::Quest(quest_setup), 1);
    let Scenario::Quest(_, mut swapped_map) = original else { panic!("no map") };
    let [Room::Monster(_, first_relic), Room::Monster(_, second_relic)] =
        &mut swapped_map.stages[STAGE - 1]
    else {
        panic!("the stage has a camp")
    };
    std::mem::swap(first_relic, second_relic);
    let swapped = Scenario::Quest(quest_setup, swapped_map);

    let game = at_doors_of(STAGE, original);
    let swapped_game = at_doors_of(STAGE, swapped);
    let solver = shared_solver(original);
    let Solver::Quest(odds) = &*solver else { panic!("no quest") };
    for (door, action) in DOOR_ACTIONS.into_iter().enumerate() {
        let other_door = 1 - door;
        let with_other_relic =
            MixedDoor { room_from: door, relics_from: other_door, element_from: door };
        let imagined = odds.chance_behind_mixed_door(quest_of(&game), with_other_relic);
        let real = shared_solver(swapped).chance_after(&swapped_game, action);
        assert!((imagined.probability() - real.probability()).abs() < CHANCE_TOLERANCE);
        assert_ne!(imagined, solver.chance_after(&game, action));
    }
}
