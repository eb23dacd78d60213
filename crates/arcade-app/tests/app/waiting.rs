//! Work that takes long.

use super::arcade::SLOWNESS;
use super::*;

fn progress(arcade: &Arcade) -> Option<u8> {
    arcade.app.view().dialog?.progress
}

fn checking() -> Arcade {
    let (mut arcade, text) = (Arcade::new(Start::Menu), message(&golden("pacman-won.ron")));
    SLOWNESS.set(100.0);
    arcade.paste(&text);
    arcade
}

#[test]
fn a_long_check_shows_its_progress_and_then_the_game() {
    let mut arcade = checking();
    let shown: Vec<u8> = std::iter::from_fn(|| progress(arcade.wait(1))).collect();
    assert!(shown.is_sorted() && shown[0] < 30 && shown[shown.len() - 1] > 80, "{shown:?}");
    arcade.expect("5610 points to beat");
}

#[test]
fn it_can_be_stopped_or_quit() {
    let mut arcade = checking();
    assert!(progress(&arcade).is_some() && progress(arcade.press("^").wait(100)).is_none());
    assert_eq!(arcade.app.view().layout, Layout::Home);
    assert!(checking().press("q").app.has_quit());
}

#[test]
fn a_film_can_be_stopped_and_leaves_no_file() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-won.ron")));
    SLOWNESS.set(100.0);
    arcade.press("f").wait(20).expect("Making the film").tap("Stop").expect("REPLAY");
    assert!(arcade.shelf.list("films").unwrap().is_empty());
}
