//! The coach's sentences about what a player should do differently.
//!
//! A habit is a kind of mistake. A game's lesson is the habit that cost most in that game. A road
//! is the series of doors taken in a quest.

use super::turn_or_stage::Moment;
use crate::coach::{Habit, Lesson, Review};
use crate::rules::quest::Quest;
use crate::session::{GAMES_FOR_A_TREND, HabitFrequency};
use crate::text::{Lang, Say};

names!(Habit {
    Habit::WeakElement => {
        En "You chose an element that the dragon beats"
        Fr "Vous avez pris un élément faible face au dragon"
    }
    Habit::MissedElement => {
        En "You passed up the element that beats the dragon"
        Fr "Vous avez dédaigné l'élément qui bat le dragon"
    }
    Habit::SkippedCamp => {
        En "You fought when a camp was the wiser door"
        Fr "Vous avez combattu quand il fallait camper"
    }
    Habit::NeedlessCamp => {
        En "You camped when the reward was worth a fight"
        Fr "Vous avez campé quand le butin valait un combat"
    }
    Habit::PoorerSpoils => {
        En "You took the reward that helps less later on"
        Fr "Vous avez pris le butin le moins utile ensuite"
    }
    Habit::CostlierFight => {
        En "You picked the costlier of two fights"
        Fr "Vous avez choisi le combat le plus coûteux"
    }
    Habit::MissedKill => {
        En "You passed up a killing blow"
        Fr "Vous avez laissé passer le coup de grâce"
    }
    Habit::HastyKill => {
        En "You finished a foe when waiting paid more"
        Fr "Vous avez achevé un ennemi trop tôt"
    }
    Habit::LatePotion => {
        En "You held on to a potion for too long"
        Fr "Vous avez trop tardé à boire une potion"
    }
    Habit::FatalAction => {
        En "You took a fatal blow that you could have survived"
        Fr "Vous pouviez éviter le coup fatal"
    }
    Habit::EarlyPotion => {
        En "You drank a potion at the wrong moment"
        Fr "Vous avez bu une potion au mauvais moment"
    }
    Habit::EarlyRage => {
        En "You enraged your foe too early"
        Fr "Vous avez fait enrager l'ennemi trop tôt"
    }
    Habit::HeldTechnique => {
        En "You held back your technique when it paid most"
        Fr "Vous avez gardé votre technique trop longtemps"
    }
    Habit::WastedFocus => {
        En "You spent your focus at the wrong moment"
        Fr "Vous avez dépensé votre élan au mauvais moment"
    }
    Habit::NoFocus => {
        En "You attacked when you needed to guard for focus"
        Fr "Vous avez attaqué au lieu de refaire votre élan"
    }
    Habit::NoGuard => {
        En "You attacked into blows that called for a guard"
        Fr "Vous avez attaqué quand il fallait parer"
    }
    Habit::NeedlessGuard => {
        En "You guarded when you had to press the attack"
        Fr "Vous avez paré quand il fallait attaquer"
    }
    Habit::WastedBreath => {
        En "You spent your breath when it was worth keeping"
        Fr "Vous avez soufflé quand il fallait attendre"
    }
    Habit::HeldBreath => {
        En "You kept Breath back for too long"
        Fr "Vous avez trop tardé à jouer le Souffle"
    }
    Habit::MistimedMove => {
        En "You played a move that didn't suit the turn"
        Fr "Vous avez joué un coup à contretemps"
    }
    Habit::WeakChampion => {
        En "You passed up a better champion"
        Fr "Vous avez écarté un meilleur champion"
    }
    Habit::NoHealing => {
        En "You attacked when you had to heal first"
        Fr "Vous avez attaqué avant de vous soigner"
    }
    Habit::NeedlessHealing => {
        En "You healed when you had to attack"
        Fr "Vous avez choisi le soin au lieu d'attaquer"
    }
});

sentences! {
    lesson_label() { En "Lesson" Fr "Leçon" }
    lesson_for_side_label(side: String) { En "For {side}" Fr "Pour {side}" }
    fell_with_potions() {
        En "You fell with both potions unused"
        Fr "Vous avez péri sans boire vos deux potions"
    }
    lesson_turn(number: String) { En "turn {number}" Fr "tour {number}" }
    lesson_turns(numbers: String) { En "turns {numbers}" Fr "tours {numbers}" }
    lesson_stage(number: String) { En "stage {number}" Fr "étape {number}" }
    lesson_stages(numbers: String) { En "stages {numbers}" Fr "étapes {numbers}" }

    habit_to_work_on_heading() { En "Habit to work on" Fr "Habitude à corriger" }
    no_habit_yet() { En "None so far." Fr "Aucune pour l'instant." }
    habit_will_show_later() {
        En "After {GAMES_FOR_A_TREND} games, a costly mistake that keeps coming back will show here."
        Fr "Après {GAMES_FOR_A_TREND} parties, une erreur coûteuse qui se répète s'affichera ici."
    }
    costliest_habit_label() { En "Costliest habit" Fr "Pire habitude" }
    habit_came_up(recent_count: usize, games: usize) {
        En "It came up in {recent_count} of your last {games} games"
        Fr "C'est arrivé dans {recent_count} de vos {games} dernières parties"
    }
    earlier_habit_count_clause(earlier_count: usize, games: usize) {
        En ", and in {earlier_count} of the {games} before"
        Fr ", contre {earlier_count} sur {games} auparavant"
    }

    your_road_label() { En "your road" Fr "votre route" }
    best_road_label() { En "the best road" Fr "la meilleure route" }
    best_road_is(rooms: String) { En "The best road: {rooms}." Fr "La meilleure route : {rooms}." }
    best_room_and_room_taken(best: String, taken: String) {
        En "{best} (you took {taken})"
        Fr "{best} (votre choix : {taken})"
    }
}

/// Names the habit, and the turns or stages where the player showed it.
impl Say for &Lesson {
    fn say(self, lang: Lang) -> String {
        let mistake =
            if self.fell_with_potions { lang.fell_with_potions() } else { lang.say(self.habit) };
        let moments: Vec<Moment> = self.example_steps.iter().copied().map(Moment::of).collect();
        match describe_moments(&moments, lang) {
            Some(when) => format!("{mistake} ({when})."),
            None => mistake + ".",
        }
    }
}

/// Says when a habit showed, as in "turns 2, 5" or "stage 3". The moments are all of one kind.
fn describe_moments(moments: &[Moment], lang: Lang) -> Option<String> {
    let mut numbers = Vec::new();
    for moment in moments {
        match *moment {
            Moment::Doors { stage } => numbers.push(lang.say(stage)),
            Moment::Turn(turn) => numbers.push(lang.say(turn)),
            // The draft is the pick of a champion, and has no number.
            Moment::Draft => {}
        }
    }
    let numbers = numbers.join(", ");
    match moments {
        [Moment::Doors { .. }] => Some(lang.lesson_stage(numbers)),
        [Moment::Doors { .. }, ..] => Some(lang.lesson_stages(numbers)),
        [Moment::Turn(_)] => Some(lang.lesson_turn(numbers)),
        [Moment::Turn(_), ..] => Some(lang.lesson_turns(numbers)),
        [Moment::Draft, ..] | [] => None,
    }
}

impl Lang {
    /// Says how often a habit came up in the latest games, and in as many games before, if known.
    pub fn describe_habit_frequency(self, frequency: HabitFrequency) -> String {
        let HabitFrequency { games_per_period, recent_count, earlier_count, .. } = frequency;
        let mut sentence = self.habit_came_up(recent_count, games_per_period);
        if let Some(earlier_count) = earlier_count {
            sentence += &self.earlier_habit_count_clause(earlier_count, games_per_period);
        }
        sentence + "."
    }

    /// Returns a line such as "Lesson: You passed up a killing blow (turn 4)."
    pub fn lesson_line(self, review: &Review) -> Option<String> {
        let lesson = review.lesson_to_show()?;
        Some(self.labelled(self.lesson_heading(review), self.say(lesson)))
    }

    /// Returns "Lesson". In a joust between two people, names the side that the lesson is for.
    pub fn lesson_heading(self, review: &Review) -> String {
        if let Some(hero_class) = review.setup.class_if_two_people_play()
            && let Some(lesson) = &review.lesson
        {
            let side_with_habit = lesson.example_steps[0].side();
            self.lesson_for_side_label(self.side_name(side_with_habit, hero_class))
        } else {
            self.lesson_label()
        }
    }

    /// Names the room behind each of the `best_doors`. Where the player took a different door, the
    /// player's room is named too.
    pub fn describe_best_road(self, quest: &Quest, best_doors: &[usize]) -> String {
        let mut names = Vec::new();
        let rooms_and_best_doors = quest.map.stages.iter().zip(best_doors);
        for (stage_index, (rooms, &best_door)) in rooms_and_best_doors.enumerate() {
            let best_room = self.room_name(rooms[best_door]).to_lowercase();
            match quest.doors_taken.get(stage_index) {
                Some(&taken_door) if taken_door != best_door => {
                    let taken_room = self.room_name(rooms[taken_door]).to_lowercase();
                    names.push(self.best_room_and_room_taken(best_room, taken_room));
                }
                _ => names.push(best_room),
            }
        }
        self.best_road_is(names.join(", "))
    }
}
