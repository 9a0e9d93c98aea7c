//! The fight as it is seen, for every game, played live or replayed.

mod animation;
mod curve;
mod dice;
mod hit_effect;
mod journal;
mod layout;
mod log;
mod panels;
pub mod position_view;
mod side_panels;
pub mod stage;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::odds::Solver;
use crate::rules::{Event, Game, SeededGame, Setup};
use crate::store::{MatchScore, Speed};
use crate::text::{Lang, RivalName};
use crate::tui::theme;
use crate::tui::widgets::fights;
use crate::tui::widgets::text::Title;
use animation::{Animation, FightFrame};
pub use curve::Curve;
pub use layout::ArenaLayout;
use log::Log;
use panels::{Gauges, Panels};
use side_panels::SidePanels;
use stage::Stage;

pub const FRAME: Duration = Duration::from_millis(20);
/// The log goes back at least this many events, which is thousands of turns.
const REMEMBERED: usize = 20_000;

/// The story of a fight so far, and the animation of its latest turn.
pub struct Arena {
    story: Vec<Event>,
    animation: Option<Animation>,
    /// How many of the latest events have been scrolled out of sight.
    scroll: usize,
    /// The time left before the next turn, while the game plays by itself.
    auto: Option<Duration>,
}

impl Arena {
    pub fn new(seeded_game: &SeededGame) -> Self {
        let mut arena = Self { story: Vec::new(), animation: None, scroll: 0, auto: None };
        arena.remember(seeded_game.all_events());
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
    pub fn entering(seeded_game: &SeededGame, speed: Speed) -> Self {
        let latest = seeded_game.latest_events();
        let first = latest.iter().position(|it| matches!(it, Event::Foe { .. }));
        let first = first.or((seeded_game.game().turns_played() == 0).then_some(0));
        let entrance =
            first.map(|first| Animation::new(seeded_game.game().clone(), &latest[first..], speed));
        Self { animation: entrance.flatten(), ..Self::new(seeded_game) }
    }

    /// Plays out the action that led from `before` to `duel`.
    pub fn show(&mut self, before: Game, seeded_game: &SeededGame, speed: Speed) {
        self.remember(seeded_game.latest_events().iter().cloned());
        self.animation = Animation::new(before, seeded_game.latest_events(), speed);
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

    pub fn skip_animation(&mut self) {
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
    pub fn known<'a>(&'a self, seeded_game: &'a SeededGame) -> &'a Game {
        self.animation.as_ref().map_or(seeded_game.game(), Animation::before)
    }

    /// The last turn in one row, if the fight under way has had one.
    pub fn last_turn(&self, setup: Setup, lang: Lang) -> Option<Line<'static>> {
        Log::new(&self.story, setup, lang).recap()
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

    /// The log alone, as it is scrolled in `area`.
    pub fn log(&self, area: Rect, setup: Setup, lang: Lang) -> impl Widget {
        let log = Log::new(&self.story, setup, lang);
        let scroll = self.scroll.min(log.most_scroll(area));
        log.scrolled(scroll)
    }
}

/// A page of an arena: all but its buttons.
pub struct ArenaPage<'a> {
    pub arena: &'a Arena,
    pub rows: ArenaLayout,
    pub name: String,
    /// What the title row says before the turn, in place of the win chance.
    pub tally: Option<String>,
    pub seeded_game: &'a SeededGame,
    pub match_score: MatchScore,
    /// With these, the title row shows the win chance, and a large page its curve.
    pub odds: Option<(&'a Solver, &'a Curve)>,
    pub lang: Lang,
}

impl Widget for ArenaPage<'_> {
    fn render(self, page: Rect, buffer: &mut Buffer) {
        let Self { arena, rows, name, tally, seeded_game, match_score, odds, lang } = self;
        let moment = FightFrame::new(arena.animation.as_ref(), &arena.story, seeded_game);
        let known = arena.known(seeded_game);
        let chance = match odds {
            Some((solver, _)) if solver.is_ready(known) => {
                Some(lang.chance_in(known, solver.chance(known)))
            }
            _ => tally,
        };
        let whose = lang.whose_turn(moment.game, match_score);
        let whose = whose
            .map(|it| [Span::styled(format!(" {it} "), theme::PROGRESS.reversed()), "  ".into()]);
        let mut progress = Vec::from_iter(whose.into_iter().flatten());
        if let Game::Monsters(_) = moment.game {
            // Beside a chance, the fights have room for their numbers only.
            progress.extend(fights::row(
                moment.fights_won(),
                false,
                chance.is_none().then_some(lang),
            ));
            progress.push(Span::raw("  "));
        }
        if let Some(chance) = chance {
            progress.extend([Span::styled(chance, theme::STRONG), Span::raw("  ")]);
        }
        match moment.turn() {
            Some(turn) => progress.push(Span::raw(lang.turn(turn))),
            None => _ = progress.pop(),
        }
        let title = match subtitle(&moment, match_score, lang) {
            Some(subtitle) => format!("{name} · {subtitle}"),
            None => name,
        };
        Title::new(title, progress).render(page, buffer);
        Gauges { moment: &moment, lang }.render(rows.gauges, buffer);
        Stage { moment: &moment, lang }.render(rows.stage, buffer);
        Panels { moment: &moment, lang }.render(rows.panels, buffer);
        let unseen = usize::from(known != seeded_game.game());
        let chances = rows.aside.and(odds).map(|(_, curve)| curve.of(seeded_game));
        let chances =
            chances.map(|it| &it[..it.len().min(seeded_game.actions().len() + 1 - unseen)]);
        if let Some(parts) = rows.aside {
            SidePanels {
                parts,
                kind: seeded_game.setup().kind(),
                quest: moment.game.quest(),
                chances,
                lang,
            }
            .render(page, buffer);
        }
        let log = rows.aside.map_or(rows.log, |aside| aside.log_with(chances.is_some()));
        Log::new(moment.told, seeded_game.setup(), lang)
            .scrolled(arena.scroll)
            .fading()
            .render(log, buffer);
    }
}

/// What follows the game's name in the title.
fn subtitle(moment: &FightFrame, match_score: MatchScore, lang: Lang) -> Option<String> {
    Some(match moment.game {
        Game::Draft(_) => lang.draft(),
        Game::Monsters(_) => return None,
        Game::Quest(quest) => lang.stage(quest.progress.stage),
        Game::Joust(joust) => match joust.joust_setup.seats.rival() {
            Some(rival) => lang.against(RivalName(rival)),
            None => lang.score(match_score),
        },
        Game::Dragon(_) | Game::Tactics(_) => lang.say(moment.seeded_game.setup().difficulty()?),
    })
}

/// The pause between two turns of auto-play.
fn pause(speed: Speed) -> Duration {
    Duration::from_millis(match speed {
        Speed::Normal => 350,
        Speed::Fast | Speed::Instant => 150,
    })
}
