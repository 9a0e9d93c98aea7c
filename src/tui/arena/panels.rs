//! The figures around the fighters: names and gauges above, dice and attributes below.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::animation::Moment;
use super::stage::{halves, thirds};
use crate::rules::dice::Roll;
use crate::rules::dragon::Modifier;
use crate::rules::fight::{Fight, Move, Supplies};
use crate::rules::monsters::Monsters;
use crate::rules::quest::Quest;
use crate::rules::{Cause, Edge, Event, Game, Offer, Phase, Side};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::theme;
use crate::tui::widgets::gauge::HealthGauge;
use crate::tui::widgets::supplies;

pub fn gauges(canvas: &mut Canvas, area: Rect, moment: &Moment, lang: Lang) {
    let Some(vitals) = moment.vitals else {
        let invitation = match moment.game.phase() {
            Phase::Pick(Offer::Champions) => lang.pick_a_champion(),
            _ => String::new(),
        };
        return canvas.line(area, 1, Line::styled(invitation, theme::STRONG).centered());
    };
    for side in Side::BOTH {
        let (area, settled, counting) =
            (halves(area)[side], vitals[side].settled, vitals[side].counting);
        let mut name = vec![Span::styled(lang.fighter(moment.game, side), theme::STRONG)];
        let element =
            moment.game.element(side).map(|it| Span::styled(lang.say(it), theme::element(it)));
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
            // The last dice are spent, and the moves would be those of a turn to come.
            Game::Tactics(_) | Game::Quest(_) if moment.game.ending().is_some() => Vec::new(),
            Game::Tactics(fight) => {
                face_up(fight, breath_and_rage(fight, lang), moment, side, lang)
            }
            Game::Quest(quest) => quest
                .fight()
                .map_or(Vec::new(), |it| face_up(it, moves(it, lang), moment, side, lang)),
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
            Event::Hit { attacker, cause: Cause::Roll { roll, difficulty, class }, .. }
                if *attacker == side =>
            {
                let sum = arithmetic(roll, [difficulty, class], lang);
                // Two percentages leave no room for the label.
                let name = (difficulty.is_none() || class.is_none()).then(|| label(lang.damage()));
                lines.push(
                    [
                        Vec::from_iter(name),
                        dice(roll, tumbling, ""),
                        vec![" ".into()],
                        once_settled(sum),
                    ]
                    .concat()
                    .into(),
                );
            }
            Event::Initiative { rolls, winner, .. } => {
                let own = &rolls[side];
                let mut sum = arithmetic(&own.roll, [&own.class, &None], lang);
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

/// A total and its percentages, as in `17, +9% → 19, +8% → 21`.
fn arithmetic(roll: &Roll, modifiers: [&Option<Modifier>; 2], lang: Lang) -> Vec<Span<'static>> {
    let (mut steps, mut result) = (String::new(), roll.total);
    for modifier in modifiers.into_iter().flatten() {
        steps += &format!("{result}, {} → ", lang.say(modifier));
        result = modifier.after;
    }
    vec![Span::raw(steps), Span::styled(result.to_string(), theme::STRONG)]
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

/// A side's dice, under the hero's supplies or the foe's `plan`.
fn face_up(
    fight: &Fight,
    plan: Line<'static>,
    moment: &Moment,
    side: Side,
    lang: Lang,
) -> Vec<Line<'static>> {
    let (Supplies { potions, focus }, roll) = (fight.position.supplies, &fight.rolls[side]);
    let (state, name) = match side {
        Side::Hero => {
            let both = [
                &supplies::potions(potions, lang)[..],
                &["   ".into()],
                &supplies::focus(focus, lang),
            ];
            (both.concat().into(), lang.your_roll())
        }
        Side::Foe => (plan, lang.its_roll()),
    };
    let tumbling = match moment.beat {
        Some((Event::Foe { .. }, _)) => Some(0.0),
        Some((event @ Event::Dice { .. }, _)) => moment.tumbling(event),
        _ => None,
    };
    let mut rolled = [vec![label(name)], dice(roll, tumbling, " ")].concat();
    if tumbling.is_none() {
        let (edge, blow) = (fight.position.encounter.edge()[side], fight.blow().total);
        rolled.extend([Span::raw("= "), Span::styled(roll.total.to_string(), theme::STRONG)]);
        if let Some(element) = moment.game.element(side).filter(|_| edge > 0) {
            let step = format!(", +{edge} → {}", roll.total + edge);
            rolled.push(Span::styled(step, theme::element(element)));
        } else if side == Side::Foe && blow != roll.total {
            rolled.push(Span::styled(format!(" → {}", lang.its_blow(blow)), theme::DANGER));
        }
    }
    vec![state, rolled.into()]
}

fn label(text: String) -> Span<'static> {
    Span::styled(text + " ", theme::FAINT)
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
