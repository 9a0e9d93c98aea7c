//! The history: every stored game, to continue, replay, review or delete.

mod list;
mod preview;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::challenge::CodeScreen;
use super::replay::ReplayScreen;
use super::review::ReviewScreen;
use super::statistics::StatisticsScreen;
use crate::coach::ComparedPlayer;
use crate::rules::Side;
use crate::session::{Services, Task};
use crate::store::{ClassRanks, GameId, History, HistoryEntry, Record, StoreError};
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::TABLEAU;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{PendingLoad, Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{self, Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use list::{List, Listing};
use preview::Preview;

/// The screen, with one game and one button selected.
pub struct HistoryScreen {
    loading: Task<(Listing, ClassRanks)>,
    listing: Option<Listing>,
    ladder: ClassRanks,
    /// The selected place of the listing.
    row: usize,
    selected: usize,
    confirming: bool,
    /// The selected game, which is read for its preview.
    previewed: Option<(GameId, Task<Option<Record>>)>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Row(usize),
    Scroll(isize),
    Select(usize),
    Continue,
    Replay,
    Review,
    Challenge,
    AskToDelete,
    Delete,
    Keep,
    Statistics,
}

impl HistoryScreen {
    pub fn new(context: &Context) -> Self {
        let loading = context.services.spawn(read);
        Self {
            loading,
            listing: None,
            ladder: ClassRanks::default(),
            row: 0,
            selected: 0,
            confirming: false,
            previewed: None,
        }
    }

    fn count(&self) -> usize {
        self.listing.as_ref().map_or(0, Listing::count)
    }

    fn at(&self, row: usize) -> Option<Result<&HistoryEntry, &StoreError>> {
        self.listing.as_ref()?.at(row)
    }

    fn entry(&self) -> Option<&HistoryEntry> {
        self.at(self.row)?.ok()
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        if self.confirming {
            let keep = Button::new(KeyCode::Esc, lang.keep(), Command::Keep);
            // Keep takes the place of the button that asked, so a double click deletes nothing.
            return vec![Button::lettered(lang.yes_letter(), lang.delete(), Command::Delete), keep];
        }
        let is_game = self.entry().is_some();
        let has_a_code =
            self.entry().is_some_and(|it| it.ending.is_some() && it.setup.has_one_chooser());
        let first = match self.entry() {
            Some(HistoryEntry { ending: None, .. }) => {
                Button::lettered('c', lang.continue_game(), Command::Continue)
            }
            Some(HistoryEntry { answers_a_friend: true, .. }) => {
                Button::lettered('v', lang.compare(), Command::Continue)
            }
            _ => Button::review(Command::Review, lang),
        };
        vec![
            first.enabled_if(is_game),
            Button::lettered('p', lang.replay(), Command::Replay).enabled_if(is_game),
            Button::lettered('f', lang.to_challenge(), Command::Challenge).enabled_if(has_a_code),
            Button::lettered('d', lang.delete(), Command::AskToDelete).enabled_if(is_game),
            Button::lettered('s', lang.statistics(), Command::Statistics),
        ]
    }

    fn ask(&mut self, confirming: bool) {
        (self.confirming, self.selected) = (confirming, confirming.into());
    }

    /// Reads the selected game, and then opens the overlay that `build` makes of it.
    fn open<S: Screen + 'static>(
        &self,
        build: fn(Record, &mut Context) -> S,
        context: &Context,
    ) -> Option<Transition> {
        let id = self.entry()?.id.clone();
        Some(Transition::Wait(PendingLoad::new(
            context,
            move |services| services.load(&id),
            move |record, context| Some(Transition::open(build(record, context))),
        )))
    }

    fn open_statistics(&self, context: &Context) -> Option<Transition> {
        let entries = self.listing.as_ref()?.history.entries.clone();
        let history = History { entries, faults: Vec::new() };
        Some(Transition::open(StatisticsScreen::new(history, self.ladder.clone(), context)))
    }

    fn delete(&mut self, context: &mut Context) -> Option<()> {
        self.ask(false);
        or_notify(context.services.delete(self.entry()?, context.services.today()), context)?;
        self.listing = self.listing.take().map(|listing| listing.without(self.row));
        self.row = self.row.min(self.count().saturating_sub(1));
        // The game comes back if it couldn't be deleted.
        self.on_return(context);
        Some(())
    }

    /// Starts to read the selected game, unless that is done.
    fn read_for_preview(&mut self, context: &Context) {
        let Some(entry) = self.entry() else { return };
        if self.previewed.as_ref().is_some_and(|(id, _)| *id == entry.id) {
            return;
        }
        let entry = entry.clone();
        self.previewed =
            Some((entry.id.clone(), context.services.spawn(move |_| entry.read().ok())));
    }

    /// Draws the question, a bad file's fault, or how the selected game went.
    fn draw_preview(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let words = match self.at(self.row) {
            _ if self.confirming => Paragraphs::new(lang.delete_for_good(), theme::DANGER),
            Some(Err(fault)) => Paragraphs::new(lang.say(fault), theme::STRONG),
            Some(Ok(entry)) => {
                let record =
                    self.previewed.as_ref().and_then(|(_, reading)| reading.get()?.as_ref());
                let seeded_game = record.map(|record| &record.seeded_game);
                return frame.render_widget(Preview { entry, seeded_game, lang }, area);
            }
            None => return,
        };
        frame.render_widget(Panel::new("").with_border(theme::DANGER.not_bold()), area);
        let inside = panel::inside(area);
        let height = words.height(inside.width);
        frame.render_widget(words.centered(), page::middle(inside, height));
    }
}

/// Draws an empty camp over a few words.
fn draw_empty(frame: &mut Frame, body: Rect, lang: Lang) {
    let [picture, _, words] =
        page::middle(body, TABLEAU + 3).layout(&Layout::vertical([TABLEAU, 1, 2]));
    frame.render_widget(
        CharacterScene { character: Character::Camp, pose: Pose::Healthy, side: Side::Hero },
        picture,
    );
    let paragraphs = [(lang.no_games_yet(), theme::STRONG), (lang.games_will_show(), theme::FAINT)];
    frame.render_widget(Paragraphs::from_iter(paragraphs).centered(), words);
}

/// Every promotion is counted before its game can be deleted.
fn read(services: &Services) -> (Listing, ClassRanks) {
    let history = services.history();
    let ladder = services.ladder_of(&history);
    (Listing::new(history), ladder)
}

/// Tells the player what went wrong, if anything did.
fn or_notify(result: Result<(), StoreError>, context: &mut Context) -> Option<()> {
    result.map_err(|error| context.notify(context.lang().say(&error))).ok()
}

impl Screen for HistoryScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, mut keys) = (context.lang(), Vec::new());
        if self.count() == 0 {
            return keys;
        }
        if !self.confirming {
            let ends =
                [(KeyCode::Home, Command::Row(0)), (KeyCode::End, Command::Row(self.count() - 1))];
            keys.extend([
                Binding::scrolling(lang.to_games(), 10, Command::Scroll),
                Binding::new(lang.to_ends(), ends).help_only(),
            ]);
        }
        keys.extend(buttons::keys(&self.buttons(lang), self.selected, Command::Select, lang));
        keys
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Replay => return self.open(ReplayScreen::new, context),
            Command::Review => {
                return self.open(
                    |record, context| ReviewScreen::new(record, ComparedPlayer::You, context),
                    context,
                );
            }
            Command::Challenge => {
                return self.open(|record, context| CodeScreen::new(record, context), context);
            }
            Command::Continue => {
                let id = self.entry()?.id.clone();
                return Some(Transition::start_after_loading(context, |services| {
                    services.open(id)
                }));
            }
            Command::Statistics => return self.open_statistics(context),
            Command::Row(row) if !self.confirming => self.row = row,
            Command::Scroll(by) => {
                self.row = self.row.saturating_add_signed(by).min(self.count() - 1)
            }
            Command::Select(index) => self.selected = index,
            Command::AskToDelete => {
                or_notify(self.entry()?.check_deletable(context.services.today()), context)?;
                self.ask(true);
            }
            Command::Keep => self.ask(false),
            Command::Delete if self.confirming => self.delete(context)?,
            Command::Row(_) | Command::Delete => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let place = (self.count() > 0).then(|| format!("{} / {}", self.row + 1, self.count()));
        frame.render_widget(Title::new(lang.history(), place.unwrap_or_default()), page);
        let body = page::padded_body(page);
        let Some(listing) = &self.listing else {
            frame.render_widget(Label::new(lang.one_moment()).centered(), page::middle(body, 1));
            return Clicks::new();
        };
        if listing.count() == 0 {
            draw_empty(frame, body, lang);
            return Clicks::new();
        }
        let [top, choices] = body.layout(&Layout::vertical([Constraint::Fill(1), 3.into()]));
        let [list, detail] = if page::is_large(page) {
            top.layout(&Layout::horizontal([Constraint::Fill(1), preview::WIDTH.into()]).spacing(1))
        } else {
            top.layout(&Layout::vertical([Constraint::Fill(1), preview::HEIGHT.into()]))
        };
        let (today, mut places) = (context.services.today(), Clicks::new());
        frame.render_stateful_widget(
            List { listing, selected: self.row, today, lang },
            list,
            &mut places,
        );
        let mut clicks =
            Vec::from_iter(places.into_iter().map(|(area, it)| (area, Command::Row(it))));
        self.draw_preview(frame, detail, lang);
        let buttons = self.buttons(lang);
        frame.render_stateful_widget(
            Buttons::new(&buttons, self.selected, lang),
            choices,
            &mut clicks,
        );
        clicks
    }

    /// A retry may have added a game.
    fn on_return(&mut self, context: &Context) {
        self.loading = context.services.spawn(read);
        self.previewed = None;
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        if let Some((listing, ladder)) = self.loading.take() {
            let row = self.entry().and_then(|entry| listing.place_of(entry)).unwrap_or(self.row);
            self.listing = Some(listing);
            self.ladder = ladder;
            self.row = row.min(self.count().saturating_sub(1));
        }
        self.read_for_preview(context);
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::History)
    }
}
