//! The words of the history and its statistics.

use std::cmp::Ordering;
use std::path::Path;

use crate::coach::Accuracy;
use crate::rules::daily::DailyGame;
use crate::rules::monsters::FIGHTS;
use crate::rules::quest::LAIR;
use crate::rules::{Ending, GameKind, Setup};
use crate::session::{GroupResults, SetupGroup, Statistics, Trend, WinRecord};
use crate::store::{History, HistoryEntry, SeedOrigin, StoreError};
use crate::text::{Count, Lang, Say, ShortGameName};

/// Why a game counts apart.
#[derive(Clone, Copy)]
enum Mark {
    Friend,
    Practice,
    Coached,
    /// The same in Elemental Monsters, where the coach is the player.
    Advised,
}

impl Mark {
    fn of_help(kind: GameKind) -> Self {
        match kind {
            GameKind::Monsters => Self::Advised,
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                Self::Coached
            }
        }
    }
}

names!(Mark {
    Mark::Practice => { En "practice" Fr "entraînement" }
    Mark::Friend => { En "challenge" Fr "défi d'ami" }
    Mark::Coached => { En "coached" Fr "coach" }
    Mark::Advised => { En "advised" Fr "conseil" }
});

sentences! {
    history() { En "History" Fr "Historique" }
    statistics() { En "Statistics" Fr "Statistiques" }
    no_games_yet() { En "No games yet." Fr "Aucune partie pour l'instant." }
    one_moment() { En "One moment..." Fr "Un instant..." }
    games_will_show() {
        En "Every game that you play is kept here, to continue, replay or review."
        Fr "Toutes vos parties seront gardées ici, pour les reprendre ou les revoir."
    }
    turns_heading() { En "Turns" Fr "Tours" }
    games_heading() { En "Games" Fr "Jeux" }
    wins_heading() { En "Wins" Fr "Victoires" }
    streak_heading() { En "Streak" Fr "Série" }
    date() { En "Date" Fr "Date" }
    time_of_day() { En "Time" Fr "Heure" }
    game() { En "Game" Fr "Jeu" }
    result() { En "Result" Fr "Résultat" }
    accuracy_heading() { En "Accuracy" Fr "Précision" }
    unfinished() { En "Ongoing" Fr "En cours" }
    not_begun() { En "Not begun" Fr "À commencer" }
    never_played() { En "Opened, never played" Fr "Jamais commencées" }
    left_out(games: Count) {
        En "Opened but never played, and listed only with --json: {games}."
        Fr "Sans un seul tour joué, donc visibles seulement avec --json : {games}."
    }
    won_of_three(wins: u8) { En "Won {wins} of {FIGHTS}" Fr "Score : {wins} sur {FIGHTS}" }
    fell_at_stage(stage: u8) { En "Fell at stage {stage}" Fr "Vaincu à l'étape {stage}" }
    fell_in_the_lair() { En "Fell in the lair" Fr "Vaincu dans l'antre" }
    left_after(turns: Count) { En "You left this game after {turns}." Fr "Vous l'avez quittée après {turns}." }
    left_at_once() {
        En "You left this game before its first turn."
        Fr "Vous l'avez quittée avant le premier tour."
    }
    accuracy_explained() {
        En "Accuracy is how close your choices came to the best ones: 100% is perfect play."
        Fr "La précision compare vos choix aux meilleurs : 100 %, c'est le jeu parfait."
    }
    unreadable(name: &Path) { En "Unreadable: {name}" Fr "Illisible : {name}" }
    delete() { En "Delete" Fr "Supprimer" }
    keep() { En "Keep" Fr "Garder" }
    delete_for_good() {
        En "Delete this game for good?"
        Fr "Supprimer définitivement cette partie ?"
    }
    counted_apart(scores: String) { En "Not counted: {scores}." Fr "Comptées à part : {scores}." }
    left_unfinished(games: u32) { En "{games} unfinished" Fr "{games} en cours" }
    streak_and_best(streak: u32, best: u32) {
        En "{streak} (best {best})"
        Fr "{streak} (record {best})"
    }
    counted(wins: Count, games: Count, streak: u32, best: u32) {
        En "{wins} in {games}, streak {streak} (best {best})"
        Fr "{wins} en {games}, série de {streak} (record : {best})"
    }
    all_games() { En "In all" Fr "En tout" }
    figure_in(figure: String, game: ShortGameName) { En "{figure} in {game}" Fr "{figure} ({game})" }
    no_counted_game() { En "no counted game yet" Fr "aucune partie comptée" }
    not_reviewed_yet(games: Count) {
        En "Not reviewed yet, and so left out of the trends: {games}."
        Fr "En attente d'analyse, donc hors des moyennes : {games}."
    }
    over_your_last(accuracy: Accuracy, games: usize) {
        En "{accuracy} over your last {games} games"
        Fr "{accuracy} sur {games} parties"
    }
    down_from(before: Accuracy) { En ", down from {before}" Fr ", en baisse ({before} avant)" }
    up_from(before: Accuracy) { En ", up from {before}" Fr ", en hausse ({before} avant)" }
    as_before() { En ", as before" Fr ", comme avant" }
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

impl Say for Trend {
    fn say(self, lang: Lang) -> String {
        let change = match self.recent.cmp(&self.before) {
            Ordering::Less => lang.down_from(self.before),
            Ordering::Equal => lang.as_before(),
            Ordering::Greater => lang.up_from(self.before),
        };
        lang.over_your_last(self.recent, self.games) + &change
    }
}

impl Say for SetupGroup {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::All => lang.all_games(),
            Self::Ranked => lang.ranked(),
            Self::At(difficulty) => lang.say(difficulty),
            Self::Against(rival) => lang.say(rival),
        }
    }
}

impl Say for GroupResults {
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
    /// Names the game and the group that a standing counts.
    fn group(self, GroupResults { kind, group, .. }: GroupResults) -> String {
        match group {
            SetupGroup::All => self.say(kind),
            _ => format!("{}, {}", self.say(kind), self.say(group).to_lowercase()),
        }
    }

    /// Lists what a game's row of the statistics leaves out, the most useful first.
    pub fn standing_details(self, overall: GroupResults, groups: &[GroupResults]) -> Vec<String> {
        let mut details = Vec::new();
        for standing in groups {
            let WinRecord { wins, games } = standing.counted;
            // A group that holds every game would only repeat the total.
            if games > 0 && games < overall.counted.games {
                details.push(format!("{} {wins}/{games}", self.say(standing.group).to_lowercase()));
            }
        }

        if overall.unfinished > 0 {
            details.push(self.left_unfinished(overall.unfinished));
        }
        let apart =
            [(Mark::Practice, overall.practice), (Mark::of_help(overall.kind), overall.coached)];
        for (mark, WinRecord { wins, games }) in apart {
            if games > 0 {
                details.push(format!("{} {wins}/{games}", self.say(mark)));
            }
        }
        details
    }

    /// Says how far the accuracy has moved, as in `↑ 18`.
    pub fn accuracy_change(self, trend: Trend) -> String {
        let points = trend.recent.percent().abs_diff(trend.before.percent());
        match trend.recent.cmp(&trend.before) {
            Ordering::Less => format!("↓ {points}"),
            Ordering::Equal => "=".to_owned(),
            Ordering::Greater => format!("↑ {points}"),
        }
    }

    /// Sums up the practice and the coached games of `standings`. Returns `None` if they have none.
    pub fn apart(self, standings: &[GroupResults]) -> Option<String> {
        let total = |score: fn(&GroupResults) -> WinRecord| WinRecord {
            wins: standings.iter().map(|it| score(it).wins).sum(),
            games: standings.iter().map(|it| score(it).games).sum(),
        };
        let help = Mark::of_help(standings.first()?.kind);
        let scores = [(Mark::Practice, total(|it| it.practice)), (help, total(|it| it.coached))];
        let scores = scores.into_iter().filter(|(_, score)| score.games > 0);
        let scores =
            scores.map(|(mark, score)| format!("{} ({})", self.say(mark), self.say(score)));
        scores.reduce(|all, next| all + ", " + &next).map(|all| self.counted_apart(all))
    }

    /// Says the trend of accuracy at a game and its costliest habit, a line each, where they are known.
    pub fn progress(self, history: &History, kind: GameKind) -> Vec<String> {
        let statistics = Statistics::of(history);
        let mut lines = Vec::new();
        if let Some(trend) = statistics.accuracy_trend(kind) {
            let heading = self.figure_in(self.accuracy_heading(), ShortGameName(kind));
            lines.push(self.labelled(heading, self.say(trend)) + ".");
        }
        if let Some(recurrence) = statistics.costliest_habit(kind) {
            let heading = self.figure_in(self.costliest_habit(), ShortGameName(kind));
            let habit = format!("{}. {}", self.say(recurrence.habit), self.how_often(recurrence));
            lines.push(self.labelled(heading, habit));
        }
        lines
    }

    /// Says how many games the trends don't count yet, if there are any.
    pub fn ungraded_games(self, count: usize) -> Option<String> {
        if count == 0 {
            return None;
        }
        Some(self.not_reviewed_yet(Count::Games(count as u64)))
    }

    /// Names a stored game and what was chosen for it, as in "Tactics · normal, knight".
    pub fn game_in_brief(self, entry: &HistoryEntry) -> String {
        let kind = entry.setup.kind();
        let daily = entry.origin.daily().and(DailyGame::of(kind));
        let name = daily.map_or_else(|| self.say(ShortGameName(kind)), |it| self.say(it));
        let choices = match entry.setup {
            Setup::Joust(joust_setup) => self.bout_in_brief(joust_setup),
            setup => self.choices(setup),
        };
        format!("{name} · {}", choices.to_lowercase())
    }

    /// Says how a stored game ended, or where it was left.
    pub fn how_it_went(self, entry: &HistoryEntry) -> String {
        match entry.ending {
            Some(ending) => self.summary(entry.setup, ending),
            None if entry.is_unplayed() => self.left_at_once(),
            None => self.left_after(Count::Turns(entry.turns)),
        }
    }

    /// The hour and the minute at which a game was last played.
    pub fn time_of(self, entry: &HistoryEntry) -> String {
        entry.local_time().strftime("%H:%M").to_string()
    }

    /// A game's seed, once that can no longer give its dice away, and why it counts apart.
    pub fn marks_and_seed(self, entry: &HistoryEntry) -> String {
        let mut parts = Vec::new();
        if entry.ending.is_some() {
            parts.push(self.seed(entry.seed));
        }
        parts.push(self.marks_of(entry));
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    pub fn marks_of(self, entry: &HistoryEntry) -> String {
        self.marks(entry.setup.kind(), entry.origin, entry.answers_a_friend, entry.coached)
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

    /// Says how a stored game ended, in twenty columns at most.
    pub fn outcome(self, entry: &HistoryEntry) -> String {
        match entry.ending {
            None if entry.is_unplayed() => self.not_begun(),
            None => self.unfinished(),
            Some(Ending { fights_won: Some(wins), .. }) => self.won_of_three(wins),
            Some(Ending { won: false, stage: Some(LAIR), .. }) => self.fell_in_the_lair(),
            Some(Ending { won: false, stage: Some(stage), .. }) => self.fell_at_stage(stage),
            Some(ending) => self.end_of(ending, entry.setup),
        }
    }

    /// Says why a game counts apart, if it does.
    pub fn marks(
        self,
        kind: GameKind,
        origin: SeedOrigin,
        answers_a_friend: bool,
        coached: bool,
    ) -> String {
        let origin = match origin {
            _ if answers_a_friend => Some(Mark::Friend),
            SeedOrigin::Fresh | SeedOrigin::Daily(_) => None,
            SeedOrigin::Practice => Some(Mark::Practice),
        };
        let marks = origin.into_iter().chain(coached.then_some(Mark::of_help(kind)));
        Vec::from_iter(marks.map(|mark| self.say(mark))).join(", ")
    }
}
