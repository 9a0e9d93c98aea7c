//! The words of a quest: its foes, its doors and what each stage gives.

use crate::odds::Chance;
use crate::rules::fight::{Creature, Encounter, Foe, Kit, Position, Species};
use crate::rules::quest::{LAIR, Map, Place, Quest, Room, STAGES, Terms, bestiary};
use crate::rules::{Element, Health};
use crate::text::{Count, Lang, Precise, Say};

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
    might(might: u16) { En "might +{might}" Fr "puissance +{might}" }
    might_explained() {
        En "A foe's might is added to each of its blows."
        Fr "La puissance d'un ennemi s'ajoute à chacun de ses coups."
    }
    you_have_the_edge(edge: u16) {
        En "Your element beats it: +{edge} to your rolls."
        Fr "Votre élément l'emporte : +{edge} à vos jets."
    }
    it_has_the_edge(edge: u16) {
        En "Its element beats yours: +{edge} to its rolls."
        Fr "Son élément bat le vôtre : +{edge} à ses jets."
    }
    same_element() { En "Same element as yours: no edge." Fr "Même élément : aucun avantage." }
    no_element_yet() {
        En "No edge yet. Winning gives you its element."
        Fr "Aucun avantage. Vous gagnerez son élément."
    }
    beats_the_next() { En "Each element beats the next" Fr "Chaque élément bat le suivant" }
    then_beats_the_dragon(element: String, edge: u16) {
        En "Then {element}: +{edge} against the dragon"
        Fr "Puis {element} : +{edge} contre le dragon"
    }
    then_loses_to_the_dragon(element: String, edge: u16) {
        En "Then {element}: the dragon gets +{edge}"
        Fr "Puis {element} : +{edge} pour le dragon"
    }
    then_matches_the_dragon(element: String) {
        En "Then {element}: even with the dragon"
        Fr "Puis {element} : égalité avec le dragon"
    }
    camp_does(hp: u16) {
        En "No fight and no relic. Your potions are refilled, and you rest for up to {hp} HP. You \
            keep your element."
        Fr "Ni combat ni relique. Vous refaites le plein de potions et le repos vous rend jusqu'à \
            {hp} PV. Vous gardez votre élément."
    }
    lair_does() { En "Slay it to win the quest." Fr "Terrassez-le pour achever la quête." }
    thief_pockets() {
        En "A thief who wins this first stage takes both relics."
        Fr "S'il gagne cette première étape, le voleur prend les deux reliques."
    }
    map_began_at(chance: Chance) { En "This map {chance}" Fr "Cette carte {chance}" }
    best_play_on_this_map(chance: Precise) {
        En "Best play wins {chance} on this map"
        Fr "En jouant au mieux sur cette carte : {chance}"
    }
    harsh_map() {
        En "This is a harsh map. You can take another instead, at no cost to your record."
        Fr "Cette carte est rude. Vous pouvez en changer, sans effet sur vos statistiques."
    }
    map() { En "Map" Fr "Carte" }
    new_map() { En "New map" Fr "Autre carte" }
    how_to_pick_a_door() {
        En "Pick a door with ↑ or ↓ to learn its foe's moves, or open it with 1 or 2."
        Fr "Voyez une porte de plus près avec ↑ ou ↓, ou ouvrez-la avec 1 ou 2."
    }
    to_pick_a_door() { En "door" Fr "porte" }
    to_look() { En "stage" Fr "étape" }
    to_enter() { En "go in" Fr "ouvrir" }
    onward() { En "Onward" Fr "En route" }
    to_the_lair() { En "To the lair" Fr "Vers l'antre" }

    you_open(door: usize, stage: u8) {
        En "Stage {stage}: you take door {door}."
        Fr "Étape {stage} : vous prenez la porte {door}."
    }
    foe_enters(foe: String) { En "Your foe: {foe}" Fr "Votre ennemi : {foe}" }
    stage_won(stage: u8, element: String) {
        En "You win stage {stage}! Your element is now {element}."
        Fr "Étape {stage} gagnée ! Vous prenez l'élément {element}."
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
    you_rest_unhurt() { En "You rest, already at full HP." Fr "Vous vous reposez, déjà en pleine forme." }
    alembic_brews() { En "The alembic gives you a potion." Fr "L'alambic vous donne une potion." }
    you() { En "You" Fr "Vous" }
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

    /// Says whose element beats the other's, and what that adds.
    pub fn edge(self, encounter: Encounter) -> String {
        match encounter.edge() {
            edge if edge.hero > 0 => self.you_have_the_edge(edge.hero),
            edge if edge.foe > 0 => self.it_has_the_edge(edge.foe),
            _ if encounter.kit.element.is_some() => self.same_element(),
            _ => self.no_element_yet(),
        }
    }

    /// Lists a foe's HP, and its might if it has any.
    pub fn foe_figures(self, foe: Foe) -> Vec<String> {
        [self.hp(foe.hp)]
            .into_iter()
            .chain((foe.might > 0).then(|| self.might(foe.might)))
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

    /// Says which element a door leaves the hero with, and who then has the edge in the lair.
    pub fn element_beyond(self, quest: &Quest, door: usize) -> Option<String> {
        let next = quest.place.beyond(&quest.map, door);
        let element = self.say(next.kit.element?).to_lowercase();
        Some(match next.against_dragon(quest.map.dragon).edge() {
            edge if edge.hero > 0 => self.then_beats_the_dragon(element, edge.hero),
            edge if edge.foe > 0 => self.then_loses_to_the_dragon(element, edge.foe),
            _ => self.then_matches_the_dragon(element),
        })
    }

    pub fn room(self, room: Room) -> String {
        let Room::Monster(species, relic) = room else { return self.camp() };
        let monster = self.with_element(bestiary::monster(species));
        format!("{monster}, {}", self.say(relic).to_lowercase())
    }

    pub fn map_in_words(self, map: Map, terms: Terms) -> String {
        let room = |room| self.room(room);
        let stages = (1..).zip(map.stages).map(|(stage, rooms)| {
            self.labelled(self.stage_number(stage), rooms.map(room).join(" / ") + ".\n")
        });
        let dragon = self
            .foe_in_words(Foe { hp: terms.dragon_hp(map.dragon), ..bestiary::dragon(map.dragon) });
        let omen = self.omen_announced(map).map(|omen| format!("\n{omen}"));
        stages.chain([self.labelled(self.lair(), dragon)]).chain(omen).collect()
    }

    pub fn at_the_doors(self, quest: &Quest) -> String {
        let pockets =
            quest.place.pocketed(&quest.map, 0).map(|_| format!(" {}", self.thief_pockets()));
        let (stage, hero) = (self.stage(quest.place.stage), self.hero_at_the_doors(quest));
        format!("\n{stage}. {hero}{}\n{}", pockets.unwrap_or_default(), self.wheel())
    }

    pub fn hero_at_the_doors(self, quest: &Quest) -> String {
        let (reserves, kit) = (quest.reserves(), quest.place.kit);
        let stands = self.you_stand(reserves.health, Count::Potions(reserves.potions));
        let element = kit.element.map_or_else(|| self.no_element(), |it| self.say(it));
        format!("{stands} {element}.{}", self.carried(kit))
    }

    pub fn door_in_words(self, quest: &Quest, door: usize) -> String {
        let mut sentences = match quest.map.room(quest.place.stage, door) {
            Some(Room::Monster(species, relic)) => {
                let encounter = quest.place.against_monster(species);
                vec![
                    self.foe_in_words(encounter.foe),
                    self.edge(encounter),
                    self.relic_explained(relic),
                ]
            }
            Some(Room::Camp) | None => vec![self.camp() + ".", self.camp_effect(quest.place)],
        };
        sentences.extend(self.element_beyond(quest, door).map(|it| it + "."));
        sentences.join(" ")
    }

    pub fn camp_effect(self, place: Place) -> String {
        self.camp_does(place.rest_hp())
    }

    pub fn fight_in_words(self, position: Position) -> String {
        let Encounter { foe, kit } = position.encounter;
        let then = self.moves(foe.creature, position.coming().skip(1), ", ").to_lowercase();
        let rage = position.can_rage().then(|| format!(" {}.", self.rage(position)));
        let moves = self.move_now(self.move_explained(foe.creature, position.foe_move()), then);
        let might = (foe.might > 0)
            .then(|| format!(" {}.", self.labelled(self.say(foe.creature), self.might(foe.might))));
        let moves = moves + &might.unwrap_or_default();
        format!("{moves}{}{}", rage.unwrap_or_default(), self.carried(kit))
    }

    /// The hero's relics and omen, each sentence after a space.
    fn carried(self, kit: Kit) -> String {
        let names: Vec<_> = kit.relics.iter().map(|it| self.say(it).to_lowercase()).collect();
        let relics = (!names.is_empty()).then(|| self.labelled(self.relics(), names.join(", ")));
        let omen = kit.omen.map(|it| self.labelled(self.omen(), self.say(it).to_lowercase()));
        relics.into_iter().chain(omen).map(|it| format!(" {it}.")).collect()
    }

    fn with_element(self, foe: Foe) -> String {
        let element = foe.element.map(|it| format!(" ({})", self.say(it).to_lowercase()));
        self.say(foe.creature) + &element.unwrap_or_default()
    }
}
