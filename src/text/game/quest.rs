//! The words of a quest: its foes, its doors and what each stage gives.

use crate::rules::fight::{Creature, Encounter, Foe, Loadout, Position, Species};
use crate::rules::quest::{
    LAIR, Map, Quest, QuestDifficulty, QuestProgress, Room, STAGES, bestiary,
};
use crate::rules::rule_of_thumb::{DoorStars, relic_stars};
use crate::rules::{Element, Event, Health};
use crate::text::locale::typography::capitalised;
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

/// An element and the one that it beats.
struct Beats(Element);

names!(Beats {
    Beats(Element::Fire) => { En "Fire beats air" Fr "Le feu bat l'air" }
    Beats(Element::Air) => { En "Air beats water" Fr "L'air bat l'eau" }
    Beats(Element::Water) => { En "Water beats fire" Fr "L'eau bat le feu" }
});

/// A quest's dragon, named by its element.
pub struct DragonOf(pub Element);

names!(DragonOf {
    DragonOf(Element::Fire) => { En "Fire dragon" Fr "Dragon de feu" }
    DragonOf(Element::Water) => { En "Water dragon" Fr "Dragon d'eau" }
    DragonOf(Element::Air) => { En "Air dragon" Fr "Dragon d'air" }
});

impl Say for Creature {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Dragon => lang.dragon(),
            Self::Monster(species) => lang.say(species),
        }
    }
}

sentences! {
    stage_number(stage: u8) { En "Stage {stage}" Fr "Étape {stage}" }
    stage_of_five(stage: u8) { En "Stage {stage} of {STAGES}" Fr "Étape {stage} sur {STAGES}" }
    lair() { En "Lair" Fr "Antre" }
    camp() { En "Camp" Fr "Camp" }
    door(number: usize) { En "Door {number}" Fr "Porte {number}" }
    doors_of(stage: u8) { En "Stage {stage}, doors" Fr "Étape {stage}, portes" }
    omen() { En "Omen" Fr "Présage" }
    relics() { En "Relics" Fr "Reliques" }
    foes_moves() { En "Moves" Fr "Coups" }
    no_element() { En "No element" Fr "Sans élément" }
    power(power: u16) { En "power +{power}" Fr "puissance +{power}" }
    might_explained() {
        En "A foe's power is added to the damage of each of its moves."
        Fr "La puissance d'un ennemi s'ajoute aux dégâts de chacun de ses coups."
    }
    you_have_the_edge(why: String, edge: u16) {
        En "{why}: +{edge} to your rolls."
        Fr "{why} : +{edge} à vos jets."
    }
    it_has_the_edge(why: String, edge: u16) {
        En "{why}: +{edge} to its rolls."
        Fr "{why} : +{edge} à ses jets."
    }
    same_element() { En "Same element as yours: no bonus." Fr "Même élément : aucun bonus." }
    no_element_yet() { En "Winning gives you its element." Fr "Battez-le pour prendre son élément." }
    arrow_of_the_wheel() { En "beats" Fr "bat" }
    beats_the_next() { En "Each element beats the next" Fr "Chaque élément bat le suivant" }
    beats_the_dragon(edge: u16) { En "beats the dragon (+{edge})." Fr "bat le dragon (+{edge})." }
    loses_to_the_dragon(edge: u16) { En "weak, the dragon gets +{edge}." Fr "dominé, dragon +{edge}." }
    matches_the_dragon() { En "no bonus against the dragon." Fr "aucun bonus face au dragon." }
    then_element(element: String) { En "Then {element}" Fr "Puis {element}" }
    you_win_both() { En "Beat it, and you get" Fr "Butin" }
    camp_gives() { En "Rest here, and you get" Fr "Repos" }

    no_fight() { En "No fight, no relic." Fr "Ni combat ni relique." }
    camp_does(hp: u16) {
        En "You refill your potions, and rest for up to {hp} HP."
        Fr "Vous refaites le plein de potions, et regagnez jusqu'à {hp} PV."
    }
    element_kept() { En "You keep your element" Fr "Vous gardez votre élément" }
    lair_does() { En "Slay it to win the quest." Fr "Terrassez-le pour remporter la quête." }
    arrive_with(element: String, edge: u16) {
        En "Arrive with {element} as your element, for +{edge} to your rolls."
        Fr "Avec l'élément {element}, vous aurez +{edge} à tous vos jets."
    }
    thief_pockets() {
        En "A thief who wins this first stage takes both relics."
        Fr "S'il gagne cette première étape, le voleur prend les deux reliques."
    }

    best_play_on_this_map(chance: PreciseChance) {
        En "Best play wins {chance} on this map"
        Fr "{chance} de victoires en jouant au mieux"
    }
    harsh_map() {
        En "This is a harsh map. You can take another instead, at no cost to your record."
        Fr "Cette carte est rude. Vous pouvez en changer, sans effet sur vos statistiques."
    }
    map() { En "Map" Fr "Carte" }
    new_map() { En "New map" Fr "Autre carte" }
    how_to_pick_a_door() {
        En "Pick a door with ← or →, then Enter. Press → again to see the next stages."
        Fr "← ou → : choisir une porte. Entrée : l'ouvrir. Encore → : explorer la carte."
    }
    to_pick_a_door() { En "door" Fr "porte" }
    to_see_the_lair() { En "lair" Fr "antre" }
    to_enter() { En "go in" Fr "ouvrir" }


    you_open(door: usize, stage: u8) {
        En "Stage {stage}: you take door {door}."
        Fr "Étape {stage} : vous prenez la porte {door}."
    }
    foe_enters(foe: String) { En "Your foe: {foe}" Fr "Face à vous : {foe}" }
    stage_won(stage: u8, element: String) {
        En "You win stage {stage}! Your element is now {element}."
        Fr "Étape {stage} franchie ! Vous prenez l'élément {element}."
    }
    relic_won(relic: String) { En "New relic! {relic}" Fr "Nouvelle relique ! {relic}" }
    relic_pocketed(relic: String) { En "Pocketed! {relic}" Fr "Relique dérobée ! {relic}" }
    you_camp(potions: Count) {
        En "You make camp, and leave with {potions}."
        Fr "Vous dressez le camp et repartez avec {potions}."
    }
    you_rest(regained: u16, hp: u16) {
        En "You rest and regain {regained} HP: you have {hp}."
        Fr "Le repos vous rend {regained} PV : vous en avez {hp}."
    }
    you_rest_unhurt() { En "You rest, already at full HP." Fr "Vous êtes déjà en pleine forme." }
    alembic_brews() { En "The alembic gives you a potion." Fr "L'alambic vous donne une potion." }
    stage_is_won(stage: u8) { En "Stage {stage} won!" Fr "Étape {stage} gagnée !" }
    element_won(element: String) { En "{element} element" Fr "élément {element}" }
    element_held(element: String) { En "Element: {element}" Fr "Élément : {element}" }
    camp_is_made() { En "A night in camp." Fr "Une nuit au camp." }
    or() { En "or" Fr "ou" }
    hp_of(health: Health) { En "{health} HP" Fr "{health} PV" }
    you_stand(health: Health, potions: Count) {
        En "You have {health} HP and {potions}."
        Fr "Vous avez {health} PV et {potions}."
    }
    move_now(now: String, then: String) {
        En "{now} Then: {then}."
        Fr "{now} Ensuite : {then}."
    }
}

impl Lang {
    pub fn stage(self, stage: u8) -> String {
        if stage == LAIR { self.lair() } else { self.stage_of_five(stage) }
    }

    /// Sums up what a stage gave. Returns `None` unless one ends in these `events`.
    pub fn spoils(self, events: &[Event]) -> Option<String> {
        let mut heading = None;
        let mut gains = Vec::new();
        for event in events {
            match *event {
                Event::StageWon { stage, element } => {
                    heading = Some(self.stage_is_won(stage));
                    gains.push(self.element_won(self.say(element).to_lowercase()));
                }
                Event::Relic { relic, .. } => {
                    let name = capitalised(&self.say(ShortRelicName(relic)));
                    gains.insert(0, format!("{name} {}", self.say(Stars::of_relic(relic))));
                }
                Event::Camp { potions } => {
                    heading = Some(self.camp_is_made());
                    gains.push(self.say(Count::Potions(potions)));
                }
                Event::Rest { regained, brewed, .. } => {
                    if regained > 0 {
                        gains.push(format!("+{}", self.hp(regained)));
                    }
                    if brewed > 0 {
                        gains.push(format!("+{}", self.say(Count::Potions(brewed))));
                    }
                }
                _ => {}
            }
        }
        Some(format!("{}  {}", heading?, gains.join(" · ")))
    }

    /// Says whose element beats the other's, and what that adds.
    pub fn edge(self, encounter: Encounter) -> String {
        let why =
            |element: Option<Element>| element.map(|it| self.say(Beats(it))).unwrap_or_default();
        match encounter.element_bonus() {
            edge if edge.hero > 0 => {
                self.you_have_the_edge(why(encounter.loadout.element), edge.hero)
            }
            edge if edge.foe > 0 => self.it_has_the_edge(why(encounter.foe.element), edge.foe),
            _ if encounter.loadout.element.is_some() => self.same_element(),
            _ => self.no_element_yet(),
        }
    }

    /// Lists a foe's HP, and its might if it has any.
    pub fn foe_figures(self, foe: Foe) -> Vec<String> {
        [self.hp(foe.hp)]
            .into_iter()
            .chain((foe.power > 0).then(|| self.power(foe.power)))
            .collect()
    }

    pub(in crate::text) fn foe_in_words(self, foe: Foe) -> String {
        let moves = self.moves(foe.creature, foe.moves.iter().copied(), ", ").to_lowercase();
        let (name, figures) = (self.with_element(foe), self.foe_figures(foe).join(", "));
        format!("{name}, {figures}. {}.", self.labelled(self.foes_moves(), moves))
    }

    pub fn room_name(self, room: Room) -> String {
        match room {
            Room::Monster(species, _) => self.say(species),
            Room::Camp => self.camp(),
        }
    }

    /// Lists the elements, each before the one that it beats, and back to the first.
    pub fn wheel(self) -> String {
        let names = Element::wheel().map(|element| self.say(element));
        self.labelled(self.beats_the_next(), names.join(" > ")) + "."
    }

    /// Says who has the edge in the `lair`, to follow the name of the hero's element.
    pub fn edge_in_the_lair(self, lair: Encounter) -> String {
        match lair.element_bonus() {
            edge if edge.hero > 0 => self.beats_the_dragon(edge.hero),
            edge if edge.foe > 0 => self.loses_to_the_dragon(edge.foe),
            _ => self.matches_the_dragon(),
        }
    }

    /// Says which element a door leaves the hero with, and who then has the edge in the lair.
    fn element_beyond(self, quest: &Quest, door: usize) -> Option<String> {
        let lair = quest.progress.after_door(&quest.map, door).against_dragon(quest.map.dragon);
        let element = self.then_element(self.say(lair.loadout.element?).to_lowercase());
        Some(self.labelled(element, self.edge_in_the_lair(lair)))
    }

    pub fn room(self, room: Room) -> String {
        let Room::Monster(species, relic) = room else { return self.camp() };
        let monster = self.with_element(bestiary::monster(species));
        format!("{monster}, {}", self.say(relic).to_lowercase())
    }

    pub fn map_in_words(self, map: Map, terms: QuestDifficulty) -> String {
        let room = |room| match room {
            Room::Monster(_, relic) => {
                let stars = Count::Stars(relic_stars(relic).into());
                format!("{} ({})", self.room(room), self.say(stars))
            }
            Room::Camp => self.room(room),
        };
        let stages = (1..).zip(map.stages).map(|(stage, rooms)| {
            self.labelled(self.stage_number(stage), rooms.map(room).join(" / ") + ".\n")
        });
        let dragon = self
            .foe_in_words(Foe { hp: terms.dragon_hp(map.dragon), ..bestiary::dragon(map.dragon) });
        let omen = self.omen_announced(map).map(|omen| format!("\n{omen}"));
        stages.chain([self.labelled(self.lair(), dragon)]).chain(omen).collect()
    }

    pub fn at_the_doors(self, quest: &Quest) -> String {
        let pockets = quest
            .progress
            .relic_stolen(&quest.map, 0)
            .map(|_| format!(" {}", self.thief_pockets()));
        let (stage, hero) = (self.stage(quest.progress.stage), self.hero_at_the_doors(quest));
        format!("\n{stage}. {hero}{}\n{}", pockets.unwrap_or_default(), self.wheel())
    }

    pub fn hero_at_the_doors(self, quest: &Quest) -> String {
        let (reserves, loadout) = (quest.reserves(), quest.progress.loadout);
        let stands = self.you_stand(reserves.health, Count::Potions(reserves.potions));
        let element = match loadout.element {
            Some(element) => self.element_held(self.say(element).to_lowercase()),
            None => self.no_element(),
        };
        format!("{stands} {element}.{}", self.carried(loadout))
    }

    pub fn door_in_words(self, quest: &Quest, door: usize) -> String {
        let mut sentences = match quest.map.room(quest.progress.stage, door) {
            Some(Room::Monster(species, relic)) => {
                let encounter = quest.progress.against_monster(species);
                let mut sentences = vec![
                    self.foe_in_words(encounter.foe),
                    self.edge(encounter),
                    self.relic_explained(relic),
                ];
                sentences.extend(self.relic_average(relic, quest.progress));
                sentences
            }
            Some(Room::Camp) | None => vec![
                self.camp() + ".",
                self.no_fight(),
                self.camp_effect(quest.progress),
                self.element_kept() + ".",
            ],
        };
        sentences.extend(self.element_beyond(quest, door));
        if let Some(stars) =
            DoorStars::of_doors(&quest.map, quest.progress, quest.reserves().potions)
        {
            sentences.push(self.stars_in_words(stars[door]));
        }
        sentences.join(" ")
    }

    pub fn camp_effect(self, place: QuestProgress) -> String {
        self.camp_does(place.rest_hp())
    }

    pub fn fight_in_words(self, position: Position) -> String {
        let Encounter { foe, loadout } = position.encounter;
        let then = self.moves(foe.creature, position.coming_moves().skip(1), ", ").to_lowercase();
        let rage = position.can_rage().then(|| format!(" {}.", self.rage(position)));
        let moves = self.move_now(self.move_explained(foe.creature, position.foe_move()), then);
        let power = (foe.power > 0)
            .then(|| format!(" {}.", self.labelled(self.say(foe.creature), self.power(foe.power))));
        let moves = moves + &power.unwrap_or_default();
        format!("{moves}{}{}", rage.unwrap_or_default(), self.carried(loadout))
    }

    /// The hero's relics and omen, each sentence after a space.
    fn carried(self, loadout: Loadout) -> String {
        let names: Vec<_> = loadout.relics.iter().map(|it| self.say(it).to_lowercase()).collect();
        let relics = (!names.is_empty()).then(|| self.labelled(self.relics(), names.join(", ")));
        let omen = loadout.omen.map(|it| self.labelled(self.omen(), self.say(it).to_lowercase()));
        relics.into_iter().chain(omen).map(|it| format!(" {it}.")).collect()
    }

    pub(super) fn with_element(self, foe: Foe) -> String {
        let element = foe.element.map(|it| format!(" ({})", self.say(it).to_lowercase()));
        self.say(foe.creature) + &element.unwrap_or_default()
    }
}
