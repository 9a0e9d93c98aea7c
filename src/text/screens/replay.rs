//! The words of two screens: the replay of a saved game, and the log that lists all of a game's turns.

use crate::text::ShortGameName;

sentences! {
    replay_label() { En "Replay" Fr "Revoir" }
    replay_title(game: ShortGameName) { En "Replay · {game}" Fr "Revoir · {game}" }
    log_label() { En "Log" Fr "Journal" }
    // The label of the key that resumes a paused replay.
    play_key_label() { En "play" Fr "lecture" }
    unfinished_replay_ends() {
        En "This game is unfinished: it stops here."
        Fr "Cette partie n'est pas terminée : elle s'arrête ici."
    }
}
