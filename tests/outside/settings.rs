//! The settings file: where it is, what it accepts, and how its errors are reported.

use crate::assertions::{assert_contains, assert_lacks, assert_starts_with};
use crate::home::Home;

/// The first word that `joute history` prints in French when there is no game.
const FRENCH_EMPTY_HISTORY: &str = "Aucune";

#[cfg(target_os = "linux")]
#[test]
fn without_joute_home_files_go_to_the_usual_folders() {
    let home = Home::new();
    home.write(".config/joute/settings.toml", "language = 'fr'");
    let output = home.run(&format!("JOUTE_HOME= HOME={} play dragon", home.path().display()), "");
    assert_starts_with(&output.stdout, "Chevalier");
    assert_eq!(home.file_names(".local/share/joute/games").len(), 1);
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_locale() {
    let home = Home::new();
    let is_french = |arguments: &str| {
        home.run(&format!("{arguments} history"), "").stdout.starts_with(FRENCH_EMPTY_HISTORY)
    };
    assert!(!is_french(""));
    assert!(!is_french("LANG=de_DE.UTF-8"));
    assert!(is_french("LANG=fr_CA.UTF-8"));
    assert!(!is_french("LANG=fr_FR LC_ALL=C"));

    home.write("settings.toml", "language = \"fr\"");
    assert!(is_french(""));
    assert!(!is_french("--lang en"));
}

#[test]
fn a_wrong_setting_is_named_with_its_line_and_the_file_is_kept() {
    let home = Home::new();
    let settings = "# mine\nwin_chance = false\nspeed = \"warp\"\n";
    home.write("settings.toml", settings);
    let output = home.run("play tactics", "");
    output.assert_success();
    assert_contains(&output.stderr, "settings.toml, line 3: speed");
    // The valid line still applies.
    assert_lacks(&output.stdout, "chance");
    assert_eq!(home.read("settings.toml"), settings);
}

#[test]
fn the_settings_take_the_words_that_flags_take_in_utf_8_or_utf_16() {
    let home = Home::new();
    let settings = "\u{feff}language = 'Français'\nspeed = 'instantanée'";
    let utf8 = settings.as_bytes().to_vec();
    let utf16_little_endian = settings.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf16_big_endian = settings.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [utf8, utf16_little_endian, utf16_big_endian] {
        home.write("settings.toml", bytes);
        let output = home.run("history", "");
        assert_eq!(output.stderr, "");
        assert_starts_with(&output.stdout, FRENCH_EMPTY_HISTORY);
    }
}

#[test]
fn a_latin_1_accent_is_ignored_in_a_comment_and_reported_in_a_value() {
    let home = Home::new();
    // The byte E9 is "é" in Latin-1, and is not valid UTF-8.
    home.write("settings.toml", b"# r\xe9glages\nlanguage = 'fr'\nspeed = 'instantan\xe9e'\n");
    let output = home.run("history", "");
    assert_starts_with(&output.stdout, FRENCH_EMPTY_HISTORY);
    assert_contains(&output.stderr, "ligne 3 : speed");
    assert_eq!(output.stderr.lines().count(), 1);
}

#[test]
fn very_many_wrong_settings_get_only_a_few_warnings() {
    let home = Home::new();
    for (line_count, warning_count, expected_words) in
        [(1000, 5, "1000 in all"), (400_000, 1, "limit of 64 KiB")]
    {
        home.write("settings.toml", "x\n".repeat(line_count));
        let warnings = home.run("history", "").stderr;
        assert_eq!(warnings.lines().count(), warning_count, "{warnings}");
        assert_contains(&warnings, expected_words);
    }
}
