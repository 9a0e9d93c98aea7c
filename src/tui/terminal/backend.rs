//! The backend that ratatui draws on: crossterm's, made safe for the terminals that players have.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo};
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use crate::tui::palette::{self, Palette};

/// A size beyond this is a mistake, and would take all the memory there is.
const LARGEST: u16 = 1000;

/// Gathers each frame and sends it in one write, as a synchronised update. It keeps the cursor
/// hidden, asks the terminal nothing, and distrusts its size.
pub struct FrameBackend {
    frame: Vec<u8>,
    palette: Palette,
    cursor: Position,
}

impl FrameBackend {
    pub fn new(palette: Palette) -> Self {
        crossterm::style::force_color_output(palette != Palette::None);
        Self { frame: Vec::new(), palette, cursor: Position::ORIGIN }
    }

    /// Adds an escape sequence to the next frame.
    pub fn send(&mut self, sequence: &str) {
        self.frame.extend(sequence.as_bytes());
    }
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        CrosstermBackend::new(&mut self.frame).draw(cells)
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Doing nothing here also keeps `Terminal`'s drop from calling `eprintln!`, which would abort
    /// on a closed terminal.
    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor = position.into();
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        queue!(self.frame, Clear(terminal::ClearType::All))
    }

    /// A full-screen `Terminal` only ever clears everything.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    /// A serial line has no size, and some containers give it as 0×0.
    fn size(&self) -> io::Result<Size> {
        let (width, height) = terminal::size().unwrap_or_default();
        let known = |cells: u16, variable, usual| {
            let declared =
                || std::env::var(variable).ok()?.trim().parse().ok().filter(|&it| it > 0);
            Some(cells).filter(|&it| it > 0).or_else(declared).unwrap_or(usual).min(LARGEST)
        };
        Ok(Size::new(known(width, "COLUMNS", 80), known(height, "LINES", 24)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = Vec::with_capacity(self.frame.len() + 32);
        queue!(frame, BeginSynchronizedUpdate)?;
        frame.append(&mut self.frame);
        queue!(frame, MoveTo(self.cursor.x, self.cursor.y), Hide, EndSynchronizedUpdate)?;
        if self.palette == Palette::Sixteen {
            frame = palette::in_sixteen_colours(&String::from_utf8_lossy(&frame)).into();
        }
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame).and_then(|()| stdout.flush())
    }
}
