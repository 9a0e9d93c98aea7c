//! The rules of each game, as the sections of its help.
//!
//! An entry is one row of a table in the help: a name, and its explanation.

use strum::VariantArray;

use super::glossary::Term;
use super::moves::ANY_MONSTER;
use crate::rules::dice::DicePool;
use crate::rules::dragon::{DAMAGE, INITIATIVE};
use crate::rules::fight::{Creature, ELEMENT_BONUS, Move, Omen, Relic};
use crate::rules::joust::{Pairing, Rival};
use crate::rules::monsters::CHAMPION_HP;
use crate::rules::quest::DOOR_STAGE_COUNT;
use crate::rules::{Action, Class, Element, GameKind};
use crate::text::{DragonName, HelpPart, HelpSection, Lang};

sentences! {
    turn_heading() { En "A turn" Fr "Un tour" }
    actions_heading() { En "Actions" Fr "Actions" }
    hands_heading() { En "Hands" Fr "Mains" }
    rivals_heading() { En "Rivals" Fr "Rivaux" }
    techniques_heading() { En "Techniques" Fr "Techniques" }
    vocabulary_heading() { En "Words" Fr "Vocabulaire" }
    classes_heading() { En "Classes" Fr "Classes" }
    omens_heading() { En "Omens, from rank 3" Fr "Présages, à partir du rang 3" }
    odds_heading() { En "Odds" Fr "Chances" }

    monsters_rules() {
        En "Your champion meets three opponents in a row, with {CHAMPION_HP} HP to last all \
            three fights. Win as many as you can.\n\n\
            You give the orders, and it acts first. Then the opponent, if it still stands, attacks."
        Fr "Votre champion affronte trois adversaires de suite, avec {CHAMPION_HP} PV en tout. \
            Gagnez le plus de combats possible.\n\n\
            Vous donnez les ordres, et il agit en premier. Puis l'adversaire attaque, s'il tient encore debout."
    }
    attack_deals_strength() { En "It deals its strength + 1." Fr "Il inflige sa force + 1." }
    heal_regains_intelligence() {
        En "It regains its intelligence + 1, up to {CHAMPION_HP} HP."
        Fr "Il regagne son intelligence + 1, jusqu'à {CHAMPION_HP} PV."
    }
    element_damage_explained() {
        En "A monster deals double to the element that its own beats, and half (but at least 1) to \
            the one that beats it."
        Fr "Les dégâts sont doublés contre un élément dominé, et divisés par deux (1 au minimum) contre un élément dominant."
    }
    knight_vs_dragon_rules() {
        En "After the setup, the dice decide everything. The first to reach 0 HP loses."
        Fr "Une fois vos choix faits, les dés décident de tout. Le premier à 0 PV a perdu."
    }
    initiative_explained(dice: DicePool) {
        En "Each turn, both roll {dice}, and only the higher attacks. Ties are rolled again."
        Fr "À chaque tour, chacun lance {dice}, et seul le plus rapide attaque. On relance en \
            cas d'égalité."
    }
    damage_explained(dice: DicePool) {
        En "{dice}, changed by a percentage for the difficulty, then by one for the class, if \
            you have one."
        Fr "{dice}, modifiés par le pourcentage de la difficulté, puis par celui de la classe, \
            si vous en avez une."
    }
    tactics_rules() {
        En "Bring the dragon to 0 HP before it does the same to you.\n\n\
            Each turn, you both roll three dice face up. You act. Then the dragon, if it still \
            stands, hits you with its roll."
        Fr "Terrassez le dragon avant qu'il ne vous terrasse.\n\n\
            À chaque tour, chacun lance trois dés à découvert. Vous jouez. Puis le dragon, s'il \
            vit encore, frappe avec son jet."
    }
    joust_rules() {
        En "One side is the hero and the other the dragon. The first at 0 HP loses.\n\n\
            Each turn, both roll three dice face up. The dragon shows one move from its hand. \
            The hero sees it and acts. Then the dragon, if it still stands, makes that move.\n\n\
            A move comes back only when all four are spent. The last is played without asking."
        Fr "Un camp joue le héros, l'autre le dragon. Le premier à 0 PV a perdu.\n\n\
            À chaque tour, chacun lance trois dés à découvert. Le dragon annonce l'un de ses coups, et le héros y répond. Puis le dragon frappe, s'il vit encore.\n\n\
            Il ne récupère ses coups qu'une fois les quatre joués. Le dernier part d'office."
    }
    quest_rules() {
        En "At each of {DOOR_STAGE_COUNT} stages, pick one of two doors. Then slay the dragon."
        Fr "À chacune des {DOOR_STAGE_COUNT} étapes, choisissez une porte. Puis terrassez le dragon."
    }
    quest_turn_explained() {
        En "You both roll three dice face up. You act. Then the foe, if it still stands, makes \
            the next of its moves. You always take at least 1, and halves round down."
        Fr "Chacun lance trois dés à découvert. Vous jouez. Puis l'ennemi, s'il tient debout, \
            porte son coup suivant. Vous perdez toujours au moins 1 PV, et les moitiés sont \
            arrondies vers le bas."
    }
    element_bonus_explained() {
        En "Whoever's element beats the other's adds {ELEMENT_BONUS} to every roll.\n\n\
            You start with no element, and take that of each monster that you beat. So your last \
            fight decides how you meet the dragon."
        Fr "L'élément dominant donne +{ELEMENT_BONUS} à tous les jets.\n\n\
            Vous partez sans élément, et prenez celui de chaque monstre vaincu. Votre dernier \
            combat décide donc de l'élément que vous opposerez au dragon."
    }
    puzzles_explained() {
        En "Find the action or the door that gives the best chance of winning. Your own mistakes \
            come first, and return on later days until you get them right."
        Fr "Trouvez l'action ou la porte qui donne les meilleures chances de gagner. Vos propres \
            erreurs passent en premier, et reviennent les jours suivants tant que vous ne les avez \
            pas corrigées."
    }
}

impl Lang {
    /// Returns a game's sections, in the order of their tabs.
    pub(super) fn rulebook(self, kind: GameKind) -> Vec<HelpSection> {
        match kind {
            GameKind::Monsters => vec![
                self.monsters_rules_section(),
                self.elements_section(self.element_damage_explained()),
                // In this game "coach" means the player, so the computer's hints are called "advice".
                self.odds_section(Term::Advice),
            ],
            GameKind::Dragon => vec![self.knight_vs_dragon_rules_section(), self.classes_section()],
            GameKind::Tactics => vec![
                self.tactics_rules_section(),
                self.actions_section(),
                self.odds_section(Term::Coach),
            ],
            GameKind::Joust => vec![
                self.joust_rules_section(),
                self.dragon_hands_section(),
                self.actions_section(),
                self.odds_section(Term::Coach),
            ],
            GameKind::Quest => vec![
                self.quest_rules_section(),
                self.actions_section(),
                self.foe_moves_section(),
                self.relics_section(),
                self.elements_section(self.element_bonus_explained()),
                self.ranks_and_omens_section(),
                self.odds_section(Term::Coach),
            ],
        }
    }

    fn monsters_rules_section(self) -> HelpSection {
        let orders = vec![
            (self.say(Action::Attack), self.attack_deals_strength()),
            (self.say(Action::Heal), self.heal_regains_intelligence()),
        ];
        let parts = vec![HelpPart::Text(self.monsters_rules()), HelpPart::Table(orders)];
        HelpSection { name: self.rules_label(), parts }
    }

    fn knight_vs_dragon_rules_section(self) -> HelpSection {
        let entries = vec![
            (self.initiative_label(), self.initiative_explained(INITIATIVE)),
            (self.damage_label(), self.damage_explained(DAMAGE)),
            self.term_entry(Term::Percentages),
            self.term_entry(Term::Dice),
        ];
        let parts = vec![HelpPart::Text(self.knight_vs_dragon_rules()), HelpPart::Table(entries)];
        HelpSection { name: self.rules_label(), parts }
    }

    fn tactics_rules_section(self) -> HelpSection {
        let parts = vec![
            HelpPart::Text(self.tactics_rules()),
            self.glossary_table(&[Term::Breath, Term::Rage]),
            HelpPart::Text(self.full_rule_of_thumb()),
        ];
        HelpSection { name: self.rules_label(), parts }
    }

    fn joust_rules_section(self) -> HelpSection {
        let rivals =
            Rival::VARIANTS.iter().map(|&rival| (self.say(rival), self.describe_rival(rival)));
        let parts = vec![
            HelpPart::Text(self.joust_rules()),
            HelpPart::Heading(self.rivals_heading()),
            HelpPart::Table(rivals.collect()),
        ];
        HelpSection { name: self.rules_label(), parts }
    }

    fn quest_rules_section(self) -> HelpSection {
        let parts = vec![
            HelpPart::Text(self.quest_rules()),
            self.glossary_table(&[Term::Monster, Term::Camp, Term::Rest, Term::Lair]),
            HelpPart::Heading(self.turn_heading()),
            HelpPart::Text(self.quest_turn_explained()),
        ];
        HelpSection { name: self.rules_label(), parts }
    }

    fn classes_section(self) -> HelpSection {
        let bonuses =
            Class::VARIANTS.iter().map(|&class| (self.say(class), self.class_bonus_effect(class)));
        HelpSection {
            name: self.classes_heading(),
            parts: vec![HelpPart::Table(bonuses.collect())],
        }
    }

    fn actions_section(self) -> HelpSection {
        let techniques = Class::VARIANTS.iter().map(|&class| self.technique_entry(class));
        let parts = vec![
            HelpPart::Table(self.common_action_entries()),
            HelpPart::Heading(self.techniques_heading()),
            HelpPart::Table(techniques.collect()),
            HelpPart::Heading(self.vocabulary_heading()),
            self.glossary_table(&[Term::Roll, Term::Blow, Term::Parry, Term::Focus]),
        ];
        HelpSection { name: self.actions_heading(), parts }
    }

    /// Lists the hand of each dragon of the Joust. A hand is the dragon's four moves.
    fn dragon_hands_section(self) -> HelpSection {
        let mut parts = Vec::new();
        for &element in Element::VARIANTS {
            // The hand depends only on the dragon, so any class of hero will do.
            let pairing = Pairing { dragon: element, class: Class::default() };
            let moves = pairing.dragon_actions().iter().filter_map(|action| action.dragon_move());
            let entries = moves.map(|dragon_move| self.joust_move_entry(dragon_move));
            parts.push(HelpPart::Heading(self.say(DragonName(element))));
            parts.push(HelpPart::Table(entries.collect()));
        }
        HelpSection { name: self.hands_heading(), parts }
    }

    fn foe_moves_section(self) -> HelpSection {
        let mut entries: Vec<_> =
            Move::VARIANTS.iter().map(|&foe_move| self.move_entry(ANY_MONSTER, foe_move)).collect();
        // A dragon's smash is called "breath", so it gets an entry of its own.
        entries.push(self.move_entry(Creature::Dragon, Move::Smash));
        let parts = vec![HelpPart::Table(entries), self.glossary_table(&[Term::Power, Term::Rage])];
        HelpSection { name: self.moves_label(), parts }
    }

    fn relics_section(self) -> HelpSection {
        let relics = Relic::VARIANTS.iter().map(|&relic| self.relic_entry(relic));
        HelpSection { name: self.relics_label(), parts: vec![HelpPart::Table(relics.collect())] }
    }

    fn elements_section(self, explanation: String) -> HelpSection {
        HelpSection {
            name: self.elements_heading(),
            parts: vec![HelpPart::ElementWheel, HelpPart::Text(explanation)],
        }
    }

    fn ranks_and_omens_section(self) -> HelpSection {
        let omens = Omen::VARIANTS.iter().map(|&omen| self.omen_entry(omen));
        let parts = vec![
            HelpPart::Text(self.ranks_explained()),
            HelpPart::Heading(self.omens_heading()),
            HelpPart::Table(omens.collect()),
        ];
        HelpSection { name: self.ranks_label(), parts }
    }

    fn odds_section(self, term_for_hints: Term) -> HelpSection {
        let terms =
            self.glossary_table(&[Term::WinChance, term_for_hints, Term::Review, Term::Points]);
        HelpSection { name: self.odds_heading(), parts: vec![terms] }
    }
}
