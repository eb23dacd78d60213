//! `new-puzzle` and `solve`, and what the other commands make of a puzzle's game.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// Its exit code, and all that it prints. `mine.txt` holds `text`.
fn arcade(args: &str, text: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.txt"), text).unwrap();
    let mut command = cargo_bin_cmd!("arcade");
    command.args(args.split(' ')).current_dir(folder.path()).env("ARCADE_DATA_DIR", folder.path());
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn json(args: &str, text: &str) -> Value {
    serde_json::from_str(&arcade(args, text).1).unwrap()
}

#[test]
fn solve_has_three_verdicts() {
    let solvable = json!({ "verdict": "solvable", "par": 3, "moves": ["wait", "right", "right"], "states": 5 });
    assert_eq!(json("solve mine.txt --json", "puzzle\nPvo\n#.#\n#.#"), solvable);
    let impossible = json!({ "verdict": "impossible", "par": null, "moves": [], "states": 2 });
    assert_eq!(json("solve mine.txt --json", "puzzle\nP.#o"), impossible);
    assert_eq!(
        json("solve mine.txt --json --max-states 2", "puzzle\nP.....o")["verdict"],
        "unknown"
    );
    assert_eq!(
        arcade("solve mine.txt", "puzzle\nP.o").1,
        "mine.txt: solvable, par 2, after 2 positions\nright right\n"
    );
}

#[test]
fn a_bad_puzzle_is_shown_where_it_is_bad() {
    for command in ["solve", "puzzle"] {
        let (code, words) = arcade(&format!("{command} mine.txt"), "puzzle\nP.x\no..");
        assert!(code == 1 && words.contains("mine.txt:2:3: unknown character 'x'"), "{words}");
    }
}

#[test]
fn a_new_puzzle_says_how_to_make_it_again_and_can_be_solved() {
    for args in ["new-puzzle", "new-puzzle --seed 3", "new-puzzle --day 2027-01-04"] {
        let text = arcade(args, "").1;
        assert_eq!(arcade(&text.lines().next().unwrap()["; arcade ".len()..], "").1, text);
        assert_eq!(json("solve mine.txt --json", &text)["verdict"], "solvable");
    }
    for args in ["--day 2027-02-30", "--day 2027-1-4", "--day 2027-01-04 --seed 1", "--grade 8"] {
        assert_eq!(arcade(&format!("new-puzzle {args}"), "").0, 2);
    }
}

#[test]
fn verify_gives_the_moves_the_par_and_the_hints() {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden/puzzle-daily.ron");
    let text = std::fs::read_to_string(golden).unwrap();
    let line = json("verify mine.txt --json", &text);
    let fields = ["game", "mode", "day", "moves", "par", "hints"].map(|field| line[field].clone());
    assert_eq!(json!(fields), json!(["puzzle", "daily", "2027-01-04", 13, 13, 2]));
    assert!(
        arcade("verify mine.txt", &text).1.contains("ok: Tiptoe, 13 moves, par 13, 2 hints; Daily")
    );
}

#[test]
fn a_level_is_shared_as_a_code_that_stands_for_its_file() {
    let puzzle = arcade("share mine.txt", "; title: Two steps\npuzzle\nP.o").1;
    let garden = arcade("share mine.txt", "%%%%\n%P.%").1;
    assert!(puzzle.starts_with("Step Arcade: a level for Tiptoe\n\"Two steps\"\nSAlv"), "{puzzle}");
    assert!(garden.contains("\"mine\""), "{garden}");
    let recording = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden/puzzle-daily.ron");
    let game = arcade("share mine.txt", &std::fs::read_to_string(recording).unwrap()).1;
    let [puzzle_code, garden_code, game_code] =
        [&puzzle, &garden, &game].map(|it| it.lines().last().unwrap());

    assert_eq!(json(&format!("solve https://example.org/#{puzzle_code} --json"), "")["par"], 2);
    assert_eq!(json("solve mine.txt --json", &puzzle)["par"], 2);
    assert_eq!(json(&format!("check-map {garden_code} --json"), "")["width"], 4);
    assert_eq!(arcade(&format!("share {garden_code}"), "").1, garden);
    // These get as far as asking for a terminal.
    for args in [
        format!("puzzle {puzzle_code}"),
        format!("pacman --map {garden_code}"),
        format!("edit {garden_code}"),
    ] {
        assert_eq!(arcade(&args, "").0, 2);
    }
    for (args, words) in [
        (format!("check-map {puzzle_code}"), "this is a puzzle, not a map"),
        (format!("solve {}", &puzzle_code[..20]), "the level code is cut short"),
        (format!("edit {}", &puzzle_code[..20]), "the level code is cut short"),
        ("share mine.txt".into(), "mine.txt:2:3: unknown character"),
        ("edit no/folder.txt".into(), "cannot write"),
        (format!("solve {garden_code}"), "this is a garden, not a puzzle"),
        (format!("verify {garden_code}"), "the code of a level, not of a game"),
        (format!("solve {game_code}"), "the code of a game, not of a level"),
        (format!("edit {game_code}"), "the code of a game, not of a level"),
    ] {
        let (code, said) = arcade(&args, "puzzle\nP.x");
        assert!(code == 1 && said.contains(words), "{args}: {said}");
    }
    let (code, said) = arcade("edit mine.txt", "puzzle\nP.........o");
    assert!(code == 1 && said.contains("mine.txt:2:11: the puzzle is larger"), "{said}");
}
