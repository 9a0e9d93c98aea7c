//! The setup of a joust: who plays what, the hero and the dragon face to face, and the rival.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use strum::VariantArray;

use super::{Command, draw_start, keys};
use crate::odds::Chance;
use crate::rules::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use crate::rules::{BySide, Class, Element, GameKind, SeededGame, Setup};
use crate::store::SeedOrigin;
use crate::text::{Lang, PreciseChance, Topic};
use crate::tui::arena::stage::{CharacterPair, TABLEAU};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::page;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::picker::Picker;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Paragraphs, Title};

/// The rows of the pickers' panel: four of them, and a blank row over the words about the selected one.
const CHOICES: u16 = 4 + 1 + 1 + panel::EXTRA_ROWS;

#[derive(Default)]
pub struct JoustSetupScreen {
    joust_setup: JoustSetup,
    row: usize,
    /// The hero's chance, once this pairing is solved.
    chance: Option<Chance>,
}

impl JoustSetupScreen {
    /// Two people need no rival, so they have one picker fewer.
    fn pickers(&self, lang: Lang) -> Vec<Picker<JoustSetup>> {
        let current @ JoustSetup { pairing, seats } = self.joust_setup;
        let picker = |label, values, about| Picker { label, values, current, about };
        let role = |&it: &Role| {
            (
                lang.say(it),
                JoustSetup { pairing, seats: Seats::new(it, seats.rival().unwrap_or_default()) },
            )
        };
        let class = |&class: &Class| {
            (lang.say(class), JoustSetup { pairing: Pairing { class, ..pairing }, seats })
        };
        let dragon = |&dragon: &Element| {
            (lang.say(dragon), JoustSetup { pairing: Pairing { dragon, ..pairing }, seats })
        };
        let rival = |&it: &Rival| {
            (lang.say(it), JoustSetup { pairing, seats: Seats::new(seats.into(), it) })
        };
        let mut pickers = vec![
            picker(
                lang.you_play(),
                Role::VARIANTS.iter().map(role).collect(),
                lang.role_effect(seats.into()),
            ),
            picker(
                lang.say(Role::Hero),
                Class::VARIANTS.iter().map(class).collect(),
                lang.class_effect(Setup::Joust(current)),
            ),
            picker(
                lang.dragon(),
                Element::VARIANTS.iter().map(dragon).collect(),
                lang.dragon_effect(pairing),
            ),
        ];
        let rivals = Rival::VARIANTS.iter().map(rival).collect();
        pickers
            .extend(seats.rival().map(|it| picker(lang.rival(), rivals, lang.rival_portrayed(it))));
        pickers
    }
}

impl Screen for JoustSetupScreen {
    type Command = Command<JoustSetup>;

    fn keys(&self, context: &Context) -> Vec<Binding<Command<JoustSetup>>> {
        keys(&self.pickers(context.lang()), self.row, context.lang())
    }

    fn draw(
        &self,
        frame: &mut Frame,
        page: Rect,
        context: &Context,
    ) -> Clicks<Command<JoustSetup>> {
        let (lang, Pairing { class, dragon }) = (context.lang(), self.joust_setup.pairing);
        let chance = self.chance.map(|it| lang.perfect_duel(class, PreciseChance(it)));
        frame
            .render_widget(Title::new(lang.say(GameKind::Joust), chance.unwrap_or_default()), page);

        let body = page::middle(page::body(page), TABLEAU + CHOICES + 3 + 2 * page::gap(page));
        let heights = [Constraint::Fill(1), CHOICES.into(), 3.into()];
        let [picture, choices, start] =
            body.layout(&Layout::vertical(heights).spacing(page::gap(page)));
        let choices = page::column(choices);
        frame.render_widget(Panel::new(""), choices);
        let [rows, _, about] = panel::inside(choices).layout(&Layout::vertical([4, 1, 1]));
        let cast = BySide { hero: Character::Hero(class), foe: Character::Dragon(Some(dragon)) };
        frame.render_widget(
            CharacterPair { cast: cast.map(|it| (it, Pose::Healthy)), omen: None },
            picture,
        );

        let (pickers, mut clicks) = (self.pickers(lang), draw_start(frame, start, lang));
        for (index, (picker, row)) in pickers.iter().zip(rows.rows()).enumerate() {
            clicks.push((row, Command::Row(index)));
            clicks.extend(picker.render_row(row, frame.buffer_mut(), index == self.row));
        }
        frame.render_widget(
            Paragraphs::new(&pickers[self.row].about, theme::FAINT).centered(),
            about,
        );
        clicks
    }

    fn handle(
        &mut self,
        command: Command<JoustSetup>,
        context: &mut Context,
    ) -> Option<Transition> {
        match command {
            Command::Row(row) => self.row = row,
            Command::Pick(joust_setup) => {
                self.joust_setup = joust_setup;
                self.row = self.row.min(self.pickers(context.lang()).len() - 1);
            }
            Command::Confirm => {
                let seeded_game =
                    SeededGame::new(Setup::Joust(self.joust_setup), (context.seeds)());
                return Some(Transition::start(seeded_game, SeedOrigin::Fresh, context));
            }
        }
        None
    }

    /// The pairing is solved even where its odds are hidden, so that the rival is ready to play.
    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let solver = context.solver(&SeededGame::new(Setup::Joust(self.joust_setup), 0));
        self.chance = solver.filter(|_| context.settings.win_chance).map(|it| it.starting_chance());
        None
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(GameKind::Joust))
    }
}
