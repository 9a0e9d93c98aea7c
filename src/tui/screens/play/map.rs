//! A quest's doors in play: looking along the map, its hints, and opening a door.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::InPlay;
use crate::odds::Solver;
use crate::rules::Action;
use crate::rules::quest::{DOORS, Quest};
use crate::session::Session;
use crate::text::{Answer, Lang, Precise, Risk};
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::crossroads::{self, Crossroads};
use crate::tui::widgets::road::Spot;
use crate::tui::widgets::words::Title;
use crate::tui::{Binding, Clicks, Component, Context, Go, theme};

/// The phase in which a door is picked.
#[derive(Default)]
pub struct Doors {
    /// The room being looked at, which may be at any stage. None is selected at first, so that
    /// Enter, tapped through the spoils, opens no door.
    spot: Option<Spot>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Look(Option<Spot>),
    Open(Action),
    Coach,
    NewMap,
}

fn quest(session: &Session) -> &Quest {
    session.duel().game().quest().expect("only a quest has doors")
}

impl InPlay<Doors> {
    fn quest(&self) -> &Quest {
        quest(&self.session)
    }

    /// The stage being looked at.
    fn stage(&self) -> u8 {
        self.own.spot.map_or(self.quest().place.stage, |spot| spot.stage)
    }

    fn door(&self) -> Option<usize> {
        self.own.spot.map(|spot| spot.door)
    }

    fn is_here(&self) -> bool {
        self.stage() == self.quest().place.stage
    }

    /// The way out of a harsh map.
    fn new_map(&self, lang: Lang) -> Option<Button<Command>> {
        let is_harsh = self.solver.as_deref().is_some_and(Solver::is_harsh);
        (is_harsh && self.session.can_change_map())
            .then(|| Button::answer(Answer::NewMap, Command::NewMap, lang))
    }

    /// What the title row says of the odds. A rank's risk is known from the start, even in a daily.
    fn odds(&self, solver: Option<&Solver>, lang: Lang) -> Vec<Span<'static>> {
        let (rank, is_first) = (self.quest().place.terms.rank(), self.quest().road.is_empty());
        let now = match (rank, solver) {
            (Some(rank), _) if is_first => lang.best_play_loses(Risk::of_rank(rank)),
            (None, Some(solver)) if is_first => match Risk::of(solver.start()) {
                Some(risk) => lang.best_play_loses(risk),
                None => lang.best_play_on_this_map(Precise(solver.start())),
            },
            (_, Some(solver)) => {
                lang.chance_in(self.duel().game(), solver.chance(self.duel().game()))
            }
            (_, None) => return Vec::new(),
        };
        let began = solver
            .filter(|_| rank.is_none() && !is_first)
            .map(|it| Span::styled(lang.map_began_at(it.start()) + "   ", theme::FAINT));
        began.into_iter().chain([Span::styled(now, theme::STRONG)]).collect()
    }

    fn hints(&self, lang: Lang) -> Vec<(String, Style)> {
        let quest = self.quest();
        let harsh = self.new_map(lang).map(|_| (lang.harsh_map(), theme::CAUTION));
        let pockets = quest
            .place
            .pocketed(&quest.map, 0)
            .filter(|_| self.is_here())
            .map(|_| (lang.thief_pockets(), theme::PLAIN));
        let moves = self.own.spot.and_then(|spot| spot.encounter(quest));
        let moves = moves.map(|it| lang.moves_explained(it.foe)).unwrap_or_default();
        let how = self.own.spot.is_none().then(|| (lang.how_to_pick_a_door(), theme::STRONG));
        let is_new = quest.road.is_empty() && quest.place.might() > 0 && how.is_some();
        let might = is_new.then(|| (lang.might_explained(), theme::FAINT));
        let omen = match quest.road.is_empty() && self.own.spot.is_none() {
            true => lang.omen_announced(quest.map),
            false => quest.map.omen().map(|it| lang.omen_explained(it)),
        };
        harsh
            .into_iter()
            .chain(omen.map(|it| (it, theme::OMEN)))
            .chain(how)
            .chain(pockets)
            .chain(moves.into_iter().map(|it| (it, theme::FAINT)))
            .chain(might)
            .collect()
    }
}

impl Component for InPlay<Doors> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let confirm = match self.is_here() {
            true => {
                self.door().map(|it| Binding::confirm(lang.to_enter(), Command::Open(DOORS[it])))
            }
            false => Some(Binding::confirm(lang.to_go_back(), Command::Look(None))),
        };
        let mut keys = Vec::from(crossroads::arrows(
            self.stage(),
            self.door(),
            |spot| Command::Look(Some(spot)),
            lang,
        ));
        // A door is opened on purpose, never by a key still held from the screen before.
        let opening = confirm.into_iter().chain(self.hotkeys(Command::Open, lang));
        keys.extend(opening.map(|it| it.deliberate_if(true)));
        keys.extend(self.coach_key(Command::Coach, DOORS.len(), lang));
        keys.extend(self.new_map(lang).and_then(|it| it.hotkey()));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, quest) = (context.lang(), self.quest());
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        let terms = quest.place.terms;
        let terms = terms.rank().map_or_else(|| lang.say(terms), |it| lang.rank_and_title(it));
        let name = format!("{} · {terms}", self.name(lang));
        frame.render_widget(Title::new(&name, self.odds(solver, lang)), page);
        let (buttons, mut clicks) = (self.action_buttons(Command::Open, lang), Clicks::new());
        let look = |spot| Command::Look(Some(spot));
        frame.render_stateful_widget(
            Crossroads { quest, spot: self.own.spot, buttons, look, lang },
            page,
            &mut clicks,
        );

        let mut bottom = crossroads::under(page);
        if let Some(offer) = self.new_map(lang) {
            let [words, slot] =
                bottom.layout(&Layout::horizontal([Constraint::Fill(1), 19.into()]).spacing(1));
            let slot = Rect { height: 3, ..slot };
            frame.render_stateful_widget(Buttons::single(&offer, false, lang), slot, &mut clicks);
            bottom = words;
        }
        frame.render_widget(self.words(bottom, self.hints(lang), lang), bottom);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Look(spot) => self.own.spot = spot,
            Command::Open(door) => return self.play(door, context).then(|| self.next_screen()),
            Command::Coach => {
                self.own.spot = self.own.spot.filter(|_| self.is_here());
                self.ask_coach(context);
            }
            Command::NewMap => {
                self.session.change_map((context.seeds)());
                return Some(self.next_screen());
            }
        }
        None
    }
}
