//! The coach's reasons. Each begins with the best action, in the fullest wording that fits.

use super::grammar::{Deed, Than, TheAction, TheFoe, TheMove};
use crate::coach::Reason;
use crate::coach::reason::{Pair, Rage, Stakes, Why};
use crate::odds::Chance;
use crate::rules::fight::{RAGE, Relic};
use crate::rules::monsters::Monster;
use crate::text::locale::numbers::Damage;
use crate::text::locale::typography::capitalised;
use crate::text::{Count, Lang, Say, wrap};

/// The columns that advice has on the smallest screen.
const WIDTH: u16 = 78;
const ROWS: usize = 2;

sentences! {
    coach_says(reason: &str) { En "Coach: {reason}" Fr "Coach : {reason}" }
    best() { En "best" Fr "le meilleur choix" }
    beats(best: Deed, other: Than, clause: &str) {
        En "{best} beats {other}: {clause}."
        Fr "Mieux vaut {best} {other} : {clause}."
    }
    is_better(best: Deed, clause: &str) {
        En "{best} is better: {clause}."
        Fr "Mieux vaut {best} : {clause}."
    }
    other_enrages(other: TheAction) {
        En " {other} would enrage the foe."
        Fr " Avec {other}, l'ennemi enragerait."
    }
    both_enrage() { En " Both enrage the foe." Fr " L'ennemi enrage de toute façon." }

    same_chance(best: Deed, other: Deed) {
        En "{best} and {other} leave you practically the same chance."
        Fr "{best} ou {other} : vos chances sont pratiquement les mêmes."
    }
    no_difference(best: Deed, other: Deed) {
        En "{best} or {other}, it makes no difference."
        Fr "{best} ou {other}, peu importe."
    }
    no_difference_since(best: Deed, other: Deed, clause: String) {
        En "{best} or {other}, it makes no difference: {clause}."
        Fr "{best} ou {other}, peu importe : {clause}."
    }
    better_odds(high: String, low: String) {
        En "it leaves you a chance of {high} instead of {low}"
        Fr "vos chances sont de {high} au lieu de {low}"
    }
    cornered(hp: u16) {
        En "with {hp} HP, this blow is fatal"
        Fr "avec {hp} PV, ce coup vous sera fatal"
    }
    survives(best: Deed, other: TheAction, left: u16, hp: u16, taken: Damage) {
        En "{best} leaves you {left} HP. {other} is fatal: you would take {taken} with {hp} HP."
        Fr "Mieux vaut {best} : il vous reste {left} PV. Avec {other}, vous tomberiez sous {taken}, n'ayant que {hp} PV."
    }
    kills_first(best: Deed, other: TheAction, foe_left: u16, taken: Damage) {
        En "{best} ends the fight now. {other} would leave the foe {foe_left} HP, and you would take {taken}."
        Fr "Mieux vaut {best} et en finir : {other} laisserait {foe_left} PV à l'ennemi, et vous subiriez {taken}."
    }
    ends_it() { En "it ends the fight now" Fr "l'ennemi tombe aussitôt" }
    both_kill(foe_hp: u16) {
        En "with {foe_hp} HP, the foe falls either way"
        Fr "avec {foe_hp} PV, l'ennemi tombe dans les deux cas"
    }
    lingers(more: u16, less: u16) {
        En "drink before the kill, and you leave this fight with about {more} HP instead of {less}"
        Fr "en buvant avant le coup de grâce, vous repartez avec environ {more} PV au lieu de {less}"
    }
    lingers_briefly(more: u16, less: u16) {
        En "you leave with about {more} HP instead of {less}"
        Fr "vous repartez avec environ {more} PV au lieu de {less}"
    }
    danger(made: TheMove, other: TheAction, high: Chance, low: Chance) {
        En "after {other}, {made} next turn fells you {high} of the time whatever you do, instead of {low}"
        Fr "après {other}, le risque de tomber sous {made} au prochain tour est de {high}, contre {low}"
    }
    danger_briefly(low: Chance, high: Chance) {
        En "your risk of falling next turn is {low} instead of {high}"
        Fr "le risque de tomber au prochain tour passe de {high} à {low}"
    }
    finish(high: Chance, low: Chance) {
        En "your chance to finish the foe next turn is {high} instead of {low}"
        Fr "vos chances d'en finir au prochain tour passent de {low} à {high}"
    }
    delays_rage(best: Deed, other: TheAction, foe: TheFoe, foe_left: u16) {
        En "{best} keeps {foe} calm. {other} would enrage it, with {foe_left} HP still to go: +{RAGE} to every blow."
        Fr "Mieux vaut {best} : {other} ferait enrager {foe}, avec encore {foe_left} PV, soit +{RAGE} à chaque coup."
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
        En "you are at full HP, so all {healing} HP of the potion would be wasted"
        Fr "vous êtes indemne, et les {healing} PV de la potion seraient perdus"
    }

    better_champion(lead: String, high: String, low: String) {
        En "it {lead}, and wins all three fights {high} of the time against {low}"
        Fr "il {lead}, et ses chances sont de {high} contre {low}"
    }
    hits_for(more: Damage, less: u16) {
        En "hits for {more} rather than {less}"
        Fr "inflige {more} au lieu de {less}"
    }
    heals_for(more: u16, less: u16) {
        En "heals {more} rather than {less}"
        Fr "regagne {more} PV au lieu de {less}"
    }
    outmatched(best: Deed, other: Deed, attacks: u16, turns: Count) {
        En "{best} or {other}, this fight is lost: you need {attacks} attacks, fall in {turns}, and heal too little to last."
        Fr "{best} ou {other}, ce combat est perdu : il faut {attacks} attaques, vous tombez en {turns} et vos soins sont trop faibles."
    }
    heals_first(hp: u16, more: u16) {
        En "HP carry over to the next fight, and before the kill you go from {hp} to {more}"
        Fr "les PV se conservent, et vous passez de {hp} à {more} avant le coup de grâce"
    }
    healing_falls_behind(best: Deed, other: TheAction, regained: u16, taken: u16) {
        En "{best} gets on with the fight. {other} gains nothing: you would regain {regained} HP, then take {taken}."
        Fr "Mieux vaut {best} : {other} ne rapporte rien, avec {regained} PV de gagnés puis {taken} de perdus."
    }
    healing_can_wait(best: Deed, other: TheAction, hp: u16, taken: u16) {
        En "{best} is safe: you have {hp} HP and take {taken}. {other} will do as much good later."
        Fr "{best} est sans danger : vous avez {hp} PV et en perdez {taken}, et {other} sera tout aussi utile plus tard."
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

/// The wordings of a reason, from the fullest to the barest.
enum Wordings {
    /// Each goes after an opening that names the best action.
    Clauses(Vec<String>),
    Whole(String),
    WholeOrClause(String, String),
}

impl Say for Reason {
    fn say(self, lang: Lang) -> String {
        let deeds = self.actions.map(|action| Deed(action, self.class));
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
        let rage = match (self.why, self.rage) {
            (Why::Rage { .. }, _) | (_, None) => String::new(),
            (_, Some(Rage::OtherOnly)) => lang.other_enrages(deeds.other.noun()),
            (_, Some(Rage::Both)) => lang.both_enrage(),
        };
        let opened = |clause: &String| {
            let names_other = format!("{clause}{rage}").contains(&lang.say(deeds.other.noun()));
            // There are two doors, so the other one goes without saying.
            match names_other || matches!(self.why, Why::Door { .. }) {
                true => lang.is_better(deeds.best, clause),
                false => lang.beats(deeds.best, Than(deeds.other), clause),
            }
        };
        let (whole, clauses) = match lang.wordings(self, deeds) {
            Wordings::Clauses(clauses) => (None, clauses),
            Wordings::Whole(whole) => (Some(whole), Vec::new()),
            Wordings::WholeOrClause(whole, clause) => (Some(whole), vec![clause]),
        };
        let whole = whole.map(|it| capitalised(&it));
        let sentences: Vec<_> = whole.into_iter().chain(clauses.iter().map(opened)).collect();
        // If nothing fits, the stakes go first, and then the other action's name.
        let ends = [format!("{rage}{}", lang.say(stakes)), rage.clone()];
        let told = ends.iter().flat_map(|end| sentences.iter().map(move |it| format!("{it}{end}")));
        let barest = clauses.last().map(|it| lang.is_better(deeds.best, it) + &rage);
        let mut told: Vec<_> = told.chain(barest).collect();
        let fits = |words: &String| wrap(&lang.coach_says(words), WIDTH).len() <= ROWS;
        told.swap_remove(told.iter().position(fits).unwrap_or(told.len() - 1))
    }
}

impl Lang {
    fn wordings(self, reason: Reason, deeds: Pair<Deed>) -> Wordings {
        use Wordings::{Clauses, Whole, WholeOrClause};
        let (Pair { best, other }, the_other) = (deeds, deeds.other.noun());
        let clause = |clause| Clauses(vec![clause]);
        match reason.why {
            Why::Level if matches!(reason.stakes, Stakes::Won | Stakes::Lost) => {
                Whole(self.no_difference(best, other))
            }
            Why::Level => Whole(self.same_chance(best, other)),
            Why::Odds(it) => {
                clause(self.better_odds(self.comparable(it.best), self.comparable(it.other)))
            }
            Why::Cornered { hp } => Whole(self.no_difference_since(best, other, self.cornered(hp))),
            Why::Survives { left, hp, taken } => {
                Whole(self.survives(best, the_other, left, hp, Damage(taken)))
            }
            Why::Kills { foe_left, taken } => WholeOrClause(
                self.kills_first(best, the_other, foe_left, Damage(taken)),
                self.ends_it(),
            ),
            Why::BothKill { foe_hp } => {
                Whole(self.no_difference_since(best, other, self.both_kill(foe_hp)))
            }
            Why::Lingers { leaves: Pair { best: more, other: less } } => {
                Clauses(vec![self.lingers(more, less), self.lingers_briefly(more, less)])
            }
            Why::Danger { aim, falls } => {
                let full = aim.map(|it| {
                    self.danger(TheMove(it.foe, it.foe_move), the_other, falls.other, falls.best)
                });
                Clauses(
                    full.into_iter()
                        .chain([self.danger_briefly(falls.best, falls.other)])
                        .collect(),
                )
            }
            Why::Lay(ploy) => Clauses(self.ploy(ploy, the_other, reason.class.unwrap_or_default())),
            Why::Finish(it) => clause(self.finish(it.best, it.other)),
            Why::Rage { foe, foe_left } => {
                Whole(self.delays_rage(best, the_other, TheFoe(foe), foe_left))
            }
            Why::Horn { left } => clause(self.sounds_horn(left, Relic::Horn.amount())),
            Why::Spills { regained: 0, healing } => clause(self.spills_all(healing)),
            Why::Spills { regained, healing } => clause(self.spills(regained, healing)),
            Why::Because { circumstance, measure, amounts } => {
                Clauses(self.cause_at_work(circumstance, measure, amounts))
            }
            Why::Trade { gains, sequel } => Clauses(self.trade(deeds, gains, sequel)),
            Why::Door { first, second } => Clauses(self.better_door(first, second)),
            Why::Champion { champions, chances } => clause(self.champion_ahead(champions, chances)),
            Why::Outmatched { attacks, turns } => {
                Whole(self.outmatched(best, other, attacks, Count::Turns(turns.into())))
            }
            Why::HealsFirst { gain, hp } => clause(self.heals_first(hp, hp + gain)),
            Why::HealingFallsBehind { regained, taken } => {
                Whole(self.healing_falls_behind(best, the_other, regained, taken))
            }
            Why::HealingCanWait { hp, taken } => {
                Whole(self.healing_can_wait(best, the_other, hp, taken))
            }
        }
    }

    /// Names the attribute in which the better champion leads most.
    fn champion_ahead(self, champions: Pair<Monster>, chances: Pair<Chance>) -> String {
        let (hits, heals) = (champions.map(Monster::base_damage), champions.map(Monster::healing));
        let lead =
            match hits.best + heals.other >= heals.best + hits.other && hits.best > hits.other {
                true => self.hits_for(Damage(hits.best), hits.other),
                false => self.heals_for(heals.best, heals.other),
            };
        self.better_champion(lead, self.comparable(chances.best), self.comparable(chances.other))
    }
}
