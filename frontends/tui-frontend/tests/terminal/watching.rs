//! `arcade bot` in a terminal.

use std::fs;

use rustix::process::{Pid, test_kill_process};
use tempfile::TempDir;

use crate::session::{Session, eventually};

/// It takes two dewdrops, and the last once there is a file `go`.
const BOT: &str = "echo $$ > pid; echo thinking >&2; read start
for step in 1 2; do read turn; echo right; done
read turn; until [ -e go ]; do sleep 0.05; done; echo right; read end";

fn referee(flags: &str) -> (TempDir, Session) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("map.txt"), "#Pccc#").unwrap();
    fs::write(folder.path().join("bot.sh"), BOT).unwrap();
    let args =
        format!("bot --classic --map map.txt --seeds 5 --timeout 600000 {flags} -- sh bot.sh");
    let session = Session::arcade(&args, folder.path());
    (folder, session)
}

#[test]
fn a_watched_game_shows_before_it_ends_and_then_comes_the_table() {
    let (folder, mut session) = referee("--watch");
    session.wait_for("LIVE").wait_for("SCORE 20");
    assert!(!session.output().contains("thinking"));
    fs::write(folder.path().join("go"), "").unwrap();
    session.wait_for("autopilot").wait_for("[bot] thinking").wait_for("seed 5: won, 30 points");
    assert_eq!(session.exit_code(), 0);
    session.expect_restored();
}

#[test]
fn ctrl_c_leaves_no_bot_behind() {
    for (flags, sign_of_life) in [("--watch", "SCORE 20"), ("", "thinking")] {
        let (folder, mut session) = referee(flags);
        session.wait_for(sign_of_life).press("\x03");
        assert_ne!(session.exit_code(), 0);
        let pid = fs::read_to_string(folder.path().join("pid")).unwrap().trim().parse().unwrap();
        eventually(
            || "the bot to end".into(),
            || test_kill_process(Pid::from_raw(pid).unwrap()).is_err(),
        );
        assert!(!session.output().contains("forfeited"));
    }
}
