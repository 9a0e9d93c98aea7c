//! The words of the ladder: its titles, promotions, and the ending at its top.

use strum::VariantArray;

use crate::odds::Points;

use crate::rules::quest::{DragonHp, QuestDifficulty, Rank, WELL_PLAYED_UNDER};
use crate::rules::{Class, SeededGame};
use crate::session::{Promotion, PromotionDecision, is_well_played};
use crate::store::ClassRanks;
use crate::text::locale::numbers::Damage;
use crate::text::{Count, Lang, Say};

sentences! {
    titles() {
        En "Page Squire Scout Sergeant Captain Banneret Marshal Paladin Dragonslayer Legend"
        Fr "Page Écuyer Éclaireur Sergent Capitaine Banneret Maréchal Paladin Pourfendeur Légende"
    }
    rank_number(number: u8) { En "Rank {number}" Fr "Rang {number}" }
    rank_heading() { En "Rank" Fr "Rang" }
    an_apprentice_wins() { En "An apprentice wins" Fr "Un apprenti gagne" }
    who_an_apprentice_is() {
        En "An apprentice is a beginner who plays by the rule of thumb: see the help."
        Fr "Un apprenti est un débutant qui suit la règle simple (voir l'aide)."
    }
    ranks() { En "Ranks" Fr "Rangs" }
    ranked() { En "Ranked" Fr "Classée" }
    set_out() { En "Set out!" Fr "En route !" }
    set_out_to_practise() { En "Practise" Fr "S'entraîner" }
    how_to_climb() {
        En "To go up a rank, win the quest, or play it almost without a mistake."
        Fr "Pour monter d'un rang, gagnez la quête, ou jouez-la presque sans erreur."
    }
    at_the_top(wins: Count) {
        En "This is the last rank, where you have {wins}."
        Fr "C'est le dernier rang. Vous y comptez {wins}."
    }
    not_your_rank(own: u8) {
        En "This class is at rank {own}, so any other is practice."
        Fr "Cette classe est au rang {own} : les autres servent d'entraînement."
    }
    rank_terms(power: Damage, rest: u16) {
        En "Foes deal {power} more damage, and a rest regains {rest} HP."
        Fr "Les ennemis infligent {power} de plus, et un repos rend {rest} PV."
    }
    has_an_omen() { En "An omen bends a rule." Fr "Présage en vue." }
    to_rank() { En "rank" Fr "rang" }
    to_class() { En "class" Fr "classe" }

    dragon_of(hp: u16) { En "Dragon: {hp} HP" Fr "Dragon : {hp} PV" }
    promoted_to(title: String) { En "Promoted to {title}" Fr "Promotion : {title}" }
    won_perfectly(gain: String) {
        En "Won without a mistake: {gain}."
        Fr "Une victoire sans erreur : {gain}."
    }
    won_well(mistakes: Count, gain: String) {
        En "Won, and mistakes cost only {mistakes} of win chance: {gain}."
        Fr "Une victoire, et vos erreurs n'ont coûté que {mistakes} de chances : {gain}."
    }
    won_loosely(mistakes: Count, gain: String) {
        En "Won, though mistakes cost {mistakes} of win chance: {gain}."
        Fr "Une victoire, malgré des erreurs qui ont coûté {mistakes} de chances : {gain}."
    }
    lost_well(mistakes: Count, gain: String) {
        En "Lost, but mistakes cost only {mistakes} of win chance: {gain}. That is fair: even best \
            play loses some quests."
        Fr "Une défaite, mais vos erreurs n'ont coûté que {mistakes} de chances : {gain}. C'est mérité : même le jeu parfait perd parfois."
    }
    up_one() { En "up one rank" Fr "un rang de plus" }
    up_two() { En "up two ranks" Fr "deux rangs de plus" }
    up_to_the_top() { En "up to the top" Fr "vous voici au sommet" }
    for_one_more() {
        En "Under {WELL_PLAYED_UNDER} would have made it two."
        Fr "À moins de {WELL_PLAYED_UNDER} points, vous en gagniez deux."
    }
    you_stay(mistakes: Count) {
        En "Mistakes cost {mistakes} of win chance: no promotion yet. To climb, win, or keep them \
            under {WELL_PLAYED_UNDER} points."
        Fr "Vos erreurs ont coûté {mistakes} de chances : pas de promotion. Pour monter, gagnez, ou \
            restez sous {WELL_PLAYED_UNDER} points."
    }
    you_stay_at_the_top() {
        En "At the last rank only wins count."
        Fr "Au dernier rang, seules les victoires comptent."
    }
    overtaken() {
        En "Another quest has moved this class up since this one began, so this one moves no rank."
        Fr "Une autre quête a fait monter cette classe entre-temps : celle-ci ne change pas son rang."
    }
    coached_moves_no_rank() {
        En "You asked the coach, so this quest moves no rank."
        Fr "Vous avez consulté le coach : cette quête ne change pas votre rang."
    }
    practice_moves_no_rank() {
        En "This was practice, which moves no rank."
        Fr "Ce n'était qu'un entraînement : votre rang ne change pas."
    }
    you_are_a_legend() { En "You are a legend" Fr "Vous entrez dans la légende" }
    legend_told() {
        En "You set out as a page. Few who face this dragon ever come home.\n\
            Tonight, at every camp along the road, they are telling your story."
        Fr "Vous étiez page. Rares sont ceux qui reviennent de cet antre.\n\
            Ce soir, à chaque feu de camp, on raconte votre histoire."
    }
    no_higher_rank() {
        En "There is no higher rank. From now on, your wins here are counted."
        Fr "Vous voici au sommet. Chaque nouvelle victoire y sera inscrite."
    }
    apprentice_wins_there(rate: String) {
        En "An apprentice wins {rate} of its quests there."
        Fr "Un apprenti y gagne {rate} de ses quêtes."
    }
    ranks_explained() {
        En "In a ranked quest, the dragon's HP is fitted to the map and the class, so that an \
            apprentice wins as often as the rank says. An apprentice fights by the rule of thumb, \
            and minds the stars at only half of the doors. Each class has its own rank. A quest at that \
            rank, played without the coach, earns one more for a win, and one for mistakes that \
            cost under {WELL_PLAYED_UNDER} points of win chance in all. A rank is never lost."
        Fr "Dans une quête classée, les PV du dragon sont ajustés à la carte et à la classe, pour \
            qu'un apprenti gagne aussi souvent que l'annonce le rang. L'apprenti combat selon la \
            règle simple, et ne regarde les étoiles qu'à une porte sur deux. Chaque classe a son rang. Une quête jouée à \
            ce rang, sans le coach, en rapporte un si vous gagnez, et un si vos erreurs coûtent en \
            tout moins de {WELL_PLAYED_UNDER} points de chances. Un rang ne se perd jamais."
    }
    help_ranks() { En "Show each class's rank" Fr "Afficher le rang de chaque classe" }
    help_rank() {
        En "A ranked quest, where next is the class's own rank"
        Fr "Une quête classée ; next désigne le rang de la classe"
    }
    a_rank(last: u8) { En "a rank from 1 to {last}, or next" Fr "un rang de 1 à {last}, ou next" }
}

impl Say for Rank {
    fn say(self, lang: Lang) -> String {
        lang.rank_number(self.number())
    }
}

impl Say for QuestDifficulty {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Unranked { difficulty } => lang.say(difficulty),
            Self::Ranked { rank, .. } => lang.say(rank),
        }
    }
}

impl Lang {
    pub fn title(self, rank: Rank) -> String {
        self.titles().split(' ').nth(usize::from(rank.number() - 1)).unwrap_or_default().to_owned()
    }

    /// As in "Rank 3 · Scout".
    pub fn rank_and_title(self, rank: Rank) -> String {
        format!("{} · {}", self.say(rank), self.title(rank))
    }

    /// What a rank changes, besides the dragon.
    pub fn rank_effect(self, rank: Rank) -> String {
        let rest = QuestDifficulty::Ranked { rank, dragon_hp: DragonHp::LEAST }.rest_hp();
        let omen = rank.has_an_omen().then(|| format!(" {}", self.has_an_omen()));
        self.rank_terms(Damage(rank.power()), rest) + &omen.unwrap_or_default()
    }

    /// A ranked quest's dragon and its omen, a line each. Any other game has none.
    pub fn fit_in_words(self, seeded_game: &SeededGame) -> Vec<String> {
        let Some(QuestDifficulty::Ranked { dragon_hp, .. }) =
            seeded_game.game().quest().map(|it| it.progress.difficulty)
        else {
            return Vec::new();
        };
        let omen = seeded_game.game().omen().map(|omen| self.omen_explained(omen));
        [self.dragon_of(dragon_hp.get())].into_iter().chain(omen).collect()
    }

    /// As in "An apprentice wins 95%".
    pub fn rank_odds(self, rank: Rank) -> String {
        format!("{} {}", self.an_apprentice_wins(), self.apprentice_rate(rank))
    }

    pub fn apprentice_rate(self, rank: Rank) -> String {
        self.percent(self.say(rank.apprentice_wins_in_100()))
    }

    /// Where a class stands, and how hard that rank is.
    pub fn place_on(self, ladder: &ClassRanks, class: Class) -> String {
        let rank = ladder.rank(class);
        let wins = (rank == Rank::LAST)
            .then(|| format!(", {}", self.say(Count::Wins(ladder.wins_at_the_top(class)))));
        let place = format!(
            "{} ({}){}",
            self.say(rank).to_lowercase(),
            self.title(rank),
            wins.unwrap_or_default()
        );
        let odds = self.apprentice_wins_there(self.apprentice_rate(rank));
        format!("{}. {odds}", self.labelled(self.say(class), place))
    }

    /// Every class's rank, on one line.
    pub fn ladder(self, ladder: &ClassRanks) -> String {
        let place = |&class: &Class| {
            let wins = Some(ladder.wins_at_the_top(class)).filter(|&wins| wins > 0);
            let wins = wins.map(|wins| format!(" (★{wins})")).unwrap_or_default();
            format!("{} {}{wins}", self.say(class).to_lowercase(), ladder.rank(class).number())
        };
        self.labelled(self.ranks(), Vec::from_iter(Class::VARIANTS.iter().map(place)).join(", "))
    }

    /// What a quest did for its class, and why. A daily has nothing to say of it.
    pub fn promotion(self, promotion: Promotion) -> Option<String> {
        let Promotion { played_at, won, ruling, .. } = promotion;
        let mistakes = Count::Points(promotion.mistakes);
        Some(match ruling {
            PromotionDecision::Up(to) => {
                let gain = match to.number() - played_at.number() {
                    _ if to == Rank::LAST => self.up_to_the_top(),
                    1 => self.up_one(),
                    _ => self.up_two(),
                };
                match (won, is_well_played(promotion.mistakes)) {
                    (false, _) => self.lost_well(mistakes, gain),
                    (true, _) if promotion.mistakes == Points::ZERO => self.won_perfectly(gain),
                    (true, true) => self.won_well(mistakes, gain),
                    (true, false) if to == Rank::LAST => self.won_loosely(mistakes, gain),
                    (true, false) => {
                        format!("{} {}", self.won_loosely(mistakes, gain), self.for_one_more())
                    }
                }
            }
            PromotionDecision::Stays if played_at == Rank::LAST => self.you_stay_at_the_top(),
            PromotionDecision::Stays => self.you_stay(mistakes),
            PromotionDecision::Summit(wins) => self.at_the_top(Count::Wins(wins)),
            PromotionDecision::Overtaken => self.overtaken(),
            PromotionDecision::Coached => self.coached_moves_no_rank(),
            PromotionDecision::Practice => self.practice_moves_no_rank(),
            PromotionDecision::Daily => return None,
        })
    }

    /// Words a promotion for plain mode, which has no picture of the ladder and no ending screen.
    pub fn promotion_in_words(self, promotion: Promotion) -> Option<String> {
        let ending = (promotion.ruling == PromotionDecision::Summit(1)).then(|| {
            format!(
                "{}.\n{}\n{}\n",
                self.you_are_a_legend(),
                self.legend_told(),
                self.no_higher_rank()
            )
        });
        let place =
            format!("{} ({})", self.say(promotion.rank).to_lowercase(), self.title(promotion.rank));
        Some(format!(
            "{}{}\n{}.",
            ending.unwrap_or_default(),
            self.promotion(promotion)?,
            self.labelled(self.say(promotion.class), place)
        ))
    }
}
