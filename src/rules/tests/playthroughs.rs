//! Catalogues of games played with every kind of choice, which no release may change.

use std::collections::HashSet;
use std::fmt::Write;

use strum::VariantArray;

use super::ranks::quest_setup;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::{
    ACTIONS, Calculation, EDGE, Fight, Move, Omen, OperationCause, Relic, Species,
};
use crate::rules::monsters::PICKS;
use crate::rules::quest::{DOORS, LAIR, Quest, STAGES};
use crate::rules::{Action, Class, Element, Event, Game, Matchup, Setup};

/// A game played to its end: each action with the game that it was chosen in, and what followed.
struct Playthrough(Vec<(Game, Action, Vec<Event>)>);

impl Playthrough {
    /// Plays `game` on its `dice`, and picks the actions with other dice, seeded by `whim`.
    fn new(mut game: Game, mut dice: SeededDice, whim: u64) -> Self {
        let (mut whims, mut played) = (SeededDice::new(!whim), Vec::new());
        while game.ending().is_none() {
            let (before, action, mut events) = (game.clone(), pick(&game, &mut whims), Vec::new());
            game.play(action, &mut dice, &mut events).unwrap();
            played.push((before, action, events));
        }
        Self(played)
    }

    /// Every action, with the HP and supplies that it was chosen with, and the HP after each hit.
    fn line(&self) -> String {
        let mut line = String::new();
        for (game, action, events) in &self.0 {
            write!(line, " {}", <&str>::from(action)).unwrap();
            if let Some(Fight { position, .. }) = game.fight() {
                let (hp, supplies) = (position.health.hp(), position.supplies);
                write!(line, "@{}-{}/{}/{}", hp.hero, hp.foe, supplies.potions, supplies.focus)
                    .unwrap();
            }
            for hp in events.iter().filter_map(Event::hp) {
                write!(line, ",{}-{}", hp.hero, hp.foe).unwrap();
            }
        }
        line
    }

    fn turns(&self) -> impl Iterator<Item = (&Fight, Action)> {
        self.0.iter().filter_map(|(game, action, _)| Some((game.fight()?, *action)))
    }

    /// The relics that changed something, as opposed to being carried.
    fn relics_at_work(&self) -> Vec<Relic> {
        let mut relics = Vec::new();
        for (fight, action) in self.turns() {
            let encounter = fight.position.encounter;
            let turn = fight.position.effect::<Calculation>(action, fight.dice()).unwrap();
            let workings = [turn.dealt, turn.blow, turn.taken];
            let operations = workings.into_iter().flat_map(|it| it.operations);
            relics.extend(operations.filter_map(|operation| match operation.by {
                OperationCause::Relic(relic) => Some(relic),
                _ => None,
            }));
            let drinks = action == Action::Heal && encounter.loadout.relics.has(Relic::Chalice);
            relics.extend(drinks.then_some(Relic::Chalice));
            relics.extend((encounter.element_bonus().hero > EDGE).then_some(Relic::Prism));
        }
        for (game, _, events) in &self.0 {
            relics.extend(events.iter().filter_map(|event| match *event {
                Event::Focus { .. } => Some(Relic::Rosary),
                Event::Rest { brewed: 1.., .. } => Some(Relic::Alembic),
                Event::Rest { regained, .. } => {
                    (regained > game.quest()?.progress.rest_hp()).then_some(Relic::Salve)
                }
                _ => None,
            }));
        }
        relics
    }
}

/// Any legal action one time in three, and otherwise the best trade, so that quests go far.
fn pick(game: &Game, whims: &mut SeededDice) -> Action {
    let legal: Vec<_> = game.legal_actions().collect();
    let any = legal[usize::from(whims.die(legal.len() as u16)) - 1];
    let trade = |&action: &Action| {
        let it = game.preview(action).unwrap();
        (it.kills, !it.fatal, i32::from(it.dealt + it.regained / 2) - i32::from(it.taken))
    };
    match game.fight().is_some() && whims.die(3) > 1 {
        true => legal.into_iter().max_by_key(trade).unwrap(),
        false => any,
    }
}

fn playthroughs() -> Vec<(Setup, u64, Playthrough)> {
    let monsters = [false, true].map(|draft| (Setup::Monsters { draft }, 6));
    let fights =
        Matchup::all().flat_map(|it| [(Setup::Tactics(it), 1), (Setup::Quest(it.into()), 6)]);
    let setups =
        monsters.into_iter().chain(fights).flat_map(|(it, games)| std::iter::repeat_n(it, games));
    let play = |(seed, setup)| {
        let mut dice = SeededDice::new(seed);
        let game = Game::start(setup, &mut dice, &mut Vec::new());
        (setup, seed, Playthrough::new(game, dice, seed))
    };
    (1..).zip(setups).map(play).collect()
}

#[test]
fn the_catalogue_of_playthroughs_is_unchanged() {
    let mut catalogue = String::new();
    for (setup, seed, played) in playthroughs() {
        writeln!(catalogue, "{} seed {seed}:{}", serde_json::json!(setup), played.line()).unwrap();
    }
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/playthroughs.txt"));
}

#[test]
fn the_catalogue_plays_every_action_door_relic_and_move() {
    let games: Vec<_> = playthroughs().into_iter().map(|(_, _, played)| played).collect();
    let choices = || games.iter().flat_map(|played| &played.0);
    let turns = || games.iter().flat_map(Playthrough::turns);

    // Knight vs Dragon has only its roll, which the catalogue of seeds plays.
    for action in ACTIONS.into_iter().chain(PICKS) {
        assert!(choices().any(|&(_, played, _)| played == action), "{action:?}");
    }
    let doors = choices().filter(|(_, action, _)| DOORS.contains(action));
    let doors: HashSet<_> = doors
        .filter_map(|(game, door, _)| Some((game.quest()?.progress.stage, <&str>::from(door))))
        .collect();
    assert_eq!(doors.len(), usize::from(STAGES) * DOORS.len());

    let relics: HashSet<_> = games.iter().flat_map(Playthrough::relics_at_work).collect();
    assert_eq!(relics.len(), Relic::VARIANTS.len(), "{relics:?}");

    let answers: HashSet<_> = turns()
        .map(|(Fight { position, .. }, action)| {
            let class = (action == Action::Technique).then_some(position.encounter.loadout.class);
            (position.foe_move(), <&str>::from(action), class)
        })
        .collect();
    let actions = ACTIONS.len() - 1 + [Class::Knight, Class::Thief, Class::Mage].len();
    assert_eq!(answers.len(), Move::VARIANTS.len() * actions, "each action meets each move");
    let survived = turns().filter(|(fight, action)| !fight.outcome(*action).unwrap().0.kills);
    let made: HashSet<_> = survived.map(|(fight, _)| fight.position.foe_move()).collect();
    assert_eq!(made.len(), Move::VARIANTS.len());

    let foes = turns().map(|(fight, _)| fight.position.encounter.foe);
    let foes: HashSet<_> = foes.filter_map(|foe| Some((foe.creature, foe.element?))).collect();
    assert_eq!(foes.len(), Species::VARIANTS.len() + Element::VARIANTS.len());
    assert!(turns().any(|(fight, _)| fight.position.is_enraged()));
}

#[test]
fn the_catalogue_of_ranked_quests_is_unchanged_and_takes_every_omen_to_a_lair() {
    let (mut catalogue, mut omens) = (String::new(), HashSet::new());
    let classes = [Class::Knight, Class::Thief, Class::Mage].into_iter().cycle();
    for (seed, class) in (1..=80).zip(classes) {
        let (quest_setup, mut dice) =
            (quest_setup(class, seed % 10 + 1, 30 + 3 * seed), SeededDice::new(seed));
        let map = quest_setup.difficulty.roll_map(&mut dice);
        let played = Playthrough::new(Game::Quest(Quest::start(quest_setup, map)), dice, seed);
        let (last, ..) = played.0.last().unwrap();
        omens.extend((last.quest().unwrap().progress.stage == LAIR).then_some(map.omen()));
        let (quest_setup, map) = (serde_json::json!(quest_setup), serde_json::json!(map));
        writeln!(catalogue, "{quest_setup} seed {seed}: {map}{}", played.line()).unwrap();
    }
    assert_eq!(omens.len(), Omen::VARIANTS.len() + 1, "{omens:?}");
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/ranked_quests.txt"));
}
