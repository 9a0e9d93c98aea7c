//! The content of the help, as data: a topic has sections, and a section has paragraphs and tables.
//!
//! An *encounter* is a foe together with the hero's stats. A *move* is what a foe does on a turn.
//! The *rule of thumb* is a simple way for the hero to pick an action.

use super::glossary::{Entry, Term};
use super::moves::distinct_moves;
use crate::rules::fight::{Encounter, Move};
use crate::rules::{GameKind, SeededGame};
use crate::text::{GameDescription, Lang, Say};

sentences! {
    rules_label() { En "Rules" Fr "Règles" }
    help_label() { En "Help" Fr "Aide" }
    screen_heading() { En "Screen" Fr "Écran" }
    your_actions_heading() { En "Your actions" Fr "Vos actions" }
    heros_actions_heading() { En "The hero's actions" Fr "Les actions du héros" }
    dragons_hand_heading() { En "The dragon's hand" Fr "La main du dragon" }
    your_relics_heading() { En "Your relics" Fr "Vos reliques" }
    reading_the_map_heading() { En "Reading the map" Fr "Lire la carte" }
    current_foe_heading(foe: String) { En "In front of you: {foe}" Fr "Face à vous : {foe}" }
}

/// What help can be about.
#[derive(Clone, Copy)]
pub enum HelpTopic {
    /// The program as a whole.
    Joute,
    Game(GameKind),
    /// A quest, while the player picks a door.
    Doors,
    /// A fight of Dragon Tactics, the Quest or the Joust. Help explains the foe and the relics.
    Fight(GameKind, Encounter),
    Ranks,
    Daily,
    /// A puzzle that was taken from a game of this kind.
    Puzzle(GameKind),
    Review,
    History,
}

impl HelpTopic {
    /// Returns the topic that suits the game's current phase.
    pub fn for_game(seeded_game: &SeededGame) -> Self {
        let game = seeded_game.game();
        let kind = seeded_game.setup().kind();
        if let Some(fight) = game.fight() {
            return Self::Fight(kind, fight.position.encounter);
        }
        let is_quest_between_fights = game.quest().is_some();
        if is_quest_between_fights { Self::Doors } else { Self::Game(kind) }
    }

    /// Returns the game whose rules are shown with this topic, if there is one.
    fn game_kind(self) -> Option<GameKind> {
        match self {
            Self::Game(kind) | Self::Fight(kind, _) | Self::Puzzle(kind) => Some(kind),
            Self::Doors | Self::Ranks => Some(GameKind::Quest),
            Self::Joute | Self::Daily | Self::Review | Self::History => None,
        }
    }
}

impl Say for HelpTopic {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Joute => "Joute".into(),
            Self::Game(kind) | Self::Fight(kind, _) => lang.say(kind),
            Self::Doors => lang.say(GameKind::Quest),
            Self::Ranks => lang.ranks_label(),
            Self::Daily => lang.daily_challenge_label(),
            Self::Puzzle(_) => lang.puzzles_label(),
            Self::Review => lang.review_label(),
            Self::History => lang.history_label(),
        }
    }
}

/// One tab of the help screen. A section is short enough to fit the smallest terminal.
pub struct HelpSection {
    pub name: String,
    pub parts: Vec<HelpPart>,
}

/// A piece of a section.
pub enum HelpPart {
    Heading(String),
    Text(String),
    /// Terms, and what each means.
    Table(Vec<Entry>),
    /// A diagram of which element beats which.
    ElementWheel,
}

impl HelpPart {
    /// Lists the terms of a table. Other parts have none.
    pub fn terms(&self) -> impl Iterator<Item = &String> {
        let entries: &[Entry] = match self {
            Self::Table(entries) => entries,
            Self::Heading(_) | Self::Text(_) | Self::ElementWheel => &[],
        };
        entries.iter().map(|(term, _)| term)
    }
}

impl Lang {
    /// Returns a section that explains the current screen, followed by the rules of the topic's game.
    pub fn help_sections(self, topic: HelpTopic) -> Vec<HelpSection> {
        let mut sections = vec![HelpSection {
            name: self.screen_heading(),
            parts: self.current_screen_help(topic),
        }];
        if let Some(kind) = topic.game_kind() {
            sections.extend(self.rulebook(kind));
        }
        sections
    }

    /// Returns the text of all the topic's sections, for plain mode.
    pub fn help_as_plain_text(self, topic: HelpTopic) -> String {
        let mut parts = self.current_screen_help(topic);
        if let Some(kind) = topic.game_kind() {
            for section in self.rulebook(kind) {
                parts.push(HelpPart::Heading(section.name));
                parts.extend(section.parts);
            }
        }
        let paragraphs: Vec<_> = parts.into_iter().map(|part| self.part_as_text(part)).collect();
        // A heading starts with a blank line, which is not wanted at the very top.
        paragraphs.join("\n").trim_start().into()
    }

    fn part_as_text(self, part: HelpPart) -> String {
        match part {
            HelpPart::Heading(heading) => format!("\n{heading}"),
            HelpPart::Text(text) => text.replace("\n\n", "\n"),
            HelpPart::Table(entries) => {
                let lines: Vec<_> = entries
                    .into_iter()
                    .map(|(term, meaning)| self.labelled(term, meaning))
                    .collect();
                lines.join("\n")
            }
            HelpPart::ElementWheel => self.explain_element_wheel(),
        }
    }

    /// Explains the screen that help was opened from.
    fn current_screen_help(self, topic: HelpTopic) -> Vec<HelpPart> {
        let heading = HelpPart::Heading(self.say(topic));
        match topic {
            HelpTopic::Joute => {
                let terms = [Term::WinChance, Term::Coach, Term::Review, Term::Points];
                vec![heading, self.glossary_table(&terms)]
            }
            HelpTopic::Game(kind) => vec![heading, HelpPart::Text(self.say(GameDescription(kind)))],
            HelpTopic::Doors => {
                let terms =
                    [Term::Road, Term::Stars, Term::Moves, Term::Power, Term::Relic, Term::Element];
                vec![HelpPart::Heading(self.reading_the_map_heading()), self.glossary_table(&terms)]
            }
            HelpTopic::Fight(kind, encounter) => self.fight_help(kind, encounter),
            HelpTopic::Ranks => vec![
                heading,
                HelpPart::Text(self.ranks_explained()),
                HelpPart::Text(self.full_rule_of_thumb()),
                self.glossary_table(&[Term::Stars]),
            ],
            HelpTopic::Daily => {
                let terms = [Term::TwoDailyGames, Term::OneAttempt, Term::Streak, Term::MissedDay];
                vec![heading, self.glossary_table(&terms)]
            }
            HelpTopic::Puzzle(_) => vec![heading, HelpPart::Text(self.puzzles_explained())],
            HelpTopic::Review => vec![HelpPart::Text(self.review_help())],
            HelpTopic::History => {
                let terms = [Term::Accuracy, Term::Coached, Term::Practice, Term::Unfinished];
                vec![heading, self.glossary_table(&terms)]
            }
        }
    }

    /// Explains the foe, and then the hero's relics. If the hero has no relic, the hero's actions are
    /// explained instead.
    fn fight_help(self, kind: GameKind, encounter: Encounter) -> Vec<HelpPart> {
        let Encounter { foe, hero_stats } = encounter;
        let (foe_heading, actions_heading) = match kind {
            // The player may be on either side of a joust, so these headings don't say "you".
            GameKind::Joust => (self.dragons_hand_heading(), self.heros_actions_heading()),
            GameKind::Monsters | GameKind::Dragon | GameKind::Tactics | GameKind::Quest => (
                self.current_foe_heading(self.foe_name_and_figures(foe)),
                self.your_actions_heading(),
            ),
        };
        let mut parts = vec![
            HelpPart::Heading(foe_heading),
            HelpPart::Table(self.foe_entries(kind, encounter)),
        ];

        let relics: Vec<_> =
            hero_stats.relics.iter().map(|relic| self.relic_entry(relic)).collect();
        if relics.is_empty() {
            let mut actions = self.common_action_entries();
            actions.push(self.technique_entry(hero_stats.class));
            parts.push(HelpPart::Heading(actions_heading));
            parts.push(HelpPart::Table(actions));
        } else {
            parts.push(HelpPart::Heading(self.your_relics_heading()));
            parts.push(HelpPart::Table(relics));
        }

        parts.push(HelpPart::Text(self.short_rule_of_thumb()));
        parts
    }

    /// Explains a foe's moves, and whatever else changes the damage in this fight.
    fn foe_entries(self, kind: GameKind, encounter: Encounter) -> Vec<Entry> {
        let Encounter { foe, hero_stats } = encounter;
        let mut entries = Vec::new();
        for foe_move in distinct_moves(foe) {
            let entry = match (kind, foe_move) {
                (GameKind::Joust, _) => self.joust_move_entry(foe_move),
                // A dragon's `Smash` move is shown as "breath". The glossary says that the breath
                // comes every fourth turn, so its entry is used only in Dragon Tactics.
                (GameKind::Tactics, Move::Smash) => self.term_entry(Term::Breath),
                _ => self.move_entry(foe.creature, foe_move),
            };
            entries.push(entry);
        }
        let deals_extra_damage = foe.power > 0;
        if deals_extra_damage {
            entries.push(self.term_entry(Term::Power));
        }
        if foe.creature.is_dragon() {
            entries.push(self.term_entry(Term::Rage));
        }
        let both_have_an_element = foe.element.is_some() && hero_stats.element.is_some();
        if both_have_an_element {
            entries.push((self.elements_heading(), self.explain_element_bonus(encounter)));
        }
        if let Some(omen) = hero_stats.omen {
            entries.push(self.omen_entry(omen));
        }
        entries
    }
}
