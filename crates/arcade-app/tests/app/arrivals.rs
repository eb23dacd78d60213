//! Messages, links, dropped files, and the way back.

use super::*;

/// Bo's 20 points, and Ana's 40.
fn challenge_and_reply() -> [String; 2] {
    [("Bo", Direction::Left), ("Ana", Direction::Right)].map(|it| message(&named(it.0, fork(it.1))))
}

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn a_reply_is_opened_whether_it_stands_above_or_below_the_quotation() {
    let [challenge, reply] = challenge_and_reply();
    let quotation = quoted(&challenge);
    for text in [format!("{reply}\n{quotation}"), format!("{quotation}\n{reply}")] {
        Arcade::new(Start::Menu).paste(&text).expect("40 points to beat");
    }
}

#[test]
fn a_reply_that_is_cut_short_says_so_and_does_not_open_the_quotation() {
    let [challenge, reply] = challenge_and_reply();
    let text = format!("{}\n\n{}", &reply[..reply.len() - 20], quoted(&challenge));
    let mut arcade = Arcade::new(Start::Menu);
    assert!(arcade.paste(&text).notice().contains("cut short"));
    assert_eq!(arcade.app.view().layout, Layout::Home);
}

#[test]
fn of_two_games_it_asks_which() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.paste(&challenge_and_reply().concat()).expect("Bo: 20 points");
    arcade.tap("Ana: 40 points").expect("40 points to beat");
}

#[test]
fn the_text_around_a_code_makes_no_difference() {
    let game = named("played_at: (", fork(Direction::Right));
    let around = [r#"{"played_at": 1, "step_arcade": 2}"#, "(format: 1, played_at: 1)", "#Pc#"];
    for before in around {
        let text = format!("{before}\n{}", message(&game));
        Arcade::in_a_browser().drop_file("mail.txt", &text).expect("40 points to beat");
        let mut bytes = text.into_bytes();
        bytes.extend(b"\nAt\xe9 j\xe1");
        assert_eq!(read_game("mail.txt", Ok(&bytes[..])).unwrap().recording, game);
    }
}

#[test]
fn what_holds_no_game_says_why() {
    let recording = golden_text("pacman-lost.ron");
    let code = fork(Direction::Left).to_code().unwrap();
    for (text, cause) in [
        ("quit", "no game code"),
        ("I played_at noon", "no game code"),
        (&code[..code.len() - 9], "cut short"),
        (&recording[..300], "cut short"),
        (&recording.replace("score: 190", "score: 9000"), "claims"),
    ] {
        let mut arcade = Arcade::new(Start::Menu);
        assert!(arcade.paste(text).notice().contains(cause), "{}", arcade.notice());
        assert!(arcade.drop_file("x", text).notice().contains(cause), "{}", arcade.notice());
        assert_eq!(arcade.app.view().layout, Layout::Home);
    }
}

#[test]
fn a_link_saves_the_game_in_play_and_a_bad_one_leaves_it_on_the_screen() {
    let mut arcade = Arcade::on(&Shelf::of_a_browser(), pacman());
    arcade.press("a").wait(130).app.follow_link("nonsense");
    arcade.expect("no game code").expect("PAUSED");
    arcade.app.follow_link(&fork(Direction::Right).to_code().unwrap());
    arcade.expect("40 points to beat").app.follow_link("daily");
    arcade.expect("0 attempts today").press("^").expect("Continue");
}

#[test]
fn back_pauses_a_game_and_then_leaves_it_and_depth_counts_the_way() {
    let mut arcade = Arcade::on(&Shelf::of_a_browser(), pacman());
    arcade.press("a").wait(130);
    for (depth, then) in [(2, "PAUSED"), (1, "Continue"), (0, "Continue")] {
        assert_eq!(arcade.app.depth(), depth);
        arcade.app.retreat();
        arcade.expect(then);
    }
    assert_eq!(arcade.tap("Saved").press("x").app.depth(), 2);
    arcade.app.retreat();
    assert_eq!((arcade.app.depth(), arcade.files().len()), (1, 1));
}

#[test]
fn a_link_invites_with_race_first_and_after_the_race_the_address_is_the_reply() {
    let mut arcade = Arcade::in_a_browser();
    arcade.app.follow_link(&named("Bo", fork(Direction::Right)).to_code().unwrap());
    arcade.expect("Bo challenges you").expect("40 points to beat").expect("Played on 2027-01-15");
    assert!(!arcade.shows("GAME OVER") && arcade.selected().label == "Race it");
    arcade.press("\na").skip_name();
    assert_eq!(arcade.app.view().address, fork(Direction::Left).to_code().ok().as_deref());
}

#[test]
fn the_link_to_the_daily_may_have_anything_stuck_to_its_end() {
    for link in ["daily", "daily.", "daily?utm=1", "Daily)"] {
        let mut arcade = Arcade::in_a_browser();
        arcade.app.follow_link(link);
        arcade.expect("0 attempts today");
    }
}
