//! Words that players type: in any language and letter case, with or without accents.

use strum::VariantArray;

use crate::odds::SimulationPolicy;
use crate::rules::daily::DailyGame;
use crate::rules::joust::{Rival, Role};
use crate::rules::quest::Rank;
use crate::rules::{Action, Difficulty, Element, GameKind, OptionalClass};
use crate::store::Speed;
use crate::text::{Lang, RivalName, ShortGameName, ascii};

/// A value that has an English identifier, and other names that it answers to.
pub trait Word: Copy + VariantArray + Into<&'static str> {
    fn other_names(self, lang: Lang) -> Vec<String>;

    fn is_named(self, typed: &str) -> bool {
        let names = Lang::VARIANTS.iter().flat_map(|&lang| self.other_names(lang));
        same(typed, self.into()) || names.into_iter().any(|name| same(typed, &name))
    }
}

pub fn parse<T: Word>(typed: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|value| value.is_named(typed))
}

/// Reads a rank's number, or the word for a class's own rank, which gives `Some(None)`.
pub fn parse_rank(typed: &str) -> Option<Option<Rank>> {
    match typed.parse::<u64>() {
        Ok(number) => number.try_into().ok().map(Some),
        Err(_) => ["next", "suivant"].iter().any(|it| same(typed, it)).then_some(None),
    }
}

/// Whether two spellings differ only in case, spacing and accents.
pub(in crate::text) fn same(a: &str, b: &str) -> bool {
    let bare = |text: &str| -> String {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let letters = text.chars().filter(|it| !('\u{300}'..='\u{36f}').contains(it));
        letters.map(|it| Some(ascii(it)).filter(char::is_ascii_alphabetic).unwrap_or(it)).collect()
    };
    bare(a) == bare(b)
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
        let both = (self, lang) == (Self::Both, Lang::Fr);
        [lang.say(self)].into_iter().chain(both.then(|| "deux".into())).collect()
    }
}

impl Word for Rival {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![lang.say(self), lang.say(RivalName(self))]
    }
}

impl Word for Speed {
    fn other_names(self, lang: Lang) -> Vec<String> {
        let masculine = (self, lang) == (Self::Instant, Lang::Fr);
        [lang.say(self)].into_iter().chain(masculine.then(|| "instantané".into())).collect()
    }
}

impl Word for Lang {
    fn other_names(self, lang: Lang) -> Vec<String> {
        vec![
            match (self, lang) {
                (Self::En, Self::En) => "English",
                (Self::En, Self::Fr) => "anglais",
                (Self::Fr, Self::En) => "French",
                (Self::Fr, Self::Fr) => "français",
            }
            .into(),
        ]
    }
}

impl Word for SimulationPolicy {
    fn other_names(self, lang: Lang) -> Vec<String> {
        match self {
            Self::Coach => vec![lang.coach()],
            Self::Attack => {
                [names_of(Action::Attack, lang), vec![lang.letter(Action::Attack).into()]].concat()
            }
            Self::Apprentice => vec![lang.apprentice_policy()],
        }
    }
}

/// What a player may type for an action, besides its letter.
pub(in crate::text) fn names_of(action: Action, lang: Lang) -> Vec<String> {
    let others = synonyms(action, lang).iter().copied().chain([action.into()]);
    [lang.say(action)].into_iter().chain(others.map(String::from)).collect()
}

fn synonyms(action: Action, lang: Lang) -> &'static [&'static str] {
    match (action, lang) {
        (Action::Attack, Lang::Fr) => &["attaque"],
        (Action::Guard, Lang::Fr) => &["garde", "garder"],
        (Action::Heal, Lang::Fr) => &["soin", "soigner"],
        (Action::Roll, Lang::En) => &["", "next", "attack"],
        (Action::Roll, Lang::Fr) => &["suivant", "attaquer"],
        _ => &[],
    }
}
