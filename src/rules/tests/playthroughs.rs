//! Catalogues of games played with every kind of choice, which no release may change.

use std::collections::HashSet;
use std::fmt::Write;
use std::iter::repeat_n;

use serde_json::json;
use strum::VariantArray;

use super::ranks::ranked_quest_setup;
use crate::rules::dice::{Dice, SeededDice};
use crate::rules::fight::{
    ACTIONS, Calculation, ELEMENT_BONUS, Fight, Move, Omen, OperationCause, Relic, Species,
};
use crate::rules::monsters::PICKS;
use crate::rules::quest::{DOOR_ACTIONS, DOOR_STAGE_COUNT, LAIR_STAGE, Quest};
use crate::rules::{Action, Class, Element, Event, Game, Matchup, Setup};

/// One action of a game, with the game that it was chosen in and the events that followed.
struct Step {
    game_before: Game,
    action: Action,
    events: Vec<Event>,
}

/// A game played to its end.
struct Playthrough {
    setup: Setup,
    seed: u64,
    steps: Vec<Step>,
}

/// Plays `game` on its `dice`, and picks the actions with other dice that depend on `seed`.
fn play_to_the_end(mut game: Game, mut dice: SeededDice, seed: u64) -> Vec<Step> {
    let mut choice_dice = SeededDice::new(!seed);
    let mut steps = Vec::new();
    while game.ending().is_none() {
        let game_before = game.clone();
        let action = choose_action(&game, &mut choice_dice);
        let mut events = Vec::new();
        game.play(action, &mut dice, &mut events).unwrap();
        steps.push(Step { game_before, action, events });
    }
    steps
}

/// In a face-up fight, it takes the greedy action two times in three, so that quests go far. Any
/// other choice is random.
fn choose_action(game: &Game, choice_dice: &mut SeededDice) -> Action {
    let legal_actions: Vec<_> = game.legal_actions().collect();
    let random_action = legal_actions[choice_dice.pick_index(legal_actions.len())];
    if game.fight().is_some() && choice_dice.roll_die(3) > 1 {
        greedy_action(game)
    } else {
        random_action
    }
}

/// Prefers a kill, then staying alive, and then the best balance of HP.
fn greedy_action(game: &Game) -> Action {
    let best = game.legal_actions().max_by_key(|&action| {
        let preview = game.preview(action).unwrap();
        let hp_balance = i32::from(preview.dealt + preview.regained / 2) - i32::from(preview.taken);
        (preview.kills_foe, !preview.kills_hero, hp_balance)
    });
    best.unwrap()
}

/// Lists every action, with the HP and supplies that it was chosen with, and the HP after each hit.
fn catalogue_entry(steps: &[Step]) -> String {
    let mut entry = String::new();
    for step in steps {
        write!(entry, " {}", action_name(step.action)).unwrap();
        if let Some(fight) = step.game_before.fight() {
            let hp = fight.position.health.hp();
            let supplies = fight.position.supplies;
            write!(entry, "@{}-{}/{}/{}", hp.hero, hp.foe, supplies.potions, supplies.focus)
                .unwrap();
        }
        for hp in step.events.iter().filter_map(Event::hp) {
            write!(entry, ",{}-{}", hp.hero, hp.foe).unwrap();
        }
    }
    entry
}

fn action_name(action: Action) -> &'static str {
    action.into()
}

/// Returns the relics that changed something in `step`, as opposed to only being carried.
fn relics_used_in(step: &Step) -> Vec<Relic> {
    let mut relics = Vec::new();
    if let Some(fight) = step.game_before.fight() {
        relics = relics_used_in_arithmetic(fight, step.action);
    }
    for event in &step.events {
        match *event {
            Event::FocusFromRosary { .. } => relics.push(Relic::Rosary),
            Event::Rest { potions_brewed: 1.., .. } => relics.push(Relic::Alembic),
            Event::Rest { regained, .. } => {
                let usual_rest_hp = step.game_before.quest().unwrap().progress.rest_hp();
                if regained > usual_rest_hp {
                    relics.push(Relic::Salve);
                }
            }
            _ => {}
        }
    }
    relics
}

fn relics_used_in_arithmetic(fight: &Fight, action: Action) -> Vec<Relic> {
    let mut relics = Vec::new();
    let effect = fight.position.effect::<Calculation>(action, fight.dice_totals()).unwrap();
    for calculation in [effect.dealt, effect.blow, effect.taken] {
        for operation in calculation.operations {
            if let OperationCause::Relic(relic) = operation.cause {
                relics.push(relic);
            }
        }
    }
    let encounter = fight.position.encounter;
    if action == Action::Heal && encounter.hero_stats.relics.has(Relic::Chalice) {
        relics.push(Relic::Chalice);
    }
    if encounter.element_bonus().hero > ELEMENT_BONUS {
        relics.push(Relic::Prism);
    }
    relics
}

fn playthroughs() -> Vec<Playthrough> {
    let mut setups = Vec::new();
    for draft in [false, true] {
        setups.extend(repeat_n(Setup::Monsters { draft }, 6));
    }
    for matchup in Matchup::all() {
        setups.push(Setup::Tactics(matchup));
        setups.extend(repeat_n(Setup::Quest(matchup.into()), 6));
    }

    let mut playthroughs = Vec::new();
    for (seed, setup) in (1..).zip(setups) {
        let mut dice = SeededDice::new(seed);
        let game = Game::start(setup, &mut dice, &mut Vec::new());
        playthroughs.push(Playthrough { setup, seed, steps: play_to_the_end(game, dice, seed) });
    }
    playthroughs
}

fn all_steps() -> Vec<Step> {
    playthroughs().into_iter().flat_map(|playthrough| playthrough.steps).collect()
}

#[test]
fn the_catalogue_of_playthroughs_is_unchanged() {
    let mut catalogue = String::new();
    for Playthrough { setup, seed, steps } in playthroughs() {
        writeln!(catalogue, "{} seed {seed}:{}", json!(setup), catalogue_entry(&steps)).unwrap();
    }
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/playthroughs.txt"));
}

#[test]
fn the_catalogue_plays_every_action_door_and_relic() {
    let steps = all_steps();

    // The only action of Knight vs Dragon is played by the catalogue of seeds.
    for action in ACTIONS.into_iter().chain(PICKS) {
        assert!(steps.iter().any(|step| step.action == action), "{action:?}");
    }

    let mut doors_taken = HashSet::new();
    for step in &steps {
        if let Some(quest) = step.game_before.quest()
            && DOOR_ACTIONS.contains(&step.action)
        {
            doors_taken.insert((quest.progress.stage, action_name(step.action)));
        }
    }
    assert_eq!(doors_taken.len(), usize::from(DOOR_STAGE_COUNT) * DOOR_ACTIONS.len());

    let relics_used: HashSet<_> = steps.iter().flat_map(relics_used_in).collect();
    assert_eq!(relics_used.len(), Relic::VARIANTS.len(), "{relics_used:?}");
}

#[test]
fn the_catalogue_meets_every_foe_and_answers_every_move_with_every_action() {
    let mut move_and_action_pairs = HashSet::new();
    let mut moves_made = HashSet::new();
    let mut foes_met = HashSet::new();
    let mut met_an_enraged_foe = false;
    for Step { game_before, action, .. } in all_steps() {
        let Some(fight) = game_before.fight() else { continue };
        let position = fight.position;

        // Each class's technique counts as a different action.
        let class = position.encounter.hero_stats.class;
        let technique = if action == Action::Technique { Some(class) } else { None };
        move_and_action_pairs.insert((position.foe_move(), action_name(action), technique));

        let (preview, _) = fight.outcome(action).unwrap();
        if !preview.kills_foe {
            moves_made.insert(position.foe_move());
        }
        let foe = position.encounter.foe;
        if let Some(element) = foe.element {
            foes_met.insert((foe.creature, element));
        }
        met_an_enraged_foe |= position.is_enraged();
    }

    let action_count = ACTIONS.len() - 1 + Class::VARIANTS.len();
    assert_eq!(move_and_action_pairs.len(), Move::VARIANTS.len() * action_count);
    assert_eq!(moves_made.len(), Move::VARIANTS.len());
    let dragon_count = Element::VARIANTS.len();
    assert_eq!(foes_met.len(), Species::VARIANTS.len() + dragon_count);
    assert!(met_an_enraged_foe);
}

#[test]
fn the_catalogue_of_ranked_quests_is_unchanged_and_takes_every_omen_to_a_lair() {
    let mut catalogue = String::new();
    let mut omens_in_lair = HashSet::new();
    let classes = [Class::Knight, Class::Thief, Class::Mage].into_iter().cycle();
    for (seed, class) in (1..=80).zip(classes) {
        let rank_number = seed % 10 + 1;
        let dragon_hp = 30 + 3 * seed;
        let setup = ranked_quest_setup(class, rank_number, dragon_hp);
        let mut dice = SeededDice::new(seed);
        let map = setup.difficulty.roll_map(&mut dice);
        let steps = play_to_the_end(Game::Quest(Quest::start(setup, map)), dice, seed);

        let last_stage = steps.last().unwrap().game_before.quest().unwrap().progress.stage;
        if last_stage == LAIR_STAGE {
            omens_in_lair.insert(map.omen());
        }
        let entry = catalogue_entry(&steps);
        writeln!(catalogue, "{} seed {seed}: {}{entry}", json!(setup), json!(map)).unwrap();
    }
    // A quest without an omen counts as one more case.
    assert_eq!(omens_in_lair.len(), Omen::VARIANTS.len() + 1, "{omens_in_lair:?}");
    assert_eq!(catalogue, include_str!("../../../tests/fixtures/ranked_quests.txt"));
}
