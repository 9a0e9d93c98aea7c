//! The words of the daily challenges and their calendar.
//!
//! Each day has two challenges, or "dailies". One is a quest, and the other is a game of Dragon Tactics
//! that the screens call the duel. The streak is the number of days played in a row.

use jiff::civil::Date;

use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Class, Ending};
use crate::session::{Calendar, DailyStatus};
use crate::text::{Count, Lang, Say};

names!(DailyGame {
    DailyGame::Tactics => { En "Daily duel" Fr "Duel du jour" }
    DailyGame::Quest => { En "Daily quest" Fr "Quête du jour" }
});

sentences! {
    daily_with_date(date: Date) { En "Daily {date}" Fr "Défi {date}" }
    month_names() {
        En "January February March April May June July August September October November December"
        Fr "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
    }
    weekday_names() { En "Mon Tue Wed Thu Fri Sat Sun" Fr "lun mar mer jeu ven sam dim" }
    unplayed_dailies_description(date: Date) {
        En "{date}: a duel and a quest, the same for everyone.\nOne attempt at each, with no coach \
            and no odds."
        Fr "{date} : un duel et une quête, les mêmes pour tous. Un essai par défi, sans coach ni \
            chances affichées."
    }
    played_dailies_description(date: Date, duel: String, quest: String) {
        En "{date}. Duel: {duel}. Quest: {quest}.\nNew challenges come at midnight."
        Fr "{date}. Duel : {duel}. Quête : {quest}.\nLes prochains défis arrivent à minuit."
    }
    not_played() { En "Not played" Fr "À jouer" }
    result_in_turns(ending: Ending, turns: Count) { En "{ending} in {turns}" Fr "{ending} en {turns}" }
    short_daily_streak(days: Count) { En "Streak: {days}" Fr "Série : {days}" }
    daily_streak(days: Count) { En "Daily streak: {days}" Fr "Série de défis : {days}" }
    with_best_streak(streak: String, best: u32) { En "{streak} (best {best})" Fr "{streak} (record : {best})" }
    your_best_streak(days: Count) { En "Your best: {days}" Fr "Votre record : {days}" }
    how_to_start_streak() {
        En "Finish a game today, won or lost, to start a streak."
        Fr "Terminez un défi, même perdu, pour lancer une série."
    }
    how_to_extend_streak(next_streak: u32) {
        En "Finish a game today, won or lost, to make it {next_streak}."
        Fr "Terminez un défi, même perdu, pour passer à {next_streak}."
    }
    today_counts_for_streak(next_streak: u32) {
        En "Today counts. Come back tomorrow to make it {next_streak}."
        Fr "Journée validée ! Revenez demain pour passer à {next_streak}."
    }
    today_label() { En "Today" Fr "Aujourd'hui" }
    day_played_legend() { En "played" Fr "joué" }
    game_won_legend() { En "won" Fr "gagné" }
    missed_day_is_practice() {
        En "A missed day is practice: it doesn't count for your streak."
        Fr "Un défi manqué ne compte pas pour la série."
    }
    daily_rules_reminder() {
        En "The same games for everyone.\nOne attempt at each."
        Fr "Les mêmes défis pour tous.\nUn seul essai par défi."
    }
    // The footer's labels for the keys that select a day, a month or a game in the calendar.
    day_key_label() { En "day" Fr "jour" }
    month_key_label() { En "month" Fr "mois" }
    game_key_label() { En "game" Fr "jeu" }
    // For the `joute daily` subcommand.
    help_daily_game() { En "The challenge (default: tactics)" Fr "Le défi (par défaut : tactics)" }
    help_date() {
        En "A past day, as YYYY-MM-DD, to play as practice"
        Fr "Un jour passé, au format AAAA-MM-JJ, pour s'entraîner"
    }
    expected_date() { En "a date such as 2026-12-25" Fr "une date comme 2026-12-25" }
    date_is_in_the_future(today: Date) {
        En "That day is still to come. Today is {today}."
        Fr "Ce jour n'est pas encore arrivé. Nous sommes le {today}."
    }
}

impl Say for DailyStatus {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Unplayed => lang.not_played(),
            Self::Begun => lang.ongoing_label(),
            Self::Over(ending) => lang.result_in_turns(ending, Count::Turns(ending.turns)),
        }
    }
}

impl Lang {
    /// Names the hero's class in a daily, and adds the rank if the daily has one.
    pub fn class_and_rank(self, class: Class, rank: Option<Rank>) -> String {
        match rank {
            Some(rank) => format!("{}, {}", self.say(class), self.say(rank).to_lowercase()),
            None => self.say(class),
        }
    }

    /// Formats a month, as in "December 2026".
    pub fn format_month(self, date: Date) -> String {
        let names = self.month_names();
        let month_index = date.month() as usize - 1;
        let name = names.split(' ').nth(month_index).unwrap_or_default();
        format!("{name} {}", date.year())
    }

    /// Formats a date, as in "25 December 2026".
    pub fn format_date(self, date: Date) -> String {
        let ordinal_suffix = if self == Self::Fr && date.day() == 1 { "er" } else { "" };
        format!("{}{ordinal_suffix} {}", date.day(), self.format_month(date))
    }

    /// Formats a date in full, or as "Today".
    pub fn format_date_or_today(self, date: Date, today: Date) -> String {
        if date == today { self.today_label() } else { self.format_date(date) }
    }

    /// Names a daily with its date, for a title.
    pub fn daily_title(self, daily: DailyGame, date: Date) -> String {
        format!("{} · {}", self.say(daily), self.format_date(date))
    }

    /// Says how to start or extend the streak.
    pub fn streak_advice(self, calendar: &Calendar, today: Date) -> String {
        let streak = calendar.streak(today);
        if calendar.has_finished_daily(today) {
            self.today_counts_for_streak(streak + 1)
        } else if streak == 0 {
            self.how_to_start_streak()
        } else {
            self.how_to_extend_streak(streak + 1)
        }
    }

    /// Describes today's two dailies for the menu.
    pub fn describe_todays_dailies(self, date: Date, duel_and_quest: [DailyStatus; 2]) -> String {
        if let [DailyStatus::Unplayed, DailyStatus::Unplayed] = duel_and_quest {
            return self.unplayed_dailies_description(date);
        }
        let [duel, quest] = duel_and_quest.map(|status| self.say(status).to_lowercase());
        self.played_dailies_description(date, duel, quest)
    }

    /// Gives the current daily streak and the best one.
    pub fn describe_daily_streak(self, calendar: &Calendar, today: Date) -> String {
        let current = self.daily_streak(Count::Days(calendar.streak(today)));
        self.with_best_streak(current, calendar.best_streak())
    }
}
