//! Tests of records, progress and settings. Bad files are tested from outside.

mod progress;
mod records;
mod settings;
