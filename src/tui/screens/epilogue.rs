//! The ending of a quest that is won: the fallen dragon, the road taken and the relics carried.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::rules::Ending;
use crate::rules::quest::{Quest, Rank, Room, bestiary};
use crate::session::Ruling;
use crate::store::Record;
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::{TABLEAU, Tableau};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::widgets::{page, sprite};
use crate::tui::{Binding, Clicks, Component, Context, Go, Promoting, Route, Screen, theme};

pub struct Epilogue {
    record: Record,
    quest: Quest,
    ending: Ending,
    /// What the win did for its class, which the next screen depends on.
    promoting: Option<Promoting>,
    is_leaving: bool,
}

#[derive(Clone, Copy)]
pub struct ToResults;

impl Epilogue {
    /// Returns `None` for anything but a quest that is won.
    pub fn of(record: &Record, context: &mut Context) -> Option<Self> {
        let ending = record.duel.ending().filter(|ending| ending.won)?;
        let quest = record.duel.game().quest()?.clone();
        let promoting = (record.duel.setup().rank() == Some(Rank::LAST))
            .then(|| context.promotion(record))
            .flatten();
        Some(Self { quest, record: record.clone(), ending, promoting, is_leaving: false })
    }

    /// The rooms that the hero went through, each in its element's colour, and then the dragon.
    fn road(&self, lang: Lang) -> Line<'static> {
        let Quest { map, road, .. } = &self.quest;
        let room = |room: Room| {
            let element = match room {
                Room::Monster(species, _) => bestiary::monster(species).element,
                Room::Camp => None,
            };
            let name =
                Span::styled(lang.room_name(room), element.map_or(theme::GOOD, theme::element));
            [name, Span::styled(" ━━ ", theme::FAINT)]
        };
        let rooms = map.stages.iter().zip(road).flat_map(|(rooms, &door)| room(rooms[door]));
        let dragon = Span::styled(format!("★ {}", lang.dragon()), theme::element(map.dragon));
        rooms.chain([dragon]).collect()
    }

    /// The relics in words, and the rows that they take. A large page also says what each one does.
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

impl Component for Epilogue {
    type Command = ToResults;

    fn keys(&self, context: &Context) -> Vec<Binding<ToResults>> {
        vec![Binding::confirm(context.lang().to_results(), ToResults)]
    }

    fn handle(&mut self, _: ToResults, _: &mut Context) -> Option<Go> {
        self.is_leaving = true;
        None
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<ToResults> {
        let (lang, duel, gap) = (context.lang(), &self.record.duel, page::gap(page));
        frame.render_widget(Title::new(lang.say(duel.setup()), ""), page);
        let body = page::wide_column(page::body(page));
        let (relics, relic_rows) = self.relics(page, lang);
        let words = 4 + gap + 3 + relic_rows;
        let picture = body.height.saturating_sub(words + 1).clamp(sprite::HEIGHT, TABLEAU);
        let heights = [4 + gap, picture, 3, relic_rows];
        let [headline, picture, road, carried] =
            page::middle(body, words + picture).layout(&Layout::vertical(heights));

        frame.render_widget(Tableau::ending(duel.game(), self.ending), picture);
        let banner = format!("    {}    ", lang.dragon_has_fallen(self.quest.map.dragon));
        frame.render_widget(
            Label::styled(banner, theme::GOOD.reversed()).centered(),
            page::row(headline, 1),
        );
        let words = lang.summary(duel.setup(), self.ending);
        frame.render_widget(Label::new(words).centered(), page::row(headline, 2));
        frame.render_widget(Label::new(self.road(lang)).centered(), page::row(road, 1));
        frame.render_widget(Prose::new(&relics, theme::RELIC).centered(), carried);
        vec![(body, ToResults)]
    }
}

impl Screen for Epilogue {
    fn advance(&mut self, _: Duration, _: &mut Context) -> Option<Go> {
        let ruling = match &self.promoting {
            Some(promoting) => promoting.get()?.map(|it| it.ruling),
            None => None,
        };
        let route = if ruling == Some(Ruling::Summit(1)) { Route::Legend } else { Route::Results };
        self.is_leaving.then(|| Go::Replace(route(self.record.clone(), self.ending)))
    }

    fn stops_presses(&self) -> bool {
        true
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::of(&self.record.duel))
    }
}
