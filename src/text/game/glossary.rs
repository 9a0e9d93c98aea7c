//! The rows of the tables in the help: terms, actions, moves, relics and omens, with their
//! meanings. An omen is a special rule that holds for one whole quest.

use super::dragon_buttons::CardDescription;
use super::names::Technique;
use super::omens::OmenEffect;
use crate::rules::fight::{self, Creature, ELEMENT_BONUS, Move, Omen, RAGE_BONUS, Relic, Supplies};
use crate::rules::quest::Rank;
use crate::rules::{Action, Class};
use crate::text::locale::typography::capitalised;
use crate::text::{Count, HelpPart, Lang};

const MAX_POTIONS: u8 = Supplies::FULL.potions;
const MAX_FOCUS: u8 = Supplies::FULL.focus;
const MONDAYS_RANK: u8 = Rank::BY_WEEKDAY[0].number();
const SUNDAYS_RANK: u8 = Rank::BY_WEEKDAY[6].number();

/// A name, and what the name means.
pub type Entry = (String, String);

sentences! {
    attack_explained() { En "Deal damage equal to your roll." Fr "Infligez le total de vos dés." }
    guard_explained() {
        En "Take only half the foe's blow, and gain 1 focus."
        Fr "Subissez la moitié du coup, et gagnez 1 point d'élan."
    }
    heal_explained() {
        En "Spend one of your {MAX_POTIONS} potions to regain twice your roll."
        Fr "Une de vos {MAX_POTIONS} potions vous rend le double de votre jet."
    }
    technique_explained(class: Class, cost: Count, effect: String) {
        En "{class}, {cost}: {effect}"
        Fr "{class}, {cost} : {effect}"
    }
}

impl Lang {
    pub(super) fn glossary_table(self, terms: &[Term]) -> HelpPart {
        HelpPart::Table(terms.iter().map(|&term| self.term_entry(term)).collect())
    }

    /// Explains the actions that every class has in Dragon Tactics, the Quest and the Joust.
    pub(super) fn common_action_entries(self) -> Vec<Entry> {
        vec![
            (self.say(Action::Attack), self.attack_explained()),
            (self.say(Action::Guard), self.guard_explained()),
            (self.say(Action::Heal), self.heal_explained()),
        ]
    }

    /// Explains a class's technique, which is the one action that only this class has.
    pub(super) fn technique_entry(self, class: Class) -> Entry {
        let cost = Count::Focus(fight::technique_cost(class));
        let meaning = self.technique_explained(class, cost, self.technique_description(class));
        (self.say(Technique(class)), meaning)
    }

    pub(super) fn move_entry(self, creature: Creature, foe_move: Move) -> Entry {
        (self.move_name(creature, foe_move), capitalised(&self.move_description(foe_move)))
    }

    /// Explains a move of the Joust's dragon, in words that suit a player on either side.
    pub(super) fn joust_move_entry(self, dragon_move: Move) -> Entry {
        let meaning = capitalised(&self.say(CardDescription(dragon_move)));
        (self.say(Action::DragonMove(dragon_move)), meaning)
    }

    pub(super) fn relic_entry(self, relic: Relic) -> Entry {
        (self.relic_with_stars(relic), self.relic_effect(relic))
    }

    pub(super) fn omen_entry(self, omen: Omen) -> Entry {
        (self.say(omen), capitalised(&self.say(OmenEffect(omen))))
    }
}

/// Declares the enum `Term`, and `Lang::term_entry`, which gives a term's name and meaning.
macro_rules! terms {
    ($($term:ident { $($lang:ident $name:literal: $meaning:literal)+ })+) => {
        /// A word or phrase that the help explains.
        #[derive(Clone, Copy)]
        pub(super) enum Term { $($term),+ }

        impl Lang {
            pub(super) fn term_entry(self, term: Term) -> Entry {
                match (term, self) {
                    $($(
                        (Term::$term, Self::$lang) => ($name.into(), format!($meaning)),
                    )+)+
                }
            }
        }
    };
}

terms! {
    Roll { En "Roll": "The total of three dice." Fr "Jet": "Le total de trois dés." }
    Blow {
        En "Blow": "The damage that the foe is about to deal, before you parry."
        Fr "Coup": "Les dégâts que l'ennemi va infliger, avant toute parade."
    }
    Parry {
        En "Parry": "To halve the blow, as a guard or a riposte does."
        Fr "Parade": "Divise les dégâts par deux. Riposter pare aussi."
    }
    Focus {
        En "Focus": "Pays for your technique. A fight starts with {MAX_FOCUS}, the most you hold."
        Fr "Élan": "Sert à votre technique. Chaque combat débute à {MAX_FOCUS}, le maximum."
    }
    Breath {
        En "Breath": "Every fourth turn, the dragon hits with twice its roll."
        Fr "Souffle": "Tous les quatre tours, le dragon frappe avec le double de son jet."
    }
    Rage {
        En "Rage": "Under 30% of its HP, a dragon deals {RAGE_BONUS} more."
        Fr "Rage": "Sous 30 % de ses PV, un dragon inflige {RAGE_BONUS} dégâts de plus."
    }
    Power {
        En "Power": "Added to the damage of each of the foe's moves."
        Fr "Puissance": "S'ajoute aux dégâts de chaque coup de l'ennemi."
    }
    Road {
        En "Road": "Each stage has one room above it, and one below."
        Fr "Route": "À chaque étape, une salle au-dessus et une au-dessous."
    }
    Moves {
        En "Moves": "A foe makes its moves in order, one a turn, then starts over."
        Fr "Coups": "L'ennemi les porte dans l'ordre, un par tour, puis recommence."
    }
    Stars {
        En "Stars": "A rule of thumb: the door with more stars is the better one about three times \
            in four. The element counts at stages 4 and 5."
        Fr "Étoiles": "Règle simple : la porte la plus étoilée est la meilleure environ trois fois \
            sur quatre. L'élément compte aux étapes 4 et 5."
    }
    Relic {
        En "Relic": "Each monster guards one. Win, and it serves you to the end."
        Fr "Relique": "Chaque monstre en garde une. Gagnez, et elle est à vous."
    }
    Element {
        En "Element": "Win, and it is yours too. The stronger adds {ELEMENT_BONUS} to every roll."
        Fr "Élément": "Vous le gagnez aussi. Le plus fort ajoute {ELEMENT_BONUS} à chaque jet."
    }
    Monster {
        En "Monster": "Beat it to take its relic and its element. A thief who wins the first stage \
            takes both its relics."
        Fr "Monstre": "Battez-le pour prendre sa relique et son élément. S'il gagne la première \
            étape, le voleur en prend les deux reliques."
    }
    Camp {
        En "Camp": "No fight and no relic, but your {MAX_POTIONS} potions are refilled."
        Fr "Camp": "Ni combat ni relique, mais vous retrouvez vos {MAX_POTIONS} potions."
    }
    Rest {
        En "Rest": "After each stage you regain some HP. HP and potions carry over."
        Fr "Repos": "Rend des PV après chaque étape. PV et potions sont conservés."
    }
    Lair {
        En "Lair": "The dragon waits at the end of the road. At 0 HP, the quest is lost."
        Fr "Antre": "Le dragon attend au bout de la route. À 0 PV, la quête est perdue."
    }
    Percentages {
        En "Percentages": "They are rolled each time and rounded to the nearest HP, so small ones \
            often change nothing."
        Fr "Pourcentages": "Ils sont tirés à chaque fois et arrondis au PV le plus proche : les \
            petits ne changent souvent rien."
    }
    Dice {
        En "3D6": "The sum of three six-sided dice."
        Fr "3D6": "La somme de trois dés à six faces."
    }
    WinChance {
        En "Win chance": "It is exact, and assumes best play from now on."
        Fr "Chances": "Elles sont exactes, et supposent un jeu parfait par la suite."
    }
    Coach {
        En "Coach": "Shows the win chance of each action, and says why one is best. A coached game \
            counts separately."
        Fr "Coach": "Donne les chances de chaque action, et dit pourquoi l'une est la meilleure. La \
            partie compte alors à part."
    }
    // Replaces `Coach` in Elemental Monsters, where "coach" already means the player.
    Advice {
        En "Advice": "Shows the win chance of each order, and says why one is best. The game then \
            counts separately."
        Fr "Conseil": "Donne les chances de chaque ordre, et dit pourquoi l'un est le meilleur. La \
            partie compte alors à part."
    }
    Review {
        En "Review": "After a game, it splits the result into luck and mistakes."
        Fr "Analyse": "Après la partie, elle fait la part du hasard et des erreurs."
    }
    Points {
        En "Points": "A point is 1% of win chance: from 80% to 75% is 5 points."
        Fr "Points": "Un point vaut 1 % de chances : de 80 % à 75 %, il y en a 5."
    }
    Accuracy {
        En "Accuracy": "How close your choices came to the best ones. 100% is perfect play."
        Fr "Précision": "Elle compare vos choix aux meilleurs. 100 %, c'est le jeu parfait."
    }
    Coached {
        En "Coached": "You asked the coach. It counts apart from your wins and streaks."
        Fr "Coach": "Avec son aide, la partie ne compte ni en victoire ni en série."
    }
    Practice {
        En "Practice": "A retry, or a game whose dice you chose. It counts apart too."
        Fr "Entraînement": "Une partie rejouée, ou aux dés choisis. Elle compte aussi à part."
    }
    Unfinished {
        En "Unfinished": "Leaving a game breaks no streak, so those left show beside it."
        Fr "Inachevée": "Quitter une partie n'interrompt pas une série : le nombre de parties \
            inachevées s'affiche donc à côté."
    }
    // The remaining terms are about the daily challenges.
    TwoDailyGames {
        En "Two games": "A duel of Dragon Tactics and a quest, the same for everyone. The quest \
            goes from rank {MONDAYS_RANK} on Monday to {SUNDAYS_RANK} on Sunday, and moves no rank."
        Fr "Deux parties": "Un duel de Tactique du dragon et une quête, les mêmes pour tous. La \
            quête va du rang {MONDAYS_RANK}, le lundi, au rang {SUNDAYS_RANK}, le dimanche, et ne change pas le vôtre."
    }
    OneAttempt {
        En "One attempt": "There is no coach and no odds until the end. The day changes at \
            midnight, your time."
        Fr "Un seul essai": "Ni coach ni chances affichées avant la fin. Le jour change à minuit, \
            heure locale."
    }
    Streak {
        En "Streak": "Finishing either game, won or lost, adds the day to it, if you do so by noon \
            UTC on the next day."
        Fr "Série": "Terminez l'un des deux défis, même sur une défaite, pour la prolonger. Vous avez jusqu'au lendemain midi, en temps universel."
    }
    MissedDay {
        En "A missed day": "It can still be played, as practice."
        Fr "Jour manqué": "Il reste jouable, pour s'entraîner."
    }
}
