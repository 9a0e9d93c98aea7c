//! What every subcommand needs: the store of saved files, the settings, and a way to print.

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;

use super::request::OutputFormat;
use super::{parse, progress};
use crate::odds::{Scenario, Solver};
use crate::rules::Setup;
use crate::session::{GameRequest, Services};
use crate::store::{Setting, Settings, Store};
use crate::text::{Locale, Word};

/// The store, settings, locale and output format that every subcommand starts from.
pub struct Environment {
    pub store: Store,
    /// The stored settings, overridden by the flags.
    pub settings: Settings,
    /// Warnings that the player has not been shown yet, such as for a damaged file.
    pub warnings: Vec<String>,
    /// The language, and the characters that the terminal can show. Text is printed through it.
    pub locale: Locale,
    pub format: OutputFormat,
}

impl Environment {
    /// Reads the settings file, and applies the flags that choose the locale.
    pub fn load(arguments: &[OsString]) -> Self {
        let store = Store::locate();
        let (mut settings, errors) = store.read_settings(is_alias_for_value);
        parse::apply_locale_flags(arguments, &mut settings);
        let locale = Locale::new(settings);
        let warnings = errors.iter().map(|error| locale.lang.say(error)).collect();
        Self { store, settings, warnings, locale, format: OutputFormat::Auto }
    }

    pub fn wants_json(&self) -> bool {
        self.format == OutputFormat::Json
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        self.locale.write_line(&mut io::stdout(), text)?;
        io::stdout().flush()
    }

    pub fn print_warnings(&self) {
        for warning in &self.warnings {
            self.locale.warn(warning);
        }
    }

    /// Starts the services that save, load and solve games. Standard error will show any failed save,
    /// and a progress bar while past games are being reviewed.
    pub fn start_services(&self) -> Services {
        let locale = self.locale;
        let services = Services::new(self.store.clone(), move |error| {
            locale.warn(&locale.lang.describe_save_error(&error));
        });
        progress::show_while_grading(&services, locale, self.format);
        services
    }

    /// Returns the requested setup and its solver. For a quest, `seed` decides the map.
    pub fn solve(&self, game_request: GameRequest, seed: u64) -> (Setup, Arc<Solver>) {
        let services = self.start_services();
        let setup = services.setup_for(game_request, seed);
        // `setup_for` may update the player's quest ranks, which are saved in the background.
        services.wait_for_saves();
        let solver = services.solvers().get_or_solve(Scenario::new(setup, seed));
        (setup, solver)
    }
}

/// Whether `word` is another name for the value that `setting` holds. This lets the settings file
/// accept the same words as `--lang` and `--speed`.
fn is_alias_for_value(setting: Setting, word: &str) -> bool {
    match setting {
        Setting::Language(Some(lang)) => lang.matches_typed(word),
        Setting::Speed(speed) => speed.matches_typed(word),
        Setting::Language(None) | Setting::Ascii(_) | Setting::WinChance(_) => false,
    }
}
