//! The relics: their names, and what each does.
//!
//! An *element bonus* is a number that a fighter adds to each roll, when that fighter's element has
//! the advantage over the opponent's element.

use crate::rules::fight::{ELEMENT_BONUS, LANCE_MIN_TOTAL, Relic};
use crate::rules::quest::QuestProgress;
use crate::rules::rule_of_thumb::{Benefit, RelicAverage};
use crate::text::locale::typography::capitalised;
use crate::text::{Lang, Say, Stars};

/// The element bonus is mentioned only if it changes a relic's average by at least this much.
const NOTABLE_DIFFERENCE_TENTHS: u16 = 5;

names!(Relic {
    Relic::Whetstone => { En "Whetstone" Fr "Pierre à aiguiser" }
    Relic::Lance => { En "Lance" Fr "Lance" }
    Relic::Spikes => { En "Spikes" Fr "Pointes" }
    Relic::Pavise => { En "Pavise" Fr "Pavois" }
    Relic::Mail => { En "Mail" Fr "Cotte de mailles" }
    Relic::Crest => { En "Crest" Fr "Cimier" }
    Relic::Firewater => { En "Firewater" Fr "Eau-de-vie" }
    Relic::Chalice => { En "Chalice" Fr "Calice" }
    Relic::Sigil => { En "Sigil" Fr "Sceau" }
    Relic::Rosary => { En "Rosary" Fr "Rosaire" }
    Relic::Horn => { En "Horn" Fr "Cor" }
    Relic::Prism => { En "Prism" Fr "Prisme" }
    Relic::Salve => { En "Salve" Fr "Baume" }
    Relic::Alembic => { En "Alembic" Fr "Alambic" }
});

/// The first word of a relic's name, in lower case.
#[derive(Clone, Copy)]
pub struct ShortRelicName(pub Relic);

impl Say for ShortRelicName {
    fn say(self, lang: Lang) -> String {
        let Self(relic) = self;
        let name = lang.say(relic);
        name.split(' ').next().unwrap_or_default().to_lowercase()
    }
}

/// A relic, and the number that the description of its effect quotes.
struct RelicEffect(Relic, u16);

names!(RelicEffect {
    RelicEffect(Relic::Whetstone, damage) => { En "attacks deal {damage} more." Fr "+{damage} dégâts en attaque." }
    RelicEffect(Relic::Lance, damage) => {
        En "your attack deals {damage} more on a roll of {LANCE_MIN_TOTAL} or more."
        Fr "+{damage} dégâts en attaque sur un jet de {LANCE_MIN_TOTAL} ou plus."
    }
    RelicEffect(Relic::Spikes, damage) => { En "guarding deals {damage}." Fr "parer inflige {damage} dégâts." }
    RelicEffect(Relic::Pavise, _) => {
        En "guarding stops two thirds of the blow instead of half."
        Fr "parer arrête les deux tiers du coup, et non la moitié."
    }
    RelicEffect(Relic::Mail, damage) => { En "you take {damage} less from every blow." Fr "chaque coup vous ôte {damage} PV de moins." }
    RelicEffect(Relic::Crest, damage) => {
        En "a blow deals {damage} less when your roll beats the foe's."
        Fr "{damage} dégâts subis en moins si votre jet est le plus fort."
    }
    RelicEffect(Relic::Firewater, damage) => { En "healing also deals {damage}." Fr "se soigner inflige aussi {damage} dégâts." }
    RelicEffect(Relic::Chalice, multiplier) => {
        En "a potion regains {multiplier} times your roll instead of twice."
        Fr "une potion rend {multiplier} fois votre jet, et non le double."
    }
    RelicEffect(Relic::Sigil, damage) => { En "your technique deals {damage} more." Fr "votre technique inflige {damage} dégâts de plus." }
    RelicEffect(Relic::Rosary, focus) => { En "attacking gains {focus} focus." Fr "attaquer rend {focus} point d'élan." }
    RelicEffect(Relic::Horn, damage) => {
        En "while you are wounded (under 30%), every hit deals {damage} more."
        Fr "sous 30 % de vos PV, vos coups infligent {damage} dégâts de plus."
    }
    RelicEffect(Relic::Prism, bonus) => {
        En "your element bonus is +{bonus} instead of +{ELEMENT_BONUS}."
        Fr "votre bonus d'élément vaut +{bonus} au lieu de +{ELEMENT_BONUS}."
    }
    RelicEffect(Relic::Salve, hp) => { En "rests regain {hp} more HP." Fr "chaque repos rend {hp} PV de plus." }
    RelicEffect(Relic::Alembic, potions) => { En "each rest gives {potions} potion." Fr "chaque repos donne {potions} potion." }
});

sentences! {
    adds_on_average(hp: String) { En "On average +{hp}." Fr "Soit +{hp} en moyenne." }
    adds_on_average_with_a_bonus(hp: String, hp_with_bonus: String) {
        En "On average +{hp}, and +{hp_with_bonus} with an element bonus."
        Fr "Soit +{hp} en moyenne, et +{hp_with_bonus} avec un bonus."
    }
    saves_on_average_with_a_bonus(hp: String, hp_with_bonus: String) {
        En "It saves about {hp} HP, or {hp_with_bonus} with a bonus."
        Fr "Gain moyen : {hp} PV, ou {hp_with_bonus} avec bonus."
    }
    saves_on_average(hp: String) { En "That saves {hp} HP on average." Fr "Soit {hp} PV épargnés en moyenne." }
}

impl Lang {
    pub fn explain_relic(self, relic: Relic) -> String {
        self.labelled(self.say(relic), self.say(RelicEffect(relic, relic.amount())))
    }

    /// Names a relic and rates its worth in stars, as in "Lance ★★★".
    pub fn relic_with_stars(self, relic: Relic) -> String {
        format!("{} {}", self.say(relic), self.say(Stars::of_relic(relic)))
    }

    /// Says what a relic does, as a sentence of its own.
    pub fn relic_effect(self, relic: Relic) -> String {
        capitalised(&self.say(RelicEffect(relic, relic.amount())))
    }

    /// Says how many HP a relic adds or saves on average, for the hero in `progress`. Returns `None`
    /// if the average is zero, or would only repeat the amount in `relic_effect`.
    pub fn describe_average_gain(self, relic: Relic, progress: QuestProgress) -> Option<String> {
        let RelicAverage { benefit, hp_tenths, hp_tenths_with_bonus } =
            RelicAverage::of(relic, progress)?;
        let bonus_matters = hp_tenths.abs_diff(hp_tenths_with_bonus) >= NOTABLE_DIFFERENCE_TENTHS;
        let stated_amount_tenths = 10 * relic.amount();
        let only_repeats_the_amount = !bonus_matters && hp_tenths == stated_amount_tenths;
        if hp_tenths == 0 || only_repeats_the_amount {
            return None;
        }
        let hp = self.format_tenths(hp_tenths);
        let hp_with_bonus = self.format_tenths(hp_tenths_with_bonus);
        let saves_hp = matches!(benefit, Benefit::SavesOnAStrike | Benefit::SavesOnAGuard);
        let sentence = match (saves_hp, bonus_matters) {
            (true, true) => self.saves_on_average_with_a_bonus(hp, hp_with_bonus),
            (true, false) => self.saves_on_average(hp),
            (false, true) => self.adds_on_average_with_a_bonus(hp, hp_with_bonus),
            (false, false) => self.adds_on_average(hp),
        };
        Some(sentence)
    }
}
