//! What each of two actions has over the other, and what that is worth.

use super::circumstance::The;
use crate::coach::reason::{Aim, Gain, Gains, Pair};
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang, Say};

sentences! {
    gain_deals(dealt: Damage) { En "deals {dealt}" Fr "inflige {dealt}" }
    gain_deals_more(dealt: Damage) { En "deals {dealt} more" Fr "inflige {dealt} de plus" }
    gain_weakens(hp: u16) { En "leaves the foe {hp} HP lower" Fr "ôte {hp} PV de plus à l'ennemi" }
    gain_saves(hp: u16) { En "saves {hp} HP" Fr "préserve {hp} PV" }
    gain_regains(hp: u16) { En "regains {hp} HP" Fr "rend {hp} PV" }
    gain_more_hp(hp: u16) { En "leaves you {hp} more HP" Fr "laisse {hp} PV de plus" }
    gain_potion() { En "keeps the potion" Fr "garde la potion" }
    gain_keeps_focus(focus: Count) { En "keeps {focus}" Fr "garde {focus}" }
    gain_focus(focus: Count) { En "gains {focus}" Fr "donne {focus}" }
    gain_more_focus(focus: u8) { En "leaves you {focus} more focus" Fr "laisse {focus} points d'élan de plus" }
    keeps_focus_for(aim: Aim) { En "keeps the focus for {aim}" Fr "garde l'élan pour {aim}" }
    builds_focus_for(aim: Aim) { En "builds focus for {aim}" Fr "donne de l'élan pour {aim}" }
    move_next_turn(made: The) { En "{made} next turn" Fr "{made} au prochain tour" }
    move_in(made: The, turns: Count) { En "{made} in {turns}" Fr "{made} dans {turns}" }
    one_and_another(first: String, last: String) { En "{first} and {last}" Fr "{first} et {last}" }

    saves_only(hp: u16) { En "saves only {hp} HP" Fr "ne préserve que {hp} PV" }
    regains_only(hp: u16) { En "regains only {hp} HP" Fr "ne rend que {hp} PV" }
    only_more_hp(hp: u16) { En "leaves you only {hp} more HP" Fr "ne laisse que {hp} PV de plus" }
    one_worth(gain: String, hp: u16) { En "{gain}, worth {hp} HP here" Fr "{gain}, ce qui vaut ici {hp} PV" }
    all_worth(gains: String, hp: u16) {
        En "{gains}, together worth {hp} HP here"
        Fr "{gains}, le tout valant ici {hp} PV"
    }
    one_worth_only(gain: String, hp: u16) {
        En "{gain}, worth only {hp} HP"
        Fr "{gain}, ce qui ne vaut que {hp} PV"
    }
    all_worth_only(gains: String, hp: u16) {
        En "{gains}, together worth only {hp} HP"
        Fr "{gains}, le tout ne valant que {hp} PV"
    }
    worth_nothing(gains: String) {
        En "{gains}, worth next to nothing"
        Fr "{gains}, ce qui ne vaut presque rien"
    }
    full_trade(best: &str, gains: String, other: &str, rivals: String) {
        En "{best} {gains}; {other} {rivals}."
        Fr "{best} {gains} ; {other} {rivals}."
    }
    short_trade(best: &str, gains: String, other: &str, hp: u16) {
        En "{best} {gains}, against {hp} for what {other} gives."
        Fr "{best} {gains}, contre {hp} pour {other}."
    }
    bare_trade(best: &str, more: u16, other: &str, less: u16) {
        En "{best} gains you the worth of {more} HP, against {less} for {other}."
        Fr "{best} rapporte l'équivalent de {more} PV, contre {less} pour {other}."
    }
    free_gain(best: &str, gains: String, other: &str) {
        En "{best} {gains}; {other} has nothing to make up for it."
        Fr "{best} {gains} ; {other} n'offre rien en retour."
    }
}

impl Say for Aim {
    fn say(self, lang: Lang) -> String {
        match (The(self.foe, self.foe_move), self.turns) {
            (made, 1) => lang.move_next_turn(made),
            (made, turns) => lang.move_in(made, Count::Turns(turns)),
        }
    }
}

impl Lang {
    /// Describes a trade in the most detailed wording that `fits`.
    pub(super) fn trade(
        self,
        Pair { best, other }: Pair<&str>,
        gains: Pair<Gains>,
        aim: Option<Aim>,
        fits: impl Fn(&str) -> bool,
    ) -> String {
        if gains.other.iter().next().is_none() {
            let free =
                |most| self.free_gain(best, self.gains(gains.best.iter().take(most), aim), other);
            let mut fuller = (2..=gains.best.list.len()).rev().map(free);
            return fuller.find(|it| fits(it)).unwrap_or_else(|| free(1));
        }
        let (own, rivals) = (|aim| self.greater(gains.best, aim), self.lesser(gains.other));
        let hp = gains.map(Gains::hp);
        let tellings = [aim, None].into_iter().flat_map(|aim| {
            let full = self.full_trade(best, own(aim), other, rivals.clone());
            [full, self.short_trade(best, own(aim), other, hp.other)]
        });
        let fullest = tellings.into_iter().find(|it| fits(it));
        fullest.unwrap_or_else(|| self.bare_trade(best, hp.best, other, hp.other))
    }

    fn greater(self, gains: Gains, aim: Option<Aim>) -> String {
        let said = self.gains(gains.iter(), aim);
        match (gains.worth, gains.iter().count()) {
            (None, _) => said,
            (Some(hp), 1) => self.one_worth(said, hp),
            (Some(hp), _) => self.all_worth(said, hp),
        }
    }

    fn lesser(self, gains: Gains) -> String {
        let (said, hp) = (self.gains(gains.iter(), None), gains.hp());
        match gains.iter().collect::<Vec<_>>()[..] {
            [Gain::Saves(_)] => self.saves_only(hp),
            [Gain::Regains(_)] => self.regains_only(hp),
            [Gain::MoreHp(_)] => self.only_more_hp(hp),
            _ if hp == 0 => self.worth_nothing(said),
            [_] => self.one_worth_only(said, hp),
            _ => self.all_worth_only(said, hp),
        }
    }

    fn gains(self, gains: impl Iterator<Item = Gain>, aim: Option<Aim>) -> String {
        let mut said: Vec<_> = gains.map(|gain| self.gain(gain, aim)).collect();
        let last = said.pop().unwrap_or_default();
        if said.is_empty() { last } else { self.one_and_another(said.join(", "), last) }
    }

    fn gain(self, gain: Gain, aim: Option<Aim>) -> String {
        match (gain, aim) {
            (Gain::Deals(dealt), _) => self.gain_deals(Damage(dealt)),
            (Gain::DealsMore(dealt), _) => self.gain_deals_more(Damage(dealt)),
            (Gain::Weakens(hp), _) => self.gain_weakens(hp),
            (Gain::Saves(hp), _) => self.gain_saves(hp),
            (Gain::Regains(hp), _) => self.gain_regains(hp),
            (Gain::MoreHp(hp), _) => self.gain_more_hp(hp),
            (Gain::KeepsPotion, _) => self.gain_potion(),
            (Gain::KeepsFocus(_), Some(aim)) => self.keeps_focus_for(aim),
            (Gain::GainsFocus(_) | Gain::MoreFocus(_), Some(aim)) => self.builds_focus_for(aim),
            (Gain::KeepsFocus(focus), None) => self.gain_keeps_focus(Count::Focus(focus)),
            (Gain::GainsFocus(focus), None) => self.gain_focus(Count::Focus(focus)),
            (Gain::MoreFocus(focus), None) => self.gain_more_focus(focus),
        }
    }
}
