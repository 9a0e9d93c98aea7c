//! The words of the puzzles.

use crate::coach::GradedAnswer;
use crate::rules::Phase;
use crate::session::{PuzzleSource, Question};
use crate::store::PuzzleCounts;
use crate::text::{Count, Lang, Say};

sentences! {
    puzzle_label() { En "Puzzle" Fr "Énigme" }
    puzzles_label() { En "Puzzles" Fr "Énigmes" }
    puzzles_description() {
        En "One turn or one pair of doors: what is the best choice? Your own mistakes come first, \
            and come back until you get them right."
        Fr "Un tour ou deux portes : quel est le meilleur choix ? Vos erreurs passent en premier, \
            et reviennent tant que vous ne les avez pas corrigées."
    }
    // The `help_` sentences are printed by `joute puzzle --help`.
    help_puzzle() {
        En "Find the best action, starting with your own mistakes"
        Fr "Trouver la meilleure action, en commençant par vos erreurs"
    }
    help_puzzle_seed() {
        En "Ask one fresh puzzle, and store nothing"
        Fr "Poser une seule énigme inédite, sans rien enregistrer"
    }
    help_doors() { En "Ask about a quest's doors only" Fr "Ne poser que des énigmes de portes" }
    looking_for_a_puzzle() { En "Looking for a puzzle..." Fr "Recherche d'une énigme..." }
    which_action_is_best() {
        En "Which action gives the best chance?"
        Fr "Quelle action offre les meilleures chances ?"
    }
    which_door_is_best() {
        En "Which door gives the best chance?"
        Fr "Quelle porte offre les meilleures chances ?"
    }
    puzzle_is_from_your_game() {
        En "From one of your games."
        Fr "Cette position vient d'une de vos parties."
    }
    puzzle_was_missed_before() { En "You missed this one before." Fr "Vous l'aviez déjà ratée." }
    answer_is_the_best(best: String) { En "Correct: {best}." Fr "Bien vu : {best}." }
    answer_is_nearly_the_best(best: String) {
        En "Correct: {best} is barely better."
        Fr "Bien vu : {best} fait à peine mieux."
    }
    answer_is_wrong(points_lost: Count, best: String) {
        En "No, that loses {points_lost}. Best: {best}."
        Fr "Raté, cela coûte {points_lost}. Meilleur choix : {best}."
    }
    puzzle_comes_back_tomorrow() { En "It comes back tomorrow." Fr "À revoir demain." }
    you_had_played(action: String) {
        En "In your game: {action}."
        Fr "Dans votre partie : {action}."
    }
    puzzle_streak(streak: u32) { En "Streak {streak}" Fr "Série {streak}" }
    percent_solved(rate: String) { En "{rate} solved" Fr "{rate} de réussite" }
    puzzle_streak_and_rate(streak: u32, best_streak: u32, solved: u32, tried: u32, rate: String) {
        En "Streak {streak} (best {best_streak}). Solved {solved} of {tried} ({rate})."
        Fr "Série : {streak} (record : {best_streak}). Réussite : {solved} sur {tried} ({rate})."
    }
    your_answer_tag() { En "yours" Fr "vous" }
    answer_key_label() { En "answer" Fr "répondre" }
    compare_key_label() { En "compare" Fr "comparer" }
    next_puzzle_key_label() { En "next puzzle" Fr "énigme suivante" }
}

impl Say for PuzzleCounts {
    fn say(self, lang: Lang) -> String {
        let streak = lang.puzzle_streak(self.streak);
        match lang.format_success_rate(self) {
            Some(rate) => format!("{streak} · {}", lang.percent_solved(rate)),
            None => streak,
        }
    }
}

impl Lang {
    /// The question of a puzzle. If the puzzle is from the player's own game, a note comes first.
    pub fn puzzle_prompt(self, question: &Question) -> String {
        let prompt = match question.puzzle.seeded_game.game().phase() {
            // Puzzles never ask to pick a champion, so this is a choice between doors.
            Phase::Pick(_) => self.which_door_is_best(),
            Phase::DragonMove | Phase::HeroAction | Phase::Watch | Phase::Over(_) => {
                self.which_action_is_best()
            }
        };
        let note = match question.source {
            PuzzleSource::Generated { .. } => return prompt,
            PuzzleSource::OwnMistake { was_missed: false, .. } => self.puzzle_is_from_your_game(),
            PuzzleSource::OwnMistake { was_missed: true, .. } => self.puzzle_was_missed_before(),
        };
        format!("{note} {prompt}")
    }

    /// Says whether the answer was right. A remark follows if the puzzle is from the player's game.
    pub fn puzzle_feedback(self, question: &Question, answer: &GradedAnswer) -> String {
        let setup = question.puzzle.seeded_game.setup();
        let best_action = self.action_name(answer.advice.best, setup);
        let verdict = if !answer.is_correct() {
            self.answer_is_wrong(Count::Points(answer.points_lost), best_action)
        } else if answer.action == answer.advice.best {
            self.answer_is_the_best(best_action)
        } else {
            self.answer_is_nearly_the_best(best_action)
        };
        let Some(original_mistake) = question.mistake() else { return verdict };
        let remark = if answer.is_correct() {
            self.you_had_played(self.action_name(original_mistake.played(), setup))
        } else {
            self.puzzle_comes_back_tomorrow()
        };
        format!("{verdict} {remark}")
    }

    /// Gives the streak and the success rate. Returns `None` before the first answer.
    pub fn puzzle_statistics(self, counts: PuzzleCounts) -> Option<String> {
        let PuzzleCounts { tried, solved, streak, best_streak } = counts;
        let rate = self.format_success_rate(counts)?;
        Some(self.puzzle_streak_and_rate(streak, best_streak, solved, tried, rate))
    }

    /// Rounds down, so that only a perfect score reads 100%. `None` before the first answer.
    fn format_success_rate(self, counts: PuzzleCounts) -> Option<String> {
        if counts.tried == 0 {
            return None;
        }
        let percent = 100 * u64::from(counts.solved) / u64::from(counts.tried);
        Some(self.with_percent_sign(percent.to_string()))
    }
}
