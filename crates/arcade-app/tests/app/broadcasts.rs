//! Watching games that are played elsewhere.

use std::sync::mpsc::{self, Sender};

use arcade_app::{Broadcast, Cue};

use super::*;

fn tuned_in() -> (Sender<Cue>, Arcade) {
    let (sender, cues) = mpsc::channel();
    (sender, Arcade::new(Start::Broadcast(Broadcast::new(move || cues.try_recv().ok()))))
}

fn send_a_game(sender: &Sender<Cue>, caption: &str, steps: usize, forfeit: Option<&str>) {
    let config = AnyConfig::Pacman(config_on(&["#Pccc#"]));
    sender.send(Cue::Game { config, seed: 1, caption: caption.into() }).unwrap();
    (0..steps).for_each(|_| sender.send(Cue::Step([Some(Direction::Right), None])).unwrap());
    sender.send(Cue::Over { forfeit: forfeit.map(Into::into) }).unwrap();
}

#[test]
fn each_game_shows_its_result_and_none_is_stored() {
    let (sender, mut arcade) = tuned_in();
    send_a_game(&sender, "the first", 19, None);
    send_a_game(&sender, "the second", 1, Some("it was late"));
    arcade.wait_for("the first").wait_for("YOU WIN!").expect("Score 30");
    arcade.wait_for("the second").wait_for("FORFEITED").expect("Score 10").expect("it was late");
    sender.send(Cue::End).unwrap();
    assert!(arcade.wait(200).app.has_quit() && arcade.files().is_empty());
}

#[test]
fn a_pause_holds_the_game_and_enter_skips_to_its_end() {
    let (sender, mut arcade) = tuned_in();
    send_a_game(&sender, "the first", 19, None);
    assert!(!arcade.wait(1).press("p").wait(1000).shows("YOU WIN!"));
    arcade.press("\n").wait(1).expect("YOU WIN!");
}
