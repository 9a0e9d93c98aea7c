//! The numbers around the fighters: names and gauges above, dice and attributes below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::animation::FightFrame;
use super::dice::{DiceTray, Faces};
use super::stage::{halves, thirds};
use crate::rules::dragon::Modifier;
use crate::rules::fight::{Fight, Move, Supplies};
use crate::rules::joust::{Joust, Seats};
use crate::rules::monsters::{Draft, Monsters};
use crate::rules::quest::Quest;
use crate::rules::{Affinity, BySide, DamageSource, Event, Game, Side};
use crate::text::Lang;
use crate::tui::theme;
use crate::tui::widgets::text::{Label, Paragraphs};
use crate::tui::widgets::{page, supplies};

/// Each fighter's name, condition and HP.
pub struct Gauges<'a> {
    pub moment: &'a FightFrame<'a>,
    pub lang: Lang,
}

impl Widget for Gauges<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { moment, lang } = self;

        let Some(gauges) = moment.gauges else {
            return invitation(buffer, area, moment.game, lang);
        };
        for side in Side::BOTH {
            let area = halves(area)[side];
            let gauge = gauges[side];
            let health = moment.condition(side).unwrap_or(gauge.to);
            let is_choosing = moment.game.seats() == Some(Seats::Both)
                && moment.game.side_to_play() == side
                && moment.game.ending().is_none();
            let style = if is_choosing { theme::PROGRESS.reversed() } else { theme::STRONG };
            let mut name = vec![Span::styled(lang.fighter(moment.game, side), style)];
            let element = moment.game.element(side).map(|it| theme::named(it, lang));
            let condition = lang.condition(health).map(|it| Span::styled(it, theme::DANGER));
            // Only Tactics has room under the foe to tell of its rage.
            let fight = moment.game.fight().filter(|_| !matches!(moment.game, Game::Tactics(_)));
            let raging = fight.filter(|it| side == Side::Foe && it.position.can_rage());
            let condition = match raging {
                Some(_) if !health.is_wounded() => {
                    Some(Span::styled(lang.rage_at(health.wounded_under() - 1), theme::FAINT))
                }
                Some(_) if !health.is_knocked_out() => {
                    Some(Span::styled(lang.enraged(), theme::DANGER))
                }
                _ => condition,
            };
            name.extend(element.into_iter().chain(condition).flat_map(|it| [Span::raw(" · "), it]));
            Label::new(name).render(area, buffer);
            Label::styled(lang.say(gauge.health()), theme::STRONG)
                .right_aligned()
                .render(area, buffer);
            gauge.render(page::row(area, 1), buffer);
        }
    }
}

/// Draws what takes the place of the gauges outside a fight.
fn invitation(buffer: &mut Buffer, area: Rect, game: &Game, lang: Lang) {
    match game {
        Game::Draft(_) => {
            Label::styled(lang.pick_a_champion(), theme::STRONG)
                .centered()
                .render(page::row(area, 1), buffer);
        }
        Game::Quest(quest) => {
            Paragraphs::new(lang.hero_at_the_doors(quest), theme::PLAIN)
                .centered()
                .render(area, buffer);
        }
        Game::Monsters(_) | Game::Dragon(_) | Game::Tactics(_) | Game::Joust(_) => {}
    }
}

/// What stands under a fighter.
#[derive(Default)]
struct Panel<'a> {
    lines: Vec<Line<'static>>,
    throw: Option<DiceTray<'a>>,
}

/// Each fighter's dice, supplies or attributes.
pub struct Panels<'a> {
    pub moment: &'a FightFrame<'a>,
    pub lang: Lang,
}

impl Widget for Panels<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { moment, lang } = self;

        let panels = match moment.game {
            Game::Draft(draft) => return candidates(buffer, area, draft, lang),
            Game::Monsters(game) => {
                BySide::from_fn(|side| Panel { lines: monster(game, side, lang), throw: None })
            }
            Game::Dragon(_) => BySide::from_fn(|side| dragon_dice(moment, side, lang)),
            // The last dice are spent, and the moves would be those of a turn to come.
            Game::Tactics(_) | Game::Quest(_) | Game::Joust(_)
                if moment.game.ending().is_some() =>
            {
                return;
            }
            Game::Tactics(fight) => face_up(fight, breath_and_rage(fight, lang), moment, lang),
            // While the dragon chooses, its hand is laid out in full below.
            Game::Joust(Joust { fight, .. }) if fight.chosen_move().is_none() => {
                face_up(fight, Line::default(), moment, lang)
            }
            Game::Joust(Joust { fight, .. }) => face_up(fight, hand(fight, lang), moment, lang),
            Game::Quest(quest) => match quest.fight() {
                Some(fight) => face_up(fight, moves(fight, lang), moment, lang),
                None => return doors(buffer, area, quest, lang),
            },
        };
        for side in Side::BOTH {
            let (Panel { lines, throw }, mut rows) = (&panels[side], halves(area)[side].rows());
            for (line, row) in lines.iter().zip(&mut rows) {
                Label::new(line.clone()).render(row, buffer);
            }
            if let Some(throw) = throw {
                throw.render(rows.reduce(Rect::union).unwrap_or_default(), buffer);
            }
        }
    }
}

fn candidates(buffer: &mut Buffer, area: Rect, draft: &Draft, lang: Lang) {
    for (candidate, area) in draft.candidates.iter().zip(thirds(area)) {
        Label::new(theme::named(candidate.element, lang).into_centered_line()).render(area, buffer);
    }
}

fn doors(buffer: &mut Buffer, area: Rect, quest: &Quest, lang: Lang) {
    for (door, side) in Side::BOTH.into_iter().enumerate() {
        let foe = quest.progress.encounter(&quest.map, door).map(|it| it.foe);
        let room = quest.map.room(quest.progress.stage, door).map(|it| lang.room_name(it));
        let name = format!("{} {}", door + 1, room.unwrap_or_default());
        let name = Span::styled(name, theme::STRONG);
        let numbers = foe.iter().flat_map(|&foe| lang.foe_figures(foe));
        let numbers = numbers.map(|it| Span::raw(format!(" · {it}")));
        Label::new(Line::from_iter([name].into_iter().chain(numbers)))
            .centered()
            .render(halves(area)[side], buffer);
    }
}

fn monster(game: &Monsters, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let monster = game.fighters[side];
    let affinity = monster.affinity_on(game.fighters[side.other()]);
    let style = match (affinity, side) {
        (Affinity::Strong, Side::Hero) => theme::GOOD,
        (Affinity::Strong, Side::Foe) => theme::DANGER,
        _ => theme::FAINT,
    };
    vec![
        lang.attributes(monster.strength, monster.intelligence).into(),
        Line::styled(lang.say(affinity), style),
    ]
}

/// The latest turn's initiative and damage or, before the first, the starting HP.
fn dragon_dice<'a>(moment: &FightFrame<'a>, side: Side, lang: Lang) -> Panel<'a> {
    let mut panel = Panel::default();
    for event in moment.begun.iter().rev() {
        let tumbling = moment.tumbling(event);
        let dice = |roll| Faces { roll, side, tumbling };
        let (name, roll, sum) = match event {
            Event::Hit {
                attacker, cause: DamageSource::Roll { roll, difficulty, class }, ..
            } if *attacker == side => {
                let additions =
                    difficulty.iter().chain(class).map(|it| addition(it, lang)).collect();
                panel.throw = Some(DiceTray { name: lang.damage(), dice: dice(roll), additions });
                continue;
            }
            Event::Initiative { rolls, winner, .. } => {
                let own = &rolls[side];
                let mut sum = vec![Span::styled(own.roll.total.to_string(), theme::STRONG)];
                sum.extend(own.class.iter().flat_map(|it| [", ".into(), addition(it, lang)]));
                if *winner == Some(side) {
                    sum.push(Span::styled(format!("  ★ {}", lang.attacks()), theme::CAUTION));
                }
                (lang.initiative_label(), &own.roll, sum)
            }
            Event::StartingHp { side: owner, base, roll, hp } if *owner == side => {
                let working = Span::raw(format!("{base} + {} = ", roll.total));
                (
                    lang.starting_hp(),
                    roll,
                    vec![working, Span::styled(hp.to_string(), theme::STRONG)],
                )
            }
            _ => continue,
        };
        let sum = sum.into_iter().filter(|_| tumbling.is_none());
        let named = [Span::styled(name + " ", theme::FAINT)].into_iter().chain(sum);
        panel.lines = vec![named.collect(), dice(roll).spans("").into()];
        break;
    }
    panel
}

/// A percentage and what it leads to, as in `+9% → 19`.
fn addition(modifier: &Modifier, lang: Lang) -> Span<'static> {
    Span::styled(format!("{} → {}", lang.say(modifier), modifier.after), theme::STRONG)
}

fn breath_and_rage(fight: &Fight, lang: Lang) -> Line<'static> {
    let alarm = |on: bool| if on { theme::DANGER } else { theme::PLAIN };
    let (position, blow) = (fight.position, fight.blow());
    let breath = Span::styled(lang.breath(position), alarm(blow.breath));
    vec![breath, Span::raw(" · "), Span::styled(lang.rage(position), alarm(blow.enraged))].into()
}

/// The foe's move for this turn, and those that follow.
fn moves(fight: &Fight, lang: Lang) -> Line<'static> {
    let (position, creature) = (fight.position, fight.position.encounter.foe.creature);
    let style = if position.foe_move() == Move::Smash { theme::DANGER } else { theme::STRONG };
    let now = Span::styled(lang.move_of(creature, position.foe_move()).to_uppercase(), style);
    vec![now, format!(" → {}", lang.moves(creature, position.coming_moves().skip(1), " → ")).into()]
        .into()
}

/// The move that the dragon has laid, and those that it still holds.
fn hand(fight: &Fight, lang: Lang) -> Line<'static> {
    let creature = fight.position.encounter.foe.creature;
    let laid = lang.move_of(creature, fight.position.foe_move());
    let mut line = Line::from(Span::styled(laid.to_uppercase(), theme::DANGER));
    let held = lang.moves(creature, fight.moves_in_hand(), "/");
    if !held.is_empty() {
        line.push_span(Span::styled(lang.then_one_of(held), theme::FAINT));
    }
    line
}

/// Each side's dice, under the hero's supplies and the foe's `moves`.
fn face_up<'a>(
    fight: &'a Fight,
    moves: Line<'static>,
    moment: &FightFrame,
    lang: Lang,
) -> BySide<Panel<'a>> {
    let Supplies { potions, focus } = fight.position.supplies;
    let (potions, focus) = (supplies::potions(potions, lang), supplies::focus(focus, lang));
    let lines =
        BySide { hero: [&potions[..], &["   ".into()], &focus].concat().into(), foe: moves };

    let tumbling = match moment.beat {
        Some((Event::Foe { .. }, _)) => Some(0.0),
        Some((event @ Event::Dice { .. }, _)) => moment.tumbling(event),
        _ => None,
    };
    BySide::from_fn(|side| {
        let (roll, edge) = (&fight.rolls[side], fight.position.encounter.element_bonus()[side]);
        let blow = fight.blow().total;
        let addition = match moment.game.element(side) {
            Some(element) if edge > 0 => Some(Span::styled(
                format!("+{edge} → {}", roll.total + edge),
                theme::element(element),
            )),
            _ if side == Side::Foe && fight.chosen_move().is_some() && blow != roll.total => {
                Some(Span::styled(format!("→ {}", lang.its_blow(blow)), theme::DANGER))
            }
            _ => None,
        };
        let (name, dice) =
            (lang.roll_of_side(side, moment.game.seats()), Faces { roll, side, tumbling });
        let throw = DiceTray { name, dice, additions: Vec::from_iter(addition) };
        Panel { lines: vec![lines[side].clone()], throw: Some(throw) }
    })
}
