//! The fighters on their stage: poses, lunges and flashes.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::animation::{IMPACT, Moment};
use super::effects;
use crate::rules::{BySide, Cause, Class, Event, Game, Side};
use crate::text::{Brief, Lang};
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::sprite::{self, Figure, Pose, Sprite};
use crate::tui::widgets::{page, road};

/// How far an attacker lunges, in columns.
const LUNGE: f32 = 9.0;

/// The two sides' columns.
pub fn halves(area: Rect) -> BySide<Rect> {
    let [hero, foe] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
    BySide { hero, foe }
}

/// The three candidates' columns in a draft.
pub(super) fn thirds(area: Rect) -> [Rect; 3] {
    area.layout(&Layout::horizontal([Constraint::Fill(1); 3]))
}

/// Where the fighters stand. Any row left under them becomes the ground.
pub fn floor(canvas: &mut Canvas, area: Rect) -> Rect {
    let ground = Span::styled("─".repeat(area.width.into()), theme::FAINT);
    let [floor, below] =
        area.layout(&Layout::vertical([sprite::HEIGHT.into(), Constraint::Fill(1)]));
    canvas.render(below, ground);
    floor
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let stage = floor(canvas, area);
    if let Game::Draft(draft) = moment.game {
        for (candidate, area) in draft.candidates.iter().zip(thirds(stage)) {
            Sprite::new(Figure::elemental(candidate.element), Pose::Healthy, Side::Hero)
                .draw(canvas, area, stage);
        }
    }
    let Some(vitals) = moment.vitals else {
        if let Some(quest) = moment.game.quest() {
            road::draw(canvas, page::middle(stage, road::HEIGHT), quest, None, lang);
        }
        return;
    };
    let sprites = BySide::from_fn(|side| {
        let has_won =
            matches!(moment.begun.last(), Some(Event::End(ending)) if ending.winner() == side);
        let pose = match moment.game.fight() {
            _ if has_won => Pose::Victory,
            Some(fight) if side == Side::Foe => {
                Pose::before(fight.position.foe_move(), vitals.foe.settled)
            }
            _ => Pose::of(vitals[side].settled),
        };
        let sprite = Sprite::new(Figure::of(moment.game, side), pose, side);
        moment.beat.map_or(sprite, |(event, progress)| moved(sprite, side, event, progress))
    });
    let mut halves = halves(stage);
    if let Some(quest) = moment.game.quest() {
        let [relics, rest] =
            halves.hero.layout(&Layout::horizontal([11.into(), Constraint::Fill(1)]));
        for (row, relic) in (1..).zip(quest.place.kit.relics.iter()) {
            canvas.line(
                relics,
                row,
                Span::styled(lang.say(Brief(relic)), theme::CAUTION.not_bold()),
            );
        }
        halves.hero = rest;
    }
    for side in Side::BOTH {
        sprites[side].draw(canvas, halves[side], stage);
    }
    if let Some((event, progress)) = moment.beat {
        let bodies = BySide::from_fn(|side| page::centre(halves[side], sprites[side].width()));
        effects::Effects { canvas, stage, bodies, progress }.draw(event, moment.game);
    }
}

fn moved(mut sprite: Sprite, side: Side, event: &Event, progress: f32) -> Sprite {
    let just_landed = (IMPACT..IMPACT + 0.3).contains(&progress);
    match event {
        Event::Hit { attacker, cause, .. } if *attacker == side => {
            let reach = if is_ranged(cause) { 2.0 } else { LUNGE };
            let out = 1.0 - (progress - IMPACT).abs() / IMPACT;
            sprite.advance = (reach * out.max(0.0)).round() as i32;
        }
        Event::Hit { cause: Cause::Blow { halved: true, .. }, .. } if just_landed => {
            sprite.tint = Some(theme::SHIELD)
        }
        Event::Hit { .. } if just_landed => {
            sprite.advance = -2;
            sprite.tint = Some(theme::DANGER);
        }
        Event::Heal { .. } if side == Side::Hero && just_landed => sprite.tint = Some(theme::GOOD),
        Event::Opponent { .. } | Event::Foe { .. } if side == Side::Foe => {
            sprite.advance = (-30.0 * (1.0 - progress).powi(2)) as i32
        }
        _ => {}
    }
    sprite
}

fn is_ranged(cause: &Cause) -> bool {
    match cause {
        Cause::Technique { class, .. } => *class == Class::Mage,
        Cause::Blow { blow, .. } => blow.breath,
        _ => false,
    }
}
