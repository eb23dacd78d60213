use arcade_art::sound::pacman as sounds;
use pacman_core::Position;

use super::*;

const CROSSROADS: &str = "
    #########
    #c#ccccc#
    #cP ccc##
    #########";

/// Past READY, with the first step still to come.
fn ready(start: Start) -> Arcade {
    let mut arcade = Arcade::new(start);
    arcade.wait(99);
    arcade
}

#[test]
fn letters_in_either_case_and_the_keypad_steer() {
    for (keys, direction) in ["wWkK8", "aAhH4", "sSjJ2", "dDlL6"].into_iter().zip(Direction::ALL) {
        for key in keys.chars() {
            let mut arcade = ready(pacman_on(&["ccc\ncPc\nccc"]));
            assert_eq!(arcade.press(&key.to_string()).wait(1).pacman().pacman().heading, direction);
        }
    }
}

#[test]
fn a_key_pressed_during_ready_counts() {
    let mut arcade = Arcade::new(pacman_on(&[CROSSROADS]));
    assert_eq!(arcade.expect_a_new_game().press("a").wait(100).pacman().score(), 10);
}

#[test]
fn two_quick_turns_both_count_in_pacman() {
    let mut arcade = ready(pacman_on(&[CROSSROADS]));
    let state = arcade.press("d").wait(2).press("wd").wait(17).pacman();
    assert_eq!(state.pacman().position, Position::new(4, 1));
}

#[test]
fn a_held_key_leaves_no_backlog() {
    let mut arcade = ready(pacman_on(&["#########\n#c#ccccc#\n#cPcccc##\n#########"]));
    let state = arcade.press("d").wait(2).press(&"d".repeat(50)).press("a").wait(8).pacman();
    assert_eq!(state.pacman().position, Position::new(2, 2));

    let mut arcade = Arcade::new(snake());
    assert_eq!(
        arcade.press(&"w".repeat(50)).press("a").wait(23).snake().direction(),
        Some(Direction::Left)
    );
}

#[test]
fn two_quick_turns_both_count_in_snake() {
    let mut arcade = Arcade::new(snake());
    arcade.press("w").wait(1).press("as").wait(43).app.interrupt();
    let AnyRecording::Snake(recording) = arcade.stored() else { panic!("not Snake") };
    let turns: Vec<_> = recording.inputs().filter_map(|input| input.direction).collect();
    assert_eq!(turns, [Direction::Up, Direction::Left, Direction::Down]);
}

#[test]
fn the_knob_sets_the_snakes_pace_and_stays_for_the_next_board() {
    let mut arcade = Arcade::new(snake());
    assert!(!arcade.app.is_moving());
    let state = arcade.press("+++++++-+").expect("SPEED 9").press("w").wait(1 + 13).snake();
    assert_eq!((state.steps(), state.score()), (3, 27));
    arcade.press("p").skip_name().wait_for("Press a direction").expect("SPEED 9").expect("LAST");
    assert!(!arcade.app.is_moving());
    assert!(arcade.press("c^").shared().is_some(), "the last game can still be shared");
    arcade.press("r").expect("REPLAY").press("^").expect("Press a direction");
}

#[test]
fn the_pause_menu_resumes_restarts_and_leads_to_the_menu() {
    let mut arcade = ready(pacman());
    arcade.press("a").wait(20).press("p").expect("SCORE 30");
    assert!(!arcade.app.is_moving());
    arcade.press("\n").wait_for("SCORE 40").press("ps\n").expect("Delete this game of 40 points?");
    assert_eq!(arcade.press("\n").expect("PAUSED").files().len(), 1);
    arcade.press("s\ns\n").expect("SCORE 0").expect_a_new_game();
    assert!(arcade.files().is_empty(), "the abandoned game is still saved");
    assert!(!arcade.wait(150).press("pss\n").expect("Scores").shows("Continue"));
    assert!(arcade.files().is_empty(), "a game with no points was saved");
}

#[test]
fn the_golden_win_plays_through_the_screens_to_the_win_menu() {
    let AnyRecording::Pacman(recording) = golden("pacman-won.ron") else { panic!("another game") };
    let mut arcade = ready(pacman());
    let mut state = pacman_core::State::new(recording.config(), recording.seed());
    for input in recording.inputs() {
        arcade.press(input.map_or("", key_for)).wait(1);
        // The screens hold the game for these ceremonies.
        for event in pacman_core::step(&mut state, input) {
            match event {
                pacman_core::Event::LevelCleared => _ = arcade.wait(22 + 96 - 1),
                pacman_core::Event::LevelStarted => _ = arcade.wait(70 - 1),
                _ => {}
            }
        }
    }
    arcade.skip_name().expect("YOU WIN!").expect("Score 5610").expect("Play again").expect("Quit");
    assert_eq!(arcade.stored().result(), recording.result());
    let heard = arcade.app.take_sounds();
    for sound in [
        sounds::DAWN,
        sounds::dewdrop(0),
        sounds::POLLEN,
        sounds::RUNS_DOWN,
        sounds::BLOOM,
        arcade_art::sound::WIN,
    ] {
        assert!(heard.contains(&sound), "{sound:?}");
    }
    arcade.press("\n").expect("SCORE 0").expect("BEST 5610");
}

#[test]
fn game_over_offers_retry_and_quit_and_mute_silences_it() {
    let mut arcade = Arcade::new(pacman_on(&["#cP A#"]));
    arcade.wait_for("GAME OVER").expect("Retry");
    assert_eq!(
        arcade.app.take_sounds(),
        [sounds::DAWN, sounds::CAUGHT, sounds::CAUGHT, sounds::CAUGHT, sounds::GAME_OVER]
    );
    arcade.press("m\n").expect_a_new_game().wait_for("GAME OVER").press("w\n");
    assert!(arcade.app.has_quit() && arcade.app.take_sounds().is_empty());
}

#[test]
fn a_kart_race_is_the_engines_race_for_that_seed() {
    let mut arcade = Arcade::new(kart_with(Picks { seed: Some(7), ..Picks::default() }));
    let odds = |arcade: &Arcade| {
        arcade.app.view().racers.unwrap().odds.unwrap().map(|it| (it * 1e3).round())
    };
    assert_eq!(odds(arcade.press("\nss")), [291.0, 241.0, 468.0]);
    assert_eq!(odds(arcade.press("i"))[0], 244.0);
    arcade.press("\n");
    let roster = kart_core::Roster::default();
    let config = kart_core::Config::new(&roster.racers()[0], &roster.racers()[3]).with_items(true);
    let (mut state, names) = (kart_core::State::new(&config, 7), arcade_text::kart::names(&config));
    while let Some(round) = kart_core::step(&mut state, kart_core::Input::Roll) {
        arcade.press(" ").expect("Rolling").wait(90).expect(
            &arcade_text::kart::tell_round(&round, &names, arcade_text::kart::TABLE_ITEMS)[0],
        );
    }
    arcade.press("\n").expect(&arcade_text::kart::tell_result(&state, &names));
    assert_eq!(arcade.app.take_sounds().last(), Some(&arcade_art::sound::kart::FINISH));
    let mut result = arcade.words();
    result[1] = "REPLAY".into();
    assert_eq!(arcade.press("r").expect("Round 1 of 5").wait(5 * 90).words(), result);
    arcade
        .press("n")
        .expect("All wound up")
        .press("^")
        .expect("Pick toy 2")
        .press("^")
        .expect("Scores");
}

#[test]
fn a_replay_pauses_steps_changes_speed_and_seeks_both_ways() {
    let mut arcade = Arcade::new(Start::Replay(golden("pacman-won.ron")));
    arcade.wait(99 + 10).expect("step 10 of");
    arcade.press("wwww").wait(10).expect("step 90 of");
    arcade.press("ssssss").wait(8).expect("step 92 of");
    arcade.press(" ").wait(50).press("..,").expect("step 93 of");
    arcade
        .press("dda")
        .expect("step 393 of")
        .press("$")
        .expect("YOU WIN!")
        .press("a")
        .expect("step 5310 of");
    assert!(!arcade.shows("YOU WIN!") && arcade.files().is_empty());
}

#[test]
fn a_key_held_through_the_catch_does_not_start_the_next_board() {
    let mut arcade = Arcade::new(snake());
    arcade.press("w").wait_for("CAUGHT");
    (0..100).for_each(|_| _ = arcade.press("w").wait(6));
    arcade.expect("CAUGHT").skip_name();
    (0..100).for_each(|_| _ = arcade.press("w").wait(6));
    arcade.expect("CAUGHT").wait_for("Press a direction");
}

#[test]
fn a_game_ends_on_what_was_eaten_its_place_and_its_folder() {
    let mut arcade = Arcade::new(pacman_on(&["#PsAcccccccc#"]));
    arcade.press("d").wait_for("New high score!").expect("Level 1 after 0:01");
    arcade.expect("1 machine bumped").expect("Saved in ");
    // A later start makes it another game, which is saved by the same stopped clock.
    arcade.skip_name().press("n").wait(110).press("d").wait_for(" in the scores");
}

#[test]
fn a_reversal_shows_at_once_and_never_jumps() {
    for ticks in 30..40 {
        let mut arcade = Arcade::new(pacman_on(&["###########\n#cPccccccc#\n###########"]));
        let mut last = arcade.press("d").wait(100 + ticks).garden().pip;
        assert_eq!(last.heading, Direction::Right);
        assert_eq!(arcade.press("a").garden().pip.heading, Direction::Left);
        for _ in 0..25 {
            let now = arcade.wait(1).garden().pip;
            assert!(
                (0.001..0.2).contains(&(last.at.0 - now.at.0)),
                "{:?} to {:?}",
                last.at,
                now.at
            );
            last = now;
        }
    }
}
