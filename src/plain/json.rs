//! The protocol for scripts: one JSON object a line out, one word a line in.
//!
//! Every key and value here is promised, and is the same in every language.

use std::io::{self, Read, Write};

use serde_json::{Value, json};

use super::Input;
use super::input::Line;
use super::json_line::{merged, write_line};
use crate::odds::Scenario;
use crate::rules::fight::{Fight, Foe};
use crate::rules::quest::Quest;
use crate::rules::{Action, Duel, Event, Game, Phase, Side};
use crate::session::{Library, Session};

pub fn play(
    mut session: Session,
    library: &Library,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let start = json!({ "type": "start", "id": session.id().to_string() });
    write_line(output, &merged(start, session.duel().setup()))?;
    tell(output, session.duel().story(), &session, library)?;
    while session.duel().ending().is_none() {
        if session.duel().game().phase() == Phase::Watch {
            session.play_first_offer();
        } else if !choose(&mut session, library, &mut input, output)? {
            break;
        }
        tell(output, session.duel().latest().iter().cloned(), &session, library)?;
    }
    Ok(())
}

fn tell(
    output: &mut impl Write,
    events: impl Iterator<Item = Event>,
    session: &Session,
    library: &Library,
) -> io::Result<()> {
    if session.duel().ending().is_some() {
        // A script may look at the history as soon as it reads the last line.
        library.finish();
    }
    write_events(output, events, session.duel())
}

pub fn replay(duel: &Duel, output: &mut impl Write) -> io::Result<()> {
    write_line(output, &merged(json!({ "type": "start" }), duel.setup()))?;
    write_events(output, duel.story(), duel)
}

/// Asks until an action is played. False when the input ends first.
fn choose(
    session: &mut Session,
    library: &Library,
    input: &mut Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<bool> {
    let question = question(session, library);
    loop {
        input.settle(library);
        write_line(output, &question)?;
        let (error, message) = match input.line()? {
            Line::End => return Ok(false),
            Line::TooLong => ("too_long", "that line is too long"),
            Line::Text(word) => {
                let mut offered = session.duel().game().offered().iter();
                match offered.find(|&&action| word.eq_ignore_ascii_case(action.into())) {
                    Some(&action) if session.play(action).is_ok() => return Ok(true),
                    Some(_) => ("unavailable", "that action is not available now"),
                    None => ("unknown", "answer with one of the actions"),
                }
            }
        };
        write_line(output, &json!({ "type": "error", "error": error, "message": message }))?;
    }
}

fn question(session: &Session, library: &Library) -> Value {
    let (setup, game) = (session.duel().setup(), session.duel().game());
    let actions: Vec<Action> = game.legal().collect();
    let chance = (!session.record().is_blind())
        .then(|| library.solvers().solve(Scenario::of(session.duel())).chance(game).value());
    let state = merged(merged(state(game), setup), json!({ "win_chance": chance }));
    json!({ "type": "choose", "actions": actions, "state": state })
}

/// All that the fight screen shows of a game.
fn state(game: &Game) -> Value {
    let mut state = match game {
        Game::Draft(draft) => return json!({ "candidates": draft.candidates }),
        Game::Monsters(game) => merged(json!({ "fight": game.fight }), game.fighters),
        Game::Dragon(_) => json!({}),
        Game::Tactics(fight) => {
            merged(face_up(fight), json!({ "turns_to_breath": fight.position.turns_to_smash() }))
        }
        Game::Quest(quest) if quest.fight().is_none() => return journey(quest),
        Game::Quest(quest) => journey(quest),
    };
    for (key, side) in [("hero", Side::Hero), ("foe", Side::Foe)] {
        let Some(health) = game.health().map(|health| health[side]) else { continue };
        state[key] = merged(merged(json!({ "wounded": health.is_wounded() }), health), &state[key]);
    }
    state["turn"] = json!(game.turns_played() + 1);
    for action in game.legal() {
        state["previews"][<&str>::from(action)] = json!(game.preview(action));
    }
    state
}

fn face_up(fight: &Fight) -> Value {
    json!({
        "hero": merged(json!({ "roll": fight.rolls.hero }), fight.position.supplies),
        "foe": { "roll": fight.rolls.foe },
        "blow": fight.blow(),
    })
}

/// A quest, at its doors or in a fight.
fn journey(quest: &Quest) -> Value {
    let (kit, reserves) = (quest.place.kit, quest.reserves());
    let mut state = quest.fight().map_or(json!({}), face_up);
    let hero = json!({ "potions": reserves.potions, "element": kit.element, "relics": kit.relics });
    state["hero"] = merged(merged(merged(json!({}), reserves.health), hero), &state["hero"]);
    if let Some(Fight { position, .. }) = quest.fight() {
        let foe = Foe { hp: position.health.foe.hp(), ..position.encounter.foe };
        state["foe"] = merged(merged(json!({ "move": position.foe_move() }), foe), &state["foe"]);
        state["edge"] = json!(position.encounter.edge());
    }
    merged(state, json!({ "stage": quest.place.stage, "map": quest.map }))
}

/// The seed would give away the dice to come, so only the end tells it.
fn write_events(
    output: &mut impl Write,
    mut events: impl Iterator<Item = Event>,
    duel: &Duel,
) -> io::Result<()> {
    events.try_for_each(|event| match event {
        Event::End(_) => {
            write_line(output, &merged(json!(event), json!({ "seed": duel.seed().to_string() })))
        }
        _ => write_line(output, &event),
    })
}
