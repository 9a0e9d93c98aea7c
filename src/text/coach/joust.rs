//! The review of a joust: what the rival's choices did, and which of two people played better.
//!
//! A rival is a computer opponent, and a step is one action of the game. Points are percentage
//! points of the win chance.

use crate::coach::{Accuracy, ChanceSwing, Chooser, ComparedPlayer, LuckAndMistakes, Review, Step};
use crate::odds::Points;
use crate::rules::{BySide, Class, Setup, Side};
use crate::text::game::joust::TheHero;
use crate::text::locale::numbers::sign;
use crate::text::{Count, Lang, PreciseChance, RivalName};

sentences! {
    played_better(name: String, accuracy: Accuracy, other_accuracy: Accuracy) {
        En "{name} played better, with an accuracy of {accuracy} against {other_accuracy}."
        Fr "{name} a mieux joué, avec une précision de {accuracy} contre {other_accuracy}."
    }
    played_better_by_winning(name: String, accuracy: Accuracy, other_accuracy: Accuracy) {
        En "{name} played better by winning, with an accuracy of {accuracy} against {other_accuracy}."
        Fr "{name} a mieux joué puisqu'il gagne, avec une précision de {accuracy} contre {other_accuracy}."
    }
    two_player_luck_and_mistakes(hero: TheHero, start: PreciseChance, luck: String, hero_points_lost: Points, dragon_points_lost: Points) {
        En "At first, {hero} had {start}. Dice: {luck}. His mistakes: −{hero_points_lost}. The dragon's: +{dragon_points_lost}."
        Fr "Au départ, {hero} avait {start}. Dés : {luck}. Ses erreurs : −{hero_points_lost}. Celles du dragon : +{dragon_points_lost}."
    }
    best_play_on_both_sides_wins(winner: String) {
        En "On the same dice, with best play on both sides, {winner} wins."
        Fr "Avec les mêmes dés, si chacun joue au mieux, {winner} gagne."
    }
    rivals_mistakes_gave_you(name: RivalName, points: Points) {
        En "{name}'s mistakes gave you {points}."
        Fr "Les erreurs de {name} vous en ont offert {points}."
    }
    rival_chose_well(name: RivalName, played: String) {
        En "{name} chose {played}, and nothing was better."
        Fr "{name} a choisi « {played} », et rien ne valait mieux."
    }
    rival_made_a_mistake(name: RivalName, played: String, best: String, swing: ChanceSwing) {
        En "{name} chose {played} over {best}, which took you {swing}."
        Fr "{name} a préféré « {played} » à « {best} » : vous passez {swing}."
    }
    dice_changed_heros_chance(hero: TheHero, swing: ChanceSwing) {
        En "These dice took {hero}'s chance {swing}."
        Fr "Pour {hero}, ces dés font passer les chances {swing}."
    }
    heros_chance_heading(hero: TheHero) { En "{hero}'s chance" Fr "chances pour {hero}" }
}

impl Lang {
    pub(super) fn who_played_better(self, review: &Review, class: Class) -> String {
        let performances = BySide::from_fn(|side| review.performance(side));
        // `compare` favours the winner, unless the loser played clearly better.
        let dragon_played_better = performances.hero.compare(performances.foe).is_lt();
        let better_side = if dragon_played_better { Side::Foe } else { Side::Hero };
        let name = self.capitalised_side_name(better_side, class);
        let accuracy = performances[better_side].accuracy;
        let other_accuracy = performances[better_side.other()].accuracy;
        if accuracy > other_accuracy {
            self.played_better(name, accuracy, other_accuracy)
        } else {
            self.played_better_by_winning(name, accuracy, other_accuracy)
        }
    }

    /// Splits the result of a joust between two people into luck and the mistakes of each side. The
    /// figures are given from the hero's point of view.
    pub(super) fn explain_two_player_result(self, review: &Review, class: Class) -> String {
        let LuckAndMistakes {
            luck,
            points_lost: hero_points_lost,
            opponent_points_lost: dragon_points_lost,
            ..
        } = review.luck_and_mistakes;
        let unsigned_luck = self.say(Count::Points(Points { tenths: luck.tenths.abs() }));
        let signed_luck = format!("{}{unsigned_luck}", sign(luck >= Points::ZERO));
        self.two_player_luck_and_mistakes(
            TheHero(class),
            PreciseChance(review.starting_chance),
            signed_luck,
            hero_points_lost,
            dragon_points_lost,
        )
    }

    /// Says what a rival chose at `step`. If the rival made a mistake, also says how far the
    /// player's chance rose. Returns `None` if a person made the choice.
    pub fn describe_rivals_choice(self, step: Step, setup: Setup) -> Option<String> {
        let Chooser::Rival(rival) = step.chooser else { return None };
        let played = self.action_name(step.played, setup);
        if step.points_lost() == Points::ZERO {
            return Some(self.rival_chose_well(RivalName(rival), played));
        }
        let best = self.action_name(step.best, setup);
        let swing = ChanceSwing { from: step.chance_before, to: step.chance_after_choice };
        Some(self.rival_made_a_mistake(RivalName(rival), played, best, swing))
    }

    /// Labels the choice at `step` with who made it. `reviewed_player` is `Them` when the game under
    /// review is a friend's.
    pub fn caption_of_played_action(
        self,
        step: Step,
        setup: Setup,
        reviewed_player: ComparedPlayer,
    ) -> String {
        match (setup.class_if_two_people_play(), reviewed_player) {
            (Some(class), _) => self.capitalised_side_name(step.side(), class),
            (None, ComparedPlayer::You) => self.you_played_label(),
            (None, ComparedPlayer::Them) => self.say(reviewed_player),
        }
    }

    /// Names the chance that a review's chart shows.
    pub fn chart_heading(self, setup: Setup, reviewed_player: ComparedPlayer) -> String {
        match (setup.class_if_two_people_play(), reviewed_player) {
            (Some(class), _) => self.heros_chance_heading(TheHero(class)),
            (None, ComparedPlayer::You) => self.your_chance_heading(),
            (None, ComparedPlayer::Them) => self.their_chance_heading(),
        }
    }
}
