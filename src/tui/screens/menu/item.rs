//! The items of the menu, each with its name and its picture.

use crate::rules::{BySide, Class, Element, GameKind, Side};
use crate::store::HistoryEntry;
use crate::text::Lang;
use crate::tui::widgets::sprite::{Character, Pose};

/// A dragon is drawn in the colour of its element, or in green if it has no element.
const GREEN_DRAGON: Character = Character::Dragon(None);

/// Something in the menu that the player can open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Continue,
    Game(GameKind),
    FriendsChallenge,
    Daily,
    Puzzles,
    History,
    Settings,
    Quit,
}

impl Item {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Continue => lang.continue_label(),
            Self::Game(kind) => lang.say(kind),
            Self::FriendsChallenge => lang.friends_challenge_label(),
            Self::Daily => lang.daily_challenge_label(),
            Self::Puzzles => lang.puzzles_label(),
            Self::History => lang.history_label(),
            Self::Settings => lang.settings_label(),
            Self::Quit => lang.quit_label(),
        }
    }

    /// The picture of "Continue" depends on the `unfinished_game`, so it is `None` until that game
    /// has been read from the disk. Every other item always has a picture.
    pub fn picture(self, unfinished_game: Option<&HistoryEntry>) -> Option<Picture> {
        let picture = match self {
            Self::Continue => {
                let setup = unfinished_game?.setup;
                match setup.class() {
                    Some(class) => Picture::Single(Character::Hero(class), Pose::Healthy),
                    None => Picture::of_game(setup.kind()),
                }
            }
            Self::Game(kind) => Picture::of_game(kind),
            Self::FriendsChallenge => {
                Picture::Single(Character::Hero(Class::Knight), Pose::Victory)
            }
            Self::Daily => Picture::Single(GREEN_DRAGON, Pose::Victory),
            Self::Puzzles => {
                Picture::Single(Character::Dragon(Some(Element::Water)), Pose::Healthy)
            }
            Self::History => Picture::Single(Character::Hero(Class::Thief), Pose::Victory),
            Self::Settings => Picture::Single(Character::Hero(Class::Mage), Pose::Victory),
            Self::Quit => Picture::Single(Character::Camp, Pose::Healthy),
        };
        Some(picture)
    }
}

/// What is drawn beside the list while an item is selected.
#[derive(Clone, Copy)]
pub enum Picture {
    Single(Character, Pose),
    /// Two fighters. A small screen has room only for the fighter on `main_side`.
    Pair {
        fighters: BySide<Character>,
        main_side: Side,
    },
}

impl Picture {
    fn of_game(kind: GameKind) -> Self {
        // Each element has several monsters, which differ only in their looks.
        let first_look = 0;
        let (hero, foe) = match kind {
            GameKind::Monsters => (
                Character::elemental_monster(Element::Fire, first_look),
                Character::elemental_monster(Element::Water, first_look),
            ),
            GameKind::Dragon => (Character::Hero(Class::Knight), GREEN_DRAGON),
            GameKind::Tactics => (Character::Hero(Class::Mage), GREEN_DRAGON),
            GameKind::Joust => {
                (Character::Hero(Class::Knight), Character::Dragon(Some(Element::Air)))
            }
            GameKind::Quest => {
                (Character::Hero(Class::Thief), Character::Dragon(Some(Element::Fire)))
            }
        };
        let main_side = match kind {
            GameKind::Monsters | GameKind::Dragon => Side::Hero,
            GameKind::Tactics | GameKind::Joust | GameKind::Quest => Side::Foe,
        };
        Self::Pair { fighters: BySide { hero, foe }, main_side }
    }

    pub fn main_character(self) -> (Character, Pose) {
        match self {
            Self::Single(character, pose) => (character, pose),
            Self::Pair { fighters, main_side } => (fighters[main_side], Pose::Healthy),
        }
    }
}
