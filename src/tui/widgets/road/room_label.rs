//! The text that stands for a room on a quest's map. A room holds either a monster, or a camp where
//! the hero finds potions.

use ratatui::style::Style;

use crate::rules::Element;
use crate::rules::quest::{Room, bestiary};
use crate::text::{Lang, ShortRelicName, Stars};
use crate::tui::theme;

const MIN_WIDTH_FOR_NAME_AND_ELEMENT: u16 = 21;

/// A room's name, element and reward.
pub struct RoomLabel {
    pub name: String,
    /// The monster's element, or `None` for a camp.
    element: Option<Element>,
    /// For a monster, its relic and the relic's rating in stars. For a camp, the word "potions".
    pub reward: String,
}

impl RoomLabel {
    pub fn new(room: Room, lang: Lang) -> Self {
        let name = lang.room_name(room);
        match room {
            Room::Monster(species, relic) => {
                let relic_name = lang.say(ShortRelicName(relic));
                let stars = lang.say(Stars::of_relic(relic));
                let element = bestiary::monster(species).element;
                Self { name, element, reward: format!("{relic_name} {stars}") }
            }
            Room::Camp => Self { name, element: None, reward: lang.potions_label().to_lowercase() },
        }
    }

    pub fn style(&self) -> Style {
        match self.element {
            Some(element) => theme::element_style(element),
            None => theme::GOOD,
        }
    }

    /// If a monster's name and element won't both fit, only the element is given, as it matters more.
    pub fn heading(&self, width: u16, lang: Lang) -> String {
        match self.element {
            Some(element) if width < MIN_WIDTH_FOR_NAME_AND_ELEMENT => lang.say(element),
            Some(element) => format!("{} · {}", self.name, lang.say(element).to_lowercase()),
            None => self.name.clone(),
        }
    }
}
