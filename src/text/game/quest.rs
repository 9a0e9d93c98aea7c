//! The words of a quest: its foes, its doors and what each stage gives.
//!
//! A quest is a series of stages that leads to the dragon's lair. Each stage before the lair has two
//! doors. Behind a door is a room, which is either a camp or a monster with a relic.

use crate::rules::fight::{Creature, Encounter, Foe, Species};
use crate::rules::quest::{DOOR_STAGE_COUNT, LAIR_STAGE, QuestProgress, Room, bestiary};
use crate::rules::{Element, Event, Health};
use crate::text::locale::typography::{capitalised, with_note};
use crate::text::{Count, Lang, PreciseChance, Say, ShortRelicName, Stars};

names!(Species {
    Species::Blaze => { En "Blaze" Fr "Brasier" }
    Species::Salamander => { En "Salamander" Fr "Salamandre" }
    Species::Golem => { En "Golem" Fr "Golem" }
    Species::Wave => { En "Wave" Fr "Vague" }
    Species::Serpent => { En "Serpent" Fr "Serpent" }
    Species::Crab => { En "Crab" Fr "Crabe" }
    Species::Gale => { En "Gale" Fr "Bourrasque" }
    Species::Harpy => { En "Harpy" Fr "Harpie" }
    Species::Mirage => { En "Mirage" Fr "Mirage" }
});

/// The sentence that says what an element beats, as in "Fire beats air".
struct WhatElementBeats(Element);

names!(WhatElementBeats {
    WhatElementBeats(Element::Fire) => { En "Fire beats air" Fr "Le feu bat l'air" }
    WhatElementBeats(Element::Air) => { En "Air beats water" Fr "L'air bat l'eau" }
    WhatElementBeats(Element::Water) => { En "Water beats fire" Fr "L'eau bat le feu" }
});

/// A dragon that is named by its element, as in "Fire dragon".
pub struct DragonName(pub Element);

names!(DragonName {
    DragonName(Element::Fire) => { En "Fire dragon" Fr "Dragon de feu" }
    DragonName(Element::Water) => { En "Water dragon" Fr "Dragon d'eau" }
    DragonName(Element::Air) => { En "Air dragon" Fr "Dragon d'air" }
});

impl Say for Creature {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Dragon => lang.dragon_label(),
            Self::Monster(species) => lang.say(species),
        }
    }
}

sentences! {
    stage_number(stage: u8) { En "Stage {stage}" Fr "Étape {stage}" }
    stage_out_of_total(stage: u8) { En "Stage {stage} of {DOOR_STAGE_COUNT}" Fr "Étape {stage} sur {DOOR_STAGE_COUNT}" }
    lair_label() { En "Lair" Fr "Antre" }
    camp_label() { En "Camp" Fr "Camp" }
    door_number(number: usize) { En "Door {number}" Fr "Porte {number}" }
    doors_of_stage(stage: u8) { En "Stage {stage}, doors" Fr "Étape {stage}, portes" }
    omen_label() { En "Omen" Fr "Présage" }
    relics_label() { En "Relics" Fr "Reliques" }
    moves_label() { En "Moves" Fr "Coups" }
    no_element() { En "No element" Fr "Sans élément" }
    power_figure(power: u16) { En "power +{power}" Fr "puissance +{power}" }
    power_explained() {
        En "A foe's power is added to the damage of each of its moves."
        Fr "La puissance d'un ennemi s'ajoute aux dégâts de chacun de ses coups."
    }
    you_have_element_bonus(what_element_beats: String, bonus: u16) {
        En "{what_element_beats}: +{bonus} to your rolls."
        Fr "{what_element_beats} : +{bonus} à vos jets."
    }
    foe_has_element_bonus(what_element_beats: String, bonus: u16) {
        En "{what_element_beats}: +{bonus} to its rolls."
        Fr "{what_element_beats} : +{bonus} à ses jets."
    }
    same_element_no_bonus() { En "Same element as yours: no bonus." Fr "Même élément : aucun bonus." }
    winning_gives_its_element() { En "Winning gives you its element." Fr "Battez-le pour prendre son élément." }
    beats_word() { En "beats" Fr "bat" }
    each_element_beats_the_next() { En "Each element beats the next" Fr "Chaque élément bat le suivant" }
    // The next three follow the name of the hero's element.
    element_beats_dragon(bonus: u16) { En "beats the dragon (+{bonus})." Fr "bat le dragon (+{bonus})." }
    element_loses_to_dragon(bonus: u16) { En "weak, the dragon gets +{bonus}." Fr "dominé, dragon +{bonus}." }
    no_bonus_against_dragon() { En "no bonus against the dragon." Fr "aucun bonus face au dragon." }
    monster_rewards_heading() { En "Beat it, and you get" Fr "Butin" }
    camp_rewards_heading() { En "Rest here, and you get" Fr "Repos" }

    no_fight_no_relic() { En "No fight, no relic." Fr "Ni combat ni relique." }
    camp_refills_and_heals(hp: u16) {
        En "You refill your potions, and rest for up to {hp} HP."
        Fr "Vous refaites le plein de potions, et regagnez jusqu'à {hp} PV."
    }
    you_keep_your_element() { En "You keep your element" Fr "Vous gardez votre élément" }
    how_to_win_the_quest() { En "Slay it to win the quest." Fr "Terrassez-le pour remporter la quête." }
    best_element_for_lair(element: String, bonus: u16) {
        En "Arrive with {element} as your element, for +{bonus} to your rolls."
        Fr "Avec l'élément {element}, vous aurez +{bonus} à tous vos jets."
    }
    thief_takes_both_relics() {
        En "A thief who wins this first stage takes both relics."
        Fr "S'il gagne cette première étape, le voleur prend les deux reliques."
    }

    best_play_on_this_map(chance: PreciseChance) {
        En "Best play wins {chance} on this map"
        Fr "{chance} de victoires en jouant au mieux"
    }
    harsh_map_warning() {
        En "This is a harsh map. You can take another instead, at no cost to your record."
        Fr "Cette carte est rude. Vous pouvez en changer, sans effet sur vos statistiques."
    }
    map_label() { En "Map" Fr "Carte" }
    new_map_label() { En "New map" Fr "Autre carte" }
    how_to_pick_a_door() {
        En "Pick a door with ← or →, then Enter. Press → again to see the next stages."
        Fr "Choisissez avec ← ou →, puis Entrée. Continuez avec → pour voir la suite."
    }
    pick_door_key_label() { En "door" Fr "porte" }
    see_lair_key_label() { En "lair" Fr "antre" }
    enter_door_key_label() { En "go in" Fr "ouvrir" }

    you_take_door(door: usize, stage: u8) {
        En "Stage {stage}: you take door {door}."
        Fr "Étape {stage} : vous prenez la porte {door}."
    }
    foe_enters(foe: String) { En "Your foe: {foe}" Fr "Face à vous : {foe}" }
    stage_won_with_element(stage: u8, element: String) {
        En "You win stage {stage}! Your element is now {element}."
        Fr "Étape {stage} franchie ! Vous prenez l'élément {element}."
    }
    new_relic_alert(relic: String) { En "New relic! {relic}" Fr "Nouvelle relique ! {relic}" }
    relic_stolen_alert(relic: String) { En "Pocketed! {relic}" Fr "Relique dérobée ! {relic}" }
    you_camp(potions: Count) {
        En "You make camp, and leave with {potions}."
        Fr "Vous dressez le camp et repartez avec {potions}."
    }
    you_rest(regained: u16, hp: u16) {
        En "You rest and regain {regained} HP: you have {hp}."
        Fr "Le repos vous rend {regained} PV : vous en avez {hp}."
    }
    you_rest_unhurt() { En "You rest, already at full HP." Fr "Vous êtes déjà en pleine forme." }
    alembic_gives_potion() { En "The alembic gives you a potion." Fr "L'alambic vous donne une potion." }
    stage_won_heading(stage: u8) { En "Stage {stage} won!" Fr "Étape {stage} remportée !" }
    element_reward(element: String) { En "{element} element" Fr "élément {element}" }
    camp_heading() { En "A night in camp." Fr "Une nuit au camp." }
    or_word() { En "or" Fr "ou" }
    health_figure(health: Health) { En "{health} HP" Fr "{health} PV" }
}

impl Lang {
    pub fn stage_or_lair_label(self, stage: u8) -> String {
        if stage == LAIR_STAGE { self.lair_label() } else { self.stage_out_of_total(stage) }
    }

    /// Sums up what a stage gave. Returns `None` unless a stage ends in these `events`.
    pub fn stage_rewards(self, events: &[Event]) -> Option<String> {
        let mut heading = None;
        let mut rewards = Vec::new();
        for event in events {
            match *event {
                Event::StageWon { stage, element } => {
                    heading = Some(self.stage_won_heading(stage));
                    rewards.push(self.element_reward(self.say(element).to_lowercase()));
                }
                Event::Relic { relic, .. } => {
                    let name = capitalised(&self.say(ShortRelicName(relic)));
                    let star_rating = self.say(Stars::of_relic(relic));
                    // A relic is listed ahead of the other rewards.
                    rewards.insert(0, format!("{name} {star_rating}"));
                }
                Event::Camp { potions } => {
                    heading = Some(self.camp_heading());
                    rewards.push(self.say(Count::Potions(potions)));
                }
                Event::Rest { regained, potions_brewed, .. } => {
                    if regained > 0 {
                        rewards.push(format!("+{}", self.hp_figure(regained)));
                    }
                    if potions_brewed > 0 {
                        rewards.push(format!("+{}", self.say(Count::Potions(potions_brewed))));
                    }
                }
                _ => {}
            }
        }
        let heading = heading?;
        Some(format!("{heading}  {}", rewards.join(" · ")))
    }

    /// Says which side's element has the advantage, and what that side adds to its rolls. If
    /// neither side has the advantage, explains why.
    pub fn explain_element_bonus(self, encounter: Encounter) -> String {
        let bonus = encounter.element_bonus();
        match (encounter.hero_stats.element, encounter.foe.element) {
            (Some(hero_element), _) if bonus.hero > 0 => {
                self.you_have_element_bonus(self.say(WhatElementBeats(hero_element)), bonus.hero)
            }
            (_, Some(foe_element)) if bonus.foe > 0 => {
                self.foe_has_element_bonus(self.say(WhatElementBeats(foe_element)), bonus.foe)
            }
            (Some(_), _) => self.same_element_no_bonus(),
            // The hero starts with no element, and takes the element of each beaten monster.
            (None, _) => self.winning_gives_its_element(),
        }
    }

    /// Lists a foe's HP, and its power if it has any.
    pub fn foe_figures(self, foe: Foe) -> Vec<String> {
        let mut figures = vec![self.hp_figure(foe.hp)];
        if foe.power > 0 {
            figures.push(self.power_figure(foe.power));
        }
        figures
    }

    pub(super) fn foe_name_and_figures(self, foe: Foe) -> String {
        format!("{}, {}", self.foe_name_with_element(foe), self.foe_figures(foe).join(", "))
    }

    pub(in crate::text) fn describe_foe(self, foe: Foe) -> String {
        let moves = self.move_list(foe.creature, foe.moves.iter().copied(), ", ").to_lowercase();
        format!("{}. {}.", self.foe_name_and_figures(foe), self.labelled(self.moves_label(), moves))
    }

    pub fn room_name(self, room: Room) -> String {
        match room {
            Room::Monster(species, _) => self.say(species),
            Room::Camp => self.camp_label(),
        }
    }

    /// Shows which element beats which, as a chain that ends where it began.
    pub fn explain_element_wheel(self) -> String {
        let names = Element::beating_order().map(|element| self.say(element));
        self.labelled(self.each_element_beats_the_next(), names.join(" > ")) + "."
    }

    /// Says how the hero's element fares against the dragon, as in "beats the dragon (+2)." The
    /// caller puts the element's name in front.
    pub fn element_bonus_in_lair(self, dragon_fight: Encounter) -> String {
        let bonus = dragon_fight.element_bonus();
        if bonus.hero > 0 {
            self.element_beats_dragon(bonus.hero)
        } else if bonus.foe > 0 {
            self.element_loses_to_dragon(bonus.foe)
        } else {
            self.no_bonus_against_dragon()
        }
    }

    /// Names a room's monster and relic, as in "Golem (fire), lance".
    pub fn room_contents(self, room: Room) -> String {
        let Room::Monster(species, relic) = room else { return self.camp_label() };
        let monster = self.foe_name_with_element(bestiary::monster(species));
        format!("{monster}, {}", self.say(relic).to_lowercase())
    }

    pub fn camp_effect(self, progress: QuestProgress) -> String {
        self.camp_refills_and_heals(progress.rest_hp())
    }

    fn foe_name_with_element(self, foe: Foe) -> String {
        let element = foe.element.map(|element| self.say(element).to_lowercase());
        with_note(self.say(foe.creature), element)
    }
}
