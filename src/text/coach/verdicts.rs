//! The words for one step of a review: its dice, its choice and the verdict on it.
//!
//! A step is one action of a finished game. The verdict depends on how many points the choice lost,
//! and a point is 1% of win chance. A swing is a pair of win chances, said as "from 80% to 60%".

use strum::VariantArray;

use super::turn_or_stage::Moment;
use crate::coach::{Accuracy, Advice, ChanceSwing, Chooser, Review, Step, Verdict};
use crate::odds::{Chance, Points};
use crate::rules::quest::LAIR_STAGE;
use crate::rules::{Action, Game, GameKind, Setup, Side};
use crate::text::game::joust::TheHero;
use crate::text::locale::counts::Damage;
use crate::text::locale::typography::join_if_any;
use crate::text::{Count, Lang, PreciseChance, RivalName, Say};

names!(Verdict {
    Verdict::Best => { En "Best" Fr "Meilleur choix" }
    Verdict::Slip => { En "Small mistake" Fr "Petite erreur" }
    Verdict::Mistake => { En "Mistake" Fr "Erreur" }
    Verdict::Blunder => { En "Blunder" Fr "Grosse erreur" }
});

#[derive(Clone, Copy)]
struct PluralVerdict(Verdict);

names!(PluralVerdict {
    PluralVerdict(Verdict::Best) => { En "best" Fr "meilleurs choix" }
    PluralVerdict(Verdict::Slip) => { En "small mistakes" Fr "petites erreurs" }
    PluralVerdict(Verdict::Mistake) => { En "mistakes" Fr "erreurs" }
    PluralVerdict(Verdict::Blunder) => { En "blunders" Fr "grosses erreurs" }
});

sentences! {
    accuracy_figure(accuracy: Accuracy) { En "Accuracy {accuracy}" Fr "Précision {accuracy}" }
    nothing_at_stake() { En "Nothing at stake" Fr "Sans enjeu" }
    whole_quest_label() { En "Whole quest" Fr "Toute la quête" }
    zoom_on_stage_label() { En "Zoom on a stage" Fr "Voir une étape" }
    details_label() { En "Details" Fr "Détails" }
    your_chance_heading() { En "Your chance to win" Fr "Vos chances de gagner" }
    lost_by_mistake_label() { En "Lost by a mistake" Fr "Coût d'une erreur" }
    you_played_label() { En "You played" Fr "Votre choix" }
    best_choice_label() { En "Best choice" Fr "Le meilleur" }
    other_choice_label() { En "Or else" Fr "Autre choix" }
    chance_to_win_figure(chance: String) { En "{chance} to win" Fr "{chance} de chances" }
    as_good_as_the_best(played: String) {
        En "{played}, as good as the best"
        Fr "« {played} » vaut le meilleur choix"
    }
    already_lost() { En "Already lost" Fr "Déjà perdu" }
    choice_cost(played: String, lost: Count) {
        En "{played} cost {lost} of win chance"
        Fr "« {played} » a coûté {lost} de chances"
    }
    stage_and_turn(stage: String, turn: u32) { En "{stage}, turn {turn}" Fr "{stage}, tour {turn}" }
    doors_label() { En "Doors" Fr "Portes" }
    stages_label() { En "Stages" Fr "Étapes" }
    your_hit_changed_chance(damage: Damage, swing: ChanceSwing) {
        En "You hit for {damage}, and your chance went {swing}."
        Fr "Vous infligez {damage}, et vos chances passent {swing}."
    }
    dragons_hit_changed_chance(damage: Damage, swing: ChanceSwing) {
        En "The dragon hit for {damage}, and your chance went {swing}."
        Fr "Le dragon inflige {damage}, et vos chances passent {swing}."
    }
    opening_draw_changed_chance(swing: ChanceSwing) {
        En "The draw took your chance {swing}."
        Fr "Le tirage fait passer vos chances {swing}."
    }
    opponent_changed_chance(swing: ChanceSwing) {
        En "This opponent took your chance {swing}."
        Fr "Cet adversaire fait passer vos chances {swing}."
    }
    dice_changed_chance(swing: ChanceSwing) {
        En "These dice took your chance {swing}."
        Fr "Ces dés font passer vos chances {swing}."
    }
    precise_chance_change(from: PreciseChance, to: PreciseChance) { En "from {from} to {to}" Fr "de {from} à {to}" }
    choices_on_offer(choices: String) { En "On offer: {choices}." Fr "Au choix : {choices}." }
    played_tag() { En "played" Fr "joué" }
    short_best_tag() { En "best" Fr "meilleur" }
    chance_heading() { En "Win chance" Fr "Chances" }
    effect_heading() { En "What it does" Fr "Effet" }
    stage_changed_chance(stage: String, swing: ChanceSwing, cost: String) {
        En "{stage}: your chance went {swing}, and {cost}."
        Fr "{stage} : vos chances passent {swing}, et {cost}."
    }
    stage_kept_chance(stage: String, chance: String, cost: String) {
        En "{stage}: your chance stayed at {chance}, and {cost}."
        Fr "{stage} : vos chances restent à {chance}, et {cost}."
    }
    choices_cost(lost: Count) { En "your choices cost {lost}" Fr "vos choix ont coûté {lost}" }
    review_help_with_thresholds(mistake_threshold: Count, blunder_threshold: Points) {
        En "Each bar is your chance to win as a turn began, and ▲ marks the selected one. What a \
            mistake threw away is shaded. In a quest, ◆ marks the doors: 1 to 6 show a stage, and 0 \
            the whole run.\n\n\
            D shows the position as it was, with every action's chance or, at a door, the best \
            road. A retry is practice on the same dice, and Esc brings you back here.\n\n\
            A point is 1% of win chance: going from 80% to 60% costs 20 points. A choice is a \
            mistake from {mistake_threshold}, and a blunder from {blunder_threshold}. Luck can give points back, so \
            mistakes can total over 100. The lesson is the habit that cost you most in this game."
        Fr "Chaque barre donne vos chances de gagner au début d'un tour, et ▲ désigne le tour \
            choisi. Ce qu'une erreur a fait perdre est hachuré. Dans une quête, ◆ marque les \
            portes : 1 à 6 montrent une étape, et 0 tout le parcours.\n\n\
            D montre la position telle qu'elle était, avec les chances de chaque action ou, aux \
            portes, la meilleure route. Rejouer permet de s'entraîner avec les mêmes dés, et Échap vous \
            ramène ici.\n\n\
            Un point vaut 1 % de chances : passer de 80 % à 60 % coûte 20 points. Un choix est une \
            erreur à partir de {mistake_threshold}, et une grosse erreur à partir de {blunder_threshold}. Le hasard peut rendre \
            des points : les erreurs peuvent donc dépasser 100. La leçon est l'habitude qui vous a \
            le plus coûté dans cette partie."
    }
}

impl Say for Accuracy {
    fn say(self, lang: Lang) -> String {
        lang.with_percent_sign(lang.say(self.percent()))
    }
}

impl Say for ChanceSwing {
    fn say(self, lang: Lang) -> String {
        lang.precise_chance_change(PreciseChance(self.from), PreciseChance(self.to))
    }
}

impl Lang {
    pub fn review_help(self) -> String {
        // `Count::Points` adds the word "points", which the sentence needs only once.
        let mistake_threshold = Count::Points(Verdict::Mistake.min_points_lost());
        self.review_help_with_thresholds(mistake_threshold, Verdict::Blunder.min_points_lost())
    }

    /// Says how many choices got this verdict, as in "2 blunders".
    fn counted_verdict(self, verdict: Verdict, count: usize) -> String {
        let is_singular = match self {
            Self::En => count == 1,
            Self::Fr => count <= 1,
        };
        let noun = if is_singular {
            self.say(verdict).to_lowercase()
        } else {
            self.say(PluralVerdict(verdict))
        };
        format!("{count} {noun}")
    }

    /// Says how many choices got each verdict. Returns `None` if no choice mattered, or if two
    /// people played.
    pub fn verdict_counts(self, review: &Review) -> Option<String> {
        if review.setup.is_between_two_people() {
            return None;
        }
        let mut phrases = Vec::new();
        for &verdict in Verdict::VARIANTS {
            let count = review.verdict_count(verdict);
            if count > 0 {
                phrases.push(self.counted_verdict(verdict, count));
            }
        }
        join_if_any(&phrases, ", ")
    }

    /// Names a stage of a quest. The last stage is the dragon's lair.
    pub fn stage_name(self, stage: u8) -> String {
        if stage == LAIR_STAGE { self.lair_label() } else { self.stage_number(stage) }
    }

    /// Says when a step was played: at the pick of a champion (the draft), at doors, or on a turn.
    pub fn moment_name(self, step: Step) -> String {
        match Moment::of(step) {
            Moment::Draft => self.draft_label(),
            Moment::Doors { stage } => self.doors_of_stage(stage),
            Moment::Turn(turn) => match step.stage {
                Some(stage) => self.stage_and_turn(self.stage_name(stage), turn),
                None => self.turn_number(turn),
            },
        }
    }

    /// Names the verdict on a choice, or says why there is none. The computer's choices in a joust
    /// get no verdict, so they show the name that it plays under, such as Pip, instead.
    pub fn verdict_name(self, step: Step) -> String {
        match step.verdict() {
            Some(verdict) => self.say(verdict),
            None if let Chooser::Rival(rival) = step.chooser => self.say(RivalName(rival)),
            None if step.was_already_lost() => self.already_lost(),
            None => self.nothing_at_stake(),
        }
    }

    /// Formats a chance, as in "45.0% to win".
    pub fn format_chance_to_win(self, chance: Chance) -> String {
        self.chance_to_win_figure(self.format_chance_to_compare(chance))
    }

    /// Says the verdict on a choice, and what it cost.
    pub fn describe_verdict(self, step: Step, setup: Setup) -> String {
        let played = self.action_name(step.played, setup);
        match step.verdict() {
            // The played action tied with the action that the coach would play.
            Some(Verdict::Best) if step.played != step.best => self.as_good_as_the_best(played),
            None | Some(Verdict::Best) => self.labelled(self.verdict_name(step), played),
            Some(verdict) => {
                let cost = self.choice_cost(played, Count::Points(step.points_lost()));
                self.labelled(self.say(verdict), cost)
            }
        }
    }

    /// Says what a step's dice did to the win chance. Returns `None` if the change is too small to
    /// show. A hit in Knight vs Dragon (`GameKind::Dragon`) is described however small the change is.
    pub fn describe_luck(self, review: &Review, step: Step) -> Option<String> {
        let swing = review.luck_at(step);
        let kind = review.setup.kind();
        if kind == GameKind::Dragon
            && let Some((attacker, damage)) = step.first_hit
        {
            return Some(match attacker {
                Side::Hero => self.your_hit_changed_chance(Damage(damage), swing),
                Side::Foe => self.dragons_hit_changed_chance(Damage(damage), swing),
            });
        }
        if swing.change() == Points::ZERO {
            return None;
        }
        if let Some(class) = review.setup.class_if_two_people_play() {
            return Some(self.dice_changed_heros_chance(TheHero(class), swing));
        }
        Some(match kind {
            // The only luck in Elemental Monsters is in which monsters are drawn.
            GameKind::Monsters if step.index == 0 => self.opening_draw_changed_chance(swing),
            GameKind::Monsters => self.opponent_changed_chance(swing),
            GameKind::Dragon | GameKind::Tactics | GameKind::Quest | GameKind::Joust => {
                self.dice_changed_chance(swing)
            }
        })
    }

    /// Says how a stage of a quest went. Returns `None` if `steps` is empty, or isn't from a quest.
    pub fn describe_stage_result(self, steps: &[Step]) -> Option<String> {
        let first = steps.first()?;
        let last = steps.last()?;
        let stage = self.stage_name(first.stage?);
        let cost = match Step::total_points_lost(steps) {
            Points::ZERO => self.choices_cost_nothing(),
            lost => self.choices_cost(Count::Points(lost)),
        };
        let swing = ChanceSwing { from: first.chance_before, to: last.chance_after_dice };
        // The texts are compared, since two different chances may round to the same figure.
        let text_before = self.say(PreciseChance(swing.from));
        let text_after = self.say(PreciseChance(swing.to));
        if text_before == text_after {
            Some(self.stage_kept_chance(stage, text_after, cost))
        } else {
            Some(self.stage_changed_chance(stage, swing, cost))
        }
    }

    /// Lists the legal actions in one sentence, and marks the one that was played. With `advice`,
    /// the sentence also gives the win chance after each action.
    pub fn legal_action_list(
        self,
        game: &Game,
        setup: Setup,
        played_action: Action,
        advice: Option<&Advice>,
    ) -> String {
        let mut choices = Vec::new();
        for action in game.legal_actions() {
            let mut parts = vec![self.action_name(action, setup)];
            if let Some(quest) = game.quest()
                && let Ok((_, room)) = quest.room_behind(action)
            {
                parts.push(format!("[{}]", self.room_contents(room)));
            }
            if let Some(advice) = advice
                && let Some(chance) = advice.chance_after(action)
            {
                parts.push(self.format_chance_to_compare(chance));
            }
            if action == played_action {
                parts.push(format!("({})", self.played_tag()));
            }
            choices.push(parts.join(" "));
        }
        self.choices_on_offer(choices.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::{Lang, Verdict};

    #[test]
    fn a_french_adjective_agrees_with_its_count() {
        assert_eq!(Lang::Fr.counted_verdict(Verdict::Blunder, 1), "1 grosse erreur");
        assert_eq!(Lang::Fr.counted_verdict(Verdict::Blunder, 2), "2 grosses erreurs");
        assert_eq!(Lang::Fr.counted_verdict(Verdict::Slip, 2), "2 petites erreurs");
    }
}
