//! The setup of the Quest: the ladder of ranks, and where each class stands on it.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::MatchupSetup;
use crate::rules::quest::Rank;
use crate::rules::{Class, Kind, Matchup, Setup, Side};
use crate::session::{Library, Outset, Task};
use crate::store::Ladder;
use crate::text::{Count, Lang, Risk, Topic};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks, neighbours};
use crate::tui::screen::{Screen, Transition};
use crate::tui::screens::overlays::set_out;
use crate::tui::theme;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::page;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Label, Lines, Prose, Title};

/// The width of the hero's picture.
const PORTRAIT: u16 = 28;

pub struct LadderSetup {
    /// The ladder, and the class that was last played on it.
    loading: Task<(Ladder, Option<Class>)>,
    /// It is `None` until the player picks one.
    class: Option<Class>,
    rung: Rung,
    /// Whether the player has set out, and the ladder is still being read.
    is_leaving: bool,
}

/// A row of the ladder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rung {
    /// The class's own rank, whichever that turns out to be.
    Own,
    Rank(Rank),
    /// The way to the quests by difficulty.
    Unranked,
}

#[derive(Clone, Copy)]
pub enum Command {
    Rung(Rung),
    Class(Class),
    Confirm,
    Unranked,
}

impl LadderSetup {
    pub fn new(context: &Context) -> Self {
        let loading = context.library.spawn(Library::climb);
        Self { loading, class: None, rung: Rung::Own, is_leaving: false }
    }

    fn ladder(&self) -> Option<&Ladder> {
        self.loading.get().map(|(ladder, _)| ladder)
    }

    fn class(&self) -> Class {
        self.class.or(self.loading.get().and_then(|&(_, last)| last)).unwrap_or_default()
    }

    fn own(&self) -> Option<Rank> {
        self.ladder().map(|ladder| ladder.rank(self.class()))
    }

    fn rank(&self) -> Option<Rank> {
        match self.rung {
            Rung::Own => self.own(),
            Rung::Rank(rank) => Some(rank),
            Rung::Unranked => None,
        }
    }

    fn outset(&self, context: &mut Context) -> Option<Outset> {
        Some(Outset::fresh(self.class(), self.rank()?, self.own()?, context.next_map()))
    }

    /// The rows from top to bottom, and the index of the selected one.
    fn rungs(&self) -> (Vec<Rung>, usize) {
        let rungs: Vec<_> = Rank::all().rev().map(Rung::Rank).chain([Rung::Unranked]).collect();
        let selected = match self.rung {
            Rung::Own => Rung::Rank(self.own().unwrap_or(Rank::FIRST)),
            other => other,
        };
        let index = rungs.iter().position(|&rung| rung == selected).unwrap_or_default();
        (rungs, index)
    }

    fn table(&self, lang: Lang) -> Lines<'static> {
        let (rungs, selected) = self.rungs();
        let mut lines = Vec::new();
        for (index, rung) in rungs.into_iter().enumerate() {
            let Rung::Rank(rank) = rung else {
                let name = page::list_row(&format!("   {}", lang.unranked()), index == selected);
                lines.extend([Line::default(), name.into()]);
                continue;
            };
            let (marker, style) = page::list_marker(index == selected);
            let is_reached = index == selected || self.own().is_some_and(|own| rank <= own);
            let name = format!("{marker} {:2} {}", rank.number(), lang.title(rank));
            let row = format!("{name:19}{:14}", lang.one_in_short(Risk::of_rank(rank)));
            let mut line = Line::styled(row, if is_reached { style } else { theme::FAINT });
            if self.own() == Some(rank) {
                line.push_span(Span::styled(format!("← {}", lang.your_rank()), theme::GOOD));
            }
            lines.push(line);
        }
        Lines(lines)
    }

    /// What the selected rank means for the selected class.
    fn words(&self, lang: Lang) -> Vec<(String, Style)> {
        let (Some(rank), Some(ladder)) = (self.rank(), self.ladder()) else {
            let words =
                if self.rung == Rung::Unranked { lang.about_unranked() } else { lang.one_moment() };
            return vec![(words, theme::PLAIN)];
        };
        let (class, own) = (self.class(), ladder.rank(self.class()));
        let stakes = match rank {
            _ if rank != own => lang.not_your_rank(own.number()),
            Rank::LAST => lang.at_the_top(Count::Wins(ladder.wins_at_the_top(class))),
            _ => lang.how_to_climb(),
        };
        vec![(stakes, theme::STRONG), (lang.rank_effect(rank), theme::FAINT)]
    }

    fn button(&self, lang: Lang) -> Button<Command> {
        let label = match self.rung {
            Rung::Unranked => lang.choose_a_difficulty(),
            _ if self.rank() == self.own() => lang.set_out(),
            _ => lang.set_out_to_practise(),
        };
        Button::new(KeyCode::Enter, label, Command::Confirm)
    }

    /// The classes side by side, each with its rank, over what the selected one can do.
    fn draw_classes(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Clicks<Command> {
        let columns = Layout::horizontal(Class::VARIANTS.iter().map(|_| Constraint::Fill(1)));
        let slots = columns.split(page::row(area, 0));
        for (&class, &slot) in Class::VARIANTS.iter().zip(slots.iter()) {
            let (mark, style) =
                if class == self.class() { ('●', theme::GOOD) } else { ('○', theme::PLAIN) };
            let rank = self.ladder().map(|it| format!(" · {}", lang.say(it.rank(class))));
            let name =
                format!("{mark} {}{}", lang.say(class), rank.unwrap_or_default().to_lowercase());
            frame.render_widget(Label::styled(name, style).centered(), slot);
        }
        let matchup = Matchup { class: self.class(), ..Matchup::default() };
        let effect = lang.class_effect(Setup::new(Kind::Quest, matchup, false));
        frame.render_widget(Prose::new(effect, theme::FAINT).centered(), page::below(area, 1));
        slots.iter().copied().zip(Class::VARIANTS.iter().copied().map(Command::Class)).collect()
    }
}

impl Screen for LadderSetup {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, (rungs, selected)) = (context.lang(), self.rungs());
        let [up, down] = neighbours(selected, rungs.len()).map(|index| Command::Rung(rungs[index]));
        let [left, right] = neighbours(self.class() as usize, Class::VARIANTS.len())
            .map(|index| Command::Class(Class::VARIANTS[index]));
        vec![
            Binding::vertical(lang.to_rank(), up, down),
            Binding::horizontal(lang.to_class(), left, right),
            Binding::confirm(lang.to_begin(), Command::Confirm),
            Binding::letter(lang.difficulty().to_lowercase(), 'd', Command::Unranked).help_only(),
        ]
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, (rungs, _)) = (context.lang(), self.rungs());
        frame.render_widget(Title::new(lang.say(Kind::Quest), ""), page);
        let body = page::column(page::middle(page::body(page), 22));
        let [classes, main, _, words, start] = body.layout(&Layout::vertical([3, 13, 1, 2, 3]));
        let [table, hero] =
            main.layout(&Layout::horizontal([Constraint::Fill(1), PORTRAIT.into()]));
        let picture = page::middle(hero, sprite::HEIGHT);
        let heading = format!("     {:14}{}", lang.rank_heading(), lang.risk_heading());
        frame.render_widget(Label::styled(heading, theme::PLAIN), table);
        frame.render_widget(self.table(lang), page::below(table, 1));
        frame.render_widget(
            Sprite::new(Character::Hero(self.class()), Pose::Healthy, Side::Foe),
            picture,
        );
        frame.render_widget(Prose::from_iter(self.words(lang)).centered(), words);
        let mut clicks = self.draw_classes(frame, classes, lang);
        // A blank row sets the last rung apart.
        let rows = table.rows().skip(1).take(rungs.len() - 1).chain(table.rows().next_back());
        clicks.extend(rows.zip(rungs.into_iter().map(Command::Rung)));
        frame.render_stateful_widget(
            Buttons::single(&self.button(lang), true, lang),
            page::centre(start, 28),
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, command: Command, _context: &mut Context) -> Option<Transition> {
        self.is_leaving = false;
        match command {
            Command::Rung(rung) => self.rung = rung,
            Command::Class(class) => {
                self.class = Some(class);
                self.rung = if self.rung == Rung::Unranked { self.rung } else { Rung::Own };
            }
            Command::Confirm if self.rung != Rung::Unranked => self.is_leaving = true,
            Command::Confirm | Command::Unranked => {
                return Some(Transition::open(MatchupSetup::new(Kind::Quest, self.class())));
            }
        }
        None
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Option<Transition> {
        let outset = self.outset(context)?;
        context.prepare(outset);
        std::mem::take(&mut self.is_leaving).then(|| set_out(outset, context))
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Ranks)
    }
}
