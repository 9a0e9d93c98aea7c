//! What help says, as data: a topic has sections, and a section has paragraphs and tables.

use strum::VariantArray;

use super::cards::MoveDescription;
use super::omens::OmenEffect;
use super::rulebook::Term;
use crate::rules::dragon::{DAMAGE, INITIATIVE};
use crate::rules::fight::{self, Creature, Encounter, Move, Omen, Relic, Species};
use crate::rules::joust::{Pairing, Rival};
use crate::rules::{self, Action, Class, GameKind, SeededGame};
use crate::text::game::names::Technique;
use crate::text::locale::typography::capitalised;
use crate::text::{Count, DragonOf, GameDescription, Lang, Say};

sentences! {
    rules() { En "Rules" Fr "Règles" }
    help() { En "Help" Fr "Aide" }
    this_screen() { En "Screen" Fr "Écran" }
    turn_heading() { En "A turn" Fr "Un tour" }
    actions() { En "Actions" Fr "Actions" }
    your_actions() { En "Your actions" Fr "Vos actions" }
    heros_actions() { En "The hero's actions" Fr "Les actions du héros" }
    dragons_hand() { En "The dragon's hand" Fr "La main du dragon" }
    hands() { En "Hands" Fr "Mains" }
    rivals() { En "Rivals" Fr "Rivaux" }
    your_relics() { En "Your relics" Fr "Vos reliques" }
    techniques() { En "Techniques" Fr "Techniques" }
    words_of_a_fight() { En "Words" Fr "Vocabulaire" }
    classes() { En "Classes" Fr "Classes" }
    omens_from_rank_three() { En "Omens, from rank 3" Fr "Présages, à partir du rang 3" }
    odds() { En "Odds" Fr "Chances" }
    reading_the_map() { En "Reading the map" Fr "Lire la carte" }
    in_front_of_you(foe: String) { En "In front of you: {foe}" Fr "Face à vous : {foe}" }
    technique_does(class: Class, cost: Count, effect: String) {
        En "{class}, {cost}: {effect}"
        Fr "{class}, {cost} : {effect}"
    }
}

/// What help can be about.
#[derive(Clone, Copy)]
pub enum Topic {
    Joute,
    Game(GameKind),
    /// A quest at its doors.
    Doors,
    /// A face-up fight: help opens on its foe and the hero's relics.
    Fight(GameKind, Encounter),
    Ranks,
    Daily,
    /// A puzzle: help adds the rules of the game that it comes from.
    Puzzle(GameKind),
    Review,
    History,
}

impl Topic {
    /// Returns what a player of `duel` needs explained now.
    pub fn of(seeded_game: &SeededGame) -> Self {
        let (game, kind) = (seeded_game.game(), seeded_game.setup().kind());
        match (game.fight(), game.quest()) {
            (Some(fight), _) => Self::Fight(kind, fight.position.encounter),
            (None, Some(_)) => Self::Doors,
            (None, None) => Self::Game(kind),
        }
    }

    /// The game whose rules follow the first section.
    fn game(self) -> Option<GameKind> {
        match self {
            Self::Game(kind) | Self::Fight(kind, _) | Self::Puzzle(kind) => Some(kind),
            Self::Doors | Self::Ranks => Some(GameKind::Quest),
            Self::Joute | Self::Daily | Self::Review | Self::History => None,
        }
    }
}

impl Say for Topic {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Joute => "Joute".into(),
            Self::Game(kind) | Self::Fight(kind, _) => lang.say(kind),
            Self::Doors => lang.say(GameKind::Quest),
            Self::Ranks => lang.ranks(),
            Self::Daily => lang.daily_challenge(),
            Self::Puzzle(_) => lang.puzzles(),
            Self::Review => lang.review(),
            Self::History => lang.history(),
        }
    }
}

/// One tab of help, short enough for the smallest page.
pub struct Section {
    pub name: String,
    pub parts: Vec<Part>,
}

/// A piece of a section.
pub enum Part {
    Heading(String),
    Text(String),
    /// Terms, and what each means.
    Table(Vec<(String, String)>),
    /// Which element beats which.
    Wheel,
}

impl Part {
    pub fn terms(&self) -> impl Iterator<Item = &String> {
        let entries = if let Self::Table(entries) = self { &entries[..] } else { &[] };
        entries.iter().map(|(term, _)| term)
    }
}

impl Lang {
    /// What is in front of the player, then the rules of the game in question.
    pub fn sections(self, topic: Topic) -> Vec<Section> {
        let mut sections = vec![Section { name: self.this_screen(), parts: self.at_hand(topic) }];
        if let Some(kind) = topic.game() {
            sections.extend(self.rulebook(kind));
        }
        sections
    }

    /// Returns a topic's name, and all its sections as plain text.
    pub fn topic(self, topic: Topic) -> (String, String) {
        let words = |part| match part {
            Part::Heading(words) => format!("\n{words}"),
            Part::Text(words) => words.replace("\n\n", "\n"),
            Part::Table(entries) => {
                let lines = entries.into_iter().map(|(term, it)| self.labelled(term, it));
                Vec::from_iter(lines).join("\n")
            }
            Part::Wheel => self.wheel(),
        };
        let rules = topic.game().into_iter().flat_map(|kind| self.rulebook(kind));
        let rules = rules.flat_map(|it| [Part::Heading(it.name)].into_iter().chain(it.parts));
        let parts = self.at_hand(topic).into_iter().chain(rules);
        (self.say(topic), Vec::from_iter(parts.map(words)).join("\n").trim_start().into())
    }

    /// What the screen underneath shows.
    fn at_hand(self, topic: Topic) -> Vec<Part> {
        use Term::*;
        let under = |name: String, part| vec![Part::Heading(name), part];
        let name = self.say(topic);
        match topic {
            Topic::Joute => under(name, self.glossary(&[WinChance, Coach, Review, Points])),
            Topic::Game(kind) => under(name, Part::Text(self.say(GameDescription(kind)))),
            Topic::Doors => {
                let terms = self.glossary(&[Road, Stars, Moves, Power, Relic, Element]);
                vec![Part::Heading(self.reading_the_map()), terms]
            }
            Topic::Fight(kind, encounter) => self.encounter(kind, encounter),
            Topic::Ranks => {
                let mut parts = under(name, Part::Text(self.ranks_explained()));
                parts.push(Part::Text(self.rule_in_full()));
                parts.push(self.glossary(&[Stars]));
                parts
            }
            Topic::Daily => {
                under(name, self.glossary(&[Challenges, OneAttempt, Streak, MissedDay]))
            }
            Topic::Puzzle(_) => under(name, Part::Text(self.puzzles_explained())),
            Topic::Review => vec![Part::Text(self.review_help())],
            Topic::History => {
                under(name, self.glossary(&[Accuracy, Coached, Practice, Unfinished]))
            }
        }
    }

    fn encounter(
        self,
        kind: GameKind,
        encounter @ Encounter { foe, loadout }: Encounter,
    ) -> Vec<Part> {
        let is_new = |&(index, made): &(usize, &Move)| !foe.moves[..index].contains(made);
        let moves = foe.moves.iter().enumerate().filter(is_new);
        let mut facts = Vec::from_iter(moves.map(|(_, &made)| match (kind, made) {
            (GameKind::Joust, _) => self.card_entry(made),
            // In this game the breath comes on fixed turns.
            (GameKind::Tactics, Move::Smash) => self.entry(Term::Breath),
            _ => self.move_entry(foe.creature, made),
        }));
        facts.extend((foe.power > 0).then(|| self.entry(Term::Power)));
        facts.extend(foe.creature.is_dragon().then(|| self.entry(Term::Rage)));
        let has_elements = foe.element.and(loadout.element).is_some();
        facts.extend(has_elements.then(|| (self.elements(), self.edge(encounter))));
        facts.extend(loadout.omen.map(|it| self.omen_entry(it)));
        let name = [vec![self.with_element(foe)], self.foe_figures(foe)].concat().join(", ");
        let (heading, actions_heading) = match kind {
            GameKind::Joust => (self.dragons_hand(), self.heros_actions()),
            GameKind::Monsters | GameKind::Dragon | GameKind::Tactics | GameKind::Quest => {
                (self.in_front_of_you(name), self.your_actions())
            }
        };
        let relics = Vec::from_iter(loadout.relics.iter().map(|it| self.relic_entry(it)));
        let yours = match relics.is_empty() {
            true => [
                Part::Heading(actions_heading),
                Part::Table(
                    self.common_actions()
                        .into_iter()
                        .chain([self.technique_entry(loadout.class)])
                        .collect(),
                ),
            ],
            false => [Part::Heading(self.your_relics()), Part::Table(relics)],
        };
        let mut parts = vec![Part::Heading(heading), Part::Table(facts)];
        // It stands under the hero's own heading, since it is no rule for a joust's dragon.
        parts.extend(yours);
        parts.push(Part::Text(self.rule_for_fights()));
        parts
    }

    /// A game's sections, in the order of their tabs.
    fn rulebook(self, kind: GameKind) -> Vec<Section> {
        use Term::*;
        let section = |name, parts| Section { name, parts };
        let help = if kind == GameKind::Monsters { Advice } else { Coach };
        let odds = section(self.odds(), vec![self.glossary(&[WinChance, help, Review, Points])]);
        let actions = section(
            self.actions(),
            vec![
                Part::Table(self.common_actions().into()),
                Part::Heading(self.techniques()),
                Part::Table(Class::VARIANTS.iter().map(|&it| self.technique_entry(it)).collect()),
                Part::Heading(self.words_of_a_fight()),
                self.glossary(&[Roll, Blow, Parry, Focus]),
            ],
        );
        let elements = |effect| section(self.elements(), vec![Part::Wheel, Part::Text(effect)]);
        match kind {
            GameKind::Monsters => {
                let actions = [
                    (Action::Attack, self.attack_deals_strength()),
                    (Action::Heal, self.heal_regains_intelligence()),
                ];
                let actions = Part::Table(actions.map(|(it, does)| (self.say(it), does)).into());
                let rules = section(self.rules(), vec![Part::Text(self.monsters_rules()), actions]);
                vec![rules, elements(self.affinity_explained()), odds]
            }
            GameKind::Dragon => {
                let gift = |&class: &Class| (self.say(class), self.gift_effect(class));
                let gifts = Part::Table(Class::VARIANTS.iter().map(gift).collect());
                let turn = Part::Table(vec![
                    (self.initiative_label(), self.initiative_explained(INITIATIVE)),
                    (self.damage(), self.damage_explained(DAMAGE)),
                    self.entry(Percentages),
                    self.entry(Dice),
                ]);
                vec![
                    section(self.rules(), vec![Part::Text(self.dragon_rules()), turn]),
                    section(self.classes(), vec![gifts]),
                ]
            }
            GameKind::Tactics => {
                let dragon = self.glossary(&[Breath, Rage]);
                let rules =
                    vec![Part::Text(self.tactics_rules()), dragon, Part::Text(self.rule_in_full())];
                vec![section(self.rules(), rules), actions, odds]
            }
            GameKind::Joust => {
                let rival = |&it: &Rival| (self.say(it), self.rival_portrayed(it));
                let rivals = Part::Table(Rival::VARIANTS.iter().map(rival).collect());
                let rules =
                    vec![Part::Text(self.joust_rules()), Part::Heading(self.rivals()), rivals];
                let hand = |&dragon: &rules::Element| {
                    let cards = Pairing { dragon, ..Pairing::default() }
                        .lays()
                        .iter()
                        .filter_map(|it| it.dragon_move());
                    [
                        Part::Heading(self.say(DragonOf(dragon))),
                        Part::Table(cards.map(|it| self.card_entry(it)).collect()),
                    ]
                };
                let hands = rules::Element::VARIANTS.iter().flat_map(hand).collect();
                vec![section(self.rules(), rules), section(self.hands(), hands), actions, odds]
            }
            GameKind::Quest => {
                let road = self.glossary(&[Monster, Camp, Rest, Lair]);
                let turn = Part::Text(self.quest_turn());
                let rules = vec![
                    Part::Text(self.quest_rules()),
                    road,
                    Part::Heading(self.turn_heading()),
                    turn,
                ];
                let monster = Creature::Monster(Species::Blaze);
                let moves = Move::VARIANTS.iter().map(|&it| self.move_entry(monster, it));
                let moves = moves.chain([self.move_entry(Creature::Dragon, Move::Smash)]);
                let relics = fight::Relic::VARIANTS.iter().map(|&it| self.relic_entry(it));
                let omens = Omen::VARIANTS.iter().map(|&it| self.omen_entry(it));
                let ranks = vec![
                    Part::Text(self.ranks_explained()),
                    Part::Heading(self.omens_from_rank_three()),
                    Part::Table(omens.collect()),
                ];
                vec![
                    section(self.rules(), rules),
                    actions,
                    section(
                        self.foes_moves(),
                        vec![Part::Table(moves.collect()), self.glossary(&[Power, Rage])],
                    ),
                    section(self.relics(), vec![Part::Table(relics.collect())]),
                    elements(self.edge_explained()),
                    section(self.ranks(), ranks),
                    odds,
                ]
            }
        }
    }

    /// The actions that every class has in a face-up fight.
    fn common_actions(self) -> [(String, String); 3] {
        let actions = [
            (Action::Attack, self.attack_does()),
            (Action::Guard, self.guard_does()),
            (Action::Heal, self.heal_does()),
        ];
        actions.map(|(action, does)| (self.say(action), does))
    }

    fn technique_entry(self, class: Class) -> (String, String) {
        let cost = Count::Focus(fight::technique_cost(class));
        (
            self.say(Technique(class)),
            self.technique_does(class, cost, self.technique_in_words(class)),
        )
    }

    fn glossary(self, terms: &[Term]) -> Part {
        Part::Table(terms.iter().map(|&term| self.entry(term)).collect())
    }

    fn move_entry(self, creature: Creature, made: Move) -> (String, String) {
        (self.move_of(creature, made), capitalised(&self.move_does(made)))
    }

    fn card_entry(self, made: Move) -> (String, String) {
        (self.say(Action::Lay(made)), capitalised(&self.say(MoveDescription(made))))
    }

    fn relic_entry(self, relic: Relic) -> (String, String) {
        (self.relic_with_stars(relic), self.relic_effect(relic))
    }

    fn omen_entry(self, omen: Omen) -> (String, String) {
        (self.say(omen), capitalised(&self.say(OmenEffect(omen))))
    }
}
