//! The screens of a friend's challenge: giving a code, and taking one.

mod accept;
mod code;

pub use accept::AcceptScreen;
pub use code::CodeScreen;

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};

use crate::rules::Side;
use crate::tui::widgets::sprite::{Character, Pose, Sprite};

/// Draws a player and a friend, face to face.
fn draw_friends(frame: &mut Frame, area: Rect, friends: [(Character, Pose); 2]) {
    let sprites = Side::BOTH.into_iter().zip(friends);
    let sprites: Vec<_> =
        sprites.map(|(side, (character, pose))| Sprite::new(character, pose, side)).collect();
    let widths = sprites.iter().map(|sprite| Constraint::Length(sprite.width()));
    let places = Layout::horizontal(widths).flex(Flex::Center).spacing(4).split(area);
    for (sprite, &place) in sprites.iter().zip(places.iter()) {
        frame.render_widget(sprite.on(area), place);
    }
}
