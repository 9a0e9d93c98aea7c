//! The coach's answer, once the game is solved. JSON has no coach.

use std::time::Duration;

use joute::rules::{Game, GameKind, SeededGame};

use super::{ROUNDS, name};
use crate::records::played_until;
use crate::run::Outcome;
use crate::table::Table;
use crate::trial::{Interface, Trial};

pub fn measure(table: &mut Table) {
    for kind in [GameKind::Monsters, GameKind::Tactics, GameKind::Quest, GameKind::Joust] {
        let what = format!("in a fight, {}", name(kind));
        table.time(&what, Interface::FOR_PEOPLE, ROUNDS, |trial| {
            ask(trial, &played_until(trial.seeded_game(kind), is_the_players_turn))
        });
    }
    table.time("at a door", Interface::FOR_PEOPLE, ROUNDS, |trial| {
        let is_at_doors = |game: &Game| game.turns_played() > 0 && game.fight().is_none();
        ask(trial, &played_until(trial.seeded_game(GameKind::Quest), is_at_doors))
    });
}

fn is_the_players_turn(game: &Game) -> bool {
    game.turn().is_some() && game.rival_to_play().is_none()
}

fn ask(trial: &Trial, seeded_game: &SeededGame) -> Outcome<Duration> {
    trial.store(seeded_game);
    let mut run = trial.launch("resume");
    run.wait()?;
    run.answer("c").wait_for(name(seeded_game.setup().kind()))
}
