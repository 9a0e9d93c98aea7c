//! The dragon's moves in a joust, which are shown as cards.
//!
//! The player may be the hero or the dragon, so these sentences never say "you". The *blow* is the
//! damage that the dragon deals if the hero doesn't parry.

use crate::rules::fight::{ACTIONS, Creature, Fight, Move};
use crate::rules::{Action, Game, Side};
use crate::text::Lang;
use crate::text::game::action_buttons::Consequence;
use crate::text::locale::counts::Damage;

/// What a move does, in the few words that its card has room for.
struct CardSummary(Move);

names!(CardSummary {
    CardSummary(Move::Strike) => { En "a plain hit" Fr "coup simple" }
    CardSummary(Move::Gather) => { En "half the roll" Fr "jet ÷ 2" }
    CardSummary(Move::Smash) => { En "twice the roll" Fr "jet × 2" }
    CardSummary(Move::Shell) => { En "takes half" Fr "subit ÷ 2" }
    CardSummary(Move::Lunge) => { En "takes double" Fr "subit × 2" }
    CardSummary(Move::Pierce) => { En "no parry" Fr "imparable" }
    CardSummary(Move::Drain) => { En "heals dragon" Fr "se soigne" }
    CardSummary(Move::Thorns) => { En "hurts attacker" Fr "pique en retour" }
    CardSummary(Move::Mimic) => { En "copies the hero" Fr "copie le héros" }
    CardSummary(Move::Hex) => { En "steals 1 focus" Fr "vole 1 élan" }
});

/// What a move does, in full.
pub(super) struct CardDescription(pub Move);

names!(CardDescription {
    CardDescription(Move::Strike) => { En "the dragon hits with its roll." Fr "le dragon frappe avec son jet." }
    CardDescription(Move::Gather) => { En "the dragon hits with half its roll." Fr "le dragon frappe avec la moitié de son jet." }
    CardDescription(Move::Smash) => { En "the dragon hits with twice its roll." Fr "le dragon frappe avec le double de son jet." }
    CardDescription(Move::Shell) => {
        En "the dragon takes half damage, and hits with half its roll."
        Fr "le dragon subit et inflige moitié moins de dégâts."
    }
    CardDescription(Move::Lunge) => {
        En "the dragon hits with its roll, but takes double damage."
        Fr "le dragon frappe avec son jet, mais subit des dégâts doublés."
    }
    CardDescription(Move::Pierce) => {
        En "the dragon hits with its roll, and nothing can parry that."
        Fr "le dragon frappe avec son jet, et rien ne peut le parer."
    }
    CardDescription(Move::Drain) => {
        En "the dragon hits with its roll, and regains what the hero loses."
        Fr "le dragon frappe avec son jet et regagne ce que perd le héros."
    }
    CardDescription(Move::Thorns) => {
        En "the blow is half the dragon's roll, plus half of what it takes."
        Fr "le dragon frappe à moitié, et renvoie la moitié des dégâts."
    }
    CardDescription(Move::Mimic) => {
        En "the dragon hits with the hero's roll instead of its own."
        Fr "le dragon frappe avec le jet du héros au lieu du sien."
    }
    CardDescription(Move::Hex) => {
        En "the hero takes the roll and, unless he parries, loses 1 focus."
        Fr "le héros subit le jet et, s'il ne pare pas, perd 1 élan."
    }
});

sentences! {
    // The caller puts this after the name of the dragon's current move.
    then_moves(unplayed_moves: String) { En ", then {unplayed_moves}" Fr ", puis {unplayed_moves}" }
    if_hero_attacks(dealt: u16, taken: u16) {
        En "If the hero attacks, he deals {dealt} and takes {taken}"
        Fr "S'il attaque, le héros inflige {dealt} et subit {taken}"
    }
    if_hero_guards(taken: u16) {
        En "; if he guards, he takes {taken}"
        Fr " ; s'il pare, il subit {taken}"
    }
}

impl Lang {
    /// Gives the lines of a move's card: its blow, its effect, and an alert if a side can win now.
    /// Returns `None` if the dragon can't play that move now.
    pub(super) fn card_lines(self, game: &Game, dragon_move: Move) -> Option<Vec<Consequence>> {
        if game.check_legal(Action::DragonMove(dragon_move)).is_err() {
            return None;
        }
        let fight = game.fight()?.with_dragon_move(dragon_move).ok()?;
        let heros_hp_after_best_reply = fight.position.most_hp_left(fight.dice_totals());
        let hero_cannot_survive = heros_hp_after_best_reply == 0;
        let hero_can_kill = ACTIONS.into_iter().any(|reply| {
            fight.outcome(reply).is_ok_and(|(effect, _next_position)| effect.kills_foe)
        });

        let mut lines = vec![
            Consequence::ordinary(self.dragon_button_hits_for(Damage(fight.foe_blow().total))),
            Consequence::ordinary(self.say(CardSummary(dragon_move))),
        ];
        if hero_cannot_survive {
            let winner = Side::Foe;
            lines.push(Consequence::decisive(self.knockout_alert(), winner));
        } else if hero_can_kill {
            let winner = Side::Hero;
            lines.push(Consequence::decisive(self.dragon_at_risk_alert(), winner));
        }
        Some(lines)
    }

    pub fn explain_dragon_move(self, dragon_move: Move) -> String {
        let name = self.move_name(Creature::Dragon, dragon_move);
        self.labelled(name, self.say(CardDescription(dragon_move)))
    }

    /// Says what an attack and a guard would do, if the dragon chose `dragon_move`.
    pub fn describe_heros_replies(self, fight: &Fight, dragon_move: Move) -> Option<String> {
        let fight = fight.with_dragon_move(dragon_move).ok()?;
        let (attack_effect, _next_position) = fight.outcome(Action::Attack).ok()?;
        let (guard_effect, _next_position) = fight.outcome(Action::Guard).ok()?;
        let if_attacking = self.if_hero_attacks(attack_effect.dealt, attack_effect.taken);
        let if_guarding = self.if_hero_guards(guard_effect.taken);
        Some(format!("{if_attacking}{if_guarding}."))
    }

    /// Lists the cards still in the dragon's hand. If none is left, says that the played cards return.
    pub fn describe_dragons_hand(self, fight: &Fight) -> String {
        let is_hand_empty = fight.moves_in_hand().next().is_none();
        if is_hand_empty {
            return self.hand_comes_back();
        }
        let move_names = self.move_list(Creature::Dragon, fight.moves_in_hand(), ", ");
        self.moves_left_in_hand(move_names)
    }
}
