//! Terminals that lack a feature, and the variables that describe the terminal and the locale.

use crate::ansi::{DOWN, ENTER, ENTER_ALTERNATE_SCREEN, LEAVE_ALTERNATE_SCREEN};
use crate::assertions::{assert_contains, assert_starts_with};
use crate::home::Home;
use crate::pty::{Pty, WIDTH, new_emulator};

const PLAY_TACTICS: &str = "play tactics --seed 7 --speed instant";

/// What a terminal that has no alternate screen would show for the same output.
fn without_alternate_screen(pty: &Pty) -> vt100::Screen {
    let output =
        pty.raw_output().replace(ENTER_ALTERNATE_SCREEN, "").replace(LEAVE_ALTERNATE_SCREEN, "");
    let mut emulator = new_emulator();
    emulator.process(output.as_bytes());
    emulator.screen().clone()
}

#[test]
fn without_an_alternate_screen_nothing_shows_through_and_nothing_is_left() {
    let home = Home::new();
    let fill_the_screen = "i=0; while [ $((i+=1)) -lt 300 ]; do printf 'shell '; done";
    let mut pty = Pty::script(&home, &format!("{fill_the_screen}; $JOUTE {PLAY_TACTICS}"));
    pty.wait_for("Win chance");
    assert_eq!(without_alternate_screen(&pty).contents(), pty.screen());

    pty.quit();
    let final_screen = without_alternate_screen(&pty);
    assert_eq!(final_screen.contents(), "");
    assert_eq!(final_screen.cursor_position(), (0, 0));
}

#[test]
fn a_terminal_that_reports_no_size_takes_it_from_the_variables_or_else_is_80_by_24() {
    for (variables, expected) in
        [("", "Turn 1"), ("COLUMNS=70 LINES=20", "70×20"), ("COLUMNS=wide LINES=20", "80×20")]
    {
        let home = Home::new();
        let script = format!("/bin/stty rows 0 cols 0; {variables} exec $JOUTE {PLAY_TACTICS}");
        Pty::script(&home, &script).wait_for(expected).quit();
    }
}

#[test]
fn the_hidden_cursor_follows_the_selection() {
    for (arguments, selected_entry) in
        [("", "▸ Knight vs Dragon"), ("--ascii", "> Knight vs Dragon")]
    {
        let home = Home::new();
        let mut pty = Pty::joute(&home, arguments);
        pty.wait_for("Quit").send(DOWN).wait_for(selected_entry);

        let screen = pty.emulator.screen();
        let (row, column) = screen.cursor_position();
        assert!(screen.hide_cursor());
        assert_starts_with(&screen.contents_between(row, column, row, WIDTH), selected_entry);
    }
}

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "TERM=linux --speed instant");
    pty.wait_for("Quit").send(DOWN).send(DOWN).wait_for("Dragon Tactics");
    pty.send(ENTER).wait_for("● Normal");
    pty.send(ENTER).wait_for("Turn 1").attack_to_the_end();
    pty.send("v").wait_for("Turning point");

    let output = pty.raw_output();
    assert_contains(&output, "█");
    assert!(!output.contains(['○', '★', '▁', '▂', '▄', '▇']));
}

/// All that the program writes for a few screens of a game in French.
fn raw_output_of_a_game(variables_or_flags: &str) -> String {
    let home = Home::new();
    let mut pty =
        Pty::joute(&home, &format!("{variables_or_flags} play dragon --seed 1 --lang fr"));
    // The words stop short of any accent, so that they also match in ASCII.
    pty.wait_for("PV de d");
    pty.send(" ").wait_for("Tour 1");
    pty.send("s").wait_for("Autre partie");
    pty.send("l").wait_for("Journal");
    pty.send("?").wait_for("Touches").quit();
    pty.raw_output()
}

/// The numbers in every sequence that sets a colour or an attribute, such as `ESC [ 1 ; 32 m`.
fn style_codes(output: &str) -> Vec<&str> {
    let mut codes = Vec::new();
    for sequence in output.split("\x1b[") {
        if let Some(end) = sequence.find(char::is_alphabetic)
            && sequence[end..].starts_with('m')
        {
            codes.extend(sequence[..end].split(';'));
        }
    }
    codes
}

const REVERSE_VIDEO: &str = "7";
const BASIC_GREEN: &str = "32";
/// The code after this one says whether the colour is one of 256, or is given in RGB.
const EXTENDED_FOREGROUND: &str = "38";
const EXTENDED_BACKGROUND: &str = "48";
const FROM_256_COLOURS: &str = "5";

#[test]
fn a_terminal_without_colour_gets_only_attributes() {
    // These reset the style, or turn bold, dim and reverse video on and off.
    let attribute_codes = ["", "0", "1", "2", "7", "22", "27"];
    for variable in ["NO_COLOR=1", "CLICOLOR=0", "TERM=vt100"] {
        let output = raw_output_of_a_game(variable);
        let codes = style_codes(&output);
        assert!(codes.contains(&REVERSE_VIDEO), "{variable}: {codes:?}");
        assert!(codes.iter().all(|code| attribute_codes.contains(code)), "{variable}: {codes:?}");
    }
}

#[test]
fn a_terminal_with_16_colours_gets_only_those() {
    // `CLICOLOR_FORCE` overrides `CLICOLOR`.
    let output = raw_output_of_a_game("TERM=xterm CLICOLOR=0 CLICOLOR_FORCE=1");
    let codes = style_codes(&output);
    assert!(codes.contains(&BASIC_GREEN), "{codes:?}");
    assert!(!codes.contains(&EXTENDED_FOREGROUND), "{codes:?}");
}

#[test]
fn a_terminal_with_256_colours_gets_no_rgb_colour_and_no_extended_background() {
    let output = raw_output_of_a_game("");
    let codes = style_codes(&output);
    for &[code, next_code] in codes.array_windows() {
        assert_ne!(code, EXTENDED_BACKGROUND, "{codes:?}");
        if code == EXTENDED_FOREGROUND {
            assert_eq!(next_code, FROM_256_COLOURS, "{codes:?}");
        }
    }
}

#[test]
fn every_byte_is_ascii_when_asked_or_when_the_locale_is_not_utf8() {
    for variable_or_flag in ["--ascii", "LANG=C", "LC_ALL=fr_FR.ISO-8859-1"] {
        assert!(raw_output_of_a_game(variable_or_flag).is_ascii(), "{variable_or_flag}");
    }
    assert!(!raw_output_of_a_game("").is_ascii());
}

#[test]
fn the_language_is_chosen_by_the_rules_of_gettext() {
    for (variables, expected_language) in [
        ("LANGUAGE=br:fr LANG=br_FR.UTF-8", "French"),
        ("LANGUAGE=br::fr_CA:en LANG=en_US.UTF-8", "French"),
        ("LANGUAGE=br:en:fr LANG=fr_FR.UTF-8", "English"),
        ("LANGUAGE=de LANG=fr_FR.UTF-8", "English"),
        ("LANGUAGE= LANG=fr_FR@euro", "French"),
        ("LANGUAGE=fr LANG=C", "English"),
        ("LANGUAGE=fr LC_ALL=POSIX LANG=fr_FR.UTF-8", "English"),
        ("LC_MESSAGES=fr_BE LANG=en_GB.UTF-8", "French"),
        ("LC_ALL=de_DE.UTF-8 LANG=fr_FR.UTF-8", "English"),
    ] {
        let text = Home::new().run(&format!("{variables} history"), "").stdout;
        let language = if text.contains("partie") { "French" } else { "English" };
        assert_eq!(language, expected_language, "{variables}: {text}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn some_locales_are_utf8_without_saying_so() {
    // The help keeps its accents only if the program takes the locale for UTF-8.
    let french_help =
        |locale| Home::new().run(&format!("LANG={locale} --help --lang fr"), "").stdout;
    for locale in ["en_IN", "en_NG", "hi_IN", "vi_VN", "sr_RS@latin", "fr_FR.utf8@euro", "UTF-8"] {
        assert!(!french_help(locale).is_ascii(), "{locale}");
    }
    for locale in ["en_US", "fr_FR@euro", "en_IN.ISO-8859-1", "ja_JP.eucJP", "POSIX", ""] {
        assert!(french_help(locale).is_ascii(), "{locale}");
    }
}
