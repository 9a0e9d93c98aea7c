//! The words of a replay, and of a game's whole log.

use crate::text::ShortGameName;

sentences! {
    replay() { En "Replay" Fr "Revoir" }
    replay_of(game: ShortGameName) { En "Replay · {game}" Fr "Revoir · {game}" }
    log_label() { En "Log" Fr "Journal" }
    to_play_on() { En "play" Fr "lecture" }
    record_stops_here() {
        En "This game is unfinished: it stops here."
        Fr "Cette partie n'est pas terminée : elle s'arrête ici."
    }
}
