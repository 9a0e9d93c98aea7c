//! Bytes that aren't a keypress, sent to the real program. The filter's own tests have the details.

use std::thread::sleep;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Pty;

const TACTICS: &str = "play tactics --seed 7 --speed instant";
const MONSTERS: &str = "play monsters --seed 5 --speed instant";

#[track_caller]
fn turns_played(arguments: &str, play: impl FnOnce(&mut Pty) -> &mut Pty) -> u64 {
    let home = Home::new();
    let mut pty = Pty::joute(&home, arguments);
    assert_eq!(play(pty.sees("Turn 1")).send("q").finish(), 0);
    home.history()[0]["turns"].as_u64().unwrap()
}

#[test]
fn an_arrow_split_by_a_slow_link_is_an_arrow() {
    let turns = turns_played(TACTICS, |pty| {
        pty.send("?").sees("Help ·").send("\x1b");
        sleep(Duration::from_millis(5));
        // Had the ESC closed the help, Enter would attack instead of closing it.
        pty.send("[A\r").sees("Turn 1")
    });
    assert_eq!(turns, 0);
}

#[test]
fn a_lone_escape_needs_no_other_key() {
    assert_eq!(turns_played(TACTICS, |pty| pty.send("\x1b").sees("Continue")), 0);
}

#[test]
fn replies_modified_keys_and_a_focusing_click_play_nothing() {
    let bytes = "\x1b]11;rgb:0000/0000/0000\x1b\\\x1bP>|a\x1b\\\x1ba\x1b[O\x1b[I\x1b[<0;60;17M";
    assert_eq!(turns_played(MONSTERS, |pty| pty.send(bytes)), 0);
}

#[test]
fn keypad_enter_is_enter_and_the_french_digit_row_picks() {
    let turns =
        turns_played(MONSTERS, |pty| pty.send("\x1bOM").sees("Turn 2").send("\n").sees("Turn 3"));
    assert_eq!(turns, 2);
    let home = Home::new();
    Pty::joute(&home, "play monsters --draft").sees("Pick your").send("é").sees("● Fight 1");
}

#[test]
fn lines_typed_ahead_for_the_shell_play_nothing() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-c", &format!("read go; exec $JOUTE {MONSTERS}")]);
    assert_eq!(pty.send("go\r\rls -la\rq").finish(), 0);
    assert_eq!(home.history()[0]["turns"], 0);
}

#[test]
fn keys_come_back_after_a_sequence_or_a_paste_that_never_ends() {
    for open in ["\x1b[?", "\x1b[200~aaa"] {
        let turns = turns_played(MONSTERS, |pty| {
            pty.send(&format!("h{open}")).sees("Turn 2");
            sleep(Duration::from_secs(1));
            pty.send("a").sees("Turn 3")
        });
        assert_eq!(turns, 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_paste_is_not_kept_in_memory() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, MONSTERS);
    let peak = |pty: &Pty| crate::pty::status_figure(pty.process.id(), "VmHWM")[0];
    let before = peak(pty.sees("Turn 1").send("h").sees("Turn 2"));
    pty.send(&format!("\x1b[200~{}\x1b[201~h", "a".repeat(8 << 20))).sees("Turn 3");
    assert!(peak(&pty) < before + (4 << 10));
}

#[test]
fn frames_are_synchronised_and_the_keyboard_is_left_in_its_usual_mode() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, TACTICS);
    assert_eq!(pty.sees("Turn 1").send("a").sees("Turn 2").send("q").finish(), 0);
    let written = pty.written();
    let [begun, ended] = ["\x1b[?2026h", "\x1b[?2026l"].map(|it| written.matches(it).count());
    assert!(begun >= 2 && begun == ended && !written.contains("\x1b[>"), "{written:?}");
}

#[test]
fn the_release_of_a_click_that_quits_never_reaches_the_shell() {
    // The second is so slow that its release crosses the order to stop reporting.
    for is_slow in [false, true] {
        let home = Home::new();
        let mut pty =
            Pty::shell(&home, &["-c", r#"$JOUTE; echo back; read line; echo "[${#line}]""#]);
        let screen = pty.sees("Q quit").screen();
        let footer = screen.lines().last().unwrap();
        let x = footer[..footer.find("Q quit").unwrap()].chars().count() + 2;
        pty.send(&format!("\x1b[<0;{x};24M"));
        if is_slow {
            pty.until(|pty| pty.written().contains("\x1b[?1000l"));
        }
        sleep(Duration::from_millis(500));
        pty.send(&format!("\x1b[<0;{x};24m")).sees("back").send("\n").sees("[0]");
    }
}
