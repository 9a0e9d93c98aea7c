//! The coach: the best action in a position, and a reason for it.

use std::cmp::Reverse;

use super::{Chance, Solver};
use crate::rules::fight::{Fight, Supplies};
use crate::rules::{Action, Game, Preview};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Every legal action.
    pub chances: Vec<(Action, Chance)>,
    pub best: Action,
    pub reason: Reason,
}

/// What stands out about the best action. The choice itself comes from the odds alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    BestCandidate { strength: u16, intelligence: u16 },
    Kills,
    Hopeless,
    OnlyWayToSurvive,
    HealingOutpaces { gain: u16 },
    HealingFallsBehind { healing: u16, taken: u16 },
    NoNeedToHeal,
    GoodTrade { dealt: u16, taken: u16 },
    SaveFocusForBreath,
    PressOn { dealt: u16 },
    SoftenBreath { spared: u16 },
    AttackIsFatal,
    DelayRage,
    RegainFocus { spared: u16 },
    SoftenBlow { spared: u16 },
    GoodPotion { regained: u16 },
    HitsHarder { extra: u16 },
    SparesYou { spared: u16 },
    BestOdds,
}

impl Solver {
    /// The action that the coach plays. Among equals it prefers more fights won, then the quicker
    /// game, so following it always ends.
    pub fn best(&self, game: &Game) -> Option<Action> {
        match game {
            Game::Dragon(_) => game.legal().next(),
            // The first of equals is the attack. A heal that gains no HP is never strictly better.
            Game::Draft(_) | Game::Monsters(_) => game
                .legal()
                .min_by_key(|&action| Reverse(self.outlook(game, action).map(|it| it.merit()))),
            Game::Tactics(_) | Game::Quest(_) => {
                let best = self.chance(game);
                let equals = game.legal().filter(|&action| self.after(game, action).ties(best));
                equals.min_by_key(|&action| game.preview(action).map(|it| it.after.foe.hp()))
            }
        }
    }

    /// Nothing when there is no choice to make.
    pub fn advise(&self, game: &Game) -> Option<Advice> {
        let best = self.best(game)?;
        let chances = game.legal().map(|action| (action, self.after(game, action))).collect();
        Some(Advice { chances, best, reason: self.reason(game, best)? })
    }

    /// Why the best action beats a legal `tempting` one. Nothing when there is no choice to make.
    pub fn explain(&self, game: &Game, tempting: Action) -> Option<Reason> {
        game.check(tempting).ok()?;
        self.reason(game, self.best(game)?)
    }

    fn reason(&self, game: &Game, best: Action) -> Option<Reason> {
        if let Game::Draft(draft) = game {
            let champion = draft.candidate(best).ok()?;
            let (strength, intelligence) = (champion.strength, champion.intelligence);
            return Some(Reason::BestCandidate { strength, intelligence });
        }
        let Some(chosen) = game.preview(best) else {
            return game.quest().map(|_| Reason::BestOdds);
        };
        let mut others = game.legal().filter(|&it| it != best).filter_map(|it| game.preview(it));
        Some(match game {
            _ if chosen.kills => Reason::Kills,
            _ if game.fight().is_some() && self.chance(game) == Chance::Impossible => {
                Reason::Hopeless
            }
            _ if chosen.fatal => Reason::Hopeless,
            _ if others.all(|other| other.fatal) => Reason::OnlyWayToSurvive,
            Game::Tactics(_) | Game::Quest(_) => tactics_reason(game.fight()?, best, chosen)?,
            Game::Monsters(game) => match (game.fighters.hero.healing(), chosen.taken) {
                (_, taken) if best == Action::Heal => {
                    Reason::HealingOutpaces { gain: chosen.regained - taken }
                }
                (healing, taken) if healing <= taken => {
                    Reason::HealingFallsBehind { healing, taken }
                }
                _ => Reason::NoNeedToHeal,
            },
            Game::Draft(_) | Game::Dragon(_) => return None,
        })
    }
}

fn tactics_reason(game: &Fight, best: Action, chosen: Preview) -> Option<Reason> {
    let position = game.position;
    let (attack, _) = game.outcome(Action::Attack).ok()?;
    let Preview { dealt, regained, taken, .. } = chosen;
    let extra = dealt.saturating_sub(attack.dealt);
    let spared = game.blow().total.saturating_sub(taken);
    let has_technique = game.outcome(Action::Technique).is_ok();
    let would_enrage = !position.is_enraged() && attack.after.foe.is_wounded();
    Some(match best {
        Action::Attack if dealt >= taken => Reason::GoodTrade { dealt, taken },
        Action::Attack if has_technique && position.turns_to_smash() == Some(1) => {
            Reason::SaveFocusForBreath
        }
        Action::Attack => Reason::PressOn { dealt },
        Action::Guard if game.blow().breath => Reason::SoftenBreath { spared },
        Action::Guard if attack.fatal => Reason::AttackIsFatal,
        Action::Guard if would_enrage => Reason::DelayRage,
        Action::Guard if position.supplies.focus < Supplies::FULL.focus => {
            Reason::RegainFocus { spared }
        }
        Action::Guard => Reason::SoftenBlow { spared },
        Action::Heal if regained > 0 => Reason::GoodPotion { regained },
        Action::Technique if extra > spared => Reason::HitsHarder { extra },
        Action::Technique if spared > 0 => Reason::SparesYou { spared },
        _ => Reason::BestOdds,
    })
}
