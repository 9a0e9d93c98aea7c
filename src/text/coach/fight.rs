//! The coach's reasons in a face-up fight. In each, `does` is the best action with its largest gain.

use super::grammar::{ATechnique, TheAction, TheFoe, TheMove, Versus};
use crate::coach::Gain;
use crate::coach::reason::{ComingMove, Exception, FightReason, Pair};
use crate::odds::Chance;
use crate::rules::Class;
use crate::rules::fight::{Move, RAGE};
use crate::rules::rule_of_thumb::ActionScore;
use crate::text::Lang;

sentences! {
    both_fatal(best: TheAction, other: TheAction) {
        En "{best} or {other}, this blow is fatal."
        Fr "avec {best} comme avec {other}, ce coup vous sera fatal."
    }
    both_kill(best: TheAction, other: TheAction) {
        En "{best} and {other} both end the fight."
        Fr "avec {best} comme avec {other}, l'ennemi tombe."
    }
    kills_now(does: &str, other: Versus) {
        En "{does} and ends the fight now, which {other} doesn't."
        Fr "{does} et achève l'ennemi, contrairement {other}."
    }
    survives(does: &str, left: u16, other: TheAction) {
        En "{does} and leaves you {left} HP, while {other} is fatal."
        Fr "{does} et vous laisse {left} PV ; avec {other}, vous tombez."
    }
    gains_but_same_chance(does: &str, other: TheAction) {
        En "{does}, but {other} leaves you practically the same chance."
        Fr "{does}, mais {other} vous laisse pratiquement les mêmes chances."
    }

    beyond_the_rule(flaw: RuleFlaw, clause: String) {
        En "the rule of thumb {flaw}: {clause}."
        Fr "la règle simple {flaw} : {clause}."
    }
    only_the_chances(does: &str, high: String, low: String, other: TheAction) {
        En "{does}, and your chance is {high}, against {low} with {other}"
        Fr "{does}, et vos chances sont de {high}, contre {low} avec {other}"
    }
    rage_too_soon(does: &str, other: TheAction, foe: TheFoe) {
        En "{does}, while {other} enrages {foe} too soon (+{RAGE} to its blows)"
        Fr "{does} ; {other} fait enrager {foe} trop tôt (+{RAGE} par coup)"
    }
    drain_feeds_foe(does: &str, foe: TheFoe) {
        En "{does}, and {foe} heals on what you take"
        Fr "{does}, et {foe} se nourrit des PV que vous perdez"
    }
    likelier_kill(does: &str, high: Chance, low: Chance) {
        En "{does}, and your chance to kill next turn is {high}, not {low}"
        Fr "{does}, avec {high} de chances de tuer ensuite, contre {low}"
    }
    foe_is_low(does: &str, left: u16) {
        En "{does}, which leaves the foe only {left} HP"
        Fr "{does}, et l'ennemi n'a plus que {left} PV"
    }
    foe_hits_hard(does: &str, blow: u16) {
        En "{does}, and each turn that the fight lasts costs you about {blow} HP"
        Fr "{does}, et chaque tour vous coûte environ {blow} PV"
    }
    smaller_risk(does: &str, high: Chance, low: Chance) {
        En "{does}, and your risk of falling next turn is {low}, not {high}"
        Fr "{does}, et le risque de tomber au tour suivant passe de {high} à {low}"
    }
    hp_for_smash(does: &str, smash: ComingMove) {
        En "{does}, and you need the HP for {smash}"
        Fr "{does} ; prévoyez {smash}"
    }
    hero_is_low(does: &str, other: TheAction, left: u16) {
        En "{does}, while {other} leaves you only {left} HP"
        Fr "{does} ; {other} ne vous laisse que {left} PV"
    }
    hp_carry_over(does: &str) {
        En "{does}, and your HP carry over to the next fight"
        Fr "{does}, et vos PV serviront au prochain combat"
    }
    focus_for_move(does: &str, technique: ATechnique, target: ComingMove) {
        En "{does}, for {technique} on {target}"
        Fr "{does}, pour {technique} sur {target}"
    }
    focus_for_better_dice(does: &str, technique: ATechnique) {
        En "{does}, for {technique} on better dice"
        Fr "{does}, pour {technique} sur de meilleurs dés"
    }
    drink_before_kill(does: &str) {
        En "{does}, and it pays to drink before the kill"
        Fr "{does}, et mieux vaut boire avant le coup de grâce"
    }
    drink_on_high_roll(does: &str, roll: u16) {
        En "{does}, and a high roll like {roll} is the time to drink"
        Fr "{does}, et c'est sur un gros jet comme ce {roll} qu'il faut boire"
    }
    no_fight_left(does: &str) {
        En "{does}, and a potion is no use once the fight is over"
        Fr "{does}, et une potion ne sert plus à rien après le combat"
    }
    drink_after_the_smash(does: &str, smash: TheMove) {
        En "{does}, so drink after {smash} and not during it"
        Fr "{does} ; buvez plutôt après {smash}"
    }
    potion_can_wait(does: &str, left: u16) {
        En "{does}, and with {left} HP left you can drink on a later turn"
        Fr "{does}, et avec {left} PV, la potion peut attendre"
    }
    potion_waits_for_roll(does: &str, left: u16, roll: u16) {
        En "{does}, and with {left} HP left the potion can wait for a higher roll than {roll}"
        Fr "{does}, et avec {left} PV, la potion peut attendre mieux qu'un {roll}"
    }
}

/// Where the rule of thumb falls short. A few ideas stand for all the exceptions.
#[derive(Clone, Copy)]
pub enum RuleFlaw {
    Tie,
    Unknown,
    Rage,
    Drain,
    Race,
    Danger,
    ComingMove,
    FightsToCome,
    Focus,
    DrinksLate,
    DrinksEarly,
}

names!(RuleFlaw {
    RuleFlaw::Tie => { En "calls it even" Fr "ne tranche pas" }
    RuleFlaw::Unknown => { En "fails here" Fr "échoue ici" }
    RuleFlaw::Rage => { En "misses the rage" Fr "oublie la rage" }
    RuleFlaw::Drain => { En "misses the drain" Fr "oublie la ponction" }
    RuleFlaw::Race => { En "misses the race to the end" Fr "oublie le sprint final" }
    RuleFlaw::Danger => { En "misses the danger" Fr "oublie le danger" }
    RuleFlaw::ComingMove => { En "misses what is coming" Fr "oublie la suite" }
    RuleFlaw::FightsToCome => { En "misses the fights to come" Fr "oublie les combats à venir" }
    RuleFlaw::Focus => { En "underrates focus here" Fr "sous-estime ici l'élan" }
    RuleFlaw::DrinksLate => { En "underrates the potion" Fr "sous-estime la potion" }
    RuleFlaw::DrinksEarly => { En "overrates the potion" Fr "surestime la potion" }
});

impl RuleFlaw {
    fn of(exception: Exception) -> Self {
        use Exception::*;
        match exception {
            Rage(_) => Self::Rage,
            Drain(_) => Self::Drain,
            KillNextTurn(_) | FoeIsLow { .. } | FoeHitsHard { .. } => Self::Race,
            FallNextTurn(_) | HeroIsLow { .. } => Self::Danger,
            HpForSmash(_) | FocusForMove(_) => Self::ComingMove,
            HpCarryOver | DrinkBeforeKill => Self::FightsToCome,
            FocusForBetterDice => Self::Focus,
            DrinkOnHighRoll { .. } | NoFightLeft => Self::DrinksLate,
            SmashComesFirst(_) | PotionCanWait { .. } | PotionWaitsForRoll { .. } => {
                Self::DrinksEarly
            }
        }
    }
}

impl Lang {
    pub(super) fn fight_reason(
        self,
        actions: Pair<TheAction>,
        buttons: Pair<ActionScore>,
        reason: FightReason,
        class: Class,
    ) -> String {
        let Pair { best, other } = actions;
        let gains = Gain::list(buttons.best, buttons.other);
        let does = self.best_does(best, &gains, reason);
        // A rule that scores both alike isn't wrong.
        let unless_tied =
            |flaw| if buttons.other.beats(buttons.best) { flaw } else { RuleFlaw::Tie };
        match reason {
            FightReason::BothFatal => self.both_fatal(best, other),
            FightReason::BothKill => self.both_kill(best, other),
            FightReason::Kills => self.kills_now(&does, Versus(other)),
            FightReason::Survives { left } => self.survives(&does, left, other),
            FightReason::RuleIsRight { other_enrages } => {
                self.difference(actions, buttons, other_enrages)
            }
            FightReason::SameChance if gains.is_empty() => self.same_chance(best, other),
            FightReason::SameChance => self.gains_but_same_chance(&does, other),
            FightReason::Exception(exception) => {
                let clause = self.exception(exception, &does, other, class);
                self.beyond_the_rule(unless_tied(RuleFlaw::of(exception)), clause)
            }
            FightReason::RuleFails(chances) => {
                let chances = chances.map(|chance| self.comparable(chance));
                let clause = self.only_the_chances(&does, chances.best, chances.other, other);
                self.beyond_the_rule(unless_tied(RuleFlaw::Unknown), clause)
            }
        }
    }

    /// The best action with its largest gain in HP, and the gain that an exception is about.
    fn best_does(self, best: TheAction, gains: &[Gain], reason: FightReason) -> String {
        let mut told = Vec::from_iter(gains.iter().find(|gain| gain.is_hp()));
        if let Some(point) = gains.iter().find(|&&gain| reason.is_exception_for(gain))
            && !told.contains(&point)
        {
            told.push(point);
        }
        if told.is_empty() {
            told.extend(gains.first());
        }
        let words = told.into_iter().map(|&gain| self.say(gain)).collect();
        format!("{} {}", self.say(best), self.list_of_gains(words))
    }

    fn exception(self, exception: Exception, does: &str, other: TheAction, class: Class) -> String {
        match exception {
            Exception::Rage(foe) => self.rage_too_soon(does, other, TheFoe(foe)),
            Exception::Drain(foe) => self.drain_feeds_foe(does, TheFoe(foe)),
            Exception::KillNextTurn(kills) => self.likelier_kill(does, kills.best, kills.other),
            Exception::FoeIsLow { left } => self.foe_is_low(does, left),
            Exception::FoeHitsHard { blow } => self.foe_hits_hard(does, blow),
            Exception::FallNextTurn(risks) => self.smaller_risk(does, risks.other, risks.best),
            Exception::HpForSmash(smash) => self.hp_for_smash(does, smash),
            Exception::HeroIsLow { left } => self.hero_is_low(does, other, left),
            Exception::HpCarryOver => self.hp_carry_over(does),
            Exception::FocusForMove(target) => self.focus_for_move(does, ATechnique(class), target),
            Exception::FocusForBetterDice => self.focus_for_better_dice(does, ATechnique(class)),
            Exception::DrinkBeforeKill => self.drink_before_kill(does),
            Exception::DrinkOnHighRoll { roll } => self.drink_on_high_roll(does, roll),
            Exception::NoFightLeft => self.no_fight_left(does),
            Exception::SmashComesFirst(foe) => {
                self.drink_after_the_smash(does, TheMove(foe, Move::Smash))
            }
            Exception::PotionCanWait { left } => self.potion_can_wait(does, left),
            Exception::PotionWaitsForRoll { left, roll } => {
                self.potion_waits_for_roll(does, left, roll)
            }
        }
    }
}
