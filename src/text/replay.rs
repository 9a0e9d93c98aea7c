//! The words of a replay.

use super::Short;

sentences! {
    replay() { En "Replay" Fr "Revoir" }
    replay_of(game: Short) { En "Replay · {game}" Fr "Revoir · {game}" }
    play() { En "Play" Fr "Lecture" }
    first_turn() { En "First" Fr "Tour 1" }
    last_turn() { En "Last" Fr "Issue" }
    step_back() { En "Previous" Fr "Reculer" }
    step_forward() { En "Next" Fr "Avancer" }
    record_stops_here() {
        En "This game is unfinished: it stops here."
        Fr "Cette partie n'est pas terminée : elle s'arrête ici."
    }
}
