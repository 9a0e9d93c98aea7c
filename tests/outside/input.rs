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
fn an_arrow_split_by_a_slow_link_plays_nothing() {
    let turns = turns_played(TACTICS, |pty| {
        pty.send("?").sees("Keys").send("\x1b");
        sleep(Duration::from_millis(5));
        pty.send("[A")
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
    Pty::joute(&home, "play monsters --draft").sees("Pick your").send("é").sees("Fight 1 of 3");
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
    let before = peak(pty.sees("Chance of").send("h").sees("Turn 2"));
    pty.send(&format!("\x1b[200~{}\x1b[201~h", "a".repeat(8 << 20))).sees("Turn 3");
    assert!(peak(&pty) < before + (4 << 10));
}

#[test]
fn the_kitty_protocol_is_used_and_leaves_the_shell_no_release() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, TACTICS);
    let sent = |bytes: &'static str| move |pty: &Pty| pty.written().contains(bytes);
    pty.sees("Turn 1").until(sent("\x1b[>31u")).send("\x1b[97;;97u").sees("Turn 2");
    pty.send("\x1b[97;1:2;97u\x1b[97;1:3u\x1b[97;;97u").sees("Turn 3");
    pty.send("\x1b[113;;113u").until(sent("\x1b[=0u\x1b[c"));
    assert_eq!(pty.send("\x1b[113;1:3u\x1b[?62c").finish(), 0);
    assert!(sent("\x1b[<u")(&pty) && sent("\x1b[?1004l")(&pty));
    assert_eq!(home.history()[0]["turns"], 2);
}
