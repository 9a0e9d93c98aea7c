//! The words of a game's setup: each choice's effect, and the odds.
//!
//! In Knight vs Dragon, each class has a *bonus*. In Tactics, the Quest and the Joust, each class has
//! a *technique* instead: a special action that costs points of *focus*.

use crate::rules::dice::DicePool;
use crate::rules::dragon::{self, BASE_HP, Percentage};
use crate::rules::fight::HeroStats;
use crate::rules::joust::{Pairing, Role};
use crate::rules::quest::{LAIR_STAGE, QuestProgress};
use crate::rules::{Class, Difficulty, GameKind, OptionalClass, Setup, Side, fight, tactics};
use crate::text::game::names::{ClassBonus, Technique};
use crate::text::{Count, Lang, PreciseChance};

sentences! {
    difficulty_label() { En "Difficulty" Fr "Difficulté" }
    class_label() { En "Class" Fr "Classe" }
    // Marks the player's own rank in the list of the Quest's ranks.
    your_rank_tag() { En "you" Fr "vous" }
    fight_button() { En "Fight!" Fr "Au combat !" }
    win_chance_with_best_play(chance: PreciseChance) {
        En "Win chance with best play: {chance}"
        Fr "Chances de gagner en jouant au mieux : {chance}"
    }
    win_chance_without_choices(chance: PreciseChance) { En "Win chance: {chance}" Fr "Chances de gagner : {chance}" }
    three_wins_chance_with_best_play(chance: PreciseChance) {
        En "Chance of 3 wins with best play: {chance}"
        Fr "Chances de 3 victoires en jouant au mieux : {chance}"
    }
    class_odds_with_best_play_heading() {
        En "Class, and its chance to win with best play"
        Fr "Classe et chances de victoire en jouant au mieux"
    }
    class_odds_heading() { En "Class, and its chance to win" Fr "Classe et chances de victoire" }
    no_class_label() { En "No class" Fr "Sans classe" }
    elements_heading() { En "Elements" Fr "Éléments" }
    rolled_hp(hero_dice: DicePool, foe_dice: DicePool) {
        En "HP: you {BASE_HP} + {hero_dice}, the dragon {BASE_HP} + {foe_dice}."
        Fr "PV : vous {BASE_HP} + {hero_dice}, dragon {BASE_HP} + {foe_dice}."
    }
    damage_with_percentages(hero: Percentage, foe: Percentage) {
        En "Damage: yours {hero}, the dragon's {foe}."
        Fr "Dégâts : vous {hero}, dragon {foe}."
    }
    damage_as_rolled() { En "Damage is dealt as rolled." Fr "Dégâts sans bonus ni malus." }
    class_bonus_reduces_damage(bonus: ClassBonus, percentage: Percentage) {
        En "Your {bonus} softens the dragon's blows: {percentage}."
        Fr "Votre {bonus} amortit les coups du dragon : {percentage}."
    }
    class_bonus_raises_initiative(bonus: ClassBonus, percentage: Percentage) {
        En "Your {bonus} raises your initiative ({percentage}), so you attack more often."
        Fr "Votre {bonus} augmente votre initiative ({percentage}) : vous attaquez plus souvent."
    }
    class_bonus_adds_damage(bonus: ClassBonus, percentage: Percentage) {
        En "Your {bonus} adds to your damage: {percentage}."
        Fr "Votre {bonus} augmente vos dégâts : {percentage}."
    }
    no_class_bonus() {
        En "The base game, with no gift: only the difficulty changes the dice."
        Fr "Le jeu de base, sans aucun don : seule la difficulté modifie les dés."
    }
    dragon_has_hp(hp: u16) { En "The dragon has {hp} HP." Fr "Le dragon a {hp} PV." }
    dragon_hp_and_hand(hp: u16, moves: String) { En "{hp} HP. Its hand: {moves}." Fr "{hp} PV. Sa main : {moves}." }
    you_play_label() { En "You play" Fr "Vous jouez" }
    // The lair is a quest's last stage, where the dragon waits.
    quest_extra_damage_and_rest(extra_at_first: u16, extra_in_lair: u16, rest_hp: u16) {
        En "Foes deal {extra_at_first} more at first, {extra_in_lair} in the lair. A rest regains {rest_hp} HP."
        Fr "Dégâts des ennemis : +{extra_at_first} au début, +{extra_in_lair} dans l'antre. Un repos rend {rest_hp} PV."
    }
    class_hp_and_technique(hp: u16, technique: Technique, cost: Count, effect: String) {
        En "{hp} HP. {technique} ({cost}): {effect}"
        Fr "{hp} PV. {technique} ({cost}) : {effect}"
    }
}

/// What the player does in a role of the Joust. With `Role::Both`, two people share the keyboard.
struct RoleDescription(Role);

names!(RoleDescription {
    RoleDescription(Role::Hero) => {
        En "The computer shows the dragon's move, and you answer it."
        Fr "Le dragon annonce son coup : à vous d'y répondre."
    }
    RoleDescription(Role::Dragon) => {
        En "You see the dice, and pick one of four moves. The computer answers."
        Fr "Choisissez l'un de vos quatre coups. L'ordinateur y répond."
    }
    RoleDescription(Role::Both) => {
        En "One keyboard: digits for the dragon, and letters for the hero."
        Fr "Un seul clavier : les chiffres au dragon, les lettres au héros."
    }
});

/// What a class's technique does.
struct TechniqueDescription(Class);

names!(TechniqueDescription {
    TechniqueDescription(Class::Knight) => {
        En "deal the foe's roll and take only half its blow."
        Fr "parez et renvoyez le jet adverse."
    }
    TechniqueDescription(Class::Thief) => {
        En "deal the foe's roll, and it hits with yours."
        Fr "vous et l'ennemi échangez vos jets."
    }
    TechniqueDescription(Class::Mage) => { En "deal twice your roll." Fr "frappez avec le double de votre jet." }
});

impl Lang {
    pub fn win_chance_sentence(self, kind: GameKind, chance: PreciseChance) -> String {
        match kind {
            GameKind::Monsters => self.three_wins_chance_with_best_play(chance),
            GameKind::Dragon => self.win_chance_without_choices(chance),
            GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                self.win_chance_with_best_play(chance)
            }
        }
    }

    /// Says what the chosen difficulty does. The text is empty for a game without difficulties.
    pub fn difficulty_effect(self, setup: Setup) -> String {
        match setup {
            Setup::Monsters { .. } | Setup::Joust(_) => String::new(),
            Setup::Dragon(matchup) => self.dragon_game_difficulty_effect(matchup.difficulty),
            Setup::Tactics(matchup) => self.dragon_has_hp(tactics::encounter(matchup).foe.hp),
            Setup::Quest(quest_setup) => {
                let start = QuestProgress::start(quest_setup);
                let lair = QuestProgress { stage: LAIR_STAGE, ..start };
                let extra_damage_at_first = start.foe_power();
                let extra_damage_in_lair = lair.foe_power();
                self.quest_extra_damage_and_rest(
                    extra_damage_at_first,
                    extra_damage_in_lair,
                    start.rest_hp(),
                )
            }
        }
    }

    /// Says what a difficulty does to the HP and the damage of Knight vs Dragon.
    fn dragon_game_difficulty_effect(self, difficulty: Difficulty) -> String {
        let [hero_dice, foe_dice] = Side::BOTH.map(|side| dragon::hp_dice(difficulty, side));
        let percentages = Side::BOTH.map(|side| dragon::difficulty_percentage(difficulty, side));
        let damage_sentence = match percentages {
            [Some(hero), Some(foe)] => self.damage_with_percentages(hero, foe),
            _ => self.damage_as_rolled(),
        };
        let hp_sentence = self.rolled_hp(hero_dice, foe_dice);
        format!("{hp_sentence}\n{damage_sentence}")
    }

    /// Says what the chosen class does. The text is empty for a game without classes.
    pub fn class_effect(self, setup: Setup) -> String {
        match setup {
            Setup::Monsters { .. } => String::new(),
            Setup::Dragon(_) => match setup.class() {
                Some(class) => self.class_bonus_effect(class),
                None => self.no_class_bonus(),
            },
            Setup::Tactics(matchup) => {
                self.describe_hero_stats(tactics::encounter(matchup).hero_stats)
            }
            Setup::Quest(quest_setup) => {
                self.describe_hero_stats(QuestProgress::start(quest_setup).hero_stats)
            }
            Setup::Joust(joust_setup) => {
                let start = joust_setup.pairing.starting_position();
                self.describe_hero_stats(start.encounter.hero_stats)
            }
        }
    }

    /// Gives the HP and the moves of a joust's dragon.
    pub fn describe_joust_dragon(self, pairing: Pairing) -> String {
        let foe = pairing.starting_position().encounter.foe;
        let move_names = self.move_list(foe.creature, foe.moves.iter().copied(), ", ");
        self.dragon_hp_and_hand(foe.hp, move_names)
    }

    pub fn describe_role(self, role: Role) -> String {
        self.say(RoleDescription(role))
    }

    pub(in crate::text) fn technique_description(self, class: Class) -> String {
        self.say(TechniqueDescription(class))
    }

    fn describe_hero_stats(self, hero_stats: HeroStats) -> String {
        let HeroStats { class, max_hp, .. } = hero_stats;
        let cost = Count::Focus(fight::technique_cost(class));
        self.class_hp_and_technique(
            max_hp,
            Technique(class),
            cost,
            self.technique_description(class),
        )
    }

    /// Says what a class's bonus does in Knight vs Dragon.
    pub(in crate::text) fn class_bonus_effect(self, class: Class) -> String {
        let bonus = ClassBonus(class);
        let class = OptionalClass::from(class);
        // A bonus is a percentage on exactly one of these three things. The other two are `None`.
        let on_damage_taken = dragon::class_percentage(class, Side::Foe);
        let on_damage_dealt = dragon::class_percentage(class, Side::Hero);
        let on_initiative = dragon::initiative_percentage(class, Side::Hero);
        let mut effect = String::new();
        if let Some(percentage) = on_damage_taken {
            effect += &self.class_bonus_reduces_damage(bonus, percentage);
        }
        if let Some(percentage) = on_damage_dealt {
            effect += &self.class_bonus_adds_damage(bonus, percentage);
        }
        if let Some(percentage) = on_initiative {
            effect += &self.class_bonus_raises_initiative(bonus, percentage);
        }
        effect
    }
}
