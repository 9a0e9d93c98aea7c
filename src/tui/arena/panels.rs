//! The figures around the fighters: names and gauges above, dice and attributes below.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::animation::Moment;
use super::stage::{halves, thirds};
use crate::rules::dice::Roll;
use crate::rules::dragon::Modifier;
use crate::rules::fight::{Fight, RAGE, Supplies};
use crate::rules::monsters::Monsters;
use crate::rules::{Cause, Edge, Event, Game, Side};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::gauge::HealthGauge;

pub fn gauges(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let Some(vitals) = moment.vitals else {
        return canvas.line(
            area,
            1,
            Line::styled(lang.pick_a_champion(), theme::STRONG).centered(),
        );
    };
    for side in Side::BOTH {
        let (area, settled, counting) =
            (halves(area)[side], vitals[side].settled, vitals[side].counting);
        let mut name = vec![Span::styled(lang.fighter(moment.game, side), theme::STRONG)];
        if let Game::Monsters(game) = moment.game {
            let element = game.fighters[side].element;
            name.extend([
                Span::raw(" · "),
                Span::styled(lang.say(element), theme::element(element)),
            ]);
        }
        if let Some(condition) = lang.condition(settled) {
            name.extend([Span::raw(" · "), Span::styled(condition, theme::DANGER)]);
        }
        canvas.line(area, 0, name);
        canvas.line(area, 0, Line::styled(lang.say(counting), theme::STRONG).right_aligned());
        let (solid, trail) =
            if counting.hp() < settled.hp() { (counting, settled) } else { (settled, counting) };
        canvas.render(area.rows().nth(1).unwrap_or_default(), HealthGauge { solid, trail });
    }
}

pub fn details(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    if let Game::Draft(draft) = moment.game {
        for (candidate, area) in draft.candidates.iter().zip(thirds(area)) {
            let element = candidate.element;
            canvas.line(
                area,
                0,
                Line::styled(lang.say(element), theme::element(element)).centered(),
            );
        }
    }
    for side in Side::BOTH {
        let lines = match moment.game {
            Game::Draft(_) => Vec::new(),
            Game::Monsters(game) => monster(game, side, lang),
            Game::Dragon(_) => dragon_dice(moment, side, lang),
            // The last dice are spent, and the breath and rage would be those of a turn to come.
            Game::Tactics(_) if moment.game.ending().is_some() => Vec::new(),
            Game::Tactics(game) => tactics(game, moment, side, lang),
        };
        for (row, line) in (0..).zip(lines) {
            canvas.line(halves(area)[side], row, line);
        }
    }
}

fn monster(game: &Monsters, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let monster = game.fighters[side];
    let edge = monster.edge_on(game.fighters[side.other()]);
    let style = match (edge, side) {
        (Edge::Strong, Side::Hero) => theme::GOOD,
        (Edge::Strong, Side::Foe) => theme::DANGER,
        _ => theme::FAINT,
    };
    vec![
        lang.attributes(monster.strength, monster.intelligence).into(),
        Line::styled(lang.say(edge), style),
    ]
}

/// The latest turn's initiative and damage or, before the first, the starting HP.
fn dragon_dice(moment: &Moment, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for event in moment.begun.iter().rev() {
        let tumbling = moment.tumbling(event);
        let once_settled =
            |spans: Vec<Span<'static>>| if tumbling.is_none() { spans } else { Vec::new() };
        match event {
            Event::Hit {
                attacker, cause: Cause::Roll { roll, difficulty, class }, damage, ..
            } if *attacker == side => {
                let sum = arithmetic(roll, [difficulty, class], *damage, lang);
                lines.push(
                    [
                        vec![label(lang.damage())],
                        dice(roll, tumbling, ""),
                        vec![" = ".into()],
                        once_settled(sum),
                    ]
                    .concat()
                    .into(),
                );
            }
            Event::Initiative { rolls, winner, .. } => {
                let own = &rolls[side];
                let mut sum = arithmetic(&own.roll, [&own.class, &None], own.total, lang);
                sum.extend(
                    (*winner == Some(side))
                        .then(|| Span::styled(format!("  ★ {}", lang.attacks()), theme::ACCENT)),
                );
                lines.push(dice(&own.roll, tumbling, "").into());
                lines.push(
                    [vec![label(lang.initiative_label())], once_settled(sum)].concat().into(),
                );
                break;
            }
            Event::StartingHp { side: owner, base, roll, hp } if *owner == side => {
                let sum = vec![
                    Span::raw(format!("{base} + {} = ", roll.total)),
                    Span::styled(hp.to_string(), theme::STRONG),
                ];
                lines.push(dice(roll, tumbling, "").into());
                lines.push([vec![label(lang.starting_hp())], once_settled(sum)].concat().into());
            }
            _ => {}
        }
    }
    lines.reverse();
    lines
}

/// A total and its percentages, as in `17 +9% +8% = 21`.
fn arithmetic(
    roll: &Roll,
    modifiers: [&Option<Modifier>; 2],
    result: u16,
    lang: Lang,
) -> Vec<Span<'static>> {
    let percents: String =
        modifiers.into_iter().flatten().map(|it| format!(" {}", lang.say(it))).collect();
    let steps = (!percents.is_empty()).then(|| Span::raw(format!("{}{percents} = ", roll.total)));
    steps.into_iter().chain([Span::styled(result.to_string(), theme::STRONG)]).collect()
}

fn tactics(game: &Fight, moment: &Moment, side: Side, lang: Lang) -> Vec<Line<'static>> {
    let (position, blow, roll) = (game.position, game.blow(), &game.rolls[side]);
    let alarm = |on: bool| if on { theme::DANGER } else { theme::PLAIN };
    let (state, name) = match side {
        Side::Hero => {
            let Supplies { potions, focus } = position.supplies;
            let potions =
                [label(lang.potions()), pips(potions, Supplies::FULL.potions, theme::GOOD)];
            let focus = [
                label(format!("   {}", lang.focus())),
                pips(focus, Supplies::FULL.focus, theme::COACH),
            ];
            ([potions, focus].concat(), lang.your_roll())
        }
        Side::Foe => {
            let breath = Span::styled(lang.breath(position), alarm(blow.breath));
            (
                vec![
                    breath,
                    Span::raw(" · "),
                    Span::styled(lang.rage(position), alarm(blow.enraged)),
                ],
                lang.its_blow(),
            )
        }
    };
    let opened = moment.begun.last().filter(|event| matches!(event, Event::Dice { .. }));
    let tumbling = opened.and_then(|event| moment.tumbling(event));
    let mut rolled = [vec![label(name)], dice(roll, tumbling, " ")].concat();
    if tumbling.is_none() {
        rolled.push(Span::raw("= "));
        rolled.push(Span::styled(roll.total.to_string(), theme::STRONG));
        if side == Side::Foe && blow.total != blow.working.base {
            let factors =
                [blow.breath.then(|| " ×2".into()), blow.enraged.then(|| format!(" +{RAGE}"))];
            let factors: String = factors.into_iter().flatten().collect::<Vec<String>>().concat();
            rolled.push(Span::styled(format!(",{factors} = {}", blow.total), theme::DANGER));
        }
    }
    vec![state.into(), rolled.into()]
}

fn label(text: String) -> Span<'static> {
    Span::styled(text + " ", theme::FAINT)
}

fn pips(have: u8, most: u8, style: Style) -> Span<'static> {
    Span::styled("●".repeat(have.into()) + &"○".repeat((most - have).into()), style)
}

/// The faces of a roll. While `tumbling` runs from 0 to 1, they settle one after the other.
fn dice(roll: &Roll, tumbling: Option<f32>, gap: &str) -> Vec<Span<'static>> {
    let count = roll.faces.len() as f32;
    let die = |(index, &face): (u16, &u16)| match tumbling {
        Some(progress) if progress < 0.4 + 0.6 * f32::from(index + 1) / count => {
            let showing = (index * 7 + (progress * 12.0) as u16 * 5) % roll.sides.min(9) + 1;
            Span::styled(format!("<{showing}>{gap}"), theme::FAINT)
        }
        _ => Span::styled(format!("[{face}]{gap}"), theme::STRONG),
    };
    (0..).zip(&roll.faces).map(die).collect()
}
