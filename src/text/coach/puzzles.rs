//! The words of the puzzles.

use crate::coach::Attempt;
use crate::rules::Phase;
use crate::session::{PuzzleSource, Question};
use crate::store::PuzzleCounts;
use crate::text::{Count, Lang, Say};

sentences! {
    puzzle() { En "Puzzle" Fr "Énigme" }
    puzzles() { En "Puzzles" Fr "Énigmes" }
    about_puzzles() {
        En "One turn or one pair of doors: what is the best choice? Your own mistakes come first, \
            and come back until you get them right."
        Fr "Un tour ou deux portes : quel est le meilleur choix ? Vos erreurs passent en premier, \
            et reviennent tant que vous ne les avez pas corrigées."
    }
    help_puzzle() {
        En "Find the best action, starting with your own mistakes"
        Fr "Trouver la meilleure action, en commençant par vos erreurs"
    }
    help_puzzle_seed() {
        En "Ask one fresh puzzle, and store nothing"
        Fr "Poser une seule énigme inédite, sans rien enregistrer"
    }
    help_doors() { En "Ask about a quest's doors only" Fr "Ne poser que des énigmes de portes" }
    seeking_a_puzzle() { En "Looking for a puzzle..." Fr "Recherche d'une énigme..." }
    best_action() {
        En "Which action gives the best chance?"
        Fr "Quelle action offre les meilleures chances ?"
    }
    best_door() {
        En "Which door gives the best chance?"
        Fr "Quelle porte offre les meilleures chances ?"
    }
    one_of_yours() { En "From one of your games." Fr "Cette position vient d'une de vos parties." }
    missed_before() { En "You missed this one before." Fr "Vous l'aviez déjà ratée." }
    right(best: String) { En "Correct: {best}." Fr "Bien vu : {best}." }
    near_enough(best: String) {
        En "Correct: {best} is barely better."
        Fr "Bien vu : {best} fait à peine mieux."
    }
    wrong(lost: Count, best: String) {
        En "No, that loses {lost}. Best: {best}."
        Fr "Raté, cela coûte {lost}. Meilleur choix : {best}."
    }
    comes_back() { En "It comes back tomorrow." Fr "À revoir demain." }
    you_had_played(action: String) {
        En "In your game: {action}."
        Fr "Dans votre partie : {action}."
    }
    puzzle_streak(streak: u32) { En "Streak {streak}" Fr "Série {streak}" }
    share_solved(share: String) { En "{share} solved" Fr "{share} de réussite" }
    tally_in_full(streak: u32, best: u32, solved: u32, tried: u32, share: String) {
        En "Streak {streak} (best {best}). Solved {solved} of {tried} ({share})."
        Fr "Série : {streak} (record : {best}). Réussite : {solved} sur {tried} ({share})."
    }
    your_answer() { En "yours" Fr "vous" }
    to_answer() { En "answer" Fr "répondre" }
    to_compare() { En "compare" Fr "comparer" }
    to_next_puzzle() { En "next puzzle" Fr "énigme suivante" }
}

impl Say for PuzzleCounts {
    fn say(self, lang: Lang) -> String {
        let share = lang.share_of(self).map(|it| format!(" · {}", lang.share_solved(it)));
        lang.puzzle_streak(self.streak) + &share.unwrap_or_default()
    }
}

impl Lang {
    pub fn question(self, question: &Question) -> String {
        let asked = match question.puzzle.seeded_game.game().phase() {
            Phase::Pick(_) => self.best_door(),
            Phase::Lay | Phase::Choose | Phase::Watch | Phase::Over(_) => self.best_action(),
        };
        let source = match question.source {
            PuzzleSource::Fresh { .. } => return asked,
            PuzzleSource::Own { was_missed: false, .. } => self.one_of_yours(),
            PuzzleSource::Own { was_missed: true, .. } => self.missed_before(),
        };
        format!("{source} {asked}")
    }

    /// Says whether the answer was right, and what follows from that.
    pub fn marking(self, question: &Question, attempt: &Attempt) -> String {
        let name = |action| self.action(action, question.puzzle.seeded_game.setup());
        let best = name(attempt.advice.best);
        let mark = match attempt.is_correct() {
            true if attempt.action == attempt.advice.best => self.right(best),
            true => self.near_enough(best),
            false => self.wrong(Count::Points(attempt.lost), best),
        };
        let sequel = match question.mistake() {
            None => return mark,
            Some(_) if !attempt.is_correct() => self.comes_back(),
            Some(mistake) => self.you_had_played(name(mistake.played())),
        };
        format!("{mark} {sequel}")
    }

    /// Says the streak and the share solved. Returns `None` before the first answer.
    pub fn tally(self, tally: PuzzleCounts) -> Option<String> {
        let PuzzleCounts { tried, solved, streak, best_streak } = tally;
        Some(self.tally_in_full(streak, best_streak, solved, tried, self.share_of(tally)?))
    }

    /// Returns the share solved, rounded down so that only a perfect score reads 100%.
    fn share_of(self, PuzzleCounts { tried, solved, .. }: PuzzleCounts) -> Option<String> {
        Some(self.percent((100 * u64::from(solved)).checked_div(tried.into())?.to_string()))
    }
}
