//! Reads the words that follow a game's name in the menu, such as "hard mage".

use crate::rules::joust::{JoustSetup, Rival, Role, Seats};
use crate::rules::{Difficulty, Element, GameKind, Matchup, OptionalClass, Setup};
use crate::session::{GameRequest, RankChoice};
use crate::text::{Answer, parse_rank, parse_word};

/// Returns `None` if one of the `options` doesn't apply to this game.
///
/// A quest is played at a rank, unless the options name a difficulty. A number picks the rank, as in
/// "3 mage".
pub fn parse_game_request(kind: GameKind, options: &str) -> Option<GameRequest> {
    let mut setup = Setup::new(kind, Matchup::default());
    // By default, Elemental Monsters lets the player pick a champion, which is called the draft.
    if let Setup::Monsters { draft } = &mut setup {
        *draft = true;
    }
    let mut requested_rank = None;
    for word in options.split_whitespace() {
        if let Some(rank) = parse_rank(word) {
            requested_rank = Some(rank);
        } else {
            setup = apply_option(setup, word)?;
        }
    }

    let names_a_difficulty =
        options.split_whitespace().any(|word| parse_word::<Difficulty>(word).is_some());
    let is_played_at_a_rank = kind.has_ranks() && !names_a_difficulty;
    if is_played_at_a_rank && let Some(class) = setup.class() {
        return Some(GameRequest::Ranked(class, requested_rank.unwrap_or(RankChoice::Current)));
    }
    if requested_rank.is_some() {
        // A rank was typed, but this game isn't played at a rank.
        return None;
    }
    Some(GameRequest::Setup(setup))
}

/// Returns the changed setup, or `None` if `word` is not an option of this game.
fn apply_option(setup: Setup, word: &str) -> Option<Setup> {
    if let Setup::Monsters { .. } = setup {
        return parse_monsters_setup(word);
    }
    if let Setup::Joust(joust_setup) = setup
        && let Some(changed_setup) = apply_joust_option(joust_setup, word)
    {
        return Some(Setup::Joust(changed_setup));
    }
    if let Some(difficulty) = parse_word::<Difficulty>(word) {
        return setup.with_difficulty(difficulty);
    }
    let class = parse_word::<OptionalClass>(word)?;
    setup.with_class(class)
}

fn parse_monsters_setup(word: &str) -> Option<Setup> {
    let word_means = |answer: Answer| answer.matches_typed(word, None);
    if word_means(Answer::RandomChampion) {
        Some(Setup::Monsters { draft: false })
    } else if word_means(Answer::Draft) {
        Some(Setup::Monsters { draft: true })
    } else {
        None
    }
}

/// Changes the dragon's element, the player's role (such as hero), or the rival (the computer's
/// level). Returns `None` if `word` names none of these.
fn apply_joust_option(mut joust_setup: JoustSetup, word: &str) -> Option<JoustSetup> {
    let current_role = Role::from(joust_setup.seats);
    let current_rival = joust_setup.seats.rival().unwrap_or_default();
    if let Some(element) = parse_word::<Element>(word) {
        joust_setup.pairing.dragon = element;
    } else if let Some(role) = parse_word::<Role>(word) {
        joust_setup.seats = Seats::new(role, current_rival);
    } else if let Some(rival) = parse_word::<Rival>(word) {
        joust_setup.seats = Seats::new(current_role, rival);
    } else {
        return None;
    }
    Some(joust_setup)
}
