//! The names of the games and of what is in them.
//!
//! A technique is a class's special action. The draft is the pick of one champion among three.

use crate::rules::fight::Creature;
use crate::rules::joust::Pairing;
use crate::rules::{
    Action, Class, Difficulty, Element, Game, GameKind, Matchup, OptionalClass, Setup, Side,
};
use crate::store::Speed;
use crate::text::{DragonName, Lang, Say};

names!(GameKind {
    GameKind::Monsters => { En "Elemental Monsters" Fr "Monstres élémentaires" }
    GameKind::Dragon => { En "Knight vs Dragon" Fr "Chevalier vs Dragon" }
    GameKind::Tactics => { En "Dragon Tactics" Fr "Tactique du dragon" }
    GameKind::Quest => { En "The Quest" Fr "La Quête" }
    GameKind::Joust => { En "The Joust" Fr "La Joute" }
});

/// A game's name in one word.
#[derive(Clone, Copy)]
pub struct ShortGameName(pub GameKind);

names!(ShortGameName {
    ShortGameName(GameKind::Monsters) => { En "Monsters" Fr "Monstres" }
    ShortGameName(GameKind::Dragon) => { En "Dragon" Fr "Dragon" }
    ShortGameName(GameKind::Tactics) => { En "Tactics" Fr "Tactique" }
    ShortGameName(GameKind::Quest) => { En "Quest" Fr "Quête" }
    ShortGameName(GameKind::Joust) => { En "Joust" Fr "Joute" }
});

names!(Difficulty {
    Difficulty::Easy => { En "Easy" Fr "Facile" }
    Difficulty::Normal => { En "Normal" Fr "Normal" }
    Difficulty::Hard => { En "Hard" Fr "Difficile" }
});

names!(Class {
    Class::Knight => { En "Knight" Fr "Chevalier" }
    Class::Thief => { En "Thief" Fr "Voleur" }
    Class::Mage => { En "Mage" Fr "Mage" }
});

impl Say for OptionalClass {
    fn say(self, lang: Lang) -> String {
        match self.to_class() {
            Some(class) => lang.say(class),
            None => lang.class_option_none_label(),
        }
    }
}

names!(Element {
    Element::Fire => { En "Fire" Fr "Feu" }
    Element::Water => { En "Water" Fr "Eau" }
    Element::Air => { En "Air" Fr "Air" }
});

impl Say for Action {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Attack => lang.attack_label(),
            Self::Guard => lang.guard_label(),
            Self::Heal => lang.heal_label(),
            Self::Technique => lang.technique_label(),
            // These three pick a champion or a door.
            Self::First => lang.first_label(),
            Self::Second => lang.second_label(),
            Self::Third => lang.third_label(),
            // This action rolls the dice for one turn of Knight vs Dragon.
            Self::Roll => lang.next_turn_label(),
            Self::DragonMove(dragon_move) => lang.move_name(Creature::Dragon, dragon_move),
        }
    }
}

/// The name of a class's technique.
#[derive(Clone, Copy)]
pub struct Technique(pub Class);

names!(Technique {
    Technique(Class::Knight) => { En "Riposte" Fr "Riposte" }
    Technique(Class::Thief) => { En "Swap" Fr "Échange" }
    Technique(Class::Mage) => { En "Fireball" Fr "Boule de feu" }
});

/// A technique's name on its button. In French, this may be a verb instead of the noun.
struct TechniqueButton(Class);

names!(TechniqueButton {
    TechniqueButton(Class::Knight) => { En "Riposte" Fr "Riposter" }
    TechniqueButton(Class::Thief) => { En "Swap" Fr "Échanger" }
    TechniqueButton(Class::Mage) => { En "Fireball" Fr "Boule de feu" }
});

/// The name of a class's bonus in Knight vs Dragon.
#[derive(Clone, Copy)]
pub struct ClassBonus(pub Class);

names!(ClassBonus {
    ClassBonus(Class::Knight) => { En "armour" Fr "armure" }
    ClassBonus(Class::Thief) => { En "speed" Fr "vitesse" }
    ClassBonus(Class::Mage) => { En "fireball" Fr "boule de feu" }
});

names!(Speed {
    Speed::Normal => { En "Normal" Fr "Normale" }
    Speed::Fast => { En "Fast" Fr "Rapide" }
    Speed::Instant => { En "Instant" Fr "Instantanée" }
});

// Each language is named in its own words, so that its speakers can find it.
names!(Lang {
    Lang::En => { En "English" Fr "English" }
    Lang::Fr => { En "Français" Fr "Français" }
});

sentences! {
    attack_label() { En "Attack" Fr "Attaquer" }
    guard_label() { En "Guard" Fr "Parer" }
    heal_label() { En "Heal" Fr "Se soigner" }
    technique_label() { En "Technique" Fr "Technique" }
    first_label() { En "First" Fr "Premier" }
    second_label() { En "Second" Fr "Deuxième" }
    third_label() { En "Third" Fr "Troisième" }
    next_turn_label() { En "Next turn" Fr "Tour suivant" }
    dragon_label() { En "Dragon" Fr "Dragon" }
    class_option_none_label() { En "None" Fr "Aucune" }
    no_class_phrase() { En "no class" Fr "sans classe" }
    hero_label() { En "Hero" Fr "Héros" }
    champion_label() { En "Champion" Fr "Champion" }
    opponent_label() { En "Opponent" Fr "Adversaire" }
    draft_label() { En "Draft" Fr "Sélection" }
    random_champion_label() { En "Random" Fr "Au hasard" }
    daily_challenge_label() { En "Daily challenge" Fr "Défi du jour" }
}

impl Lang {
    /// Returns the hotkey shown for an action. The hotkeys of the other languages work too.
    pub fn action_hotkey(self, action: Action) -> char {
        match (action, self) {
            (Action::Attack | Action::Roll, _) => 'A',
            (Action::Guard, Self::En) => 'G',
            (Action::Guard, Self::Fr) => 'P',
            (Action::Heal, Self::En) => 'H',
            (Action::Heal, Self::Fr) => 'S',
            (Action::Technique, _) => 'T',
            (Action::First, _) => '1',
            (Action::Second, _) => '2',
            (Action::Third, _) => '3',
            // In a joust, the hero's actions have letters, so the dragon's moves are numbered from 1.
            (Action::DragonMove(dragon_move), _) => {
                let index = Pairing::index_in_hand(dragon_move) as u8;
                char::from(b'1' + index)
            }
        }
    }

    /// Names an action. A technique gets the name that it has for this hero's class.
    pub fn action_name(self, action: Action, setup: Setup) -> String {
        self.action_name_for_class(action, setup.class())
    }

    pub(in crate::text) fn action_name_for_class(
        self,
        action: Action,
        class: Option<Class>,
    ) -> String {
        match (action, class) {
            (Action::Technique, Some(class)) => self.say(TechniqueButton(class)),
            // `First` and `Second` can also pick a champion, but only in a game without classes.
            (Action::First, Some(_)) => self.door_number(1),
            (Action::Second, Some(_)) => self.door_number(2),
            _ => self.say(action),
        }
    }

    /// Says what was chosen in a game's setup, without the game's name.
    pub fn describe_setup_choices(self, setup: Setup) -> String {
        let class_name = match setup.class() {
            Some(class) => self.say(class).to_lowercase(),
            None => self.no_class_phrase(),
        };
        match setup {
            Setup::Monsters { draft: true } => self.draft_label(),
            Setup::Monsters { draft: false } => self.random_champion_label(),
            Setup::Dragon(Matchup { difficulty, .. })
            | Setup::Tactics(Matchup { difficulty, .. }) => {
                format!("{}, {class_name}", self.say(difficulty))
            }
            Setup::Quest(quest_setup) => {
                format!("{}, {class_name}", self.say(quest_setup.difficulty))
            }
            Setup::Joust(joust_setup) => self.say(joust_setup),
        }
    }

    pub fn fighter_name(self, game: &Game, side: Side) -> String {
        match side {
            Side::Hero => self.hero_name(game),
            Side::Foe => self.foe_name(game),
        }
    }

    fn hero_name(self, game: &Game) -> String {
        match (game.class(), game) {
            (Some(class), _) => self.say(class),
            (None, Game::Dragon(_)) => self.hero_label(),
            // The only other game without a class is Elemental Monsters.
            (None, _) => self.champion_label(),
        }
    }

    fn foe_name(self, game: &Game) -> String {
        match game {
            Game::Draft(_) | Game::Monsters(_) => self.opponent_label(),
            Game::Joust(joust) => {
                let player_is_the_dragon = joust.setup.seats.player_side() == Side::Foe;
                if player_is_the_dragon {
                    self.you_as_dragon_label()
                } else {
                    self.say(DragonName(joust.setup.pairing.dragon))
                }
            }
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) => match game.fight() {
                Some(fight) => self.say(fight.position.encounter.foe.creature),
                None => self.say(Creature::Dragon),
            },
        }
    }
}

impl Say for Setup {
    fn say(self, lang: Lang) -> String {
        let game_name = lang.say(self.kind());
        let has_random_champion = matches!(self, Self::Monsters { draft: false });
        if has_random_champion {
            return game_name;
        }
        format!("{game_name} ({})", lang.describe_setup_choices(self).to_lowercase())
    }
}
