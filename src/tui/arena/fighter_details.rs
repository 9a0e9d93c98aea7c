//! The rows under the fighters: their dice, supplies, moves or attributes, depending on the game.
//!
//! Tactics, the Quest and the Joust have *face-up* fights, whose dice are shown before the player
//! chooses. The hero's *supplies* are potions, and the focus that pays for a special move.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::animation_frame::AnimationFrame;
use super::dice::{AnimatedRoll, DiceTray};
use super::scene::{candidate_columns, side_columns};
use crate::rules::dragon::{Initiative, Modifier};
use crate::rules::fight::{Fight, Move, Supplies};
use crate::rules::monsters::{Draft, Monsters};
use crate::rules::quest::Quest;
use crate::rules::{Affinity, DamageSource, Event, Game, Side};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::text::Label;
use crate::tui::widgets::{page, supplies};

/// Draws the details under both fighters, or the captions under the champions or doors on offer.
pub struct FighterDetails<'a> {
    pub animation_frame: &'a AnimationFrame<'a>,
    pub lang: Lang,
}

/// What is shown under one fighter: some lines of text, and then any dice.
#[derive(Default)]
struct SideDetails<'a> {
    lines: Vec<Line<'static>>,
    dice_tray: Option<DiceTray<'a>>,
}

impl Widget for FighterDetails<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.animation_frame.game {
            Game::Draft(draft) => draw_champion_captions(draft, area, buffer, self.lang),
            Game::Quest(quest) if quest.fight().is_none() => {
                if self.animation_frame.game.ending().is_none() {
                    draw_door_captions(quest, area, buffer, self.lang);
                }
            }
            _ => {
                for side in Side::BOTH {
                    self.side_details(side).render(side_columns(area)[side], buffer);
                }
            }
        }
    }
}

impl Widget for SideDetails<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let dice_area = page::without_top_rows(area, self.lines.len() as u16);
        for (line, row) in self.lines.into_iter().zip(area.rows()) {
            Label::new(line).render(row, buffer);
        }
        if let Some(dice_tray) = &self.dice_tray {
            dice_tray.render(dice_area, buffer);
        }
    }
}

impl<'a> FighterDetails<'a> {
    fn side_details(&self, side: Side) -> SideDetails<'a> {
        let game = self.animation_frame.game;
        match game {
            Game::Monsters(monsters) => {
                SideDetails { lines: monster_lines(monsters, side, self.lang), dice_tray: None }
            }
            Game::Dragon(_) => self.knight_vs_dragon_details(side),
            _ => match game.fight() {
                Some(fight) if game.ending().is_none() => self.face_up_details(fight, side),
                // Once the game is over, its dice are used up and there are no moves to come.
                _ => SideDetails::default(),
            },
        }
    }

    /// Shows the latest turn's initiative and damage or, before the first turn, the starting HP.
    fn knight_vs_dragon_details(&self, side: Side) -> SideDetails<'a> {
        let lang = self.lang;
        let mut details = SideDetails::default();
        for event in latest_turn_events(self.animation_frame.started_events) {
            // `progress` goes from 0 to 1 while the dice roll, and is `None` once they have settled.
            let progress = self.animation_frame.roll_progress_of(event);
            match event {
                Event::Hit {
                    attacker,
                    cause: DamageSource::Roll { roll, difficulty, class },
                    ..
                } if *attacker == side => {
                    let mut adjustments = Vec::new();
                    if let Some(difficulty_modifier) = difficulty {
                        adjustments.push(modifier_span(difficulty_modifier, lang));
                    }
                    if let Some(class_modifier) = class {
                        adjustments.push(modifier_span(class_modifier, lang));
                    }
                    let dice = AnimatedRoll { roll, side, progress };
                    details.dice_tray =
                        Some(DiceTray { name: lang.damage_label(), dice, adjustments });
                }
                Event::Initiative { rolls, winner, .. } => {
                    let initiative = &rolls[side];
                    let is_winner = *winner == Some(side);
                    let result = initiative_spans(initiative, is_winner, lang);
                    let dice = AnimatedRoll { roll: &initiative.roll, side, progress };
                    details.lines = roll_lines(lang.initiative_label(), result, dice);
                }
                Event::StartingHp { side: rolling_side, base, roll, hp }
                    if *rolling_side == side =>
                {
                    let result = vec![
                        Span::raw(format!("{base} + {} = ", roll.total)),
                        Span::styled(hp.to_string(), theme::STRONG),
                    ];
                    let dice = AnimatedRoll { roll, side, progress };
                    details.lines = roll_lines(lang.starting_hp_label(), result, dice);
                }
                _ => {}
            }
        }
        details
    }

    /// Shows the hero's supplies or the foe's moves, and then that side's dice.
    fn face_up_details(&self, fight: &'a Fight, side: Side) -> SideDetails<'a> {
        let line = match side {
            Side::Hero => supplies_line(fight.position.supplies, self.lang),
            Side::Foe => self.foe_moves_line(fight),
        };
        let progress = match self.animation_frame.animated_event() {
            // While a new foe walks in, the dice wait at the start of their roll, to hide the result.
            Some(Event::Foe { .. }) => Some(0.0),
            Some(event @ Event::Dice { .. }) => self.animation_frame.roll_progress_of(event),
            _ => None,
        };
        let dice_tray = DiceTray {
            name: self.lang.roll_label_for_side(side, self.animation_frame.game.seats()),
            dice: AnimatedRoll { roll: &fight.rolls[side], side, progress },
            adjustments: self.roll_adjustments(fight, side),
        };
        SideDetails { lines: vec![line], dice_tray: Some(dice_tray) }
    }

    /// Shows the bonus that a side's element adds to its roll. A foe with no bonus shows its damage
    /// instead, if that damage differs from the roll.
    fn roll_adjustments(&self, fight: &Fight, side: Side) -> Vec<Span<'static>> {
        let rolled_total = fight.rolls[side].total;
        let bonus = fight.position.encounter.element_bonus()[side];
        let foe_damage = fight.foe_blow().total;
        // Only a joust's dragon is ever without a move, while it is choosing one.
        let has_foe_chosen_move = fight.chosen_move().is_some();
        if bonus > 0
            && let Some(element) = self.animation_frame.game.element(side)
        {
            let text = format!("+{bonus} → {}", rolled_total + bonus);
            vec![Span::styled(text, theme::element_style(element))]
        } else if side == Side::Foe && has_foe_chosen_move && foe_damage != rolled_total {
            vec![Span::styled(format!("→ {}", self.lang.foe_deals(foe_damage)), theme::DANGER)]
        } else {
            Vec::new()
        }
    }

    fn foe_moves_line(&self, fight: &Fight) -> Line<'static> {
        match self.animation_frame.game {
            Game::Tactics(_) => breath_and_rage_line(fight, self.lang),
            // While the dragon is choosing, the buttons already show all the moves that it has left.
            Game::Joust(_) if fight.chosen_move().is_none() => Line::default(),
            Game::Joust(_) => chosen_move_and_hand_line(fight, self.lang),
            _ => coming_moves_line(fight, self.lang),
        }
    }
}

/// Returns the latest turn of Knight vs Dragon: the last initiative roll, and the events after it.
fn latest_turn_events(events: &[Event]) -> &[Event] {
    match events.iter().rposition(|event| matches!(event, Event::Initiative { .. })) {
        Some(turn_start) => &events[turn_start..],
        None => events,
    }
}

fn draw_champion_captions(draft: &Draft, area: Rect, buffer: &mut Buffer, lang: Lang) {
    for (candidate, column) in draft.candidates.iter().zip(candidate_columns(area)) {
        Label::new(theme::element_name(candidate.element, lang)).centered().render(column, buffer);
    }
}

fn draw_door_captions(quest: &Quest, area: Rect, buffer: &mut Buffer, lang: Lang) {
    // The two doors stand where the fighters do in a fight.
    let columns = side_columns(area);
    for (door_index, column) in [columns.hero, columns.foe].into_iter().enumerate() {
        let room_name = match quest.map.room(quest.progress.stage, door_index) {
            Some(room) => lang.room_name(room),
            None => String::new(),
        };
        let door_number = door_index + 1;
        let mut spans = vec![Span::styled(format!("{door_number} {room_name}"), theme::STRONG)];
        if let Some(encounter) = quest.progress.encounter(&quest.map, door_index) {
            for hp_or_power in lang.foe_figures(encounter.foe) {
                spans.push(Span::raw(format!(" · {hp_or_power}")));
            }
        }
        Label::new(spans).centered().render(column, buffer);
    }
}

/// Returns a monster's attributes, and whether its element is strong or weak against its opponent.
fn monster_lines(monsters: &Monsters, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let monster = monsters.fighters[side];
    let affinity = monster.affinity_on(monsters.fighters[side.other()]);
    let affinity_style = match (affinity, side) {
        (Affinity::Strong, Side::Hero) => theme::GOOD,
        (Affinity::Strong, Side::Foe) => theme::DANGER,
        _ => theme::FAINT,
    };
    vec![
        lang.strength_and_intelligence(monster.strength, monster.intelligence).into(),
        Line::styled(lang.say(affinity), affinity_style),
    ]
}

/// Returns a heading and a line of dice. The heading is `name`, plus `result` once the dice settle.
fn roll_lines(name: String, result: Vec<Span<'static>>, dice: AnimatedRoll) -> Vec<Line<'static>> {
    let mut heading = Line::from(Span::styled(name + " ", theme::FAINT));
    if dice.is_settled() {
        heading.extend(result);
    }
    let gap_between_dice = "";
    vec![heading, dice.spans(gap_between_dice).into()]
}

fn initiative_spans(initiative: &Initiative, is_winner: bool, lang: Lang) -> Vec<Span<'static>> {
    let mut spans = vec![Span::styled(initiative.roll.total.to_string(), theme::STRONG)];
    if let Some(class_modifier) = &initiative.class_modifier {
        spans.extend([", ".into(), modifier_span(class_modifier, lang)]);
    }
    if is_winner {
        spans.push(Span::styled(format!("  ★ {}", lang.attacks_tag()), theme::CAUTION));
    }
    spans
}

/// Returns a percentage and its result, as in `+9% → 19`.
fn modifier_span(modifier: &Modifier, lang: Lang) -> Span<'static> {
    Span::styled(format!("{} → {}", lang.say(modifier), modifier.after), theme::STRONG)
}

fn supplies_line(Supplies { potions, focus }: Supplies, lang: Lang) -> Line<'static> {
    let mut line = Line::default();
    line.extend(supplies::potions(potions, lang));
    line.push_span("   ");
    line.extend(supplies::focus(focus, lang));
    line
}

/// Says when the dragon will breathe and when it is enraged. Each is highlighted if it affects
/// this turn's attack.
fn breath_and_rage_line(fight: &Fight, lang: Lang) -> Line<'static> {
    let foe_attack = fight.foe_blow();
    let breath_style = if foe_attack.breath { theme::DANGER } else { theme::REGULAR };
    let rage_style = if foe_attack.enraged { theme::DANGER } else { theme::REGULAR };
    Line::from(vec![
        Span::styled(lang.breath_status(fight.position), breath_style),
        Span::raw(" · "),
        Span::styled(lang.rage_status(fight.position), rage_style),
    ])
}

/// Returns the foe's move for this turn, and those that follow it.
fn coming_moves_line(fight: &Fight, lang: Lang) -> Line<'static> {
    let creature = fight.position.encounter.foe.creature;
    let current_move = fight.position.foe_move();
    let style = if current_move == Move::Smash { theme::DANGER } else { theme::STRONG };
    let later_moves = lang.move_list(creature, fight.position.coming_moves().skip(1), " → ");
    Line::from(vec![
        Span::styled(lang.move_name(creature, current_move).to_uppercase(), style),
        Span::raw(format!(" → {later_moves}")),
    ])
}

/// A joust's dragon holds its moves like cards. Returns the chosen move, then the moves still in hand.
fn chosen_move_and_hand_line(fight: &Fight, lang: Lang) -> Line<'static> {
    let creature = fight.position.encounter.foe.creature;
    let chosen_move = lang.move_name(creature, fight.position.foe_move());
    let mut line = Line::from(Span::styled(chosen_move.to_uppercase(), theme::DANGER));
    let moves_in_hand = lang.move_list(creature, fight.moves_in_hand(), "/");
    if !moves_in_hand.is_empty() {
        line.push_span(Span::styled(lang.then_moves(moves_in_hand), theme::FAINT));
    }
    line
}
