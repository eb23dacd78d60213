//! Terminals that do not read, and jobs that are not in the foreground.

use std::io::{Read, Write};

use rustix::process::{Pid, kill_process};

use super::*;

/// Plays in a window so large that its frames soon fill the terminal's buffer, which nobody reads.
#[test]
fn with_a_stalled_terminal_the_game_goes_on_and_leaving_saves_and_restores() {
    for by_signal in [true, false] {
        let folder = TempDir::new().unwrap();
        let script = "stty cols 250 rows 110; exec \"$ARCADE\" --mute pacman --autopilot --seed 1";
        let (master, mut arcade) = session::spawn(script, folder.path());
        let (mut keys, mut output) =
            (master.take_writer().unwrap(), master.try_clone_reader().unwrap());
        output.read_exact(&mut [0; 100]).unwrap();
        sleep(Duration::from_secs(3));
        if by_signal {
            let id = Pid::from_raw(arcade.process_id().unwrap() as i32).unwrap();
            kill_process(id, Signal::TERM).unwrap();
        } else {
            keys.write_all(b"\x03").unwrap();
        }
        eventually(|| "the program to end".into(), || arcade.try_wait().unwrap().is_some());
        assert!(recordings(folder.path()).len() == 1 && all_verify(folder.path()));
        let mut rest = Vec::new();
        let _ = output.read_to_end(&mut rest);
        assert!(String::from_utf8_lossy(&rest).contains("\x1b[?1049l"));
    }
}

#[test]
fn a_job_that_starts_in_the_background_can_be_killed_or_brought_forward() {
    let folder = TempDir::new().unwrap();
    let start = "set -m; \"$ARCADE\" --mute & sleep 0.5";
    let script =
        format!("{start}; kill $!; kill -CONT $!; while kill -0 $!; do sleep 0.1; done; echo gone");
    assert!(
        !Session::script(&script, folder.path()).wait_for("gone").output().contains("\x1b[?1049h")
    );
    let mut session = Session::script(&format!("{start}; fg"), folder.path());
    assert_eq!(session.wait_for("► Play").press("q").exit_code(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn timeout_ends_it_in_a_script() {
    let folder = TempDir::new().unwrap();
    Session::script("timeout 1 \"$ARCADE\"; echo code $?", folder.path()).wait_for("code 124");
}

/// The arcade as a job of its own, after which the shell does `then`.
fn job(folder: &Path, then: &str) -> (Session, Pid) {
    let script = format!("set -m; sh -c 'echo $$ > id; exec \"$ARCADE\" --mute pacman'; {then}");
    let mut session = Session::script(&script, folder);
    session.wait_for("GOOD MORNING").press(LEFT).wait_for("SCORE 70");
    let id = fs::read_to_string(folder.join("id")).unwrap().trim().parse().unwrap();
    (session, Pid::from_raw(id).unwrap())
}

#[test]
fn a_stop_signal_from_outside_gives_the_terminal_back_as_ctrl_z_does() {
    let folder = TempDir::new().unwrap();
    let (mut session, id) = job(folder.path(), "echo stopped; read line; fg");
    kill_process(id, Signal::TSTP).unwrap();
    session.wait_for("stopped").expect_restored();
    assert_eq!(recordings(folder.path()).len(), 1);
    assert_eq!(session.press("\r").wait_for("PAUSED").press("q").exit_code(), 0);
    session.expect_restored();
}

#[test]
fn a_job_that_was_stopped_unannounced_can_be_killed() {
    let folder = TempDir::new().unwrap();
    let (mut session, id) = job(folder.path(), "kill -TERM %1; kill -CONT %1; read line");
    kill_process(id, Signal::STOP).unwrap();
    session.wait_for("Your game is saved");
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_only_pauses() {
    let folder = TempDir::new().unwrap();
    let mut session = playing(folder.path());
    assert_eq!(session.press("\x1a").wait_for("PAUSED").press("q").exit_code(), 0);
}
