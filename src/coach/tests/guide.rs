//! Each piece of advice in `docs/guide.md`, checked against the solver.

use super::mistakes::start;
use crate::odds::Scenario;
use crate::odds::tests::rivals::pairings;
use crate::odds::tests::solved;
use crate::rules::Action::{self, Attack, Guard, Heal, Lay, Second, Technique};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::fight::{Move, Position};
use crate::rules::quest::{DOORS, Quest, Room, STAGES};
use crate::rules::{Affinity, Difficulty, Game, Matchup, Setup};

const GUIDE: &str = include_str!("../../../docs/guide.md");
/// An action that loses less of the chance than this is as good as the best.
const CLOSE: f64 = 0.01;

/// The words that open a piece of advice, and the actions that it allows where it applies.
type Tip = (&'static str, fn(&Game) -> Option<Vec<Action>>);

/// A turn of the hero's on which no action kills.
struct Turn {
    position: Position,
    roll: u16,
    blow: u16,
}

fn turn(game: &Game) -> Option<Turn> {
    let fight = game.fight()?;
    let is_open = game.legal().all(|it| game.preview(it).is_some_and(|it| !it.kills));
    is_open.then(|| Turn {
        position: fight.position,
        roll: fight.dice().hero,
        blow: fight.blow().total,
    })
}

fn all_but(game: &Game, shunned: Action) -> Vec<Action> {
    game.legal().filter(|&it| it != shunned).collect()
}

/// By how much the technique's deal − take beats that of both an attack and a guard.
fn technique_lead(game: &Game) -> Option<i32> {
    let trade = |action| game.preview(action).map(|it| i32::from(it.dealt) - i32::from(it.taken));
    turn(game)?;
    Some(trade(Technique)? - trade(Attack)?.max(trade(Guard)?))
}

fn at_doors(game: &Game) -> Option<&Quest> {
    game.quest().filter(|quest| quest.fight().is_none())
}

/// How the element behind each door fares against the dragon, as a score.
fn elements(quest: &Quest) -> [u8; 2] {
    let element = |door| quest.place.beyond(&quest.map, door).kit.element;
    [0, 1].map(|door| match element(door).map(|it| it.against(quest.map.dragon)) {
        Some(Affinity::Strong) => 2,
        Some(Affinity::Even) | None => 1,
        Some(Affinity::Weak) => 0,
    })
}

fn has_a_camp(quest: &Quest) -> bool {
    quest.map.room(quest.place.stage, 1) == Some(Room::Camp)
}

const FIGHTS: &[Tip] = &[
    ("Your roll is at least the blow", |game| {
        turn(game).filter(|it| it.roll >= it.blow).map(|_| all_but(game, Guard))
    }),
    ("The blow is twice your roll", |game| {
        turn(game).filter(|it| it.blow >= 2 * it.roll).map(|_| vec![Guard, Technique])
    }),
    ("You roll 13 or more", |game| {
        let Turn { position, roll, .. } = turn(game)?;
        (roll >= 13 && game.preview(Heal)?.regained == 2 * roll && position.supplies.potions > 0)
            .then(|| vec![Heal])
    }),
    ("You roll 9 or less, and aren't wounded", |game| {
        let Turn { position, roll, .. } = turn(game)?;
        (roll <= 9 && position.supplies.potions > 0 && !position.health.hero.is_wounded())
            .then(|| all_but(game, Heal))
    }),
    ("Your technique gains 10", |game| (technique_lead(game)? >= 10).then(|| vec![Technique])),
    ("It gains 3", |game| (technique_lead(game)? <= 3).then(|| all_but(game, Technique))),
    ("An attack of 9 or less would enrage", |game| {
        let (Turn { position, roll, .. }, (_, next)) =
            (turn(game)?, game.fight()?.outcome(Attack).ok()?);
        (roll <= 9 && next.is_enraged() && !position.is_enraged()).then(|| all_but(game, Attack))
    }),
];

const ROADS: &[Tip] = &[
    ("At stage 4 or 5", |game| {
        let [first, second] = elements(at_doors(game).filter(|it| it.place.stage >= 4)?);
        (first != second).then(|| vec![DOORS[usize::from(second > first)]])
    }),
    ("At stage 5, the monster's element is no better", |game| {
        let quest = at_doors(game).filter(|it| it.place.stage == STAGES && has_a_camp(it))?;
        (elements(quest)[0] <= elements(quest)[1]).then(|| vec![Second])
    }),
    ("You have no potion", |game| {
        at_doors(game)
            .filter(|it| has_a_camp(it) && it.reserves().potions == 0)
            .map(|_| vec![Second])
    }),
];

const JOUSTS: &[Tip] = &[("As the dragon, you roll 8 or less", |game| {
    game.check(Lay(Move::Smash)).ok()?;
    (game.fight()?.dice().foe <= 8).then(|| all_but(game, Lay(Move::Smash)))
})];

/// Plays `games` of each scenario as the coach does, but for a whim one time in six. The guide must
/// give how often each tip was right, among the choices where something was at stake.
fn check(tips: &[Tip], scenarios: impl Iterator<Item = Scenario>, games: u64) {
    let mut verdicts = vec![Vec::new(); tips.len()];
    for (scenario, seed) in scenarios.flat_map(|it| (0..games).map(move |seed| (it, seed))) {
        let (solver, mut dice, mut whims) =
            (solved(scenario), Seeded::new(seed), Seeded::new(!seed));
        let mut game = start(scenario, &mut dice);
        while let Some(best) = solver.best(&game) {
            let legal: Vec<_> = game.legal().collect();
            let least = solver.after(&game, best).value() - CLOSE;
            let is_good = |action: &Action| {
                legal.contains(action) && solver.after(&game, *action).value() > least
            };
            if !legal.iter().all(is_good) {
                for ((_, tip), verdicts) in tips.iter().zip(&mut verdicts) {
                    verdicts.extend(tip(&game).map(|allowed| allowed.iter().any(is_good)));
                }
            }
            let whim = legal[usize::from(whims.die(legal.len() as u16)) - 1];
            game.play(if whims.die(6) == 1 { whim } else { best }, &mut dice, &mut Vec::new())
                .unwrap();
        }
    }
    let wrong = tips.iter().zip(verdicts).filter_map(|((words, _), verdicts)| {
        let right = verdicts.iter().filter(|&&it| it).count();
        let figure = format!("| {}% of {} |", 100 * right / verdicts.len(), verdicts.len());
        let row = GUIDE.lines().find(|line| line.starts_with(&format!("| {words}")));
        let holds = row.is_some_and(|it| it.ends_with(&figure)) && 4 * right >= 3 * verdicts.len();
        (!holds).then(|| format!("{words} {figure}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_advice_on_fights_is_right_as_often_as_the_guide_says() {
    let matchups = Matchup::all().filter(|it| it.difficulty != Difficulty::Easy);
    check(FIGHTS, matchups.map(Scenario::Tactics), 100);
}

#[test]
fn the_advice_on_doors_is_right_as_often_as_the_guide_says() {
    let heroes = Matchup::all().filter(|it| it.difficulty == Difficulty::Hard).collect::<Vec<_>>();
    let maps = (1..=18).zip(heroes.into_iter().cycle());
    check(ROADS, maps.map(|(seed, it)| Scenario::new(Setup::Quest(it.into()), seed)), 6);
}

#[test]
fn the_advice_on_jousts_is_right_as_often_as_the_guide_says() {
    check(JOUSTS, pairings().map(Scenario::Joust), 100);
}
