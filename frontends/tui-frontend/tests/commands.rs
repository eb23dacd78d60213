//! The commands that need no terminal, and the errors for users' files.

#[cfg(unix)]
#[path = "support/bash.rs"]
mod bash;

use std::fs;
use std::path::{Path, PathBuf};

use arcade_bots::PacmanPilot;
use assert_cmd::Command;
use pacman_core::{Config, Maze, Phase, State, advance, step};
use tempfile::TempDir;

/// The exit code, standard output and standard error.
fn arcade(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
    let output =
        command.current_dir(folder).env("ARCADE_DATA_DIR", folder).args(args).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn folder_with(name: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn golden() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden")
}

#[test]
fn check_map_prints_a_line_for_each_good_file_and_fails_for_a_bad_one() {
    let folder = folder_with("a.lay", "\u{feff}%%%%%%\r\n%P.oG% \r\n%%%%%%");
    let (code, out, error) = arcade(folder.path(), &["check-map", "missing", "a.lay"]);
    assert_eq!(
        (code, out.as_str()),
        (1, "a.lay: 6x3, dotted legend, 1 dewdrop, 1 flower, 1 machine, 0 burrows\n")
    );
    assert!(error.starts_with("error: missing: there is no such file"));
    let (code, out, _) = arcade(folder.path(), &["check-map", "--json", "a.lay"]);
    assert!(
        code == 0
            && out.starts_with(
                r#"{"width":6,"height":3,"pellets":1,"super_pellets":1,"ghosts":1,"gates":0,"#
            )
    );
}

#[test]
fn check_map_warns_of_a_trap_and_a_walled_in_ghost() {
    let folder = folder_with("a.txt", "#cPGG#A#");
    let (code, _, error) = arcade(folder.path(), &["check-map", "a.txt"]);
    let expected = "\
warning: a.txt: the burrow at line 1, column 5 opens only onto the other burrow, so Pip is trapped there for good
warning: a.txt: the machine at line 1, column 7 is walled in, so it can never reach Pip
";
    assert_eq!((code, error.as_str()), (0, expected));
}

#[test]
fn the_first_map_of_the_manual_gives_time_to_start_and_can_be_won() {
    let manual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/maps.md");
    let manual = fs::read_to_string(manual).unwrap();
    let maze = Maze::parse(manual.split("```").nth(1).unwrap()).unwrap();
    assert_eq!(maze.warnings(), []);
    let config = Config::default().with_levels(vec![maze]).unwrap();
    for seed in 0..10 {
        let mut state = State::new(&config, seed);
        for _ in 0..5 * 60 {
            step(&mut state, None);
            assert_eq!(state.phase(), Phase::Playing, "caught standing, with seed {seed}");
        }
        let mut pilot = PacmanPilot::new();
        while !state.is_over() {
            let direction = pilot.choose(&state);
            advance(&mut state, direction);
        }
        assert_eq!(state.phase(), Phase::Won, "seed {seed}");
    }
}

#[test]
fn maps_and_recordings_read_the_same_in_utf_16() {
    let recording = fs::read_to_string(golden().join("snake-caught.ron")).unwrap();
    for (command, text) in [("check-map", "; Zoé's\r\n#PcsA#\r\n"), ("verify", &recording)] {
        let run = |bytes: Vec<u8>| arcade(folder_with("file", bytes).path(), &[command, "file"]);
        let expected = (0, run(text.into()).1, String::new());
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                run(format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()),
                expected
            );
        }
    }
}

#[test]
fn a_bad_map_gets_its_line_with_a_mark_and_help() {
    let long = format!("#P{}x{}", "c".repeat(100), "c".repeat(100));
    let cases: [&[u8]; 14] = [
        "####\r\n#P馬x#".as_bytes(),
        b"#P\tc#",
        b"#P\x1b[31mc#",
        b"; no start\n#cc c#",
        b"#PcP#",
        b"#PcG#",
        b"GPcGG",
        b"#Pc#c#",
        b"",
        b"####\n#Pc\xe9#",
        b"\xff\xfe\0\0P\0\0\0c\0\0\0",
        b"1,1,1\n1,2,1",
        b"Level 1\n\n#Pc#",
        long.as_bytes(),
    ];
    let errors = cases.map(|bytes| {
        let (code, out, error) =
            arcade(folder_with("map.txt", bytes).path(), &["pacman", "--map", "map.txt"]);
        assert_eq!((code, out.as_str()), (1, ""));
        error
    });
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn folders_huge_files_and_too_many_levels_are_refused() {
    let folder = folder_with("small.txt", "Pc");
    fs::File::create(folder.path().join("huge")).unwrap().set_len(1 << 30).unwrap();
    let too_many = [&["pacman"][..], &["--map", "small.txt"].repeat(65)].concat();
    for (args, cause) in [
        (&["check-map", "."][..], "this is a folder, not a map"),
        (&["check-map", "huge"], "the map is larger than the limit of 1 MiB"),
        (&["kart", "--roster", "huge"], "the roster is larger than the limit of 1 MiB"),
        (&["verify", "huge"], "the recording is larger than the limit of 16 MiB"),
        (&too_many, "1 to 64 levels, not 65"),
    ] {
        let (code, _, error) = arcade(folder.path(), args);
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn verify_prints_each_result_and_fails_if_one_differs() {
    let (code, out, _) = arcade(&golden(), &["verify", "pacman-won.ron", "snake-caught.ron"]);
    let expected = "\
pacman-won.ron: ok: Pip's Garden, won, 5610 points in 5610 steps; classic, normal, earlier levels, played by the autopilot; seed 42, board 96cf36223f8a
snake-caught.ron: ok: Reversed Snake, lost, 600 points in 152 steps; classic, played by the autopilot; seed 5
";
    assert_eq!((code, out.as_str()), (0, expected));

    let text = fs::read_to_string(golden().join("pacman-lost.ron")).unwrap();
    let folder = folder_with("edited.ron", text.replace("score: 190", "score: 9000"));
    fs::write(folder.path().join("windows.ron"), format!("\u{feff}{}", text.replace('\n', "\r\n")))
        .unwrap();
    let (code, out, error) = arcade(folder.path(), &["verify", "edited.ron", "windows.ron"]);
    assert!(code == 1 && out.starts_with("windows.ron: ok"));
    assert!(
        error.starts_with("error: edited.ron: the recording claims \"lost, 9000 points"),
        "{error}"
    );
}

#[test]
fn a_game_verifies_alike_as_a_file_a_code_a_link_and_a_quoted_message() {
    let folder = TempDir::new().unwrap();
    let file = golden().join("pacman-daily.ron");
    let (_, message, _) = arcade(folder.path(), &["share", file.to_str().unwrap()]);
    assert!(
        message
            .starts_with("Step Arcade: Pip's Garden, Daily 2026-12-25, normal, earlier levels\n"),
        "{message}"
    );
    let code = message.lines().last().unwrap();
    let verify = |game: &str, input: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        let output = command.args(["verify", "--json", game]).write_stdin(input).output().unwrap();
        let mut facts: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        facts["file"].take();
        facts
    };
    let facts = verify(file.to_str().unwrap(), "");
    assert_eq!([&facts["mode"], &facts["day"]], ["daily", "2026-12-25"]);
    let quoted = format!("Beat this:\r\n> {}\r\n> {}\r\nBye", &code[..60], &code[60..]);
    for (game, input) in [(code, ""), (&format!("file:///arcade.html#{code}"), ""), ("-", &quoted)]
    {
        assert_eq!(verify(game, input), facts);
    }
    let (exit, _, error) = arcade(folder.path(), &["verify", &code[..100]]);
    assert!(exit == 1 && error.contains("cut"), "{error}");
    assert!(arcade(folder.path(), &["share"]).2.contains("no finished game to share"));
}

#[test]
fn scores_in_an_empty_folder_are_none() {
    let folder = TempDir::new().unwrap();
    assert_eq!(
        arcade(folder.path(), &["scores"]),
        (0, "No high scores yet.\n".into(), String::new())
    );
    assert_eq!(arcade(folder.path(), &["scores", "--json"]).1, "{\"tables\":[]}\n");
}

#[test]
fn bad_usage_exits_with_2() {
    for (args, cause) in [
        (&[][..], "needs a terminal"),
        (&["snake", "--speed", "10"], "the speed is 1 to 9"),
        (&["kart", "--p1", "tuskar"], "did you mean Tusker?"),
    ] {
        let (code, out, error) = arcade(TempDir::new().unwrap().path(), args);
        assert!(code == 2 && out.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_and_what_follows_them() {
    let script = arcade(Path::new("."), &["completions", "bash"]).1;
    for (line, expected) in [
        ("arcade che", "check-map"),
        ("arcade check-map --j", "--json"),
        ("arcade kart --ros", "--roster"),
    ] {
        assert_eq!(bash::complete(&script, line), expected);
    }
}

#[test]
fn new_map_prints_a_map_that_loads_and_refuses_a_size_that_cannot_work() {
    let (code, map, _) = arcade(Path::new("."), &["new-map", "--size", "41x31", "--seed", "7"]);
    assert!(code == 0 && map.starts_with("; arcade new-map --size 41x31 --seed 7\n"));
    let (_, out, error) = arcade(folder_with("new.txt", map).path(), &["check-map", "new.txt"]);
    assert!(
        out.contains("41x31")
            && out.contains("4 flowers, 4 machines, 2 burrows")
            && error.is_empty()
    );
    let (_, garden, _) = arcade(Path::new("."), &["new-map", "--garden", "--seed", "7"]);
    assert_eq!(garden.parse(), Ok(pacman_core::Maze::garden(23, 19, 7).unwrap()));
    for (args, cause) in [
        (&["new-map", "--size", "9x9"][..], "15 to 256 tiles wide and 13 to 256 high, not 9x9"),
        (&["new-map", "--size", "big"], "a size looks like 23x19"),
        (&["pacman", "--daily", "--seed", "1"], "cannot be used with"),
    ] {
        let (code, _, error) = arcade(Path::new("."), args);
        assert!(code == 2 && error.contains(cause), "{error}");
    }
}
