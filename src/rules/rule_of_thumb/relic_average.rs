//! What a relic would do for a hero on average, worked out by the real rules on every throw.

use super::fight::{Effect, Encounter, Loadout, Move, Relic, TurnContext, throws};
use super::quest::QuestProgress;
use super::{Action, Element};

/// Where a relic's HP show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    /// The action deals more.
    Deals(Action),
    /// An action deals more while the hero is wounded.
    DealsWhileWounded,
    /// A strike that isn't parried takes less.
    SavesOnAStrike,
    /// A guard against a strike takes less.
    SavesOnAGuard,
    /// A heal regains more, if there is room for it.
    RegainsOnAHeal,
    /// A rest regains more, if there is room for it.
    RegainsOnARest,
}

/// The mean HP that a relic adds to what the hero's other relics do already, against a plain strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelicAverage {
    pub benefit: Benefit,
    /// In tenths of an HP, when neither side has an element bonus. It is 0 for the prism.
    pub tenths: u16,
    /// The same when the hero has an element bonus.
    pub tenths_with_bonus: u16,
}

impl RelicAverage {
    /// What `relic` does for the hero of `place`, who may carry it already. Returns `None` for the
    /// relics that give focus or potions, and no HP.
    pub fn of(relic: Relic, place: QuestProgress) -> Option<Self> {
        let benefit = match relic {
            Relic::Whetstone | Relic::Lance | Relic::Prism => Benefit::Deals(Action::Attack),
            Relic::Spikes => Benefit::Deals(Action::Guard),
            Relic::Firewater => Benefit::Deals(Action::Heal),
            Relic::Sigil => Benefit::Deals(Action::Technique),
            Relic::Horn => Benefit::DealsWhileWounded,
            Relic::Mail | Relic::Crest => Benefit::SavesOnAStrike,
            Relic::Pavise => Benefit::SavesOnAGuard,
            Relic::Chalice => Benefit::RegainsOnAHeal,
            Relic::Salve => Benefit::RegainsOnARest,
            Relic::Rosary | Relic::Alembic => return None,
        };
        let tenths_against = |foe: Element| {
            let mean_with = |relics| {
                let loadout = Loadout { relics, element: Some(HEROS_ELEMENT), ..place.loadout };
                let place = QuestProgress { loadout, ..place };
                mean_hp(benefit, place, place.against_dragon(foe))
            };
            let with = mean_with(place.loadout.relics.with(relic));
            let without = mean_with(place.loadout.relics.without(relic));
            (10.0 * (with - without).abs()).round() as u16
        };
        Some(Self {
            benefit,
            tenths: tenths_against(HEROS_ELEMENT),
            tenths_with_bonus: tenths_against(HEROS_ELEMENT.beats()),
        })
    }
}

/// Any element would do, since only its relation to the foe's counts.
const HEROS_ELEMENT: Element = Element::Fire;

/// The mean of the figure that `benefit` is about, over every throw of the dice.
fn mean_hp(benefit: Benefit, place: QuestProgress, encounter: Encounter) -> f64 {
    let is_hero_wounded = benefit == Benefit::DealsWhileWounded;
    let turn_context =
        TurnContext { encounter, foe_move: Move::Strike, is_hero_wounded, is_enraged: false };
    let mut sum = 0;
    let mut all_ways = 0;
    for (dice, ways) in throws() {
        let effect = |action| -> Effect<u16> { turn_context.effect(action, dice) };
        let hp = match benefit {
            Benefit::Deals(action) => effect(action).dealt,
            Benefit::DealsWhileWounded => effect(Action::Attack).dealt,
            Benefit::SavesOnAStrike => effect(Action::Attack).taken,
            Benefit::SavesOnAGuard => effect(Action::Guard).taken,
            Benefit::RegainsOnAHeal => effect(Action::Heal).healing,
            Benefit::RegainsOnARest => place.rest_hp(),
        };
        sum += u64::from(hp) * ways;
        all_ways += ways;
    }
    sum as f64 / all_ways as f64
}
