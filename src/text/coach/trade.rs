//! What each of two actions has over the other, and what comes of it later in the fight.

use super::grammar::{ATechnique, Deed, TheAction, TheMove};
use crate::coach::reason::{Aim, Gain, Gains, InTen, Pair, Sequel, Tempo};
use crate::rules::Action;
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang, Say};

// The best action's gains, each after "you".
sentences! {
    own_gains(gains: String) { En "you {gains}" Fr "vous {gains}" }
    gain_deals(dealt: Damage) { En "deal {dealt}" Fr "infligez {dealt}" }
    gain_deals_more(dealt: Damage) { En "deal {dealt} more" Fr "infligez {dealt} de plus" }
    gain_weakens(hp: u16) { En "leave the foe {hp} HP lower" Fr "ôtez {hp} PV de plus à l'ennemi" }
    gain_saves(hp: u16) { En "save {hp} HP" Fr "préservez {hp} PV" }
    gain_regains(hp: u16) { En "regain {hp} HP" Fr "regagnez {hp} PV" }
    gain_more_hp(hp: u16) { En "keep {hp} more HP" Fr "gardez {hp} PV de plus" }
    gain_potion() { En "keep the potion" Fr "gardez la potion" }
    gain_keeps_focus(focus: Count) { En "keep {focus}" Fr "gardez {focus}" }
    gain_focus(focus: Count) { En "gain {focus}" Fr "gagnez {focus}" }
    gain_more_focus(focus: u8) { En "have {focus} more focus" Fr "avez {focus} points d'élan de plus" }
    one_and_another(first: String, last: String) { En "{first} and {last}" Fr "{first} et {last}" }
}

// The other action's gains, each after its name.
sentences! {
    whereas(clause: &str, other: TheAction, gains: &str) {
        En "{clause}; {other} {gains}"
        Fr "{clause} ; {other} {gains}"
    }
    deals_only(dealt: Damage) { En "deals only {dealt}" Fr "n'inflige que {dealt}" }
    deals_only_more(dealt: Damage) { En "deals only {dealt} more" Fr "n'inflige que {dealt} de plus" }
    weakens_only(hp: u16) { En "leaves the foe only {hp} HP lower" Fr "ne lui ôte que {hp} PV de plus" }
    saves_only(hp: u16) { En "saves only {hp} HP" Fr "ne vous épargne que {hp} PV" }
    regains_only(hp: u16) { En "regains only {hp} HP" Fr "ne vous rend que {hp} PV" }
    only_more_hp(hp: u16) { En "leaves you only {hp} more HP" Fr "ne vous laisse que {hp} PV de plus" }
    only_keeps_potion() { En "merely keeps the potion" Fr "n'économise qu'une potion" }
    only_keeps_focus(focus: Count) { En "merely keeps {focus}" Fr "n'économise que {focus}" }
    only_gains_focus(focus: Count) { En "gains only {focus}" Fr "ne donne que {focus}" }
    also_keeps_potion(gains: String) { En "{gains} and keeps the potion" Fr "{gains} et économise la potion" }
    also_keeps_focus(gains: String) { En "{gains} and keeps focus" Fr "{gains} et économise l'élan" }
    also_gains_focus(gains: String) { En "{gains} and gains focus" Fr "{gains} et donne de l'élan" }
    no_more_focus(gains: &str) {
        En "{gains}, and leaves you no more focus"
        Fr "{gains}, sans vous laisser plus d'élan"
    }
    offers_nothing() { En "has nothing to make up for it" Fr "n'offre rien en retour" }
}

sentences! {
    outruns(made: TheMove, often: InTen) {
        En "{often}, the foe falls before {made}"
        Fr "{often}, l'ennemi tombe avant {made}"
    }
    braces(aim: Aim, other: TheAction, often: InTen) {
        En "you need the HP for {aim}. After {other}, you fall by then {often}"
        Fr "gare à vos PV, avec {aim}. Après {other}, vous tombez d'ici là {often}"
    }
    braces_briefly(made: TheMove, other: TheAction, often: InTen) {
        En "{made} is near, and after {other} you fall {often}"
        Fr "{made} approche, et après {other} vous tombez {often}"
    }
    often_after(clause: &str, other: TheAction, often: InTen) {
        En "{clause}; after {other}, {often}"
        Fr "{clause} ; après {other}, {often}"
    }
    rather_than_often(clause: &str, often: InTen) {
        En "{clause}, rather than {often}"
        Fr "{clause}, au lieu de {often}"
    }
    undrunk(other: TheAction, often: InTen) {
        En "drink while you can. After {other}, you fall with the potion undrunk {often}"
        Fr "après {other}, vous tombez {often} sans avoir pu boire"
    }
    race(needs: Count, lasts: u16) {
        En "you need about {needs} to win, and can last {lasts}"
        Fr "il vous faut environ {needs}, et vous en tenez {lasts}"
    }
    race_lost(race: &str, other: TheAction, needs: u16, lasts: u16) {
        En "{race}; after {other}, you need {needs} and last {lasts}"
        Fr "{race} ; après {other}, il en faut {needs} et vous en tenez {lasts}"
    }
    race_lost_briefly(other: TheAction, needs: Count, lasts: u16) {
        En "after {other}, you need about {needs} to win, and last {lasts}"
        Fr "après {other}, il vous faut environ {needs}, et vous n'en tenez que {lasts}"
    }
    half_a_turn() { En "half a turn" Fr "la moitié d'un tour" }
    a_turn() { En "a turn" Fr "un tour" }
    a_turn_and_a_half() { En "a turn and a half" Fr "un tour et demi" }
    hastens(deals: String, time: Tempo) {
        En "{deals}, which shortens the fight by about {time}"
        Fr "{deals}, soit environ {time} de moins"
    }
    hastens_briefly(time: Tempo) {
        En "the foe falls about {time} sooner"
        Fr "vous gagnez environ {time}"
    }
    hardly_hastens() { En "would hardly shorten the fight" Fr "n'abrégerait guère le combat" }
    hastens_only(time: Tempo) {
        En "would shorten the fight by only {time}"
        Fr "ne ferait gagner qu'environ {time}"
    }
    at_a_turn(clause: &str, taken: u16) {
        En "{clause}, at {taken} HP a turn"
        Fr "{clause}, à {taken} PV par tour"
    }
    potion_is_better_now(now: u16, later: u16) {
        En "the potion gives {now} HP on this roll, and only about {later} if you wait"
        Fr "la potion rend {now} PV sur ce jet, et environ {later} si vous attendez"
    }
    potion_is_better_later(now: u16, later: u16) {
        En "the potion gives {now} HP now, and about {later} if you wait for a better roll"
        Fr "la potion rend {now} PV maintenant, et environ {later} si vous attendez un meilleur jet"
    }
    potion_waits(gains: String, later: u16) {
        En "{gains}, and the potion can wait, as it will still give about {later} HP"
        Fr "{gains}, et la potion peut attendre : elle rendra encore environ {later} PV"
    }
    spare(often: InTen) {
        En "keep the potion for a harder fight. You win this one without it {often}"
        Fr "gardez la potion pour plus tard, car vous gagnez {often} ce combat sans elle"
    }
    keeps_focus_for(purpose: String) { En "you keep the focus for {purpose}" Fr "vous gardez l'élan pour {purpose}" }
    builds_focus_for(purpose: String) { En "you build focus for {purpose}" Fr "vous prenez de l'élan pour {purpose}" }
    technique_against(technique: ATechnique, aim: Aim) {
        En "{technique} against {aim}"
        Fr "{technique} contre {aim}"
    }
    technique_dealing(technique: ATechnique, dealt: Damage) {
        En "{technique} of about {dealt} on better dice"
        Fr "{technique} d'environ {dealt}"
    }
    technique_saving(technique: ATechnique, dealt: u16, saved: u16) {
        En "{technique} later, to deal about {dealt} and save {saved} HP"
        Fr "{technique} à venir (environ {dealt} dégâts, {saved} PV épargnés)"
    }
    technique_later(technique: ATechnique) { En "{technique} on better dice" Fr "{technique} sur un meilleur jet" }
    unspent(other: TheAction, often: InTen) {
        En "spend the focus now. After {other}, the fight ends with it unused {often}"
        Fr "après {other}, le combat finit {often} sans que l'élan ait servi"
    }
}

impl Say for Tempo {
    fn say(self, lang: Lang) -> String {
        match self.half_turns {
            1 => lang.half_a_turn(),
            2 => lang.a_turn(),
            3 => lang.a_turn_and_a_half(),
            halves => lang.say(Count::Turns(u32::from(halves / 2))),
        }
    }
}

impl Lang {
    /// The clauses that tell a trade, from the fullest to the barest.
    pub(super) fn trade(
        self,
        deeds: Pair<Deed>,
        gains: Pair<Gains>,
        sequel: Option<Sequel>,
    ) -> Vec<String> {
        let (other, lesser) = (deeds.other.noun(), self.lesser_gains(gains.other));
        let own = |most| self.greater_gains(gains.best.iter().take(most));
        // The comparison teaches more than the detail does, so it is the last thing to go.
        let weighed = |clauses: Vec<String>| -> Vec<String> {
            let both = clauses.iter().map(|it| self.whereas(it, other, &lesser));
            both.chain(clauses.clone()).collect()
        };
        let focus_for = |purpose| match gains.best.focus {
            Some(Gain::KeepsFocus(_)) => self.keeps_focus_for(purpose),
            _ => self.builds_focus_for(purpose),
        };
        match (sequel, deeds.best.1.map(ATechnique)) {
            // A guard mostly pays by its focus, so it matters that this one has none to offer.
            (None, _)
                if deeds.other.0 == Action::Guard
                    && gains.other.focus.is_none()
                    && gains.other.hp.is_some() =>
            {
                let full = self.whereas(&own(usize::MAX), other, &self.no_more_focus(&lesser));
                [full].into_iter().chain(weighed(vec![own(usize::MAX), own(1)])).collect()
            }
            (None, _) | (_, None) => weighed(vec![own(usize::MAX), own(1)]),
            (Some(Sequel::Outruns { aim, fells }), _) => {
                let clause = self.outruns(TheMove(aim.foe, aim.foe_move), fells.best);
                vec![self.often_after(&clause, other, fells.other), clause]
            }
            (Some(Sequel::Braces { aim, falls }), _) => {
                let full = self.braces(aim, other, falls.other);
                let brief = self.braces_briefly(TheMove(aim.foe, aim.foe_move), other, falls.other);
                let compared = |it: String| match falls.best {
                    InTen(0) => it,
                    often => self.rather_than_often(&it, often),
                };
                vec![compared(full), compared(brief.clone()), brief]
            }
            (Some(Sequel::Undrunk(often)), _) => vec![self.undrunk(other, often)],
            (Some(Sequel::Race { needs, lasts }), _) => {
                let turns = needs.map(|it| Count::Turns(it.into()));
                let won = self.race(turns.best, lasts.best);
                vec![
                    self.race_lost(&won, other, needs.other, lasts.other),
                    self.race_lost_briefly(other, turns.other, lasts.other),
                ]
            }
            (Some(Sequel::Hastens(tempo)), _) => {
                let full = self.hastens(self.greater_gains(gains.best.damage.into_iter()), tempo);
                let brief = self.hastens_briefly(tempo);
                weighed(vec![
                    self.at_a_turn(&full, tempo.taken),
                    self.at_a_turn(&brief, tempo.taken),
                    brief,
                ])
            }
            (Some(Sequel::Outlasts(tempo)), _) => {
                let own = self.greater_gains(gains.best.hp.into_iter().chain(gains.best.focus));
                let hp = self.greater_gains(gains.best.hp.into_iter());
                let slow = |own, gain: String| self.whereas(own, other, &gain);
                let hardly = [&own, &hp].map(|it| slow(it, self.hardly_hastens()));
                let timed = [&own, &hp].map(|it| slow(it, self.hastens_only(tempo)));
                match tempo.half_turns {
                    0 => hardly.into_iter().chain([hp]).collect(),
                    _ => {
                        let priced = timed.iter().map(|it| self.at_a_turn(it, tempo.taken));
                        priced.chain(timed.clone()).chain([hp]).collect()
                    }
                }
            }
            (Some(Sequel::Potion { now, later }), _) if deeds.best.0 == Action::Heal => {
                vec![self.potion_is_better_now(now, later), own(1)]
            }
            (Some(Sequel::Potion { now, later }), _) => {
                vec![self.potion_is_better_later(now, later), self.potion_would_give(now)]
            }
            (Some(Sequel::PotionWaits { later }), _) => {
                vec![self.potion_waits(own(1), later), own(1)]
            }
            (Some(Sequel::Spare(often)), _) => {
                vec![self.spare(often), self.own_gains(self.gain_potion())]
            }
            (Some(Sequel::Aims(aim)), Some(technique)) => weighed(
                [self.technique_against(technique, aim), self.say(aim)].map(focus_for).into(),
            ),
            (Some(Sequel::Technique { dealt, saved }), Some(technique)) => {
                let full = match saved {
                    0 => self.technique_dealing(technique, Damage(dealt)),
                    _ => self.technique_saving(technique, dealt, saved),
                };
                weighed([full, self.technique_later(technique)].map(focus_for).into())
            }
            (Some(Sequel::Unspent(often)), _) => vec![self.unspent(other, often), own(1)],
        }
    }

    fn greater_gains(self, gains: impl Iterator<Item = Gain>) -> String {
        let said = gains.map(|gain| match gain {
            Gain::Deals(dealt) => self.gain_deals(Damage(dealt)),
            Gain::DealsMore(dealt) => self.gain_deals_more(Damage(dealt)),
            Gain::Weakens(hp) => self.gain_weakens(hp),
            Gain::Saves(hp) => self.gain_saves(hp),
            Gain::Regains(hp) => self.gain_regains(hp),
            Gain::MoreHp(hp) => self.gain_more_hp(hp),
            Gain::KeepsPotion => self.gain_potion(),
            Gain::KeepsFocus(focus) => self.gain_keeps_focus(Count::Focus(focus)),
            Gain::GainsFocus(focus) => self.gain_focus(Count::Focus(focus)),
            Gain::MoreFocus(focus) => self.gain_more_focus(focus),
        });
        let mut said: Vec<_> = said.collect();
        let last = said.pop().unwrap_or_default();
        self.own_gains(if said.is_empty() {
            last
        } else {
            self.one_and_another(said.join(", "), last)
        })
    }

    fn lesser_gains(self, gains: Gains) -> String {
        let said = gains.iter().fold(None, |said: Option<String>, gain| {
            Some(match (said, gain) {
                (None, gain) => self.lesser_gain(gain),
                (Some(said), Gain::KeepsPotion) => self.also_keeps_potion(said),
                (Some(said), Gain::KeepsFocus(_)) => self.also_keeps_focus(said),
                (Some(said), Gain::GainsFocus(_) | Gain::MoreFocus(_)) => {
                    self.also_gains_focus(said)
                }
                (Some(said), gain) => self.one_and_another(said, self.lesser_gain(gain)),
            })
        });
        said.unwrap_or_else(|| self.offers_nothing())
    }

    fn lesser_gain(self, gain: Gain) -> String {
        match gain {
            Gain::Deals(dealt) => self.deals_only(Damage(dealt)),
            Gain::DealsMore(dealt) => self.deals_only_more(Damage(dealt)),
            Gain::Weakens(hp) => self.weakens_only(hp),
            Gain::Saves(hp) => self.saves_only(hp),
            Gain::Regains(hp) => self.regains_only(hp),
            Gain::MoreHp(hp) => self.only_more_hp(hp),
            Gain::KeepsPotion => self.only_keeps_potion(),
            Gain::KeepsFocus(focus) => self.only_keeps_focus(Count::Focus(focus)),
            Gain::GainsFocus(focus) | Gain::MoreFocus(focus) => {
                self.only_gains_focus(Count::Focus(focus))
            }
        }
    }
}
