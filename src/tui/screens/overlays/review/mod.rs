//! The review of a finished game: luck against choices, step by step, and a way to try again.

mod details;
mod overview;
mod step_summary;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::coach::{ComparedPlayer, Review, Step};
use crate::rules::SeededGame;
use crate::store::{MatchScore, Record};
use crate::text::{Lang, Topic};
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::text::{Label, Title};

/// The key that opens and closes a step's details.
const DETAILS: char = 'd';

/// The rows of the coach's reason.
const REASON: u16 = 2;

/// The screen, which waits for its review to be worked out.
pub struct ReviewScreen {
    seeded_game: SeededGame,
    /// The score of two people, which a retry keeps.
    score: MatchScore,
    whose: ComparedPlayer,
    reviewing: ReviewTask,
    open: Option<OpenReview>,
}

/// A review, open at one of its steps.
struct OpenReview {
    review: Review,
    whose: ComparedPlayer,
    turning_point: Option<Step>,
    key_moments: Vec<usize>,
    step: Step,
    /// The game as it stood then or, without choices, as that turn's dice left it.
    position: SeededGame,
    /// The doors taken in the whole quest.
    road: Vec<usize>,
    /// Whether the chart shows the selected stage alone.
    is_zoomed: bool,
    /// Whether the selected step has the whole page.
    is_detailed: bool,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    /// Selects a step, and charts its stage alone.
    Zoom(usize),
    ShowAll,
    Details(bool),
    Retry,
}

impl ReviewScreen {
    pub fn new(record: Record, whose: ComparedPlayer, context: &mut Context) -> Self {
        let reviewing = context.review(&record.seeded_game);
        Self {
            score: record.score(),
            seeded_game: record.seeded_game,
            whose,
            reviewing,
            open: None,
        }
    }
}

impl OpenReview {
    fn new(review: Review, seeded_game: &SeededGame, whose: ComparedPlayer) -> Self {
        let (turning_point, key_moments) = (review.turning_point(), review.key_moments());
        let step = turning_point.unwrap_or(review.steps[0]);
        let position = position(seeded_game, &review, step.index);
        let road = seeded_game.game().quest().map(|quest| quest.road.clone()).unwrap_or_default();
        let (is_zoomed, is_detailed) = (false, false);
        Self {
            review,
            whose,
            turning_point,
            key_moments,
            step,
            position,
            road,
            is_zoomed,
            is_detailed,
        }
    }

    fn select(&mut self, index: usize, seeded_game: &SeededGame) {
        (self.step, self.position) =
            (self.review.steps[index], position(seeded_game, &self.review, index));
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

/// Names a key at the right end of `area`'s first row, and returns where that can be clicked.
fn hint(frame: &mut Frame, area: Rect, key: &str, words: String) -> Rect {
    let hint = Line::from(vec![
        Span::styled(key, theme::ACCENT),
        Span::styled(format!(" {}", words.to_lowercase()), theme::FAINT),
    ]);
    let width = hint.width() as u16;
    let place = Rect::new(area.right() - width, area.y, width, 1);
    frame.render_widget(Label::new(hint), place);
    place
}

fn position(seeded_game: &SeededGame, review: &Review, index: usize) -> SeededGame {
    seeded_game.rewound(index + usize::from(!review.has_choices()))
}

impl Screen for ReviewScreen {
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
        let toggle = Command::Details(!open.is_detailed);
        keys.push(Binding::letter(lang.details().to_lowercase(), DETAILS, toggle).help_only());
        // Without choices, the same dice could only end the same way.
        let retry = || Binding::confirm(lang.to_retry(), Command::Retry);
        keys.extend(open.review.has_choices().then(retry));
        keys.extend(
            open.is_detailed.then(|| Binding::key(lang.to_go_back(), KeyCode::Esc, toggle)),
        );
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let open = self.open.as_mut()?;
        match command {
            Command::Select(index) => open.select(index, &self.seeded_game),
            Command::Zoom(index) => {
                open.select(index, &self.seeded_game);
                open.is_zoomed = true;
            }
            Command::ShowAll => open.is_zoomed = false,
            Command::Details(is_detailed) => open.is_detailed = is_detailed,
            Command::Retry => {
                let retry = context.services.retry(open.position.clone(), self.score);
                return Some(Transition::Retry(retry));
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let name =
            format!("{} · {}", lang.review_of(self.whose), lang.say(self.seeded_game.setup()));
        let ending = self
            .seeded_game
            .ending()
            .map(|it| lang.end_of(it, self.seeded_game.setup()))
            .unwrap_or_default();
        frame.render_widget(Title::new(&name, ending), page);
        let body = page::body(page);
        let Some(open) = &self.open else {
            frame.render_widget(Label::new(lang.one_moment()).centered(), page::middle(body, 1));
            return Clicks::new();
        };
        if !open.is_detailed {
            return open.draw_overview(frame, page, lang);
        }
        let area = if page::is_tall(page) { page::padded_body(page) } else { body };
        open.draw_details(frame, area, lang);
        Clicks::new()
    }

    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Transition> {
        let review = self.reviewing.get()?.as_ref().filter(|_| self.open.is_none())?;
        self.open = Some(OpenReview::new(review.clone(), &self.seeded_game, self.whose));
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Review)
    }
}
