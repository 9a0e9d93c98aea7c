//! The words of the Joust: its sides and rivals, whose turn it is, and its result.
//!
//! A rival is a computer opponent. `Seats::Hero` and `Seats::Dragon` give the side that the player
//! takes against a rival, and `Seats::Both` means that two people play. The dragon is always
//! `Side::Foe`, whoever plays it.

use crate::odds::Chance;
use crate::rules::joust::{JoustSetup, Pairing, Rival, Role, Seats};
use crate::rules::{Action, BySide, Class, Ending, Game, GameKind, Setup, Side};
use crate::store::MatchScore;
use crate::text::locale::typography::capitalised;
use crate::text::{Count, DragonName, Lang, PreciseChance, Say};

// A `Role` is a `Seats` without the rival.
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

/// A rival's first name, such as "Pip", rather than its level, such as "Novice".
#[derive(Clone, Copy)]
pub struct RivalName(pub Rival);

names!(RivalName {
    RivalName(Rival::Novice) => { En "Pip" Fr "Pépin" }
    RivalName(Rival::Veteran) => { En "Bertrand" Fr "Bertrand" }
    RivalName(Rival::Master) => { En "Maud" Fr "Mahaut" }
    RivalName(Rival::Perfect) => { En "Sibyl" Fr "Sibylle" }
});

#[derive(Clone, Copy)]
struct RivalPersonality(Rival);

names!(RivalPersonality {
    RivalPersonality(Rival::Novice) => { En "All heart, and no plan at all." Fr "De la fougue, et pas l'ombre d'un plan." }
    RivalPersonality(Rival::Veteran) => { En "Thirty tourneys, and he still trusts his gut." Fr "Trente tournois, et toujours au jugé." }
    RivalPersonality(Rival::Master) => { En "She counts your focus before you do." Fr "Elle compte votre élan avant vous." }
    RivalPersonality(Rival::Perfect) => { En "She knows everything but the next roll." Fr "Elle sait tout, sauf le prochain jet." }
});

/// A hero's class with its article, such as "the knight".
#[derive(Clone, Copy)]
pub struct TheHero(pub Class);

names!(TheHero {
    TheHero(Class::Knight) => { En "the knight" Fr "le chevalier" }
    TheHero(Class::Thief) => { En "the thief" Fr "le voleur" }
    TheHero(Class::Mage) => { En "the mage" Fr "le mage" }
});

sentences! {
    side_label() { En "Side" Fr "Camp" }
    rival_label() { En "Rival" Fr "Rival" }
    the_dragon() { En "the dragon" Fr "le dragon" }
    versus(first: String, second: String) { En "{first} vs {second}" Fr "{first} contre {second}" }
    heros_chance_with_best_play(hero: TheHero, chance: PreciseChance) {
        En "With best play on both sides, {hero} wins {chance} of the time."
        Fr "Si les deux camps jouent au mieux, {hero} gagne dans {chance} des cas."
    }
    class_chance_with_best_play(class: Class, chance: PreciseChance) {
        En "{class} wins {chance} if both play best"
        Fr "{class} : {chance} si chacun joue au mieux"
    }
    side_wins(name: String) { En "{name} wins" Fr "{name} gagne" }
    heros_current_chance(name: String, chance: Chance) { En "{name} wins {chance}" Fr "{name} : {chance}" }
    against_rival(rival: RivalName) { En "vs {rival}" Fr "contre {rival}" }
    you_as_dragon_label() { En "You (dragon)" Fr "Vous (dragon)" }
    your_turn() { En "Your turn" Fr "À vous de jouer" }
    rivals_turn(name: RivalName) { En "{name}'s turn" Fr "{name} joue" }
    numbered_players_turn(number: usize, fighter: String) {
        En "Player {number}: {fighter}"
        Fr "Joueur {number} : {fighter}"
    }
    roll_label() { En "Roll" Fr "Jet" }
    side_chose(name: String, action: String) { En "{name} chose {action}" Fr "{name} joue {action}" }
    chose_dealt_and_took(who_chose_what: String, dealt: u16, taken: u16) {
        En "{who_chose_what}, dealt {dealt} and took {taken}."
        Fr "{who_chose_what}, inflige {dealt} et subit {taken}."
    }
    // The dragon holds a hand of four moves, and plays each once before any comes back.
    move_already_played() { En "already played" Fr "déjà joué" }
    moves_left_in_hand(moves: String) { En "Left in hand: {moves}." Fr "Encore en main : {moves}." }
    named_heros_potions_and_focus(name: String, potions: Count, focus: Count) {
        En "{name} has {potions} and {focus}."
        Fr "{name} a {potions} et {focus}."
    }
    hand_comes_back() { En "All four moves come back next turn." Fr "Les quatre coups reviennent au prochain tour." }
    rematch_label() { En "Return match" Fr "Revanche" }

    two_player_score(first_wins: u32, second_wins: u32) {
        En "Player 1  {first_wins} – {second_wins}  Player 2"
        Fr "Joueur 1  {first_wins} – {second_wins}  Joueur 2"
    }
    who_plays_which_side(hero: TheHero, hero_player: usize, dragon_player: usize) {
        En "Player {hero_player} plays {hero}, and player {dragon_player} the dragon."
        Fr "Le joueur {hero_player} incarne {hero}, et le joueur {dragon_player} le dragon."
    }
    you_won_as_dragon(hero: TheHero, turn: u32, hp: u16) {
        En "Your hoard is safe: {hero} fell on turn {turn}, and you have {hp} HP left."
        Fr "Votre trésor est sauf : {hero} tombe au tour {turn}, et il vous reste {hp} PV."
    }
    you_lost_as_dragon(hero: TheHero, turn: u32, hp: u16) {
        En "Your hoard is lost: {hero} slew you on turn {turn}, and has {hp} HP left."
        Fr "Adieu le trésor : {hero} vous terrasse au tour {turn}, et garde {hp} PV."
    }
    side_won_on_turn(name: String, turn: u32, hp: u16) {
        En "{name} won on turn {turn}, with {hp} HP left."
        Fr "{name} gagne au tour {turn}, avec encore {hp} PV."
    }
}

/// As in "Knight vs fire dragon, master". The player's fighter comes first.
impl Say for JoustSetup {
    fn say(self, lang: Lang) -> String {
        let names = lang.fighter_names(self.pairing);
        let own_side = self.seats.player_side();
        let fighters = lang.versus(names[own_side].clone(), names[own_side.other()].to_lowercase());
        let level_or_two_players = match self.seats.rival() {
            Some(rival) => lang.say(rival),
            None => lang.two_players_label(),
        };
        format!("{fighters}, {}", level_or_two_players.to_lowercase())
    }
}

impl Say for MatchScore {
    fn say(self, lang: Lang) -> String {
        let [first_wins, second_wins] = self.wins;
        lang.two_player_score(first_wins, second_wins)
    }
}

impl Lang {
    fn two_players_label(self) -> String {
        self.say(Role::Both)
    }

    fn fighter_names(self, pairing: Pairing) -> BySide<String> {
        let Pairing { class: hero_class, dragon: dragon_element } = pairing;
        BySide { hero: self.say(hero_class), foe: self.say(DragonName(dragon_element)) }
    }

    /// Names a side with its article, to open a sentence.
    pub fn capitalised_side_name(self, side: Side, class: Class) -> String {
        capitalised(&self.side_name(side, class))
    }

    pub(in crate::text) fn side_name(self, side: Side, class: Class) -> String {
        if side == Side::Hero { self.say(TheHero(class)) } else { self.the_dragon() }
    }

    /// Gives a heading that names the fighters, and under it the hero's `chance` with best play.
    pub fn joust_odds(self, pairing: Pairing, chance: PreciseChance) -> String {
        let names = self.fighter_names(pairing);
        let fighters = self.versus(names.hero, names.foe).to_lowercase();
        let odds = self.heros_chance_with_best_play(TheHero(pairing.class), chance);
        format!("{} ({fighters})\n{odds}", self.say(GameKind::Joust))
    }

    pub fn describe_rival(self, rival: Rival) -> String {
        format!("{}. {}", self.say(RivalName(rival)), self.say(RivalPersonality(rival)))
    }

    /// Names only the rival's level and the player's fighter, as in "Master, Knight".
    pub fn short_joust_setup(self, setup: JoustSetup) -> String {
        let Some(rival) = setup.seats.rival() else { return self.two_players_label() };
        let names = self.fighter_names(setup.pairing);
        format!("{}, {}", self.say(rival), names[setup.seats.player_side()])
    }

    /// Gives the score between two people, or "Two players" until one of them has won a game.
    pub fn short_match_score(self, match_score: MatchScore) -> String {
        match match_score.wins {
            [0, 0] => self.two_players_label(),
            [first_wins, second_wins] => format!("{first_wins} – {second_wins}"),
        }
    }

    /// Says which of two people plays the hero, and which the dragon.
    pub fn describe_sides(self, match_score: MatchScore, class: Class) -> String {
        let hero_player = player_number(match_score, Side::Hero);
        let dragon_player = player_number(match_score, Side::Foe);
        self.who_plays_which_side(TheHero(class), hero_player, dragon_player)
    }

    /// Says whose turn it is in a joust. Returns `None` for another game, or one that is over.
    pub fn whose_turn(self, game: &Game, match_score: MatchScore) -> Option<String> {
        let seats = game.seats()?;
        if game.ending().is_some() {
            return None;
        }
        if let Some(rival) = game.rival_to_play() {
            return Some(self.rivals_turn(RivalName(rival)));
        }
        match seats {
            Seats::Hero(_) | Seats::Dragon(_) => Some(self.your_turn()),
            Seats::Both => self.whose_turn_between_two_people(game, match_score),
        }
    }

    fn whose_turn_between_two_people(self, game: &Game, match_score: MatchScore) -> Option<String> {
        let side = game.side_to_play();
        let number = player_number(match_score, side);
        let names = BySide { hero: self.say(game.class()?), foe: self.dragon_label() };
        Some(self.numbered_players_turn(number, names[side].to_lowercase()))
    }

    /// Gives "Your roll", "Its roll" or "Roll". `seats` is `None` outside the Joust.
    pub fn roll_label_for_side(self, side: Side, seats: Option<Seats>) -> String {
        match seats {
            None | Some(Seats::Hero(_)) => match side {
                Side::Hero => self.your_roll_label(),
                Side::Foe => self.foes_roll_label(),
            },
            Some(Seats::Dragon(_)) => match side {
                Side::Hero => self.roll_label(),
                Side::Foe => self.your_roll_label(),
            },
            Some(Seats::Both) => self.roll_label(),
        }
    }

    /// Sums up a turn of any game, from the hero's `action` and the damage that each side `dealt`.
    pub fn turn_summary(self, action: Action, dealt: BySide<u16>, setup: Setup) -> String {
        let JoustSetup { pairing, seats } = match setup {
            Setup::Joust(joust_setup) => joust_setup,
            Setup::Monsters { .. } => return self.champion_dealt_and_took(dealt.hero, dealt.foe),
            Setup::Dragon(_) | Setup::Tactics(_) | Setup::Quest(_) => {
                return self.you_dealt_and_took(dealt.hero, dealt.foe);
            }
        };
        let hero = self.capitalised_side_name(Side::Hero, pairing.class);
        let heros_choice = self.side_chose(hero, self.action_name(action, setup));
        match seats {
            Seats::Hero(_) => self.you_dealt_and_took(dealt.hero, dealt.foe),
            Seats::Dragon(_) => {
                let (you_dealt, you_took) = (dealt.foe, dealt.hero);
                format!("{heros_choice}. {}", self.you_dealt_and_took(you_dealt, you_took))
            }
            Seats::Both => self.chose_dealt_and_took(heros_choice, dealt.hero, dealt.foe),
        }
    }

    /// Says how a game ended, in a word or two. Between two people it names the winner.
    pub fn result_name(self, ending: Ending, setup: Setup) -> String {
        match setup.class_if_two_people_play() {
            Some(class) => self.side_wins(self.capitalised_side_name(ending.winner(), class)),
            None => self.say(ending),
        }
    }

    /// Says how a joust ended. Returns `None` if the player is the hero against a rival, since the
    /// caller then uses the sentence for Dragon Tactics.
    pub(in crate::text) fn joust_summary(
        self,
        setup: JoustSetup,
        ending: Ending,
    ) -> Option<String> {
        let class = setup.pairing.class;
        let player_won = ending.won;
        let last_turn = ending.turns;
        let winner_hp = ending.hp[ending.winner()];
        match setup.seats {
            Seats::Hero(_) => None,
            Seats::Dragon(_) if player_won => {
                Some(self.you_won_as_dragon(TheHero(class), last_turn, winner_hp))
            }
            Seats::Dragon(_) => Some(self.you_lost_as_dragon(TheHero(class), last_turn, winner_hp)),
            Seats::Both => {
                let winner = self.capitalised_side_name(ending.winner(), class);
                Some(self.side_won_on_turn(winner, last_turn, winner_hp))
            }
        }
    }
}

/// Returns 1 or 2: the number that is shown for the person who plays `side`.
fn player_number(match_score: MatchScore, side: Side) -> usize {
    match_score.player_indices()[side] + 1
}
