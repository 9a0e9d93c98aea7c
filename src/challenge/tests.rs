//! Every game comes back from its code, and nothing else is taken for one.

use proptest::prelude::*;
use strum::VariantArray;

use super::spelling::{self, ALPHABET};
use super::*;
use crate::rules::joust::JoustSetup;
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::tests::{any_duel, attacked_to_the_end, seeded_cases};
use crate::rules::{Action, Class, Matchup, Setup};

pub fn code_of(seeded_game: SeededGame) -> Code {
    Code::new(seeded_game, Help::default()).unwrap()
}

fn ranked(rank: u64, dragon_hp: u16, class: Class) -> Setup {
    let (rank, dragon_hp) = (Rank::try_from(rank).unwrap(), DragonHp::nearest(dragon_hp));
    Setup::Quest(QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class })
}

fn any_code() -> impl Strategy<Value = Code> {
    let class = prop::sample::select(Class::VARIANTS);
    let quest = (1..=10_u64, 30..=400_u16, class, any::<u64>())
        .prop_map(|(rank, hp, class, seed)| attacked_to_the_end(ranked(rank, hp, class), seed));
    let seeded_game = prop_oneof![3 => any_duel(), 1 => quest];
    (seeded_game, any::<[bool; 2]>())
        .prop_filter_map("no choices", |(seeded_game, [coached, retry])| {
            Code::new(seeded_game, Help { coached, retry }).ok()
        })
}

fn tactics() -> Code {
    code_of(attacked_to_the_end(Setup::Tactics(Matchup::default()), 7))
}

/// Reads `code` with its bytes changed and its checksum made good.
fn forged(code: &Code, change: impl FnOnce(&mut Vec<u8>)) -> Result<Code, BadCode> {
    let mut bytes = layout::write(code).unwrap();
    change(&mut bytes);
    spelling::spell(&bytes).parse()
}

/// A champion who heals `turns` times against an opponent too weak to outdo that, and then attacks.
fn long_game(turns: usize) -> SeededGame {
    let healed = |seed| {
        let mut seeded_game = SeededGame::new(Setup::Monsters { draft: false }, seed);
        (0..turns).all(|_| seeded_game.play(Action::Heal).is_ok()).then_some(seeded_game)
    };
    let mut seeded_game = (0..).find_map(healed).unwrap();
    seeded_game.play_with(|game| game.legal_actions().next());
    seeded_game
}

#[test]
fn real_codes_give_their_games_and_are_still_written_the_same() {
    for line in include_str!("../../tests/fixtures/codes/v1.jsonl").lines() {
        let real: serde_json::Value = serde_json::from_str(line).unwrap();
        let code: Code = real["code"].as_str().unwrap().parse().unwrap();
        let letter = |&action: &Action| match action {
            Action::First => "1",
            Action::Second => "2",
            Action::Third => "3",
            named => &<&str>::from(named)[..1],
        };
        let read = serde_json::json!({
            "code": code.to_string(),
            "setup": code.seeded_game().setup(),
            "seed": code.seeded_game().seed().to_string(),
            "actions": code.seeded_game().actions().iter().map(letter).collect::<String>(),
            "coached": code.help().coached,
            "retry": code.help().retry,
            "won": code.seeded_game().ending().unwrap().won,
        });
        assert_eq!(read, real);
    }
}

#[test]
fn a_code_is_found_however_chat_and_mail_deliver_it() {
    let code = tactics();
    let word = code.to_string();
    let (start, end) = word.split_at(17);
    for text in [
        code.command(),
        code.command().to_lowercase(),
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
    let codes = [tactics(), code_of(long_game(200)), tactics()];
    let [first, second, third] = &codes;
    let found: FoundCodes = format!("{first}\n\nYou wrote:\n> {second}{third}").parse().unwrap();
    assert_eq!(found.all(), codes);
}

#[test]
fn a_text_without_a_code_is_told_from_a_slip() {
    let word = tactics().to_string();
    let read = |text: &str| text.parse::<Code>().unwrap_err();
    for text in ["", "joute accept \"\"", "é", "Good luck, and see you tomorrow!"] {
        assert_eq!(read(text), BadCode::Missing);
    }
    for slip in [&word[1..], &word[..32], &word[..12], &word.replacen('A', "B", 1)] {
        assert_eq!(read(&format!("Try {slip} good luck")), BadCode::Damaged);
    }
    assert_eq!(read(&format!("AEo{}", &word[3..])), BadCode::Character('O'));
    assert_eq!(read(&format!("{word}{}", " ".repeat(LONGEST_TEXT))), BadCode::TextTooLong);
}

#[test]
fn a_forged_code_is_refused_by_name() {
    let quest = code_of(attacked_to_the_end(ranked(3, 200, Class::Mage), 7));
    let draft = code_of(attacked_to_the_end(Setup::Monsters { draft: true }, 7));
    let joust = code_of(attacked_to_the_end(Setup::Joust(JoustSetup::default()), 7));
    let cases = [
        (&tactics(), 0, 2, BadCode::NewerVersion(2)),
        (&tactics(), 0, 0, BadCode::Unknown(Field::Version)),
        (&tactics(), 1, 4, BadCode::Unknown(Field::Help)),
        (&tactics(), 2, 200, BadCode::NewerGame(200)),
        (&tactics(), 3, 3, BadCode::Unknown(Field::Class)),
        (&tactics(), 4, 3, BadCode::Unknown(Field::Difficulty)),
        (&draft, 3, 2, BadCode::Unknown(Field::Draft)),
        (&joust, 4, 3, BadCode::Unknown(Field::Dragon)),
        (&joust, 5, 2, BadCode::Unknown(Field::Side)),
        (&joust, 6, 4, BadCode::Unknown(Field::Rival)),
        (&quest, 4, 11, BadCode::OutOfRange(Field::Rank, 1, 10)),
        (&quest, 5, 1, BadCode::OutOfRange(Field::DragonHp, 30, 400)),
        (&quest, 6, 29, BadCode::OutOfRange(Field::DragonHp, 30, 400)),
    ];
    for (code, at, value, refusal) in cases {
        assert_eq!(forged(code, |bytes| bytes[at] = value), Err(refusal));
    }
}

#[test]
fn actions_must_be_legal_and_end_with_the_game() {
    let draft = code_of(attacked_to_the_end(Setup::Monsters { draft: true }, 7));
    let played = tactics().seeded_game().actions().len();
    // The actions were all zeros. These make a third heal, a fourth champion, and one too many.
    assert_eq!(forged(&tactics(), |it| it[13] ^= 0b1010_1000), Err(BadCode::IllegalAction(3)));
    assert_eq!(forged(&draft, |it| it[12] ^= 0b1100_0000), Err(BadCode::IllegalAction(1)));
    assert_eq!(forged(&tactics(), |it| it[20] ^= 1), Err(BadCode::IllegalAction(played + 1)));
    assert_eq!(forged(&tactics(), |it| it.truncate(11)), Err(BadCode::Unfinished));
    assert_eq!(forged(&code_of(long_game(200)), |it| it.truncate(21)), Err(BadCode::Unfinished));
}

#[test]
fn only_a_finished_game_with_choices_has_a_code_and_only_up_to_the_limit() {
    let refusal = |seeded_game| Code::new(seeded_game, Help::default()).unwrap_err();
    assert_eq!(refusal(tactics().seeded_game().rewound(3)), NoCode::Unfinished);
    let dragon = attacked_to_the_end(Setup::Dragon(Matchup::default()), 1);
    assert_eq!(refusal(dragon), NoCode::NoChoices);
    assert_eq!(refusal(long_game(20_000)), NoCode::TooLong);
    let long = code_of(long_game(19_000));
    assert_eq!(long.to_string().parse(), Ok(long));
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn every_game_comes_back_from_its_code(code in any_code()) {
        prop_assert_eq!(code.command().parse(), Ok(code));
    }

    #[test]
    fn the_length_of_an_ordinary_game_does_not_show(code in any_code()) {
        let (usual, turns) = match code.seeded_game().setup() {
            Setup::Monsters { .. } => (40, 70),
            Setup::Quest(_) => (64, 81),
Setup::Joust(_) => (48, 25),
            _ => (40, 32),
        };
        prop_assume!(code.seeded_game().game().turns_played() <= turns);
        prop_assert_eq!(code.to_string().len(), usual);
        prop_assert!(code.command().len() <= 80);
    }

    #[test]
    fn any_bytes_with_a_good_checksum_are_refused_or_are_a_finished_game(
        code in any_code(), at: prop::sample::Index, value: u8,
    ) {
        let read = forged(&code, |bytes| *at.get_mut(bytes) = value);
        if let Ok(read) = read {
            prop_assert!(read.seeded_game().ending().is_some());
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn no_change_of_one_character_gives_another_game(code in any_code()) {
        let word = code.to_string();
        let others = || ALPHABET.chars().chain("01IO -é".chars()).map(String::from);
        for at in 0..word.len() {
            let (before, after) = (&word[..at], &word[at + 1..]);
            let replaced = others().chain([String::new()]).map(|it| format!("{before}{it}{after}"));
            let added = ALPHABET.chars().map(|it| format!("{before}{it}{}", &word[at..]));
            let swapped = after.get(..1).map(|next| [before, next, &word[at..=at], &after[1..]].concat());
            for changed in replaced.chain(added).chain(swapped) {
                // A character that is added at either end leaves the code whole.
                let expected = if changed.contains(&word) { Some(code.clone()) } else { None };
                prop_assert_eq!(changed.parse().ok(), expected, "{}", changed);
            }
        }
    }
}
