//! Solves Elemental Monsters exactly. The only luck is in which monsters are rolled, so the odds come
//! from counting *futures*. A future is one possible line-up of the monsters still to be rolled. All
//! futures are equally likely.
//!
//! A fight has no dice, and more HP never hurts. So best play ends each fight with as much HP as
//! possible. [`FightPlan`] has a formula for that HP, which a test checks against the rules.

use std::iter::zip;

use strum::VariantArray;

use super::Chance;
use crate::rules::Element;
use crate::rules::monsters::{
    ATTRIBUTE_RANGE, CHAMPION_HP, FIGHT_COUNT, Monster, Monsters, OPPONENT_HP, PICKS,
};

/// The length of an array that is indexed by a number of fights, from 0 to `FIGHT_COUNT`.
const FIGHTS_ARRAY_LEN: usize = FIGHT_COUNT as usize + 1;
/// The length of an array that is indexed by a champion's HP, from 0 to `CHAMPION_HP`.
const HP_ARRAY_LEN: usize = CHAMPION_HP as usize + 1;

/// How likely best play is to win 0, 1, 2 or 3 fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FightsWonOdds {
    /// Element `n` is the number of futures in which best play wins exactly `n` fights.
    futures_by_wins: [u128; FIGHTS_ARRAY_LEN],
}

/// A sort key for [`FightsWonOdds`]: better odds have a greater key. The second field breaks ties.
/// Keys are only comparable between odds that count the same number of futures.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranking {
    futures_winning_all: u128,
    /// The sum, over all futures, of the fights won.
    total_fights_won: u128,
}

impl FightsWonOdds {
    pub fn chance_of_winning_exactly(self, fights_won: u8) -> Chance {
        Chance::from_ratio(self.futures_by_wins[usize::from(fights_won)], self.future_count())
    }

    /// The chance of winning all the fights.
    pub fn chance_of_winning_all(self) -> Chance {
        self.chance_of_winning_exactly(FIGHT_COUNT)
    }

    pub(super) fn ranking(self) -> Ranking {
        let mut total_fights_won = 0;
        for (fights_won, future_count) in zip(0.., self.futures_by_wins) {
            total_fights_won += fights_won * future_count;
        }
        let futures_winning_all = self.futures_by_wins[usize::from(FIGHT_COUNT)];
        Ranking { futures_winning_all, total_fights_won }
    }

    fn future_count(self) -> u128 {
        self.futures_by_wins.iter().sum()
    }

    /// The odds in which each of `future_count` futures ends with no fight won.
    fn without_wins(future_count: u128) -> Self {
        Self { futures_by_wins: [future_count, 0, 0, 0] }
    }

    /// The same futures, with `extra_wins` more fights won in each.
    fn plus_wins(mut self, extra_wins: u8) -> Self {
        // This moves each count to a higher index. No game has more than `FIGHT_COUNT` wins, so
        // only zeros wrap around.
        self.futures_by_wins.rotate_right(extra_wins.into());
        self
    }

    /// Adds the futures of `other`, each counted `weight` times.
    fn add_weighted(&mut self, other: Self, weight: u128) {
        for (own_count, other_count) in zip(&mut self.futures_by_wins, other.futures_by_wins) {
            *own_count += other_count * weight;
        }
    }
}

/// The odds of every champion, at any point of a game of Elemental Monsters.
pub struct MonstersOdds {
    /// Indexed by `[strength][intelligence]`, which both start at 0. The champion's element makes no
    /// difference, because opponents have each element equally often.
    champions: Vec<Vec<ChampionOdds>>,
}

impl MonstersOdds {
    pub fn solve() -> Self {
        let mut champions = Vec::new();
        for strength in ATTRIBUTE_RANGE {
            let by_intelligence = ATTRIBUTE_RANGE.map(|intelligence| {
                ChampionOdds::solve(Monster { strength, intelligence, element: Element::Fire })
            });
            champions.push(by_intelligence.collect());
        }
        Self { champions }
    }

    /// The odds before any champion is rolled. In a `draft`, the player picks one of several.
    pub fn at_start(&self, draft: bool) -> FightsWonOdds {
        let candidate_count = if draft { PICKS.len() as u32 } else { 1 };
        self.with_best_of(candidate_count)
    }

    /// The odds of a player who picks the best of `candidate_count` random champions.
    fn with_best_of(&self, candidate_count: u32) -> FightsWonOdds {
        let mut worst_first: Vec<_> =
            self.champions.iter().flatten().map(ChampionOdds::at_start).collect();
        worst_first.sort_by_key(|odds| odds.ranking());
        let mut overall = FightsWonOdds::default();
        for (worse_champion_count, champion_odds) in zip(0_u128.., worst_first) {
            // A draw is one possible list of candidates. This champion is the best of a draw that
            // has no better champion, unless the draw has only worse ones.
            let draws_with_none_better = (worse_champion_count + 1).pow(candidate_count);
            let draws_with_only_worse = worse_champion_count.pow(candidate_count);
            let draws_with_this_as_best = draws_with_none_better - draws_with_only_worse;
            overall.add_weighted(champion_odds, draws_with_this_as_best);
        }
        overall
    }

    /// The odds of a champion before its first opponent is seen.
    pub fn for_champion(&self, strength: u16, intelligence: u16) -> FightsWonOdds {
        self.champion_odds(strength, intelligence).at_start()
    }

    /// The odds of a game under way. The fights already won are included in the count.
    pub fn in_game(&self, game: &Monsters) -> FightsWonOdds {
        let champion = game.fighters.hero;
        let hp = game.health.hp();
        let has_won_this_fight = hp.foe == 0;
        let hp_after_fight = if has_won_this_fight {
            hp.hero
        } else {
            FightPlan::new(champion, game.fighters.foe, hp.foe).most_hp_left(hp.hero)
        };
        let loses_this_fight = hp_after_fight == 0;
        // Fights are numbered from 1, and the champion has won every fight before this one.
        let fights_won = if loses_this_fight { game.fight_number - 1 } else { game.fight_number };
        let fights_left = FIGHT_COUNT - game.fight_number;
        let odds = self.champion_odds(champion.strength, champion.intelligence);
        odds.with_fights_left(fights_left, hp_after_fight).plus_wins(fights_won)
    }

    fn champion_odds(&self, strength: u16, intelligence: u16) -> &ChampionOdds {
        &self.champions[usize::from(strength)][usize::from(intelligence)]
    }
}

/// How many of its remaining fights one champion wins.
struct ChampionOdds {
    /// Indexed by `[fights still to start][champion's HP]`. A champion with 0 HP wins no more fights.
    table: [[FightsWonOdds; HP_ARRAY_LEN]; FIGHTS_ARRAY_LEN],
}

impl ChampionOdds {
    fn solve(champion: Monster) -> Self {
        let opponent_counts_by_hp_before = count_opponents_by_result(champion);
        // Row 0 has no fight left, so it has a single future, with no wins. The loop overwrites every
        // other row, using the row before.
        let mut table = [[FightsWonOdds::without_wins(1); HP_ARRAY_LEN]; FIGHTS_ARRAY_LEN];
        for fights_left in 1..FIGHTS_ARRAY_LEN {
            let later_odds = table[fights_left - 1];
            table[fights_left] = opponent_counts_by_hp_before
                .map(|opponent_counts| odds_with_one_more_fight(&opponent_counts, &later_odds));
        }
        Self { table }
    }

    fn with_fights_left(&self, fights_left: u8, hp: u16) -> FightsWonOdds {
        self.table[usize::from(fights_left)][usize::from(hp)]
    }

    fn at_start(&self) -> FightsWonOdds {
        self.with_fights_left(FIGHT_COUNT, CHAMPION_HP)
    }
}

/// Returns a table in which `[hp_before][hp_after]` is the number of possible opponents that take
/// `champion` from `hp_before` to `hp_after`. A defeat has an `hp_after` of 0.
fn count_opponents_by_result(champion: Monster) -> [[u32; HP_ARRAY_LEN]; HP_ARRAY_LEN] {
    let mut counts = [[0; HP_ARRAY_LEN]; HP_ARRAY_LEN];
    for strength in ATTRIBUTE_RANGE {
        for &element in Element::VARIANTS {
            // Intelligence only affects healing, and an opponent never heals.
            let opponent = Monster { strength, intelligence: 0, element };
            for opponent_hp in OPPONENT_HP {
                let plan = FightPlan::new(champion, opponent, opponent_hp);
                for (hp_before, counts_by_hp_after) in zip(0.., &mut counts) {
                    counts_by_hp_after[usize::from(plan.most_hp_left(hp_before))] += 1;
                }
            }
        }
    }
    counts
}

/// The odds before a fight. `opponent_counts[hp]` is how many opponents leave the champion with
/// `hp` after this fight. `later_odds[hp]` is the odds of the later fights, starting with `hp`.
fn odds_with_one_more_fight(
    opponent_counts: &[u32; HP_ARRAY_LEN],
    later_odds: &[FightsWonOdds; HP_ARRAY_LEN],
) -> FightsWonOdds {
    // A defeat ends the game. But futures must stay equally likely, so a defeat is counted once for
    // each line-up of the opponents who would have come later.
    let later_line_up_count = later_odds[0].future_count();
    let unbeatable_opponent_count = u128::from(opponent_counts[0]);
    let lost_futures = later_line_up_count * unbeatable_opponent_count;
    let mut odds = FightsWonOdds::without_wins(lost_futures);
    for hp_left in 1..HP_ARRAY_LEN {
        if opponent_counts[hp_left] > 0 {
            odds.add_weighted(later_odds[hp_left].plus_wins(1), opponent_counts[hp_left].into());
        }
    }
    odds
}

/// The results of the two ways to win a fight. The champion can attack on every turn. Or, if a heal
/// gives more HP than the opponent's hit takes, it can heal to full HP just before the killing attack.
/// The opponent hits back after that last heal, so the champion ends one hit short of full HP.
struct FightPlan {
    /// The HP that the champion loses by only attacking.
    hp_lost_without_healing: u16,
    /// The HP that the champion can end with by healing, or 0 if healing is useless.
    hp_left_with_healing: u16,
}

impl FightPlan {
    fn new(champion: Monster, opponent: Monster, opponent_hp: u16) -> Self {
        let hp_lost_per_turn = opponent.damage_to(champion);
        let attack_count = opponent_hp.div_ceil(champion.damage_to(opponent));
        let healing_gains_hp = champion.healing() > hp_lost_per_turn;
        Self {
            // The opponent hits back after every attack but the last.
            hp_lost_without_healing: (attack_count - 1) * hp_lost_per_turn,
            hp_left_with_healing: if healing_gains_hp { CHAMPION_HP - hp_lost_per_turn } else { 0 },
        }
    }

    /// The most HP that a champion with `hp` can end the fight with, or 0 if it can't win.
    fn most_hp_left(&self, hp: u16) -> u16 {
        if hp == 0 {
            return 0;
        }
        let hp_left_without_healing = hp.saturating_sub(self.hp_lost_without_healing);
        hp_left_without_healing.max(self.hp_left_with_healing)
    }
}
