//! The backend that ratatui draws on: crossterm's, made safe for the terminals that players have.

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

    /// crossterm writes even the 16 basic colours as `38;5;n`, which such a terminal may not know.
    /// So each run of one colour gets its code from here, and crossterm draws it without one.
    fn draw_in_sixteen_colours(&mut self, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
        let colour_of = |(_, _, cell): &(u16, u16, &Cell)| theme::among_sixteen(cell.fg);
        for run in cells.chunk_by(|cell, next| colour_of(cell) == colour_of(next)) {
            if let Some(colour) = colour_of(&run[0]) {
                write!(self.frame, "{}", colour.render_fg())?;
            }
            let mut uncoloured = Vec::new();
            for &(x, y, cell) in run {
                let mut cell = cell.clone();
                cell.fg = Color::Reset;
                uncoloured.push((x, y, cell));
            }
            let cells = uncoloured.iter().map(|(x, y, cell)| (*x, *y, cell));
            // This ends by resetting the colour.
            CrosstermBackend::new(&mut self.frame).draw(cells)?;
        }
        Ok(())
    }
}

impl Backend for FrameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        match self.palette {
            Palette::Sixteen => self.draw_in_sixteen_colours(&Vec::from_iter(cells)),
            Palette::None | Palette::Full => CrosstermBackend::new(&mut self.frame).draw(cells),
        }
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
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame).and_then(|()| stdout.flush())
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use ratatui::buffer::Buffer;
    use ratatui::text::{Line, Span};
    use vt100::Color::{Default, Idx};

    use super::*;

    #[test]
    fn sixteen_colours_are_sent_by_their_own_codes_and_end_with_their_text() {
        let styles = [theme::DANGER, theme::STRONG, theme::RELIC, theme::HURT, theme::FAINT];
        let buffer =
            Buffer::with_lines([Line::from_iter(styles.map(|ink| Span::styled("x", ink)))]);
        let mut backend = FrameBackend::new(Palette::Sixteen);
        backend.draw((0..5).map(|x| (x, 0, &buffer[(x, 0)]))).unwrap();
        assert!(!String::from_utf8_lossy(&backend.frame).contains("38;"));

        let size = NonZeroU16::new(10).unwrap();
        let mut terminal = vt100::Parser::new(size, size, 0);
        terminal.process(&backend.frame);
        let cells = [0, 1, 2, 3, 4].map(|x| terminal.screen().cell(0, x).unwrap());
        assert_eq!(cells.map(|cell| cell.fgcolor()), [Idx(1), Default, Idx(5), Idx(1), Default]);
        assert_eq!(cells.map(|cell| cell.bold()), [true, true, false, false, false]);
    }
}
