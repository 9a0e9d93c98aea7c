//! Between two stages of a quest: the fight won or the camp made, what it gives, and the rest.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::play;
use crate::rules::quest::{LAIR, Quest};
use crate::rules::{BySide, Event};
use crate::session::Session;
use crate::store::Speed;
use crate::text::{Lang, Topic};
use crate::tui::arena::{FRAME, stage};
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::sprite::{Figure, Pose};
use crate::tui::widgets::{backdrop, page, supplies};
use crate::tui::{Binding, Canvas, Clicks, Context, Go, Screen, View, theme};

pub struct Spoils {
    session: Session,
    /// What the stage gave, in the order that it is shown.
    gains: Vec<Event>,
    /// How long each of them takes to appear.
    beat: Duration,
    elapsed: Duration,
}

#[derive(Clone, Copy)]
pub struct Onward;

impl Spoils {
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

    /// How far along the `index`th gain is, from 0 to 1. Nothing before its turn.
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
    fn draw_hero(&self, canvas: &mut Canvas, area: Rect, lang: Lang) {
        let (kit, reserves) = (self.quest().place.kit, self.quest().reserves());
        let Some(&Event::Rest { regained, .. }) = self.gains.last() else { return };
        let to_come = 1.0 - self.progress(self.gains.len() - 1).unwrap_or_default();
        let solid = reserves.health.hurt((f32::from(regained) * to_come).round() as u16);
        let mut name = vec![Span::styled(lang.say(kit.class), theme::STRONG)];
        name.extend(kit.element.iter().flat_map(|&it| [" · ".into(), theme::named(it, lang)]));
        let halves = stage::halves(area);
        canvas.line(halves.hero, 0, name);
        canvas.line(halves.hero, 0, Line::styled(lang.say(solid), theme::STRONG).right_aligned());
        canvas.render(page::below(halves.hero, 1), HealthGauge { solid, trail: reserves.health });
        canvas.line(halves.foe, 1, supplies::potions(reserves.potions, lang).to_vec());
    }
}

impl View for Spoils {
    type Command = Onward;

    fn keys(&self, context: &Context) -> Vec<Binding<Onward>> {
        vec![Binding::confirm(self.button(context.lang()).label.to_lowercase(), Onward)]
    }

    fn draw(&self, canvas: &mut Canvas, page: Rect, context: &Context) -> Clicks<Onward> {
        let (lang, quest) = (context.lang(), self.quest());
        let (stage, setup) = (quest.place.stage - 1, self.session.duel().setup());
        let name = format!("{} · {}", lang.say(setup.kind()), lang.stage(stage));
        let body = page::title(canvas, page, &name, "").inner(Margin::new(0, page::gap(page)));
        let body = page::middle(body, backdrop::TALLEST + 12);
        let [gauge, gap, lines, row] = [2 + page::gap(page), 1, 5, 3].map(Constraint::Length);
        let layout = Layout::vertical([gauge, Constraint::Fill(1), gap, lines, row]);
        let [hero, picture, _, words, button] = page::wide_column(body).layout(&layout);
        let mut words = page::column(words);
        self.draw_hero(canvas, hero, lang);

        let room = quest.road.last().and_then(|&door| quest.map.room(stage, door));
        let other = room.map_or(Figure::Camp, Figure::in_room);
        let pose = if other == Figure::Camp { Pose::Healthy } else { Pose::Victory };
        let hero = (Figure::Hero(quest.place.kit.class), pose);
        stage::pair(canvas, picture, BySide { hero, foe: (other, Pose::Fallen) });

        for (_, gain) in self.gains.iter().enumerate().filter(|it| self.progress(it.0).is_some()) {
            let (said, style) = match *gain {
                Event::Relic { relic, .. } => {
                    (format!("★ {}", lang.relic_explained(relic)), theme::CAUTION)
                }
                Event::Rest { .. } => (lang.event(gain, setup), theme::GOOD.not_bold()),
                _ => (lang.event(gain, setup), theme::STRONG),
            };
            words = canvas.text(words, &said, style, Alignment::Center);
        }
        buttons::draw(canvas, page::centre(button, 28), &[self.button(lang)], 0, lang)
    }

    fn handle(&mut self, _: Onward, _: &mut Context) -> Option<Go> {
        let was_whole = self.elapsed >= self.length();
        self.hurry();
        was_whole.then_some(Go::NextPhase)
    }
}

impl Screen for Spoils {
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

    fn into_next(self: Box<Self>, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(play(self.session, context))
    }
}
