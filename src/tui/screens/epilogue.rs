//! The ending of a quest that is won: the fallen dragon, the road taken and the relics carried.

use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::text::Line;

use super::results::{PICTURE, Results};
use crate::rules::Ending;
use crate::rules::quest::Quest;
use crate::store::Record;
use crate::text::{Lang, Topic};
use crate::tui::arena::stage;
use crate::tui::widgets::{page, road, sprite};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Screen, View, theme};

pub struct Epilogue {
    record: Record,
    quest: Quest,
    ending: Ending,
}

#[derive(Clone, Copy)]
pub struct ToResults;

impl Epilogue {
    /// Nothing but for a quest that is won.
    pub fn of(record: &Record) -> Option<Self> {
        let ending = record.duel.ending().filter(|ending| ending.won)?;
        Some(Self { quest: record.duel.game().quest()?.clone(), record: record.clone(), ending })
    }

    /// A row for each, with what it does, if the page has room. Otherwise their names.
    fn relics(&self, page: Rect, lang: Lang) -> (String, u16) {
        let relics = self.quest.place.kit.relics.iter();
        if page::is_large(page) {
            let rows: Vec<_> = relics.map(|it| format!("★ {}", lang.relic_explained(it))).collect();
            return (rows.join("\n"), rows.len() as u16);
        }
        let names: Vec<_> = relics.map(|relic| lang.say(relic).to_lowercase()).collect();
        (lang.you_bring_home(names.join(", ")), 2)
    }
}

impl View for Epilogue {
    type Command = ToResults;

    fn keys(&self, context: &Context) -> Vec<Binding<ToResults>> {
        vec![Binding::confirm(context.lang().to_results(), ToResults)]
    }

    fn handle(&mut self, _: ToResults, _: &mut Context) -> Option<Go> {
        Some(Go::NextPhase)
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<ToResults> {
        let (lang, duel, gap) = (context.lang(), &self.record.duel, page::gap(page));
        let body = page::wide_column(page::title(canvas, page, &lang.say(duel.setup()), ""));
        let (relics, relic_rows) = self.relics(page, lang);
        let words = 2 + gap + 2 + gap + road::HEIGHT + gap + relic_rows;
        let picture = body.height.saturating_sub(words).clamp(sprite::HEIGHT, PICTURE);
        let heights = [2 + gap, picture, 2 + gap, road::HEIGHT + gap, relic_rows];
        let [headline, picture, summary, map, carried] =
            page::middle(body, words + picture).layout(&Layout::vertical(heights));

        stage::ending(canvas, picture, duel.game(), self.ending);
        let banner = format!("    {}    ", lang.dragon_has_fallen(self.quest.map.dragon));
        canvas.line(headline, 1, Line::styled(banner, theme::GOOD.reversed()).centered());
        let words = lang.summary(duel.setup().kind(), self.ending);
        canvas.line(summary, 0, Line::styled(words, theme::STRONG).centered());
        road::draw(canvas, map, &self.quest, None, lang);
        canvas.text(carried, &relics, theme::RELIC, Alignment::Center);
        vec![(body, ToResults)]
    }
}

impl Screen for Epilogue {
    fn stops_presses(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(&self.record.duel))
    }

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(Box::new(Results::new(self.record, self.ending, context)))
    }
}
