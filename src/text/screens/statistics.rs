//! The words of the statistics: wins, streaks and trends.
//!
//! The results of each kind of game are split into *groups*, such as one group for each difficulty.
//! Practice games and games with the coach's help are *uncounted*: they add nothing to the wins and
//! the streaks.

use std::cmp::Ordering;

use super::history::UncountedReason;
use crate::coach::Accuracy;
use crate::rules::GameKind;
use crate::session::{AccuracyTrend, GroupResults, SetupGroup, Statistics, WinRecord};
use crate::store::History;
use crate::text::locale::typography::join_if_any;
use crate::text::{Count, Lang, Say, ShortGameName};

sentences! {
    statistics_label() { En "Statistics" Fr "Statistiques" }
    games_heading() { En "Games" Fr "Jeux" }
    wins_heading() { En "Wins" Fr "Victoires" }
    streak_heading() { En "Streak" Fr "Série" }
    accuracy_explained() {
        En "Accuracy is how close your choices came to the best ones: 100% is perfect play."
        Fr "La précision compare vos choix aux meilleurs : 100 %, c'est le jeu parfait."
    }
    uncounted_games_note(results: String) {
        En "Not counted: {results}."
        Fr "Comptées à part : {results}."
    }
    unfinished_games_detail(games: u32) { En "{games} unfinished" Fr "{games} en cours" }
    streak_and_best(streak: u32, best: u32) {
        En "{streak} (best {best})"
        Fr "{streak} (record {best})"
    }
    wins_and_streak(wins: Count, games: Count, streak: u32, best: u32) {
        En "{wins} in {games}, streak {streak} (best {best})"
        Fr "{wins} en {games}, série de {streak} (record : {best})"
    }
    all_games_label() { En "In all" Fr "En tout" }
    heading_with_game(heading: String, game: ShortGameName) {
        En "{heading} in {game}"
        Fr "{heading} ({game})"
    }
    no_counted_game() { En "no counted game yet" Fr "aucune partie comptée" }
    not_reviewed_yet(games: Count) {
        En "Not reviewed yet, and so left out of the trends: {games}."
        Fr "En attente d'analyse, donc hors des moyennes : {games}."
    }
    accuracy_over_last_games(accuracy: Accuracy, games: usize) {
        En "{accuracy} over your last {games} games"
        Fr "{accuracy} sur {games} parties"
    }
    down_from(before: Accuracy) { En "down from {before}" Fr "en baisse ({before} avant)" }
    up_from(before: Accuracy) { En "up from {before}" Fr "en hausse ({before} avant)" }
    as_before() { En "as before" Fr "comme avant" }
}

impl Say for WinRecord {
    fn say(self, lang: Lang) -> String {
        let Self { wins, games } = self;
        match lang {
            Lang::En => format!("won {wins} of {games}"),
            Lang::Fr => format!("{} sur {games}", lang.say(Count::Wins(wins.into()))),
        }
    }
}

impl Say for AccuracyTrend {
    fn say(self, lang: Lang) -> String {
        let change = match self.recent.cmp(&self.earlier) {
            Ordering::Less => lang.down_from(self.earlier),
            Ordering::Equal => lang.as_before(),
            Ordering::Greater => lang.up_from(self.earlier),
        };
        let recent = lang.accuracy_over_last_games(self.recent, self.games_per_period);
        format!("{recent}, {change}")
    }
}

impl Say for SetupGroup {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::All => lang.all_games_label(),
            Self::Ranked => lang.ranked_label(),
            Self::AtDifficulty(difficulty) => lang.say(difficulty),
            Self::Against(rival) => lang.say(rival),
        }
    }
}

impl Say for GroupResults {
    fn say(self, lang: Lang) -> String {
        let WinRecord { wins, games } = self.unaided_total;
        let mut summary = if games == 0 {
            lang.no_counted_game()
        } else {
            let wins = Count::Wins(wins.into());
            let games = Count::Games(games.into());
            lang.wins_and_streak(wins, games, self.streak, self.best_streak)
        };
        if self.unfinished_count > 0 {
            summary += &format!(", {}", lang.say(Count::UnfinishedGames(self.unfinished_count)));
        }
        lang.labelled(lang.group_name(self.kind, self.group), summary)
    }
}

impl Lang {
    /// Names a group of games, as in "Dragon Tactics, hard".
    fn group_name(self, kind: GameKind, group: SetupGroup) -> String {
        match group {
            SetupGroup::All => self.say(kind),
            _ => format!("{}, {}", self.say(kind), self.say(group).to_lowercase()),
        }
    }

    /// Breaks down the `overall` results of one kind of game. The most useful figures come first:
    /// the wins of each group, then the unfinished games, then the uncounted games.
    pub fn statistics_details(self, overall: GroupResults, groups: &[GroupResults]) -> Vec<String> {
        let mut details = Vec::new();
        for results in groups {
            let WinRecord { wins, games } = results.unaided_total;
            // A group that holds every game would only repeat the total.
            let holds_every_game = games >= overall.unaided_total.games;
            if games > 0 && !holds_every_game {
                let name = self.say(results.group).to_lowercase();
                details.push(format!("{name} {wins}/{games}"));
            }
        }

        if overall.unfinished_count > 0 {
            details.push(self.unfinished_games_detail(overall.unfinished_count));
        }
        let uncounted = uncounted_by_reason(overall.kind, overall.practice, overall.coached);
        for (reason, WinRecord { wins, games }) in uncounted {
            details.push(format!("{} {wins}/{games}", self.say(reason)));
        }
        details
    }

    /// Says how far the accuracy has moved, as in `↑ 18`.
    pub fn describe_accuracy_change(self, trend: AccuracyTrend) -> String {
        let difference = trend.recent.percent().abs_diff(trend.earlier.percent());
        match trend.recent.cmp(&trend.earlier) {
            Ordering::Less => format!("↓ {difference}"),
            Ordering::Equal => "=".to_owned(),
            Ordering::Greater => format!("↑ {difference}"),
        }
    }

    /// Sums up the practice games and the coached games of `groups`, which all belong to one kind
    /// of game. Returns `None` if there are no such games.
    pub fn describe_uncounted_games(self, groups: &[GroupResults]) -> Option<String> {
        let kind = groups.first()?.kind;
        let practice = sum_win_records(groups.iter().map(|results| results.practice));
        let coached = sum_win_records(groups.iter().map(|results| results.coached));
        let mut parts = Vec::new();
        for (reason, win_record) in uncounted_by_reason(kind, practice, coached) {
            parts.push(format!("{} ({})", self.say(reason), self.say(win_record)));
        }
        join_if_any(&parts, ", ").map(|results| self.uncounted_games_note(results))
    }

    /// Gives up to two lines: the trend of accuracy, and the costliest *habit*, or kind of mistake.
    pub fn describe_trends(self, history: &History, kind: GameKind) -> Vec<String> {
        let statistics = Statistics::of(history);
        let mut lines = Vec::new();
        if let Some(trend) = statistics.accuracy_trend(kind) {
            let heading = self.heading_with_game(self.accuracy_heading(), ShortGameName(kind));
            lines.push(self.labelled(heading, self.say(trend)) + ".");
        }
        if let Some(costliest) = statistics.costliest_habit(kind) {
            let heading = self.heading_with_game(self.costliest_habit_label(), ShortGameName(kind));
            let habit = self.say(costliest.habit);
            let how_often = self.describe_habit_frequency(costliest);
            lines.push(self.labelled(heading, format!("{habit}. {how_often}")));
        }
        lines
    }

    /// Says that the trends leave out `count` games, which haven't been reviewed yet.
    pub fn unreviewed_games_note(self, count: usize) -> Option<String> {
        if count == 0 {
            return None;
        }
        Some(self.not_reviewed_yet(Count::Games(count as u64)))
    }
}

/// Leaves out a reason that applies to no game.
fn uncounted_by_reason(
    kind: GameKind,
    practice: WinRecord,
    coached: WinRecord,
) -> impl Iterator<Item = (UncountedReason, WinRecord)> {
    [(UncountedReason::Practice, practice), (UncountedReason::for_coaching(kind), coached)]
        .into_iter()
        .filter(|(_, win_record)| win_record.games > 0)
}

fn sum_win_records(records: impl Iterator<Item = WinRecord>) -> WinRecord {
    let mut total = WinRecord { wins: 0, games: 0 };
    for record in records {
        total.wins += record.wins;
        total.games += record.games;
    }
    total
}
