//! The words of the history and its statistics.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::odds::Points;
use crate::rules::monsters::FIGHTS;
use crate::rules::{Ending, Kind};
use crate::session::{Reach, Score, Standing, Trend};
use crate::store::{Entry, History, Origin, StoreError};
use crate::text::{Count, Lang, Say, Short};

/// Why a game counts apart, or stands out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Daily,
    Practice,
    Coached,
}

names!(Mark {
    Mark::Daily => { En "daily" Fr "défi" }
    Mark::Practice => { En "practice" Fr "exercice" }
    Mark::Coached => { En "coached" Fr "coach" }
});

impl Mark {
    fn on(origin: Origin, coached: bool) -> impl Iterator<Item = Self> {
        let origin = match origin {
            Origin::Fresh => None,
            Origin::Practice => Some(Self::Practice),
            Origin::Daily(_) => Some(Self::Daily),
        };
        origin.into_iter().chain(coached.then_some(Self::Coached))
    }

    /// Returns the sign that follows a result in a list.
    fn sign(self) -> char {
        match self {
            Self::Daily => '#',
            Self::Practice => '*',
            Self::Coached => '+',
        }
    }
}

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
    left_unfinished() { En "Unfinished" Fr "Inachevées" }
    coached() { En "Coached" Fr "Coach" }
    practice() { En "Practice" Fr "Exercices" }
    counted_apart() {
        En "Coached games, practice and dailies count apart from wins and streaks."
        Fr "Coach, exercices et défis du jour comptent à part, hors victoires et séries."
    }
    counted(wins: Count, games: Count, streak: u32, best: u32) {
        En "{wins} in {games}, streak {streak} (best {best})"
        Fr "{wins} en {games}, série de {streak} (record : {best})"
    }
    mistakes_per_game() {
        En "Points lost to mistakes, game by game"
        Fr "Points perdus en erreurs, par partie"
    }
    nothing_to_chart() {
        En "Nothing to chart yet. Dailies count here, but not coached games or practice."
        Fr "Rien à afficher pour l'instant. Les défis du jour comptent ici, mais pas les \
            parties avec le coach ni les exercices."
    }
    dice_alone() {
        En "The dice alone decide this game: there is no choice to judge."
        Fr "Ici, seuls les dés décident : il n'y a aucun choix à juger."
    }
    how_far() { En "How far you got" Fr "Chemin parcouru" }
    all_games() { En "All games" Fr "Toutes les parties" }
    figure_in(figure: String, game: Short) { En "{figure} in {game}" Fr "{figure} ({game})" }
    no_counted_game() { En "no counted game yet" Fr "aucune partie comptée pour l'instant" }
    in_your_last_game(figure: String) {
        En "{figure} in your last game"
        Fr "{figure} à la dernière partie"
    }
    over_your_last(figure: String, games: usize) {
        En "{figure} a game over your last {games}"
        Fr "{figure} en moyenne sur {games} parties"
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
        let change = self.before.map(|before| match self.recent.cmp(&before) {
            std::cmp::Ordering::Less => lang.down_from(before),
            std::cmp::Ordering::Equal => lang.as_before(),
            std::cmp::Ordering::Greater => lang.up_from(before),
        });
        lang.lately(self) + &change.unwrap_or_default()
    }
}

impl Say for Reach {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::FightsWon(fights) => lang.say(Count::Wins(fights.into())),
            Self::FellAt { stage } => lang.stage_name(stage),
            Self::QuestWon => lang.victory(),
        }
    }
}

impl Say for Standing {
    fn say(self, lang: Lang) -> String {
        let (wins, games) = (self.counted.wins.into(), self.counted.games.into());
        let counted =
            lang.counted(Count::Wins(wins), Count::Games(games), self.streak, self.best_streak);
        let mut told = if games == 0 { lang.no_counted_game() } else { counted };
        if self.unfinished > 0 {
            told += &format!(", {}", lang.say(Count::Unfinished(self.unfinished)));
        }
        lang.labelled(lang.group(self), told)
    }
}

impl Lang {
    /// Names the game and difficulty that a standing counts.
    pub fn group(self, standing: Standing) -> String {
        match standing.difficulty {
            Some(it) => format!("{}, {}", self.say(standing.kind), self.say(it).to_lowercase()),
            None if standing.kind == Kind::Quest => {
                format!("{}, {}", self.say(standing.kind), self.ranked().to_lowercase())
            }
            None => self.say(standing.kind),
        }
    }

    /// Says what the latest games of a trend lost.
    pub(in crate::text) fn lately(self, trend: Trend) -> String {
        let recent = self.say(Count::Points(trend.recent));
        match trend.games {
            1 => self.in_your_last_game(recent),
            games => self.over_your_last(recent, games),
        }
    }

    /// Returns a heading and a trend for the mistakes at a game, and for its costliest habit.
    pub fn trends(self, history: &History, kind: Kind) -> impl Iterator<Item = (String, String)> {
        let mistakes = history.mistakes_trend(kind).map(|it| (self.mistakes(), self.say(it)));
        let habit = history.costliest_habit(kind).map(|it| (self.costliest_habit(), self.say(it)));
        mistakes.into_iter().chain(habit)
    }

    pub fn history_heading(self) -> [String; 6] {
        [self.date(), self.game(), self.setup(), self.result(), self.mistakes(), self.accuracy()]
    }

    pub fn history_row(self, entry: &Entry) -> [String; 6] {
        let mistakes = entry.mistakes.filter(|_| entry.setup.kind().has_choices());
        [
            self.say(entry.date),
            self.say(Short(entry.setup.kind())),
            self.choices(entry.setup),
            self.outcome(entry)
                + &String::from_iter(Mark::on(entry.origin, entry.coached).map(Mark::sign)),
            mistakes.map(|points| self.say(points)).unwrap_or_default(),
            entry.accuracy.map(|accuracy| self.say(accuracy)).unwrap_or_default(),
        ]
    }

    /// Explains the signs on these games. Returns `None` if they have none.
    pub fn signs_legend<'a>(self, entries: impl IntoIterator<Item = &'a Entry>) -> Option<String> {
        let used: BTreeSet<_> =
            entries.into_iter().flat_map(|it| Mark::on(it.origin, it.coached)).collect();
        let meanings = used.into_iter().map(|it| format!("{} {}", it.sign(), self.say(it)));
        meanings.reduce(|all, next| all + "  " + &next)
    }

    /// Names an unreadable file without its folder or the cause, to fit a row of a list.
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
            Some((Ending { won: false, stage: Some(stage), .. }, _)) => self.stage_name(stage),
            Some((ending, None)) => self.say(ending),
        }
    }

    pub fn marks(self, origin: Origin, coached: bool) -> String {
        Vec::from_iter(Mark::on(origin, coached).map(|it| self.say(it))).join("+")
    }
}
