//! The README's picture, captured from the real game. `UPDATE_PICTURE=1` captures it again.

use std::fmt::Write;
use std::fs;

use crate::home::Home;
use crate::pty::Pty;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/picture.svg");
/// A cell's size and the margin, in pixels.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const MARGIN: u16 = 14;

#[test]
fn the_picture_shows_todays_game() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play tactics --seed 3 --speed instant");
    for (turn, key) in (1..).zip(["a", "t", "a", "g", "a", "g", "a"]) {
        pty.sees(&format!("Turn {turn}")).send(key);
    }
    let picture = svg(pty.sees("Turn 8").send("c").sees("Coach: ").parser.screen());
    if std::env::var_os("UPDATE_PICTURE").is_some() {
        fs::write(PICTURE, &picture).unwrap();
    }
    assert!(fs::read_to_string(PICTURE).unwrap() == picture, "run this test with UPDATE_PICTURE=1");
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-size='16.6' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#16161c'/>\n"
    );
    for row in 0..rows {
        let cells = (0..columns).map(|column| (column, screen.cell(row, column).unwrap()));
        let cells: Vec<_> = cells.filter(|(_, cell)| !cell.contents().trim().is_empty()).collect();
        let look = |cell: &vt100::Cell| {
            (cell.fgcolor(), cell.bold(), cell.contents() == "█", cell.contents() == "░")
        };
        for run in cells.chunk_by(|a, b| a.0 + 1 == b.0 && look(a.1) == look(b.1)) {
            let (colour, bold, is_fill, is_track) = look(run[0].1);
            let (fill, y) = (rgb(colour), MARGIN + row * HEIGHT);
            let x = MARGIN + run[0].0 * WIDTH;
            if is_fill || is_track {
                let (length, opacity) = (run.len() as u16 * WIDTH, if is_fill { 1.0 } else { 0.3 });
                writeln!(svg, "<rect x='{x}' y='{}' width='{length}' height='16' fill='{fill}' opacity='{opacity}'/>", y + 2).unwrap();
            } else {
                let text: String = run
                    .iter()
                    .map(|(_, cell)| cell.contents().replace('&', "&amp;").replace('<', "&lt;"))
                    .collect();
                let weight = if bold { " font-weight='bold'" } else { "" };
                writeln!(svg, "<text x='{x}' y='{}' fill='{fill}'{weight}>{text}</text>", y + 15)
                    .unwrap();
            }
        }
    }
    svg + "</svg>\n"
}

/// xterm's colour cube and greys.
fn rgb(colour: vt100::Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        vt100::Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        vt100::Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => [0xd8; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
