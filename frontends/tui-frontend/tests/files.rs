//! The commands that write a file, or read a message.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

struct Home(TempDir);

impl Home {
    /// It has a.ron and b.ron, beside its data folder.
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("a.ron", golden("snake-named.ron"));
        home.write("b.ron", golden("pacman-lost.ron"));
        home
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The exit code, standard output and standard error.
    fn pipe(&self, input: &str, args: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arcade"));
        command.current_dir(self.0.path()).env("ARCADE_DATA_DIR", self.0.path().join("data"));
        let output = command.args(args.split(' ')).write_stdin(input).output().unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code().unwrap(), out, error)
    }

    fn run(&self, args: &str) -> (i32, String, String) {
        self.pipe("", args)
    }
}

fn golden(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden").join(name))
        .unwrap()
}

#[test]
fn a_film_or_an_export_replaces_only_its_own_kind() {
    let (home, game) = (Home::new(), golden("snake-named.ron"));
    for args in ["replay --gif a.ron b.ron", "replay - --gif a.ron", "export a.ron"] {
        let (code, _, error) = home.pipe(&game, args);
        assert!(code == 1 && error.contains("it is left alone"), "{error}");
        assert_eq!(home.read("a.ron"), game.as_bytes());
    }
    for args in ["replay b.ron --to 1 --gif out", "export out.json"].repeat(2) {
        assert_eq!(home.run(args).0, 0, "{args}");
    }
    assert!(home.read("out").starts_with(b"GIF89a"));
}

#[test]
fn a_bad_destination_is_found_before_the_game_is_even_read() {
    for (out, cause) in [("no/such.gif", "cannot write no/such.gif"), (".", "is a folder")] {
        let (code, _, error) = Home::new().run(&format!("replay missing.ron --gif {out}"));
        assert!(code == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn an_export_moves_a_browsers_games_to_a_folder_and_on() {
    let (first, second) = (Home::new(), Home::new());
    first.write("in.json", golden("browser-1.export.json"));
    assert!(first.run("import in.json").1.starts_with("Added: 3 games, 1 map, your name"));
    assert_eq!(first.run("export out.json").1, "out.json: 3 games, 1 map and the settings\n");
    second.write("in.json", first.read("out.json"));
    second.run("import in.json");
    assert_eq!(second.run("import in.json").1, "Added: nothing.\nHere already: 3 games, 1 map.\n");
    assert!(second.run("share").1.contains("Inês 李: 30 points"));
    assert!(second.run("import a.ron").2.contains("this is not an export"));
}

#[test]
fn share_and_scores_say_how_to_claim_a_game_and_report_damaged_settings() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("data")).unwrap();
    home.write("data/a.ron", golden("pacman-duel.ron"));
    home.write("data/settings.json", "{");
    for command in ["share", "scores"] {
        let error = home.run(command).2;
        assert!(error.contains("settings.json") && error.contains("arcade claim 'Ana'"), "{error}");
    }
    assert_eq!(home.run("claim Bo").0, 1);
    assert_eq!(home.run("claim Ana").1, "Now yours: 1 game.\n");
    assert!(home.run("scores --json").1.contains(r#""friend":false"#));
    assert_eq!(home.run("share").0, 0);
}

#[test]
fn verify_prints_a_reply_and_its_quotation_and_never_the_quotation_alone() {
    let home = Home::new();
    let [reply, challenge] = ["share a.ron", "share b.ron"].map(|args| home.run(args).1);
    let quotation: String = challenge.lines().map(|line| format!("> {line}\n")).collect();
    let (code, out, _) = home.pipe(&format!("{quotation}\n{reply}"), "verify -");
    let sources: Vec<_> = out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!((code, sources), (0, vec!["message", "message (quoted)"]));

    let cut = &reply[..reply.len() - 9];
    let (code, out, error) = home.pipe(&format!("{cut}\n\n{quotation}"), "verify -");
    assert!(code == 1 && out.is_empty() && error.contains("cut short"), "{out}{error}");
    assert!(home.pipe("Hello!", "verify -").2.contains("no game code"));
}
