//! Words that players type: in any language and letter case, with or without accents.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::odds::SimulationPolicy;
use crate::rules::daily::DailyGame;
use crate::rules::joust::{Rival, Role};
use crate::rules::quest::Rank;
use crate::rules::{Action, Difficulty, Element, GameKind, OptionalClass};
use crate::session::RankChoice;
use crate::store::Speed;
use crate::text::{Lang, RivalName, ShortGameName, nearest_ascii};

/// Unicode can write "é" as two characters: "e", and then one of these accents.
const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// An enum whose values a player can type. Each value has an English identifier, which
/// `Into<&str>` gives, and other names in each language.
pub trait Word: Copy + VariantArray + Into<&'static str> {
    fn other_names(self, lang: Lang) -> Vec<String>;

    fn matches_typed(self, typed: &str) -> bool {
        let identifier: &str = self.into();
        is_same_word(typed, identifier)
            || Lang::VARIANTS.iter().any(|&lang| is_one_of(typed, &self.other_names(lang)))
    }
}

pub fn parse_word<T: Word>(typed: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|value| value.matches_typed(typed))
}

/// Reads a rank's number or "next". The next rank to beat is the one that the player is on now.
pub fn parse_rank(typed: &str) -> Option<RankChoice> {
    if let Ok(number) = typed.parse::<u64>() {
        let rank = Rank::try_from(number).ok()?;
        return Some(RankChoice::Exactly(rank));
    }
    let is_next = is_same_word(typed, "next") || is_same_word(typed, "suivant");
    if is_next { Some(RankChoice::Current) } else { None }
}

pub fn is_one_of(typed: &str, names: &[String]) -> bool {
    names.iter().any(|name| is_same_word(typed, name))
}

/// Whether two spellings differ only in case, spacing and accents.
fn is_same_word(typed: &str, name: &str) -> bool {
    normalised(typed) == normalised(name)
}

/// Returns `text` in lower case, with single spaces and no accents.
fn normalised(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let lower_case = words.join(" ").to_lowercase();
    let base_characters = lower_case.chars().filter(|c| !COMBINING_ACCENTS.contains(c));
    base_characters.map(without_accent).collect()
}

/// Turns "é" into "e". A character that doesn't resemble an ASCII letter is left as it is.
fn without_accent(character: char) -> char {
    let nearest = nearest_ascii(character);
    if nearest.is_ascii_alphabetic() { nearest } else { character }
}

impl Word for GameKind {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![lang.say(self), lang.say(ShortGameName(self))]
    }
}

impl Word for DailyGame {
    fn other_names(self, lang: Lang) -> Vec<String> {
        self.kind().other_names(lang)
    }
}

impl Word for Difficulty {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![lang.say(self)]
    }
}

impl Word for OptionalClass {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![lang.say(self)]
    }
}

impl Word for Element {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![lang.say(self)]
    }
}

impl Word for Role {
    fn other_names(self, lang: Lang) -> Vec<String> {
        match (self, lang) {
            // `Both` is the role for two players. "deux" is short for its French name, "À deux".
            (Self::Both, Lang::Fr) => vec![lang.say(self), "deux".into()],
            _ => vec![lang.say(self)],
        }
    }
}

impl Word for Rival {
    fn other_names(self, lang: Lang) -> Vec<String> {
        let skill_level = lang.say(self);
        let character_name = lang.say(RivalName(self));
        vec![skill_level, character_name]
    }
}

impl Word for Speed {
    fn other_names(self, lang: Lang) -> Vec<String> {
        match (self, lang) {
            // `say` gives the feminine "Instantanée", but a player may well type the masculine.
            (Self::Instant, Lang::Fr) => vec![lang.say(self), "instantané".into()],
            _ => vec![lang.say(self)],
        }
    }
}

impl Word for Lang {
    fn other_names(self, written_in: Lang) -> Vec<String> {
        let name = match (self, written_in) {
            (Self::En, Self::En) => "English",
            (Self::En, Self::Fr) => "anglais",
            (Self::Fr, Self::En) => "French",
            (Self::Fr, Self::Fr) => "français",
        };
        vec![name.into()]
    }
}

/// A policy is the way that a simulated player chooses its actions.
impl Word for SimulationPolicy {
    fn other_names(self, lang: Lang) -> Vec<String> {
        match self {
            Self::Coach => vec![lang.coach_label()],
            Self::Attack => {
                let mut names = names_of_action(Action::Attack, lang);
                names.push(lang.action_hotkey(Action::Attack).into());
                names
            }
            Self::Apprentice => vec![lang.apprentice_word()],
        }
    }
}

/// Lists the words that a player may type for an action. The action's hotkey is not included.
pub fn names_of_action(action: Action, lang: Lang) -> Vec<String> {
    let identifier: &str = action.into();
    let mut names = vec![lang.say(action)];
    names.extend(synonyms_of_action(action, lang).iter().copied().map(String::from));
    names.push(identifier.into());
    names
}

fn synonyms_of_action(action: Action, lang: Lang) -> &'static [&'static str] {
    match (action, lang) {
        (Action::Attack, Lang::Fr) => &["attaque"],
        (Action::Guard, Lang::Fr) => &["garde", "garder"],
        (Action::Heal, Lang::Fr) => &["soin", "soigner"],
        // An empty line rolls too. It is listed once, as words of either language are accepted.
        (Action::Roll, Lang::En) => &["", "next", "attack"],
        (Action::Roll, Lang::Fr) => &["suivant", "attaquer"],
        _ => &[],
    }
}
