//! The events of one face-up turn, from the hero's action to the foe's blow.

use super::{
    Action, Blow, BySide, Calculation, Change, DamageSource, Effect, Event, Position, Preview,
    Side, SupplyChange,
};

/// A turn whose action has been chosen, with all that is needed to describe it in events.
pub(super) struct PlayedTurn {
    pub turn: u32,
    pub position_before: Position,
    pub action: Action,
    pub preview: Preview,
    pub supplies: SupplyChange,
}

impl PlayedTurn {
    pub fn push_events(&self, dice: BySide<u16>, events: &mut Vec<Event>) {
        let effect: Effect<Calculation> =
            self.position_before.turn_context().effect(self.action, dice);
        self.push_hero_events(effect.healing, effect.dealt, events);
        if self.preview.kills_foe {
            return;
        }

        events.push(self.foe_hit(effect.blow, effect.taken));
        let turn = self.turn;
        if effect.drained > 0 {
            let hp = self.preview.health_after.hp();
            let regained = hp.foe - self.hp_after_hero_action().foe;
            events.push(Event::Drain { turn, regained, hp });
        }
        let is_hexed = self.supplies.after_foe_move != self.supplies.after_hero_action;
        if is_hexed {
            events.push(Event::Hex { turn, focus: self.supplies.after_foe_move.focus });
        }
    }

    fn push_hero_events(&self, healing: u16, dealt: Calculation, events: &mut Vec<Event>) {
        let turn = self.turn;
        let focus = self.supplies.after_hero_action.focus;
        let focus_gained = focus.saturating_sub(self.position_before.supplies.focus);

        if self.action == Action::Guard {
            events.push(Event::Guard { turn, gained: focus_gained, focus });
        }
        if self.action == Action::Heal {
            // A relic may make a heal deal damage, but that is the next event.
            let foe_hp = self.position_before.health.foe.hp();
            let hp = BySide { hero: self.hp_after_hero_action().hero, foe: foe_hp };
            events.push(Event::Heal { turn, amount: healing, regained: self.preview.regained, hp });
        }
        if self.preview.dealt > 0 {
            events.push(self.hero_hit(dealt));
        }
        if self.action == Action::Attack && focus_gained > 0 {
            events.push(Event::FocusFromRosary { turn, gained: focus_gained, focus });
        }
    }

    fn hero_hit(&self, dealt: Calculation) -> Event {
        let class = self.position_before.encounter.hero_stats.class;
        let cause = match self.action {
            Action::Guard | Action::Heal => DamageSource::Relic(dealt),
            Action::Technique => DamageSource::Technique { class, dealt },
            _ => DamageSource::Attack(dealt),
        };
        Event::Hit {
            turn: self.turn,
            attacker: Side::Hero,
            cause,
            damage: self.preview.dealt,
            hp: self.hp_after_hero_action(),
        }
    }

    fn foe_hit(&self, blow: Calculation, taken: Calculation) -> Event {
        let operations = taken.operations;
        let halved =
            operations.iter().any(|operation| matches!(operation.change, Change::DividedBy(_)));
        let blow = Blow::new(self.position_before, Some(self.action), blow);
        // The foe may drain HP with this hit, but that is the next event.
        let hp = BySide {
            hero: self.preview.health_after.hero.hp(),
            foe: self.hp_after_hero_action().foe,
        };
        Event::Hit {
            turn: self.turn,
            attacker: Side::Foe,
            cause: DamageSource::Blow { blow, halved, operations },
            damage: self.preview.taken,
            hp,
        }
    }

    fn hp_after_hero_action(&self) -> BySide<u16> {
        self.preview.hp_after_hero_action(self.position_before.health)
    }
}
