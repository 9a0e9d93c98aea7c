//! Assertions that show what was found when they fail.

#[track_caller]
pub fn assert_contains(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is missing from:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, words: &str) {
    assert!(!text.contains(words), "{words:?} should not be in:\n{text}");
}

#[track_caller]
pub fn assert_starts_with(text: &str, words: &str) {
    assert!(text.starts_with(words), "{words:?} should be the start of:\n{text}");
}

#[track_caller]
pub fn assert_ends_with(text: &str, words: &str) {
    assert!(text.ends_with(words), "{words:?} should be the end of:\n{text}");
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() < tolerance, "{actual} is not {expected} ± {tolerance}");
}
