//! Tests of the built program, driven through its command line, its pipes and a pseudo-terminal.

#![allow(clippy::unwrap_used)]

#[cfg(unix)]
mod ansi;
mod answers;
mod assertions;
mod bot;
mod challenge;
mod command_line;
#[cfg(unix)]
mod completions;
mod daily;
#[cfg(unix)]
mod environment;
mod fixtures;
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
mod puzzle_progress;
mod puzzles;
mod quest;
mod ranks;
mod records;
mod release_0_4_0;
mod review;
mod settings;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;
