//! The words of the daily challenges: their calendar, and the text to share.

use jiff::civil::Date;

use crate::coach::{Step, Verdict};
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Class, Ending};
use crate::session::{Calendar, DailyShare, DailyStatus};
use crate::text::{Count, Glyphs, Lang, Locale, Say, ShortGameName};

/// How many marks a row of the grid has, where there are no stages to go by.
const ROW: usize = 10;

names!(DailyGame {
    DailyGame::Tactics => { En "Daily duel" Fr "Duel du jour" }
    DailyGame::Quest => { En "Daily quest" Fr "Quête du jour" }
});

sentences! {
    daily_of(date: Date) { En "Daily {date}" Fr "Défi {date}" }
    months() {
        En "January February March April May June July August September October November December"
        Fr "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
    }
    weekdays() { En "Mon Tue Wed Thu Fri Sat Sun" Fr "lun mar mer jeu ven sam dim" }
    about_daily(date: Date) {
        En "{date}: a duel and a quest, the same for everyone.\nOne attempt at each, with no coach \
            and no odds."
        Fr "{date} : un duel et une quête, les mêmes pour tous. Un essai par défi, sans coach ni \
            chances affichées."
    }
    daily_played(date: Date, seeded_game: String, quest: String) {
        En "{date}. Duel: {seeded_game}. Quest: {quest}.\nNew challenges come at midnight."
        Fr "{date}. Duel : {seeded_game}. Quête : {quest}.\nLes prochains défis arrivent à minuit."
    }
    not_played() { En "Not played" Fr "À jouer" }
    ended_in(ending: Ending, turns: Count) { En "{ending} in {turns}" Fr "{ending} en {turns}" }
    streak_of(days: Count) { En "Streak: {days}" Fr "Série : {days}" }
    streak_is(days: Count) { En "Daily streak: {days}" Fr "Série de défis : {days}" }
    with_best(streak: String, best: u32) { En "{streak} (best {best})" Fr "{streak} (record : {best})" }
    best_streak_is(days: Count) { En "Your best: {days}" Fr "Votre record : {days}" }
    start_a_streak() {
        En "Finish a game today, won or lost, to start a streak."
        Fr "Terminez un défi, même perdu, pour lancer une série."
    }
    lengthen_the_streak(days: u32) {
        En "Finish a game today, won or lost, to make it {days}."
        Fr "Terminez un défi, même perdu, pour passer à {days}."
    }
    streak_is_safe(days: u32) {
        En "Today counts. Come back tomorrow to make it {days}."
        Fr "Journée validée ! Revenez demain pour passer à {days}."
    }
    today() { En "Today" Fr "Aujourd'hui" }
    day_played() { En "played" Fr "joué" }
    game_won() { En "won" Fr "gagné" }
    past_day_remark() {
        En "A missed day is practice: it doesn't count for your streak."
        Fr "Un défi manqué ne compte pas pour la série."
    }
    today_remark() {
        En "The same games for everyone.\nOne attempt at each."
        Fr "Les mêmes défis pour tous.\nUn seul essai par défi."
    }
    to_day() { En "day" Fr "jour" }
    to_month() { En "month" Fr "mois" }
    to_game() { En "game" Fr "jeu" }
    help_challenge() { En "The challenge (default: tactics)" Fr "Le défi (par défaut : tactics)" }
    help_date() {
        En "A past day, as YYYY-MM-DD, to play as practice"
        Fr "Un jour passé, au format AAAA-MM-JJ, pour s'entraîner"
    }
    a_date() { En "a date such as 2026-12-25" Fr "une date comme 2026-12-25" }
    day_to_come(today: Date) {
        En "That day is still to come. Today is {today}."
        Fr "Ce jour n'est pas encore arrivé. Nous sommes le {today}."
    }

    share_heading(date: Date, game: ShortGameName, hero: String, ended: String) {
        En "Joute {date} · {game} · {hero} · {ended}"
        Fr "Joute {date} · {game} · {hero} · {ended}"
    }
    to_share() { En "Share" Fr "Partager" }
    sent_to_the_clipboard() {
        En "Sent to your terminal, which may not copy it. It is printed when you quit."
        Fr "Envoyé au terminal, qui peut l'ignorer. Le texte s'affichera à la sortie."
    }
}

impl Say for DailyStatus {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Unplayed => lang.not_played(),
            Self::Begun => lang.unfinished(),
            Self::Over(ending) => lang.ended_in(ending, Count::Turns(ending.turns)),
        }
    }
}

impl Lang {
    /// A daily's class, with its rank if it has one.
    pub fn hero_at(self, class: Class, rank: Option<Rank>) -> String {
        self.say(class)
            + &rank.map(|it| format!(", {}", self.say(it).to_lowercase())).unwrap_or_default()
    }

    pub fn month(self, date: Date) -> String {
        let name = self.months().split(' ').nth(date.month() as usize - 1).map(str::to_owned);
        format!("{} {}", name.unwrap_or_default(), date.year())
    }

    /// As in "25 December 2026".
    pub fn day(self, date: Date) -> String {
        let first = if (self, date.day()) == (Self::Fr, 1) { "er" } else { "" };
        format!("{}{first} {}", date.day(), self.month(date))
    }

    /// Like [`Lang::day`], but today is called so.
    pub fn day_from(self, date: Date, today: Date) -> String {
        if date == today { self.today() } else { self.day(date) }
    }

    /// Names the challenge of a day, for a title.
    pub fn dated(self, challenge: DailyGame, date: Date) -> String {
        format!("{} · {}", self.say(challenge), self.day(date))
    }

    /// Says what today can still do for the streak.
    pub fn streak_advice(self, calendar: &Calendar, today: Date) -> String {
        match calendar.streak(today) {
            days if calendar.is_done(today) => self.streak_is_safe(days + 1),
            0 => self.start_a_streak(),
            days => self.lengthen_the_streak(days + 1),
        }
    }

    pub fn about_todays(self, date: Date, attempts: [DailyStatus; 2]) -> String {
        let [seeded_game, quest] = attempts.map(|it| self.say(it).to_lowercase());
        match attempts {
            [DailyStatus::Unplayed, DailyStatus::Unplayed] => self.about_daily(date),
            _ => self.daily_played(date, seeded_game, quest),
        }
    }

    pub fn streaks(self, calendar: &Calendar, today: Date) -> String {
        self.with_best(self.streak_is(Count::Days(calendar.streak(today))), calendar.best_streak())
    }

    /// Returns the lines above and below the grid.
    fn share_frame(self, share: &DailyShare) -> [String; 2] {
        let (review, game) = (&share.review, ShortGameName(share.game.kind()));

        let mut figures = Vec::from_iter(review.accuracy.map(|it| self.accuracy_of(it)));
        figures.push(self.streak_of(Count::Days(share.streak)));
        [
            self.share_heading(
                share.date,
                game,
                self.hero_at(share.class, share.rank),
                self.say(DailyStatus::Over(review.ending)),
            ),
            figures.join(" · "),
        ]
    }
}

/// Splits the choices into the rows of the grid that is shared.
fn grid(steps: &[Step]) -> Vec<&[Step]> {
    let row = |step: &Step| step.stage.map_or(step.index / ROW, usize::from);
    steps.chunk_by(|a, b| row(a) == row(b)).collect()
}

/// The mark of a verdict in the grid. Any character set has these.
pub fn plain_mark(verdict: Verdict) -> char {
    match verdict {
        Verdict::Best => '+',
        Verdict::Slip => '~',
        Verdict::Mistake => 'x',
        Verdict::Blunder => 'X',
    }
}

impl Locale {
    /// A mark for each choice, which tells neither the dice nor the actions: a coloured square, or
    /// a character whose shape tells it where colours or those squares may be lacking.
    pub fn share(self, share: &DailyShare, in_colour: bool) -> String {
        let glyphs = if in_colour { self.glyphs } else { Glyphs::Ascii };
        let mark = |step: &Step| match (glyphs, step.verdict()) {
            (Glyphs::All, None) if step.is_too_late() => '⬛',
            (Glyphs::All, None) => '⬜',
            (Glyphs::All, Some(Verdict::Best)) => '🟩',
            (Glyphs::All, Some(Verdict::Slip)) => '🟨',
            (Glyphs::All, Some(Verdict::Mistake)) => '🟧',
            (Glyphs::All, Some(Verdict::Blunder)) => '🟥',
            (Glyphs::Console | Glyphs::Ascii, verdict) => verdict.map_or('.', plain_mark),
        };
        let rows = grid(&share.review.steps).into_iter().map(|row| row.iter().map(mark).collect());
        let [heading, figures] = self.lang.share_frame(share);
        let text =
            [heading].into_iter().chain(rows).chain([figures]).collect::<Vec<String>>().join("\n");
        text.chars().map(|it| self.glyphs.nearest(it)).collect()
    }
}
