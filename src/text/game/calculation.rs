//! Spells out the arithmetic behind a hit, in Dragon Tactics, the Quest and the Joust.
//!
//! A calculation starts from a roll. Each *operation* then changes the damage, and has a *cause*,
//! such as a relic. An *omen* is a special rule that lasts a whole quest.

use crate::rules::fight::{
    Calculation, Change, Creature, Effect, Fight, Omen, Operation, OperationCause, RunningTotal,
};
use crate::rules::{Action, Class};
use crate::text::game::names::Technique;
use crate::text::locale::typography::join_if_any;
use crate::text::{Lang, Say, ShortRelicName};

sentences! {
    power_cause() { En "power" Fr "puissance" }
    rage_cause() { En "rage" Fr "rage" }
    parry_cause() { En "parry" Fr "parade" }
    minimum_cause() { En "minimum" Fr "minimum" }
    roll_total(total: u16) { En "roll {total}" Fr "jet {total}" }
    damage_dealt_calculation(total: u16, calculation: String) {
        En "You deal {total}: {calculation}"
        Fr "Vous infligez {total} : {calculation}"
    }
    damage_taken_calculation(total: u16, calculation: String) {
        En "You take {total}: {calculation}"
        Fr "Vous subissez {total} : {calculation}"
    }
}

impl Say for Change {
    fn say(self, _: Lang) -> String {
        match self {
            Self::Plus(amount) => format!("+{amount}"),
            Self::Minus(amount) => format!("−{amount}"),
            Self::Times(factor) => format!("×{factor}"),
            Self::DividedBy(divisor) => format!("÷{divisor}"),
        }
    }
}

impl Lang {
    /// Shows each operation with its result, as in `9, smash ×2 → 18, mail −2 → 16`.
    /// `later_operations`, such as a parry, continue from the result of `calculation`. `foe` and
    /// `omen` only serve to name the causes. Returns `None` if there is no operation at all.
    pub fn full_calculation(
        self,
        calculation: &Calculation,
        later_operations: &[Operation],
        foe: Creature,
        omen: Option<Omen>,
    ) -> Option<String> {
        let mut parts = Vec::new();
        for operation in calculation.operations.iter().chain(later_operations) {
            let description = self.describe_operation(operation, foe, omen);
            parts.push(format!("{description} → {}", operation.result));
        }
        let operations = join_if_any(&parts, ", ")?;
        let roll = calculation.base;
        Some(format!("{roll}, {operations}"))
    }

    /// Returns up to three lines of arithmetic for the hero's `action`: the bonus from a storm (an
    /// omen), the damage dealt, and the damage taken. A roll that no operation changes gets no line.
    pub fn damage_calculations(self, fight: &Fight, action: Action) -> Vec<String> {
        let position = fight.position;
        let Ok(effect) = position.effect::<Calculation>(action, fight.dice_totals()) else {
            return Vec::new();
        };
        let Effect { dealt, blow: before_parry, taken: after_parry, .. } = effect;
        let foe = position.encounter.foe.creature;
        let omen = position.turn_context().omen_that_applies(Some(action));
        let foe_survives = dealt.total() < position.health.foe.hp();

        let mut lines = Vec::new();
        if let Some(storm_line) = self.storm_calculation(position.encounter) {
            lines.push(storm_line);
        }
        // No omen is passed, because an omen only renames causes of the damage taken.
        if let Some(dealt_text) = self.short_calculation(&dealt, &[], foe, None) {
            lines.push(self.damage_dealt_calculation(dealt.total(), dealt_text));
        }
        if foe_survives
            && let Some(taken_text) =
                self.short_calculation(&before_parry, &after_parry.operations, foe, omen)
        {
            lines.push(self.damage_taken_calculation(after_parry.total(), taken_text));
        }
        lines
    }

    /// Like [`Lang::full_calculation`], but without the results, as in `roll 9, smash ×2, mail −2`.
    fn short_calculation(
        self,
        calculation: &Calculation,
        later_operations: &[Operation],
        foe: Creature,
        omen: Option<Omen>,
    ) -> Option<String> {
        let mut parts = Vec::new();
        for operation in calculation.operations.iter().chain(later_operations) {
            parts.push(self.describe_operation(operation, foe, omen));
        }
        let operations = join_if_any(&parts, ", ")?;
        let roll = calculation.base;
        // When all the damage comes from a relic, there is no roll to show.
        if roll == 0 {
            return Some(operations);
        }
        Some(format!("{}, {operations}", self.roll_total(roll)))
    }

    /// Names an operation's cause and its change, as in `smash ×2`.
    fn describe_operation(
        self,
        operation: &Operation,
        foe: Creature,
        omen: Option<Omen>,
    ) -> String {
        format!("{} {}", self.cause_name(operation.cause, foe, omen), self.say(operation.change))
    }

    fn cause_name(self, cause: OperationCause, foe: Creature, omen: Option<Omen>) -> String {
        match cause {
            // Under the moon omen, monsters rage. Under the sanctuary omen, a hero who heals also
            // parries. In both cases, the omen is named as the cause.
            OperationCause::Rage if omen == Some(Omen::Moon) => self.say(Omen::Moon).to_lowercase(),
            OperationCause::Parry if omen == Some(Omen::Sanctuary) => {
                self.say(Omen::Sanctuary).to_lowercase()
            }
            // The fireball is the mage's technique, or special action.
            OperationCause::Fireball => self.say(Technique(Class::Mage)).to_lowercase(),
            OperationCause::Power => self.power_cause(),
            OperationCause::Rage => self.rage_cause(),
            OperationCause::Parry => self.parry_cause(),
            OperationCause::Minimum => self.minimum_cause(),
            OperationCause::Move(foe_move) => self.move_name(foe, foe_move).to_lowercase(),
            OperationCause::Relic(relic) => self.say(ShortRelicName(relic)),
        }
    }
}
