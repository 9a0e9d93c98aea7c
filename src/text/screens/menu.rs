//! The words of the menu.

use crate::rules::GameKind;
use crate::rules::daily::DailyGame;
use crate::store::HistoryEntry;
use crate::text::Lang;

sentences! {
    tagline() {
        En "Was it the dice, or was it you?"
        Fr "La faute aux dés, ou la vôtre ?"
    }
    continue_label() { En "Continue" Fr "Continuer" }
    more_games_label() { En "More games" Fr "Autres jeux" }
    settings_label() { En "Settings" Fr "Réglages" }
    quit_label() { En "Quit" Fr "Quitter" }
    minute_count(minutes: u8) { En "{minutes} min" Fr "{minutes} min" }
    unfinished_game_description(setup: String, turn: u32) {
        En "{setup}, turn {turn}."
        Fr "{setup}, tour {turn}."
    }
    history_description() {
        En "Your games, to continue, replay or review, with your wins and streaks."
        Fr "Vos parties, à continuer, à revoir ou à analyser, avec vos victoires et vos séries."
    }
    settings_description() { En "Language, animation and display." Fr "Langue, animation et affichage." }
    quit_description() {
        En "Every game is saved as you play."
        Fr "Chaque partie est enregistrée au fil du jeu."
    }
}

/// The description of a game, in a sentence or two.
pub struct GameDescription(pub GameKind);

names!(GameDescription {
    GameDescription(GameKind::Monsters) => {
        En "Coach a monster of fire, water or air through three fights in a row. Attack or heal: \
            only two orders, but room enough to go wrong."
        Fr "Menez un monstre de feu, d'eau ou d'air à travers trois combats. Attaquer ou se \
            soigner : deux ordres seulement, mais de quoi se tromper."
    }
    GameDescription(GameKind::Dragon) => {
        En "Choose a hero and a difficulty, then let the dice decide."
        Fr "Choisissez un héros et une difficulté, puis laissez les dés décider."
    }
    GameDescription(GameKind::Tactics) => {
        En "The dice lie face up, and every turn is a choice: attack, guard, heal or technique."
        Fr "Les dés sont sur la table. À chaque tour, un choix : attaque, parade, soin ou \
            technique."
    }
    GameDescription(GameKind::Joust) => {
        En "Be the hero or the dragon, against the computer or a friend at your keyboard. The dragon \
            picks its moves from a hand of four."
        Fr "Soyez le héros ou le dragon, contre l'ordinateur ou un ami au même clavier. Le dragon \
            choisit parmi ses quatre coups."
    }
    GameDescription(GameKind::Quest) => {
        En "Cross five stages of monsters, picking doors and gathering relics, and then face a \
            dragon in its lair. Win, or play well, to climb ten ranks."
        Fr "Franchissez cinq étapes, de porte en porte et de relique en relique, puis affrontez un \
            dragon. Gagnez, ou jouez juste, pour gravir les dix rangs."
    }
});

impl Lang {
    /// Names a daily challenge by its kind and date, and any other stored game by its setup.
    pub fn stored_game_name(self, entry: &HistoryEntry) -> String {
        if let Some(date) = entry.origin.daily_date()
            && let Some(daily) = DailyGame::of(entry.setup.kind())
        {
            format!("{} ({date})", self.say(daily))
        } else if entry.is_from_friends_code {
            self.labelled(self.friends_challenge_label(), self.say(entry.setup))
        } else {
            self.say(entry.setup)
        }
    }

    /// Says roughly how long a game takes.
    pub fn typical_duration(self, kind: GameKind) -> String {
        let minutes = match kind {
            GameKind::Dragon => 1,
            GameKind::Monsters | GameKind::Tactics => 2,
            GameKind::Joust => 3,
            GameKind::Quest => 10,
        };
        self.minute_count(minutes)
    }
}
