//! Finds what comes of the best action's gains, later in the fight.

use std::cell::OnceCell;

use super::forecast::{Forecast, Playout};
use super::trade::with_hp;
use crate::coach::reason::{Aim, InTen, Pair, Sequel, Tempo};
use crate::odds::FightOdds;
use crate::rules::fight::{Move, Position, Supplies, technique_cost};
use crate::rules::{Action, Preview, Side};

/// What happens this often is what mostly happens.
const MOSTLY: InTen = InTen(6);
/// What happens less often than this is too rare to plan for.
const AT_TIMES: InTen = InTen(4);
/// A move is too far off to plan for after this many turns.
const HORIZON: u32 = 3;
/// The HP by which a potion must regain more at one time than at another, for that to be a reason.
const BETTER_POTION: u16 = 3;

/// Two actions that both leave the fight open. Each is played out only if a sequel needs it.
pub struct Sequels<'a> {
    odds: &'a FightOdds,
    actions: Pair<Action>,
    previews: Pair<Preview>,
    next: Pair<Position>,
    forecasts: Pair<OnceCell<Forecast>>,
    /// The best action's gains, from the one that counts most.
    leads: Vec<Lead>,
}

/// What one position can have more of than another.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Damage,
    Hp,
    Potion,
    Focus,
}

impl Lead {
    /// The best action's position without this lead.
    fn undone(self, Pair { mut best, other }: Pair<Position>) -> Position {
        let (Supplies { potions, focus }, hp) = (other.supplies, other.health.hp());
        match self {
            Self::Damage => best.health.foe = best.health.foe.at(hp.foe.max(best.health.foe.hp())),
            Self::Hp => best = with_hp(best, hp.hero.min(best.health.hero.hp())),
            Self::Potion => best.supplies.potions = potions.min(best.supplies.potions),
            Self::Focus => best.supplies.focus = focus.min(best.supplies.focus),
        }
        best
    }
}

impl<'a> Sequels<'a> {
    pub fn new(
        odds: &'a FightOdds,
        actions: Pair<Action>,
        previews: Pair<Preview>,
        next: Pair<Position>,
    ) -> Self {
        let without = |lead: Lead| odds.at(lead.undone(next)).value();
        let mut leads = vec![Lead::Damage, Lead::Hp, Lead::Potion, Lead::Focus];
        leads.retain(|&it| without(it) < odds.at(next.best).value());
        leads.sort_by(|&a, &b| without(a).total_cmp(&without(b)));
        let forecasts = Pair { best: OnceCell::new(), other: OnceCell::new() };
        Self { odds, actions, previews, next, forecasts, leads }
    }

    /// Finds a coming moment that the gain which counts most is for.
    pub fn turning_point(&self) -> Option<Sequel> {
        match self.leads.first()? {
            Lead::Damage => self.outruns(),
            Lead::Hp => self.braces(),
            Lead::Potion => None,
            Lead::Focus => self.aims(),
        }
    }

    /// Finds what a gain does over the rest of the fight, trying first the one that counts most.
    pub fn of_gains(&self) -> Option<Sequel> {
        let sequel = self.leads.iter().find_map(|lead| match lead {
            Lead::Damage => self.race().or_else(|| self.unspent()).or_else(|| self.hastens()),
            Lead::Hp => (self.potion().or_else(|| self.race()))
                .or_else(|| self.unspent())
                .or_else(|| self.outlasts()),
            Lead::Potion => self.spare().or_else(|| self.potion()),
            Lead::Focus => self.technique(),
        });
        sequel.or_else(|| self.potion_waits())
    }

    fn best(&self) -> &Forecast {
        self.forecasts.best.get_or_init(|| Forecast::of(self.odds, self.next.best))
    }

    fn other(&self) -> &Forecast {
        self.forecasts.other.get_or_init(|| Forecast::of(self.odds, self.next.other))
    }

    fn how_often(&self, happens: impl Fn(&Playout) -> bool) -> Pair<InTen> {
        Pair { best: self.best(), other: self.other() }.map(|it| it.how_often(&happens))
    }

    /// The foe's moves that are near enough to plan for.
    fn coming(&self) -> impl Iterator<Item = Aim> {
        let foe = self.next.best.encounter.foe.creature;
        let moves = (1..=HORIZON).zip(self.next.best.coming());
        moves.map(move |(turns, foe_move)| Aim { foe, foe_move, turns })
    }

    fn smash(&self) -> Option<Aim> {
        self.coming().find(|it| it.foe_move == Move::Smash)
    }

    fn outruns(&self) -> Option<Sequel> {
        let aim = self.smash()?;
        let fells = self.how_often(|it| it.falls_within(Side::Foe, aim.turns));
        fells.best.is_well_above(fells.other).then_some(Sequel::Outruns { aim, fells })
    }

    fn braces(&self) -> Option<Sequel> {
        let aim = self.smash()?;
        let falls = self.how_often(|it| it.falls_within(Side::Hero, aim.turns));
        falls.other.is_well_above(falls.best).then_some(Sequel::Braces { aim, falls })
    }

    /// Only when the best action drinks the potion.
    pub fn undrunk(&self) -> Option<Sequel> {
        let held = self.next.other.supplies.potions;
        let is_undrunk = |it: &Playout| it.falls(Side::Hero) && it.end.supplies.potions == held;
        let often = (self.actions.best == Action::Heal).then(|| self.other().how_often(is_undrunk));
        often.filter(|it| it.is_well_above(InTen(0))).map(Sequel::Undrunk)
    }

    /// Only when the focus decides, and the other action leaves too little for the technique.
    fn aims(&self) -> Option<Sequel> {
        let Pair { best, other } = self.next;
        let decides = other.supplies.focus < technique_cost(best.encounter.kit.class)
            && self.odds.at(Lead::Focus.undone(self.next)) <= self.odds.at(other);
        let is_spent_on = |aim: &Aim| {
            let index = aim.turns as usize - 1;
            let spends =
                |it: &Playout| it.turns.get(index).is_some_and(|it| it.action == Action::Technique);
            self.best().how_often(spends) >= MOSTLY
        };
        let is_big = |aim: &Aim| decides && matches!(aim.foe_move, Move::Smash | Move::Lunge);
        self.coming().filter(is_big).find(is_spent_on).map(Sequel::Aims)
    }

    fn technique(&self) -> Option<Sequel> {
        let (forecast, technique) = (self.best(), Action::Technique);
        let dealt = forecast.mean(|it| Some(it.first(technique)?.preview.dealt))?;
        let saved = forecast.mean(|it| {
            it.first(technique).map(|it| it.attack_takes.saturating_sub(it.preview.taken))
        })?;
        let (dealt, saved) = (dealt.round() as u16, saved.round() as u16);
        // To wait is no advice if the technique does as much now.
        let Pair { best, other } = self.previews;
        let is_better_later = self.actions.other != technique
            || dealt + saved > other.dealt + best.taken.saturating_sub(other.taken);
        let is_used = forecast.how_often(|it| it.first(technique).is_some()) >= AT_TIMES;
        (is_used && is_better_later).then_some(Sequel::Technique { dealt, saved })
    }

    fn unspent(&self) -> Option<Sequel> {
        let is_unspent = |it: &Playout| it.first(Action::Technique).is_none();
        let spends = self.actions.best == Action::Technique;
        let often = spends.then(|| self.other().how_often(is_unspent));
        often.filter(|it| *it >= AT_TIMES).map(Sequel::Unspent)
    }

    /// Whichever action drinks the potion, the best must get more out of it.
    fn potion(&self) -> Option<Sequel> {
        let drinks = self.actions.map(|it| it == Action::Heal);
        let (now, waiting) = match drinks {
            Pair { best: true, .. } => (self.previews.best.regained, self.other()),
            Pair { other: true, .. } => (self.previews.other.regained, self.best()),
            _ => return None,
        };
        let later = next_potion(waiting)?;
        let (more, less) = if drinks.best { (now, later) } else { (later, now) };
        (more >= less + BETTER_POTION).then_some(Sequel::Potion { now, later })
    }

    fn potion_waits(&self) -> Option<Sequel> {
        let later = (self.actions.other == Action::Heal).then(|| next_potion(self.best()))??;
        Some(Sequel::PotionWaits { later })
    }

    /// Only a monster has fights after it.
    fn spare(&self) -> Option<Sequel> {
        let Position { encounter, supplies, .. } = self.next.best;
        let is_kept =
            |it: &Playout| it.falls(Side::Foe) && it.end.supplies.potions == supplies.potions;
        let often = (!encounter.foe.creature.is_dragon()).then(|| self.best().how_often(is_kept));
        often.filter(|&it| it >= MOSTLY).map(Sequel::Spare)
    }

    /// What the hero deals and takes in an average turn after the best action.
    fn rates(&self) -> Option<(f64, f64)> {
        let dealt = self.best().pace(self.next.best.health.foe.hp())?;
        Some((dealt, self.best().mean_of_turns(|it| it.taken)?))
    }

    /// Only when the best action wins the race or draws it, and the other loses it. A potion would
    /// blur the count, so there must be none.
    fn race(&self) -> Option<Sequel> {
        if self.next.map(|it| it.supplies.potions) != (Pair { best: 0, other: 0 }) {
            return None;
        }
        let (dealt, taken) = self.rates()?;
        let turns = |hp: u16, rate: f64| (f64::from(hp) / rate).ceil() as u16;
        let needs = self.next.map(|it| turns(it.health.foe.hp(), dealt));
        let lasts = self.next.map(|it| turns(it.health.hero.hp(), taken));
        (needs.best <= lasts.best && needs.other > lasts.other)
            .then_some(Sequel::Race { needs, lasts })
    }

    /// The time that the first position's lead in damage saves, and the HP that it has less for it.
    fn tempo(&self, next: Pair<Position>) -> Option<(Tempo, u16)> {
        let Pair { best: ahead, other: behind } = next.map(|it| it.health.hp());
        let lead = behind.foe.checked_sub(ahead.foe).filter(|&it| it > 0)?;
        let (dealt, taken) = self.rates()?;
        let half_turns = match 2.0 * f64::from(lead) / dealt {
            few @ ..3.5 => few.round(),
            many => 2.0 * (many / 2.0).round(),
        };
        let tempo = Tempo { half_turns: half_turns as u16, taken: taken.round() as u16 };
        Some((tempo, behind.hero.saturating_sub(ahead.hero)))
    }

    fn hastens(&self) -> Option<Sequel> {
        let (tempo, price) = self.tempo(self.next)?;
        (tempo.half_turns * tempo.taken > 2 * price).then_some(Sequel::Hastens(tempo))
    }

    fn outlasts(&self) -> Option<Sequel> {
        let (tempo, price) = self.tempo(self.next.flipped())?;
        (tempo.half_turns * tempo.taken < 2 * price).then_some(Sequel::Outlasts(tempo))
    }
}

/// What the next potion regains, unless it is seldom drunk.
fn next_potion(forecast: &Forecast) -> Option<u16> {
    let regained = forecast.mean(|it| Some(it.first(Action::Heal)?.preview.regained))?;
    let is_drunk = forecast.how_often(|it| it.first(Action::Heal).is_some()) >= AT_TIMES;
    is_drunk.then_some(regained.round() as u16)
}
