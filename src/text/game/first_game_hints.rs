//! The hints for a player's first try at each game. One hint is shown per turn.

use crate::rules::GameKind;
use crate::text::Lang;

sentences! {
    orders_hint() {
        En "Give an order. Each button shows what your champion will deal and take."
        Fr "Donnez un ordre. Chaque bouton indique ce que le champion inflige et subit."
    }
    lasting_hp_hint() {
        En "Its HP must last all three fights, so heal while the opponent is a weak one."
        Fr "Ses PV doivent durer trois combats : soignez-le face à un adversaire faible."
    }
    initiative_hint() {
        En "Each turn, both roll ten dice for initiative. Only the higher one attacks."
        Fr "À chaque tour, chacun lance dix dés d'initiative. Le plus rapide attaque."
    }
    damage_hint() {
        En "Three more dice give the damage. The first to reach 0 HP loses."
        Fr "Trois autres dés donnent les dégâts. Le premier à 0 PV a perdu."
    }
    dice_hint() {
        En "Both sides roll their dice face up. Each button shows exactly what it will do."
        Fr "Chacun lance ses dés à découvert. Chaque bouton indique son effet exact."
    }
    blow_hint() {
        En "After your action the foe strikes: that is its blow. Guarding halves it."
        Fr "L'ennemi frappe après vous. Parer divise ses dégâts par deux."
    }
    focus_hint() {
        En "Your technique spends focus, and guarding wins it back."
        Fr "Votre technique coûte de l'élan ; parer vous en rend."
    }
    joust_hint() {
        En "The dice lie face up. The dragon picks its move, and then the hero answers."
        Fr "Les dés sont à découvert. Le dragon choisit son coup, puis le héros répond."
    }
    spent_moves_hint() {
        En "The dragon gets its moves back only once it has played all four."
        Fr "Le dragon ne récupère ses coups qu'après les avoir joués tous les quatre."
    }
}

impl Lang {
    pub fn first_game_hints(self, kind: GameKind) -> Vec<String> {
        match kind {
            GameKind::Monsters => vec![self.orders_hint(), self.lasting_hp_hint()],
            GameKind::Dragon => vec![self.initiative_hint(), self.damage_hint()],
            GameKind::Tactics | GameKind::Quest => {
                vec![self.dice_hint(), self.blow_hint(), self.focus_hint()]
            }
            GameKind::Joust => vec![self.joust_hint(), self.spent_moves_hint()],
        }
    }
}
