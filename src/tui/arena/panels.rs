//! The figures around the fighters: names and gauges above, dice and attributes below.

use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};

use super::animation::Moment;
use super::dice::{Dice, Throw};
use super::stage::{halves, thirds};
use crate::rules::dragon::Modifier;
use crate::rules::fight::{Fight, Move, Supplies};
use crate::rules::monsters::{Draft, Monsters};
use crate::rules::quest::Quest;
use crate::rules::{Affinity, BySide, Cause, Event, Game, Side};
use crate::text::Lang;
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::supplies;
use crate::tui::{Canvas, theme};

pub fn gauges(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let Some(vitals) = moment.vitals else { return invitation(canvas, area, moment.game, lang) };
    for side in Side::BOTH {
        let (area, settled, counting) =
            (halves(area)[side], vitals[side].settled, vitals[side].counting);
        let mut name = vec![Span::styled(lang.fighter(moment.game, side), theme::STRONG)];
        let element = moment.game.element(side).map(|it| theme::named(it, lang));
        let condition = lang.condition(settled).map(|it| Span::styled(it, theme::DANGER));
        // A quest's dragon has no room under it to tell of its rage.
        let raging = moment
            .game
            .quest()
            .and_then(Quest::fight)
            .filter(|it| side == Side::Foe && it.position.can_rage());
        let condition = match raging {
            Some(_) if !settled.is_wounded() => {
                Some(Span::styled(lang.rage_at(settled.wounded_under()), theme::FAINT))
            }
            Some(_) if !settled.is_out() => Some(Span::styled(lang.enraged(), theme::DANGER)),
            _ => condition,
        };
        name.extend(element.into_iter().chain(condition).flat_map(|it| [Span::raw(" · "), it]));
        canvas.line(area, 0, name);
        canvas.line(area, 0, Line::styled(lang.say(counting), theme::STRONG).right_aligned());
        let (solid, trail) =
            if counting.hp() < settled.hp() { (counting, settled) } else { (settled, counting) };
        canvas.render(area.rows().nth(1).unwrap_or_default(), HealthGauge { solid, trail });
    }
}

/// In place of the gauges, outside a fight.
fn invitation(canvas: &mut Canvas, area: Rect, game: &Game, lang: Lang) {
    match game {
        Game::Draft(_) => {
            canvas.line(area, 1, Line::styled(lang.pick_a_champion(), theme::STRONG).centered());
        }
        Game::Quest(quest) => {
            canvas.text(area, &lang.hero_at_the_doors(quest), theme::PLAIN, Alignment::Center);
        }
        Game::Monsters(_) | Game::Dragon(_) | Game::Tactics(_) => {}
    }
}

/// What stands under a fighter.
#[derive(Default)]
struct Panel<'a> {
    lines: Vec<Line<'static>>,
    throw: Option<Throw<'a>>,
}

pub fn details(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let panels = match moment.game {
        Game::Draft(draft) => return candidates(canvas, area, draft, lang),
        Game::Monsters(game) => {
            BySide::from_fn(|side| Panel { lines: monster(game, side, lang), throw: None })
        }
        Game::Dragon(_) => BySide::from_fn(|side| dragon_dice(moment, side, lang)),
        // The last dice are spent, and the moves would be those of a turn to come.
        Game::Tactics(_) | Game::Quest(_) if moment.game.ending().is_some() => return,
        Game::Tactics(fight) => face_up(fight, breath_and_rage(fight, lang), moment, lang),
        Game::Quest(quest) => match quest.fight() {
            Some(fight) => face_up(fight, moves(fight, lang), moment, lang),
            None => return doors(canvas, area, quest, lang),
        },
    };
    for side in Side::BOTH {
        let (Panel { lines, throw }, mut rows) = (&panels[side], halves(area)[side].rows());
        for (line, row) in lines.iter().zip(&mut rows) {
            canvas.line(row, 0, line.clone());
        }
        if let Some(throw) = throw {
            throw.draw(canvas, rows.reduce(Rect::union).unwrap_or_default());
        }
    }
}

fn candidates(canvas: &mut Canvas, area: Rect, draft: &Draft, lang: Lang) {
    for (candidate, area) in draft.candidates.iter().zip(thirds(area)) {
        canvas.line(area, 0, theme::named(candidate.element, lang).into_centered_line());
    }
}

fn doors(canvas: &mut Canvas, area: Rect, quest: &Quest, lang: Lang) {
    for (door, side) in Side::BOTH.into_iter().enumerate() {
        let foe = quest.place.encounter(&quest.map, door).map(|it| it.foe);
        let name = Span::styled(lang.door(door + 1), theme::STRONG);
        let figures = foe.iter().flat_map(|&foe| lang.foe_figures(foe));
        let figures = figures.map(|it| Span::raw(format!(" · {it}")));
        canvas.line(
            halves(area)[side],
            0,
            Line::from_iter([name].into_iter().chain(figures)).centered(),
        );
    }
}

fn monster(game: &Monsters, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let monster = game.fighters[side];
    let edge = monster.affinity_on(game.fighters[side.other()]);
    let style = match (edge, side) {
        (Affinity::Strong, Side::Hero) => theme::GOOD,
        (Affinity::Strong, Side::Foe) => theme::DANGER,
        _ => theme::FAINT,
    };
    vec![
        lang.attributes(monster.strength, monster.intelligence).into(),
        Line::styled(lang.say(edge), style),
    ]
}

/// The latest turn's initiative and damage or, before the first, the starting HP.
fn dragon_dice<'a>(moment: &Moment<'a>, side: Side, lang: Lang) -> Panel<'a> {
    let mut panel = Panel::default();
    for event in moment.begun.iter().rev() {
        let tumbling = moment.tumbling(event);
        let dice = |roll| Dice { roll, side, tumbling };
        let (name, roll, sum) = match event {
            Event::Hit { attacker, cause: Cause::Roll { roll, difficulty, class }, .. }
                if *attacker == side =>
            {
                let steps = difficulty.iter().chain(class).map(|it| step(it, lang)).collect();
                panel.throw = Some(Throw { name: lang.damage(), dice: dice(roll), steps });
                continue;
            }
            Event::Initiative { rolls, winner, .. } => {
                let own = &rolls[side];
                let mut sum = vec![Span::styled(own.roll.total.to_string(), theme::STRONG)];
                sum.extend(own.class.iter().flat_map(|it| [", ".into(), step(it, lang)]));
                if *winner == Some(side) {
                    sum.push(Span::styled(format!("  ★ {}", lang.attacks()), theme::ACCENT));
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
fn step(modifier: &Modifier, lang: Lang) -> Span<'static> {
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
    let style = if position.foe_move() == Move::Smash { theme::DANGER } else { theme::ACCENT };
    let now = Span::styled(lang.move_of(creature, position.foe_move()).to_uppercase(), style);
    vec![now, format!(" → {}", lang.moves(creature, position.coming().skip(1), " → ")).into()]
        .into()
}

/// Each side's dice, under the hero's supplies and the foe's `plan`.
fn face_up<'a>(
    fight: &'a Fight,
    plan: Line<'static>,
    moment: &Moment,
    lang: Lang,
) -> BySide<Panel<'a>> {
    let Supplies { potions, focus } = fight.position.supplies;
    let (potions, focus) = (supplies::potions(potions, lang), supplies::focus(focus, lang));
    let lines = BySide { hero: [&potions[..], &["   ".into()], &focus].concat().into(), foe: plan };
    let names = BySide { hero: lang.your_roll(), foe: lang.its_roll() };
    let tumbling = match moment.beat {
        Some((Event::Foe { .. }, _)) => Some(0.0),
        Some((event @ Event::Dice { .. }, _)) => moment.tumbling(event),
        _ => None,
    };
    BySide::from_fn(|side| {
        let (roll, edge) = (&fight.rolls[side], fight.position.encounter.edge()[side]);
        let blow = fight.blow().total;
        let step = match moment.game.element(side) {
            Some(element) if edge > 0 => Some(Span::styled(
                format!("+{edge} → {}", roll.total + edge),
                theme::element(element),
            )),
            _ if side == Side::Foe && blow != roll.total => {
                Some(Span::styled(format!("→ {}", lang.its_blow(blow)), theme::DANGER))
            }
            _ => None,
        };
        let (name, dice) = (names[side].clone(), Dice { roll, side, tumbling });
        let throw = Throw { name, dice, steps: Vec::from_iter(step) };
        Panel { lines: vec![lines[side].clone()], throw: Some(throw) }
    })
}
