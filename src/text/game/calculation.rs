//! Where a figure comes from, one operation after the other.

use crate::rules::fight::{
    Calculation, Change, Creature, Effect, Fight, Omen, Operation, OperationCause, Sum,
};
use crate::rules::{Action, Class};
use crate::text::game::names::Technique;
use crate::text::{Lang, Say, ShortRelicName};

sentences! {
    might_factor() { En "power" Fr "puissance" }
    rage_factor() { En "rage" Fr "rage" }
    parry_factor() { En "parry" Fr "parade" }
    minimum_factor() { En "minimum" Fr "minimum" }
    roll_of(total: u16) { En "roll {total}" Fr "jet {total}" }
    you_deal(total: u16, terms: String) {
        En "You deal {total}: {terms}"
        Fr "Vous infligez {total} : {terms}"
    }
    you_take(total: u16, terms: String) {
        En "You take {total}: {terms}"
        Fr "Vous subissez {total} : {terms}"
    }
}

impl Say for Change {
    fn say(self, _: Lang) -> String {
        match self {
            Self::Plus(more) => format!("+{more}"),
            Self::Minus(less) => format!("−{less}"),
            Self::Times(factor) => format!("×{factor}"),
            Self::Over(divisor) => format!("÷{divisor}"),
        }
    }
}

impl Lang {
    /// Shows the arithmetic, as in `9, smash ×2 → 18, mail −2 → 16`. Returns `None` for a number that
    /// nothing has changed since it was rolled.
    pub fn working(
        self,
        working: &Calculation,
        later: &[Operation],
        foe: Creature,
        omen: Option<Omen>,
    ) -> Option<String> {
        let operations = working.operations.iter().chain(later);
        let operations: String = operations
            .map(|it| {
                format!(
                    ", {} {} → {}",
                    self.factor(it.by, foe, omen),
                    self.say(it.change),
                    it.result
                )
            })
            .collect();
        (!operations.is_empty()).then(|| format!("{}{operations}", working.base))
    }

    /// Shows the arithmetic of what `action` would deal and take, where there is any.
    pub fn workings(self, fight: &Fight, action: Action) -> Vec<String> {
        let Ok(Effect::<Calculation> { dealt, blow, taken, .. }) =
            fight.position.effect(action, fight.dice())
        else {
            return Vec::new();
        };
        let foe = fight.position.encounter.foe.creature;
        let omen = fight.position.turn_context().omen_at_work(Some(action));
        let stands = dealt.total() < fight.position.health.foe.hp();
        let terms = |working: &Calculation, later: &[Operation], omen| {
            let operations = working.operations.iter().chain(later);
            let changes =
                Vec::from_iter(operations.map(|it| {
                    format!("{} {}", self.factor(it.by, foe, omen), self.say(it.change))
                }));
            let roll = (working.base > 0).then(|| self.roll_of(working.base));
            (!changes.is_empty())
                .then(|| Vec::from_iter(roll.into_iter().chain(changes)).join(", "))
        };
        let dealt = terms(&dealt, &[], None).map(|it| self.you_deal(dealt.total(), it));
        let taken =
            terms(&blow, &taken.operations, omen).map(|it| self.you_take(taken.total(), it));
        self.storm_working(fight.position.encounter)
            .into_iter()
            .chain(dealt)
            .chain(taken.filter(|_| stands))
            .collect()
    }

    /// The rage or the parry that an `omen` brings about goes by the omen's name.
    fn factor(self, factor: OperationCause, foe: Creature, omen: Option<Omen>) -> String {
        if let (OperationCause::Rage, Some(omen @ Omen::Moon))
        | (OperationCause::Parry, Some(omen @ Omen::Sanctuary)) = (factor, omen)
        {
            return self.say(omen).to_lowercase();
        }
        match factor {
            OperationCause::Fireball => self.say(Technique(Class::Mage)).to_lowercase(),
            OperationCause::Might => self.might_factor(),
            OperationCause::Rage => self.rage_factor(),
            OperationCause::Parry => self.parry_factor(),
            OperationCause::Minimum => self.minimum_factor(),
            OperationCause::Move(made) => self.move_of(foe, made).to_lowercase(),
            OperationCause::Relic(relic) => self.say(ShortRelicName(relic)),
        }
    }
}
