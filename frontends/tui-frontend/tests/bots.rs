//! `arcade bot`, with shell scripts as the bots.
#![cfg(unix)]

use std::collections::HashSet;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

/// On it, three steps to the right win. No answer is late, however busy the machine.
const CORRIDOR: &str = "--game puzzle --puzzle corridor.txt --timeout 600000";
/// Runs `turn` for each turn.
const LOOP: &str = r#"while read -r line; do case $line in *'"turn"'*) turn;; esac; done"#;
/// Takes the first legal move.
const FIRST: &str = r#"turn() { word=${line#*\[\"}; echo "${word%%\"*}"; }"#;

struct Class(TempDir);

impl Class {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("corridor.txt"), "puzzle\nP..o\n").unwrap();
        Self(folder)
    }

    fn arcade(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command.current_dir(&self.0).env("ARCADE_DATA_DIR", self.0.path().join("data"));
        command.args(shell_words::split(args).unwrap());
        command
    }

    fn referee(&self, flags: &str, script: &str) -> Command {
        let mut command = self.arcade(&format!("bot {flags} -- sh -c"));
        command.arg(format!("{script}\n{LOOP}"));
        command
    }

    fn games(&self, flags: &str, script: &str) -> Vec<Value> {
        lines_of(&mut self.referee(&format!("--json {flags}"), script))
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    /// Those that the bots have noted in `pids`.
    fn processes(&self) -> Vec<Pid> {
        self.read("pids").lines().map(|it| Pid::from_raw(it.parse().unwrap()).unwrap()).collect()
    }

    fn expect_no_process(&self) {
        eventually(|| self.processes().into_iter().all(|pid| test_kill_process(pid).is_err()));
    }
}

/// The exit code, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn lines_of(command: &mut Command) -> Vec<Value> {
    let (code, out, errors) = run(command);
    assert_eq!(code, 0, "{errors}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The limit is only a guard against hanging.
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn each_game_gets_a_line_of_json() {
    let games =
        Class::new().games(&format!("{CORRIDOR} --seeds 4,9"), r"turn() { printf 'right\r\n'; }");
    let line = |seed| {
        json!({
            "seed": seed, "name": "bot", "score": 997, "status": "won", "turns": 3,
            "fault": null, "reason": null, "par": 3, "moves": 3, "file": null,
        })
    };
    assert_eq!(games, [line(4), line(9)]);
}

#[test]
fn the_table_has_the_mean_and_its_interval_beside_the_baselines() {
    // It waits once more in each game than in the last.
    let script = "echo >> games; waits=$(wc -l < games)
        turn() { if [ $((waits -= 1)) -ge 0 ]; then echo wait; else echo right; fi; }";
    let (code, out, _) =
        run(&mut Class::new().referee(&format!("{CORRIDOR} --seeds 0..3 --name Ana"), script));
    let row = |name: &str| {
        let line = out.lines().find(|line| line.starts_with(name)).unwrap();
        line.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
    };
    assert!(code == 0 && out.starts_with("seed 0: won, 996 points in 4 moves, par 3\n"), "{out}");
    assert_eq!(row("\"Ana\""), "995.0 992.5 to 997.5 3 0 0 2.0");
    assert_eq!(row("autopilot"), "997.0 997.0 to 997.0 3 0 0 0.0");
    assert!(row("random").contains(" 3 0 0 "), "{out}");
}

#[test]
fn a_fault_costs_that_game_only_and_is_named() {
    for (script, fault, reason) in [
        ("read a; read b; exit 3", "crashed", "exit status: 3"),
        ("read a; read b; kill -SEGV $$", "crashed", "SIGSEGV"),
        ("exec sleep 600 >&-", "crashed", "closed its standard output"),
        (
            "read a; read b; exec <&-; echo wait; exec sleep 600",
            "crashed",
            "closed its standard input",
        ),
        ("exec yes right", "flooded", "more than one line"),
        (r"turn() { printf 'right\nright\n'; }", "flooded", r#""right\nright\n""#),
        ("exec cat /dev/zero", "flooded", "a line of over 1024 bytes"),
        (r"turn() { printf '\033[2J\377\n'; }", "illegal", "\"\\u{1b}[2J\u{fffd}\""),
        ("turn() { echo wait; }", "stalled", "1000 turns"),
    ] {
        let script = format!("turn() {{ echo right; }}; if mkdir first; then {script}; fi");
        let games = Class::new().games(&format!("{CORRIDOR} --seeds 0..2"), &script);
        assert_eq!((&games[0]["status"], &games[0]["fault"]), (&json!("forfeited"), &json!(fault)));
        assert!(games[0]["reason"].as_str().unwrap().contains(reason), "{}", games[0]);
        assert_eq!(games[1]["status"], "won");
    }
}

#[test]
fn only_the_first_answer_has_the_time_to_start() {
    let script = "sleep 0.3; turn() { echo right; exec sleep 600; }";
    let flags = "--game puzzle --puzzle corridor.txt --timeout 50 --startup 600000";
    let game = &Class::new().games(flags, script)[0];
    assert_eq!((&game["turns"], &game["fault"]), (&json!(1), &json!("late")));
    assert_eq!(game["reason"], "it did not answer within 50 ms");
}

#[test]
fn a_bot_that_never_reads_is_late_even_if_a_turn_overfills_the_pipe() {
    let class = Class::new();
    let map = format!("Pc{}", &format!("{}\n", "#".repeat(256)).repeat(256)[2..]);
    fs::write(class.0.path().join("huge.txt"), map).unwrap();
    let game =
        &class.games("--map huge.txt --seeds 0 --timeout 50 --startup 0", "exec sleep 600")[0];
    assert!(game["reason"].as_str().unwrap().starts_with("it did not read its turn"), "{game}");
}

/// It notes itself, a child, and on Linux one that has left its group and lost its parent.
fn forking(then: &str) -> String {
    let daemon = "setsid sh -c 'sleep 600 & echo $! >> pids'";
    let daemon = if cfg!(target_os = "linux") { daemon } else { "echo $$ >> pids" };
    format!("trap '' INT TERM HUP; sleep 600 & echo $! >> pids; {daemon}; echo $$ >> pids; {then}")
}

#[test]
fn no_process_outlives_its_game() {
    let class = Class::new();
    let games =
        class.games(CORRIDOR, &forking(&format!("turn() {{ echo right; }}; {LOOP}; sleep 600")));
    assert_eq!((&games[0]["status"], class.processes().len()), (&json!("won"), 3));
    class.expect_no_process();
}

#[test]
fn no_process_outlives_a_signal_and_no_result_is_made_up() {
    // A shell's background jobs ignore SIGINT, and so would a referee that such a job has started.
    for signal in [Signal::TERM, Signal::INT] {
        let class = Class::new();
        let mut referee = class.referee(CORRIDOR, &forking("wait"));
        let referee = referee.stdout(Stdio::piped()).spawn().unwrap();
        eventually(|| class.processes().len() == 3);
        let pid = Pid::from_child(&referee);
        [signal, Signal::TERM].into_iter().for_each(|it| kill_process(pid, it).unwrap());
        let output = referee.wait_with_output().unwrap();
        assert!(output.status.signal().is_some() && output.stdout.is_empty(), "{output:?}");
        class.expect_no_process();
    }
}

#[test]
fn standard_error_reaches_the_user_as_text() {
    let script = r"turn() { echo right; }; printf 'a\033[2J\n' >&2; printf bye >&2";
    let (_, _, errors) = run(&mut Class::new().referee(&format!("{CORRIDOR} --name Ana"), script));
    assert!(errors == "[Ana] a\\u{1b}[2J\n[Ana] bye\n", "{errors}");
}

#[test]
fn neither_its_lines_nor_its_environment_differ_with_the_seed() {
    let class = Class::new();
    let script = r#"{ env; echo "$0 $*"; head -n 2; } > "seen$(ls | wc -l | tr -d ' ')"; exit"#;
    class.games("--seeds 123456789,5 --timeout 600000", script);
    let mut seen: Vec<_> = fs::read_dir(&class.0).unwrap().map(|it| it.unwrap().path()).collect();
    seen.retain(|path| !path.ends_with("corridor.txt"));
    let [first, second] = [0, 1].map(|index| fs::read_to_string(&seen[index]).unwrap());
    assert!(first == second && first.contains("\"legal\"") && !first.contains("123456789"));
}

#[test]
fn seeds_that_are_not_given_cannot_be_guessed() {
    let class = Class::new();
    let seeds =
        || class.games("--game snake", "exit").into_iter().map(|it| it["seed"].as_u64().unwrap());
    let seeds: HashSet<u64> = seeds().chain(seeds()).collect();
    assert!(seeds.len() == 40 && seeds.iter().max() > Some(&u32::MAX.into()));
}

#[test]
fn saved_games_replace_no_file_and_verify_as_they_were_scored() {
    let class = Class::new();
    fs::create_dir(class.0.path().join("out")).unwrap();
    fs::write(class.0.path().join("out/___Ana-7.ron"), "mine").unwrap();
    let flags = "--seeds 7 --save out --name ../Ana --timeout 600000";
    let quitter =
        format!(r#"{FIRST}; for n in 1 2 3 4; do read -r line; [ $n = 1 ] || turn; done; exit"#);
    for (script, file, status) in [(FIRST, 2, "lost"), (&quitter, 3, "unfinished")] {
        let (game, file) = (&class.games(flags, script)[0], format!("out/___Ana-7.{file}.ron"));
        let proved = &lines_of(&mut class.arcade(&format!("verify --json {file}")))[0];
        assert!(game["file"] == file && proved["status"] == status && game["score"] != 0);
        assert!(["seed", "score", "name"].iter().all(|it| proved[it] == game[it]), "{proved}");
    }
    assert_eq!(class.read("out/___Ana-7.ron"), "mine");
    assert!(!class.0.path().join("data").exists());
}

#[test]
fn verify_tells_a_seeds_puzzle_from_one_that_only_claims_the_seed() {
    let (class, mut boards) = (Class::new(), HashSet::new());
    for (flags, grade, words) in [
        ("", json!(2), "its seed's puzzle of grade 2"),
        ("--grade 1", json!(1), "its seed's puzzle of grade 1"),
        ("--puzzle corridor.txt", json!(null), "own puzzle"),
    ] {
        let file =
            &class.games(&format!("--game puzzle --seeds 8 --save . {flags}"), "exit")[0]["file"];
        let proved = &lines_of(&mut class.arcade(&format!("verify --json {file}")))[0];
        assert_eq!((&proved["seed"], &proved["grade"]), (&json!(8), &grade));
        assert!(run(&mut class.arcade(&format!("verify {file}"))).1.contains(words));
        assert!(boards.insert(proved["board"].to_string()));
    }
}

#[test]
fn a_duel_is_recorded_from_the_bots_seat() {
    let class = Class::new();
    fs::write(class.0.path().join("first.sh"), format!("{FIRST}\n{LOOP}")).unwrap();
    for (rival, status) in
        [("--against 'sh first.sh'", "drawn"), ("--duel --computer first", "lost")]
    {
        let game = &class
            .games(&format!("--classic --seeds 1 --save . --timeout 600000 {rival}"), FIRST)[0];
        let proved = &lines_of(&mut class.arcade(&format!("verify --json {}", game["file"])))[0];
        assert!(game["status"] == status && proved["status"] == status, "{game}");
        assert_eq!(proved["score"], game["score"]);
    }
    let game = &class.games("--seeds 1 --timeout 600000 --against false", FIRST)[0];
    assert_eq!((&game["status"], &game["rival"]["fault"]), (&json!("won"), &json!("crashed")));
}

#[test]
fn mistakes_are_named_before_any_game() {
    for (args, code, words) in [
        ("-- ./missing", 1, "cannot run ./missing"),
        ("--save corridor.txt -- true", 1, "cannot save in corridor.txt"),
        ("--wrap -- true", 2, "are for --game snake"),
        ("--game snake --duel -- true", 2, "are for --game pacman"),
        ("--seeds 5..5 -- true", 2, "5 is not before its range's end"),
        ("--seeds 0..3,2 -- true", 2, "seed 2 is there twice"),
        ("--seeds 0..18446744073709551615 -- true", 2, "over 1000000 games"),
        ("--against '' -- true", 2, "names no program"),
        ("--watch -- true", 2, "needs a terminal"),
    ] {
        let (actual, out, errors) = run(&mut Class::new().arcade(&format!("bot {args}")));
        assert!(actual == code && out.is_empty() && errors.contains(words), "{args}: {errors}");
    }
}
