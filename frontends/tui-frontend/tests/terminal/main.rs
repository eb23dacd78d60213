//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod keys;
mod looks;
mod mouse;
mod pixels;
mod session;
mod sharing;
mod stalls;
mod watching;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use session::{ARCADE, Session, eventually, recordings};
use tempfile::TempDir;

const LEFT: &str = "\x1b[D";
const ESC: &str = "\x1b";

/// A game that has eaten the five pellets to the left of the start.
fn playing(folder: &Path) -> Session {
    fs::write(folder.join("map.txt"), "#cccccP c#").unwrap();
    let mut session = Session::arcade("pacman --map map.txt", folder);
    session.wait_for("q quit").press(LEFT).wait_for("SCORE 50");
    session
}

fn all_verify(folder: &Path) -> bool {
    Command::new(ARCADE).arg("verify").args(recordings(folder)).output().unwrap().status.success()
}

#[test]
fn the_menus_lead_to_every_game_and_back() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::arcade("", folder.path());
    session.go_to("Help").press("\r").wait_for("Dewdrop").press(ESC);
    session
        .wait_for("► Help")
        .go_to("Race")
        .press("\r")
        .wait_for("Pick toy 1")
        .press("\r\r")
        .wait_for("All wound up");
    session
        .press(&"\r".repeat(10))
        .wait_for("race again")
        .press(ESC)
        .wait_for("Pick toy 2")
        .press(ESC);
    session
        .wait_for("► Race")
        .press("d\r")
        .wait_for("Press a direction")
        .press("+++++")
        .press(LEFT);
    session
        .wait_for("CAUGHT")
        .wait_for("What is your name?")
        .press("Bo\r")
        .wait_for("Press a direction")
        .press("p")
        .wait_for("PAUSED")
        .press("ss\r");
    session
        .wait_for("► Play")
        .press("\r")
        .wait_for("GOOD MORNING")
        .press(LEFT)
        .wait_for("SCORE 70")
        .press("q");
    assert_eq!(session.exit_code(), 0);
    session.expect_restored();
    assert!(!session.output().contains("\x1b[2J"), "clearing the screen flickers");
}

#[test]
fn game_over_offers_retry_and_quit() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map.txt"), "#ccPA#").unwrap();
    let mut session = Session::arcade("pacman --map map.txt", folder.path());
    session
        .wait_for("GAME OVER")
        .wait_for("► Retry")
        .press("\r")
        .wait_for("GOOD MORNING")
        .press("q");
    assert_eq!(session.exit_code(), 0);
}

#[test]
fn every_way_of_leaving_saves_the_game_and_restores_the_terminal() {
    let ways: [fn(&mut Session) -> &mut Session; 5] = [
        |session| session.press("q"),
        |session| session.press("\x1b[200~a paste that never ends\x03\x03"),
        |session| session.press("\x03"),
        |session| session.signal(Signal::TERM),
        |session| session.signal(Signal::HUP),
    ];
    std::thread::scope(|scope| {
        for leave in ways {
            scope.spawn(move || {
                let folder = TempDir::new().unwrap();
                let mut session = playing(folder.path());
                assert_eq!(leave(&mut session).exit_code(), 0);
                session.expect_restored();
                Session::arcade("", folder.path())
                    .wait_for("► Continue")
                    .press("\r")
                    .wait_for("PAUSED")
                    .wait_for("SCORE 50");
            });
        }
    });
}

#[test]
fn closing_the_terminal_ends_it_and_saves_even_if_no_sighup_comes() {
    for (keys, sign) in [("", "p pause"), ("p", "PAUSED")] {
        let folder = TempDir::new().unwrap();
        // The shell ignores the hangup and stays, so none is passed on.
        let script = "trap '' HUP; \"$ARCADE\" --mute pacman; echo $? > code";
        let (master, mut shell) = session::spawn(script, folder.path());
        let (mut output, mut input, mut screen) = (
            master.try_clone_reader().unwrap(),
            master.take_writer().unwrap(),
            vt100::Parser::default(),
        );
        for (keys, sign) in [("", "q quit"), ("a", "SCORE 70"), (keys, sign)] {
            input.write_all(keys.as_bytes()).unwrap();
            while !screen.screen().contents().contains(sign) {
                let mut bytes = [0; 64];
                let count = output.read(&mut bytes).unwrap();
                assert!(count > 0);
                screen.process(&bytes[..count]);
            }
        }
        drop((output, input, master));
        eventually(|| "the program to end".into(), || shell.try_wait().unwrap().is_some());
        assert_eq!(fs::read_to_string(folder.path().join("code")).unwrap(), "0\n");
        assert!(recordings(folder.path()).len() == 1 && all_verify(folder.path()));
    }
}

#[test]
fn it_pauses_on_lost_focus_and_then_writes_nothing() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(folder.path());
    session.press("\x1b[O").wait_for("p resume");
    eventually(|| "the frame's end".into(), || session.output().ends_with("\x1b[?2026l"));
    let written = session.output().len();
    session.press("z");
    sleep(Duration::from_millis(300));
    assert_eq!(session.output().len(), written);
}

#[test]
fn it_pauses_in_a_small_window_down_to_one_cell() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(folder.path());
    session.resize(40, 10).wait_for("Needs 64x20").resize(1, 1).wait_for("W");
    session.resize(100, 30).wait_for("PAUSED");
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_returns_paused() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::script(
        "set -m; \"$ARCADE\" --mute pacman; echo stopped; read line; fg",
        folder.path(),
    );
    session.wait_for("GOOD MORNING").press("\x1a").wait_for("stopped").expect_restored();
    session.press("\r").wait_for("PAUSED").press("q");
    assert_eq!(session.exit_code(), 0);
    session.expect_restored();
}

#[test]
fn a_suspended_game_can_be_killed() {
    let folder = TempDir::new().unwrap();
    let script = "set -m; \"$ARCADE\" --mute pacman; kill -TERM %1; kill -CONT %1; read line";
    Session::script(script, folder.path())
        .wait_for("GOOD MORNING")
        .press("a")
        .wait_for("SCORE 70")
        .press("\x1a")
        .wait_for("Your game is saved");
}

#[test]
fn colours_follow_the_terminal() {
    let folder = TempDir::new().unwrap();
    let codes = |environment: &str| {
        let mut session = Session::script(
            &format!("{environment} exec \"$ARCADE\" --mute pacman"),
            folder.path(),
        );
        let output = session.wait_for("q quit").output();
        ["\x1b[48;5;196m", "\x1b[101m", "\x1b[107m", "\x1b[7m"].map(|code| output.contains(code))
    };
    assert_eq!(codes(""), [true, false, false, false]);
    assert_eq!(codes("TERM=xterm"), [false, true, true, false]);
    assert_eq!(codes("NO_COLOR=1"), [false, false, false, true]);
}

#[test]
fn with_a_full_disk_the_game_goes_on_and_the_earlier_save_stays() {
    let folder = TempDir::new().unwrap();
    playing(folder.path()).press("q").exit_code();
    let before = recordings(folder.path());
    let mut session = Session::script("ulimit -f 0; exec \"$ARCADE\" --mute", folder.path());
    session
        .wait_for("► Continue")
        .press("\rpd")
        .wait_for("SCORE 60")
        .wait_for("Could not save")
        .wait_for("YOU WIN!");
    assert_eq!(session.press("q").exit_code(), 1);
    let path = folder.path().display();
    session.wait_for(&format!("error: Could not save the game in {path}: File too large"));
    assert!(recordings(folder.path()) == before && all_verify(folder.path()));
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_a_whole_game() {
    let folder = TempDir::new().unwrap();
    playing(folder.path()).press("q").exit_code();
    for micros in (0..2_000).step_by(250) {
        let mut session = Session::arcade("", folder.path());
        session.wait_for("► Continue").press("\rp").wait_for("p pause");
        // Past the banner, so that there is something new to save.
        sleep(Duration::from_millis(650));
        // Pausing saves, and the kill lands at another moment of that each time.
        session.press("p");
        sleep(Duration::from_micros(micros));
        session.signal(Signal::KILL).exit_code();
        assert!(!recordings(folder.path()).is_empty() && all_verify(folder.path()));
    }
}

#[test]
fn two_copies_at_once_lose_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map.txt"), "#Pc#").unwrap();
    let mut sessions = [0, 1]
        .map(|seed| Session::arcade(&format!("pacman --map map.txt --seed {seed}"), folder.path()));
    sessions.iter_mut().for_each(|session| _ = session.wait_for("q quit").press("d"));
    sessions.iter_mut().for_each(|session| _ = session.wait_for("YOU WIN!"));
    let scores = Command::new(ARCADE)
        .args(["scores", "--json"])
        .env("ARCADE_DATA_DIR", folder.path())
        .output()
        .unwrap();
    let scores: serde_json::Value = serde_json::from_slice(&scores.stdout).unwrap();
    assert_eq!(scores["tables"][0]["scores"].as_array().unwrap().len(), 2);
}

#[test]
fn a_bad_map_is_reported_before_the_screen_is_taken_over() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::arcade("pacman --map missing.txt", folder.path());
    assert_eq!(session.exit_code(), 1);
    assert!(!session.wait_for("no such file").output().contains("\x1b[?1049h"));
}
