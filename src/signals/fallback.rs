//! Where there are no signals, there is nothing to catch. Ctrl-C still arrives as a key.

use std::io;

use super::Signal;

pub fn exit_on_signals(_finish: impl FnOnce()) -> io::Result<impl Fn() -> u8> {
    Ok(|| 0)
}

pub struct Caught;

impl Caught {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn watch(self, _report: impl Fn(Signal)) {}
}

pub fn suspend() -> io::Result<()> {
    Ok(())
}

pub fn is_hang_up(_error: &io::Error) -> bool {
    false
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn survive_file_size_limits() -> io::Result<()> {
    Ok(())
}
