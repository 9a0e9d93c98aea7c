//! The lines on an action's button: what the action will do, or why it can't be played.
//!
//! The *blow* is the damage that the foe is about to deal. A hero who guards *parries* the blow, which
//! makes it smaller. Guarding also earns *focus*, which the hero spends on a special action.

use crate::rules::fight::{Calculation, Fight, OperationCause, Relic};
use crate::rules::{Action, Game, IllegalAction, Preview, Side};
use crate::text::locale::counts::Damage;
use crate::text::locale::numbers::sign;
use crate::text::{Count, Lang, Say};

sentences! {
    focus_is_full() { En "focus is full" Fr "élan au maximum" }
    potion_wasted() { En "potion wasted" Fr "potion gâchée" }
    will_deal(damage: Damage) { En "deal {damage}" Fr "{damage}" }
    will_regain(hp: u16) { En "regain {hp}" Fr "rend {hp} PV" }
    will_take(damage: u16) { En "take {damage}" Fr "{damage} PV perdus" }
    will_halve_the_blow() { En "halve the blow" Fr "subis ÷ 2" }
    will_cut_the_blow_to_a_third() { En "blow ÷ 3" Fr "subis ÷ 3" }
    cannot_parry() { En "no parry" Fr "imparable" }
    foe_will_regain(hp: u16) { En "it regains {hp}" Fr "ennemi +{hp} PV" }
    focus_change(change: String) { En "{change} focus" Fr "{change} élan" }
    knockout_alert() { En "knockout!" Fr "K.-O. !" }
    fatal_blow_alert() { En "fatal blow!" Fr "coup fatal !" }
    dragon_button_hits_for(blow: Damage) { En "hits for {blow}" Fr "{blow}" }
    dragon_at_risk_alert() { En "hero can win!" Fr "risque de K.-O." }
    no_potion_left() { En "no potion left" Fr "plus de potion" }
    needs_focus(focus: Count) { En "needs {focus}" Fr "coûte {focus}" }
    game_over() { En "the game is over" Fr "la partie est finie" }
    action_not_in_this_game() { En "not in this game" Fr "pas dans ce jeu" }
}

impl Say for IllegalAction {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::GameOver => lang.game_over(),
            Self::NotOffered => lang.action_not_in_this_game(),
            Self::NoPotion => lang.no_potion_left(),
            Self::MoveAlreadyUsed => lang.move_already_played(),
            Self::NoFocus { needed } => lang.needs_focus(Count::Focus(needed)),
        }
    }
}

/// One thing that an action will do.
pub struct Consequence {
    pub text: String,
    /// The side that wins, if this consequence ends the fight.
    pub winner: Option<Side>,
}

impl Consequence {
    pub(super) fn ordinary(text: String) -> Self {
        Self { text, winner: None }
    }

    pub(super) fn decisive(text: String, winner: Side) -> Self {
        Self { text, winner: Some(winner) }
    }
}

impl Lang {
    /// Lists what `action` will do, or why it can't be done.
    pub fn action_consequences(self, game: &Game, action: Action) -> Vec<Consequence> {
        if let Some(picked_champion) = game.candidate(action) {
            return vec![
                Consequence::ordinary(self.strength_figure(picked_champion.strength)),
                Consequence::ordinary(self.intelligence_figure(picked_champion.intelligence)),
            ];
        }
        // In a joust, a move of the dragon has a button of its own kind, called a card.
        if let Some(dragon_move) = action.dragon_move()
            && let Some(lines) = self.card_lines(game, dragon_move)
        {
            return lines;
        }
        if let Some(preview) = game.preview(action) {
            return self.describe_preview(game, action, preview);
        }
        match game.check_legal(action) {
            Ok(_) => Vec::new(),
            Err(illegal) => vec![Consequence::ordinary(self.say(illegal))],
        }
    }

    fn describe_preview(self, game: &Game, action: Action, preview: Preview) -> Vec<Consequence> {
        let mut lines = Vec::new();
        // With the right relic, even a heal or a guard deals damage.
        let deals_damage = preview.dealt > 0;
        let damage_line = Consequence::ordinary(self.will_deal(Damage(preview.dealt)));
        if action == Action::Heal {
            lines.push(Consequence::ordinary(self.will_regain(preview.regained)));
            if deals_damage {
                lines.push(damage_line);
            }
        } else if action == Action::Guard
            && !deals_damage
            && let Some(fight) = game.fight()
        {
            lines.push(Consequence::ordinary(self.describe_parry(fight)));
        } else {
            lines.push(damage_line);
        }
        if preview.kills_foe {
            lines.push(Consequence::decisive(self.knockout_alert(), Side::Hero));
        } else {
            lines.push(Consequence::ordinary(self.will_take(preview.taken)));
        }
        if preview.kills_hero {
            lines.push(Consequence::decisive(self.fatal_blow_alert(), Side::Foe));
        } else if let Some(fight) = game.fight() {
            let side_effects = self.side_effects(fight, action, preview);
            lines.extend(side_effects.into_iter().map(Consequence::ordinary));
        }
        lines
    }

    /// Says how much of the blow a guard stops.
    fn describe_parry(self, fight: &Fight) -> String {
        let guard_effect = fight.position.effect::<Calculation>(Action::Guard, fight.dice_totals());
        let Ok(effect) = guard_effect else { return self.cannot_parry() };
        // A list of operations turns the blow into the damage taken. Any parry comes first in it.
        match effect.taken.operations.first().map(|operation| operation.cause) {
            Some(OperationCause::Parry) => self.will_halve_the_blow(),
            Some(OperationCause::Relic(Relic::Pavise)) => self.will_cut_the_blow_to_a_third(),
            _ => self.cannot_parry(),
        }
    }

    /// Lists the HP that the foe regains, and any change to the hero's potions and focus.
    fn side_effects(self, fight: &Fight, action: Action, preview: Preview) -> Vec<String> {
        let Ok((_, next_position)) = fight.outcome(action) else { return Vec::new() };
        let mut lines = Vec::new();

        let foe_hp_after_hit = fight.position.health.foe.hurt(preview.dealt).hp();
        let foe_hp_after_turn = preview.health_after.foe.hp();
        let foe_hp_regained = foe_hp_after_turn - foe_hp_after_hit;
        if foe_hp_regained > 0 {
            lines.push(self.foe_will_regain(foe_hp_regained));
        }

        if action == Action::Heal {
            if preview.regained == 0 {
                lines.push(self.potion_wasted());
            } else {
                let one_potion = self.say(Count::Potions(1));
                lines.push(format!("−{one_potion}"));
            }
        }

        let focus_before = fight.position.supplies.focus;
        let focus_after = next_position.supplies.focus;
        if focus_after != focus_before {
            let plus_or_minus = sign(focus_after > focus_before);
            let difference = focus_after.abs_diff(focus_before);
            lines.push(self.focus_change(format!("{plus_or_minus}{difference}")));
        } else if action == Action::Guard {
            // A guard earns focus unless the focus is full.
            lines.push(self.focus_is_full());
        }
        lines
    }
}
