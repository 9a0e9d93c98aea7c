//! Actions, foes, moves, relics and elements with the articles that a sentence needs.

use crate::coach::reason::ComingMove;
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::{Action, Class, Element};
use crate::text::{Count, Lang, Say};

/// An action's name inside a sentence: the button's label in English, and a noun with its article
/// in French. The hero's class is needed because it decides what `Action::Technique` is called.
#[derive(Clone, Copy)]
pub struct TheAction(pub Action, pub Option<Class>);

impl Say for TheAction {
    fn say(self, lang: Lang) -> String {
        let Self(action, class) = self;
        let label = lang.action_name_for_class(action, class);
        match (lang, action, class) {
            (Lang::En, ..) => label,
            (Lang::Fr, Action::DragonMove(foe_move), _) => {
                lang.say(TheMove(Creature::Dragon, foe_move))
            }
            (Lang::Fr, Action::Attack, _) => "l'attaque".into(),
            (Lang::Fr, Action::Guard, _) => "la parade".into(),
            (Lang::Fr, Action::Heal, _) => "le soin".into(),
            (Lang::Fr, Action::Technique, Some(Class::Thief)) => "l'échange".into(),
            (Lang::Fr, Action::Technique, Some(Class::Knight)) => "la riposte".into(),
            // The labels left are feminine: the mage's "boule de feu", and a quest's "porte".
            (Lang::Fr, _, Some(_)) => format!("la {}", label.to_lowercase()),
            // Elemental Monsters has no classes. The action picks a champion, as in "le premier".
            (Lang::Fr, _, None) => format!("le {}", label.to_lowercase()),
        }
    }
}

/// An action after words such as "compared with". The French form includes the *à* that comes
/// before the action, because *à le* has to become *au*.
pub struct ComparedAction(pub TheAction);

impl Say for ComparedAction {
    fn say(self, lang: Lang) -> String {
        let Self(action) = self;
        let name = lang.say(action);
        match lang {
            Lang::En => name,
            Lang::Fr => with_french_preposition_a(&name),
        }
    }
}

fn with_french_preposition_a(noun_with_article: &str) -> String {
    match noun_with_article.strip_prefix("le ") {
        Some(noun) => format!("au {noun}"),
        None => format!("à {noun_with_article}"),
    }
}

/// A class's technique, with its indefinite article.
#[derive(Clone, Copy)]
pub struct ATechnique(pub Class);

names!(ATechnique {
    ATechnique(Class::Knight) => { En "a riposte" Fr "une riposte" }
    ATechnique(Class::Thief) => { En "a swap" Fr "un échange" }
    ATechnique(Class::Mage) => { En "a fireball" Fr "une boule de feu" }
});

/// A foe with its article.
#[derive(Clone, Copy)]
pub struct TheFoe(pub Creature);

impl Say for TheFoe {
    fn say(self, lang: Lang) -> String {
        use Species::{Gale, Harpy, Salamander, Wave};
        let Self(creature) = self;
        let article = match (lang, creature) {
            (Lang::En, _) => "the",
            (Lang::Fr, Creature::Monster(Salamander | Wave | Gale | Harpy)) => "la",
            (Lang::Fr, _) => "le",
        };
        format!("{article} {}", lang.say(creature).to_lowercase())
    }
}

/// A foe's move with its article. The creature matters: a dragon's `Smash` is "the breath".
#[derive(Clone, Copy)]
pub struct TheMove(pub Creature, pub Move);

impl Say for TheMove {
    fn say(self, lang: Lang) -> String {
        let Self(creature, foe_move) = self;
        let name = lang.move_name(creature, foe_move);
        let article = match (lang, foe_move) {
            (Lang::En, _) => "the ",
            (Lang::Fr, Move::Smash | Move::Mimic | Move::Hex) => "le ",
            (Lang::Fr, Move::Pierce) => "l'",
            (Lang::Fr, Move::Thorns) => "les ",
            (Lang::Fr, Move::Strike | Move::Gather | Move::Shell | Move::Lunge | Move::Drain) => {
                "la "
            }
        };
        format!("{article}{}", name.to_lowercase())
    }
}

/// A relic with its article.
#[derive(Clone, Copy)]
pub struct TheRelic(pub Relic);

impl Say for TheRelic {
    fn say(self, lang: Lang) -> String {
        let Self(relic) = self;
        let article = match (lang, relic) {
            (Lang::En, _) => "the ",
            (Lang::Fr, Relic::Spikes) => "les ",
            (Lang::Fr, Relic::Firewater | Relic::Alembic) => "l'",
            (Lang::Fr, Relic::Whetstone | Relic::Lance | Relic::Mail) => "la ",
            (Lang::Fr, _) => "le ",
        };
        format!("{article}{}", lang.say(relic).to_lowercase())
    }
}

/// A relic that the hero holds, as in "your lance".
pub struct YourRelic(pub Relic);

impl Say for YourRelic {
    fn say(self, lang: Lang) -> String {
        let Self(relic) = self;
        let possessive = match (lang, relic) {
            (Lang::En, _) => "your",
            (Lang::Fr, Relic::Spikes) => "vos",
            (Lang::Fr, _) => "votre",
        };
        format!("{possessive} {}", lang.say(relic).to_lowercase())
    }
}

/// An element, with its article in French.
#[derive(Clone, Copy)]
pub struct TheElement(pub Element);

names!(TheElement {
    TheElement(Element::Fire) => { En "fire" Fr "le feu" }
    TheElement(Element::Water) => { En "water" Fr "l'eau" }
    TheElement(Element::Air) => { En "air" Fr "l'air" }
});

sentences! {
    foe_move_comes_next_turn(foe_move: TheMove) { En "{foe_move} next turn" Fr "{foe_move} au prochain tour" }
    foe_move_comes_in_turns(foe_move: TheMove, turns: Count) { En "{foe_move} in {turns}" Fr "{foe_move} dans {turns}" }
}

impl Say for ComingMove {
    fn say(self, lang: Lang) -> String {
        let foe_move = TheMove(self.foe, self.foe_move);
        match self.turns_away {
            1 => lang.foe_move_comes_next_turn(foe_move),
            turns => lang.foe_move_comes_in_turns(foe_move, Count::Turns(turns)),
        }
    }
}
