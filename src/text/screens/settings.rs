//! The words of the settings screen.

use std::path::Path;

use crate::store::Setting;
use crate::text::{Lang, Say};

sentences! {
    language() { En "Language" Fr "Langue" }
    animation() { En "Animation" Fr "Animation" }
    ascii_only() { En "ASCII only" Fr "Mode ASCII" }
    show_win_chance() { En "Show the win chance" Fr "Afficher les chances" }
    system_language() { En "System" Fr "Système" }
    yes() { En "Yes" Fr "Oui" }
    no() { En "No" Fr "Non" }
    about_language() {
        En "\"System\" follows your locale."
        Fr "« Système » suit la langue de votre environnement."
    }
    about_animation() {
        En "\"Instant\" turns animation off."
        Fr "« Instantanée » supprime les animations."
    }
    about_ascii() {
        En "Turn it on if accents or lines look garbled."
        Fr "À activer si les accents ou les cadres s'affichent mal."
    }
    about_win_chance() {
        En "The live odds during a fight. The coach works either way."
        Fr "Pendant le combat. Sans effet sur le coach ni sur l'analyse."
    }
    kept_in(path: &Path) { En "Kept in {path}" Fr "Enregistrés dans {path}" }
}

impl Lang {
    /// Returns a setting's name, and a line about it.
    pub fn setting(self, setting: Setting) -> (String, String) {
        match setting {
            Setting::Language(_) => (self.language(), self.about_language()),
            Setting::Speed(_) => (self.animation(), self.about_animation()),
            Setting::Ascii(_) => (self.ascii_only(), self.about_ascii()),
            Setting::WinChance(_) => (self.show_win_chance(), self.about_win_chance()),
        }
    }
}

/// Gives the setting's value, without its name.
impl Say for Setting {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Language(None) => lang.system_language(),
            Self::Language(Some(language)) => lang.say(language),
            Self::Speed(speed) => lang.say(speed),
            Self::Ascii(true) | Self::WinChance(true) => lang.yes(),
            Self::Ascii(false) | Self::WinChance(false) => lang.no(),
        }
    }
}
