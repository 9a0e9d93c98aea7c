//! The backend that ratatui draws on. It wraps crossterm's backend, to cope with unusual terminals.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveTo};
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use crate::tui::terminal::palette::Palette;
use crate::tui::theme;

/// The size to assume when nothing tells the real one.
const DEFAULT_SIZE: Size = Size::new(80, 24);
/// The width and the height are capped, because a bogus size could use up all the memory.
const MAX_DIMENSION: u16 = 1000;
/// Enough room for the escape sequences that go around a frame.
const FRAME_OVERHEAD_BYTES: usize = 32;

/// Sends each frame in one write, and asks the terminal to show the frame all at once, which avoids
/// flicker. The backend keeps the cursor hidden, and never waits for a reply from the terminal.
pub struct FrameBackend {
    /// The bytes of the next frame.
    pending_output: Vec<u8>,
    palette: Palette,
    cursor: Position,
}

impl FrameBackend {
    pub fn new(palette: Palette) -> Self {
        let has_colours = palette != Palette::None;
        crossterm::style::force_color_output(has_colours);
        Self { pending_output: Vec::new(), palette, cursor: Position::ORIGIN }
    }

    /// Adds an escape sequence to the next frame.
    pub fn queue_sequence(&mut self, sequence: &str) {
        self.pending_output.extend(sequence.as_bytes());
    }

    /// crossterm writes even the 16 basic colours as `38;5;n`, which old terminals may not know.
    /// So we write the code of each colour ourselves, and give crossterm the cells without colour.
    fn draw_in_sixteen_colours(&mut self, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
        let colour_of = |(_, _, cell): &(u16, u16, &Cell)| theme::sixteen_colour_fallback(cell.fg);
        for same_colour_cells in cells.chunk_by(|cell, next| colour_of(cell) == colour_of(next)) {
            if let Some(colour) = colour_of(&same_colour_cells[0]) {
                write!(self.pending_output, "{}", colour.render_fg())?;
            }
            let mut uncoloured_cells = Vec::new();
            for &(x, y, cell) in same_colour_cells {
                let mut cell = cell.clone();
                cell.fg = Color::Reset;
                uncoloured_cells.push((x, y, cell));
            }
            let cell_refs = uncoloured_cells.iter().map(|(x, y, cell)| (*x, *y, cell));
            // `draw` ends by resetting the colour, so the colour doesn't spill onto later cells.
            CrosstermBackend::new(&mut self.pending_output).draw(cell_refs)?;
        }
        Ok(())
    }
}

/// A dimension is a width or a height. A terminal that doesn't know its size reports 0.
fn dimension_or_fallback(reported: u16, environment_variable: &str, default: u16) -> u16 {
    if reported > 0 {
        return reported.min(MAX_DIMENSION);
    }
    if let Ok(text) = std::env::var(environment_variable)
        && let Ok(from_environment) = text.trim().parse::<u16>()
        && from_environment > 0
    {
        return from_environment.min(MAX_DIMENSION);
    }
    default
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        match self.palette {
            Palette::Sixteen => self.draw_in_sixteen_colours(&cells.collect::<Vec<_>>()),
            Palette::None | Palette::Full => {
                CrosstermBackend::new(&mut self.pending_output).draw(cells)
            }
        }
    }

    /// Does nothing, because `flush` hides the cursor after every frame.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Does nothing, so that it can't fail. ratatui calls this on exit, and would report a failure with
    /// `eprintln!`. If the terminal has closed, `eprintln!` panics and aborts the game.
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
        queue!(self.pending_output, Clear(terminal::ClearType::All))
    }

    /// Clears the whole screen. In full-screen mode, ratatui never asks for a smaller region.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        // The size is unknown on a serial line, and in some containers.
        let (width, height) = terminal::size().unwrap_or((0, 0));
        Ok(Size {
            width: dimension_or_fallback(width, "COLUMNS", DEFAULT_SIZE.width),
            height: dimension_or_fallback(height, "LINES", DEFAULT_SIZE.height),
        })
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = Vec::with_capacity(self.pending_output.len() + FRAME_OVERHEAD_BYTES);
        queue!(frame, BeginSynchronizedUpdate)?;
        frame.append(&mut self.pending_output);
        queue!(frame, MoveTo(self.cursor.x, self.cursor.y), Hide, EndSynchronizedUpdate)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use ratatui::buffer::Buffer;
    use ratatui::text::{Line, Span};

    use super::*;

    #[test]
    fn sixteen_colours_are_sent_by_their_own_codes_and_do_not_spill_onto_later_text() {
        let styles =
            [theme::DANGER, theme::STRONG, theme::RELIC, theme::DAMAGE_TAKEN, theme::FAINT];
        let spans = styles.map(|style| Span::styled("x", style));
        let buffer = Buffer::with_lines([Line::from_iter(spans)]);
        let mut backend = FrameBackend::new(Palette::Sixteen);
        backend.draw((0..5).map(|x| (x, 0, &buffer[(x, 0)]))).unwrap();
        // `38;` starts the code of a colour from the 256-colour palette.
        assert!(!String::from_utf8_lossy(&backend.pending_output).contains("38;"));

        let size = NonZeroU16::new(10).unwrap();
        let mut terminal = vt100::Parser::new(size, size, 0);
        terminal.process(&backend.pending_output);
        let cells = [0, 1, 2, 3, 4].map(|x| terminal.screen().cell(0, x).unwrap());
        let red = vt100::Color::Idx(1);
        let magenta = vt100::Color::Idx(5);
        let default = vt100::Color::Default;
        assert_eq!(cells.map(|cell| cell.fgcolor()), [red, default, magenta, red, default]);
        assert_eq!(cells.map(|cell| cell.bold()), [true, true, false, false, false]);
    }
}
