//! The results of a game, and its review.

use super::numbers::{Damage, sign};
use super::{Count, Lang, Precise, Say};
use crate::odds::{Account, Accuracy, Points, Review, Step};
use crate::rules::monsters::FIGHTS;
use crate::rules::quest::LAIR;
use crate::rules::{Ending, Kind, Setup, Side};

sentences! {
    review() { En "Review" Fr "Analyse" }
    new_game() { En "New game" Fr "Autre partie" }
    same_seed() { En "Same seed" Fr "Mêmes dés" }
    menu() { En "Menu" Fr "Menu" }
    seed(seed: u64) { En "Seed {seed}" Fr "Tirage {seed}" }
    slew_the_dragon(turns: Count, hp: u16) {
        En "You slew the dragon in {turns}, with {hp} HP left."
        Fr "Vous avez terrassé le dragon en {turns}, et il vous reste {hp} PV."
    }
    fell_to_the_dragon(turn: u32, hp: u16) {
        En "You fell on turn {turn}. The dragon had {hp} HP left."
        Fr "Le dragon l'emporte au tour {turn}. Il lui reste {hp} PV."
    }
    fell_on_the_road(stage: u8, turn: u32, hp: u16) {
        En "You fell on stage {stage}, on turn {turn}. The monster had {hp} HP left."
        Fr "Votre quête s'arrête à l'étape {stage}, au tour {turn}. Il reste {hp} PV au monstre."
    }
    champion_triumphed(turns: Count, hp: u16) {
        En "Your champion beat all three opponents in {turns}, with {hp} HP left."
        Fr "Votre champion a battu ses trois adversaires en {turns}, et il lui reste {hp} PV."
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
    won_despite(lost: Count) {
        En "You won, though mistakes cost you {lost} of win chance."
        Fr "Vous avez gagné, mais vos erreurs ont réduit vos chances de {lost}."
    }
    lost_to_the_dice() { En "You lost to the dice." Fr "Vous avez perdu à cause des dés." }
    lost_mostly_to_the_dice() {
        En "You lost more to the dice than to your choices."
        Fr "Votre défaite tient plus aux dés qu'à vos choix."
    }
    lost_a_winnable_game() {
        En "The dice cost you most, but better choices would have won."
        Fr "Les dés ont pesé le plus, mais de meilleurs choix auraient suffi."
    }
    lost_to_your_choices() {
        En "You lost more to your choices than to the dice."
        Fr "Votre défaite tient plus à vos choix qu'aux dés."
    }
    lost_despite_the_dice() {
        En "The dice were with you: your choices lost this game."
        Fr "Les dés étaient avec vous : ce sont vos choix qui vous ont fait perdre."
    }
    started_with(chance: String, luck: String, mistakes: String) {
        En "Before any roll, your chance was {chance}. {luck}, and {mistakes}."
        Fr "Avant tout tirage, vous aviez {chance} de chances. {luck}, et {mistakes}."
    }
    luck_gave(points: Count) { En "Luck gave you {points}" Fr "Le hasard vous a donné {points}" }
    luck_took(points: Count) { En "Luck took {points}" Fr "Le hasard vous a ôté {points}" }
    mistakes_cost(points: Points) {
        En "mistakes cost you {points}"
        Fr "vos erreurs vous en ont coûté {points}"
    }
    no_mistake() { En "your choices cost you none" Fr "vos choix n'ont rien coûté" }
    no_choice() { En "there was nothing to choose" Fr "il n'y avait rien à choisir" }
    equation(start: Points, luck: String, mistakes: Points, result: Points) {
        En "{start} (start) {luck} (luck) − {mistakes} (mistakes) = {result}"
        Fr "{start} (départ) {luck} (hasard) − {mistakes} (erreurs) = {result}"
    }
    coach_wins(turns: Count, hp: u16) {
        En "On the same dice, the coach wins in {turns} with {hp} HP left."
        Fr "Avec les mêmes dés, le coach gagne en {turns} et il lui reste {hp} PV."
    }
    coach_loses(turn: u32) {
        En "On the same dice, the coach loses on turn {turn}."
        Fr "Avec les mêmes dés, le coach perd au tour {turn}."
    }
    coach_wins_fights(fights: Count) {
        En "Against the same opponents, the coach wins {fights} out of {FIGHTS}."
        Fr "Face aux mêmes adversaires, le coach gagne {fights} sur {FIGHTS}."
    }
    costliest_choices() { En "Costliest choices" Fr "Choix les plus coûteux" }
    was_a_mistake(played: String, lost: Count, best: String) {
        En "{played} cost {lost}. Better: {best}."
        Fr "« {played} » a coûté {lost}. Mieux : « {best} »."
    }
    your_hit_moved(damage: Damage, before: Precise, after: Precise) {
        En "you hit for {damage}, and your chance went from {before} to {after}."
        Fr "vous infligez {damage}, et vos chances passent de {before} à {after}."
    }
    its_hit_moved(damage: Damage, before: Precise, after: Precise) {
        En "the dragon hit for {damage}, and your chance went from {before} to {after}."
        Fr "le dragon inflige {damage}, et vos chances passent de {before} à {after}."
    }
    hp_against(hero: u16, foe: u16) { En "{hero} HP vs {foe}" Fr "{hero} PV contre {foe}" }
    went(before: Precise, after: Precise) { En "{before} to {after}" Fr "de {before} à {after}" }
    better(best: String) { En "Better: {best}" Fr "Mieux : {best}" }
    then_the_opponent(chance: Precise) {
        En "Then the next opponent took your chance to {chance}."
        Fr "Avec l'adversaire suivant, vos chances passent à {chance}."
    }
    then_the_dice(chance: Precise) {
        En "Then the next dice took your chance to {chance}."
        Fr "Avec les dés suivants, vos chances passent à {chance}."
    }
    turning_point() { En "Turning point" Fr "Le tournant" }
    end_label() { En "end" Fr "fin" }
    mistake_legend() { En "× mistake" Fr "× erreur" }
    chance_by_turn() { En "Win chance, turn by turn" Fr "Chances de gagner, tour par tour" }
    retry_hint(id: String) {
        En "To try again from a turn, as practice: joute retry {id} --turn N"
        Fr "Pour vous exercer à partir d'un tour : joute retry {id} --turn N"
    }
}

impl Say for Accuracy {
    fn say(self, lang: Lang) -> String {
        lang.percent(lang.say(self.percent()))
    }
}

impl Lang {
    pub fn summary(self, ending: Ending) -> String {
        let (turns, hp) = (Count::Turns(ending.turns), ending.hp[ending.winner()]);
        match (ending.fights_won, ending.won) {
            (Some(_), true) => self.champion_triumphed(turns, hp),
            (Some(_), false) => self.champion_fell(ending.turns, hp),
            (None, true) => self.slew_the_dragon(turns, hp),
            (None, false) => match ending.stage.filter(|&stage| stage < LAIR) {
                Some(stage) => self.fell_on_the_road(stage, ending.turns, hp),
                None => self.fell_to_the_dragon(ending.turns, hp),
            },
        }
    }

    /// The dice, or the player?
    pub fn verdict(self, review: &Review) -> String {
        let Account { luck, mistakes, .. } = review.account;
        match (review.ending.won, mistakes == Points::ZERO) {
            (true, _) if review.coach.is_none() => self.won_on_luck_alone(),
            (true, true) => self.won_flawlessly(),
            (true, false) => self.won_despite(Count::Points(mistakes)),
            (false, true) => self.lost_to_the_dice(),
            (false, false) if luck >= Points::ZERO => self.lost_despite_the_dice(),
            (false, false) if -luck.tenths > mistakes.tenths => match review.coach {
                Some(Ending { won: true, .. }) => self.lost_a_winnable_game(),
                _ => self.lost_mostly_to_the_dice(),
            },
            (false, false) => self.lost_to_your_choices(),
        }
    }

    pub fn account(self, review: &Review) -> String {
        let Account { start, luck, mistakes, .. } = review.account;
        let size = Count::Points(Points { tenths: luck.tenths.abs() });
        let luck = if luck < Points::ZERO { self.luck_took(size) } else { self.luck_gave(size) };
        let mistakes = match mistakes {
            _ if review.coach.is_none() => self.no_choice(),
            Points::ZERO => self.no_mistake(),
            _ => self.mistakes_cost(mistakes),
        };
        self.started_with(self.percent(self.say(start)), luck, mistakes)
    }

    pub fn sum(self, Account { start, luck, mistakes, result }: Account) -> String {
        let size = self.say(Points { tenths: luck.tenths.abs() });
        self.equation(start, format!("{} {size}", sign(luck >= Points::ZERO)), mistakes, result)
    }

    pub fn coach_fares(self, ending: Ending) -> String {
        match ending.fights_won {
            Some(fights) => self.coach_wins_fights(Count::Fights(fights)),
            None if ending.won => self.coach_wins(Count::Turns(ending.turns), ending.hp.hero),
            None => self.coach_loses(ending.turns),
        }
    }

    fn moment(self, step: Step) -> String {
        match (step.turn, step.stage) {
            (0, None) => self.draft(),
            (0, Some(stage)) => self.doors_of(stage),
            (turn, _) => self.turn(turn),
        }
    }

    /// A mistake or a turning point, as a sentence.
    pub fn highlight(self, step: Step, setup: Setup) -> String {
        let [played, best] = [step.played, step.best].map(|action| self.action(action, setup));
        let [before, after] = [step.before, step.after].map(Precise);
        let what = match step.hit.filter(|_| !setup.kind().has_choices()) {
            Some((Side::Hero, damage)) => self.your_hit_moved(Damage(damage), before, after),
            Some((Side::Foe, damage)) => self.its_hit_moved(Damage(damage), before, after),
            None => self.was_a_mistake(played, Count::Points(step.lost()), best),
        };
        self.labelled(self.moment(step), what)
    }

    /// Any step in figures: the HP, and what the choice and the dice did to the chance.
    pub fn step(self, step: Step, setup: Setup) -> String {
        let moved = |to| self.went(Precise(step.before), Precise(to));
        let change = match setup.kind().has_choices() {
            true => self.labelled(self.action(step.played, setup), moved(step.chosen)),
            false => moved(step.after),
        };
        let hp = step.hp.map(|hp| self.hp_against(hp.hero, hp.foe));
        let better =
            (step.lost() > Points::ZERO).then(|| self.better(self.action(step.best, setup)));
        let luck = match setup.kind() {
            _ if step.after == step.chosen => None,
            Kind::Monsters => Some(self.then_the_opponent(Precise(step.after))),
            Kind::Dragon => None,
            Kind::Tactics | Kind::Quest => Some(self.then_the_dice(Precise(step.after))),
        };
        let rows = [vec![Some(self.moment(step)), hp, Some(change)], vec![better, luck]];
        rows.map(|row| row.into_iter().flatten().collect::<Vec<_>>().join(" · ")).join("\n")
    }

    pub fn highlights_heading(self, review: &Review) -> String {
        if review.coach.is_some() { self.costliest_choices() } else { self.turning_point() }
    }
}
