//! `joute history`: the stored games, and the player's statistics.

mod json;
mod table;

use std::io::{self, BufWriter};

use strum::VariantArray;

use super::Environment;
use crate::rules::GameKind;
use crate::session::{Calendar, Statistics};
use crate::store::History;
use crate::text::{Count, Lang, wrap};

const PAGE_WIDTH: u16 = 80;

pub fn run(environment: &Environment) -> io::Result<()> {
    let services = environment.start_services();
    let lang = environment.locale.lang;
    let mut history = services.quick_history();
    for fault in &history.faults {
        environment.locale.warn(&lang.say(fault));
    }
    if environment.wants_json() {
        return json::write_games(&history.entries, &mut BufWriter::new(io::stdout().lock()));
    }
    services.grade_latest(&mut history);
    if history.entries.is_empty() {
        return environment.print(&lang.no_games_yet());
    }

    let mut lines = game_lines(&history, lang);
    for paragraph in statistics_paragraphs(&history, lang) {
        lines.extend(wrap(&paragraph, PAGE_WIDTH));
    }
    let has_ranked_quest = history.entries.iter().any(|entry| entry.setup.rank().is_some());
    if has_ranked_quest {
        lines.push(lang.ladder(&services.ladder_of(&history)) + ".");
        services.flush();
    }
    let calendar = Calendar::of(&history);
    if calendar.best_streak() > 0 {
        lines.push(lang.streaks(&calendar, services.today()) + ".");
    }
    environment.print(lines.join("\n").trim_end())
}

/// Lists the games. Those that were started but never played are only counted.
fn game_lines(history: &History, lang: Lang) -> Vec<String> {
    let (unplayed, played): (Vec<_>, Vec<_>) =
        history.entries.iter().partition(|entry| entry.is_unplayed());
    let mut lines = Vec::new();
    if !played.is_empty() {
        lines.extend(table::lines(&played, lang));
    }
    if !unplayed.is_empty() {
        let note = lang.left_out(Count::Games(unplayed.len() as u64));
        lines.extend(wrap(&note, PAGE_WIDTH));
    }
    lines
}

fn statistics_paragraphs(history: &History, lang: Lang) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for results in Statistics::of(history).standings() {
        let has_ordinary_games = results.counted.games + results.unfinished > 0;
        if let Some(practice_and_coached) = lang.apart(&[results]) {
            paragraphs.push(format!("{}. {practice_and_coached}", lang.say(results)));
        } else if has_ordinary_games {
            paragraphs.push(lang.say(results) + ".");
        }
    }
    for &kind in GameKind::VARIANTS {
        paragraphs.extend(lang.progress(history, kind));
    }
    if let Some(note) = lang.ungraded_games(history.ungraded()) {
        paragraphs.push(note);
    }
    paragraphs
}
