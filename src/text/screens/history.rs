//! The words of the history, which lists the stored games.

use std::path::Path;

use crate::rules::daily::DailyGame;
use crate::rules::monsters::FIGHT_COUNT;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Ending, GameKind, Setup};
use crate::store::{HistoryEntry, Record, SeedOrigin, StoreError};
use crate::text::cli::errors::file_name;
use crate::text::{Count, Lang, ShortGameName};

/// Why a game is *uncounted*, which means left out of the wins and the streaks.
#[derive(Clone, Copy)]
pub(super) enum UncountedReason {
    FriendsChallenge,
    /// The player could have known the dice.
    Practice,
    /// The player asked Joute's built-in coach for advice.
    Coached,
    /// Replaces `Coached` in Elemental Monsters, where "coach" already means the player.
    Advised,
}

impl UncountedReason {
    /// The reason that comes from how the player got the dice, if there is one.
    fn for_origin(origin: SeedOrigin, is_friends_challenge: bool) -> Option<Self> {
        if is_friends_challenge {
            Some(Self::FriendsChallenge)
        } else if origin == SeedOrigin::Practice {
            Some(Self::Practice)
        } else {
            None
        }
    }

    pub(super) fn for_coaching(kind: GameKind) -> Self {
        match kind {
            GameKind::Monsters => Self::Advised,
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                Self::Coached
            }
        }
    }
}

names!(UncountedReason {
    UncountedReason::Practice => { En "practice" Fr "entraînement" }
    UncountedReason::FriendsChallenge => { En "challenge" Fr "défi d'ami" }
    UncountedReason::Coached => { En "coached" Fr "coach" }
    UncountedReason::Advised => { En "advised" Fr "conseil" }
});

sentences! {
    history_label() { En "History" Fr "Historique" }
    no_games_yet() { En "No games yet." Fr "Aucune partie pour l'instant." }
    one_moment() { En "One moment..." Fr "Un instant..." }
    empty_history_hint() {
        En "Every game that you play is kept here, to continue, replay or review."
        Fr "Toutes vos parties seront gardées ici, pour les reprendre ou les revoir."
    }
    turns_heading() { En "Turns" Fr "Tours" }
    date_label() { En "Date" Fr "Date" }
    time_heading() { En "Time" Fr "Heure" }
    game_label() { En "Game" Fr "Jeu" }
    result_heading() { En "Result" Fr "Résultat" }
    accuracy_heading() { En "Accuracy" Fr "Précision" }
    ongoing_label() { En "Ongoing" Fr "En cours" }
    not_begun_label() { En "Not begun" Fr "À commencer" }
    never_played_heading() { En "Opened, never played" Fr "Jamais commencées" }
    unplayed_games_left_out(games: Count) {
        En "Opened but never played, and listed only with --json: {games}."
        Fr "Sans un seul tour joué, donc visibles seulement avec --json : {games}."
    }
    won_of_three(wins: u8) { En "Won {wins} of {FIGHT_COUNT}" Fr "Score : {wins} sur {FIGHT_COUNT}" }
    fell_at_stage(stage: u8) { En "Fell at stage {stage}" Fr "Vaincu à l'étape {stage}" }
    fell_in_the_lair() { En "Fell in the lair" Fr "Vaincu dans l'antre" }
    left_game_after(turns: Count) { En "You left this game after {turns}." Fr "Vous l'avez quittée après {turns}." }
    left_game_before_first_turn() {
        En "You left this game before its first turn."
        Fr "Vous l'avez quittée avant le premier tour."
    }
    unreadable_file(name: &Path) { En "Unreadable: {name}" Fr "Illisible : {name}" }
    delete_label() { En "Delete" Fr "Supprimer" }
    keep_button() { En "Keep" Fr "Garder" }
    deletion_question() {
        En "Delete this game for good?"
        Fr "Supprimer définitivement cette partie ?"
    }
}

impl Lang {
    /// Names a stored game and what was chosen for it, as in "Tactics · normal, knight".
    pub fn short_stored_game_name(self, entry: &HistoryEntry) -> String {
        let kind = entry.setup.kind();
        let name = match DailyGame::of(kind) {
            Some(daily) if entry.origin.daily_date().is_some() => self.say(daily),
            _ => self.say(ShortGameName(kind)),
        };
        let choices = match entry.setup {
            Setup::Joust(joust_setup) => self.short_joust_setup(joust_setup),
            setup => self.describe_setup_choices(setup),
        };
        format!("{name} · {}", choices.to_lowercase())
    }

    /// Says how a stored game ended, or where it was left.
    pub fn history_entry_summary(self, entry: &HistoryEntry) -> String {
        match entry.ending {
            Some(ending) => self.game_summary(entry.setup, ending),
            None if entry.was_left_before_first_turn() => self.left_game_before_first_turn(),
            None => self.left_game_after(Count::Turns(entry.turns_played)),
        }
    }

    /// Gives the hour and the minute at which a game was last played.
    pub fn time_last_played(self, entry: &HistoryEntry) -> String {
        entry.local_time().strftime("%H:%M").to_string()
    }

    /// Gives a game's seed, and any reasons why the game is uncounted. The seed of an unfinished
    /// game is left out, since it would give the dice away.
    pub fn seed_and_uncounted_reasons(self, entry: &HistoryEntry) -> String {
        let mut parts = Vec::new();
        if entry.ending.is_some() {
            parts.push(self.seed_number(entry.seed));
        }
        parts.push(self.uncounted_reasons(entry));
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    /// Lists why a game is uncounted. The text is empty if the game counts.
    pub fn uncounted_reasons(self, entry: &HistoryEntry) -> String {
        let origin_reason = UncountedReason::for_origin(entry.origin, entry.is_from_friends_code);
        self.uncounted_reason_list(origin_reason, entry.coached, entry.setup.kind())
    }

    /// Says an error briefly, to fit one row of a list. An unreadable file gets only its name.
    pub fn short_file_error(self, error: &StoreError) -> String {
        match error {
            StoreError::Unreadable { path, .. } => self.unreadable_file(file_name(path)),
            _ => self.say(error),
        }
    }

    /// The key that answers "yes" when the player is asked whether to delete a game.
    pub fn yes_hotkey(self) -> char {
        self.yes_label().chars().next().unwrap_or_default()
    }

    /// Says how a stored game ended, in twenty columns at most.
    pub fn short_result(self, entry: &HistoryEntry) -> String {
        match entry.ending {
            None if entry.was_left_before_first_turn() => self.not_begun_label(),
            None => self.ongoing_label(),
            // Only Elemental Monsters counts fights, and only a quest has stages.
            Some(Ending { fights_won: Some(wins), .. }) => self.won_of_three(wins),
            Some(Ending { won: false, stage: Some(LAIR_STAGE), .. }) => self.fell_in_the_lair(),
            Some(Ending { won: false, stage: Some(stage), .. }) => self.fell_at_stage(stage),
            Some(ending) => self.result_name(ending, entry.setup),
        }
    }

    /// Lists why a game is uncounted, from the game's full record.
    pub fn uncounted_reasons_of_record(self, record: &Record) -> String {
        let is_friends_challenge = record.friend_code.is_some();
        let origin_reason = UncountedReason::for_origin(record.origin, is_friends_challenge);
        self.uncounted_reason_list(origin_reason, record.coached, record.seeded_game.setup().kind())
    }

    fn uncounted_reason_list(
        self,
        origin_reason: Option<UncountedReason>,
        coached: bool,
        kind: GameKind,
    ) -> String {
        let mut reasons = Vec::new();
        if let Some(reason) = origin_reason {
            reasons.push(self.say(reason));
        }
        if coached {
            reasons.push(self.say(UncountedReason::for_coaching(kind)));
        }
        reasons.join(", ")
    }
}
