//! The setup of Elemental Monsters: its story, and the draft, which is the pick among three champions.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::BUTTON_HEIGHT;
use crate::rules::dice::SeededDice;
use crate::rules::monsters::{Draft, Monster, PICKS};
use crate::rules::{GameKind, SeededGame, Setup};
use crate::store::{RememberedNumber, SeedOrigin};
use crate::text::{HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::sprite::{Character, Facing, Pose, Sprite};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, wheel};

const CHAMPION_COUNT: usize = PICKS.len();
/// Choices 0 to 2 are the three champions, in a row. The last choice is the button below them,
/// which plays with a random champion.
const RANDOM_CHOICE: usize = CHAMPION_COUNT;
const CHOICE_COUNT: usize = RANDOM_CHOICE + 1;

const MAX_BODY_HEIGHT: u16 = 34;
const STORY_HEIGHT: u16 = 3;
const CHAMPION_BUTTON_HEIGHT: u16 = 4;
const RANDOM_BUTTON_WIDTH: u16 = 29;
/// A champion's picture has scenery behind it only if the picture is at least this wide.
const MIN_BACKDROP_WIDTH: u16 = 32;

/// The screen on which a champion is picked.
pub struct MonstersSetupScreen {
    /// The seed that rolls the champions. It stays on disk until the pick, so a player can't get other
    /// champions by leaving and coming back.
    seed: u64,
    champions: [Monster; CHAMPION_COUNT],
    selected_choice: usize,
}

/// Each command holds the index of a choice.
#[derive(Clone, Copy)]
pub enum Command {
    Select(usize),
    Start(usize),
}

impl Screen for MonstersSetupScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let [left, right] =
            previous_and_next(self.selected_choice, CHOICE_COUNT).map(Command::Select);
        let choice_on_other_row =
            if self.selected_choice == RANDOM_CHOICE { 0 } else { RANDOM_CHOICE };
        let mut bindings = vec![
            Binding::horizontal(lang.choose_key_label(), left, right)
                .with_unlisted_key(KeyCode::Up, Command::Select(choice_on_other_row))
                .with_unlisted_key(KeyCode::Down, Command::Select(choice_on_other_row)),
            Binding::confirm(lang.start_key_label(), Command::Start(self.selected_choice)),
        ];
        for choice in 0..CHOICE_COUNT {
            if let Some(hotkey) = self.button(choice, lang).hotkey() {
                bindings.push(hotkey);
            }
        }
        bindings
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let gap = page::gap_height(page_area);
        let body = page::center_vertically(page::padded_body(page_area), MAX_BODY_HEIGHT);
        // A small page has no gaps, but the story still needs a blank row above and below.
        let story_margin = if gap == 0 { 1 } else { 0 };
        let [_, story_area, champions_area, _, bottom_area] = body.layout(&Layout::vertical([
            Length(story_margin),
            Length(STORY_HEIGHT + story_margin),
            Fill(1),
            Length(gap),
            Length(BUTTON_HEIGHT),
        ]));
        let bottom_columns = Layout::horizontal([Length(RANDOM_BUTTON_WIDTH), Fill(1)]).spacing(1);
        let [random_button_area, rules_area] = bottom_area.layout(&bottom_columns);

        frame.render_widget(Title::new(lang.say(GameKind::Monsters), ""), page_area);
        draw_story(frame, story_area, lang);
        let mut clicks = self.draw_champions(frame, champions_area, lang);
        clicks.extend(self.draw_button(frame, random_button_area, RANDOM_CHOICE, lang));
        draw_rules(frame, rules_area, lang);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Select(choice) => {
                self.selected_choice = choice;
                None
            }
            Command::Start(choice) => Some(self.start_game(choice, context)),
        }
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Game(GameKind::Monsters))
    }
}

impl MonstersSetupScreen {
    pub fn new(context: &Context) -> Self {
        let remembered_seed =
            context.services.remembered_number(RememberedNumber::OfferedChampionsSeed);
        let seed = match remembered_seed {
            Some(seed) => seed,
            None => (context.generate_seed)(),
        };
        context.services.set_remembered_number(RememberedNumber::OfferedChampionsSeed, Some(seed));
        let champions = Draft::roll(&mut SeededDice::new(seed)).candidates;
        Self { seed, champions, selected_choice: 0 }
    }

    fn start_game(&self, choice: usize, context: &Context) -> Transition {
        if choice == RANDOM_CHOICE {
            let new_seed = (context.generate_seed)();
            let seeded_game = SeededGame::new(Setup::Monsters { draft: false }, new_seed);
            return Transition::start_new_game(seeded_game, SeedOrigin::Random, context);
        }
        // Forgetting the seed means that the next game offers new champions.
        context.services.set_remembered_number(RememberedNumber::OfferedChampionsSeed, None);
        let mut seeded_game = SeededGame::new(Setup::Monsters { draft: true }, self.seed);
        let pick_action = PICKS[choice];
        seeded_game.play(pick_action).expect("a draft's first action is the pick");
        Transition::start_new_game(seeded_game, SeedOrigin::Random, context)
    }

    fn button(&self, choice: usize, lang: Lang) -> Button<Command> {
        let digit_key = char::from(b'1' + choice as u8);
        let command = Command::Start(choice);
        if choice == RANDOM_CHOICE {
            return Button::with_char_key(digit_key, lang.random_champion_button(), command);
        }
        let Monster { element, strength, intelligence, .. } = self.champions[choice];
        // These two styles have no meaning here. They only give the bars different colours.
        let strength_style = theme::DAMAGE_TAKEN;
        let intelligence_style = theme::CHART;
        let description = vec![
            attribute_line(lang.strength_figure(strength), strength, strength_style),
            attribute_line(
                lang.intelligence_figure(intelligence),
                intelligence,
                intelligence_style,
            ),
        ];
        Button { description, ..Button::with_char_key(digit_key, lang.say(element), command) }
    }

    fn draw_champions(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let columns: [Rect; CHAMPION_COUNT] =
            area.layout(&Layout::horizontal([Fill(1); CHAMPION_COUNT]));
        let picture_above_button = Layout::vertical([Fill(1), Length(CHAMPION_BUTTON_HEIGHT)]);
        let mut clicks = Clicks::new();
        for (choice, column) in columns.into_iter().enumerate() {
            let [picture_area, button_area] = column.layout(&picture_above_button);
            self.draw_picture(frame, picture_area, choice);
            clicks.push((picture_area, Command::Select(choice)));
            clicks.extend(self.draw_button(frame, button_area, choice, lang));
        }
        clicks
    }

    fn draw_picture(&self, frame: &mut Frame, area: Rect, choice: usize) {
        // Each column uses a different look, so that champions of the same element can be told apart.
        let look_index = choice;
        let character = Character::elemental_monster(self.champions[choice].element, look_index);
        if area.width >= MIN_BACKDROP_WIDTH {
            let scene = CharacterScene { character, pose: Pose::Healthy, facing: Facing::Right };
            frame.render_widget(scene, area.inner(Margin::new(1, 0)));
        } else {
            frame.render_widget(Sprite::new(character, Pose::Healthy, Facing::Right), area);
        }
    }

    fn draw_button(
        &self,
        frame: &mut Frame,
        area: Rect,
        choice: usize,
        lang: Lang,
    ) -> Clicks<Command> {
        let button = self.button(choice, lang);
        let is_selected = choice == self.selected_choice;
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::single(&button, lang).selected_if(is_selected),
            area,
            &mut clicks,
        );
        clicks
    }
}

fn draw_story(frame: &mut Frame, area: Rect, lang: Lang) {
    let story = Paragraphs::new(lang.monsters_story(), theme::REGULAR).centered();
    frame.render_widget(story, page::text_column(area));
}

/// Draws what the attributes do, and which element beats which.
fn draw_rules(frame: &mut Frame, area: Rect, lang: Lang) {
    let which_element_beats_which = wheel::as_line(lang);
    let lines = [
        Line::styled(lang.attributes_hint(), theme::FAINT),
        which_element_beats_which,
        Line::from(Span::styled(lang.elements_hint(), theme::FAINT)),
    ];
    for (row_area, line) in area.rows().zip(lines) {
        frame.render_widget(Label::new(line).right_aligned(), row_area);
    }
}

/// An attribute's label, followed by a bar. Each point adds half a column to the bar.
fn attribute_line(label: String, points: u16, style: Style) -> Line<'static> {
    let mut bar = "█".repeat(usize::from(points / 2));
    if points % 2 == 1 {
        bar.push('▌');
    }
    Line::from(vec![Span::raw(format!("{label:15}")), Span::styled(bar, style)])
}
