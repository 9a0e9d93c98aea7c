//! A door's card: who is behind it, how the fight would go, and what it would leave the hero with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::backdrop::Backdrop;
use super::buttons::{Button, Buttons};
use super::door_rewards::{self, DoorRewards, edge_style};
use super::portrait;
use super::road::RoomPosition;
use super::sky::Sky;
use super::sprite::{self, Character, Pose, Sprite};
use super::text::Label;
use crate::rules::Side;
use crate::rules::fight::Encounter;
use crate::rules::quest::{LAIR, Quest};
use crate::text::{Lang, wrap};
use crate::tui::keys::Clicks;
use crate::tui::theme;

/// The rows about the fight, where they have the card's whole width.
const FIGHT: u16 = 3;

/// The height of a card with words alone, with a portrait beside them, and with a scene above them.
const WORDS_ONLY: u16 = FIGHT + door_rewards::HEIGHT + 2;
pub const WITH_A_PORTRAIT: u16 = portrait::HEIGHT as u16 + door_rewards::HEIGHT + 2;
pub const WITH_A_SCENE: u16 = sprite::HEIGHT + FIGHT + WIDE_PRIZES + 2;
/// A card with a scene is wide enough to say what a relic does in one row fewer.
const WIDE_PRIZES: u16 = door_rewards::HEIGHT - 1;

/// The height of the richest card that fits in so many rows.
pub fn height_within(rows: u16) -> u16 {
    if rows >= WITH_A_SCENE {
        WITH_A_SCENE
    } else if rows >= WITH_A_PORTRAIT {
        WITH_A_PORTRAIT
    } else {
        WORDS_ONLY
    }
}

/// The card of the room at `spot`, which is drawn as `button`.
pub struct DoorCard<'a, C> {
    pub quest: &'a Quest,
    pub spot: RoomPosition,
    pub button: Button<C>,
    pub is_selected: bool,
    pub lang: Lang,
}

impl<C: Copy> StatefulWidget for DoorCard<'_, C> {
    type State = Clicks<C>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let (inside, lang) = (area.inner(Margin::new(2, 1)), self.lang);
        let encounter = self.spot.encounter(self.quest);
        let character = encounter.map_or(Character::Camp, |it| Character::foe(it.foe));
        let has_scene = area.height >= WITH_A_SCENE;
        let prize_rows = if self.spot.stage == LAIR {
            door_rewards::LAIR_HEIGHT
        } else if has_scene {
            WIDE_PRIZES
        } else {
            door_rewards::HEIGHT
        };
        let top = inside.height.saturating_sub(prize_rows);
        let scene = Rect { height: top.saturating_sub(FIGHT), ..inside };

        let mut lines = if has_scene {
            [vec![Line::default(); scene.height.into()], self.fight(inside.width)].concat()
        } else if usize::from(top) < portrait::HEIGHT {
            self.fight(inside.width)
        } else {
            let mut rows = portrait::lines(character);
            let words = self.fight(inside.width.saturating_sub(rows[0].width() as u16 + 1));
            rows.resize(words.len().max(rows.len()), Line::default());
            for (row, words) in rows.iter_mut().zip(words) {
                row.extend([" ".into()].into_iter().chain(words.spans));
            }
            rows
        };
        lines.resize(lines.len().max(top.into()), Line::default());
        lines.extend(
            DoorRewards { quest: self.quest, spot: self.spot, width: inside.width, lang }.lines(),
        );

        let label = encounter.map_or_else(|| lang.camp(), |it| lang.say(it.foe.creature));
        let button = Button { label, lines, ..self.button };
        Buttons::single(&button, self.is_selected, lang).render(area, buffer, clicks);
        if let Some(element) = encounter.and_then(|it| it.foe.element) {
            let name = format!(" {} ", lang.say(element));
            let border = area.inner(Margin::new(2, 0));
            Label::styled(name, theme::element(element)).right_aligned().render(border, buffer);
        }
        if has_scene {
            let backdrop = Backdrop::of(character);
            // The character stands on the left, clear of the landmark and of an omen's sign.
            let sprite = Sprite::new(character, Pose::Healthy, Side::Foe);
            let place = Rect { width: scene.width / 2 + 2, ..backdrop.floor(scene) };
            let view = Rect { x: place.right(), width: scene.width - place.width, ..scene };
            backdrop.around(view.x + view.width / 2).render(scene, buffer);
            self.quest.map.omen().map(Sky).render(view, buffer);
            sprite.on(scene).render(place, buffer);
        }
    }
}

impl<C> DoorCard<'_, C> {
    fn fight(&self, width: u16) -> Vec<Line<'static>> {
        let lang = self.lang;
        let Some(encounter @ Encounter { foe, .. }) = self.spot.encounter(self.quest) else {
            let effect =
                wrapped(&lang.camp_effect(self.spot.place(self.quest)), theme::PLAIN, width);
            return [wrapped(&lang.no_fight(), theme::STRONG, width), effect].concat();
        };
        let moves = lang.moves(foe.creature, foe.moves.iter().copied(), " → ");
        let named = lang.labelled(lang.foes_moves(), moves.clone());
        let moves = if named.chars().count() <= width.into() {
            named
        } else if moves.chars().count() <= width.into() {
            moves
        } else {
            lang.moves(foe.creature, foe.moves.iter().copied(), ", ")
        };
        let mut lines = wrapped(&lang.foe_figures(foe).join(" · "), theme::STRONG, width);
        lines.extend(wrapped(&moves, theme::FAINT, width));
        // The hero's element at any other stage is not yet known.
        if self.spot.is_here(self.quest)
            && let Some(style) = edge_style(encounter)
        {
            let edge = lang.edge(encounter);
            let is_long = edge.chars().count() > width.into();
            lines.extend(wrapped(
                &if is_long { edge.replace(": ", ":\n") } else { edge },
                style,
                width,
            ));
        }
        lines
    }
}

fn wrapped(words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrap(words, width).into_iter().map(|it| Span::styled(it, style).into()).collect()
}
