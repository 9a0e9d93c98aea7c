//! Tests of challenge codes. A code is one word that holds a finished game. Every game must be read
//! back from its code, and no other text may be mistaken for a code.

use proptest::prelude::*;
use strum::VariantArray;

use super::base32::{self, ALPHABET};
use super::*;
use crate::rules::joust::JoustSetup;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::tests::{any_finished_game, attacked_to_the_end, repeatable_cases};
use crate::rules::{Action, Class, Matchup, Setup};

pub fn code_of(seeded_game: SeededGame) -> Code {
    Code::new(seeded_game, HelpUsed::default()).unwrap()
}

fn ranked_quest(rank_number: u64, hp: u16, class: Class) -> Setup {
    let rank = Rank::try_from(rank_number).unwrap();
    let dragon_hp = DragonHp::nearest(hp);
    Setup::Quest(QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class })
}

fn any_code() -> impl Strategy<Value = Code> {
    let any_class = prop::sample::select(Class::VARIANTS);
    let any_ranked_quest =
        (1..=10_u64, 30..=400_u16, any_class, any::<u64>()).prop_map(|(rank, hp, class, seed)| {
            attacked_to_the_end(ranked_quest(rank, hp, class), seed)
        });
    let any_game = prop_oneof![3 => any_finished_game(), 1 => any_ranked_quest];
    (any_game, any::<[bool; 2]>())
        .prop_filter_map("this game has no code", |(seeded_game, [coached, retry])| {
            Code::new(seeded_game, HelpUsed { coached, retry }).ok()
        })
}

/// Returns the code of a game whose player always attacked, and picked the first champion or door.
fn code_of_attacks_only(setup: Setup) -> Code {
    code_of(attacked_to_the_end(setup, 7))
}

fn tactics_code() -> Code {
    code_of_attacks_only(Setup::Tactics(Matchup::default()))
}

/// Changes the bytes of `code`, encodes them with a valid checksum, and parses the result.
fn parse_forged(code: &Code, change: impl FnOnce(&mut Vec<u8>)) -> Result<Code, BadCode> {
    let mut bytes = layout::to_bytes(code).unwrap();
    change(&mut bytes);
    base32::encode(&bytes).parse()
}

/// Returns a finished game of Monsters, whose champion heals `heal_count` times and then only attacks.
/// Seeds are tried in order until the champion survives all the heals.
fn long_game(heal_count: usize) -> SeededGame {
    let mut seeded_game = (0..).find_map(|seed| heal_repeatedly(seed, heal_count)).unwrap();
    while seeded_game.ending().is_none() {
        seeded_game.play(Action::Attack).unwrap();
    }
    seeded_game
}

fn heal_repeatedly(seed: u64, heal_count: usize) -> Option<SeededGame> {
    let mut seeded_game = SeededGame::new(Setup::Monsters { draft: false }, seed);
    for _ in 0..heal_count {
        seeded_game.play(Action::Heal).ok()?;
    }
    Some(seeded_game)
}

/// Returns the character that stands for an action in `fixtures/codes/v1.jsonl`.
fn action_letter(action: Action) -> &'static str {
    let name: &str = action.into();
    let initial = &name[..1];
    match action {
        Action::First => "1",
        Action::Second => "2",
        Action::Third => "3",
        _ => initial,
    }
}

/// Returns every typo of `word` at `index`: the character is dropped, replaced, preceded by an
/// extra character, or swapped with the next character.
fn typos_at(word: &str, index: usize) -> Vec<String> {
    let before = &word[..index];
    let original = &word[index..=index];
    let after = &word[index + 1..];

    let mut typos = vec![format!("{before}{after}")];
    for replacement in ALPHABET.chars().chain("01IO -é".chars()) {
        typos.push(format!("{before}{replacement}{after}"));
    }
    for added in ALPHABET.chars() {
        typos.push(format!("{before}{added}{original}{after}"));
    }
    if let Some((next, rest)) = after.split_at_checked(1) {
        typos.push(format!("{before}{next}{original}{rest}"));
    }
    typos
}

#[test]
fn real_codes_give_their_games_and_are_still_written_the_same() {
    for line in include_str!("../../tests/fixtures/codes/v1.jsonl").lines() {
        let expected: serde_json::Value = serde_json::from_str(line).unwrap();
        let code: Code = expected["code"].as_str().unwrap().parse().unwrap();
        let seeded_game = code.seeded_game();
        let actions: String = seeded_game.actions().iter().copied().map(action_letter).collect();
        let actual = serde_json::json!({
            "code": code.to_string(),
            "setup": seeded_game.setup(),
            "seed": seeded_game.seed().to_string(),
            "actions": actions,
            "coached": code.help().coached,
            "retry": code.help().retry,
            "won": seeded_game.ending().unwrap().won,
        });
        assert_eq!(actual, expected);
    }
}

#[test]
fn a_code_is_found_however_chat_and_mail_deliver_it() {
    let code = tactics_code();
    let word = code.to_string();
    let (start, end) = word.split_at(17);
    for text in [
        code.accept_command(),
        code.accept_command().to_lowercase(),
        format!("Joute Accept {start}\r\n{}.", end.to_lowercase()),
        format!("Beat this: `joute  accept {word}`!"),
        format!("> joute\n> accept {start}\n> {end}\n"),
        format!("$ ./joute accept '{word}'"),
        format!("«\u{202f}{start}\u{200b}{end}\u{a0}»"),
        format!("\u{feff}“{word}”"),
        format!("{word} good luck"),
        format!("{word}🎲😈"),
        format!("[21:04] Zoé : essaie ça {word} à toi de jouer"),
        format!("<p><code>joute accept {word}</code></p>"),
        format!("```sh\njoute accept {word}\n```"),
        format!("||__~~{word}~~__||"),
        format!("{start}=\r\n{end}"),
        format!("{start}-\n| {end}"),
        format!("\u{2066}{start}\u{fe0f}\u{34f}{end}\u{2069}"),
        format!("https://example.org/?text=joute%20accept%20{word}&from=me"),
        format!("ABC{word}XYZ"),
        format!("{}{word}", "and then ".repeat(2000)),
    ] {
        assert_eq!(text.parse(), Ok(code.clone()), "{text}");
    }
}

#[test]
fn every_code_of_a_text_is_found_in_order() {
    let codes = [tactics_code(), code_of(long_game(200)), tactics_code()];
    let [first, second, third] = &codes;
    let found: FoundCodes = format!("{first}\n\nYou wrote:\n> {second}{third}").parse().unwrap();
    assert_eq!(found.all(), codes);
}

#[test]
fn a_missing_code_and_a_mistyped_code_give_different_errors() {
    let word = tactics_code().to_string();
    let error_for = |text: &str| text.parse::<Code>().unwrap_err();
    for text in ["", "joute accept \"\"", "é", "Good luck, and see you tomorrow!"] {
        assert_eq!(error_for(text), BadCode::Missing);
    }
    for mistyped in [&word[1..], &word[..32], &word[..12], &word.replacen('A', "B", 1)] {
        assert_eq!(error_for(&format!("Try {mistyped} good luck")), BadCode::WrongChecksum);
    }
    let with_letter_o = format!("AEo{}", &word[3..]);
    assert_eq!(error_for(&with_letter_o), BadCode::InvalidCharacter('O'));
    assert_eq!(error_for(&format!("{word}{}", " ".repeat(MAX_PASTED_CHARS))), BadCode::TextTooLong);
}

#[test]
fn a_forged_code_is_refused_with_the_name_of_its_wrong_field() {
    let tactics = tactics_code();
    let quest = code_of_attacks_only(ranked_quest(3, 200, Class::Mage));
    let draft = code_of_attacks_only(Setup::Monsters { draft: true });
    let joust = code_of_attacks_only(Setup::Joust(JoustSetup::default()));
    // Each case is a code, the index of a byte, a wrong value for that byte, and the error.
    let cases = [
        (&tactics, 0, 2, BadCode::NewerVersion(2)),
        (&tactics, 0, 0, BadCode::UnknownValue(CodeField::Version)),
        (&tactics, 1, 4, BadCode::UnknownValue(CodeField::Help)),
        (&tactics, 2, 200, BadCode::NewerGame(200)),
        (&tactics, 3, 3, BadCode::UnknownValue(CodeField::Class)),
        (&tactics, 4, 3, BadCode::UnknownValue(CodeField::Difficulty)),
        (&draft, 3, 2, BadCode::UnknownValue(CodeField::Draft)),
        (&joust, 4, 3, BadCode::UnknownValue(CodeField::DragonElement)),
        (&joust, 5, 2, BadCode::UnknownValue(CodeField::Role)),
        (&joust, 6, 4, BadCode::UnknownValue(CodeField::Rival)),
        (&quest, 4, 11, BadCode::OutOfRange(CodeField::Rank, 1, 10)),
        (&quest, 5, 1, BadCode::OutOfRange(CodeField::DragonHp, 30, 400)),
        (&quest, 6, 29, BadCode::OutOfRange(CodeField::DragonHp, 30, 400)),
    ];
    for (code, byte_index, value, error) in cases {
        assert_eq!(parse_forged(code, |bytes| bytes[byte_index] = value), Err(error));
    }
}

#[test]
fn actions_must_be_legal_and_end_with_the_game() {
    // A byte holds four actions, each as an index of two bits. In these two games every index is 0,
    // so an XOR sets new indices. `IllegalAction` counts the actions from 1.
    const TACTICS_ACTIONS_START: usize = 13;
    const DRAFT_ACTIONS_START: usize = 12;
    const PADDING_AFTER_ACTIONS: usize = 20;
    let tactics = tactics_code();
    let draft = code_of_attacks_only(Setup::Monsters { draft: true });

    // A heal has the index 2, and the hero has only two potions.
    let three_heals = parse_forged(&tactics, |bytes| bytes[TACTICS_ACTIONS_START] ^= 0b10_10_10_00);
    assert_eq!(three_heals, Err(BadCode::IllegalAction(3)));

    // A draft's first action picks one of only three champions.
    let fourth_champion = parse_forged(&draft, |bytes| bytes[DRAFT_ACTIONS_START] ^= 0b11_00_00_00);
    assert_eq!(fourth_champion, Err(BadCode::IllegalAction(1)));

    let action_count = tactics.seeded_game().actions().len();
    let action_after_the_end = parse_forged(&tactics, |bytes| bytes[PADDING_AFTER_ACTIONS] ^= 1);
    assert_eq!(action_after_the_end, Err(BadCode::IllegalAction(action_count + 1)));

    let cut_in_the_seed = parse_forged(&tactics, |bytes| bytes.truncate(11));
    assert_eq!(cut_in_the_seed, Err(BadCode::Unfinished));

    let cut_in_the_actions = parse_forged(&code_of(long_game(200)), |bytes| bytes.truncate(21));
    assert_eq!(cut_in_the_actions, Err(BadCode::Unfinished));
}

#[test]
fn a_game_has_no_code_if_it_is_unfinished_or_has_no_choices_or_is_too_long() {
    let error_for = |seeded_game| Code::new(seeded_game, HelpUsed::default()).unwrap_err();
    assert_eq!(error_for(tactics_code().seeded_game().rewound_to(3)), NoCodeReason::Unfinished);
    let knight_vs_dragon = attacked_to_the_end(Setup::Dragon(Matchup::default()), 1);
    assert_eq!(error_for(knight_vs_dragon), NoCodeReason::NoChoices);
    assert_eq!(error_for(long_game(20_000)), NoCodeReason::TooLong);
    let long_code = code_of(long_game(19_000));
    assert_eq!(long_code.to_string().parse(), Ok(long_code));
}

proptest! {
    #![proptest_config(repeatable_cases(500))]

    #[test]
    fn every_game_comes_back_from_its_code(code in any_code()) {
        prop_assert_eq!(code.accept_command().parse(), Ok(code));
    }

    #[test]
    fn a_code_has_a_fixed_length_unless_its_game_is_very_long(code in any_code()) {
        let (expected_chars, max_turns) = match code.seeded_game().setup() {
            Setup::Monsters { .. } => (40, 70),
            Setup::Quest(_) => (64, 81),
            Setup::Joust(_) => (48, 25),
            _ => (40, 32),
        };
        prop_assume!(code.seeded_game().game().turns_played() <= max_turns);
        prop_assert_eq!(code.to_string().len(), expected_chars);
        let terminal_width = 80;
        prop_assert!(code.accept_command().len() <= terminal_width);
    }

    #[test]
    fn any_bytes_with_a_valid_checksum_are_refused_or_are_a_finished_game(
        code in any_code(), byte_index: prop::sample::Index, value: u8,
    ) {
        if let Ok(forged) = parse_forged(&code, |bytes| *byte_index.get_mut(bytes) = value) {
            prop_assert!(forged.seeded_game().ending().is_some());
            prop_assert_eq!(forged.to_string().parse(), Ok(forged));
        }
    }
}

proptest! {
    #![proptest_config(repeatable_cases(24))]

    #[test]
    fn no_change_of_one_character_gives_another_game(code in any_code()) {
        let word = code.to_string();
        for index in 0..word.len() {
            for typo in typos_at(&word, index) {
                // A character that is added at either end leaves the code whole.
                let expected = if typo.contains(&word) { Some(code.clone()) } else { None };
                prop_assert_eq!(typo.parse().ok(), expected, "{}", typo);
            }
        }
    }
}
