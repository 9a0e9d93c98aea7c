//! The words of a replay, and of a game's whole log.

use crate::text::Short;

sentences! {
    replay() { En "Replay" Fr "Revoir" }
    replay_of(game: Short) { En "Replay · {game}" Fr "Revoir · {game}" }
    log() { En "Log" Fr "Journal" }
    to_play_on() { En "play" Fr "lancer" }
    to_rewind() { En "rewind" Fr "rembobiner" }
    to_skip_all() { En "skip all" Fr "tout passer" }
    to_step_back() { En "step back" Fr "reculer" }
    to_step_on() { En "forward" Fr "avancer" }
    record_stops_here() {
        En "This game is unfinished: it stops here."
        Fr "Cette partie n'est pas terminée : elle s'arrête ici."
    }
}
