//! The reasons of Elemental Monsters, where the player gives orders to a champion.

use super::grammar::TheAction;
use crate::coach::reason::{MonstersReason, Pair};
use crate::rules::monsters::Monster;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang};

sentences! {
    better_champion(best: TheAction, lead: String, high: String, low: String, other: TheAction) {
        En "{best} {lead}, so its chance is {high}, against {low} for {other}."
        Fr "{best} {lead}, d'où {high} de chances, contre {low} pour {other}."
    }
    hits_for(more: Damage, less: u16) {
        En "hits for {more} rather than {less}"
        Fr "inflige {more} au lieu de {less}"
    }
    heals_for(more: u16, less: u16) {
        En "heals {more} HP rather than {less}"
        Fr "regagne {more} PV par soin au lieu de {less}"
    }
    champion_kills(taken: Damage) {
        En "Attack ends the fight now, while Heal lets the opponent hit for {taken}."
        Fr "L'attaque achève l'adversaire, alors que le soin le laisse infliger {taken}."
    }
    champion_is_cornered(hp: u16) {
        En "With {hp} HP, your champion falls to this blow whatever you order."
        Fr "Avec {hp} PV, votre champion tombe sous ce coup, quel que soit votre ordre."
    }
    champion_survives(left: u16) {
        En "Heal leaves your champion {left} HP, while Attack is fatal."
        Fr "Le soin laisse {left} PV à votre champion, alors que l'attaque lui est fatale."
    }
    champion_is_outmatched(attacks: u16, turns: Count) {
        En "Your champion needs {attacks} attacks, falls in {turns}, and heals too little to last."
        Fr "Il faudrait {attacks} attaques, mais votre champion tombe en {turns} et se soigne trop peu."
    }
    champion_heals_first(hp: u16, more: u16) {
        En "Heal before the kill takes your champion from {hp} to {more} HP for the next fight."
        Fr "Le soin, avant le coup de grâce, porte votre champion de {hp} à {more} PV pour la suite."
    }
    healing_falls_behind(regained: u16, taken: u16) {
        En "Attack gains ground, while with Heal your champion regains {regained} HP and loses {taken}."
        Fr "Ordonnez l'attaque : en se soignant, votre champion regagne {regained} PV puis en perd {taken}."
    }
    healing_can_wait(hp: u16, taken: u16) {
        En "Attack is safe, with {hp} HP against a blow of {taken}, and Heal can wait."
        Fr "L'attaque est sans danger, avec {hp} PV face à un coup de {taken} : le soin peut attendre."
    }
}

impl Lang {
    pub(super) fn monsters_reason(
        self,
        actions: Pair<TheAction>,
        reason: MonstersReason,
    ) -> String {
        match reason {
            MonstersReason::Champion { champions, chances } => {
                let lead = self.champions_lead(champions);
                let chances = chances.map(|chance| self.comparable(chance));
                self.better_champion(actions.best, lead, chances.best, chances.other, actions.other)
            }
            MonstersReason::Kills { taken } => self.champion_kills(Damage(taken)),
            MonstersReason::BothFatal { hp } => self.champion_is_cornered(hp),
            MonstersReason::Survives { left } => self.champion_survives(left),
            MonstersReason::Outmatched { attacks, turns } => {
                self.champion_is_outmatched(attacks, Count::Turns(turns.into()))
            }
            MonstersReason::HealsFirst { gain, hp } => self.champion_heals_first(hp, hp + gain),
            MonstersReason::HealingFallsBehind { regained, taken } => {
                self.healing_falls_behind(regained, taken)
            }
            MonstersReason::HealingCanWait { hp, taken } => self.healing_can_wait(hp, taken),
        }
    }

    /// Names the attribute in which the better champion leads most.
    fn champions_lead(self, champions: Pair<Monster>) -> String {
        let hits = champions.map(Monster::base_damage);
        let heals = champions.map(Monster::healing);
        if hits.best.saturating_sub(hits.other) >= heals.best.saturating_sub(heals.other) {
            self.hits_for(Damage(hits.best), hits.other)
        } else {
            self.heals_for(heals.best, heals.other)
        }
    }
}
