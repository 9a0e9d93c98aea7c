//! How long the coach takes to answer, once the game is solved. JSON has no coach.

use std::time::Duration;

use joute::rules::{Game, GameKind, SeededGame};

use super::{USUAL_ROUNDS, title_word};
use crate::process::Outcome;
use crate::records::play_until;
use crate::table::Table;
use crate::trial::{Interface, Trial};

pub fn measure(table: &mut Table) {
    for kind in [GameKind::Monsters, GameKind::Tactics, GameKind::Quest, GameKind::Joust] {
        let label = format!("in a fight, {}", title_word(kind));
        table.add_time_row(&label, Interface::FULL_SCREEN_AND_PLAIN, USUAL_ROUNDS, |trial| {
            time_advice(trial, &play_until(trial.seeded_game(kind), is_the_players_turn))
        });
    }
    table.add_time_row("at a door", Interface::FULL_SCREEN_AND_PLAIN, USUAL_ROUNDS, |trial| {
        let quest = play_until(trial.seeded_game(GameKind::Quest), is_at_doors_after_a_fight);
        time_advice(trial, &quest)
    });
}

fn is_at_doors_after_a_fight(game: &Game) -> bool {
    game.turns_played() > 0 && game.fight().is_none()
}

fn is_the_players_turn(game: &Game) -> bool {
    let is_in_a_fight = game.current_turn().is_some();
    let is_computers_turn = game.rival_to_play().is_some();
    is_in_a_fight && !is_computers_turn
}

fn time_advice(trial: &Trial, seeded_game: &SeededGame) -> Outcome<Duration> {
    trial.store_game(seeded_game);
    let mut process = trial.launch("resume");
    process.wait_until_idle()?;
    let ask_the_coach = "c";
    process.send_choice(ask_the_coach).wait_for(title_word(seeded_game.setup().kind()))
}
