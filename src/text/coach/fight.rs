//! The coach's reasons for the hero's actions in Dragon Tactics, the Quest and the Joust.
//!
//! The rule of thumb is a simple way to play: give each action a score in HP, and take the highest.
//! An exception is a known case in which that rule picks the wrong action.
//!
//! Each sentence compares the `best` action with one `other` action. A gain is something that the
//! best action does better. Most sentences start with `opening`, which names the best action and its
//! main gains, as in "Guard takes 14 less".
//!
//! Focus is what the hero spends on a technique, and a smash is a foe's double-strength move.

use super::grammar::{ATechnique, ComparedAction, TheAction, TheFoe, TheMove};
use crate::coach::Gain;
use crate::coach::reason::{BestAndOther, ComingMove, Exception, FightReason};
use crate::odds::Chance;
use crate::rules::Class;
use crate::rules::fight::{Move, RAGE_BONUS};
use crate::rules::rule_of_thumb::ActionScore;
use crate::text::Lang;

sentences! {
    both_actions_are_fatal(best: TheAction, other: TheAction) {
        En "{best} or {other}, this blow is fatal."
        Fr "avec {best} comme avec {other}, ce coup vous sera fatal."
    }
    both_actions_kill(best: TheAction, other: TheAction) {
        En "{best} and {other} both end the fight."
        Fr "avec {best} comme avec {other}, l'ennemi tombe."
    }
    only_best_action_kills(opening: &str, other: ComparedAction) {
        En "{opening} and ends the fight now, which {other} doesn't."
        Fr "{opening} et achève l'ennemi, contrairement {other}."
    }
    only_best_action_survives(opening: &str, hp_left: u16, other: TheAction) {
        En "{opening} and leaves you {hp_left} HP, while {other} is fatal."
        Fr "{opening} et vous laisse {hp_left} PV ; avec {other}, vous tombez."
    }
    gains_but_same_chance(opening: &str, other: TheAction) {
        En "{opening}, but {other} leaves you practically the same chance."
        Fr "{opening}, mais {other} vous laisse pratiquement les mêmes chances."
    }

    rule_of_thumb_fails(flaw: RuleFlaw, clause: String) {
        En "the rule of thumb {flaw}: {clause}."
        Fr "la règle simple {flaw} : {clause}."
    }

    // The rest are the possible values of `clause` in the sentence above.
    chance_is_higher(opening: &str, best_chance: String, other_chance: String, other: TheAction) {
        En "{opening}, and your chance is {best_chance}, against {other_chance} with {other}"
        Fr "{opening}, et vos chances sont de {best_chance}, contre {other_chance} avec {other}"
    }
    rage_too_soon(opening: &str, other: TheAction, foe: TheFoe) {
        En "{opening}, while {other} enrages {foe} too soon (+{RAGE_BONUS} to its blows)"
        Fr "{opening} ; {other} fait enrager {foe} trop tôt (+{RAGE_BONUS} par coup)"
    }
    foe_heals_by_draining(opening: &str, foe: TheFoe) {
        En "{opening}, and {foe} heals on what you take"
        Fr "{opening}, et {foe} se nourrit des PV que vous perdez"
    }
    kill_is_likelier_next_turn(opening: &str, best_chance: Chance, other_chance: Chance) {
        En "{opening}, and your chance to kill next turn is {best_chance}, not {other_chance}"
        Fr "{opening}, avec {best_chance} de chances de tuer ensuite, contre {other_chance}"
    }
    foe_has_few_hp_left(opening: &str, hp_left: u16) {
        En "{opening}, which leaves the foe only {hp_left} HP"
        Fr "{opening}, et l'ennemi n'a plus que {hp_left} PV"
    }
    foe_hits_hard(opening: &str, hp_per_turn: u16) {
        En "{opening}, and each turn that the fight lasts costs you about {hp_per_turn} HP"
        Fr "{opening}, et chaque tour vous coûte environ {hp_per_turn} PV"
    }
    risk_is_smaller_next_turn(opening: &str, best_risk: Chance, other_risk: Chance) {
        En "{opening}, and your risk of falling next turn is {best_risk}, not {other_risk}"
        Fr "{opening}, et le risque de tomber au tour suivant passe de {other_risk} à {best_risk}"
    }
    hp_needed_for_smash(opening: &str, smash: ComingMove) {
        En "{opening}, and you need the HP for {smash}"
        Fr "{opening} ; prévoyez {smash}"
    }
    hero_has_few_hp_left(opening: &str, other: TheAction, hp_left: u16) {
        En "{opening}, while {other} leaves you only {hp_left} HP"
        Fr "{opening} ; {other} ne vous laisse que {hp_left} PV"
    }
    hp_carry_over(opening: &str) {
        En "{opening}, and your HP carry over to the next fight"
        Fr "{opening}, et vos PV serviront au prochain combat"
    }
    focus_needed_for_coming_move(opening: &str, technique: ATechnique, coming_move: ComingMove) {
        En "{opening}, for {technique} on {coming_move}"
        Fr "{opening}, pour {technique} sur {coming_move}"
    }
    focus_kept_for_better_dice(opening: &str, technique: ATechnique) {
        En "{opening}, for {technique} on better dice"
        Fr "{opening}, pour {technique} sur de meilleurs dés"
    }
    advice_to_drink_before_kill(opening: &str) {
        En "{opening}, and it pays to drink before the kill"
        Fr "{opening}, et mieux vaut boire avant le coup de grâce"
    }
    advice_to_drink_on_high_roll(opening: &str, roll: u16) {
        En "{opening}, and a high roll like {roll} is the time to drink"
        Fr "{opening}, et c'est sur un gros jet comme ce {roll} qu'il faut boire"
    }
    potion_is_useless_after_last_fight(opening: &str) {
        En "{opening}, and a potion is no use once the fight is over"
        Fr "{opening}, et une potion ne sert plus à rien après le combat"
    }
    advice_to_drink_after_the_smash(opening: &str, smash: TheMove) {
        En "{opening}, so drink after {smash} and not during it"
        Fr "{opening} ; buvez plutôt après {smash}"
    }
    potion_can_wait(opening: &str, hp_left: u16) {
        En "{opening}, and with {hp_left} HP left you can drink on a later turn"
        Fr "{opening}, et avec {hp_left} PV, la potion peut attendre"
    }
    potion_can_wait_for_higher_roll(opening: &str, hp_left: u16, roll: u16) {
        En "{opening}, and with {hp_left} HP left the potion can wait for a higher roll than {roll}"
        Fr "{opening}, et avec {hp_left} PV, la potion peut attendre mieux qu'un {roll}"
    }
}

/// What the rule of thumb gets wrong. Similar exceptions are grouped under one flaw, so that the
/// player has fewer ideas to learn.
#[derive(Clone, Copy)]
pub enum RuleFlaw {
    /// The rule gives both actions the same score.
    Tie,
    /// No exception explains why the rule fails.
    Unknown,
    /// The other action enrages the foe, which then hits harder.
    Rage,
    /// The foe regains the HP that the hero loses.
    Drain,
    /// Ending the fight sooner matters more than the rule allows for.
    RaceToTheEnd,
    /// The hero is close to falling.
    Danger,
    /// The hero needs HP or focus for a move that the foe will make soon.
    ComingMove,
    /// The hero needs HP for the later fights of a quest.
    FightsToCome,
    UnderratesFocus,
    UnderratesPotion,
    OverratesPotion,
}

names!(RuleFlaw {
    RuleFlaw::Tie => { En "calls it even" Fr "ne tranche pas" }
    RuleFlaw::Unknown => { En "fails here" Fr "échoue ici" }
    RuleFlaw::Rage => { En "misses the rage" Fr "oublie la rage" }
    RuleFlaw::Drain => { En "misses the drain" Fr "oublie la ponction" }
    RuleFlaw::RaceToTheEnd => { En "misses the race to the end" Fr "oublie le sprint final" }
    RuleFlaw::Danger => { En "misses the danger" Fr "oublie le danger" }
    RuleFlaw::ComingMove => { En "misses what is coming" Fr "oublie la suite" }
    RuleFlaw::FightsToCome => { En "misses the fights to come" Fr "oublie les combats à venir" }
    RuleFlaw::UnderratesFocus => { En "underrates focus here" Fr "sous-estime ici l'élan" }
    RuleFlaw::UnderratesPotion => { En "underrates the potion" Fr "sous-estime la potion" }
    RuleFlaw::OverratesPotion => { En "overrates the potion" Fr "surestime la potion" }
});

impl RuleFlaw {
    fn of(exception: Exception) -> Self {
        use Exception::*;
        match exception {
            Rage(_) => Self::Rage,
            Drain(_) => Self::Drain,
            KillNextTurn(_) | FoeIsLow { .. } | FoeHitsHard { .. } => Self::RaceToTheEnd,
            FallNextTurn(_) | HeroIsLow { .. } => Self::Danger,
            HpForSmash(_) | FocusForMove(_) => Self::ComingMove,
            HpCarryOver | DrinkBeforeKill => Self::FightsToCome,
            FocusForBetterDice => Self::UnderratesFocus,
            DrinkOnHighRoll { .. } | NoFightLeft => Self::UnderratesPotion,
            SmashComesFirst(_) | PotionCanWait { .. } | PotionWaitsForRoll { .. } => {
                Self::OverratesPotion
            }
        }
    }
}

impl Lang {
    pub(super) fn fight_reason(
        self,
        actions: BestAndOther<TheAction>,
        scores: BestAndOther<ActionScore>,
        reason: FightReason,
        class: Class,
    ) -> String {
        let BestAndOther { best, other } = actions;
        let gains = Gain::of_first_over_second(scores.best, scores.other);
        let opening = self.action_with_main_gains(best, &gains, reason);
        let rule_prefers_other = scores.other.beats(scores.best);
        match reason {
            FightReason::BothFatal => self.both_actions_are_fatal(best, other),
            FightReason::BothKill => self.both_actions_kill(best, other),
            FightReason::Kills => self.only_best_action_kills(&opening, ComparedAction(other)),
            FightReason::Survives { hp_left } => {
                self.only_best_action_survives(&opening, hp_left, other)
            }
            FightReason::RuleIsRight { other_enrages: other_enrages_foe } => {
                self.describe_gains_comparison(actions, scores, other_enrages_foe)
            }
            FightReason::SameChance if gains.is_empty() => self.same_chance(best, other),
            FightReason::SameChance => self.gains_but_same_chance(&opening, other),
            FightReason::Exception(exception) => {
                let clause = self.explain_exception(exception, &opening, other, class);
                let flaw = if rule_prefers_other { RuleFlaw::of(exception) } else { RuleFlaw::Tie };
                self.rule_of_thumb_fails(flaw, clause)
            }
            // The rule fails and no exception explains why, so only the two chances can be given.
            FightReason::RuleFails(chances) => {
                let chances = chances.map(|chance| self.format_chance_to_compare(chance));
                let clause = self.chance_is_higher(&opening, chances.best, chances.other, other);
                let flaw = if rule_prefers_other { RuleFlaw::Unknown } else { RuleFlaw::Tie };
                self.rule_of_thumb_fails(flaw, clause)
            }
        }
    }

    /// Names the best action with up to two of its gains: the largest gain in HP, and the gain that
    /// an exception is about. If there is neither, it names the largest gain of any kind.
    ///
    /// `gains` must be sorted largest first.
    fn action_with_main_gains(
        self,
        best: TheAction,
        gains: &[Gain],
        reason: FightReason,
    ) -> String {
        let mut gains_to_mention = Vec::new();
        if let Some(&largest_hp_gain) = gains.iter().find(|gain| gain.is_hp()) {
            gains_to_mention.push(largest_hp_gain);
        }
        let gain_that_exception_is_about =
            gains.iter().find(|&&gain| reason.is_exception_that_explains(gain));
        if let Some(&gain) = gain_that_exception_is_about
            && !gains_to_mention.contains(&gain)
        {
            gains_to_mention.push(gain);
        }
        if gains_to_mention.is_empty()
            && let Some(&largest_gain) = gains.first()
        {
            gains_to_mention.push(largest_gain);
        }
        let joined_gains = self.join_gain_phrases(self.gain_phrases(&gains_to_mention));
        format!("{} {joined_gains}", self.say(best))
    }

    fn explain_exception(
        self,
        exception: Exception,
        opening: &str,
        other: TheAction,
        class: Class,
    ) -> String {
        match exception {
            Exception::Rage(foe) => self.rage_too_soon(opening, other, TheFoe(foe)),
            Exception::Drain(foe) => self.foe_heals_by_draining(opening, TheFoe(foe)),
            Exception::KillNextTurn(kill_chances) => {
                self.kill_is_likelier_next_turn(opening, kill_chances.best, kill_chances.other)
            }
            Exception::FoeIsLow { hp_left } => self.foe_has_few_hp_left(opening, hp_left),
            Exception::FoeHitsHard { hp_per_turn } => self.foe_hits_hard(opening, hp_per_turn),
            Exception::FallNextTurn(risks) => {
                self.risk_is_smaller_next_turn(opening, risks.best, risks.other)
            }
            Exception::HpForSmash(smash) => self.hp_needed_for_smash(opening, smash),
            Exception::HeroIsLow { hp_left } => self.hero_has_few_hp_left(opening, other, hp_left),
            Exception::HpCarryOver => self.hp_carry_over(opening),
            Exception::FocusForMove(coming_move) => {
                self.focus_needed_for_coming_move(opening, ATechnique(class), coming_move)
            }
            Exception::FocusForBetterDice => {
                self.focus_kept_for_better_dice(opening, ATechnique(class))
            }
            Exception::DrinkBeforeKill => self.advice_to_drink_before_kill(opening),
            Exception::DrinkOnHighRoll { roll } => self.advice_to_drink_on_high_roll(opening, roll),
            Exception::NoFightLeft => self.potion_is_useless_after_last_fight(opening),
            Exception::SmashComesFirst(foe) => {
                self.advice_to_drink_after_the_smash(opening, TheMove(foe, Move::Smash))
            }
            Exception::PotionCanWait { hp_left } => self.potion_can_wait(opening, hp_left),
            Exception::PotionWaitsForRoll { hp_left, roll } => {
                self.potion_can_wait_for_higher_roll(opening, hp_left, roll)
            }
        }
    }
}
