//! What all the JSON files share: parsing, the version of the format, and writing.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::FileFault;
pub use super::fields::read_fields;

/// A JSON object, whose fields are found by name.
pub type Object = Map<String, Value>;

/// The version of a file's format. It is read alone, since a newer format may change any other field.
#[derive(Deserialize)]
struct FormatField {
    format: u64,
}

/// Lowercases a file's whole text and then parses it, so that letter case never matters. JSON that
/// isn't an object is treated as an empty object, so the caller will report a missing field.
pub fn lowercase_and_parse(text: &str) -> Result<Object, FileFault> {
    if text.trim().is_empty() {
        return Err(FileFault::Empty);
    }
    match serde_json::from_str(&text.to_ascii_lowercase()) {
        Ok(Value::Object(object)) => Ok(object),
        Ok(_) => Ok(Object::new()),
        Err(error) if error.is_eof() => Err(FileFault::CutShort),
        // serde_json has no error kind for JSON that is nested too deeply, so check the message.
        Err(error) if error.to_string().starts_with("recursion limit") => Err(FileFault::TooDeep),
        Err(error) => Err(FileFault::NotJson { line: error.line() }),
    }
}

/// Checks that the file's format is one that this Joute can read. Versions start at 1.
pub fn check_format_version(object: &Object, newest_known: u64) -> Result<(), FileFault> {
    let FormatField { format } = read_fields(object)?;
    if format == 0 {
        return Err(FileFault::bad_field("format"));
    }
    if format > newest_known {
        return Err(FileFault::NewerFormat(format));
    }
    Ok(())
}

/// Returns a file's JSON, indented for people to read.
pub fn to_indented_text(content: &impl Serialize) -> String {
    serde_json::to_string_pretty(content).expect("every stored type can be written as JSON") + "\n"
}
