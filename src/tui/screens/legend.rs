//! The ending of the climb: a class's first win at the last rank.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::rules::quest::Rank;
use crate::rules::{BySide, Ending, Side};
use crate::store::Record;
use crate::text::Topic;
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::widgets::page;
use crate::tui::widgets::rungs::Rungs;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::{Binding, Clicks, Component, Context, Go, Route, Screen, theme};

/// The rows of all but the picture.
const WORDS: u16 = 11;

pub struct Legend {
    pub record: Record,
    pub ending: Ending,
}

impl Component for Legend {
    type Command = ();

    fn keys(&self, context: &Context) -> Vec<Binding<()>> {
        vec![Binding::confirm(context.lang().to_results(), ())]
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<()> {
        let (lang, duel) = (context.lang(), &self.record.duel);
        frame.render_widget(Title::new(lang.say(duel.setup()), ""), page);
        let body = page::column(page::middle(page::body(page), TABLEAU + WORDS));
        let [headline, picture, rungs, words] =
            body.layout(&Layout::vertical([3, body.height - WORDS, 3, 5]));
        let banner = format!("  ★  {}  ★  ", lang.you_are_a_legend());
        frame.render_widget(
            Label::styled(banner, theme::CAUTION.reversed()).centered(),
            page::row(headline, 1),
        );
        let hero = (Character::of(duel.game(), Side::Hero), Pose::Victory);
        frame.render_widget(
            Tableau { cast: BySide { hero, foe: (Character::Camp, Pose::Healthy) }, omen: None },
            picture,
        );
        frame.render_widget(Rungs { reached: Rank::LAST, lang }, page::row(rungs, 1));
        let told =
            [(lang.legend_told() + "\n", theme::STRONG), (lang.no_higher_rank(), theme::FAINT)];
        frame.render_widget(Prose::from_iter(told).centered(), words);
        vec![(body, ())]
    }

    fn handle(&mut self, (): (), _: &mut Context) -> Option<Go> {
        Some(Go::Replace(Route::Results(self.record.clone(), self.ending)))
    }
}

impl Screen for Legend {
    fn stops_presses(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Ranks)
    }
}
