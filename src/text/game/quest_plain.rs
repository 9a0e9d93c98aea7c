//! A quest in plain mode, where sentences replace the pictures of the map, the doors and the fight.
//!
//! Each stage has two doors, and the dragon's lair comes last. Stars are a rough score of what lies
//! behind a door. An omen is a special rule that holds for a whole quest.

use crate::rules::Health;
use crate::rules::fight::{Encounter, Foe, HeroStats, Position};
use crate::rules::quest::{Map, Quest, QuestDifficulty, Room, bestiary};
use crate::rules::rule_of_thumb::{DoorStars, relic_stars};
use crate::text::{Count, Lang};

sentences! {
    element_afterwards(element: String) { En "Then {element}" Fr "Puis {element}" }
    your_element(element: String) { En "Element: {element}" Fr "Élément : {element}" }
    your_hp_and_potions(health: Health, potions: Count) {
        En "You have {health} HP and {potions}."
        Fr "Vous avez {health} PV et {potions}."
    }
    current_and_next_moves(current_move: String, next_moves: String) {
        En "{current_move} Then: {next_moves}."
        Fr "{current_move} Ensuite : {next_moves}."
    }
}

impl Lang {
    /// Gives a line for each stage, one for the lair, and the omen if there is one.
    pub fn describe_map(self, map: Map, difficulty: QuestDifficulty) -> String {
        let mut lines = Vec::new();
        for (stage, rooms) in (1..).zip(map.stages) {
            let room_names = rooms.map(|room| self.room_name_with_stars(room)).join(" / ");
            lines.push(self.labelled(self.stage_number(stage), room_names) + ".");
        }
        let dragon_element = map.dragon_element;
        let hp = difficulty.dragon_hp(dragon_element);
        let dragon = Foe { hp, ..bestiary::dragon(dragon_element) };
        lines.push(self.labelled(self.lair_label(), self.describe_foe(dragon)));
        if let Some(omen) = self.omen_announcement(map) {
            lines.push(omen);
        }
        lines.join("\n")
    }

    /// Names what is in a room. For a monster, this adds the stars of the relic that it guards.
    fn room_name_with_stars(self, room: Room) -> String {
        let Room::Monster(_, relic) = room else { return self.room_contents(room) };
        let stars = Count::Stars(relic_stars(relic).into());
        format!("{} ({})", self.room_contents(room), self.say(stars))
    }

    /// Introduces a stage's doors: the stage, the hero's state, and which element beats which.
    pub fn doors_introduction(self, quest: &Quest) -> String {
        let stage = self.stage_or_lair_label(quest.progress.stage);
        let mut hero_description = self.describe_hero_at_doors(quest);
        // A thief takes both relics of the first stage, so it doesn't matter which door is checked.
        let any_door = 0;
        let can_steal_a_relic = quest.progress.relic_stolen(&quest.map, any_door).is_some();
        if can_steal_a_relic {
            hero_description += &format!(" {}", self.thief_takes_both_relics());
        }
        format!("\n{stage}. {hero_description}\n{}", self.explain_element_wheel())
    }

    /// Gives the hero's HP, potions, element, relics and omen.
    pub fn describe_hero_at_doors(self, quest: &Quest) -> String {
        let hp_and_potions = quest.hp_and_potions();
        let hero_stats = quest.progress.hero_stats;
        let element_description = match hero_stats.element {
            Some(element) => self.your_element(self.say(element).to_lowercase()),
            None => self.no_element(),
        };
        let mut sentences = vec![
            self.your_hp_and_potions(hp_and_potions.health, Count::Potions(hp_and_potions.potions)),
            element_description + ".",
        ];
        sentences.extend(self.relic_and_omen_sentences(hero_stats));
        sentences.join(" ")
    }

    /// Says what lies behind `door` (0 or 1), and how many stars the door gets.
    pub fn describe_door(self, quest: &Quest, door: usize) -> String {
        let progress = quest.progress;
        let mut sentences = Vec::new();
        if let Some(Room::Monster(species, relic)) = quest.map.room(progress.stage, door) {
            let encounter = progress.monster_encounter(species);
            sentences.push(self.describe_foe(encounter.foe));
            sentences.push(self.explain_element_bonus(encounter));
            sentences.push(self.explain_relic(relic));
            if let Some(average_gain) = self.describe_average_gain(relic, progress) {
                sentences.push(average_gain);
            }
        } else {
            // A room without a monster is a camp.
            sentences.push(self.camp_label() + ".");
            sentences.push(self.no_fight_no_relic());
            sentences.push(self.camp_effect(progress));
            sentences.push(self.you_keep_your_element() + ".");
        }
        if let Some(sentence) = self.describe_element_after_door(quest, door) {
            sentences.push(sentence);
        }
        let potions = quest.hp_and_potions().potions;
        if let Some(stars_by_door) = DoorStars::of_doors(&quest.map, progress, potions) {
            sentences.push(self.explain_door_stars(stars_by_door[door]));
        }
        sentences.join(" ")
    }

    /// Says which element the hero has after a door, and how that element fares against the dragon.
    fn describe_element_after_door(self, quest: &Quest, door: usize) -> Option<String> {
        let progress_after_door = quest.progress.after_door(&quest.map, door);
        let dragon_encounter = progress_after_door.dragon_encounter(quest.map.dragon_element);
        let hero_element = dragon_encounter.hero_stats.element?;
        let element = self.say(hero_element).to_lowercase();
        let bonus = self.element_bonus_in_lair(dragon_encounter);
        Some(self.labelled(self.element_afterwards(element), bonus))
    }

    /// Gives the foe's moves, power and rage, and the hero's relics and omen.
    pub fn describe_foe_and_relics(self, position: Position) -> String {
        let Encounter { foe, hero_stats } = position.encounter;
        let current_move = self.explain_move(foe.creature, position.foe_move());
        let moves_after_this_turn = position.coming_moves().skip(1);
        let next_moves = self.move_list(foe.creature, moves_after_this_turn, ", ");

        let mut sentences =
            vec![self.current_and_next_moves(current_move, next_moves.to_lowercase())];
        if foe.power > 0 {
            let foe_name = self.say(foe.creature);
            sentences.push(self.labelled(foe_name, self.power_figure(foe.power)) + ".");
        }
        if position.can_rage() {
            sentences.push(self.rage_status(position) + ".");
        }
        sentences.extend(self.relic_and_omen_sentences(hero_stats));
        sentences.join(" ")
    }

    /// Gives up to two sentences: a list of the hero's relics, and the omen.
    fn relic_and_omen_sentences(self, hero_stats: HeroStats) -> Vec<String> {
        let mut sentences = Vec::new();
        let relics: Vec<_> =
            hero_stats.relics.iter().map(|relic| self.say(relic).to_lowercase()).collect();
        if !relics.is_empty() {
            sentences.push(self.labelled(self.relics_label(), relics.join(", ")) + ".");
        }
        if let Some(omen) = hero_stats.omen {
            sentences.push(self.labelled(self.omen_label(), self.say(omen).to_lowercase()) + ".");
        }
        sentences
    }
}
