//! Claims about doors.

use super::{Mistake, SLACK, after, edited, position, value};
use crate::coach::reason::{Amount, Matched, Why};
use crate::rules::fight::Creature;
use crate::rules::quest::{Doing, Quest, Room, bestiary};
use crate::rules::{Action, BySide, Game};

impl Mistake {
    /// The game just beyond a door, had its foe fallen at once and left the hero `hp`.
    fn beyond(&self, door: Action, hp: u16) -> Game {
        let mut game = self.game.clone();
        if let Game::Quest(Quest { doing: Doing::Doors { reserves, .. }, .. }) = &mut game {
            reserves.health = reserves.health.at(hp);
        }
        let inside = after(&game, door).0;
        if inside.quest().unwrap().place != game.quest().unwrap().place {
            return inside;
        }
        let dying = edited(&inside, |it| it.position.health.foe = it.position.health.foe.at(1));
        after(&dying, Action::Attack).0
    }

    fn value_beyond(&self, door: Action, hp: u16) -> f64 {
        if hp == 0 {
            return 0.0;
        }
        match self.beyond(door, hp) {
            lair if lair.fight().is_some() => value(&self.solver, &lair),
            doors => self.solver.chance(&doors).value(),
        }
    }

    /// Whether leaving a door with `left` gives that `chance`, to within one HP.
    fn is_as_good(&self, door: Action, left: u16, chance: f64) -> bool {
        let [at, above] = [left, left + 1].map(|hp| self.value_beyond(door, hp));
        at <= chance * (1.0 + SLACK) && above >= chance * (1.0 - SLACK)
    }

    fn check_toll(&self, door: Action, toll: Amount) {
        let (hp, chance) = (
            self.game.quest().unwrap().reserves().health.hp(),
            self.solver.after(&self.game, door).value(),
        );
        match toll {
            Amount::Hp(toll) => assert!(self.is_as_good(door, hp - toll, chance)),
            Amount::Points(toll) => {
                assert!(
                    (100.0 * (self.value_beyond(door, hp) - chance).max(0.0) - f64::from(toll))
                        .abs()
                        < 0.06
                );
            }
        }
    }

    pub(super) fn check_doors(&self) {
        let (quest, doors, chances) =
            (self.game.quest().unwrap(), self.reason.actions, self.chances());
        let (hp, rooms) =
            (quest.reserves().health.hp(), doors.map(|it| quest.behind(it).unwrap().1));
        let beyond = doors.map(|door| self.beyond(door, hp).quest().unwrap().clone());
        let creature = |door| position(&after(&self.game, door).0).encounter.foe.creature;
        match self.reason.why {
            Why::Toll { foes, tolls, edge } => {
                assert_eq!(foes.map(Creature::Monster), doors.map(creature));
                self.check_toll(doors.best, tolls.best);
                self.check_toll(doors.other, tolls.other);
                if let Some(side) = edge {
                    let door = BySide { hero: doors.best, foe: doors.other }[side];
                    assert!(position(&after(&self.game, door).0).encounter.edge()[side] > 0);
                }
            }
            Why::Camp { potions, foe, toll } => {
                assert_eq!(
                    (rooms.best, creature(doors.other)),
                    (Room::Camp, Creature::Monster(foe))
                );
                assert_eq!(quest.reserves().potions + potions, beyond.best.reserves().potions);
                self.check_toll(doors.other, toll);
            }
            Why::Spoils { spoils, lead, dearer, edge } => {
                let (kit, rival) = (beyond.best.place.kit, beyond.other.place.kit);
                assert!(spoils.relic.is_none_or(|it| kit.relics.has(it) && !rival.relics.has(it)));
                assert!(
                    spoils
                        .element
                        .is_none_or(|it| kit.element == Some(it) && rival.element != Some(it))
                );
                match lead {
                    Amount::Hp(lead) => {
                        let adds_up = |left: u16| {
                            let is_level = |less, chance| {
                                self.is_as_good(doors.best, left.saturating_sub(less), chance)
                            };
                            // A lead is rounded up to 1.
                            (is_level(lead, chances.other)
                                || lead == 1 && is_level(0, chances.other))
                                && (dearer == 0 || is_level(dearer, chances.best))
                        };
                        let mut levels = (0..=hp)
                            .rev()
                            .filter(|&it| self.is_as_good(doors.other, it, chances.other));
                        assert!(levels.any(adds_up));
                    }
                    Amount::Points(lead) => {
                        let unhurt = doors.map(|door| 100.0 * self.value_beyond(door, hp));
                        assert!((unhurt.best - unhurt.other - f64::from(lead)).abs() < 0.06);
                    }
                }
                if let Some(Matched { foe, element, winner }) = edge {
                    let theirs = match foe {
                        Creature::Dragon => quest.map.dragon,
                        Creature::Monster(species) => bestiary::monster(species).element.unwrap(),
                    };
                    let elements = BySide { hero: element, foe: theirs };
                    assert_eq!(elements[winner].beats(), elements[winner.other()]);
                    assert_eq!(Some(element), BySide { hero: kit, foe: rival }[winner].element);
                }
            }
            why => panic!("{why:?}"),
        }
    }
}
