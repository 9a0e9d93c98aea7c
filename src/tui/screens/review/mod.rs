//! The review of a finished game: luck against choices, step by step, and a way to try again.

mod overview;
mod step;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use crate::coach::{Review, Step};
use crate::rules::Duel;
use crate::text::{Lang, Topic};
use crate::tui::keys::neighbours;
use crate::tui::widgets::words::{Label, Title};
use crate::tui::widgets::{page, sprite};
use crate::tui::{Binding, Clicks, Component, Context, Go, Reviewing, Route, Screen};

/// The width of the list of steps, on a large page.
const LIST: u16 = 36;

pub struct ReviewScreen {
    duel: Duel,
    reviewing: Reviewing,
    open: Option<OpenReview>,
}

/// A review, open at one of its steps.
struct OpenReview {
    review: Review,
    turning_point: Option<Step>,
    key_moments: Vec<usize>,
    step: Step,
    /// The game as it stood then or, without choices, as that turn's dice left it.
    position: Duel,
    /// The doors taken in the whole quest.
    road: Vec<usize>,
    /// Whether the chart shows the selected stage alone.
    is_zoomed: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    /// Selects a step, and charts its stage alone.
    Zoom(usize),
    ShowAll,
    Retry,
}

impl ReviewScreen {
    pub fn new(duel: Duel, context: &mut Context) -> Self {
        Self { reviewing: context.review(&duel), duel, open: None }
    }
}

impl OpenReview {
    fn new(review: Review, duel: &Duel) -> Self {
        let (turning_point, key_moments) = (review.turning_point(), review.key_moments());
        let step = turning_point.unwrap_or(review.steps[0]);
        let position = position(duel, &review, step.index);
        let road = duel.game().quest().map(|quest| quest.road.clone()).unwrap_or_default();
        Self { review, turning_point, key_moments, step, position, road, is_zoomed: false }
    }

    fn select(&mut self, index: usize, duel: &Duel) {
        (self.step, self.position) =
            (self.review.steps[index], position(duel, &self.review, index));
    }

    /// The key moments before and after the selected step, going round at the ends.
    fn around(&self) -> [usize; 2] {
        let (moments, index) = (&self.key_moments, self.step.index);
        let before = moments.iter().rfind(|&&it| it < index).or(moments.last());
        let after = moments.iter().find(|&&it| it > index).or(moments.first());
        [before, after].map(|it| it.copied().unwrap_or(index))
    }

    /// Each stage's digit opens it at its costliest choice, and 0 shows them all.
    fn stage_keys(&self, lang: Lang) -> Option<Binding<Command>> {
        let digits = ('0'..).map(KeyCode::Char);
        let stages = self.review.stages().map(|steps| Command::Zoom(Step::costliest(steps).index));
        let commands = [Command::ShowAll].into_iter().chain(stages);
        let keys = Binding::new(lang.stages().to_lowercase(), digits.zip(commands));
        self.step.stage.map(|_| keys.help_only())
    }
}

/// Turns clicks on steps into commands that select them.
fn selecting(clicks: Clicks<usize>) -> Clicks<Command> {
    clicks.into_iter().map(|(area, index)| (area, Command::Select(index))).collect()
}

fn position(duel: &Duel, review: &Review, index: usize) -> Duel {
    duel.rewound(index + usize::from(!review.has_choices()))
}

impl Component for ReviewScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, Some(open)) = (context.lang(), &self.open) else { return Vec::new() };
        let count = open.review.steps.len();
        let [left, right] = neighbours(open.step.index, count).map(Command::Select);
        let [up, down] = open.around().map(Command::Select);
        let ends =
            [(KeyCode::Home, Command::Select(0)), (KeyCode::End, Command::Select(count - 1))];
        let mut keys = vec![Binding::horizontal(lang.to_turn(), left, right)];
        let has_moments = !open.key_moments.is_empty();
        keys.extend(has_moments.then(|| Binding::vertical(lang.to_highlight(), up, down)));
        keys.push(Binding::new(lang.to_ends(), ends).help_only());
        keys.extend(open.stage_keys(lang));
        // Without choices, the same dice could only end the same way.
        let retry = || Binding::confirm(lang.to_retry(), Command::Retry);
        keys.extend(open.review.has_choices().then(retry));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let open = self.open.as_mut()?;
        match command {
            Command::Select(index) => open.select(index, &self.duel),
            Command::Zoom(index) => {
                open.select(index, &self.duel);
                open.is_zoomed = true;
            }
            Command::ShowAll => open.is_zoomed = false,
            Command::Retry => {
                let retry = context.library.retry(open.position.clone());
                return Some(Go::Push(Route::Game(retry)));
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, is_large, gap) = (context.lang(), page::is_large(page), page::gap(page));
        let page = if is_large { page } else { page::wide_column(page) };
        let name = format!("{} · {}", lang.review(), lang.say(self.duel.setup()));
        let ending = self.duel.ending().map(|ending| lang.say(ending)).unwrap_or_default();
        frame.render_widget(Title::new(&name, ending), page);
        let mut body = page::body(page);
        let Some(open) = &self.open else {
            frame.render_widget(Label::new(lang.one_moment()), page::row(body, 1));
            return Clicks::new();
        };
        let mut clicks = Clicks::new();
        if is_large {
            let list;
            [body, list] =
                body.layout(&Layout::horizontal([Constraint::Fill(1), LIST.into()]).spacing(2));
            clicks.extend(selecting(open.draw_list(frame, list, lang)));
        }

        // The fighters come first for spare room, then the blank rows, then the chart.
        let detail = step::height(self.duel.game());
        let spare = body.height.saturating_sub(open.overview_height(lang) + detail);
        let stage = spare.checked_sub(sprite::HEIGHT).map_or(0, |more| sprite::HEIGHT + more / 4);
        let gap = if spare >= stage + 3 { gap } else { 0 };
        let heights = [gap.into(), Constraint::Fill(1), gap.into(), (detail + stage).into()];
        let [_, overview, _, detail] = body.layout(&Layout::vertical(heights));
        clicks.extend(open.draw_overview(frame, overview, gap, lang));
        open.draw_step(frame, detail, lang);
        clicks
    }
}

impl Screen for ReviewScreen {
    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        let review = self.reviewing.get()?.as_ref().filter(|_| self.open.is_none())?;
        self.open = Some(OpenReview::new(review.clone(), &self.duel));
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Review)
    }
}
