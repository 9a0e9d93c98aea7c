//! The picture in the middle of the page, where the characters stand in front of a backdrop.

mod fight_scene;
mod fighter_sprite;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Widget;

use super::animation_frame::AnimationFrame;
use crate::rules::fight::Omen;
use crate::rules::monsters::Draft;
use crate::rules::quest::Quest;
use crate::rules::{BySide, Ending, Game, SeededGame, Side};
use crate::text::Lang;
use crate::tui::widgets::backdrop::Backdrop;
use crate::tui::widgets::omen_overlay::OmenOverlay;
use crate::tui::widgets::sprite::{Character, Facing, Pose, Sprite};
use fight_scene::FightScene;

/// The most rows that a screen should give to a [`TwoCharactersPicture`].
pub const MAX_PAIR_HEIGHT: u16 = 17;

fn two_columns(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2))
}

/// Splits `area` into the hero's column on the left and the foe's on the right.
pub fn side_columns(area: Rect) -> BySide<Rect> {
    let [hero, foe] = two_columns(area);
    BySide { hero, foe }
}

/// Splits `area` into a column for each of the three monsters from which a champion is picked.
pub(super) fn candidate_columns(area: Rect) -> [Rect; 3] {
    area.layout(&Layout::horizontal([Constraint::Fill(1); 3]))
}

/// Draws the landscape where `character` lives, with a picture of the quest's omen (special rule) on
/// top. Returns the area above the ground.
fn draw_backdrop(
    character: Character,
    omen: Option<Omen>,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let backdrop = Backdrop::for_character(character);
    backdrop.render(area, buffer);
    if let Some(omen) = omen {
        OmenOverlay { omen }.render(area, buffer);
    }
    backdrop.area_above_ground(area)
}

/// Shows the two fighters during a fight. Before a fight, it shows what the player can pick: three
/// champions, or two rooms of a quest.
pub(super) struct Scene<'a> {
    /// The game, at one instant of its animation.
    pub animation_frame: &'a AnimationFrame<'a>,
    pub lang: Lang,
}

impl Widget for Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { animation_frame, lang } = self;
        match animation_frame.game {
            Game::Draft(draft) => draw_candidates(draft, area, buffer),
            Game::Quest(quest) if quest.fight().is_none() => {
                RoomPictures { quest }.render(area, buffer);
            }
            Game::Monsters(_)
            | Game::Dragon(_)
            | Game::Tactics(_)
            | Game::Quest(_)
            | Game::Joust(_) => FightScene { animation_frame, lang }.render(area, buffer),
        }
    }
}

/// Draws the monsters of the `draft`, from which the player picks a champion in Elemental Monsters.
fn draw_candidates(draft: &Draft, area: Rect, buffer: &mut Buffer) {
    // The candidates borrow the backdrop of a quest's camp.
    let above_ground = draw_backdrop(Character::Camp, None, area, buffer);
    for (index, column) in candidate_columns(above_ground).into_iter().enumerate() {
        // Each candidate has a different look, even if two share an element.
        let look = index;
        let character = Character::elemental_monster(draft.candidates[index].element, look);
        Sprite::new(character, Pose::Healthy, Facing::Right)
            .allow_overflow_within(above_ground)
            .render(column, buffer);
    }
}

/// The two rooms that the hero of a quest can enter next, side by side, each with its own backdrop.
pub struct RoomPictures<'a> {
    pub quest: &'a Quest,
}

impl Widget for RoomPictures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let map = &self.quest.map;
        let Some(rooms) = map.rooms(self.quest.progress.stage) else {
            // The hero has reached the dragon's lair, so there are no more rooms to pick.
            return;
        };
        for (room, column) in rooms.into_iter().zip(two_columns(area)) {
            let character = Character::in_room(room);
            let above_ground = draw_backdrop(character, map.omen(), column, buffer);
            Sprite::new(character, Pose::Healthy, Facing::Left).render(above_ground, buffer);
        }
    }
}

/// A still picture of two characters who face each other, in front of the foe's backdrop.
pub struct TwoCharactersPicture {
    pub characters: BySide<(Character, Pose)>,
    pub omen: Option<Omen>,
}

impl TwoCharactersPicture {
    /// Shows the end of a game, with the winner in triumph and the loser fallen.
    pub fn ending(seeded_game: &SeededGame, ending: Ending) -> Self {
        let finished_game = seeded_game.game();
        let characters = BySide::from_fn(|side| {
            let pose = if side == ending.winner() { Pose::Victory } else { Pose::Fallen };
            (Character::on_side(seeded_game, finished_game, side), pose)
        });
        Self { characters, omen: finished_game.omen() }
    }
}

impl Widget for TwoCharactersPicture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (foe, _) = self.characters.foe;
        let above_ground = draw_backdrop(foe, self.omen, area, buffer);
        for side in Side::BOTH {
            let (character, pose) = self.characters[side];
            let sprite = Sprite::new(character, pose, Facing::in_a_fight(side))
                .allow_overflow_within(above_ground);
            sprite.render(side_columns(above_ground)[side], buffer);
        }
    }
}
