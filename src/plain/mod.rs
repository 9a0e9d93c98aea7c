//! Line-by-line play, in words for people and in JSON for scripts.

mod input;
pub mod json;
pub mod json_line;
mod narrator;
mod words;

use std::io;

pub use input::Input;
pub use words::Words;

use crate::store::StoreError;

#[derive(Debug)]
pub enum Error {
    Stream(io::Error),
    Store(StoreError),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
