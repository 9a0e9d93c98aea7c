//! Reads a struct from a JSON object, and names the field that is missing or wrong.
//!
//! serde_json's errors name the field only inside an English sentence. So this module has its own
//! reader of fields, whose errors hold just the field's name.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess};
use serde_json::{Map, Value, map};

use super::FileFault;

/// Reads the fields of `T` from `object`, and ignores any others.
pub fn read_fields<T: DeserializeOwned>(object: &Map<String, Value>) -> Result<T, FileFault> {
    let reader = FieldReader { remaining_fields: object.iter(), current_field: None };
    T::deserialize(MapAccessDeserializer::new(reader))
        .map_err(|BadField(name)| FileFault::BadField(name))
}

/// The name of a field that is missing or wrong.
#[derive(Debug)]
struct BadField(String);

impl fmt::Display for BadField {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BadField {}

impl de::Error for BadField {
    /// Serde calls this for every error except a missing field. It doesn't say which field is
    /// wrong, so the name stays empty.
    fn custom<T: fmt::Display>(_message: T) -> Self {
        Self(String::new())
    }

    fn missing_field(name: &'static str) -> Self {
        Self(name.to_owned())
    }
}

/// Hands an object's fields to serde, one at a time: first the name, and then the value.
struct FieldReader<'a> {
    remaining_fields: map::Iter<'a>,
    /// The field whose name was handed over last.
    current_field: Option<(&'a String, &'a Value)>,
}

impl<'a> MapAccess<'a> for FieldReader<'a> {
    type Error = BadField;

    // In serde's names, a "seed" is a reader of one value, and a "key" is a field's name.
    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        name_reader: K,
    ) -> Result<Option<K::Value>, BadField> {
        self.current_field = self.remaining_fields.next();
        let Some((name, _)) = self.current_field else { return Ok(None) };
        name_reader.deserialize(StrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(
        &mut self,
        value_reader: V,
    ) -> Result<V::Value, BadField> {
        let (name, value) = self.current_field.expect("serde asks for a name before its value");
        value_reader.deserialize(value).map_err(|_| BadField(name.clone()))
    }
}
