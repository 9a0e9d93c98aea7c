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
    /// Whether only ASCII characters are drawn.
    Ascii(bool),
    /// Whether the chance of winning is shown during a game.
    WinChance(bool),
}

impl Setting {
    /// The setting's name in the file.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Every value that this setting can take. The value that `self` holds makes no difference.
    pub fn choices(self) -> Vec<Self> {
        match self {
            Self::Language(_) => {
                let mut choices = vec![Self::Language(None)];
                for &lang in Lang::VARIANTS {
                    choices.push(Self::Language(Some(lang)));
                }
                choices
            }
            Self::Speed(_) => Speed::VARIANTS.iter().copied().map(Self::Speed).collect(),
            Self::Ascii(_) => vec![Self::Ascii(false), Self::Ascii(true)],
            Self::WinChance(_) => vec![Self::WinChance(true), Self::WinChance(false)],
        }
    }

    /// The value as it is written in the settings file.
    pub fn value(self) -> Value {
        match self {
            Self::Language(None) => Value::from("auto"),
            Self::Language(Some(lang)) => name_as_value(lang),
            Self::Speed(speed) => name_as_value(speed),
            Self::Ascii(is_on) | Self::WinChance(is_on) => Value::from(is_on),
        }
    }
}

fn name_as_value(variant: impl Into<&'static str>) -> Value {
    let name: &str = variant.into();
    Value::from(name)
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
            Setting::Ascii(is_on) => self.ascii = is_on,
            Setting::WinChance(is_on) => self.win_chance = is_on,
        }
    }
}
