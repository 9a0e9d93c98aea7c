//! The wait for a ranked quest whose dragon is still being fitted to its map.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::rules::{BySide, Kind};
use crate::session::{Outset, Task, Urgency};
use crate::text::{Risk, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::words::{Prose, Title};

/// The dragon stirs this often, to show that the game hasn't hung.
const STIR: Duration = Duration::from_millis(300);

pub struct FittingScreen {
    outset: Outset,
    fitting: Task<()>,
    elapsed: Duration,
    has_left: bool,
}

/// Starts a ranked quest, by way of a wait if its dragon isn't fitted yet.
pub fn set_out(outset: Outset, context: &Context) -> Transition {
    if context.library.is_ready_for(outset) {
        Transition::start_after_loading(context, move |library| library.set_out(outset))
    } else {
        Transition::open(FittingScreen::new(outset, context))
    }
}

impl FittingScreen {
    pub fn new(outset: Outset, context: &Context) -> Self {
        let solvers = context.library.solvers().clone();
        let fit =
            move |is_wanted: &dyn Fn() -> bool| _ = solvers.fit_while(outset.fitting(), is_wanted);
        let fitting = context.library.queue().spawn(Urgency::Awaited, fit);
        Self { outset, fitting, elapsed: Duration::ZERO, has_left: false }
    }
}

impl Screen for FittingScreen {
    type Command = Infallible;

    fn keys(&self, _: &Context) -> Vec<Binding<Infallible>> {
        Vec::new()
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Infallible> {
        let (lang, Outset { class, rank, .. }, map) =
            (context.lang(), self.outset, self.outset.fitting().map);
        frame.render_widget(Title::new(lang.say(Kind::Quest), lang.rank_and_title(rank)), page);
        let body = page::column(page::middle(page::body(page), TABLEAU + 6));
        let [picture, _, words] = body.layout(&Layout::vertical([body.height - 6, 1, 5]));
        let stirs = (self.elapsed.as_millis() / STIR.as_millis()) as usize;
        let dragon = (Character::Dragon(Some(map.dragon)), [Pose::Healthy, Pose::Smash][stirs % 2]);
        let cast = BySide { hero: (Character::Hero(class), Pose::Healthy), foe: dragon };
        frame.render_widget(Tableau { cast, omen: map.omen() }, picture);
        let waiting = (lang.fitting_the_dragon(Risk::of_rank(rank)) + "...", theme::STRONG);
        let omen = lang.omen_announced(map).map(|words| (words, theme::OMEN));
        frame.render_widget(Prose::from_iter([waiting].into_iter().chain(omen)).centered(), words);
        Clicks::new()
    }

    fn handle(&mut self, command: Infallible, _: &mut Context) -> Option<Transition> {
        match command {}
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        self.elapsed += elapsed;
        self.fitting.get()?;
        let outset = self.outset;
        (!std::mem::replace(&mut self.has_left, true))
            .then(|| Transition::start_after_loading(context, move |it| it.set_out(outset)))
    }

    fn wake_in(&self) -> Option<Duration> {
        (!self.has_left).then_some(STIR)
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Ranks)
    }
}
