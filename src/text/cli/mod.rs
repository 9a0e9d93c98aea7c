//! The words of the command line and of plain mode.

mod codes;
mod command_line;
mod errors;
mod manual;
pub mod prompts;
