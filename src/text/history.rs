//! The words of the history and its statistics.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{Count, Lang, Say, Short};
use crate::odds::Points;
use crate::rules::Ending;
use crate::rules::monsters::FIGHTS;
use crate::store::{Entry, Origin, Score, Standing, StoreError, Trend};

sentences! {
    history() { En "History" Fr "Historique" }
    statistics() { En "Statistics" Fr "Statistiques" }
    no_games_yet() { En "No games yet." Fr "Aucune partie pour l'instant." }
    one_moment() { En "One moment..." Fr "Un instant..." }
    date() { En "Date" Fr "Date" }
    time_of_day() { En "Time" Fr "Heure" }
    game() { En "Game" Fr "Jeu" }
    setup() { En "Setup" Fr "Options" }
    result() { En "Result" Fr "Résultat" }
    mistakes() { En "Mistakes" Fr "Erreurs" }
    unfinished() { En "Ongoing" Fr "En cours" }
    daily_mark() { En "daily" Fr "défi" }
    coached_mark() { En "coached" Fr "coach" }
    practice_mark() { En "practice" Fr "exercice" }
    unreadable(name: &Path) { En "Unreadable: {name}" Fr "Illisible : {name}" }
    delete() { En "Delete" Fr "Supprimer" }
    keep() { En "Keep" Fr "Garder" }
    delete_for_good() {
        En "Delete this game for good?"
        Fr "Supprimer définitivement cette partie ?"
    }
    wins() { En "Wins" Fr "Victoires" }
    streak() { En "Streak" Fr "Série" }
    best_streak() { En "Best" Fr "Record" }
    coached() { En "Coached" Fr "Coach" }
    practice() { En "Practice" Fr "Exercices" }
    counted_apart() {
        En "Coached and practice games count separately, and don't affect streaks."
        Fr "Les parties avec coach et les exercices comptent à part, hors séries."
    }
    counted(wins: Count, games: Count, streak: u32, best: u32) {
        En "{wins} in {games}, streak {streak} (best {best})"
        Fr "{wins} en {games}, série de {streak} (record : {best})"
    }
    points_per_game() {
        En "Points of win chance lost to mistakes, game by game"
        Fr "Points perdus à cause des erreurs, partie après partie"
    }
    mistakes_in(game: Short, trend: Trend) {
        En "Mistakes in {game}: {trend}."
        Fr "Erreurs ({game}) : {trend}."
    }
    no_counted_game() { En "no counted game yet" Fr "aucune partie comptée pour l'instant" }
    in_your_last_game(lost: Count) {
        En "{lost} in your last game"
        Fr "{lost} à la dernière partie"
    }
    over_your_last(lost: Count, games: usize) {
        En "{lost} a game over your last {games}"
        Fr "{lost} en moyenne sur les {games} dernières parties"
    }
    down_from(before: Points) { En ", down from {before}" Fr ", en baisse ({before} avant)" }
    up_from(before: Points) { En ", up from {before}" Fr ", en hausse ({before} avant)" }
    as_before() { En ", as before" Fr ", comme avant" }
}

impl Say for Timestamp {
    fn say(self, _: Lang) -> String {
        static ZONE: std::sync::LazyLock<TimeZone> = std::sync::LazyLock::new(TimeZone::system);
        let time = ZONE.to_datetime(self);
        format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
    }
}

impl Say for Score {
    fn say(self, _: Lang) -> String {
        if self.games == 0 { "–".into() } else { format!("{} / {}", self.wins, self.games) }
    }
}

impl Say for Trend {
    fn say(self, lang: Lang) -> String {
        let recent = match self.games {
            1 => lang.in_your_last_game(Count::Points(self.recent)),
            games => lang.over_your_last(Count::Points(self.recent), games),
        };
        let change = self.before.map(|before| match self.recent.cmp(&before) {
            std::cmp::Ordering::Less => lang.down_from(before),
            std::cmp::Ordering::Equal => lang.as_before(),
            std::cmp::Ordering::Greater => lang.up_from(before),
        });
        recent + &change.unwrap_or_default()
    }
}

impl Say for Standing {
    fn say(self, lang: Lang) -> String {
        let (wins, games) = (self.counted.wins.into(), self.counted.games.into());
        let counted =
            lang.counted(Count::Wins(wins), Count::Games(games), self.streak, self.best_streak);
        lang.labelled(lang.group(self), if games == 0 { lang.no_counted_game() } else { counted })
    }
}

impl Lang {
    /// The game and difficulty that a standing counts.
    pub fn group(self, standing: Standing) -> String {
        match standing.difficulty {
            Some(it) => format!("{}, {}", self.say(standing.kind), self.say(it).to_lowercase()),
            None => self.say(standing.kind),
        }
    }

    pub fn history_heading(self) -> [String; 6] {
        [self.date(), self.game(), self.setup(), self.result(), self.mistakes(), String::new()]
    }

    pub fn history_row(self, entry: &Entry) -> [String; 6] {
        let mistakes = entry.mistakes.filter(|_| entry.setup.kind().has_choices());
        [
            self.say(entry.date),
            self.say(Short(entry.setup.kind())),
            self.choices(entry.setup),
            self.outcome(entry),
            mistakes.map(|points| self.say(points)).unwrap_or_default(),
            self.marks(entry.origin, entry.coached),
        ]
    }

    /// A file's name alone, for a list.
    pub fn bad_file(self, error: &StoreError) -> String {
        match error {
            StoreError::Unreadable { path, .. } => {
                self.unreadable(path.file_name().unwrap_or_default().as_ref())
            }
            _ => self.say(error),
        }
    }

    pub fn yes_letter(self) -> char {
        self.yes().chars().next().unwrap_or_default()
    }

    fn outcome(self, entry: &Entry) -> String {
        match entry.ending.map(|ending| (ending, ending.fights_won)) {
            None => self.unfinished(),
            Some((_, Some(fights))) => format!("{fights} / {FIGHTS}"),
            Some((Ending { won: false, stage: Some(stage), .. }, _)) => self.stage_number(stage),
            Some((ending, None)) => self.say(ending),
        }
    }

    /// Why a game counts apart, or stands out.
    pub fn marks(self, origin: Origin, coached: bool) -> String {
        let origin = match origin {
            Origin::Fresh => None,
            Origin::Practice => Some(self.practice_mark()),
            Origin::Daily(_) => Some(self.daily_mark()),
        };
        let marks: Vec<_> =
            origin.into_iter().chain(coached.then(|| self.coached_mark())).collect();
        marks.join("+")
    }
}
