//! The words of the fight screen: its labels, its hints and the state of each fighter.
//!
//! What players see as a dragon's breath is [`Move::Smash`] in the code. A dragon that is low on
//! HP is wounded, and so *enraged*. An *omen* is a special rule that holds for a whole quest.

use crate::odds::Chance;
use crate::rules::fight::{Move, Position, RAGE_BONUS};
use crate::rules::joust::Seats;
use crate::rules::monsters::FIGHT_COUNT;
use crate::rules::quest::Quest;
use crate::rules::{Affinity, Game, Health, Side};
use crate::text::locale::typography::join_if_any;
use crate::text::{Count, Lang};

/// Dragon Tactics gives its hint only once, on the turn before the dragon's first breath.
const TURNS_PLAYED_AT_BREATH_HINT: u32 = 2;

sentences! {
    fight_of_three(number: u8) {
        En "Fight {number} of {FIGHT_COUNT}"
        Fr "Combat {number} sur {FIGHT_COUNT}"
    }
    win_chance(chance: Chance) { En "Win chance {chance}" Fr "Chances : {chance}" }
    chance_of_three_wins(chance: Chance) {
        En "Chance of 3 wins {chance}"
        Fr "3 victoires : {chance}"
    }
    wounded_tag() { En "WOUNDED" Fr "BLESSÉ" }
    wounded_alert() { En "WOUNDED!" Fr "BLESSÉ !" }
    fallen_tag() { En "FALLEN" Fr "À TERRE" }
    strength_and_intelligence(strength: u16, intelligence: u16) {
        En "Strength {strength} · Intelligence {intelligence}"
        Fr "Force {strength} · Intelligence {intelligence}"
    }
    strength_figure(value: u16) { En "Strength {value}" Fr "Force {value}" }
    intelligence_figure(value: u16) { En "Intelligence {value}" Fr "Intelligence {value}" }
    champion_prompt() { En "Pick your champion" Fr "Choisissez votre champion" }
    starting_hp_label() { En "Starting HP" Fr "PV de départ" }
    initiative_label() { En "Initiative" Fr "Initiative" }
    attacks_tag() { En "attacks" Fr "attaque" }
    hp_figure(hp: u16) { En "{hp} HP" Fr "{hp} PV" }
    damage_label() { En "Damage" Fr "Dégâts" }
    potions_label() { En "Potions" Fr "Potions" }
    focus_label() { En "Focus" Fr "Élan" }
    your_roll_label() { En "Your roll" Fr "Votre jet" }
    foes_roll_label() { En "Its roll" Fr "Son jet" }
    foe_deals(damage: u16) { En "deals {damage}" Fr "ôte {damage}" }
    choices_heading() { En "Choices" Fr "Choix" }
    breath_now() { En "BREATH ×2" Fr "SOUFFLE ×2" }
    breath_in_turns(turns: Count) { En "Breath in {turns}" Fr "Souffle dans {turns}" }
    enraged_tag() { En "ENRAGED +{RAGE_BONUS}" Fr "ENRAGÉ +{RAGE_BONUS}" }
    rage_below_hp(hp: u16) { En "Rage below {hp} HP" Fr "Rage sous {hp} PV" }
    rage_at_hp(hp: u16) { En "rage at {hp}" Fr "rage à {hp}" }
    breath_hint() {
        En "Next turn the dragon breathes fire: its blow is doubled."
        Fr "Au prochain tour, le dragon crachera du feu : son coup sera doublé."
    }
    draft_hint() {
        En "Attack deals strength + 1. Heal regains intelligence + 1."
        Fr "Attaquer inflige force + 1 dégâts. Se soigner rend intelligence + 1 PV."
    }
    road_heading() { En "Road" Fr "Route" }
    chance_curve_heading() { En "Win chance so far" Fr "Évolution des chances" }
    auto_play_label() { En "Auto-play" Fr "Jeu auto" }
    pause_label() { En "Pause" Fr "Pause" }
    skip_to_end_label() { En "Skip to the end" Fr "Aller à la fin" }
    coach_label() { En "Coach" Fr "Coach" }
}

names!(Affinity {
    Affinity::Strong => { En "Advantage: damage ×2" Fr "Avantage : dégâts ×2" }
    Affinity::Even => { En "Same element: no advantage" Fr "Même élément : aucun avantage" }
    Affinity::Weak => { En "Disadvantage: damage ÷2" Fr "Désavantage : dégâts ÷2" }
});

impl Lang {
    /// Explains the foe's coming move, if it needs explaining.
    pub fn coming_move_hint(self, game: &Game) -> Option<String> {
        match game {
            Game::Tactics(_) if game.turns_played() == TURNS_PLAYED_AT_BREATH_HINT => {
                Some(self.breath_hint())
            }
            Game::Quest(quest) => self.omen_and_move_hint(quest),
            Game::Joust(joust) if game.side_to_play() == Side::Hero => {
                let dragons_move = joust.fight.position.foe_move();
                Some(self.explain_dragon_move(dragons_move))
            }
            Game::Draft(_)
            | Game::Monsters(_)
            | Game::Dragon(_)
            | Game::Tactics(_)
            | Game::Joust(_) => None,
        }
    }

    /// Explains an omen that changed how the fight starts, and any move other than a basic strike.
    fn omen_and_move_hint(self, quest: &Quest) -> Option<String> {
        let position = quest.fight()?.position;
        let encounter = position.encounter;
        let starting_position = Quest::starting_position(encounter, quest.hp_and_potions());
        let is_at_start = position == starting_position;

        let mut lines = Vec::new();
        if is_at_start && let Some(omen) = Position::omen_at_start(encounter) {
            lines.push(self.explain_omen(omen));
        }
        if position.foe_move() != Move::Strike {
            lines.push(self.explain_move(encounter.foe.creature, position.foe_move()));
        }
        join_if_any(&lines, "\n")
    }

    /// When two people play, the text says that the chance is the hero's, by naming their class.
    pub fn describe_win_chance(self, game: &Game, chance: Chance) -> String {
        let is_between_two_people = game.seats() == Some(Seats::Both);
        if is_between_two_people && let Some(heros_class) = game.class() {
            return self.heros_current_chance(self.say(heros_class), chance);
        }
        match game {
            Game::Draft(_) | Game::Monsters(_) => self.chance_of_three_wins(chance),
            Game::Dragon(_) | Game::Tactics(_) | Game::Quest(_) | Game::Joust(_) => {
                self.win_chance(chance)
            }
        }
    }

    /// Says that a fighter has fallen or is wounded. Returns `None` if neither is true.
    pub fn wounded_status(self, health: Health) -> Option<String> {
        if health.is_knocked_out() {
            return Some(self.fallen_tag());
        }
        if health.is_wounded() { Some(self.wounded_tag()) } else { None }
    }

    /// Says when the dragon's breath comes. Call this only for a foe that has a breath to come.
    pub fn breath_status(self, position: Position) -> String {
        match position.turns_to_smash() {
            Some(0) | None => self.breath_now(),
            Some(turns) => self.breath_in_turns(Count::Turns(turns)),
        }
    }

    /// Says that the foe is enraged. For a calm foe, gives the HP below which its rage begins.
    pub fn rage_status(self, position: Position) -> String {
        if position.is_enraged() {
            self.enraged_tag()
        } else {
            self.rage_below_hp(position.health.foe.wounded_threshold())
        }
    }
}
