//! The words of the command line and of plain mode.

mod codes;
mod command_line;
pub mod errors;
mod manual;
pub mod prompts;
