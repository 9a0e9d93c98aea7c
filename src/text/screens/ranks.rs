//! The words of the Quest's ranks: their titles, promotions, and the ending at the last rank.
//!
//! A rank's difficulty is stated as the win rate of the *apprentice*, a simulated beginner. A quest
//! is *well played* if the player's mistakes cost under [`WELL_PLAYED_UNDER`] percentage points of
//! win chance. An *omen* is a special rule that holds for a whole quest.

use strum::VariantArray;

use crate::odds::Points;
use crate::rules::quest::{DragonHp, QuestDifficulty, Rank, WELL_PLAYED_UNDER, is_well_played};
use crate::rules::{Class, SeededGame};
use crate::session::{Promotion, PromotionDecision};
use crate::store::ClassRanks;
use crate::text::locale::counts::Damage;
use crate::text::{Count, Lang, Say};

sentences! {
    // The titles are split at the spaces, so each must be one word.
    rank_titles_in_order() {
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
    ranks_label() { En "Ranks" Fr "Rangs" }
    ranked_label() { En "Ranked" Fr "Classée" }
    start_quest_button() { En "Set out!" Fr "En route !" }
    practise_quest_button() { En "Practise" Fr "S'entraîner" }
    how_to_rank_up() {
        En "To go up a rank, win the quest, or play it almost without a mistake."
        Fr "Pour monter d'un rang, gagnez la quête, ou jouez-la presque sans erreur."
    }
    wins_at_last_rank(wins: Count) {
        En "This is the last rank, where you have {wins}."
        Fr "C'est le dernier rang. Vous y comptez {wins}."
    }
    other_ranks_are_practice(own_rank: u8) {
        En "This class is at rank {own_rank}, so any other is practice."
        Fr "Cette classe est au rang {own_rank} : les autres servent d'entraînement."
    }
    rank_damage_and_hp_from_resting(extra_damage: Damage, rest_hp: u16) {
        En "Foes deal {extra_damage} more damage, and a rest regains {rest_hp} HP."
        Fr "Les ennemis infligent {extra_damage} de plus, et un repos rend {rest_hp} PV."
    }
    rank_omen_notice() { En "An omen bends a rule." Fr "Présage en vue." }
    rank_key_label() { En "rank" Fr "rang" }
    class_key_label() { En "class" Fr "classe" }

    dragon_hp_line(hp: u16) { En "Dragon: {hp} HP" Fr "Dragon : {hp} PV" }
    promoted_to(title: String) { En "Promoted to {title}" Fr "Promotion : {title}" }
    promoted_for_perfect_win(ranks_gained: String) {
        En "Won without a mistake: {ranks_gained}."
        Fr "Une victoire sans erreur : {ranks_gained}."
    }
    promoted_for_well_played_win(points_lost: Count, ranks_gained: String) {
        En "Won, and mistakes cost only {points_lost} of win chance: {ranks_gained}."
        Fr "Une victoire, et vos erreurs n'ont coûté que {points_lost} de chances : {ranks_gained}."
    }
    promoted_for_win_with_mistakes(points_lost: Count, ranks_gained: String) {
        En "Won, though mistakes cost {points_lost} of win chance: {ranks_gained}."
        Fr "Une victoire, malgré des erreurs qui ont coûté {points_lost} de chances : {ranks_gained}."
    }
    promoted_for_well_played_loss(points_lost: Count, ranks_gained: String) {
        En "Lost, but mistakes cost only {points_lost} of win chance: {ranks_gained}. That is fair: even best \
            play loses some quests."
        Fr "Une défaite, mais vos erreurs n'ont coûté que {points_lost} de chances : {ranks_gained}. C'est mérité : même le jeu parfait perd parfois."
    }
    up_one_rank() { En "up one rank" Fr "un rang de plus" }
    up_two_ranks() { En "up two ranks" Fr "deux rangs de plus" }
    up_to_last_rank() { En "up to the top" Fr "vous voici au sommet" }
    double_promotion_was_missed() {
        En "Under {WELL_PLAYED_UNDER} would have made it two."
        Fr "À moins de {WELL_PLAYED_UNDER} points, vous en gagniez deux."
    }
    no_promotion(points_lost: Count) {
        En "Mistakes cost {points_lost} of win chance: no promotion yet. To climb, win, or keep them \
            under {WELL_PLAYED_UNDER} points."
        Fr "Vos erreurs ont coûté {points_lost} de chances : pas de promotion. Pour monter, gagnez, ou \
            restez sous {WELL_PLAYED_UNDER} points."
    }
    only_wins_count_at_last_rank() {
        En "At the last rank only wins count."
        Fr "Au dernier rang, seules les victoires comptent."
    }
    class_promoted_meanwhile() {
        En "Another quest has moved this class up since this one began, so this one moves no rank."
        Fr "Une autre quête a fait monter cette classe entre-temps : celle-ci ne change pas son rang."
    }
    no_promotion_when_coached() {
        En "You asked the coach, so this quest moves no rank."
        Fr "Vous avez consulté le coach : cette quête ne change pas votre rang."
    }
    no_promotion_for_practice() {
        En "This was practice, which moves no rank."
        Fr "Ce n'était qu'un entraînement : votre rang ne change pas."
    }
    you_are_a_legend() { En "You are a legend" Fr "Vous entrez dans la légende" }
    legend_story() {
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
    help_ranks_command() { En "Show each class's rank" Fr "Afficher le rang de chaque classe" }
    help_rank_option() {
        En "A ranked quest, where next is the class's own rank"
        Fr "Une quête classée ; next désigne le rang de la classe"
    }
    expected_rank(last_rank: u8) { En "a rank from 1 to {last_rank}, or next" Fr "un rang de 1 à {last_rank}, ou next" }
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
    pub fn rank_title(self, rank: Rank) -> String {
        let index = usize::from(rank.number() - 1);
        self.rank_titles_in_order().split(' ').nth(index).unwrap_or_default().to_owned()
    }

    /// Names a rank for a heading, as in "Rank 3 · Scout".
    pub fn rank_and_title(self, rank: Rank) -> String {
        format!("{} · {}", self.say(rank), self.rank_title(rank))
    }

    /// Names a rank inside a sentence, as in "rank 3 (Scout)".
    fn rank_in_a_sentence(self, rank: Rank) -> String {
        format!("{} ({})", self.say(rank).to_lowercase(), self.rank_title(rank))
    }

    /// Says what a rank changes, besides the dragon's HP.
    pub fn rank_effect(self, rank: Rank) -> String {
        // The HP regained by resting depends only on the rank, so the dragon's HP doesn't matter here.
        let any_dragon_hp = DragonHp::MIN;
        let rest_hp = QuestDifficulty::Ranked { rank, dragon_hp: any_dragon_hp }.rest_hp();
        let extra_damage = Damage(rank.foe_power());
        let effect = self.rank_damage_and_hp_from_resting(extra_damage, rest_hp);
        if rank.has_an_omen() { format!("{effect} {}", self.rank_omen_notice()) } else { effect }
    }

    /// For a ranked quest, gives a line on the dragon's HP and a line on any omen. Other games get none.
    pub fn describe_dragon_hp_and_omen(self, seeded_game: &SeededGame) -> Vec<String> {
        let game = seeded_game.game();
        let mut lines = Vec::new();
        if let Some(quest) = game.quest()
            && let QuestDifficulty::Ranked { dragon_hp, .. } = quest.progress.difficulty
        {
            lines.push(self.dragon_hp_line(dragon_hp.get()));
            if let Some(omen) = game.omen() {
                lines.push(self.explain_omen(omen));
            }
        }
        lines
    }

    /// Says how hard a rank is, as in "An apprentice wins 95%".
    pub fn describe_rank_difficulty(self, rank: Rank) -> String {
        format!("{} {}", self.an_apprentice_wins(), self.apprentice_win_rate(rank))
    }

    pub fn apprentice_win_rate(self, rank: Rank) -> String {
        self.with_percent_sign(self.say(rank.apprentice_wins_in_100()))
    }

    /// Says which rank a class has reached, and how hard that rank is.
    pub fn describe_class_rank(self, ranks: &ClassRanks, class: Class) -> String {
        let rank = ranks.rank(class);
        let mut rank_description = self.rank_in_a_sentence(rank);
        if rank == Rank::LAST {
            let wins = Count::Wins(ranks.wins_at_last_rank(class));
            rank_description += &format!(", {}", self.say(wins));
        }
        let class_and_rank = self.labelled(self.say(class), rank_description);
        let difficulty = self.apprentice_wins_there(self.apprentice_win_rate(rank));
        format!("{class_and_rank}. {difficulty}")
    }

    /// Gives every class's rank, on one line.
    pub fn class_rank_list(self, ranks: &ClassRanks) -> String {
        let mut entries = Vec::new();
        for &class in Class::VARIANTS {
            let class_name = self.say(class).to_lowercase();
            let rank_number = ranks.rank(class).number();
            match ranks.wins_at_last_rank(class) {
                0 => entries.push(format!("{class_name} {rank_number}")),
                wins => entries.push(format!("{class_name} {rank_number} (★{wins})")),
            }
        }
        self.labelled(self.ranks_label(), entries.join(", "))
    }

    /// Says whether a quest promoted the hero's class, and why. Returns `None` for a daily
    /// challenge, which never changes a rank.
    pub fn explain_promotion(self, promotion: Promotion) -> Option<String> {
        let was_at_last_rank = promotion.quest_rank == Rank::LAST;
        let explanation = match promotion.decision {
            PromotionDecision::PromotedTo(new_rank) => self.why_promoted(promotion, new_rank),
            PromotionDecision::NotEarned if was_at_last_rank => self.only_wins_count_at_last_rank(),
            PromotionDecision::NotEarned => self.no_promotion(Count::Points(promotion.points_lost)),
            PromotionDecision::WonAtLastRank(wins) => self.wins_at_last_rank(Count::Wins(wins)),
            PromotionDecision::AlreadyPromoted => self.class_promoted_meanwhile(),
            PromotionDecision::Coached => self.no_promotion_when_coached(),
            PromotionDecision::Practice => self.no_promotion_for_practice(),
            PromotionDecision::Daily => return None,
        };
        Some(explanation)
    }

    /// A quest earns one rank for being won, and one rank for being well played.
    fn why_promoted(self, promotion: Promotion, new_rank: Rank) -> String {
        let ranks_gained = if new_rank == Rank::LAST {
            self.up_to_last_rank()
        } else if new_rank.number() - promotion.quest_rank.number() == 1 {
            self.up_one_rank()
        } else {
            self.up_two_ranks()
        };
        let points_lost = Count::Points(promotion.points_lost);
        if !promotion.won {
            self.promoted_for_well_played_loss(points_lost, ranks_gained)
        } else if promotion.points_lost == Points::ZERO {
            self.promoted_for_perfect_win(ranks_gained)
        } else if is_well_played(promotion.points_lost.into()) {
            self.promoted_for_well_played_win(points_lost, ranks_gained)
        } else if new_rank == Rank::LAST {
            // The class has reached the top, so the hint on gaining two ranks would be useless.
            self.promoted_for_win_with_mistakes(points_lost, ranks_gained)
        } else {
            let reason = self.promoted_for_win_with_mistakes(points_lost, ranks_gained);
            let hint = self.double_promotion_was_missed();
            format!("{reason} {hint}")
        }
    }

    /// Says what a quest did to the rank, for `--plain`. That mode has no pictures, so the text also
    /// gives the current rank and celebrates a first win at the last rank. Returns `None` for a daily.
    pub fn plain_promotion_report(self, promotion: Promotion) -> Option<String> {
        let explanation = self.explain_promotion(promotion)?;
        let mut lines = Vec::new();
        let is_first_win_at_last_rank = promotion.decision == PromotionDecision::WonAtLastRank(1);
        if is_first_win_at_last_rank {
            lines.push(self.you_are_a_legend() + ".");
            lines.push(self.legend_story());
            lines.push(self.no_higher_rank());
        }
        lines.push(explanation);
        let rank = self.rank_in_a_sentence(promotion.current_rank);
        lines.push(self.labelled(self.say(promotion.class), rank) + ".");
        Some(lines.join("\n"))
    }
}
