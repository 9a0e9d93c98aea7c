//! The built program from outside: through its command line, its pipes and a pseudo-terminal.

#![allow(clippy::unwrap_used)]

mod challenge;
mod command_line;
#[cfg(unix)]
mod completions;
mod daily;
#[cfg(unix)]
mod environment;
mod folders;
mod french_page;
mod history;
mod home;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod journeys;
mod joust;
mod json;
mod layers;
mod manual;
mod plain;
#[cfg(unix)]
mod pty;
mod puzzles;
mod quest;
mod ranks;
mod records;
mod review;
#[cfg(unix)]
mod terminal;
