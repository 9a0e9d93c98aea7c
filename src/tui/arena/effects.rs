//! What flies across the stage: numbers, fire, shields and sparks. Each differs in shape, not
//! only in colour, and none uses the game's dice.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::animation::IMPACT;
use crate::rules::{BySide, Cause, Class, Edge, Element, Event, Game, Side};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::page;

const FIREBALL: [&str; 3] = ["  - ~=.@@.", "~ -=~(@##@)", "  - ~='@@'"];
const SHIELD: [&str; 7] = ["\\\\", " \\\\", "  ))", "  ))", "  ))", " //", "//"];
const SWAP: [&str; 2] = ["[::]-->", "<--[::]"];
const SLASH: [&str; 3] = ["\\ ' /", "- * -", "/ . \\"];

pub struct Effects<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub stage: Rect,
    pub bodies: BySide<Rect>,
    pub progress: f32,
}

impl Effects<'_, '_> {
    pub fn draw(&mut self, event: &Event, game: &Game) {
        match *event {
            Event::Hit { attacker, ref cause, damage, .. } => {
                self.attack(attacker, cause, game);
                let factor = match cause {
                    Cause::Strength { edge: Edge::Strong, .. } => " (×2)",
                    Cause::Strength { edge: Edge::Weak, .. } | Cause::Blow { halved: true, .. } => {
                        " (÷2)"
                    }
                    _ => "",
                };
                self.number(attacker.other(), &format!("−{damage}{factor}"), theme::DANGER);
            }
            Event::Heal { regained, .. } => {
                self.sparks(Side::Hero, "+", theme::GOOD);
                self.number(Side::Hero, &format!("+{regained}"), theme::GOOD);
            }
            Event::Guard { .. } => self.shield((self.progress * 2.0).min(1.0)),
            _ => {}
        }
    }

    fn attack(&mut self, attacker: Side, cause: &Cause, game: &Game) {
        let fire = theme::element(Element::Fire);
        let is_mage = matches!(game, Game::Dragon(it) if it.matchup.class == Class::Mage && attacker == Side::Hero);
        match (cause, game) {
            (Cause::Technique { class: Class::Mage, .. }, _) => self.missile(&FIREBALL, fire),
            (Cause::Roll { .. }, _) if is_mage => self.missile(&FIREBALL, fire),
            (Cause::Technique { class: Class::Thief, .. }, _) => self.missile(&SWAP, theme::COACH),
            (Cause::Technique { class: Class::Knight, .. }, _) => self.shield(1.0),
            (Cause::Blow { blow, halved, .. }, _) => {
                if blow.breath {
                    self.breath(*halved, fire);
                }
                if *halved {
                    self.shield(1.0);
                }
            }
            (Cause::Strength { edge: Edge::Strong, .. }, Game::Monsters(game))
                if self.progress >= IMPACT =>
            {
                let element = game.fighters[attacker].element;
                let spark = match element {
                    Element::Fire => "(^)",
                    Element::Water => "oOo",
                    Element::Air => "~@~",
                };
                self.sparks(attacker.other(), spark, theme::element(element));
            }
            _ => {}
        }
        if (IMPACT..IMPACT + 0.25).contains(&self.progress) {
            self.shape((self.front(attacker.other()) - 2, 4), &SLASH, theme::CAUTION);
        }
    }

    /// The column where a fighter faces the other.
    fn front(&self, side: Side) -> i32 {
        match side {
            Side::Hero => self.bodies.hero.right().into(),
            Side::Foe => self.bodies.foe.left().into(),
        }
    }

    fn shape(&mut self, (x, row): (i32, i32), rows: &[&str], style: Style) {
        for (y, text) in (i32::from(self.stage.y) + row..).zip(rows) {
            self.canvas.stamp(self.stage, (x, y), text, style);
        }
    }

    /// Rises over `side` from the moment of impact.
    fn number(&mut self, side: Side, text: &str, style: Style) {
        if self.progress < IMPACT {
            return;
        }
        let row = (3.9 * (1.0 - self.progress) / (1.0 - IMPACT)) as u16;
        let label = Span::styled(format!(" {text} "), style.reversed());
        let area = page::centre(
            self.bodies[side].rows().nth(row.into()).unwrap_or_default(),
            label.width() as u16,
        );
        self.canvas.render(area, Clear);
        self.canvas.line(area, 0, label);
    }

    fn missile(&mut self, rows: &[&str], style: Style) {
        if self.progress < IMPACT {
            let (from, to) = (self.front(Side::Hero) - 8, self.front(Side::Foe) - 4);
            self.shape(
                (from + ((to - from) as f32 * self.progress / IMPACT) as i32, 3),
                rows,
                style,
            );
        }
    }

    /// `raised` is how much of it is up, from 0 to 1.
    fn shield(&mut self, raised: f32) {
        let hidden = SHIELD.len() - (raised * SHIELD.len() as f32) as usize;
        self.shape(
            (self.front(Side::Hero) + 1, 2 + hidden as i32),
            &SHIELD[hidden..],
            theme::SHIELD,
        );
    }

    /// A cone of flame that widens from the dragon's jaws to the hero, or to the hero's shield.
    fn breath(&mut self, shielded: bool, style: Style) {
        let (jaws, hero) =
            (self.front(Side::Foe) + 4, self.front(Side::Hero) + if shielded { 4 } else { -14 });
        let length = (jaws - hero) as f32;
        let head = (length * (self.progress / IMPACT).min(1.0)) as i32;
        let tail = (length * ((self.progress - 0.7) / 0.3).max(0.0)) as i32;
        for distance in tail..head {
            let spread = (1 + distance / 3).min(4);
            for row in 1 - spread..spread {
                let flicker =
                    (distance + row * 2 + (self.progress * 20.0) as i32).rem_euclid(4) as usize;
                let (flames, style) = match row.abs() + 1 == spread {
                    true => (["~", "(", "*", "~"], style),
                    false => (["#", "@", "#", "%"], theme::CAUTION),
                };
                self.shape((jaws - distance, 4 + row), &[flames[flicker]], style);
            }
        }
    }

    /// Drift up all over a fighter.
    fn sparks(&mut self, side: Side, spark: &str, style: Style) {
        let (body, risen) = (self.bodies[side], (self.progress * 7.0) as i32);
        for index in 0..14 {
            let x = i32::from(body.x) - 2 + index * (i32::from(body.width) + 4) / 14;
            self.shape((x, (index * 7 - risen).rem_euclid(10)), &[spark], style);
        }
    }
}
