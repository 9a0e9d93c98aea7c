//! Events as sentences, for the log and for plain mode.

use crate::rules::dice::Roll;
use crate::rules::dragon::{Initiative, Modifier};
use crate::rules::fight::{Creature, Move, Omen, Species};
use crate::rules::monsters::{FIGHTS, Monster, PICKS};
use crate::rules::{
    Action, Affinity, BySide, Class, DamageSource, Ending, Event, GameKind, Setup, Side,
};
use crate::text::game::names::{ClassBonus, Technique};
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang, Say};

sentences! {
    turn(number: u32) { En "Turn {number}" Fr "Tour {number}" }
    monster(element: String, strength: u16, intelligence: u16) {
        En "{element}, strength {strength}, intelligence {intelligence}"
        Fr "{element}, force {strength}, intelligence {intelligence}"
    }
    candidate(pick: Action, monster: Monster) { En "{pick}: {monster}." Fr "{pick} : {monster}." }
    champion_enters(monster: Monster, hp: u16) {
        En "Your champion: {monster}, {hp} HP."
        Fr "Votre champion : {monster}, {hp} PV."
    }
    opponent_enters(fight: u8, monster: Monster, hp: u16) {
        En "Opponent {fight} of {FIGHTS}: {monster}, {hp} HP."
        Fr "Adversaire {fight} sur {FIGHTS} : {monster}, {hp} PV."
    }
    hero_starts(hp: u16, base: u16, roll: &Roll) {
        En "You start with {hp} HP: {base} plus the dice ({roll})."
        Fr "Vous avez {hp} PV : {base} plus les dés ({roll})."
    }
    dragon_starts(hp: u16, base: u16, roll: &Roll) {
        En "The dragon has {hp} HP: {base} plus the dice ({roll})."
        Fr "Le dragon a {hp} PV : {base} plus les dés ({roll})."
    }
    initiatives(hero: String, foe: String) {
        En "Initiative: you {hero}, dragon {foe}."
        Fr "Initiative : vous {hero}, dragon {foe}."
    }
    tie() { En "A tie: both roll again." Fr "Égalité : chacun relance." }
    rounds_to_nothing(modifier: String) {
        En "{modifier} rounds to nothing"
        Fr "{modifier} sans effet après arrondi"
    }
    dice_fall(hero: String, name: String, foe: String) {
        En "Dice: you {hero}, {name} {foe}."
        Fr "Dés : vous {hero}, {name} {foe}."
    }
    foe() { En "foe" Fr "ennemi" }
    with_edge(edge: u16, total: u16) { En "element +{edge} → {total}" Fr "élément +{edge} → {total}" }
    foe_moves(made: Move, damage: Damage) {
        En "{made}! It hits for {damage}"
        Fr "{made} ! L'ennemi inflige {damage}"
    }
    it_drains(regained: u16) { En "It regains {regained} HP." Fr "L'ennemi regagne {regained} PV." }
    it_hexes() { En "The hex costs you 1 focus." Fr "Le maléfice vous ôte 1 point d'élan." }
    rosary_gives(gained: Count) { En "The rosary gives you {gained}." Fr "Le rosaire vous rend {gained}." }
    labelled(label: String, value: String) { En "{label}: {value}" Fr "{label} : {value}" }
    you_hit(damage: Damage) { En "You hit for {damage}" Fr "Vous infligez {damage}" }
    opponent_hits(damage: Damage) {
        En "The opponent hits for {damage}"
        Fr "L'adversaire inflige {damage}"
    }
    dragon_hits(damage: Damage) { En "The dragon hits for {damage}" Fr "Le dragon inflige {damage}" }
    dragon_breathes(damage: Damage) {
        En "The dragon's breath burns for {damage}"
        Fr "Le souffle du dragon inflige {damage}"
    }
    technique_hits(technique: Technique, damage: Damage) {
        En "{technique}! You hit for {damage}"
        Fr "{technique} ! Vous infligez {damage}"
    }
    doubled(base: u16) { En "{base} doubled" Fr "double de {base}" }
    halved(base: u16) { En "{base} halved" Fr "moitié de {base}" }
    halved_to_the_minimum() { En "halved, but at least 1" Fr "moitié, mais au moins 1" }
    with_its_dice() { En "with its dice" Fr "jet adverse" }
    you_have(hp: u16) { En "You have {hp} HP." Fr "Il vous reste {hp} PV." }
    you_now_have(hp: u16) { En "You have {hp} HP." Fr "Vous avez {hp} PV." }
    foe_has(hp: u16) { En "It has {hp} HP." Fr "Il lui reste {hp} PV." }
    both_have(hero: u16, foe: u16) {
        En "HP: you {hero}, dragon {foe}."
        Fr "PV : vous {hero}, dragon {foe}."
    }
    you_heal(regained: u16) { En "You regain {regained} HP" Fr "Vous regagnez {regained} PV" }
    healing_capped(amount: u16) { En "of a possible {amount}" Fr "au lieu de {amount}" }
    you_guard(gained: Count) {
        En "You guard, and gain {gained}."
        Fr "Vous parez et gagnez {gained}."
    }
    you_guard_at_full_focus() {
        En "You guard. Your focus is already full."
        Fr "Vous parez. Votre élan est déjà au maximum."
    }
    recap(dealt: u16, taken: u16) {
        En "You dealt {dealt} and took {taken}."
        Fr "Dégâts infligés : {dealt}, subis : {taken}."
    }
    victory() { En "Victory" Fr "Victoire" }
    defeat() { En "Defeat" Fr "Défaite" }
    fights_won(won: u8) { En "Fights won: {won} / {FIGHTS}" Fr "Combats gagnés : {won} / {FIGHTS}" }
}

impl Say for Monster {
    fn say(self, lang: Lang) -> String {
        lang.monster(lang.say(self.element).to_lowercase(), self.strength, self.intelligence)
    }
}

impl Say for Ending {
    fn say(self, lang: Lang) -> String {
        match self.fights_won {
            Some(won) => lang.fights_won(won),
            None if self.won => lang.victory(),
            None => lang.defeat(),
        }
    }
}

impl Lang {
    pub fn event(self, event: &Event, setup: Setup) -> String {
        if let Some(words) = self.event_of_another(event, setup) {
            return words;
        }
        match *event {
            Event::Draft { candidates } => {
                let lines =
                    PICKS.into_iter().zip(candidates).map(|(pick, it)| self.candidate(pick, it));
                lines.collect::<Vec<_>>().join("\n")
            }
            Event::Champion { monster, hp } => self.champion_enters(monster, hp),
            Event::Opponent { fight, monster, hp } => self.opponent_enters(fight, monster, hp),
            Event::FightWon { fight } => self.fight_won(fight),
            Event::StartingHp { side: Side::Hero, base, ref roll, hp } => {
                self.hero_starts(hp, base, roll)
            }
            Event::StartingHp { side: Side::Foe, base, ref roll, hp } => {
                self.dragon_starts(hp, base, roll)
            }
            Event::Initiative { ref rolls, winner, .. } => {
                let totals = BySide::from_fn(|side| self.initiative(&rolls[side], setup.class()));
                let rolled = self.initiatives(totals.hero, totals.foe);
                if winner.is_some() { rolled } else { format!("{rolled} {}", self.tie()) }
            }
            Event::Dice { ref rolls, edge, ref blow, .. } => {
                let rolled = BySide::from_fn(|side| {
                    let (roll, edge) = (&rolls[side], edge[side]);
                    self.say(roll)
                        + &aside((edge > 0).then(|| match blow.as_ref().and_then(|it| it.omen) {
                            Some(Omen::Storm) => self.with_storms_edge(edge, roll.total + edge),
                            _ => self.with_edge(edge, roll.total + edge),
                        }))
                });
                let name = if has_one_dragon(setup.kind()) {
                    self.dragon().to_lowercase()
                } else {
                    self.foe()
                };
                self.dice_fall(rolled.hero, name, rolled.foe)
            }
            Event::Lay { ref blow, ref hand, .. } => self.lay(blow, hand, setup),
            Event::Hit { attacker, ref cause, damage, hp, .. } => {
                let left = match (cause, attacker) {
                    (DamageSource::Roll { .. }, _) => self.both_have(hp.hero, hp.foe),
                    (DamageSource::Strength { .. }, _) => {
                        self.monsters_hp_left(attacker.other(), hp)
                    }
                    (_, Side::Hero) => self.foe_has(hp.foe),
                    (_, Side::Foe) => self.you_have(hp.hero),
                };
                let why = aside(self.arithmetic(cause, setup));
                format!("{}{why}. {left}", self.hit(attacker, cause, Damage(damage), setup.kind()))
            }
            Event::Heal { amount, regained, hp, .. } => {
                let capped = aside((regained < amount).then(|| self.healing_capped(amount)));
                let (healed, total) = match setup.kind() {
                    GameKind::Monsters => {
                        (self.champion_regains(regained), self.champion_has(hp.hero))
                    }
                    GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                        (self.you_heal(regained), self.you_now_have(hp.hero))
                    }
                };
                format!("{healed}{capped}. {total}")
            }
            Event::Guard { gained: 0, .. } => self.you_guard_at_full_focus(),
            Event::Guard { gained, .. } => self.you_guard(Count::Focus(gained)),
            Event::Focus { gained, .. } => self.rosary_gives(Count::Focus(gained)),
            Event::Drain { regained, hp, .. } => {
                format!("{} {}", self.it_drains(regained), self.foe_has(hp.foe))
            }
            Event::Hex { .. } => self.it_hexes(),
            Event::Map(map) => match setup {
                Setup::Quest(quest_setup) => self.map_in_words(map, quest_setup.difficulty),
                Setup::Monsters { .. } | Setup::Dragon(_) | Setup::Tactics(_) | Setup::Joust(_) => {
                    String::new()
                }
            },
            Event::Door { stage, door, .. } => {
                self.you_open(1 + usize::from(door == Action::Second), stage)
            }
            Event::Foe { foe, omen, .. } => {
                let omen = omen.map(|it| format!(" {}", self.omen_explained(it)));
                self.foe_enters(self.foe_in_words(foe)) + &omen.unwrap_or_default()
            }
            Event::StageWon { stage, element } => {
                self.stage_won(stage, self.say(element).to_lowercase())
            }
            Event::Relic { relic, pocketed: false } => self.relic_won(self.relic_explained(relic)),
            Event::Relic { relic, pocketed: true } => {
                self.relic_pocketed(self.relic_explained(relic))
            }
            Event::Camp { potions } => self.you_camp(Count::Potions(potions)),
            Event::Rest { regained, hero_hp, brewed, .. } => {
                let rested = if regained > 0 {
                    self.you_rest(regained, hero_hp)
                } else {
                    self.you_rest_unhurt()
                };
                if brewed > 0 { format!("{rested} {}", self.alembic_brews()) } else { rested }
            }
            Event::End(ending) => self.end_of(ending, setup) + ".",
        }
    }

    fn hit(self, attacker: Side, cause: &DamageSource, damage: Damage, kind: GameKind) -> String {
        match (attacker, cause) {
            (_, &DamageSource::Technique { class, .. }) => {
                self.technique_hits(Technique(class), damage)
            }
            (Side::Hero, DamageSource::Strength { .. }) => self.champion_hits(damage),
            (Side::Hero, _) | (_, DamageSource::Attack(_) | DamageSource::Relic(_)) => {
                self.you_hit(damage)
            }
            (Side::Foe, DamageSource::Strength { .. }) => self.opponent_hits(damage),
            (Side::Foe, DamageSource::Blow { blow, .. }) if blow.breath => {
                self.dragon_breathes(damage)
            }
            (Side::Foe, DamageSource::Blow { blow, .. }) if !has_one_dragon(kind) => {
                self.foe_moves(blow.foe_move, damage)
            }
            (Side::Foe, DamageSource::Roll { .. } | DamageSource::Blow { .. }) => {
                self.dragon_hits(damage)
            }
        }
    }

    pub(super) fn arithmetic(self, cause: &DamageSource, setup: Setup) -> Option<String> {
        // Only the name of a smash depends on who makes it.
        let monster = Creature::Monster(Species::Blaze);
        match *cause {
            DamageSource::Strength { base, affinity: Affinity::Strong } => Some(self.doubled(base)),
            DamageSource::Strength { base: 1, affinity: Affinity::Weak } => {
                Some(self.halved_to_the_minimum())
            }
            DamageSource::Strength { base, affinity: Affinity::Weak } => Some(self.halved(base)),
            DamageSource::Strength { affinity: Affinity::Even, .. } => None,
            DamageSource::Roll { ref roll, .. } => {
                Some(self.say(roll) + &self.modifiers(cause, setup))
            }
            DamageSource::Attack(ref dealt) | DamageSource::Relic(ref dealt) => {
                self.working(dealt, &[], monster, None)
            }
            DamageSource::Technique { ref dealt, .. } => {
                self.working(dealt, &[], monster, None).or_else(|| Some(self.with_its_dice()))
            }
            DamageSource::Blow { ref blow, ref operations, .. } => self.working(
                &blow.working,
                operations,
                if blow.breath { Creature::Dragon } else { monster },
                blow.omen,
            ),
        }
    }

    /// Lists the percentages that followed a damage roll, each after a comma.
    fn modifiers(self, cause: &DamageSource, setup: Setup) -> String {
        let DamageSource::Roll { difficulty, class, .. } = cause else { return String::new() };
        let names = [
            setup.difficulty().map(|it| self.say(it).to_lowercase()),
            setup.class().map(|it| self.say(ClassBonus(it))),
        ];
        let applied = names.into_iter().zip([difficulty, class]);
        applied
            .filter_map(|(name, it)| Some(format!(", {}", self.modifier(&name?, it.as_ref()?))))
            .collect()
    }

    fn modifier(self, name: &str, modifier: &Modifier) -> String {
        let named = format!("{name} {}", self.say(modifier));
        match modifier.after {
            after if after == modifier.before => self.rounds_to_nothing(named),
            after => format!("{named} → {after}"),
        }
    }

    /// Shows a side's initiative total, with the thief's bonus.
    fn initiative(self, initiative: &Initiative, class: Option<Class>) -> String {
        let bonus = class
            .zip(initiative.class.as_ref())
            .map(|(class, it)| self.modifier(&self.say(ClassBonus(class)), it));
        format!("{}{}", initiative.roll.total, aside(bonus))
    }
}

/// Whether the only foe of this game is a dragon, which sentences can then call "the dragon".
fn has_one_dragon(kind: GameKind) -> bool {
    match kind {
        GameKind::Dragon | GameKind::Tactics | GameKind::Joust => true,
        GameKind::Monsters | GameKind::Quest => false,
    }
}

pub(super) fn aside(words: Option<String>) -> String {
    words.map(|words| format!(" ({words})")).unwrap_or_default()
}
