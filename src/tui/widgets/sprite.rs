//! The fighters' pictures. `docs/sprites.md` has the file format.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use strum::{IntoStaticStr, VariantArray};

use crate::rules::fight::{Creature, Foe, Move, Species};
use crate::rules::monsters::PICKS;
use crate::rules::quest::Room;
use crate::rules::{Class, Element, Game, Health, SeededGame, Side};
use crate::tui::theme;
use crate::tui::widgets::stamp::Stamp;

pub const HEIGHT: u16 = 10;
const POSE_MARK: &str = "=== ";
const INK_MARK: &str = "--- ink\n";
const MIRRORED: [(char, char); 8] = [
    ('/', '\\'),
    ('(', ')'),
    ('<', '>'),
    ('[', ']'),
    ('{', '}'),
    ('d', 'b'),
    ('p', 'q'),
    ('`', '\''),
];

/// Whom, or what, a sprite shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Hero(Class),
    /// The hero of Knight vs Dragon who has no class.
    Squire,
    Monster(Species),
    /// The dragon with no element is the green one of Knight vs Dragon and Tactics.
    Dragon(Option<Element>),
    Camp,
}

impl Character {
    /// Who stands on `side` in `game`, which is `duel` at some point.
    pub fn of(seeded_game: &SeededGame, game: &Game, side: Side) -> Self {
        // A champion keeps the look that it had in its draft.
        let pick = PICKS.iter().position(|pick| seeded_game.actions().first() == Some(pick));
        let champions_look = pick.unwrap_or_default();
        match (game, side, game.class()) {
            (_, Side::Hero, Some(class)) => Self::Hero(class),
            (Game::Draft(draft), ..) => Self::elemental(draft.candidates[0].element, 0),
            (Game::Monsters(game), Side::Hero, _) => {
                Self::elemental(game.fighters.hero.element, champions_look)
            }
            (Game::Monsters(game), Side::Foe, _) => {
                // Opponents take the two other looks in turn, so each differs from the last too.
                let look = champions_look + 1 + usize::from(game.fight % 2);
                Self::elemental(game.fighters.foe.element, look)
            }
            (Game::Dragon(_), Side::Hero, None) => Self::Squire,
            (Game::Dragon(_), ..) => Self::Dragon(None),
            (Game::Tactics(_) | Game::Quest(_) | Game::Joust(_), ..) => {
                game.fight().map_or(Self::Camp, |fight| Self::foe(fight.position.encounter.foe))
            }
        }
    }

    pub fn foe(foe: Foe) -> Self {
        match foe.creature {
            Creature::Dragon => Self::Dragon(foe.element),
            Creature::Monster(species) => Self::Monster(species),
        }
    }

    pub fn in_room(room: Room) -> Self {
        match room {
            Room::Monster(species, _) => Self::Monster(species),
            Room::Camp => Self::Camp,
        }
    }

    /// A monster of Elemental Monsters. Each element has three looks, to tell its monsters apart.
    pub fn elemental(element: Element, look: usize) -> Self {
        let looks = match element {
            Element::Fire => [Species::Blaze, Species::Salamander, Species::Golem],
            Element::Water => [Species::Wave, Species::Serpent, Species::Crab],
            Element::Air => [Species::Gale, Species::Harpy, Species::Mirage],
        };
        Self::Monster(looks[look % looks.len()])
    }

    fn file(self) -> &'static str {
        macro_rules! file {
            ($name:literal) => {
                include_str!(concat!("../../../assets/sprites/", $name, ".txt"))
            };
        }
        match self {
            Self::Hero(Class::Knight) => file!("knight"),
            Self::Hero(Class::Thief) => file!("thief"),
            Self::Hero(Class::Mage) => file!("mage"),
            Self::Squire => file!("squire"),
            Self::Monster(Species::Blaze) => file!("blaze"),
            Self::Monster(Species::Salamander) => file!("salamander"),
            Self::Monster(Species::Golem) => file!("golem"),
            Self::Monster(Species::Wave) => file!("wave"),
            Self::Monster(Species::Serpent) => file!("serpent"),
            Self::Monster(Species::Crab) => file!("crab"),
            Self::Monster(Species::Gale) => file!("gale"),
            Self::Monster(Species::Harpy) => file!("harpy"),
            Self::Monster(Species::Mirage) => file!("mirage"),
            Self::Dragon(None) => file!("dragon"),
            Self::Dragon(Some(Element::Fire)) => file!("fire_dragon"),
            Self::Dragon(Some(Element::Water)) => file!("water_dragon"),
            Self::Dragon(Some(Element::Air)) => file!("air_dragon"),
            Self::Camp => file!("camp"),
        }
    }

    /// Each pose's name, art and ink.
    fn poses(self) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        self.file().trim_start_matches(POSE_MARK).split("\n=== ").filter_map(|section| {
            let (name, rest) = section.split_once('\n')?;
            rest.split_once(INK_MARK).map(|(art, ink)| (name, art, ink))
        })
    }
}

/// Which of a character's pictures is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    Healthy,
    Wounded,
    Fallen,
    Victory,
    Attack,
    Guard,
    Smash,
    Shell,
    Lunge,
    #[strum(serialize = "smash wounded")]
    SmashWounded,
    #[strum(serialize = "shell wounded")]
    ShellWounded,
    #[strum(serialize = "lunge wounded")]
    LungeWounded,
}

impl Pose {
    pub fn of(health: Health) -> Self {
        Self::before(Move::Strike, health)
    }

    /// A foe's pose tells the move that it is about to make.
    pub fn before(coming: Move, health: Health) -> Self {
        match (coming, health.is_wounded()) {
            _ if health.is_knocked_out() => Self::Fallen,
            (Move::Smash, false) => Self::Smash,
            (Move::Smash, true) => Self::SmashWounded,
            (Move::Shell, false) => Self::Shell,
            (Move::Shell, true) => Self::ShellWounded,
            (Move::Lunge, false) => Self::Lunge,
            (Move::Lunge, true) => Self::LungeWounded,
            (_, false) => Self::Healthy,
            (_, true) => Self::Wounded,
        }
    }
}

/// A character in one pose.
#[derive(Clone, Copy)]
pub struct Sprite {
    art: &'static str,
    ink: &'static str,
    /// The width of the character's widest pose, so that it keeps its place from one to the next.
    width: u16,
    /// The hero's side faces right, as the files do, and the foe's is mirrored.
    side: Side,
    /// Columns forward from the middle of its area.
    pub advance: i32,
    /// Replaces every ink.
    pub tint: Option<Style>,
    /// The area that it may reach into, if that is more than the one that it stands in.
    pub stage: Option<Rect>,
}

impl Sprite {
    /// A character that lacks `pose` takes its first.
    pub fn new(character: Character, pose: Pose, side: Side) -> Self {
        let named = character.poses().find(|it| it.0 == <&str>::from(pose));
        let (_, art, ink) = named.or_else(|| character.poses().next()).unwrap_or_default();
        let width = character.poses().flat_map(|it| it.1.lines()).map(str::len).max().unwrap_or(0);
        Self { art, ink, width: width as u16, side, advance: 0, tint: None, stage: None }
    }

    pub fn width(self) -> u16 {
        self.width
    }

    pub fn on(self, stage: Rect) -> Self {
        Self { stage: Some(stage), ..self }
    }
}

/// A sprite stands at the bottom of its area, centred, and hides what is behind it.
impl Widget for Sprite {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (width, stage) = (usize::from(self.width), self.stage.unwrap_or(area));
        let advance = if self.side == Side::Hero { self.advance } else { -self.advance };
        let left = i32::from(area.x) + (i32::from(area.width) - width as i32) / 2 + advance;
        let top = i32::from(area.bottom()) - i32::from(HEIGHT);
        for (y, (art, ink)) in (top..).zip(self.art.lines().zip(self.ink.lines())) {
            let art = facing(self.side, art, width);
            Stamp::new((left, y), &art, Style::new()).opaque(2).render(stage, buffer);
            for (column, ink) in ink.char_indices() {
                let column = if self.side == Side::Hero { column } else { width - 1 - column };
                let style = self.tint.or(theme::sprite_ink(ink)).unwrap_or_default();
                Stamp::new((left + column as i32, y), &art[column..=column], style)
                    .render(stage, buffer);
            }
        }
    }
}

/// A row of a picture that is `width` wide and faces right, as `side` shows it.
pub fn facing(side: Side, row: &str, width: usize) -> String {
    match side {
        Side::Hero => row.to_owned(),
        Side::Foe => format!("{row:width$}").chars().rev().map(mirrored).collect(),
    }
}

fn mirrored(glyph: char) -> char {
    let mut pairs = MIRRORED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    pairs.find(|&(from, _)| from == glyph).map_or(glyph, |(_, to)| to)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::quest::bestiary;
    use crate::rules::{Matchup, tactics};

    const SYMMETRIC: &str = " _-=+*^~.,:;!|\"#%@oO08xXvVwWMmATYUuHIin";

    /// Every character, with the poses that the game asks of it.
    fn cast() -> Vec<(Character, Vec<Pose>)> {
        let heroes =
            Class::VARIANTS.iter().map(|&it| (Character::Hero(it), Pose::VARIANTS[..6].to_vec()));
        // Nobody guards in Knight vs Dragon.
        let heroes = heroes.chain([(Character::Squire, Pose::VARIANTS[..5].to_vec())]);
        let monsters = Species::VARIANTS.iter().map(|&it| bestiary::monster(it));
        let dragons = Element::VARIANTS.iter().map(|&it| bestiary::dragon(it));
        let foes = monsters.chain(dragons).chain([tactics::encounter(Matchup::default()).foe]).map(
            |foe| {
                let both = |&made| [9, 1].map(|hp| Pose::before(made, Health::full(9).with_hp(hp)));
                let poses =
                    Pose::VARIANTS[..4].iter().copied().chain(foe.moves.iter().flat_map(both));
                (Character::foe(foe), poses.collect())
            },
        );
        heroes.chain(foes).chain([(Character::Camp, vec![Pose::Healthy])]).collect()
    }

    #[test]
    fn every_figure_has_its_poses_with_the_right_size_characters_and_inks() {
        let mut drawings = HashSet::new();
        for (character, poses) in cast() {
            let widest = if matches!(character, Character::Dragon(_)) { 36 } else { 26 };
            assert!(
                Sprite::new(character, Pose::Healthy, Side::Hero).width() <= widest,
                "{character:?}"
            );
            let drawn: HashSet<_> = character.poses().map(|it| it.0).collect();
            assert_eq!(drawn, poses.into_iter().map(<&str>::from).collect(), "{character:?}");
            for (pose, art, ink) in character.poses() {
                let name = format!("{character:?} {pose}");
                assert_eq!(
                    [art, ink].map(|it| it.lines().count()),
                    [usize::from(HEIGHT); 2],
                    "{name}"
                );
                for (art, ink) in art.lines().zip(ink.lines()) {
                    assert_eq!(art.len(), ink.len(), "{name}: {art}");
                    for (glyph, ink) in art.chars().zip(ink.chars()) {
                        assert!(
                            SYMMETRIC.contains(glyph) || mirrored(glyph) != glyph,
                            "{name}: {glyph}"
                        );
                        assert_eq!(glyph != ' ', theme::sprite_ink(ink).is_some(), "{name}: {art}");
                    }
                }
                assert!(drawings.insert(art), "{name} is a copy");
            }
        }
    }
}
