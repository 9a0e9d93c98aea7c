//! A quest's doors: looking along the map, its hints, and opening a door.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::Command;
use super::view::{GameView, Hint};
use crate::odds::Solver;
use crate::rules::Event;
use crate::rules::quest::{DOORS, Quest};
use crate::text::{Answer, Lang, PreciseChance};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Clicks};
use crate::tui::theme;
use crate::tui::widgets::actions;
use crate::tui::widgets::buttons::{Button, Buttons};
use crate::tui::widgets::door_choice::{self, DoorChoice};
use crate::tui::widgets::page;
use crate::tui::widgets::road::RoomPosition;
use crate::tui::widgets::text::Title;

pub fn keys(
    view: &GameView,
    spot: Option<RoomPosition>,
    context: &Context,
) -> Vec<Binding<Command>> {
    let lang = context.lang();
    let stage = spot.map_or(quest(view).progress.stage, |spot| spot.stage);
    let door = spot.map(|spot| spot.door);
    let mut keys = Vec::from(door_choice::arrows(stage, door, look_at, lang));

    let mut opening = Vec::new();
    if !is_at_this_stage(view, spot) {
        opening.push(Binding::confirm(lang.to_go_back(), Command::Look(None)));
    } else if let Some(door) = door {
        opening.push(Binding::confirm(lang.to_enter(), Command::Act(DOORS[door])));
    }
    opening.extend(actions::hotkeys(view.seeded_game(), Command::Act, lang));
    // A door is opened on purpose, never by a key still held from the screen before.
    keys.extend(opening.into_iter().map(|binding| binding.deliberate_if(true)));
    keys.extend(view.coach_key(DOORS.len(), lang));
    keys.extend(new_map_button(view, lang).and_then(|button| button.hotkey()));
    keys
}

pub fn draw(
    view: &GameView,
    spot: Option<RoomPosition>,
    frame: &mut Frame,
    page: Rect,
    context: &Context,
) -> Clicks<Command> {
    let lang = context.lang();
    let quest = quest(view);
    let terms = match quest.progress.difficulty.rank() {
        Some(rank) => lang.rank_and_title(rank),
        None => lang.say(quest.progress.difficulty),
    };
    let name = format!("{} · {terms}", view.name(lang));
    frame.render_widget(Title::new(name, odds(view, view.shown_odds(context), lang)), page);

    let mut clicks = Clicks::new();
    let buttons = view.action_buttons(lang);
    let spoils = lang.spoils(view.seeded_game().latest_events());
    let door_choice = DoorChoice { quest, spoils, spot, buttons, look: look_at, lang };
    frame.render_stateful_widget(door_choice, page, &mut clicks);

    let mut bottom = door_choice::under(page);

    if let Some(button) = new_map_button(view, lang) {
        let [words, slot] =
            bottom.layout(&Layout::horizontal([Constraint::Fill(1), 19.into()]).spacing(1));
        let slot = Rect { height: 3, ..slot };
        frame.render_stateful_widget(Buttons::single(&button, false, lang), slot, &mut clicks);
        bottom = words;
    }
    if let Some(callout) = view.coach_callout(lang) {
        frame.render_widget(callout, bottom);
        return clicks;
    }
    let words = view.words(bottom, hints(view, spot, lang), lang).centered();
    frame.render_widget(&words, page::middle(bottom, words.height(bottom.width)));
    clicks
}

/// Whether the player is looking at the doors that can be opened now, and not further along the map.
pub fn is_at_this_stage(view: &GameView, spot: Option<RoomPosition>) -> bool {
    spot.is_none_or(|spot| spot.stage == quest(view).progress.stage)
}

fn quest(view: &GameView) -> &Quest {
    view.seeded_game().game().quest().expect("only a quest has doors")
}

fn look_at(spot: RoomPosition) -> Command {
    Command::Look(Some(spot))
}

/// The way out of a harsh map.
fn new_map_button(view: &GameView, lang: Lang) -> Option<Button<Command>> {
    if view.solver.as_deref()?.is_harsh() && view.session.can_change_map() {
        return Some(Button::answer(Answer::NewMap, Command::NewMap, lang));
    }
    None
}

/// What the title row says of the odds. A rank's odds are known from the start, even in a daily.
fn odds(view: &GameView, solver: Option<&Solver>, lang: Lang) -> Vec<Span<'static>> {
    let rank = quest(view).progress.difficulty.rank();
    let is_first_stage = quest(view).road.is_empty();
    let game = view.seeded_game().game();
    let now = match (rank, solver) {
        (Some(rank), _) if is_first_stage => lang.rank_odds(rank),
        (None, Some(solver)) if is_first_stage => {
            lang.best_play_on_this_map(PreciseChance(solver.starting_chance()))
        }
        (_, Some(solver)) => lang.chance_in(game, solver.chance(game)),
        (_, None) => return Vec::new(),
    };
    vec![Span::styled(now, theme::STRONG)]
}

/// In the order of their importance, since the last may have no room.
fn hints(view: &GameView, spot: Option<RoomPosition>, lang: Lang) -> Vec<Hint> {
    let quest = quest(view);
    let is_first_look = quest.road.is_empty() && spot.is_none();
    let mut hints = Vec::new();
    if new_map_button(view, lang).is_some() {
        hints.push((lang.harsh_map(), theme::CAUTION));
    }
    let omen = if is_first_look {
        lang.omen_announced(quest.map)
    } else {
        quest.map.omen().map(|omen| lang.omen_explained(omen))
    };
    hints.extend(omen.map(|words| (words, theme::OMEN)));
    if spot.is_none() {
        for event in view.seeded_game().latest_events() {
            if let Event::Relic { relic, .. } = *event {
                hints.push((lang.relic_explained(relic), theme::RELIC));
            }
        }
        hints.push((lang.how_to_pick_a_door(), theme::PLAIN));
    }
    if is_at_this_stage(view, spot) && quest.progress.relic_stolen(&quest.map, 0).is_some() {
        hints.push((lang.thief_pockets(), theme::PLAIN));
    }
    if let Some(encounter) = spot.and_then(|spot| spot.encounter(quest)) {
        for words in lang.moves_explained(encounter.foe) {
            hints.push((words, theme::FAINT));
        }
    }
    if is_first_look && quest.progress.power() > 0 {
        hints.push((lang.might_explained(), theme::FAINT));
    }
    hints
}
