//! The setup of Elemental Monsters: the champion that the dice gave, or a draft.

use std::sync::Arc;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::{Command, draw_start, keys};
use crate::odds::{Chance, Solver};
use crate::rules::dice::Seeded;
use crate::rules::monsters::{CHAMPION_HP, Draft, Monster};
use crate::rules::{Duel, Kind, Setup, Side};
use crate::store::{Note, Origin};
use crate::text::{Lang, Precise, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::screen::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::picker::{self, Picker, Pickers};
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Lines, Prose, Title};
use crate::tui::widgets::{page, wheel};

pub struct ChampionSetup {
    /// The seed is kept until it is played, so that leaving and coming back gives the same champion.
    seed: u64,
    draft: bool,
    solver: Option<Arc<Solver>>,
}

impl ChampionSetup {
    pub fn new(context: &Context) -> Self {
        let seed = context.library.note(Note::Champion).unwrap_or_else(context.seeds);
        context.library.set_note(Note::Champion, Some(seed));
        Self { seed, draft: false, solver: None }
    }

    fn duel(&self) -> Duel {
        Duel::new(Setup::Monsters { draft: self.draft }, self.seed)
    }

    fn champion(&self) -> Monster {
        Draft::roll(&mut Seeded::new(self.seed)).candidates[0]
    }

    fn picker(&self, lang: Lang) -> [Picker<bool>; 1] {
        let values =
            [false, true].map(|draft| (lang.choices(Setup::Monsters { draft }), draft)).into();
        let about = if self.draft { lang.about_draft() } else { lang.about_random() };
        [Picker { label: lang.champion(), values, current: self.draft, about }]
    }

    /// The chance given what this screen shows: the champion, but not its opponents.
    fn chance(&self) -> Option<Chance> {
        let (Solver::Monsters { odds, .. }, it) = (self.solver.as_deref()?, self.champion()) else {
            return None;
        };
        Some(match self.draft {
            true => odds.draft_with(it.strength, it.intelligence).win(),
            false => odds.champion(it.strength, it.intelligence).win(),
        })
    }
}

fn draw_wheel(frame: &mut Frame, area: Rect, lang: Lang) {
    frame.render_widget(Label::styled(lang.elements(), theme::STRONG), area);
    frame.render_widget(Lines(wheel::ring(lang)), page::below(area, 1));
    frame.render_widget(Prose::new(lang.about_wheel(), theme::FAINT), page::below(area, 3));
}

impl Screen for ChampionSetup {
    type Command = Command<bool>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<bool>>> {
        keys(&self.picker(context.lang()), 0, context.lang())
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command<bool>> {
        let (lang, kind, champion) = (context.lang(), Kind::Monsters, self.champion());
        frame.render_widget(Title::new(lang.say(kind), ""), page);
        let body = page::column(page::middle(page::body(page), 18));
        let [main, odds, start] = body.layout(&Layout::vertical([14, 1, 3]));
        let [choices, portrait] =
            main.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(28)]));
        let [_, choices, wheel] = choices.layout(&Layout::vertical([1, picker::HEIGHT, 7]));
        let [picture, caption] = portrait.layout(&Layout::vertical([sprite::HEIGHT, 2]));
        draw_wheel(frame, wheel.inner(Margin::new(2, 0)), lang);

        frame.render_widget(
            Sprite::new(Character::elemental(champion.element), Pose::Healthy, Side::Hero),
            picture,
        );
        let hp = format!(" · {}", lang.hp(CHAMPION_HP));
        let name = Line::from(vec![theme::named(champion.element, lang), hp.into()]);
        let attributes = Line::from(lang.attributes(champion.strength, champion.intelligence));
        frame.render_widget(Label::new(name).centered(), caption);
        frame.render_widget(Label::new(attributes).centered(), page::row(caption, 1));
        if let Some(chance) = self.chance().map(|it| lang.best_chance(kind, Precise(it))) {
            frame.render_widget(Label::styled(chance, theme::STRONG).centered(), odds);
        }
        let mut clicks = draw_start(frame, start, lang);
        frame.render_stateful_widget(
            Pickers { pickers: &self.picker(lang), selected: 0 },
            choices,
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, command: Command<bool>, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Pick(draft) => self.draft = draft,
            Command::Row(_) => {}
            Command::Confirm => {
                context.library.set_note(Note::Champion, None);
                return Some(Transition::start(self.duel(), Origin::Fresh, context));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        self.solver = context.settings.win_chance.then(|| context.solver(&self.duel())).flatten();
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(Kind::Monsters))
    }
}
