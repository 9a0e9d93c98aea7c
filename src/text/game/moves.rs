//! The foes' moves: their names, and what each does.

use crate::rules::fight::{Creature, Foe, Move, Species};
use crate::text::Lang;

/// Every species of monster has the same names for its moves, so this one can stand in for any other.
pub(super) const ANY_MONSTER: Creature = Creature::Monster(Species::Blaze);

names!(Move {
    Move::Strike => { En "Strike" Fr "Frappe" }
    Move::Gather => { En "Gather" Fr "Préparation" }
    Move::Smash => { En "Smash" Fr "Fracas" }
    Move::Shell => { En "Shell" Fr "Carapace" }
    Move::Lunge => { En "Lunge" Fr "Fente" }
    Move::Pierce => { En "Pierce" Fr "Estoc" }
    Move::Drain => { En "Drain" Fr "Ponction" }
    Move::Thorns => { En "Thorns" Fr "Épines" }
    Move::Mimic => { En "Mimic" Fr "Reflet" }
    Move::Hex => { En "Hex" Fr "Maléfice" }
});

/// What a move does, as it is explained to the hero.
#[derive(Clone, Copy)]
struct MoveDescription(Move);

names!(MoveDescription {
    MoveDescription(Move::Strike) => { En "it hits with its roll." Fr "l'ennemi frappe avec son jet." }
    MoveDescription(Move::Gather) => { En "it hits with only half its roll." Fr "l'ennemi ne frappe qu'avec la moitié de son jet." }
    MoveDescription(Move::Smash) => { En "it hits with twice its roll." Fr "l'ennemi frappe avec le double de son jet." }
    MoveDescription(Move::Shell) => {
        En "it takes half damage, and hits with half its roll."
        Fr "l'ennemi subit et inflige moitié moins de dégâts."
    }
    MoveDescription(Move::Lunge) => {
        En "it hits with its roll, but takes double damage."
        Fr "l'ennemi frappe avec son jet, mais subit des dégâts doublés."
    }
    MoveDescription(Move::Pierce) => {
        En "it hits with its roll, and nothing can parry that."
        Fr "l'ennemi frappe avec son jet, et rien ne peut le parer."
    }
    MoveDescription(Move::Drain) => {
        En "it hits with its roll, and regains the HP that you lose."
        Fr "l'ennemi frappe avec son jet et regagne les PV que vous perdez."
    }
    MoveDescription(Move::Thorns) => {
        En "it hits with half its roll, plus half of what you deal."
        Fr "l'ennemi frappe à moitié, et vous renvoie la moitié de vos dégâts."
    }
    MoveDescription(Move::Mimic) => {
        En "it hits with your roll instead of its own."
        Fr "l'ennemi frappe avec votre jet au lieu du sien."
    }
    MoveDescription(Move::Hex) => {
        En "it hits with its roll and costs you 1 focus, unless you parry."
        Fr "l'ennemi frappe et vous ôte 1 point d'élan, sauf si vous parez."
    }
});

sentences! {
    breath_label() { En "Breath" Fr "Souffle" }
}

impl Lang {
    /// Names a creature's move. A dragon's smash is called its breath.
    pub fn move_name(self, creature: Creature, foe_move: Move) -> String {
        match (creature, foe_move) {
            (Creature::Dragon, Move::Smash) => self.breath_label(),
            _ => self.say(foe_move),
        }
    }

    pub fn move_list(
        self,
        creature: Creature,
        moves: impl Iterator<Item = Move>,
        separator: &str,
    ) -> String {
        let names: Vec<_> = moves.map(|foe_move| self.move_name(creature, foe_move)).collect();
        names.join(separator)
    }

    /// Gives a move's name, followed by what the move does.
    pub fn explain_move(self, creature: Creature, foe_move: Move) -> String {
        self.labelled(self.move_name(creature, foe_move), self.move_description(foe_move))
    }

    pub(super) fn move_description(self, foe_move: Move) -> String {
        self.say(MoveDescription(foe_move))
    }

    /// Explains each of a foe's moves once. The strike is left out, since it is an ordinary hit.
    pub fn explain_moves(self, foe: Foe) -> Vec<String> {
        distinct_moves(foe)
            .into_iter()
            .filter(|&foe_move| foe_move != Move::Strike)
            .map(|foe_move| self.explain_move(foe.creature, foe_move))
            .collect()
    }
}

/// Lists a foe's moves in order, without repeats.
pub(super) fn distinct_moves(foe: Foe) -> Vec<Move> {
    let mut moves = Vec::new();
    for &foe_move in foe.moves {
        if !moves.contains(&foe_move) {
            moves.push(foe_move);
        }
    }
    moves
}
