//! Signals, closed terminals and job control, each tried on the real program.

use rustix::process::{Pid, Signal, kill_process};

use crate::ansi::{CTRL_C, CTRL_Z};
use crate::fixtures::fixture;
use crate::home::Home;
use crate::pty::{Pty, SHELL_PROMPT};

const PLAY_MONSTERS: &str = "play monsters --seed 5 --speed instant";
const PLAY_TACTICS: &str = "play tactics --seed 7 --speed instant";

// After a signal, the exit status is 128 plus the signal's number.
const SIGHUP_STATUS: u32 = 129;
const SIGINT_STATUS: u32 = 130;
const SIGQUIT_STATUS: u32 = 131;
const SIGTERM_STATUS: u32 = 143;

fn play_one_turn(pty: &mut Pty) -> &mut Pty {
    pty.wait_for("Turn 1").send("a").wait_for("Turn 2")
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for (signal, status) in [
        (Signal::HUP, SIGHUP_STATUS),
        (Signal::INT, SIGINT_STATUS),
        (Signal::QUIT, SIGQUIT_STATUS),
        (Signal::TERM, SIGTERM_STATUS),
    ] {
        let home = Home::new();
        let mut pty = Pty::joute(&home, PLAY_MONSTERS);
        play_one_turn(&mut pty).process.signal(signal);
        assert_eq!(pty.wait_for_exit(), status);
        assert_eq!(home.latest_game()["turns"], 1);
    }
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_game() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_MONSTERS);
    play_one_turn(&mut pty).send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), SIGINT_STATUS);
    assert_eq!(home.latest_game()["turns"], 1);
}

#[test]
fn a_signal_ends_plain_mode_with_the_same_status() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play tactics --plain");
    pty.wait_for("Your move?").process.signal(Signal::TERM);
    assert_eq!(pty.wait_for_exit(), SIGTERM_STATUS);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_signal_loses_no_answer_that_was_sent_ahead() {
    let home = Home::new();
    let mut bot = home.start_bot("play monsters --seed 5 --json");
    bot.wait_for_reply();
    // Two answers and a bad line are sent at once. Each of the two answers gets a new question.
    bot.answer("heal\nheal\nxxxxxxxxx");
    bot.wait_for_reply();
    kill_process(Pid::from_child(&bot.child), Signal::TERM).unwrap();
    assert_eq!(bot.close_and_wait(), Some(SIGTERM_STATUS as i32));
    assert_eq!(home.latest_game()["turns"], 2);
}

#[test]
fn a_slow_simulation_shows_its_progress_and_can_be_interrupted() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "simulate dragon --games 1000000000");
    pty.wait_for("/ 1000000000").process.signal(Signal::INT);
    assert_eq!(pty.wait_for_exit(), SIGINT_STATUS);
}

#[test]
fn ranks_that_wait_for_many_reviews_show_their_progress_and_can_be_interrupted() {
    let home = Home::new();
    // Without its points lost, a game has to be reviewed before the ranks can be worked out.
    let stored_points_lost = "118.8";
    let ungraded_record = fixture("v1/ranked/quest.json").replace(stored_points_lost, "null");
    for id in 0..2000 {
        home.write(&format!("games/{id}.json"), &ungraded_record);
    }
    let mut pty = Pty::joute(&home, "ranks");
    pty.wait_for("Reviewing your").wait_for("/ 2000").process.signal(Signal::INT);
    assert_eq!(pty.wait_for_exit(), SIGINT_STATUS);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_nohup_or_a_script_ignores_stays_ignored() {
    for (arguments, first_words, ignored_signals) in [
        (PLAY_TACTICS, "Turn 1", vec![Signal::HUP, Signal::TSTP]),
        ("play tactics --plain", "Your move?", vec![Signal::HUP, Signal::INT, Signal::QUIT]),
        ("simulate dragon --games 1000000000", "/ 1000000000", vec![Signal::HUP, Signal::INT]),
    ] {
        let home = Home::new();
        let script = format!("trap '' HUP INT QUIT TSTP; exec $JOUTE {arguments}");
        let mut pty = Pty::script(&home, &script);
        pty.wait_for(first_words);
        for signal in ignored_signals {
            pty.process.signal(signal);
        }
        // The status shows that no earlier signal ended the program.
        pty.process.signal(Signal::TERM);
        assert_eq!(pty.wait_for_exit(), SIGTERM_STATUS, "{arguments}");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_with_or_without_sighup() {
    let with_sighup = format!("exec $JOUTE {PLAY_MONSTERS}");
    // This shell ignores SIGHUP and stays alive, so the game never receives the signal.
    let without_sighup = format!("trap '' HUP; $JOUTE {PLAY_MONSTERS}; exit $?");
    for script in [with_sighup, without_sighup] {
        let home = Home::new();
        let mut pty = Pty::script(&home, &script);
        play_one_turn(&mut pty);
        assert_eq!(pty.hang_up().wait(), SIGHUP_STATUS);
        assert_eq!(home.latest_game()["turns"], 1);
    }
}

#[test]
fn a_closed_terminal_ends_plain_mode_with_the_same_status() {
    let home = Home::new();
    let mut pty = Pty::script(&home, "trap '' HUP; $JOUTE play tactics --plain; exit $?");
    pty.wait_for("Your move?");
    assert_eq!(pty.hang_up().wait(), SIGHUP_STATUS);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_repaints_even_under_a_wrapper_script() {
    let home = Home::new();
    let mut pty = Pty::interactive_shell(&home);
    pty.wait_for(SHELL_PROMPT)
        .send(&format!("/bin/sh -c '$JOUTE {PLAY_MONSTERS}; echo over $?'\n"));
    play_one_turn(&mut pty).send(CTRL_Z).wait_for("Stopped").assert_screen_restored();

    pty.send("fg\n").wait_for("Turn 2");
    pty.send("h").wait_for("Turn 3");
    pty.send("q").wait_for("over 0");
    assert_eq!(pty.send("exit\n").wait_for_exit(), 0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_TACTICS);
    pty.wait_for("Turn 1").send(&format!("{CTRL_Z}a")).wait_for("Turn 2").quit();
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let mut pty = Pty::interactive_shell(&home);
    pty.wait_for(SHELL_PROMPT).send(&format!("$JOUTE {PLAY_MONSTERS}\n"));
    play_one_turn(&mut pty).send(CTRL_Z).wait_for("Stopped");

    pty.send("kill %1; bg; wait %1; echo over $?\n");
    pty.wait_for(&format!("over {SIGTERM_STATUS}")).assert_screen_restored();
}

#[test]
fn a_sigtstp_from_outside_gives_the_terminal_back_until_a_sigcont() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, PLAY_TACTICS);
    pty.wait_for("Turn 1").process.signal(Signal::TSTP);
    pty.process.wait_until_suspended();
    pty.wait_until(|pty| !pty.emulator.screen().hide_cursor()).assert_terminal_restored();

    pty.process.signal(Signal::CONT);
    play_one_turn(&mut pty).quit();
}

#[test]
fn a_game_under_a_wrapper_script_comes_back_after_sigstop_bg_and_fg() {
    let home = Home::new();
    let mut pty = Pty::interactive_shell(&home);
    pty.wait_for(SHELL_PROMPT).send(&format!("/bin/sh -c '$JOUTE {PLAY_TACTICS}; echo over $?'\n"));
    pty.wait_for("Turn 1").signal_foreground_job(Signal::STOP);
    pty.wait_until(|pty| pty.raw_output().contains("Stopped"));

    // The terminal echoes what is typed.
    // With the sum, "again 2" shows only once the command has run.
    pty.send("bg; wait; echo again $((1+1))\n").wait_for("again 2").assert_screen_restored();
    pty.send("fg\n").wait_for("Turn 1");
    pty.send("q").wait_for("over 0");
}
