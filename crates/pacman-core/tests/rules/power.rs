use pacman_core::Direction::{Left, Right};
use pacman_core::GhostId::{A, B};
use pacman_core::Phase;

use super::*;

#[test]
fn power_lasts_exactly_300_ticks_and_reaches_ghosts_at_home() {
    let mut state = game("#cPs#A#D#");
    step(&mut state, Some(Right));
    assert_eq!((row(&state, 0).as_str(), state.power_left()), ("#c P#a#d#", 300));
    assert_eq!(run(&mut state, None, 299), []);
    assert_eq!(row(&state, 0), "#c P#a#d#");
    assert_eq!(run(&mut state, None, 1), [Event::PowerEnded]);
    assert_eq!((row(&state, 0).as_str(), state.power_left()), ("#c P#A#D#", 0));
}

#[test]
fn a_second_super_pellet_restarts_it() {
    let mut state = game("#cPs s#A#");
    run(&mut state, Some(Right), 19);
    assert_eq!(ticks_until(&mut state, None, |state| !ghost(state, A).blue), 300);
}

#[test]
fn the_wave_clock_stops_during_power_but_waits_at_home_go_on() {
    let mut state = game("#cPs s#B #");
    let leaves =
        ticks_until(&mut state.clone(), None, |state| ghost(state, B).mode != GhostMode::Waiting);
    assert_eq!(
        ticks_until(&mut state, Some(Right), |state| ghost(state, B).mode != GhostMode::Waiting),
        leaves
    );
    ticks_until(&mut state, None, |state| !state.is_scattering());
    assert_eq!(state.steps(), 420 + 18 + 300);
}

#[test]
fn turning_blue_turns_a_ghost_back_and_its_new_period_applies_after_that_move() {
    let mut state =
        edited(&game("#csP       -A#"), |snapshot| roam(&mut snapshot.ghosts[0], (8, 0), Left));
    step(&mut state, None);
    step(&mut state, Some(Left));
    run(&mut state, Some(Right), 8);
    assert_eq!(ticks_until(&mut state, None, |state| ghost(state, A).position.x == 8), 2);
    assert_eq!(ticks_until(&mut state, None, |state| ghost(state, A).position.x == 9), 16);
}

#[test]
fn every_blue_ghost_is_100_and_points_do_not_win_a_level() {
    let mut state = hold_ghosts(&game("#cPsABCD #"));
    let events = run(&mut state, Some(Right), 50);
    assert_eq!(
        events.iter().map(|event| event.points()).collect::<Vec<_>>(),
        [50, 100, 100, 100, 100]
    );
    assert_eq!((state.phase(), state.level(), state.pellets_left()), (Phase::Playing, 1, 1));
}

/// Pip has just eaten ghost A at x = 4, and stands still. A's home is at x = 8.
fn just_eaten() -> State {
    let mut state = edited(&game("#ssP  - A#"), |snapshot| {
        (snapshot.power_left, snapshot.ghosts[0].blue) = (300, true);
        snapshot.pacman.position = Position::new(4, 0);
        roam(&mut snapshot.ghosts[0], (5, 0), Left);
    });
    assert!(matches!(run(&mut state, None, 1)[..], [Event::GhostEaten { ghost: A, .. }]));
    state
}

#[test]
fn eyes_go_home_through_the_door_rest_a_second_and_are_red_while_power_lasts() {
    let mut state = just_eaten();
    assert_eq!(
        ticks_until(&mut state, None, |state| ghost(state, A).mode == GhostMode::Resting),
        16 + 3 * 5
    );
    assert_eq!(row(&state, 0), "#ss P - \"#");
    assert_eq!(ticks_until(&mut state, None, |state| ghost(state, A).is_red()), 60);
    assert_eq!((ghost(&state, A).mode, state.power_left() > 0), (GhostMode::Leaving, true));
    assert_eq!(ticks_until(&mut state, None, |state| state.phase() == Phase::LifeLost), 4 * 11);
}

#[test]
fn a_super_pellet_does_not_touch_eyes_but_turns_a_revived_ghost_blue_again() {
    let mut state = just_eaten();
    run(&mut state, Some(Left), 10);
    assert_eq!(
        (state.power_left(), ghost(&state, A).mode, ghost(&state, A).blue),
        (300, GhostMode::GoingHome, false)
    );

    let mut state = just_eaten();
    ticks_until(&mut state, None, |state| ghost(state, A).is_red());
    run(&mut state, Some(Left), 10);
    assert!(ghost(&state, A).blue);
}

#[test]
fn a_ghost_that_revives_under_him_catches_him() {
    let mut state = hold_ghosts(&game("#cPsA#"));
    run(&mut state, Some(Right), 10);
    assert_eq!((state.score(), ghost(&state, A).mode), (150, GhostMode::Resting));
    assert_eq!(ticks_until(&mut state, None, |state| state.phase() == Phase::LifeLost), 60);

    step(&mut state, None);
    assert_eq!(
        (state.power_left(), row(&state, 0).as_str()),
        (0, "#cP A#"),
        "power must not outlive him"
    );
}

#[test]
fn power_ends_with_the_level_and_with_a_restart() {
    let mut state = State::new(&config(&["#Psc#A#", "#Pc#A#"]), 1);
    step(&mut state, Some(Right));
    let mut restarted = state.clone();
    restarted.reset(1);
    ticks_until(&mut state, None, |state| state.phase() == Phase::LevelCleared);
    for _ in 0..2 {
        for state in [&mut state, &mut restarted] {
            assert_eq!((state.power_left(), ghost(state, A).blue), (0, false));
            step(state, None);
        }
    }
}
