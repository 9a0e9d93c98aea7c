//! The screens of a friend's challenge: one to send a code, and one to enter a code.

mod enter_code;
mod send_code;

pub use enter_code::EnterCodeScreen;
pub use send_code::SendCodeScreen;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};

use crate::rules::Class;
use crate::tui::widgets::sprite::{self, Character, Facing, Pose, Sprite};

const SPACE_BETWEEN_HEROES: u16 = 4;

/// A picture of the player and a friend, face to face.
struct TwoHeroes {
    players_class: Class,
    players_pose: Pose,
    friends_class: Class,
}

impl TwoHeroes {
    /// Draws both heroes at the top of `area`.
    fn draw(self, frame: &mut Frame, area: Rect) {
        let player =
            Sprite::new(Character::Hero(self.players_class), self.players_pose, Facing::Right);
        let friend = Sprite::new(Character::Hero(self.friends_class), Pose::Healthy, Facing::Left);
        let picture_area = Rect { height: sprite::HEIGHT, ..area };
        let columns = Layout::horizontal([Length(player.width()), Length(friend.width())])
            .flex(Flex::Center)
            .spacing(SPACE_BETWEEN_HEROES);
        let [player_area, friend_area] = picture_area.layout(&columns);
        // A sprite may stick out of its own column, but not out of the picture.
        frame.render_widget(player.allow_overflow_within(picture_area), player_area);
        frame.render_widget(friend.allow_overflow_within(picture_area), friend_area);
    }
}
