//! The pictures of the docs: real screens, played on the test's clock and filmed as SVG.
//! `UPDATE_PICTURE=1` films them again.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Modifier;

use super::{Player, coached, open, ranks, tactics};
use crate::odds::Scenario;
use crate::odds::tests::SOLVED;
use crate::rules::quest::{Quest, QuestDifficulty, QuestSetup};
use crate::rules::{Class, Difficulty, SeededGame, Setup};
use crate::session::FirstScreen;
use crate::store::Speed;
use crate::text::Lang;
use crate::tui::theme::tests::rgb;

const SETUP: Setup = Setup::Quest(QuestSetup {
    difficulty: QuestDifficulty::Unranked { difficulty: Difficulty::Hard },
    class: Class::Mage,
});
const SEED: u64 = 3;
const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// The milliseconds between two frames while something moves.
const STEP: u64 = 70;
/// A cell's size and the margin, in pixels.
const WIDTH: usize = 10;
const HEIGHT: usize = 20;
const MARGIN: usize = 14;
const PAPER: &str = "#16161c";

#[test]
fn the_picture_shows_todays_game() {
    let mut film = Film::default();
    // A first fight explains itself, which a reader who has never played needs too.
    let mut player = Player::playing(tactics(), SEED, Speed::Normal);
    film.add(&player.wait(1000).wait(1000).draw(COLUMNS, ROWS), 4000);
    film.shoot(&mut player, "a", 2200).shoot(&mut player, "t", 1800);

    // The coach is asked as the dragon is about to breathe on a hero who has only attacked.
    let mut player = Player::playing(tactics(), SEED, Speed::Normal);
    player.press(&"a ".repeat(7));
    film.shoot(&mut player, "c", 4000).play_the_best(&mut player, 1300);

    let mut player = arrive(|quest| quest.progress.stage == 3);
    film.shoot(&mut player, "Right", 2600).shoot(&mut player, "Left", 1800);
    film.shoot(&mut player, "Enter", 1200).play_the_best(&mut player, 1400);

    film.check("picture");
}

#[test]
fn the_guides_pictures_show_todays_screens() {
    let mut fight = Player::playing(tactics(), SEED, Speed::Instant);
    fight.press("a a a");
    let mut map = arrive(|quest| quest.progress.stage == 4);
    let mut review = Player::playing(tactics(), SEED, Speed::Instant);
    review.press(&"a ".repeat(10)).press("v");
    let mut ladder = Player::new(Lang::En, Speed::Instant, |services| {
        ranks::knight_at(services, 4);
        FirstScreen::Menu
    });
    ladder.press(ranks::TO_THE_LADDER);
    for (name, player) in
        [("fight", &mut fight), ("map", &mut map), ("ladder", &mut ladder), ("review", &mut review)]
    {
        let mut film = Film::default();
        film.add(&player.draw(COLUMNS, ROWS), 1);
        film.check(&format!("guide-{name}"));
    }
}

fn arrive(is_there: fn(&Quest) -> bool) -> Player {
    let seeded_game = SeededGame::new(SETUP, SEED);
    let mut player =
        Player::new(Lang::En, Speed::Normal, |it| open(it, coached(seeded_game, is_there)));
    player.draw(COLUMNS, ROWS);
    player.wait(1000).wait(1000);
    player
}

#[derive(Default)]
struct Film {
    /// When each frame starts, in milliseconds.
    starts: Vec<u64>,
    length: u64,
    /// The frames that each piece of SVG is in, so that it is written only once.
    pieces: BTreeMap<String, BTreeSet<usize>>,
}

impl Film {
    /// Presses `key`, films what moves, and then holds the screen for `pause` milliseconds.
    fn shoot(&mut self, player: &mut Player, key: &str, pause: u64) -> &mut Self {
        player.tap(key, 1000).wait(0);
        while player.app.wake_in().is_some() {
            self.add(&player.draw(COLUMNS, ROWS), STEP);
            player.wait(STEP);
        }
        self.add(&player.draw(COLUMNS, ROWS), pause);
        self
    }

    fn play_the_best(&mut self, player: &mut Player, pause: u64) {
        let seeded_game = player.saved().seeded_game;
        let best =
            SOLVED.solve(Scenario::of(&seeded_game)).best_action(seeded_game.game()).unwrap();
        self.shoot(player, &Lang::En.letter(best).to_lowercase().to_string(), pause);
    }

    fn add(&mut self, screen: &Buffer, length: u64) {
        for (row, cells) in screen.content.chunks(COLUMNS.into()).enumerate() {
            let mut column = 0;
            for run in cells.chunk_by(|a, b| look(a) == look(b)) {
                if let Some(piece) = piece(run, column, row) {
                    self.pieces.entry(piece).or_default().insert(self.starts.len());
                }
                column += run.len();
            }
        }
        self.starts.push(self.length);
        self.length += length;
    }

    /// Compares the film with the picture of that `name` in the docs.
    fn check(&self, name: &str) {
        let (path, picture) =
            (format!("{}/docs/{name}.svg", env!("CARGO_MANIFEST_DIR")), self.svg());
        if std::env::var_os("UPDATE_PICTURE").is_some() {
            fs::write(&path, &picture).unwrap();
        }
        assert!(
            fs::read_to_string(path).unwrap() == picture,
            "run this test with UPDATE_PICTURE=1"
        );
    }

    /// A viewer that plays no animation shows the first frame.
    fn svg(&self) -> String {
        let mut groups: BTreeMap<_, String> = BTreeMap::new();
        for (piece, frames) in &self.pieces {
            groups.entry(frames).or_default().push_str(piece);
        }
        let (width, height) = (usize::from(COLUMNS) * WIDTH, usize::from(ROWS) * HEIGHT);
        let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' \
             font-size='16.6' font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
             <rect width='{width}' height='{height}' rx='8' fill='{PAPER}'/>\n"
        );
        for (frames, pieces) in groups {
            if frames.len() == self.starts.len() {
                writeln!(svg, "{pieces}").unwrap();
                continue;
            }
            let display = |frame| if frames.contains(&frame) { "inline" } else { "none" };
            let changes =
                (0..self.starts.len()).filter(|&it| it == 0 || display(it) != display(it - 1));
            let time =
                |frame: usize| format!("{:.4}", self.starts[frame] as f64 / self.length as f64);
            let (values, times): (Vec<_>, Vec<_>) =
                changes.map(|it| (display(it), time(it))).unzip();
            writeln!(
                svg,
                "<g display='{}'><animate attributeName='display' values='{}' keyTimes='{}' \
                 dur='{}ms' calcMode='discrete' repeatCount='indefinite'/>{pieces}</g>",
                values[0],
                values.join(";"),
                times.join(";"),
                self.length,
            )
            .unwrap();
        }
        svg + "</svg>\n"
    }
}

/// Blocks are drawn as rectangles, which no font leaves gaps in: the halves of
/// the row that they start at and span, and their opacity.
fn block(cell: &Cell) -> Option<(usize, usize, &'static str)> {
    match cell.symbol() {
        "░" => Some((0, 2, ".25")),
        "▒" => Some((0, 2, ".55")),
        "█" => Some((0, 2, "1")),
        "▀" => Some((0, 1, "1")),
        "▄" => Some((1, 1, "1")),
        _ => None,
    }
}

fn look(cell: &Cell) -> impl PartialEq {
    (cell.fg, cell.modifier, block(cell))
}

/// The SVG for cells that look alike. Nothing if they are blank.
fn piece(run: &[Cell], column: usize, row: usize) -> Option<String> {
    let [red, green, blue] = rgb(run[0].fg).unwrap_or([0xd8; 3]);
    let ink = format!("#{red:02x}{green:02x}{blue:02x}");
    let (x, y) = (MARGIN + column * WIDTH, MARGIN + row * HEIGHT);
    let rectangle = |(top, halves, opacity): (usize, usize, &str)| {
        let (y, width, height) = (y + top * HEIGHT / 2, run.len() * WIDTH, halves * HEIGHT / 2);
        format!("<path d='M{x} {y}h{width}v{height}H{x}' fill='{ink}' opacity='{opacity}'/>")
    };
    if let Some(block) = block(&run[0]) {
        return Some(rectangle(block));
    }
    let glyphs: String = run.iter().map(Cell::symbol).collect();
    let x = x + glyphs.find(|it| it != ' ')? * WIDTH;
    let length = glyphs.trim().chars().count() * WIDTH;
    let text = glyphs.trim().replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
    let has = |modifier| run[0].modifier.contains(modifier);
    let weight = if has(Modifier::BOLD) { " font-weight='bold'" } else { "" };
    // Fonts differ in width, which shows only over several columns.
    let length = if length > 4 * WIDTH { format!(" textLength='{length}'") } else { String::new() };
    let (behind, ink) = if has(Modifier::REVERSED) {
        (rectangle((0, 2, "1")), PAPER)
    } else {
        (String::new(), &*ink)
    };
    Some(format!("{behind}<text x='{x}' y='{}' fill='{ink}'{weight}{length}>{text}</text>", y + 15))
}
