//! The languages that Joute speaks.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A language. The `text` module adds a method to this type for every sentence that Joute says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    En,
    Fr,
}
