//! The fighters on their stage: where they stand, their poses, lunges and flashes.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Clear;

use super::animation::{IMPACT, Moment};
use super::effects::{Effect, Effects};
use crate::rules::quest::Quest;
use crate::rules::{BySide, Cause, Class, Ending, Event, Game, Health, Side};
use crate::text::{Brief, Lang};
use crate::tui::widgets::backdrop::Backdrop;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Figure, Pose, Sprite};
use crate::tui::{Canvas, theme};

/// The columns that the list of relics takes.
const RELICS: u16 = 11;

/// The two sides' columns.
pub fn halves(area: Rect) -> BySide<Rect> {
    let [hero, foe] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(2));
    BySide { hero, foe }
}

/// The three candidates' columns in a draft.
pub(super) fn thirds(area: Rect) -> [Rect; 3] {
    area.layout(&Layout::horizontal([Constraint::Fill(1); 3]))
}

/// Draws the place where `foe` is met. Figures stand at the bottom of the area returned.
fn floor(canvas: &mut Canvas, area: Rect, foe: Figure) -> Rect {
    Backdrop::of(foe).draw(canvas, area, area.x + area.width / 2)
}

/// The winner in triumph, and the loser fallen.
pub fn ending(canvas: &mut Canvas, area: Rect, game: &Game, ending: Ending) {
    let pose = |side| if side == ending.winner() { Pose::Victory } else { Pose::Fallen };
    pair(canvas, area, BySide::from_fn(|side| (Figure::of(game, side), pose(side))));
}

/// Two figures at rest, where the foe is met.
pub fn pair(canvas: &mut Canvas, area: Rect, figures: BySide<(Figure, Pose)>) {
    let floor = floor(canvas, area, figures.foe.0);
    for side in Side::BOTH {
        Sprite::new(figures[side].0, figures[side].1, side).draw(
            canvas,
            halves(floor)[side],
            floor,
        );
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    match moment.game {
        Game::Draft(draft) => {
            let stage = floor(canvas, area, Figure::Camp);
            for (candidate, area) in draft.candidates.iter().zip(thirds(stage)) {
                Sprite::new(Figure::elemental(candidate.element), Pose::Healthy, Side::Hero)
                    .draw(canvas, area, stage);
            }
        }
        Game::Quest(quest) if quest.fight().is_none() => doors(canvas, area, quest),
        Game::Monsters(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) => {
            fight(canvas, area, moment, lang)
        }
    }
}

/// What is behind each door, in its own place.
pub fn doors(canvas: &mut Canvas, area: Rect, quest: &Quest) {
    for (room, side) in quest.map.rooms(quest.place.stage).into_iter().flatten().zip(Side::BOTH) {
        let floor = floor(canvas, halves(area)[side], Figure::in_room(room));
        Sprite::new(Figure::in_room(room), Pose::Healthy, Side::Foe).draw(canvas, floor, floor);
    }
}

fn fight(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let Some(vitals) = moment.vitals else { return };
    let figures = BySide::from_fn(|side| Figure::of(moment.game, side));
    let stage = floor(canvas, area, figures.foe);
    let sprites = BySide::from_fn(|side| {
        Sprite::new(figures[side], pose(moment, side, vitals[side].settled), side)
    });

    let mut places = halves(stage);
    if let Some(quest) = moment.game.quest() {
        let taken = relics(canvas, stage, quest, lang);
        // Only on a narrow stage must the hero step aside for them.
        let clear = places.hero.width.saturating_sub(sprites.hero.width());
        let aside = (2 * taken).saturating_sub(clear).min(clear);
        (places.hero.x, places.hero.width) = (places.hero.x + aside, places.hero.width - aside);
    }
    let bodies = BySide::from_fn(|side| page::centre(places[side], sprites[side].width()));
    let gap = bodies.foe.left().saturating_sub(bodies.hero.right());
    // Whoever acts is drawn last, in front of the other.
    let acting = moment.beat.and_then(|it| Effect::of(it.0, moment.game));
    let actor = acting.map_or(Side::Hero, |it| it.0);
    for side in [actor.other(), actor] {
        moved(sprites[side], side, moment, gap).draw(canvas, places[side], stage);
    }
    if let Some(((event, progress), (actor, effect))) = moment.beat.zip(acting) {
        Effects { canvas, stage, bodies, hero: figures.hero, actor, progress }.draw(effect, event);
    }
}

/// Lists them down the hero's edge of the stage. Returns the columns that they take.
fn relics(canvas: &mut Canvas, stage: Rect, quest: &Quest, lang: Lang) -> u16 {
    let rows = stage.rows().skip(usize::from(stage.height.saturating_sub(sprite::HEIGHT)) + 1);
    let listed = rows.zip(quest.place.kit.relics.iter()).map(|(row, relic)| {
        let row = Rect { width: RELICS, ..row };
        canvas.render(row, Clear);
        canvas.line(row, 0, Span::styled(lang.say(Brief(relic)), theme::RELIC));
    });
    if listed.count() > 0 { RELICS } else { 0 }
}

fn pose(moment: &Moment, side: Side, health: Health) -> Pose {
    let winner = match moment.begun.last() {
        Some(Event::End(ending)) => Some(ending.winner()),
        Some(Event::FightWon { .. } | Event::StageWon { .. }) if moment.beat.is_some() => {
            Some(Side::Hero)
        }
        _ => None,
    };
    match (side, moment.beat.map(|it| it.0)) {
        _ if health.is_out() => Pose::Fallen,
        _ if winner == Some(side) => Pose::Victory,
        (Side::Foe, _) => match moment.game.fight() {
            Some(fight) => Pose::before(fight.position.foe_move(), health),
            None => Pose::of(health),
        },
        (Side::Hero, _) if matches!(moment.game, Game::Monsters(_)) => Pose::of(health),
        (Side::Hero, Some(Event::Hit { attacker: Side::Hero, cause, .. }))
            if !matches!(cause, Cause::Relic(_)) =>
        {
            Pose::Attack
        }
        (Side::Hero, Some(Event::Guard { .. } | Event::Hit { .. })) if is_parrying(moment) => {
            Pose::Guard
        }
        (Side::Hero, _) => Pose::of(health),
    }
}

/// Whether the hero has guarded or riposted in the turn under way.
fn is_parrying(moment: &Moment) -> bool {
    let turn = moment.begun.last().and_then(Event::turn);
    moment.begun.iter().rev().take_while(|it| it.turn() == turn).any(|it| {
        matches!(
            it,
            Event::Guard { .. }
                | Event::Hit { cause: Cause::Technique { class: Class::Knight, .. }, .. }
        )
    })
}

/// `gap` is the columns between the two fighters.
fn moved(mut sprite: Sprite, side: Side, moment: &Moment, gap: u16) -> Sprite {
    let Some((event, progress)) = moment.beat else { return sprite };
    let just_landed = (IMPACT..IMPACT + 0.3).contains(&progress);
    match event {
        Event::Hit { attacker, .. } if *attacker == side => {
            let reach = Effect::of(event, moment.game).map_or(0, |it| it.1.reach(gap));
            let out = 1.0 - (progress - IMPACT).abs() / IMPACT;
            sprite.advance = (f32::from(reach) * out.max(0.0)).round() as i32;
        }
        Event::Hit { cause: Cause::Blow { halved: true, .. }, .. } if just_landed => {
            sprite.tint = Some(theme::SHIELD)
        }
        Event::Hit { .. } if just_landed => {
            sprite.advance = -2;
            sprite.tint = Some(theme::DANGER);
        }
        Event::Heal { .. } if side == Side::Hero && just_landed => sprite.tint = Some(theme::LIFE),
        Event::Drain { regained: 1.., .. } if side == Side::Foe && just_landed => {
            sprite.tint = Some(theme::LIFE)
        }
        Event::Hex { .. } if side == Side::Hero && just_landed => sprite.tint = Some(theme::COACH),
        Event::Opponent { .. } | Event::Foe { .. } if side == Side::Foe => {
            sprite.advance = (-40.0 * (1.0 - progress).powi(2)) as i32
        }
        _ => {}
    }
    sprite
}
