//! Tests of saving, ranks and statistics.

pub mod ranks;
mod saving;
mod statistics;
