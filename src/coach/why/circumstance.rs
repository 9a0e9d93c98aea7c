//! Finds what is special about a turn, by playing it again without each thing in turn.

use crate::coach::reason::{Circumstance, Measure, Pair, Why};
use crate::odds::FightOdds;
use crate::rules::fight::{Fight, Move, Position, Relic, Relics};
use crate::rules::{Action, BySide, Preview, Side};

/// The most damage that can be called "only".
const LITTLE: u16 = 6;

/// A turn, real or imagined.
#[derive(Clone, Copy)]
struct Trial {
    position: Position,
    dice: BySide<u16>,
}

/// The circumstance without which the other action would be as good, and if there are several, the one
/// that counts most.
pub fn why(odds: &FightOdds, game: &Fight, actions: Pair<Action>) -> Option<Why> {
    let turn = Trial { position: game.position, dice: game.dice() };
    let real = turn.play(actions)?;
    let trials = turn.without_each().filter_map(|(circumstance, plain)| {
        let imagined = plain.play(actions)?;
        // Only this turn is imagined: the fight goes on as it really would.
        let chances = imagined.map(|(_, Position { health, supplies, .. })| {
            odds.at(Position { health, supplies, ..real.best.1 }).value()
        });
        let measure = most_changed(circumstance, real, imagined)?;
        let amounts = real.map(|outcome| amount(measure, outcome));
        let why = Why::Because { circumstance, measure, amounts };
        Some((chances.other - chances.best, why))
    });
    trials.filter(|(lead, _)| *lead >= 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, why)| why)
}

impl Trial {
    fn play(self, actions: Pair<Action>) -> Option<Pair<(Preview, Position)>> {
        actions.try_map(|action| self.position.outcome(action, self.dice).ok())
    }

    /// The turn with a plain strike, without each relic, and with a middling roll for either side.
    fn without_each(self) -> impl Iterator<Item = (Circumstance, Self)> {
        let (encounter, foe_move) = (self.position.encounter, self.position.foe_move());
        let mut strike = self;
        (strike.position.encounter.foe.moves, strike.position.cycle) = (&[Move::Strike], 0);
        strike.position.hand = None;
        let moves = (foe_move != Move::Strike)
            .then_some((Circumstance::Move(encounter.foe.creature, foe_move), strike));

        let relics = encounter.kit.relics.iter().map(move |relic| {
            let (mut bare, rest) = (self, encounter.kit.relics.iter().filter(|&it| it != relic));
            bare.position.encounter.kit.relics = rest.fold(Relics::NONE, Relics::with);
            (Circumstance::Relic(relic), bare)
        });

        let rolls = Side::BOTH.into_iter().filter_map(move |side| {
            let (circumstance, middling) = match self.dice[side] {
                total @ ..=8 => (Circumstance::LowRoll(side, total), 11),
                total @ 13.. => (Circumstance::HighRoll(side, total), 10),
                _ => return None,
            };
            let mut usual = self;
            usual.dice[side] = middling;
            Some((circumstance, usual))
        });
        moves.into_iter().chain(relics).chain(rolls)
    }
}

fn amount(measure: Measure, (preview, next): (Preview, Position)) -> u16 {
    match measure {
        Measure::Dealt => preview.dealt,
        Measure::Regained => preview.regained,
        Measure::Taken => preview.taken,
        Measure::Focus => next.supplies.focus.into(),
    }
}

/// The amount in which the best action gains most on the other, from the imagined turn to the real.
fn most_changed(
    circumstance: Circumstance,
    real: Pair<(Preview, Position)>,
    imagined: Pair<(Preview, Position)>,
) -> Option<Measure> {
    let gain = |measure| {
        let lead = |outcomes: Pair<_>| {
            let Pair { best, other } = outcomes.map(|it| i32::from(amount(measure, it)));
            if measure == Measure::Taken { other - best } else { best - other }
        };
        lead(real) - lead(imagined)
    };
    let measures = [Measure::Focus, Measure::Dealt, Measure::Regained, Measure::Taken];
    // A drain changes no amount: it makes what the hero takes count twice.
    let is_changed =
        |&it: &Measure| gain(it) > 0 || matches!(circumstance, Circumstance::Move(_, Move::Drain));
    let tells =
        |&it: &Measure| is_telling(circumstance, it, real.map(|outcome| amount(it, outcome)));
    measures.into_iter().filter(is_changed).filter(tells).max_by_key(|&it| gain(it))
}

/// Whether the amounts show the circumstance at work, rather than some side effect of it.
fn is_telling(
    circumstance: Circumstance,
    measure: Measure,
    Pair { best, other }: Pair<u16>,
) -> bool {
    let (less, little_more) = (best < other, best > other && best - other <= LITTLE);
    match (circumstance, measure) {
        (Circumstance::Move(_, made), Measure::Taken) => match made {
            Move::Smash | Move::Drain => less,
            Move::Gather | Move::Shell => little_more,
            Move::Thorns | Move::Mimic => less || little_more,
            Move::Pierce => best == other,
            Move::Strike | Move::Lunge | Move::Hex => false,
        },
        (Circumstance::Move(_, Move::Shell), Measure::Dealt) => less,
        (Circumstance::Move(_, Move::Lunge), Measure::Dealt) => best > other,
        (Circumstance::Move(_, Move::Hex), Measure::Focus) => best > other,
        (Circumstance::Move(..), _) => false,
        (Circumstance::Relic(relic), Measure::Taken) => less && relic == Relic::Pavise,
        (Circumstance::LowRoll(Side::Foe, _), Measure::Taken) => little_more,
        (Circumstance::HighRoll(Side::Foe, _), Measure::Taken) => less,
        (_, Measure::Taken) => false,
        (Circumstance::Relic(_) | Circumstance::HighRoll(..), _) => best > other,
        (Circumstance::LowRoll(..), _) => less,
    }
}
