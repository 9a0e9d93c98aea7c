//! A door's card: who is behind it, how the fight would go, and what it would leave the hero with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::backdrop::Backdrop;
use super::buttons::{Button, Buttons};
use super::portrait;
use super::road::Spot;
use super::sky::Sky;
use super::sprite::{self, Character, Pose, Sprite};
use super::words::Label;
use crate::rules::Side;
use crate::rules::fight::{Encounter, Kit};
use crate::rules::quest::{Place, Quest, Room};
use crate::text::{Lang, wrap};
use crate::tui::keys::Clicks;
use crate::tui::theme;

/// The rows of what a door leaves the hero with, under their heading.
const PRIZES: u16 = 4;
/// The rows about the fight, where they have the card's whole width.
const FIGHT: u16 = 3;
/// Words this wide have room to call a foe's moves by that name.
const ROOMY: u16 = 50;
/// The height of a card with a portrait beside its words.
pub const SMALL: u16 = portrait::HEIGHT as u16 + PRIZES + 2;
/// The least height of a card with a sprite above its words.
pub const LARGE: u16 = sprite::HEIGHT + FIGHT + PRIZES + 2;

/// The card of the room at `spot`, which is drawn as `button`.
pub struct Card<'a, C> {
    pub quest: &'a Quest,
    pub spot: Spot,
    pub button: Button<C>,
    pub is_selected: bool,
    pub lang: Lang,
}

impl<C: Copy> StatefulWidget for Card<'_, C> {
    type State = Clicks<C>;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut Clicks<C>) {
        let (inside, lang) = (area.inner(Margin::new(2, 1)), self.lang);
        let encounter = self.spot.encounter(self.quest);
        let character = encounter.map_or(Character::Camp, |it| Character::foe(it.foe));
        let top = inside.height.saturating_sub(PRIZES);
        let scene = Rect { height: top.saturating_sub(FIGHT), ..inside };
        let has_scene = area.height >= LARGE;

        let mut lines = if has_scene {
            [vec![Line::default(); scene.height.into()], self.fight(inside.width)].concat()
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
        lines.extend(self.prizes(inside.width));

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

impl<C> Card<'_, C> {
    /// The hero as it is now, had it come to this card's stage.
    fn place(&self) -> Place {
        Place { stage: self.spot.stage, ..self.quest.place }
    }

    /// Whether the hero is at this door. Its element at any other is not yet known.
    fn is_here(&self) -> bool {
        self.spot.stage == self.quest.place.stage
    }

    fn fight(&self, width: u16) -> Vec<Line<'static>> {
        let lang = self.lang;
        let Some(encounter @ Encounter { foe, .. }) = self.spot.encounter(self.quest) else {
            let effect = wrapped(&lang.camp_effect(self.place()), theme::PLAIN, width);
            return [wrapped(&lang.no_fight(), theme::STRONG, width), effect].concat();
        };
        let moves = lang.moves(foe.creature, foe.moves.iter().copied(), " → ");
        let named = lang.labelled(lang.foes_moves(), moves.clone());
        let moves = if width >= ROOMY { named } else { moves };
        let mut lines = wrapped(&lang.foe_figures(foe).join(" · "), theme::STRONG, width);
        lines.extend(wrapped(&moves, theme::FAINT, width));
        if let Some(style) = edge_style(encounter).filter(|_| self.is_here()) {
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

    fn prizes(&self, width: u16) -> Vec<Line<'static>> {
        let (lang, map, Spot { stage, door }) = (self.lang, &self.quest.map, self.spot);
        let lair = self.place().beyond(map, door).against_dragon(map.dragon);
        let element = lair.kit.element.map(|it| {
            let edge = lang.labelled(String::new(), lang.edge_in_the_lair(lair));
            let edge = Span::styled(edge, edge_style(lair).unwrap_or(theme::PLAIN));
            Line::from(vec![theme::named(it, lang), edge])
        });
        let rule = |words: String| {
            Line::styled(format!("{:─<1$}", words + " ", width.into()), theme::FAINT)
        };
        match map.room(stage, door) {
            Some(Room::Monster(_, relic)) => {
                let mut lines = wrap(&lang.relic_explained(relic), width).into_iter();
                let (name, first) = (lang.say(relic), lines.next().unwrap_or_default());
                let rest = Span::raw(first.trim_start_matches(&name).to_owned());
                let first = Line::from(vec![Span::styled(name, theme::RELIC.bold()), rest]);
                let relic = [first].into_iter().chain(lines.map(Line::from));
                [rule(lang.you_win_both())].into_iter().chain(relic).chain(element).collect()
            }
            Some(Room::Camp) => [rule(lang.element_kept())]
                .into_iter()
                .chain(element.filter(|_| self.is_here()))
                .collect(),
            None => {
                // On a wheel of three, two steps on is the element that beats the dragon's.
                let best = map.dragon.beats().beats();
                let kit = Kit { element: Some(best), ..lair.kit };
                let advice = Line::styled(
                    lang.arrive_with(
                        lang.say(best).to_lowercase(),
                        Encounter { kit, ..lair }.edge().hero,
                    ),
                    theme::GOOD.not_bold(),
                );
                vec![rule(lang.lair()), lang.lair_does().into(), advice]
            }
        }
    }
}

fn wrapped(words: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    wrap(words, width).into_iter().map(|it| Span::styled(it, style).into()).collect()
}

/// The colour of an encounter's edge, if either side has one.
fn edge_style(encounter: Encounter) -> Option<Style> {
    match encounter.edge() {
        edge if edge.hero > 0 => Some(theme::GOOD.not_bold()),
        edge if edge.foe > 0 => Some(theme::HURT),
        _ => None,
    }
}
