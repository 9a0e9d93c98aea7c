//! The coach's reasons. Each begins with the best action, and names the other.

use crate::coach::reason::{Pair, Stakes, Why};
use crate::coach::{Advice, Reason};
use crate::odds::Chance;
use crate::rules::fight::{RAGE, Relic};
use crate::rules::monsters::Monster;
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang, Say, wrap};

/// The columns that advice has on the smallest screen.
const WIDTH: u16 = 78;
const ROWS: usize = 2;

sentences! {
    coach_says(reason: &str) { En "Coach: {reason}" Fr "Coach : {reason}" }
    best() { En "best" Fr "le meilleur choix" }
    beats_because(best: &str, other: Than, clause: String) {
        En "{best} beats {other} because {clause}."
        Fr "{best} plutôt {other}, car {clause}."
    }

    same_chance(best: &str, other: &str) {
        En "{best} and {other} leave you practically the same chance."
        Fr "{best} et {other} vous laissent pratiquement les mêmes chances."
    }
    no_difference(best: &str, other: &str) {
        En "{best} or {other}, it makes no difference."
        Fr "{best} ou {other}, peu importe."
    }
    better_odds(best: &str, other: &str, high: String, low: String) {
        En "{best} leaves you a chance of {high}, and {other} {low}."
        Fr "{best} vous laisse {high} de chances, et {other} {low}."
    }
    cornered(best: &str, other: &str, hp: u16) {
        En "{best} or {other}, it makes no difference: with {hp} HP, this blow is fatal."
        Fr "{best} ou {other}, peu importe : avec {hp} PV, ce coup vous sera fatal."
    }
    survives(best: &str, other: &str, left: u16, hp: u16, taken: Damage) {
        En "{best} leaves you {left} HP. {other} is fatal: you would take {taken} with {hp} HP."
        Fr "{best} vous laisse {left} PV. {other} serait fatal : vous subiriez {taken} avec {hp} PV."
    }
    kills_first(best: &str, other: &str, foe_left: u16, taken: Damage) {
        En "{best} ends the fight now. {other} would leave the foe {foe_left} HP, and you would take {taken}."
        Fr "{best} met fin au combat. {other} laisserait {foe_left} PV à l'ennemi, et vous subiriez {taken}."
    }
    both_kill(best: &str, other: &str, foe_hp: u16) {
        En "{best} or {other}, it makes no difference: with {foe_hp} HP, the foe falls either way."
        Fr "{best} ou {other}, peu importe : avec {foe_hp} PV, l'ennemi tombe dans les deux cas."
    }
    lingers(gain: u16) {
        En "putting off the kill is worth {gain} HP for the fights to come"
        Fr "retarder le coup de grâce vaut {gain} PV pour la suite"
    }
    danger(low: Chance, high: Chance) {
        En "your risk of falling next turn, whatever you do, is {low} instead of {high}"
        Fr "le risque d'un coup fatal au prochain tour passe de {high} à {low}"
    }
    finish(high: Chance, low: Chance) {
        En "your chance to finish the foe next turn is {high} instead of {low}"
        Fr "vos chances d'achever l'ennemi au prochain tour passent de {low} à {high}"
    }
    the_dragon() { En "the dragon" Fr "au dragon" }
    the_monster() { En "the monster" Fr "au monstre" }
    delays_rage(best: &str, other: &str, foe: String, foe_left: u16) {
        En "{best} keeps {foe} calm. {other} would enrage it, with {foe_left} HP still to go: +{RAGE} to every blow."
        Fr "{best} retarde la rage. {other} laisserait {foe_left} PV {foe} et le ferait enrager : +{RAGE} à chaque coup."
    }
    sounds_horn(left: u16, more: u16) {
        En "at {left} HP you are wounded, and your horn adds {more} to every hit"
        Fr "à {left} PV, votre cor ajoute {more} dégâts à chacun de vos coups"
    }
    spills(regained: u16, healing: u16) {
        En "you have room for only {regained} of the potion's {healing} HP"
        Fr "la potion ne vous rendrait que {regained} PV sur {healing}"
    }
    spills_all(healing: u16) {
        En "you are at full HP: all {healing} HP of the potion would be wasted"
        Fr "vous êtes indemne : les {healing} PV de la potion seraient perdus"
    }

    better_champion(edge: String, high: String, low: String) {
        En "it {edge}, and wins all three fights {high} of the time against {low}"
        Fr "il {edge} : ses chances sont de {high}, contre {low}"
    }
    hits_for(more: Damage, less: u16) {
        En "hits for {more} rather than {less}"
        Fr "inflige {more} au lieu de {less}"
    }
    heals_for(more: u16, less: u16) {
        En "heals {more} rather than {less}"
        Fr "regagne {more} PV au lieu de {less}"
    }
    outmatched(best: &str, other: &str, attacks: u16, turns: Count) {
        En "{best} or {other}, this fight is lost: you need {attacks} attacks, fall in {turns}, and heal too little to last."
        Fr "{best} ou {other}, ce combat est perdu : il faut {attacks} attaques, vous tombez en {turns} et vos soins sont trop faibles."
    }
    heals_first(hp: u16, more: u16) {
        En "HP carry over to the next fight: before the kill, you go from {hp} to {more}"
        Fr "les PV se conservent : avant le coup de grâce, vous passez de {hp} à {more}"
    }
    healing_falls_behind(best: &str, other: &str, regained: u16, taken: u16) {
        En "{best} gets on with the fight. {other} gains nothing: you would regain {regained} HP, then take {taken}."
        Fr "{best} fait avancer le combat. {other} ne rapporte rien : +{regained} PV, puis −{taken}."
    }
    healing_can_wait(best: &str, other: &str, hp: u16, taken: u16) {
        En "{best} is safe: you have {hp} HP and take {taken}. {other} will do as much good later."
        Fr "{best} est sans danger : vous avez {hp} PV et en perdez {taken}. {other} sera tout aussi utile plus tard."
    }
}

names!(Stakes {
    Stakes::Real => { En "" Fr "" }
    Stakes::NearTie => { En " It's a near tie." Fr " L'écart est minime." }
    Stakes::Tie => { En " Your chance is the same." Fr " Vos chances sont les mêmes." }
    Stakes::AllButWon => { En " It's all but won." Fr " C'est presque gagné." }
    Stakes::AllButLost => { En " It's all but lost." Fr " C'est presque perdu." }
    Stakes::Won => { En " You win either way." Fr " La victoire est sûre." }
    Stakes::Lost => { En " You lose either way." Fr " La défaite est sûre." }
});

/// The second term of a comparison. French puts *que* before it.
pub struct Than<'a>(&'a str);

impl Say for Than<'_> {
    fn say(self, lang: Lang) -> String {
        match lang {
            Lang::En => self.0.to_owned(),
            Lang::Fr if self.0.starts_with(['A', 'É']) => format!("qu'{}", self.0),
            Lang::Fr => format!("que {}", self.0),
        }
    }
}

impl Say for Reason {
    fn say(self, lang: Lang) -> String {
        let names = self.actions.map(|action| lang.action_of(action, self.class));
        let names = Pair { best: names.best.as_str(), other: names.other.as_str() };
        let stakes = match (self.why, self.stakes) {
            // These reasons already say what is at stake.
            (Why::Cornered { .. } | Why::Outmatched { .. }, _)
            | (Why::BothKill { .. }, Stakes::Won)
            | (
                Why::Level | Why::BothKill { .. } | Why::HealingCanWait { .. },
                Stakes::NearTie | Stakes::Tie,
            ) => Stakes::Real,
            (_, stakes) => stakes,
        };
        let stakes = lang.say(stakes);
        let fits =
            |why: &str| wrap(&lang.coach_says(&format!("{why}{stakes}")), WIDTH).len() <= ROWS;
        match (self.why, self.stakes) {
            (Why::Level, Stakes::Won | Stakes::Lost) => {
                lang.no_difference(names.best, names.other) + &stakes
            }
            _ => lang.why(self.why, names, fits) + &stakes,
        }
    }
}

impl Lang {
    pub fn advice(self, advice: &Advice) -> String {
        self.coach_says(&self.say(advice.reason))
    }

    fn why(self, why: Why, names: Pair<&str>, fits: impl Fn(&str) -> bool) -> String {
        let Pair { best, other } = names;
        let because = |clause| self.beats_because(best, Than(other), clause);
        match why {
            Why::Level => self.same_chance(best, other),
            Why::Odds(it) => {
                self.better_odds(best, other, self.comparable(it.best), self.comparable(it.other))
            }
            Why::Cornered { hp } => self.cornered(best, other, hp),
            Why::Survives { left, hp, taken } => {
                self.survives(best, other, left, hp, Damage(taken))
            }
            Why::Kills { foe_left, taken } => {
                self.kills_first(best, other, foe_left, Damage(taken))
            }
            Why::BothKill { foe_hp } => self.both_kill(best, other, foe_hp),
            Why::Lingers { gain } => because(self.lingers(gain)),
            Why::Danger(it) => because(self.danger(it.best, it.other)),
            Why::Finish(it) => because(self.finish(it.best, it.other)),
            Why::Rage { foe, foe_left } => {
                let foe = if foe.is_dragon() { self.the_dragon() } else { self.the_monster() };
                self.delays_rage(best, other, foe, foe_left)
            }
            Why::Horn { left } => because(self.sounds_horn(left, Relic::Horn.amount())),
            Why::Spills { regained: 0, healing } => because(self.spills_all(healing)),
            Why::Spills { regained, healing } => because(self.spills(regained, healing)),
            Why::Because { circumstance, measure, amounts } => {
                because(self.cause_at_work(circumstance, measure, amounts))
            }
            Why::Trade { gains, aim } => self.trade(names, gains, aim, fits),
            Why::Spoils { spoils, lead, dearer, edge } => {
                because(self.better_spoils(spoils, lead, dearer, edge))
            }
            Why::Toll { foes, tolls, edge } => because(self.lesser_toll(foes, tolls, edge)),
            Why::Camp { potions, foe, toll } => because(self.better_camp(potions, foe, toll)),
            Why::Champion { champions, chances } => {
                because(self.champion_ahead(champions, chances))
            }
            Why::Outmatched { attacks, turns } => {
                self.outmatched(best, other, attacks, Count::Turns(turns.into()))
            }
            Why::HealsFirst { gain, hp } => because(self.heals_first(hp, hp + gain)),
            Why::HealingFallsBehind { regained, taken } => {
                self.healing_falls_behind(best, other, regained, taken)
            }
            Why::HealingCanWait { hp, taken } => self.healing_can_wait(best, other, hp, taken),
        }
    }

    /// Names the attribute in which the better champion leads most.
    fn champion_ahead(self, champions: Pair<Monster>, chances: Pair<Chance>) -> String {
        let (hits, heals) = (champions.map(Monster::base_damage), champions.map(Monster::healing));
        let edge =
            match hits.best + heals.other >= heals.best + hits.other && hits.best > hits.other {
                true => self.hits_for(Damage(hits.best), hits.other),
                false => self.heals_for(heals.best, heals.other),
            };
        self.better_champion(edge, self.comparable(chances.best), self.comparable(chances.other))
    }
}
