//! Joute: three turn-based duels in the terminal.

mod odds;
mod rules;

fn main() {}
