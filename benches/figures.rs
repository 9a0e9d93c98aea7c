//! Measures the release binary from outside, for `docs/performance.md`. Run with `cargo bench`.

#![allow(clippy::print_stdout, clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "../tests/outside/home.rs"]
mod home;
#[cfg(target_os = "linux")]
#[allow(dead_code)]
#[path = "../tests/outside/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmarks read /proc, so they need Linux.");
}

#[cfg(target_os = "linux")]
fn main() {
    println!("| what | measured | target |\n|---|---|---|");
    linux::launch();
    linux::keys();
    linux::solvers();
    linux::fits();
    linux::puzzles();
    linux::history();
    linux::sizes();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use crate::home::{Home, JOUTE, fixture};
    use crate::pty::{DOWN, ENTER, Pty, status_figure};

    const UP: &str = "\x1b[A";

    fn row(what: &str, measured: String, target: &str) {
        println!("| {what} | {measured} | {target} |");
    }

    /// A percentile of `runs` samples, in milliseconds.
    fn percentile(percent: usize, runs: usize, sample: impl FnMut() -> Duration) -> f64 {
        let mut samples: Vec<_> = std::iter::repeat_with(sample).take(runs).collect();
        samples.sort();
        samples[runs * percent / 100].as_secs_f64() * 1000.0
    }

    fn timed(work: impl FnOnce()) -> Duration {
        let start = Instant::now();
        work();
        start.elapsed()
    }

    fn mebibytes(pid: u32, figure: &str) -> String {
        format!("{:.1} MiB", status_figure(pid, figure)[0] as f64 / 1024.0)
    }

    /// Waits on bytes and not on the screen, so that the terminal emulator is hardly timed.
    fn frame(pty: &mut Pty) {
        let before = pty.output.len();
        pty.until(|pty| pty.output.len() > before + 48 && pty.output.ends_with(b"\x1b[?2026l"));
    }

    fn first_frame(home: &Home) -> String {
        let launch = || {
            let mut pty = Pty::joute(home, "");
            frame(&mut pty);
            pty.spawned.elapsed()
        };
        format!("{:.1} ms", percentile(50, 101, launch))
    }

    pub fn launch() {
        let home = Home::new();
        row("first frame", first_frame(&home), "5 ms");
        let echo = || Pty::shell(&home, &["-c", "echo floor"]).sees("floor").spawned.elapsed();
        row("floor: a shell's first line", format!("{:.1} ms", percentile(50, 101, echo)), "");
        let mut pty = Pty::joute(&home, "");
        let pid = pty.sees("Quit").process.id();
        sleep(Duration::from_millis(300));
        row("resident at the menu", mebibytes(pid, "VmRSS"), "6 MiB");
        let switches = || status_figure(pid, "voluntary_ctxt_switches").iter().sum::<u64>();
        let before = switches();
        sleep(Duration::from_secs(3));
        row("wake-ups in 3 idle seconds", (switches() - before).to_string(), "0");
        let size = std::fs::metadata(JOUTE).unwrap().len();
        row("stripped binary", format!("{:.2} MB", size as f64 / 1e6), "");
    }

    pub fn keys() {
        let home = Home::new();
        let mut cat = Pty::shell(&home, &["-c", "/bin/stty raw -echo; echo ready; exec /bin/cat"]);
        cat.sees("ready");
        let echo = || {
            sleep(Duration::from_millis(5));
            let before = cat.output.len();
            timed(|| {
                cat.send("h").until(|cat| cat.output.len() > before);
            })
        };
        row(
            "floor: key to echo by `cat`, 95th percentile",
            format!("{:.2} ms", percentile(95, 500, echo)),
            "",
        );
        for turns in [10, 10_000] {
            let home = Home::new();
            home.run("play monsters --seed 5 --json", "heal\n".repeat(turns));
            let mut pty = Pty::joute(&home, "resume --speed instant");
            // A frame left unread from the launch would be taken for the first key's, and so on.
            pty.sees("Turn ");
            sleep(Duration::from_millis(300));
            pty.send("h").sees(&format!("Turn {}", turns + 2));
            let press = || {
                sleep(Duration::from_millis(5));
                timed(|| frame(pty.send("h")))
            };
            let what = format!("key to frame after {turns} turns, 95th percentile");
            row(&what, format!("{:.2} ms", percentile(95, 500, press)), "2 ms");
        }
        let mut presses = Vec::new();
        for _ in 0..10 {
            let mut pty = Pty::joute(&home, "play quest --class mage --seed 1");
            pty.sees("Stage 1");
            for key in [DOWN, UP].into_iter().cycle().take(20) {
                sleep(Duration::from_millis(5));
                presses.push(timed(|| frame(pty.send(key))));
            }
        }
        let slow = percentile(95, presses.len(), || presses.pop().unwrap());
        row(
            "key to frame while a map is solved, 95th percentile",
            format!("{slow:.2} ms"),
            "20 ms",
        );
    }

    /// Each command's median in milliseconds. They take turns, so that a busy moment on the machine
    /// doesn't pass for a slow command.
    fn medians(home: &Home, rounds: usize, commands: &[String]) -> Vec<f64> {
        let run =
            |it: &String| timed(|| assert!(home.command(it).output().unwrap().status.success()));
        let rounds: Vec<Vec<_>> = (0..rounds).map(|_| commands.iter().map(run).collect()).collect();
        let median = |index: usize| {
            let mut samples = rounds.iter().map(|round| round[index]);
            percentile(50, rounds.len(), || samples.next().unwrap())
        };
        (0..commands.len()).map(median).collect()
    }

    pub fn solvers() {
        let home = Home::new();
        let process = |runs, arguments: &str| medians(&home, runs, &[arguments.into()])[0];
        let by_class = |command: String| {
            ["knight", "thief", "mage"].map(|class| format!("{command} --class {class}"))
        };
        let levels = ["normal", "easy", "hard"].map(|it| format!("odds tactics --difficulty {it}"));
        let matchups = medians(&home, 31, levels.map(by_class).as_flattened());
        let slowest = matchups.iter().copied().fold(0.0, f64::max);
        row("`odds tactics`", format!("{:.0} ms", matchups[0]), "25 ms");
        row("`odds tactics`, slowest matchup", format!("{slowest:.0} ms"), "25 ms");
        let mut bot = home.bot("play tactics --difficulty hard --json");
        bot.listen();
        row("peak memory with tactics solved", mebibytes(bot.child.id(), "VmHWM"), "32 MiB");
        // The first nine seeds have each of the three dragons.
        let seeds = (1..=9).map(|seed| format!("odds quest --seed {seed}"));
        let mut maps = medians(&home, 3, &Vec::from_iter(seeds.flat_map(by_class)));
        maps.sort_by(f64::total_cmp);
        row("`odds quest`, median map", format!("{:.0} ms", maps[maps.len() / 2]), "1,000 ms");
        row("`odds quest`, slowest map", format!("{:.0} ms", maps[maps.len() - 1]), "1,000 ms");
        // The air dragon has the largest lair, and the mage's fireball the widest rows.
        let mut bot = home.bot("play quest --class mage --seed 1 --json");
        bot.listen();
        row("peak memory with a quest solved", mebibytes(bot.child.id(), "VmHWM"), "40 MiB");
        let dragons = ["fire", "water", "air"].map(|it| format!("odds joust --dragon {it}"));
        let mut jousts = medians(&home, 7, dragons.map(by_class).as_flattened());
        jousts.sort_by(f64::total_cmp);
        let range = format!("{:.0} to {:.0} ms", jousts[0], jousts[jousts.len() - 1]);
        row("`odds joust`, quickest and slowest pairing", range, "300 ms");
        let mut bot = home.bot("play joust --class mage --dragon air --json");
        bot.listen();
        row("peak memory with a joust solved", mebibytes(bot.child.id(), "VmHWM"), "48 MiB");
        for game in ["dragon", "monsters --draft"] {
            row(
                &format!("`odds {game}`"),
                format!("{:.1} ms", process(21, &format!("odds {game}"))),
                "20 ms",
            );
        }
        for setup in [
            "dragon",
            "dragon --difficulty easy --class thief",
            "dragon --difficulty hard --class mage",
        ] {
            let thousands = 500_000.0 / process(3, &format!("simulate {setup} --games 500000"));
            row(&format!("`simulate {setup}`"), format!("{thousands:.0},000 games/s"), "250,000");
        }
    }

    /// A ranked quest's first line of JSON holds its dragon's HP, and waits for no solver.
    pub fn fits() {
        let home = Home::new();
        let mut fits = Vec::new();
        for rank in 1..=10 {
            for class in ["knight", "thief", "mage"] {
                let quest =
                    format!("play quest --rank {rank} --class {class} --seed {rank} --json");
                let mut command = home.command(&quest);
                command.stdin(Stdio::piped()).stdout(Stdio::piped());
                let start = Instant::now();
                let mut child = command.spawn().unwrap();
                let mut line = String::new();
                BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
                fits.push(start.elapsed());
                assert!(line.contains("dragon_hp"), "{line}");
                child.kill().unwrap();
                child.wait().unwrap();
            }
        }
        fits.sort();
        let [median, slowest] = [fits.len() / 2, fits.len() - 1].map(|at| fits[at].as_millis());
        let what = "fitting a ranked dragon, median and slowest of 30";
        row(what, format!("{median} ms, {slowest} ms"), "150 ms");
    }

    pub fn puzzles() {
        for (kind, flag, target) in [("fight", "", "300 ms"), ("door", "--doors", "1,000 ms")] {
            let (home, mut seeds) = (Home::new(), (0..50).cycle());
            let [median, slowest] = [50, 99].map(|percent| {
                percentile(percent, 50, || {
                    let arguments = format!("puzzle {flag} --seed {}", seeds.next().unwrap());
                    Pty::joute(&home, &arguments).sees("Which ").spawned.elapsed()
                })
            });
            let what = format!("a fresh {kind} puzzle, median and slowest of 50");
            row(&what, format!("{median:.0} ms, {slowest:.0} ms"), target);
        }
    }

    fn home_with(games: usize) -> Home {
        let home = Home::new();
        let records =
            ["monsters", "dragon", "tactics"].map(|name| fixture(&format!("v1/games/{name}.json")));
        for (index, record) in records.iter().cycle().take(games).enumerate() {
            home.write(&format!("games/{index}.json"), record);
        }
        home
    }

    /// Stops reading short of the end of the output, so that the process is still there to ask.
    fn peak_while_printing(home: &Home, arguments: &str) -> String {
        let length = home.command(arguments).output().unwrap().stdout.len() as u64;
        let mut command = home.command(arguments);
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = child.stdout.take().unwrap().take(length - (256 << 10));
        std::io::copy(&mut output, &mut std::io::sink()).unwrap();
        let peak = mebibytes(child.id(), "VmHWM");
        drop(output);
        child.wait().unwrap();
        peak
    }

    pub fn sizes() {
        let home = Home::new();
        let mut play = home.command("play monsters --seed 5 --json");
        let heals = std::fs::File::open(home.write("heals", "heal\n".repeat(1_000_000))).unwrap();
        assert!(play.stdin(heals).stdout(Stdio::null()).status().unwrap().success());
        let mut pty = Pty::joute(&home, "resume");
        let on_screen = mebibytes(pty.sees("Turn ").process.id(), "VmHWM");
        pty.send("q").finish();
        let peaks = format!("{on_screen}; {} in JSON", peak_while_printing(&home, "resume --json"));
        row("peak memory, resuming a million turns", peaks, "64 MiB");
        let peak = peak_while_printing(&home_with(50_000), "history --json");
        row("peak memory, `history --json` with 50,000 games", peak, "64 MiB");
    }

    pub fn history() {
        let home = home_with(10_000);
        row("first frame with 10,000 games", first_frame(&home), "5 ms");
        let open = || {
            let mut pty = Pty::joute(&home, "");
            pty.sees("Quit").send(&UP.repeat(3)).sees("▸ History");
            timed(|| {
                pty.send(ENTER).sees("1 / 10000");
            })
        };
        row(
            "history screen with 10,000 games",
            format!("{:.0} ms", percentile(50, 11, open)),
            "300 ms",
        );
        let list = || timed(|| assert!(home.command("history").output().unwrap().status.success()));
        row("`history` with 10,000 games", format!("{:.0} ms", percentile(50, 11, list)), "300 ms");
    }
}
