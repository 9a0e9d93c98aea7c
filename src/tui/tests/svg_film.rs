//! Turns a series of screens into an animated SVG picture.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use crate::tui::theme::tests::rgb;

pub const COLUMNS: u16 = 80;
pub const ROWS: u16 = 24;
const CELL_WIDTH_PX: usize = 10;
const CELL_HEIGHT_PX: usize = 20;
const BASELINE_PX: usize = 15;
const MARGIN_PX: usize = 14;
/// Fonts differ in width, so a text of more glyphs than this is stretched to fit its cells.
const MAX_UNSTRETCHED_GLYPHS: usize = 4;
const BACKGROUND: &str = "#16161c";
const DEFAULT_FOREGROUND: [u8; 3] = [0xd8; 3];

/// The frames of the animation. An SVG element that is in several frames is stored only once.
#[derive(Default)]
pub struct SvgFilm {
    frame_starts_ms: Vec<u64>,
    duration_ms: u64,
    /// For each SVG element, the numbers of the frames that show it.
    frames_by_element: BTreeMap<String, BTreeSet<usize>>,
}

impl SvgFilm {
    pub fn add_frame(&mut self, screen: &Buffer, duration_ms: u64) {
        let frame = self.frame_starts_ms.len();
        for (row, row_cells) in screen.content.chunks(COLUMNS.into()).enumerate() {
            let mut column = 0;
            for cells in row_cells.chunk_by(have_same_look) {
                if let Some(element) = element_for(cells, column, row) {
                    self.frames_by_element.entry(element).or_default().insert(frame);
                }
                column += cells.len();
            }
        }
        self.frame_starts_ms.push(self.duration_ms);
        self.duration_ms += duration_ms;
    }

    pub fn to_svg(&self) -> String {
        // Elements that show in the same frames share one animation.
        let mut elements_by_frames: BTreeMap<_, String> = BTreeMap::new();
        for (element, frames) in &self.frames_by_element {
            elements_by_frames.entry(frames).or_default().push_str(element);
        }
        let width = usize::from(COLUMNS) * CELL_WIDTH_PX + 2 * MARGIN_PX;
        let height = usize::from(ROWS) * CELL_HEIGHT_PX + 2 * MARGIN_PX;
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
             font-size='16.6' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
             <rect width='{width}' height='{height}' rx='8' fill='{BACKGROUND}'/>\n"
        );
        for (frames, elements) in elements_by_frames {
            let is_always_shown = frames.len() == self.frame_starts_ms.len();
            if is_always_shown {
                svg += &elements;
            } else {
                svg += &self.group_shown_in(frames, &elements);
            }
            svg += "\n";
        }
        svg + "</svg>\n"
    }

    /// Wraps `elements` in a group that is visible only during `frames`.
    fn group_shown_in(&self, frames: &BTreeSet<usize>, elements: &str) -> String {
        // The `display` attribute takes each of `display_values` at the matching time in `start_times`.
        // A time is a fraction of the film's duration.
        let mut display_values = Vec::new();
        let mut start_times = Vec::new();
        for (frame, &start_ms) in self.frame_starts_ms.iter().enumerate() {
            let display = if frames.contains(&frame) { "inline" } else { "none" };
            let is_a_change = display_values.last() != Some(&display);
            if is_a_change {
                display_values.push(display);
                start_times.push(format!("{:.4}", start_ms as f64 / self.duration_ms as f64));
            }
        }
        format!(
            "<g display='{}'><animate attributeName='display' values='{}' keyTimes='{}' \
             dur='{}ms' calcMode='discrete' repeatCount='indefinite'/>{elements}</g>",
            display_values[0],
            display_values.join(";"),
            start_times.join(";"),
            self.duration_ms,
        )
    }
}

/// A block glyph such as `▄`. It is drawn as a rectangle, because fonts leave gaps between blocks.
#[derive(PartialEq)]
struct BlockGlyph {
    top_px: usize,
    height_px: usize,
    opacity: &'static str,
}

impl BlockGlyph {
    const FULL: Self = Self { top_px: 0, height_px: CELL_HEIGHT_PX, opacity: "1" };

    fn of(cell: &Cell) -> Option<Self> {
        let lower_blocks = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        if let Some(index) = lower_blocks.iter().position(|&block| block == cell.symbol()) {
            let height_px = (index + 1) * CELL_HEIGHT_PX / lower_blocks.len();
            return Some(Self { top_px: CELL_HEIGHT_PX - height_px, height_px, ..Self::FULL });
        }
        match cell.symbol() {
            "░" => Some(Self { opacity: ".25", ..Self::FULL }),
            "▒" => Some(Self { opacity: ".55", ..Self::FULL }),
            "▀" => Some(Self { height_px: CELL_HEIGHT_PX / 2, ..Self::FULL }),
            _ => None,
        }
    }

    fn to_svg(&self, x: usize, cell_top: usize, cell_count: usize, colour: &str) -> String {
        let y = cell_top + self.top_px;
        let width = cell_count * CELL_WIDTH_PX;
        let Self { height_px, opacity, .. } = self;
        format!("<path d='M{x} {y}h{width}v{height_px}H{x}' fill='{colour}' opacity='{opacity}'/>")
    }
}

fn have_same_look(left: &Cell, right: &Cell) -> bool {
    left.fg == right.fg
        && left.modifier == right.modifier
        && BlockGlyph::of(left) == BlockGlyph::of(right)
}

/// The SVG for neighbouring cells that look alike, or `None` if they are blank.
fn element_for(cells: &[Cell], column: usize, row: usize) -> Option<String> {
    let first_cell = &cells[0];
    let [red, green, blue] = rgb(first_cell.fg).unwrap_or(DEFAULT_FOREGROUND);
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let left = MARGIN_PX + column * CELL_WIDTH_PX;
    let top = MARGIN_PX + row * CELL_HEIGHT_PX;
    if let Some(block) = BlockGlyph::of(first_cell) {
        return Some(block.to_svg(left, top, cells.len(), &colour));
    }

    let padded_glyphs: String = cells.iter().map(Cell::symbol).collect();
    if padded_glyphs.chars().all(|glyph| glyph == ' ') {
        return None;
    }
    let glyphs = padded_glyphs.trim();

    let mut background = String::new();
    let mut attributes = format!("fill='{colour}'");
    if first_cell.modifier.contains(Modifier::REVERSED) {
        background = BlockGlyph::FULL.to_svg(left, top, cells.len(), &colour);
        attributes = format!("fill='{BACKGROUND}'");
    }
    if first_cell.modifier.contains(Modifier::BOLD) {
        attributes += " font-weight='bold'";
    }
    let glyph_count = glyphs.chars().count();
    if glyph_count > MAX_UNSTRETCHED_GLYPHS {
        attributes += &format!(" textLength='{}'", glyph_count * CELL_WIDTH_PX);
    }

    let leading_spaces = padded_glyphs.chars().take_while(|&glyph| glyph == ' ').count();
    let x = left + leading_spaces * CELL_WIDTH_PX;
    let y = top + BASELINE_PX;
    // SVG would collapse a series of spaces into one, so no-break spaces are used.
    let text = glyphs.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
    Some(format!("{background}<text x='{x}' y='{y}' {attributes}>{text}</text>"))
}
