//! The events of a joust as sentences. The usual sentences, in `events.rs`, call the hero "you". Here
//! "you" is the dragon. If two people are playing, nobody is "you".
//!
//! A *blow* is the dragon's coming attack. A *technique* is the hero's special attack, which is paid
//! for with *focus*.

use super::joust::TheHero;
use super::names::Technique;
use crate::rules::dice::Roll;
use crate::rules::fight::{Blow, Move};
use crate::rules::joust::{JoustSetup, Seats};
use crate::rules::{Action, BySide, Class, DamageSource, Event, Setup, Side};
use crate::text::locale::counts::Damage;
use crate::text::locale::typography::{capitalised, with_note};
use crate::text::{Count, Lang};

/// Who reads the events: a person who plays the dragon, or two people who share the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Dragon,
    BothPlayers,
}

sentences! {
    joust_rolls(hero: String, hero_roll: String, dragon: String, dragon_roll: String) {
        En "Dice: {hero} {hero_roll}, {dragon} {dragon_roll}."
        Fr "Dés : {hero} {hero_roll}, {dragon} {dragon_roll}."
    }
    you_word() { En "you" Fr "vous" }
    you_choose_move(dragon_move: Action, blow: u16) {
        En "You choose {dragon_move}, a blow of {blow}."
        Fr "Vous choisissez {dragon_move} : un coup de {blow}."
    }
    dragon_chooses_move(dragon_move: Action, blow: u16) {
        En "The dragon readies {dragon_move}, a blow of {blow}."
        Fr "Le dragon prépare {dragon_move} : un coup de {blow}."
    }
    only_one_move_left(dragon_move: Action, blow: u16) {
        En "Only {dragon_move} is left, a blow of {blow}."
        Fr "Il ne reste que {dragon_move} : un coup de {blow}."
    }
    hero_hits(hero: TheHero, damage: Damage) { En "{hero} hits for {damage}" Fr "{hero} inflige {damage}" }
    hero_hits_you(hero: TheHero, damage: Damage) { En "{hero} hits you for {damage}" Fr "{hero} vous inflige {damage}" }
    with_technique(technique: Technique, hit: String) { En "{technique}! {hit}" Fr "{technique} ! {hit}" }
    you_hit_hero(hero: TheHero, damage: Damage) { En "You maul {hero} for {damage}" Fr "Vous lacérez {hero} : {damage}" }
    you_breathe_on_hero(hero: TheHero, damage: Damage) { En "Your breath engulfs {hero} for {damage}" Fr "Votre souffle engloutit {hero} : {damage}" }
    side_hp_left(name: &str, hp: u16) { En "{name} has {hp} HP." Fr "{name} a {hp} PV." }
    hero_drinks(hero: TheHero, regained: u16, hp: u16) {
        En "{hero} drinks, and regains {regained} HP: now {hp}."
        Fr "{hero} boit, regagne {regained} PV et en a {hp}."
    }
    hero_guards(hero: TheHero) { En "{hero} guards." Fr "{hero} pare." }
    hero_guards_and_gains(hero: TheHero, gained: Count) { En "{hero} guards, and gains {gained}." Fr "{hero} pare et gagne {gained}." }
    you_regain_by_draining(regained: u16, hp: u16) { En "You feed, and regain {regained} HP: now {hp}." Fr "Vous vous repaissez de {regained} PV, et en avez {hp}." }
    dragon_regains_by_draining(regained: u16, hp: u16) { En "The dragon regains {regained} HP: now {hp}." Fr "Le dragon regagne {regained} PV, et en a {hp}." }
    hero_is_hexed(hero: TheHero) { En "{hero} loses 1 focus to the hex." Fr "{hero}, ensorcelé, perd 1 point d'élan." }
}

impl Lang {
    /// Announces the dragon's move and its blow. `other_moves` are the moves that the dragon could
    /// have chosen instead.
    pub(super) fn describe_dragon_move(
        self,
        blow: &Blow,
        other_moves: &[Move],
        setup: Setup,
    ) -> String {
        let dragon_move = Action::DragonMove(blow.foe_move);
        if other_moves.is_empty() {
            return self.only_one_move_left(dragon_move, blow.total);
        }
        // The dragon is only called "you" when one person plays it against the computer.
        match setup.player_side() {
            Side::Foe => self.you_choose_move(dragon_move, blow.total),
            Side::Hero => self.dragon_chooses_move(dragon_move, blow.total),
        }
    }

    /// Describes an event to a reader who isn't the hero. Returns `None` if the reader is the hero,
    /// or if the event's usual sentence will do.
    pub(super) fn describe_event_to_non_hero(self, event: &Event, setup: Setup) -> Option<String> {
        let Setup::Joust(JoustSetup { pairing, seats }) = setup else { return None };
        // `seats` says which side a person plays.
        let reader = match seats {
            Seats::Hero(_) => return None,
            Seats::Dragon(_) => Reader::Dragon,
            Seats::Both => Reader::BothPlayers,
        };
        let class = pairing.class;
        let hero = TheHero(class);
        let sentence = match *event {
            Event::Dice { ref rolls, .. } => self.describe_joust_dice(rolls, class, reader),
            Event::Hit { attacker, ref cause, damage, hp: hp_after, .. } => {
                let hit = self.describe_joust_hit(attacker, cause, Damage(damage), hero, reader);
                let target = attacker.other();
                let hp_sentence =
                    self.describe_joust_hp_left(target, hp_after[target], class, reader);
                let damage_note = self.joust_damage_note(cause, setup);
                format!("{}. {hp_sentence}", with_note(hit, damage_note))
            }
            Event::Heal { regained, hp: hp_after, .. } => {
                self.hero_drinks(hero, regained, hp_after.hero)
            }
            Event::Guard { gained: focus_gained, .. } => match focus_gained {
                0 => self.hero_guards(hero),
                _ => self.hero_guards_and_gains(hero, Count::Focus(focus_gained)),
            },
            Event::Drain { regained, hp: hp_after, .. } => match reader {
                Reader::Dragon => self.you_regain_by_draining(regained, hp_after.foe),
                Reader::BothPlayers => self.dragon_regains_by_draining(regained, hp_after.foe),
            },
            Event::Hex { .. } => self.hero_is_hexed(hero),
            _ => return None,
        };
        Some(capitalised(&sentence))
    }

    fn describe_joust_dice(self, rolls: &BySide<Roll>, class: Class, reader: Reader) -> String {
        let hero = self.say(class).to_lowercase();
        let dragon = match reader {
            Reader::Dragon => self.you_word(),
            Reader::BothPlayers => self.dragon_label().to_lowercase(),
        };
        self.joust_rolls(hero, self.say(&rolls.hero), dragon, self.say(&rolls.foe))
    }

    fn describe_joust_hit(
        self,
        attacker: Side,
        cause: &DamageSource,
        damage: Damage,
        hero: TheHero,
        reader: Reader,
    ) -> String {
        let is_breath = matches!(cause, DamageSource::Blow { blow, .. } if blow.breath);
        let hit = match (attacker, reader) {
            (Side::Hero, Reader::Dragon) => self.hero_hits_you(hero, damage),
            (Side::Hero, Reader::BothPlayers) => self.hero_hits(hero, damage),
            (Side::Foe, Reader::Dragon) if is_breath => self.you_breathe_on_hero(hero, damage),
            (Side::Foe, Reader::Dragon) => self.you_hit_hero(hero, damage),
            (Side::Foe, Reader::BothPlayers) if is_breath => self.dragon_breathes(damage),
            (Side::Foe, Reader::BothPlayers) => self.dragon_hits(damage),
        };
        match *cause {
            DamageSource::Technique { class, .. } => {
                self.with_technique(Technique(class), capitalised(&hit))
            }
            _ => hit,
        }
    }

    fn joust_damage_note(self, cause: &DamageSource, setup: Setup) -> Option<String> {
        match cause {
            // The usual note for this case speaks to the hero, so a joust leaves it out.
            DamageSource::Technique { dealt, .. } if dealt.operations.is_empty() => None,
            _ => self.explain_damage(cause, setup),
        }
    }

    fn describe_joust_hp_left(self, side: Side, hp: u16, class: Class, reader: Reader) -> String {
        if side == Side::Foe && reader == Reader::Dragon {
            self.your_hp_left(hp)
        } else {
            self.side_hp_left(&self.capitalised_side_name(side, class), hp)
        }
    }
}
