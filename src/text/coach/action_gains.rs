//! The coach's sentence that compares the best action in a fight with one other action.
//!
//! A *gain* is an advantage that one action has over the other, in HP or in *supplies*. There are two
//! supplies: potions, and focus, which pays for the hero's special action.

use super::grammar::{ComparedAction, TheAction};
use crate::coach::Gain;
use crate::coach::reason::BestAndOther;
use crate::rules::rule_of_thumb::ActionScore;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang, Say};

/// A sentence that shows more figures than this is too hard to read.
const MAX_FIGURES: usize = 3;
/// One figure is kept for the other action's gains.
const MAX_FIGURES_FOR_BEST_ACTION: usize = MAX_FIGURES - 1;

sentences! {
    gain_deals(damage: Damage) { En "deals {damage}" Fr "inflige {damage}" }
    gain_deals_more(damage: Damage) { En "deals {damage} more" Fr "inflige {damage} de plus" }
    gain_regains(hp: u16) { En "regains {hp} HP" Fr "rend {hp} PV" }
    gain_takes_less(hp: u16) { En "takes {hp} less" Fr "épargne {hp} PV" }
    gain_keeps_focus(focus: Count) { En "keeps {focus}" Fr "garde {focus}" }
    gain_earns_focus(focus: u8) { En "gains {focus} focus" Fr "donne +{focus} d'élan" }
    gain_more_focus(focus: Count) { En "ends {focus} ahead" Fr "laisse {focus} de plus" }
    gain_keeps_potion() { En "keeps the potion" Fr "garde la potion" }
    bides_its_time() { En "bides its time" Fr "temporise" }
    enrages_the_foe() { En "enrages the foe" Fr "fait enrager l'ennemi" }
    with_worth_in_hp(supplies: String, hp: u16) { En "{supplies} (worth {hp} HP)" Fr "{supplies} (soit {hp} PV)" }
    joined_with_and(first: String, last: String) { En "{first} and {last}" Fr "{first} et {last}" }

    only_deals(damage: Damage) { En "deals only {damage}" Fr "n'inflige que {damage}" }
    only_deals_more(damage: Damage) { En "deals only {damage} more" Fr "n'inflige que {damage} de plus" }
    only_regains(hp: u16) { En "regains only {hp} HP" Fr "ne rend que {hp} PV" }
    only_takes_less(hp: u16) { En "takes only {hp} less" Fr "n'épargne que {hp} PV" }
    only_gains_in_all(hp: u16) { En "gains only {hp} HP in all" Fr "ne rapporte que {hp} PV en tout" }
    regains_nothing() { En "regains nothing at full HP" Fr "ne rend rien à pleine santé" }
    a_potion() { En "a potion" Fr "une potion" }

    gains_of_both_actions(best: TheAction, gains: String, other: TheAction, other_gains: String) {
        En "{best} {gains}, while {other} {other_gains}."
        Fr "{best} {gains} ; {other} {other_gains}."
    }
    gains_for_free(other: ComparedAction, best: TheAction, gains: String) {
        En "compared with {other}, {best} {gains}."
        Fr "par rapport {other}, {best} {gains}."
    }
    gains_but_spends_focus(other: ComparedAction, best: TheAction, gains: String) {
        En "compared with {other}, {best} {gains}, which is worth the focus."
        Fr "par rapport {other}, {best} {gains}, ce qui vaut bien l'élan."
    }
    gains_for_a_price(other: ComparedAction, best: TheAction, gains: String, price: String) {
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
            Self::GainsFocus(focus) => lang.gain_earns_focus(focus),
            Self::MoreFocus(focus) => lang.gain_more_focus(Count::Focus(focus)),
            Self::KeepsPotion => lang.gain_keeps_potion(),
        }
    }
}

impl Lang {
    /// Lists the gains of the best action, largest first, and then those of the other action.
    /// `other_enrages` says that the other action would wound the foe enough to enrage it.
    pub(super) fn describe_gains_comparison(
        self,
        actions: BestAndOther<TheAction>,
        scores: BestAndOther<ActionScore>,
        other_enrages: bool,
    ) -> String {
        let best_gains = largest_gains_of_best(scores);
        let other_gains = Gain::of_first_over_second(scores.other, scores.best);
        let (other_hp_gains, other_supply_gains): (Vec<_>, Vec<_>) =
            other_gains.into_iter().partition(|gain| gain.is_hp());
        let other_supply_gain = other_supply_gains.first().copied();
        if other_hp_gains.is_empty() {
            return self.describe_without_hp_cost(actions, scores, &best_gains, other_supply_gain);
        }

        let mut best_phrases = self.gain_phrases(&best_gains);
        let mut figure_count = count_figures(&best_gains);
        // A supply's worth in HP lets the player weigh it against the other action's HP.
        let has_room_for_hp_figure = figure_count == 1;
        if has_room_for_hp_figure
            && let Some(&top_gain) = best_gains.first()
            && !top_gain.is_hp()
        {
            best_phrases[0] = self.with_worth_in_hp(self.say(top_gain), top_gain.worth_in_hp());
            figure_count += 1;
        }

        let mut other_phrases = vec![self.describe_as_one_figure(&other_hp_gains)];
        figure_count += 1;
        if other_enrages {
            other_phrases.push(self.enrages_the_foe());
        } else if figure_count < MAX_FIGURES
            && let Some(supply_gain) = other_supply_gain
        {
            other_phrases.push(self.say(supply_gain));
        }
        let BestAndOther { best, other } = actions;
        self.gains_of_both_actions(
            best,
            self.join_gain_phrases(best_phrases),
            other,
            self.join_gain_phrases(other_phrases),
        )
    }

    /// Compares two actions when the other action gains no HP. Any supplies that the other action
    /// gains are described as the price of the best action.
    fn describe_without_hp_cost(
        self,
        actions: BestAndOther<TheAction>,
        scores: BestAndOther<ActionScore>,
        best_gains: &[Gain],
        other_supply_gain: Option<Gain>,
    ) -> String {
        let BestAndOther { best, other } = actions;
        let gains_text = self.join_gain_phrases(self.gain_phrases(best_gains));
        // If the other action drinks a potion and still gains no HP, the hero must be at full HP.
        if scores.other.potions_spent > 0 {
            return self.gains_of_both_actions(best, gains_text, other, self.regains_nothing());
        }
        let Some(price) = other_supply_gain else {
            return self.gains_for_free(ComparedAction(other), best, gains_text);
        };
        // This price is the focus that the best action spends plus the focus that the other gains.
        // The player sees that sum nowhere else, so the sentence gives no figure for it.
        if let Gain::MoreFocus(_) = price {
            return self.gains_but_spends_focus(ComparedAction(other), best, gains_text);
        }
        let mut price_text = match price.focus() {
            Some(focus) => self.say(Count::Focus(focus)),
            None => self.a_potion(),
        };
        let has_room_for_hp_figure = count_figures(best_gains) == 1;
        if has_room_for_hp_figure {
            price_text = self.with_worth_in_hp(price_text, price.worth_in_hp());
        }
        self.gains_for_a_price(ComparedAction(other), best, gains_text, price_text)
    }

    pub(super) fn gain_phrases(self, gains: &[Gain]) -> Vec<String> {
        gains.iter().map(|&gain| self.say(gain)).collect()
    }

    /// Sums up the other action's gains in HP as one figure, as in "deals only 7".
    fn describe_as_one_figure(self, gains: &[Gain]) -> String {
        match *gains {
            [Gain::Deals(damage)] => self.only_deals(Damage(damage)),
            [Gain::DealsMore(damage)] => self.only_deals_more(Damage(damage)),
            [Gain::Regains(hp)] => self.only_regains(hp),
            [Gain::TakesLess(hp)] => self.only_takes_less(hp),
            _ => self.only_gains_in_all(gains.iter().map(|gain| gain.worth_in_hp()).sum()),
        }
    }

    /// Joins phrases with commas and a final "and".
    pub(super) fn join_gain_phrases(self, mut phrases: Vec<String>) -> String {
        match phrases.pop() {
            None => self.bides_its_time(),
            Some(last) if phrases.is_empty() => last,
            Some(last) => self.joined_with_and(phrases.join(", "), last),
        }
    }
}

/// The best action's gains over the other action, largest first, cut down to fit the sentence.
fn largest_gains_of_best(scores: BestAndOther<ActionScore>) -> Vec<Gain> {
    let mut gains = Gain::of_first_over_second(scores.best, scores.other);
    while count_figures(&gains) > MAX_FIGURES_FOR_BEST_ACTION {
        gains.pop();
    }
    gains
}

/// Every gain is said with one figure, except "keeps the potion".
fn count_figures(gains: &[Gain]) -> usize {
    gains.iter().filter(|&&gain| gain != Gain::KeepsPotion).count()
}
