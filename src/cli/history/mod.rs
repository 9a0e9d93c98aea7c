//! `joute history`: the stored games, and the player's statistics. To *grade* a game is to work
//! out how well it was played, which can be slow.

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
    let mut history = services.history_without_slow_grading();
    for error in &history.errors {
        environment.locale.warn(&lang.say(error));
    }
    if environment.wants_json() {
        return json::write_games(&history.entries, &mut BufWriter::new(io::stdout().lock()));
    }
    // The statistics need the latest games' grades, even those that are slow to work out.
    services.grade_latest_games(&mut history);
    if history.entries.is_empty() {
        return environment.print(&lang.no_games_yet());
    }

    let mut lines = game_lines(&history, lang);
    for paragraph in statistics_paragraphs(&history, lang) {
        lines.extend(wrap(&paragraph, PAGE_WIDTH));
    }
    let has_ranked_quest = history.entries.iter().any(|entry| entry.setup.rank().is_some());
    if has_ranked_quest {
        lines.push(lang.class_rank_list(&services.class_ranks_from(&history)) + ".");
        // `class_ranks_from` saves any new promotion in the background. Wait for that save.
        services.wait_for_saves();
    }
    let daily_challenges = Calendar::of(&history);
    if daily_challenges.best_streak() > 0 {
        lines.push(lang.describe_daily_streak(&daily_challenges, services.today()) + ".");
    }
    environment.print(lines.join("\n").trim_end())
}

/// Lists the games in a table. A note gives the number of games that were quit before any turn.
fn game_lines(history: &History, lang: Lang) -> Vec<String> {
    let (unplayed, played): (Vec<_>, Vec<_>) =
        history.entries.iter().partition(|entry| entry.was_left_before_first_turn());
    let mut lines = Vec::new();
    if !played.is_empty() {
        lines.extend(table::lines(&played, lang));
    }
    if !unplayed.is_empty() {
        let note = lang.unplayed_games_left_out(Count::Games(unplayed.len() as u64));
        lines.extend(wrap(&note, PAGE_WIDTH));
    }
    lines
}

/// Starts with a paragraph for each group. A group is the games of one kind with similar setups.
fn statistics_paragraphs(history: &History, lang: Lang) -> Vec<String> {
    let mut paragraphs = Vec::new();
    for group_results in Statistics::of(history).results_of_all_groups() {
        let has_counted_or_unfinished_games =
            group_results.unaided_total.games + group_results.unfinished_count > 0;
        // Practice games and coached games don't count in the score, so they get their own sentence.
        if let Some(practice_and_coached) = lang.describe_uncounted_games(&[group_results]) {
            paragraphs.push(format!("{}. {practice_and_coached}", lang.say(group_results)));
        } else if has_counted_or_unfinished_games {
            paragraphs.push(lang.say(group_results) + ".");
        }
    }
    for &kind in GameKind::VARIANTS {
        paragraphs.extend(lang.describe_trends(history, kind));
    }
    if let Some(note) = lang.unreviewed_games_note(history.ungraded_count()) {
        paragraphs.push(note);
    }
    paragraphs
}
