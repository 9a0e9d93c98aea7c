//! The comparison of two players' games on the same dice.
//!
//! *Accuracy* measures how close a player's choices came to the best choices. A `Step` is one
//! choice, judged by how many `Points` it lost. A point is 1% of win chance.

use crate::challenge::HelpUsed;
use crate::coach::{Accuracy, ComparedPlayer, Comparison, FirstDifference, Step};
use crate::odds::Points;
use crate::rules::{Ending, Setup};
use crate::text::locale::typography::{join_if_any, with_note};
use crate::text::{Count, Lang};

names!(ComparedPlayer {
    ComparedPlayer::You => { En "You" Fr "Vous" }
    ComparedPlayer::Them => { En "Your friend" Fr "Votre ami" }
});

sentences! {
    comparison() { En "Comparison" Fr "Comparaison" }
    comparing_with_friend() {
        En "Comparing with your friend's game..."
        Fr "Comparaison avec la partie de votre ami..."
    }
    dice_already_played() {
        En "You have already played these dice, so your first game on them counts."
        Fr "Vous avez déjà joué ces dés : c'est votre première partie qui compte."
    }
    your_first_game_label() {
        En "You (your first game on these dice)"
        Fr "Vous (première partie avec ces dés)"
    }
    you_chose_better() { En "You chose better" Fr "Vous avez mieux joué" }
    they_chose_better() { En "Your friend chose better" Fr "Votre ami a mieux joué" }
    chose_equally_well() {
        En "You chose equally well"
        Fr "Vous avez aussi bien joué l'un que l'autre"
    }
    made_the_same_choices() { En "You made the same choices" Fr "Vous avez fait les mêmes choix" }

    both_accuracies(yours: Accuracy, theirs: Accuracy) {
        En "Your accuracy is {yours}, and your friend's {theirs}"
        Fr "Votre précision est de {yours}, la sienne de {theirs}"
    }
    same_accuracy(accuracy: Accuracy) {
        En "You both have an accuracy of {accuracy}"
        Fr "Vous avez tous deux une précision de {accuracy}"
    }
    neither_made_a_mistake() {
        En "Neither of you made a mistake"
        Fr "Personne n'a commis d'erreur"
    }
    but_yours_cost_less() {
        En "but your mistakes cost less"
        Fr "mais vos erreurs ont coûté moins cher"
    }
    but_theirs_cost_less() {
        En "but your friend's mistakes cost less"
        Fr "mais ses erreurs ont coûté moins cher"
    }
    only_you_won() { En "Only you won." Fr "Votre ami a perdu." }
    only_they_won() { En "Only your friend won." Fr "Seul votre ami a gagné." }
    but_luck_gave_you_the_win() {
        En "but luck gave you the win"
        Fr "mais le hasard vous fait gagner"
    }
    but_luck_gave_them_the_win() {
        En "but luck gave your friend the win"
        Fr "mais le hasard fait gagner votre ami"
    }

    friends_game_heading() { En "Your friend's game" Fr "Partie de votre ami" }
    for_your_friend_heading() { En "For your friend" Fr "Pour votre ami" }
    their_chance_heading() { En "Their chance to win" Fr "Ses chances de gagner" }
    with_advice() { En "with advice" Fr "avec conseils" }
    on_a_retry() { En "on a retry" Fr "en rejouant" }
    first_difference_label() { En "First difference" Fr "Première différence" }
    challenge_code_line(command: String) {
        En "To challenge a friend on the same dice, send: {command}"
        Fr "Pour défier un ami avec les mêmes dés, envoyez : {command}"
    }
    code_is_of_your_first_game() {
        En "You had already played these dice, so the code is that of your first game on them."
        Fr "Vous aviez déjà joué avec ces dés : le code est donc celui de votre première partie."
    }
    reply_code_line(command: String) {
        En "Your code, to send back: {command}"
        Fr "Votre code, à renvoyer : {command}"
    }
}

impl Lang {
    pub fn review_heading_for(self, player: ComparedPlayer) -> String {
        if player == ComparedPlayer::You {
            self.review_label()
        } else {
            self.friends_game_heading()
        }
    }

    pub fn who_chose_better(self, comparison: Comparison) -> String {
        match comparison.better_player() {
            Some(ComparedPlayer::You) => self.you_chose_better(),
            Some(ComparedPlayer::Them) => self.they_chose_better(),
            None if comparison.first_difference().is_some() => self.chose_equally_well(),
            None => self.made_the_same_choices(),
        }
    }

    /// Gives both accuracies, and says who won if only one player did. When the accuracies are
    /// equal, the better player is the one who lost fewer points.
    pub fn accuracy_comparison(self, comparison: Comparison) -> String {
        use ComparedPlayer::{Them, You};
        let yours = comparison.performance(You).accuracy;
        let theirs = comparison.performance(Them).accuracy;
        let accuracies = if yours != theirs {
            self.both_accuracies(yours, theirs)
        } else if yours == Accuracy::PERFECT {
            self.neither_made_a_mistake()
        } else {
            self.same_accuracy(yours)
        };
        let with_caveat = |caveat: String| format!("{accuracies}, {caveat}.");
        match (comparison.sole_winner(), comparison.better_player()) {
            (Some(You), Some(You)) => format!("{} {accuracies}.", self.only_you_won()),
            (Some(Them), Some(Them)) => format!("{} {accuracies}.", self.only_they_won()),
            (Some(You), _) => with_caveat(self.but_luck_gave_you_the_win()),
            (Some(Them), _) => with_caveat(self.but_luck_gave_them_the_win()),
            (None, Some(You)) if yours == theirs => with_caveat(self.but_yours_cost_less()),
            (None, Some(Them)) if yours == theirs => with_caveat(self.but_theirs_cost_less()),
            (None, _) => format!("{accuracies}."),
        }
    }

    /// Lists the help that a player had: the coach's advice, or a retry on dice already seen.
    pub fn help_received_list(self, help: HelpUsed) -> Option<String> {
        let mut phrases = Vec::new();
        if help.coached {
            phrases.push(self.with_advice());
        }
        if help.retry {
            phrases.push(self.on_a_retry());
        }
        join_if_any(&phrases, ", ")
    }

    pub fn short_ending(self, ending: Ending) -> String {
        // Only Elemental Monsters counts the fights won.
        match ending.fights_won {
            Some(fights) => self.won_of_three(fights),
            None => self.result_in_turns(ending, Count::Turns(ending.turns)),
        }
    }

    /// Says how one player's game ended, and their accuracy.
    pub fn compared_game_summary(
        self,
        comparison: Comparison,
        player: ComparedPlayer,
        help: HelpUsed,
    ) -> String {
        let result = self.short_ending(comparison.review(player).ending);
        let accuracy = self.accuracy_figure(comparison.performance(player).accuracy);
        let name = with_note(self.say(player), self.help_received_list(help));
        format!("{}. {accuracy}.", self.labelled(name, result))
    }

    /// Says when the two players first chose differently.
    pub fn describe_first_difference(self, first_difference: FirstDifference) -> String {
        // The two games were identical until then, so either player's step would do.
        let your_step = first_difference.yours;
        let when_it_was_played = self.moment_name(your_step).to_lowercase();
        self.labelled(self.first_difference_label(), when_it_was_played)
    }

    /// Names the action that was played at a step. A note in brackets gives the review's verdict
    /// and any points lost.
    pub fn choice_with_verdict(self, step: Step, setup: Setup) -> String {
        let verdict = match step.verdict() {
            Some(verdict) => self.say(verdict),
            None => self.nothing_at_stake(),
        };
        let mut note = verdict.to_lowercase();
        if step.points_lost() > Points::ZERO {
            note += &format!(", −{}", self.say(Count::Points(step.points_lost())));
        }
        format!("{} ({note})", self.action_name(step.played, setup))
    }
}
