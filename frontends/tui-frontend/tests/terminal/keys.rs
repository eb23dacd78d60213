use super::*;

#[test]
fn an_arrow_in_two_reads_is_an_arrow_and_esc_with_an_arrow_is_both() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::arcade("", folder.path());
    session.wait_for("► Play").press(ESC);
    sleep(Duration::from_millis(2));
    session.press("[C").wait_for("► Path").press("\x1b\x1b[D").wait_for("► Play");
    session.press("6").wait_for("► Path").press("\x1bOt").wait_for("► Play");
    session.press("\r").wait_for("GOOD MORNING").press("\x1b\x1b[D").wait_for("PAUSED");
}

#[test]
fn a_paste_does_nothing_and_no_run_of_one_key_deletes_a_save() {
    let folder = TempDir::new().unwrap();
    playing(folder.path()).press("q").exit_code();
    let mut session = Session::arcade("", folder.path());
    session.go_to("Saved").press("\r").wait_for("50 points");
    assert!(session.screen().bracketed_paste());
    session.press(&format!("\x1b[200~{}\x1b[201~", "xs\rq".repeat(2_000)));
    session.press("xxxxxxxx\rx").wait_for("► Keep it");
    assert_eq!(recordings(folder.path()).len(), 1);
    session.press("s\r").wait_for("No saved games");
    assert!(recordings(folder.path()).is_empty());
}

#[test]
fn rebound_keys_last_and_ctrl_c_always_quits() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::arcade("", folder.path());
    session.go_to("Settings").press("\r").go_to("Key: left").press("\rq").wait_for("Ctrl-C quit");
    session.go_to("Key: pause").press("\rз").wait_for("з p").press("\r").wait_for("Press a key");
    assert_eq!(session.press("\x03").exit_code(), 0);
    let mut session = Session::arcade("pacman", folder.path());
    session.wait_for("q↑↓→ steer").press("q").wait_for("SCORE 70").press("З").wait_for("PAUSED");
}

#[test]
fn commands_start_their_own_game_whatever_the_menu_remembers() {
    let folder = TempDir::new().unwrap();
    let choices = r#"{"pacman.difficulty": "hard", "snake.edges": "wrap", "kart.items": "true"}"#;
    let settings = format!(r#"{{"version": 1, "choices": {choices}}}"#);
    fs::write(folder.path().join("settings.json"), &settings).unwrap();
    let mut session = Session::arcade("pacman --seed 1", folder.path());
    session.wait_for("GOOD MORNING").press("a").wait_for("SCORE 70").press("pss\r");
    session.wait_for("Pip's Garden (normal)");
    let mut session = Session::arcade("snake --seed 1", folder.path());
    session.wait_for("Press a direction").press("pss\r").wait_for("Edges: walls");
    Session::arcade("kart", folder.path()).wait_for("no items");
    assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), settings);
}
