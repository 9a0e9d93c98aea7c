//! Input other than a simple keypress, sent to the real program. The input filter's own tests
//! cover the details.

use std::thread::sleep;
use std::time::Duration;

use crate::ansi::{
    END_OF_FRAME, ENTER, ESC, KEYPAD_ENTER, START_OF_FRAME, START_OF_PASTE, STOP_MOUSE_REPORTS,
    mouse_press, mouse_release,
};
use crate::assertions::assert_lacks;
use crate::home::Home;
use crate::pty::{HEIGHT, Pty};

const PLAY_TACTICS: &str = "play tactics --seed 7 --speed instant";
const PLAY_MONSTERS: &str = "play monsters --seed 5 --speed instant";

/// Starts a game, lets `play` type at it, quits, and returns how many turns were stored.
#[track_caller]
fn turns_played(arguments: &str, play: impl FnOnce(&mut Pty) -> &mut Pty) -> u64 {
    let home = Home::new();
    let mut pty = Pty::joute(&home, arguments);
    pty.wait_for("Turn 1");
    play(&mut pty);
    pty.quit();
    home.latest_game()["turns"].as_u64().unwrap()
}

#[test]
fn an_arrow_split_by_a_slow_link_is_an_arrow() {
    let rest_of_up_arrow = "[A";
    let turns = turns_played(PLAY_TACTICS, |pty| {
        pty.send("?").wait_for("Help ·").send(ESC);
        sleep(Duration::from_millis(5));
        // This Enter closes the help. If the ESC had already closed the help, Enter would attack.
        pty.send(&format!("{rest_of_up_arrow}{ENTER}")).wait_for("Turn 1")
    });
    assert_eq!(turns, 0);
}

#[test]
fn a_lone_escape_needs_no_other_key() {
    let turns = turns_played(PLAY_TACTICS, |pty| pty.send(ESC).wait_for("Continue"));
    assert_eq!(turns, 0);
}

#[test]
fn terminal_replies_modified_keys_and_a_focusing_click_play_nothing() {
    let colour_reply = "\x1b]11;rgb:0000/0000/0000\x1b\\";
    let version_reply = "\x1bP>|a\x1b\\";
    let alt_a = "\x1ba";
    let focus_lost = "\x1b[O";
    let focus_gained = "\x1b[I";
    let click_on_a_button = mouse_press(60, 17);
    let input =
        [colour_reply, version_reply, alt_a, focus_lost, focus_gained, &click_on_a_button].concat();
    assert_eq!(turns_played(PLAY_MONSTERS, |pty| pty.send(&input)), 0);
}

#[test]
fn keypad_enter_and_a_line_feed_count_as_enter() {
    let turns = turns_played(PLAY_MONSTERS, |pty| {
        pty.send(KEYPAD_ENTER).wait_for("Turn 2").send("\n").wait_for("Turn 3")
    });
    assert_eq!(turns, 2);
}

#[test]
fn the_digit_row_of_a_french_keyboard_works_without_shift() {
    let unshifted_2 = "é";
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play monsters --draft");
    pty.wait_for("Pick your").send(unshifted_2).wait_for("● Fight 1");
}

#[test]
fn lines_typed_ahead_for_the_shell_play_nothing() {
    let home = Home::new();
    let mut pty = Pty::script(&home, &format!("read go; exec $JOUTE {PLAY_MONSTERS}"));
    // The script reads "go". The next lines are already waiting when the game starts, and Q quits.
    assert_eq!(pty.send("go\r\rls -la\rq").wait_for_exit(), 0);
    assert_eq!(home.latest_game()["turns"], 0);
}

#[test]
fn keys_work_again_after_a_sequence_or_a_paste_that_never_ends() {
    for unfinished in [format!("{ESC}[?"), format!("{START_OF_PASTE}aaa")] {
        let turns = turns_played(PLAY_MONSTERS, |pty| {
            pty.send(&format!("h{unfinished}")).wait_for("Turn 2");
            sleep(Duration::from_secs(1));
            pty.send("a").wait_for("Turn 3")
        });
        assert_eq!(turns, 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_paste_is_not_kept_in_memory() {
    const PASTE_KIB: usize = 8 * 1024;
    let peak_memory_kib = |pty: &Pty| pty.process.status_of_each_thread("VmHWM")[0] as usize;
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_MONSTERS);
    pty.wait_for("Turn 1").send("h").wait_for("Turn 2");
    let peak_before = peak_memory_kib(&pty);

    let paste = crate::ansi::paste(&"a".repeat(PASTE_KIB * 1024));
    pty.send(&format!("{paste}h")).wait_for("Turn 3");
    assert!(peak_memory_kib(&pty) < peak_before + PASTE_KIB / 2);
}

#[test]
fn frames_are_synchronised_and_the_keyboard_is_left_in_its_usual_mode() {
    let change_keyboard_mode = "\x1b[>";
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_TACTICS);
    pty.wait_for("Turn 1").send("a").wait_for("Turn 2").quit();

    let output = pty.raw_output();
    let frame_count = output.matches(START_OF_FRAME).count();
    assert!(frame_count >= 2, "{output:?}");
    assert_eq!(output.matches(END_OF_FRAME).count(), frame_count, "{output:?}");
    assert_lacks(&output, change_keyboard_mode);
}

#[test]
fn the_release_of_a_click_that_quits_never_reaches_the_shell() {
    // In the second case the release is so late that the game has already turned the mouse off.
    for is_release_late in [false, true] {
        let home = Home::new();
        // After the game, the script reads a line and prints its length.
        let mut pty = Pty::script(&home, r#"$JOUTE; echo back; read line; echo "[${#line}]""#);
        let screen = pty.wait_for("Q quit").screen();
        let footer = screen.lines().last().unwrap();
        let (left_of_quit, _) = footer.split_once("Q quit").unwrap();
        // Columns count from 1, so this is the column just after the Q.
        let x = left_of_quit.chars().count() + 2;
        let y = usize::from(HEIGHT);

        pty.send(&mouse_press(x, y));
        if is_release_late {
            pty.wait_until(|pty| pty.raw_output().contains(STOP_MOUSE_REPORTS));
        }
        sleep(Duration::from_millis(500));
        pty.send(&mouse_release(x, y)).wait_for("back").send("\n").wait_for("[0]");
    }
}
