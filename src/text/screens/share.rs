//! The text that a player shares after a daily challenge: a grid with one mark for each step.
//!
//! A *step* is one choice in the game. Its *verdict* says how good the choice was. From best to worst,
//! the verdicts are best, slip, mistake and blunder.

use jiff::civil::Date;

use crate::coach::{Step, Verdict};
use crate::session::{DailyShare, DailyStatus};
use crate::text::{Count, Glyphs, Locale, ShortGameName};

const MARKS_PER_ROW: usize = 10;

sentences! {
    shared_text_heading(date: Date, game: ShortGameName, hero: String, result: String) {
        En "Joute {date} · {game} · {hero} · {result}"
        Fr "Joute {date} · {game} · {hero} · {result}"
    }
    share_button() { En "Share" Fr "Partager" }
    clipboard_notice() {
        En "Sent to your terminal, which may not copy it. It is printed when you quit."
        Fr "Envoyé au terminal, qui peut l'ignorer. Le texte s'affichera à la sortie."
    }
}

impl Locale {
    /// Returns the text to share. The marks show only verdicts, so they don't give away the dice or
    /// the actions. The marks are coloured squares where possible, and otherwise ASCII.
    pub fn text_to_share(self, share: &DailyShare, in_colour: bool) -> String {
        let lang = self.lang;
        let review = &share.review;
        let game = ShortGameName(share.game.kind());
        let hero = lang.class_and_rank(share.class, share.rank);
        let result = lang.say(DailyStatus::Over(review.ending));
        let mut lines = vec![lang.shared_text_heading(share.date, game, hero, result)];

        let can_use_squares = in_colour && self.glyphs == Glyphs::All;
        let mark_for_step = if can_use_squares { coloured_square } else { ascii_mark };
        let rows = review.steps.chunk_by(|step, next| row_number(step) == row_number(next));
        for steps_in_row in rows {
            lines.push(steps_in_row.iter().map(mark_for_step).collect());
        }

        let streak = lang.short_daily_streak(Count::Days(share.streak));
        match review.accuracy {
            Some(accuracy) => lines.push(format!("{} · {streak}", lang.accuracy_figure(accuracy))),
            None => lines.push(streak),
        }
        self.glyphs.replace_unsupported(&lines.join("\n"))
    }
}

/// A quest has a row for each stage (a door and its room). Other games fill rows of equal length.
fn row_number(step: &Step) -> usize {
    match step.stage {
        Some(quest_stage) => quest_stage.into(),
        None => step.index / MARKS_PER_ROW,
    }
}

fn coloured_square(step: &Step) -> char {
    match step.verdict() {
        // A step has no verdict if every choice was equally good, as in a game that is already lost.
        None if step.was_already_lost() => '⬛',
        None => '⬜',
        Some(Verdict::Best) => '🟩',
        Some(Verdict::Slip) => '🟨',
        Some(Verdict::Mistake) => '🟧',
        Some(Verdict::Blunder) => '🟥',
    }
}

fn ascii_mark(step: &Step) -> char {
    match step.verdict() {
        Some(verdict) => verdict_character(verdict),
        None => '.',
    }
}

/// Returns the ASCII character that stands for a verdict.
pub fn verdict_character(verdict: Verdict) -> char {
    match verdict {
        Verdict::Best => '+',
        Verdict::Slip => '~',
        Verdict::Mistake => 'x',
        Verdict::Blunder => 'X',
    }
}
