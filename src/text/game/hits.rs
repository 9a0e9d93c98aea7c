//! A hit in the log: who dealt it, how its damage came about, and the HP that it left.
//!
//! Each game has its own kinds of `DamageSource`:
//!
//! - In Elemental Monsters, damage comes from `Strength`. In Knight vs Dragon, it comes from a `Roll`.
//! - In the other three games, the hero hits with an `Attack`, a `Relic` or a `Technique`, which is
//!   the special action of a class. The foe hits with a `Blow`. A dragon's hardest blow is its breath.

use super::events::is_against_one_dragon;
use super::moves::ANY_MONSTER;
use super::names::{ClassBonus, Technique};
use crate::rules::dragon::Modifier;
use crate::rules::fight::{Calculation, Creature, Move};
use crate::rules::{Affinity, BySide, DamageSource, GameKind, Setup, Side};
use crate::text::Lang;
use crate::text::locale::counts::Damage;
use crate::text::locale::typography::with_note;

sentences! {
    rounds_to_nothing(modifier: String) {
        En "{modifier} rounds to nothing"
        Fr "{modifier} sans effet après arrondi"
    }
    foe_hits_with_move(foe_move: Move, damage: Damage) {
        En "{foe_move}! It hits for {damage}"
        Fr "{foe_move} ! L'ennemi inflige {damage}"
    }
    you_hit(damage: Damage) { En "You hit for {damage}" Fr "Vous infligez {damage}" }
    opponent_hits(damage: Damage) {
        En "The opponent hits for {damage}"
        Fr "L'adversaire inflige {damage}"
    }
    dragon_hits(damage: Damage) { En "The dragon hits for {damage}" Fr "Le dragon inflige {damage}" }
    dragon_breathes(damage: Damage) {
        En "The dragon's breath burns for {damage}"
        Fr "Le souffle du dragon inflige {damage}"
    }
    technique_hits(technique: Technique, damage: Damage) {
        En "{technique}! You hit for {damage}"
        Fr "{technique} ! Vous infligez {damage}"
    }
    damage_doubled(base: u16) { En "{base} doubled" Fr "double de {base}" }
    damage_halved(base: u16) { En "{base} halved" Fr "moitié de {base}" }
    damage_halved_to_the_minimum() { En "halved, but at least 1" Fr "moitié, mais au moins 1" }
    damage_from_foes_dice() { En "with its dice" Fr "jet adverse" }
    your_hp_left(hp: u16) { En "You have {hp} HP." Fr "Il vous reste {hp} PV." }
    foe_hp_left(hp: u16) { En "It has {hp} HP." Fr "Il lui reste {hp} PV." }
    both_hp_left(hero_hp: u16, foe_hp: u16) {
        En "HP: you {hero_hp}, dragon {foe_hp}."
        Fr "PV : vous {hero_hp}, dragon {foe_hp}."
    }
}

impl Lang {
    pub(super) fn describe_hit(
        self,
        attacker: Side,
        source: &DamageSource,
        damage: u16,
        hp_after: BySide<u16>,
        setup: Setup,
    ) -> String {
        let hit = self.who_hit_for_how_much(attacker, source, Damage(damage), setup.kind());
        let hp_left = match (source, attacker) {
            (DamageSource::Roll { .. }, _) => self.both_hp_left(hp_after.hero, hp_after.foe),
            (DamageSource::Strength { .. }, Side::Hero) => self.opponent_hp_left(hp_after.foe),
            (DamageSource::Strength { .. }, Side::Foe) => self.champion_hp_left(hp_after.hero),
            (_, Side::Hero) => self.foe_hp_left(hp_after.foe),
            (_, Side::Foe) => self.your_hp_left(hp_after.hero),
        };
        let explained_hit = with_note(hit, self.explain_damage(source, setup));
        format!("{explained_hit}. {hp_left}")
    }

    fn who_hit_for_how_much(
        self,
        attacker: Side,
        source: &DamageSource,
        damage: Damage,
        kind: GameKind,
    ) -> String {
        match source {
            DamageSource::Strength { .. } => match attacker {
                Side::Hero => self.champion_hits(damage),
                Side::Foe => self.opponent_hits(damage),
            },
            DamageSource::Roll { .. } => match attacker {
                Side::Hero => self.you_hit(damage),
                Side::Foe => self.dragon_hits(damage),
            },
            DamageSource::Attack(_) | DamageSource::Relic(_) => self.you_hit(damage),
            DamageSource::Technique { class, .. } => self.technique_hits(Technique(*class), damage),
            DamageSource::Blow { blow, .. } if blow.breath => self.dragon_breathes(damage),
            DamageSource::Blow { .. } if is_against_one_dragon(kind) => self.dragon_hits(damage),
            DamageSource::Blow { blow, .. } => self.foe_hits_with_move(blow.foe_move, damage),
        }
    }

    /// Says how a hit's damage came about. Returns `None` if there is nothing to explain.
    pub(super) fn explain_damage(self, source: &DamageSource, setup: Setup) -> Option<String> {
        match *source {
            DamageSource::Strength { base, affinity } => match affinity {
                Affinity::Strong => Some(self.damage_doubled(base)),
                Affinity::Weak if base == 1 => Some(self.damage_halved_to_the_minimum()),
                Affinity::Weak => Some(self.damage_halved(base)),
                Affinity::Even => None,
            },
            DamageSource::Roll {
                ref roll,
                difficulty: ref difficulty_modifier,
                class: ref class_modifier,
            } => {
                let mut parts = vec![self.say(roll)];
                if let Some(modifier) = difficulty_modifier
                    && let Some(difficulty) = setup.difficulty()
                {
                    let name = self.say(difficulty).to_lowercase();
                    parts.push(self.describe_modifier(&name, modifier));
                }
                if let Some(modifier) = class_modifier
                    && let Some(class) = setup.class()
                {
                    parts.push(self.describe_modifier(&self.say(ClassBonus(class)), modifier));
                }
                Some(parts.join(", "))
            }
            DamageSource::Attack(ref dealt) | DamageSource::Relic(ref dealt) => {
                self.explain_heros_damage(dealt)
            }
            DamageSource::Technique { ref dealt, .. } => {
                match self.explain_heros_damage(dealt) {
                    Some(arithmetic) => Some(arithmetic),
                    // With no arithmetic to show, the technique dealt exactly what the foe rolled.
                    None => Some(self.damage_from_foes_dice()),
                }
            }
            DamageSource::Blow { ref blow, ref operations, .. } => {
                // The foe only matters for the move's name: a dragon's smash is called its breath.
                let foe = if blow.breath { Creature::Dragon } else { ANY_MONSTER };
                self.full_calculation(&blow.calculation, operations, foe, blow.omen)
            }
        }
    }

    /// Shows the arithmetic from the hero's roll to the damage dealt, or `None` if there is none.
    fn explain_heros_damage(self, dealt: &Calculation) -> Option<String> {
        let no_later_operations = [];
        let irrelevant_foe = ANY_MONSTER;
        let no_omen = None;
        self.full_calculation(dealt, &no_later_operations, irrelevant_foe, no_omen)
    }

    /// Shows a rolled percentage and its result, as in `easy +9% → 19`.
    pub(super) fn describe_modifier(self, name: &str, modifier: &Modifier) -> String {
        let change = format!("{name} {}", self.say(modifier));
        if modifier.after == modifier.before {
            self.rounds_to_nothing(change)
        } else {
            format!("{change} → {}", modifier.after)
        }
    }
}
