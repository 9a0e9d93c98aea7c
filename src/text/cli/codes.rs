//! Why a challenge code can't be made, read or played.
//!
//! `NoCodeReason` is why a game has no code, and `BadCode` is why a pasted code can't be read.
//! `DeclineReason` is why a challenge can't be accepted.

use jiff::civil::Date;

use crate::challenge::{BadCode, CodeField, MAX_CODE_CHARS, MAX_PASTED_CHARS, NoCodeReason};
use crate::session::DeclineReason;
use crate::text::{Lang, Say};

names!(NoCodeReason {
    NoCodeReason::NoChoices => {
        En "That game has no choices to compare, so it has no code."
        Fr "Cette partie n'a aucun choix à comparer : elle n'a donc pas de code."
    }
    NoCodeReason::TwoPeople => {
        En "Two people played that game, so it has no code. A joust against the computer has one."
        Fr "Cette partie s'est jouée à deux : seule une joute contre l'ordinateur a un code."
    }
    NoCodeReason::Unfinished => {
        En "That game isn't over, so it has no code yet."
        Fr "Cette partie n'est pas terminée : elle n'a pas encore de code."
    }
    NoCodeReason::TooLong => {
        En "That game is too long for a code, which has {MAX_CODE_CHARS} characters at most."
        Fr "Cette partie est trop longue pour un code, limité à {MAX_CODE_CHARS} caractères."
    }
});

names!(CodeField {
    CodeField::Version => { En "its version" Fr "sa version" }
    // This field records whether the sender asked the coach, or retried the game.
    CodeField::Help => { En "its mark of the coach" Fr "sa mention du coach" }
    // A draft is the pick of a champion. This field records whether the game starts with a draft.
    CodeField::Draft => { En "its choice of a draft" Fr "son option de sélection" }
    CodeField::Difficulty => { En "its difficulty" Fr "sa difficulté" }
    CodeField::Class => { En "its class" Fr "sa classe" }
    CodeField::DragonElement => { En "its dragon" Fr "son dragon" }
    CodeField::Role => { En "its side" Fr "son camp" }
    CodeField::Rival => { En "its rival" Fr "son rival" }
    CodeField::Rank => { En "its rank" Fr "son rang" }
    CodeField::DragonHp => { En "its dragon's HP" Fr "le nombre de PV de son dragon" }
});

sentences! {
    pasted_text_has_no_code() {
        En "There is no code here. Paste the line that your friend sent, with its long word of letters \
            and digits."
        Fr "Il n'y a pas de code ici. Collez la ligne envoyée par votre ami, avec sa longue suite de \
            lettres et de chiffres."
    }
    rest_of_code_prompt() {
        En "Paste the rest of the code, or all of it again. An empty line goes back."
        Fr "Collez la suite du code, ou tout le code à nouveau. Une ligne vide revient au menu."
    }
    code_is_your_own() {
        En "That is your own code. Paste your friend's, or answer A if theirs is the same, or Q to quit."
        Fr "C'est votre propre code. Collez celui de votre ami, ou répondez A s'il est identique, ou Q \
            pour quitter."
    }
    pasted_text_is_too_long() {
        En "That text is over {MAX_PASTED_CHARS} characters long. Paste only the part that has the code."
        Fr "Ce texte dépasse {MAX_PASTED_CHARS} caractères. Ne collez que le passage qui contient le code."
    }
    code_has_wrong_character(character: String) {
        En "The code has a wrong character, \"{character}\": a code never has O, I, 0 or 1."
        Fr "Le code contient un caractère erroné, « {character} » : un code n'a jamais de O, de I, de 0 \
            ni de 1."
    }
    code_is_damaged() {
        En "The code is cut short, or has a wrong, missing or extra character."
        Fr "Le code est tronqué, ou un caractère est erroné, manquant ou en trop."
    }
    code_needs_newer_version(version: u8) {
        En "The code comes from a newer version of Joute (format {version}), so update to play it."
        Fr "Ce code vient d'une version plus récente de Joute (format {version}) ; mettez Joute à \
            jour."
    }
    code_needs_newer_game(game_number: u8) {
        En "The code is for a game from a newer version of Joute (game {game_number}), so update to \
            play it."
        Fr "Ce code concerne un jeu d'une version plus récente de Joute (jeu {game_number}) ; \
            mettez Joute à jour."
    }
    code_field_is_unknown(field: CodeField) {
        En "The code can't be played: {field} is unknown."
        Fr "Ce code est injouable : {field} n'existe pas."
    }
    code_field_is_out_of_range(field: CodeField, min: u16, max: u16) {
        En "The code can't be played: {field} must be from {min} to {max}."
        Fr "Ce code est injouable : {field} doit aller de {min} à {max}."
    }
    code_has_illegal_action(action_number: usize) {
        En "The code can't be played: its action {action_number} is illegal."
        Fr "Ce code est injouable : son action {action_number} est interdite."
    }
    code_game_is_unfinished() {
        En "The code can't be played: it stops before its game is over."
        Fr "Ce code est injouable : il s'arrête avant la fin de sa partie."
    }

    // A code is declined if it would reveal the dice of a daily challenge in advance.
    code_is_of_a_future_daily(date: Date) {
        En "The code has the dice of the daily of {date}, a day still to come here. Accept it then."
        Fr "Ce code a les dés du défi du {date}, un jour qui n'est pas encore arrivé ici. \
            Acceptez-le ce jour-là."
    }
    code_is_of_an_unfinished_daily(date: Date, game_argument: &str) {
        En "The code has the dice of a daily that you can still play. Finish that first: \
            joute daily {game_argument} --date {date}"
        Fr "Ce code a les dés d'un défi du jour que vous pouvez encore jouer. Terminez-le d'abord : \
            joute daily {game_argument} --date {date}"
    }
}

impl Say for BadCode {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Missing => lang.pasted_text_has_no_code(),
            Self::TextTooLong => lang.pasted_text_is_too_long(),
            Self::InvalidCharacter(character) => {
                lang.code_has_wrong_character(character.to_string())
            }
            Self::WrongChecksum => lang.code_is_damaged(),
            Self::NewerVersion(version) => lang.code_needs_newer_version(version),
            Self::NewerGame(game_number) => lang.code_needs_newer_game(game_number),
            Self::UnknownValue(field) => lang.code_field_is_unknown(field),
            Self::OutOfRange(field, min, max) => lang.code_field_is_out_of_range(field, min, max),
            Self::IllegalAction(action_number) => lang.code_has_illegal_action(action_number),
            Self::Unfinished => lang.code_game_is_unfinished(),
        }
    }
}

impl Say for &DeclineReason {
    fn say(self, lang: Lang) -> String {
        match *self {
            DeclineReason::StoreFailed(ref error) => lang.say(error),
            DeclineReason::FriendsCodeDamaged(bad_code) => lang.say(bad_code),
            DeclineReason::RevealsFutureDaily(date) => lang.code_is_of_a_future_daily(date),
            DeclineReason::RevealsUnfinishedDaily(daily_game, date) => {
                let game_argument: &str = daily_game.into();
                lang.code_is_of_an_unfinished_daily(date, game_argument)
            }
        }
    }
}
