//! The usual weak points of terminal programs, each tried on the real one.

use std::process::Stdio;

use crate::ansi::{COPY_TO_CLIPBOARD, CTRL_D, ENTER, ESC, mouse_press, mouse_release, paste};
use crate::assertions::{assert_lacks, assert_starts_with};
use crate::fixtures::ungraded_tactics_record;
use crate::home::Home;
use crate::pty::Pty;

const PLAY_MONSTERS: &str = "play monsters --seed 5 --speed instant";

/// This shell command makes every write to a file fail, as on a full disk.
const FORBID_WRITES: &str = "ulimit -f 0";

#[test]
fn pasted_text_does_nothing_and_caps_lock_changes_nothing() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_MONSTERS);
    pty.wait_for("Turn 1").send(&paste("aaa\rq"));
    pty.send("H").wait_for("champion regains");
    assert_eq!(pty.send("Q").wait_for_exit(), 0);
    assert_eq!(home.latest_game()["turns"], 1);
}

#[test]
fn a_held_key_stops_at_the_next_fight_and_at_unseen_dice() {
    let held_a_then_quit = "a".repeat(60) + "q";
    // The first fight of Monsters takes 5 turns. In Tactics, every turn has new dice to look at.
    for (arguments, turns) in [(PLAY_MONSTERS, 5), ("play tactics --seed 3 --speed instant", 1)] {
        let home = Home::new();
        let mut pty = Pty::joute(&home, arguments);
        pty.wait_for("Turn 1").send(&held_a_then_quit);
        assert_eq!(pty.wait_for_exit(), 0);
        assert_eq!(home.latest_game()["turns"], turns);
    }
}

#[test]
fn a_terminal_too_small_gets_a_notice_and_then_its_game_back() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play monsters --seed 5");
    pty.wait_for("Turn 1").send("a").wait_for("champion hits");
    pty.resize(0, 0).resize(1, 1).resize(60, 20).wait_for("60×20");
    pty.resize(300, 100).wait_for("Turn 2");
    pty.resize(70, 24).wait_for("70×24");
    pty.resize(80, 24).wait_for("36 / 40").quit();
}

#[test]
fn a_click_presses_a_button() {
    let click_on_heal = mouse_press(40, 17) + &mouse_release(40, 17);
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_MONSTERS);
    pty.wait_for("Turn 1").send(&click_on_heal).wait_for("champion regains");
}

#[test]
fn a_dumb_terminal_or_a_redirection_gets_plain_mode() {
    for script in ["TERM=dumb $JOUTE", "$JOUTE | /bin/cat"] {
        let home = Home::new();
        let mut pty = Pty::script(&home, script);
        pty.wait_for("Which game?");
        pty.send("tactics").send(ENTER).wait_for("Your move?");
        pty.send(CTRL_D).wait_for("is saved");
        assert_eq!(pty.wait_for_exit(), 0);
        assert_lacks(&pty.raw_output(), ESC);
    }
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for arguments in
        ["play dragon", "play dragon --json", "history", "odds dragon", "completions zsh", "--help"]
    {
        let home = Home::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{arguments}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments}");
    }
}

#[test]
fn a_full_disk_is_reported_once_and_the_game_goes_on() {
    let home = Home::new();
    let mut pty = Pty::script(&home, &format!("{FORBID_WRITES}; exec $JOUTE {PLAY_MONSTERS}"));
    pty.wait_for("not being saved").attack_to_the_end().quit();
    assert_eq!(home.file_names("games").len(), 0);
}

#[test]
fn the_history_is_listed_though_its_grades_cannot_be_saved() {
    let home = Home::new();
    home.write("games/old.json", ungraded_tactics_record());
    let mut pty = Pty::script(&home, &format!("{FORBID_WRITES}; exec $JOUTE history"));
    let accuracy_from_the_review = "58%";
    assert_eq!(pty.wait_for(accuracy_from_the_review).wait_for_exit(), 0);
    assert_eq!(home.file_names("games").len(), 1);
}

/// The game may still be animating or solving at first, so the test has several tries at finding a
/// second in which no thread wakes.
#[cfg(target_os = "linux")]
#[test]
fn nothing_wakes_while_the_game_waits_for_a_key() {
    const MAX_TRIES: usize = 10;
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play monsters --seed 5");
    pty.wait_for("Turn 1").send("a").wait_for("Turn 2");

    // A thread's count goes up each time that the thread goes back to sleep.
    let sleep_counts = || pty.process.status_of_each_thread("voluntary_ctxt_switches");
    for _ in 0..MAX_TRIES {
        let counts_before = sleep_counts();
        std::thread::sleep(std::time::Duration::from_millis(1100));
        if !counts_before.is_empty() && sleep_counts() == counts_before {
            return;
        }
    }
    panic!("the game kept waking up");
}

#[test]
fn copying_gets_through_tmux_and_gnu_screen() {
    let home = Home::new();
    // This fake tmux writes its arguments and its input to the file `asked`.
    home.write("bin/tmux", "#!/bin/sh\n(echo \"$*\"; /bin/cat) >asked; echo loaded >/dev/tty\n");
    // `TMUX` and `STY` tell the game that it runs inside tmux and inside GNU Screen.
    let script = "/bin/chmod +x bin/tmux; PATH=bin TMUX=1 STY=1 exec $JOUTE daily --speed instant";
    let mut pty = Pty::script(&home, script);
    pty.wait_for("Turn 1").attack_to_the_end().wait_for("C Share").send("c");

    let copy_wrapped_for_gnu_screen = format!("{ESC}P{COPY_TO_CLIPBOARD}");
    pty.wait_until(|pty| pty.raw_output().contains("loaded"));
    pty.wait_until(|pty| pty.raw_output().contains(&copy_wrapped_for_gnu_screen));
    let copy_count = pty.raw_output().matches(COPY_TO_CLIPBOARD).count();
    assert_eq!(copy_count, 1, "only the wrapped copy is sent");
    assert_starts_with(&home.read("asked"), "load-buffer -w -\nJoute 20");
}
