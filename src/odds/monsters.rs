//! Elemental Monsters, solved in whole numbers by counting the opponents that may come.
//!
//! No die falls during a fight and more HP never hurts, so best play leaves each fight with the
//! most HP it can. That figure has a closed form, and the rest is counting.

use strum::VariantArray;

use super::Chance;
use crate::rules::monsters::{
    ATTRIBUTE, CHAMPION_HP, FIGHTS, Monster, Monsters, OPPONENT_HP, PICKS,
};
use crate::rules::{BySide, Element};

const OUTCOMES: usize = FIGHTS as usize + 1;
const CANDIDATES: u32 = PICKS.len() as u32;
const HP_VALUES: usize = CHAMPION_HP as usize + 1;

/// The number of equally likely futures in which best play wins 0, 1, 2 and 3 fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook([u128; OUTCOMES]);

impl Outlook {
    pub fn chance_of(self, fights_won: u8) -> Chance {
        Chance::of_ways(self.0[usize::from(fights_won)], self.total())
    }

    pub fn win(self) -> Chance {
        self.chance_of(FIGHTS)
    }

    /// Orders outlooks over the same futures: by winning them all, then by fights won.
    pub(super) fn merit(self) -> (u128, u128) {
        (self.0[OUTCOMES - 1], (0..).zip(self.0).map(|(fights, ways)| fights * ways).sum())
    }

    fn total(self) -> u128 {
        self.0.iter().sum()
    }

    fn only(fights_won: u8, ways: u128) -> Self {
        Self([ways, 0, 0, 0]).after_winning(fights_won)
    }

    fn after_winning(mut self, fights: u8) -> Self {
        self.0.rotate_right(fights.into());
        self
    }

    fn add(&mut self, other: Self, times: u128) {
        self.0.iter_mut().zip(other.0).for_each(|(ways, more)| *ways += more * times);
    }
}

/// A champion's outlook by fights still to start, then by HP.
type Campaign = [[Outlook; HP_VALUES]; OUTCOMES];

pub struct MonstersOdds {
    /// By strength, then intelligence. A champion's own element makes no difference.
    campaigns: Vec<Vec<Campaign>>,
}

impl MonstersOdds {
    pub fn solve() -> Self {
        let by_intelligence = |strength| {
            let champion =
                |intelligence| Monster { strength, intelligence, element: Element::Fire };
            ATTRIBUTE.map(champion).map(campaign).collect()
        };
        Self { campaigns: ATTRIBUTE.map(by_intelligence).collect() }
    }

    /// Before any champion is rolled.
    pub fn start(&self, draft: bool) -> Outlook {
        self.best_of(if draft { CANDIDATES } else { 1 })
    }

    /// Picking the best among `rolled` random champions.
    fn best_of(&self, rolled: u32) -> Outlook {
        let mut champions: Vec<_> = self.campaigns.iter().flatten().map(fresh).collect();
        champions.sort_by_key(|outlook| outlook.merit());
        let mut all = Outlook::default();
        for (worse, outlook) in (0_u128..).zip(champions) {
            // The draws whose best is this champion.
            let draws = (worse + 1).pow(rolled) - worse.pow(rolled);
            all.add(outlook, draws);
        }
        all
    }

    /// Before the first opponent is seen.
    pub fn champion(&self, strength: u16, intelligence: u16) -> Outlook {
        fresh(self.campaign(strength, intelligence))
    }

    pub fn at(&self, game: &Monsters) -> Outlook {
        let BySide { hero, foe } = game.fighters;
        let ahead =
            &self.campaign(hero.strength, hero.intelligence)[usize::from(FIGHTS - game.fight)];
        match most_hp_left(hero, foe, game.health.hp()) {
            0 => ahead[0].after_winning(game.fight - 1),
            hp => ahead[usize::from(hp)].after_winning(game.fight),
        }
    }

    fn campaign(&self, strength: u16, intelligence: u16) -> &Campaign {
        &self.campaigns[usize::from(strength)][usize::from(intelligence)]
    }
}

fn fresh(campaign: &Campaign) -> Outlook {
    campaign[OUTCOMES - 1][HP_VALUES - 1]
}

fn campaign(champion: Monster) -> Campaign {
    // How many opponents leave the champion with each HP, from each HP.
    let mut results = [[0_u32; HP_VALUES]; HP_VALUES];
    for strength in ATTRIBUTE {
        for &element in Element::VARIANTS {
            let opponent = Monster { strength, intelligence: 0, element };
            for foe in OPPONENT_HP {
                let fight = Fight::new(champion, opponent, foe);
                for (hp, results) in (0..).zip(&mut results) {
                    results[usize::from(fight.most_hp_left(hp))] += 1;
                }
            }
        }
    }

    let mut campaign = [[Outlook::only(0, 1); HP_VALUES]; OUTCOMES];
    for fights in 1..OUTCOMES {
        let later = campaign[fights - 1];
        campaign[fights] = results.map(|results| {
            let mut outlook = Outlook::only(0, later[0].total() * u128::from(results[0]));
            for hp in (1..HP_VALUES).filter(|&hp| results[hp] > 0) {
                outlook.add(later[hp].after_winning(1), results[hp].into());
            }
            outlook
        });
    }
    campaign
}

fn most_hp_left(champion: Monster, opponent: Monster, hp: BySide<u16>) -> u16 {
    if hp.foe == 0 { hp.hero } else { Fight::new(champion, opponent, hp.foe).most_hp_left(hp.hero) }
}

struct Fight {
    /// The HP lost by attacking until the opponent falls.
    cost: u16,
    /// The HP that healing can climb to before the last attack, or 0 if it can't outpace the hits.
    ceiling: u16,
}

impl Fight {
    fn new(champion: Monster, opponent: Monster, opponent_hp: u16) -> Self {
        let taken = opponent.damage_to(champion);
        let attacks = opponent_hp.div_ceil(champion.damage_to(opponent));
        let ceiling = if champion.healing() > taken { CHAMPION_HP - taken } else { 0 };
        Self { cost: (attacks - 1) * taken, ceiling }
    }

    /// 0 when the fight can't be won.
    fn most_hp_left(&self, hp: u16) -> u16 {
        if hp == 0 { 0 } else { hp.saturating_sub(self.cost).max(self.ceiling) }
    }
}
