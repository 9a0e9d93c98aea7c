//! What sets a turn apart, and the amounts that show it.

use super::grammar::{TheMove, Your};
use crate::coach::reason::{Circumstance, Measure, Pair};
use crate::rules::Side;
use crate::rules::fight::Move;
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang};

sentences! {
    doubles_the_blow(made: TheMove) { En "{made} hits twice as hard" Fr "{made} frappe deux fois plus fort" }
    halves_the_blow(made: TheMove) { En "{made} halves the blow" Fr "le coup est réduit de moitié" }
    halves_your_damage(made: TheMove) { En "{made} halves your damage" Fr "{made} divise vos dégâts par deux" }
    doubles_your_damage(made: TheMove) { En "{made} doubles your damage" Fr "{made} double vos dégâts" }
    ignores_parries(made: TheMove) { En "{made} goes through any parry" Fr "{made} traverse toute parade" }
    feeds_the_foe(made: TheMove) { En "{made} gives the foe what you lose" Fr "{made} donne vos PV à l'ennemi" }
    return_your_damage(made: TheMove) {
        En "{made} return half of what you deal"
        Fr "{made} punissent vos coups"
    }
    uses_your_roll(made: TheMove) { En "{made} hits with your own roll" Fr "{made} frappe avec votre jet" }
    is_parried(made: TheMove) { En "a parry stops {made}" Fr "une parade déjoue {made}" }
    relic_tips_it(relic: Your) { En "you profit from {relic}" Fr "vous profitez de {relic}" }
    thanks_to(relic: Your, amounts: String) { En "thanks to {relic}, {amounts}" Fr "grâce à {relic}, {amounts}" }
    your_roll_is_low(total: u16) {
        En "your roll of {total} is low"
        Fr "votre jet ({total}) est faible"
    }
    your_roll_is_high(total: u16) {
        En "your roll of {total} is high"
        Fr "votre jet ({total}) est élevé"
    }
    its_roll_is_low(total: u16) {
        En "the foe's roll of {total} is low"
        Fr "le jet adverse ({total}) est faible"
    }
    its_roll_is_high(total: u16) {
        En "the foe's roll of {total} is high"
        Fr "le jet adverse ({total}) est élevé"
    }

    and_so(circumstance: &str, amounts: String) { En "{circumstance}, so {amounts}" Fr "{circumstance}, donc {amounts}" }
    you_deal_all(dealt: Damage) { En "you deal {dealt}" Fr "vous infligez {dealt}" }
    you_deal_more(more: Damage, less: u16) { En "you deal {more} instead of {less}" Fr "vous infligez {more} au lieu de {less}" }
    you_forgo_damage(forgone: Damage) { En "you give up only {forgone} damage" Fr "vous ne renoncez qu'à {forgone}" }
    potion_gives(hp: u16) { En "the potion gives {hp} HP" Fr "la potion rend {hp} PV" }
    potion_would_give(hp: u16) { En "the potion would give only {hp} HP" Fr "la potion ne rendrait que {hp} PV" }
    you_take_less(less: Damage, more: u16) { En "you take {less} instead of {more}" Fr "vous subissez {less} au lieu de {more}" }
    you_take_little_more(more: Damage) { En "you take only {more} more" Fr "vous ne subissez que {more} de plus" }
    you_take_the_same(taken: u16) { En "you take {taken} either way" Fr "vous perdez {taken} PV dans les deux cas" }
    you_end_with(focus: Count, other: u16) {
        En "you have {focus} left instead of {other}"
        Fr "il vous reste {focus} au lieu de {other}"
    }
}

impl Lang {
    /// The clauses that tell a circumstance, from the fullest to the barest.
    pub(super) fn cause_at_work(
        self,
        circumstance: Circumstance,
        measure: Measure,
        amounts: Pair<u16>,
    ) -> Vec<String> {
        let compared = self.amounts_compared(measure, amounts);
        let circumstance = match circumstance {
            Circumstance::Move(foe, made) => {
                self.move_at_work(TheMove(foe, made), measure, amounts)
            }
            Circumstance::Relic(relic) => {
                return vec![
                    self.thanks_to(Your(relic), compared),
                    self.relic_tips_it(Your(relic)),
                ];
            }
            Circumstance::LowRoll(Side::Hero, total) => self.your_roll_is_low(total),
            Circumstance::HighRoll(Side::Hero, total) => self.your_roll_is_high(total),
            Circumstance::LowRoll(Side::Foe, total) => self.its_roll_is_low(total),
            Circumstance::HighRoll(Side::Foe, total) => self.its_roll_is_high(total),
        };
        vec![self.and_so(&circumstance, compared), circumstance]
    }

    fn move_at_work(
        self,
        made: TheMove,
        measure: Measure,
        Pair { best, other }: Pair<u16>,
    ) -> String {
        match made.1 {
            Move::Shell if measure == Measure::Dealt => self.halves_your_damage(made),
            Move::Thorns if best < other => self.return_your_damage(made),
            Move::Gather | Move::Shell | Move::Thorns => self.halves_the_blow(made),
            Move::Smash => self.doubles_the_blow(made),
            Move::Lunge => self.doubles_your_damage(made),
            Move::Pierce => self.ignores_parries(made),
            Move::Drain => self.feeds_the_foe(made),
            Move::Mimic => self.uses_your_roll(made),
            Move::Hex => self.is_parried(made),
            Move::Strike => self.say(made),
        }
    }

    fn amounts_compared(self, measure: Measure, Pair { best, other }: Pair<u16>) -> String {
        match measure {
            Measure::Dealt if best < other => self.you_forgo_damage(Damage(other - best)),
            Measure::Dealt if other == 0 => self.you_deal_all(Damage(best)),
            Measure::Dealt => self.you_deal_more(Damage(best), other),
            Measure::Regained if best > other => self.potion_gives(best),
            Measure::Regained => self.potion_would_give(other),
            Measure::Taken if best == other => self.you_take_the_same(best),
            Measure::Taken if best < other => self.you_take_less(Damage(best), other),
            Measure::Taken => self.you_take_little_more(Damage(best - other)),

            Measure::Focus => self.you_end_with(Count::Focus(best as u8), other),
        }
    }
}
