//! Events as sentences, for the log on the fight screen and for plain mode.
//!
//! *Focus* is the resource that pays for the hero's special attack. A *blow* is the foe's coming
//! attack. An *omen* is a special rule that holds for a whole quest.

use crate::rules::dice::Roll;
use crate::rules::dragon::Initiative;
use crate::rules::fight::{Blow, Foe, Omen};
use crate::rules::monsters::{FIGHT_COUNT, Monster, PICKS};
use crate::rules::{Action, BySide, Class, Ending, Event, GameKind, Setup, Side};
use crate::text::game::names::ClassBonus;
use crate::text::locale::typography::with_note;
use crate::text::{Count, Lang, Say};

sentences! {
    turn_number(number: u32) { En "Turn {number}" Fr "Tour {number}" }
    monster_attributes(element: String, strength: u16, intelligence: u16) {
        En "{element}, strength {strength}, intelligence {intelligence}"
        Fr "{element}, force {strength}, intelligence {intelligence}"
    }
    draft_candidate(pick: Action, monster: Monster) { En "{pick}: {monster}." Fr "{pick} : {monster}." }
    champion_enters(monster: Monster, hp: u16) {
        En "Your champion: {monster}, {hp} HP."
        Fr "Votre champion : {monster}, {hp} PV."
    }
    opponent_enters(fight: u8, monster: Monster, hp: u16) {
        En "Opponent {fight} of {FIGHT_COUNT}: {monster}, {hp} HP."
        Fr "Adversaire {fight} sur {FIGHT_COUNT} : {monster}, {hp} PV."
    }
    hero_starting_hp(hp: u16, base: u16, roll: &Roll) {
        En "You start with {hp} HP: {base} plus the dice ({roll})."
        Fr "Vous avez {hp} PV : {base} plus les dés ({roll})."
    }
    dragon_starting_hp(hp: u16, base: u16, roll: &Roll) {
        En "The dragon has {hp} HP: {base} plus the dice ({roll})."
        Fr "Le dragon a {hp} PV : {base} plus les dés ({roll})."
    }
    initiative_totals(hero_total: String, foe_total: String) {
        En "Initiative: you {hero_total}, dragon {foe_total}."
        Fr "Initiative : vous {hero_total}, dragon {foe_total}."
    }
    initiative_tie() { En "A tie: both roll again." Fr "Égalité : chacun relance." }
    both_rolls(hero_roll: String, foe_name: String, foe_roll: String) {
        En "Dice: you {hero_roll}, {foe_name} {foe_roll}."
        Fr "Dés : vous {hero_roll}, {foe_name} {foe_roll}."
    }
    foe_word() { En "foe" Fr "ennemi" }
    element_bonus_note(bonus: u16, total: u16) { En "element +{bonus} → {total}" Fr "élément +{bonus} → {total}" }
    foe_regains_by_draining(regained: u16) { En "It regains {regained} HP." Fr "L'ennemi regagne {regained} PV." }
    hex_costs_you_focus() { En "The hex costs you 1 focus." Fr "Le maléfice vous ôte 1 point d'élan." }
    // The rosary is a relic.
    rosary_gives_focus(gained: Count) { En "The rosary gives you {gained}." Fr "Le rosaire vous rend {gained}." }
    your_hp_after_healing(hp: u16) { En "You have {hp} HP." Fr "Vous avez {hp} PV." }
    you_heal(regained: u16) { En "You regain {regained} HP" Fr "Vous regagnez {regained} PV" }
    healing_capped(full_amount: u16) { En "of a possible {full_amount}" Fr "au lieu de {full_amount}" }
    you_guard(gained: Count) {
        En "You guard, and gain {gained}."
        Fr "Vous parez et gagnez {gained}."
    }
    you_guard_at_full_focus() {
        En "You guard. Your focus is already full."
        Fr "Vous parez. Votre élan est déjà au maximum."
    }
    you_dealt_and_took(dealt: u16, taken: u16) {
        En "You dealt {dealt} and took {taken}."
        Fr "Dégâts infligés : {dealt}, subis : {taken}."
    }
    victory_label() { En "Victory" Fr "Victoire" }
    defeat_label() { En "Defeat" Fr "Défaite" }
    fights_won_count(won: u8) { En "Fights won: {won} / {FIGHT_COUNT}" Fr "Combats gagnés : {won} / {FIGHT_COUNT}" }
}

impl Say for Monster {
    fn say(self, lang: Lang) -> String {
        lang.monster_attributes(
            lang.say(self.element).to_lowercase(),
            self.strength,
            self.intelligence,
        )
    }
}

impl Say for Ending {
    fn say(self, lang: Lang) -> String {
        // Only Elemental Monsters counts the fights won.
        match self.fights_won {
            Some(won) => lang.fights_won_count(won),
            None if self.won => lang.victory_label(),
            None => lang.defeat_label(),
        }
    }
}

impl Lang {
    #[expect(clippy::too_many_lines, reason = "it is one match, with an arm for each event")]
    pub fn describe_event(self, event: &Event, setup: Setup) -> String {
        // The usual sentences call the hero "you". That is wrong if a person plays the dragon.
        if let Some(sentence) = self.describe_event_to_non_hero(event, setup) {
            return sentence;
        }
        match *event {
            Event::Draft { candidates } => self.describe_draft(candidates),
            Event::Champion { monster, hp } => self.champion_enters(monster, hp),
            Event::Opponent { fight, monster, hp } => self.opponent_enters(fight, monster, hp),
            Event::FightWon { fight } => self.fight_won(fight),
            Event::StartingHp { side, base, ref roll, hp } => match side {
                Side::Hero => self.hero_starting_hp(hp, base, roll),
                Side::Foe => self.dragon_starting_hp(hp, base, roll),
            },
            Event::Initiative { ref rolls, winner, .. } => {
                self.describe_initiative(rolls, winner, setup.class())
            }
            Event::Dice { ref rolls, element_bonus, ref blow, .. } => {
                self.describe_dice(rolls, element_bonus, blow.as_ref(), setup.kind())
            }
            Event::DragonMoveChosen { ref blow, hand: ref other_moves, .. } => {
                self.describe_dragon_move(blow, other_moves, setup)
            }
            Event::Hit { attacker, ref cause, damage, hp: hp_after, .. } => {
                self.describe_hit(attacker, cause, damage, hp_after, setup)
            }
            Event::Heal { amount, regained, hp: hp_after, .. } => {
                self.describe_healing(amount, regained, hp_after.hero, setup.kind())
            }
            Event::Guard { gained: 0, .. } => self.you_guard_at_full_focus(),
            Event::Guard { gained, .. } => self.you_guard(Count::Focus(gained)),
            Event::FocusFromRosary { gained, .. } => self.rosary_gives_focus(Count::Focus(gained)),
            Event::Drain { regained, hp: hp_after, .. } => {
                let draining = self.foe_regains_by_draining(regained);
                format!("{draining} {}", self.foe_hp_left(hp_after.foe))
            }
            Event::Hex { .. } => self.hex_costs_you_focus(),
            Event::Map(map) => match setup {
                Setup::Quest(quest_setup) => self.describe_map(map, quest_setup.difficulty),
                // Only a quest has a map.
                Setup::Monsters { .. } | Setup::Dragon(_) | Setup::Tactics(_) | Setup::Joust(_) => {
                    String::new()
                }
            },
            Event::Door { stage, door: pick, .. } => {
                let door_number = if pick == Action::Second { 2 } else { 1 };
                self.you_take_door(door_number, stage)
            }
            Event::Foe { foe, omen, .. } => self.foe_announcement(foe, omen),
            Event::StageWon { stage, element: element_gained } => {
                self.stage_won_with_element(stage, self.say(element_gained).to_lowercase())
            }
            Event::Relic { relic, stolen: false } => {
                self.new_relic_alert(self.explain_relic(relic))
            }
            Event::Relic { relic, stolen: true } => {
                self.relic_stolen_alert(self.explain_relic(relic))
            }
            Event::Camp { potions } => self.you_camp(Count::Potions(potions)),
            Event::Rest { regained, hero_hp, potions_brewed, .. } => {
                self.describe_rest(regained, hero_hp, potions_brewed)
            }
            Event::End(ending) => self.result_name(ending, setup) + ".",
        }
    }

    /// Lists the three monsters from which the player picks a champion.
    fn describe_draft(self, candidates: [Monster; 3]) -> String {
        let mut lines = Vec::new();
        for (pick, monster) in PICKS.into_iter().zip(candidates) {
            lines.push(self.draft_candidate(pick, monster));
        }
        lines.join("\n")
    }

    /// Describes the rolls that decide who attacks in Knight vs Dragon. A tie has no `winner`.
    fn describe_initiative(
        self,
        rolls: &BySide<Initiative>,
        winner: Option<Side>,
        hero_class: Option<Class>,
    ) -> String {
        let totals = BySide::from_fn(|side| self.initiative_total(&rolls[side], hero_class));
        let sentence = self.initiative_totals(totals.hero, totals.foe);
        if winner.is_some() { sentence } else { format!("{sentence} {}", self.initiative_tie()) }
    }

    /// Writes the total of one side's dice, followed by any bonus from the hero's class.
    fn initiative_total(self, initiative: &Initiative, hero_class: Option<Class>) -> String {
        let dice_total = initiative.roll.total;
        if let Some(class) = hero_class
            && let Some(modifier) = &initiative.class_modifier
        {
            let bonus = self.describe_modifier(&self.say(ClassBonus(class)), modifier);
            format!("{dice_total} ({bonus})")
        } else {
            dice_total.to_string()
        }
    }

    fn describe_dice(
        self,
        rolls: &BySide<Roll>,
        element_bonus: BySide<u16>,
        blow: Option<&Blow>,
        kind: GameKind,
    ) -> String {
        // `element_bonus` already includes the storm omen's doubling, so a storm only changes the words.
        let is_storm = blow.is_some_and(|blow| blow.omen == Some(Omen::Storm));
        let hero_roll = self.roll_with_bonus(&rolls.hero, element_bonus.hero, is_storm);
        let foe_roll = self.roll_with_bonus(&rolls.foe, element_bonus.foe, is_storm);
        let foe_name = if is_against_one_dragon(kind) {
            self.dragon_label().to_lowercase()
        } else {
            self.foe_word()
        };
        self.both_rolls(hero_roll, foe_name, foe_roll)
    }

    fn roll_with_bonus(self, roll: &Roll, element_bonus: u16, is_storm: bool) -> String {
        let total = roll.total + element_bonus;
        let note = if element_bonus == 0 {
            None
        } else if is_storm {
            Some(self.storm_bonus_note(element_bonus, total))
        } else {
            Some(self.element_bonus_note(element_bonus, total))
        };
        with_note(self.say(roll), note)
    }

    /// `hp_regained` is less than `full_amount` when the healing reaches the maximum HP.
    fn describe_healing(
        self,
        full_amount: u16,
        hp_regained: u16,
        hero_hp: u16,
        kind: GameKind,
    ) -> String {
        let (mut healing_sentence, hp_sentence) = match kind {
            GameKind::Monsters => {
                (self.champion_regains(hp_regained), self.champion_hp_left(hero_hp))
            }
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                (self.you_heal(hp_regained), self.your_hp_after_healing(hero_hp))
            }
        };
        if hp_regained < full_amount {
            healing_sentence += &format!(" ({})", self.healing_capped(full_amount));
        }
        format!("{healing_sentence}. {hp_sentence}")
    }

    fn foe_announcement(self, foe: Foe, omen: Option<Omen>) -> String {
        let sentence = self.foe_enters(self.describe_foe(foe));
        match omen {
            Some(omen) => format!("{sentence} {}", self.explain_omen(omen)),
            None => sentence,
        }
    }

    fn describe_rest(self, hp_regained: u16, hero_hp: u16, potions_brewed: u8) -> String {
        let sentence = match hp_regained {
            0 => self.you_rest_unhurt(),
            _ => self.you_rest(hp_regained, hero_hp),
        };
        // Only a relic, the alembic, brews potions.
        if potions_brewed > 0 {
            format!("{sentence} {}", self.alembic_gives_potion())
        } else {
            sentence
        }
    }
}

/// Whether the game's only foe is a dragon. Sentences can then say "the dragon" instead of "the foe".
pub(super) fn is_against_one_dragon(kind: GameKind) -> bool {
    match kind {
        GameKind::Dragon | GameKind::Tactics | GameKind::Joust => true,
        GameKind::Monsters | GameKind::Quest => false,
    }
}
