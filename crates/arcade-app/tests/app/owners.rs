//! Whose a game is.

use super::*;

const TODAY: u64 = 20270115;

/// Ana has played today's Daily.
fn ana(shelf: &Shelf) -> Arcade {
    let mut arcade = Arcade::on(shelf, Start::Daily(PlayedBy::Player));
    arcade.press("a").wait(20_000).expect("What is your name?").press("Ana\n");
    arcade
}

#[test]
fn a_game_stays_the_players_whatever_happens_to_the_settings() {
    for shelf in [Shelf::default, Shelf::of_a_browser] {
        for settings in [None, Some("{"), Some(r#"{"version": 1}"#)] {
            let mut arcade = ana(&shelf());
            match settings {
                Some(text) => arcade.shelf.put("settings.json", text),
                None => arcade.shelf.remove("settings.json").unwrap(),
            }
            arcade.open_mode(Mode::Daily).expect("1 attempt today, a streak of 1 day");
            assert_eq!(arcade.names(), ["you (Ana)"]);
            let reports = arcade.reports();
            assert_eq!(reports.game_to_share(None).finish().unwrap().recording, arcade.stored());
            assert_eq!(reports.settings_problem().is_some(), settings == Some("{"));
        }
    }
}

#[test]
fn a_name_that_could_not_be_stored_disowns_nothing() {
    let shelf = Shelf::default();
    shelf.put("settings.json", "damaged, and so never written");
    assert_eq!(ana(&shelf).restart(Start::Menu).owners(), [Owner::Player]);
}

#[test]
fn a_folder_from_before_the_marks_keeps_its_owners_for_good() {
    let shelf = Shelf::default();
    let names = r#"{"player.name": "Ana", "player.was.Anna": "true"}"#;
    shelf.put("settings.json", &format!(r#"{{"version": 1, "choices": {names}}}"#));
    for (second, name) in (0..).zip([Some("Ana"), Some("Anna"), None, Some("Bo")]) {
        NOW.set(second);
        let game = fork(Direction::Left).with_name(name.map(|it| it.parse().unwrap()));
        shelf.put(&Label::of(&game).unwrap().file_name(second), &game.to_ron().unwrap());
    }
    let mut arcade = Arcade::on(&shelf, Start::Menu);
    let owners = [Owner::Player, Owner::Player, Owner::Player, Owner::Unknown];
    assert_eq!(arcade.owners(), owners);
    shelf.remove("settings.json").unwrap();
    assert_eq!(arcade.rename("Bo").owners(), owners);
}

#[test]
fn a_game_that_nothing_can_place_is_named_and_can_be_claimed() {
    let shelf = Shelf::default();
    shelf.put("ana.ron", &named("Ana", fork(Direction::Left)).to_ron().unwrap());
    let mut arcade = Arcade::on(&shelf, Start::Menu);
    assert!(arcade.notice().starts_with("1 game here is by \"Ana\". If that is you"));
    let unclaimed = arcade.reports().game_to_share(None).finish().unwrap_err();
    assert_eq!(Vec::from_iter(unclaimed), [(Some("Ana".parse().unwrap()), 1)]);
    assert_eq!(arcade.tap("Settings").tap("Claim games").tap("No").owners(), [Owner::Unknown]);
    assert_eq!(arcade.tap("Claim games").tap("Yes").owners(), [Owner::Player]);
    assert_eq!(arcade.restart(Start::Menu).notice(), "");
}

#[test]
fn a_friends_file_does_not_become_the_players_by_a_name() {
    let mut arcade = ana(&Shelf::default());
    let friends = game_of(&Config::daily(TODAY), TODAY, None);
    arcade.shelf.put("bo.ron", &named("Bo", friends).to_ron().unwrap());
    arcade.shelf.put("nameless.ron", &fork(Direction::Left).to_ron().unwrap());
    let before = arcade.owners();
    assert_eq!(before.iter().filter(|&&it| it == Owner::Player).count(), 1);
    assert_eq!(arcade.rename("Bo").rename("Ana").owners(), before);
    let shared = arcade.reports().game_to_share(Some(verified(&fork(Direction::Left)))).finish();
    assert_eq!(shared.unwrap().name(), None);
}

#[test]
fn nameless_friends_and_a_namesake_each_have_a_row_of_their_own() {
    let mut arcade = ana(&Shelf::default());
    let AnyRecording::Pacman(own) = arcade.stored() else { panic!("another game") };
    let daily = |key| game_of(own.config(), TODAY, key);
    arcade.keep(&daily(None)).keep(&daily(Some(Direction::Right)));
    NOW.set(NOW.get() + 1);
    let mut names = arcade.keep(&named("Ana", daily(None))).open_mode(Mode::Daily).names();
    names.sort();
    assert_eq!(names, ["Ana", "a friend", "a friend", "you (Ana)"]);
}

#[test]
fn a_second_copy_follows_the_first_and_its_skip_erases_nothing() {
    for shelf in [Shelf::default(), Shelf::of_a_browser()] {
        let mut second = Arcade::on(&shelf, pacman_on(&["#Pc#"]));
        let mut third = Arcade::on(&shelf, pacman_on(&["#Pcc#"]));
        third.press("d").wait_for("What is your name?");
        ana(&shelf);
        third.press("^");
        assert!(!second.press("d").wait(1_000).expect("Play again").shows("your name"));
        assert!(second.press("c").shared().unwrap().contains("Ana: 10 points"));
        assert_eq!(second.owners(), [Owner::Player; 3]);
        second.open("Settings").expect("Ana");
    }
}

#[test]
fn a_file_managers_copy_is_no_second_attempt() {
    let mut arcade = ana(&Shelf::default());
    let file = arcade.files().remove(0);
    for copy in [" (copy).ron", " - Copy.ron", " 2.ron"] {
        arcade.shelf.put(&file.replace(".ron", copy), &arcade.shelf.text(&file));
    }
    assert_eq!(arcade.open_mode(Mode::Daily).expect("1 attempt today").names(), ["you (Ana)"]);
}
