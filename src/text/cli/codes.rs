//! Why a challenge code can't be made, read or played.

use jiff::civil::Date;

use crate::challenge::{BadCode, Field, LONGEST, NoCode};
use crate::session::Declined;
use crate::text::{Lang, Say, Untrusted};

names!(NoCode {
    NoCode::NoChoices => {
        En "That game has no choices to compare, so it has no code."
        Fr "Cette partie n'a aucun choix à comparer : elle n'a donc pas de code."
    }
    NoCode::TwoPeople => {
        En "Two people played that game, so it has no code. A joust against the computer has one."
        Fr "Cette partie s'est jouée à deux : seule une joute contre l'ordinateur a un code."
    }
    NoCode::Unfinished => {
        En "That game isn't over, so it has no code yet."
        Fr "Cette partie n'est pas terminée : elle n'a pas encore de code."
    }
    NoCode::TooLong => {
        En "That game is too long for a code, which has {LONGEST} characters at most."
        Fr "Cette partie est trop longue pour un code, limité à {LONGEST} caractères."
    }
});

names!(Field {
    Field::Version => { En "its version" Fr "sa version" }
    Field::Help => { En "its mark of the coach" Fr "sa mention du coach" }
    Field::Draft => { En "its choice of a draft" Fr "son option de sélection" }
    Field::Difficulty => { En "its difficulty" Fr "sa difficulté" }
    Field::Class => { En "its class" Fr "sa classe" }
    Field::Dragon => { En "its dragon" Fr "son dragon" }
    Field::Side => { En "its side" Fr "son camp" }
    Field::Rival => { En "its rival" Fr "son rival" }
    Field::Rank => { En "its rank" Fr "son rang" }
    Field::DragonHp => { En "its dragon's HP" Fr "le nombre de PV de son dragon" }
});

sentences! {
    code_empty() {
        En "The code is missing: paste the line that your friend sent."
        Fr "Il manque le code : collez la ligne que votre ami vous a envoyée."
    }
    paste_the_rest() {
        En "Paste the rest of the code, or all of it again. An empty line goes back."
        Fr "Collez la suite du code, ou tout le code à nouveau. Une ligne vide revient au menu."
    }
    code_too_long() {
        En "That is too long for a code, which has {LONGEST} characters at most."
        Fr "C'est trop long pour un code, limité à {LONGEST} caractères."
    }
    code_character(place: usize, character: Untrusted) {
        En "Character {place} of the code, \"{character}\", is wrong: a code has only letters and \
            digits, and never O, I, 0 or 1."
        Fr "Le caractère {place} du code, « {character} », est incorrect : un code n'a que des \
            lettres et des chiffres, et jamais O, I, 0 ni 1."
    }
    code_length(length: usize) {
        En "The code has a character missing, or one too many: its length, {length}, should be a \
            multiple of 8."
        Fr "Il manque un caractère au code, ou il en a un de trop : sa longueur, {length}, devrait \
            être un multiple de 8."
    }
    code_checksum() {
        En "The code has a wrong character, or is cut short: its checksum doesn't match."
        Fr "Le code a un caractère erroné, ou il est tronqué : sa somme de contrôle est fausse."
    }
    code_newer_version(version: u8) {
        En "The code comes from a newer version of Joute (format {version}), so update to play it."
        Fr "Ce code vient d'une version plus récente de Joute (format {version}) ; mettez Joute à \
            jour."
    }
    code_newer_game(game: u8) {
        En "The code is for a game from a newer version of Joute (game {game}), so update to play it."
        Fr "Ce code concerne un jeu d'une version plus récente de Joute (jeu {game}) ; mettez Joute \
            à jour."
    }
    code_unknown(field: Field) {
        En "The code can't be played: {field} is unknown."
        Fr "Ce code est injouable : {field} n'existe pas."
    }
    code_out_of_range(field: Field, least: u16, most: u16) {
        En "The code can't be played: {field} must be from {least} to {most}."
        Fr "Ce code est injouable : {field} doit aller de {least} à {most}."
    }
    code_illegal_action(number: usize) {
        En "The code can't be played: its action {number} is illegal."
        Fr "Ce code est injouable : son action {number} est interdite."
    }
    code_unfinished() {
        En "The code can't be played: it stops before its game is over."
        Fr "Ce code est injouable : il s'arrête avant la fin de sa partie."
    }

    code_of_a_coming_daily(date: Date) {
        En "The code has the dice of the daily of {date}, a day still to come here. Accept it then."
        Fr "Ce code a les dés du défi du {date}, un jour qui n'est pas encore arrivé ici. \
            Acceptez-le ce jour-là."
    }
    code_of_an_open_daily(date: Date, game: &str) {
        En "The code has the dice of a daily that you can still play. Finish that first: \
            joute daily {game} --date {date}"
        Fr "Ce code a les dés d'un défi du jour que vous pouvez encore jouer. Terminez-le d'abord : \
            joute daily {game} --date {date}"
    }
}

impl Say for BadCode {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Empty => lang.code_empty(),
            Self::TooLong => lang.code_too_long(),
            Self::Character { place, character } => {
                lang.code_character(place, Untrusted(&character.to_string()))
            }
            Self::Length(length) => lang.code_length(length),
            Self::Checksum => lang.code_checksum(),
            Self::NewerVersion(version) => lang.code_newer_version(version),
            Self::NewerGame(game) => lang.code_newer_game(game),
            Self::Unknown(field) => lang.code_unknown(field),
            Self::OutOfRange(field, least, most) => lang.code_out_of_range(field, least, most),
            Self::IllegalAction(number) => lang.code_illegal_action(number),
            Self::Unfinished => lang.code_unfinished(),
        }
    }
}

impl Say for &Declined {
    fn say(self, lang: Lang) -> String {
        match *self {
            Declined::Store(ref error) => lang.say(error),
            Declined::DailyToCome(date) => lang.code_of_a_coming_daily(date),
            Declined::DailyFirst(daily, date) => lang.code_of_an_open_daily(date, daily.into()),
        }
    }
}
