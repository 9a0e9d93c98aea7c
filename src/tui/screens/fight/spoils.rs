//! Between two stages of a quest: the fight won or the camp made, what it gives, and the rest.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Span;

use super::Command;
use super::view::GameView;
use crate::rules::quest::{LAIR, Quest};
use crate::rules::{BySide, Duel, Event};
use crate::store::Speed;
use crate::text::Lang;
use crate::tui::arena::stage::Tableau;
use crate::tui::arena::{FRAME, stage};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::sprite::{Character, Pose};
use crate::tui::widgets::words::{Label, Prose, Title};
use crate::tui::widgets::{backdrop, page, supplies};

/// The gains of a stage, which appear one after the other.
pub struct Spoils {
    /// What the stage gave, in the order that it is shown.
    gains: Vec<Event>,
    /// How long each of them takes to appear.
    beat: Duration,
    elapsed: Duration,
}

pub fn keys(view: &GameView, context: &Context) -> Vec<Binding<Command>> {
    let button = button(quest(view), context.lang());
    vec![Binding::confirm(button.label.to_lowercase(), button.command)]
}

fn quest(view: &GameView) -> &Quest {
    view.duel().game().quest().expect("only a quest has stages")
}

fn button(quest: &Quest, lang: Lang) -> Button<Command> {
    let label = if quest.place.stage == LAIR { lang.to_the_lair() } else { lang.onward() };
    Button::new(KeyCode::Enter, label, Command::LeaveTheSpoils)
}

impl Spoils {
    pub fn new(duel: &Duel, context: &Context) -> Self {
        let gains = duel.latest().iter().filter(|event| event.is_gain()).cloned().collect();
        let beat = Duration::from_millis(match context.settings.speed {
            Speed::Normal => 400,
            Speed::Fast => 180,
            Speed::Instant => 0,
        });
        Self { gains, beat, elapsed: Duration::ZERO }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
    }

    pub fn is_moving(&self) -> bool {
        self.elapsed < self.length()
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }

    pub fn skip_animation(&mut self) {
        self.elapsed = self.length();
    }

    fn length(&self) -> Duration {
        self.beat * self.gains.len() as u32
    }

    /// How far along the `index`th gain is, from 0 to 1. It is `None` before its turn.
    fn progress(&self, index: usize) -> Option<f32> {
        let since = self.elapsed.checked_sub(self.beat * index as u32)?;
        Some(if since >= self.beat { 1.0 } else { since.div_duration_f32(self.beat) })
    }

    /// The gauge, which fills as the hero rests.
    fn draw_hero(&self, frame: &mut Frame, area: Rect, quest: &Quest, lang: Lang) {
        let kit = quest.place.kit;
        let reserves = quest.reserves();
        let Some(&Event::Rest { regained, .. }) = self.gains.last() else { return };
        let gauge = HealthGauge {
            from: reserves.health.hurt(regained),
            to: reserves.health,
            progress: self.progress(self.gains.len() - 1).unwrap_or_default(),
        };
        let mut name = vec![Span::styled(lang.say(kit.class), theme::STRONG)];
        name.extend(kit.element.iter().flat_map(|&it| [" · ".into(), theme::named(it, lang)]));
        let halves = stage::halves(area);
        frame.render_widget(Label::new(name), halves.hero);
        frame.render_widget(
            Label::styled(lang.say(gauge.health()), theme::STRONG).right_aligned(),
            halves.hero,
        );
        frame.render_widget(gauge, page::below(halves.hero, 1));
        frame.render_widget(
            Label::new(supplies::potions(reserves.potions, lang).to_vec()),
            page::row(halves.foe, 1),
        );
    }
    pub fn draw(
        &self,
        view: &GameView,
        frame: &mut Frame,
        page: Rect,
        context: &Context,
    ) -> Clicks<Command> {
        let lang = context.lang();
        let quest = quest(view);
        let stage = quest.place.stage - 1;
        let setup = view.duel().setup();
        let name = format!("{} · {}", lang.say(setup.kind()), lang.stage(stage));
        frame.render_widget(Title::new(&name, ""), page);
        let body = page::body(page).inner(Margin::new(0, page::gap(page)));
        let body = page::middle(body, backdrop::TALLEST + 13);
        let [gauge, gap, lines, row] = [2 + page::gap(page), 2, 5, 3].map(Constraint::Length);
        let layout = Layout::vertical([gauge, Constraint::Fill(1), gap, lines, row]);
        let [hero, picture, banner, words, slot] = page::wide_column(body).layout(&layout);

        self.draw_hero(frame, hero, quest, lang);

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
                let words =
                    format!("{}  {}", lang.relic_with_stars(relic), lang.relic_effect(relic));
                (words, theme::CAUTION)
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
            Buttons::single(&button(quest, lang), true, lang),
            page::centre(slot, 28),
            &mut clicks,
        );
        clicks
    }
}
