//! The words of a game's results and of its review.
//!
//! A step is one action of the game. Luck and mistakes are measured in points: a point is 1% of win
//! chance. A slip is a small mistake. The coach is a player who always makes the best choice.

use super::turn_or_stage::Moment;
use crate::coach::{LuckAndMistakes, Review, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::monsters::FIGHT_COUNT;
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Element, Ending, GameKind, Setup};
use crate::text::locale::typography::capitalised;
use crate::text::{Count, Lang, PreciseChance, RivalName};

sentences! {
    review_label() { En "Review" Fr "Analyse" }
    new_game_button() { En "New game" Fr "Autre partie" }
    same_dice_button() { En "Same dice" Fr "Mêmes dés" }
    in_short_heading() { En "In short" Fr "En bref" }
    menu_label() { En "Menu" Fr "Menu" }
    seed_number(seed: u64) { En "Seed {seed}" Fr "Tirage {seed}" }
    slew_the_dragon(turns: Count, hp: u16) {
        En "You slew the dragon in {turns}, with {hp} HP left."
        Fr "Vous avez terrassé le dragon en {turns}, et il vous reste {hp} PV."
    }
    fell_to_the_dragon(turn: u32, hp: u16) {
        En "You fell on turn {turn}. The dragon had {hp} HP left."
        Fr "Le dragon l'emporte au tour {turn}. Il lui reste {hp} PV."
    }
    fell_on_the_road(stage: u8, turn: u32, hp: u16) {
        En "You fell at stage {stage}, on turn {turn}. The monster had {hp} HP left."
        Fr "Votre quête s'arrête à l'étape {stage}, au tour {turn}. Il reste {hp} PV au monstre."
    }
    champion_won_every_fight(turns: Count, hp: u16) {
        En "Your champion beat all three opponents in {turns}, with {hp} HP left."
        Fr "Votre champion bat ses trois adversaires en {turns}, et garde {hp} PV."
    }
    champion_fell(turn: u32, hp: u16) {
        En "Your champion fell on turn {turn}. Its opponent had {hp} HP left."
        Fr "Votre champion est tombé au tour {turn}. Il restait {hp} PV à son adversaire."
    }

    won_on_luck_alone() { En "The dice were on your side." Fr "Les dés étaient avec vous." }
    won_flawlessly() {
        En "You won without a single mistake."
        Fr "Vous avez gagné sans la moindre erreur."
    }
    won_despite(worst_choice: String) { En "You won, though {worst_choice}." Fr "Vous avez gagné, même si {worst_choice}." }
    won_with_small_mistakes() {
        En "You won, with only small mistakes."
        Fr "Vous avez gagné, malgré quelques petites erreurs."
    }
    lost_to_the_dice() { En "You lost to the dice." Fr "Les dés ont eu raison de vous." }
    lost_to_the_dice_with_small_mistakes() {
        En "You lost to the dice: you played well, and even best play would have lost."
        Fr "Vous avez bien joué : avec ces dés, même le jeu parfait aurait perdu."
    }
    played_well_but_coach_wins() {
        En "You played well and were unlucky: best play happens to win."
        Fr "Bien joué, mais pas de chance : le jeu parfait l'aurait emporté."
    }
    turn_changed_your_chance(turn: u32, chance_change: String) {
        En "turn {turn} took you {chance_change}"
        Fr "le tour {turn} vous a fait passer {chance_change}"
    }
    door_changed_your_chance(stage: u8, chance_change: String) {
        En "the door of stage {stage} took you {chance_change}"
        Fr "la porte de l'étape {stage} vous a fait passer {chance_change}"
    }
    draft_changed_your_chance(chance_change: String) {
        En "your pick of a champion took you {chance_change}"
        Fr "le choix du champion vous a fait passer {chance_change}"
    }
    chance_change_phrase(from: Chance, to: Chance) { En "from {from} to {to}" Fr "de {from} à {to}" }
    small_mistakes_added_up() {
        En "Small mistakes added up."
        Fr "De petites erreurs se sont accumulées."
    }
    lost_a_winnable_game(cause: String) {
        En "{cause} Better play would have won."
        Fr "{cause} Vous pouviez gagner."
    }
    lost_an_unwinnable_game(cause: String) {
        En "{cause} Even best play would have lost."
        Fr "{cause} Même le jeu parfait aurait perdu."
    }
    starting_chance(chance: PreciseChance) {
        En "Before any roll, your chance was {chance}."
        Fr "Au départ, vous aviez {chance} de chances."
    }
    luck_and_mistakes_sentence(luck: String, mistakes: String) { En "{luck}, and {mistakes}." Fr "{luck}, et {mistakes}." }
    luck_gave(points: Count) { En "Luck gave you {points}" Fr "Le hasard vous a donné {points}" }
    luck_took(points: Count) { En "Luck took {points}" Fr "Le hasard vous a coûté {points}" }
    mistakes_cost(points: Points) {
        En "mistakes cost you {points}"
        Fr "vos erreurs vous en ont coûté {points}"
    }
    choices_cost_nothing() { En "your choices cost you none" Fr "vos choix n'ont rien coûté" }
    nothing_to_choose() { En "there was nothing to choose" Fr "il n'y avait rien à choisir" }
    coach_wins(turns: Count, hp: u16) {
        En "On the same dice, the coach wins in {turns} with {hp} HP left."
        Fr "Avec les mêmes dés, le coach gagne en {turns} et il lui reste {hp} PV."
    }
    coach_loses(turn: u32) {
        En "On the same dice, the coach loses on turn {turn}."
        Fr "Avec les mêmes dés, le coach perd au tour {turn}."
    }
    coach_wins_fights(fights: Count) {
        En "Against the same opponents, best play wins {fights} out of {FIGHT_COUNT}."
        Fr "Face aux mêmes adversaires, le jeu parfait gagne {fights} sur {FIGHT_COUNT}."
    }
    turning_point_heading() { En "Turning point" Fr "Le tournant" }
    turn_label() { En "turn" Fr "tour" }
    stage_label() { En "stage" Fr "étape" }
    end_label() { En "end" Fr "fin" }
    how_to_retry(command: String) {
        En "To try your costliest choice again, as practice: {command}"
        Fr "Pour rejouer votre choix le plus coûteux, à l'entraînement : {command}"
    }

    dragon_of_element_has_fallen(element_phrase: String) {
        En "The {element_phrase} dragon has fallen!"
        Fr "Le dragon {element_phrase} est terrassé !"
    }
    relics_brought_home(relics: String) {
        En "Relics brought home: {relics}."
        Fr "Reliques rapportées : {relics}."
    }
    winner_label() { En "Winner" Fr "Vainqueur" }
    results_key_label() { En "results" Fr "résultats" }
}

impl Lang {
    /// Says who won, when, and with how many HP left.
    pub fn game_summary(self, setup: Setup, ending: Ending) -> String {
        // A player who jousts as the hero against the computer gets the usual sentences below.
        if let Setup::Joust(joust_setup) = setup
            && let Some(summary) = self.joust_summary(joust_setup, ending)
        {
            return summary;
        }
        let turns = Count::Turns(ending.turns);
        let winner_hp = ending.hp[ending.winner()];
        match setup.kind() {
            GameKind::Monsters if ending.won => self.champion_won_every_fight(turns, winner_hp),
            GameKind::Monsters => self.champion_fell(ending.turns, winner_hp),
            // The dragon's lair is the last stage, so a quest that ends earlier is a defeat.
            GameKind::Quest
                if let Some(stage) = ending.stage
                    && stage < LAIR_STAGE =>
            {
                self.fell_on_the_road(stage, ending.turns, winner_hp)
            }
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                if ending.won {
                    self.slew_the_dragon(turns, winner_hp)
                } else {
                    self.fell_to_the_dragon(ending.turns, winner_hp)
                }
            }
        }
    }

    /// Says whether the dice or the player's choices decided the game.
    pub fn review_conclusion(self, review: &Review) -> String {
        if let Some(class) = review.setup.class_if_two_people_play() {
            self.who_played_better(review, class)
        } else if review.ending.won_every_fight() {
            // A victory in Elemental Monsters.
            self.three_wins_praise()
        } else if review.ending.won {
            self.victory_conclusion(review)
        } else {
            self.defeat_conclusion(review)
        }
    }

    fn victory_conclusion(self, review: &Review) -> String {
        if !review.has_choices() {
            self.won_on_luck_alone()
        } else if verdict_on_whole_game(review) == Verdict::Best {
            self.won_flawlessly()
        } else if let Some(worst_choice) = self.describe_worst_choice(review) {
            self.won_despite(worst_choice)
        } else {
            self.won_with_small_mistakes()
        }
    }

    /// Judges a defeat by the cost of the mistakes, and by whether best play wins on the same dice.
    fn defeat_conclusion(self, review: &Review) -> String {
        let best_play_wins = review.coach_ending.is_some_and(|ending| ending.won);
        match verdict_on_whole_game(review) {
            Verdict::Best | Verdict::Slip if best_play_wins => self.played_well_but_coach_wins(),
            Verdict::Best => self.lost_to_the_dice(),
            Verdict::Slip => self.lost_to_the_dice_with_small_mistakes(),
            Verdict::Mistake | Verdict::Blunder => {
                let cause = match self.describe_worst_choice(review) {
                    Some(worst_choice) => capitalised(&worst_choice) + ".",
                    None => self.small_mistakes_added_up(),
                };
                if best_play_wins {
                    self.lost_a_winnable_game(cause)
                } else {
                    self.lost_an_unwinnable_game(cause)
                }
            }
        }
    }

    /// Says what the costliest choice did to the chance, as in "turn 9 took you from 88% to 45%".
    /// Returns `None` if the player made nothing worse than small mistakes.
    fn describe_worst_choice(self, review: &Review) -> Option<String> {
        let worst_step = Step::costliest(&review.steps);
        let is_serious = matches!(worst_step.verdict(), Some(Verdict::Mistake | Verdict::Blunder));
        if !is_serious {
            return None;
        }
        let chance_change =
            self.chance_change_phrase(worst_step.chance_before, worst_step.chance_after_choice);
        let description = match Moment::of(worst_step) {
            Moment::Draft => self.draft_changed_your_chance(chance_change),
            Moment::Doors { stage } => self.door_changed_your_chance(stage, chance_change),
            Moment::Turn(turn) => self.turn_changed_your_chance(turn, chance_change),
        };
        Some(description)
    }

    /// Gives the starting chance, and says how many points luck and mistakes added or took away.
    pub fn explain_luck_and_mistakes(self, review: &Review) -> String {
        if let Some(class) = review.setup.class_if_two_people_play() {
            return self.explain_two_player_result(review, class);
        }
        let LuckAndMistakes { luck, points_lost, opponent_points_lost, .. } =
            review.luck_and_mistakes;
        let luck_without_sign = Count::Points(Points { tenths: luck.tenths.abs() });
        let luck_clause = if luck < Points::ZERO {
            self.luck_took(luck_without_sign)
        } else {
            self.luck_gave(luck_without_sign)
        };
        let mistakes_clause = if !review.has_choices() {
            self.nothing_to_choose()
        } else if points_lost == Points::ZERO {
            self.choices_cost_nothing()
        } else {
            self.mistakes_cost(points_lost)
        };
        let mut sentences = vec![
            self.starting_chance(PreciseChance(review.starting_chance)),
            self.luck_and_mistakes_sentence(luck_clause, mistakes_clause),
        ];
        if opponent_points_lost > Points::ZERO
            && let Setup::Joust(joust_setup) = review.setup
            && let Some(computer_rival) = joust_setup.seats.rival()
        {
            let rival_name = RivalName(computer_rival);
            sentences.push(self.rivals_mistakes_gave_you(rival_name, opponent_points_lost));
        }
        sentences.join(" ")
    }

    /// Says how best play ends on the same dice. Returns `None` for a game with no choices.
    pub fn coach_result_on_same_dice(self, review: &Review) -> Option<String> {
        let ending = review.coach_ending?;
        let sentence = if let Some(class) = review.setup.class_if_two_people_play() {
            self.best_play_on_both_sides_wins(self.side_name(ending.winner(), class))
        } else if let Some(fights) = ending.fights_won {
            self.coach_wins_fights(Count::Fights(fights))
        } else if ending.won {
            self.coach_wins(Count::Turns(ending.turns), ending.hp[ending.winner()])
        } else {
            self.coach_loses(ending.turns)
        };
        Some(sentence)
    }

    /// Gives the command that takes the stored game `id` back to `step`.
    pub fn retry_hint(self, id: String, step: Step) -> String {
        let command = match Moment::of(step) {
            Moment::Doors { stage } => format!("joute retry {id} --stage {stage}"),
            Moment::Draft | Moment::Turn(_) => format!("joute retry {id} --turn {}", step.turn),
        };
        self.how_to_retry(command)
    }

    pub fn dragon_has_fallen(self, element: Element) -> String {
        let preposition = match (self, element) {
            (Self::En, _) => "",
            (Self::Fr, Element::Fire) => "de ",
            (Self::Fr, Element::Water | Element::Air) => "d'",
        };
        let element_name = self.say(element).to_lowercase();
        self.dragon_of_element_has_fallen(format!("{preposition}{element_name}"))
    }
}

/// Judges the player's choices together, by their total loss. `Best` means that nothing was lost.
fn verdict_on_whole_game(review: &Review) -> Verdict {
    Verdict::of(review.luck_and_mistakes.points_lost)
}
