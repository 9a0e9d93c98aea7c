//! The ways in which terminal programs fail, each tried on the real one.

use std::fs;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::{ENTER, Pty};

const FIGHT: &str = "play monsters --seed 5 --speed instant";

fn after_one_turn(pty: &mut Pty) -> &mut Pty {
    pty.sees("Turn 1").send("a").sees("Turn 2")
}

#[test]
fn the_four_signals_and_ctrl_c_restore_the_terminal_and_keep_the_game() {
    let signals = [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM].map(Some);
    for (signal, status) in signals.into_iter().chain([None]).zip([129, 130, 131, 143, 130]) {
        let home = Home::new();
        let mut pty = Pty::joute(&home, FIGHT);
        after_one_turn(&mut pty);
        match signal {
            Some(signal) => pty.process.signal(signal),
            None => drop(pty.send("\x03")),
        }
        assert_eq!((pty.finish(), &home.history()[0]["turns"]), (status, &1.into()));
    }
}

#[test]
fn a_signal_ends_plain_mode_with_the_same_status() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play tactics --plain");
    pty.sees("Your move?").process.signal(Signal::TERM);
    assert_eq!((pty.finish(), home.history().len()), (143, 1));
}

#[test]
fn a_signal_loses_no_answer_that_was_sent_ahead() {
    let home = Home::new();
    let mut bot = home.bot("play monsters --seed 5 --json");
    bot.listen();
    bot.answer(&format!("heal\nheal\n{}", "x".repeat(9)));
    bot.listen();
    kill_process(Pid::from_child(&bot.child), Signal::TERM).unwrap();
    assert_eq!(
        (bot.child.wait().unwrap().code(), &home.history()[0]["turns"]),
        (Some(143), &2.into())
    );
}

#[test]
fn a_closed_terminal_ends_the_game_with_or_without_sighup() {
    // A shell that ignores SIGHUP and stays alive passes none on to its child.
    for script in [format!("exec $JOUTE {FIGHT}"), format!("trap '' HUP; $JOUTE {FIGHT}; exit $?")]
    {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &["-c", &script]);
        after_one_turn(&mut pty);
        assert_eq!((pty.hang_up().wait(), &home.history()[0]["turns"]), (129, &1.into()));
    }
}

#[test]
fn a_closed_terminal_ends_plain_mode_with_the_same_status() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-c", "trap '' HUP; $JOUTE play tactics --plain; exit $?"]);
    pty.sees("Your move?");
    assert_eq!((pty.hang_up().wait(), home.history().len()), (129, 1));
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_repaints_even_under_a_wrapper() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-i"]);
    pty.sees("ready>").send(&format!("/bin/sh -c '$JOUTE {FIGHT}; echo over $?'\n"));
    after_one_turn(&mut pty).send("\x1a").sees("Stopped").assert_screen_restored();
    pty.send("fg\n").sees("Turn 2").send("h").sees("Turn 3").send("q").sees("over 0");
    assert_eq!(pty.send("exit\n").finish(), 0);
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-i"]);
    pty.sees("ready>").send(&format!("$JOUTE {FIGHT}\n"));
    after_one_turn(&mut pty).send("\x1a").sees("Stopped");
    pty.send("kill %1; bg; wait %1; echo over $?\n").sees("over 143").assert_screen_restored();
}

#[test]
fn pasted_text_does_nothing_and_caps_lock_changes_nothing() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, FIGHT);
    pty.sees("Turn 1").send("\x1b[200~aaa\rq\x1b[201~").send("H").sees("champion regains");
    assert_eq!((pty.send("Q").finish(), &home.history()[0]["turns"]), (0, &1.into()));
}

#[test]
fn a_run_of_one_key_stops_at_the_next_fight_and_at_unseen_dice() {
    for (arguments, turns) in [(FIGHT, 5), ("play tactics --seed 3 --speed instant", 1)] {
        let home = Home::new();
        let mut pty = Pty::joute(&home, arguments);
        assert_eq!(pty.sees("Turn 1").send(&("a".repeat(60) + "q")).finish(), 0);
        assert_eq!(home.history()[0]["turns"], turns);
    }
}

#[test]
fn a_terminal_too_small_gets_a_notice_and_then_its_game_back() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play monsters --seed 5");
    pty.sees("Turn 1")
        .send("a")
        .sees("champion hits")
        .resize(0, 0)
        .resize(1, 1)
        .resize(60, 20)
        .sees("60×20");
    pty.resize(300, 100).sees("Turn 2").resize(70, 24).sees("70×24").resize(80, 24).sees("36 / 40");
    assert_eq!(pty.send("q").finish(), 0);
}

#[test]
fn a_click_presses_a_button() {
    let home = Home::new();
    Pty::joute(&home, FIGHT)
        .sees("Turn 1")
        .send("\x1b[<0;40;17M\x1b[<0;40;17m")
        .sees("champion regains");
}

/// The colour and attribute codes of a whole game, and whether all its bytes were ASCII.
fn codes_sent(variables: &str) -> (Vec<String>, bool) {
    let home = Home::new();
    let mut pty = Pty::joute(&home, &format!("{variables} play dragon --seed 1 --lang fr"));
    pty.sees("PV de d").send(" ").sees("Tour 1").send("s").sees("Autre partie");
    pty.send("l").sees("Journal").send("?").sees("Touches");
    assert_eq!(pty.send("q").finish(), 0);
    let output = pty.written();
    let codes = output.split("\x1b[").filter_map(|it| {
        let (parameters, rest) = it.split_at(it.find(char::is_alphabetic)?);
        rest.starts_with('m').then_some(parameters)
    });
    (codes.flat_map(|it| it.split(';')).map(str::to_owned).collect(), output.is_ascii())
}

#[test]
fn colours_suit_the_terminal() {
    let attributes = ["", "0", "1", "2", "7", "22", "27"];
    for variable in ["NO_COLOR=1", "CLICOLOR=0", "TERM=vt100"] {
        let (none, _) = codes_sent(variable);
        assert!(
            none.contains(&"7".into()) && none.iter().all(|it| attributes.contains(&it.as_str())),
            "{variable}: {none:?}"
        );
    }
    let (sixteen, _) = codes_sent("TERM=xterm CLICOLOR=0 CLICOLOR_FORCE=1");
    assert!(sixteen.contains(&"32".into()) && !sixteen.contains(&"38".into()), "{sixteen:?}");
    let (full, _) = codes_sent("");
    assert!(
        full.windows(2).all(|pair| pair[0] != "48" && (pair[0] != "38" || pair[1] == "5")),
        "{full:?}"
    );
}

#[test]
fn every_byte_is_ascii_when_asked_or_when_the_locale_is_not_utf8() {
    assert_eq!(
        ["--ascii", "LANG=C", "LC_ALL=fr_FR.ISO-8859-1", ""].map(|it| codes_sent(it).1),
        [true, true, true, false]
    );
}

#[test]
fn a_dumb_terminal_or_a_redirection_gets_plain_mode() {
    for script in ["TERM=dumb $JOUTE", "$JOUTE | /bin/cat"] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &["-c", script]);
        pty.sees("Which game?")
            .send("tactics")
            .send(ENTER)
            .sees("Your move?")
            .send("\x04")
            .sees("is saved");
        assert!(pty.finish() == 0 && !pty.output.contains(&0x1b));
    }
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for arguments in
        ["play dragon", "play dragon --json", "history", "odds dragon", "completions zsh", "--help"]
    {
        let (home, (reader, writer)) = (Home::new(), std::io::pipe().unwrap());
        drop(reader);
        let output = home.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn a_full_disk_is_said_once_and_the_game_goes_on() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &["-c", &format!("ulimit -f 0; exec $JOUTE {FIGHT}")]);
    pty.sees("not being saved").attack_to_the_end();
    assert_eq!(pty.send("q").finish(), 0);
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 0);
}

#[test]
fn the_history_is_listed_though_its_figures_cannot_be_saved() {
    let home = Home::new();
    home.write(
        "games/old.json",
        crate::home::fixture("v1/games/tactics.json").replace("79.6", "null"),
    );
    let mut pty = Pty::shell(&home, &["-c", "ulimit -f 0; exec $JOUTE history"]);
    assert_eq!(pty.sees("58%").finish(), 0);
    assert_eq!(fs::read_dir(home.path().join("games")).unwrap().count(), 1);
}

#[test]
fn a_slow_simulation_shows_its_progress() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "simulate dragon --games 1000000000");
    pty.sees("/ 1000000000").process.signal(Signal::INT);
    assert_eq!(pty.finish(), 130);
}

#[test]
fn ranks_that_wait_for_many_reviews_show_their_progress() {
    let home = Home::new();
    let ungraded = crate::home::fixture("v1/ranked/quest.json").replace("118.8", "null");
    for number in 0..2000 {
        home.write(&format!("games/{number}.json"), &ungraded);
    }
    let mut pty = Pty::joute(&home, "ranks");
    pty.sees("Reviewing your").sees("/ 2000").process.signal(Signal::INT);
    assert_eq!(pty.finish(), 130);
}

/// Only time can show that nothing happens, so this looks for one quiet stretch among several.
#[cfg(target_os = "linux")]
#[test]
fn nothing_wakes_while_the_game_waits_for_a_key() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play monsters --seed 5");
    after_one_turn(&mut pty);
    let switches = || crate::pty::status_figure(pty.process.id(), "voluntary_ctxt_switches");
    assert!((0..10).any(|_| {
        let before = switches();
        std::thread::sleep(std::time::Duration::from_millis(1100));
        !before.is_empty() && switches() == before
    }));
}

#[test]
fn copying_gets_through_tmux_and_gnu_screen() {
    let home = Home::new();
    // This tmux shows what it is asked to do.
    home.write("bin/tmux", "#!/bin/sh\n(echo \"$*\"; /bin/cat) >asked; echo loaded >/dev/tty\n");
    let script = "/bin/chmod +x bin/tmux; PATH=bin TMUX=1 STY=1 exec $JOUTE daily --speed instant";
    let mut pty = Pty::shell(&home, &["-c", script]);
    pty.sees("Turn 1").attack_to_the_end().sees("C Share").send("c");
    pty.until(|pty| pty.written().contains("loaded") && pty.written().contains("\x1bP\x1b]52;c;"));
    assert_eq!(pty.written().matches("]52;c;").count(), 1, "only the wrapped copy is sent");
    let asked = fs::read_to_string(home.path().join("asked")).unwrap();
    assert!(asked.starts_with("load-buffer -w -\nJoute 20"), "{asked}");
}
