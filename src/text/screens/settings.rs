//! The words of the settings screen. A [`Setting`] is one option together with its value.

use std::path::Path;

use crate::store::Setting;
use crate::text::{Lang, Say};

sentences! {
    language_label() { En "Language" Fr "Langue" }
    animation_label() { En "Animation" Fr "Animation" }
    ascii_only_label() { En "ASCII only" Fr "Mode ASCII" }
    show_win_chance_label() { En "Show the win chance" Fr "Afficher les chances" }
    system_language_label() { En "System" Fr "Système" }
    yes_label() { En "Yes" Fr "Oui" }
    no_label() { En "No" Fr "Non" }
    language_description() {
        En "\"System\" follows your locale."
        Fr "« Système » suit la langue de votre environnement."
    }
    animation_description() {
        En "\"Instant\" turns animation off."
        Fr "« Instantanée » supprime les animations."
    }
    ascii_only_description() {
        En "Turn it on if accents or lines look garbled."
        Fr "À activer si les accents ou les cadres s'affichent mal."
    }
    show_win_chance_description() {
        En "The live odds during a fight. The coach works either way."
        Fr "Pendant le combat. Sans effet sur le coach ni sur l'analyse."
    }
    settings_kept_in(path: &Path) { En "Kept in {path}" Fr "Enregistrés dans {path}" }
}

impl Lang {
    /// Returns a setting's name, and a line about it.
    pub fn setting_name_and_description(self, setting: Setting) -> (String, String) {
        match setting {
            Setting::Language(_) => (self.language_label(), self.language_description()),
            Setting::Speed(_) => (self.animation_label(), self.animation_description()),
            Setting::Ascii(_) => (self.ascii_only_label(), self.ascii_only_description()),
            Setting::WinChance(_) => {
                (self.show_win_chance_label(), self.show_win_chance_description())
            }
        }
    }
}

/// Gives the setting's value, without its name.
impl Say for Setting {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::Language(None) => lang.system_language_label(),
            Self::Language(Some(language)) => lang.say(language),
            Self::Speed(speed) => lang.say(speed),
            Self::Ascii(true) | Self::WinChance(true) => lang.yes_label(),
            Self::Ascii(false) | Self::WinChance(false) => lang.no_label(),
        }
    }
}
