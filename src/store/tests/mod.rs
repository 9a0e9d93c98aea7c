//! Tests of records, statistics and settings. Bad files are tested from outside.

mod progress;
mod records;
mod settings;
mod statistics;
