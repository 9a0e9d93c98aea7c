//! Plays or replays a game in JSON.

use std::io::{self, Read, Write};

use super::messages::{EventLine, Message};
use super::prompt::ask_for_action;
use super::{SetupJson, write_comparison, write_line};
use crate::odds::Chance;
use crate::plain::Input;
use crate::rules::{Event, GameKind, SeededGame};
use crate::session::{HelpLevel, NextStep, Services, Session};

/// Plays a game with a script, until the game or the input ends. If the game is a friend's
/// challenge, the last thing written is a comparison with the friend's game.
pub fn play(
    mut session: Session,
    services: &Services,
    mut input: Input<impl Read>,
    output: &mut impl Write,
) -> io::Result<()> {
    let id = Some(session.id().to_string());
    write_line(output, &Message::Start { id, setup: SetupJson::of(session.seeded_game()) })?;
    wait_for_save_if_game_over(&session, services);
    write_events_so_far(session.seeded_game(), output)?;
    // Knight vs Dragon has no choices, so all its turns are played without asking the script.
    if session.can_skip_to_end() {
        session.start_fast_forward();
    }

    loop {
        match session.next_step() {
            NextStep::RivalsAction | NextStep::RepeatedAction | NextStep::FastForwardedTurn => {
                session.play_automatic_step();
            }
            NextStep::AskPlayer => {
                let win_chance = win_chance_if_shown(&session, services);
                let question = Message::game_question(session.seeded_game(), win_chance);
                let game = session.seeded_game().game();
                let answer = ask_for_action(&question, game, services, &mut input, output)?;
                let Some(action) = answer else {
                    // The input has ended.
                    return Ok(());
                };
                session.play(action).expect("the action is legal");
            }
            NextStep::End => break,
        }
        wait_for_save_if_game_over(&session, services);
        for event in session.seeded_game().latest_events() {
            write_event(event, session.seeded_game(), output)?;
        }
    }

    if let Some(games) = session.games_to_compare() {
        write_comparison(&games, services, output)?;
    }
    Ok(())
}

pub fn replay(seeded_game: &SeededGame, output: &mut impl Write) -> io::Result<()> {
    write_line(output, &Message::Start { id: None, setup: SetupJson::of(seeded_game) })?;
    write_events_so_far(seeded_game, output)
}

fn win_chance_if_shown(session: &Session, services: &Services) -> Option<Chance> {
    match session.help_level_for_scripts() {
        HelpLevel::ChanceShown => {
            let solver = services.solvers().get_or_solve_for_game(session.seeded_game());
            Some(solver.chance(session.seeded_game().game()))
        }
        HelpLevel::OnRequest | HelpLevel::Forbidden => None,
    }
}

/// Call this before writing events. A script may look at the history as soon as it reads a game's
/// last event, so the game must be on disk by then.
fn wait_for_save_if_game_over(session: &Session, services: &Services) {
    if session.seeded_game().ending().is_some() {
        services.wait_for_saves_and_grades();
    }
}

fn write_events_so_far(seeded_game: &SeededGame, output: &mut impl Write) -> io::Result<()> {
    for event in seeded_game.all_events() {
        write_event(&event, seeded_game, output)?;
    }
    Ok(())
}

fn write_event(event: &Event, seeded_game: &SeededGame, output: &mut impl Write) -> io::Result<()> {
    let mut line = EventLine { event, winner: None, seed: None };
    if let Event::End(ending) = event {
        // The seed is given only at the end, because a script could predict the dice from it.
        line.seed = Some(seeded_game.seed().to_string());
        if seeded_game.setup().kind() == GameKind::Joust {
            line.winner = Some(ending.winner());
        }
    }
    write_line(output, &line)
}
