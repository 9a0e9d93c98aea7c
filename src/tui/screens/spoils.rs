//! Between two stages of a quest: the fight won or the camp made, what it gives, and the rest.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use crate::rules::quest::{LAIR, Quest};
use crate::rules::{BySide, Event};
use crate::session::Session;
use crate::store::Speed;
use crate::text::{Lang, Topic};
use crate::tui::arena::stage::Tableau;
use crate::tui::arena::{FRAME, stage};
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::widgets::{backdrop, page, supplies};
use crate::tui::{Binding, Clicks, Component, Context, Go, Route, Screen, theme};

pub struct SpoilsScreen {
    session: Session,
    /// What the stage gave, in the order that it is shown.
    gains: Vec<Event>,
    /// How long each of them takes to appear.
    beat: Duration,
    elapsed: Duration,
}

#[derive(Clone, Copy)]
pub struct Onward;

impl SpoilsScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        let gains = session.duel().latest().iter().filter(|it| it.is_gain()).cloned().collect();
        let beat = Duration::from_millis(match context.settings.speed {
            Speed::Normal => 400,
            Speed::Fast => 180,
            Speed::Instant => 0,
        });
        Self { session, gains, beat, elapsed: Duration::ZERO }
    }

    fn quest(&self) -> &Quest {
        self.session.duel().game().quest().expect("only a quest has stages")
    }

    fn length(&self) -> Duration {
        self.beat * self.gains.len() as u32
    }

    /// How far along the `index`th gain is, from 0 to 1. It is `None` before its turn.
    fn progress(&self, index: usize) -> Option<f32> {
        let since = self.elapsed.checked_sub(self.beat * index as u32)?;
        Some(if since >= self.beat { 1.0 } else { since.div_duration_f32(self.beat) })
    }

    fn button(&self, lang: Lang) -> Button<Onward> {
        let label =
            if self.quest().place.stage == LAIR { lang.to_the_lair() } else { lang.onward() };
        Button::new(KeyCode::Enter, label, Onward)
    }

    /// The gauge, which fills as the hero rests.
    fn draw_hero(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let (kit, reserves) = (self.quest().place.kit, self.quest().reserves());
        let Some(&Event::Rest { regained, .. }) = self.gains.last() else { return };
        let to_come = 1.0 - self.progress(self.gains.len() - 1).unwrap_or_default();
        let solid = reserves.health.hurt((f32::from(regained) * to_come).round() as u16);
        let mut name = vec![Span::styled(lang.say(kit.class), theme::STRONG)];
        name.extend(kit.element.iter().flat_map(|&it| [" · ".into(), theme::named(it, lang)]));
        let halves = stage::halves(area);
        frame.render_widget(Label::new(name), halves.hero);
        frame.render_widget(
            Label::styled(lang.say(solid), theme::STRONG).right_aligned(),
            halves.hero,
        );
        frame.render_widget(
            HealthGauge { solid, trail: reserves.health },
            page::below(halves.hero, 1),
        );
        frame.render_widget(
            Label::new(supplies::potions(reserves.potions, lang).to_vec()),
            page::row(halves.foe, 1),
        );
    }
}

impl Component for SpoilsScreen {
    type Command = Onward;

    fn keys(&self, context: &Context) -> Vec<Binding<Onward>> {
        vec![Binding::confirm(self.button(context.lang()).label.to_lowercase(), Onward)]
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Onward> {
        let (lang, quest) = (context.lang(), self.quest());
        let (stage, setup) = (quest.place.stage - 1, self.session.duel().setup());
        let name = format!("{} · {}", lang.say(setup.kind()), lang.stage(stage));
        frame.render_widget(Title::new(&name, ""), page);
        let body = page::body(page).inner(Margin::new(0, page::gap(page)));
        let body = page::middle(body, backdrop::TALLEST + 13);
        let [gauge, gap, lines, row] = [2 + page::gap(page), 2, 5, 3].map(Constraint::Length);
        let layout = Layout::vertical([gauge, Constraint::Fill(1), gap, lines, row]);
        let [hero, picture, banner, words, button] = page::wide_column(body).layout(&layout);

        self.draw_hero(frame, hero, lang);

        let room = quest.road.last().and_then(|&door| quest.map.room(stage, door));
        let other = room.map_or(Character::Camp, Character::in_room);
        let pose = if other == Character::Camp { Pose::Healthy } else { Pose::Victory };
        let hero = (Character::Hero(quest.place.kit.class), pose);
        frame.render_widget(
            Tableau { cast: BySide { hero, foe: (other, Pose::Fallen) }, omen: quest.map.omen() },
            picture,
        );

        let news =
            if other == Character::Camp { lang.camp_is_made() } else { lang.stage_is_won(stage) };
        let news = Label::styled(format!("    {news}    "), theme::GOOD.reversed());
        frame.render_widget(news.centered(), page::row(banner, 1));

        let shown =
            self.gains.iter().enumerate().filter(|&(index, _)| self.progress(index).is_some());
        let said = shown.map(|(_, gain)| match *gain {
            Event::Relic { relic, .. } => {
                (format!("★ {}", lang.relic_explained(relic)), theme::CAUTION)
            }
            Event::StageWon { element, .. } => (
                lang.element_won(lang.say(element).to_lowercase()),
                theme::element(element).not_bold(),
            ),
            _ => (lang.event(gain, setup), theme::PLAIN),
        });
        frame.render_widget(Prose::from_iter(said).centered(), page::column(page::below(words, 1)));
        let mut clicks = Clicks::new();
        frame.render_stateful_widget(
            Buttons::single(&self.button(lang), true, lang),
            page::centre(button, 28),
            &mut clicks,
        );
        clicks
    }

    fn handle(&mut self, _: Onward, _: &mut Context) -> Option<Go> {
        let was_whole = self.elapsed >= self.length();
        self.hurry();
        was_whole.then(|| Go::Replace(Route::Game(self.session.hand_over())))
    }
}

impl Screen for SpoilsScreen {
    fn advance(&mut self, elapsed: Duration, _: &mut Context) -> Option<Go> {
        self.elapsed += elapsed;
        None
    }

    fn wake_in(&self) -> Option<Duration> {
        (self.elapsed < self.length()).then_some(FRAME)
    }

    fn hurry(&mut self) {
        self.elapsed = self.length();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Game(self.session.duel().setup().kind()))
    }
}
