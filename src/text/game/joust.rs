//! The words of the Joust: its sides and rivals, and its turns as the dragon or an onlooker sees them.

use super::events::aside;
use super::names::Technique;
use crate::odds::Chance;
use crate::rules::fight::{Blow, Move};
use crate::rules::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use crate::rules::{
    Action, BySide, Class, DamageSource, Ending, Event, Game, GameKind, Setup, Side,
};
use crate::store::MatchScore;
use crate::text::locale::counts::Damage;
use crate::text::locale::typography::capitalised;
use crate::text::{Count, DragonOf, Lang, PreciseChance, Say};

names!(Role {
    Role::Hero => { En "Hero" Fr "Héros" }
    Role::Dragon => { En "Dragon" Fr "Dragon" }
    Role::Both => { En "Two players" Fr "À deux" }
});

names!(Rival {
    Rival::Novice => { En "Novice" Fr "Novice" }
    Rival::Veteran => { En "Veteran" Fr "Vétéran" }
    Rival::Master => { En "Master" Fr "Maître" }
    Rival::Perfect => { En "Perfect" Fr "Parfait" }
});

/// A rival's own name.
#[derive(Clone, Copy)]
pub struct RivalName(pub Rival);

names!(RivalName {
    RivalName(Rival::Novice) => { En "Pip" Fr "Pépin" }
    RivalName(Rival::Veteran) => { En "Bertrand" Fr "Bertrand" }
    RivalName(Rival::Master) => { En "Maud" Fr "Mahaut" }
    RivalName(Rival::Perfect) => { En "Sibyl" Fr "Sibylle" }
});

/// A line on a rival's character.
#[derive(Clone, Copy)]
struct Portrayal(pub Rival);

names!(Portrayal {
    Portrayal(Rival::Novice) => { En "All heart, and no plan at all." Fr "De la fougue, et pas l'ombre d'un plan." }
    Portrayal(Rival::Veteran) => { En "Thirty tourneys, and he still trusts his gut." Fr "Trente tournois, et toujours au jugé." }
    Portrayal(Rival::Master) => { En "She counts your focus before you do." Fr "Elle compte votre élan avant vous." }
    Portrayal(Rival::Perfect) => { En "She knows everything but the next roll." Fr "Elle sait tout, sauf le prochain jet." }
});

/// A hero with its article.
#[derive(Clone, Copy)]
pub struct TheHero(pub Class);

names!(TheHero {
    TheHero(Class::Knight) => { En "the knight" Fr "le chevalier" }
    TheHero(Class::Thief) => { En "the thief" Fr "le voleur" }
    TheHero(Class::Mage) => { En "the mage" Fr "le mage" }
});

sentences! {
    side() { En "Side" Fr "Camp" }
    rival() { En "Rival" Fr "Rival" }
    the_dragon() { En "the dragon" Fr "le dragon" }
    versus(own: String, other: String) { En "{own} vs {other}" Fr "{own} contre {other}" }
    heros_best_chance(hero: TheHero, chance: PreciseChance) {
        En "With best play on both sides, {hero} wins {chance} of the time."
        Fr "Si les deux camps jouent au mieux, {hero} gagne dans {chance} des cas."
    }
    perfect_duel(class: Class, chance: PreciseChance) {
        En "{class} wins {chance} if both play best"
        Fr "{class} : {chance} si chacun joue au mieux"
    }
    side_wins(name: String) { En "{name} wins" Fr "{name} gagne" }
    heros_chance(name: String, chance: Chance) { En "{name} wins {chance}" Fr "{name} : {chance}" }
    against(rival: RivalName) { En "vs {rival}" Fr "contre {rival}" }
    you_the_dragon() { En "You (dragon)" Fr "Vous (dragon)" }
    your_turn() { En "Your turn" Fr "À vous de jouer" }
    turn_of_rival(name: RivalName) { En "{name}'s turn" Fr "{name} joue" }
    turn_of_player(number: usize, side: String) { En "Player {number}: {side}" Fr "Joueur {number} : {side}" }
    roll() { En "Roll" Fr "Jet" }
    side_chose(name: String, action: String) { En "{name} chose {action}" Fr "{name} joue {action}" }
    traded(chose: String, dealt: u16, taken: u16) {
        En "{chose}, dealt {dealt} and took {taken}."
        Fr "{chose}, inflige {dealt} et subit {taken}."
    }
    spent() { En "already played" Fr "déjà joué" }
    hand_holds(moves: String) { En "Left in hand: {moves}." Fr "Encore en main : {moves}." }
    side_carries(name: String, potions: Count, focus: Count) {
        En "{name} has {potions} and {focus}."
        Fr "{name} a {potions} et {focus}."
    }
    hand_comes_back() { En "All four moves come back next turn." Fr "Les quatre coups reviennent au prochain tour." }
    return_match() { En "Return match" Fr "Revanche" }

    sitting_stands(first: u32, second: u32) {
        En "Player 1  {first} – {second}  Player 2"
        Fr "Joueur 1  {first} – {second}  Joueur 2"
    }
    who_plays(hero: TheHero, heros: usize, dragons: usize) {
        En "Player {heros} plays {hero}, and player {dragons} the dragon."
        Fr "Le joueur {heros} incarne {hero}, et le joueur {dragons} le dragon."
    }
}

// A turn. The hero of a joust against the computer is told of it as in Tactics.
sentences! {
    both_roll(hero: String, heros: String, dragon: String, dragons: String) {
        En "Dice: {hero} {heros}, {dragon} {dragons}."
        Fr "Dés : {hero} {heros}, {dragon} {dragons}."
    }
    yourself() { En "you" Fr "vous" }
    you_lay(made: Action, blow: u16) {
        En "You choose {made}, a blow of {blow}."
        Fr "Vous choisissez {made} : un coup de {blow}."
    }
    dragon_lays(made: Action, blow: u16) {
        En "The dragon readies {made}, a blow of {blow}."
        Fr "Le dragon prépare {made} : un coup de {blow}."
    }
    last_move(made: Action, blow: u16) {
        En "Only {made} is left, a blow of {blow}."
        Fr "Il ne reste que {made} : un coup de {blow}."
    }
    hero_hits(hero: TheHero, damage: Damage) { En "{hero} hits for {damage}" Fr "{hero} inflige {damage}" }
    hero_hits_you(hero: TheHero, damage: Damage) { En "{hero} hits you for {damage}" Fr "{hero} vous inflige {damage}" }
    with_technique(technique: Technique, hit: String) { En "{technique}! {hit}" Fr "{technique} ! {hit}" }
    you_maul(hero: TheHero, damage: Damage) { En "You maul {hero} for {damage}" Fr "Vous lacérez {hero} : {damage}" }
    you_breathe(hero: TheHero, damage: Damage) { En "Your breath engulfs {hero} for {damage}" Fr "Votre souffle engloutit {hero} : {damage}" }
    side_has(name: &str, hp: u16) { En "{name} has {hp} HP." Fr "{name} a {hp} PV." }
    hero_drinks(hero: TheHero, regained: u16, hp: u16) {
        En "{hero} drinks, and regains {regained} HP: now {hp}."
        Fr "{hero} boit, regagne {regained} PV et en a {hp}."
    }
    hero_guards(hero: TheHero) { En "{hero} guards." Fr "{hero} pare." }
    hero_guards_and_gains(hero: TheHero, gained: Count) { En "{hero} guards, and gains {gained}." Fr "{hero} pare et gagne {gained}." }
    you_feed(regained: u16, hp: u16) { En "You feed, and regain {regained} HP: now {hp}." Fr "Vous vous repaissez de {regained} PV, et en avez {hp}." }
    dragon_feeds(regained: u16, hp: u16) { En "The dragon regains {regained} HP: now {hp}." Fr "Le dragon regagne {regained} PV, et en a {hp}." }
    hero_is_hexed(hero: TheHero) { En "{hero} loses 1 focus to the hex." Fr "{hero}, ensorcelé, perd 1 point d'élan." }
    hoard_is_safe(hero: TheHero, turn: u32, hp: u16) {
        En "Your hoard is safe: {hero} fell on turn {turn}, and you have {hp} HP left."
        Fr "Votre trésor est sauf : {hero} tombe au tour {turn}, et il vous reste {hp} PV."
    }
    hoard_is_lost(hero: TheHero, turn: u32, hp: u16) {
        En "Your hoard is lost: {hero} slew you on turn {turn}, and has {hp} HP left."
        Fr "Adieu le trésor : {hero} vous terrasse au tour {turn}, et garde {hp} PV."
    }
    side_won_on(name: String, turn: u32, hp: u16) {
        En "{name} won on turn {turn}, with {hp} HP left."
        Fr "{name} gagne au tour {turn}, avec encore {hp} PV."
    }
}

/// The player's own side comes first, and the rival's level last.
impl Say for JoustSetup {
    fn say(self, lang: Lang) -> String {
        let names = BySide {
            hero: lang.say(self.pairing.class),
            foe: lang.say(DragonOf(self.pairing.dragon)),
        };
        let own = self.seats.player();
        let opponent = self.seats.rival().map_or_else(|| lang.say(Role::Both), |it| lang.say(it));
        let sides = lang.versus(names[own].clone(), names[own.other()].to_lowercase());
        format!("{sides}, {}", opponent.to_lowercase())
    }
}

impl Say for MatchScore {
    fn say(self, lang: Lang) -> String {
        lang.sitting_stands(self.wins[0], self.wins[1])
    }
}

impl Lang {
    /// Names a side with its article, to open a sentence.
    pub fn the_side(self, side: Side, class: Class) -> String {
        capitalised(&self.side_in_a_sentence(side, class))
    }

    pub(in crate::text) fn side_in_a_sentence(self, side: Side, class: Class) -> String {
        if side == Side::Hero { self.say(TheHero(class)) } else { self.the_dragon() }
    }

    pub fn joust_odds(self, pairing: Pairing, chance: PreciseChance) -> String {
        let sides = self.versus(self.say(pairing.class), self.say(DragonOf(pairing.dragon)));
        let odds = self.heros_best_chance(TheHero(pairing.class), chance);
        format!("{} ({})\n{odds}", self.say(GameKind::Joust), sides.to_lowercase())
    }

    pub fn rival_portrayed(self, rival: Rival) -> String {
        format!("{}. {}", self.say(RivalName(rival)), self.say(Portrayal(rival)))
    }

    /// Names a joust's rival and the player's side, in fewer words than its whole setup.
    pub fn bout_in_brief(self, JoustSetup { pairing, seats }: JoustSetup) -> String {
        let own = BySide { hero: self.say(pairing.class), foe: self.say(DragonOf(pairing.dragon)) };
        let against = |rival| format!("{}, {}", self.say(rival), own[seats.player()]);
        seats.rival().map_or_else(|| self.say(Role::Both), against)
    }

    /// Until a game of the sitting is won, it only says that two people play.
    pub fn score(self, match_score: MatchScore) -> String {
        match match_score.wins {
            [0, 0] => self.say(Role::Both),
            [first, second] => format!("{first} – {second}"),
        }
    }

    pub fn seating(self, match_score: MatchScore, class: Class) -> String {
        self.who_plays(
            TheHero(class),
            match_score.players().hero + 1,
            match_score.players().foe + 1,
        )
    }

    /// Says whose choice it is in a joust. Two people go by their numbers in the `sitting`.
    pub fn whose_turn(self, game: &Game, match_score: MatchScore) -> Option<String> {
        let side = game.side_to_play();
        Some(match (game.seats().filter(|_| game.ending().is_none())?, game.rival_to_play()) {
            (_, Some(rival)) => self.turn_of_rival(RivalName(rival)),
            (Seats::Both, _) => {
                let name = BySide { hero: self.say(game.class()?), foe: self.dragon() };
                self.turn_of_player(match_score.players()[side] + 1, name[side].to_lowercase())
            }
            (Seats::Hero(_) | Seats::Dragon(_), None) => self.your_turn(),
        })
    }

    /// Says whose dice those of `side` are.
    pub fn roll_of_side(self, side: Side, seats: Option<Seats>) -> String {
        match (seats, side) {
            (Some(Seats::Both), _) | (Some(Seats::Dragon(_)), Side::Hero) => self.roll(),
            (Some(Seats::Dragon(_)), Side::Foe) | (_, Side::Hero) => self.your_roll(),
            (_, Side::Foe) => self.its_roll(),
        }
    }

    /// Sums up a turn, from the hero's `action` and the damage that each side `dealt`.
    pub fn turn_in_brief(self, action: Action, dealt: BySide<u16>, setup: Setup) -> String {
        let (seats, class) = match setup {
            Setup::Joust(joust_setup) => (joust_setup.seats, joust_setup.pairing.class),
            Setup::Monsters { .. } => return self.champion_dealt_and_took(dealt.hero, dealt.foe),
            Setup::Dragon(_) | Setup::Tactics(_) | Setup::Quest(_) => {
                return self.recap(dealt.hero, dealt.foe);
            }
        };
        let chose = self.side_chose(self.the_side(Side::Hero, class), self.action(action, setup));
        match seats {
            Seats::Hero(_) => self.recap(dealt.hero, dealt.foe),
            Seats::Dragon(_) => format!("{chose}. {}", self.recap(dealt.foe, dealt.hero)),
            Seats::Both => self.traded(chose, dealt.hero, dealt.foe),
        }
    }

    /// Says how a game ended, in a word or two. Between two people it names the winner.
    pub fn end_of(self, ending: Ending, setup: Setup) -> String {
        match setup.hero_in_two_player_joust() {
            Some(class) => self.side_wins(self.the_side(ending.winner(), class)),
            None => self.say(ending),
        }
    }

    /// Sums up a joust. Returns `None` for a hero against the computer, who is told it as in Tactics.
    pub(in crate::text) fn joust_summary(
        self,
        JoustSetup { pairing, seats }: JoustSetup,
        ending: Ending,
    ) -> Option<String> {
        let (hero, turn, hp) = (TheHero(pairing.class), ending.turns, ending.hp[ending.winner()]);
        match seats {
            Seats::Hero(_) => None,
            Seats::Dragon(_) if ending.won => Some(self.hoard_is_safe(hero, turn, hp)),
            Seats::Dragon(_) => Some(self.hoard_is_lost(hero, turn, hp)),
            Seats::Both => {
                Some(self.side_won_on(self.the_side(ending.winner(), pairing.class), turn, hp))
            }
        }
    }

    /// Tells a move that is laid, and what stays in the `hand`.
    pub(super) fn lay(self, blow: &Blow, hand: &[Move], setup: Setup) -> String {
        let made = Action::Lay(blow.foe_move);
        match (hand, setup.player()) {
            ([], _) => self.last_move(made, blow.total),
            (_, Side::Foe) => self.you_lay(made, blow.total),
            (_, Side::Hero) => self.dragon_lays(made, blow.total),
        }
    }

    /// Tells an event in which the hero isn't "you". Returns `None` if its usual words will do.
    pub(super) fn event_of_another(self, event: &Event, setup: Setup) -> Option<String> {
        let Setup::Joust(JoustSetup { pairing, seats: Seats::Dragon(_) | Seats::Both }) = setup
        else {
            return None;
        };
        let (hero, is_dragon) = (TheHero(pairing.class), setup.player() == Side::Foe);
        let has = |side: Side, hp: BySide<u16>| match side == Side::Foe && is_dragon {
            true => self.you_have(hp.foe),
            false => self.side_has(&self.the_side(side, pairing.class), hp[side]),
        };
        Some(capitalised(&match *event {
            Event::Dice { ref rolls, .. } => {
                let dragon = if is_dragon { self.yourself() } else { self.dragon().to_lowercase() };
                self.both_roll(
                    self.say(pairing.class).to_lowercase(),
                    self.say(&rolls.hero),
                    dragon,
                    self.say(&rolls.foe),
                )
            }
            Event::Hit { attacker, ref cause, damage, hp, .. } => {
                let (damage, is_breath) = (
                    Damage(damage),
                    matches!(cause, DamageSource::Blow { blow, .. } if blow.breath),
                );
                let hit = capitalised(&match (attacker, is_dragon, is_breath) {
                    (Side::Hero, true, _) => self.hero_hits_you(hero, damage),
                    (Side::Hero, false, _) => self.hero_hits(hero, damage),
                    (Side::Foe, true, true) => self.you_breathe(hero, damage),
                    (Side::Foe, true, false) => self.you_maul(hero, damage),
                    (Side::Foe, false, true) => self.dragon_breathes(damage),
                    (Side::Foe, false, false) => self.dragon_hits(damage),
                });
                let (hit, why) = match *cause {
                    DamageSource::Technique { class, ref dealt } if dealt.operations.is_empty() => {
                        (self.with_technique(Technique(class), hit), None)
                    }
                    DamageSource::Technique { class, .. } => {
                        (self.with_technique(Technique(class), hit), self.arithmetic(cause, setup))
                    }
                    _ => (hit, self.arithmetic(cause, setup)),
                };
                format!("{hit}{}. {}", aside(why), has(attacker.other(), hp))
            }
            Event::Heal { regained, hp, .. } => self.hero_drinks(hero, regained, hp.hero),
            Event::Guard { gained: 0, .. } => self.hero_guards(hero),
            Event::Guard { gained, .. } => self.hero_guards_and_gains(hero, Count::Focus(gained)),
            Event::Drain { regained, hp, .. } if is_dragon => self.you_feed(regained, hp.foe),
            Event::Drain { regained, hp, .. } => self.dragon_feeds(regained, hp.foe),
            Event::Hex { .. } => self.hero_is_hexed(hero),
            _ => return None,
        }))
    }
}
