//! Terminals that lack something, and the conventions of the environment.

use std::num::NonZeroU16;

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{DOWN, ENTER, Pty};

const FIGHT: &str = "play tactics --seed 7 --speed instant";

#[test]
fn without_an_alternate_screen_nothing_shows_through_and_nothing_is_left() {
    let home = Home::new();
    let script =
        format!("i=0; while [ $((i+=1)) -lt 300 ]; do printf 'shell '; done; $JOUTE {FIGHT}");
    let mut pty = Pty::shell(&home, &["-c", &script]);
    let on_one_screen = |pty: &Pty| {
        let [rows, columns] = [24, 80].map(|it| NonZeroU16::new(it).unwrap());
        let mut parser = vt100::Parser::new(rows, columns, 0);
        parser.process(
            pty.written().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes(),
        );
        (parser.screen().contents(), parser.screen().cursor_position())
    };
    assert_eq!(on_one_screen(pty.sees("Win chance")).0, pty.screen());
    assert_eq!(pty.send("q").finish(), 0);
    assert_eq!(on_one_screen(&pty), (String::new(), (0, 0)));
}

#[test]
fn a_terminal_with_no_size_has_the_declared_one_or_else_the_usual() {
    for (variables, words) in
        [("", "Turn 1"), ("COLUMNS=70 LINES=20", "70×20"), ("COLUMNS=wide LINES=20", "80×20")]
    {
        let home = Home::new();
        let script = format!("/bin/stty rows 0 cols 0; {variables} exec $JOUTE {FIGHT}");
        assert_eq!(Pty::shell(&home, &["-c", &script]).sees(words).send("q").finish(), 0);
    }
}

#[test]
fn the_hidden_cursor_follows_the_selection() {
    for (arguments, marker) in [("", "▸"), ("--ascii", ">")] {
        let home = Home::new();
        let mut pty = Pty::joute(&home, arguments);
        pty.sees("Quit").send(DOWN).sees(&format!("{marker} Knight vs Dragon"));
        let screen = pty.parser.screen();
        let (row, column) = screen.cursor_position();
        let from_there = screen.contents_between(row, column, row, 80);
        assert!(
            screen.hide_cursor() && from_there.starts_with(&format!("{marker} Knight vs Dragon"))
        );
    }
}

#[test]
fn the_linux_console_gets_only_glyphs_that_its_fonts_have() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "TERM=linux --speed instant");
    pty.sees("Quit").send(DOWN).send(DOWN).sees("Dragon Tactics");
    pty.send(ENTER).sees("● Normal").send(ENTER);
    pty.sees("Turn 1").attack_to_the_end().send("v").sees("Turning point");
    let written = pty.written();
    assert!(written.contains('█') && !written.contains(['○', '★', '▁', '▂', '▄', '▇']));
}

#[test]
fn a_sigtstp_from_outside_gives_the_terminal_back_until_a_sigcont() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, FIGHT);
    pty.sees("Turn 1").process.signal(Signal::TSTP);
    pty.process.wait_until_stopped();
    pty.until(|pty| !pty.parser.screen().hide_cursor()).assert_restored();
    pty.process.signal(Signal::CONT);
    assert_eq!(pty.sees("Turn 1").send("a").sees("Turn 2").send("q").finish(), 0);
}

#[test]
fn a_wrapped_game_stopped_from_outside_comes_back_after_bg_and_fg() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-i"]);
    pty.sees("ready>").send(&format!("/bin/sh -c '$JOUTE {FIGHT}; echo over $?'\n"));
    pty.sees("Turn 1").signal_job(Signal::STOP).until(|pty| pty.written().contains("Stopped"));
    pty.send("bg; wait; echo again $((1+1))\n").sees("again 2").assert_screen_restored();
    pty.send("fg\n").sees("Turn 1").send("q").sees("over 0");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, FIGHT);
    assert_eq!(pty.sees("Turn 1").send("\x1aa").sees("Turn 2").send("q").finish(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_nohup_or_a_script_ignores_stays_ignored() {
    for (arguments, words, ignored) in [
        (FIGHT, "Turn 1", &[Signal::HUP, Signal::TSTP][..]),
        ("play tactics --plain", "Your move?", &[Signal::HUP, Signal::INT, Signal::QUIT]),
        ("simulate dragon --games 1000000000", "/ 1000000000", &[Signal::HUP, Signal::INT]),
    ] {
        let home = Home::new();
        let script = format!("trap '' HUP INT QUIT TSTP; exec $JOUTE {arguments}");
        let mut pty = Pty::shell(&home, &["-c", &script]);
        pty.sees(words);
        ignored.iter().for_each(|&signal| pty.process.signal(signal));
        pty.process.signal(Signal::TERM);
        assert_eq!(pty.finish(), 143, "{arguments}");
    }
}

#[test]
fn the_language_is_chosen_by_the_rules_of_gettext() {
    for (variables, is_french) in [
        ("LANGUAGE=br:fr LANG=br_FR.UTF-8", true),
        ("LANGUAGE=br::fr_CA:en LANG=en_US.UTF-8", true),
        ("LANGUAGE=br:en:fr LANG=fr_FR.UTF-8", false),
        ("LANGUAGE=de LANG=fr_FR.UTF-8", false),
        ("LANGUAGE= LANG=fr_FR@euro", true),
        ("LANGUAGE=fr LANG=C", false),
        ("LANGUAGE=fr LC_ALL=POSIX LANG=fr_FR.UTF-8", false),
        ("LC_MESSAGES=fr_BE LANG=en_GB.UTF-8", true),
        ("LC_ALL=de_DE.UTF-8 LANG=fr_FR.UTF-8", false),
    ] {
        let said = Home::new().run(&format!("{variables} history"), "").out;
        assert_eq!(said.contains("partie"), is_french, "{variables}: {said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn some_locales_are_utf8_without_saying_so() {
    let is_utf8 =
        |locale| !Home::new().run(&format!("LANG={locale} --help --lang fr"), "").out.is_ascii();
    for locale in ["en_IN", "en_NG", "hi_IN", "vi_VN", "sr_RS@latin", "fr_FR.utf8@euro", "UTF-8"] {
        assert!(is_utf8(locale), "{locale}");
    }
    for locale in ["en_US", "fr_FR@euro", "en_IN.ISO-8859-1", "ja_JP.eucJP", "POSIX", ""] {
        assert!(!is_utf8(locale), "{locale}");
    }
}
