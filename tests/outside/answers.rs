//! Ready-made input for plain mode and JSON, which both read one answer a line.

/// Enough attacks to finish any game that has only fights.
pub fn always_attack() -> String {
    "attack\n".repeat(200)
}

/// Enough guards to finish a game of Tactics.
pub fn always_guard() -> String {
    "guard\n".repeat(200)
}

/// Finishes any game by taking every first door or champion, and attacking. Each question
/// accepts only one of the two words. The other word is refused, which costs no turn.
pub fn always_first_and_attack() -> String {
    "first\nattack\n".repeat(200)
}

/// Turns `"ag"` into `"a\ng\n"`, since plain mode accepts an action's letter for its name.
pub fn one_letter_a_line(letters: &str) -> String {
    letters.chars().map(|letter| format!("{letter}\n")).collect()
}
