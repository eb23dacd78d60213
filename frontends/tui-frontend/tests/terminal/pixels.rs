use super::*;

const KITTY: &str = "\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;c";
const SIXEL: &str = "\x1b[6;20;10t\x1b[?63;4c";
const QUESTION: &str = "\x1b[16t\x1b[c";
const PLAY: &str = "exec \"$ARCADE\" --mute pacman";

fn wait_for_output(session: &Session, from: usize, text: &str) {
    eventually(|| format!("{text:?}"), || session.output()[from..].contains(text));
}

#[test]
fn it_asks_once_draws_anew_after_a_resize_and_leaves_no_picture() {
    for (answer, picture) in [(KITTY, "\x1b_Ga=T"), (SIXEL, "\x1bP0;1q")] {
        let folder = TempDir::new().unwrap();
        let mut session = Session::answering(PLAY, folder.path(), answer);
        wait_for_output(&session, 0, picture);
        let before = session.press("p").wait_for("PAUSED").output().len();
        wait_for_output(session.resize(100, 30), before, picture);
        session.signal(Signal::TERM).exit_code();
        session.expect_restored();
        let output = session.output();
        assert_eq!(output.matches(QUESTION).count(), 1);
        assert!(output.rsplit(picture).next().unwrap().contains("\x1b\\\x1b_Ga=d,d=A"));
    }
}

#[test]
fn after_a_change_of_font_it_asks_again_and_its_pictures_fit() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::answering(PLAY, folder.path(), SIXEL);
    let before = session.press("p").wait_for("PAUSED").output().len();
    wait_for_output(session.resize(160, 48), before, "\x1b[16t");
    session.press("\x1b[6;10;5t").press("m").wait_for("m mute");
    // The last picture is what stays on the screen.
    let is_small = || {
        let output = session.output();
        let size = output.rsplit("\x1bP0;1q\"1;1;").next().unwrap().split('#').next().unwrap();
        let (width, height) = size.split_once(';').unwrap();
        width.parse::<u32>().unwrap() <= 160 * 5 && height.parse::<u32>().unwrap() <= 48 * 10
    };
    eventually(|| "a picture for cells of 5 x 10".into(), is_small);
}

#[test]
fn it_does_not_ask_where_cells_are_chosen_or_safer() {
    let folder = TempDir::new().unwrap();
    let flags = ["--unicode", "--ascii"].map(|flag| format!("{PLAY} {flag}"));
    let settings = ["NO_COLOR=1", "TMUX=x", "STY=x", "TERM=screen-256color", "TERM=linux"];
    for script in flags.into_iter().chain(settings.map(|it| format!("{it} {PLAY}"))) {
        let mut session = Session::answering(&script, folder.path(), KITTY);
        assert!(!session.wait_for("q quit").output().contains(QUESTION), "{script}");
    }
}

#[test]
fn a_silent_terminal_gets_cells_and_a_late_answer_brings_pixels_and_no_keys() {
    let folder = TempDir::new().unwrap();
    let mut session = Session::answering("exec \"$ARCADE\" --mute", folder.path(), "");
    session.wait_for("▄").wait_for("► Play").press(KITTY);
    wait_for_output(&session, 0, "\x1b_Ga=T");
    session.press("s").wait_for("► Endless");
}

#[test]
fn an_answer_that_comes_after_quitting_does_not_reach_the_shell() {
    let folder = TempDir::new().unwrap();
    let script = "\"$ARCADE\" --mute; echo ready; read -r line; echo \"got <$line>\"";
    let mut session = Session::answering(script, folder.path(), "");
    session.wait_for("q quit").press("q");
    wait_for_output(&session, 0, "\x1b[?1049l");
    session.press(SIXEL).wait_for("ready").press("hi\n").wait_for("got <hi>");
}
