//! Names, shared games, friends' games and races against a shadow.

use super::*;

/// Going left wins with 30 points, by way of no other pellet.
const MAP: &str = "#cccP#";

#[test]
fn the_first_high_score_asks_for_a_name_once_and_the_game_gets_it() {
    for (keys, name) in
        [("Zoë q/../東\n", Some("Zoë q/../東")), ("Zoë^", None), ("\n\nBo\n", Some("Bo"))]
    {
        let mut arcade = Arcade::new(pacman_on(&[MAP]));
        arcade.press("a").wait_for("What is your name?").press(keys).expect("Watch replay");
        assert_eq!(arcade.stored().name().map(PlayerName::as_str), name);
        assert!(!arcade.files()[0].contains("Zo"));
        arcade.restart(pacman_on(&["#ccccP#"])).press("a").wait_for("New high score!");
        arcade.expect("Watch replay").open("Scores").expect(name.unwrap_or("you"));
    }
}

#[test]
fn a_name_stops_at_sixteen_characters_and_takes_no_control_character() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Settings").go_to("Name").press("\n").paste("a\x1b[31m").press(&"é".repeat(20));
    arcade.press("\n");
    assert_eq!(arcade.selected().details, ["é".repeat(16)]);
}

#[test]
fn games_under_an_earlier_name_stay_the_players_own() {
    let mut arcade = Arcade::new(pacman_on(&[MAP]));
    arcade.press("a").wait_for("What is your name?").press("Ana\n");
    arcade.open("Settings").go_to("Name").press("\n Lu\n").expect("Ana Lu");
    assert_eq!(arcade.owners(), [Owner::Player]);
    arcade.restart(pacman_on(&[MAP])).expect("BEST 30");
}

#[test]
fn a_finished_game_is_copied_as_a_message_that_holds_it() {
    let mut arcade = Arcade::new(pacman_on(&[MAP]));
    arcade.press("a").wait_for("What is your name?").press("Ana\nc").expect("SAgc");
    let text = arcade.shared().unwrap();
    assert!(text.contains("\nAna: 30 points, level 1, won\n🟩\nSAgc"), "{text}");
    assert_eq!(read(&text).recording, arcade.stored());
    assert_eq!(arcade.shared(), None);
    assert_eq!(arcade.open("Scores").press("c").shared(), Some(text));
}

#[test]
fn a_kept_game_shows_under_its_name_and_is_never_the_players_best() {
    let friends = [named("Ana", fork(Direction::Right)), fork(Direction::Right)];
    for (game, shown) in friends.iter().zip(["Ana", "a friend"]) {
        let mut arcade = Arcade::new(Start::Menu);
        // A friend may have the player's own name.
        arcade.open("Settings").go_to("Name").press("\nAna\n^");
        arcade.paste(&format!("> look!\n> {}", message(game))).expect("40 points to beat");
        assert!(arcade.files().is_empty());
        arcade.go_to("Keep it").press("\n").open("Scores").expect(shown);
        assert_eq!(arcade.owners(), [Owner::Friend]);
        arcade.restart(Start::Race(game.clone())).expect("BEST -");
        arcade.open("Scores").press("\n").go_to("Kept: forget it").press("\n^");
        assert!(arcade.expect("No scores yet").files().is_empty());
    }
}

#[test]
fn a_friends_unfinished_game_is_not_offered_to_continue() {
    let mut game = Recorder::<pacman_core::State>::new(&Default::default(), 1, PlayedBy::Player);
    (0..100).for_each(|_| _ = game.step(Some(Direction::Left)));
    let mut arcade = Arcade::new(Start::Menu);
    arcade.shelf.put("bo.ron", &named("Bo", game.recording(1).into()).to_ron().unwrap());
    assert!(!arcade.restart(Start::Menu).shows("Continue"));
    arcade.store(&game.recording(1).into());
    arcade.restart(Start::Menu).expect("Continue");
}

#[test]
fn a_race_says_who_won_and_records_the_game_as_if_there_were_no_shadow() {
    use Direction::{Left, Right};
    for (theirs, own, lead, verdict) in [
        (Left, Right, "+20", "You beat Bo by 20"),
        (Right, Left, "-20", "You lost to Bo by 20"),
        (Left, Left, "+0", "A draw with Bo"),
    ] {
        let mut arcade = Arcade::new(Start::Race(named("Bo", fork(theirs))));
        arcade.press(key_for(own)).skip_name().expect(verdict).expect(&format!("LEAD {lead}"));
        assert_eq!(arcade.stored(), fork(own));
        arcade.go_to("Share my reply").press("\n");
        assert_eq!(read(&arcade.shared().unwrap()).recording, fork(own));
    }
}

#[test]
fn the_shadow_goes_its_own_way_step_for_step() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.store(&fork(Direction::Right));
    arcade.open("Scores").press("\n").go_to("Race it").press("\na").wait_for("SCORE 20");
    let scene = arcade.garden();
    let (own, shadow) = (scene.pip.at.0, scene.shadow.unwrap().at.0);
    assert!(own < 7.0 && (own + shadow - 14.0).abs() < 0.01, "{own} and {shadow}");
}
