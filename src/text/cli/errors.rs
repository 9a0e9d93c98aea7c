//! The error messages about stored files, saved games and settings, and a few about the console.
//!
//! `Untrusted` wraps text from outside Joute, so that any control codes in it are shown as "?".

use std::io::{self, ErrorKind};
use std::path::Path;

use crate::store::{FileFault, GameId, SettingFault, StoreError};
use crate::text::locale::untrusted::Untrusted;
use crate::text::{Lang, Say};

const KIBIBYTE: usize = 1024;
const MEBIBYTE: usize = 1024 * KIBIBYTE;
/// A warning about an unknown setting quotes at most this many characters of the key.
const MAX_QUOTED_KEY_CHARS: usize = 40;

sentences! {
    cannot_read(path: &Path, fault: &FileFault) {
        En "Can't read {path}: {fault}."
        Fr "Impossible de lire {path} : {fault}."
    }
    cannot_write(path: &Path, fault: &FileFault) {
        En "Can't write {path}: {fault}."
        Fr "Impossible d'écrire {path} : {fault}."
    }
    game_not_saved(error: &StoreError) {
        En "This is not being saved, but you can play on. {error}"
        Fr "Rien n'est enregistré, mais vous pouvez continuer à jouer. {error}"
    }
    file_was_set_aside(path: &Path, fault: &FileFault, backup: &Path) {
        En "Can't read {path}: {fault}. It is kept as {backup}, and a new one takes its place."
        Fr "Impossible de lire {path} : {fault}. Ce fichier est conservé sous le nom {backup}, et \
            un nouveau le remplace."
    }
    // A program that synchronises folders may leave a second copy of a stored file.
    copy_was_merged(name: &Path, backup: &Path) {
        En "The copy {name} was merged into your progress. It is kept as {backup}."
        Fr "La copie {name} a été fusionnée avec votre progression. Elle est conservée sous le nom {backup}."
    }
    copy_was_not_merged(name: &Path, error: &StoreError) {
        En "The copy {name} is not counted. {error}"
        Fr "La copie {name} n'est pas prise en compte. {error}"
    }
    no_home_folder() {
        En "There is no home folder: set JOUTE_HOME to a folder for your games."
        Fr "Aucun dossier personnel : indiquez dans JOUTE_HOME un dossier pour vos parties."
    }
    no_such_game(id: &GameId) {
        En "No game or file is named \"{id}\". To list your games: joute history"
        Fr "Aucune partie ni aucun fichier ne s'appelle « {id} ». Pour lister vos parties : \
            joute history"
    }
    nothing_to_resume() {
        En "There is no unfinished game to resume."
        Fr "Il n'y a aucune partie en cours à reprendre."
    }
    game_in_use(id: &GameId) {
        En "Game {id} is being played in another copy of Joute."
        Fr "La partie {id} est déjà ouverte dans une autre instance de Joute."
    }
    cannot_delete_todays_daily() {
        En "Today's challenge can't be deleted until tomorrow."
        Fr "Le défi du jour ne peut pas être supprimé avant demain."
    }
    only_finished_games_can_be_retried() {
        En "Only a finished game can be tried again."
        Fr "Seule une partie terminée peut être rejouée."
    }
    no_review_yet() {
        En "That game isn't over, so it has no review yet."
        Fr "Cette partie n'est pas terminée : elle n'a pas encore d'analyse."
    }
    no_such_turn(last_turn: u32) {
        En "That game ends on turn {last_turn}."
        Fr "Cette partie se termine au tour {last_turn}."
    }
    game_not_deleted(error: &StoreError) {
        En "The game was not deleted. {error}"
        Fr "La partie n'a pas été supprimée. {error}"
    }
    closing_prompt() { En "Press Enter to close." Fr "Appuyez sur Entrée pour fermer." }
    not_a_windows_console() {
        En "This terminal is not a Windows console, so the game is played in lines. For the full \
            screen, use Windows Terminal, or run winpty joute."
        Fr "Ce terminal n'est pas une console Windows : la partie se joue donc ligne par ligne. \
            Pour le plein écran, utilisez Windows Terminal, ou lancez « winpty joute »."
    }
    input_or_output_failed(error: &io::Error) {
        En "Input or output failed: {error}."
        Fr "Erreur d'entrée ou de sortie : {error}."
    }

    // Each lower-case phrase below can be the `{fault}` in "Can't read {path}: {fault}."
    not_a_file() { En "it is not an ordinary file" Fr "ce n'est pas un fichier ordinaire" }
    file_locked() {
        En "another copy of Joute is holding it"
        Fr "une autre instance de Joute le bloque"
    }
    file_empty() { En "the file is empty" Fr "le fichier est vide" }
    file_over_mebibytes(limit: usize) {
        En "the file is over the limit of {limit} MiB"
        Fr "le fichier dépasse la limite de {limit} Mio"
    }
    file_over_kibibytes(limit: usize) {
        En "the file is over the limit of {limit} KiB"
        Fr "le fichier dépasse la limite de {limit} Kio"
    }
    file_not_text() { En "the file is not UTF-8 text" Fr "le fichier n'est pas du texte UTF-8" }
    file_cut_short() { En "the file is cut short" Fr "le fichier est tronqué" }
    file_too_deep() {
        En "its JSON is nested too deeply"
        Fr "son JSON est trop profondément imbriqué"
    }
    file_not_json(line: usize) {
        En "line {line} is not valid JSON"
        Fr "la ligne {line} n'est pas du JSON valide"
    }
    file_not_a_record() {
        En "it is not a record of a Joute game"
        Fr "ce n'est pas une partie de Joute"
    }
    file_has_wrong_field(name: &str) {
        En "its field \"{name}\" is missing or wrong"
        Fr "son champ « {name} » est absent ou incorrect"
    }
    file_has_newer_format(version: u64) {
        En "it comes from a newer version of Joute (format {version}), so update to open it"
        Fr "il vient d'une version plus récente de Joute (format {version}) ; mettez Joute à jour"
    }
    file_has_newer_rules(revision: u64) {
        En "it comes from a newer version of Joute (rules revision {revision}), so update to \
            open it"
        Fr "il vient d'une version plus récente de Joute (révision {revision} des règles) ; \
            mettez Joute à jour"
    }
    // A saved game stores each action as one letter.
    file_has_illegal_action(number: usize, letter: Untrusted) {
        En "action {number} (\"{letter}\") is illegal"
        Fr "l'action {number} (« {letter} ») est interdite"
    }
    file_has_wrong_state() {
        En "its seed and actions don't reach its recorded state"
        Fr "son tirage et ses actions ne mènent pas à l'état enregistré"
    }
    file_not_found() { En "there is no such file or folder" Fr "ce fichier ou dossier n'existe pas" }
    permission_denied() { En "permission is denied" Fr "l'accès est refusé" }
    disk_full() { En "the disk is full" Fr "le disque est plein" }
    disk_is_read_only() { En "the disk is read-only" Fr "le disque est en lecture seule" }
    path_is_a_folder() { En "it is a folder" Fr "c'est un dossier" }
    not_a_folder() {
        En "a part of the path is not a folder"
        Fr "une partie du chemin n'est pas un dossier"
    }

    unknown_setting(path: &Path, line: usize, key: Untrusted) {
        En "{path}, line {line}: \"{key}\" is not a setting, and is ignored."
        Fr "{path}, ligne {line} : « {key} » n'est pas un réglage ; la ligne est ignorée."
    }
    wrong_setting(path: &Path, line: usize, key: &str, values: String, default: String) {
        En "{path}, line {line}: {key} must be one of {values}. Using {default}."
        Fr "{path}, ligne {line} : {key} doit prendre une valeur parmi {values}. La valeur \
            {default} s'applique."
    }
    more_wrong_settings(path: &Path, line_count: usize) {
        En "{path} has more wrong lines: {line_count} in all."
        Fr "{path} contient d'autres lignes incorrectes : {line_count} en tout."
    }
}

impl Lang {
    /// Describes an error from the background work that writes files. If a save failed, the message
    /// also says that the player can play on.
    pub fn describe_save_error(self, error: &StoreError) -> String {
        match error {
            // These errors don't mean that a save failed.
            StoreError::SetAside { .. }
            | StoreError::CopyMerged { .. }
            | StoreError::CopyNotMerged { .. }
            | StoreError::NotDeleted(_) => self.say(error),
            failed_save => self.game_not_saved(failed_save),
        }
    }
}

impl Say for &io::Error {
    fn say(self, lang: Lang) -> String {
        match self.kind() {
            ErrorKind::NotFound => lang.file_not_found(),
            ErrorKind::PermissionDenied => lang.permission_denied(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => lang.disk_full(),
            ErrorKind::ReadOnlyFilesystem => lang.disk_is_read_only(),
            ErrorKind::IsADirectory => lang.path_is_a_folder(),
            // Creating a folder fails with `AlreadyExists` when a file has the folder's name.
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => lang.not_a_folder(),
            _ => lang.say(Untrusted(&self.to_string())),
        }
    }
}

impl Say for &FileFault {
    fn say(self, lang: Lang) -> String {
        match *self {
            FileFault::Io(ref error) => lang.say(error),
            FileFault::NotAFile => lang.not_a_file(),
            FileFault::Locked => lang.file_locked(),
            FileFault::Empty => lang.file_empty(),
            FileFault::TooLarge { limit } if limit >= MEBIBYTE => {
                lang.file_over_mebibytes(limit / MEBIBYTE)
            }
            FileFault::TooLarge { limit } => lang.file_over_kibibytes(limit / KIBIBYTE),
            FileFault::NotText => lang.file_not_text(),
            FileFault::CutShort => lang.file_cut_short(),
            FileFault::TooDeep => lang.file_too_deep(),
            FileFault::NotJson { line } => lang.file_not_json(line),
            FileFault::NotARecord => lang.file_not_a_record(),
            FileFault::BadField(ref name) => lang.file_has_wrong_field(name),
            FileFault::NewerFormat(version) => lang.file_has_newer_format(version),
            FileFault::NewerRules(revision) => lang.file_has_newer_rules(revision),
            FileFault::IllegalAction { number, letter } => {
                lang.file_has_illegal_action(number, Untrusted(&letter.to_string()))
            }
            FileFault::ReplayMismatch => lang.file_has_wrong_state(),
        }
    }
}

impl Say for &StoreError {
    fn say(self, lang: Lang) -> String {
        match self {
            StoreError::Unreadable { path, fault } => lang.cannot_read(path, fault),
            StoreError::Unwritable { path, fault } => lang.cannot_write(path, fault),
            StoreError::SetAside { path, fault, moved_to } => {
                lang.file_was_set_aside(path, fault, file_name(moved_to))
            }
            StoreError::CopyMerged { path, moved_to } => {
                lang.copy_was_merged(file_name(path), file_name(moved_to))
            }
            StoreError::CopyNotMerged { path, cause } => {
                lang.copy_was_not_merged(file_name(path), cause)
            }
            StoreError::NotDeleted(cause) => lang.game_not_deleted(cause),
            StoreError::NoHome => lang.no_home_folder(),
            StoreError::NoSuchGame(id) => lang.no_such_game(id),
            StoreError::InUse(id) => lang.game_in_use(id),
            StoreError::CannotDeleteTodaysDaily => lang.cannot_delete_todays_daily(),
        }
    }
}

pub fn file_name(path: &Path) -> &Path {
    path.file_name().unwrap_or_default().as_ref()
}

impl Say for &SettingFault {
    fn say(self, lang: Lang) -> String {
        match self {
            SettingFault::UnreadableFile(error) => lang.say(error),
            SettingFault::TooManyToList { path, line_count } => {
                lang.more_wrong_settings(path, *line_count)
            }
            SettingFault::UnknownKey { path, line, key } => {
                let quoted_key: String = key.chars().take(MAX_QUOTED_KEY_CHARS).collect();
                lang.unknown_setting(path, *line, Untrusted(&quoted_key))
            }
            SettingFault::WrongValue { path, line, default: default_setting } => {
                // A `Setting` is a key with a value. Its choices are that key with each allowed value.
                let key = default_setting.key();
                let default_value = default_setting.value().to_string();
                let allowed_settings = default_setting.choices();
                let allowed_values: Vec<_> =
                    allowed_settings.iter().map(|setting| setting.value().to_string()).collect();
                lang.wrong_setting(path, *line, key, allowed_values.join(", "), default_value)
            }
        }
    }
}
