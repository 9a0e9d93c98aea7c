//! Puzzles: a turn in the arena or a pair of doors, one answer, and then the chances and the reason.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::coach::Attempt;
use crate::rules::Action;
use crate::rules::quest::Quest;
use crate::session::{PuzzleFilter, PuzzleSession, Question, Task};
use crate::text::{Lang, Topic};
use crate::tui::arena::{Arena, ArenaLayout, ArenaPage};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::actions::{self, Actions};
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::callout::Callout;
use crate::tui::widgets::door_choice::{self, DoorChoice};
use crate::tui::widgets::page;
use crate::tui::widgets::road::RoomPosition;
use crate::tui::widgets::text::{Label, Paragraphs, Title};

pub struct PuzzleScreen {
    puzzles: PuzzleSession,
    /// It is `None` while the player waits for a puzzle.
    shown: Option<Shown>,
    /// The next puzzle is sought as soon as the last is answered, so that it is ready when the reason has been read.
    next: Option<Task<Question>>,
}

struct Shown {
    question: Question,
    arena: Arena,
    selected: usize,
    /// The stage being looked at, if it is not that of the doors in question.
    looking_at: Option<u8>,
    answer: Option<Attempt>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Look(RoomPosition),
    /// Answers or, once that is done, shows the reason against this action.
    Act(Action),
    Next,
}

impl PuzzleScreen {
    pub fn new(puzzle_filter: PuzzleFilter, context: &Context) -> Self {
        Self {
            puzzles: PuzzleSession::new(&context.services, puzzle_filter),
            shown: None,
            next: None,
        }
    }
}

impl Shown {
    fn new(question: Question) -> Self {
        Self {
            arena: Arena::new(&question.puzzle.seeded_game),
            question,
            selected: 0,
            looking_at: None,
            answer: None,
        }
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let seeded_game = &self.question.puzzle.seeded_game;
        let advice = self.answer.as_ref().map(|answer| &answer.advice);
        let actions = Actions {
            game: seeded_game.game(),
            setup: seeded_game.setup(),
            advice,
            is_faint: false,
        };
        let mut buttons = actions.buttons(Command::Act, lang);
        if let Some(answer) = &self.answer {
            buttons[self.place_of(answer.action)]
                .tag(Span::styled(lang.your_answer(), ink(answer)));
        }
        buttons
    }

    /// The quest, if the puzzle is about its doors.
    fn at_doors(&self) -> Option<&Quest> {
        self.question.puzzle.seeded_game.game().quest().filter(|quest| quest.fight().is_none())
    }

    fn draw_fight(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, seeded_game) = (context.lang(), &self.question.puzzle.seeded_game);
        let (buttons, mut clicks) = (self.buttons(lang), Clicks::new());
        let mut rows = ArenaLayout::with_room_for_a_reason(
            page,
            seeded_game.setup().kind(),
            buttons::height(&buttons, ArenaLayout::BUTTONS),
        );
        // The words take the place of the log.
        let room = std::mem::take(&mut rows.log);
        let (arena, name) = (&self.arena, lang.puzzle());
        let match_score = Default::default();
        let tally = self.tally(lang);
        frame.render_widget(
            ArenaPage { arena, rows, name, tally, seeded_game, match_score, odds: None, lang },
            page,
        );
        frame.render_widget(self.callout(lang), room);
        frame.render_stateful_widget(
            Buttons::new(&buttons, self.selected, lang),
            rows.buttons,
            &mut clicks,
        );
        clicks
    }

    fn draw_doors(
        &self,
        frame: &mut Frame,
        page: Rect,
        quest: &Quest,
        lang: Lang,
    ) -> Clicks<Command> {
        let name = format!("{} · {}", lang.puzzle(), lang.say(quest.progress.difficulty));
        frame.render_widget(Title::new(name, self.tally(lang).unwrap_or_default()), page);
        let spot = Some(RoomPosition {
            stage: self.looking_at.unwrap_or(quest.progress.stage),
            door: self.selected,
        });
        let (buttons, mut clicks) = (self.buttons(lang), Clicks::new());
        frame.render_stateful_widget(
            DoorChoice { quest, spoils: None, spot, buttons, look: Command::Look, lang },
            page,
            &mut clicks,
        );
        frame.render_widget(self.callout(lang), door_choice::under(page));
        clicks
    }

    /// The arrows, which go along the buttons of a fight, or over the map at a pair of doors.
    fn arrows(&self, lang: Lang) -> Vec<Binding<Command>> {
        if let Some(quest) = self.at_doors() {
            let stage = self.looking_at.unwrap_or(quest.progress.stage);
            return door_choice::arrows(stage, Some(self.selected), Command::Look, lang).into();
        }
        let count = self.question.puzzle.seeded_game.game().offered_actions().len();
        let mut arrows = buttons::arrows(self.selected, count, Command::Select, lang);
        if self.answer.is_some() {
            arrows.label = lang.to_compare();
        }
        vec![arrows]
    }

    fn place_of(&self, action: Action) -> usize {
        let offered = self.question.puzzle.seeded_game.game().offered_actions();
        offered.iter().position(|&it| it == action).unwrap_or_default()
    }

    fn tally(&self, lang: Lang) -> Option<String> {
        self.question.tally.map(|tally| lang.say(tally))
    }

    /// The question or, once it is answered, the marking over the reason.
    fn callout(&self, lang: Lang) -> Callout {
        let question = &self.question;
        let game = question.puzzle.seeded_game.game();
        let Some(answer) = &self.answer else {
            let hint = match self.at_doors() {
                Some(quest) => quest.map.omen().map(|omen| lang.omen_explained(omen)),
                None => game.quest().and(lang.hint(game)),
            };
            let mut paragraphs = vec![(lang.question(question), theme::STRONG)];
            paragraphs.extend(hint.map(|hint| (hint, theme::PLAIN)));
            return Callout::new(lang.your_turn(), Paragraphs::from_iter(paragraphs));
        };
        let compared =
            question.puzzle.attempt(game.offered_actions()[self.selected]).unwrap_or(answer);
        let reason = Paragraphs::new(lang.say(compared.advice.reason), theme::STRONG);
        Callout { style: ink(answer), ..Callout::new(lang.marking(question, answer), reason) }
    }
}

fn ink(answer: &Attempt) -> Style {
    if answer.is_correct() { theme::GOOD } else { theme::DANGER }
}

impl Screen for PuzzleScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (Some(shown), lang) = (&self.shown, context.lang()) else { return Vec::new() };
        let (seeded_game, buttons) = (&shown.question.puzzle.seeded_game, shown.buttons(lang));
        let confirm = if shown.answer.is_some() {
            (!self.puzzles.is_single())
                .then(|| Binding::confirm(lang.to_next_puzzle(), Command::Next))
        } else {
            let chosen =
                buttons.get(shown.selected).filter(|it| it.enabled && shown.looking_at.is_none());
            chosen.map(|it| Binding::confirm(lang.to_answer(), it.command))
        };
        let acting = confirm.into_iter().chain(actions::hotkeys(seeded_game, Command::Act, lang));
        shown.arrows(lang).into_iter().chain(acting.map(|it| it.deliberate_if(true))).collect()
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let Some(shown) = &self.shown else {
            frame.render_widget(Title::new(lang.puzzle(), ""), page);
            let body = page::middle(page::body(page), 1);
            frame.render_widget(
                Label::styled(lang.seeking_a_puzzle(), theme::FAINT).centered(),
                body,
            );
            return Clicks::new();
        };
        match shown.at_doors() {
            Some(quest) => shown.draw_doors(frame, page, quest, lang),
            None => shown.draw_fight(frame, page, context),
        }
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        let shown = self.shown.as_mut()?;
        match command {
            Command::Select(index) => shown.selected = index,
            Command::Look(RoomPosition { stage, door }) => {
                let here = shown.at_doors()?.progress.stage;
                (shown.selected, shown.looking_at) = (door, Some(stage).filter(|&it| it != here));
            }
            Command::Act(action) => {
                (shown.selected, shown.looking_at) = (shown.place_of(action), None);
                if shown.answer.is_none() {
                    shown.answer = self.puzzles.answer(&mut shown.question, action).ok();
                }
            }
            Command::Next => self.shown = None,
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let wants_more = |shown: &Shown| shown.answer.is_some() && !self.puzzles.is_single();
        if self.next.is_none() && self.shown.as_ref().is_none_or(wants_more) {
            let (puzzles, seed) = (self.puzzles.clone(), (context.seeds)());
            self.next = Some(context.services.spawn(move |_| puzzles.next(seed)));
        }
        let question = self.next.as_mut().filter(|_| self.shown.is_none())?.take()?;
        (self.shown, self.next) = (Some(Shown::new(question)), None);
        // The key that asked for this puzzle must not answer it too.
        context.repeats.stop_held_key();
        None
    }

    fn help(&self) -> Option<Topic> {
        let kind = self.shown.as_ref().map(|it| it.question.puzzle.seeded_game.setup().kind());
        Some(kind.map_or(Topic::Joute, Topic::Puzzle))
    }
}
