//! `joute history`: the stored games, and what they add up to.

use std::io::{self, BufWriter, Write};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use strum::VariantArray;

use super::Environment;
use crate::coach::Accuracy;
use crate::odds::Points;
use crate::plain::json::{SetupJson, write_line};
use crate::rules::Kind;
use crate::session::Score;
use crate::store::{Entry, History, Origin};
use crate::text::{Lang, Short, wrap};

const WIDTH: u16 = 80;
const GAP: &str = "  ";

pub fn run(json: bool, environment: &Environment) -> io::Result<()> {
    let library = environment.library();
    let (locale, history) = (environment.locale, library.quick_history());
    history.faults.iter().for_each(|fault| locale.warn(&locale.lang.say(fault)));
    if json {
        return write_json(&history.entries, &mut BufWriter::new(io::stdout().lock()));
    }
    if history.entries.is_empty() {
        return environment.print(&locale.lang.no_games_yet());
    }
    let mut lines = table(&history.entries, locale.lang);
    lines.push(String::new());
    lines.extend(locale.lang.signs_legend(&history.entries).map(|legend| legend + "\n"));
    lines.extend(statistics(&history, locale.lang).iter().flat_map(|line| wrap(line, WIDTH)));
    if history.entries.iter().any(|entry| entry.setup.rank().is_some()) {
        lines.push(locale.lang.ladder(&library.ladder_of(&history)) + ".");
        library.flush();
    }
    let (calendar, today) = (history.calendar(), library.today());
    lines.extend((calendar.best_streak() > 0).then(|| locale.lang.streaks(&calendar, today) + "."));
    environment.print(lines.join("\n").trim_end())
}

/// Writes one array on one line, a game at a time, so that a long history takes little memory.
fn write_json(entries: &[Entry], output: &mut impl Write) -> io::Result<()> {
    output.write_all(b"[")?;
    for (index, entry) in entries.iter().enumerate() {
        let mut item = if index == 0 { Vec::new() } else { b",".to_vec() };
        write_line(&mut item, &GameJson::new(entry))?;
        output.write_all(item.trim_ascii_end())?;
    }
    output.write_all(b"]\n")?;
    output.flush()
}

/// One game in the output of `history --json`.
#[derive(Serialize)]
struct GameJson {
    id: String,
    path: String,
    date: Timestamp,
    finished: bool,
    won: Option<bool>,
    fights_won: Option<u8>,
    stage: Option<u8>,
    turns: u32,
    mistakes: Option<Points>,
    accuracy: Option<Accuracy>,
    coached: bool,
    practice: bool,
    retry: bool,
    daily: Option<Date>,
    #[serde(flatten)]
    setup: SetupJson,
}

impl GameJson {
    fn new(entry: &Entry) -> Self {
        Self {
            id: entry.id.to_string(),
            path: entry.path.to_string_lossy().into(),
            date: entry.date,
            finished: entry.ending.is_some(),
            won: entry.ending.map(|ending| ending.won),
            fights_won: entry.ending.and_then(|ending| ending.fights_won),
            stage: entry.ending.and_then(|ending| ending.stage),
            turns: entry.turns,
            mistakes: entry.mistakes,
            accuracy: entry.accuracy,
            coached: entry.coached,
            practice: entry.origin == Origin::Practice,
            retry: entry.retry,
            daily: entry.origin.daily(),
            setup: SetupJson::new(entry.setup, entry.seed),
        }
    }
}

/// Lays the games out in columns. Each day is a heading, which leaves a row room for a time and an id.
fn table(entries: &[Entry], lang: Lang) -> Vec<String> {
    let [_, game, setup, result, mistakes, _] = lang.history_heading();
    let heading = [lang.time_of_day(), game, setup, result, mistakes];
    let rows: Vec<_> = entries.iter().map(|entry| row(entry, lang)).collect();
    let widths: [_; 5] = std::array::from_fn(|column| {
        let cells = rows.iter().map(|(_, cells)| cells).chain([&heading]);
        cells.map(|cells| cells[column].chars().count()).max().unwrap_or_default()
    });
    let line = |cells: &[String; 5], id: String| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}{GAP}"));
        let line: String = padded.collect();
        if line.chars().count() + id.chars().count() <= WIDTH.into() {
            line + &id
        } else {
            format!("{}\n{id:>1$}", line.trim_end(), WIDTH.into())
        }
    };
    let (mut lines, mut last_day) = (vec![line(&heading, "ID".into())], None);
    for (entry, (day, cells)) in entries.iter().zip(&rows) {
        if last_day.replace(day) != Some(day) {
            lines.push(format!("\n{day}"));
        }
        lines.push(line(cells, lang.say(&entry.id)));
    }
    lines
}

/// Returns a game's day, and the cells of its row.
fn row(entry: &Entry, lang: Lang) -> (String, [String; 5]) {
    let [date, game, setup, result, mistakes, _] = lang.history_row(entry);
    let (day, time) = date.split_once(' ').unwrap_or_default();
    (day.into(), [time.into(), game, setup, result, mistakes])
}

fn statistics(history: &History, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for standing in history.standings() {
        let apart = [(lang.coached(), standing.coached), (lang.practice(), standing.practice)];
        let apart = apart.into_iter().filter(|(_, score)| *score != Score::default());
        let apart: String = apart
            .map(|(name, score)| format!(" {}.", lang.labelled(name, lang.say(score))))
            .collect();
        if standing.counted.games + standing.unfinished > 0 || !apart.is_empty() {
            lines.push(format!("{}.{apart}", lang.say(standing)));
        }
    }
    for &kind in Kind::VARIANTS {
        let told = |(name, trend)| lang.labelled(lang.figure_in(name, Short(kind)), trend) + ".";
        lines.extend(lang.trends(history, kind).map(told));
    }
    lines
}
