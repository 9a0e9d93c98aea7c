//! Tests of records, progress and settings. Bad files are tested on the whole program, in `tests/`.

mod progress;
mod records;
mod settings;
