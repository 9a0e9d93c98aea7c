//! The coach's reasons for the dragon's moves in a joust. They speak to the dragon.

use super::grammar::{Deed, TheAction};
use crate::coach::reason::{InTen, Pair, Ploy, Suit};
use crate::rules::{Action, BySide, Class};
use crate::text::game::joust::TheHero;
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang};

sentences! {
    lay_fells(hero: TheHero, other: TheAction, left: u16) {
        En "nothing saves {hero}, who could live through {other} with {left} HP"
        Fr "rien ne sauve {hero}, à qui {other} laisserait {left} PV"
    }
    lay_lives(hero: TheHero, other: TheAction, answer: TheAction, left: u16) {
        En "you keep {left} HP. After {other}, {hero} slays you with {answer}"
        Fr "vous gardez {left} PV. Après {other}, {hero} vous achève avec {answer}"
    }
    lay_threatens(hero: TheHero, often: InTen) {
        En "{often}, you can fell {hero} next turn"
        Fr "{often}, vous abattez {hero} au tour suivant"
    }
    lay_imperils(hero: TheHero, other: TheAction, often: InTen) {
        En "after {other}, {hero} can slay you next turn {often}"
        Fr "après {other}, {hero} peut vous achever {often} au tour suivant"
    }
    hero_is_unarmed(hero: TheHero, technique: TheAction, taken: Damage) {
        En "{hero} lacks the focus for {technique}, and takes {taken}"
        Fr "{hero} manque d'élan pour {technique}, et subit {taken}"
    }
    lay_is_countered(hero: TheHero, other: TheAction, technique: TheAction) {
        En "keep {other} until {hero} lacks the focus for {technique}"
        Fr "gardez {other} tant que {hero} a de l'élan pour {technique}"
    }
    counter_does(clause: &str, dealt: u16, taken: u16) {
        En "{clause}, which trades {taken} HP for {dealt} of yours"
        Fr "{clause} ({dealt} dégâts pour vous, {taken} pour lui)"
    }
    high_roll_suits(roll: u16) {
        En "it gains most from a high roll, and you have {roll}"
        Fr "ce coup rapporte plus sur un gros jet, et vous avez {roll}"
    }
    outrolled_suits(hero: TheHero, heros: u16, yours: u16) {
        En "it pays when {hero} outrolls you, as with {heros} to your {yours}"
        Fr "c'est payant quand {hero} fait plus que vous, ici {heros} contre {yours}"
    }
    low_roll_suits(hero: TheHero, roll: u16) {
        En "it doubles what {hero} deals, so spend it on a low roll like this {roll}"
        Fr "{hero} ne fait que {roll} : c'est le moment de subir des dégâts doublés"
    }
    awaits_high_roll(other: TheAction, roll: u16) {
        En "keep {other} for a higher roll than your {roll}"
        Fr "gardez {other} pour un meilleur jet que votre {roll}"
    }
    awaits_being_outrolled(other: TheAction, hero: TheHero, heros: u16, yours: u16) {
        En "keep {other} until {hero} clearly outrolls you: he has {heros} to your {yours}"
        Fr "gardez {other} pour un tour où {hero} fait bien plus que vous (ici {heros} contre {yours})"
    }
    awaits_low_roll(other: TheAction, hero: TheHero, roll: u16) {
        En "{other} doubles what {hero} deals, so keep it for a lower roll than {roll}"
        Fr "{other} double vos blessures : attendez que {hero} fasse moins de {roll}"
    }
    hex_bites(hero: TheHero, focus: Count) {
        En "{hero} has {focus}, and must parry or lose one"
        Fr "{hero} a {focus}, et doit parer ou en perdre un"
    }
    hex_is_idle(hero: TheHero, other: TheAction) {
        En "{hero} has no focus to lose, so keep {other} for later"
        Fr "{hero} n'a pas d'élan à perdre, donc gardez {other}"
    }
    keeps_threat(other: TheAction, more: u16) {
        En "{other} is worth more as a threat than the {more} HP that it would gain now"
        Fr "gardez {other} : sa menace vaut plus que {more} PV tout de suite"
    }
    keeps_idle_threat(other: TheAction) {
        En "{other} would gain nothing more now, and is the better one to keep"
        Fr "{other} ne rapporterait rien de plus, et mérite de rester en main"
    }

    trades(hero: TheHero, heros: u16, yours: u16) {
        En "{hero} then takes {heros} and deals {yours}"
        Fr "{hero} y perd {heros} PV en jouant bien, et vous {yours}"
    }
    other_trades(clause: &str, other: TheAction, heros: u16, yours: u16) {
        En "{clause}; after {other}, {heros} and {yours}"
        Fr "{clause} ; après {other}, {heros} et {yours}"
    }
}

impl Lang {
    /// The clauses that tell a ploy against a hero of that `class`, from the fullest to the barest.
    pub(super) fn ploy(self, ploy: Ploy, other: TheAction, class: Class) -> Vec<String> {
        let (hero, noun) = (TheHero(class), |action| Deed(action, Some(class)).noun());
        let technique = noun(Action::Technique);
        let clause = match ploy {
            Ploy::Fells { left } => self.lay_fells(hero, other, left),
            Ploy::Lives { answer, left } => self.lay_lives(hero, other, noun(answer), left),
            Ploy::Threat(often) => {
                let clause = self.lay_threatens(hero, often.best);
                return vec![self.often_after(&clause, other, often.other), clause];
            }
            Ploy::Peril(often) => {
                let clause = self.lay_imperils(hero, other, often.other);
                return vec![self.rather_than_often(&clause, often.best), clause];
            }
            Ploy::Unarmed { taken } => self.hero_is_unarmed(hero, technique, Damage(taken)),
            Ploy::Countered { dealt, taken } => {
                let clause = self.lay_is_countered(hero, other, technique);
                return vec![self.counter_does(&clause, dealt, taken), clause];
            }
            Ploy::Timely { suit, dice: BySide { hero: heros, foe: yours } } => match suit {
                Suit::DragonRollsHigh => self.high_roll_suits(yours),
                Suit::HeroRollsHigher => self.outrolled_suits(hero, heros, yours),
                Suit::HeroRollsLow => self.low_roll_suits(hero, heros),
            },
            Ploy::Untimely { suit, dice: BySide { hero: heros, foe: yours } } => match suit {
                Suit::DragonRollsHigh => self.awaits_high_roll(other, yours),
                Suit::HeroRollsHigher => self.awaits_being_outrolled(other, hero, heros, yours),
                Suit::HeroRollsLow => self.awaits_low_roll(other, hero, heros),
            },
            Ploy::Hexes { focus } => self.hex_bites(hero, Count::Focus(focus)),
            Ploy::NothingToHex => self.hex_is_idle(hero, other),
            Ploy::Keeps { more: 0 } => self.keeps_idle_threat(other),
            Ploy::Keeps { more } => self.keeps_threat(other, more),

            Ploy::Exchange(Pair { best, other: lost }) => {
                let clause = self.trades(hero, best.hero, best.foe);
                return vec![self.other_trades(&clause, other, lost.hero, lost.foe), clause];
            }
        };
        vec![clause]
    }
}
