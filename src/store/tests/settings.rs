//! Tests the settings file, as people edit it. Editors may add a byte-order mark (`\u{feff}`), and
//! French keyboards type no-break spaces (`\u{a0}`).
//!
//! Settings are read here "without aliases": a value must have its usual name, not a translation.

use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use crate::lang::Lang;
use crate::rules::tests::repeatable_cases;
use crate::store::{FileFault, Setting, SettingFault, Settings, Speed, Store, StoreError};

fn store_with(text: impl AsRef<[u8]>) -> (Store, TempDir) {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), text).unwrap();
    (Store::at(home.path()), home)
}

fn settings_of(store: &Store) -> Settings {
    let (settings, _faults) = store.read_settings_without_aliases();
    settings
}

fn faults_of(store: &Store) -> Vec<SettingFault> {
    let (_settings, faults) = store.read_settings_without_aliases();
    faults
}

#[test]
fn every_value_of_every_setting_is_saved_and_read_back() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let one_of_each_setting = Settings::default().all();
    for setting in one_of_each_setting.into_iter().flat_map(Setting::choices) {
        store.save_setting(setting).unwrap();
        let (settings, faults) = store.read_settings_without_aliases();
        assert!(settings.all().contains(&setting), "{setting:?}");
        assert!(faults.is_empty(), "{setting:?}");
    }
}

#[test]
fn a_version_1_file_is_read() {
    let (store, _home) = store_with(include_str!("../../../tests/fixtures/v1/settings.toml"));
    let expected =
        Settings { language: Some(Lang::Fr), speed: Speed::Fast, ascii: true, win_chance: false };
    assert_eq!(settings_of(&store), expected);
}

#[test]
fn a_wrong_line_does_not_spoil_the_other_lines() {
    let (store, _home) =
        store_with("\u{feff}speed = warp\r\nfont = 3\r\n  Language\u{a0}='FR' # oui\r\n");
    let (settings, faults) = store.read_settings_without_aliases();
    assert_eq!(settings, Settings { language: Some(Lang::Fr), ..Settings::default() });
    assert!(matches!(
        faults[..],
        [SettingFault::WrongValue { line: 1, .. }, SettingFault::UnknownKey { line: 2, .. }]
    ));
}

#[test]
fn a_change_leaves_the_rest_of_the_file_alone() {
    let (store, _home) = store_with("\u{feff}speed='fast'  # mine\r\nascii = maybe");
    store.save_setting(Setting::Speed(Speed::Instant)).unwrap();
    store.save_setting(Setting::WinChance(false)).unwrap();
    assert_eq!(
        fs::read_to_string(store.settings_path().unwrap()).unwrap(),
        "speed = \"instant\"  # mine\r\nascii = maybe\r\nwin_chance = false\r\n"
    );
}

#[test]
fn keys_under_a_toml_table_heading_are_not_settings() {
    let (store, _home) = store_with("[other]\nascii = true\n");
    assert_eq!(settings_of(&store), Settings::default());
    store.save_setting(Setting::Ascii(false)).unwrap();
    assert_eq!(
        fs::read_to_string(store.settings_path().unwrap()).unwrap(),
        "ascii = false\n[other]\nascii = true\n"
    );
    // The heading `[other]`, now on line 2, is reported as an unknown key.
    assert!(matches!(faults_of(&store)[..], [SettingFault::UnknownKey { line: 2, .. }]));
}

#[test]
fn a_file_that_is_not_text_is_never_replaced() {
    let invalid_utf8 = [0xc3, 0];
    let (store, _home) = store_with(invalid_utf8);
    assert!(matches!(faults_of(&store)[..], [SettingFault::UnknownKey { line: 1, .. }]));
    assert!(store.save_setting(Setting::Ascii(true)).is_err());
    assert_eq!(fs::read(store.settings_path().unwrap()).unwrap(), invalid_utf8);
}

#[test]
fn a_file_with_a_latin_1_comment_is_read_and_never_rewritten() {
    let latin_1_text = b"# r\xe9glages\nascii = true # \xe7a\n";
    let (store, _home) = store_with(latin_1_text);
    assert!(settings_of(&store).ascii);
    assert!(faults_of(&store).is_empty());
    let refusal = store.save_setting(Setting::Ascii(false));
    assert!(matches!(refusal, Err(StoreError::Unwritable { fault: FileFault::NotText, .. })));
    let saved = fs::read(store.settings_path().unwrap()).unwrap();
    assert_eq!(saved, latin_1_text);
}

#[test]
fn lines_inside_a_multiline_value_are_not_read_as_settings_or_headings() {
    for (open, close) in [("\"\"\"", "\"\"\""), ("'''", "'''"), ("[", "]"), ("{", "}")] {
        let false_setting_and_heading = "language = \"fr\"\n[1]";
        let note = format!("note = {open}\n{false_setting_and_heading}\n{close}\n");
        let (store, _home) = store_with(format!("{note}ascii = true\n"));
        let (settings, faults) = store.read_settings_without_aliases();
        assert_eq!(settings, Settings { ascii: true, ..Settings::default() }, "{open}");
        assert!(matches!(faults[..], [SettingFault::UnknownKey { line: 1, .. }]), "{open}");
        store.save_setting(Setting::Language(Some(Lang::En))).unwrap();
        let saved = fs::read_to_string(store.settings_path().unwrap()).unwrap();
        assert_eq!(saved, format!("{note}ascii = true\nlanguage = \"en\"\n"));
    }
}

#[test]
fn an_unclosed_quote_or_bracket_does_not_spoil_the_next_lines() {
    for open in ["\"", "\"\"\"", "'''", "[", "{"] {
        let (store, _home) = store_with(format!("speed = {open}fast\nascii = true\nfont = 3"));
        let (settings, faults) = store.read_settings_without_aliases();
        assert_eq!(settings, Settings { ascii: true, ..Settings::default() }, "{open}");
        assert!(
            matches!(&faults[..], [_speed, SettingFault::UnknownKey { line: 3, .. }]),
            "{open}"
        );
    }
}

#[cfg(unix)]
#[test]
fn saving_through_a_dangling_link_creates_the_file_but_not_its_folder() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let link = home.path().join("settings.toml");
    std::os::unix::fs::symlink("dotfiles/joute.toml", &link).unwrap();
    // The link leads into a folder that doesn't exist yet.
    assert!(store.save_setting(Setting::Ascii(true)).is_err());
    fs::create_dir(home.path().join("dotfiles")).unwrap();
    store.save_setting(Setting::Ascii(true)).unwrap();
    assert!(link.is_symlink());
    assert!(settings_of(&store).ascii);
}

/// A regular expression, from which proptest generates files.
const JUMBLE_OF_TOML_PIECES: &str =
    r#"(speed|ascii| = |"""|'''|\r\n|\u{feff}|[\n\n\[\]{}"'#é\\ ]){0,14}"#;

proptest! {
    #![proptest_config(repeatable_cases(200))]

    #[test]
    fn a_change_to_any_file_is_read_back(text in JUMBLE_OF_TOML_PIECES) {
        let (store, _home) = store_with(&text);
        store.save_setting(Setting::Speed(Speed::Fast)).unwrap();
        prop_assert_eq!(settings_of(&store).speed, Speed::Fast);
    }
}
