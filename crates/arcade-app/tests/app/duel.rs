//! Two seats at one keyboard.

use pacman_core::Duel;
use pacman_core::Seat::*;

use super::*;

fn saved(arcade: &mut Arcade) -> Duel {
    arcade.app.interrupt();
    let AnyRecording::Duel(recording) = arcade.stored() else { panic!("not a duel") };
    recording.verify().unwrap()
}

/// The direction that each seat has asked for, a few seconds after these keys.
fn wishes_after(arcade: &mut Arcade, keys: &[Key]) -> [Option<Direction>; 2] {
    keys.iter().for_each(|&key| _ = arcade.app.press(key));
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
    assert!(!arcade.app.is_muted());
}

#[test]
fn a_duel_is_continued_swaps_seats_ends_and_is_shared_and_replayed() {
    let mut arcade = Arcade::new(duel_with(&[Second]));
    let before = saved(arcade.press("h").wait(260));
    assert!(before.score(First) > 0);
    arcade
        .restart(Start::Menu)
        .press("\n")
        .expect(&Mode::Duel.title().to_uppercase())
        .expect("ROUND 1 of 2");
    let duel = saved(arcade.press("p").wait(40_000).expect("ROUND 2 of 2"));
    arcade.expect("THE COMPUTER WINS").expect("Rematch");
    assert!(duel.score(Second) > duel.score(First));
    let game = arcade.stored();
    assert_eq!(game.result().status, Status::Lost);

    let text = arcade.press("c^").shared().unwrap();
    assert_eq!(read(&text).recording, game);
    let [own, other] = [First, Second].map(|seat| duel.score(seat));
    let words = format!("Duel: the player {own}, the computer {other}, won by the computer");
    assert!(text.contains(&words) && text.contains("🟥⬜"), "{text}");
    arcade
        .restart(Start::Menu)
        .paste(&text)
        .expect("won by the computer")
        .expect("computer second");
}

/// The second seat eats, and the first does not.
fn won_by_the_second(computers: &[Seat]) -> AnyRecording {
    let config = DuelConfig::new(config_on(&["#A   ccPcccc     B#"])).unwrap();
    let config = computers.iter().fold(config, |it, &seat| it.with_computer(seat, true));
    let mut duel = Recorder::<Duel>::new(&config, 7, PlayedBy::Player);
    while !duel.state().is_over() {
        duel.step([None, Some(Direction::Left).filter(|_| duel.state().pacman_seat() == Second)]);
    }
    named("Ana", duel.recording(NOW.get()).into())
}

#[test]
fn the_winner_is_named_and_so_is_each_score() {
    let alone = message(&won_by_the_second(&[First]));
    assert!(alone.contains("Duel: the computer 0, Ana 20, won by Ana\n"), "{alone}");
    let together = won_by_the_second(&[]);
    assert!(message(&together).contains("Ana's duel: P1 0, P2 20, won by P2\n"));
    let mut arcade = Arcade::new(Start::Menu);
    arcade.store(&together);
    assert_eq!(arcade.open("Scores").rows()[0][..4], ["P1 : P2", "0 : 20", "-", "P2 won"]);
}

#[test]
fn one_person_can_be_the_ghost_with_the_usual_keys() {
    let wishes = wishes_after(&mut Arcade::new(duel_with(&[First])), &[Key::Char('j')]);
    assert_eq!(wishes[1], Some(Direction::Down));
}
