//! The words of a game's setup: each choice's effect, and the odds.

use crate::rules::dice::DicePool;
use crate::rules::dragon::{self, BASE_HP, Percentage};
use crate::rules::fight::Loadout;
use crate::rules::joust::{Pairing, Role};
use crate::rules::quest::{LAIR, QuestProgress};
use crate::rules::{Class, Difficulty, GameKind, Setup, Side, fight, tactics};
use crate::text::game::names::{ClassBonus, Technique};
use crate::text::{Count, Lang, PreciseChance};

sentences! {
    difficulty() { En "Difficulty" Fr "Difficulté" }
    class() { En "Class" Fr "Classe" }
    your_rank() { En "you" Fr "vous" }
    fight() { En "Fight!" Fr "Au combat !" }
    best_play_wins(chance: PreciseChance) {
        En "Win chance with best play: {chance}"
        Fr "Chances de gagner en jouant au mieux : {chance}"
    }
    dice_win(chance: PreciseChance) { En "Win chance: {chance}" Fr "Chances de gagner : {chance}" }
    best_play_wins_all(chance: PreciseChance) {
        En "Chance of 3 wins with best play: {chance}"
        Fr "Chances de 3 victoires en jouant au mieux : {chance}"
    }
    class_with_best_play() {
        En "Class, and its chance to win with best play"
        Fr "Classe et chances de victoire en jouant au mieux"
    }
    class_by_the_dice() { En "Class, and its chance to win" Fr "Classe et chances de victoire" }
    without_a_class() { En "No class" Fr "Sans classe" }
    elements() { En "Elements" Fr "Éléments" }
    rolled_hp(hero: DicePool, foe: DicePool) {
        En "HP: you {BASE_HP} + {hero}, the dragon {BASE_HP} + {foe}."
        Fr "PV : vous {BASE_HP} + {hero}, dragon {BASE_HP} + {foe}."
    }
    damage_modified(hero: Percentage, foe: Percentage) {
        En "Damage: yours {hero}, the dragon's {foe}."
        Fr "Dégâts : vous {hero}, dragon {foe}."
    }
    damage_as_rolled() { En "Damage is dealt as rolled." Fr "Dégâts sans bonus ni malus." }
    gift_softens(gift: ClassBonus, by: Percentage) {
        En "Your {gift} softens the dragon's blows: {by}."
        Fr "Votre {gift} amortit les coups du dragon : {by}."
    }
    gift_hastens(gift: ClassBonus, by: Percentage) {
        En "Your {gift} raises your initiative ({by}), so you attack more often."
        Fr "Votre {gift} augmente votre initiative ({by}) : vous attaquez plus souvent."
    }
    gift_sharpens(gift: ClassBonus, by: Percentage) {
        En "Your {gift} adds to your damage: {by}."
        Fr "Votre {gift} augmente vos dégâts : {by}."
    }
    no_gift() {
        En "The base game, with no gift: only the difficulty changes the dice."
        Fr "Le jeu de base, sans aucun don : seule la difficulté modifie les dés."
    }
    dragon_has(hp: u16) { En "The dragon has {hp} HP." Fr "Le dragon a {hp} PV." }
    dragon_holds(hp: u16, moves: String) { En "{hp} HP. Its hand: {moves}." Fr "{hp} PV. Sa main : {moves}." }
    you_play() { En "You play" Fr "Vous jouez" }
    quest_difficulty(first: u16, last: u16, rest: u16) {
        En "Foes deal {first} more at first, {last} in the lair. A rest regains {rest} HP."
        Fr "Dégâts des ennemis : +{first} au début, +{last} dans l'antre. Un repos rend {rest} PV."
    }
    class_has(hp: u16, technique: Technique, cost: Count, effect: String) {
        En "{hp} HP. {technique} ({cost}): {effect}"
        Fr "{hp} PV. {technique} ({cost}) : {effect}"
    }
}

struct RoleDoes(Role);

names!(RoleDoes {
    RoleDoes(Role::Hero) => {
        En "The computer shows the dragon's move, and you answer it."
        Fr "Le dragon annonce son coup : à vous d'y répondre."
    }
    RoleDoes(Role::Dragon) => {
        En "You see the dice, and pick one of four moves. The computer answers."
        Fr "Choisissez l'un de vos quatre coups. L'ordinateur y répond."
    }
    RoleDoes(Role::Both) => {
        En "One keyboard: digits for the dragon, and letters for the hero."
        Fr "Un seul clavier : les chiffres au dragon, les lettres au héros."
    }
});

struct TechniqueDoes(Class);

names!(TechniqueDoes {
    TechniqueDoes(Class::Knight) => {
        En "deal the foe's roll and take only half its blow."
        Fr "parez et renvoyez le jet adverse."
    }
    TechniqueDoes(Class::Thief) => {
        En "deal the foe's roll, and it hits with yours."
        Fr "vous et l'ennemi échangez vos jets."
    }
    TechniqueDoes(Class::Mage) => { En "deal twice your roll." Fr "frappez avec le double de votre jet." }
});

impl Lang {
    pub fn best_chance(self, kind: GameKind, chance: PreciseChance) -> String {
        match kind {
            GameKind::Monsters => self.best_play_wins_all(chance),
            GameKind::Dragon => self.dice_win(chance),
            GameKind::Tactics | GameKind::Quest | GameKind::Joust => self.best_play_wins(chance),
        }
    }

    pub fn difficulty_effect(self, setup: Setup) -> String {
        match setup {
            Setup::Monsters { .. } | Setup::Joust(_) => String::new(),
            Setup::Dragon(matchup) => self.rolled_difficulty(matchup.difficulty),
            Setup::Tactics(matchup) => self.dragon_has(tactics::encounter(matchup).foe.hp),
            Setup::Quest(matchup) => {
                let first = QuestProgress::start(matchup);
                self.quest_difficulty(
                    first.power(),
                    QuestProgress { stage: LAIR, ..first }.power(),
                    first.rest_hp(),
                )
            }
        }
    }

    fn rolled_difficulty(self, difficulty: Difficulty) -> String {
        let [hero, foe] = Side::BOTH.map(|side| dragon::hp_dice(difficulty, side));
        let damage = match Side::BOTH.map(|side| dragon::difficulty_percentage(difficulty, side)) {
            [Some(hero), Some(foe)] => self.damage_modified(hero, foe),
            _ => self.damage_as_rolled(),
        };
        format!("{}\n{damage}", self.rolled_hp(hero, foe))
    }

    pub fn class_effect(self, setup: Setup) -> String {
        match setup {
            Setup::Monsters { .. } => String::new(),
            Setup::Dragon(_) => {
                setup.class().map_or_else(|| self.no_gift(), |it| self.gift_effect(it))
            }
            Setup::Tactics(matchup) => self.technique_effect(tactics::encounter(matchup).loadout),
            Setup::Quest(matchup) => self.technique_effect(QuestProgress::start(matchup).loadout),
            Setup::Joust(joust_setup) => {
                self.technique_effect(joust_setup.pairing.start().encounter.loadout)
            }
        }
    }

    /// Gives the HP and the hand of a joust's dragon.
    pub fn dragon_effect(self, pairing: Pairing) -> String {
        let foe = pairing.start().encounter.foe;
        self.dragon_holds(foe.hp, self.moves(foe.creature, foe.moves.iter().copied(), ", "))
    }

    pub fn role_effect(self, role: Role) -> String {
        self.say(RoleDoes(role))
    }

    pub(in crate::text) fn technique_in_words(self, class: Class) -> String {
        self.say(TechniqueDoes(class))
    }

    fn technique_effect(self, Loadout { class, hp, .. }: Loadout) -> String {
        let effect = self.technique_in_words(class);
        self.class_has(hp, Technique(class), Count::Focus(fight::technique_cost(class)), effect)
    }

    pub(in crate::text) fn gift_effect(self, class: Class) -> String {
        let gifts = [
            dragon::class_percentage(class.into(), Side::Foe)
                .map(|by| self.gift_softens(ClassBonus(class), by)),
            dragon::class_percentage(class.into(), Side::Hero)
                .map(|by| self.gift_sharpens(ClassBonus(class), by)),
            dragon::initiative_percentage(class.into(), Side::Hero)
                .map(|by| self.gift_hastens(ClassBonus(class), by)),
        ];
        gifts.into_iter().flatten().collect()
    }
}
