//! Tests of the stored games, progress and settings. The tests of damaged files run the whole
//! program, so they are in the top-level `tests/` folder.

mod progress;
mod records;
mod settings;
