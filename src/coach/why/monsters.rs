//! What decides a pick or a turn of Elemental Monsters.

use crate::coach::reason::{Pair, Why};
use crate::odds::Chance;
use crate::rules::monsters::{Draft, Monsters};
use crate::rules::{Action, Preview};

pub fn pick(draft: &Draft, picks: Pair<Action>, chances: Pair<Chance>) -> Option<Why> {
    let champions = picks.try_map(|pick| draft.candidate(pick).ok())?;
    let attributes = champions.map(|it| (it.strength, it.intelligence));
    (attributes.best != attributes.other).then_some(Why::Champion { champions, chances })
}

pub fn turn(game: &Monsters, actions: Pair<Action>) -> Option<Why> {
    let Pair { best, other } = actions.try_map(|action| game.preview(action).ok())?;
    let Preview { regained, taken, .. } = game.preview(Action::Heal).ok()?;
    let (champion, hp) = (game.fighters.hero, game.health.hp());
    let attacks = hp.foe.div_ceil(champion.damage_to(game.fighters.foe));
    let turns = hp.hero.div_ceil(taken);
    Some(match actions.best {
        _ if best.kills => Why::Kills { foe_left: hp.foe, taken },
        _ if best.fatal && other.fatal => Why::Cornered { hp: hp.hero },
        _ if champion.healing() <= taken && attacks > turns => Why::Outmatched { attacks, turns },
        _ if other.fatal => Why::Survives { left: best.after.hero.hp(), hp: hp.hero, taken },
        Action::Heal => Why::HealsFirst { gain: regained - taken, hp: hp.hero },
        _ if regained <= taken => Why::HealingFallsBehind { regained, taken },
        _ => Why::HealingCanWait { hp: hp.hero, taken },
    })
}
