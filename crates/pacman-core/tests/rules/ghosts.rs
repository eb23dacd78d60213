use std::collections::BTreeSet;

use pacman_core::Direction::{Left, Right, Up};
use pacman_core::GhostId::{A, B};

use super::*;

/// The ghosts have a ring of their own, so the game goes on for ever.
const APART: &str = "
    ###########
    #Pc#ABCD  #
    #### #### #
    ####      #
    ###########";

#[test]
fn each_waits_two_seconds_more_plus_up_to_30_seeded_ticks() {
    let config = config(&[APART]);
    for (id, seconds) in GhostId::ALL.into_iter().zip([0, 2, 4, 6]) {
        let wait = |seed| {
            ticks_until(&mut State::new(&config, seed), None, |state| {
                ghost(state, id).mode != GhostMode::Waiting
            }) - 1
        };
        let waits: BTreeSet<u32> = (0..300).map(wait).collect();
        assert_eq!(waits, (seconds * 60..=seconds * 60 + 30).collect());
    }
}

#[test]
fn a_ghost_is_leaving_until_it_stands_where_a_pellet_began() {
    let mut state = game("#cP c - A#");
    let mut modes = Vec::new();
    for x in (4..=7).rev() {
        ticks_until(&mut state, None, |state| ghost(state, A).position.x == x);
        modes.push(ghost(&state, A).mode);
    }
    assert_eq!(
        modes,
        [GhostMode::Leaving, GhostMode::Leaving, GhostMode::Leaving, GhostMode::Roaming]
    );
}

#[test]
fn a_door_is_closed_to_a_roaming_ghost_which_turns_back_only_at_a_dead_end() {
    let mut state =
        edited(&game("#cP    -A#"), |snapshot| roam(&mut snapshot.ghosts[0], (4, 0), Right));
    let route: Vec<i32> =
        (0..4).map(|_| (run(&mut state, None, 11), ghost(&state, A).position.x).1).collect();
    assert_eq!(route, [5, 6, 5, 4]);
}

#[test]
fn a_walled_in_ghost_roams_and_one_with_no_open_side_stands() {
    let mut state = game("#Pc#A #B#");
    let mut seen = BTreeSet::new();
    for _ in 0..400 {
        step(&mut state, None);
        seen.insert((ghost(&state, A).position.x, ghost(&state, B).position.x));
    }
    assert_eq!(seen, BTreeSet::from([(4, 7), (5, 7)]));
    assert!(state.ghosts().all(|ghost| ghost.mode == GhostMode::Roaming));
}

#[test]
fn only_without_doors_does_a_start_tile_make_a_ghost_leave_again() {
    for (map, mode) in [("#cP  BA #", GhostMode::Leaving), ("#cP  BA-#", GhostMode::Roaming)] {
        let mut state = edited(&game(map), |snapshot| roam(&mut snapshot.ghosts[0], (4, 0), Right));
        step(&mut state, None);
        assert_eq!((ghost(&state, A).position.x, ghost(&state, A).mode), (5, mode));
    }
}

#[test]
fn they_scatter_and_chase_by_the_clock_and_then_chase_for_good() {
    let mut state = game(APART);
    for (wave, seconds) in [7, 20, 7, 20, 5, 20, 5].into_iter().enumerate() {
        let scatters = wave % 2 == 0;
        assert_eq!(state.is_scattering(), scatters);
        assert_eq!(
            ticks_until(&mut state, None, |state| state.is_scattering() != scatters),
            seconds * 60
        );
    }
    assert!((0..5_000).all(|_| (step(&mut state, None), !state.is_scattering()).1));
}

#[test]
fn a_new_wave_turns_a_roaming_ghost_back_once() {
    let mut state = edited(&game(APART), |snapshot| {
        snapshot.wave_left = Some(1);
        roam(&mut snapshot.ghosts[0], (7, 3), Right);
    });
    let route: Vec<_> =
        (0..2).map(|_| (run(&mut state, None, 11), xy(ghost(&state, A).position)).1).collect();
    assert_eq!(route, [(6, 3), (5, 3)]);
}

#[test]
fn it_does_not_turn_back_where_that_is_closed() {
    let mut state = edited(&game(APART), |snapshot| {
        snapshot.wave_left = Some(1);
        roam(&mut snapshot.ghosts[0], (7, 3), Up);
    });
    step(&mut state, None);
    assert_eq!(ghost(&state, A).heading, Left);
}
