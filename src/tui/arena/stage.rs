//! The fighters on their stage: where they stand, their poses, lunges and flashes.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Clear, Widget};

use super::animation::{FightFrame, IMPACT};
use super::hit_effect::{HitEffect, Painter};
use crate::rules::fight::{Fight, Omen};
use crate::rules::quest::Quest;
use crate::rules::{BySide, Class, DamageSource, Ending, Event, Game, Health, SeededGame, Side};
use crate::text::{Lang, ShortRelicName};
use crate::tui::theme;
use crate::tui::widgets::backdrop::Backdrop;
use crate::tui::widgets::page;
use crate::tui::widgets::sky::Sky;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::text::Label;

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

/// The most rows that a [`Tableau`] is given.
pub const TABLEAU: u16 = 17;

/// Draws the place where `foe` is met, and returns the area at the bottom of which sprites stand.
fn floor(buffer: &mut Buffer, area: Rect, foe: Character, omen: Option<Omen>) -> Rect {
    Backdrop::of(foe).render(area, buffer);
    omen.map(Sky).render(area, buffer);
    Backdrop::of(foe).floor(area)
}

/// Two characters at rest, in the place where the foe is met.
pub struct CharacterPair {
    pub cast: BySide<(Character, Pose)>,
    pub omen: Option<Omen>,
}

impl CharacterPair {
    /// The winner in triumph, and the loser fallen.
    pub fn ending(seeded_game: &SeededGame, ending: Ending) -> Self {
        let game = seeded_game.game();
        let pose = |side| if side == ending.winner() { Pose::Victory } else { Pose::Fallen };
        Self {
            cast: BySide::from_fn(|side| (Character::of(seeded_game, game, side), pose(side))),
            omen: game.omen(),
        }
    }
}

impl Widget for CharacterPair {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (foe, _) = self.cast.foe;
        let floor = floor(buffer, area, foe, self.omen);
        for side in Side::BOTH {
            let (character, pose) = self.cast[side];
            Sprite::new(character, pose, side).on(floor).render(halves(floor)[side], buffer);
        }
    }
}

/// The fighters, or whatever there is to pick, before their backdrop.
pub(super) struct Stage<'a> {
    pub moment: &'a FightFrame<'a>,
    pub lang: Lang,
}

impl Widget for Stage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { moment, lang } = self;

        match moment.game {
            Game::Draft(draft) => {
                let stage = floor(buffer, area, Character::Camp, None);
                for (place, area) in thirds(stage).into_iter().enumerate() {
                    Sprite::new(
                        Character::elemental(draft.candidates[place].element, place),
                        Pose::Healthy,
                        Side::Hero,
                    )
                    .on(stage)
                    .render(area, buffer);
                }
            }
            Game::Quest(quest) if quest.fight().is_none() => {
                DoorPictures { quest }.render(area, buffer)
            }
            Game::Monsters(_)
            | Game::Dragon(_)
            | Game::Tactics(_)
            | Game::Quest(_)
            | Game::Joust(_) => fight(buffer, area, moment, lang),
        }
    }
}

/// What is behind each door, in its own place.
pub struct DoorPictures<'a> {
    pub quest: &'a Quest,
}

impl Widget for DoorPictures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { quest } = self;

        for (room, side) in
            quest.map.rooms(quest.progress.stage).into_iter().flatten().zip(Side::BOTH)
        {
            let floor =
                floor(buffer, halves(area)[side], Character::in_room(room), quest.map.omen());
            Sprite::new(Character::in_room(room), Pose::Healthy, Side::Foe).render(floor, buffer);
        }
    }
}

fn fight(buffer: &mut Buffer, area: Rect, moment: &FightFrame, lang: Lang) {
    let characters = BySide::from_fn(|side| Character::of(moment.seeded_game, moment.game, side));
    let stage = floor(buffer, area, characters.foe, moment.game.omen());
    let sprites = BySide::from_fn(|side| {
        let pose =
            moment.condition(side).map_or(Pose::Healthy, |health| pose(moment, side, health));
        Sprite::new(characters[side], pose, side)
    });

    let mut places = halves(stage);
    if let Some(quest) = moment.game.quest() {
        let taken = relics(buffer, stage, quest, lang);
        // Only on a narrow stage must the hero step aside for them.
        let clear = places.hero.width.saturating_sub(sprites.hero.width());
        let aside = (2 * taken).saturating_sub(clear).min(clear);
        (places.hero.x, places.hero.width) = (places.hero.x + aside, places.hero.width - aside);
    }
    let bodies = BySide::from_fn(|side| page::centre(places[side], sprites[side].width()));
    let gap = bodies.foe.left().saturating_sub(bodies.hero.right());
    // Whoever acts is drawn last, in front of the other.
    let acting = moment.beat.and_then(|(event, _)| HitEffect::of(event, moment.game));
    let actor = acting.map_or(Side::Hero, |(actor, _)| actor);
    if let Some(((_, progress), (_, hit_effect))) = moment.beat.zip(acting) {
        Painter { buffer, stage, bodies, hero: characters.hero, actor, progress }.motes(hit_effect);
    }
    for side in [actor.other(), actor] {
        moved(sprites[side], side, moment, gap).on(stage).render(places[side], buffer);
    }
    if let Some(name) = moment.game.omen().map(|omen| lang.say(omen) + " ") {
        let corner = Rect { width: name.chars().count() as u16, height: 1, ..stage };
        Clear.render(corner, buffer);
        Label::styled(name, theme::OMEN).render(corner, buffer);
    }
    if let Some(((event, progress), (actor, hit_effect))) = moment.beat.zip(acting) {
        Painter { buffer, stage, bodies, hero: characters.hero, actor, progress }
            .draw(hit_effect, event);
    }
    // A face-up fight has so much to read that its banner leaves with the animation.
    let shows_banners = moment.beat.is_some() || moment.game.fight().is_none();
    for side in Side::BOTH {
        if shows_banners && moment.has_just_been_wounded(side) {
            // The damage floats above the head, so the banner lies on the ground, or else at the feet.
            let ground =
                Rect { y: stage.bottom().min(area.bottom() - 1), height: 1, ..bodies[side] };
            let banner =
                Label::styled(format!(" {} ", lang.just_wounded()), theme::DANGER.reversed());
            banner.centered().render(ground, buffer);
        }
    }
}

/// Lists the relics down the hero's side of the stage. Returns the columns that they and the
/// omen's name take.
fn relics(buffer: &mut Buffer, stage: Rect, quest: &Quest, lang: Lang) -> u16 {
    let rows = stage.rows().skip(usize::from(stage.height.saturating_sub(sprite::HEIGHT)) + 1);
    let mut names = Vec::from_iter(
        quest.progress.loadout.relics.iter().map(|it| (lang.say(ShortRelicName(it)), theme::RELIC)),
    );
    if !names.is_empty() {
        names.insert(0, (lang.relics(), theme::FAINT));
    }
    let listed = rows.zip(names).map(|(row, (name, style))| {
        let row = Rect { width: RELICS, ..row };
        Clear.render(row, buffer);
        Label::styled(name, style).render(row, buffer);
    });
    if listed.count() > 0 || quest.map.omen().is_some() { RELICS } else { 0 }
}

fn pose(moment: &FightFrame, side: Side, health: Health) -> Pose {
    let winner = match moment.begun.last() {
        Some(Event::End(ending)) => Some(ending.winner()),
        Some(Event::FightWon { .. } | Event::StageWon { .. }) if moment.beat.is_some() => {
            Some(Side::Hero)
        }
        _ => None,
    };
    match (side, moment.beat.map(|(event, _)| event)) {
        _ if health.is_knocked_out() => Pose::Fallen,
        _ if winner == Some(side) => Pose::Victory,
        (Side::Foe, _) => match moment.game.fight().and_then(Fight::chosen_move) {
            Some(made) => Pose::before(made, health),
            None => Pose::of(health),
        },
        (Side::Hero, _) if matches!(moment.game, Game::Monsters(_)) => Pose::of(health),
        (Side::Hero, Some(Event::Hit { attacker: Side::Hero, cause, .. }))
            if !matches!(cause, DamageSource::Relic(_)) =>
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
fn is_parrying(moment: &FightFrame) -> bool {
    let turn = moment.begun.last().and_then(Event::turn);
    moment.begun.iter().rev().take_while(|it| it.turn() == turn).any(|it| {
        matches!(
            it,
            Event::Guard { .. }
                | Event::Hit { cause: DamageSource::Technique { class: Class::Knight, .. }, .. }
        )
    })
}

/// Moves and tints a sprite for the event under way. `gap` is the columns between the two fighters.
fn moved(mut sprite: Sprite, side: Side, moment: &FightFrame, gap: u16) -> Sprite {
    let Some((event, progress)) = moment.beat else { return sprite };
    let just_landed = (IMPACT..IMPACT + 0.3).contains(&progress);
    match event {
        Event::Hit { attacker, .. } if *attacker == side => {
            let reach = HitEffect::of(event, moment.game)
                .map_or(0, |(_, hit_effect)| hit_effect.reach(gap));
            let out = 1.0 - (progress - IMPACT).abs() / IMPACT;
            sprite.advance = (f32::from(reach) * out.max(0.0)).round() as i32;
        }
        Event::Hit { cause: DamageSource::Blow { halved: true, .. }, .. } if just_landed => {
            sprite.tint = Some(theme::SHIELD)
        }
        Event::Hit { .. } if just_landed => {
            sprite.advance = -2;
            sprite.tint = Some(theme::DANGER);
        }
        // A new wound keeps the fighter red for as long as the gauge drains.
        Event::Hit { .. } if progress >= IMPACT && moment.has_just_been_wounded(side) => {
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
