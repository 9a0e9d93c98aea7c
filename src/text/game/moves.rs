//! The foes' moves: their names, and what each does.

use crate::rules::fight::{Creature, Foe, Move};
use crate::text::Lang;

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

#[derive(Clone, Copy)]
struct Does(Move);

names!(Does {
    Does(Move::Strike) => { En "it hits with its roll." Fr "l'ennemi frappe avec son jet." }
    Does(Move::Gather) => { En "it hits with only half its roll." Fr "l'ennemi ne frappe qu'avec la moitié de son jet." }
    Does(Move::Smash) => { En "it hits with twice its roll." Fr "l'ennemi frappe avec le double de son jet." }
    Does(Move::Shell) => {
        En "it takes half damage, and hits with half its roll."
        Fr "l'ennemi subit et inflige moitié moins de dégâts."
    }
    Does(Move::Lunge) => {
        En "it hits with its roll, but takes double damage."
        Fr "l'ennemi frappe avec son jet, mais subit des dégâts doublés."
    }
    Does(Move::Pierce) => {
        En "it hits with its roll, and nothing can parry that."
        Fr "l'ennemi frappe avec son jet, et rien ne peut le parer."
    }
    Does(Move::Drain) => {
        En "it hits with its roll, and regains the HP that you lose."
        Fr "l'ennemi frappe avec son jet et regagne les PV que vous perdez."
    }
    Does(Move::Thorns) => {
        En "it hits with half its roll, plus half of what you deal."
        Fr "l'ennemi frappe à moitié, et vous renvoie la moitié de vos dégâts."
    }
    Does(Move::Mimic) => {
        En "it hits with your roll instead of its own."
        Fr "l'ennemi frappe avec votre jet au lieu du sien."
    }
    Does(Move::Hex) => {
        En "it hits with its roll and costs you 1 focus, unless you parry."
        Fr "l'ennemi frappe et vous ôte 1 point d'élan, sauf si vous parez."
    }
});

sentences! {
    breath_move() { En "Breath" Fr "Souffle" }

}

impl Lang {
    /// Names a creature's move. A dragon's smash is called its breath.
    pub fn move_of(self, creature: Creature, made: Move) -> String {
        match (creature, made) {
            (Creature::Dragon, Move::Smash) => self.breath_move(),
            _ => self.say(made),
        }
    }

    pub fn moves(
        self,
        creature: Creature,
        moves: impl Iterator<Item = Move>,
        between: &str,
    ) -> String {
        moves.map(|made| self.move_of(creature, made)).collect::<Vec<_>>().join(between)
    }

    pub fn move_explained(self, creature: Creature, made: Move) -> String {
        self.labelled(self.move_of(creature, made), self.move_does(made))
    }

    pub(super) fn move_does(self, made: Move) -> String {
        self.say(Does(made))
    }

    /// Explains each of a foe's moves once, except the plain strike.
    pub fn moves_explained(self, foe: Foe) -> Vec<String> {
        let is_new = |&(index, made): &(usize, &Move)| {
            *made != Move::Strike && !foe.moves[..index].contains(made)
        };
        foe.moves
            .iter()
            .enumerate()
            .filter(is_new)
            .map(|(_, &it)| self.move_explained(foe.creature, it))
            .collect()
    }
}
