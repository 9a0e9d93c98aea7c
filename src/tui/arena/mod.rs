//! The fight as it is seen, for every game, played live or replayed.

mod animation;
mod aside;
mod dice;
mod effects;
mod log;
mod panels;
mod rows;
pub mod stage;
pub mod still;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::widgets::page;
use super::{Canvas, Context, theme};
use crate::odds::Solver;
use crate::rules::{Duel, Event, Game, Setup};
use crate::store::Speed;
use crate::text::Lang;
use animation::{Animation, Moment};
use log::Log;
pub use rows::Rows;

pub const FRAME: Duration = Duration::from_millis(20);
/// The log goes back at least this many events, which is thousands of turns.
const REMEMBERED: usize = 20_000;

pub struct Arena {
    story: Vec<Event>,
    animation: Option<Animation>,
    /// How many of the latest events have been scrolled out of sight.
    scroll: usize,
    /// While playing by itself: the pause between this turn and the next.
    auto: Option<Duration>,
}

impl Arena {
    pub fn new(duel: &Duel) -> Self {
        let mut arena = Self { story: Vec::new(), animation: None, scroll: 0, auto: None };
        arena.remember(duel.story());
        arena
    }

    fn remember(&mut self, events: impl Iterator<Item = Event>) {
        for event in events {
            if self.story.len() == 2 * REMEMBERED {
                self.story.drain(..REMEMBERED);
            }
            self.story.push(event);
        }
    }

    /// Like [`Arena::new`], but a fight that has only just begun makes its entrance.
    pub fn entering(duel: &Duel, speed: Speed) -> Self {
        let latest = duel.latest();
        let first = latest.iter().position(|it| matches!(it, Event::Foe { .. }));
        let first = first.or((duel.game().turns_played() == 0).then_some(0));
        let entrance =
            first.map(|first| Animation::new(duel.game().clone(), &latest[first..], speed));
        Self { animation: entrance.flatten(), ..Self::new(duel) }
    }

    /// Plays out the action that led from `before` to `duel`.
    pub fn show(&mut self, before: Game, duel: &Duel, speed: Speed) {
        self.remember(duel.latest().iter().cloned());
        self.animation = Animation::new(before, duel.latest(), speed);
        self.scroll = 0;
        self.auto = self.auto.map(|_| pause(speed));
    }

    /// Returns whether it is time for the next turn of auto-play.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        match self.animation {
            Some(_) => drop(self.animation.take_if(|animation| animation.advance(elapsed))),
            None => self.auto = self.auto.map(|pause| pause.saturating_sub(elapsed)),
        }
        self.animation.is_none() && self.auto == Some(Duration::ZERO)
    }

    pub fn wake_in(&self) -> Option<Duration> {
        if self.is_moving() { Some(FRAME) } else { self.auto }
    }

    pub fn hurry(&mut self) {
        self.animation = None;
    }

    pub fn is_moving(&self) -> bool {
        self.animation.is_some()
    }

    pub fn is_auto(&self) -> bool {
        self.auto.is_some()
    }

    pub fn set_auto(&mut self, on: bool) {
        self.auto = on.then_some(Duration::ZERO);
    }

    /// The game as the player knows it, which an animation has yet to change.
    pub fn known<'a>(&'a self, duel: &'a Duel) -> &'a Game {
        self.animation.as_ref().map_or(duel.game(), Animation::before)
    }

    pub fn is_scrolled(&self) -> bool {
        self.scroll > 0
    }

    pub fn scroll_to_latest(&mut self) {
        self.scroll = 0;
    }

    pub fn scroll(&mut self, by: isize, setup: Setup, area: Rect, lang: Lang) {
        let most = Log::new(&self.story, setup, lang).most_scroll(area);
        self.scroll = self.scroll.min(most).saturating_add_signed(-by).min(most);
    }

    /// The log alone.
    pub fn draw_log(&self, canvas: &mut Canvas, area: Rect, setup: Setup, lang: Lang) {
        let log = Log::new(&self.story, setup, lang);
        log.draw(canvas, area, self.scroll.min(log.most_scroll(area)));
    }

    /// Draws all but the buttons. With a solver, the title row shows the win chance.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        page: Rect,
        rows: &Rows,
        scene: &Scene,
        context: &Context,
    ) {
        let (lang, duel) = (context.lang(), scene.duel);
        let moment = Moment::new(self.animation.as_ref(), &self.story, duel.game());

        let known = self.known(duel);
        let chance = scene
            .solver
            .filter(|solver| solver.is_ready(known))
            .map(|solver| lang.chance_in(known, solver.chance(known)));
        let mut progress: Vec<_> =
            chance.into_iter().map(|it| Span::styled(it, theme::STRONG)).collect();
        progress.extend(moment.turn().map(|turn| Span::raw(format!("   {}", lang.turn(turn)))));
        let stage_name = match moment.game {
            Game::Draft(_) => lang.draft(),
            Game::Monsters(game) => lang.fight_of_three(game.fight),
            Game::Quest(quest) => lang.stage(quest.place.stage),
            Game::Dragon(_) | Game::Tactics(_) => {
                lang.say(duel.setup().difficulty().unwrap_or_default())
            }
        };
        page::title(canvas, page, &format!("{} · {stage_name}", scene.name), Line::from(progress));

        panels::gauges(canvas, rows.gauges, &moment, lang);
        stage::draw(canvas, rows.stage, &moment, lang);
        panels::details(canvas, rows.panels, &moment, lang);
        let log = rows.aside.map_or(rows.log, |aside| {
            let unseen = usize::from(known != duel.game());
            let chances = scene.solver.map(|_| context.curve.of(duel));
            let chances = chances.map(|it| &it[..it.len().min(duel.actions().len() + 1 - unseen)]);
            aside.draw(canvas, moment.game.quest(), chances, lang)
        });
        Log::new(moment.told, duel.setup(), lang).draw(canvas, log, self.scroll);
    }
}

/// What a screen puts in the arena.
pub struct Scene<'a> {
    pub name: String,
    pub duel: &'a Duel,
    pub solver: Option<&'a Solver>,
}

/// The pause between two turns of auto-play.
fn pause(speed: Speed) -> Duration {
    Duration::from_millis(match speed {
        Speed::Normal => 350,
        Speed::Fast | Speed::Instant => 150,
    })
}
