//! The words of the menu, the setup and settings screens, and the footer.

use super::names::{Gift, Technique};
use super::{Count, Lang, Precise, Say};
use crate::rules::dice::Pool;
use crate::rules::dragon::{self, BASE_HP, Percentage};
use crate::rules::{Class, Kind, Matchup, Setup, Side, tactics};
use crate::store::Setting;

sentences! {
    tagline() {
        En "Joute: was it the dice, or was it you?"
        Fr "Joute : la faute aux dés, ou la vôtre ?"
    }
    continue_game() { En "Continue" Fr "Continuer" }
    settings() { En "Settings" Fr "Réglages" }
    quit() { En "Quit" Fr "Quitter" }
    about_continue(setup: Setup, turn: u32) {
        En "{setup}, turn {turn}."
        Fr "{setup}, tour {turn}."
    }
    about_monsters() {
        En "Lead a champion of fire, water or air through three fights in a row. Attack or heal: \
            only two choices, but room enough to go wrong."
        Fr "Enchaînez trois combats avec un champion de feu, d'eau ou d'air. Attaquer ou se \
            soigner : deux choix seulement, mais de quoi se tromper."
    }
    about_dragon() {
        En "Choose a hero and a difficulty, then let the dice decide."
        Fr "Choisissez un héros et une difficulté, puis laissez les dés décider."
    }
    about_tactics() {
        En "The dice lie face up, and every turn is a choice: attack, guard, heal or use your \
            technique."
        Fr "Les dés sont sur la table et chaque tour est un choix : attaque, garde, soin ou \
            technique."
    }
    about_daily() {
        En "One game of Dragon Tactics a day, the same for everyone. One attempt, with no coach \
            and no odds."
        Fr "Une partie de Tactique du dragon par jour, la même pour tous. Un seul essai, sans \
            coach ni chances affichées."
    }
    about_history() {
        En "Your games, to continue, replay or review, with your wins and streaks."
        Fr "Vos parties, à continuer, revoir ou analyser, avec vos victoires et vos séries."
    }
    about_settings() { En "Language, animation and display." Fr "Langue, animation et affichage." }
    about_quit() {
        En "Every game is saved as you play."
        Fr "Chaque partie est enregistrée au fil du jeu."
    }

    difficulty() { En "Difficulty" Fr "Difficulté" }
    class() { En "Class" Fr "Classe" }
    fight() { En "Fight!" Fr "Au combat !" }
    best_play_wins(chance: Precise) {
        En "Win chance with best play: {chance}"
        Fr "Chances de gagner en jouant au mieux : {chance}"
    }
    dice_win(chance: Precise) { En "Win chance: {chance}" Fr "Chances de gagner : {chance}" }
    best_play_wins_all(chance: Precise) {
        En "Chance of 3 wins with best play: {chance}"
        Fr "Chances de 3 victoires en jouant au mieux : {chance}"
    }
    about_random() {
        En "Fight with the champion that the dice gave you."
        Fr "Combattez avec le champion que les dés vous ont donné."
    }
    about_draft() {
        En "Two more champions are rolled, and you pick one of the three."
        Fr "Deux autres champions sont tirés, et vous choisissez parmi les trois."
    }
    elements() { En "Elements" Fr "Éléments" }
    about_wheel() {
        En "Each beats the next: it deals double and takes half."
        Fr "Chacun bat le suivant : il inflige le double et subit la moitié."
    }
    rolled_hp(hero: Pool, foe: Pool) {
        En "HP: you {BASE_HP} + {hero}, the dragon {BASE_HP} + {foe}."
        Fr "PV : vous {BASE_HP} + {hero}, le dragon {BASE_HP} + {foe}."
    }
    damage_modified(hero: Percentage, foe: Percentage) {
        En "Damage: yours {hero}, the dragon's {foe}."
        Fr "Dégâts : vous {hero}, le dragon {foe}."
    }
    damage_as_rolled() { En "Damage is dealt as rolled." Fr "Les dégâts sont ceux des dés." }
    gift_softens(gift: Gift, by: Percentage) {
        En "Your {gift} softens the dragon's blows: {by}."
        Fr "Votre {gift} amortit les coups du dragon : {by}."
    }
    gift_hastens(gift: Gift, by: Percentage) {
        En "Your {gift} raises your initiative ({by}), so you attack more often."
        Fr "Votre {gift} augmente votre initiative ({by}) : vous attaquez plus souvent."
    }
    gift_sharpens(gift: Gift, by: Percentage) {
        En "Your {gift} adds to your damage: {by}."
        Fr "Votre {gift} augmente vos dégâts : {by}."
    }
    dragon_has(hp: u16) { En "The dragon has {hp} HP." Fr "Le dragon a {hp} PV." }
    class_has(hp: u16, technique: Technique, cost: Count, effect: String) {
        En "{hp} HP. {technique} ({cost}): {effect}"
        Fr "{hp} PV. {technique} ({cost}) : {effect}"
    }
    riposte_does() {
        En "deal the dragon's roll and take only half its blow."
        Fr "infligez le jet du dragon et ne subissez que la moitié de son coup."
    }
    swap_does() {
        En "trade dice, so you deal the dragon's roll and it strikes with yours."
        Fr "vous frappez avec les dés du dragon, et lui avec les vôtres."
    }
    fireball_does() { En "deal twice your roll." Fr "infligez le double de votre jet." }

    language() { En "Language" Fr "Langue" }
    animation() { En "Animation" Fr "Animation" }
    ascii_only() { En "ASCII only" Fr "ASCII seulement" }
    show_win_chance() { En "Show the win chance" Fr "Afficher les chances" }
    system_language() { En "System" Fr "Système" }
    yes() { En "Yes" Fr "Oui" }
    no() { En "No" Fr "Non" }
    about_language() {
        En "System follows your locale."
        Fr "« Système » suit la langue de votre environnement."
    }
    about_animation() {
        En "Instant turns animation off."
        Fr "« Instantanée » supprime les animations."
    }
    about_ascii() {
        En "If accents or lines look garbled. Always on outside UTF-8 locales."
        Fr "Si accents et traits s'affichent mal. Toujours actif hors UTF-8."
    }
    about_win_chance() {
        En "The live odds during a fight. The coach and the review work either way."
        Fr "Pendant le combat. Sans effet sur le coach ni sur l'analyse."
    }
    kept_in(path: &std::path::Path) { En "Kept in {path}" Fr "Enregistrés dans {path}" }

    too_small(columns: u16, rows: u16, has_columns: u16, has_rows: u16) {
        En "Joute needs {columns}×{rows}. This terminal is {has_columns}×{has_rows}: enlarge it, \
            or press Q to quit."
        Fr "Joute demande {columns}×{rows}. Ce terminal fait {has_columns}×{has_rows} : \
            agrandissez-le, ou tapez Q pour quitter."
    }
    keys() { En "Keys" Fr "Touches" }
    to_choose() { En "choose" Fr "choisir" }
    to_change() { En "change" Fr "changer" }
    to_open() { En "open" Fr "ouvrir" }
    to_confirm() { En "confirm" Fr "valider" }
    to_begin() { En "start" Fr "commencer" }
    to_act() { En "act" Fr "jouer" }
    to_scroll() { En "scroll" Fr "défiler" }
    more_below() { En "more ↓" Fr "la suite ↓" }
    to_ends() { En "first, last" Fr "début, fin" }
    to_log() { En "log" Fr "journal" }
    to_turn() { En "turn" Fr "tour" }
    to_highlight() { En "key moments" Fr "temps forts" }
    to_retry() { En "retry from here" Fr "réessayer" }
    to_games() { En "games" Fr "parties" }
    to_help() { En "help" Fr "aide" }
    to_go_back() { En "back" Fr "retour" }
}

impl Lang {
    pub fn about(self, kind: Kind) -> String {
        match kind {
            Kind::Monsters => self.about_monsters(),
            Kind::Dragon => self.about_dragon(),
            Kind::Tactics => self.about_tactics(),
        }
    }

    pub fn starting_chance(self, kind: Kind, chance: Precise) -> String {
        match kind {
            Kind::Monsters => self.best_play_wins_all(chance),
            Kind::Dragon => self.dice_win(chance),
            Kind::Tactics => self.best_play_wins(chance),
        }
    }

    pub fn difficulty_effect(self, kind: Kind, matchup: Matchup) -> String {
        if kind == Kind::Tactics {
            return self.dragon_has(tactics::starting_health(matchup).foe.start());
        }
        let [hero, foe] = Side::BOTH.map(|side| dragon::hp_dice(matchup.difficulty, side));
        let damage =
            match Side::BOTH.map(|side| dragon::difficulty_percentage(matchup.difficulty, side)) {
                [Some(hero), Some(foe)] => self.damage_modified(hero, foe),
                _ => self.damage_as_rolled(),
            };
        format!("{}\n{damage}", self.rolled_hp(hero, foe))
    }

    pub fn class_effect(self, kind: Kind, matchup: Matchup) -> String {
        let class = matchup.class;
        if kind == Kind::Tactics {
            let effect = match class {
                Class::Knight => self.riposte_does(),
                Class::Thief => self.swap_does(),
                Class::Mage => self.fireball_does(),
            };
            let hp = tactics::starting_health(matchup).hero.start();
            return self.class_has(
                hp,
                Technique(class),
                Count::Focus(tactics::technique_cost(class)),
                effect,
            );
        }
        let gifts = [
            dragon::class_percentage(class, Side::Foe).map(|by| self.gift_softens(Gift(class), by)),
            dragon::class_percentage(class, Side::Hero)
                .map(|by| self.gift_sharpens(Gift(class), by)),
            dragon::initiative_percentage(class, Side::Hero)
                .map(|by| self.gift_hastens(Gift(class), by)),
        ];
        gifts.into_iter().flatten().collect()
    }

    /// A setting's name, and a line about it.
    pub fn setting(self, setting: Setting) -> (String, String) {
        match setting {
            Setting::Language(_) => (self.language(), self.about_language()),
            Setting::Speed(_) => (self.animation(), self.about_animation()),
            Setting::Ascii(_) => (self.ascii_only(), self.about_ascii()),
            Setting::WinChance(_) => (self.show_win_chance(), self.about_win_chance()),
        }
    }
}

/// Its value.
impl Say for Setting {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Language(None) => lang.system_language(),
            Self::Language(Some(language)) => lang.say(language),
            Self::Speed(speed) => lang.say(speed),
            Self::Ascii(true) | Self::WinChance(true) => lang.yes(),
            Self::Ascii(false) | Self::WinChance(false) => lang.no(),
        }
    }
}
