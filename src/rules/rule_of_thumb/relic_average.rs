//! What a relic would do for a hero on average, worked out by the real rules on every throw.

use super::fight::{Effect, Move, Relic, TurnContext, all_throws};
use super::quest::QuestProgress;
use super::{Action, Element};

/// The way in which a relic gains or saves HP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    /// The action deals more.
    Deals(Action),
    /// An action deals more while the hero is wounded.
    DealsWhileWounded,
    /// A strike that isn't parried does less damage.
    SavesOnAStrike,
    /// A strike that the hero guards against does less damage.
    SavesOnAGuard,
    /// A heal regains more, unless the hero reaches full HP.
    RegainsOnAHeal,
    /// A rest regains more, unless the hero reaches full HP.
    RegainsOnARest,
}

/// The HP that a relic gains or saves on average against a plain strike, on top of the hero's other
/// relics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RelicAverage {
    pub benefit: Benefit,
    /// In tenths of an HP, when neither side has an element bonus. It is 0 for the prism.
    pub hp_tenths: u16,
    /// The same when the hero has an element bonus.
    pub hp_tenths_with_bonus: u16,
}

impl RelicAverage {
    /// What `relic` does for this hero, who may carry it already. Returns `None` for the
    /// relics that give focus or potions, and no HP.
    pub fn of(relic: Relic, progress: QuestProgress) -> Option<Self> {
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
        Some(Self {
            benefit,
            hp_tenths: gain_in_tenths(relic, benefit, progress, HERO_ELEMENT),
            hp_tenths_with_bonus: gain_in_tenths(relic, benefit, progress, HERO_ELEMENT.beats()),
        })
    }
}

/// Any element would do, since only its relation to the foe's counts.
const HERO_ELEMENT: Element = Element::Fire;

/// Returns the difference that `relic` makes to the mean, in tenths of an HP.
fn gain_in_tenths(
    relic: Relic,
    benefit: Benefit,
    mut progress: QuestProgress,
    foe_element: Element,
) -> u16 {
    progress.hero_stats.element = Some(HERO_ELEMENT);
    progress.hero_stats.relics = progress.hero_stats.relics.with(relic);
    let mean_with_relic = mean_hp(benefit, progress, foe_element);
    progress.hero_stats.relics = progress.hero_stats.relics.without(relic);
    let mean_without_relic = mean_hp(benefit, progress, foe_element);
    (10.0 * (mean_with_relic - mean_without_relic).abs()).round() as u16
}

/// Returns the mean of the figure that `benefit` is about, over every throw of the dice.
fn mean_hp(benefit: Benefit, progress: QuestProgress, foe_element: Element) -> f64 {
    let encounter = progress.dragon_encounter(foe_element);
    let is_hero_wounded = benefit == Benefit::DealsWhileWounded;
    let turn_context =
        TurnContext { encounter, foe_move: Move::Strike, is_hero_wounded, is_enraged: false };
    let mut weighted_hp = 0;
    let mut total_ways = 0;
    for (dice, ways) in all_throws() {
        let effect = |action| -> Effect<u16> { turn_context.effect(action, dice) };
        let hp = match benefit {
            Benefit::Deals(action) => effect(action).dealt,
            Benefit::DealsWhileWounded => effect(Action::Attack).dealt,
            Benefit::SavesOnAStrike => effect(Action::Attack).taken,
            Benefit::SavesOnAGuard => effect(Action::Guard).taken,
            Benefit::RegainsOnAHeal => effect(Action::Heal).healing,
            Benefit::RegainsOnARest => progress.rest_hp(),
        };
        weighted_hp += u64::from(hp) * ways;
        total_ways += ways;
    }
    weighted_hp as f64 / total_ways as f64
}
