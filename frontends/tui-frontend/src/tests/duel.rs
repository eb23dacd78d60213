//! Two seats at one keyboard.

use arcade_app::{Message, read_message};
use arcade_replay::Status;
use pacman_core::{Duel, DuelConfig, Seat::*};

use super::*;

pub fn duel_with(computers: &[pacman_core::Seat]) -> Start {
    let config = DuelConfig::new(Default::default()).unwrap();
    let config = computers.iter().fold(config, |it, &seat| it.with_computer(seat, true));
    Start::Duel { config, map_files: Vec::new(), seat: Seat::default() }
}

fn saved(arcade: &mut Arcade) -> Duel {
    arcade.window.app.interrupt();
    let AnyRecording::Duel(recording) = arcade.stored() else { panic!("not a duel") };
    recording.verify().unwrap()
}

/// The direction that each seat has asked for, a few seconds after these keys.
fn wishes_after(arcade: &mut Arcade, keys: &[Key]) -> [Option<Direction>; 2] {
    keys.iter().for_each(|&key| _ = arcade.window.app.press(key));
    let duel = saved(arcade.wait(200));
    [First, Second].map(|seat| duel.wish(seat))
}

#[test]
fn each_seat_has_its_own_keys_and_they_can_be_rebound() {
    use Direction::*;
    let mut arcade = Arcade::new(duel_with(&[]));
    assert_eq!(wishes_after(&mut arcade, &[Key::Char('a'), Key::Down]), [Some(Left), Some(Down)]);

    let mut arcade = Arcade::new(Start::Menu);
    arcade.open("Settings").go_to("Key: player 2 up").press("\nm").restart(duel_with(&[]));
    assert_eq!(wishes_after(&mut arcade, &['d', 'm'].map(Key::Char)), [Some(Right), Some(Up)]);
    assert!(!arcade.window.app.is_muted());
}

#[test]
fn a_duel_is_continued_swaps_seats_ends_and_is_shared_and_replayed() {
    let mut arcade = Arcade::new(duel_with(&[Second]));
    let before = saved(arcade.press("h").wait(260));
    assert!(before.score(First) > 0);
    arcade.restart(Start::Menu).press("\n").expect("PAC-MAN DUEL").expect("ROUND 1 of 2");
    let duel = saved(arcade.press("p").wait(40_000).expect("ROUND 2 of 2"));
    arcade.expect("THE COMPUTER WINS").expect("Rematch");
    assert!(duel.score(Second) > duel.score(First));
    let game = arcade.stored();
    assert_eq!(game.result().status, Status::Lost);

    let text = arcade.press("c").window.app.take_text_to_copy().unwrap();
    assert_eq!(read_message(&text).as_ref(), Ok(&game));
    assert!(Message::of(&game).unwrap().squares.contains("🟥⬜"));
    let scores = format!("YOU {}, CPU {}", duel.score(First), duel.score(Second));
    arcade.restart(Start::Menu).paste(&text).expect(&scores).expect("computer second");
}

#[test]
fn one_person_can_be_the_ghost_with_the_usual_keys() {
    let wishes = wishes_after(&mut Arcade::new(duel_with(&[First])), &[Key::Char('j')]);
    assert_eq!(wishes[1], Some(Direction::Down));
}
