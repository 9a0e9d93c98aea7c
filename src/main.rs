//! Joute: three turn-based duels in the terminal.

mod rules;

fn main() {}
