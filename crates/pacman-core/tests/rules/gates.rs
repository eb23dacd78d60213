use pacman_core::Direction::{Down, Left, Right, Up};
use pacman_core::{Crossing, Phase};

use super::*;

#[test]
fn a_gate_leads_to_the_other_and_he_keeps_an_open_heading() {
    let mut state = game("GPccG");
    step(&mut state, Some(Left));
    let pacman = state.pacman();
    assert_eq!((xy(pacman.position), pacman.heading, pacman.wish), ((4, 0), Left, Some(Left)));
    assert_eq!(pacman.motion.unwrap().crossing, Some(Crossing::Gate));
}

#[test]
fn where_the_heading_is_closed_he_takes_the_first_open_side_and_forgets() {
    let mut state = game(
        "
        #####
        GP###
        #####
        G cc#
        #####",
    );
    step(&mut state, Some(Left));
    let pacman = state.pacman();
    assert_eq!((xy(pacman.position), pacman.heading, pacman.wish), ((0, 3), Right, None));
    run(&mut state, None, 27);
    assert_eq!(state.phase(), Phase::Won);
}

#[test]
fn a_ghost_on_either_gate_catches_him() {
    for x in [0, 5] {
        let start = hold_ghosts(&game("GPc AG"));
        let mut state =
            edited(&start, |snapshot| snapshot.ghosts[0].position = Position::new(x, 0));
        step(&mut state, Some(Left));
        assert_eq!((state.phase(), state.pacman().position.x), (Phase::LifeLost, x));
    }
}

#[test]
fn a_ghost_catches_him_on_either_gate() {
    for x in [0, 5] {
        let mut state = edited(&game("GPc AG"), |snapshot| {
            snapshot.pacman.position = Position::new(x, 0);
            roam(&mut snapshot.ghosts[0], (4, 0), Right);
        });
        step(&mut state, None);
        assert_eq!(state.phase(), Phase::LifeLost);
    }
}

#[test]
fn a_shortest_path_goes_through_the_gates() {
    let mut state = game("#cP G#G A#");
    ticks_until(&mut state, None, |state| state.phase() == Phase::LifeLost);
    assert_eq!(xy(ghost(&state, GhostId::A).position), (2, 0));
}

#[test]
fn steering_measures_from_the_gate_entered() {
    // The gate on the right comes out beside Pip, but the tile on the left is nearer.
    let start = game(
        "
        #########
        #PG######
        #c##   G#
        ######A##
        #########",
    );
    let mut state = edited(&start, |snapshot| {
        chase(snapshot);
        roam(&mut snapshot.ghosts[0], (6, 2), Up);
    });
    step(&mut state, None);
    assert_eq!(xy(ghost(&state, GhostId::A).position), (5, 2));
}

#[test]
fn open_edges_join_and_nobody_falls_off() {
    let map = "
        #c##
        #Pcc
        # ##";
    let mut state = game(map);
    run(&mut state, Some(Down), 10);
    assert_eq!(
        (xy(state.pacman().position), state.pacman().motion.unwrap().crossing),
        ((1, 0), Some(Crossing::Edge))
    );

    // The opposite edge is a wall here.
    let mut state = game(map);
    run(&mut state, Some(Right), 60);
    assert_eq!(xy(state.pacman().position), (3, 1));
}

#[test]
fn an_edge_does_not_join_at_a_gate() {
    let maze = Maze::parse("GP G c").unwrap();
    assert_eq!(maze.neighbour(Position::new(5, 0), Right), None);
    assert_eq!(maze.neighbour(Position::new(0, 0), Left), None);
}
