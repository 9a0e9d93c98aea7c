//! The words of a fight: the state of play, and what each action will do.

use crate::odds::Chance;
use crate::rules::fight::{Calculation, Change, Fight, Move, OperationCause, Position, RAGE};
use crate::rules::joust::Seats;
use crate::rules::monsters::FIGHTS;
use crate::rules::quest::Quest;
use crate::rules::{Action, Affinity, Game, Health, IllegalAction, Preview, Side};
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang, Say};

sentences! {
    fight_of_three(fight: u8) { En "Fight {fight} of {FIGHTS}" Fr "Combat {fight} sur {FIGHTS}" }
    win_chance(chance: Chance) { En "Win chance {chance}" Fr "Chances : {chance}" }
    win_all_chance(chance: Chance) {
        En "Chance of 3 wins {chance}"
        Fr "3 victoires : {chance}"
    }
    wounded() { En "WOUNDED" Fr "BLESSÉ" }
    just_wounded() { En "WOUNDED!" Fr "BLESSÉ !" }
    fallen() { En "FALLEN" Fr "À TERRE" }
    attributes(strength: u16, intelligence: u16) {
        En "Strength {strength} · Intelligence {intelligence}"
        Fr "Force {strength} · Intelligence {intelligence}"
    }
    strength(value: u16) { En "Strength {value}" Fr "Force {value}" }
    intelligence(value: u16) { En "Intelligence {value}" Fr "Intelligence {value}" }
    pick_a_champion() { En "Pick your champion" Fr "Choisissez votre champion" }
    starting_hp() { En "Starting HP" Fr "PV de départ" }
    initiative_label() { En "Initiative" Fr "Initiative" }
    attacks() { En "attacks" Fr "attaque" }
    hp(hp: u16) { En "{hp} HP" Fr "{hp} PV" }
    damage() { En "Damage" Fr "Dégâts" }
    potions() { En "Potions" Fr "Potions" }
    focus() { En "Focus" Fr "Élan" }
    your_roll() { En "Your roll" Fr "Votre jet" }
    its_roll() { En "Its roll" Fr "Son jet" }
    its_blow(blow: u16) { En "deals {blow}" Fr "ôte {blow}" }
    choices_heading() { En "Choices" Fr "Choix" }
    breath_now() { En "BREATH ×2" Fr "SOUFFLE ×2" }
    breath_in(turns: Count) { En "Breath in {turns}" Fr "Souffle dans {turns}" }
    enraged() { En "ENRAGED +{RAGE}" Fr "ENRAGÉ +{RAGE}" }
    rage_under(hp: u16) { En "Rage below {hp} HP" Fr "Rage sous {hp} PV" }
    rage_at(hp: u16) { En "rage at {hp}" Fr "rage à {hp}" }
    breath_hint() {
        En "Next turn the dragon breathes fire: its blow is doubled."
        Fr "Au prochain tour, le dragon crachera du feu : son coup sera doublé."
    }
    draft_hint() {
        En "Attack deals strength + 1. Heal regains intelligence + 1."
        Fr "Attaquer inflige force + 1 dégâts. Se soigner rend intelligence + 1 PV."
    }
    focus_is_full() { En "focus is full" Fr "élan au maximum" }
    potion_wasted() { En "potion wasted" Fr "potion gâchée" }
    deal(damage: Damage) { En "deal {damage}" Fr "{damage}" }
    regain(hp: u16) { En "regain {hp}" Fr "rend {hp} PV" }
    take(damage: u16) { En "take {damage}" Fr "{damage} PV perdus" }
    halve_the_blow() { En "halve the blow" Fr "subis ÷ 2" }
    third_of_the_blow() { En "blow ÷ 3" Fr "subis ÷ 3" }
    cannot_parry() { En "no parry" Fr "imparable" }
    it_regains(hp: u16) { En "it regains {hp}" Fr "ennemi +{hp} PV" }
    focus_change(change: String) { En "{change} focus" Fr "{change} élan" }
    kills() { En "knockout!" Fr "K.-O. !" }
    fatal() { En "fatal blow!" Fr "coup fatal !" }
    blow_on_a_card(blow: Damage) { En "hits for {blow}" Fr "{blow}" }
    hero_can_kill() { En "hero can win!" Fr "risque de K.-O." }
    road_heading() { En "Road" Fr "Route" }
    curve_heading() { En "Win chance so far" Fr "Évolution des chances" }
    auto_play() { En "Auto-play" Fr "Jeu auto" }
    pause() { En "Pause" Fr "Pause" }
    skip_to_end() { En "Skip to the end" Fr "Aller à la fin" }
    coach() { En "Coach" Fr "Coach" }
    no_potion() { En "no potion left" Fr "plus de potion" }
    needs(focus: Count) { En "needs {focus}" Fr "coûte {focus}" }
    game_over() { En "the game is over" Fr "la partie est finie" }
    not_offered() { En "not in this game" Fr "pas dans ce jeu" }
}

names!(Affinity {
    Affinity::Strong => { En "Advantage: damage ×2" Fr "Avantage : dégâts ×2" }
    Affinity::Even => { En "Same element: no advantage" Fr "Même élément : aucun avantage" }
    Affinity::Weak => { En "Disadvantage: damage ÷2" Fr "Désavantage : dégâts ÷2" }
});

impl Say for IllegalAction {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::GameOver => lang.game_over(),
            Self::NotOffered => lang.not_offered(),
            Self::NoPotion => lang.no_potion(),
            Self::Spent => lang.spent(),
            Self::NoFocus { needed } => lang.needs(Count::Focus(needed)),
        }
    }
}

/// One thing that an action will do.
pub struct Consequence {
    pub words: String,
    /// Who would win, if these words tell the end of the fight.
    pub winner: Option<Side>,
}

impl Consequence {
    pub(super) fn ordinary(words: String) -> Self {
        Self { words, winner: None }
    }

    pub(super) fn decisive(words: String, winner: Side) -> Self {
        Self { words, winner: Some(winner) }
    }
}

impl Lang {
    /// Lists what `action` will do, or why it can't be done.
    pub fn consequences(self, game: &Game, action: Action) -> Vec<Consequence> {
        let plain = Consequence::ordinary;
        if let Some(monster) = game.candidate(action) {
            return vec![
                plain(self.strength(monster.strength)),
                plain(self.intelligence(monster.intelligence)),
            ];
        }
        if let Some(card) = action.dragon_move().and_then(|made| self.card(game, made)) {
            return card;
        }
        let Some(preview) = game.preview(action) else {
            return game.check(action).err().map(|why| plain(self.say(why))).into_iter().collect();
        };
        let mut lines = Vec::new();
        match (action, game.fight()) {
            (Action::Heal, _) => lines.push(plain(self.regain(preview.regained))),
            (Action::Guard, Some(fight)) if preview.dealt == 0 => {
                lines.push(plain(self.parry(fight)))
            }
            _ => {}
        }
        if lines.is_empty() || preview.dealt > 0 {
            lines.push(plain(self.deal(Damage(preview.dealt))));
        }
        if preview.kills {
            lines.push(Consequence::decisive(self.kills(), Side::Hero));
        } else {
            lines.push(plain(self.take(preview.taken)));
        }
        if preview.fatal {
            // Nothing else matters then.
            lines.push(Consequence::decisive(self.fatal(), Side::Foe));
        } else if let Some(fight) = game.fight() {
            lines.extend(self.side_effects(fight, action, preview).into_iter().map(plain));
        }
        lines
    }

    /// Says how much of the blow a guard stops.
    fn parry(self, fight: &Fight) -> String {
        let effect = fight.position.effect::<Calculation>(Action::Guard, fight.dice());
        match effect
            .ok()
            .and_then(|it| it.taken.operations.first().map(|step| (step.by, step.change)))
        {
            Some((OperationCause::Parry, _)) => self.halve_the_blow(),
            Some((_, Change::Over(_))) => self.third_of_the_blow(),
            _ => self.cannot_parry(),
        }
    }

    /// Lists what the foe drains, and what becomes of the potions and the focus.
    fn side_effects(self, fight: &Fight, action: Action, preview: Preview) -> Vec<String> {
        let Ok((_, next)) = fight.outcome(action) else { return Vec::new() };
        let drained = preview.after.foe.hp() - fight.position.health.foe.hurt(preview.dealt).hp();
        let potion = (action == Action::Heal).then(|| match preview.regained {
            0 => self.potion_wasted(),
            _ => format!("−{}", self.say(Count::Potions(1))),
        });
        let (now, then) = (fight.position.supplies.focus, next.supplies.focus);
        let focus = match then.abs_diff(now) {
            0 => (action == Action::Guard).then(|| self.focus_is_full()),
            change => Some(self.focus_change(format!(
                "{}{change}",
                crate::text::locale::numbers::sign(then > now)
            ))),
        };
        [(drained > 0).then(|| self.it_regains(drained)), potion, focus]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Explains the foe's coming move, if it needs explaining.
    pub fn hint(self, game: &Game) -> Option<String> {
        match (game, game.turns_played()) {
            (Game::Tactics(_), 2) => Some(self.breath_hint()),
            (Game::Quest(quest), _) => {
                let position = quest.fight()?.position;
                let is_first_turn =
                    position == Quest::opening(position.encounter, quest.reserves());
                let omen = Position::omen_at_start(position.encounter).filter(|_| is_first_turn);
                let omen = omen.map(|it| self.omen_explained(it));
                let coming = Some(position.foe_move()).filter(|&it| it != Move::Strike);
                let coming =
                    coming.map(|it| self.move_explained(position.encounter.foe.creature, it));
                omen.into_iter().chain(coming).reduce(|omen, coming| omen + "\n" + &coming)
            }
            (Game::Joust(joust), _) => Some(self.card_explained(joust.fight.position.foe_move()))
                .filter(|_| game.side_to_play() == Side::Hero),
            (Game::Draft(_) | Game::Monsters(_) | Game::Dragon(_) | Game::Tactics(_), _) => None,
        }
    }

    pub fn chance_in(self, game: &Game, chance: Chance) -> String {
        if let Some(class) = game.class().filter(|_| game.seats() == Some(Seats::Both)) {
            return self.heros_chance(self.say(class), chance);
        }
        match game {
            Game::Draft(_) | Game::Monsters(_) => self.win_all_chance(chance),
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => {
                self.win_chance(chance)
            }
        }
    }

    pub fn condition(self, health: Health) -> Option<String> {
        health
            .is_wounded()
            .then(|| if health.is_knocked_out() { self.fallen() } else { self.wounded() })
    }

    pub fn breath(self, position: Position) -> String {
        match position.turns_to_smash().unwrap_or_default() {
            0 => self.breath_now(),
            turns => self.breath_in(Count::Turns(turns)),
        }
    }

    pub fn rage(self, position: Position) -> String {
        match position.is_enraged() {
            true => self.enraged(),
            false => self.rage_under(position.health.foe.wounded_under()),
        }
    }
}
