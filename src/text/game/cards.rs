//! The dragon's moves in a joust, as cards. These words suit either side, since they say "you" to none.

use crate::rules::fight::{ACTIONS, Creature, Fight, Move};
use crate::rules::{Action, Game, Side};
use crate::text::Lang;
use crate::text::game::fight::Consequence;
use crate::text::locale::counts::Damage;

/// What a move does, in the few words that its card has room for.
struct OnTheCard(Move);

names!(OnTheCard {
    OnTheCard(Move::Strike) => { En "a plain hit" Fr "coup simple" }
    OnTheCard(Move::Gather) => { En "half the roll" Fr "jet ÷ 2" }
    OnTheCard(Move::Smash) => { En "twice the roll" Fr "jet × 2" }
    OnTheCard(Move::Shell) => { En "takes half" Fr "subit ÷ 2" }
    OnTheCard(Move::Lunge) => { En "takes double" Fr "subit × 2" }
    OnTheCard(Move::Pierce) => { En "no parry" Fr "imparable" }
    OnTheCard(Move::Drain) => { En "heals dragon" Fr "se soigne" }
    OnTheCard(Move::Thorns) => { En "hurts attacker" Fr "pique en retour" }
    OnTheCard(Move::Mimic) => { En "copies the hero" Fr "copie le héros" }
    OnTheCard(Move::Hex) => { En "steals 1 focus" Fr "vole 1 élan" }
});

/// What a move does, in full.
pub(super) struct MoveDescription(pub Move);

names!(MoveDescription {
    MoveDescription(Move::Strike) => { En "the dragon hits with its roll." Fr "le dragon frappe avec son jet." }
    MoveDescription(Move::Gather) => { En "the dragon hits with half its roll." Fr "le dragon frappe avec la moitié de son jet." }
    MoveDescription(Move::Smash) => { En "the dragon hits with twice its roll." Fr "le dragon frappe avec le double de son jet." }
    MoveDescription(Move::Shell) => {
        En "the dragon takes half damage, and hits with half its roll."
        Fr "le dragon subit et inflige moitié moins de dégâts."
    }
    MoveDescription(Move::Lunge) => {
        En "the dragon hits with its roll, but takes double damage."
        Fr "le dragon frappe avec son jet, mais subit des dégâts doublés."
    }
    MoveDescription(Move::Pierce) => {
        En "the dragon hits with its roll, and nothing can parry that."
        Fr "le dragon frappe avec son jet, et rien ne peut le parer."
    }
    MoveDescription(Move::Drain) => {
        En "the dragon hits with its roll, and regains what the hero loses."
        Fr "le dragon frappe avec son jet et regagne ce que perd le héros."
    }
    MoveDescription(Move::Thorns) => {
        En "the blow is half the dragon's roll, plus half of what it takes."
        Fr "le dragon frappe à moitié, et renvoie la moitié des dégâts."
    }
    MoveDescription(Move::Mimic) => {
        En "the dragon hits with the hero's roll instead of its own."
        Fr "le dragon frappe avec le jet du héros au lieu du sien."
    }
    MoveDescription(Move::Hex) => {
        En "the hero takes the roll and, unless he parries, loses 1 focus."
        Fr "le héros subit le jet et, s'il ne pare pas, perd 1 élan."
    }
});

sentences! {
    then_one_of(moves: String) { En ", then {moves}" Fr ", puis {moves}" }
    if_he_attacks(dealt: u16, taken: u16) {
        En "If the hero attacks, he deals {dealt} and takes {taken}"
        Fr "S'il attaque, le héros inflige {dealt} et subit {taken}"
    }
    if_he_guards(taken: u16) {
        En "; if he guards, he takes {taken}"
        Fr " ; s'il pare, il subit {taken}"
    }
}

impl Lang {
    /// The lines of a card that can be laid: its blow, what it does, and whether it decides the game.
    pub(super) fn card(self, game: &Game, made: Move) -> Option<Vec<Consequence>> {
        game.check(Action::Lay(made)).ok()?;
        let laid = game.fight()?.with_dragon_move(made).ok()?;
        let kills = laid.position.most_hp_left(laid.dice()) == 0;
        let is_fatal =
            ACTIONS.into_iter().any(|it| laid.outcome(it).is_ok_and(|(preview, _)| preview.kills));
        let mut lines = vec![
            Consequence::ordinary(self.blow_on_a_card(Damage(laid.blow().total))),
            Consequence::ordinary(self.say(OnTheCard(made))),
        ];
        if kills {
            lines.push(Consequence::decisive(self.kills(), Side::Foe));
        } else if is_fatal {
            lines.push(Consequence::decisive(self.hero_can_kill(), Side::Hero));
        }
        Some(lines)
    }

    pub fn card_explained(self, made: Move) -> String {
        self.labelled(self.move_of(Creature::Dragon, made), self.say(MoveDescription(made)))
    }

    /// Says what an attack or a guard would bring the hero, once the dragon has laid `made`.
    pub fn answers(self, fight: &Fight, made: Move) -> Option<String> {
        let laid = fight.with_dragon_move(made).ok()?;
        let (attack, _) = laid.outcome(Action::Attack).ok()?;
        let (guard, _) = laid.outcome(Action::Guard).ok()?;
        Some(self.if_he_attacks(attack.dealt, attack.taken) + &self.if_he_guards(guard.taken) + ".")
    }

    /// Says what the dragon still holds.
    pub fn hand(self, fight: &Fight) -> String {
        match fight.moves_in_hand().next() {
            Some(_) => self.hand_holds(self.moves(Creature::Dragon, fight.moves_in_hand(), ", ")),
            None => self.hand_comes_back(),
        }
    }
}
