//! Describes where a game stands: the fighters' health, the hero's supplies and the foe's state.
//! The supplies are potions, and the focus that pays for the hero's special attack.

use std::io::{self, Write};

use super::Narrator;
use crate::rules::fight::{Position, Supplies};
use crate::rules::joust::Joust;
use crate::rules::monsters::Monsters;
use crate::rules::{Game, Health, Side};
use crate::text::{Count, Lang};

impl<W: Write> Narrator<W> {
    pub fn print_position(&mut self, game: &Game) -> io::Result<()> {
        let lang = self.locale.lang;
        // `health` is `None` outside a fight, while the player picks a champion or a door.
        if let Some(health) = game.health() {
            let current_turn = game.turns_played() + 1;
            self.announce_turn(current_turn)?;
            for side in Side::BOTH {
                self.print_line(&describe_fighter(lang, game, side, health[side]))?;
            }
            if let Some(details) = describe_fight_details(lang, game) {
                self.print_line(&details)?;
            }
        } else if let Some(quest) = game.quest() {
            self.print_line(&lang.doors_introduction(quest))?;
        }
        Ok(())
    }
}

fn describe_fighter(lang: Lang, game: &Game, side: Side, health: Health) -> String {
    let name_and_hp = lang.fighter_hp(name_with_attributes(lang, game, side), health);
    match lang.wounded_status(health) {
        Some(condition) => format!("{name_and_hp}, {condition}."),
        None => format!("{name_and_hp}."),
    }
}

fn name_with_attributes(lang: Lang, game: &Game, side: Side) -> String {
    let name = lang.fighter_name(game, side);
    if let Game::Monsters(monsters) = game {
        let element_and_stats = lang.say(monsters.fighters[side]);
        format!("{name} ({element_and_stats})")
    } else if let Some(element) = game.element(side) {
        format!("{name} ({})", lang.say(element).to_lowercase())
    } else {
        name
    }
}

/// Describes what matters in a fight besides HP. Returns `None` if nothing does.
fn describe_fight_details(lang: Lang, game: &Game) -> Option<String> {
    match game {
        Game::Draft(_) | Game::Dragon(_) => None,
        Game::Monsters(monsters) => Some(describe_monsters_fight(lang, monsters)),
        Game::Tactics(fight) => Some(describe_tactics_fight(lang, fight.position)),
        Game::Quest(quest) => quest.fight().map(|fight| describe_quest_fight(lang, fight.position)),
        Game::Joust(joust) => Some(describe_joust(lang, joust)),
    }
}

fn describe_monsters_fight(lang: Lang, monsters: &Monsters) -> String {
    let fighters = monsters.fighters;
    let element_advantage = fighters.hero.affinity_on(fighters.foe);
    let which_fight = lang.fight_of_three(monsters.fight_number);
    format!("{which_fight}. {}.", lang.say(element_advantage))
}

fn describe_tactics_fight(lang: Lang, position: Position) -> String {
    let supplies = describe_supplies(lang, position.supplies);
    let when_dragon_breathes = lang.breath_status(position);
    let when_dragon_rages = lang.rage_status(position);
    format!("{supplies} {when_dragon_breathes}. {when_dragon_rages}.")
}

fn describe_quest_fight(lang: Lang, position: Position) -> String {
    let supplies = describe_supplies(lang, position.supplies);
    let foe_and_relics = lang.describe_foe_and_relics(position);
    format!("{supplies} {foe_and_relics}")
}

/// The hero is named instead of being called "you", since the player may be the dragon.
fn describe_joust(lang: Lang, joust: &Joust) -> String {
    let position = joust.fight.position;
    let Supplies { potions, focus } = position.supplies;
    let hero_name = lang.capitalised_side_name(Side::Hero, joust.setup.pairing.class);
    let supplies =
        lang.named_heros_potions_and_focus(hero_name, Count::Potions(potions), Count::Focus(focus));
    let when_dragon_rages = lang.rage_status(position);
    let dragons_unplayed_moves = lang.describe_dragons_hand(&joust.fight);
    format!("{supplies} {when_dragon_rages}. {dragons_unplayed_moves}")
}

fn describe_supplies(lang: Lang, supplies: Supplies) -> String {
    lang.your_potions_and_focus(Count::Potions(supplies.potions), Count::Focus(supplies.focus))
}
