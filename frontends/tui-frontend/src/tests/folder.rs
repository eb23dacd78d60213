//! What only a real folder can have: links, permissions, pipes and other copies at work.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::thread;

use super::*;

const SETTINGS: &str = r#"{"version": 1}"#;

fn with_folder() -> (Arcade, PathBuf) {
    let arcade = Arcade::new(Start::Menu);
    let data = arcade.folder.path().join("data");
    fs::create_dir(&data).unwrap();
    (arcade, data)
}

#[test]
fn settings_are_written_through_a_link_and_keep_their_permissions() {
    let (mut arcade, data) = with_folder();
    let real = arcade.folder.path().join("dotfile.json");
    fs::write(&real, SETTINGS).unwrap();
    fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
    symlink("../dotfile.json", data.join("settings.json")).unwrap();
    arcade.restart(Start::Menu).press("m");
    assert!(data.join("settings.json").is_symlink());
    assert!(fs::read_to_string(&real).unwrap().contains(r#""muted": true"#));
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn read_only_settings_are_left_alone_and_the_player_is_told() {
    let (mut arcade, data) = with_folder();
    fs::write(data.join("settings.json"), SETTINGS).unwrap();
    fs::set_permissions(data.join("settings.json"), Permissions::from_mode(0o444)).unwrap();
    arcade.restart(Start::Menu).press("m").expect("read-only").expect("m unmute");
    assert_eq!(fs::read_to_string(data.join("settings.json")).unwrap(), SETTINGS);
}

#[test]
fn no_pipe_is_waited_for() {
    let (mut arcade, data) = with_folder();
    fs::create_dir(data.join("maps")).unwrap();
    let saved = "pacman-c9e0c67be7b9_player_unfinished_30_1_1a2b3c4d.ron";
    let names = ["settings.json", saved, "friend.ron", ".lock", "maps/pipe.txt"];
    assert!(Command::new("mkfifo").args(names).current_dir(&data).status().unwrap().success());
    arcade.restart(Start::Menu).window.resize((250, 24));
    arcade.expect("not a plain file").press("m").expect("settings.json");
    arcade.open("Maps").press("\n").expect("pipe.txt").expect("not a plain file");
}

#[test]
fn new_folders_are_private() {
    let mut arcade = Arcade::new(Start::Menu);
    for folder in ["data", "data/maps"] {
        let found = fs::metadata(arcade.open("Maps").folder.path().join(folder)).unwrap();
        assert_eq!(found.permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn of_changes_at_the_same_moment_none_is_lost() {
    for _ in 0..20 {
        let mut arcade = Arcade::new(Start::Menu);
        let (folder, barrier) = (arcade.folder.path(), &std::sync::Barrier::new(2));
        thread::scope(|scope| {
            for key in [Key::Char('m'), Key::Enter] {
                scope.spawn(move || {
                    let mut app = App::new(host(folder), Start::Menu);
                    (0..5).for_each(|_| app.act(Action::Move(Direction::Down)));
                    barrier.wait();
                    app.press(key);
                });
            }
        });
        arcade.restart(Start::Menu).expect("Machines: hard").expect("m unmute");
    }
}
