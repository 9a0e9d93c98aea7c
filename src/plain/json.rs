//! The protocol for scripts: one JSON object a line out, one word a line in.
//!
//! Every key and value here is promised, and is the same in every language.

use std::io::{self, Read, Write};

use serde_json::{Map, Value, json};

use super::Input;
use super::input::Line;
use super::json_line::{merged, write_line};
use crate::coach::{Advice, Attempt};
use crate::odds::Chance;
use crate::rules::fight::{Fight, Foe};
use crate::rules::quest::Quest;
use crate::rules::{Action, Duel, Event, Game, Phase, Side};
use crate::session::{Library, Puzzles, Question, Session, Source, fresh_seed};
use crate::text::Lang;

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
        } else {
            let (duel, is_blind) = (session.duel(), session.record().is_blind());
            let chance = || library.solvers().of(duel).chance(duel.game());
            let asked = question(duel, (!is_blind).then(chance));
            let Some(action) = ask(&asked, duel.game(), library, &mut input, output)? else {
                break;
            };
            session.play(action).expect("the action is legal");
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

/// Until the input ends, unless `only` is the seed of one.
pub fn puzzles(
    only: Option<u64>,
    library: &Library,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let puzzles = Puzzles::new(library, only);
    loop {
        let mut posed = puzzles.next(fresh_seed());
        let (duel, source) = (&posed.puzzle.duel, posed.mistake().map_or("fresh", |_| "mistake"));
        let asked = merged(question(duel, None), json!({ "source": source }));
        let Some(action) = ask(&asked, duel.game(), library, &mut input, output)? else {
            return Ok(());
        };
        let attempt = puzzles.answer(&mut posed, action).expect("the action is legal");
        // A script may stop the process as soon as it reads the answer.
        library.flush();
        write_line(output, &answer(&posed, &attempt))?;
        if puzzles.is_single() {
            return Ok(());
        }
    }
}

/// Asks until a legal action is named. Nothing when the input ends first.
fn ask(
    question: &Value,
    game: &Game,
    library: &Library,
    input: &mut Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<Option<Action>> {
    loop {
        input.settle(library);
        write_line(output, question)?;
        let (error, message) = match input.line()? {
            Line::End => return Ok(None),
            Line::TooLong => ("too_long", "that line is too long"),
            Line::Text(word) => {
                match game
                    .offered()
                    .iter()
                    .find(|&&action| word.eq_ignore_ascii_case(action.into()))
                {
                    Some(&action) if game.check(action).is_ok() => return Ok(Some(action)),
                    Some(_) => ("unavailable", "that action is not available now"),
                    None => ("unknown", "answer with one of the actions"),
                }
            }
        };
        write_line(output, &json!({ "type": "error", "error": error, "message": message }))?;
    }
}

fn question(duel: &Duel, chance: Option<Chance>) -> Value {
    let actions: Vec<Action> = duel.game().legal().collect();
    let state = merged(state(duel.game()), duel.setup());
    let state = merged(state, json!({ "win_chance": chance.map(Chance::value) }));
    json!({ "type": "choose", "actions": actions, "state": state })
}

fn answer(question: &Question, attempt: &Attempt) -> Value {
    let Advice { ref chances, best, reason } = attempt.advice;
    let chances =
        chances.iter().map(|&(action, it)| (<&str>::from(action).into(), it.value().into()));
    let source = match &question.source {
        Source::Fresh { seed } => json!({ "seed": seed.to_string() }),
        Source::Own { mistake, .. } => json!({ "played": mistake.played() }),
    };
    let answer = json!({
        "type": "answer",
        "correct": attempt.is_correct(),
        "best": best,
        "chances": Map::from_iter(chances),
        "why": Lang::En.say(reason),
    });
    merged(merged(answer, source), question.tally)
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
    for (action, preview) in game.legal().filter_map(|it| Some((it, game.preview(it)?))) {
        state["previews"][<&str>::from(action)] = json!(preview);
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
