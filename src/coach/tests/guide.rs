//! Each piece of advice in `docs/guide.md`, checked against the solver.

use super::mistakes::start;
use crate::odds::Scenario;
use crate::odds::tests::rivals::pairings;
use crate::odds::tests::solved;
use crate::rules::Action::{self, Lay};
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::Move;
use crate::rules::quest::DOORS;
use crate::rules::rule_of_thumb::{DoorStars, best_action, best_door};
use crate::rules::{Difficulty, Game, Matchup, Setup};

const GUIDE: &str = include_str!("../../../docs/guide.md");
/// An action that loses less of the chance than this is as good as the best.
const CLOSE: f64 = 0.01;

/// The words that open a piece of advice, and the actions that it allows where it applies.
type Tip = (&'static str, fn(&Game) -> Option<Vec<Action>>);

fn all_but(game: &Game, shunned: Action) -> Vec<Action> {
    game.legal_actions().filter(|&it| it != shunned).collect()
}

const FIGHTS: &[Tip] = &[("No action kills", |game| {
    let fight = game.fight()?;
    let is_open = game.legal_actions().all(|it| game.preview(it).is_some_and(|it| !it.kills));
    is_open.then(|| vec![best_action(fight.position, fight.dice())])
})];

const ROADS: &[Tip] = &[("One door has more stars", |game| {
    let quest = game.quest().filter(|quest| quest.fight().is_none())?;
    let stars = DoorStars::of_doors(&quest.map, quest.progress, quest.reserves().potions)?;
    (stars[0].total() != stars[1].total()).then(|| vec![DOORS[best_door(stars)]])
})];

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
            (solved(scenario), SeededDice::new(seed), SeededDice::new(!seed));
        let mut game = start(scenario, &mut dice);
        while let Some(best) = solver.best_action(&game) {
            let legal: Vec<_> = game.legal_actions().collect();
            let least = solver.chance_after(&game, best).value() - CLOSE;
            let is_good = |action: &Action| {
                legal.contains(action) && solver.chance_after(&game, *action).value() > least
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
