//! Why one choice beats another in Elemental Monsters. The player picks a champion, and then orders
//! it to attack or heal on each turn.

use super::grammar::TheAction;
use crate::coach::reason::{BestAndOther, MonstersReason};
use crate::rules::monsters::Monster;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang};

sentences! {
    // `best` and `other` name two champions that the player could pick. `does_better` is the phrase
    // `champion_hits_harder` or `champion_heals_more`.
    better_champion(best: TheAction, does_better: String, best_chance: String, other_chance: String, other: TheAction) {
        En "{best} {does_better}, so its chance is {best_chance}, against {other_chance} for {other}."
        Fr "{best} {does_better}, d'où {best_chance} de chances, contre {other_chance} pour {other}."
    }
    champion_hits_harder(best_damage: Damage, other_damage: u16) {
        En "hits for {best_damage} rather than {other_damage}"
        Fr "inflige {best_damage} au lieu de {other_damage}"
    }
    champion_heals_more(best_healing: u16, other_healing: u16) {
        En "heals {best_healing} HP rather than {other_healing}"
        Fr "regagne {best_healing} PV par soin au lieu de {other_healing}"
    }
    champion_kills(taken: Damage) {
        En "Attack ends the fight now, while Heal lets the opponent hit for {taken}."
        Fr "L'attaque achève l'adversaire, alors que le soin le laisse infliger {taken}."
    }
    champion_falls_either_way(hp: u16) {
        En "With {hp} HP, your champion falls to this blow whatever you order."
        Fr "Avec {hp} PV, votre champion tombe sous ce coup, quel que soit votre ordre."
    }
    champion_survives(hp_left: u16) {
        En "Heal leaves your champion {hp_left} HP, while Attack is fatal."
        Fr "Le soin laisse {hp_left} PV à votre champion, alors que l'attaque lui est fatale."
    }
    champion_is_outmatched(attacks: u16, turns: Count) {
        En "Your champion needs {attacks} attacks, falls in {turns}, and heals too little to last."
        Fr "Il faudrait {attacks} attaques, mais votre champion tombe en {turns} et se soigne trop peu."
    }
    champion_heals_before_kill(hp_before: u16, hp_after: u16) {
        En "Heal before the kill takes your champion from {hp_before} to {hp_after} HP for the next fight."
        Fr "Le soin, avant le coup de grâce, porte votre champion de {hp_before} à {hp_after} PV pour la suite."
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
        actions: BestAndOther<TheAction>,
        reason: MonstersReason,
    ) -> String {
        match reason {
            MonstersReason::Champion { champions, chances } => {
                let does_better = self.what_best_champion_does_better(champions);
                let chances = chances.map(|chance| self.format_chance_to_compare(chance));
                let BestAndOther { best, other } = actions;
                self.better_champion(best, does_better, chances.best, chances.other, other)
            }
            MonstersReason::Kills { taken: taken_if_healing } => {
                self.champion_kills(Damage(taken_if_healing))
            }
            MonstersReason::BothFatal { hp } => self.champion_falls_either_way(hp),
            MonstersReason::Survives { hp_left } => self.champion_survives(hp_left),
            MonstersReason::Outmatched { attacks: attacks_needed, turns: turns_to_live } => {
                self.champion_is_outmatched(attacks_needed, Count::Turns(turns_to_live.into()))
            }
            MonstersReason::HealsFirst { gain, hp: hp_before } => {
                self.champion_heals_before_kill(hp_before, hp_before + gain)
            }
            MonstersReason::HealingFallsBehind { regained, taken } => {
                self.healing_falls_behind(regained, taken)
            }
            MonstersReason::HealingCanWait { hp, taken } => self.healing_can_wait(hp, taken),
        }
    }

    fn what_best_champion_does_better(self, champions: BestAndOther<Monster>) -> String {
        let damage = champions.map(Monster::base_damage);
        let healing = champions.map(Monster::healing);
        let damage_lead = damage.best.saturating_sub(damage.other);
        let healing_lead = healing.best.saturating_sub(healing.other);
        if damage_lead >= healing_lead {
            self.champion_hits_harder(Damage(damage.best), damage.other)
        } else {
            self.champion_heals_more(healing.best, healing.other)
        }
    }
}
