//! The words of the journal, which is the name that Knight vs Dragon gives to its log of turns.

use crate::rules::GameKind;
use crate::text::Lang;

sentences! {
    journal_label() { En "Journal" Fr "Journal" }
    // "Start" labels the journal's first line, which gives the starting HP.
    journal_start_label() { En "Start" Fr "Départ" }
    journal_you_label() { En "You" Fr "Vous" }
    journal_hero_hits(damage: u16) { En "You hit for {damage}" Fr "Vous infligez {damage}" }
    journal_dragon_hits(damage: u16) { En "The dragon hits for {damage}" Fr "Le dragon inflige {damage}" }
    journal_hero_and_dragon_hp(hero_hp: String, foe_hp: String) {
        En "You {hero_hp} HP   Dragon {foe_hp} HP"
        Fr "Vous {hero_hp} PV   Dragon {foe_hp} PV"
    }
    after_a_tie() { En "after a tie" Fr "après égalité" }
    turn_column_heading() { En "Turn" Fr "Tour" }
    attacker_column_heading() { En "Attacker" Fr "Attaque" }
}

impl Lang {
    /// Returns "Journal" for Knight vs Dragon, and "Log" for the other games.
    pub fn log_name(self, kind: GameKind) -> String {
        match kind {
            GameKind::Dragon => self.journal_label(),
            GameKind::Monsters | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                self.log_label()
            }
        }
    }
}
