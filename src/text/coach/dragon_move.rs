//! The sentences in which the coach explains the dragon's moves in a joust. They address the dragon
//! as "you". In the code, the dragon's side is called `foe`.
//!
//! In every sentence, the coach prefers the move `best` to the move `other`. The hero's *technique* is
//! a special action that costs *focus*. A *hex* is the dragon's move that takes focus away.

use super::grammar::{ATechnique, TheAction};
use crate::coach::reason::{BestAndOther, DragonMoveReason, FavourableDice};
use crate::odds::Chance;
use crate::rules::{BySide, Class};
use crate::text::game::joust::TheHero;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang};

sentences! {
    move_kills_hero(best: TheAction, hero: TheHero, other: TheAction, hp_left: u16) {
        En "{best} fells {hero}, who could live through {other} with {hp_left} HP."
        Fr "Achevez {hero} avec {best} : après {other}, il lui resterait {hp_left} PV."
    }
    move_saves_dragon(best: TheAction, hp_left: u16, other: TheAction, hero: TheHero, answer: TheAction) {
        En "{best} leaves you {hp_left} HP, while after {other} {hero} slays you with {answer}."
        Fr "Avec {best}, vous gardez {hp_left} PV ; après {other}, {hero} vous achève par {answer}."
    }
    move_raises_kill_chance(best: TheAction, hero: TheHero, best_chance: Chance, other_chance: Chance) {
        En "{best} raises your chance to fell {hero} next turn from {other_chance} to {best_chance}."
        Fr "Avec {best}, vos chances d'abattre {hero} au tour suivant passent de {other_chance} à {best_chance}."
    }
    move_lowers_risk(best: TheAction, hero: TheHero, best_risk: Chance, other_risk: Chance) {
        En "{best} cuts {hero}'s chance to slay you next turn from {other_risk} to {best_risk}."
        Fr "Avec {best}, le risque que {hero} vous achève au tour suivant passe de {other_risk} à {best_risk}."
    }
    advice_to_play_while_hero_lacks_focus(best: TheAction, hero: TheHero, technique: ATechnique, damage: Damage) {
        En "Play {best} while {hero} lacks the focus for {technique}: he takes {damage}."
        Fr "Jouez {best} tant que {hero} manque d'élan pour {technique} : il subit {damage}."
    }
    advice_to_keep_until_hero_lacks_focus(best: TheAction, other: TheAction, hero: TheHero, technique: ATechnique) {
        En "Play {best}, and keep {other} until {hero} lacks the focus for {technique}."
        Fr "Jouez {best}, et gardez {other} tant que {hero} a l'élan pour {technique}."
    }
    advice_to_play_on_high_roll(best: TheAction, roll: u16) {
        En "{best} gains most from a high roll, and you have {roll}."
        Fr "Jouez {best} : ce coup rapporte plus sur un gros jet, et vous avez {roll}."
    }
    advice_to_play_when_hero_rolls_higher(best: TheAction, hero: TheHero, hero_roll: u16, dragon_roll: u16) {
        En "{best} pays when {hero} outrolls you, as with {hero_roll} to your {dragon_roll}."
        Fr "Jouez {best} quand {hero} fait plus que vous, comme ici : {hero_roll} contre {dragon_roll}."
    }
    advice_to_play_when_hero_rolls_low(best: TheAction, hero: TheHero, roll: u16) {
        En "{best} doubles what {hero} deals, so spend it on a low roll like his {roll}."
        Fr "Jouez {best}, qui double vos blessures, quand {hero} ne fait que {roll}."
    }
    advice_to_keep_for_high_roll(best: TheAction, other: TheAction, roll: u16) {
        En "Play {best}, and keep {other} for a higher roll than your {roll}."
        Fr "Jouez {best}, et gardez {other} pour un meilleur jet que votre {roll}."
    }
    advice_to_keep_until_hero_rolls_higher(best: TheAction, other: TheAction, hero: TheHero) {
        En "Play {best}, and keep {other} until {hero} clearly outrolls you."
        Fr "Jouez {best}, et gardez {other} pour un tour où {hero} fait bien plus que vous."
    }
    advice_to_keep_until_hero_rolls_low(best: TheAction, other: TheAction, hero: TheHero, roll: u16) {
        En "Play {best}: {other} doubles what {hero} deals, so keep it for a lower roll than his {roll}."
        Fr "Jouez {best} : {other} double vos blessures, gardez-la pour un tour où {hero} fait moins que {roll}."
    }
    advice_to_hex_while_hero_has_focus(best: TheAction, hero: TheHero, focus: Count) {
        En "Play {best} while {hero} has {focus}: he must parry or lose one."
        Fr "Jouez {best} tant que {hero} a {focus} : il doit parer ou en perdre un."
    }
    advice_to_keep_hex_until_hero_has_focus(best: TheAction, other: TheAction, hero: TheHero) {
        En "Play {best}, and keep {other} until {hero} has focus to lose."
        Fr "Jouez {best}, et gardez {other} : {hero} n'a pas d'élan à perdre."
    }
    move_trades_hp_better(best: TheAction, hp_lead: u16, other: TheAction, hero: TheHero) {
        En "Against {hero}'s best answer, {best} comes out {hp_lead} HP ahead of {other}."
        Fr "Si {hero} répond bien, vous gagnez {hp_lead} PV de plus avec {best} qu'avec {other}."
    }
    advice_to_keep_move_as_a_threat(best: TheAction, other: TheAction) {
        En "Play {best}: {other} is worth more as a threat in your hand than played now."
        Fr "Jouez {best}, et gardez {other} en main : la menace vaut plus que le coup."
    }
}

impl Lang {
    /// Says why one of the dragon's `moves` beats the other, against a hero of this `class`.
    pub(super) fn dragon_move_reason(
        self,
        moves: BestAndOther<TheAction>,
        reason: DragonMoveReason,
        class: Class,
    ) -> String {
        let BestAndOther { best, other } = moves;
        let hero = TheHero(class);
        let technique = ATechnique(class);
        match reason {
            DragonMoveReason::KillsHero { hp_left } => {
                self.move_kills_hero(best, hero, other, hp_left)
            }
            DragonMoveReason::DragonSurvives { answer: hero_action, hp_left } => {
                let hero_answer = TheAction(hero_action, Some(class));
                self.move_saves_dragon(best, hp_left, other, hero, hero_answer)
            }
            DragonMoveReason::KillNextTurn(chances) => {
                self.move_raises_kill_chance(best, hero, chances.best, chances.other)
            }
            DragonMoveReason::FallNextTurn(risks) => {
                self.move_lowers_risk(best, hero, risks.best, risks.other)
            }
            DragonMoveReason::HeroLacksFocus { damage_to_hero } => {
                let damage = Damage(damage_to_hero);
                self.advice_to_play_while_hero_lacks_focus(best, hero, technique, damage)
            }
            // The hero would answer `other` with the technique.
            DragonMoveReason::OtherMeetsTechnique => {
                self.advice_to_keep_until_hero_lacks_focus(best, other, hero, technique)
            }
            DragonMoveReason::DiceSuitBest { favourable, dice } => {
                self.advice_to_play_best_on_these_dice(best, favourable, dice, hero)
            }
            DragonMoveReason::DiceDontSuitOther { favourable, dice } => {
                self.advice_to_keep_other_for_better_dice(moves, favourable, dice, hero)
            }
            DragonMoveReason::Hexes { focus } => {
                self.advice_to_hex_while_hero_has_focus(best, hero, Count::Focus(focus))
            }
            DragonMoveReason::NothingToHex => {
                self.advice_to_keep_hex_until_hero_has_focus(best, other, hero)
            }
            DragonMoveReason::BetterTrade { hp_gained } => {
                self.move_trades_hp_better(best, hp_gained, other, hero)
            }
            DragonMoveReason::OtherIsWorthKeeping => {
                self.advice_to_keep_move_as_a_threat(best, other)
            }
        }
    }

    /// Advises playing `best` now, because this turn's `dice` are the kind that `best` needs.
    fn advice_to_play_best_on_these_dice(
        self,
        best: TheAction,
        kind_needed: FavourableDice,
        dice: BySide<u16>,
        hero: TheHero,
    ) -> String {
        match kind_needed {
            FavourableDice::DragonRollsHigh => self.advice_to_play_on_high_roll(best, dice.foe),
            FavourableDice::HeroRollsHigher => {
                self.advice_to_play_when_hero_rolls_higher(best, hero, dice.hero, dice.foe)
            }
            FavourableDice::HeroRollsLow => {
                self.advice_to_play_when_hero_rolls_low(best, hero, dice.hero)
            }
        }
    }

    /// Advises keeping `other`, because this turn's `dice` aren't the kind that `other` needs.
    fn advice_to_keep_other_for_better_dice(
        self,
        moves: BestAndOther<TheAction>,
        kind_needed: FavourableDice,
        dice: BySide<u16>,
        hero: TheHero,
    ) -> String {
        let BestAndOther { best, other } = moves;
        match kind_needed {
            FavourableDice::DragonRollsHigh => {
                self.advice_to_keep_for_high_roll(best, other, dice.foe)
            }
            FavourableDice::HeroRollsHigher => {
                self.advice_to_keep_until_hero_rolls_higher(best, other, hero)
            }
            FavourableDice::HeroRollsLow => {
                self.advice_to_keep_until_hero_rolls_low(best, other, hero, dice.hero)
            }
        }
    }
}
