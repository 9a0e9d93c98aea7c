//! The words of Elemental Monsters, where the player is a coach who gives orders to a champion.

use crate::coach::Advice;
use crate::rules::{Action, GameKind};
use crate::session::CannotRepeat;
use crate::text::Lang;
use crate::text::locale::counts::Damage;

sentences! {
    monsters_story() {
        En "Monsters of fire, water and air roam the world, unseen by ordinary people. They live to \
            fight, but have no head for it. You can see them, so one is about to get a coach: you \
            give the orders, and your champion does the fighting."
        Fr "Des monstres de feu, d'eau et d'air courent le monde, invisibles aux yeux de tous. Ils \
            ne vivent que pour se battre, mais s'y prennent fort mal. Vous, vous les voyez : devenez \
            le coach d'un champion, et donnez-lui vos ordres."
    }
    random_champion_button() { En "Leave it to the dice" Fr "Laisser faire les dés" }
    attributes_hint() {
        En "Strength sets damage, intelligence healing."
        Fr "Force : dégâts. Intelligence : soins."
    }
    elements_hint() {
        En "The winning element deals double, takes half."
        Fr "Élément dominant : inflige ×2, subit ÷2."
    }
    fight_number(fight: u8) { En "Fight {fight}" Fr "Combat {fight}" }
    your_order_prompt() { En "Your order?" Fr "Quel est votre ordre ?" }
    advice_label() { En "Advice" Fr "Conseil" }

    champion_hits(damage: Damage) {
        En "Your champion hits for {damage}"
        Fr "Votre champion inflige {damage}"
    }
    champion_regains(regained: u16) {
        En "Your champion regains {regained} HP"
        Fr "Votre champion regagne {regained} PV"
    }
    champion_hp_left(hp: u16) { En "Champion: {hp} HP." Fr "Champion : {hp} PV." }
    opponent_hp_left(hp: u16) { En "Opponent: {hp} HP." Fr "Adversaire : {hp} PV." }
    champion_dealt_and_took(dealt: u16, taken: u16) {
        En "Your champion dealt {dealt} and took {taken}."
        Fr "Dégâts infligés : {dealt}, subis : {taken}."
    }
    fight_won(fight: u8) {
        En "Your champion wins fight {fight}!"
        Fr "Votre champion gagne le combat {fight} !"
    }
    three_wins_praise() {
        En "Three fights, three wins: no coach could have done better."
        Fr "Trois combats, trois victoires : aucun coach n'aurait fait mieux."
    }

    repeat_label() { En "Repeat" Fr "Répéter" }
    repeated_attack_description() { En "attack until the\nopponent falls" Fr "attaquer jusqu'à\nla victoire" }
    repeated_healing_description() { En "heal for as long\nas it gains HP" Fr "se soigner tant que\nles PV remontent" }
    any_key_stops_repeating() { En "repeating...\nany key stops it" Fr "en cours...\nune touche l'arrête" }
}

// Why the Repeat button is disabled.
names!(CannotRepeat {
    CannotRepeat::NoActionYet => { En "give an order\nfirst" Fr "donnez d'abord\nun ordre" }
    CannotRepeat::ChampionWouldDie => { En "the next blow\nwould be fatal" Fr "le prochain coup\nserait fatal" }
    CannotRepeat::NothingGained => { En "healing gains\nno more" Fr "les soins ne\nrapportent plus" }
});

impl Lang {
    /// Names the feature that shows the best action: "Advice" in Elemental Monsters, since the
    /// player is the coach there, and "Coach" in the other games.
    pub fn coach_name(self, kind: GameKind) -> String {
        match kind {
            GameKind::Monsters => self.advice_label(),
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                self.coach_label()
            }
        }
    }

    /// Gives the reason for the best action, labelled with `coach_name`.
    pub fn describe_advice(self, advice: &Advice, kind: GameKind) -> String {
        self.labelled(self.coach_name(kind), self.say(advice.reason))
    }

    /// Says what repeating `order` will do, on two short lines.
    pub fn describe_repeat(self, order: Action) -> String {
        if order == Action::Heal {
            self.repeated_healing_description()
        } else {
            self.repeated_attack_description()
        }
    }
}
