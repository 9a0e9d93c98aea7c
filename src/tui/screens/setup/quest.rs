//! The setup of the Quest: the ladder of ranks, and where each class stands on it.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::rules::quest::Rank;
use crate::rules::{Class, GameKind, Matchup, Setup, Side};
use crate::session::{Services, Task};
use crate::store::ClassRanks;
use crate::text::{Count, Lang, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::theme;
use crate::tui::widgets::backdrop::CharacterScene;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::panel::{self, Panel};
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::text::{Label, Paragraphs, Title};
use crate::tui::widgets::{page, road};

/// The width of the ladder's panel, at the least.
const LADDER_WIDTH: u16 = 47;
/// The ladder's rails, between two rungs.
const RAILS: &str = "  │     │";

pub struct QuestSetupScreen {
    /// The ladder, and the class that was last played on it.
    loading: Task<(ClassRanks, Option<Class>)>,
    /// Until the player picks one, it is the class that was last played.
    chosen_class: Option<Class>,
    /// Until the player picks one, it is the class's own rank.
    chosen_rank: Option<Rank>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Rank(Rank),
    Class(Class),
    SetOut,
}

impl QuestSetupScreen {
    pub fn new(context: &Context) -> Self {
        let loading = context.services.spawn(Services::climb);
        Self { loading, chosen_class: None, chosen_rank: None }
    }

    fn ladder(&self) -> Option<&ClassRanks> {
        self.loading.get().map(|(ladder, _)| ladder)
    }

    fn class(&self) -> Class {
        let last_played = self.loading.get().and_then(|&(_, class)| class);
        self.chosen_class.or(last_played).unwrap_or_default()
    }

    fn own_rank(&self) -> Option<Rank> {
        Some(self.ladder()?.rank(self.class()))
    }

    fn rank(&self) -> Option<Rank> {
        self.chosen_rank.or(self.own_rank())
    }

    /// The player may set out before the ladder is read.
    fn set_out(&self, context: &Context) -> Transition {
        let loading = self.loading.clone();
        let (chosen_class, chosen_rank) = (self.chosen_class, self.chosen_rank);
        let seed = (context.seeds)();
        Transition::start_after_loading(context, move |services| {
            let &(_, last_played) = loading.wait();
            let class = chosen_class.or(last_played).unwrap_or_default();
            Ok(services.start_ranked_quest(class, chosen_rank, seed))
        })
    }

    /// A rung, its rank, and how often an apprentice wins there. The rungs already climbed are thick.
    fn rung(&self, rank: Rank, lang: Lang) -> Line<'static> {
        let is_selected = self.rank() == Some(rank);
        let is_own = self.own_rank() == Some(rank);
        let is_reached = self.own_rank().is_some_and(|own| rank <= own);
        let (marker, selection_style) = page::list_marker(is_selected);
        let rung = if is_own {
            Span::styled(format!("┣━━{}━━┫", road::HERO), theme::PROGRESS)
        } else if is_reached {
            Span::styled("┣━━━━━┫", theme::PROGRESS.not_bold())
        } else {
            Span::styled("├─────┤", theme::FAINT)
        };
        let wins = lang.apprentice_rate(rank);
        let words = format!(" {:2} {:13}{wins:>5}", rank.number(), lang.title(rank));
        let style = if is_selected || is_reached { selection_style } else { theme::FAINT };
        let mut line = Line::from(vec![
            Span::styled(format!("{marker} "), selection_style),
            rung,
            Span::styled(words, style),
        ]);
        if is_own {
            line.push_span(Span::styled(format!(" ← {}", lang.your_rank()), theme::PROGRESS));
        }
        line
    }

    fn draw_ladder(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        frame.render_widget(
            Panel::new(lang.rank_heading()).with_aside(lang.an_apprentice_wins()),
            area,
        );
        let inside = panel::inside(area);
        // Where there is room, the rungs are a row apart.
        let rank_bar = u16::from(Rank::LAST.number());
        let pitch = if inside.height >= 2 * rank_bar - 1 { 2 } else { 1 };
        let ladder = page::middle(inside, (rank_bar - 1) * pitch + 1);
        let mut clicks = Clicks::new();
        for (index, rank) in (0..).zip(Rank::all().rev()) {
            let row = page::row(ladder, index * pitch);
            frame.render_widget(Label::new(self.rung(rank, lang)), row);
            clicks.push((row, Command::Rank(rank)));
            if pitch == 2 && rank != Rank::FIRST {
                let rails = if self.own_rank().is_some_and(|own| rank <= own) {
                    Label::styled(RAILS.replace('│', "┃"), theme::PROGRESS.not_bold())
                } else {
                    Label::styled(RAILS, theme::FAINT)
                };
                frame.render_widget(rails, page::row(ladder, index * pitch + 1));
            }
        }
        clicks
    }

    /// What the selected rank means for the selected class.
    fn words(&self, lang: Lang) -> Paragraphs {
        let (Some(rank), Some(ladder)) = (self.rank(), self.ladder()) else {
            return Paragraphs::new(lang.one_moment(), theme::PLAIN);
        };
        let own_rank = ladder.rank(self.class());
        let stakes = if rank != own_rank {
            lang.not_your_rank(own_rank.number())
        } else if rank == Rank::LAST {
            lang.at_the_top(Count::Wins(ladder.wins_at_the_top(self.class())))
        } else {
            lang.how_to_climb()
        };
        Paragraphs::from_iter([
            (stakes, theme::STRONG),
            (lang.rank_effect(rank), theme::FAINT),
            (lang.who_an_apprentice_is(), theme::FAINT),
        ])
    }

    fn button(&self, lang: Lang) -> Button<Command> {
        let counts = self.rank() == self.own_rank();
        let label = if counts { lang.set_out() } else { lang.set_out_to_practise() };
        Button::new(KeyCode::Enter, label, Command::SetOut)
    }

    /// The classes side by side, each with its rank, over what the selected one can do.
    fn draw_classes(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let columns = Layout::horizontal(Class::VARIANTS.iter().map(|_| Constraint::Fill(1)));
        let slots = columns.split(page::row(area, 0));
        let mut clicks = Clicks::new();
        for (&class, &slot) in Class::VARIANTS.iter().zip(slots.iter()) {
            let (mark, style) =
                if class == self.class() { ('●', theme::ACCENT) } else { ('○', theme::PLAIN) };
            let mut name = format!("{mark} {}", lang.say(class));
            if let Some(ladder) = self.ladder() {
                name += &format!(" · {}", lang.say(ladder.rank(class)).to_lowercase());
            }
            frame.render_widget(Label::styled(name, style).centered(), slot);
            clicks.push((slot, Command::Class(class)));
        }
        let matchup = Matchup { class: self.class(), ..Matchup::default() };
        let effect = lang.class_effect(Setup::new(GameKind::Quest, matchup, false));
        frame.render_widget(Paragraphs::new(effect, theme::FAINT).centered(), page::below(area, 1));
        clicks
    }
}

impl Screen for QuestSetupScreen {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        let ranks: Vec<Rank> = Rank::all().rev().collect();
        let selected = Rank::LAST.number() - self.rank().unwrap_or(Rank::FIRST).number();
        let [up, down] =
            neighbours(selected.into(), ranks.len()).map(|index| Command::Rank(ranks[index]));
        let [left, right] = neighbours(self.class() as usize, Class::VARIANTS.len())
            .map(|index| Command::Class(Class::VARIANTS[index]));
        vec![
            Binding::vertical(lang.to_rank(), up, down),
            Binding::horizontal(lang.to_class(), left, right),
            Binding::confirm(lang.to_begin(), Command::SetOut),
        ]
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Rank(rank) => self.chosen_rank = Some(rank),
            Command::Class(class) => {
                self.chosen_class = Some(class);
                self.chosen_rank = None;
            }
            Command::SetOut => return Some(self.set_out(context)),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let lang = context.lang();
        frame.render_widget(Title::new(lang.say(GameKind::Quest), ""), page);
        let heights = [3.into(), Constraint::Fill(1), 4.into(), 3.into()];
        let [classes, main, words, start] =
            page::padded_body(page).layout(&Layout::vertical(heights));
        let ladder_width = LADDER_WIDTH.max(main.width * 2 / 5);
        let [ladder, hero] =
            main.layout(&Layout::horizontal([ladder_width.into(), Constraint::Fill(1)]).spacing(1));

        let mut clicks = self.draw_classes(frame, page::column(classes), lang);
        clicks.extend(self.draw_ladder(frame, ladder, lang));
        frame.render_widget(Panel::new(lang.say(self.class())), hero);
        let character = Character::Hero(self.class());
        frame.render_widget(
            CharacterScene { character, pose: Pose::Healthy, side: Side::Foe },
            panel::inside(hero),
        );
        frame.render_widget(self.words(lang).centered(), words);
        let button = self.button(lang);
        let button = Buttons::single(&button, true, lang);
        frame.render_stateful_widget(button, page::centre(start, 28), &mut clicks);
        clicks
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Ranks)
    }
}
