//! The bytes of a code: its version, the help that its player had, the setup, the seed and the actions.

use strum::VariantArray;

use super::{BadCode, Code, Field, Help, actions, spelling};
use crate::rules::joust::{JoustSetup, Pairing, Role, Seats};
use crate::rules::quest::{DragonHp, QuestDifficulty, QuestSetup, Rank};
use crate::rules::{GameKind, Matchup, SeededGame, Setup};

const VERSION: u8 = 1;
/// Every seed is mixed with this, or a small one would be a run of A's, which are hard to count.
const SEED_MASK: u64 = 0x9E37_79B9_7F4A_7C15;

// The number of each game. A new game takes the next, and so do new rules for an old one.
const MONSTERS: u8 = 1;
const TACTICS: u8 = 2;
const QUEST: u8 = 3;
const RANKED_QUEST: u8 = 4;
const JOUST: u8 = 5;

/// Codes are padded to this many characters, so that a short one doesn't tell of an early defeat.
fn usual_length(kind: GameKind) -> usize {
    match kind {
        GameKind::Monsters | GameKind::Dragon | GameKind::Tactics => 40,
        GameKind::Joust => 48,
        GameKind::Quest => 64,
    }
}

/// Returns `None` for a game that has no number, because no one person chose in it.
pub fn write(Code { seeded_game, help }: &Code) -> Option<Vec<u8>> {
    let mut bytes = vec![VERSION, u8::from(help.coached) | u8::from(help.retry) << 1];
    bytes.extend(write_setup(seeded_game.setup())?);
    bytes.extend((seeded_game.seed() ^ SEED_MASK).to_be_bytes());
    let mut played = actions::pack(seeded_game);
    let room = spelling::room(bytes.len() + played.len(), usual_length(seeded_game.setup().kind()));
    played.resize(room - bytes.len(), 0);
    bytes.extend(actions::masked(&played, seeded_game.seed()));
    Some(bytes)
}

pub fn read(bytes: &[u8]) -> Result<Code, BadCode> {
    let mut reader = Reader(bytes);
    match reader.take()? {
        [VERSION] => {}
        [0] => return Err(BadCode::Unknown(Field::Version)),
        [newer] => return Err(BadCode::NewerVersion(newer)),
    }
    let help = match reader.take()? {
        [bits @ 0..=0b11] => Help { coached: bits & 0b01 != 0, retry: bits & 0b10 != 0 },
        _ => return Err(BadCode::Unknown(Field::Help)),
    };
    let setup = reader.setup()?;
    let seed = u64::from_be_bytes(reader.take()?) ^ SEED_MASK;
    let seeded_game =
        actions::play(SeededGame::new(setup, seed), &actions::masked(reader.0, seed))?;
    Ok(Code { seeded_game, help })
}

fn write_setup(setup: Setup) -> Option<Vec<u8>> {
    Some(match setup {
        Setup::Dragon(_) => return None,
        Setup::Joust(JoustSetup { pairing: Pairing { class, dragon }, seats }) => {
            vec![JOUST, class as u8, dragon as u8, Role::from(seats) as u8, seats.rival()? as u8]
        }
        Setup::Monsters { draft } => vec![MONSTERS, draft.into()],
        Setup::Tactics(Matchup { difficulty, class }) => {
            vec![TACTICS, class as u8, difficulty as u8]
        }
        Setup::Quest(QuestSetup {
            difficulty: QuestDifficulty::Unranked { difficulty },
            class,
        }) => {
            vec![QUEST, class as u8, difficulty as u8]
        }
        Setup::Quest(QuestSetup {
            difficulty: QuestDifficulty::Ranked { rank, dragon_hp },
            class,
        }) => {
            let [high, low] = dragon_hp.get().to_be_bytes();
            vec![RANKED_QUEST, class as u8, rank.number(), high, low]
        }
    })
}

/// The bytes that are still to be read.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn setup(&mut self) -> Result<Setup, BadCode> {
        Ok(match self.take()? {
            [MONSTERS] => Setup::Monsters { draft: self.one_of(&[false, true], Field::Draft)? },
            [TACTICS] => Setup::Tactics(self.matchup()?),
            [QUEST] => Setup::Quest(self.matchup()?.into()),
            [RANKED_QUEST] => {
                let class = self.variant(Field::Class)?;
                let rank = Rank::try_from(u64::from(u8::from_be_bytes(self.take()?)))
                    .map_err(|range| BadCode::OutOfRange(Field::Rank, range.least, range.most))?;
                let dragon_hp = DragonHp::try_from(u64::from(u16::from_be_bytes(self.take()?)))
                    .map_err(|range| {
                        BadCode::OutOfRange(Field::DragonHp, range.least, range.most)
                    })?;
                Setup::Quest(QuestSetup {
                    difficulty: QuestDifficulty::Ranked { rank, dragon_hp },
                    class,
                })
            }
            [JOUST] => {
                let (class, dragon) = (self.variant(Field::Class)?, self.variant(Field::Dragon)?);
                let role = self.one_of(&[Role::Hero, Role::Dragon], Field::Side)?;
                let seats = Seats::new(role, self.variant(Field::Rival)?);
                Setup::Joust(JoustSetup { pairing: Pairing { class, dragon }, seats })
            }
            [newer] => return Err(BadCode::NewerGame(newer)),
        })
    }

    fn matchup(&mut self) -> Result<Matchup, BadCode> {
        let class = self.variant(Field::Class)?;
        Ok(Matchup { class, difficulty: self.variant(Field::Difficulty)? })
    }

    fn variant<T: VariantArray + Copy>(&mut self, field: Field) -> Result<T, BadCode> {
        self.one_of(T::VARIANTS, field)
    }

    fn one_of<T: Copy>(&mut self, values: &[T], field: Field) -> Result<T, BadCode> {
        let [place] = self.take()?;
        values.get(usize::from(place)).copied().ok_or(BadCode::Unknown(field))
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], BadCode> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(BadCode::Unfinished)?;
        self.0 = rest;
        Ok(*taken)
    }
}
