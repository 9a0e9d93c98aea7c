//! Joute: three turn-based duels in the terminal.

mod odds;
mod rules;
mod session;
mod store;

fn main() {}
