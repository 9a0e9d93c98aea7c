//! The languages that Joute speaks.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A language. The settings store one, and `text` gives it a method for every sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}
