use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;

#[test]
fn a_shared_game_is_copied_printed_on_the_way_out_and_opened_by_a_paste() {
    let (own, friends) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(own.path().join("map.txt"), "#cccP#").unwrap();
    let mut session = Session::arcade("pacman --map map.txt", own.path());
    session.wait_for("q quit").press(LEFT).wait_for("What is your name?").press("Zoë\r");
    session.wait_for("Watch replay").press("c").wait_for("SAgc").press("q").exit_code();
    let share = Command::new(ARCADE).arg("share").env("ARCADE_DATA_DIR", own.path()).output();
    let message = String::from_utf8(share.unwrap().stdout).unwrap();
    session.expect_restored();
    session.wait_for("Zoë: 30 points");
    assert!(session.output().contains(&format!("\x1b]52;c;{}", BASE64_STANDARD.encode(&message))));

    let mut session = Session::arcade("", friends.path());
    session.wait_for("► Play").press(&format!("\x1b[200~{}\x1b[201~", message.replace('\n', "\r")));
    session.wait_for("Zoë challenges you").wait_for("► Race it").press("\r").wait_for("LEAD");

    fs::write(friends.path().join("mail"), message).unwrap();
    let mut session = Session::script("cat mail | \"$ARCADE\" --mute race -", friends.path());
    assert_eq!(session.wait_for("LEAD").press("q").exit_code(), 0);
}
