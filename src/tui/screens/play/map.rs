//! A quest's map: the whole road, and what is behind each door.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::InPlay;
use crate::odds::Solver;
use crate::rules::fight::Encounter;
use crate::rules::quest::{DOORS, LAIR, Place, Quest, Room};
use crate::rules::{Action, Element, Side};
use crate::session::Session;
use crate::text::{Answer, Brief, Lang, Precise, Risk, wrap};
use crate::tui::widgets::backdrop::{self, Backdrop};
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::road::{self, Road, Spot};
use crate::tui::widgets::sky::Sky;
use crate::tui::widgets::sprite::{self, Character, Pose, Sprite};
use crate::tui::widgets::words::{Lines, Title};
use crate::tui::widgets::{page, supplies};
use crate::tui::{Binding, Clicks, Component, Context, Go, theme};

/// A door's five lines and its border.
const CARD: u16 = 7;
/// On a large page, the columns of a door's words, beside its picture, and those of the hero.
const WORDS: u16 = 44;
const HERO: u16 = 28;

/// The phase in which a door is picked.
#[derive(Default)]
pub struct Doors {
    /// The room being looked at, which may be at any stage. None is selected at first, so that
    /// Enter, tapped through the spoils, opens no door.
    spot: Option<Spot>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Look(Option<Spot>),
    Open(Action),
    Coach,
    NewMap,
}

fn quest(session: &Session) -> &Quest {
    session.duel().game().quest().expect("only a quest has doors")
}

impl InPlay<Doors> {
    fn quest(&self) -> &Quest {
        quest(&self.session)
    }

    /// The stage being looked at.
    fn stage(&self) -> u8 {
        self.own.spot.map_or(self.quest().place.stage, |spot| spot.stage)
    }

    fn door(&self) -> Option<usize> {
        self.own.spot.map(|spot| spot.door)
    }

    fn is_here(&self) -> bool {
        self.stage() == self.quest().place.stage
    }

    /// The way out of a harsh map.
    fn new_map(&self, lang: Lang) -> Option<Button<Command>> {
        let is_harsh = self.solver.as_deref().is_some_and(Solver::is_harsh);
        (is_harsh && self.session.can_change_map())
            .then(|| Button::answer(Answer::NewMap, Command::NewMap, lang))
    }

    /// Who would be met behind `door` of the stage being looked at. Nobody is in a camp.
    fn encounter(&self, door: usize) -> Option<Encounter> {
        let place = Place { stage: self.stage(), ..self.quest().place };
        place.encounter(&self.quest().map, door)
    }

    /// A door's button. It can be opened only at the hero's own stage.
    fn card(
        &self,
        mut button: Button<Command>,
        door: usize,
        width: u16,
        lang: Lang,
    ) -> Button<Command> {
        let wrapped = |words: String, style| {
            wrap(&words, width - 4).into_iter().map(move |it| Line::styled(it, style))
        };
        if !self.is_here() {
            (button.key, button.note) = (KeyCode::Null, None);
            button.command = Command::Look(Some(Spot { stage: self.stage(), door }));
        }
        let Some(encounter @ Encounter { foe, .. }) = self.encounter(door) else {
            let lines = wrapped(lang.camp_effect(self.quest().place), theme::PLAIN).collect();
            return Button { label: lang.camp(), lines, ..button };
        };
        let numbers = Span::raw(format!(" · {}", lang.foe_figures(foe).join(" · ")));
        let mut lines = vec![Line::from(vec![element(foe.element, lang), numbers])];
        lines.extend(wrapped(
            lang.moves(foe.creature, foe.moves.iter().copied(), " → "),
            theme::PLAIN,
        ));
        if self.is_here() {
            let edge = encounter.edge();
            let style = [(edge.hero, theme::GOOD), (edge.foe, theme::DANGER)]
                .into_iter()
                .find(|it| it.0 > 0);
            lines.extend(wrapped(lang.edge(encounter), style.map_or(theme::FAINT, |it| it.1)));
        }
        let prize = match self.quest().map.room(self.stage(), door) {
            Some(Room::Monster(_, relic)) => lang.relic_explained(relic),
            _ => lang.lair_does(),
        };
        lines.extend(wrapped(prize, theme::RELIC));
        Button { label: lang.say(foe.creature), lines, ..button }
    }

    /// What the title row says of the odds. A rank's risk is known from the start, even in a daily.
    fn odds(&self, solver: Option<&Solver>, lang: Lang) -> Vec<Span<'static>> {
        let (rank, is_first) = (self.quest().place.terms.rank(), self.quest().road.is_empty());
        let now = match (rank, solver) {
            (Some(rank), _) if is_first => lang.best_play_loses(Risk::of_rank(rank)),
            (None, Some(solver)) if is_first => match Risk::of(solver.start()) {
                Some(risk) => lang.best_play_loses(risk),
                None => lang.best_play_on_this_map(Precise(solver.start())),
            },
            (_, Some(solver)) => {
                lang.chance_in(self.duel().game(), solver.chance(self.duel().game()))
            }
            (_, None) => return Vec::new(),
        };
        let began = solver
            .filter(|_| rank.is_none() && !is_first)
            .map(|it| Span::styled(lang.map_began_at(it.start()) + "   ", theme::FAINT));
        began.into_iter().chain([Span::styled(now, theme::STRONG)]).collect()
    }

    fn character(&self, door: usize) -> Character {
        self.encounter(door).map_or(Character::Camp, |it| Character::foe(it.foe))
    }

    /// The selected room, or else the hero, over the hero's HP and potions.
    /// Returns the room left for the doors.
    fn draw_portrait(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Rect {
        let (class, health) = (self.quest().place.kit.class, self.quest().reserves().health);
        let sprite = match self.door() {
            Some(door) => Sprite::new(self.character(door), Pose::Healthy, Side::Foe),
            None => Sprite::new(Character::Hero(class), Pose::of(health), Side::Foe),
        };
        let widths = [Constraint::Fill(1), sprite.width().max(26).into()];
        let [cards, side] = area.layout(&Layout::horizontal(widths).spacing(1));
        let [picture, hero] = side.layout(&Layout::vertical([sprite::HEIGHT, 4]));
        frame.render_widget(sprite, picture);
        self.draw_hero(frame, hero, lang);
        cards
    }

    /// The hero, facing the doors, and the relics won. Returns the room left for the doors.
    fn draw_traveller(&self, frame: &mut Frame, area: Rect, lang: Lang) -> Rect {
        let (kit, health) = (self.quest().place.kit, self.quest().reserves().health);
        let [side, cards] =
            area.layout(&Layout::horizontal([HERO.into(), Constraint::Fill(1)]).spacing(1));
        let heights = [sprite::HEIGHT, 5, u16::from(LAIR) + 1];
        let [picture, hero, relics] =
            page::middle(side, heights.iter().sum()).layout(&Layout::vertical(heights));
        let sprite = Sprite::new(Character::Hero(kit.class), Pose::of(health), Side::Hero);
        frame.render_widget(sprite, picture);
        self.draw_hero(frame, hero, lang);
        let names =
            kit.relics.iter().map(|it| Line::styled(lang.say(Brief(it)), theme::RELIC).centered());
        frame.render_widget(Lines(names.collect()), relics);
        cards
    }

    /// What is behind `door`, in its place, beside the words of its `card`.
    fn draw_room(&self, frame: &mut Frame, card: Rect, door: usize) {
        let widths = [(WORDS - 2).into(), Constraint::Fill(1)];
        let [_, scene] = card.inner(Margin::new(2, 1)).layout(&Layout::horizontal(widths));
        let sprite = Sprite::new(self.character(door), Pose::Healthy, Side::Foe);
        let widths = [Constraint::Fill(1), (sprite.width() + 2).into()];
        let [view, place] = scene.layout(&Layout::horizontal(widths));
        let backdrop = Backdrop::of(self.character(door));
        let floor = backdrop.floor(scene);
        frame.render_widget(backdrop.around(view.x + view.width / 2), scene);
        frame.render_widget(self.quest().map.omen().map(Sky), Rect { width: view.width, ..scene });
        frame.render_widget(sprite.on(floor), place.intersection(floor));
    }

    fn draw_hero(&self, frame: &mut Frame, area: Rect, lang: Lang) {
        let (kit, reserves) = (self.quest().place.kit, self.quest().reserves());
        let name = Span::styled(lang.say(kit.class) + " · ", theme::STRONG);
        let hp = Span::styled(lang.hp_of(reserves.health), theme::health(reserves.health));
        let heading = Line::styled(format!(" {} ", lang.you()), theme::STRONG).centered();
        frame.render_widget(
            Block::new().borders(Borders::TOP).border_style(theme::FAINT).title(heading),
            area,
        );
        let potions = supplies::potions(reserves.potions, lang).to_vec();
        let lines = [vec![name, element(kit.element, lang)], vec![hp], potions];
        frame.render_widget(
            Lines(lines.map(|it| Line::from(it).centered()).into()),
            page::below(area, 1),
        );
    }

    fn hints(&self, lang: Lang) -> Vec<(String, Style)> {
        let quest = self.quest();
        let harsh = self.new_map(lang).map(|_| (lang.harsh_map(), theme::CAUTION));
        let pockets = quest
            .place
            .pocketed(&quest.map, 0)
            .filter(|_| self.is_here())
            .map(|_| (lang.thief_pockets(), theme::STRONG));
        let moves = self.door().and_then(|door| self.encounter(door));
        let moves = moves.map(|it| lang.moves_explained(it.foe)).unwrap_or_default();
        let how = self.own.spot.is_none().then(|| lang.how_to_pick_a_door());
        let might = (quest.place.might() > 0).then(|| lang.might_explained());
        let moves = how.into_iter().chain(moves).chain(might);
        let omen = match quest.road.is_empty() && self.own.spot.is_none() {
            true => lang.omen_announced(quest.map),
            false => quest.map.omen().map(|it| lang.omen_explained(it)),
        };
        harsh
            .into_iter()
            .chain(omen.map(|it| (it, theme::OMEN)))
            .chain(pockets)
            .chain(moves.map(|it| (it, theme::PLAIN)))
            .collect()
    }
}

fn element(element: Option<Element>, lang: Lang) -> Span<'static> {
    match element {
        Some(it) => {
            Span::styled(format!("{} {}", road::sign(it), lang.say(it)), theme::element(it))
        }
        None => Span::styled(lang.no_element(), theme::FAINT),
    }
}

impl Component for InPlay<Doors> {
    type Command = Command;

    fn keys(&self, context: &Context) -> Vec<Binding<Command>> {
        let (lang, stage, door) = (context.lang(), self.stage(), self.door().unwrap_or_default());
        let look = |stage: u8, door| {
            Command::Look(Some(Spot { stage, door: if stage == LAIR { 0 } else { door } }))
        };
        let confirm = match self.is_here() {
            true => {
                self.door().map(|it| Binding::confirm(lang.to_enter(), Command::Open(DOORS[it])))
            }
            false => Some(Binding::confirm(lang.to_go_back(), Command::Look(None))),
        };
        let along = Binding::horizontal(
            lang.to_look(),
            look((stage - 1).max(1), door),
            look((stage + 1).min(LAIR), door),
        );
        let mut keys =
            vec![Binding::vertical(lang.to_pick_a_door(), look(stage, 0), look(stage, 1)), along];
        // A door is opened on purpose, never by a key still held from the screen before.
        let opening = confirm.into_iter().chain(self.hotkeys(Command::Open, lang));
        keys.extend(opening.map(|it| it.deliberate_if(true)));
        keys.extend(self.coach_key(Command::Coach, DOORS.len(), lang));
        keys.extend(self.new_map(lang).and_then(|it| it.hotkey()));
        keys
    }

    fn draw(&self, frame: &mut Frame, page: Rect, context: &Context) -> Clicks<Command> {
        let (lang, quest, gap) = (context.lang(), self.quest(), page::gap(page));
        let solver = self.solver.as_deref().filter(|_| self.shows_chance(context));
        let terms = quest.place.terms;
        let terms = terms.rank().map_or_else(|| lang.say(terms), |it| lang.rank_and_title(it));
        let name = format!("{} · {terms}", self.name(lang));
        frame.render_widget(Title::new(&name, self.odds(solver, lang)), page);
        let body = page::body(page);
        let is_large = page::is_large(page);
        // A large card holds a character, or the taller backdrop and its ground.
        let card = match page.height {
            _ if !is_large => CARD,
            ..45 => sprite::HEIGHT + 2,
            _ => sprite::HEIGHT + 7,
        };
        let body = if is_large { body } else { page::wide_column(body) };
        let gap = gap.min(body.height.saturating_sub(road::HEIGHT + 2 * card + 3) / 2);
        let heights =
            [gap.into(), (road::HEIGHT + gap).into(), (2 * card).into(), Constraint::Fill(1)];
        let [_, top, main, mut bottom] = body.layout(&Layout::vertical(heights));
        let mut spots = Clicks::new();
        frame.render_stateful_widget(Road { quest, marked: self.own.spot, lang }, top, &mut spots);
        let mut clicks: Clicks<_> =
            spots.into_iter().map(|(area, spot)| (area, Command::Look(Some(spot)))).collect();

        let cards = match is_large {
            true => self.draw_traveller(frame, main, lang),
            false => self.draw_portrait(frame, main, lang),
        };
        let slots: [Rect; 2] = cards.layout(&Layout::vertical([card; 2]));
        let slots = match self.stage() {
            LAIR if is_large => {
                vec![Rect { height: cards.height.min(backdrop::TALLEST + 2), ..cards }]
            }
            LAIR => vec![slots[0]],
            _ => slots.to_vec(),
        };
        let buttons = self.action_buttons(Command::Open, lang).into_iter().zip(slots).enumerate();
        for (door, (button, slot)) in buttons {
            let card = self.card(button, door, if is_large { WORDS } else { slot.width }, lang);
            frame.render_stateful_widget(
                Buttons::single(&card, Some(door) == self.door(), lang),
                slot,
                &mut clicks,
            );
            if is_large {
                self.draw_room(frame, slot, door);
            }
        }
        if let Some(offer) = self.new_map(lang) {
            let [words, slot] =
                bottom.layout(&Layout::horizontal([Constraint::Fill(1), 19.into()]).spacing(1));
            let slot = Rect { height: 3, ..slot };
            frame.render_stateful_widget(Buttons::single(&offer, false, lang), slot, &mut clicks);
            bottom = words;
        }
        frame.render_widget(self.words(bottom, self.hints(lang), lang), bottom);
        clicks
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Go> {
        match command {
            Command::Look(spot) => self.own.spot = spot,
            Command::Open(door) => return self.play(door, context).then(|| self.next_screen()),
            Command::Coach => {
                self.own.spot = self.own.spot.filter(|_| self.is_here());
                self.ask_coach(context.lang());
            }
            Command::NewMap => {
                self.session.change_map((context.seeds)());
                return Some(self.next_screen());
            }
        }
        None
    }
}
