//! The screen before a quest, where the player picks a class and a rank.
//!
//! The ranks are drawn as a ladder, which each class climbs separately. The highest rank that a class
//! has reached is its *earned rank*. To show how hard a rank is, each rung gives the win rate of the
//! *apprentice*, a simulated beginner.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::{BUTTON_HEIGHT, draw_start_button};
use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind, Matchup, Setup};
use crate::session::{RankChoice, Services, Task};
use crate::store::ClassRanks;
use crate::text::{Count, HelpTopic, Lang};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, previous_and_next};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Facing, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, road};

const CLASSES_HEIGHT: u16 = 3;
const EXPLANATION_HEIGHT: u16 = 4;
const MIN_LADDER_WIDTH: u16 = 47;

/// The screen on which a class and a rank are chosen for a quest.
pub struct QuestSetupScreen {
    /// Reads the rank of each class, and the class that was last played.
    ranks_and_last_class: Task<(ClassRanks, Option<Class>)>,
    /// `None` until the player chooses. Until then, the class that was last played is selected.
    chosen_class: Option<Class>,
    /// `None` until the player chooses. Until then, the class's earned rank is selected.
    chosen_rank: Option<Rank>,
}

/// What the player can ask of this screen.
#[derive(Clone, Copy)]
pub enum Command {
    SelectRank(Rank),
    SelectClass(Class),
    Start,
}

impl Screen for QuestSetupScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let [up, down] = self.neighbouring_ranks().map(Command::SelectRank);
        let [left, right] = self.neighbouring_classes().map(Command::SelectClass);
        vec![
            Binding::vertical(lang.rank_key_label(), up, down),
            Binding::horizontal(lang.class_key_label(), left, right),
            Binding::confirm(lang.start_key_label(), Command::Start),
        ]
    }

    fn draw(&self, frame: &mut Frame, page_area: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        let rows = Layout::vertical([
            Length(CLASSES_HEIGHT),
            Fill(1),
            Length(EXPLANATION_HEIGHT),
            Length(BUTTON_HEIGHT),
        ]);
        let [classes_area, middle_area, explanation_area, button_area] =
            page::padded_body(page_area).layout(&rows);
        let ladder_width = MIN_LADDER_WIDTH.max(middle_area.width * 2 / 5);
        let columns = Layout::horizontal([Length(ladder_width), Fill(1)]).spacing(1);
        let [ladder_area, hero_area] = middle_area.layout(&columns);

        frame.render_widget(Title::new(lang.say(GameKind::Quest), ""), page_area);
        let mut clicks = self.draw_classes(frame, page::text_column(classes_area), lang);
        clicks.extend(self.draw_ladder(frame, ladder_area, lang));
        self.draw_hero(frame, hero_area, lang);
        frame.render_widget(self.rank_explanation(lang).centered(), explanation_area);
        clicks.extend(draw_start_button(
            frame,
            button_area,
            self.start_label(lang),
            Command::Start,
            lang,
        ));
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::SelectRank(rank) => self.chosen_rank = Some(rank),
            Command::SelectClass(class) => {
                self.chosen_class = Some(class);
                self.chosen_rank = None;
            }
            Command::Start => return Some(self.start_quest(context)),
        }
        None
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(HelpTopic::Ranks)
    }
}

impl QuestSetupScreen {
    pub fn new(context: &Context) -> Self {
        let ranks_and_last_class = context.services.spawn(Services::class_ranks_and_last_class);
        Self { ranks_and_last_class, chosen_class: None, chosen_rank: None }
    }

    /// Returns `None` until the ranks have been read.
    fn class_ranks(&self) -> Option<&ClassRanks> {
        let (class_ranks, _) = self.ranks_and_last_class.get()?;
        Some(class_ranks)
    }

    fn last_played_class(&self) -> Option<Class> {
        let &(_, last_played) = self.ranks_and_last_class.get()?;
        last_played
    }

    fn selected_class(&self) -> Class {
        self.chosen_class.or(self.last_played_class()).unwrap_or_default()
    }

    /// The earned rank of the selected class, or `None` until the ranks have been read.
    fn earned_rank(&self) -> Option<Rank> {
        Some(self.class_ranks()?.rank(self.selected_class()))
    }

    fn has_reached(&self, rank: Rank) -> bool {
        self.earned_rank().is_some_and(|earned_rank| rank <= earned_rank)
    }

    fn selected_rank(&self) -> Option<Rank> {
        self.chosen_rank.or(self.earned_rank())
    }

    /// The ranks above and below the selected one.
    fn neighbouring_ranks(&self) -> [Rank; 2] {
        let ranks_from_the_top: Vec<Rank> = Rank::all().rev().collect();
        let selected_rank = self.selected_rank().unwrap_or(Rank::FIRST);
        let selected_index = usize::from(Rank::LAST.number() - selected_rank.number());
        previous_and_next(selected_index, ranks_from_the_top.len())
            .map(|index| ranks_from_the_top[index])
    }

    fn neighbouring_classes(&self) -> [Class; 2] {
        // `VARIANTS` is in the order of declaration, so the cast gives an index into it.
        let selected_index = self.selected_class() as usize;
        previous_and_next(selected_index, Class::VARIANTS.len()).map(|index| Class::VARIANTS[index])
    }

    fn start_quest(&self, context: &Context) -> Transition {
        let ranks_and_last_class = self.ranks_and_last_class.clone();
        let chosen_class = self.chosen_class;
        let rank_choice = match self.chosen_rank {
            Some(rank) => RankChoice::Exactly(rank),
            // `Current` stands for the earned rank, which may not have been read yet.
            None => RankChoice::Current,
        };
        let seed = (context.generate_seed)();
        Transition::start_after_loading(context, move |services| {
            // The player may have pressed Start before the last played class was read.
            let &(_, last_played) = ranks_and_last_class.wait();
            let class = chosen_class.or(last_played).unwrap_or_default();
            Ok(services.start_ranked_quest(class, rank_choice, seed))
        })
    }

    /// Only a quest at the earned rank can promote the class. A quest at any other rank is practice.
    fn start_label(&self, lang: Lang) -> String {
        if self.selected_rank() == self.earned_rank() {
            lang.start_quest_button()
        } else {
            lang.practise_quest_button()
        }
    }

    /// What the selected rank means for the selected class.
    fn rank_explanation(&self, lang: Lang) -> Paragraphs {
        let (Some(rank), Some(class_ranks)) = (self.selected_rank(), self.class_ranks()) else {
            return Paragraphs::new(lang.one_moment(), theme::REGULAR);
        };
        let class = self.selected_class();
        let earned_rank = class_ranks.rank(class);
        let headline = if rank != earned_rank {
            lang.other_ranks_are_practice(earned_rank.number())
        } else if rank == Rank::LAST {
            lang.wins_at_last_rank(Count::Wins(class_ranks.wins_at_last_rank(class)))
        } else {
            lang.how_to_rank_up()
        };
        Paragraphs::from_iter([
            (headline, theme::STRONG),
            (lang.rank_effect(rank), theme::FAINT),
            (lang.who_an_apprentice_is(), theme::FAINT),
        ])
    }

    /// Draws the classes side by side, above a description of the selected class.
    fn draw_classes(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let widths = vec![Fill(1); Class::VARIANTS.len()];
        let columns = Layout::horizontal(widths).split(page::row(area, 0));
        let mut clicks = Clicks::new();
        for (&class, &column) in Class::VARIANTS.iter().zip(columns.iter()) {
            frame.render_widget(self.class_label(class, lang).centered(), column);
            clicks.push((column, Command::SelectClass(class)));
        }
        // The description is about the class, so the default difficulty will do.
        let matchup = Matchup { class: self.selected_class(), ..Matchup::default() };
        let class_description = lang.class_effect(Setup::new(GameKind::Quest, matchup));
        let paragraphs = Paragraphs::new(class_description, theme::FAINT);
        frame.render_widget(paragraphs.centered(), page::without_top_rows(area, 1));
        clicks
    }

    /// A class's name, followed by its earned rank once the ranks have been read.
    fn class_label(&self, class: Class, lang: Lang) -> Label<'static> {
        let mut text = lang.say(class);
        if let Some(class_ranks) = self.class_ranks() {
            text += &format!(" · {}", lang.say(class_ranks.rank(class)).to_lowercase());
        }
        if class == self.selected_class() {
            Label::styled(format!("● {text}"), theme::ACCENT)
        } else {
            Label::styled(format!("○ {text}"), theme::REGULAR)
        }
    }

    /// Draws the ranks as a ladder, with one rung for each rank. The highest rank is at the top.
    fn draw_ladder(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let inside = panel::inside(area);
        let rung_count = u16::from(Rank::LAST.number());
        let gap_count = rung_count - 1;
        let has_room_between_rungs = inside.height >= rung_count + gap_count;
        let rows_per_gap = if has_room_between_rungs { 1 } else { 0 };
        let ladder_height = rung_count + gap_count * rows_per_gap;
        let ladder_area = page::center_vertically(inside, ladder_height);

        let win_rate_heading = lang.an_apprentice_wins();
        let panel = Panel::new(lang.rank_heading()).with_corner_note(win_rate_heading);
        frame.render_widget(panel, area);
        let mut clicks = Clicks::new();
        for (index, rank) in (0..).zip(Rank::all().rev()) {
            let row = index * (1 + rows_per_gap);
            let rung_area = page::row(ladder_area, row);
            frame.render_widget(Label::new(self.rung_line(rank, lang)), rung_area);
            clicks.push((rung_area, Command::SelectRank(rank)));
            if has_room_between_rungs && rank != Rank::FIRST {
                frame.render_widget(self.rails_under(rank), page::row(ladder_area, row + 1));
            }
        }
        clicks
    }

    /// A rung, its rank, and how often the apprentice wins there. The rungs already climbed are thick.
    fn rung_line(&self, rank: Rank, lang: Lang) -> Line<'static> {
        let is_selected = self.selected_rank() == Some(rank);
        let is_earned_rank = self.earned_rank() == Some(rank);
        let is_reached = self.has_reached(rank);
        let (marker, row_style) = page::list_marker(is_selected);
        let rung = if is_earned_rank {
            Span::styled(format!("┣━━{}━━┫", road::HERO_MARK), theme::PROGRESS)
        } else if is_reached {
            Span::styled("┣━━━━━┫", theme::PROGRESS.not_bold())
        } else {
            Span::styled("├─────┤", theme::FAINT)
        };
        let win_rate = lang.apprentice_win_rate(rank);
        let text = format!(" {:2} {:13}{win_rate:>5}", rank.number(), lang.rank_title(rank));
        let text_style = if is_selected || is_reached { row_style } else { theme::FAINT };
        let mut line = Line::from(vec![
            Span::styled(format!("{marker} "), row_style),
            rung,
            Span::styled(text, text_style),
        ]);
        if is_earned_rank {
            line.push_span(Span::styled(format!(" ← {}", lang.your_rank_tag()), theme::PROGRESS));
        }
        line
    }

    /// The two sides of the ladder, between the rung of `rank` and the next rung down.
    fn rails_under(&self, rank: Rank) -> Label<'static> {
        if self.has_reached(rank) {
            Label::styled("  ┃     ┃", theme::PROGRESS.not_bold())
        } else {
            Label::styled("  │     │", theme::FAINT)
        }
    }

    fn draw_hero(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let class = self.selected_class();
        frame.render_widget(Panel::new(lang.say(class)), area);
        let character = Character::Hero(class);
        // `Side::Foe` makes a character face left, which turns the hero toward the ladder.
        let scene = CharacterScene { character, pose: Pose::Healthy, facing: Facing::Left };
        frame.render_widget(scene, panel::inside(area));
    }
}
