//! Actions, foes, moves, relics and elements as they stand in a sentence.

use crate::coach::reason::ComingMove;
use crate::rules::fight::{Creature, Move, Relic, Species};
use crate::rules::{Action, Class, Element};
use crate::text::{Count, Lang, Say};

/// An action of a hero of that class. French needs a noun where English has the button's label.
#[derive(Clone, Copy)]
pub struct TheAction(pub Action, pub Option<Class>);

impl Say for TheAction {
    fn say(self, lang: Lang) -> String {
        let label = lang.action_of(self.0, self.1);
        match (lang, self.0, self.1) {
            (Lang::En, ..) => label,
            (Lang::Fr, Action::Lay(made), _) => lang.say(TheMove(Creature::Dragon, made)),
            (Lang::Fr, Action::Attack, _) => "l'attaque".into(),
            (Lang::Fr, Action::Guard, _) => "la parade".into(),
            (Lang::Fr, Action::Heal, _) => "le soin".into(),
            (Lang::Fr, Action::Technique, Some(Class::Thief)) => "l'échange".into(),
            (Lang::Fr, Action::Technique, Some(Class::Knight)) => "la riposte".into(),
            // What is left is a fireball or a door for a hero with a class, and else a champion.
            (Lang::Fr, _, Some(_)) => format!("la {}", label.to_lowercase()),
            (Lang::Fr, _, None) => format!("le {}", label.to_lowercase()),
        }
    }
}

/// An action that another is compared with. French puts *à* before it, which merges with *le*.
pub struct Versus(pub TheAction);

impl Say for Versus {
    fn say(self, lang: Lang) -> String {
        let action = lang.say(self.0);
        match (lang, action.strip_prefix("le ")) {
            (Lang::En, _) => action,
            (Lang::Fr, Some(noun)) => format!("au {noun}"),
            (Lang::Fr, None) => format!("à {action}"),
        }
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
        let article = match (lang, self.0) {
            (Lang::En, _) => "the",
            (Lang::Fr, Creature::Monster(Salamander | Wave | Gale | Harpy)) => "la",
            (Lang::Fr, _) => "le",
        };
        format!("{article} {}", lang.say(self.0).to_lowercase())
    }
}

/// A move with its article.
#[derive(Clone, Copy)]
pub struct TheMove(pub Creature, pub Move);

impl Say for TheMove {
    fn say(self, lang: Lang) -> String {
        let name = lang.move_of(self.0, self.1);
        let article = match (lang, self.1) {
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
        let article = match (lang, self.0) {
            (Lang::En, _) => "the ",
            (Lang::Fr, Relic::Spikes) => "les ",
            (Lang::Fr, Relic::Firewater | Relic::Alembic) => "l'",
            (Lang::Fr, Relic::Whetstone | Relic::Lance | Relic::Mail) => "la ",
            (Lang::Fr, _) => "le ",
        };
        format!("{article}{}", lang.say(self.0).to_lowercase())
    }
}

/// A relic as the hero's own.
pub struct Your(pub Relic);

impl Say for Your {
    fn say(self, lang: Lang) -> String {
        let your = match (lang, self.0) {
            (Lang::En, _) => "your",
            (Lang::Fr, Relic::Spikes) => "vos",
            (Lang::Fr, _) => "votre",
        };
        format!("{your} {}", lang.say(self.0).to_lowercase())
    }
}

/// An element in a sentence.
#[derive(Clone, Copy)]
pub struct TheElement(pub Element);

names!(TheElement {
    TheElement(Element::Fire) => { En "fire" Fr "le feu" }
    TheElement(Element::Water) => { En "water" Fr "l'eau" }
    TheElement(Element::Air) => { En "air" Fr "l'air" }
});

sentences! {
    move_next_turn(made: TheMove) { En "{made} next turn" Fr "{made} au prochain tour" }
    move_in(made: TheMove, turns: Count) { En "{made} in {turns}" Fr "{made} dans {turns}" }
}

impl Say for ComingMove {
    fn say(self, lang: Lang) -> String {
        match (TheMove(self.foe, self.foe_move), self.turns) {
            (made, 1) => lang.move_next_turn(made),
            (made, turns) => lang.move_in(made, Count::Turns(turns)),
        }
    }
}
