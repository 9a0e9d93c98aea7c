//! `joute history`: the stored games, and what they add up to.

use std::io;

use serde_json::{Value, json};
use strum::VariantArray;

use super::Environment;
use crate::plain::json_line::{merged, write_line};
use crate::rules::Kind;
use crate::store::{Entry, History, Origin, Score};
use crate::text::{Lang, Short};

pub fn run(json: bool, environment: &Environment) -> io::Result<()> {
    let (locale, history) = (environment.locale, environment.store.history());
    history.faults.iter().for_each(|fault| locale.warn(&locale.lang.say(fault)));
    if json {
        return write_line(
            &mut io::stdout(),
            &history.entries.iter().map(as_json).collect::<Value>(),
        );
    }
    if history.entries.is_empty() {
        return environment.print(&locale.lang.no_games_yet());
    }
    let mut lines = table(&history, locale.lang);
    lines.push(String::new());
    lines.extend(statistics(&history, locale.lang));
    environment.print(lines.join("\n").trim_end())
}

fn as_json(entry: &Entry) -> Value {
    let fields = json!({
        "id": entry.id.to_string(),
        "path": entry.path.to_string_lossy(),
        "date": entry.date,
        "finished": entry.ending.is_some(),
        "won": entry.ending.map(|ending| ending.won),
        "fights_won": entry.ending.and_then(|ending| ending.fights_won),
        "turns": entry.turns,
        "mistakes": entry.mistakes,
        "coached": entry.coached,
        "practice": entry.origin == Origin::Practice,
        "daily": entry.origin.daily(),
    });
    merged(fields, entry.setup)
}

fn table(history: &History, lang: Lang) -> Vec<String> {
    let rows = history.entries.iter().map(|entry| (lang.say(&entry.id), lang.history_row(entry)));
    let rows: Vec<Vec<_>> = ([("ID".to_owned(), lang.history_heading())].into_iter().chain(rows))
        .map(|(id, cells)| [id].into_iter().chain(cells).collect())
        .collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let padded = |row: &Vec<String>| -> String {
        row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")).collect()
    };
    rows.iter().map(|row| padded(row).trim_end().to_owned()).collect()
}

fn statistics(history: &History, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for standing in history.standings() {
        let apart = [(lang.coached(), standing.coached), (lang.practice(), standing.practice)];
        let apart = apart.into_iter().filter(|(_, score)| *score != Score::default());
        let apart: String = apart
            .map(|(name, score)| format!(" {}.", lang.labelled(name, lang.say(score))))
            .collect();
        if standing.counted.games > 0 || !apart.is_empty() {
            lines.push(format!("{}.{apart}", lang.say(standing)));
        }
    }
    for &kind in Kind::VARIANTS {
        lines.extend(history.trend(kind).map(|trend| lang.mistakes_in(Short(kind), trend)));
    }
    lines
}
