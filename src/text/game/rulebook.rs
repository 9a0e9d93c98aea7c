//! The rules of each game, as help explains them.

use strum::VariantArray;

use crate::rules::dice::Pool;
use crate::rules::dragon::{DAMAGE, INITIATIVE};
use crate::rules::fight::{Creature, EDGE, Encounter, Move, RAGE, Relic, Species, Supplies};
use crate::rules::monsters::CHAMPION_HP;
use crate::rules::quest::STAGES;
use crate::rules::{Class, Duel, Kind, Matchup, Setup};
use crate::text::Lang;

sentences! {
    rules() { En "Rules" Fr "Règles" }
    help() { En "Help" Fr "Aide" }
    monsters_rules() {
        En "Your champion meets three opponents in a row, with {CHAMPION_HP} HP to last all \
            three fights. Win as many fights as you can.\n\n\
            You act first. Attack deals strength + 1. Heal regains intelligence + 1, up to \
            {CHAMPION_HP} HP. Then the opponent, if it still stands, attacks.\n\n\
            Fire beats air, air beats water, water beats fire. Damage is doubled against the \
            element you beat, and halved (but at least 1) against the one that beats you."
        Fr "Votre champion affronte trois adversaires de suite, avec {CHAMPION_HP} PV en tout. \
            Gagnez le plus de combats possible.\n\n\
            Vous jouez en premier. Attaquer inflige force + 1 dégâts. Se soigner rend \
            intelligence + 1 PV, jusqu'à {CHAMPION_HP} PV. Puis l'adversaire attaque, s'il \
            tient encore debout.\n\n\
            Le feu bat l'air, l'air bat l'eau, l'eau bat le feu. Les dégâts sont doublés contre \
            l'élément que vous battez, et divisés par deux (au moins 1) contre celui qui vous \
            bat."
    }
    dragon_rules(initiative: Pool, damage: Pool) {
        En "After the setup, the dice decide everything. 3D6 means the sum of three six-sided \
            dice.\n\n\
            Each turn, both sides roll {initiative} for initiative (ties are rolled again), and \
            only the winner attacks. Damage is {damage}, adjusted by a percentage for the \
            difficulty, then by one for the class, if you have one.\n\n\
            Percentages are rolled each time and rounded to the nearest HP, so small ones often \
            change nothing. The first to reach 0 HP loses."
        Fr "Une fois vos choix faits, les dés décident de tout. 3D6 désigne la somme de trois \
            dés à six faces.\n\n\
            À chaque tour, chacun lance {initiative} d'initiative (on relance en cas d'égalité), \
            et seul le plus rapide attaque. Les dégâts valent {damage}, modifiés par le \
            pourcentage de la difficulté, puis par celui de la classe, si vous en avez une.\n\n\
            Les pourcentages sont tirés à chaque fois et arrondis au PV le plus proche : les \
            petits ne changent souvent rien. Le premier qui tombe à 0 PV a perdu."
    }
    tactics_rules(potions: u8, focus: u8, techniques: String) {
        En "Each turn, both roll three dice face up. You act, then the dragon, if alive, \
            strikes with its roll: doubled every fourth turn (its breath), and +{RAGE} once it is \
            under 30% of its HP (its rage).\n\n\
            Attack deals your roll. Guard halves the blow and gains 1 focus ({focus} at most). \
            Heal spends one of your {potions} potions to regain twice your roll. Your class's \
            technique spends focus.\n\n\
            {techniques}"
        Fr "À chaque tour, chacun lance trois dés à découvert. Vous jouez, puis le dragon, s'il \
            vit encore, frappe avec son jet : doublé tous les quatre tours (son souffle), et \
            augmenté de {RAGE} quand il passe sous 30 % de ses PV (sa rage).\n\n\
            Attaquer inflige votre jet en dégâts. Parer divise le coup par deux et donne 1 \
            point d'élan ({focus} au plus). Se soigner dépense une de vos {potions} potions et \
            rend en PV le double de votre jet. La technique de votre classe dépense de l'élan.\n\n\
            {techniques}"
    }
    quest_rules(potions: u8, focus: u8, techniques: String) {
        En "At each of {STAGES} stages, pick one of two doors. Beat the monster behind it to take \
            its relic and its element, or camp to refill your {potions} potions. Then you rest. \
            After that comes the dragon, whose blows gain {RAGE} once it is under 30% of its HP. \
            HP and potions carry over, and each fight starts with {focus} focus.\n\n\
            Each turn, both roll three dice face up. Fire beats air, air beats water, water beats \
            fire, and the stronger element adds an edge of {EDGE} to its roll. You act; then the \
            foe, if it stands, makes the next of its moves and adds its might. You always take at \
            least 1, and halves round down.\n\n\
            Attack deals your roll. Guard parries, which halves the blow, and gains 1 focus. Heal spends a potion \
            to regain twice your roll. Your technique spends focus. A thief who wins the first \
            stage takes both its relics.\n\n\
            {techniques}"
        Fr "À chacune des {STAGES} étapes, choisissez une porte. Battez le monstre pour prendre \
            sa relique et son élément, ou campez pour retrouver vos {potions} potions. Un repos \
            suit chaque étape. Vient enfin le dragon, qui inflige {RAGE} dégâts de plus quand \
            il passe sous 30 % de ses PV. Vous gardez PV et potions d'un combat à l'autre, et \
            abordez chacun avec {focus} points d'élan.\n\n\
            À chaque tour, chacun lance trois dés à découvert. Le feu bat l'air, l'air bat \
            l'eau, l'eau bat le feu, et l'élément qui a l'avantage ajoute {EDGE} à son jet. \
            Vous jouez ; puis l'ennemi, s'il tient debout, porte son coup suivant et y ajoute \
            sa puissance. Vous perdez toujours au moins 1 PV, et les moitiés sont arrondies \
            vers le bas.\n\n\
            Attaquer inflige votre jet en dégâts. Parer divise le coup par deux et donne 1 \
            point d'élan. Se soigner dépense une potion et rend en PV le double de votre jet. \
            Votre technique dépense de l'élan. S'il gagne la première étape, le voleur en prend \
            les deux reliques.\n\n\
            {techniques}"
    }
    history_explained() {
        En "Mistakes are the points of win chance that your choices gave up in a game: 0 is \
            perfect play. Accuracy scores those choices, from 100% for the best to 0% for a \
            blunder.\n\n\
            A game is coached once you ask the coach, and practice if it is a retry or you chose \
            or repeated its seed. Both count separately from your wins and streaks. Daily \
            challenges have a calendar and a streak of their own.\n\n\
            Leaving a game doesn't break a streak, so the games left unfinished show beside it."
        Fr "Les erreurs sont les points de chances que vos choix ont fait perdre dans une \
            partie : 0, c'est le jeu parfait. La précision note ces choix, de 100 % pour le \
            meilleur à 0 % pour une gaffe.\n\n\
            Une partie est notée « coach » si vous consultez le coach, et « exercice » si vous \
            la rejouez ou si vous avez choisi ses dés. Les deux comptent à part, hors victoires \
            et séries. Les défis du jour ont leur propre calendrier et leur propre série.\n\n\
            Quitter une partie n'interrompt pas une série : le nombre de parties inachevées \
            s'affiche donc à côté."
    }
    daily_explained() {
        En "Each day brings a duel of Dragon Tactics and a quest, the same for everyone. The quest is \
            ranked from 2 on Monday to 8 on Sunday, and moves no rank. You get one \
            attempt at each, with no coach and no odds until its end. The day changes at midnight, \
            your time.\n\n\
            Finishing either, won or lost, adds the day to your streak, if you do so by noon \
            UTC on the next day. On the calendar, a day's \
            first mark is its duel and the second its quest. A day that you missed can be played \
            as practice."
        Fr "Chaque jour apporte un duel de Tactique du dragon et une quête, les mêmes pour tous. \
            La quête va du rang 2, le lundi, au rang 8, le dimanche, et ne change pas le vôtre. \
            Vous avez un seul essai pour chacun, sans coach ni chances affichées avant la fin. Le \
            jour change à minuit, heure locale.\n\n\
            Finir l'un des deux, gagné ou perdu, ajoute ce jour à votre série, à condition de \
            le faire avant le lendemain midi, en temps universel. Sur le calendrier, \
            la première marque d'un jour est celle du duel, la seconde celle de la quête. Un jour \
            manqué peut se jouer comme exercice."
    }
    puzzles_explained() {
        En "Find the action or the door that gives the best chance of winning. Your own mistakes \
            come first, and return on later days until you get them right."
        Fr "Trouvez l'action ou la porte qui donne les meilleures chances de gagner. Vos propres \
            erreurs passent en premier, et reviennent les jours suivants tant que vous ne les avez \
            pas corrigées."
    }
    odds_explained() {
        En "The win chance is exact, and assumes best play from now on. The coach shows it for \
            each action; a coached game counts separately. After a game, the review splits the \
            result into luck and mistakes."
        Fr "Les chances de gagner sont exactes, et supposent un jeu parfait par la suite. Le \
            coach les donne pour chaque action ; la partie compte alors à part. À la fin, \
            l'analyse fait la part du hasard et celle des erreurs."
    }
}

/// What help can be about.
#[derive(Clone, Copy)]
pub enum Topic {
    Joute,
    Game(Kind),
    /// A fight of a quest: help explains its foe and the hero's relics before the rules.
    Fight(Encounter),
    Ranks,
    Daily,
    /// A puzzle: help adds the rules of the game that it comes from.
    Puzzle(Kind),
    Review,
    History,
}

impl Topic {
    /// Whether the win chance and the coach are explained after it.
    pub fn has_odds(self) -> bool {
        matches!(self, Self::Game(kind) if kind.has_choices()) || matches!(self, Self::Fight(_))
    }

    /// Returns what a player of `duel` needs explained now.
    pub fn of(duel: &Duel) -> Self {
        let fight = duel.game().quest().and_then(|quest| quest.fight());
        fight.map_or(Self::Game(duel.setup().kind()), |it| Self::Fight(it.position.encounter))
    }
}

impl Lang {
    /// Returns a topic's name and its paragraphs.
    pub fn topic(self, topic: Topic) -> (String, String) {
        match topic {
            Topic::Joute => ("Joute".into(), self.odds_explained()),
            Topic::Game(Kind::Quest) => {
                (self.say(Kind::Quest), self.rulebook(Kind::Quest) + "\n\n" + &self.ranks_help())
            }
            Topic::Game(kind) => (self.say(kind), self.rulebook(kind)),
            Topic::Fight(encounter @ Encounter { foe, kit }) => {
                let mut lines =
                    vec![format!("{} {}", self.foe_in_words(foe), self.edge(encounter))];
                lines.extend(kit.omen.map(|omen| self.omen_explained(omen)));
                lines.extend(self.moves_explained(foe));
                lines.extend(kit.relics.iter().map(|relic| self.relic_explained(relic)));
                (self.say(Kind::Quest), lines.join("\n") + "\n\n" + &self.rulebook(Kind::Quest))
            }
            Topic::Ranks => {
                (self.ranks(), self.ranks_help() + "\n\n" + &self.rulebook(Kind::Quest))
            }
            Topic::Daily => (self.daily_challenge(), self.daily_explained()),
            Topic::Puzzle(kind) => {
                (self.puzzles(), self.puzzles_explained() + "\n\n" + &self.rulebook(kind))
            }
            Topic::Review => (self.review(), self.review_help()),
            Topic::History => (self.history(), self.history_explained()),
        }
    }

    fn rulebook(self, kind: Kind) -> String {
        let Supplies { potions, focus } = Supplies::FULL;
        let lines = |lines: &mut dyn Iterator<Item = String>| lines.collect::<Vec<_>>().join("\n");
        let techniques = lines(&mut Class::VARIANTS.iter().map(|&class| {
            let effect =
                self.class_effect(Setup::new(kind, Matchup { class, ..Matchup::default() }, false));
            format!("{}, {effect}", self.say(class))
        }));
        match kind {
            Kind::Monsters => self.monsters_rules(),
            Kind::Dragon => self.dragon_rules(INITIATIVE, DAMAGE),
            Kind::Tactics => self.tactics_rules(potions, focus, techniques),
            Kind::Quest => {
                let monster = Creature::Monster(Species::Blaze);
                let moves =
                    lines(&mut Move::VARIANTS.iter().map(|&it| self.move_explained(monster, it)));
                let relics = lines(&mut Relic::VARIANTS.iter().map(|&it| self.relic_explained(it)));
                [self.quest_rules(potions, focus, techniques), moves, relics].join("\n\n")
            }
        }
    }
}
