use arcade_app::Look;

use super::*;

fn with_file(text: &str) -> Arcade {
    let shelf = Shelf::default();
    shelf.put("settings.json", text);
    Arcade::on(&shelf, Start::Menu)
}

#[test]
fn the_menus_choices_and_mute_are_remembered() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.press("m").tap("Machines").tap("Edges").tap("Race").press("i");
    arcade.restart(Start::Menu).expect("hard").expect("m unmute");
    arcade.expect("wrap").tap("Race").expect("with items");
}

/// This text is version 1 as released. It must always mean the same.
#[test]
fn the_first_version_of_the_file_is_read_and_written() {
    let text = r#"{
  "version": 1,
  "muted": true,
  "look": "ascii",
  "keys": {
    "left": [
      "q",
      "F2",
      "ф"
    ],
    "quit": []
  },
  "choices": {
    "pacman.difficulty": "easy"
  }
}
"#;
    let mut arcade = with_file(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
    arcade.expect("easy").expect("q↑↓→ choose").expect("m unmute").expect("Ctrl-C quit");
    arcade.press("Ф").expect("You are the food").tap("Machines").expect("normal").press("\n\n");
    assert_eq!(arcade.shelf.text("settings.json"), text);
}

#[test]
fn a_damaged_file_is_reported_and_left_alone() {
    for (text, cause) in [
        ("{\"version\": 1, \"mu", "line 1 column"),
        ("", "EOF"),
        ("null", "it has no version"),
        (r#"{"version": 0}"#, "there is no version 0"),
        (r#"{"version": 2, "new": 0}"#, "version 2 needs a newer release"),
        (r#"{"version": 1, "mutd": true}"#, "unknown field `mutd`"),
        (r#"{"version": 1, "keys": {"jump": []}}"#, "no action `jump`"),
        (r#"{"version": 1, "keys": {"up": ["Pgup"]}}"#, "no key `Pgup`"),
        (r#"{"version": 1, "keys": {"up": ["z"], "mute": ["Z"]}}"#, "`z` has two actions"),
        (r#"{"version": 1, "keys": {"mute": ["Enter", "Space"]}}"#, "`select` must keep a key"),
    ] {
        let mut arcade = with_file(text);
        arcade
            .expect("settings.json")
            .expect(cause)
            .press("m")
            .tap("Machines")
            .expect("hard")
            .press("q");
        assert_eq!(arcade.shelf.text("settings.json"), text);
    }
}

#[test]
fn two_copies_keep_each_others_changes() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.other().press("m");
    arcade.tap("Machines").restart(Start::Menu).expect("hard").expect("m unmute");
}

#[test]
fn two_copies_keep_each_others_keys() {
    let mut arcade = Arcade::new(Start::Menu);
    let mut other = arcade.other();
    arcade.open("Settings").go_to("Key: left").press("\ny");
    other.go_to("Settings").press("\n").go_to("Key: left").press("\nu");
    other.go_to("Key: pause").press("\no");
    arcade.open("Settings").expect("u y ← a h 4").expect("o p");
}

#[test]
fn any_key_can_be_bound_and_the_hints_follow() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Settings");
    arcade.go_to("Key: left").press("\n").expect("Press a key for `left`").press("q");
    arcade.expect("q no longer means `quit`").expect("q ← a h 4").expect("Ctrl-C quit");
    arcade.go_to("Key: pause").press("\nЗ").go_to("Key: mute").press("\n^s\n").expect("Esc m");
    arcade.restart(pacman()).expect("q↑↓→ steer").expect("з pause").expect("Esc mute");
    assert_eq!(arcade.press("q").wait(100).press("з").expect("PAUSED").pacman().score(), 10);
    arcade.open("Help").expect("q↑↓→ steer, and з pauses");

    arcade.open("Settings").press("$\ns\n").restart(pacman()).expect("←↑↓→ steer");
    assert!(arcade.press("q").app.has_quit());
}

#[test]
fn esc_twice_gets_out_of_binding_and_the_menus_keep_their_keys() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Settings");
    arcade.go_to("Key: select").press("\n^^").expect("Enter Space").press("xx");
    arcade.expect("`select` must keep a key").go_to("Key: mute").press("  ");
    arcade.expect("`select` must keep a key").expect("Space add");
}

#[test]
fn sound_and_look_change_at_once() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Settings");
    arcade.press("m").expect("off").press("\n").expect("on").press("sa").expect("ASCII");
    assert_eq!((arcade.app.look(), arcade.press("a").app.look()), (Look::Ascii, Look::Unicode));
}

#[test]
fn the_menu_remembers_snakes_speed() {
    let mut arcade = Arcade::new(Start::Menu);
    arcade.open_mode(Mode::Snake).press("++").expect("SPEED 6");
    arcade.open_mode(Mode::Stages).expect("SPEED 6");
}
