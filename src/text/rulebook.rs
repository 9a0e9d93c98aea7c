//! The rules of each game, as help explains them.

use strum::VariantArray;

use super::Lang;
use crate::rules::dice::Pool;
use crate::rules::dragon::{DAMAGE, INITIATIVE};
use crate::rules::fight::{RAGE, Supplies};
use crate::rules::monsters::CHAMPION_HP;
use crate::rules::{Class, Kind, Matchup};

sentences! {
    rules() { En "Rules" Fr "Règles" }
    help() { En "Help" Fr "Aide" }
    monsters_rules() {
        En "Your champion meets three opponents in a row, with {CHAMPION_HP} HP to last all \
            three fights. Win as many fights as you can.\n\n\
            You act first. Attack deals strength + 1. Heal regains intelligence + 1, up to \
            {CHAMPION_HP} HP. Then the opponent, if it still stands, attacks.\n\n\
            Fire beats air, air beats water, water beats fire. Damage is doubled against the \
            element you beat, and halved (but at least 1) against the one that beats you."
        Fr "Votre champion affronte trois adversaires de suite, avec {CHAMPION_HP} PV en tout. \
            Gagnez le plus de combats possible.\n\n\
            Vous jouez en premier. Attaquer inflige force + 1. Soigner rend intelligence + 1, \
            jusqu'à {CHAMPION_HP} PV. Puis l'adversaire attaque, s'il tient encore debout.\n\n\
            Le feu bat l'air, l'air bat l'eau, l'eau bat le feu. Les dégâts sont doublés contre \
            l'élément que vous battez, et divisés par deux (au moins 1) contre celui qui vous \
            bat."
    }
    dragon_rules(initiative: Pool, damage: Pool) {
        En "After the setup, the dice decide everything. 3D6 means the sum of three six-sided \
            dice.\n\n\
            Each turn, both sides roll {initiative} for initiative (ties are rolled again), and \
            only the winner attacks. Damage is {damage}, adjusted by a percentage for the \
            difficulty, then by one for the class.\n\n\
            Percentages are rolled each time and rounded to the nearest HP, so small ones often \
            change nothing. The first to reach 0 HP loses."
        Fr "Une fois vos choix faits, les dés décident de tout. 3D6 désigne la somme de trois \
            dés à six faces.\n\n\
            À chaque tour, chacun lance {initiative} d'initiative (on relance en cas d'égalité), \
            et seul le plus rapide attaque. Les dégâts valent {damage}, modifiés par le \
            pourcentage de la difficulté, puis par celui de la classe.\n\n\
            Les pourcentages sont tirés à chaque fois et arrondis au PV le plus proche : les \
            petits ne changent souvent rien. Le premier à 0 PV a perdu."
    }
    tactics_rules(potions: u8, focus: u8, techniques: String) {
        En "Each turn, both roll three dice face up. You act, then the dragon, if alive, \
            strikes with its roll: doubled every fourth turn (its breath), and +{RAGE} once it is \
            under 30% of its HP (its rage).\n\n\
            Attack deals your roll. Guard halves the blow and gains 1 focus ({focus} at most). \
            Heal spends one of your {potions} potions to regain twice your roll. Your class's \
            technique spends focus.\n\n\
            {techniques}"
        Fr "À chaque tour, chacun lance trois dés à découvert. Vous jouez, puis le dragon, s'il \
            vit encore, frappe avec son jet : doublé tous les quatre tours (son souffle), et \
            augmenté de {RAGE} quand il passe sous 30 % de ses PV (sa rage).\n\n\
            Attaquer inflige votre jet. La garde divise le coup par deux et donne 1 d'élan \
            ({focus} au plus). Soigner dépense une de vos {potions} potions et rend le double de \
            votre jet. La technique de votre classe dépense de l'élan.\n\n\
            {techniques}"
    }
    review_explained() {
        En "The review sets your chance before any roll against the result, 100% or 0%. The \
            gap is luck (all that the dice did) and mistakes (what each choice gave up \
            against the best one).\n\n\
            A point is 1% of win chance. Luck can give points back, so mistakes can total over \
            100.\n\n\
            Each bar is your chance as a turn began. × marks a mistake of a point or more, · a \
            smaller one, and ▲ the selected turn, from which you can try again as practice."
        Fr "L'analyse compare vos chances de départ au résultat, 100 % ou 0 %. L'écart \
            vient du hasard (tout ce qu'ont fait les dés) et des erreurs (ce que chaque choix a \
            coûté par rapport au meilleur).\n\n\
            Un point vaut 1 % de chances de gagner. Le hasard peut en rendre : les erreurs \
            peuvent donc dépasser 100.\n\n\
            Chaque barre donne vos chances au début d'un tour. × signale une erreur d'au moins un \
            point, · une plus petite, et ▲ le tour choisi, à rejouer pour vous \
            exercer."
    }
    history_explained() {
        En "Mistakes are the points of win chance that your choices gave up in a game: 0 is \
            perfect play.\n\n\
            A game is coached once you ask the coach, and practice if it is a retry or you chose \
            or repeated its seed. Both count separately from your wins and streaks. A daily \
            challenge counts as Dragon Tactics on normal."
        Fr "Les erreurs sont les points de chances perdus par vos choix dans une partie : 0, \
            c'est le jeu parfait.\n\n\
            Une partie est notée « coach » si vous consultez le coach, et « exercice » si vous la \
            rejouez ou si vous avez choisi sa graine. Les deux comptent à part, hors victoires et \
            séries. Un défi du jour compte comme Tactique du dragon en normal."
    }
    odds_explained() {
        En "The win chance is exact, and assumes best play from now on. The coach shows it for \
            each action; a coached game counts separately. After a game, the review splits the \
            result into luck and mistakes."
        Fr "Les chances de gagner sont exactes, et supposent un jeu parfait par la suite. Le \
            coach les donne pour chaque action ; la partie compte alors à part. À la fin, \
            l'analyse fait la part du hasard et celle des erreurs."
    }
}

/// What help can be about.
#[derive(Clone, Copy)]
pub enum Topic {
    Joute,
    Game(Kind),
    Review,
    History,
}

impl Lang {
    /// A topic's name and its paragraphs.
    pub fn topic(self, topic: Topic) -> (String, String) {
        match topic {
            Topic::Joute => ("Joute".into(), self.odds_explained()),
            Topic::Game(kind) => (self.say(kind), self.rulebook(kind)),
            Topic::Review => (self.review(), self.review_explained()),
            Topic::History => (self.history(), self.history_explained()),
        }
    }

    pub fn rulebook(self, kind: Kind) -> String {
        match kind {
            Kind::Monsters => self.monsters_rules(),
            Kind::Dragon => self.dragon_rules(INITIATIVE, DAMAGE),
            Kind::Tactics => {
                let techniques = Class::VARIANTS.iter().map(|&class| {
                    let effect = self.class_effect(kind, Matchup { class, ..Matchup::default() });
                    format!("{}, {effect}", self.say(class))
                });
                self.tactics_rules(
                    Supplies::FULL.potions,
                    Supplies::FULL.focus,
                    techniques.collect::<Vec<_>>().join("\n"),
                )
            }
        }
    }
}
