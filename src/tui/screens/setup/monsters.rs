//! The setup of Elemental Monsters: its story, and three champions to pick from.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::rules::dice::SeededDice;
use crate::rules::monsters::{Draft, Monster, PICKS};
use crate::rules::{GameKind, SeededGame, Setup, Side};
use crate::store::{RememberedNumber, SeedOrigin};
use crate::text::{Lang, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::sprite::{Character, Pose, Sprite};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, wheel};

/// The place of the fourth choice, which leaves it to the dice, after the three champions.
const DICE: usize = PICKS.len();

/// The most rows that the story, the champions and the fourth choice take.
const TALLEST: u16 = 34;
/// A narrower picture has no backdrop, which would crowd the champion.
const SCENERY_WIDTH: u16 = 32;

/// The screen, with one of its four choices selected.
pub struct MonstersSetupScreen {
    /// The seed is kept until it is played, so that leaving and coming back gives the same champions.
    seed: u64,
    candidates: [Monster; 3],
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Start(usize),
}

impl MonstersSetupScreen {
    pub fn new(context: &Context) -> Self {
        let seed = context.services.note(RememberedNumber::Champion).unwrap_or_else(context.seeds);
        context.services.set_note(RememberedNumber::Champion, Some(seed));
        Self { seed, candidates: Draft::roll(&mut SeededDice::new(seed)).candidates, selected: 0 }
    }

    fn button(&self, place: usize, lang: Lang) -> Button<Command> {
        let digit = char::from(b'1' + place as u8);
        let Some(champion) = self.candidates.get(place) else {
            return Button::lettered(digit, lang.leave_it_to_the_dice(), Command::Start(place));
        };
        let lines = vec![
            attribute(lang.strength(champion.strength), champion.strength, theme::HURT),
            attribute(
                lang.intelligence(champion.intelligence),
                champion.intelligence,
                theme::CHART,
            ),
        ];
        Button {
            lines,
            ..Button::lettered(digit, lang.say(champion.element), Command::Start(place))
        }
    }

    fn draw_champions(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let mut clicks = Clicks::new();
        let columns: [Rect; 3] = area.layout(&Layout::horizontal([Constraint::Fill(1); 3]));
        for (place, column) in columns.into_iter().enumerate() {
            let [picture, card] = column.layout(&Layout::vertical([Constraint::Fill(1), 4.into()]));
            let character = Character::elemental(self.candidates[place].element, place);
            if picture.width >= SCENERY_WIDTH {
                let scenery = CharacterScene { character, pose: Pose::Healthy, side: Side::Hero };
                frame.render_widget(scenery, picture.inner(Margin::new(1, 0)));
            } else {
                frame.render_widget(Sprite::new(character, Pose::Healthy, Side::Hero), picture);
            }
            clicks.push((picture, Command::Select(place)));
            let button = self.button(place, lang);
            let button = Buttons::single(&button, place == self.selected, lang);
            frame.render_stateful_widget(button, card, &mut clicks);
        }
        clicks
    }

    fn start(&self, place: usize, context: &Context) -> Transition {
        let Some(&pick) = PICKS.get(place) else {
            let unseen = SeededGame::new(Setup::Monsters { draft: false }, (context.seeds)());
            return Transition::start(unseen, SeedOrigin::Fresh, context);
        };
        context.services.set_note(RememberedNumber::Champion, None);
        let mut seeded_game = SeededGame::new(Setup::Monsters { draft: true }, self.seed);
        seeded_game.play(pick).expect("a draft opens on its pick");
        Transition::start(seeded_game, SeedOrigin::Fresh, context)
    }
}

/// An attribute's name and value, with a bar that makes the champions easy to compare.
fn attribute(words: String, value: u16, style: Style) -> Line<'static> {
    Line::from(vec![Span::raw(format!("{words:15}")), Span::styled(bar(value), style)])
}

/// Half a column for each point.
fn bar(value: u16) -> String {
    let half = if value % 2 == 1 { "▌" } else { "" };
    "█".repeat(usize::from(value / 2)) + half
}

impl Screen for MonstersSetupScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let [left, right] = neighbours(self.selected, DICE + 1).map(Command::Select);
        let other_row = Command::Select(if self.selected == DICE { 0 } else { DICE });
        let arrows = Binding::horizontal(lang.to_choose(), left, right)
            .or(KeyCode::Up, other_row)
            .or(KeyCode::Down, other_row);
        let mut keys =
            vec![arrows, Binding::confirm(lang.to_begin(), Command::Start(self.selected))];
        for place in 0..=DICE {
            keys.extend(self.button(place, lang).hotkey());
        }
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.say(GameKind::Monsters), ""), page);
        let gap = page::gap(page);
        let body = page::middle(page::padded_body(page), TALLEST);
        let heights =
            [(1 - gap).into(), (4 - gap).into(), Constraint::Fill(1), gap.into(), 3.into()];
        let [_, story, champions, _, bottom] = body.layout(&Layout::vertical(heights));
        let words = Paragraphs::new(lang.monsters_story(), theme::PLAIN).centered();
        frame.render_widget(words, page::column(story));
        let mut clicks = self.draw_champions(frame, champions, lang);

        let [dice, rules] =
            bottom.layout(&Layout::horizontal([29.into(), Constraint::Fill(1)]).spacing(1));
        let button = self.button(DICE, lang);
        let button = Buttons::single(&button, self.selected == DICE, lang);
        frame.render_stateful_widget(button, dice, &mut clicks);
        let lines = [
            Line::styled(lang.about_attributes(), theme::FAINT),
            wheel::line(lang),
            Line::from(Span::styled(lang.about_wheel(), theme::FAINT)),
        ];
        for (row, line) in rules.rows().zip(lines) {
            frame.render_widget(Label::new(line).right_aligned(), row);
        }
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Select(place) => {
                self.selected = place;
                None
            }
            Command::Start(place) => Some(self.start(place, context)),
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(GameKind::Monsters))
    }
}
