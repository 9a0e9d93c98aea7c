//! The sentences of the rules, and the terms that help explains.

use crate::rules::dice::DicePool;
use crate::rules::fight::{EDGE, RAGE, Supplies};
use crate::rules::monsters::CHAMPION_HP;
use crate::rules::quest::{Rank, STAGES};
use crate::text::Lang;

const POTIONS: u8 = Supplies::FULL.potions;
const FOCUS: u8 = Supplies::FULL.focus;
const MONDAYS_RANK: u8 = Rank::BY_WEEKDAY[0].number();
const SUNDAYS_RANK: u8 = Rank::BY_WEEKDAY[6].number();

sentences! {
    monsters_rules() {
        En "Your champion meets three opponents in a row, with {CHAMPION_HP} HP to last all \
            three fights. Win as many as you can.\n\n\
            You give the orders, and it acts first. Then the opponent, if it still stands, attacks."
        Fr "Votre champion affronte trois adversaires de suite, avec {CHAMPION_HP} PV en tout. \
            Gagnez le plus de combats possible.\n\n\
            Vous donnez les ordres, et il agit en premier. Puis l'adversaire attaque, s'il tient encore debout."
    }
    attack_deals_strength() { En "It deals its strength + 1." Fr "Il inflige sa force + 1." }
    heal_regains_intelligence() {
        En "It regains its intelligence + 1, up to {CHAMPION_HP} HP."
        Fr "Il regagne son intelligence + 1, jusqu'à {CHAMPION_HP} PV."
    }
    affinity_explained() {
        En "A monster deals double to the element that its own beats, and half (but at least 1) to \
            the one that beats it."
        Fr "Les dégâts sont doublés contre un élément dominé, et divisés par deux (1 au minimum) contre un élément dominant."
    }
    dragon_rules() {
        En "After the setup, the dice decide everything. The first to reach 0 HP loses."
        Fr "Une fois vos choix faits, les dés décident de tout. Le premier à 0 PV a perdu."
    }
    initiative_explained(dice: DicePool) {
        En "Each turn, both roll {dice}, and only the higher attacks. Ties are rolled again."
        Fr "À chaque tour, chacun lance {dice}, et seul le plus rapide attaque. On relance en \
            cas d'égalité."
    }
    damage_explained(dice: DicePool) {
        En "{dice}, changed by a percentage for the difficulty, then by one for the class, if \
            you have one."
        Fr "{dice}, modifiés par le pourcentage de la difficulté, puis par celui de la classe, \
            si vous en avez une."
    }
    tactics_rules() {
        En "Bring the dragon to 0 HP before it does the same to you.\n\n\
            Each turn, you both roll three dice face up. You act. Then the dragon, if it still \
            stands, hits you with its roll."
        Fr "Terrassez le dragon avant qu'il ne vous terrasse.\n\n\
            À chaque tour, chacun lance trois dés à découvert. Vous jouez. Puis le dragon, s'il \
            vit encore, frappe avec son jet."
    }
    joust_rules() {
        En "One side is the hero and the other the dragon. The first at 0 HP loses.\n\n\
            Each turn, both roll three dice face up. The dragon shows one move from its hand. \
            The hero sees it and acts. Then the dragon, if it still stands, makes that move.\n\n\
            A move comes back only when all four are spent. The last is played without asking."
        Fr "Un camp joue le héros, l'autre le dragon. Le premier à 0 PV a perdu.\n\n\
            À chaque tour, chacun lance trois dés à découvert. Le dragon annonce l'un de ses coups, et le héros y répond. Puis le dragon frappe, s'il vit encore.\n\n\
            Il ne récupère ses coups qu'une fois les quatre joués. Le dernier part d'office."
    }
    quest_rules() {
        En "At each of {STAGES} stages, pick one of two doors. Then slay the dragon."
        Fr "À chacune des {STAGES} étapes, choisissez une porte. Puis terrassez le dragon."
    }
    quest_turn() {
        En "You both roll three dice face up. You act. Then the foe, if it still stands, makes \
            the next of its moves. You always take at least 1, and halves round down."
        Fr "Chacun lance trois dés à découvert. Vous jouez. Puis l'ennemi, s'il tient debout, \
            porte son coup suivant. Vous perdez toujours au moins 1 PV, et les moitiés sont \
            arrondies vers le bas."
    }
    edge_explained() {
        En "Whoever's element beats the other's adds {EDGE} to every roll.\n\n\
            You start with no element, and take that of each monster that you beat. So your last \
            fight decides how you meet the dragon."
        Fr "L'élément dominant donne +{EDGE} à tous les jets.\n\n\
            Vous partez sans élément, et prenez celui de chaque monstre vaincu. Votre dernier \
            combat décide donc de l'élément que vous opposerez au dragon."
    }
    attack_does() { En "Deal damage equal to your roll." Fr "Infligez le total de vos dés." }
    guard_does() {
        En "Take only half the foe's blow, and gain 1 focus."
        Fr "Subissez la moitié du coup, et gagnez 1 point d'élan."
    }
    heal_does() {
        En "Spend one of your {POTIONS} potions to regain twice your roll."
        Fr "Une de vos {POTIONS} potions vous rend le double de votre jet."
    }
    puzzles_explained() {
        En "Find the action or the door that gives the best chance of winning. Your own mistakes \
            come first, and return on later days until you get them right."
        Fr "Trouvez l'action ou la porte qui donne les meilleures chances de gagner. Vos propres \
            erreurs passent en premier, et reviennent les jours suivants tant que vous ne les avez \
            pas corrigées."
    }
}

/// Declares the words that help explains in tables, each with its name and its meaning.
macro_rules! terms {
    ($($term:ident { $($lang:ident $name:literal: $meaning:literal)+ })+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Term { $($term),+ }

        impl Lang {
            pub(super) fn entry(self, term: Term) -> (String, String) {
                match (term, self) {
                    $($((Term::$term, Self::$lang) => ($name.into(), format!($meaning)),)+)+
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
        En "Focus": "Pays for your technique. A fight starts with {FOCUS}, the most you hold."
        Fr "Élan": "Sert à votre technique. Chaque combat débute à {FOCUS}, le maximum."
    }
    Breath {
        En "Breath": "Every fourth turn, the dragon hits with twice its roll."
        Fr "Souffle": "Tous les quatre tours, le dragon frappe avec le double de son jet."
    }
    Rage {
        En "Rage": "Under 30% of its HP, a dragon deals {RAGE} more."
        Fr "Rage": "Sous 30 % de ses PV, un dragon inflige {RAGE} dégâts de plus."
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
        En "Element": "Win, and it is yours too. The stronger adds {EDGE} to every roll."
        Fr "Élément": "Vous le gagnez aussi. Le plus fort ajoute {EDGE} à chaque jet."
    }
    Monster {
        En "Monster": "Beat it to take its relic and its element. A thief who wins the first stage \
            takes both its relics."
        Fr "Monstre": "Battez-le pour prendre sa relique et son élément. S'il gagne la première \
            étape, le voleur en prend les deux reliques."
    }
    Camp {
        En "Camp": "No fight and no relic, but your {POTIONS} potions are refilled."
        Fr "Camp": "Ni combat ni relique, mais vous retrouvez vos {POTIONS} potions."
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
    Challenges {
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
