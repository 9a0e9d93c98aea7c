//! The relics: their names, and what each does.

use crate::rules::fight::{EDGE, LANCE_FROM, Relic};
use crate::rules::quest::QuestProgress;
use crate::rules::rule_of_thumb::{Benefit, RelicAverage};
use crate::text::locale::typography::capitalised;
use crate::text::{Lang, Say, Stars};

/// What an element bonus must change of a relic's average to be worth a mention, in tenths of an HP.
const LEAST_DIFFERENCE_TOLD: u16 = 5;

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

/// A relic's name in one word, in lower case.
#[derive(Clone, Copy)]
pub struct ShortRelicName(pub Relic);

impl Say for ShortRelicName {
    fn say(self, lang: Lang) -> String {
        lang.say(self.0).split(' ').take(1).collect::<String>().to_lowercase()
    }
}

/// A relic's effect, with its amount.
struct Does(Relic, u16);

names!(Does {
    Does(Relic::Whetstone, more) => { En "attacks deal {more} more." Fr "+{more} dégâts en attaque." }
    Does(Relic::Lance, more) => {
        En "your attack deals {more} more on a roll of {LANCE_FROM} or more."
        Fr "+{more} dégâts en attaque sur un jet de {LANCE_FROM} ou plus."
    }
    Does(Relic::Spikes, dealt) => { En "guarding deals {dealt}." Fr "parer inflige {dealt} dégâts." }
    Does(Relic::Pavise, _) => {
        En "guarding stops two thirds of the blow instead of half."
        Fr "parer arrête les deux tiers du coup, et non la moitié."
    }
    Does(Relic::Mail, less) => { En "you take {less} less from every blow." Fr "chaque coup vous ôte {less} PV de moins." }
    Does(Relic::Crest, less) => {
        En "a blow deals {less} less when your roll beats the foe's."
        Fr "{less} dégâts subis en moins si votre jet est le plus fort."
    }
    Does(Relic::Firewater, dealt) => { En "healing also deals {dealt}." Fr "se soigner inflige aussi {dealt} dégâts." }
    Does(Relic::Chalice, times) => {
        En "a potion regains {times} times your roll instead of twice."
        Fr "une potion rend {times} fois votre jet, et non le double."
    }
    Does(Relic::Sigil, more) => { En "your technique deals {more} more." Fr "votre technique inflige {more} dégâts de plus." }
    Does(Relic::Rosary, focus) => { En "attacking gains {focus} focus." Fr "attaquer rend {focus} point d'élan." }
    Does(Relic::Horn, more) => {
        En "while you are wounded (under 30%), every hit deals {more} more."
        Fr "sous 30 % de vos PV, vos coups infligent {more} dégâts de plus."
    }
    Does(Relic::Prism, edge) => {
        En "your element bonus is +{edge} instead of +{EDGE}."
        Fr "votre bonus d'élément vaut +{edge} au lieu de +{EDGE}."
    }
    Does(Relic::Salve, more) => { En "rests regain {more} more HP." Fr "chaque repos rend {more} PV de plus." }
    Does(Relic::Alembic, potions) => { En "each rest gives {potions} potion." Fr "chaque repos donne {potions} potion." }
});

sentences! {
    on_average(hp: String) { En "On average +{hp}." Fr "Soit +{hp} en moyenne." }
    on_average_with_a_bonus(hp: String, with_bonus: String) {
        En "On average +{hp}, and +{with_bonus} with an element bonus."
        Fr "Soit +{hp} en moyenne, et +{with_bonus} avec un bonus."
    }
    saves_with_a_bonus(hp: String, with_bonus: String) {
        En "It saves about {hp} HP, or {with_bonus} with a bonus."
        Fr "Gain moyen : {hp} PV, ou {with_bonus} avec bonus."
    }
    saves_on_average(hp: String) { En "That saves {hp} HP on average." Fr "Soit {hp} PV épargnés en moyenne." }
}

impl Lang {
    pub fn relic_explained(self, relic: Relic) -> String {
        self.labelled(self.say(relic), self.say(Does(relic, relic.amount())))
    }

    /// As in "Lance ★★★".
    pub fn relic_with_stars(self, relic: Relic) -> String {
        format!("{} {}", self.say(relic), self.say(Stars::of_relic(relic)))
    }

    /// What a relic does, as a sentence of its own.
    pub fn relic_effect(self, relic: Relic) -> String {
        capitalised(&self.say(Does(relic, relic.amount())))
    }

    /// What a relic would do on average for the hero of `place`. Returns `None` if the relic gives no
    /// HP, or if its effect already states the figure.
    pub fn relic_average(self, relic: Relic, place: QuestProgress) -> Option<String> {
        let RelicAverage { benefit, tenths, tenths_with_bonus } = RelicAverage::of(relic, place)?;
        let needs_no_bonus = tenths.abs_diff(tenths_with_bonus) < LEAST_DIFFERENCE_TOLD;
        if tenths == 0 || (needs_no_bonus && tenths == 10 * relic.amount()) {
            return None;
        }
        let hp = self.tenths(tenths);
        let with_bonus = self.tenths(tenths_with_bonus);
        let is_saved = matches!(benefit, Benefit::SavesOnAStrike | Benefit::SavesOnAGuard);
        Some(match (is_saved, needs_no_bonus) {
            (true, true) => self.saves_on_average(hp),
            (true, false) => self.saves_with_a_bonus(hp, with_bonus),
            (false, true) => self.on_average(hp),
            (false, false) => self.on_average_with_a_bonus(hp, with_bonus),
        })
    }
}
