//! The prompts of plain mode, and the answers that they take.

use strum::VariantArray;

use crate::rules::{Action, GameKind, Health, Setup};
use crate::text::game::names::Technique;
use crate::text::locale::words::{is_one_of, names_of_action};
use crate::text::{Count, Lang, Word};

sentences! {
    synonym_of_continue() { En "resume" Fr "reprendre" }
    fighter_hp(name: String, health: Health) { En "{name}: {health} HP" Fr "{name} : {health} PV" }
    your_potions_and_focus(potions: Count, focus: Count) {
        En "You have {potions} and {focus}."
        Fr "Vous avez {potions} et {focus}."
    }
    resumed_after(turns: Count) { En "Resumed after {turns}." Fr "Reprise après {turns}." }
    your_move_prompt() { En "Your move?" Fr "Que faites-vous ?" }
    random_champion_answer() { En "dice" Fr "dés" }
    which_game_prompt() { En "Which game?" Fr "Quel jeu ?" }
    setup_hint() {
        En "You may add a setup, as in: monsters dice, tactics hard mage, quest 3, joust dragon air master, daily quest."
        Fr "Au besoin : monstres dés, tactique difficile mage, quête 3, joute dragon air maître, défi quête."
    }
    reviewing_games() {
        En "Reviewing your finished games..."
        Fr "Analyse de vos parties terminées..."
    }
    not_a_choice() { En "That is not one of the choices." Fr "Ce choix n'est pas proposé." }
    line_too_long() { En "That line is too long." Fr "Cette ligne est trop longue." }
    saved_for_later() {
        En "The game is saved. To continue it: joute resume"
        Fr "La partie est enregistrée. Pour la reprendre : joute resume"
    }
    retry_is_saved(id: String) {
        En "This retry is saved. To continue it: joute resume {id}"
        Fr "Cet essai est enregistré. Pour le reprendre : joute resume {id}"
    }
}

/// What can be typed at a prompt of plain mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Act(Action),
    Game(GameKind),
    ResumeGame,
    Daily,
    Puzzles,
    AcceptChallenge,
    /// Pick the champion among three.
    Draft,
    /// Let the dice pick the champion.
    RandomChampion,
    Coach,
    SkipToEnd,
    Map,
    NewMap,
    /// In Elemental Monsters, keep repeating the previous order to attack or heal.
    Repeat,
    /// Play another joust, with the sides swapped.
    Rematch,
    Rules,
    Quit,
}

impl Answer {
    /// Returns the one letter that can be typed for this answer. Two answers may share a letter if no
    /// prompt offers both.
    pub fn hotkey(self, lang: Lang) -> char {
        match self {
            Self::Act(action) => lang.action_hotkey(action),
            Self::Game(GameKind::Monsters) => 'M',
            Self::Game(GameKind::Dragon) => 'D',
            Self::Game(GameKind::Tactics) => 'T',
            Self::Game(GameKind::Quest) => 'U',
            Self::Game(GameKind::Joust) => 'O',
            Self::Rematch | Self::Repeat => 'R',
            Self::Map => 'M',
            Self::NewMap => 'N',
            Self::ResumeGame | Self::Coach => 'C',
            Self::Daily => 'J',
            Self::Puzzles => 'P',
            Self::AcceptChallenge => 'A',
            Self::RandomChampion => 'D',
            Self::Draft | Self::SkipToEnd => 'S',
            Self::Rules => '?',
            Self::Quit => 'Q',
        }
    }

    /// Returns what a prompt calls this answer. `setup` is `None` outside a game.
    pub fn name(self, lang: Lang, setup: Option<Setup>) -> String {
        match (self, setup) {
            (Self::Act(action), Some(setup)) => lang.action_name(action, setup),
            (Self::Act(action), None) => lang.say(action),
            (Self::Game(kind), _) => lang.say(kind),
            (Self::ResumeGame, _) => lang.continue_label(),
            (Self::Daily, _) => lang.daily_challenge_label(),
            (Self::Puzzles, _) => lang.puzzles_label(),
            (Self::AcceptChallenge, _) => lang.accept_challenge_label(),
            (Self::Draft, _) => lang.draft_label(),
            (Self::RandomChampion, _) => lang.random_champion_answer(),
            (Self::Coach, Some(setup)) => lang.coach_name(setup.kind()),
            (Self::Coach, None) => lang.coach_label(),
            (Self::Map, _) => lang.map_label(),
            (Self::NewMap, _) => lang.new_map_label(),
            (Self::Repeat, _) => lang.repeat_label(),
            (Self::Rematch, _) => lang.rematch_label(),
            (Self::SkipToEnd, _) => lang.skip_to_end_label(),
            (Self::Rules, _) => lang.rules_label(),
            (Self::Quit, _) => lang.quit_label(),
        }
    }

    /// Whether `typed` means this answer, in any language.
    pub fn matches_typed(self, typed: &str, setup: Option<Setup>) -> bool {
        // A game can also be named as on the command line.
        if let Self::Game(kind) = self
            && kind.matches_typed(typed)
        {
            return true;
        }
        Lang::VARIANTS.iter().any(|&lang| is_one_of(typed, &self.accepted_words(lang, setup)))
    }

    /// Lists this answer's synonyms, its hotkey, its name and the first word of that name.
    fn accepted_words(self, lang: Lang, setup: Option<Setup>) -> Vec<String> {
        let mut words = self.synonyms(lang, setup);
        words.push(self.hotkey(lang).into());

        let name = self.name(lang, setup);
        // The first word can't tell "Door 1" from "Door 2".
        let is_numbered = name.ends_with(|last: char| last.is_ascii_digit());
        if !is_numbered && let Some((first_word, _)) = name.split_once(' ') {
            words.push(first_word.into());
        }
        words.push(name);
        words
    }

    fn synonyms(self, lang: Lang, setup: Option<Setup>) -> Vec<String> {
        match self {
            // Each class has its own name for its technique, such as the knight's "Riposte".
            Self::Act(Action::Technique) if let Some(class) = setup.and_then(Setup::class) => {
                vec![lang.say(Technique(class)), lang.technique_label()]
            }
            Self::Act(action) => names_of_action(action, lang),
            Self::ResumeGame => vec![lang.synonym_of_continue()],
            Self::Coach => vec![lang.coach_label()],
            // The singular is accepted too.
            Self::Puzzles => vec![lang.puzzle_label()],
            Self::Rules => vec![lang.help_label()],
            _ => Vec::new(),
        }
    }
}
