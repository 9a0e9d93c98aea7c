//! The settings, and the values that each can take.

use strum::{IntoStaticStr, VariantArray};
use toml_edit::Value;

use crate::lang::Lang;

/// How fast the full screen animates a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Normal,
    Fast,
    Instant,
}

/// One setting with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    /// With `None`, the language follows the locale.
    Language(Option<Lang>),
    Speed(Speed),
    Ascii(bool),
    WinChance(bool),
}

impl Setting {
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Every value that this setting can take.
    pub fn choices(self) -> Vec<Self> {
        match self {
            Self::Language(_) => {
                let langs = Lang::VARIANTS.iter().copied().map(Some);
                [None].into_iter().chain(langs).map(Self::Language).collect()
            }
            Self::Speed(_) => Speed::VARIANTS.iter().copied().map(Self::Speed).collect(),
            Self::Ascii(_) => [false, true].map(Self::Ascii).into(),
            Self::WinChance(_) => [true, false].map(Self::WinChance).into(),
        }
    }

    /// The value as the file has it.
    pub fn value(self) -> Value {
        match self {
            Self::Language(lang) => lang.map_or("auto", <&str>::from).into(),
            Self::Speed(speed) => <&str>::from(speed).into(),
            Self::Ascii(on) | Self::WinChance(on) => on.into(),
        }
    }
}

/// The value of every setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<Lang>,
    pub speed: Speed,
    pub ascii: bool,
    pub win_chance: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, speed: Speed::Normal, ascii: false, win_chance: true }
    }
}

impl Settings {
    pub fn all(self) -> [Setting; 4] {
        [
            Setting::Language(self.language),
            Setting::Speed(self.speed),
            Setting::Ascii(self.ascii),
            Setting::WinChance(self.win_chance),
        ]
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Ascii(on) => self.ascii = on,
            Setting::WinChance(on) => self.win_chance = on,
        }
    }
}
