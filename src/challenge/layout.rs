//! The bytes of a challenge code. In order, they hold the format's version, any help that the
//! player had, the game's setup, the seed and the actions.

use strum::VariantArray;

use super::{BadCode, Code, CodeField, HelpUsed, actions, base32};
use crate::rules::joust::{JoustSetup, Pairing, Role, Seats};
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{GameKind, Matchup, SeededGame, Setup};

const VERSION: u8 = 1;
/// Every seed is XORed with this. Otherwise a small seed would be written as a long "AAAA…",
/// which is hard to copy by hand.
const SEED_MASK: u64 = 0x9E37_79B9_7F4A_7C15;

// The help byte says whether the player asked the coach, or knew the dice from an earlier try.
const COACHED_BIT: u8 = 0b01;
const RETRY_BIT: u8 = 0b10;

// A setup's first byte is the id of its game. A new game takes the next free id. So does a game
// whose rules change, because its old codes would no longer replay correctly.
const MONSTERS_ID: u8 = 1;
const TACTICS_ID: u8 = 2;
const UNRANKED_QUEST_ID: u8 = 3;
const RANKED_QUEST_ID: u8 = 4;
const JOUST_ID: u8 = 5;

/// Codes are padded to at least this length. Otherwise a short code would reveal an early defeat.
fn min_code_chars(kind: GameKind) -> usize {
    match kind {
        GameKind::Monsters | GameKind::Dragon | GameKind::Tactics => 40,
        GameKind::Joust => 48,
        GameKind::Quest => 64,
    }
}

/// Returns `None` for Knight vs Dragon and for a joust between two people, which have no codes.
pub fn to_bytes(code: &Code) -> Option<Vec<u8>> {
    let setup = code.seeded_game.setup();
    let seed = code.seeded_game.seed();
    let mut bytes = vec![VERSION, help_byte(code.help)];
    bytes.extend(setup_bytes(setup)?);
    bytes.extend((seed ^ SEED_MASK).to_be_bytes());

    let header_length = bytes.len();
    let mut action_bytes = actions::pack(&code.seeded_game);
    let unpadded_length = header_length + action_bytes.len();
    let padded_length = base32::padded_length(unpadded_length, min_code_chars(setup.kind()));
    action_bytes.resize(padded_length - header_length, 0);
    // An XOR mask made from the seed hides where the actions end and the padding starts.
    bytes.extend(actions::apply_mask(&action_bytes, seed));
    Some(bytes)
}

pub fn from_bytes(bytes: &[u8]) -> Result<Code, BadCode> {
    let mut reader = Reader { unread: bytes };
    match reader.read_byte()? {
        VERSION => {}
        0 => return Err(BadCode::UnknownValue(CodeField::Version)),
        newer_version => return Err(BadCode::NewerVersion(newer_version)),
    }
    let help = reader.read_help()?;
    let setup = reader.read_setup()?;
    let seed = u64::from_be_bytes(reader.read_bytes()?) ^ SEED_MASK;
    // Applying the actions' mask a second time removes it.
    let action_bytes = actions::apply_mask(reader.unread, seed);
    let seeded_game = actions::unpack_and_play(SeededGame::new(setup, seed), &action_bytes)?;
    Ok(Code { seeded_game, help })
}

fn help_byte(help: HelpUsed) -> u8 {
    let mut byte = 0;
    if help.coached {
        byte |= COACHED_BIT;
    }
    if help.retry {
        byte |= RETRY_BIT;
    }
    byte
}

/// An enum is stored as the index of its variant, so the order of the variants is part of the
/// format. Returns `None` for a setup that has no code.
fn setup_bytes(setup: Setup) -> Option<Vec<u8>> {
    match setup {
        Setup::Dragon(_) => None,
        Setup::Monsters { draft: player_picks_champion } => {
            Some(vec![MONSTERS_ID, u8::from(player_picks_champion)])
        }
        Setup::Tactics(Matchup { difficulty, class }) => {
            Some(vec![TACTICS_ID, class as u8, difficulty as u8])
        }
        Setup::Quest(quest_setup) => Some(quest_setup_bytes(quest_setup)),
        Setup::Joust(JoustSetup { pairing, seats }) => {
            let Pairing { class, dragon: dragon_element } = pairing;
            let role = Role::from(seats);
            // Only a joust against the computer has a rival, and so a code.
            let rival = seats.rival()?;
            Some(vec![JOUST_ID, class as u8, dragon_element as u8, role as u8, rival as u8])
        }
    }
}

fn quest_setup_bytes(quest_setup: QuestSetup) -> Vec<u8> {
    let class = quest_setup.class;
    match quest_setup.difficulty {
        QuestDifficulty::Unranked { difficulty } => {
            vec![UNRANKED_QUEST_ID, class as u8, difficulty as u8]
        }
        QuestDifficulty::Ranked { rank, dragon_hp } => {
            let [hp_high_byte, hp_low_byte] = dragon_hp.get().to_be_bytes();
            vec![RANKED_QUEST_ID, class as u8, rank.number(), hp_high_byte, hp_low_byte]
        }
    }
}

/// Reads the fields of a code, one after the other.
struct Reader<'a> {
    unread: &'a [u8],
}

impl Reader<'_> {
    fn read_help(&mut self) -> Result<HelpUsed, BadCode> {
        let byte = self.read_byte()?;
        let unknown_bits = byte & !(COACHED_BIT | RETRY_BIT);
        if unknown_bits != 0 {
            return Err(BadCode::UnknownValue(CodeField::Help));
        }
        Ok(HelpUsed { coached: (byte & COACHED_BIT) != 0, retry: (byte & RETRY_BIT) != 0 })
    }

    fn read_setup(&mut self) -> Result<Setup, BadCode> {
        match self.read_byte()? {
            MONSTERS_ID => {
                let player_picks_champion = self.read_one_of(&[false, true], CodeField::Draft)?;
                Ok(Setup::Monsters { draft: player_picks_champion })
            }
            TACTICS_ID => Ok(Setup::Tactics(self.read_matchup()?)),
            UNRANKED_QUEST_ID => Ok(Setup::Quest(QuestSetup::from(self.read_matchup()?))),
            RANKED_QUEST_ID => Ok(Setup::Quest(self.read_ranked_quest_setup()?)),
            JOUST_ID => Ok(Setup::Joust(self.read_joust_setup()?)),
            unknown_id => Err(BadCode::NewerGame(unknown_id)),
        }
    }

    fn read_matchup(&mut self) -> Result<Matchup, BadCode> {
        let class = self.read_variant(CodeField::Class)?;
        let difficulty = self.read_variant(CodeField::Difficulty)?;
        Ok(Matchup { class, difficulty })
    }

    fn read_ranked_quest_setup(&mut self) -> Result<QuestSetup, BadCode> {
        let class = self.read_variant(CodeField::Class)?;

        let rank_number = self.read_byte()?;
        let rank = Rank::try_from(u64::from(rank_number))
            .map_err(|allowed| BadCode::OutOfRange(CodeField::Rank, allowed.min, allowed.max))?;

        let hp = u16::from_be_bytes(self.read_bytes()?);
        let dragon_hp = DragonHp::try_from(u64::from(hp)).map_err(|allowed| {
            BadCode::OutOfRange(CodeField::DragonHp, allowed.min, allowed.max)
        })?;

        Ok(QuestSetup { difficulty: QuestDifficulty::Ranked { rank, dragon_hp }, class })
    }

    fn read_joust_setup(&mut self) -> Result<JoustSetup, BadCode> {
        let class = self.read_variant(CodeField::Class)?;
        let dragon_element = self.read_variant(CodeField::DragonElement)?;
        let role = self.read_one_of(&[Role::Hero, Role::Dragon], CodeField::Role)?;
        let rival = self.read_variant(CodeField::Rival)?;
        Ok(JoustSetup {
            pairing: Pairing { class, dragon: dragon_element },
            seats: Seats::new(role, rival),
        })
    }

    fn read_variant<T: VariantArray + Copy>(&mut self, field: CodeField) -> Result<T, BadCode> {
        self.read_one_of(T::VARIANTS, field)
    }

    /// Reads a byte as an index into `values`. A bad index gives an error that names `field`.
    fn read_one_of<T: Copy>(&mut self, values: &[T], field: CodeField) -> Result<T, BadCode> {
        let index = usize::from(self.read_byte()?);
        values.get(index).copied().ok_or(BadCode::UnknownValue(field))
    }

    fn read_byte(&mut self) -> Result<u8, BadCode> {
        let [byte] = self.read_bytes()?;
        Ok(byte)
    }

    fn read_bytes<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], BadCode> {
        let (bytes, rest) = self.unread.split_first_chunk().ok_or(BadCode::Unfinished)?;
        self.unread = rest;
        Ok(*bytes)
    }
}
