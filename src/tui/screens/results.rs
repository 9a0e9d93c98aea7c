//! The results of a game: the winner, a summary, and what to play next.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::sharing::{self, Sharing};
use crate::rules::{Duel, Ending};
use crate::store::{Origin, Record};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Reviewing, Route, Screen, theme};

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
        let (reviewing, sharing) =
            (context.review(&record.duel), context.keep_to_share(&record).map(Sharing::new));
        Self { record, ending, reviewing, sharing, selected: 0 }
    }
}

fn buttons(lang: Lang) -> [Button<Command>; 5] {
    [
        Button::review(Command::Review, lang),
        Button::lettered('p', lang.replay(), Command::Replay),
        Button::lettered('l', lang.log(), Command::Log),
        Button::lettered('n', lang.new_game(), Command::NewGame),
        Button::lettered('r', lang.same_seed(), Command::SameSeed),
    ]
}

impl Component for Results {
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
            Command::Review => return Some(Go::Push(Route::Review(duel.clone()))),
            Command::Replay => return Some(Go::Push(Route::Replay(self.record.clone()))),
            Command::Log => return Some(Go::Push(Route::Log(duel.clone()))),
            Command::NewGame => {
                return Some(Go::play(
                    Duel::new(duel.setup(), (context.seeds)()),
                    Origin::Fresh,
                    &context.library,
                ));
            }
            Command::SameSeed => {
                return Some(Go::play(duel.rewound(0), Origin::Practice, &context.library));
            }
            Command::Menu => return Some(Go::Menu),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, duel, ending) = (context.lang(), &self.record.duel, self.ending);
        let marks = lang.marks(self.record.origin, self.record.coached);
        let aside =
            vec![Span::styled(marks + "  ", theme::FAINT), Span::raw(lang.seed(duel.seed()))];
        frame.render_widget(Title::new(&lang.say(duel.setup()), aside), page);
        let body = page::column(page::body(page));
        let others = [3, 1 + sharing::HEIGHT, 3];
        let picture = (body.height - others.iter().sum::<u16>()).min(TABLEAU);
        let heights = [others[0], picture, others[1], others[2]];
        let [headline, picture, words, choices] =
            page::middle(body, heights.iter().sum()).layout(&Layout::vertical(heights));

        let style = if ending.won { theme::GOOD } else { theme::DANGER };
        let banner = Span::styled(format!("    {}    ", lang.say(ending)), style.reversed());
        frame.render_widget(Label::new(banner).centered(), page::row(headline, 1));
        frame.render_widget(Tableau::ending(duel.game(), ending), picture);

        let review = self.reviewing.get().and_then(Option::as_ref);
        let conclusion = review.map(|it| (lang.conclusion(it), theme::STRONG));
        // The text to share takes the place of the summary and the tally, which it repeats.
        let [summary, tally] = [
            Some(lang.summary(duel.setup().kind(), ending)),
            review.and_then(|it| lang.accuracy_and_verdicts(it)),
        ]
        .map(|words| Some((words.filter(|_| self.sharing.is_none())?, theme::PLAIN)));
        let prose = Prose::from_iter([summary, conclusion, tally].into_iter().flatten()).centered();
        frame.render_widget(&prose, words);
        if let Some(sharing) = &self.sharing {
            frame.render_widget(sharing.lines(words.width, lang), prose.rest(words));
        }
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::new(&buttons(lang), self.selected, lang),
            choices,
            &mut clicks,
        );
        clicks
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
