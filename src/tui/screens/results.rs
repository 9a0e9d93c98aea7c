//! The results of a game: the winner, a summary, and what to play next.

use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::{Line, Span};

use super::log::LogScreen;
use super::sharing::{self, Sharing};
use super::{Replay, fresh_game, new_game, review};
use crate::rules::Ending;
use crate::store::{Origin, Record};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage;
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Reviewing, Screen, View, theme};

/// The most rows that the picture takes.
pub const PICTURE: u16 = 16;

pub struct Results {
    record: Record,
    ending: Ending,
    reviewing: Reviewing,
    sharing: Option<Sharing>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Review,
    Replay,
    Log,
    NewGame,
    SameSeed,
    Menu,
    Copy,
}

impl Results {
    pub fn new(record: Record, ending: Ending, context: &mut Context) -> Self {
        let (reviewing, sharing) = match context.keep_to_share(&record) {
            Some(daily) => (daily.reviewing, Some(Sharing::new(daily.share))),
            None => (context.review(&record.duel), None),
        };
        Self { record, ending, reviewing, sharing, selected: 0 }
    }
}

fn buttons(lang: Lang) -> [Button<Command>; 5] {
    [
        review::button(Command::Review, lang),
        Button::lettered('p', lang.replay(), Command::Replay),
        Button::lettered('l', lang.log(), Command::Log),
        Button::lettered('n', lang.new_game(), Command::NewGame),
        Button::lettered('r', lang.same_seed(), Command::SameSeed),
    ]
}

impl View for Results {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let mut keys = buttons::keys(&buttons(lang), self.selected, Command::Select, lang);
        keys.push(Binding::letter(lang.menu().to_lowercase(), 'm', Command::Menu).help_only());
        keys.extend(self.sharing.as_ref().and_then(|it| it.key(Command::Copy, lang)));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        let duel = &self.record.duel;
        match command {
            Command::Select(index) => self.selected = index,
            Command::Copy => self.sharing.as_mut()?.copy(context),
            Command::Review => return Some(review::open(duel, self.reviewing.clone())),
            Command::Replay => {
                let replay =
                    Replay::with_review(self.record.clone(), self.reviewing.clone(), context);
                return Some(Go::open(replay));
            }
            Command::Log => return Some(Go::open(LogScreen::new(duel))),
            Command::NewGame => return Some(fresh_game(duel.setup(), context)),
            Command::SameSeed => return Some(new_game(duel.rewound(0), Origin::Practice, context)),
            Command::Menu => return Some(Go::Menu),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, duel, ending) = (context.lang(), &self.record.duel, self.ending);
        let marks = lang.marks(self.record.origin, self.record.coached);
        let aside =
            vec![Span::styled(marks + "  ", theme::FAINT), Span::raw(lang.seed(duel.seed()))];
        let body = page::column(page::title(canvas, page, &lang.say(duel.setup()), aside));
        let others = [3, 1 + sharing::HEIGHT, 3];
        let picture = (body.height - others.iter().sum::<u16>()).min(PICTURE);
        let heights = [others[0], picture, others[1], others[2]];
        let [headline, picture, words, choices] =
            page::middle(body, heights.iter().sum()).layout(&Layout::vertical(heights));

        let style = if ending.won { theme::GOOD } else { theme::DANGER };
        let banner = Span::styled(format!("    {}    ", lang.say(ending)), style.reversed());
        canvas.line(headline, 1, Line::from(banner).centered());
        stage::ending(canvas, picture, duel.game(), ending);

        // What there is to share tells how the game ended.
        let mut rest = match self.sharing {
            Some(_) => words,
            None => canvas.text(
                words,
                &lang.summary(duel.setup().kind(), ending),
                theme::PLAIN,
                Alignment::Center,
            ),
        };
        if let Some(Some(review)) = self.reviewing.get() {
            rest = canvas.text(rest, &lang.conclusion(review), theme::STRONG, Alignment::Center);
            match &self.sharing {
                Some(sharing) => sharing.draw(canvas, rest, lang),
                None => {
                    let tally = lang.accuracy_and_verdicts(review).unwrap_or_default();
                    canvas.text(rest, &tally, theme::PLAIN, Alignment::Center);
                }
            }
        }
        buttons::draw(canvas, choices, &buttons(lang), self.selected, lang)
    }
}

impl Screen for Results {
    fn stops_presses(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.record.duel.setup().kind()))
    }
}
