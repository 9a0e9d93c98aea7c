//! The difference between two buttons, in three figures at most.

use super::grammar::{TheAction, Versus};
use crate::coach::Gain;
use crate::coach::reason::Pair;
use crate::rules::rule_of_thumb::ActionScore;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang, Say};

/// Nobody can use more numbers than these in one sentence.
const MOST_FIGURES: usize = 3;

sentences! {
    gain_deals(damage: Damage) { En "deals {damage}" Fr "inflige {damage}" }
    gain_deals_more(damage: Damage) { En "deals {damage} more" Fr "inflige {damage} de plus" }
    gain_regains(hp: u16) { En "regains {hp} HP" Fr "rend {hp} PV" }
    gain_takes_less(hp: u16) { En "takes {hp} less" Fr "épargne {hp} PV" }
    gain_keeps_focus(focus: Count) { En "keeps {focus}" Fr "garde {focus}" }
    gain_gains_focus(focus: u8) { En "gains {focus} focus" Fr "donne +{focus} d'élan" }
    gain_more_focus(focus: Count) { En "ends {focus} ahead" Fr "laisse {focus} de plus" }
    gain_keeps_potion() { En "keeps the potion" Fr "garde la potion" }
    gain_of_nothing() { En "bides its time" Fr "temporise" }
    other_enrages() { En "enrages the foe" Fr "fait enrager l'ennemi" }
    with_worth(words: String, hp: u16) { En "{words} (worth {hp} HP)" Fr "{words} (soit {hp} PV)" }
    gains_joined(first: String, last: String) { En "{first} and {last}" Fr "{first} et {last}" }

    only_deals(damage: Damage) { En "deals only {damage}" Fr "n'inflige que {damage}" }
    only_deals_more(damage: Damage) { En "deals only {damage} more" Fr "n'inflige que {damage} de plus" }
    only_regains(hp: u16) { En "regains only {hp} HP" Fr "ne rend que {hp} PV" }
    only_takes_less(hp: u16) { En "takes only {hp} less" Fr "n'épargne que {hp} PV" }
    only_in_all(hp: u16) { En "gains only {hp} HP in all" Fr "ne rapporte que {hp} PV en tout" }
    regains_nothing() { En "regains nothing at full HP" Fr "ne rend rien à pleine santé" }
    price_of_a_potion() { En "a potion" Fr "une potion" }

    outweighs(best: TheAction, gains: String, other: TheAction, others_gains: String) {
        En "{best} {gains}, while {other} {others_gains}."
        Fr "{best} {gains} ; {other} {others_gains}."
    }
    gains_for_free(other: Versus, best: TheAction, gains: String) {
        En "compared with {other}, {best} {gains}."
        Fr "par rapport {other}, {best} {gains}."
    }
    gains_but_spends_focus(other: Versus, best: TheAction, gains: String) {
        En "compared with {other}, {best} {gains}, which is worth the focus."
        Fr "par rapport {other}, {best} {gains}, ce qui vaut bien l'élan."
    }
    gains_for_a_price(other: Versus, best: TheAction, gains: String, price: String) {
        En "compared with {other}, {best} {gains}, for {price}."
        Fr "par rapport {other}, {best} {gains}, pour {price}."
    }
}

impl Say for Gain {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Deals(damage) => lang.gain_deals(Damage(damage)),
            Self::DealsMore(damage) => lang.gain_deals_more(Damage(damage)),
            Self::Regains(hp) => lang.gain_regains(hp),
            Self::TakesLess(hp) => lang.gain_takes_less(hp),
            Self::KeepsFocus(focus) => lang.gain_keeps_focus(Count::Focus(focus)),
            Self::GainsFocus(focus) => lang.gain_gains_focus(focus),
            Self::MoreFocus(focus) => lang.gain_more_focus(Count::Focus(focus)),
            Self::KeepsPotion => lang.gain_keeps_potion(),
        }
    }
}

impl Lang {
    /// What the best action has over the other, largest part first, and what it gives up.
    pub(super) fn difference(
        self,
        actions: Pair<TheAction>,
        buttons: Pair<ActionScore>,
        other_enrages: bool,
    ) -> String {
        let Pair { best, other } = actions;
        let mut gains = Gain::list(buttons.best, buttons.other);
        // The last figure is for what the best action gives up.
        while count_figures(&gains) >= MOST_FIGURES {
            gains.pop();
        }
        let (hp_lost, supplies_lost): (Vec<_>, Vec<_>) =
            Gain::list(buttons.other, buttons.best).into_iter().partition(|gain| gain.is_hp());

        let mut words: Vec<_> = gains.iter().map(|&gain| self.say(gain)).collect();
        let mut figures = count_figures(&gains);
        // Supplies that outweigh HP need their worth beside them.
        if figures == 1 && !gains[0].is_hp() && !hp_lost.is_empty() {
            words[0] = self.with_worth(self.say(gains[0]), gains[0].worth());
            figures += 1;
        }
        let words = self.list_of_gains(words);

        if hp_lost.is_empty() {
            if buttons.other.potions_spent > 0 {
                return self.outweighs(best, words, other, self.regains_nothing());
            }
            let Some(spent) = supplies_lost.first() else {
                return self.gains_for_free(Versus(other), best, words);
            };
            // Only a part of this difference is spent, so its figure is on neither button.
            if let Gain::MoreFocus(_) = spent {
                return self.gains_but_spends_focus(Versus(other), best, words);
            }
            let mut price = match spent.focus() {
                Some(focus) => self.say(Count::Focus(focus)),
                None => self.price_of_a_potion(),
            };
            // A lone gain would only repeat its button, so the price says what it must outweigh.
            if figures == 1 {
                price = self.with_worth(price, spent.worth());
            }
            return self.gains_for_a_price(Versus(other), best, words, price);
        }
        let mut others_words = vec![self.only(&hp_lost)];
        if other_enrages {
            others_words.push(self.other_enrages());
        } else if figures + 1 < MOST_FIGURES {
            others_words.extend(supplies_lost.first().map(|&gain| self.say(gain)));
        }
        self.outweighs(best, words, other, self.list_of_gains(others_words))
    }

    /// Some gains in HP as one figure, which is too little.
    fn only(self, gains: &[Gain]) -> String {
        match *gains {
            [Gain::Deals(damage)] => self.only_deals(Damage(damage)),
            [Gain::DealsMore(damage)] => self.only_deals_more(Damage(damage)),
            [Gain::Regains(hp)] => self.only_regains(hp),
            [Gain::TakesLess(hp)] => self.only_takes_less(hp),
            _ => self.only_in_all(gains.iter().map(|gain| gain.worth()).sum()),
        }
    }

    pub(super) fn list_of_gains(self, mut words: Vec<String>) -> String {
        match words.pop() {
            None => self.gain_of_nothing(),
            Some(last) if words.is_empty() => last,
            Some(last) => self.gains_joined(words.join(", "), last),
        }
    }
}

fn count_figures(gains: &[Gain]) -> usize {
    gains.iter().filter(|&&gain| gain != Gain::KeepsPotion).count()
}
