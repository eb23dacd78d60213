//! The real binary.

#[cfg(unix)]
#[path = "support/bash.rs"]
mod bash;

use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

const KART_CLI: &str = env!("CARGO_BIN_EXE_kart-cli");
const ROSTER: &str = r#"[
    (name: "Zoé", speed: 3, handling: 5, power: 1),
    (name: "マリオ", speed: 14, handling: 3, power: 3),
    (name: "Toad", speed: 1, handling: 1, power: 1),
]"#;

/// The exit code, standard output and standard error, with `roster` as the file `own.ron`.
fn run_with(roster: &str, args: &str) -> (i32, String, String) {
    run_with_file("own.ron", roster, args)
}

fn run_with_file(name: &str, roster: &str, args: &str) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(name), roster).unwrap();
    let mut command = Command::new(KART_CLI);
    let output = command
        .current_dir(folder.path())
        .env_remove("CLICOLOR_FORCE")
        .args(args.split_whitespace())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn text(args: &str) -> String {
    let (code, out, error) = run_with(ROSTER, args);
    assert_eq!((code, error.as_str()), (0, ""));
    out
}

fn json(args: &str) -> Value {
    serde_json::from_str(&text(&format!("{args} --json"))).unwrap()
}

#[test]
fn each_command_reads_as_it_did() {
    for (name, args) in [
        ("race", "--p1 mario --p2 DK --items --seed 5"),
        ("mirror_race", "--p1 Yoshi --p2 yoshi --rounds 2 --seed 1"),
        ("odds", "odds --p1 Mario --p2 Bowser"),
        ("all_odds", "odds --items"),
        ("simulate", "simulate --p1 Mario --p2 Bowser --races 100000 --seed 7"),
        ("cup", "cup --seed 7"),
        ("roster", "roster --roster own.ron"),
    ] {
        insta::assert_snapshot!(name, text(args));
    }
}

#[test]
fn the_json_keeps_its_fields() {
    let race = json("--p1 mario --p2 dk --items --seed 5");
    assert_eq!(
        [&race["seed"], &race["racers"], &race["points"], &race["winner"]],
        [&json!(5), &json!(["Mario", "Donkey Kong"]), &json!([1, 2]), &json!(2)]
    );
    let clash = json!({"block": "clash", "dice": [1, 2], "totals": [4, 7], "winner": 2, "item": "bomb", "turbo": true, "points": [0, 2]});
    assert_eq!(
        (&race["rounds"][2], &race["rounds"][4]["winner"], &race["rounds"][4]["item"]),
        (&clash, &Value::Null, &Value::Null)
    );

    assert!(
        (json("odds --p1 Mario --p2 Bowser")["draw"].as_f64().unwrap() - 0.241485143).abs() < 1e-9
    );
    let counts = json("simulate --p1 Mario --p2 Bowser --races 1000");
    assert_eq!(
        ["p1", "draw", "p2"].map(|key| counts[key].as_u64().unwrap()).iter().sum::<u64>(),
        counts["races"]
    );
    let cup = json("cup --seed 7");
    let best = |key: &str| cup["standings"][0][key].as_u64().unwrap();
    assert_eq!(
        (best("wins") + best("draws") + best("losses"), best("points")),
        (5, 3 * best("wins") + best("draws"))
    );
    assert!(cup["seed"] == 7 && cup["standings"][0]["name"].is_string());
}

#[test]
fn a_drawn_seed_and_drawn_racers_repeat() {
    let race = json("");
    let seed = race["seed"].as_u64().unwrap();
    assert!(seed < 1 << 32 && race["racers"][0] != race["racers"][1]);
    assert_eq!(json(&format!("--seed {seed}")), race);
    let [p1, p2] = [0, 1].map(|seat| race["racers"][seat].as_str().unwrap().replace(' ', "-"));
    assert_eq!(json(&format!("--seed {seed} --p1 {p1} --p2 {p2}")), race);
}

#[test]
fn the_counts_depend_on_the_seed_and_not_on_the_threads() {
    let counts = |rest: &str| {
        json(&format!("simulate --p1 Mario --p2 Luigi --races 100001 {rest}"))["p1"].clone()
    };
    assert_eq!(counts("--seed 1 --threads 1"), counts("--seed 1 --threads 5"));
    assert_ne!(counts("--seed 1"), counts("--seed 2"));
}

#[test]
fn tables_line_up_with_accented_and_cjk_names() {
    for command in ["roster", "odds", "cup"] {
        let out = text(&format!("{command} --roster own.ron"));
        let table = out.split("\n\n").find(|part| part.contains("Racer")).unwrap();
        assert!(
            table.lines().all(|line| line.width() == table.lines().next().unwrap().width()),
            "{table}"
        );
    }
}

#[test]
fn a_printed_roster_reads_back() {
    assert_eq!(run_with(&text("roster --ron"), "roster --roster own.ron").1, text("roster"));
    let printed = text("roster --json --roster own.ron");
    assert_eq!(run_with_file("own.json", &printed, "roster --json --roster own.json").1, printed);
}

#[test]
fn a_name_from_a_spreadsheet_matches_without_its_accents_and_punctuation() {
    let sheet = "Nome;Velocidade;Manobrabilidade;Poder\nZoé;3;5;1\nBowser Jr.;4;4;2\n";
    let (_, out, _) =
        run_with_file("a.csv", sheet, "--roster a.csv --p1 zoe --p2 bowser-jr --json");
    assert_eq!(
        serde_json::from_str::<Value>(&out).unwrap()["racers"],
        json!(["Zoé", "Bowser Jr."])
    );
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    for (args, cause) in [
        (
            "--p1 bowzer",
            "did you mean Bowser?\nhelp: the racers are Mario, Peach, Yoshi, Bowser, Luigi, Donkey Kong",
        ),
        ("--p1 Toad", "no racer is called \"Toad\"\nhelp: the racers are Mario"),
        ("--rounds 201", "1..=200"),
        ("odds --p1 Mario", "--p2"),
        ("--p1 Mario odds", "after the command"),
        ("simulate --p1 Mario --p2 Mario --races 10000000001", "10000000000"),
    ] {
        let (code, out, error) = run_with("", args);
        assert!(code == 2 && out.is_empty() && error.contains(cause), "{args}: {error}");
    }
}

#[test]
fn a_bad_roster_gets_its_line_with_a_mark_and_help() {
    let rosters = [
        ROSTER.replace("handling: 3", "handlng: 3"),
        ROSTER.replace(", power: 3", ""),
        ROSTER.replace("14", "41"),
        ROSTER.replace("Toad", "ZOÉ"),
        ROSTER.replace("Toad", "To\x1b[2Jad"),
        ROSTER.replace("power: 3),", "power: 3)"),
        ROSTER.replace(']', ""),
        r#"[(name: "Solo", speed: 1, handling: 1, power: 1)]"#.into(),
        String::new(),
    ];
    let errors = rosters.map(|roster| {
        let (code, out, error) = run_with(&roster, "--roster own.ron");
        assert_eq!((code, out.as_str()), (1, ""));
        error
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for args in ["--rounds 200", "odds", "cup --json", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(KART_CLI);
        let output =
            command.args(args.split(' ')).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args}");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn a_thread_that_cannot_start_gets_advice_that_works() {
    let simulate = |threads| {
        // No thread can have a stack of an exabyte.
        Command::new(KART_CLI)
            .env("RUST_MIN_STACK", (1_u64 << 60).to_string())
            .args("simulate --p1 Mario --p2 Luigi --races 100 --threads".split(' '))
            .arg(threads)
            .assert()
    };
    let failed = simulate("3").code(1);
    let error = String::from_utf8_lossy(&failed.get_output().stderr);
    assert!(error.contains("not start 3 threads") && error.contains("`--threads 1`"), "{error}");
    simulate("1").success();
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_and_what_follows_them() {
    for (line, expected) in [
        ("kart-cli sim", "simulate"),
        ("kart-cli simulate --th", "--threads"),
        ("kart-cli --items roster --ro", "--ron --rounds --roster"),
        ("kart-cli completions z", "zsh"),
    ] {
        assert_eq!(bash::complete(&text("completions bash"), line), expected);
    }
}
