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
use crate::rules::GameKind;
use crate::session::{Calendar, Statistics};
use crate::store::{History, HistoryEntry, SeedOrigin};
use crate::text::{Count, Lang, wrap};

const WIDTH: u16 = 80;
const GAP: &str = "  ";

pub fn run(json: bool, environment: &Environment) -> io::Result<()> {
    let services = environment.services();
    let locale = environment.locale;
    let mut history = services.quick_history();
    history.faults.iter().for_each(|fault| locale.warn(&locale.lang.say(fault)));
    if json {
        return write_json(&history.entries, &mut BufWriter::new(io::stdout().lock()));
    }
    services.grade_latest(&mut history);
    if history.entries.is_empty() {
        return environment.print(&locale.lang.no_games_yet());
    }
    let (untouched, played): (Vec<_>, Vec<_>) =
        history.entries.iter().partition(|it| it.is_unplayed());
    let mut lines = if played.is_empty() { Vec::new() } else { table(&played, locale.lang) };
    if !untouched.is_empty() {
        lines.extend(wrap(&locale.lang.left_out(Count::Games(untouched.len() as u64)), WIDTH));
    }
    lines.extend(statistics(&history, locale.lang).iter().flat_map(|line| wrap(line, WIDTH)));
    if history.entries.iter().any(|entry| entry.setup.rank().is_some()) {
        lines.push(locale.lang.ladder(&services.ladder_of(&history)) + ".");
        services.flush();
    }
    let (calendar, today) = (Calendar::of(&history), services.today());
    lines.extend((calendar.best_streak() > 0).then(|| locale.lang.streaks(&calendar, today) + "."));
    environment.print(lines.join("\n").trim_end())
}

/// Writes one array on one line, a game at a time, so that a long history takes little memory.
fn write_json(entries: &[HistoryEntry], output: &mut impl Write) -> io::Result<()> {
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
    challenge: bool,
    daily: Option<Date>,
    #[serde(flatten)]
    setup: SetupJson,
}

impl GameJson {
    fn new(entry: &HistoryEntry) -> Self {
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
            practice: entry.origin == SeedOrigin::Practice,
            retry: entry.retry,
            challenge: entry.answers_a_friend,
            daily: entry.origin.daily(),
            setup: SetupJson::new(entry.setup, entry.seed),
        }
    }
}

/// Lays the games out in columns under their days, and then says what accuracy is.
fn table(entries: &[&HistoryEntry], lang: Lang) -> Vec<String> {
    let heading = [lang.time_of_day(), lang.game(), lang.result(), lang.accuracy_heading()];
    let rows: Vec<_> = entries.iter().map(|entry| cells(entry, lang)).collect();
    let widths: [_; 4] = std::array::from_fn(|column| {
        let cells = rows.iter().chain([&heading]);
        cells.map(|cells| cells[column].chars().count()).max().unwrap_or_default()
    });
    // The end of a row is set against the right edge, on a line of its own if it has no room.
    let line = |cells: &[String; 4], end: String| {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}{GAP}"));
        let start = String::from_iter(padded).trim_end().to_owned();
        match usize::from(WIDTH).checked_sub(start.chars().count()) {
            Some(room) if end.chars().count() < room => format!("{start}{end:>room$}"),
            _ => format!("{start}\n{end:>0$}", WIDTH.into()),
        }
    };
    let (mut lines, mut last_day) = (vec![line(&heading, "ID".into())], None);
    for (entry, cells) in entries.iter().zip(&rows) {
        let day = entry.local_time().date();
        if last_day.replace(day) != Some(day) {
            lines.push(format!("\n{}", lang.day(day)));
        }
        let end = [lang.marks_of(entry), lang.say(&entry.id)].join(" ");
        lines.push(line(cells, end.trim_start().into()));
    }
    lines.push(format!("\n{}\n", lang.accuracy_explained()));
    lines
}

/// A game's time, name, result and accuracy.
fn cells(entry: &HistoryEntry, lang: Lang) -> [String; 4] {
    let star = if entry.is_a_victory() { " ★" } else { "" };
    let accuracy =
        entry.own_accuracy().map(|it| format!("{:>5}", lang.say(it))).unwrap_or_default();
    [lang.time_of(entry), lang.game_in_brief(entry), lang.outcome(entry) + star, accuracy]
}

fn statistics(history: &History, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for standing in Statistics::of(history).standings() {
        let apart = lang.apart(&[standing]).map(|words| format!(" {words}"));
        if standing.counted.games + standing.unfinished > 0 || apart.is_some() {
            lines.push(format!("{}.{}", lang.say(standing), apart.unwrap_or_default()));
        }
    }
    for &kind in GameKind::VARIANTS {
        lines.extend(lang.progress(history, kind));
    }
    lines.extend(lang.ungraded_games(history.ungraded()));
    lines
}
