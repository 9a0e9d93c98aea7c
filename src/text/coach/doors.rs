//! Why one door beats the other.

use crate::coach::reason::{Amount, Matched, Pair, Spoils};
use crate::odds::Points;
use crate::rules::fight::{Creature, Species};
use crate::rules::{Element, Side};
use crate::text::{Brief, Count, Lang, Say};

/// A foe with its article.
pub struct TheFoe(Creature);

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

/// An element in a sentence.
pub struct TheElement(Element);

names!(TheElement {
    TheElement(Element::Fire) => { En "fire" Fr "le feu" }
    TheElement(Element::Water) => { En "water" Fr "l'eau" }
    TheElement(Element::Air) => { En "air" Fr "l'air" }
});

sentences! {
    spoils_are_worth(spoils: String, lead: Amount) {
        En "its spoils ({spoils}) are worth {lead} more"
        Fr "son butin ({spoils}) vaut {lead} de plus"
    }
    spoils_unhurt(spoils: String, lead: Amount) {
        En "its spoils ({spoils}), if won unhurt, are worth {lead} more"
        Fr "son butin ({spoils}), gagné sans blessure, vaut {lead} de plus"
    }
    for_a_dearer_fight(worth: String, dearer: u16) {
        En "{worth}, for a fight that costs {dearer} more"
        Fr "{worth}, pour un surcoût de {dearer} PV au combat"
    }
    element_wins(worth: String, element: TheElement, foe: TheFoe) {
        En "{worth}: {element} beats {foe} ahead"
        Fr "{worth} : ensuite, {element} bat {foe}"
    }
    element_loses(worth: String, foe: TheFoe) {
        En "{worth}: otherwise {foe} ahead has the edge"
        Fr "{worth} : sinon, {foe} aurait l'avantage"
    }
    costs_less(easy: TheFoe, low: Amount, hard: TheFoe, high: Amount) {
        En "{easy} will cost you about {low}, and {hard} {high}"
        Fr "{easy} coûte environ {low}, et {hard} {high}"
    }
    costs_nothing(easy: TheFoe, hard: TheFoe, high: Amount) {
        En "{easy} will cost you next to nothing, and {hard} about {high}"
        Fr "{easy} ne coûte presque rien, et {hard} environ {high}"
    }
    foe_you_beat(foe: TheFoe, low: Amount, hard: TheFoe, high: Amount) {
        En "your element beats {foe}: it will cost you about {low}, and {hard} {high}"
        Fr "votre élément bat {foe}, qui coûte environ {low}, et {hard} {high}"
    }
    foe_that_beats_you(easy: TheFoe, low: Amount, hard: TheFoe, high: Amount) {
        En "{hard} beats your element: it would cost you about {high}, and {easy} {low}"
        Fr "{hard} bat votre élément et coûte environ {high}, {easy} {low}"
    }
    camp_spares(foe: TheFoe, toll: Amount) {
        En "{foe} would cost you about {toll}, more than its spoils are worth"
        Fr "{foe} coûterait environ {toll}, plus que ne vaut son butin"
    }
    camp_refills(potions: Count, foe: TheFoe, toll: Amount) {
        En "the camp gives you {potions}, and {foe} would cost you about {toll}"
        Fr "le camp vous rend {potions}, et {foe} coûterait environ {toll}"
    }
}

impl Say for Amount {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Hp(hp) => lang.hp(hp),
            Self::Points(points) => lang.say(Count::Points(points)),
        }
    }
}

impl Lang {
    pub(super) fn better_spoils(
        self,
        spoils: Spoils,
        lead: Amount,
        dearer: u16,
        edge: Option<Matched>,
    ) -> String {
        let relic = spoils.relic.map(|it| self.say(Brief(it)));
        let element = spoils.element.map(|it| self.say(it).to_lowercase());
        let spoils: Vec<_> = relic.into_iter().chain(element).collect();
        let worth = self.spoils_are_worth(spoils.join(", "), lead);
        match (lead, edge) {
            (Amount::Points(_), _) => self.spoils_unhurt(spoils.join(", "), lead),
            (_, Some(Matched { foe, element, winner: Side::Hero })) => {
                self.element_wins(worth, TheElement(element), TheFoe(foe))
            }
            (_, Some(Matched { foe, .. })) => self.element_loses(worth, TheFoe(foe)),
            (_, None) if dearer > 0 => self.for_a_dearer_fight(worth, dearer),
            (_, None) => worth,
        }
    }

    pub(super) fn lesser_toll(
        self,
        foes: Pair<Species>,
        tolls: Pair<Amount>,
        edge: Option<Side>,
    ) -> String {
        let Pair { best: easy, other: hard } = foes.map(|it| TheFoe(Creature::Monster(it)));
        match edge {
            _ if tolls.best == Amount::Points(Points::ZERO) => {
                self.costs_nothing(easy, hard, tolls.other)
            }
            Some(Side::Hero) => self.foe_you_beat(easy, tolls.best, hard, tolls.other),
            Some(Side::Foe) => self.foe_that_beats_you(easy, tolls.best, hard, tolls.other),
            None => self.costs_less(easy, tolls.best, hard, tolls.other),
        }
    }

    pub(super) fn better_camp(self, potions: u8, foe: Species, toll: Amount) -> String {
        match (potions, TheFoe(Creature::Monster(foe))) {
            (0, foe) => self.camp_spares(foe, toll),
            (_, foe) => self.camp_refills(Count::Potions(potions), foe, toll),
        }
    }
}
