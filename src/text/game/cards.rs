//! The dragon's moves in a joust, as cards. These words suit either side, since they say "you" to none.

use crate::rules::fight::{ACTIONS, Creature, Fight, Move};
use crate::rules::{Action, Game, Side};
use crate::text::Lang;
use crate::text::game::fight::Consequence;

/// What a move does, in the few words that its card has room for.
struct OnTheCard(Move);

names!(OnTheCard {
    OnTheCard(Move::Strike) => { En "a plain hit" Fr "sans effet" }
    OnTheCard(Move::Gather) => { En "half the roll" Fr "moitié du jet" }
    OnTheCard(Move::Smash) => { En "twice the roll" Fr "double du jet" }
    OnTheCard(Move::Shell) => { En "hero deals half" Fr "subit moitié" }
    OnTheCard(Move::Lunge) => { En "hero deals ×2" Fr "subit le double" }
    OnTheCard(Move::Pierce) => { En "no parry" Fr "imparable" }
    OnTheCard(Move::Drain) => { En "heals dragon" Fr "se soigne" }
    OnTheCard(Move::Thorns) => { En "hurts attacker" Fr "pique en retour" }
    OnTheCard(Move::Mimic) => { En "hero's roll" Fr "jet du héros" }
    OnTheCard(Move::Hex) => { En "steals 1 focus" Fr "vole 1 élan" }
});

/// What a move does, in full.
pub(super) struct InFull(pub Move);

names!(InFull {
    InFull(Move::Strike) => { En "the dragon hits with its roll." Fr "le dragon frappe avec son jet." }
    InFull(Move::Gather) => { En "the dragon hits with half its roll." Fr "le dragon frappe avec la moitié de son jet." }
    InFull(Move::Smash) => { En "the dragon hits with twice its roll." Fr "le dragon frappe avec le double de son jet." }
    InFull(Move::Shell) => {
        En "the dragon takes half damage, and hits with half its roll."
        Fr "le dragon subit et inflige moitié moins de dégâts."
    }
    InFull(Move::Lunge) => {
        En "the dragon hits with its roll, but takes double damage."
        Fr "le dragon frappe avec son jet, mais subit des dégâts doublés."
    }
    InFull(Move::Pierce) => {
        En "the dragon hits with its roll, and nothing can parry that."
        Fr "le dragon frappe avec son jet, et rien ne peut le parer."
    }
    InFull(Move::Drain) => {
        En "the dragon hits with its roll, and regains what the hero loses."
        Fr "le dragon frappe avec son jet et regagne ce que perd le héros."
    }
    InFull(Move::Thorns) => {
        En "the blow is half the dragon's roll, plus half of what it takes."
        Fr "le coup vaut la moitié du jet, plus celle des dégâts reçus."
    }
    InFull(Move::Mimic) => {
        En "the dragon hits with the hero's roll instead of its own."
        Fr "le dragon frappe avec le jet du héros au lieu du sien."
    }
    InFull(Move::Hex) => {
        En "the hero takes the roll and, unless he parries, loses 1 focus."
        Fr "le héros subit le jet et, s'il ne pare pas, perd 1 d'élan."
    }
});

sentences! {
    hero_trades(trades: String) {
        En "The hero would deal/take: {trades}"
        Fr "Le héros infligerait/subirait : {trades}"
    }
}

impl Lang {
    /// The lines of a card that can be laid: its blow, what it does, and whether it decides the game.
    pub(super) fn card(self, game: &Game, made: Move) -> Option<Vec<Consequence>> {
        game.check(Action::Lay(made)).ok()?;
        let laid = game.fight()?.laying(made).ok()?;
        let kills = laid.position.most_hp_left(laid.dice()) == 0;
        let is_fatal =
            ACTIONS.into_iter().any(|it| laid.outcome(it).is_ok_and(|(preview, _)| preview.kills));
        let decisive = [(kills, Side::Foe, self.kills()), (is_fatal, Side::Hero, self.fatal())];
        let decisive =
            decisive.into_iter().find_map(|(holds, winner, mark)| holds.then_some((winner, mark)));
        let blow = Consequence { words: self.its_blow(laid.blow().total), decisive };
        Some(vec![blow, Consequence { words: self.say(OnTheCard(made)), decisive: None }])
    }

    pub fn card_explained(self, made: Move) -> String {
        self.labelled(self.move_of(Creature::Dragon, made), self.say(InFull(made)))
    }

    /// Says what the hero would deal and take by attacking, or otherwise, once the dragon has laid `made`.
    pub fn answers(self, fight: &Fight, made: Move) -> Option<String> {
        let (laid, class) = (fight.laying(made).ok()?, fight.position.encounter.kit.class);
        let trade = |action| {
            let (preview, _) = laid.outcome(action).ok()?;
            let name = self.action_of(action, Some(class)).to_lowercase();
            Some(format!("{name} {}/{}", preview.dealt, preview.taken))
        };
        let trades =
            [Action::Attack, Action::Guard, Action::Technique].into_iter().filter_map(trade);
        Some(self.hero_trades(Vec::from_iter(trades).join(", ")))
    }

    /// Says what the dragon still holds.
    pub fn hand(self, fight: &Fight) -> String {
        match fight.held().next() {
            Some(_) => self.hand_holds(self.moves(Creature::Dragon, fight.held(), ", ")),
            None => self.hand_comes_back(),
        }
    }
}
